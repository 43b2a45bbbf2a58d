//! Words that are to be shown to the player.

use super::sections::Section;
use super::{Reader, Refused};
use crate::campaign::{LONGEST_BRIEFING, LONGEST_DEBRIEFING, MissionWords};
use crate::far::text;
use crate::mission::Phrase;
use crate::settings::{accept_approximations, split_prose};

impl Reader<'_> {
    /// Keeps the words that follow a key, which may be in quotes or have a comment after them.
    #[inline(never)]
    pub(super) fn phrase(&mut self, rest: &[u8], longest: usize) -> Result<Phrase, Refused> {
        let words = split_prose(rest).0;
        if words.is_empty() {
            return Err(self.refuse(b"", text!("the words are missing")));
        }
        let mut phrase = Phrase::EMPTY;
        self.append(&mut phrase, words, longest)?;
        Ok(phrase)
    }

    /// Joins a line to the briefing or the debriefing that is being read.
    #[inline(never)]
    pub(super) fn add_prose(&mut self, words: &[u8]) -> Result<(), Refused> {
        self.applies = true;
        let (mut phrase, longest) = (*self.prose(), self.longest_prose());
        let starts_paragraph = core::mem::take(&mut self.draft.starts_paragraph);
        if phrase != Phrase::EMPTY {
            self.append(
                &mut phrase,
                if starts_paragraph { b"\n" } else { b" " },
                longest,
            )?;
        }
        self.append(&mut phrase, words, longest)?;
        *self.prose() = phrase;
        Ok(())
    }

    fn prose(&mut self) -> &mut Phrase {
        match self.section {
            Section::Won => &mut self.mission.won,
            Section::Lost => &mut self.mission.lost,
            _ => &mut self.mission.briefing,
        }
    }

    fn longest_prose(&self) -> usize {
        match self.section {
            Section::Briefing => LONGEST_BRIEFING,
            _ => LONGEST_DEBRIEFING,
        }
    }

    /// Starts a phrase if it is empty. Otherwise it has to be the last one that was kept.
    #[inline(never)]
    fn append(&mut self, phrase: &mut Phrase, words: &[u8], longest: usize) -> Result<(), Refused> {
        let mut length = self.words.length_of_last(*phrase);
        for byte in accept_approximations(words) {
            length += 1;
            if !matches!(byte, b' '..=b'~' | b'\n') {
                let cause = text!(
                    "a character here cannot be shown; use plain letters, or save the file as UTF-8"
                );
                return Err(self.refuse(b"", cause));
            }
            if length > longest {
                return Err(self.refuse_limit(text!("characters in these words"), longest));
            }
            if self.applies && !self.words.push(phrase, byte) {
                let things = text!("characters in all the mission's words together");
                return Err(self.refuse_limit(things, MissionWords::BYTES));
            }
        }
        Ok(())
    }
}
