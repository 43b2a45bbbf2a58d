//! What a captain can tell a boat to do, and how a person's orders travel.

use super::{Class, Fit, Weapon};
use crate::math::{BitField, Fixed, carry_enum, join_words, split_words};

/// The most that the helm and the planes go, either way.
pub const HARD_OVER: i8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Throttle {
    Reverse,
    Stop,
    #[default]
    Slow,
    Half,
    Full,
    Flank,
}

carry_enum!(Throttle {
    Reverse,
    Stop,
    Slow,
    Half,
    Full,
    Flank
});

impl Throttle {
    /// For a boat of the usual speed.
    pub const fn speed(self) -> Fixed {
        Fixed::from_int([-4, 0, 3, 6, 9, 12][self as usize])
    }

    /// It stops at the ends.
    pub fn moved(self, notches: i32) -> Self {
        Self::ALL[(self as i32 + notches).clamp(0, Self::Flank as i32) as usize]
    }
}

/// An order that is carried out once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Fire,
    Ping,
    Decoy,
    Abort,
    Abandon,
}

carry_enum!(Wish {
    Fire,
    Ping,
    Decoy,
    Abort,
    Abandon
});

/// How often each [`Wish`] has been made. A count wraps round at [`COUNT_LIMIT`].
pub type WishCounts = [u8; Wish::ALL.len()];
const COUNT_LIMIT: u8 = 16;

/// One boat's orders for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// To the right, and upward. They steer a wire-guided torpedo while one is running.
    pub helm: i8,
    pub planes: i8,
    pub throttle: Throttle,
    pub weapon: Weapon,
    /// In the order of [`Wish::ALL`].
    pub wishes: [bool; Wish::ALL.len()],
    /// Keeps the dock or the standings open.
    pub is_reading: bool,
    /// What a person has chosen in the dock.
    pub refit: Option<(Class, Fit)>,
}

/// A person's controls, in a form that is safe to repeat or to skip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub helm: i8,
    pub planes: i8,
    pub throttle: Throttle,
    pub weapon: Weapon,
    /// A wish is carried out when its count changes.
    pub counts: WishCounts,
    /// The player has finished in the dock, or with the standings.
    pub is_ready: bool,
    pub class: Class,
    pub fit: Fit,
}

// The first word.
const HELM: BitField = BitField::first(64);
const PLANES: BitField = HELM.then(64);
const COUNTS: [BitField; Wish::ALL.len()] = PLANES.then_each(COUNT_LIMIT as usize);
// The second.
const NOTCHES: BitField = BitField::first(8);
const WEAPON: BitField = NOTCHES.then(Weapon::ALL.len());
const READY: BitField = WEAPON.then(2);
const CLASS: BitField = READY.then(Class::SUBMARINES.len());
const FIT: BitField = CLASS.then(1 << Fit::BITS);

impl Input {
    pub fn wish(&mut self, wish: Wish) {
        let count = &mut self.counts[wish as usize];
        *count = (*count + 1) % COUNT_LIMIT;
    }

    #[inline(never)]
    pub fn to_bytes(&self) -> [u8; 8] {
        let mut first = HELM.put_signed(self.helm.into()) | PLANES.put_signed(self.planes.into());
        for (field, &count) in COUNTS.iter().zip(&self.counts) {
            first |= field.put(count.into());
        }
        let second = NOTCHES.put_signed(self.throttle as i32 - Throttle::default() as i32)
            | WEAPON.put(self.weapon as u32)
            | READY.put(self.is_ready.into())
            | CLASS.put(self.class as u32)
            | FIT.put(self.fit.0.into());
        join_words([first, second])
    }

    /// Any bytes will do, and zeros are the default.
    #[inline(never)]
    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        let [first, second] = split_words(bytes);
        let lever = |field: BitField| (field.signed(first) as i8).clamp(-HARD_OVER, HARD_OVER);
        Self {
            helm: lever(HELM),
            planes: lever(PLANES),
            throttle: Throttle::default().moved(NOTCHES.signed(second)),
            weapon: Weapon::ALL[WEAPON.get(second) as usize % Weapon::ALL.len()],
            counts: core::array::from_fn(|wish| COUNTS[wish].get(first) as u8),
            is_ready: READY.is_set(second),
            class: Class::SUBMARINES[CLASS.get(second) as usize % Class::SUBMARINES.len()],
            fit: Fit(FIT.get(second) as u16),
        }
    }

    /// `heard` is the counts of the input before, and becomes this one's.
    pub fn orders(&self, heard: &mut WishCounts) -> Orders {
        let before = core::mem::replace(heard, self.counts);
        Orders {
            helm: self.helm,
            planes: self.planes,
            throttle: self.throttle,
            weapon: self.weapon,
            wishes: core::array::from_fn(|wish| before[wish] != self.counts[wish]),
            is_reading: !self.is_ready,
            refit: self.is_ready.then_some((self.class, self.fit)),
        }
    }
}
