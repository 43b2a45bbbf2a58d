//! Turrets, fire control and shells.

use super::damage::Blow;
use super::{Cause, Event, Events, Ship, ShipId, World, onward};
use crate::math::{Angle, Fixed, Vec2, carry_struct};

/// How far a turret trains either way from its rest.
const ARC: i32 = Angle::from_degrees(135).signed_steps();
/// A turret fires when it is this near to the bearing.
const ON_BEARING: i32 = Angle::from_degrees(7).signed_steps();
const SHORTEST_RANGE: i32 = 36;
/// An order to fire waits this long for turrets that are nearly ready.
pub(super) const TRIGGER_TICKS: u16 = 12;
/// A shell comes in low for its last ticks, and hits any hull in its way. So it strikes the near
/// side, and a ship that lies across its path is the bigger mark.
const LOW_TICKS: u16 = 4;
/// The most that a shell strays each way, in percent of the range.
const SCATTER_PERCENT: i32 = 12;
const AUTOMATIC_SCATTER_PERCENT: i32 = 15;
/// Fire control allows for this much of a target's speed, and for none of her turn.
const AUTOMATIC_LEAD_PERCENT: i32 = 80;
/// A shell that falls this near to a torpedo sets it off.
const COUNTERMINE_REACH: i32 = 7;

pub fn flight_ticks(range: i32) -> i32 {
    8 + range / 4
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Turret {
    /// In angle steps clockwise from its rest.
    pub train: i32,
    pub reload_ticks: u16,
    /// Whether it points where the guns are laid.
    pub bears: bool,
}

carry_struct!(Turret {
    train,
    reload_ticks,
    bears
});

#[derive(Clone, Copy, Debug, Default)]
pub struct Shell {
    pub by: ShipId,
    pub position: Vec2,
    pub velocity: Vec2,
    pub flight_ticks: u16,
    /// At 0 there is no shell.
    pub ticks_left: u16,
}

carry_struct!(Shell {
    by,
    position,
    velocity,
    flight_ticks,
    ticks_left
});

fn rest_of(mount: i32) -> Angle {
    if mount < 0 {
        Angle::HALF_TURN
    } else {
        Angle::ZERO
    }
}

impl Ship {
    /// The compass bearing of a turret's barrels.
    pub fn turret_bearing(&self, turret: usize) -> Angle {
        let train = Angle::from_steps(self.turrets[turret].train as u16);
        self.heading + rest_of(self.design().mounts[turret]) + train
    }

    /// Returns the range.
    fn lay_guns(&mut self, aim: Vec2) -> i32 {
        let design = self.design();
        let way = aim - self.position;
        let (bearing, wanted_range) = (way.bearing(), way.length().round());
        let range = wanted_range.max(SHORTEST_RANGE).min(design.gun_range);
        self.laid_on = if range == wanted_range {
            aim
        } else {
            onward(self.position, Vec2::from_bearing(bearing), range)
        };
        for (turret, &mount) in self.turrets.iter_mut().zip(design.mounts) {
            let wanted = (bearing - self.heading - rest_of(mount)).signed_steps();
            let to_go = wanted.clamp(-ARC, ARC) - turret.train;
            turret.train += to_go.max(-design.training).min(design.training);
            turret.bears = (wanted - turret.train).abs() <= ON_BEARING;
            turret.reload_ticks = turret.reload_ticks.saturating_sub(1);
        }
        range
    }
}

impl World {
    /// Where fire control would shoot, if it is on and has a target.
    fn automatic_aim(&self, ship: &Ship) -> Option<Vec2> {
        if !ship.orders.is_automatic {
            return None;
        }
        let target = self.target_of(ship)?;
        let range = (target.position - ship.position).length().round();
        let ticks = flight_ticks(range.min(ship.design().gun_range));
        let lead = ticks * AUTOMATIC_LEAD_PERCENT / 100;
        Some(onward(target.position, target.velocity(), lead))
    }

    #[inline(never)]
    pub(super) fn work_guns(&mut self, unit: ShipId, events: &mut Events) {
        let automatic = self.automatic_aim(self.ship(unit));
        let ship = &mut self.ships[unit.index()];
        let range = ship.lay_guns(automatic.unwrap_or(ship.orders.aim));
        ship.trigger_ticks = ship.trigger_ticks.saturating_sub(1);
        // One turret fires on every other tick, so that a broadside ripples.
        if ship.trigger_ticks == 0 || !self.phase_ticks.is_multiple_of(2) {
            return;
        }
        let is_ready = |turret: &Turret| turret.bears && turret.reload_ticks == 0;
        let Some(turret) = ship.turrets().iter().position(is_ready) else {
            return;
        };
        ship.turrets[turret].reload_ticks = ship.gun_reload_ticks();
        let percent = automatic.map_or(SCATTER_PERCENT, |_| AUTOMATIC_SCATTER_PERCENT);
        let half_scatter = Fixed::from_int(range * percent) / 200;
        let design = ship.design();
        let (muzzle, mark) = (ship.point(design.mounts[turret], 0), ship.laid_on);
        for _ in 0..design.barrels {
            // Two throws together fall near the middle more often than one does.
            let mut stray = || self.random.spread(half_scatter) + self.random.spread(half_scatter);
            let fall = mark + Vec2::new(stray(), stray());
            self.fire_shell(unit, muzzle, fall, flight_ticks(range));
        }
        let turret = turret as u8;
        events.push(Event::Fired { unit, turret });
    }

    /// Puts a shell of `by`'s guns in the air.
    pub fn fire_shell(&mut self, by: ShipId, from: Vec2, to: Vec2, ticks: i32) {
        let slots = self.shells().len();
        if let Some(free) = self.shells[..slots]
            .iter_mut()
            .find(|shell| shell.ticks_left == 0)
        {
            *free = Shell {
                by,
                position: from,
                velocity: Vec2::new((to.x - from.x) / ticks, (to.y - from.y) / ticks),
                flight_ticks: ticks as u16,
                ticks_left: ticks as u16,
            };
            self.records[by.index()].shells += 1;
        }
    }

    #[inline(never)]
    pub(super) fn fly_shells(&mut self, events: &mut Events) {
        for index in 0..self.shells().len() {
            let shell = &mut self.shells[index];
            if shell.ticks_left == 0 {
                continue;
            }
            shell.position += shell.velocity;
            shell.ticks_left -= 1;
            if shell.ticks_left < LOW_TICKS {
                self.land_shell(index, events);
            }
        }
    }

    #[inline(never)]
    fn land_shell(&mut self, index: usize, events: &mut Events) {
        let shell = &self.shells[index];
        let (by, place) = (shell.by, shell.position);
        // A whole step could pass over the near half of a narrow bow.
        let path = [place - shell.velocity * Fixed::HALF, place];
        if let Some((victim, compartment)) = path.iter().find_map(|&at| self.struck_at(at, by)) {
            self.shells[index].ticks_left = 0;
            let blow = Blow {
                by,
                cause: Cause::Shell,
                damage: self.ship(by).design().shell_damage,
                place,
            };
            self.strike(victim, compartment, &blow, events);
        } else if self.shells[index].ticks_left == 0 {
            events.push(Event::Missed { by, place });
            self.countermine(place, COUNTERMINE_REACH, events);
        }
    }
}
