//! Collisions, damage and the score.

use super::{BoatId, BodyId, Cause, Event, Kind, Phase, Throttle, World, seconds};
use crate::math::{Fixed, Vec2};

pub const FULL_HULL: u16 = 100;
pub const TORPEDO_DAMAGE: u16 = 45;
/// By species.
const BITE_DAMAGE: [u16; 2] = [35, 25];
/// And a point more for each unit of the speed at which the boats close.
const RAM_DAMAGE: u16 = 12;

pub const SINKING_POINTS: u16 = 100;
pub const MONSTER_POINTS: u16 = 25;
/// For a boat that is lost with nobody else to blame.
const FORFEIT_POINTS: u16 = 50;

pub const WRECK_TICKS: u16 = seconds(4);
const BUMP_TICKS: u16 = seconds(1);
const BLAME_TICKS: u16 = seconds(10);
/// For each point of hull.
const MEND_TICKS: u16 = 12;

impl World {
    #[inline(never)]
    pub(super) fn collide_all(&mut self) {
        /// Two boats' radii: no spheres touch from farther apart.
        const REACH: Fixed = Fixed::from_int(Kind::Boat.radius() * 2);

        let mut earlier = [(BodyId::default(), Fixed::ZERO); BodyId::COUNT];
        let mut count = 0;
        for id in self.ids() {
            if !self[id].is_there() {
                continue;
            }
            let x = self[id].place.x;
            for &(other, other_x) in &earlier[..count] {
                if (x - other_x).abs() < REACH {
                    self.collide(other, id);
                }
            }
            earlier[count] = (id, x);
            count += 1;
        }
    }

    #[inline(never)]
    fn collide(&mut self, mut one: BodyId, mut other: BodyId) {
        let reach = one.kind().radius() + other.kind().radius();
        let are_there = self[one].is_there() && self[other].is_there();
        if !are_there || self[one].distance_squared(&self[other]) >= reach * reach {
            return;
        }
        if one.kind() as u8 > other.kind() as u8 {
            (one, other) = (other, one);
        }
        match (one.kind(), other.kind()) {
            (Kind::Boat, Kind::Boat) => self.ram(one, other),
            (Kind::Boat, Kind::Torpedo) => {
                self.burst(other);
                self.boat_mut(other.owner()).tally.hits += u16::from(one.owner() != other.owner());
                self.hurt(one.owner(), TORPEDO_DAMAGE, Cause::Struck(other));
            }
            (Kind::Boat, Kind::Monster) => {
                self[other].life = 0;
                let damage = BITE_DAMAGE[self[other].species as usize];
                self.hurt(one.owner(), damage, Cause::Struck(other));
            }
            (Kind::Torpedo, kind) => {
                self.burst(one);
                self.burst(other);
                if kind == Kind::Monster {
                    let (unit, monster) = (one.owner(), other);
                    let tally = &mut self.boat_mut(unit).tally;
                    tally.hits += 1;
                    tally.monsters += 1;
                    tally.score += MONSTER_POINTS;
                    self.events.push(Event::Slew { unit, monster });
                }
            }
            (Kind::Monster, Kind::Decoy) => {
                self[other].life = 0;
                self.events.push(Event::Spent(other));
            }
            _ => {}
        }
    }

    /// The crew patch the hull while the boat creeps or lies still, once nobody is shooting at it.
    pub(super) fn mend(&mut self, unit: BoatId) {
        let boat = self.boat(unit);
        let is_quiet = matches!(boat.throttle, Throttle::Stop | Throttle::Slow);
        if is_quiet && boat.blame_ticks == 0 && self.phase_ticks.is_multiple_of(MEND_TICKS) {
            let hull = &mut self[BodyId::of(unit, Kind::Boat)].life;
            *hull = FULL_HULL.min(*hull + 1);
        }
    }

    pub(super) fn burst(&mut self, id: BodyId) {
        self[id].life = 0;
        self.events.push(Event::Burst(id));
    }

    /// The boats are forced apart, and each takes the same harm.
    #[inline(never)]
    fn ram(&mut self, one: BodyId, other: BodyId) {
        const SHOVE: Fixed = Fixed::from_int(8);

        let velocity = |id: BodyId| self[id].forward * self[id].speed;
        let damage = RAM_DAMAGE + (velocity(one) - velocity(other)).length().floor() as u16;
        let is_new = [one, other]
            .iter()
            .any(|id| self.boat(id.owner()).bump_ticks == 0);
        let mut away = Vec2::from_bearing(self[other].course_to(&self[one].place).0) * SHOVE;
        for (id, by) in [(one, other), (other, one)] {
            self.boat_mut(id.owner()).bump_ticks = BUMP_TICKS;
            self[id].speed = self[id].speed / 2;
            self.shift_boat(id.owner(), &away.at_height(Fixed::ZERO));
            away = Vec2::ZERO - away;
            if is_new {
                self.hurt(id.owner(), damage, Cause::Struck(by));
            }
        }
    }

    /// The seabed slows a boat, and hurts one that is going at half speed or more.
    #[inline(never)]
    pub(super) fn run_aground(&mut self, unit: BoatId) {
        let crawl = Throttle::Slow.speed();
        let body = &mut self[BodyId::of(unit, Kind::Boat)];
        let speed = body.speed;
        body.speed = speed.min(crawl);
        if speed >= Throttle::Half.speed() && self.boat(unit).bump_ticks == 0 {
            self.boat_mut(unit).bump_ticks = BUMP_TICKS;
            self.hurt(unit, (speed - crawl).floor() as u16, Cause::Rocks);
        }
    }

    #[inline(never)]
    pub(super) fn hurt(&mut self, victim: BoatId, damage: u16, cause: Cause) {
        if self.phase != Phase::Hunt {
            return;
        }
        let body = &mut self[BodyId::of(victim, Kind::Boat)];
        body.life = body.life.saturating_sub(damage);
        let is_afloat = body.is_there();
        let boat = self.boat_mut(victim);
        if let Cause::Struck(by) = cause
            && by.kind() != Kind::Monster
            && by.owner() != victim
        {
            (boat.blamed, boat.blame_ticks) = (by, BLAME_TICKS);
        }
        if is_afloat {
            return self.events.push(Event::Hurt { victim, cause });
        }

        boat.wreck_ticks = WRECK_TICKS;
        boat.tally.losses += 1;
        let credit = (boat.blame_ticks > 0).then_some(boat.blamed.owner());
        if let Some(unit) = credit {
            let tally = &mut self.boat_mut(unit).tally;
            tally.sinkings += 1;
            tally.score += SINKING_POINTS;
        } else {
            boat.tally.score = boat.tally.score.saturating_sub(FORFEIT_POINTS);
        }
        self[BodyId::of(victim, Kind::Boat)].speed = Fixed::ZERO;
        self.events.push(Event::Sunk {
            victim,
            cause,
            credit,
        });
    }
}
