//! Carrying out the one-shot commands of a battle.

use super::{
    Aid, Cause, Charge, Command, Delivery, Event, Events, Item, Refusal, Shell, Supply, Tank,
    TankId, Weapon, World,
};
use crate::far::swap;

impl World {
    pub(super) fn obey(&mut self, unit: TankId, command: Command, events: &mut Events) {
        swap::arms(|| self.obey_now(unit, command, events));
    }

    fn obey_now(&mut self, unit: TankId, command: Command, events: &mut Events) {
        let tank = self.tank_mut(unit);
        let outcome = match command {
            Command::Fire(weapon) => self.fire(unit, weapon, events),
            Command::Use(item) => self.use_item(unit, item, events),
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

    fn use_item(&mut self, unit: TankId, item: Item, events: &mut Events) -> Result<(), Refusal> {
        let tank = self.tank_mut(unit);
        match item {
            Item::Shield(shield) => tank.raise_shield(shield, events),
            Item::Aid(aid) => tank.arm(aid, events),
            Item::Supply(Supply::Battery) => tank.use_battery(events),
            Item::Supply(_) if !tank.chassis.can_drive() => Err(Refusal::NotNeeded),
            Item::Supply(Supply::JumpJet) => tank.start_jump(events),
            Item::Supply(Supply::Teleporter) => self.teleport(unit, events),
            Item::Weapon(_) | Item::Supply(_) => Err(Refusal::NotNeeded),
        }
    }

    fn fire(&mut self, unit: TankId, weapon: Weapon, events: &mut Events) -> Result<(), Refusal> {
        if self.shell_of(unit).is_some() {
            self.burst_shells(unit);
            return Ok(());
        }
        // A lone survivor who kept firing would keep the round from ending.
        let has_ceased_fire = match self.is_mission() {
            true => self.is_decided || !self.tank(unit).chassis.is_armed(),
            false => self.enemies_of(unit).next().is_none(),
        };
        if has_ceased_fire {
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
        let usual_ticks = u32::from(self.setup.rules.reload_ticks());
        let ticks = usual_ticks * u32::from(spec.reload_percent) / tank.pace_percent() as u32;
        tank.reload_ticks = ticks as u16;
        if spec.delivery == Delivery::AroundTank {
            tank.primed = Some(Charge::Weapon(weapon));
        } else {
            tank.last_impact = None;
            let mut shell = Shell::fired(tank, weapon);
            tank.fit_aids(&mut shell);
            if spec.delivery == Delivery::Beam {
                self.start_beam(&mut shell);
            }
            self.shells.push(shell);
        }
        events.push(Event::Fired { unit, weapon });
        Ok(())
    }
}

impl Tank {
    /// The health that a battery gives back.
    pub const BATTERY_POINTS: u8 = 25;

    /// Whether the item is at work now: a shield that is up, an armed aid, armour that is fitted
    /// or a jet that is burning.
    pub fn is_using(&self, item: Item) -> bool {
        match item {
            Item::Shield(shield) => self.shield > 0 && self.shield_kind == shield,
            Item::Aid(aid) => self.aids.has(aid),
            Item::Supply(Supply::Armour) => self.armoured,
            Item::Supply(Supply::JumpJet) => self.is_jumping(),
            Item::Weapon(_) | Item::Supply(_) => false,
        }
    }

    /// Arms an aid, or disarms it. It stays in stock until a shell takes it.
    fn arm(&mut self, aid: Aid, events: &mut Events) -> Result<(), Refusal> {
        if self.stock.count(Item::Aid(aid)) == 0 {
            return Err(Refusal::OutOfStock);
        }
        self.aids.toggle(aid);
        events.push(Event::Armed {
            unit: self.id,
            aid,
            is_armed: self.aids.has(aid),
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

    pub(super) fn take_one(&mut self, item: Item) -> Result<(), Refusal> {
        let had_one = self.stock.take(item);
        had_one.then_some(()).ok_or(Refusal::OutOfStock)
    }
}
