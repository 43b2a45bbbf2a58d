//! Explosions.

use super::shell::Fuse;
use super::{
    Cause, Charge, Delivery, Effect, Event, Events, Shell, Tank, TankId, World, offset, within,
};
use crate::math::{Fixed, Vec3};

impl World {
    /// Sets off one of the charges that are due. The others wait a tick, which bounds a tick's
    /// work and its events; a charge goes off whether or not its owner has lived to see it.
    pub(super) fn explode_next(&mut self, events: &mut Events) {
        if self.craters.is_full() {
            return;
        }
        for tank in &mut self.tanks[..self.setup.tanks().into()] {
            if let Some(charge) = tank.primed.take() {
                let (place, owner) = (tank.centre(), tank.id);
                return self.explode(place, charge, owner, false, events);
            }
        }
        let is_due = |shell: &Shell| shell.fuse != Fuse::Waiting;
        let Some(index) = self.shells().iter().position(is_due) else {
            return;
        };
        let shell = &mut self.shells.as_mut_slice()[index];
        let (place, owner, weapon) = (shell.flight.position, shell.owner, shell.weapon);
        if shell.is_aimed {
            self.tanks[owner.index()].last_impact.get_or_insert(place);
        }
        let air_burst = shell.fuse == Fuse::Burst;
        let bounces = weapon.spec().delivery == Delivery::Bouncer && !air_burst;
        if !(bounces && shell.hop(&self.terrain)) {
            self.shells.remove(index);
        }
        self.explode(place, Charge::Weapon(weapon), owner, air_burst, events);
    }

    pub(super) fn explode(
        &mut self,
        place: Vec3,
        charge: Charge,
        owner: TankId,
        air_burst: bool,
        events: &mut Events,
    ) {
        events.push(Event::Exploded {
            place,
            charge,
            owner,
            air_burst,
        });
        self.craters.begin(&self.terrain, place, charge);

        let warhead = charge.warhead();
        match warhead.effect {
            Effect::Fire => return self.fires[owner.index()].light(place.flat(), charge),
            Effect::Smoke => return,
            _ => {}
        }
        let radius = warhead.radius();
        let reach = radius + Tank::RADIUS;
        for unit in self.ids() {
            let tank = self.tank_mut(unit);
            if warhead.effect == Effect::Plasma {
                if tank.id == owner {
                    continue;
                }
            } else if offset(place.flat(), tank.position.flat()).length() < reach {
                tank.undermined_by = Some(owner);
                tank.lands_softly = warhead.effect == Effect::RemoveEarth;
            }
            if let Some(distance) = within(place, tank.centre(), reach) {
                // Distance counts to the hull, so a direct hit does the full damage.
                let share = ((reach - distance) / radius).min(Fixed::ONE);
                let points = (share * i32::from(warhead.damage)).round() as u8;
                self.hurt(unit, points, Some(owner), Cause::Blast(charge), events);
            }
        }
    }
}
