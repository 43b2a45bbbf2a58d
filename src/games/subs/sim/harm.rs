//! Damage, repairs and the score.

use super::{Blow, BoatId, Cause, Class, Event, Phase, SURFACE, Sea, Throttle, World, seconds};
use crate::far::swap;
use crate::math::Fixed;

pub const MONSTER_POINTS: u16 = 25;
/// For a boat that is lost with nobody else to blame.
const FORFEIT_POINTS: u16 = 50;

pub const WRECK_TICKS: u16 = seconds(4);
const SHIP_WRECK_TICKS: u16 = seconds(40);
pub(super) const BUMP_TICKS: u16 = seconds(1);
const BLAME_TICKS: u16 = seconds(10);
/// The water over a vent scalds within this distance of its middle.
const PLUME_RADIUS: i32 = 260;

impl World {
    /// Whether a boat is deeper than its hull can bear.
    #[inline(never)]
    pub fn is_too_deep(&self, unit: BoatId, margin: i32) -> bool {
        let depth = SURFACE - self.hull(unit).place.z.floor();
        !self.setup.is_arena && depth + margin > self.boat(unit).rating.crush_depth.into()
    }

    /// What the sea does to a submarine on one of its watches, and what its crew can put right.
    #[inline(never)]
    pub(super) fn wear_and_mend(&mut self, unit: BoatId, watch: u16) {
        let (hull, boat) = (self.hull(unit), self.boat(unit));
        let is_over_vent = self.seabed.sea == Sea::Trench
            && self.seabed.is_by_landmark(&hull.place, PLUME_RADIUS)
            && (hull.place.z - self.seabed.under(&hull.place)).floor() < 1000;
        if is_over_vent || self.is_too_deep(unit, 0) {
            if watch.is_multiple_of(4) {
                let cause = if is_over_vent {
                    Cause::Vent
                } else {
                    Cause::Pressure
                };
                swap::rules(|| self.hurt(unit, 6, cause));
            }
            return;
        }
        // The crew patch the hull while the boat creeps or lies still, once nobody is shooting at it.
        let is_quiet = matches!(boat.throttle, Throttle::Stop | Throttle::Slow);
        let period = if self.setup.is_arena { 2 } else { 3 };
        if is_quiet && boat.blame_ticks == 0 && watch.is_multiple_of(period) {
            self.hull_mut(unit).life = boat.rating.hull.min(hull.life + 1);
        }
    }

    #[inline(never)]
    pub(super) fn run_aground(&mut self, unit: BoatId, damage: u16) {
        if self.boat(unit).class != Class::Giant {
            self.boat_mut(unit).bump_ticks = BUMP_TICKS;
            self.hurt(unit, damage, Cause::Rocks);
        }
    }

    pub(super) fn hurt(&mut self, victim: BoatId, damage: u16, cause: Cause) {
        self.wound(victim, damage, cause, Blow::Plain);
    }

    #[inline(never)]
    pub(super) fn wound(&mut self, victim: BoatId, damage: u16, cause: Cause, blow: Blow) {
        if self.phase != Phase::Hunt || !self.hull(victim).is_there() {
            return;
        }
        if let Cause::Struck(_, Some(by)) = cause
            && self.are_enemies(by, victim)
        {
            let boat = self.boat_mut(victim);
            (boat.blamed, boat.blame_ticks) = (by, BLAME_TICKS);
        }
        let hull = self.hull_mut(victim);
        let damage = damage.min(hull.life);
        hull.life -= damage;
        let is_afloat = hull.is_there();
        self.events.push(Event::Hurt {
            victim,
            cause,
            damage,
            blow,
        });
        if !is_afloat {
            self.sink(victim, cause);
        }
    }

    fn sink(&mut self, victim: BoatId, cause: Cause) {
        self.hull_mut(victim).speed = Fixed::ZERO;
        let boat = self.boat_mut(victim);
        let class = boat.class;
        boat.wreck_ticks = if class.is_ship() {
            SHIP_WRECK_TICKS
        } else {
            WRECK_TICKS
        };
        boat.tally.losses += 1;
        let credit = (boat.blame_ticks > 0).then_some(boat.blamed);
        if let Some(unit) = credit {
            let tally = &mut self.boat_mut(unit).tally;
            tally.sinkings += 1;
            tally.score += class.points();
        } else {
            boat.tally.score = boat.tally.score.saturating_sub(FORFEIT_POINTS);
        }
        self.events.push(Event::Sunk {
            victim,
            cause,
            credit,
        });
    }
}
