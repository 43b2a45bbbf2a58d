//! What a captain can tell a boat to do, and how a person's orders travel.

use crate::math::{Fixed, carry_enum};

/// The most that the helm and the planes go, either way.
pub const HARD_OVER: i8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Throttle {
    Reverse,
    Stop,
    Slow,
    #[default]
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
    Abandon,
}

carry_enum!(Wish {
    Fire,
    Ping,
    Decoy,
    Abandon
});

/// A byte for each [`Wish`]. An input has no room for more, so another would not compile.
pub type WishCounts = [u8; Wish::ALL.len()];

/// One boat's orders for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// To the right, and upward.
    pub helm: i8,
    pub planes: i8,
    pub throttle: Throttle,
    /// In the order of [`Wish::ALL`].
    pub wishes: [bool; Wish::ALL.len()],
    /// Keeps the standings up.
    pub is_reading: bool,
}

/// A person's controls, in a form that is safe to repeat or to skip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub helm: i8,
    pub planes: i8,
    pub throttle: Throttle,
    /// How many times each wish has been made. It is carried out when its count changes.
    pub counts: WishCounts,
    pub has_read_standings: bool,
}

impl Input {
    pub fn wish(&mut self, wish: Wish) {
        let count = &mut self.counts[wish as usize];
        *count = count.wrapping_add(1);
    }

    pub fn to_bytes(self) -> [u8; 8] {
        let [fire, ping, decoy, abandon] = self.counts;
        let notches = self.throttle as i8 - Throttle::default() as i8;
        [
            self.helm as u8,
            self.planes as u8,
            notches as u8,
            fire,
            ping,
            decoy,
            abandon,
            self.has_read_standings.into(),
        ]
    }

    /// Any bytes will do, and zeros are the default.
    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        let [helm, planes, notches, counts @ .., has_read] = *bytes;
        Self {
            helm: (helm as i8).clamp(-HARD_OVER, HARD_OVER),
            planes: (planes as i8).clamp(-HARD_OVER, HARD_OVER),
            throttle: Throttle::default().moved((notches as i8).into()),
            counts,
            has_read_standings: has_read != 0,
        }
    }

    /// `heard` is the counts of the input before, and becomes this one's.
    pub fn orders(&self, heard: &mut WishCounts) -> Orders {
        let before = core::mem::replace(heard, self.counts);
        Orders {
            helm: self.helm,
            planes: self.planes,
            throttle: self.throttle,
            wishes: core::array::from_fn(|wish| before[wish] != self.counts[wish]),
            is_reading: !self.has_read_standings,
        }
    }
}
