//! The kinds of section, and how a line is matched to one of a section's keys.

use super::line::Assignment;
use super::mistake::Detail;
use super::names::Named;
use super::{Draft, Pass, Reader, Refused};
use crate::campaign::spelling::is_text;
use crate::campaign::{Term, Values, WordList};
use crate::far::{Text, text};
use crate::math::list_variants;
use crate::mission::{MOST_EVENTS, MOST_OBJECTIVES, MOST_SETTINGS, MOST_ZONES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Mission,
    Briefing,
    Won,
    Lost,
    Unit,
    Zone,
    Objective,
    Event,
}

list_variants!(Section {
    Mission,
    Briefing,
    Won,
    Lost,
    Unit,
    Zone,
    Objective,
    Event
});

const SECTIONS: WordList = WordList::Listed(text!(
    "mission, briefing, won, lost, unit, zone, objective, event"
));

impl Section {
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Briefing | Self::Won | Self::Lost)
    }
}

/// The most keys that a section has of its own, beside the game's.
const MOST_KEYS: usize = 20;
/// The place in [`Given`] that all the goals share, and all the triggers.
const SUBJECT: usize = MOST_KEYS - 1;

/// How a key has been given in this section. A line for this difficulty overrides a plain one,
/// whichever comes first.
#[derive(Clone, Copy, Default)]
struct Giving {
    plainly: bool,
    for_difficulty: bool,
}

/// For each of the section's own keys, and then each of the game's.
pub struct Given([Giving; MOST_KEYS + MOST_SETTINGS]);

impl Default for Given {
    fn default() -> Self {
        Self([Giving::default(); _])
    }
}

/// Declares a section's keys, and the words for them in the same order.
macro_rules! keys {
    ($words:literal; $($variant:ident),* $(,)?) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Key {
            $($variant),*
        }

        $crate::math::list_variants!(Key { $($variant),* });

        const KEYS: $crate::campaign::WordList =
            $crate::campaign::WordList::Listed($crate::far::text!($words));

        impl Key {
            fn named(typed: &[u8]) -> Option<Self> {
                KEYS.find(typed).map(|place| Self::ALL[usize::from(place)])
            }
        }
    };
}
pub(super) use keys;

impl Reader<'_> {
    pub(super) fn begin_section(&mut self, section: Section) {
        (self.section, self.heading_line, self.applies) = (section, self.line, true);
        (self.given, self.draft) = (Given::default(), Draft::default());
    }

    /// Takes a heading such as `unit truck`.
    #[inline(never)]
    pub(super) fn open_section(&mut self, heading: &[u8]) -> Result<(), Refused> {
        let is_gap = |byte: &u8| matches!(byte, b' ' | b':' | b'.' | b'=');
        let gap = heading.iter().position(is_gap).unwrap_or(heading.len());
        let name = match heading.get(gap + 1..).unwrap_or_default().trim_ascii() {
            [b'"', name @ .., b'"'] | name => name,
        };
        let section = Section::ALL[usize::from(self.word(&heading[..gap], SECTIONS)?)];
        self.begin_section(section);

        let earlier = self.finished[section as usize];
        let (named, limit) = match section {
            Section::Unit => (Some(Named::Units), None),
            Section::Zone => (Some(Named::Zone), Some((text!("zones"), MOST_ZONES))),
            Section::Objective => (
                Some(Named::Objective),
                Some((text!("objectives"), MOST_OBJECTIVES)),
            ),
            Section::Event => (None, Some((text!("events"), MOST_EVENTS))),
            _ if section.is_prose() && earlier > 0 => {
                return Err(self.refuse(heading, text!("is given twice")));
            }
            _ => (None, None),
        };
        if let Some((things, most)) = limit
            && usize::from(earlier) == most
        {
            return Err(self.refuse_limit(things, most));
        }
        match (section, self.pass) {
            (Section::Unit, Pass::Units) => self.begin_units(),
            (Section::Event, Pass::Rest) => self.begin_event(),
            _ => {}
        }
        match named {
            _ if name.is_empty() || self.pass == Pass::Rest => Ok(()),
            Some(Named::Units) => self.name_units(name),
            Some(named) => self.define(named, name, earlier),
            None => Ok(()),
        }
    }

    /// A mistake that shows only now is reported at the section's heading.
    #[inline(never)]
    pub(super) fn finish_section(&mut self) -> Result<(), Refused> {
        let line = core::mem::replace(&mut self.line, self.heading_line);
        self.applies = true;
        match (self.section, self.pass) {
            (Section::Unit, Pass::Units) => self.finish_units()?,
            (Section::Unit, Pass::Rest) => self.finish_routes(),
            (Section::Zone, Pass::Rest) => self.finish_zone()?,
            (Section::Objective, Pass::Rest) => self.finish_objective()?,
            (Section::Event, Pass::Rest) => self.finish_event()?,
            _ => {}
        }
        let finished = &mut self.finished[self.section as usize];
        *finished = finished.saturating_add(1);
        self.line = line;
        Ok(())
    }

    #[inline(never)]
    pub(super) fn assign(&mut self, line: &Assignment) -> Result<(), Refused> {
        self.applies = line.applies_to(self.mission.difficulty);
        match (self.section, self.pass) {
            (Section::Mission, Pass::Units) => self.check_version(line),
            (Section::Mission, Pass::Rest) => self.assign_to_mission(line),
            (Section::Unit, Pass::Units) => self.assign_to_unit(line),
            (Section::Unit, Pass::Rest) => self.assign_to_route(line),
            (Section::Zone, Pass::Rest) => self.assign_to_zone(line),
            (Section::Objective, Pass::Rest) => self.assign_to_objective(line),
            (Section::Event, Pass::Rest) => self.assign_to_event(line),
            _ => Ok(()),
        }
    }

    /// For a key that a section may have only once. The line stops applying if it is overridden.
    #[inline(never)]
    pub(super) fn claim(&mut self, key: usize, line: &Assignment) -> Result<(), Refused> {
        if !self.applies {
            return Ok(());
        }
        let giving = &mut self.given.0[key];
        let was_given = if line.names_a_difficulty() {
            core::mem::replace(&mut giving.for_difficulty, true)
        } else {
            self.applies = !giving.for_difficulty;
            core::mem::replace(&mut giving.plainly, true)
        };
        match was_given {
            true => Err(self.refuse(line.key, text!("is given twice in this section"))),
            false => Ok(()),
        }
    }

    /// The same for the keys of which a section may have only one: its goal, or its trigger.
    #[inline(never)]
    pub(super) fn claim_subject(&mut self, line: &Assignment, cause: Text) -> Result<(), Refused> {
        if self.claim(SUBJECT, line).is_err() {
            return Err(self.refuse(line.key, cause));
        }
        self.draft.names_subject = true;
        self.draft.has_subject |= self.applies;
        Ok(())
    }

    /// Sets a field of the draft or the mission, unless the line is only being checked.
    #[inline(always)]
    pub(super) fn keep<T>(&mut self, value: T, field: impl FnOnce(&mut Self) -> &mut T) {
        if self.applies {
            *field(self) = value;
        }
    }

    /// Reads a line whose key is not one of `keys`, and so has to be among the game's `terms`.
    /// Returns the term's place and its value.
    #[inline(never)]
    pub(super) fn term(
        &mut self,
        line: &Assignment,
        terms: &'static [Term],
        keys: WordList,
    ) -> Result<(usize, u32), Refused> {
        let Some(place) = terms.iter().position(|term| is_text(line.key, term.key)) else {
            return Err(self.refuse_with(line.key, text!("is not"), Detail::Keys(keys, terms)));
        };
        self.claim(MOST_KEYS + place, line)?;
        Ok((place, self.value(line.value(), &terms[place].values)?))
    }

    pub(super) fn refuse_key(&mut self, line: &Assignment, cause: Text, keys: WordList) -> Refused {
        self.refuse_with(line.key, cause, Detail::Expected(Values::Word(keys)))
    }
}
