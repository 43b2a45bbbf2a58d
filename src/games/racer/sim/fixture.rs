//! What stands on a track: scenery, hazards and bridges.

use super::track::{BUILT_ON, FIXTURE_BYTES};
use super::{Ground, MOST_HAZARDS, SPOTS, Spot, Track};

pub const MOST_FIXTURES: usize = 120;
/// Scenery covers this many spots on every side of its own.
const REACH: i32 = 1;

/// The numbers are those of the track format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureKind {
    /// Its variant is the way that it faces, in quarter turns from north.
    Stand,
    /// Its variant is which of the place's four it is.
    Building,
    /// With an even variant it moves east and west, and otherwise north and south.
    Hazard,
    /// It makes the crossing that it is on a bridge. With an even variant, the road that runs more
    /// nearly east and west is on top.
    Bridge,
}

impl FixtureKind {
    const ALL: [Self; 4] = [Self::Stand, Self::Building, Self::Hazard, Self::Bridge];

    pub fn is_scenery(self) -> bool {
        matches!(self, Self::Stand | Self::Building)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub kind: FixtureKind,
    pub spot: Spot,
    /// Below [`Fixture::VARIANTS`].
    pub variant: u8,
}

/// Why a fixture cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooMany,
    TooManyHazards,
    /// A road, a rail or other scenery is in the way.
    NoRoom,
    NeedsRoad,
}

impl Fixture {
    pub const VARIANTS: u8 = 4;

    pub(super) fn to_bytes(self) -> [u8; FIXTURE_BYTES] {
        let Spot { x, y } = self.spot;
        [self.kind as u8, x as u8, y as u8, self.variant]
    }

    pub(super) fn from_bytes([kind, x, y, variant]: [u8; FIXTURE_BYTES]) -> Option<Self> {
        let spot = Spot::new(x.into(), y.into());
        let kind = *FixtureKind::ALL.get(usize::from(kind))?;
        (spot.index().is_some() && variant < Self::VARIANTS).then_some(Self {
            kind,
            spot,
            variant,
        })
    }

    pub fn covers(&self, spot: Spot) -> bool {
        (spot.x - self.spot.x).abs() <= REACH && (spot.y - self.spot.y).abs() <= REACH
    }
}

fn offset_of(number: u8) -> u16 {
    (SPOTS + usize::from(number) * FIXTURE_BYTES) as u16
}

impl Track {
    /// From north to south, which is the order to draw them in.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        (0..self.fixture_count).filter_map(|number| self.fixture(number))
    }

    #[inline(always)]
    fn fixture(&self, number: u8) -> Option<Fixture> {
        Fixture::from_bytes(self.bytes.get_u32(offset_of(number)).to_le_bytes())
    }

    pub fn add_fixture(&mut self, fixture: Fixture) -> Result<(), Refusal> {
        self.has_room_for(&fixture)
            .map(|()| self.insert_fixture(fixture))
    }

    #[inline(never)]
    pub fn has_room_for(&self, fixture: &Fixture) -> Result<(), Refusal> {
        let is_hazard = |it: &Fixture| it.kind == FixtureKind::Hazard;
        if usize::from(self.fixture_count) == MOST_FIXTURES {
            return Err(Refusal::TooMany);
        } else if is_hazard(fixture) && self.fixtures().filter(is_hazard).count() >= MOST_HAZARDS {
            return Err(Refusal::TooManyHazards);
        }
        let overlaps = |other: Fixture| {
            let apart = (other.spot.x - fixture.spot.x)
                .abs()
                .max((other.spot.y - fixture.spot.y).abs());
            other.kind.is_scenery() && apart <= 2 * REACH
        };
        match fixture.kind.is_scenery() {
            true if !self.can_bear(fixture) || self.fixtures().any(overlaps) => {
                Err(Refusal::NoRoom)
            }
            false if !self.can_bear(fixture) => Err(Refusal::NeedsRoad),
            _ => Ok(()),
        }
    }

    /// There has to be room in the list.
    pub(super) fn insert_fixture(&mut self, fixture: Fixture) {
        let mut number = self.fixture_count;
        while number > 0 && (self.fixture(number - 1)).is_some_and(|it| it.spot.y > fixture.spot.y)
        {
            let moved = self.bytes.get_u32(offset_of(number - 1));
            self.bytes.set_u32(offset_of(number), moved);
            number -= 1;
        }
        self.bytes.write(offset_of(number), &fixture.to_bytes());
        self.fixture_count += 1;
        if self.can_bear(&fixture) {
            self.each_byte_under(&fixture, &mut |byte| *byte |= BUILT_ON);
        }
    }

    #[inline(never)]
    pub fn remove_fixtures(&mut self, is_unwanted: &dyn Fn(&Self, &Fixture) -> bool) {
        let mut kept = 0;
        for number in 0..self.fixture_count {
            let Some(fixture) = self.fixture(number) else {
                continue;
            };
            if is_unwanted(self, &fixture) {
                self.each_byte_under(&fixture, &mut |byte| *byte &= !BUILT_ON);
            } else {
                self.bytes.write(offset_of(kept), &fixture.to_bytes());
                kept += 1;
            }
        }
        self.fixture_count = kept;
    }

    /// Whether the ground suits it. Scenery keeps off the road, and the rest need to be on it.
    #[inline(never)]
    pub fn can_bear(&self, fixture: &Fixture) -> bool {
        if !fixture.kind.is_scenery() {
            return self.ground(fixture.spot).is_paved();
        }
        let mut is_clear = true;
        (fixture.spot).each_within(REACH, &mut |spot| {
            is_clear &= self.ground(spot) < Ground::Rail
        });
        is_clear
    }

    fn each_byte_under(&mut self, fixture: &Fixture, change: &mut dyn FnMut(&mut u8)) {
        if fixture.kind.is_scenery() {
            fixture.spot.each_within(REACH, &mut |spot| {
                let index = spot.index().unwrap_or(0);
                let mut byte = self.bytes.get(index);
                change(&mut byte);
                self.bytes.set(index, byte);
            });
        }
    }
}
