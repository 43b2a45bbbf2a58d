//! The editor's palette and its commands.

use crate::games::racer::sim::{Flaw, Ground, Spot, Track};
use crate::hal::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    RoadBrush,
    Paint(Ground),
    Start,
}

impl Tool {
    pub fn ground(self) -> Ground {
        match self {
            Self::Paint(ground) => ground,
            Self::RoadBrush | Self::Start => Ground::Road,
        }
    }
}

pub static TOOLS: [(&str, Tool); 12] = [
    ("Road brush", Tool::RoadBrush),
    ("Bare road", Tool::Paint(Ground::Road)),
    ("Kerb", Tool::Paint(Ground::Kerb)),
    ("Turbo", Tool::Paint(Ground::Turbo)),
    ("Oil", Tool::Paint(Ground::Oil)),
    ("Puddle", Tool::Paint(Ground::Puddle)),
    ("Grass", Tool::Paint(Ground::Grass)),
    ("Sand", Tool::Paint(Ground::Sand)),
    ("Water", Tool::Paint(Ground::Water)),
    ("Trees", Tool::Paint(Ground::Tree)),
    ("Rail", Tool::Paint(Ground::Rail)),
    ("Start", Tool::Start),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Brush,
    Fill,
    Undo,
    Redo,
    Drive,
    Save,
    Menu,
    Help,
    Leave,
    Quit,
}

/// Those that have a button.
pub static COMMANDS: [(&str, Key, Command); 7] = [
    ("Brush", Key::B, Command::Brush),
    ("Fill", Key::F, Command::Fill),
    ("Undo", Key::U, Command::Undo),
    ("Redo", Key::R, Command::Redo),
    ("Drive", Key::D, Command::Drive),
    ("Save", Key::S, Command::Save),
    ("Menu", Key::M, Command::Menu),
];

impl Command {
    pub fn for_key(key: Key) -> Option<Self> {
        match key {
            Key::ESCAPE => Some(Self::Menu),
            Key::F1 => Some(Self::Help),
            _ => COMMANDS.iter().find(|row| row.1 == key).map(|row| row.2),
        }
    }

    pub fn has_dialogue(self) -> bool {
        matches!(
            self,
            Self::Save | Self::Menu | Self::Help | Self::Leave | Self::Quit
        )
    }
}

/// Moves the start to `spot`, or turns it if it is there already.
pub fn place_start(track: &mut Track, spot: Spot) {
    if track.start == spot {
        track.direction = track.direction.turned(2);
    }
    track.start = spot;
}

pub fn place_of(flaw: Flaw, track: &Track) -> Spot {
    match flaw {
        Flaw::BrokenAt(spot) => spot,
        _ => track.start,
    }
}
