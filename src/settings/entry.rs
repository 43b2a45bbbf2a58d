//! Each setting as the key and the value of a line in the file.

use core::fmt::Write;

use super::ascii::accept_approximations;
use super::complaints::LineFault;
use super::key_list::{self, NO_KEY};
use super::text::{split_comment, split_quoted};
use super::{
    COMMON, KeyPair, MOST_ACTIONS, MOST_CHOICES, MOST_GUESTS, Name, Range, Setting, Settings,
    key_name, stick,
};
use crate::gfx::Typed;
use crate::hal::STICK_AXES;
use crate::stick::Calibration;

/// The value of a setting that the player has not chosen. The file does not say what the default
/// is, so a later release is free to change it.
pub const DEFAULT: &str = "default";

pub const MOST_ENTRIES: usize =
    1 + COMMON.len() + MOST_CHOICES + 2 * MOST_ACTIONS + MOST_GUESTS + STICK_AXES;

/// Something that has a line in the file. The numbers are rows of tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Name,
    Common(usize),
    Setup(usize),
    Keys(usize),
    Guest(usize),
    /// An action's inputs on the joystick.
    Stick(usize),
    Calibration(usize),
}

impl Entry {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Guest(_))
    }

    /// Whether a file has a line for it even before the player has chosen anything.
    pub fn is_always_listed(self) -> bool {
        !matches!(self, Self::Guest(_) | Self::Stick(_) | Self::Calibration(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Name(Name),
    Number(u32),
    Keys(KeyPair),
    Calibration(Option<Calibration>),
}

impl Settings {
    /// The entries in the order of a new file, and then `None`.
    #[inline(never)]
    pub(super) fn entry(&self, index: usize) -> Option<Entry> {
        let first_setup = 1 + COMMON.len();
        let first_keys = first_setup + self.setup_table.len();
        let first_guest = first_keys + self.bindings.actions().len();
        let first_stick = first_guest + MOST_GUESTS;
        let first_axis = first_stick + self.stick_bindings.actions().len();
        match index {
            0 => Some(Entry::Name),
            _ if index < first_setup => Some(Entry::Common(index - 1)),
            _ if index < first_keys => Some(Entry::Setup(index - first_setup)),
            _ if index < first_guest => Some(Entry::Keys(index - first_keys)),
            _ if index < first_stick => Some(Entry::Guest(index - first_guest)),
            _ if index < first_axis => Some(Entry::Stick(index - first_stick)),
            _ => {
                (index - first_axis < STICK_AXES).then_some(Entry::Calibration(index - first_axis))
            }
        }
    }

    /// Every entry, with its index.
    pub(super) fn entries(&self) -> impl Iterator<Item = (usize, Entry)> {
        (0..).map_while(|index| Some((index, self.entry(index)?)))
    }

    /// The entry with this key, and its index.
    #[inline(never)]
    pub(super) fn find(&self, key: &[u8]) -> Option<(usize, Entry)> {
        // Most lines are other games', and a slow PC should not try every entry on each.
        let program = key.split(|&byte| byte == b'.').next()?;
        if program.len() < key.len() && !program.eq_ignore_ascii_case(self.program.as_bytes()) {
            return None;
        }
        self.entries().find(|&(_, entry)| {
            let mut rest = key;
            let all_begin_it = self.key_parts(entry).iter().all(|part| {
                let start;
                (start, rest) = rest.split_at(part.len().min(rest.len()));
                start.eq_ignore_ascii_case(part.as_bytes())
            });
            all_begin_it && rest.is_empty()
        })
    }

    /// The key, in pieces.
    fn key_parts(&self, entry: Entry) -> [&'static str; 3] {
        match entry {
            Entry::Name => ["", "", "name"],
            Entry::Common(row) => ["", "", COMMON[row].key],
            Entry::Setup(row) => [self.program, ".", self.setup_table[row].key],
            Entry::Keys(row) => [self.program, ".key.", self.bindings.actions()[row].key],
            Entry::Stick(row) => [self.program, ".stick.", self.bindings.actions()[row].key],
            Entry::Calibration(axis) => ["", "joystick_axis_", ["1", "2", "3", "4"][axis]],
            // The first guest is the second player.
            Entry::Guest(guest) => [
                "name",
                "_",
                "23456789".get(guest..guest + 1).unwrap_or("10"),
            ],
        }
    }

    pub(super) fn setting(&self, entry: Entry) -> Option<&'static Setting> {
        match entry {
            Entry::Common(row) => Some(&COMMON[row]),
            Entry::Setup(row) => Some(&self.setup_table[row]),
            _ => None,
        }
    }

    #[inline(never)]
    pub(super) fn value(&self, entry: Entry) -> Value {
        match entry {
            Entry::Name => Value::Name(self.name),
            Entry::Guest(guest) => Value::Name(self.guests[guest]),
            Entry::Common(row) => Value::Number(self.common[row]),
            Entry::Setup(row) => Value::Number(self.setup[row]),
            Entry::Keys(row) => Value::Keys(self.bindings.keys(row)),
            Entry::Stick(row) => Value::Keys(self.stick_bindings.keys(row)),
            Entry::Calibration(axis) => Value::Calibration(self.calibrations[axis]),
        }
    }

    #[inline(never)]
    pub(super) fn default_value(&self, entry: Entry) -> Value {
        match entry {
            Entry::Name => Value::Name(Name::USUAL),
            Entry::Guest(_) => Value::Name(Name::default()),
            Entry::Common(row) => Value::Number(COMMON[row].usual),
            Entry::Setup(row) => Value::Number(self.setup_table[row].usual),
            Entry::Keys(row) => Value::Keys(self.bindings.actions()[row].keys),
            Entry::Stick(row) => Value::Keys(self.bindings.actions()[row].stick),
            Entry::Calibration(_) => Value::Calibration(None),
        }
    }

    #[inline(never)]
    pub(super) fn set_value(&mut self, entry: Entry, value: Value) {
        match (entry, value) {
            (Entry::Name, Value::Name(name)) => self.name = name,
            (Entry::Guest(guest), Value::Name(name)) => self.guests[guest] = name,
            (Entry::Common(row), Value::Number(number)) => self.common[row] = number,
            (Entry::Setup(row), Value::Number(number)) => self.setup[row] = number,
            (Entry::Keys(row), Value::Keys(keys)) => self.bindings.set_keys(row, keys),
            (Entry::Stick(row), Value::Keys(keys)) => self.stick_bindings.set_keys(row, keys),
            (Entry::Calibration(axis), Value::Calibration(found)) => {
                self.calibrations[axis] = found
            }
            _ => unreachable!("the value is of another kind than its entry"),
        }
    }

    /// Whether the two differ in `entry`.
    #[inline(never)]
    pub(super) fn differs(&self, other: &Self, entry: Entry) -> bool {
        self.value(entry) != other.value(entry)
    }

    /// Reads what follows the equals sign. Returns the value, or `None` for the default, and the
    /// comment.
    #[inline(never)]
    pub(super) fn parse<'a>(
        &self,
        entry: Entry,
        text: &'a [u8],
    ) -> Result<(Option<Value>, &'a [u8]), LineFault> {
        if entry.is_name() {
            let (letters, comment) = split_name(text);
            let mut name = Name::default();
            for (place, letter) in accept_approximations(letters).enumerate() {
                *name.0.get_mut(place).ok_or(LineFault::NameTooLong)? = letter;
            }
            let is_blank = name == Name::default();
            return Ok(((!is_blank).then_some(Value::Name(name)), comment));
        }
        let (word, comment) = split_comment(text);
        if word.eq_ignore_ascii_case(DEFAULT.as_bytes()) {
            return Ok((None, comment));
        }
        if let Some(Setting { range, .. }) = self.setting(entry) {
            let number = range.parse(word).ok_or(LineFault::OutOfRange(range))?;
            return Ok((Some(Value::Number(number)), comment));
        }
        let (value, comment) = match entry {
            Entry::Stick(_) => (Value::Keys(stick::parse_inputs(word)?), comment),
            Entry::Calibration(_) => {
                let found = stick::parse_calibration(word).ok_or(LineFault::Calibration)?;
                (Value::Calibration(Some(found)), comment)
            }
            _ => key_list::parse(text).map(|(keys, comment)| (Value::Keys(keys), comment))?,
        };
        Ok((Some(value), comment))
    }

    /// The entry's line, without a comment.
    pub(super) fn line_for(&self, entry: Entry, value: Value) -> Typed {
        self.line_with(entry, value, value == self.default_value(entry))
    }

    /// The same. The value is spelt out unless `is_default` is set.
    #[inline(never)]
    pub(super) fn line_with(&self, entry: Entry, value: Value, is_default: bool) -> Typed {
        let mut line = Typed::EMPTY;
        for byte in self.key_parts(entry).iter().flat_map(|part| part.bytes()) {
            line.push(&[byte.to_ascii_lowercase()]);
        }
        line.push(b" = ");
        match value {
            // Any word could be somebody's name, so the default one is left blank.
            Value::Name(_) if is_default => {}
            Value::Name(name) => write_name(name.as_bytes(), &mut line),
            _ if is_default => line.push(DEFAULT.as_bytes()),
            Value::Number(number) => match self.setting(entry).map(|setting| &setting.range) {
                Some(Range::Words(words)) => line.push(words[number as usize].as_bytes()),
                // The line is long enough for any number.
                _ => _ = write!(line, "{number}"),
            },
            Value::Calibration(None) => line.push(DEFAULT.as_bytes()),
            Value::Calibration(Some(Calibration { low, centre, high })) => {
                let [low, centre, high] = [low, centre, high].map(u32::from);
                _ = write!(line, "{low}, {centre}, {high}");
            }
            Value::Keys([first, second]) => {
                line.push(first.map_or(NO_KEY, key_name).as_bytes());
                if let Some(second) = second {
                    line.push(b", ");
                    line.push(key_name(second).as_bytes());
                }
            }
        }
        line
    }
}

/// A name may have any character in it, so a comment can only follow one that is in quotes.
fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    match text {
        [b'"', name @ .., b'"'] if name.len() <= Name::LONGEST => (name.trim_ascii(), b""),
        _ => split_quoted(text).unwrap_or((text, b"")),
    }
}

/// Quotes that are part of the name need another pair to survive.
fn write_name(name: &[u8], line: &mut Typed) {
    let quote: &[u8] = if split_name(name).0 == name {
        b""
    } else {
        b"\""
    };
    for part in [quote, name, quote] {
        line.push(part);
    }
}
