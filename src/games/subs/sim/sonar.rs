//! What each boat can hear. A person's scope and a computer's captain know nothing else.

use super::homing::is_in_cone;
use super::{
    Boat, BoatId, Body, BodyId, BodySet, Class, Contact, Counter, GRACE_TICKS, Kind, Phase,
    SURFACE, Sea, Throttle, World, seconds,
};
use crate::far::swap;
use crate::math::Vec3;

/// Listening is the dearest job, so the boats take turns, and each listens once in this many ticks.
pub const LISTENING_TICKS: u8 = 8;

/// Nothing can hide from a boat that is this near.
const CLOSE_RANGE: i32 = 650;
/// A boat that is ahead, out of cover and this near can be seen, however quiet it is.
const SIGHT_RANGE: i32 = 1600;
/// From how far a launch is heard, and a ping.
const LAUNCH_NOISE: i32 = 6000;
const PING_NOISE: i32 = 14_000;
/// A building never moves, but its pumps never stop.
const MACHINERY_NOISE: i32 = 7000;
const PING_RANGE: i32 = 6500;
/// How long a ping shows what it found, and where it came from.
const PING_TICKS: u16 = seconds(4);
pub const PING_REST_TICKS: u16 = seconds(10);

/// What is left of a sound's range, in 256ths, from dead astern and through the layer.
const IN_BAFFLES: i32 = 80;
const ACROSS_LAYER: i32 = 90;
/// A landmark gives cover to a slow boat that is this near to it.
const COVER_RANGE: i32 = 640;
/// What a contact loses at each listening in which it is not heard.
const FADING: u8 = 6;

/// Whether a place at this range is in a boat's baffles, within 50 degrees of its stern.
fn is_astern(own: &Body, place: &Vec3, range: i32) -> bool {
    own.distance_ahead(place) * -256 > range * 165
}

impl Boat {
    pub const fn is_pinging(&self) -> bool {
        self.ping_ticks > PING_REST_TICKS - PING_TICKS
    }
}

impl World {
    /// A boat's turn to listen, and to do whatever else need not be done on every tick.
    #[inline(never)]
    pub(super) fn keep_watch(&mut self, unit: BoatId) {
        if !self.hull(unit).is_there() {
            let boat = self.boat_mut(unit);
            (boat.contacts, boat.firmness) = (BodySet::default(), [0; _]);
            (boat.in_sights, boat.threat) = (None, None);
            return;
        }
        self.measure_noise(unit);
        if self.boat(unit).rating.hearing > 0 {
            self.listen(unit);
            self.take_sights(unit);
        }
        let watch = self.phase_ticks / u16::from(LISTENING_TICKS);
        if watch.wrapping_add(unit.number().into()).is_multiple_of(4) || watch == 0 {
            self.boat_mut(unit).waypoint = self.find_waypoint(unit);
        }
        if self.boat(unit).class.is_submarine() && self.phase == Phase::Hunt {
            self.wear_and_mend(unit, watch);
            let odds = u32::from(seconds(self.monster_seconds()) / u16::from(LISTENING_TICKS));
            let has_settled = self.boat(unit).grace_ticks == 0 && self.hunt_ticks > 2 * GRACE_TICKS;
            if odds > 0 && self.random.below(odds) == 0 && has_settled {
                swap::rules(|| self.raise_monster(unit));
            }
        }
    }

    /// A boat's speed in 256ths of its best.
    fn effort(&self, unit: BoatId) -> i32 {
        let best = (Throttle::Flank.speed() * i32::from(self.boat(unit).rating.speed)).floor();
        (self.hull(unit).speed.abs() * 256).floor() * 100 / best.max(1)
    }

    #[inline(never)]
    fn measure_noise(&mut self, unit: BoatId) {
        let (hull, boat, effort) = (self.hull(unit), self.boat(unit), self.effort(unit));
        let mut noise = 900 + effort * 2000 / 256 + effort * effort / 13;
        noise = noise * i32::from(boat.rating.noise) / 100;
        if boat.class.is_building() {
            noise = MACHINERY_NOISE;
        }
        let is_level_with_landmarks = match self.seabed.sea {
            Sea::Ice => hull.place.z.floor() > SURFACE - 900,
            _ => (hull.place.z - self.seabed.under(&hull.place)).floor() < 650,
        };
        let has_cover = boat.class.is_submarine()
            && effort < 80
            && is_level_with_landmarks
            && self.seabed.is_by_landmark(&hull.place, COVER_RANGE);
        if has_cover {
            noise /= 2;
        }
        if boat.is_pinging() {
            noise = PING_NOISE;
        } else if boat.loud_ticks > 0 {
            noise = noise.max(LAUNCH_NOISE);
        }
        noise = noise.min(PING_NOISE) * i32::from(self.seabed.sea.nature().carry) / 100;
        let boat = self.boat_mut(unit);
        (boat.noise, boat.has_cover) = (noise as u16, has_cover);
    }

    /// How much of a sound from `place` gets past a boat's own screw and the layer, in 256ths.
    #[inline(never)]
    fn share_heard(&self, own: &Body, place: &Vec3, range: i32) -> i32 {
        let share = if is_astern(own, place, range) {
            IN_BAFFLES
        } else {
            256
        };
        match self.is_below_layer(&own.place) == self.is_below_layer(place) {
            true => share,
            false => share * ACROSS_LAYER / 256,
        }
    }

    #[inline(never)]
    fn listen(&mut self, unit: BoatId) {
        let (mut contacts, mut threat, mut least) = (BodySet::default(), None, i32::MAX);
        // A boat's own speed deafens it.
        let keenness =
            i32::from(self.boat(unit).rating.hearing) * (256 - self.effort(unit) * 2 / 5) / 100;
        for other in self.units().filter(|&other| other != unit) {
            self.listen_for(unit, other, keenness);
            if self.boat(unit).contact(other) >= Contact::Fix {
                contacts.insert(BodyId::boat(other));
            }
        }
        let (own, is_pinging) = (self.hull(unit), self.boat(unit).is_pinging());
        for &id in self.afloat().iter().filter(|id| id.as_boat().is_none()) {
            let body = &self[id];
            let reach = match body.kind {
                _ if body.owner == Some(unit) => PING_NOISE,
                Kind::Mine | Kind::Salvage if is_pinging => PING_RANGE,
                Kind::Mine => keenness * 8,
                Kind::Salvage => keenness * 10,
                Kind::Angler | Kind::Kraken if body.lock.is_none() && !is_pinging => 1500,
                _ => 3400,
            };
            if !body.is_there() || !own.is_within(reach, &body.place) {
                continue;
            }
            let range = own.range_to(&body.place);
            let is_running = body.kind.is_torpedo() && body.owner != Some(unit);
            // Even one that comes from astern is heard in time to drop a decoy.
            if is_running
                && range > 1500
                && range * 256 > reach * self.share_heard(own, &body.place, range)
            {
                continue;
            }
            contacts.insert(id);
            let is_aimed = is_running
                && body.kind != Kind::Homing
                && body.team != own.team
                && body.distance_ahead(&own.place) * 16 > range * 15;
            let is_falling = body.kind == Kind::Charge
                && body.team != own.team
                && own.map_range_to(&body.place) < 700;
            if (is_aimed || is_falling || body.lock == Some(BodyId::boat(unit))) && range < least {
                (threat, least) = (Some(id), range);
            }
        }
        let boat = self.boat_mut(unit);
        (boat.contacts, boat.threat) = (contacts, threat);
    }

    /// Firms up one boat's contact with another, or lets it fade.
    #[inline(never)]
    fn listen_for(&mut self, unit: BoatId, other: BoatId, keenness: i32) {
        let old = self.boat(unit).firmness[other.index()];
        let firmness = match self.clarity(unit, other, keenness) {
            _ if !self.hull(other).is_there() => 0,
            // A contact that falls silent is a bearing within two seconds, and is soon gone.
            0 => old.min(Boat::FIX + 8 * FADING).saturating_sub(FADING),
            // A faint one never gives more than a bearing, but a fix is not lost by it at once.
            1..50 if old < Boat::FIX => (old + 4).min(Boat::FIX - FADING),
            1..50 => old - 2,
            clarity => old.saturating_add(2 + (clarity * clarity / 1200).min(90) as u8),
        };
        let is_alarm = old < Boat::FIX && firmness >= Boat::FIX && self.are_enemies(unit, other);
        if is_alarm && self.boat(other).has_person {
            self.roll.count(Counter::Alarms, 1);
        }
        let boat = self.boat_mut(unit);
        boat.firmness[other.index()] = firmness;
        boat.known |= u16::from(firmness >= Boat::NAMED) << other.number();
    }

    /// How plainly one boat hears another, from 0 at the limit of hearing up to 256.
    fn clarity(&self, unit: BoatId, other: BoatId, keenness: i32) -> i32 {
        let (own, body) = (self.hull(unit), self.hull(other));
        let (listener, boat) = (self.boat(unit), self.boat(other));
        if own.team == body.team {
            return 256;
        }
        // In the arena, contacts come quickly.
        let keenness = keenness + 128 * i32::from(self.setup.is_arena);
        let mut reach = i32::from(boat.noise) * keenness / 256;
        if listener.contact(other) >= Contact::Fix {
            // It is easier to keep hold of a sound than to find it.
            reach += reach / 3;
        }
        // The transmitter is in the bow, so nothing echoes from astern.
        let is_echo = listener.is_pinging()
            && !boat.has_cover
            && !is_astern(own, &body.place, own.range_to(&body.place));
        if is_echo {
            // An echo has to cross the layer twice.
            let is_across = self.is_below_layer(&own.place) != self.is_below_layer(&body.place);
            reach =
                reach.max(PING_RANGE * 3 / 2 * if is_across { ACROSS_LAYER } else { 256 } / 256);
        }
        if boat.grace_ticks > 0 || !own.is_within(reach.clamp(SIGHT_RANGE, 16_000), &body.place) {
            return 0;
        }
        let range = own.range_to(&body.place);
        let has_eyes = listener.class.is_submarine() && !boat.has_cover;
        let is_in_sight =
            has_eyes && range < SIGHT_RANGE && is_in_cone(own.distance_ahead(&body.place), range);
        if range < CLOSE_RANGE || is_in_sight && !self.seabed.hides(own, &body.place) {
            return 200;
        }
        reach = reach * self.share_heard(own, &body.place, range) / 256;
        if range < reach && self.seabed.hides(own, &body.place) {
            // Only a very loud sound gets round a ridge.
            reach /= if self.setup.is_arena { 2 } else { 4 };
        }
        let clarity = (reach - range).max(0) * 256 / reach.max(1);
        // An echo gives the range at once.
        if is_echo && clarity > 80 {
            clarity.max(200)
        } else {
            clarity
        }
    }

    /// Finds the nearest contact that the chosen weapon faces, and that no rock hides.
    #[inline(never)]
    pub(super) fn take_sights(&mut self, unit: BoatId) {
        let (own, boat) = (self.hull(unit), self.boat(unit));
        let (mut nearest, mut least, mut is_blocked) = (None, boat.weapon.range(), false);
        for &id in self.afloat() {
            let body = &self[id];
            let is_target = match body.kind {
                Kind::Salvage | Kind::Charge => false,
                Kind::Angler | Kind::Kraken => true,
                _ => own.team.is_hostile_to(body.team),
            };
            if !is_target
                || !body.is_there()
                || !boat.contacts.contains(id)
                || boat.class == Class::Giant
            {
                continue;
            }
            let (range, ahead) = (own.range_to(&body.place), own.distance_ahead(&body.place));
            if range < least
                && is_in_cone(
                    if boat.weapon.faces_astern() {
                        -ahead
                    } else {
                        ahead
                    },
                    range,
                )
            {
                if self.seabed.hides(own, &body.place) {
                    is_blocked = true;
                } else {
                    (nearest, least) = (Some(id), range);
                }
            }
        }
        let boat = self.boat_mut(unit);
        (boat.in_sights, boat.is_shot_blocked) = (nearest, is_blocked && nearest.is_none());
    }
}
