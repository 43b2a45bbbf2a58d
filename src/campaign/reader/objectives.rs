//! The `[objective]` sections.

use super::line::Assignment;
use super::sections::keys;
use super::{Reader, Refused};
use crate::campaign::{LONGEST_OBJECTIVE, Values};
use crate::far::text;
use crate::mission::{Allowance, Goal, MOST_UNITS, Objective, Phrase, Side, UnitSet};

keys!(
    "destroy, protect, reach, collect, hold, survive, text, who, count, for, within, allowance, bonus";
    Destroy, Protect, Reach, Collect, Hold, Survive, Text, Who, Count, For, Within, Allowance, Bonus
);

impl Reader<'_> {
    #[inline(never)]
    pub(super) fn assign_to_objective(&mut self, line: &Assignment) -> Result<(), Refused> {
        let value = line.value();
        let Some(key) = Key::named(line.key) else {
            let Some(verb) = self.vocabulary.verbs.find(line.key) else {
                return Err(self.refuse_key(
                    line,
                    text!("is not one of the game's verbs, nor"),
                    KEYS,
                ));
            };
            let units = self.units_named(value)?;
            return self.set_goal(line, Goal::Verb(verb), units);
        };
        let (goal, units) = match key {
            Key::Destroy => (Goal::Destroy, self.units_named(value)?),
            Key::Protect => (Goal::Protect, self.units_named(value)?),
            Key::Collect => (Goal::Collect, self.units_named(value)?),
            Key::Reach => {
                let zone = self.zone_named(value)?;
                (Goal::Reach { zone }, UnitSet::NONE)
            }
            Key::Hold => {
                let zone = self.zone_named(value)?;
                (Goal::Hold { zone, ticks: 0 }, UnitSet::NONE)
            }
            Key::Survive => {
                let ticks = self.ticks(value, 1)?;
                (Goal::Survive { ticks }, UnitSet::NONE)
            }
            _ => return self.assign_condition(key, line),
        };
        self.set_goal(line, goal, units)
    }

    #[inline(never)]
    fn set_goal(&mut self, line: &Assignment, goal: Goal, units: UnitSet) -> Result<(), Refused> {
        self.claim_subject(
            line,
            text!("is a second goal; start another [objective] for it"),
        )?;
        if self.applies {
            (self.draft.objective.goal, self.draft.objective.units) = (goal, units);
        }
        Ok(())
    }

    #[inline(never)]
    fn assign_condition(&mut self, key: Key, line: &Assignment) -> Result<(), Refused> {
        self.claim(key as usize, line)?;
        let value = line.value();
        match key {
            Key::Text => {
                let text = self.phrase(line.rest, LONGEST_OBJECTIVE)?;
                self.keep(text, |it| &mut it.draft.objective.text);
            }
            Key::Who => self.take_who(value)?,
            Key::Count => self.take_count(value)?,
            Key::For => {
                let ticks = self.ticks(value, 1)?;
                self.keep(Some(ticks), |it| &mut it.draft.duration);
            }
            Key::Within => {
                let ticks = self.ticks(value, 1)?;
                self.keep(Some(ticks), |it| &mut it.draft.objective.within);
            }
            Key::Allowance => {
                let (counter, amount) = self.counted(value, self.vocabulary.counters, u16::MAX)?;
                let allowance = Some(Allowance { counter, amount });
                self.keep(allowance, |it| &mut it.draft.objective.allowance);
            }
            _ => {
                let is_bonus = self.value(value, &Values::YesOrNo)? != 0;
                self.keep(is_bonus, |it| &mut it.draft.objective.is_bonus);
            }
        }
        Ok(())
    }

    pub(super) fn take_who(&mut self, typed: &[u8]) -> Result<(), Refused> {
        let who = self.units_named(typed)?;
        self.keep(Some(who), |it| &mut it.draft.who);
        Ok(())
    }

    pub(super) fn take_count(&mut self, typed: &[u8]) -> Result<(), Refused> {
        let count = self.number(typed, 1, MOST_UNITS as u16)? as u8;
        self.keep(Some(count), |it| &mut it.draft.count);
        Ok(())
    }

    /// The units that a section is about, and how many of them are enough. `named` is `None` for
    /// a section about a zone, where they are `who`, or else any one of the players.
    #[inline(never)]
    pub(super) fn subjects(
        &mut self,
        named: Option<UnitSet>,
    ) -> Result<(UnitSet, Option<u8>), Refused> {
        let (who, count) = (self.draft.who, self.draft.count);
        let (units, count) = match (named, who) {
            (Some(_), Some(_)) => {
                return Err(self.refuse(b"who", text!("goes only with reach, hold or enters")));
            }
            (Some(units), None) | (None, Some(units)) => (units, count),
            (None, None) => (self.mission.units_of(Side::Player), count.or(Some(1))),
        };
        if count.is_some_and(|count| count > units.size()) {
            return Err(self.refuse(
                b"count",
                text!("is more than the units that this section names"),
            ));
        }
        Ok((units, count))
    }

    #[inline(never)]
    pub(super) fn finish_objective(&mut self) -> Result<(), Refused> {
        let mut objective = self.draft.objective;
        let named = objective.goal.zone().is_none().then_some(objective.units);
        (objective.units, objective.count) = self.subjects(named)?;
        let mut duration = self.draft.duration;
        if let Goal::Hold { ticks, .. } = &mut objective.goal {
            *ticks = duration.take().unwrap_or(0);
            // Any one of them can hold it.
            objective.count = Some(1);
        }

        let has_limit = objective.within.is_some() || objective.allowance.is_some();
        let cause = match objective.goal {
            Goal::Finish if !has_limit => {
                text!("this objective has no goal, such as destroy = enemy")
            }
            _ if objective.text == Phrase::EMPTY => {
                text!("this objective has no text to show the player")
            }
            Goal::Hold { ticks: 0, .. } => {
                text!("hold needs a time; add a line such as for = 0:30")
            }
            _ if duration.is_some() => text!("\"for\" goes only with hold"),
            Goal::Finish | Goal::Survive { .. } => return self.push_objective(objective),
            _ if objective.units.is_empty() => {
                text!("this objective has no units at this difficulty")
            }
            _ => return self.push_objective(objective),
        };
        Err(self.refuse(b"", cause))
    }

    fn push_objective(&mut self, objective: Objective) -> Result<(), Refused> {
        self.mission.objectives.push(objective);
        Ok(())
    }
}
