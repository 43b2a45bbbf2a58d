//! Carrying out the one-shot commands of a battle.

use super::{
    Cause, Charge, Command, Delivery, Effect, Event, Events, Item, Refusal, Shell, Shield, Tank,
    TankId, Weapon, World,
};

/// The gun loads this many times as fast after a tracer.
const TRACER_RELOAD_GAIN: u16 = 2;

impl World {
    pub(super) fn obey(&mut self, unit: TankId, command: Command, events: &mut Events) {
        let tank = self.tank_mut(unit);
        let outcome = match command {
            Command::Fire(weapon) => self.fire(unit, weapon, events),
            Command::RaiseShield(shield) => tank.raise_shield(shield, events),
            Command::UseBattery => tank.use_battery(events),
            Command::SelfDestruct => {
                let charge = Charge::SelfDestruct;
                tank.destroy(charge, Some(unit), Cause::Blast(charge), events);
                Ok(())
            }
            Command::Buy(_) | Command::Sell(_) | Command::Ready => Ok(()),
        };
        if let Err(why) = outcome {
            events.push(Event::Refused { unit, why });
        }
    }

    fn fire(&mut self, unit: TankId, weapon: Weapon, events: &mut Events) -> Result<(), Refusal> {
        if self.shell_of(unit).is_some() {
            self.burst_shells(unit);
            return Ok(());
        }
        // A lone survivor who kept firing would keep the round from ending.
        if self.enemies_of(unit).next().is_none() {
            return Ok(());
        }
        let tank = &mut self.tanks[unit.index()];
        if tank.reload_ticks > 0 {
            return Err(Refusal::Reloading);
        }
        let spec = weapon.spec();
        if spec.delivery != Delivery::AroundTank && self.shells.room() == 0 {
            return Err(Refusal::SkyFull);
        }
        tank.take_one(Item::Weapon(weapon))?;
        tank.reload_ticks = self.setup.rules.reload_ticks();
        if spec.warhead.effect == Effect::Smoke {
            tank.reload_ticks /= TRACER_RELOAD_GAIN;
        }
        if spec.delivery == Delivery::AroundTank {
            tank.primed = Some(Charge::Weapon(weapon));
        } else {
            tank.last_impact = None;
            self.shells.push(Shell::fired(tank, weapon));
        }
        events.push(Event::Fired { unit, weapon });
        Ok(())
    }
}

impl Tank {
    /// The health that a battery gives back.
    pub const BATTERY_POINTS: u8 = 25;

    fn raise_shield(&mut self, shield: Shield, events: &mut Events) -> Result<(), Refusal> {
        if self.shield >= shield.points() {
            return Err(Refusal::NotNeeded);
        }
        self.take_one(Item::Shield(shield))?;
        self.shield = shield.points();
        self.shield_kind = shield;
        events.push(Event::ShieldRaised {
            unit: self.id,
            shield,
        });
        Ok(())
    }

    fn use_battery(&mut self, events: &mut Events) -> Result<(), Refusal> {
        if self.health == Self::MAX_HEALTH {
            return Err(Refusal::NotNeeded);
        }
        self.take_one(Item::BATTERY)?;
        self.health = (self.health + Self::BATTERY_POINTS).min(Self::MAX_HEALTH);
        events.push(Event::BatteryUsed { unit: self.id });
        Ok(())
    }

    fn take_one(&mut self, item: Item) -> Result<(), Refusal> {
        let had_one = self.stock.take(item);
        had_one.then_some(()).ok_or(Refusal::OutOfStock)
    }
}
