//! Explosions.

use super::shell::Fuse;
use super::{
    Cause, Charge, Course, Delivery, Effect, Event, Events, Shell, Tank, TankId, World, offset,
    within,
};
use crate::far::swap;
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
        if let Some(index) = self.shells().iter().position(is_due) {
            swap::rules(|| {
                self.note_impact(index);
                if !self.carry_on(index, events) {
                    self.explode_shell(index, events);
                }
            });
        }
    }

    #[inline(never)]
    fn explode_shell(&mut self, index: usize, events: &mut Events) {
        let shell = &mut self.shells.as_mut_slice()[index];
        let (place, owner) = (shell.flight.position, shell.owner);
        let (charge, air_burst) = (Charge::Weapon(shell.weapon), shell.fuse == Fuse::Burst);
        events.push(Event::Exploded {
            place,
            charge,
            owner,
            air_burst,
            piece: shell.piece,
        });
        let goes_on = match shell.weapon.spec().delivery {
            Delivery::Bouncer => !air_burst && shell.hop(&self.terrain),
            Delivery::Beam if shell.piece > 0 => {
                shell.piece -= 1;
                true
            }
            Delivery::Quake => {
                shell.come_to_rest(Course::Quaking, &self.terrain);
                true
            }
            Delivery::Scatter { pieces } if shell.piece == 0 => {
                self.scatter(index, pieces);
                false
            }
            _ => false,
        };
        if !goes_on {
            self.shells.remove(index);
        }
        self.take_effect(place, charge, owner, events);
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
            piece: 0,
        });
        swap::rules(|| self.take_effect(place, charge, owner, events));
    }

    fn take_effect(&mut self, place: Vec3, charge: Charge, owner: TankId, events: &mut Events) {
        let line_of_fire = offset(self.tank(owner).position.flat(), place.flat()).bearing();
        self.craters
            .begin(&self.terrain, place, line_of_fire, charge);
        let warhead = charge.warhead();
        match warhead.effect {
            Effect::Fire => self.fires[owner.index()].light(place.flat(), charge),
            Effect::Cloud => self.raise_cloud(place),
            // An earthquake does its harm in the shocks that follow.
            Effect::Smoke | Effect::Tremor => {}
            _ => self.strike_tanks(place, charge, warhead.damage, owner, events),
        }
        if warhead.effect == Effect::Blast {
            self.set_off_mines(place, charge);
        }
    }

    /// Hurts the tanks within the charge's radius, by `damage` at the centre.
    pub(super) fn strike_tanks(
        &mut self,
        place: Vec3,
        charge: Charge,
        damage: u8,
        owner: TankId,
        events: &mut Events,
    ) {
        let warhead = charge.warhead();
        let radius = warhead.radius();
        let reach = radius + Tank::RADIUS;
        for unit in self.ids() {
            let tank = self.tank_mut(unit);
            if matches!(warhead.effect, Effect::Plasma | Effect::Ray) {
                if tank.id == owner {
                    continue;
                }
            } else if offset(place.flat(), tank.position.flat()).length() < reach {
                tank.undermined_by = Some(owner);
                tank.lands_softly = matches!(warhead.effect, Effect::RemoveEarth | Effect::Clear);
            }
            if let Some(distance) = within(place, tank.centre(), reach) {
                // Distance counts to the hull, so a direct hit does the full damage.
                let share = ((reach - distance) / radius).min(Fixed::ONE);
                let points = match warhead.effect {
                    Effect::Shock => tank.shield,
                    _ => (share * i32::from(damage)).round() as u8,
                };
                self.hurt(unit, points, Some(owner), Cause::Blast(charge), events);
            }
        }
    }
}
