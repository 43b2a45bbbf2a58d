//! Water and lava.
//!
//! They lie at one level all over the map, so any hollow that is dug down to it fills. The lowest
//! few heights of the map stand for their surface, and also say how deep they are there.

use super::{Cause, Event, Events, Liquid, TankId, Terrain, World, seconds};
use crate::far::swap;
use crate::far::terrain::surface::POOL_DEPTH;
use crate::math::{Vec2, carry_struct};

/// In height units. A rise lifts the level by as much.
const DEPTH: u8 = POOL_DEPTH as u8;
/// Water that is this far above the bed can be forded.
const FORD: u8 = 2;
/// The level stops rising here, which leaves the peaks dry.
const HIGHEST_BED: u8 = 200;

/// Each tank has one tick in this many to be hurt. They take turns, which spreads the work.
const HARM_TICKS: u32 = 18;
const LAVA_POINTS: u8 = 5;
const FLOOD_POINTS: u8 = 2;

/// What a tank finds under its tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Dry,
    Shallows,
    DeepWater,
    Lava,
}

impl Footing {
    pub fn is_harmful(self) -> bool {
        matches!(self, Self::DeepWater | Self::Lava)
    }
}

#[derive(Default)]
pub(super) struct Pools {
    liquid: Option<Liquid>,
    /// The least height that the ground can have.
    bed: u8,
    /// A rise takes one row a tick. It has already lifted the rows before this one.
    rows_risen: u8,
}

carry_struct!(Pools {
    liquid,
    bed,
    rows_risen
});

impl Pools {
    pub fn of(liquid: Option<Liquid>) -> Self {
        Self {
            liquid,
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn bed(&self, y: u8) -> u8 {
        self.bed + if y < self.rows_risen { DEPTH } else { 0 }
    }
}

impl Terrain {
    /// Where there is none, the lowest ground is dry.
    pub fn liquid(&self) -> Option<Liquid> {
        self.pools.liquid
    }

    /// The least height in a row that is above the pools.
    pub fn shore(&self, y: u8) -> u8 {
        self.pools.bed(y) + DEPTH
    }

    /// In the nearest cell.
    pub fn footing(&self, place: Vec2) -> Footing {
        self.footing_in(place.x.round() as u8, place.y.round() as u8)
    }

    #[inline(never)]
    pub fn footing_in(&self, x: u8, y: u8) -> Footing {
        let above_bed = self.heights().get(x, y) - self.pools.bed(y);
        match (self.pools.liquid, above_bed) {
            (None, _) | (_, DEPTH..) => Footing::Dry,
            (Some(Liquid::Lava), _) => Footing::Lava,
            (Some(Liquid::Water), FORD..) => Footing::Shallows,
            (Some(Liquid::Water), _) => Footing::DeepWater,
        }
    }

    /// Lifts the level in one more row, and returns the row.
    #[inline(never)]
    fn raise_next_row(&mut self) -> u8 {
        let y = self.pools.rows_risen;
        self.pools.rows_risen = y.wrapping_add(1);
        if y == u8::MAX {
            self.pools.bed += DEPTH;
        }
        let bed = self.pools.bed(y);
        for x in 0..=u8::MAX {
            if self.heights().get(x, y) < bed {
                self.reshape(x, y, |_| bed.into());
            }
        }
        y
    }
}

impl World {
    pub(super) fn raise_pools(&mut self, events: &mut Events) {
        let pools = &self.terrain.pools;
        let interval = u32::from(seconds(self.setup.rules.rise_seconds.into()));
        if interval == 0 || pools.liquid.is_none() || pools.bed >= HIGHEST_BED {
            return;
        }
        if pools.rows_risen > 0 || self.phase_ticks.is_multiple_of(interval) {
            let row = self.terrain.raise_next_row();
            self.undermine_structures([0, row], [u8::MAX, 0]);
            events.push(Event::PoolsRose { row });
        }
    }

    /// A tank is safe while it waits for its turn, since it can do nothing about it.
    pub(super) fn harm_waders(&mut self, events: &mut Events) {
        let turn = (self.phase_ticks % HARM_TICKS) as u8;
        if turn >= self.setup.tanks() {
            return;
        }
        let unit = TankId::new(turn);
        let tank = self.tank(unit);
        let (points, cause) = match self.terrain.footing(tank.position.flat()) {
            Footing::Lava => (LAVA_POINTS, Cause::Lava),
            Footing::DeepWater => (FLOOD_POINTS, Cause::Flood),
            Footing::Dry | Footing::Shallows => return,
        };
        if !tank.is_falling() && self.may_act(unit) {
            // An ally is never to blame, or a tank would be safe there when friendly fire is off.
            let by = tank.undermined_by.filter(|&by| !self.are_allies(by, unit));
            swap::rules(|| self.hurt(unit, points, by, cause, events));
        }
    }
}
