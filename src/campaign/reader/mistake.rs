//! What is wrong with a mission's file, and where.

use core::fmt;

use super::Reader;
use crate::campaign::spelling::write_plain;
use crate::campaign::{Kind, MissionName, Term, Values, WordList};
use crate::far::{Text, bank, text};
use crate::gfx::Typed;
use crate::hal::{DataError, DataFault};
use crate::math::seconds;
use crate::ui::Clock;

/// No more of the offending words are quoted.
const LONGEST_QUOTE: usize = 20;
/// A longer list would not fit on the screen, so the message points to the manual.
const MOST_WORDS_LISTED: u8 = 18;

/// Says that the reader has noted a [`Problem`], and stops it.
pub struct Refused;

/// What follows the cause.
#[derive(Clone, Copy, Default)]
pub enum Detail {
    #[default]
    Nothing,
    /// What would have been right.
    Expected(Values),
    /// One of these kinds of unit would have been right.
    Kinds(&'static [Kind]),
    /// One of the section's own keys would have been right, or one of the game's settings.
    Keys(WordList, &'static [Term]),
    /// There are more than this many of what the cause names.
    Limit(u16),
    Disk(DataFault),
}

#[derive(Clone, Copy, Default)]
pub struct Problem {
    /// Zero if it is with the file as a whole.
    line: u16,
    quote: [u8; LONGEST_QUOTE],
    /// Of what was typed, which may be more than the quote holds.
    typed_length: u16,
    cause: Option<Text>,
    detail: Detail,
}

/// It reads as the file, the line and the cause.
#[derive(Clone, Copy)]
pub struct Mistake {
    program: &'static str,
    name: MissionName,
    problem: Problem,
}

impl Mistake {
    pub(super) fn new(program: &'static str, name: MissionName, problem: Problem) -> Self {
        Self {
            program,
            name,
            problem,
        }
    }
}

impl Reader<'_> {
    /// The message quotes `typed`, unless it is empty, and goes on with `cause`.
    #[inline(never)]
    pub(super) fn refuse(&mut self, typed: &[u8], cause: Text) -> Refused {
        self.refuse_with(typed, cause, Detail::Nothing)
    }

    #[inline(never)]
    pub(super) fn refuse_limit(&mut self, things: Text, most: usize) -> Refused {
        self.refuse_with(b"", things, Detail::Limit(most as u16))
    }

    pub(super) fn refuse_kind(&mut self, typed: &[u8]) -> Refused {
        self.refuse_with(typed, is_not(typed), Detail::Kinds(self.vocabulary.kinds))
    }

    #[inline(never)]
    pub(super) fn refuse_value(&mut self, typed: &[u8], values: &Values) -> Refused {
        self.refuse_with(typed, is_not(typed), Detail::Expected(*values))
    }

    #[inline(never)]
    pub(super) fn refuse_with(&mut self, typed: &[u8], cause: Text, detail: Detail) -> Refused {
        let problem = &mut *self.problem;
        (problem.line, problem.cause, problem.detail) = (self.line, Some(cause), detail);
        problem.typed_length = typed.len() as u16;
        for (place, &byte) in problem.quote.iter_mut().zip(typed) {
            *place = byte;
        }
        Refused
    }
}

/// Leads up to what would have been right.
fn is_not(typed: &[u8]) -> Text {
    match typed {
        [] => text!("the value is missing; it has to be"),
        _ => text!("is not"),
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        bank::mission_reader(|| {
            write_plain(out, self.name.path(self.program).as_bytes())?;
            self.problem.describe(out)
        })
    }
}

impl Problem {
    fn describe(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Detail::Disk(fault) = self.detail {
            return write!(out, "{}", DataError { file: "", fault });
        }
        if self.line > 0 {
            write!(out, ", line {}", self.line)?;
        }
        out.write_str(": ")?;
        let length = usize::from(self.typed_length);
        if length > 0 {
            out.write_str("\"")?;
            write_plain(out, &self.quote[..length.min(LONGEST_QUOTE)])?;
            out.write_str(if length > LONGEST_QUOTE {
                "...\" "
            } else {
                "\" "
            })?;
        }
        let cause = self.cause.unwrap_or(Text::EMPTY);
        match self.detail {
            Detail::Limit(most) => write!(out, "{} {most} {cause}", text!("there are more than")),
            Detail::Expected(values) => {
                write!(out, "{cause} ")?;
                describe_values(out, &values)
            }
            Detail::Kinds(kinds) => {
                write!(out, "{cause} ")?;
                let word = |place| Typed::of(kinds[usize::from(place)].word);
                describe_words(out, kinds.len() as u8, word)
            }
            Detail::Keys(keys, terms) => {
                write!(out, "{cause} ")?;
                describe_values(out, &Values::Word(keys))?;
                if terms.is_empty() {
                    return Ok(());
                }
                write!(out, "{}", text!(", nor "))?;
                let word = |place| Typed::of(terms[usize::from(place)].key);
                describe_words(out, terms.len() as u8, word)
            }
            _ => write!(out, "{cause}"),
        }
    }
}

fn describe_values(out: &mut fmt::Formatter, values: &Values) -> fmt::Result {
    let to = text!(" to ");
    match *values {
        Values::Number { least, most } => {
            write!(out, "{}{least}{to}{most}", text!("a whole number from "))
        }
        Values::Measure { least, most, units } => {
            let (least, most) = (least.into(), most.into());
            describe_values(out, &Values::Number { least, most })?;
            write!(out, " ({})", WordList::Listed(units).word(0).as_str())
        }
        Values::Time { least, most } => {
            let (least, most) = (Clock(seconds(least)), Clock(seconds(most)));
            write!(out, "{}{least}{to}{most}", text!("a time from "))
        }
        Values::YesOrNo => write!(out, "{}", text!("yes or no")),
        Values::Word(list) => describe_words(out, list.count(), |place| list.word(place)),
    }
}

fn describe_words(out: &mut fmt::Formatter, count: u8, word: impl Fn(u8) -> Typed) -> fmt::Result {
    if !(1..=MOST_WORDS_LISTED).contains(&count) {
        return write!(
            out,
            "{}",
            text!("one of the game's words; the manual lists them")
        );
    }
    for place in 0..count {
        let joint = match place {
            0 => Text::EMPTY,
            _ if place + 1 == count => text!(" or "),
            _ => text!(", "),
        };
        write!(out, "{joint}{}", word(place).as_str())?;
    }
    Ok(())
}
