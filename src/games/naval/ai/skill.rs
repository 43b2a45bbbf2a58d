//! How good a computer captain is.

use crate::math::carry_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Cadet,
    Commander,
    Admiral,
}

carry_enum!(Skill {
    Cadet,
    Commander,
    Admiral
});

pub(super) struct Talent {
    /// How much of a target's speed is allowed for.
    pub lead_percent: i32,
    pub allows_for_turns: bool,
    /// The most that the aim is off each way, in units.
    pub aim_error: i32,
    /// One look in this many leads to a salvo.
    pub hesitation: u32,
    /// How near a torpedo has come when it is seen.
    pub lookout: i32,
    /// How far the course strays each way to spoil the enemy's aim.
    pub weave_degrees: i32,
    /// How bad a compartment is when the repair party is sent.
    pub repairs_at_percent: i32,
}

/// In the order of [`Skill`].
static TALENTS: [Talent; 3] = [
    Talent {
        lead_percent: 55,
        allows_for_turns: false,
        aim_error: 20,
        hesitation: 6,
        lookout: 70,
        weave_degrees: 0,
        repairs_at_percent: 80,
    },
    Talent {
        lead_percent: 85,
        allows_for_turns: false,
        aim_error: 11,
        hesitation: 3,
        lookout: 120,
        weave_degrees: 12,
        repairs_at_percent: 40,
    },
    Talent {
        lead_percent: 100,
        allows_for_turns: true,
        aim_error: 3,
        hesitation: 1,
        lookout: 160,
        weave_degrees: 22,
        repairs_at_percent: 10,
    },
];

impl Skill {
    /// By seat. The smallest match gets the gentlest opponent, and the first seat the best friend.
    pub const MIXED: [Self; 4] = [Self::Commander, Self::Cadet, Self::Commander, Self::Admiral];

    pub(super) fn talent(self) -> &'static Talent {
        &TALENTS[self as usize]
    }
}
