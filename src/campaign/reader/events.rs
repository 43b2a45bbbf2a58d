//! The `[event]` sections.

use super::line::{Assignment, items};
use super::sections::keys;
use super::{Reader, Refused};
use crate::campaign::{LONGEST_MESSAGE, WordList};
use crate::far::text;
use crate::math::seconds;
use crate::mission::{Action, LONGEST_SECONDS, MOST_ACTIONS, Side, Trigger, UnitSet};
use crate::settings::split_prose;

keys!(
    "time, enters, lost, done, failed, counter, who, count, delay, while, say, bring, remove, add, drop, end";
    Time, Enters, Lost, Done, Failed, Counter, Who, Count, Delay, While, Say, Bring, Remove, Add, Drop, End
);

const ENDINGS: WordList = WordList::Listed(text!("won, lost"));

impl Reader<'_> {
    pub(super) fn begin_event(&mut self) {
        self.draft.event.first_action = self.mission.actions.as_slice().len() as u8;
    }

    #[inline(never)]
    pub(super) fn assign_to_event(&mut self, line: &Assignment) -> Result<(), Refused> {
        let Some(key) = Key::named(line.key) else {
            return self.change_setting(line);
        };
        if matches!(
            key,
            Key::Who | Key::Count | Key::Delay | Key::While | Key::End
        ) {
            self.claim(key as usize, line)?;
        }
        let value = line.value();
        match key {
            Key::Who => self.take_who(value),
            Key::Count => self.take_count(value),
            Key::Delay => {
                let ticks = self.ticks(value, 0)?;
                self.keep(ticks, |it| &mut it.draft.event.delay);
                Ok(())
            }
            Key::While => {
                let objective = self.objective_named(value)?;
                self.keep(Some(objective), |it| &mut it.draft.event.during);
                Ok(())
            }
            Key::Say => self.add_message(line.rest),
            Key::Bring | Key::Remove => self.move_units(key, value),
            Key::Add | Key::Drop => items(value).try_for_each(|typed| {
                let objective = self.objective_named(typed)?;
                self.add_action(match key {
                    Key::Add => Action::Add(objective),
                    _ => Action::Drop(objective),
                })
            }),
            Key::End => {
                let ending = self.word(value, ENDINGS)?;
                self.add_action([Action::Win, Action::Lose][usize::from(ending)])
            }
            _ => self.set_trigger(key, line),
        }
    }

    #[inline(never)]
    fn set_trigger(&mut self, key: Key, line: &Assignment) -> Result<(), Refused> {
        let value = line.value();
        let (mut units, mut time) = (UnitSet::NONE, None);
        let trigger = match key {
            Key::Enters => Trigger::Entered {
                zone: self.zone_named(value)?,
                count: None,
            },
            Key::Lost => {
                units = self.units_named(value)?;
                Trigger::Lost { count: None }
            }
            Key::Done => Trigger::Done(self.objective_named(value)?),
            Key::Failed => Trigger::Failed(self.objective_named(value)?),
            Key::Counter => {
                let (counter, amount) = self.counted(value, self.vocabulary.counters, u16::MAX)?;
                Trigger::Counted { counter, amount }
            }
            _ => {
                time = Some(self.ticks(value, 0)?);
                Trigger::Start
            }
        };
        self.claim_subject(
            line,
            text!("is a second trigger; start another [event] for it"),
        )?;
        if self.applies {
            let draft = &mut self.draft;
            (draft.event.trigger, draft.event.units, draft.duration) = (trigger, units, time);
        }
        Ok(())
    }

    /// The words may begin with a character's name and a colon, in or out of any quotes.
    #[inline(never)]
    fn add_message(&mut self, rest: &[u8]) -> Result<(), Refused> {
        let characters = self.vocabulary.characters;
        let split_speaker = |text: &'_ [u8]| {
            let colon = text.iter().position(|&byte| byte == b':')?;
            Some((characters.find(&text[..colon])?, colon + 1))
        };
        let unquoted = split_prose(rest).0;
        let (speaker, words) = match split_speaker(unquoted) {
            Some((speaker, start)) => (Some(speaker), &unquoted[start..]),
            None => (None, rest),
        };
        let words = self.phrase(words, LONGEST_MESSAGE)?;
        self.add_action(Action::Say { speaker, words })
    }

    fn move_units(&mut self, key: Key, list: &[u8]) -> Result<(), Refused> {
        let units = self.units_named(list)?;
        if !(units & self.mission.units_of(Side::Player)).is_empty() {
            return Err(self.refuse(
                list,
                text!("has a player's unit, which is always on the field"),
            ));
        }
        self.add_action(match key {
            Key::Bring => Action::Bring(units),
            _ => Action::Remove(units),
        })
    }

    fn change_setting(&mut self, line: &Assignment) -> Result<(), Refused> {
        let terms = self.vocabulary.settings;
        let (place, value) = self.term(line, terms, KEYS)?;
        if !terms[place].can_change {
            return Err(self.refuse(line.key, text!("cannot change during a mission")));
        }
        let setting = place as u8;
        self.add_action(Action::Set { setting, value })
    }

    #[inline(never)]
    fn add_action(&mut self, action: Action) -> Result<(), Refused> {
        self.draft.has_action = true;
        if self.applies {
            if self.mission.actions.room() == 0 {
                return Err(self.refuse_limit(text!("actions in all the events"), MOST_ACTIONS));
            }
            self.mission.actions.push(action);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn finish_event(&mut self) -> Result<(), Refused> {
        if !self.draft.names_subject {
            return Err(self.refuse(b"", text!("this event has no trigger, such as time = 0:10")));
        }
        if !self.draft.has_action {
            return Err(self.refuse(
                b"",
                text!("this event has no action, such as say = Well done."),
            ));
        }
        let mut event = self.draft.event;
        event.end_of_actions = self.mission.actions.as_slice().len() as u8;
        let time = self.draft.duration.unwrap_or(0);
        event.delay = event
            .delay
            .saturating_add(time)
            .min(seconds(LONGEST_SECONDS));
        if !self.draft.has_subject {
            // Its only trigger is for another difficulty, so it never happens. Its actions stay, so
            // that the units and objectives that it would bring on stay hidden.
            event.trigger = Trigger::Lost { count: None };
        } else {
            let is_about_zone = matches!(event.trigger, Trigger::Entered { .. });
            let (units, enough) = self.subjects((!is_about_zone).then_some(event.units))?;
            event.units = units;
            if let Trigger::Entered { count, .. } | Trigger::Lost { count } = &mut event.trigger {
                *count = enough;
            }
        }
        self.mission.events.push(event);
        Ok(())
    }
}
