//! What happens when two bodies meet.

use super::harm::BUMP_TICKS;
use super::{
    Blow, BoatId, Body, BodyId, Cause, Class, Event, Kind, MONSTER_POINTS, Miss, Team, World,
    seconds,
};
use crate::far::swap;
use crate::math::{Angle, Fixed, Vec2};

/// And a point more for each unit of the speed at which the boats close.
const RAM_DAMAGE: u16 = 12;
const GIANT_BITE: u16 = 40;
/// No two bodies meet from farther apart.
const GREATEST_REACH: Fixed = Fixed::from_int(900);
/// A depth charge goes off this near to a hull, and a mine does for each unit of the boat's speed.
const CHARGE_REACH: i32 = 260;
const MINE_REACH_PER_SPEED: i32 = 34;

impl World {
    #[inline(never)]
    pub(super) fn collide_all(&mut self) {
        for first in 0..self.afloat().len() {
            let one = self.afloat()[first];
            // Nothing happens between two things that lie still.
            if self[one].kind >= Kind::Mine {
                continue;
            }
            let (x, y) = (self[one].place.x, self[one].place.y);
            for second in 0..self.afloat().len() {
                let other = self.afloat()[second];
                let body = &self[other];
                let is_near = (body.place.x - x).abs() < GREATEST_REACH
                    && (body.place.y - y).abs() < GREATEST_REACH;
                // Each pair is taken once, with the earlier kind first.
                if is_near
                    && (self[one].kind, first) < (body.kind, second)
                    && self.are_touching(one, other)
                {
                    swap::rules(|| self.collide(one, other));
                }
            }
        }
    }

    #[inline(never)]
    fn are_touching(&self, one: BodyId, other: BodyId) -> bool {
        let (first, second) = (&self[one], &self[other]);
        let class = one.as_boat().map(|unit| self.boat(unit).class);
        let is_hostile = first.team.is_hostile_to(second.team);
        let extra_reach = match (first.kind, second.kind) {
            (Kind::Boat, Kind::Mine) if is_hostile => {
                (first.speed.abs() * MINE_REACH_PER_SPEED).floor()
            }
            (Kind::Boat, Kind::Charge) if is_hostile => CHARGE_REACH,
            (Kind::Boat, Kind::Salvage) if first.team == Team::BLUE => 0,
            (Kind::Boat, Kind::Decoy) if class == Some(Class::Giant) => 0,
            (Kind::Boat, Kind::Mine | Kind::Charge | Kind::Salvage | Kind::Decoy) => return false,
            (Kind::Boat, Kind::Angler | Kind::Kraken) if second.lock != Some(one) => return false,
            (Kind::Angler | Kind::Kraken, kind) if kind != Kind::Decoy => return false,
            (_, Kind::Charge | Kind::Salvage) => return false,
            // A mine is no danger to its own side's torpedoes.
            (_, Kind::Mine) if !is_hostile => return false,
            _ => 0,
        };
        let reach = self.radius(one) + self.radius(other) + extra_reach;
        first.is_there() && second.is_there() && first.is_within(reach, &second.place)
    }

    /// The first is of the earlier kind.
    #[inline(never)]
    fn collide(&mut self, one: BodyId, other: BodyId) {
        let Body { kind, owner, .. } = self[other];
        if kind == Kind::Decoy
            && let Some(owner) = owner
        {
            self.events.push(Event::Fooled(owner, self[one].kind));
        }
        match (one.as_boat(), other.as_boat()) {
            (Some(first), Some(second)) => self.ram(first, second),
            (Some(unit), None) => self.meet_boat(unit, other),
            _ if self[one].kind.is_monster() => self.swallow(other),
            _ if kind.is_monster() => {
                self.burst(one);
                self.burst(other);
                if let Some(unit) = self[one].owner {
                    let tally = &mut self.boat_mut(unit).tally;
                    tally.hits += 1;
                    tally.monsters += 1;
                    tally.score += MONSTER_POINTS;
                    self.events.push(Event::Slew {
                        unit,
                        monster: other,
                    });
                }
            }
            _ => {
                self.end_torpedo(one, Miss::Met(kind, owner));
                match kind.is_torpedo() {
                    true => self.end_torpedo(other, Miss::Met(self[one].kind, self[one].owner)),
                    false => self.burst(other),
                }
            }
        }
    }

    fn swallow(&mut self, id: BodyId) {
        self[id].life = 0;
        self.events.push(Event::Spent(id));
    }

    #[inline(never)]
    fn meet_boat(&mut self, unit: BoatId, id: BodyId) {
        let Body { kind, owner, .. } = self[id];
        let cause = Cause::Struck(kind, owner);
        match kind {
            Kind::Decoy => self.swallow(id),
            Kind::Salvage => {
                self[id].life = 0;
                self.events.push(Event::Collected(unit));
            }
            Kind::Angler | Kind::Kraken => {
                // It turns tail. One that lives here will be back.
                let monster = &mut self[id];
                monster.face(monster.heading + Angle::from_degrees(150), Angle::ZERO);
                (monster.lock, monster.hold) = (None, seconds(6) as u8);
                if monster.life != Body::LASTING {
                    monster.life = monster.life.min(seconds(2));
                }
                self.hurt(unit, kind.damage(), cause);
            }
            _ => {
                self.burst(id);
                if let Some(owner) = owner.filter(|&owner| self.are_enemies(owner, unit)) {
                    self.boat_mut(owner).tally.hits += 1;
                }
                let blow = self.blow_on(unit, id);
                let damage = match blow {
                    Blow::Plain => kind.damage(),
                    Blow::Ambush => kind.damage() * 2,
                    Blow::OnArmour => kind.damage() / 5,
                };
                self.wound(unit, damage, cause, blow);
            }
        }
    }

    /// A submarine that had no fix on its attacker has its watertight doors open, unless it has just been hit.
    fn blow_on(&self, victim: BoatId, id: BodyId) -> Blow {
        let (class, shot) = (self.boat(victim).class, &self[id]);
        let was_unseen = |owner: BoatId| {
            let boat = self.boat(owner);
            boat.class.is_submarine()
                && self.are_enemies(owner, victim)
                && boat.unseen_by >> victim.number() & 1 != 0
        };
        if !shot.kind.is_torpedo() {
            Blow::Plain
        } else if class == Class::Giant {
            let hull = self.hull(victim);
            let is_in_mouth = hull.distance_ahead(&shot.place) * 2 > hull.range_to(&shot.place);
            if is_in_mouth {
                Blow::Plain
            } else {
                Blow::OnArmour
            }
        } else if class.is_submarine()
            && !self.setup.is_arena
            && self.boat(victim).blame_ticks == 0
            && shot.owner.is_some_and(was_unseen)
        {
            Blow::Ambush
        } else {
            Blow::Plain
        }
    }

    pub(super) fn burst(&mut self, id: BodyId) {
        self[id].life = 0;
        self.events.push(Event::Burst(id));
    }

    #[inline(never)]
    pub(super) fn end_torpedo(&mut self, id: BodyId, miss: Miss) {
        match miss {
            Miss::RanOut => self.swallow(id),
            _ => self.burst(id),
        }
        if let Some(owner) = self[id].owner {
            self.events.push(Event::Missed(owner, miss));
        }
    }

    /// The boats are forced apart. Enemies take the same harm, unless one of them is the giant.
    #[inline(never)]
    fn ram(&mut self, one: BoatId, other: BoatId) {
        const SHOVE: Fixed = Fixed::from_int(16);

        let closing = (self.hull(one).velocity() - self.hull(other).velocity()).length();
        let is_new = self.boat(one).bump_ticks == 0 || self.boat(other).bump_ticks == 0;
        let has_grace = self.boat(one).grace_ticks > 0 || self.boat(other).grace_ticks > 0;
        let hurts = is_new && !has_grace && self.are_enemies(one, other);
        let (bearing, _) = self.hull(other).course_to(&self.hull(one).place);
        let mut away = Vec2::from_bearing(bearing) * SHOVE;
        for (unit, by) in [(one, other), (other, one)] {
            let class = self.boat(unit).class;
            let is_bite = self.boat(by).class == Class::Giant;
            if hurts {
                let has_giant = is_bite || class == Class::Giant;
                self.boat_mut(unit).bump_ticks = if has_giant {
                    6 * BUMP_TICKS
                } else {
                    BUMP_TICKS
                };
                self.hull_mut(unit).speed = self.hull(unit).speed / 2;
            }
            if !class.is_building() {
                self.shift_boat(unit, &away.at_height(Fixed::ZERO));
            }
            away = Vec2::ZERO - away;
            if hurts && class != Class::Giant {
                let damage = if is_bite {
                    GIANT_BITE
                } else {
                    RAM_DAMAGE + closing.floor() as u16
                };
                self.hurt(unit, damage, Cause::Struck(Kind::Boat, Some(by)));
            }
        }
    }
}
