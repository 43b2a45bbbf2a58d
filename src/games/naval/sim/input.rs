//! A captain's orders for one tick. Every one of them is safe to repeat.

use super::{Class, Compartment, MOST_SHIPS, Sea};
use crate::math::{Vec2, carry_enum, carry_struct};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Telegraph {
    #[default]
    Stop,
    Slow,
    Medium,
    Fast,
}

carry_enum!(Telegraph {
    Stop,
    Slow,
    Medium,
    Fast
});

impl Telegraph {
    pub(super) fn speed_percent(self) -> i32 {
        [0, 35, 68, 100][self as usize]
    }

    /// It stops at either end.
    pub fn moved(self, notches: i32) -> Self {
        Self::ALL[(self as i32 + notches).clamp(0, 3) as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Where the guns are to shoot. It travels in whole units.
    pub aim: Vec2,
    pub telegraph: Telegraph,
    /// -1 is hard to port, and 1 hard to starboard.
    pub helm: i8,
    pub target: Option<u8>,
    /// Fire control lays the guns on the target, whatever `aim` says.
    pub is_automatic: bool,
    pub repair: Option<Compartment>,
    /// Chosen at the briefing.
    pub class: Option<Class>,
    /// These two count round in four bits, and each change is one order.
    pub salvoes: u8,
    pub launches: u8,
    /// The [`World::screen_number`](super::World::screen_number) that the captain has done with.
    pub done_with: u8,
}

carry_struct!(Input {
    aim,
    telegraph,
    helm,
    target,
    is_automatic,
    repair,
    class,
    salvoes,
    launches,
    done_with,
});

impl Input {
    pub fn fire(&mut self) {
        self.salvoes = (self.salvoes + 1) & 15;
    }

    pub fn launch(&mut self) {
        self.launches = (self.launches + 1) & 15;
    }

    pub fn to_bytes(&self) -> [u8; 8] {
        let aim = Sea::nearest_within(self.aim, 0);
        let [x_low, x_high] = (aim.x.round() as u16).to_le_bytes();
        let [y_low, y_high] = (aim.y.round() as u16).to_le_bytes();
        // Zero stands for none, so that eight zeros order nothing.
        let target = self.target.map_or(0, |seat| seat + 1);
        let repair = self.repair.map_or(0, |place| place.index() as u8 + 1);
        let class = self.class.map_or(0, |class| class as u8 + 1);
        [
            x_low,
            x_high,
            y_low,
            y_high,
            self.telegraph as u8 | (self.helm as u8 & 3) << 2 | target << 4,
            repair | class << 4 | u8::from(self.is_automatic) << 6,
            self.salvoes | self.launches << 4,
            self.done_with,
        ]
    }

    /// Any bytes give orders that make sense.
    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        let [
            x_low,
            x_high,
            y_low,
            y_high,
            bridge,
            crew,
            orders,
            done_with,
        ] = *bytes;
        let coordinate = |low, high| i32::from(u16::from_le_bytes([low, high & 7]));
        let one_of = |count: usize, code: u8| {
            Some(usize::from(code).wrapping_sub(1)).filter(|&index| index < count)
        };
        Self {
            aim: super::place(coordinate(x_low, x_high), coordinate(y_low, y_high)),
            telegraph: Telegraph::ALL[usize::from(bridge & 3)],
            helm: [0, 1, 0, -1][usize::from(bridge >> 2 & 3)],
            target: one_of(MOST_SHIPS, bridge >> 4).map(|seat| seat as u8),
            is_automatic: crew & 1 << 6 != 0,
            repair: one_of(Compartment::COUNT, crew & 15).map(Compartment::numbered),
            class: one_of(Class::ALL.len(), crew >> 4 & 3).map(|index| Class::ALL[index]),
            salvoes: orders & 15,
            launches: orders >> 4,
            done_with,
        }
    }
}
