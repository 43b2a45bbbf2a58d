//! Building a mission's world, and bringing its units on.

use super::{Duty, Setting, UnitKind, UnitSetting, place_at};
use crate::games::subs::sim::{
    BoatId, Body, BodyId, CLEARANCE, Class, Crew, Event, Fit, Kind, MAX_BOATS, Orders, Phase,
    SURFACE, Sea, Setup, Team, Weapon, World,
};
use crate::math::{Angle, Fixed, Random};
use crate::mission::{Changes, Point, Side, Unit, UnitNumber};

/// The depth of a unit whose file gives none.
const USUAL_DEPTH: i32 = 1200;
const SCATTER: i32 = 250;

fn team_of(side: Side) -> Team {
    match side {
        Side::Player | Side::Ally => Team::BLUE,
        Side::Enemy => Team::RED,
        Side::Outlaw => Team::YELLOW,
        Side::Neutral => Team::NEUTRAL,
    }
}

fn height_of(unit: &Unit) -> i32 {
    match UnitSetting::Depth.of(unit) {
        0 => SURFACE - USUAL_DEPTH,
        depth => SURFACE - i32::from(depth),
    }
}

impl World {
    /// The tracker has been started.
    #[inline(never)]
    pub fn start_mission(&mut self, seed: u32, has_timed_menus: bool) {
        let mission = &self.tracker.mission;
        let setup = Setup {
            seed,
            seats: mission.seats().size(),
            sea: self.mission_sea(),
            is_mission: true,
            has_teams: true,
            time_limit_ticks: mission.time_limit,
            has_timed_menus,
            ..Setup::default()
        };
        self.empty_the_sea(&setup);
        self.survey_mission();
        self.layer_depth = match self.setting(Setting::Layer) {
            Setting::SEAS_OWN_LAYER => setup.sea.nature().layer_depth,
            depth => depth as u16,
        };
        self.number_the_units();
        for number in self.tracker.on_field() {
            self.bring_on(number);
        }
        self.call_the_roll();
        if self.has_dock() {
            self.enter(Phase::Dock);
        }
    }

    fn mission_sea(&self) -> Sea {
        Sea::ALL[self.tracker.mission.settings[Setting::Sea as usize] as usize]
    }

    /// Makes the seabed of the mission that the tracker holds, which is the same in every match.
    #[inline(never)]
    pub fn survey_mission(&mut self) {
        let sea = self.mission_sea();
        let (mission, seabed) = (&self.tracker.mission, &mut self.seabed);
        seabed.generate(
            sea,
            false,
            &mut Random::new(mission.settings[Setting::Map as usize]),
        );
        let whole = |point: Point| (i32::from(point.x), i32::from(point.y));
        let zones = mission.zones.as_slice().iter().map(|zone| zone.centre);
        for (x, y) in zones
            .chain(mission.units.as_slice().iter().map(|unit| unit.place))
            .map(whole)
        {
            seabed.set_landmark(x, y, false);
        }
        for unit in mission.units.as_slice() {
            let mut from = whole(unit.place);
            match UnitKind::of(unit) {
                UnitKind::Landmark => seabed.set_landmark(from.0, from.1, true),
                kind @ (UnitKind::Basin | UnitKind::Rise) => {
                    for stop in 0..unit.route.length().max(1) {
                        let to = unit
                            .route
                            .stop(stop)
                            .map_or(from, |zone| whole(mission.zone(zone).centre));
                        let radius = UnitSetting::Radius.of(unit).into();
                        seabed.reshape([from, to], radius, height_of(unit), kind == UnitKind::Rise);
                        from = to;
                    }
                }
                _ => {}
            }
        }
    }

    /// The seats take the first boats, in their order.
    fn number_the_units(&mut self) {
        let mission = &self.tracker.mission;
        let mut boats = 0;
        for number in mission.seats().chain(mission.all_units() - mission.seats()) {
            self.roll.bodies[number.index()] = match UnitKind::of(mission.unit(number)) {
                UnitKind::Boat(_) => {
                    self.roll.units[usize::from(boats)] = Some(number);
                    boats += 1;
                    Some(BodyId::boat(BoatId::new(boats - 1)))
                }
                UnitKind::Object(_) => {
                    self.roll.objects += 1;
                    Some(BodyId(BodyId::FIRST_IN_POOL + self.roll.objects - 1))
                }
                _ => None,
            };
        }
        self.setup.unseated = boats - self.setup.seats;
    }

    #[inline(never)]
    pub(super) fn apply_changes(&mut self, changes: Changes) {
        for number in changes.departures {
            if let Some(id) = self.body_of(number) {
                self[id].life = 0;
                self.events.push(Event::Spent(id));
                if let Some(unit) = id.as_boat() {
                    self.boat_mut(unit).is_in_play = false;
                }
            }
        }
        for number in changes.arrivals {
            self.bring_on(number);
        }
    }

    #[inline(never)]
    fn bring_on(&mut self, number: UnitNumber) {
        let Some(id) = self.body_of(number) else {
            return;
        };
        let unit = *self.tracker.mission.unit(number);
        let mut body = Body::new(
            Kind::Boat,
            &place_at(unit.place),
            Angle::ZERO,
            Body::LASTING,
        );
        body.face(self.first_heading(&unit, &body), Angle::ZERO);
        body.place.z = Fixed::from_int(height_of(&unit));
        // What moves starts a little differently in each match.
        let is_mobile = match UnitKind::of(&unit) {
            UnitKind::Boat(class) => !class.is_building() && !unit.side.is_friendly(),
            kind => matches!(kind, UnitKind::Object(kind) if kind.is_monster()),
        };
        let nearby = body.place
            + self
                .random
                .scatter(Fixed::from_int(SCATTER))
                .flat()
                .at_height(Fixed::ZERO);
        if is_mobile && self.is_inside(&nearby) {
            body.place = nearby;
        }
        match (UnitKind::of(&unit), id.as_boat()) {
            (UnitKind::Boat(class), Some(boat)) => {
                let crew = Crew {
                    class,
                    team: team_of(unit.side),
                    captain: unit.character,
                    ..Crew::default()
                };
                self.launch_boat(boat, &crew, &body);
                self.fit_out(boat, class, Fit::default());
            }
            (UnitKind::Object(kind), _) => {
                let lowest = self.seabed.under(&body.place) + Fixed::from_int(CLEARANCE);
                // Salvage lies on the bottom unless the file says how deep it is.
                let has_sunk = kind == Kind::Salvage && UnitSetting::Depth.of(&unit) == 0;
                body.place.z = if has_sunk {
                    lowest
                } else {
                    body.place.z.max(lowest)
                };
                (body.kind, body.team) = (kind, team_of(unit.side));
                self[id] = body;
                self.events.push(Event::Appeared(id));
            }
            _ => {}
        }
    }

    /// Along its route. Without one, a player faces the first zone and anybody else the player.
    fn first_heading(&self, unit: &Unit, body: &Body) -> Angle {
        let mission = &self.tracker.mission;
        let goal = match (unit.route.stop(0), unit.side) {
            (Some(zone), _) => Some(mission.zone(zone).centre),
            (None, Side::Player) => mission.zones.as_slice().first().map(|zone| zone.centre),
            (None, _) => mission
                .seats()
                .next()
                .map(|player| mission.unit(player).place),
        };
        goal.map_or(Angle::ZERO, |point| body.course_to(&place_at(point)).0)
    }

    /// Gives a boat its class and its fit, and the stores that the mission issues to it.
    #[inline(never)]
    fn fit_out(&mut self, unit: BoatId, class: Class, fit: Fit) {
        let Some(number) = self.roll.units[unit.index()] else {
            return;
        };
        let (mission, boat) = (&self.tracker.mission, &mut self.boats[unit.index()]);
        let (listed, mut rating) = (mission.unit(number), class.rating(fit));
        rating.hull = (rating.hull * UnitSetting::Hull.of(listed) / 100).max(1);
        (boat.class, boat.fit, boat.rating) = (class, fit, rating);
        let is_armed = Duty::of(listed) != Duty::Pass
            && !matches!(class, Class::Freighter | Class::Base | Class::Giant);
        boat.stores = [0; _];
        boat.stores[Weapon::Homing as usize] = if is_armed { Weapon::UNLIMITED } else { 0 };
        boat.decoys = if class.is_submarine() && is_armed {
            3 + rating.racks
        } else {
            0
        };
        for supply in mission.supplies_of(number) {
            // The items are the weapons after the first, and then decoys.
            let stock = boat
                .stores
                .get_mut(usize::from(supply.item) + 1)
                .unwrap_or(&mut boat.decoys);
            let extra = if *stock == 0 { rating.racks } else { 0 };
            *stock = stock
                .saturating_add(supply.count)
                .saturating_add(extra)
                .min(99);
        }
        self.bodies[unit.index()].life = rating.hull;
    }

    /// A choice that costs more than the player has is ignored.
    #[inline(never)]
    pub(in crate::games::subs::sim) fn leave_dock(&mut self, orders: &[Orders; MAX_BOATS]) {
        let points = self.refit_points();
        for unit in BoatId::all(self.setup.seats) {
            if self.hull(unit).is_there() {
                let chosen = orders[unit.index()]
                    .refit
                    .filter(|(_, fit)| fit.cost() <= points);
                let (class, fit) = chosen.unwrap_or((self.boat(unit).class, Fit::even(points)));
                self.fit_out(unit, class, fit);
            }
        }
        self.enter(Phase::Hunt);
    }
}
