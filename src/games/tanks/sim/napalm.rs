//! Burning napalm. It spreads a patch at a time, always to the lowest ground beside it, so it runs
//! down a slope as a stream and fills a hollow as a pool.

use super::{Cause, Charge, Events, Tank, TankId, Terrain, World, seconds};
use crate::math::{Fixed, Vec2, carry_struct};

/// Those of the largest fire. A fire has as many as its warhead's squared radius, times this share.
const PATCHES: usize = 25;
const PATCHES_PERCENT: u16 = 72;
/// From the middle of one patch to the next, in cells.
const PATCH_CELLS: i8 = 3;
const TICKS_PER_PATCH: u16 = 4;
/// A patch burns until it could have done this much damage, so a hotter fire is over sooner.
const POINTS_PER_PATCH: u16 = 125;
/// Each fire has one tick in this many to do its harm. They take turns, which spreads the work.
const SCORCH_TICKS: u32 = 10;

/// The cell in the middle of a patch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flame {
    pub x: u8,
    pub y: u8,
}

carry_struct!(Flame { x, y });

impl Flame {
    fn at(place: Vec2) -> Self {
        Self {
            x: place.x.round() as u8,
            y: place.y.round() as u8,
        }
    }

    pub fn place(self) -> Vec2 {
        Vec2::new(
            Fixed::from_int(self.x.into()),
            Fixed::from_int(self.y.into()),
        )
    }

    /// In cells, across the map's edges if need be.
    fn squared_distance(self, other: Self) -> i32 {
        let along = |from: u8, to: u8| i32::from(to.wrapping_sub(from) as i8).pow(2);
        along(self.x, other.x) + along(self.y, other.y)
    }
}

/// One shell's napalm. Its patches go out in the order that they were lit.
#[derive(Clone, Copy, Default)]
pub struct Fire {
    /// What lit it.
    charge: Charge,
    patches: [Flame; PATCHES],
    lit: u8,
    burnt_out: u8,
    ticks: u16,
}

carry_struct!(Fire {
    charge,
    patches,
    lit,
    burnt_out,
    ticks
});

impl Fire {
    pub(super) fn light(&mut self, place: Vec2, charge: Charge) {
        self.charge = charge;
        self.patches[0] = Flame::at(place);
        (self.lit, self.burnt_out, self.ticks) = (1, 0, 0);
    }

    /// For the fixed scene: twelve patches, in rows of four from `corner`, that have stopped spreading.
    pub(super) fn pool(corner: Flame) -> Self {
        let patch = |index: usize| Flame {
            x: corner.x + index as u8 % 4 * 3,
            y: corner.y + index as u8 / 4 * 3,
        };
        Self {
            patches: core::array::from_fn(patch),
            lit: 12,
            ticks: 1,
            ..Self::default()
        }
    }

    /// The patches that are burning, oldest first.
    #[inline(never)]
    pub fn flames(&self) -> &[Flame] {
        &self.patches[self.burnt_out.into()..self.lit.into()]
    }

    /// What lit it.
    pub fn charge(&self) -> Charge {
        self.charge
    }

    /// The patch that caught fire on the last tick, if one did.
    pub fn newest(&self) -> Option<Flame> {
        let is_new = self.ticks + TICKS_PER_PATCH == u16::from(self.lit) * TICKS_PER_PATCH;
        self.flames().last().copied().filter(|_| is_new)
    }

    /// Earth keeps it off a buried tank.
    #[inline(never)]
    pub fn reaches(&self, tank: &Tank) -> bool {
        let spot = Flame::at(tank.position.flat());
        let is_near = |flame: &Flame| flame.squared_distance(spot) <= i32::from(PATCH_CELLS).pow(2);
        !tank.buried && self.flames().iter().any(is_near)
    }

    fn advance(&mut self, terrain: &Terrain) {
        let warhead = self.charge.warhead();
        let burning_ticks = seconds(POINTS_PER_PATCH) / u16::from(warhead.damage);
        let patches = u16::from(warhead.radius_cells).pow(2) * PATCHES_PERCENT / 100;
        self.ticks += 1;
        if self.ticks >= burning_ticks + u16::from(self.burnt_out) * TICKS_PER_PATCH {
            self.burnt_out += 1;
        }
        if self.ticks.is_multiple_of(TICKS_PER_PATCH) && u16::from(self.lit) < patches {
            self.patches[usize::from(self.lit)] = self.lowest_shore(terrain);
            self.lit += 1;
        }
    }

    /// Where ground is about level, the nearest to the source, which keeps a pool round.
    fn lowest_shore(&self, terrain: &Terrain) -> Flame {
        let covered = self.flames();
        let source = self.patches[0];
        let mut best = (i32::MAX, source);
        // The newest patches are the likeliest, and trying them first saves most of the searching.
        for patch in covered.iter().rev() {
            for &(east, south) in &[(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let next = Flame {
                    x: patch.x.wrapping_add_signed(east * PATCH_CELLS),
                    y: patch.y.wrapping_add_signed(south * PATCH_CELLS),
                };
                let height = i32::from(terrain.heights().get(next.x, next.y));
                let cost = height * 64 + next.squared_distance(source);
                if cost < best.0 && !covered.contains(&next) {
                    best = (cost, next);
                }
            }
        }
        best.1
    }
}

impl World {
    pub(super) fn burn(&mut self, events: &mut Events) {
        // With turns nobody can drive out of a fire, and everybody waits for it. So it burns twice
        // as fast, and does half the harm.
        let pace = if self.has_turns() { 2 } else { 1 };
        for fire in &mut self.fires[..self.setup.tanks().into()] {
            for _ in 0..pace {
                if fire.flames().is_empty() {
                    break;
                }
                fire.advance(&self.terrain);
            }
        }
        let mut turn = (self.phase_ticks % SCORCH_TICKS) as u8;
        while turn < self.setup.tanks() {
            self.scorch(TankId::new(turn), events);
            turn += SCORCH_TICKS as u8;
        }
    }

    fn scorch(&mut self, owner: TankId, events: &mut Events) {
        if self.fires[owner.index()].flames().is_empty() {
            return;
        }
        let charge = self.fires[owner.index()].charge;
        // The warhead's damage is for a second.
        let points =
            (u32::from(charge.warhead().damage) * SCORCH_TICKS).div_ceil(seconds(1).into());
        for unit in self.ids() {
            if self.fires[owner.index()].reaches(self.tank(unit)) {
                self.hurt(
                    unit,
                    points as u8,
                    Some(owner),
                    Cause::Blast(charge),
                    events,
                );
            }
        }
    }

    /// One for each tank. A tank's new fire takes the place of its old one.
    pub fn fires(&self) -> &[Fire] {
        &self.fires[..self.setup.tanks().into()]
    }
}
