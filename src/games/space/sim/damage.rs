//! Hits, collisions and deaths.

use super::ship::SHIELD_PARTS;
use super::{Cause, Event, Events, FULL, Fate, Phase, ShipId, System, World, timer};
use crate::math::{Fixed, Vec3};

const SHAKEN_TICKS: u8 = 50;
const GRUDGE_TICKS: u8 = timer(5);
const ADRIFT_TICKS: u8 = timer(3);
const RESPAWN_TICKS: u8 = timer(3);
/// The points that wreck any system but the hull.
const SYSTEM_POINTS: i32 = 23;

const TOUCHING: i32 = 9;
/// For each unit a tick at which two ships meet.
const COLLISION_POINTS: i32 = 16;

pub(super) struct Blow {
    pub by: ShipId,
    pub cause: Cause,
    pub points: i32,
    /// Which decides the shield that meets it.
    pub from: Vec3,
}

impl World {
    /// What gets through a shield goes to the hull, and as much again to a random system. An ion
    /// charge drains both shields and the laser, and never touches the hull.
    #[inline(never)]
    pub(super) fn strike(&mut self, unit: ShipId, blow: &Blow, events: &mut Events) {
        let is_ion = blow.cause == Cause::Ion;
        let choices = System::ALL.len() as u32 - u32::from(is_ion);
        let system = System::ALL[self.random.below(choices) as usize];
        let is_over = self.phase != Phase::Battle;
        let ship = self.ship_mut(unit);
        if ship.fate == Fate::Gone || is_over {
            return;
        }
        let is_behind = ship.position.to(&blow.from).dot(ship.axes.forward) < Fixed::ZERO;
        let side = usize::from(is_behind);
        let parts = if ship.grace_ticks > 0 {
            0
        } else {
            blow.points * SHIELD_PARTS
        };
        let mut through = (parts - ship.shields[side]).max(0);
        ship.shields[side] -= parts - through;
        if is_ion && parts > 0 {
            ship.shields[1 - side] /= 2;
            ship.laser_bank /= 3;
            through = (through + parts / 2) / 3;
        } else {
            ship.health[System::Hull as usize] -= share(through, ship.hull().armour);
        }
        let whole = match system {
            System::Hull => ship.hull().armour,
            _ => SYSTEM_POINTS,
        };
        ship.health[system as usize] -= share(through, whole);
        for health in &mut ship.health {
            *health = (*health).max(0);
        }
        ship.shaken_ticks = SHAKEN_TICKS;
        if blow.by != unit {
            (ship.attacker, ship.grudge_ticks) = (Some(blow.by), GRUDGE_TICKS);
        }
        events.push(Event::Hit {
            unit,
            by: blow.by,
            cause: blow.cause,
            system: (through > 0).then_some(system),
            from: blow.from,
        });

        if ship.health[System::Hull as usize] == 0 {
            self.kill(unit, blow.cause, events);
            self.break_up(unit, events);
        } else if ship.health[System::LifeSupport as usize] == 0 {
            self.kill(unit, blow.cause, events);
        }
    }

    /// Leaves the ship adrift, and settles the score.
    #[inline(never)]
    fn kill(&mut self, unit: ShipId, cause: Cause, events: &mut Events) {
        let tumble = self.random.scatter(Fixed::ratio(1, 25));
        let counts = self.phase == Phase::Battle;
        let ship = self.ship_mut(unit);
        if !ship.is_flying() {
            return;
        }
        (ship.fate, ship.wait, ship.spin) = (Fate::Adrift, ADRIFT_TICKS, tumble);
        (ship.shields, ship.is_burning) = ([0; 2], false);
        (ship.dazzled_ticks, ship.grace_ticks) = (0, 0);
        if !counts {
            return;
        }
        ship.deaths += 1;
        let by = ship
            .attacker
            .filter(|_| ship.grudge_ticks > 0)
            .unwrap_or(unit);
        if by == unit {
            ship.blunders += 1;
        } else {
            self.ship_mut(by).kills += 1;
        }
        events.push(Event::Killed { unit, by, cause });
    }

    /// Time spent adrift shortens the wait for the next ship.
    #[inline(never)]
    pub(super) fn break_up(&mut self, unit: ShipId, events: &mut Events) {
        let ship = self.ship_mut(unit);
        (ship.fate, ship.wait) = (Fate::Gone, ship.wait.max(RESPAWN_TICKS / 3));
        events.push(Event::BrokeUp { unit });
    }

    #[inline(never)]
    pub(super) fn collide(&mut self, unit: ShipId, events: &mut Events) {
        if self
            .sector()
            .body_near(&self.ship(unit).position, 2)
            .is_some()
        {
            self.kill(unit, Cause::Crash, events);
            self.ship_mut(unit).velocity = Vec3::ZERO;
            return self.break_up(unit, events);
        }
        for other in ShipId::all(unit.number()) {
            let (ship, second) = (self.ship(unit), self.ship(other));
            if second.fate != Fate::Gone && ship.position.is_within(&second.position, TOUCHING) {
                self.bounce(unit, other, events);
            }
        }
    }

    #[inline(never)]
    fn bounce(&mut self, first: ShipId, second: ShipId, events: &mut Events) {
        let (one, other) = (self.ship(first), self.ship(second));
        let line = one.position.to(&other.position).unit();
        let closing = other.velocity.to(&one.velocity).dot(line);
        if closing <= Fixed::ZERO {
            return;
        }
        for (unit, by, change) in [(first, second, -closing), (second, first, closing)] {
            self.ship_mut(unit).velocity.advance(&line, change);
            let blow = Blow {
                by,
                cause: Cause::Collision,
                points: (closing * COLLISION_POINTS).round(),
                from: self.ship(by).position,
            };
            self.strike(unit, &blow, events);
        }
    }
}

/// What `parts` of damage take from something that `points` would wreck.
fn share(parts: i32, points: i32) -> i32 {
    parts * (FULL / SHIELD_PARTS) / points
}
