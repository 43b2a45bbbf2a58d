//! The lines about the mission as a whole, with which a file begins.

use super::line::{Assignment, Line};
use super::sections::keys;
use super::{Reader, Refused, VERSION};
use crate::campaign::LONGEST_TITLE;
use crate::far::text;
use crate::gfx::Typed;
use crate::mission::{Action, Phrase};
use crate::settings::{accept_approximations, split_prose};

keys!("version, title, speaker, time limit"; Version, Title, Speaker, TimeLimit);

/// Empty unless the line gives the title for every difficulty.
pub fn title_in(text: &[u8]) -> Typed {
    let mut title = Typed::EMPTY;
    if let Line::Assignment(line) = Line::parse(text, false)
        && !line.names_a_difficulty()
        && Key::named(line.key) == Some(Key::Title)
    {
        let letters = accept_approximations(split_prose(line.rest).0);
        for letter in letters.filter(|letter| matches!(letter, b' '..=b'~')) {
            title.push(&[letter]);
        }
    }
    title
}

impl Reader<'_> {
    /// It comes in the first pass, since whatever else is wrong may follow from it.
    pub(super) fn check_version(&mut self, line: &Assignment) -> Result<(), Refused> {
        if Key::named(line.key) == Some(Key::Version)
            && u32::from(self.number(line.value(), 1, u16::MAX)?) > VERSION
        {
            return Err(self.refuse(b"", text!("this mission needs a newer version of the game")));
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn assign_to_mission(&mut self, line: &Assignment) -> Result<(), Refused> {
        let Some(key) = Key::named(line.key) else {
            let (place, value) = self.term(line, self.vocabulary.settings, KEYS)?;
            self.keep(value, |it| &mut it.mission.settings[place]);
            return Ok(());
        };
        self.claim(key as usize, line)?;
        match key {
            Key::Version => {}
            Key::Title => {
                let title = self.phrase(line.rest, LONGEST_TITLE)?;
                self.keep(title, |it| &mut it.mission.title);
            }
            Key::Speaker => {
                let speaker = self.word(line.value(), self.vocabulary.characters)?;
                self.keep(Some(speaker), |it| &mut it.mission.speaker);
            }
            Key::TimeLimit => {
                let ticks = self.ticks(line.value(), 1)?;
                self.keep(ticks, |it| &mut it.mission.time_limit);
            }
        }
        Ok(())
    }

    pub(super) fn check_whole_mission(&mut self) -> Result<(), Refused> {
        let mission = &*self.mission;
        let mut objectives = mission.objectives.as_slice().iter();
        let can_be_won = objectives.any(|it| !it.is_bonus && !it.goal.is_passive())
            || mission.actions.as_slice().contains(&Action::Win);
        if mission.title == Phrase::EMPTY {
            Err(self.refuse(b"", text!("the mission has no title")))
        } else if !can_be_won {
            let cause =
                text!("nothing can win the mission; it needs a main objective other than protect");
            Err(self.refuse(b"", cause))
        } else {
            Ok(())
        }
    }
}
