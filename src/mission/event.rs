//! What happens during a mission, and when.

use super::objective::Situation;
use super::{MOST_ACTIONS, MOST_OBJECTIVES, ObjectiveProgress, ObjectiveState, Phrase, UnitSet};
use crate::math::{carry_enum, carry_struct};

/// Objectives are named by their place in the mission. A `count` of `None` is all of the units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trigger {
    /// The mission has begun. With [`Event::delay`], that is any time.
    #[default]
    Start,
    /// So many of the event's units have been in the zone, though not necessarily together.
    Entered {
        zone: u8,
        count: Option<u8>,
    },
    /// So many of the event's units are lost.
    Lost {
        count: Option<u8>,
    },
    Done(u8),
    Failed(u8),
    /// One of the game's counters has reached this amount.
    Counted {
        counter: u8,
        amount: u16,
    },
}

carry_enum!(Trigger {
    Start,
    Entered { zone, count },
    Lost { count },
    Done(objective),
    Failed(objective),
    Counted { counter, amount },
});

/// An event happens at most once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub trigger: Trigger,
    /// Those that the trigger is about.
    pub units: UnitSet,
    /// The ticks from the trigger to the actions.
    pub delay: u16,
    /// The actions are left undone unless this objective is active when their time comes.
    pub during: Option<u8>,
    /// Its actions' places in the mission's list, from the first up to but not including the end.
    pub first_action: u8,
    pub end_of_actions: u8,
}

carry_struct!(Event {
    trigger,
    units,
    delay,
    during,
    first_action < MOST_ACTIONS + 1,
    end_of_actions < MOST_ACTIONS + 1,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// A radio message. Without a speaker, it comes from whoever gave the briefing.
    Say {
        speaker: Option<u8>,
        words: Phrase,
    },
    Bring(UnitSet),
    Remove(UnitSet),
    Add(u8),
    Drop(u8),
    /// Changes one of the game's settings.
    Set {
        setting: u8,
        value: u32,
    },
    Win,
    #[default]
    Lose,
}

carry_enum!(Action {
    Say { speaker, words },
    Bring(units),
    Remove(units),
    Add(objective),
    Drop(objective),
    Set { setting, value },
    Win,
    Lose,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EventProgress {
    /// It holds the units that have entered the trigger's zone so far.
    Watching(UnitSet),
    /// It holds the ticks that are left of the delay.
    Delayed(u16),
    Over,
}

carry_enum!(EventProgress {
    Watching(entered),
    Delayed(ticks),
    Over
});

impl EventProgress {
    /// Returns whether the time for the event's actions has come, which it does only once.
    #[inline(never)]
    pub fn update(
        &mut self,
        event: &Event,
        now: &Situation,
        objectives: &[ObjectiveProgress; MOST_OBJECTIVES],
        elapsed: u16,
    ) -> bool {
        let state_of = |objective: u8| objectives[usize::from(objective)].state;
        match self {
            Self::Over => return false,
            Self::Delayed(ticks) => *ticks = ticks.saturating_sub(elapsed),
            Self::Watching(entered) => {
                let are_enough = |found: UnitSet, count| {
                    !found.is_empty() && found.size() >= now.roster.needed(event.units, count)
                };
                let is_triggered = match event.trigger {
                    Trigger::Start => true,
                    Trigger::Entered { zone, count } => {
                        *entered |= now.in_zone(event.units, zone);
                        are_enough(*entered, count)
                    }
                    Trigger::Lost { count } => are_enough(event.units & now.roster.lost, count),
                    Trigger::Done(objective) => state_of(objective) == ObjectiveState::Done,
                    Trigger::Failed(objective) => state_of(objective) == ObjectiveState::Failed,
                    Trigger::Counted { counter, amount } => {
                        now.facts.counter(counter) >= amount.into()
                    }
                };
                if is_triggered {
                    *self = Self::Delayed(event.delay);
                }
            }
        }
        if *self != Self::Delayed(0) {
            return false;
        }
        *self = Self::Over;
        (event.during).is_none_or(|objective| state_of(objective) == ObjectiveState::Active)
    }
}
