//! How the reactor's power is shared.

use crate::math::{Archive, BitField, Carry, carry_enum};

/// What can be raised, lowered and locked: the three shares, and the split within each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dial {
    #[default]
    Engines,
    Shields,
    Weapons,
    /// Against manoeuvring thrust.
    Main,
    /// Against aft.
    Fore,
    /// Against ion.
    Laser,
}

impl Dial {
    pub const ALL: [Self; 6] = [
        Self::Engines,
        Self::Shields,
        Self::Weapons,
        Self::Main,
        Self::Fore,
        Self::Laser,
    ];
}

/// Where the power ends up. Each share feeds two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circuit {
    Main,
    Manoeuvre,
    Fore,
    Aft,
    Laser,
    Ion,
}

/// By [`Dial`].
pub type Locks = [bool; Dial::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Even,
    Attack,
    Defend,
    Run,
}

carry_enum!(Preset {
    Even,
    Attack,
    Defend,
    Run
});

impl Preset {
    pub const fn power(self) -> Power {
        Power(match self {
            Self::Even => [4, 4, 4, 3, 3, 3],
            Self::Attack => [3, 3, 6, 2, 4, 4],
            Self::Defend => [3, 7, 2, 2, 3, 4],
            Self::Run => [7, 4, 1, 5, 1, 3],
        })
    }
}

const SHARES: usize = 3;

// The weapons' share does not travel, since it is whatever the other two leave.
const ENGINES_FIELD: BitField = BitField::first(Power::WHOLE as usize + 1);
const SHIELDS_FIELD: BitField = ENGINES_FIELD.then(Power::WHOLE as usize + 1);
const SPLIT_FIELDS: [BitField; SHARES] = SHIELDS_FIELD.then_each(Power::SPLIT as usize + 1);

/// By [`Dial`]. The shares always sum to [`Power::WHOLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power([u8; Dial::ALL.len()]);

impl Default for Power {
    fn default() -> Self {
        Preset::Even.power()
    }
}

impl Power {
    pub const WHOLE: u8 = 12;
    /// What the two sides of a split sum to.
    pub const SPLIT: u8 = 6;
    /// What each circuit gets when all is even.
    pub const EVEN_FEED: i32 = 12;
    /// How many bits it travels in.
    pub(super) const BITS: u32 = SPLIT_FIELDS[SHARES - 1].end();

    pub fn level(&self, dial: Dial) -> u8 {
        self.0[dial as usize]
    }

    /// The feeds of all six circuits sum to `WHOLE` times `SPLIT`.
    pub fn feed(&self, circuit: Circuit) -> i32 {
        self.feed_of(circuit as usize)
    }

    pub(super) fn feed_of(&self, circuit: usize) -> i32 {
        let split = self.0[SHARES + circuit / 2];
        let side = if circuit.is_multiple_of(2) {
            split
        } else {
            Self::SPLIT - split
        };
        i32::from(self.0[circuit / 2] * side)
    }

    /// Moves a dial by one step. A share trades with the unlocked one that can best spare it, or
    /// that most needs it. Returns false if that cannot be done.
    #[inline(never)]
    pub fn adjust(&mut self, dial: Dial, raises: bool, locks: &Locks) -> bool {
        let dial = dial as usize;
        let most = if dial < SHARES {
            Self::WHOLE
        } else {
            Self::SPLIT
        };
        if locks[dial] || self.0[dial] == if raises { most } else { 0 } {
            return false;
        }
        let step = if raises { 1 } else { -1 };
        if dial < SHARES {
            let (mut other, mut third) = ((dial + 1) % SHARES, (dial + 2) % SHARES);
            if locks[other] || !locks[third] && (self.0[third] > self.0[other]) == raises {
                core::mem::swap(&mut other, &mut third);
            }
            if locks[other] || raises && self.0[other] == 0 {
                return false;
            }
            self.0[other] = self.0[other].wrapping_add_signed(-step);
        }
        self.0[dial] = self.0[dial].wrapping_add_signed(step);
        true
    }

    /// Goes as near to a preset as the locks allow.
    #[inline(never)]
    pub fn apply(&mut self, preset: Preset, locks: &Locks) {
        let wanted = preset.power().0;
        for dial in SHARES..wanted.len() {
            if !locks[dial] {
                self.0[dial] = wanted[dial];
            }
        }
        // The free shares are dealt what they have between them, in the preset's proportions.
        let (mut spare, mut asked) = (0, 0);
        for dial in (0..SHARES).filter(|&dial| !locks[dial]) {
            spare += self.0[dial];
            asked += wanted[dial];
        }
        for dial in (0..SHARES).filter(|&dial| !locks[dial]) {
            self.0[dial] = (spare * wanted[dial] + asked / 2) / asked;
            spare -= self.0[dial];
            asked -= wanted[dial];
        }
    }

    #[inline(never)]
    pub(super) fn to_bits(self) -> u32 {
        let [engines, shields, _, main, fore, laser] = self.0.map(u32::from);
        ENGINES_FIELD.put(engines)
            | SHIELDS_FIELD.put(shields)
            | SPLIT_FIELDS[0].put(main)
            | SPLIT_FIELDS[1].put(fore)
            | SPLIT_FIELDS[2].put(laser)
    }

    /// Any bits give a sharing that adds up.
    #[inline(never)]
    pub(super) fn from_bits(bits: u32) -> Self {
        let engines = (ENGINES_FIELD.get(bits) as u8).min(Self::WHOLE);
        let shields = (SHIELDS_FIELD.get(bits) as u8).min(Self::WHOLE - engines);
        let weapons = Self::WHOLE - engines - shields;
        let [main, fore, laser] =
            SPLIT_FIELDS.map(|field| (field.get(bits) as u8).min(Self::SPLIT));
        Self([engines, shields, weapons, main, fore, laser])
    }
}

/// It goes through its bits, so that any snapshot gives a sharing that adds up.
impl Carry for Power {
    fn carry(&mut self, archive: &mut Archive) {
        let mut bits = self.to_bits();
        bits.carry(archive);
        *self = Self::from_bits(bits);
    }
}
