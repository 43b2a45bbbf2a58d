//! How everything but a boat moves, and what it homes on.

use super::{Body, BodyId, CLEARANCE, Event, Kind, Miss, SURFACE, World, seconds};
use crate::far::swap;
use crate::math::{Angle, Fixed};

pub const MONSTER_TICKS: u16 = seconds(15);

pub const LOCK_RANGE: i32 = 3000;
/// Through the layer, a seeker reaches only this far.
const LOCK_RANGE_ACROSS_LAYER: i32 = 1300;
/// A new lock stays for this long, whatever crosses it.
pub const LOCK_HOLD_TICKS: u8 = 24;
/// After the hold, a seeker looks round this often.
const LOOK_TICKS: u16 = 6;
const STEEPEST_RUN: i32 = Angle::from_degrees(55).signed_steps();
const CEILING: Fixed = Fixed::from_int(SURFACE - CLEARANCE);

impl Kind {
    /// Steps a tick. A torpedo's circle is more than twice as wide as a boat's at flank speed.
    fn turn(self) -> Angle {
        Angle::from_steps(match self {
            Self::Angler => 260,
            Self::Kraken => 170,
            _ => 165,
        })
    }
}

/// Whether something so far `ahead` and at this `range` is within 35 degrees of a nose.
pub(super) fn is_in_cone(ahead: i32, range: i32) -> bool {
    ahead * 256 >= range * 210
}

impl World {
    /// One tick of anything but a boat.
    #[inline(never)]
    pub(super) fn run(&mut self, id: BodyId) {
        let (kind, life) = (self[id].kind, self[id].life);
        if life == 0 {
            return;
        }
        if kind == Kind::Homing || kind.is_monster() {
            self.home(id);
        }
        if let Some(owner) = self[id].owner.filter(|_| kind.is_torpedo()) {
            let boat = self.boat_mut(owner);
            boat.reload_ticks = boat.rating.reload_ticks;
        }
        let mut is_in_rock = false;
        if self[id].speed != Fixed::ZERO {
            let mut place = self[id].place + self[id].velocity();
            place.z = place.z.min(CEILING);
            let (floor, roof) = self.seabed.water_at(&place);
            if kind.is_monster() {
                place.z = place.z.max(Fixed::from_int(floor + CLEARANCE)).min(CEILING);
            }
            is_in_rock = !(floor..roof).contains(&place.z.floor()) && !kind.is_monster();
            if self.is_inside(&place) {
                self[id].place = place;
            } else {
                is_in_rock = kind.is_torpedo();
            }
        }
        if is_in_rock || life == 1 {
            swap::rules(|| self.expire(id, is_in_rock));
        } else if life != Body::LASTING {
            self[id].life -= 1;
        }
    }

    #[inline(never)]
    fn expire(&mut self, id: BodyId, is_in_rock: bool) {
        if self[id].kind.is_torpedo() {
            self.end_torpedo(id, if is_in_rock { Miss::Rock } else { Miss::RanOut });
        } else if is_in_rock {
            self.burst(id);
        } else {
            self[id].life = 0;
            self.events.push(Event::Spent(id));
        }
    }

    #[inline(never)]
    fn home(&mut self, id: BodyId) {
        let Body {
            mut lock,
            mut hold,
            kind,
            life,
            ..
        } = self[id];
        if lock.is_some_and(|target| !self[target].is_there()) {
            (lock, hold) = (None, 0);
        }
        hold = hold.saturating_sub(1);
        if hold == 0
            && self
                .phase_ticks
                .wrapping_add(id.0.into())
                .is_multiple_of(LOOK_TICKS)
        {
            let found = self.seek(id);
            if found.is_some() && found != lock {
                hold = LOCK_HOLD_TICKS;
                self.events.push(Event::Locked(id));
            }
            lock = found;
        }

        let target = lock.map(|target| self[target].place);
        let body = &mut self[id];
        (body.lock, body.hold) = (lock, hold);
        // A monster that lives here lies still until it hears something, or backs off after a bite.
        let is_lurking = life == Body::LASTING && lock.is_none() && hold == 0;
        body.speed = Fixed::from_int(if is_lurking { 0 } else { kind.speed() });
        if let Some(target) = &target {
            let (heading, pitch) = body.course_to(target);
            let pitch = pitch.signed_steps().clamp(-STEEPEST_RUN, STEEPEST_RUN);
            body.face(
                body.heading.turned_toward(heading, kind.turn()),
                (body.pitch).turned_toward(Angle::from_steps(pitch as u16), kind.turn()),
            );
        } else if body.place.z >= CEILING {
            body.face(body.heading, Angle::ZERO);
        }
    }

    /// The nearest thing that a seeker can sense. Rock hides everything from it.
    #[inline(never)]
    fn seek(&self, id: BodyId) -> Option<BodyId> {
        let seeker = &self[id];
        let (mut nearest, mut least) = (None, LOCK_RANGE);
        for &other in self.afloat() {
            let body = &self[other];
            if other == id || !body.is_there() || !seeker.is_within(least, &body.place) {
                continue;
            }
            let range = seeker.range_to(&body.place);
            if self.is_prey(seeker, other, range) && !self.seabed.hides(seeker, &body.place) {
                (nearest, least) = (Some(other), range);
            }
        }
        nearest
    }

    fn is_prey(&self, seeker: &Body, id: BodyId, range: i32) -> bool {
        let (body, boat) = (&self[id], id.as_boat().map(|unit| self.boat(unit)));
        if boat.is_some_and(|boat| boat.grace_ticks > 0) {
            return false;
        }
        if seeker.kind.is_monster() {
            // One that lives here hunts by ear, all round it.
            let is_resident = seeker.life == Body::LASTING;
            let is_edible = boat.is_some_and(|boat| {
                boat.class.is_submarine()
                    && (!is_resident || range < i32::from(boat.noise).max(700))
            });
            if !is_edible && body.kind != Kind::Decoy {
                return false;
            } else if is_resident {
                return true;
            }
        } else {
            // A torpedo knows its boat's friends by their beacons, but not the boat itself.
            let is_friend = boat.is_some()
                && body.owner != seeker.owner
                && !seeker.team.is_hostile_to(body.team);
            let is_silent = matches!(body.kind, Kind::Salvage | Kind::Charge);
            let is_across = self.is_below_layer(&seeker.place) != self.is_below_layer(&body.place);
            if is_friend || is_silent || is_across && range > LOCK_RANGE_ACROSS_LAYER {
                return false;
            }
        }
        is_in_cone(seeker.distance_ahead(&body.place), range)
    }
}
