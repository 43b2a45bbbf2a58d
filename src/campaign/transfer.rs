//! A mission as the bytes that the leader sends to the other stations.

use super::{MissionWords, Term, Vocabulary};
use crate::far::{FarBlock, bank};
use crate::math::{Archive, Carry, seconds};
use crate::mission::{
    Action, Event, Goal, LONGEST_SECONDS, Mission, Objective, Point, Side, Supply, Trigger, Unit,
    UnitSet, Zone,
};

/// The most that a mission takes with its words. A value never travels in more bytes than it has.
pub const MISSION_BYTES: usize =
    size_of::<Mission>() + size_of::<MissionWords>() + MissionWords::BYTES;

struct Parcel<'a>(&'a mut Mission, &'a mut MissionWords);

impl Carry for Parcel<'_> {
    fn carry(&mut self, archive: &mut Archive) {
        bank::mission_reader(|| {
            self.0.carry(archive);
            self.1.carry(archive);
        });
    }
}

/// Writes it from `start` on, and returns where it ends.
pub fn write_mission(
    data: &mut FarBlock,
    start: u16,
    mission: &mut Mission,
    words: &mut MissionWords,
) -> u16 {
    Archive::write_at(&mut Parcel(mission, words), data, start)
}

/// Returns where it ends, or `None` if the bytes are not a mission that could have been read from a
/// file. `data` has at least [`MISSION_BYTES`] after `start`.
pub fn receive_mission(
    data: &FarBlock,
    start: u16,
    vocabulary: &Vocabulary,
    mission: &mut Mission,
    words: &mut MissionWords,
) -> Option<u16> {
    let end = Archive::read_at(&mut Parcel(mission, words), data, start);
    bank::mission_reader(|| vocabulary.accepts(mission)).then_some(end)
}

impl Term {
    fn accepts(&self, value: u32) -> bool {
        value == self.default || self.values.contains(value)
    }
}

impl Vocabulary {
    /// Whether every number that the tracker or the game will use as an index is in range.
    #[inline(never)]
    pub(super) fn accepts(&self, mission: &Mission) -> bool {
        let check = Check {
            vocabulary: self,
            mission,
        };
        let units = mission.units.as_slice();
        let mut settings = self.settings.iter().zip(mission.settings);
        let is_supply_known = |it: &Supply| it.item < self.items.count() && check.has(it.units);
        let is_zone_known = |it: &Zone| check.is_on_field(it.centre) && check.has(it.exit_for);
        units.iter().all(|unit| check.accepts_unit(unit))
            && units
                .iter()
                .all(|unit| self.room_for(unit.kind, mission) >= 0)
            && (2..=self.most_seats).contains(&mission.seats().size())
            && (mission.guests - mission.seats()).is_empty()
            && check.is_in_cast(mission.speaker)
            && mission.time_limit <= seconds(LONGEST_SECONDS)
            && settings.all(|(term, value)| term.accepts(value))
            && mission.supplies.as_slice().iter().all(is_supply_known)
            && mission.zones.as_slice().iter().all(is_zone_known)
            && (mission.objectives.as_slice().iter()).all(|it| check.accepts_objective(it))
            && (mission.events.as_slice().iter()).all(|it| check.accepts_event(it))
            && (mission.actions.as_slice().iter()).all(|it| check.accepts_action(it))
    }
}

struct Check<'a> {
    vocabulary: &'a Vocabulary,
    mission: &'a Mission,
}

impl Check<'_> {
    #[inline(never)]
    fn has(&self, units: UnitSet) -> bool {
        (units - self.mission.all_units()).is_empty()
    }

    fn has_zone(&self, zone: u8) -> bool {
        usize::from(zone) < self.mission.zones.as_slice().len()
    }

    fn has_objective(&self, objective: u8) -> bool {
        usize::from(objective) < self.mission.objectives.as_slice().len()
    }

    fn has_counter(&self, counter: u8) -> bool {
        counter < self.vocabulary.counters.count()
    }

    fn is_in_cast(&self, character: Option<u8>) -> bool {
        character.is_none_or(|character| character < self.vocabulary.characters.count())
    }

    fn is_on_field(&self, place: Point) -> bool {
        let corner = self.vocabulary.far_corner;
        place.x <= corner.x && place.y <= corner.y && place.z <= corner.z
    }

    fn accepts_unit(&self, unit: &Unit) -> bool {
        let kind = self.vocabulary.kinds.get(usize::from(unit.kind));
        let mut settings = self.vocabulary.unit_settings.iter().zip(unit.settings);
        kind.is_some_and(|kind| kind.is_playable || unit.side != Side::Player)
            && self.is_in_cast(unit.character)
            && self.is_on_field(unit.place)
            && settings.all(|(term, value)| term.accepts(value.into()))
            && ((0..).map_while(|stop| unit.route.stop(stop))).all(|zone| self.has_zone(zone))
    }

    fn accepts_objective(&self, objective: &Objective) -> bool {
        let is_goal_known = match objective.goal {
            Goal::Verb(verb) => verb < self.vocabulary.verbs.count(),
            goal => goal.zone().is_none_or(|zone| self.has_zone(zone)),
        };
        is_goal_known
            && self.has(objective.units)
            && (objective.allowance).is_none_or(|it| self.has_counter(it.counter))
    }

    fn accepts_event(&self, event: &Event) -> bool {
        let is_trigger_known = match event.trigger {
            Trigger::Start | Trigger::Lost { .. } => true,
            Trigger::Entered { zone, .. } => self.has_zone(zone),
            Trigger::Done(objective) | Trigger::Failed(objective) => self.has_objective(objective),
            Trigger::Counted { counter, .. } => self.has_counter(counter),
        };
        let actions = usize::from(event.first_action)..event.end_of_actions.into();
        is_trigger_known
            && self.has(event.units)
            && event.during.is_none_or(|it| self.has_objective(it))
            && self.mission.actions.as_slice().get(actions).is_some()
    }

    fn accepts_action(&self, action: &Action) -> bool {
        match *action {
            Action::Say { speaker, .. } => self.is_in_cast(speaker),
            Action::Bring(units) | Action::Remove(units) => {
                self.has(units) && (units & self.mission.seats()).is_empty()
            }
            Action::Add(objective) | Action::Drop(objective) => self.has_objective(objective),
            Action::Set { setting, value } => {
                let term = self.vocabulary.settings.get(usize::from(setting));
                term.is_some_and(|term| term.can_change && term.accepts(value))
            }
            Action::Win | Action::Lose => true,
        }
    }
}
