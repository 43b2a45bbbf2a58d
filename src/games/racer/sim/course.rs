//! The way round a track, worked out from its road alone.
//!
//! Every paved spot gets its distance from the finish line and the way to go next. That checks the
//! circuit, counts the laps, ranks the cars and guides the computer's drivers.

use super::spot::{SPOTS, SpotSet};
use super::{Ground, Spot, Track, Way};
use crate::far::{Arena, FarBlock, Text, paragraphs_for, text};
use crate::math::{Angle, BitField, Fixed, Vec2};

/// Distances count this for a step along the grid.
pub(super) const STEP: i32 = 3;
const DIAGONAL_STEP: i32 = 4;
/// What a spot costs more if it is beside the verge or a hazard, which keeps the way off both.
const RISK: i32 = 3;
const SHORTEST_LAP: i32 = 60 * STEP;
/// The greatest distance, which only a spot off the circuit has.
const FURTHEST: i32 = 8191;
// A spot's entry.
const WAY: BitField = BitField::first(Way::COUNT);
const DISTANCE: BitField = WAY.then(FURTHEST as usize + 1).within(u16::BITS);
const UNREACHED: u16 = u16::MAX;
const _: () = assert!(
    2 * SPOTS <= FarBlock::MAX_BYTES,
    "the entries fill one block"
);
/// A track must have room behind the line for this many cars. Asking for more would bar tracks that
/// players have saved.
const GRID_PLACES: usize = 4;
const QUEUE: usize = 512;

/// Why a track cannot be raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    StartOffRoad,
    NoRoomForGrid,
    /// The road that leads to the finish begins here, and not at the start.
    BrokenAt(Spot),
    TooShort,
}

impl Flaw {
    pub fn words(self) -> Text {
        match self {
            Self::StartOffRoad => text!("the start is not on a road"),
            Self::NoRoomForGrid => text!("no room for the cars behind the line"),
            Self::BrokenAt(_) => text!("the circuit is not closed"),
            Self::TooShort => text!("the lap is too short"),
        }
    }
}

pub struct Course {
    entries: FarBlock,
    /// The first of the spots just before the line, from the drivers' left, and their number.
    line: (Spot, i32),
    direction: Way,
    lap: i32,
}

impl Course {
    pub const PARAGRAPHS: u16 = paragraphs_for(2 * SPOTS);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            entries: arena.take(2 * SPOTS),
            line: Default::default(),
            direction: Way::EAST,
            lap: 0,
        }
    }

    pub fn lap(&self) -> i32 {
        self.lap
    }

    /// The spots just before the finish line.
    pub fn line(&self) -> impl Iterator<Item = Spot> + use<> {
        let ((first, count), right) = (self.line, self.direction.turned(2));
        (0..count).map(move |steps| first.steps(right, steps))
    }

    /// `None` off the circuit.
    pub fn to_go(&self, spot: Spot) -> Option<i32> {
        let entry = self.entry(spot);
        (entry != UNREACHED).then_some(DISTANCE.get(entry.into()) as i32)
    }

    pub fn way(&self, spot: Spot) -> Option<Way> {
        let entry = self.entry(spot);
        (entry != UNREACHED).then_some(Way::new(WAY.get(entry.into()) as u8))
    }

    #[inline(never)]
    pub fn ahead(&self, mut spot: Spot, steps: i32) -> Spot {
        for _ in 0..steps {
            let Some(way) = self.way(spot) else { break };
            spot = spot.step(way);
        }
        spot
    }

    /// The bearing of the next stretch.
    #[inline(never)]
    pub fn bearing(&self, spot: Spot) -> Angle {
        (self.ahead(spot, 6).place() - spot.place()).bearing()
    }

    /// Where the car that starts in `place` stands, counting from 0. Where the road behind the line
    /// is too short for so many cars, those at the back start beside the ones in front.
    pub fn grid(&self, place: usize) -> Vec2 {
        let marked = self.marked_grid(place);
        if place < GRID_PLACES || self.is_near_line(marked) {
            return marked;
        }
        // The other file of the same row, which is empty because the grid is staggered.
        let row = place % GRID_PLACES;
        let beside = self.behind_line(row, row.is_multiple_of(2));
        if self.is_near_line(beside) {
            return beside;
        }
        // Cars that share a place push each other apart as the race begins.
        self.marked_grid(row)
    }

    fn is_near_line(&self, place: Vec2) -> bool {
        let to_go = self.to_go(Spot::nearest(place));
        to_go.is_some_and(|to_go| to_go < SHORTEST_LAP / 3)
    }

    fn marked_grid(&self, place: usize) -> Vec2 {
        self.behind_line(place, place % 2 == 1)
    }

    #[inline(never)]
    fn behind_line(&self, row: usize, is_on_right: bool) -> Vec2 {
        let forward = Vec2::from_bearing(self.direction.bearing());
        let (first, count) = self.line;
        let stagger = if count > 3 { 13 } else { 7 };
        let across = (count - 1) * 8 + if is_on_right { stagger } else { -stagger };
        let back = 10 + 15 * row as i32;
        first.place() + forward.right() * Fixed::from_int(across) - forward * Fixed::from_int(back)
    }

    pub fn survey(&mut self, track: &Track) -> Result<(), Flaw> {
        self.entries.fill(0, 2 * SPOTS, UNREACHED as u8);
        self.find_line(track);
        if self.line.1 == 0 {
            return Err(Flaw::StartOffRoad);
        }
        self.spread(track);

        let past_line = self.line().map(|spot| spot.step(self.direction));
        let Some(lap) = past_line.filter_map(|spot| self.to_go(spot)).min() else {
            let mut furthest = track.start;
            Spot::each(&mut |spot| {
                if self.to_go(spot) > self.to_go(furthest) {
                    furthest = spot;
                }
            });
            return Err(Flaw::BrokenAt(furthest));
        };
        self.lap = lap + STEP;
        if !(0..GRID_PLACES).all(|place| self.is_near_line(self.marked_grid(place))) {
            Err(Flaw::NoRoomForGrid)
        } else if self.lap < SHORTEST_LAP {
            Err(Flaw::TooShort)
        } else {
            Ok(())
        }
    }

    fn find_line(&mut self, track: &Track) {
        let paved_run = |way| {
            let is_paved = |&steps: &i32| track.ground(track.start.steps(way, steps)).is_paved();
            (0..).take_while(is_paved).count() as i32
        };
        let (left, right) = (track.direction.turned(6), track.direction.turned(2));
        let beyond_start = paved_run(left) - 1;
        let count = (beyond_start + paved_run(right)).max(0);
        self.line = (track.start.steps(left, beyond_start), count);
        self.direction = track.direction;
    }

    /// Works backward from the line. A spot is looked at again whenever its distance falls.
    #[inline(never)]
    fn spread(&mut self, track: &Track) {
        let (mut queue, mut queued) = ([0; QUEUE], SpotSet::EMPTY);
        let (mut taken, mut added) = (0, 0);
        for spot in self.line() {
            self.set_entry(spot, 0, self.direction);
            queue[added] = spot.index().unwrap_or(0);
            queued.toggle(spot);
            added += 1;
        }
        while taken < added {
            let spot = Spot::at_index(queue[taken % QUEUE]);
            taken += 1;
            queued.toggle(spot);
            let mut around = [Ground::Grass; 8];
            for way in Way::all() {
                around[usize::from(way.eighths())] = track.ground(spot.step(way));
            }
            let is_paved = |way: Way| around[usize::from(way.eighths() % 8)].is_paved();
            let is_risky = |ground: &Ground| !matches!(ground, Ground::Road | Ground::Turbo);
            let here = self.distance(spot);
            let risks = i32::from(around.iter().any(is_risky))
                + 2 * i32::from(is_risky(&track.ground(spot)));

            for way in Way::all().filter(|&way| is_paved(way)) {
                let crosses_line =
                    here == 0 && way.turned(9 - self.direction.eighths()).eighths() < 3;
                let step = match way.is_diagonal() {
                    true if is_paved(way.turned(1)) && is_paved(way.turned(7)) => DIAGONAL_STEP,
                    true => continue,
                    false => STEP,
                };
                let (next, to_go) = (spot.step(way), here + step + RISK * risks);
                if crosses_line || to_go >= self.distance(next) {
                    continue;
                }
                self.set_entry(next, to_go, way.turned(4));
                if !queued.contains(next) && added - taken < QUEUE {
                    queue[added % QUEUE] = next.index().unwrap_or(0);
                    queued.toggle(next);
                    added += 1;
                }
            }
        }
    }

    /// [`FURTHEST`] until the spot is reached.
    fn distance(&self, spot: Spot) -> i32 {
        DISTANCE.get(self.entry(spot).into()) as i32
    }

    #[inline(never)]
    fn entry(&self, spot: Spot) -> u16 {
        spot.index().map_or(UNREACHED, |index| {
            u16::from_le_bytes([self.entries.get(2 * index), self.entries.get(2 * index + 1)])
        })
    }

    fn set_entry(&mut self, spot: Spot, to_go: i32, way: Way) {
        if let Some(index) = spot.index() {
            let entry = DISTANCE.put(to_go as u32) | WAY.put(way.eighths().into());
            let [low, high, ..] = entry.to_le_bytes();
            self.entries.set(2 * index, low);
            self.entries.set(2 * index + 1, high);
        }
    }
}
