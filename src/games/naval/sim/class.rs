//! The three classes of ship.

use super::{seconds, tenths};
use crate::math::{Fixed, carry_enum};

pub const MOST_TURRETS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    Destroyer,
    #[default]
    Cruiser,
    Battleship,
}

carry_enum!(Class {
    Destroyer,
    Cruiser,
    Battleship
});

pub struct Design {
    pub name: &'static str,
    pub length: i32,
    pub beam: i32,
    /// The damage that sinks her.
    pub hull: u16,
    /// How much of a shell's damage is kept out. Torpedoes strike below the armour.
    pub armour_percent: u16,
    /// In units a tick.
    pub top_speed: Fixed,
    pub ticks_to_top_speed: i32,
    pub shallows_speed_percent: i32,
    /// In angle steps a tick, as is `training`.
    pub turning: i32,
    /// How far forward of her middle each turret stands. Those abaft it face astern.
    pub mounts: &'static [i32],
    pub barrels: u8,
    pub training: i32,
    pub shell_damage: u16,
    pub gun_range: i32,
    pub gun_reload_ticks: u16,
    pub torpedo_reload_ticks: u16,
}

const fn units_a_second(units: i32) -> Fixed {
    Fixed::ratio(units * 10, 364)
}

pub(super) const fn degrees_a_second(degrees: i32) -> i32 {
    degrees * 0x1_0000 / 36 / 364
}

/// In the order of [`Class`].
static DESIGNS: [Design; 3] = [
    Design {
        name: "Destroyer",
        length: 36,
        beam: 10,
        hull: 690,
        armour_percent: 0,
        top_speed: units_a_second(33),
        ticks_to_top_speed: 100,
        shallows_speed_percent: 100,
        turning: degrees_a_second(42),
        mounts: &[9, -12],
        barrels: 1,
        training: degrees_a_second(170),
        shell_damage: 22,
        gun_range: 170,
        gun_reload_ticks: tenths(12),
        torpedo_reload_ticks: seconds(8),
    },
    Design {
        name: "Cruiser",
        length: 48,
        beam: 13,
        hull: 920,
        armour_percent: 10,
        top_speed: units_a_second(26),
        ticks_to_top_speed: 150,
        shallows_speed_percent: 70,
        turning: degrees_a_second(30),
        mounts: &[14, 8, -15],
        barrels: 2,
        training: degrees_a_second(110),
        shell_damage: 18,
        gun_range: 188,
        gun_reload_ticks: tenths(29),
        torpedo_reload_ticks: seconds(18),
    },
    Design {
        name: "Battleship",
        length: 60,
        beam: 16,
        hull: 1100,
        armour_percent: 20,
        top_speed: units_a_second(20),
        ticks_to_top_speed: 210,
        shallows_speed_percent: 45,
        turning: degrees_a_second(22),
        mounts: &[18, 10, -13, -21],
        barrels: 2,
        training: degrees_a_second(70),
        shell_damage: 23,
        gun_range: 205,
        gun_reload_ticks: tenths(66),
        torpedo_reload_ticks: seconds(32),
    },
];

impl Class {
    pub fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }
}

impl Design {
    /// Half the hull's width at `along` forward of her middle. She narrows toward both ends.
    pub fn half_beam_at(&self, along: Fixed) -> Fixed {
        let half_length = Fixed::from_int(self.length) / 2;
        let from_bow = (half_length - along) / 3 + Fixed::ONE;
        let from_stern = (half_length + along) / 2 + Fixed::from_int(self.beam) / 4;
        from_bow.min(from_stern).min(Fixed::from_int(self.beam) / 2)
    }
}
