//! Where each boat should go next. People see it as a marker, and the computer steers by it.

use super::{Duty, Verb, place_at};
use crate::games::subs::sim::{BoatId, Body, BodyId, Kind, Team, World};
use crate::math::{Fixed, Vec3, carry_enum, carry_struct};
use crate::mission::{Goal, UnitNumber, UnitSet};

/// Shore stations can tell only which square of this side a submarine or a wreck is in.
const SQUARE: i32 = 3000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Errand {
    #[default]
    Attack,
    Reach,
    Hold,
    Collect,
    Guard,
    Identify,
    Trail,
}

carry_enum!(Errand {
    Attack,
    Reach,
    Hold,
    Collect,
    Guard,
    Identify,
    Trail
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waypoint {
    pub errand: Errand,
    /// Its height is zero unless the place is that of a body, and is exact.
    pub place: Vec3,
    /// What the errand is about, unless that is a zone.
    pub body: Option<BodyId>,
    /// The place is only the middle of a square to search.
    pub is_rough: bool,
}

carry_struct!(Waypoint {
    errand,
    place,
    body,
    is_rough
});

impl World {
    #[inline(never)]
    pub(in crate::games::subs::sim) fn find_waypoint(&self, unit: BoatId) -> Option<Waypoint> {
        let own = self.hull(unit);
        if self.setup.is_arena
            || !self.boat(unit).class.is_submarine() && self.boat(unit).rating.speed < 80
        {
            return None;
        }
        let (is_friendly, duty) = (own.team == Team::BLUE, self.unit_of(unit).map(Duty::of));
        let mut escorted = None;
        for (objective, progress) in self
            .tracker
            .active_objectives()
            .filter(|(it, _)| !it.is_bonus)
        {
            let units = self.tracker.remaining(objective, progress);
            let errand = match objective.goal {
                Goal::Protect if is_friendly || duty == Some(Duty::Raid) => {
                    let errand = if is_friendly {
                        Errand::Guard
                    } else {
                        Errand::Attack
                    };
                    escorted = escorted.or(self.nearest_waypoint(unit, errand, units));
                    continue;
                }
                _ if !is_friendly => continue,
                Goal::Reach { zone } | Goal::Hold { zone, .. } if self.is_among(unit, units) => {
                    let is_hold = matches!(objective.goal, Goal::Hold { .. });
                    return Some(Waypoint {
                        errand: if is_hold { Errand::Hold } else { Errand::Reach },
                        place: place_at(self.tracker.mission.zone(zone).centre),
                        ..Waypoint::default()
                    });
                }
                Goal::Reach { .. } | Goal::Hold { .. } => Errand::Guard,
                Goal::Destroy => Errand::Attack,
                Goal::Collect => Errand::Collect,
                Goal::Verb(verb) if verb == Verb::Trail as u8 => Errand::Trail,
                Goal::Verb(_) => Errand::Identify,
                _ => continue,
            };
            if let Some(waypoint) = self.nearest_waypoint(unit, errand, units) {
                return Some(waypoint);
            }
        }
        escorted.or_else(|| self.nearest_enemy(unit))
    }

    #[inline(never)]
    fn nearest_waypoint(&self, unit: BoatId, errand: Errand, units: UnitSet) -> Option<Waypoint> {
        let own = self.hull(unit);
        let others = units.filter_map(|number| self.locate(unit, number, errand));
        let others = others.filter(|waypoint| waypoint.body != Some(BodyId::boat(unit)));
        others.min_by_key(|waypoint| own.map_range_to(&waypoint.place))
    }

    #[inline(never)]
    fn nearest_enemy(&self, unit: BoatId) -> Option<Waypoint> {
        let is_quarry = |&other: &BoatId| {
            self.hull(other).is_there()
                && self.are_enemies(unit, other)
                && self.boat(other).class.is_submarine()
        };
        let own = self.hull(unit);
        let nearest = self
            .units()
            .filter(is_quarry)
            .min_by_key(|&other| own.map_range_to(&self.hull(other).place));
        nearest.map(|other| self.waypoint_on(unit, BodyId::boat(other), Errand::Attack, false))
    }

    /// Where one of a mission's units is, as far as a boat can know.
    #[inline(never)]
    pub fn locate(&self, unit: BoatId, number: UnitNumber, errand: Errand) -> Option<Waypoint> {
        let id = self.body_of(number).filter(|&id| self[id].is_there())?;
        let was_found = self[id].kind == Kind::Salvage && self.roll.found.contains(number);
        Some(self.waypoint_on(unit, id, errand, was_found))
    }

    #[inline(never)]
    fn waypoint_on(&self, unit: BoatId, id: BodyId, errand: Errand, was_found: bool) -> Waypoint {
        let Body {
            mut place, team, ..
        } = self[id];
        let class = id.as_boat().map(|other| self.boat(other).class);
        let is_exact = was_found
            || self.boat(unit).contacts.contains(id)
            || team == self.hull(unit).team
            || class.is_some_and(|class| class.is_ship() || class.is_building());
        if !is_exact {
            let middle =
                |part: Fixed| (part.floor() / SQUARE * SQUARE + SQUARE / 2).min(self.seabed.side);
            place = Vec3::from_ints(middle(place.x), middle(place.y), 0);
        }
        Waypoint {
            errand,
            place,
            body: Some(id),
            is_rough: !is_exact,
        }
    }
}
