//! A captain's orders for one tick. Every one of them is safe to repeat.

use super::{Class, Compartment, FULL_RUDDER, MOST_SHIPS, Sea, ShipId};
use crate::math::{BitField, Vec2, carry_enum, carry_struct, join_words, split_words};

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
        Self::ALL[(self as i32 + notches).clamp(0, Self::Fast as i32) as usize]
    }
}

/// A count of orders goes round after this many.
const ORDER_COUNTS: u8 = 16;

// The first word of an input.
const AIM_X: BitField = BitField::first(Sea::WIDTH as usize + 1);
const AIM_Y: BitField = AIM_X.then(Sea::HEIGHT as usize + 1);
const TELEGRAPH: BitField = AIM_Y.then(Telegraph::ALL.len());
const HELM: BitField = TELEGRAPH.then(2 * Input::HARD_OVER as usize + 1);
const IS_AUTOMATIC: BitField = HELM.then(2);
// The second word. In its first three fields zero stands for none, so that zeros order nothing.
const TARGET: BitField = BitField::first(MOST_SHIPS + 1);
const REPAIR: BitField = TARGET.then(Compartment::COUNT + 1);
const CLASS: BitField = REPAIR.then(Class::ALL.len() + 1);
const SALVOES: BitField = CLASS.then(ORDER_COUNTS as usize);
const LAUNCHES: BitField = SALVOES.then(ORDER_COUNTS as usize);
const DONE_WITH: BitField = LAUNCHES.then(1 << u8::BITS);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Where the guns are to shoot. It travels in whole units.
    pub aim: Vec2,
    pub telegraph: Telegraph,
    /// To starboard, up to [`Input::HARD_OVER`] either way.
    pub helm: i8,
    pub target: Option<ShipId>,
    /// Fire control lays the guns on the target, whatever `aim` says.
    pub is_automatic: bool,
    pub repair: Option<Compartment>,
    /// Chosen at the briefing.
    pub class: Option<Class>,
    /// These two count round, and each change is one order.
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
    pub const HARD_OVER: i8 = FULL_RUDDER as i8;

    pub fn fire(&mut self) {
        self.salvoes = (self.salvoes + 1) % ORDER_COUNTS;
    }

    pub fn launch(&mut self) {
        self.launches = (self.launches + 1) % ORDER_COUNTS;
    }

    pub fn to_bytes(&self) -> [u8; 8] {
        let aim = Sea::nearest_within(self.aim, 0);
        join_words([
            AIM_X.put(aim.x.round() as u32)
                | AIM_Y.put(aim.y.round() as u32)
                | TELEGRAPH.put(self.telegraph as u32)
                | HELM.put_signed(self.helm.into())
                | IS_AUTOMATIC.put(self.is_automatic.into()),
            TARGET.put(self.target.map_or(0, |ship| u32::from(ship.number()) + 1))
                | REPAIR.put(self.repair.map_or(0, |place| place.index() as u32 + 1))
                | CLASS.put(self.class.map_or(0, |class| class as u32 + 1))
                | SALVOES.put(self.salvoes.into())
                | LAUNCHES.put(self.launches.into())
                | DONE_WITH.put(self.done_with.into()),
        ])
    }

    /// Any bytes give orders that make sense.
    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        let [first, second] = split_words(bytes);
        let one_of = |count: usize, code: u32| {
            Some((code as usize).wrapping_sub(1)).filter(|&index| index < count)
        };
        Self {
            aim: super::place(AIM_X.get(first) as i32, AIM_Y.get(first) as i32),
            telegraph: Telegraph::ALL[TELEGRAPH.get(first) as usize % Telegraph::ALL.len()],
            helm: HELM.signed(first).clamp(-FULL_RUDDER, FULL_RUDDER) as i8,
            target: one_of(MOST_SHIPS, TARGET.get(second)).map(|index| ShipId::new(index as u8)),
            is_automatic: IS_AUTOMATIC.is_set(first),
            repair: one_of(Compartment::COUNT, REPAIR.get(second)).map(Compartment::numbered),
            class: one_of(Class::ALL.len(), CLASS.get(second)).map(|index| Class::ALL[index]),
            salvoes: SALVOES.get(second) as u8,
            launches: LAUNCHES.get(second) as u8,
            done_with: DONE_WITH.get(second) as u8,
        }
    }
}
