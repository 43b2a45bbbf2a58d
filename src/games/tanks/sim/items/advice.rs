//! The part of an item's row that tells a computer player when to buy it and when to use it. The
//! rules never read it.

use crate::math::list_variants;

/// The tanks take these in turn, so that a war sees every kind of weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    Steady,
    Scattering,
    Heavy,
}

list_variants!(Taste {
    Steady,
    Scattering,
    Heavy
});

/// A line of the shopping list.
pub struct Wish {
    /// The lowest is bought first. Basics are below 20, matters of taste below 100, and extras for
    /// whatever cash is left come after those.
    pub rank: u8,
    /// How many to have in stock.
    pub count: u8,
    /// `None` if every computer player wants it.
    pub taste: Option<Taste>,
    /// One who cannot afford it keeps the cash for the next round, and buys nothing lesser.
    pub is_worth_saving_for: bool,
}

impl Wish {
    pub(super) const fn stock(count: u8, rank: u8) -> Self {
        Self {
            rank,
            count,
            taste: None,
            is_worth_saving_for: false,
        }
    }

    pub(super) const fn only(self, taste: Taste) -> Self {
        Self {
            taste: Some(taste),
            ..self
        }
    }

    pub(super) const fn saved_for(self) -> Self {
        Self {
            is_worth_saving_for: true,
            ..self
        }
    }
}

/// What the computer fires a weapon for.
#[derive(Clone, Copy)]
pub enum Usage {
    /// Whenever nothing else suits.
    Fallback,
    /// As the first shot at a new target, when it is in a hurry.
    Ranging,
    Attack(Occasion),
    /// To free itself when it is buried.
    DiggingOut,
    /// When an enemy is well within the warhead's radius of its own tank.
    PointBlank,
    Never,
}

/// When an attack with a weapon is worth its price.
#[derive(Clone, Copy)]
pub struct Occasion {
    /// Of the weapons whose occasion has come, the one with the lowest rank is fired.
    pub rank: u8,
    /// The ranging shots that come first.
    pub shots: u8,
    /// In cells. The last miss must be smaller, and the target further off.
    pub reach: u8,
    /// The target's health and shield must come to more.
    pub strength: u8,
    /// The chance that it is taken.
    pub percent: u8,
    pub condition: Condition,
}

/// What else has to hold for an attack.
#[derive(Clone, Copy)]
pub enum Condition {
    Always,
    /// The player is bold enough, which depends on its skill.
    Daring,
    /// The target is not buried.
    InTheOpen,
    /// The target is not buried, and what runs downhill from the last shot would reach it.
    Downhill,
}
