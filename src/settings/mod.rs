//! What a player can choose, and `FRONTS.CFG`, which keeps it. `docs/settings.md` has the format.

use crate::far::{Text, text};
use crate::hal::STICK_AXES;
use crate::math::Seat;
use crate::stick::Calibration;

mod ascii;
mod bindings;
mod complaints;
mod entry;
mod key_list;
mod key_names;
#[cfg(not(target_os = "none"))]
mod listing;
mod load;
mod local_play;
mod merge;
mod name;
mod saved;
mod sections;
mod stick;
mod table;
mod talk;
#[cfg(test)]
mod test_disk;
#[cfg(test)]
mod tests;
mod text;
mod text_lines;
mod version;

pub use crate::stick::StickInput;
pub(crate) use ascii::accept_approximations;
pub use bindings::{Action, ActionSet, Axis, Bindings, KeyPair, MOST_ACTIONS};
pub(crate) use complaints::Complaints;
use key_names::key_name;
#[cfg(not(target_os = "none"))]
pub use key_names::key_named;
#[cfg(not(target_os = "none"))]
pub use listing::list_settings;
pub use local_play::{Device, LocalPlay, LocalStyle, device_setting, people_setting};
pub use name::Name;
pub(crate) use name::unpadded;
pub use saved::SavedFile;
pub use sections::{Bookmark, SavedGame, Sections};
pub(crate) use table::SWITCH;
pub use table::{Range, Setting};
pub use talk::{Script, Talk, Words};
pub(crate) use text::{is_comment_mark, split_comment};
pub(crate) use text_lines::{Encoding, TextLines, split_prose};

/// Each number is the level's place among the words of the detail setting, where 0 is Auto.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Low = 1,
    High = 2,
}

/// The rows of [`COMMON`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    Sound,
    SoundVolume,
    Music,
    MusicVolume,
    Detail,
    MouseSpeed,
    SlowPcNotice,
    Joystick,
    DeadZone,
    InvertAxis1,
    InvertAxis2,
    InvertAxis3,
    InvertAxis4,
}

/// At this speed the mouse's motion is taken as it comes.
pub const USUAL_MOUSE_SPEED: u32 = 5;

/// What all the games share.
pub static COMMON: [Setting; 13] = [
    Setting {
        key: "sound",
        label: text!("Sound"),
        hint: text!("Effects from a Sound Blaster, or else from the PC speaker."),
        range: SWITCH,
        usual: 1,
    },
    Setting {
        key: "sound_volume",
        label: text!("Sound volume"),
        hint: text!("How loud the effects are."),
        range: Range::number(0, 10, 1, ""),
        usual: 7,
    },
    Setting {
        key: "music",
        label: text!("Music"),
        hint: text!("FM is an AdLib or a Sound Blaster, MIDI an MPU-401, and MIDPAK a driver."),
        range: Range::Words(&["Off", "FM", "MIDI", "MIDPAK"]),
        usual: 1,
    },
    Setting {
        key: "music_volume",
        label: text!("Music volume"),
        hint: text!("How loud the music is."),
        range: Range::number(0, 10, 1, ""),
        usual: 9,
    },
    Setting {
        key: "detail",
        label: text!("Detail"),
        hint: text!("Low is coarser, and quicker on a slow PC."),
        range: Range::Words(&["Auto", "Low", "High"]),
        usual: 0,
    },
    Setting {
        key: "mouse_speed",
        label: text!("Mouse speed"),
        hint: text!("How far the mouse steers and aims."),
        range: Range::number(1, 15, 1, ""),
        usual: USUAL_MOUSE_SPEED,
    },
    // No page shows this one. It is switched off once the player has seen the notice.
    Setting {
        key: "slow_pc_notice",
        label: Text::EMPTY,
        hint: Text::EMPTY,
        range: SWITCH,
        usual: 1,
    },
    stick::JOYSTICK,
    stick::DEAD_ZONE,
    stick::inversion("joystick_invert_1", text!("Invert across")),
    stick::inversion("joystick_invert_2", text!("Invert up, down")),
    stick::inversion("joystick_invert_3", text!("Invert axis 3")),
    stick::inversion("joystick_invert_4", text!("Invert axis 4")),
];

/// The most rows that a game's set-up table may have. The engine checks it at compile time.
pub const MOST_CHOICES: usize = 42;

/// The row of every set-up table that holds the number of seats.
pub const SEATS_ROW: usize = 0;

/// The most people who can join the PC's first player at it.
pub const MOST_GUESTS: usize = Seat::MOST - 1;

/// A value for each row of a game's set-up table.
pub type Choices = [u32; MOST_CHOICES];

/// The usual value of each row of `table`.
pub fn usual_choices(table: &[Setting]) -> Choices {
    let mut choices: Choices = [0; _];
    for (index, setting) in table.iter().enumerate() {
        choices[index] = setting.usual;
    }
    choices
}

/// All that one game keeps in the file.
#[derive(Clone)]
pub struct Settings {
    /// The game's own keys in the file begin with this.
    program: &'static str,
    common: [u32; COMMON.len()],
    pub(crate) name: Name,
    /// The names of the second person at this PC and those after. They are blank until typed.
    pub(crate) guests: [Name; MOST_GUESTS],
    pub(crate) bindings: Bindings,
    pub(crate) stick_bindings: Bindings,
    /// `None` for an axis that the player has not calibrated.
    pub(crate) calibrations: [Option<Calibration>; STICK_AXES],
    pub(crate) setup_table: &'static [Setting],
    pub(crate) setup: Choices,
    /// The file was missing or of an older version when it was loaded. A save puts that right.
    pub(crate) is_file_outdated: bool,
}

impl Settings {
    #[inline(never)]
    pub(crate) fn usual(
        program: &'static str,
        actions: &'static [Action],
        setup_table: &'static [Setting],
    ) -> Self {
        Self {
            program,
            common: core::array::from_fn(|row| COMMON[row].usual),
            name: Name::USUAL,
            guests: Default::default(),
            bindings: Bindings::new(actions),
            stick_bindings: Bindings::for_stick(actions),
            calibrations: [None; _],
            setup_table,
            setup: usual_choices(setup_table),
            is_file_outdated: false,
        }
    }

    pub(crate) fn get(&self, setting: Common) -> u32 {
        self.common[setting as usize]
    }

    pub(crate) fn set(&mut self, setting: Common, value: u32) {
        self.common[setting as usize] = value;
    }

    /// `None` for Auto.
    pub(crate) fn detail(&self) -> Option<Detail> {
        let chosen = self.get(Common::Detail);
        [Detail::Low, Detail::High]
            .into_iter()
            .find(|&detail| detail as u32 == chosen)
    }
}
