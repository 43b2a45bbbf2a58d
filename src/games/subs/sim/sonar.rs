//! What each boat can hear. A person's radar and a computer's captain know nothing else.

use super::{Boat, BoatId, BodyId, BodySet, Kind, LOCK_RANGE, World, seconds};

/// Nothing is heard from farther than this, but by a ping.
pub const RADAR_RANGE: i32 = 4400;
/// A boat at rest is heard from this far, even round a ridge.
const QUIET_RANGE: i32 = 1100;
/// For each unit of its speed. Flank speed carries to the edge of the radar.
const RANGE_PER_SPEED: i32 = 275;

/// Listening is the dearest job, so the boats take turns, and each listens once in this many ticks.
pub const LISTENING_TICKS: u8 = 6;

const PING_RANGE: i32 = 8000;
/// How long a ping shows what it found, and where it came from.
pub const PING_TICKS: u16 = seconds(5);
pub const PING_REST_TICKS: u16 = seconds(10);

impl Boat {
    pub const fn is_pinging(&self) -> bool {
        self.ping_ticks > PING_REST_TICKS - PING_TICKS
    }
}

impl World {
    /// From how far a boat can be heard in open water.
    #[inline(never)]
    pub fn noise(&self, unit: BoatId) -> i32 {
        if self.boat(unit).loud_ticks > 0 {
            return RADAR_RANGE;
        }
        QUIET_RANGE + (self.hull(unit).speed.abs() * RANGE_PER_SPEED).floor()
    }

    #[inline(never)]
    pub(super) fn listen(&mut self, unit: BoatId) {
        let own = BodyId::of(unit, Kind::Boat);
        let (mut contacts, mut threat, mut least) = (BodySet::default(), None, i32::MAX);
        for id in self.ids() {
            if id == own || !self[id].is_there() || !self[own].is_there() {
                continue;
            }
            let squared = self[own].distance_squared(&self[id]);
            if self.hears(unit, id, squared) {
                contacts.insert(id);
                if self[id].lock == Some(own) && squared < least {
                    (threat, least) = (Some(id), squared);
                }
            }
        }
        let in_sights = self.nearest_in_cone(own, &contacts);
        let boat = self.boat_mut(unit);
        (boat.contacts, boat.in_sights, boat.threat) = (contacts, in_sights, threat);
    }

    fn hears(&self, unit: BoatId, id: BodyId, squared: i32) -> bool {
        let is_within = |range: i32| squared < range * range;
        if id.owner() == unit && id.kind() != Kind::Monster
            || is_within(QUIET_RANGE)
            || self.boat(unit).is_pinging() && is_within(PING_RANGE)
        {
            return true;
        }
        if id.kind() != Kind::Boat {
            return is_within(LOCK_RANGE);
        }
        self.boat(id.owner()).is_pinging()
            || is_within(self.noise(id.owner()))
                && !self.seabed.hides(&self.hull(unit).place, &self[id].place)
    }

    /// The bodies that a boat's sonar shows.
    pub fn contacts(&self, unit: BoatId) -> impl Iterator<Item = BodyId> {
        let contacts = &self.boat(unit).contacts;
        self.ids()
            .filter(move |&id| contacts.contains(id) && self[id].is_there())
    }
}
