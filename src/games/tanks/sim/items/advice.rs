//! The part of an item's row that tells a computer player when to buy it and when to use it. The
//! rules never read it.

/// How much a computer player wants an item.
pub struct Wish {
    /// It buys no more once it has this many.
    pub count: u8,
    /// Its chance of being picked in the shop, against the other items'.
    pub appeal: u8,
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
    /// To hide, when it is in danger.
    Cover,
}

/// When an attack with a weapon is worth its price.
#[derive(Clone, Copy)]
pub struct Occasion {
    /// Of the weapons whose occasion has come, the one with the lowest rank is fired.
    pub rank: u8,
    /// The ranging shots that come first.
    pub shots: u8,
    /// In cells. The last miss must be smaller.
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
    /// The ground in front of the target is level enough for something to run over it.
    Level,
    /// The target has a shield up.
    Shielded,
    /// The target has a shield up, or is buried.
    Sheltered,
    /// The target has a long way to fall.
    HighGround,
    /// A beam would reach the target, and either has batteries behind it or would finish the target.
    InBeamRange,
}
