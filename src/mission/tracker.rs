//! Follows a mission through a match: judges its objectives, fires its events and decides the result.

use super::event::EventProgress;
use super::objective::{Roster, Situation};
use super::{
    Action, Event, Facts, Goal, MOST_ACTIONS, MOST_EVENTS, MOST_OBJECTIVES, MOST_SETTINGS, Mission,
    Objective, ObjectiveProgress, ObjectiveState, Phrase, Status, UnitSet,
};
use crate::far::swap;
use crate::math::{List, Seat, carry_enum, carry_struct};

/// The world is looked at on one tick in this many, which is nine times a second.
const TICKS_BETWEEN_CHECKS: u16 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Defeat {
    /// Every unit that a person started in is lost.
    #[default]
    Destroyed,
    /// A main objective has failed.
    Objective,
    OutOfTime,
    /// One of the mission's events has ended it.
    Event,
}

carry_enum!(Defeat {
    Destroyed,
    Objective,
    OutOfTime,
    Event
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Won,
    Lost(Defeat),
}

carry_enum!(Outcome { Won, Lost(cause) });

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    /// For some of the bonus objectives.
    Silver,
    /// For all of them.
    Gold,
}

carry_enum!(Medal {
    Bronze,
    Silver,
    Gold
});

/// What the game has to do to its world after a [`Tracker::step`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Changes {
    pub arrivals: UnitSet,
    /// They leave the field without counting as lost.
    pub departures: UnitSet,
    pub has_new_settings: bool,
}

/// A game keeps one beside its world. It is idle in a match that is not a mission.
pub struct Tracker {
    /// The engine fills this in before it starts the tracker.
    pub mission: Mission,
    is_running: bool,
    ticks: u16,
    settings: [u32; MOST_SETTINGS],
    roster: Roster,
    /// The units that people started in.
    people: UnitSet,
    objectives: [ObjectiveProgress; MOST_OBJECTIVES],
    events: [EventProgress; MOST_EVENTS],
    /// The radio messages so far, by the places of their actions.
    messages: List<u8, MOST_ACTIONS>,
    outcome: Option<Outcome>,
}

// The mission is set-up data, which never changes and reaches every station before the match.
carry_struct!(Tracker {
    is_running,
    ticks,
    settings,
    roster,
    people,
    objectives,
    events,
    messages,
    outcome,
} skip { mission });

impl Default for Tracker {
    /// Not inlined, so that it is built in its place and not on the stack beside it.
    #[inline(never)]
    fn default() -> Self {
        Self {
            mission: Mission::default(),
            is_running: false,
            ticks: 0,
            settings: [0; _],
            roster: Roster::default(),
            people: UnitSet::NONE,
            objectives: [ObjectiveProgress::default(); _],
            events: [EventProgress::Over; _],
            messages: List::default(),
            outcome: None,
        }
    }
}

impl Tracker {
    /// For a match that is not a mission. It leaves no trace of the last one in the checksum.
    #[inline(never)]
    pub fn stop(&mut self) {
        self.is_running = false;
        self.ticks = 0;
        self.settings.fill(0);
        self.roster = Roster::default();
        self.people = UnitSet::NONE;
        self.objectives.fill(ObjectiveProgress::default());
        self.events.fill(EventProgress::Over);
        self.messages.clear();
        self.outcome = None;
    }

    /// The game then builds its world from the units that are [on the field](Self::on_field), with
    /// every counter at zero.
    #[inline(never)]
    pub fn start(&mut self, has_person: &dyn Fn(Seat) -> bool) {
        self.stop();
        self.is_running = true;
        self.settings = self.mission.settings;
        self.events.fill(EventProgress::Watching(UnitSet::NONE));
        for (seat, unit) in (0..).zip(self.mission.seats()) {
            if has_person(Seat(seat)) {
                self.people.insert(unit);
            }
        }

        let (mut waiting, mut is_added_later) = (UnitSet::NONE, [false; MOST_OBJECTIVES]);
        for action in self.mission.actions.as_slice() {
            match *action {
                Action::Bring(units) => waiting |= units,
                Action::Add(objective) => is_added_later[usize::from(objective)] = true,
                _ => {}
            }
        }
        let empty_seats = self.mission.guests - self.people;
        let taking_part = self.mission.all_units() - empty_seats;
        self.roster.waiting = (taking_part & waiting) - self.people;
        self.roster.on_field = taking_part - self.roster.waiting;

        for number in 0..self.mission.objectives.as_slice().len() as u8 {
            if !is_added_later[usize::from(number)] {
                self.give_objective(number, None);
            }
        }
    }

    /// Call it on every tick of a mission's action, after the world has moved.
    pub fn step(&mut self, facts: &dyn Facts) -> Changes {
        let mut changes = Changes::default();
        if self.is_running && self.outcome.is_none() {
            self.ticks += 1;
            if self.ticks % TICKS_BETWEEN_CHECKS == 1 {
                self.check(facts, &mut changes);
            }
        }
        changes
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// They stop when the mission is decided.
    pub fn ticks(&self) -> u16 {
        self.ticks
    }

    /// One of the game's settings, as events have left it.
    pub fn setting(&self, setting: usize) -> u32 {
        self.settings[setting]
    }

    pub fn on_field(&self) -> UnitSet {
        self.roster.on_field
    }

    /// Those that an event may yet bring on.
    pub fn waiting(&self) -> UnitSet {
        self.roster.waiting
    }

    /// The units that people started in.
    pub fn people(&self) -> UnitSet {
        self.people
    }

    /// Every objective, hidden ones too, in the order of the file.
    pub fn objectives(&self) -> impl Iterator<Item = (&Objective, &ObjectiveProgress)> {
        (self.mission.objectives.as_slice().iter()).zip(&self.objectives)
    }

    /// What is left to do, for a pilot to work on and a view to mark.
    pub fn active_objectives(&self) -> impl Iterator<Item = (&Objective, &ObjectiveProgress)> {
        self.objectives()
            .filter(|(_, progress)| progress.state == ObjectiveState::Active)
    }

    /// The units on the field that an active objective is still about.
    #[inline(never)]
    pub fn remaining(&self, objective: &Objective, progress: &ObjectiveProgress) -> UnitSet {
        let units = objective.units & self.roster.on_field;
        match objective.goal {
            Goal::Protect => units,
            _ => units - progress.achieved,
        }
    }

    /// The speaker and the words of a radio message, counted from the mission's first.
    #[inline(never)]
    pub fn message(&self, number: u8) -> Option<(Option<u8>, Phrase)> {
        let action = *self.messages.as_slice().get(usize::from(number))?;
        match *self.mission.actions.as_slice().get(usize::from(action))? {
            Action::Say { speaker, words } => Some((speaker.or(self.mission.speaker), words)),
            _ => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// `None` unless the mission is won.
    pub fn medal(&self) -> Option<Medal> {
        let has_bonus = |state| {
            self.objectives()
                .any(|(objective, progress)| objective.is_bonus && progress.state == state)
        };
        (self.outcome? == Outcome::Won).then(|| {
            if !has_bonus(ObjectiveState::Failed) {
                Medal::Gold
            } else if has_bonus(ObjectiveState::Done) {
                Medal::Silver
            } else {
                Medal::Bronze
            }
        })
    }

    #[inline(never)]
    fn check(&mut self, facts: &dyn Facts, changes: &mut Changes) {
        self.note_losses(facts);
        let elapsed = self.ticks.min(TICKS_BETWEEN_CHECKS);
        let now = Situation {
            mission: &self.mission,
            roster: &self.roster,
            facts,
        };
        for (objective, progress) in
            (now.mission.objectives.as_slice().iter()).zip(&mut self.objectives)
        {
            if progress.state == ObjectiveState::Active {
                progress.update(objective, &now, elapsed);
            }
        }

        let mut due = 0_u32;
        for (number, event) in now.mission.events.as_slice().iter().enumerate() {
            if self.events[number].update(event, &now, &self.objectives, elapsed) {
                due |= 1 << number;
            }
        }
        let mut leaving = UnitSet::NONE;
        for (number, zone) in (0..).zip(now.mission.zones.as_slice()) {
            leaving |= now.in_zone(zone.exit_for, number);
        }

        self.remove(leaving, changes);
        if due != 0 {
            swap::missions(|| self.fire_events(due, facts, changes));
        }

        self.outcome = self.outcome.or_else(|| self.judge());
        if self.outcome == Some(Outcome::Won) {
            swap::missions(|| self.close_objectives());
        }
    }

    /// `due` has a bit for each event.
    fn fire_events(&mut self, due: u32, facts: &dyn Facts, changes: &mut Changes) {
        for number in (0..MOST_EVENTS).filter(|number| due >> number & 1 != 0) {
            let event = self.mission.events.as_slice()[number];
            for action in event.first_action..event.end_of_actions {
                self.act(action, facts, changes);
            }
        }
    }

    fn note_losses(&mut self, facts: &dyn Facts) {
        let roster = &mut self.roster;
        for unit in roster.on_field {
            match facts.status(unit) {
                Status::At(_) => {}
                Status::Lost => roster.lost.insert(unit),
                Status::Collected => roster.collected.insert(unit),
            }
        }
        roster.on_field = roster.on_field - roster.lost - roster.collected;
    }

    #[inline(never)]
    fn act(&mut self, action: u8, facts: &dyn Facts, changes: &mut Changes) {
        let roster = &mut self.roster;
        match self.mission.actions.as_slice()[usize::from(action)] {
            Action::Say { .. } => self.messages.push(action),
            Action::Bring(units) => {
                changes.arrivals |= units & roster.waiting;
                roster.on_field |= units & roster.waiting;
                roster.waiting = roster.waiting - units;
            }
            Action::Remove(units) => self.remove(units, changes),
            Action::Add(objective) => self.give_objective(objective, Some(facts)),
            Action::Drop(objective) => {
                let state = &mut self.objectives[usize::from(objective)].state;
                if *state != ObjectiveState::Done {
                    *state = ObjectiveState::Dropped;
                }
            }
            Action::Set { setting, value } => {
                self.settings[usize::from(setting)] = value;
                changes.has_new_settings = true;
            }
            Action::Win => _ = self.outcome.get_or_insert(Outcome::Won),
            Action::Lose => self.outcome = Some(Outcome::Lost(Defeat::Event)),
        }
    }

    /// A person's unit stays, since they would be left with nothing to play.
    #[inline(never)]
    fn remove(&mut self, units: UnitSet, changes: &mut Changes) {
        let roster = &mut self.roster;
        let units = (units & (roster.on_field | roster.waiting)) - self.people;
        changes.departures |= (units & roster.on_field) - changes.arrivals;
        changes.arrivals = changes.arrivals - units;
        roster.removed |= units;
        roster.on_field = roster.on_field - units;
        roster.waiting = roster.waiting - units;
    }

    /// There are no facts before the world has been built.
    #[inline(never)]
    fn give_objective(&mut self, number: u8, facts: Option<&dyn Facts>) {
        let objective = &self.mission.objectives.as_slice()[usize::from(number)];
        let progress = &mut self.objectives[usize::from(number)];
        if progress.state == ObjectiveState::Hidden {
            let counter = (objective.allowance.zip(facts))
                .map_or(0, |(allowance, facts)| facts.counter(allowance.counter));
            progress.begin(objective, &self.roster, counter);
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let are_people_lost = (self.people - self.roster.lost).is_empty();
        let (mut is_any_done, mut is_any_left) = (false, false);
        for (objective, progress) in self.objectives().filter(|(it, _)| !it.is_bonus) {
            match progress.state {
                // An objective that needed the players alive fails with them, but is not the cause.
                ObjectiveState::Failed if are_people_lost => is_any_left = true,
                ObjectiveState::Failed => return Some(Outcome::Lost(Defeat::Objective)),
                ObjectiveState::Active if !objective.goal.is_passive() => is_any_left = true,
                ObjectiveState::Done => is_any_done = true,
                _ => {}
            }
        }
        if is_any_done && !is_any_left && !swap::missions(|| self.is_main_objective_coming()) {
            Some(Outcome::Won)
        } else if are_people_lost {
            Some(Outcome::Lost(Defeat::Destroyed))
        } else if self.ticks >= self.mission.time_limit {
            Some(Outcome::Lost(Defeat::OutOfTime))
        } else {
            None
        }
    }

    /// Whether an event that is only waiting out its delay will add one.
    #[inline(never)]
    fn is_main_objective_coming(&self) -> bool {
        let adds_main = |action: &Action| {
            matches!(*action, Action::Add(number)
                if !self.mission.objectives.as_slice()[usize::from(number)].is_bonus
                    && self.objectives[usize::from(number)].state == ObjectiveState::Hidden)
        };
        let is_coming = |(event, progress): (&Event, &EventProgress)| {
            let actions = usize::from(event.first_action)..event.end_of_actions.into();
            matches!(progress, EventProgress::Delayed(_))
                && self.mission.actions.as_slice()[actions]
                    .iter()
                    .any(adds_main)
        };
        (self.mission.events.as_slice().iter().zip(&self.events)).any(is_coming)
    }

    /// With a win, what was only to be kept up is done, and the rest has been missed.
    #[inline(never)]
    fn close_objectives(&mut self) {
        for (objective, progress) in
            (self.mission.objectives.as_slice().iter()).zip(&mut self.objectives)
        {
            if progress.state == ObjectiveState::Active {
                progress.state = match objective.goal.is_passive() {
                    true => ObjectiveState::Done,
                    false => ObjectiveState::Failed,
                };
            }
        }
    }
}
