//! What tells one skill from another. None of it bends a rule.

use crate::games::subs::sim::seconds;
use crate::math::carry_enum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    #[default]
    Cadet,
    Skipper,
    SeaWolf,
}

carry_enum!(Skill {
    Cadet,
    Skipper,
    SeaWolf
});

pub(super) struct Talent {
    /// How long a target has to be in the sights.
    pub aim_ticks: u16,
    /// How long a warning has to sound.
    pub alarm_ticks: u16,
    /// How long it chases a tail before it tries something else.
    pub circle_ticks: u16,
    /// It drops decoys, and aborts a torpedo that has missed.
    pub is_wary: bool,
    /// It shoots torpedoes down.
    pub is_cunning: bool,
}

#[rustfmt::skip]
static TALENTS: [Talent; 3] = [
    Talent { aim_ticks: seconds(3), alarm_ticks: seconds(4), circle_ticks: seconds(6), is_wary: false, is_cunning: false },
    Talent { aim_ticks: seconds(1), alarm_ticks: seconds(3) / 2, circle_ticks: seconds(6), is_wary: true, is_cunning: false },
    Talent { aim_ticks: 6, alarm_ticks: 12, circle_ticks: seconds(2), is_wary: true, is_cunning: true },
];

impl Skill {
    pub(super) fn talent(self) -> &'static Talent {
        &TALENTS[self as usize]
    }
}
