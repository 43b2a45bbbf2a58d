//! What tells one skill from another. None of it bends a rule.

use crate::games::subs::sim::{Throttle, seconds};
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
    /// How long it searches in silence before it pings.
    pub patience_ticks: u16,
    /// How long it chases a tail before it tries something else.
    pub circle_ticks: u16,
    pub firing_range: i32,
    /// While it searches, and while it closes on a contact.
    pub cruise: Throttle,
    pub chase: Throttle,
    /// It drops decoys.
    pub is_wary: bool,
    /// It shoots torpedoes down, and holds its fire when a ridge is in the way.
    pub is_cunning: bool,
}

static TALENTS: [Talent; 3] = [
    Talent {
        aim_ticks: seconds(3),
        alarm_ticks: seconds(4),
        patience_ticks: seconds(6),
        circle_ticks: seconds(6),
        firing_range: 2400,
        cruise: Throttle::Full,
        chase: Throttle::Half,
        is_wary: false,
        is_cunning: false,
    },
    Talent {
        aim_ticks: seconds(1),
        alarm_ticks: seconds(3) / 2,
        patience_ticks: seconds(8),
        circle_ticks: seconds(6),
        firing_range: 2600,
        cruise: Throttle::Full,
        chase: Throttle::Full,
        is_wary: true,
        is_cunning: false,
    },
    Talent {
        aim_ticks: 6,
        alarm_ticks: 12,
        patience_ticks: seconds(8),
        circle_ticks: seconds(2),
        firing_range: 2000,
        cruise: Throttle::Half,
        chase: Throttle::Flank,
        is_wary: true,
        is_cunning: true,
    },
];

impl Skill {
    pub(super) fn talent(self) -> &'static Talent {
        &TALENTS[self as usize]
    }
}
