//! Torpedoes, monsters and decoys: how they run, and what they home on.

use super::{
    BoatId, Body, BodyId, BodySet, CEILING, CLEARANCE, Event, Kind, OCEAN_SIDE, Phase, Species,
    World, seconds,
};
use crate::math::{Angle, Fixed, Vec2};

pub const TORPEDO_TICKS: u16 = seconds(20);
pub const MONSTER_TICKS: u16 = seconds(15);
pub(super) const DECOY_TICKS: u16 = seconds(7);
pub const RELOAD_TICKS: u16 = seconds(3);

pub const LOCK_RANGE: i32 = 3000;
/// A new lock stays for this long, whatever crosses it.
pub const LOCK_HOLD_TICKS: u8 = 24;
/// After the hold, a seeker looks round this often.
const LOOK_TICKS: u16 = 4;

pub(super) const TORPEDO_SPEED: Fixed = Fixed::from_int(17);
/// A tick. It makes a circle more than twice as wide as a boat's at flank speed.
const TORPEDO_TURN: Angle = Angle::from_steps(165);
const STEEPEST_RUN: i32 = Angle::from_degrees(55).signed_steps();

/// How far from its boat a monster rises.
const LAIR_DISTANCE: Fixed = Fixed::from_int(2200);

impl Species {
    const fn speed(self) -> Fixed {
        Fixed::from_int([8, 11][self as usize])
    }

    const fn turn(self) -> Angle {
        Angle::from_steps([260, 170][self as usize])
    }
}

impl World {
    /// The nearest of the set `among` that lies within 35 degrees of a body's nose.
    #[inline(never)]
    pub fn nearest_in_cone(&self, id: BodyId, among: &BodySet) -> Option<BodyId> {
        let seeker = &self[id];
        let (mut nearest, mut least) = (None, LOCK_RANGE.pow(2));
        for other in self.ids() {
            let body = &self[other];
            if body.is_there() && among.contains(other) && other != id {
                let squared = seeker.distance_squared(body);
                if squared < least {
                    let ahead = (body.place - seeker.place).dot(seeker.forward).floor();
                    if ahead > 0 && ahead * ahead * 3 >= squared * 2 {
                        (nearest, least) = (Some(other), squared);
                    }
                }
            }
        }
        nearest
    }

    /// One tick of anything but a boat.
    #[inline(never)]
    pub(super) fn run(&mut self, id: BodyId) {
        if !self[id].is_there() {
            return;
        }
        match id.kind() {
            Kind::Torpedo => {
                self.home(id, TORPEDO_TURN);
                self.boat_mut(id.owner()).reload_ticks = RELOAD_TICKS;
            }
            Kind::Monster => self.home(id, self[id].species.turn()),
            Kind::Boat | Kind::Decoy => {}
        }
        let mut place = self[id].ahead(self[id].speed);
        let ground = self.seabed.under(&place);
        if id.kind() != Kind::Torpedo {
            place.z = place.z.max(ground + CLEARANCE);
        }
        place.z = place.z.min(CEILING);
        let body = &mut self[id];
        body.place = place;
        body.life -= 1;

        let is_in_rock = place.z < ground;
        if is_in_rock && id.kind() == Kind::Torpedo {
            self.burst(id);
        } else if is_in_rock || !body.is_there() {
            body.life = 0;
            self.events.push(Event::Spent(id));
        }
    }

    #[inline(never)]
    fn home(&mut self, id: BodyId, turn: Angle) {
        let Body {
            mut lock, mut hold, ..
        } = self[id];
        if lock.is_some_and(|target| !self[target].is_there()) {
            (lock, hold) = (None, 0);
        }
        hold = hold.saturating_sub(1);
        if hold == 0 && self[id].life.is_multiple_of(LOOK_TICKS) {
            let found = self.nearest_in_cone(id, &BodySet::ALL);
            if found.is_some() && found != lock {
                hold = LOCK_HOLD_TICKS;
                self.events.push(Event::Locked(id));
            }
            lock = found;
        }

        let target = lock.map(|target| self[target].place);
        let body = &mut self[id];
        (body.lock, body.hold) = (lock, hold);
        if let Some(target) = &target {
            let (heading, pitch) = body.course_to(target);
            let pitch = pitch.signed_steps().clamp(-STEEPEST_RUN, STEEPEST_RUN);
            body.face(
                body.heading.turned_toward(heading, turn),
                (body.pitch).turned_toward(Angle::from_steps(pitch as u16), turn),
            );
        } else if body.place.z >= CEILING {
            body.face(body.heading, Angle::ZERO);
        }
    }

    /// It rises somewhere before a boat, and faces it.
    #[inline(never)]
    pub(super) fn maybe_raise_monster(&mut self, unit: BoatId) {
        let id = BodyId::of(unit, Kind::Monster);
        let odds = u32::from(seconds(self.setup.monster_seconds));
        let is_due = odds > 0 && self.random.below(odds) == 0 && self.phase == Phase::Hunt;
        if !is_due || self[id].is_there() || !self.hull(unit).is_there() {
            return;
        }
        let aside = Angle::from_degrees(self.random.between(-70, 70));
        let prey = self.hull(unit);
        let bearing = prey.heading + aside;
        let out = Vec2::from_bearing(bearing) * LAIR_DISTANCE;
        let lair = prey.place + out.at_height(Fixed::ZERO);
        let is_inside = |part: Fixed| (0..OCEAN_SIDE).contains(&part.floor());
        if is_inside(lair.x) && is_inside(lair.y) && self.seabed.under(&lair) < lair.z {
            let species = Species::ALL[self.random.below(2) as usize];
            self[id] = Body::new(lair, bearing + Angle::HALF_TURN, MONSTER_TICKS);
            (self[id].species, self[id].speed) = (species, species.speed());
            self.events.push(Event::Appeared(id));
        }
    }
}
