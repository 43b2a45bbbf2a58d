//! The tables by which a game gives meaning to the words in its missions.

use core::fmt;

use crate::far::Text;
use crate::hal::Area;
use crate::mission::{MOST_SETTINGS, MOST_UNIT_SETTINGS, Point};

/// The most characters that a [`WordList::Listed`] or one name in a list may have.
pub(super) const LONGEST_LIST: usize = 320;

/// Words whose meaning is their place in the list, counted from 0. A file may write them in any
/// letter case, and with or without their spaces, hyphens and underscores.
#[derive(Clone, Copy)]
pub enum WordList {
    /// With commas between them, in at most 320 characters. They take no memory.
    Listed(Text),
    /// For names that the game has in a table already.
    Named {
        count: u8,
        name: fn(u8) -> &'static dyn fmt::Display,
    },
}

impl WordList {
    pub const NONE: Self = Self::Listed(Text::EMPTY);
}

/// What a setting may be.
#[derive(Clone, Copy)]
pub enum Values {
    Number {
        least: u32,
        most: u32,
    },
    /// A number that a file may follow with one of `units`, as in `40%`. Any other unit is refused.
    Measure {
        least: u16,
        most: u16,
        /// With commas between them.
        units: Text,
    },
    /// In seconds. A file may also write minutes, as in `1:30`.
    Time {
        least: u16,
        most: u16,
    },
    /// No is 0 and yes is 1.
    YesOrNo,
    Word(WordList),
}

impl Values {
    pub const fn number(least: u32, most: u32) -> Self {
        Self::Number { least, most }
    }

    pub const fn measure(least: u16, most: u16, units: Text) -> Self {
        Self::Measure { least, most, units }
    }

    pub const fn time(least: u16, most: u16) -> Self {
        Self::Time { least, most }
    }

    pub const fn words(list: Text) -> Self {
        Self::Word(WordList::Listed(list))
    }
}

/// One of the game's settings, of a mission or of a unit.
pub struct Term {
    pub key: Text,
    pub values: Values,
    /// It need not be among `values`, so a game can tell that the file did not say.
    pub default: u32,
    /// Whether an event may change it. Only a mission's settings can change.
    pub can_change: bool,
}

impl Term {
    pub const fn fixed(key: Text, values: Values, default: u32) -> Self {
        Self {
            key,
            values,
            default,
            can_change: false,
        }
    }

    /// An event may change it.
    pub const fn changing(key: Text, values: Values, default: u32) -> Self {
        Self {
            can_change: true,
            ..Self::fixed(key, values, default)
        }
    }
}

/// A kind of unit.
pub struct Kind {
    pub word: Text,
    /// Its place in [`Vocabulary::classes`].
    pub class: u8,
    /// Whether it can be a player's.
    pub is_playable: bool,
}

impl Kind {
    pub const fn new(word: Text, class: u8) -> Self {
        Self {
            word,
            class,
            is_playable: false,
        }
    }

    pub const fn playable(word: Text, class: u8) -> Self {
        Self {
            is_playable: true,
            ..Self::new(word, class)
        }
    }
}

/// What decides where a mission's units start.
#[derive(Clone, Copy)]
pub enum Placing {
    /// Every unit needs a place in the file. A guest's unit starts `guest_spacing` from the first
    /// player's.
    ByFile { guest_spacing: u16 },
    /// The game lines them up itself, as on a starting grid. They need no place, and the briefing's
    /// chart shows the whole field.
    ByGame,
}

/// Kinds of unit that share the same room in the game's world.
pub struct Class {
    /// For the message about too many, as in "vehicles".
    pub plural: Text,
    pub most: u8,
}

pub struct Vocabulary {
    /// At most [`MOST_SETTINGS`].
    pub settings: &'static [Term],
    /// At most [`MOST_UNIT_SETTINGS`], with values that fit 16 bits.
    pub unit_settings: &'static [Term],
    /// The first is the default, and has to be playable.
    pub kinds: &'static [Kind],
    pub classes: &'static [Class],
    /// The cast, in the order of their portraits.
    pub characters: WordList,
    /// What a unit can carry.
    pub items: WordList,
    /// For objectives that only this game has, such as "free".
    pub verbs: WordList,
    /// For allowances and events, in the plural: "shots".
    pub counters: WordList,
    /// The greatest coordinates. With a `z` of zero, a place has only two.
    pub far_corner: Point,
    pub placing: Placing,
    /// The radius of a zone whose file does not give one.
    pub default_radius: u16,
    /// The most units of the side `player`.
    pub most_seats: u8,
}

impl Vocabulary {
    /// Run at compile time, so that a table that has outgrown its room cannot be built.
    pub const fn check_limits(&self) {
        assert!(
            self.settings.len() <= MOST_SETTINGS,
            "the vocabulary has more settings than mission::MOST_SETTINGS"
        );
        assert!(
            self.unit_settings.len() <= MOST_UNIT_SETTINGS,
            "the vocabulary has more unit settings than mission::MOST_UNIT_SETTINGS"
        );
        assert!(
            self.kinds[0].is_playable,
            "the default kind is not playable"
        );
        assert!(self.most_seats >= 2, "a mission needs a seat for a guest");
    }
}

/// All that the engine has to know in order to run a game's missions.
pub struct Missions {
    pub vocabulary: Vocabulary,
    /// Where up to four objectives are listed during the action, in 25 rows. Like `radio_area`, it
    /// has to be in a part of the screen that every frame redraws.
    pub objectives_area: Area,
    /// A radio message stands on its bottom edge, and takes up to 36 rows.
    pub radio_area: Area,
}
