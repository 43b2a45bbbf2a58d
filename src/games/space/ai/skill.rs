//! What sets the three grades of pilot apart. All fly the same ships by the same rules.

use crate::math::{Fixed, carry_enum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    #[default]
    Cadet,
    Veteran,
    Ace,
}

carry_enum!(Skill {
    Cadet,
    Veteran,
    Ace
});

pub(super) struct Talent {
    /// How far the aim wanders, in radians.
    pub wobble: Fixed,
    /// How many ticks ahead of its target it steers. About five keeps the sights on.
    pub lead_ticks: i32,
    /// The most stick that it uses.
    pub stick: i32,
    /// It fires when the target seems this near to the sights, in radians.
    pub trigger_cone: Fixed,
    /// And nearer than this.
    pub firing_range: i32,
    /// Out of 16: how often it slides while attacking, breaks off when hurt, and notices a chance
    /// or a threat when it looks.
    pub jinking: u32,
    pub caution: u32,
    pub alertness: u32,
}

impl Skill {
    pub(super) fn talent(self) -> &'static Talent {
        &TALENTS[self as usize]
    }
}

static TALENTS: [Talent; 3] = [
    Talent {
        wobble: Fixed::ratio(22, 100),
        lead_ticks: 2,
        stick: 80,
        trigger_cone: Fixed::ratio(10, 100),
        firing_range: 100,
        jinking: 1,
        caution: 3,
        alertness: 1,
    },
    Talent {
        wobble: Fixed::ratio(14, 100),
        lead_ticks: 4,
        stick: 105,
        trigger_cone: Fixed::ratio(10, 100),
        firing_range: 120,
        jinking: 6,
        caution: 7,
        alertness: 4,
    },
    Talent {
        wobble: Fixed::ratio(8, 100),
        lead_ticks: 5,
        stick: 127,
        trigger_cone: Fixed::ratio(9, 100),
        firing_range: 145,
        jinking: 13,
        caution: 11,
        alertness: 10,
    },
];
