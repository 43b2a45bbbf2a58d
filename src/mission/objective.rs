//! What the players are asked to do, and how far they have got with it.

use super::{Facts, Mission, Phrase, Side, Status, Unit, UnitSet};
use crate::math::{carry_enum, carry_struct};

/// Each is about [`Objective::units`]. Times are in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Nothing but to keep within the objective's time and allowance until the mission is won.
    #[default]
    Finish,
    Destroy,
    /// They have to be alive when the mission is won.
    Protect,
    Collect,
    Reach {
        zone: u8,
    },
    /// Time counts while one of them is in the zone and no enemy is.
    Hold {
        zone: u8,
        ticks: u16,
    },
    Survive {
        ticks: u16,
    },
    /// One of the game's own verbs.
    Verb(u8),
}

carry_enum!(Goal {
    Finish,
    Destroy,
    Protect,
    Collect,
    Reach { zone },
    Hold { zone, ticks },
    Survive { ticks },
    Verb(verb),
});

impl Goal {
    /// Whether it is met by nothing going wrong, and so is done only when the mission is won.
    pub fn is_passive(self) -> bool {
        matches!(self, Self::Finish | Self::Protect)
    }

    pub fn zone(self) -> Option<u8> {
        match self {
            Self::Reach { zone } | Self::Hold { zone, .. } => Some(zone),
            _ => None,
        }
    }
}

/// The most by which one of the game's counters may rise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub counter: u8,
    pub amount: u16,
}

carry_struct!(Allowance { counter, amount });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Objective {
    pub goal: Goal,
    pub units: UnitSet,
    /// How many of the units are enough. With `None`, it takes all that are in the match.
    pub count: Option<u8>,
    /// In ticks. This and the allowance count from when the objective is given.
    pub within: Option<u16>,
    pub allowance: Option<Allowance>,
    /// It counts towards the medal, and failing it does not lose the mission.
    pub is_bonus: bool,
    pub text: Phrase,
}

carry_struct!(Objective {
    goal,
    units,
    count,
    within,
    allowance,
    is_bonus,
    text
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ObjectiveState {
    /// An event has yet to add it.
    #[default]
    Hidden,
    Active,
    Done,
    Failed,
    /// An event has taken it away, so it counts neither for nor against the players.
    Dropped,
}

carry_enum!(ObjectiveState {
    Hidden,
    Active,
    Done,
    Failed,
    Dropped
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ObjectiveProgress {
    pub state: ObjectiveState,
    /// The units that count so far. For [`Goal::Protect`], those that are still alive.
    pub achieved: UnitSet,
    /// How many have to count.
    pub needed: u8,
    /// Since the objective was given.
    pub ticks: u16,
    pub held_ticks: u16,
    /// How much of the allowance has gone.
    pub used: u16,
    /// What the allowance's counter read when the objective was given.
    pub(super) counter_at_start: u32,
}

carry_struct!(ObjectiveProgress {
    state,
    achieved,
    needed,
    ticks,
    held_ticks,
    used,
    counter_at_start
});

/// What has become of each of a mission's units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Roster {
    pub on_field: UnitSet,
    /// An event has yet to bring them on.
    pub waiting: UnitSet,
    pub lost: UnitSet,
    pub collected: UnitSet,
    /// They have left the field, by an exit or by an event.
    pub removed: UnitSet,
}

carry_struct!(Roster {
    on_field,
    waiting,
    lost,
    collected,
    removed
});

impl Roster {
    /// All but the guests whose seats nobody has taken.
    pub fn taking_part(&self) -> UnitSet {
        self.on_field | self.waiting | self.lost | self.collected | self.removed
    }

    pub fn survivors(&self, units: UnitSet) -> UnitSet {
        (units & self.taking_part()) - self.lost
    }

    /// `count`, or all of `units` if it is `None` or fewer of them take part.
    #[inline(never)]
    pub fn needed(&self, units: UnitSet, count: Option<u8>) -> u8 {
        let all = (units & self.taking_part()).size();
        count.map_or(all, |count| count.min(all))
    }
}

/// The state of a match, as objectives and events are judged by it.
pub(super) struct Situation<'a> {
    pub mission: &'a Mission,
    pub roster: &'a Roster,
    pub facts: &'a dyn Facts,
}

impl Situation<'_> {
    /// Those of `units` that are in a zone now.
    #[inline(never)]
    pub fn in_zone(&self, units: UnitSet, zone: u8) -> UnitSet {
        let zone = self.mission.zone(zone);
        let mut inside = UnitSet::NONE;
        for unit in units & self.roster.on_field {
            if let Status::At(place) = self.facts.status(unit)
                && place.is_within(zone.radius, zone.centre)
            {
                inside.insert(unit);
            }
        }
        inside
    }
}

impl ObjectiveProgress {
    #[inline(never)]
    pub(super) fn begin(&mut self, objective: &Objective, roster: &Roster, counter: u32) {
        *self = Self {
            state: ObjectiveState::Active,
            needed: roster.needed(objective.units, objective.count),
            counter_at_start: counter,
            ..Self::default()
        };
        if objective.goal == Goal::Protect {
            self.achieved = roster.survivors(objective.units);
        }
    }

    /// The ticks until an active objective is done or has failed, if a clock runs for it.
    #[inline(never)]
    pub fn ticks_left(&self, objective: &Objective) -> Option<u16> {
        match objective.goal {
            Goal::Hold { ticks, .. } => Some(ticks.saturating_sub(self.held_ticks)),
            Goal::Survive { ticks } => Some(ticks.saturating_sub(self.ticks)),
            _ => Some(objective.within?.saturating_sub(self.ticks)),
        }
    }

    /// Judges an active objective, `elapsed` ticks after the last time.
    #[inline(never)]
    pub(super) fn update(&mut self, objective: &Objective, now: &Situation, elapsed: u16) {
        self.ticks = self.ticks.saturating_add(elapsed);
        self.count_units(objective, now, elapsed);

        let (mut is_overdrawn, mut is_spent) = (false, false);
        if let Some(Allowance { counter, amount }) = objective.allowance {
            let used = now.facts.counter(counter) - self.counter_at_start;
            self.used = used.min(u16::MAX.into()) as u16;
            is_overdrawn = used > amount.into();
            is_spent = self.used == amount && now.facts.is_spent(counter);
        }
        let is_late = objective.within.is_some_and(|limit| self.ticks > limit);
        let is_met = match objective.goal {
            Goal::Finish | Goal::Protect => false,
            Goal::Hold { ticks, .. } => self.held_ticks >= ticks,
            Goal::Survive { ticks } => self.ticks >= ticks,
            _ => self.achieved.size() >= self.needed,
        };
        let to_come = objective.units & (now.roster.on_field | now.roster.waiting);
        let is_hopeless = (self.achieved | to_come).size() < self.needed
            || is_spent && !objective.goal.is_passive();

        if is_overdrawn || is_late || is_hopeless && !is_met {
            self.state = ObjectiveState::Failed;
        } else if is_met {
            self.state = ObjectiveState::Done;
        }
    }

    fn count_units(&mut self, objective: &Objective, now: &Situation, elapsed: u16) {
        let (units, roster) = (objective.units, now.roster);
        match objective.goal {
            Goal::Finish | Goal::Survive { .. } => {}
            Goal::Destroy => self.achieved = units & roster.lost,
            Goal::Protect => self.achieved = roster.survivors(units),
            Goal::Collect => self.achieved = units & roster.collected,
            Goal::Reach { zone } => self.achieved |= now.in_zone(units, zone),
            Goal::Hold { zone, .. } => {
                let is_hostile = |unit: &Unit| unit.side.is_hostile_to(Side::Player);
                let enemies = now.mission.units_where(&is_hostile);
                if !now.in_zone(units, zone).is_empty() && now.in_zone(enemies, zone).is_empty() {
                    self.held_ticks = self.held_ticks.saturating_add(elapsed);
                }
            }
            Goal::Verb(verb) => {
                for unit in units & roster.on_field {
                    if now.facts.is_done(verb, unit) {
                        self.achieved.insert(unit);
                    }
                }
            }
        }
    }
}
