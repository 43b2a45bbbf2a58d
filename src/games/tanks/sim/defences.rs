//! What keeps harm from a tank: shields and their fields, the watchdog, flak and armour.

use super::shell::Fuse;
use super::{
    Aid, Cause, Course, Effect, Event, Events, Field, Item, Refusal, Shield, Supply, Tank, TankId,
    Weapon, World, offset_3d, seconds, within,
};
use crate::far::swap;
use crate::math::{Fixed, Vec2};

/// No defence reaches a shell that is further from the tank than this.
const DEFENDED_RADIUS: Fixed = Fixed::from_int(12);
/// What a pushing field adds to a shell's speed away from it in a tick, in cells a tick.
const PUSH: Fixed = Fixed::ratio(1, 20);
const MIRROR_RADIUS: Fixed = Fixed::from_int(5);
/// A shell goes back with this share of its speed, so it falls a little short of its gun.
const REBOUND: Fixed = Fixed::ratio(31, 32);
/// What each shell that it throws back takes from a shield.
const POINTS_PER_REBOUND: u8 = 25;
const FLAK_RADIUS: Fixed = Fixed::from_int(7);
/// Flak is not spent on a warhead that does less damage than this, unless it is napalm.
const FLAK_WORTHY_DAMAGE: u8 = Weapon::BabyMissile.spec().warhead.damage + 1;
/// Flak takes this long to reload, so the other pieces of a cluster get through.
const FLAK_RELOAD_TICKS: u32 = seconds(2) as u32;

const FLAK: Item = Item::Supply(Supply::FlakGun);
const WATCHDOG: Item = Item::Supply(Supply::Watchdog);

impl Tank {
    /// What its shield does to shells, while one is up.
    pub fn field(&self) -> Field {
        if self.shield > 0 {
            self.shield_kind.spec().field
        } else {
            Field::Plain
        }
    }

    /// The first kind of shield that it has in stock.
    pub fn spare_shield(&self) -> Option<Shield> {
        let mut kinds = Shield::ALL.iter().copied();
        kinds.find(|&kind| self.stock.shields(kind) > 0)
    }

    pub(super) fn fends_off_shells(&self) -> bool {
        self.field() != Field::Plain || self.stock.count(FLAK) > 0
    }

    /// A shield replaces one that is weaker, or that has another kind of field.
    pub(super) fn raise_shield(
        &mut self,
        shield: Shield,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let field = shield.spec().field;
        if self.shield >= shield.points() && (field == Field::Plain || field == self.field()) {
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

    /// Shares out harm that is about to be done: the points for the shield, and those for the hull.
    /// A shield takes what it can of a blast, and nothing of any other harm.
    pub(super) fn absorb(&mut self, points: u8, cause: Cause, events: &mut Events) -> (u8, u8) {
        let mut shield = 0;
        let meets_shield = match cause {
            Cause::Blast(charge) => !charge.warhead().effect.passes_shields(),
            _ => cause == Cause::Lava,
        };
        if meets_shield {
            if self.shield == 0
                && let Some(spare) = self.spare_shield()
                && self.spend(WATCHDOG, events)
            {
                // It cannot be refused: none is up, and there is one in stock.
                let _ = self.raise_shield(spare, events);
            }
            shield = points.min(self.shield);
        }
        let mut hull = points - shield;
        if hull > 0 && cause != Cause::SuddenDeath {
            self.armoured = self.armoured || self.spend(Item::Supply(Supply::Armour), events);
            if self.armoured {
                hull -= hull / 3;
            }
        }
        (shield, hull)
    }

    /// Uses up an item that acts by itself, if the tank has one.
    fn spend(&mut self, item: Item, events: &mut Events) -> bool {
        let had_one = self.stock.take(item);
        if had_one {
            let unit = self.id;
            events.push(Event::Triggered { unit, item });
        }
        had_one
    }
}

impl World {
    /// Lets the nearest enemy's flak and field act on a shell in the air.
    #[inline(never)]
    pub(super) fn meet_defences(&mut self, index: usize, events: &mut Events) {
        let shell = &self.shells()[index];
        let (place, owner) = (shell.flight.position, shell.owner);
        if shell.fuse != Fuse::Waiting
            || place.z > self.terrain.height_at(place.flat()) + DEFENDED_RADIUS * 2
        {
            return;
        }
        let nearest = self.nearest_enemy(owner, place.flat(), -Fixed::ONE, DEFENDED_RADIUS, false);
        if let Some((unit, _)) = nearest
            && self.tank(unit).fends_off_shells()
        {
            swap::arms(|| self.fend_off(unit, index, events));
        }
    }

    fn fend_off(&mut self, unit: TankId, index: usize, events: &mut Events) {
        let shell = &mut self.shells.as_mut_slice()[index];
        let place = shell.flight.position;
        let tank = &mut self.tanks[unit.index()];
        let Some(distance) = within(place, tank.centre(), DEFENDED_RADIUS) else {
            return;
        };
        let away = offset_3d(tank.centre(), place);
        let velocity = &mut shell.flight.velocity;
        let is_closing = away.dot(*velocity) < Fixed::ZERO;
        let warhead = &shell.weapon.spec().warhead;
        let is_heavy = warhead.damage >= FLAK_WORTHY_DAMAGE || warhead.effect == Effect::Fire;
        if is_closing
            && is_heavy
            && distance < FLAK_RADIUS
            && self.phase_ticks >= tank.flak_ready_tick
            && tank.stock.take(FLAK)
        {
            tank.flak_ready_tick = self.phase_ticks + FLAK_RELOAD_TICKS;
            shell.fuse = Fuse::Spent;
            events.push(Event::Intercepted { unit, place });
            return self.note_impact(index);
        }
        match tank.field() {
            _ if shell.aids.has(Aid::ContactFuse) => {}
            Field::Pushing => {
                *velocity +=
                    (Vec2::from_bearing(away.flat().bearing()) * PUSH).at_height(Fixed::ZERO);
            }
            Field::Bouncing if is_closing && distance < MIRROR_RADIUS => {
                *velocity = *velocity * -REBOUND;
                shell.take_course(Course::Split);
                tank.shield = tank.shield.saturating_sub(POINTS_PER_REBOUND);
                events.push(Event::Deflected { unit, place });
                if tank.shield == 0 {
                    events.push(Event::ShieldCollapsed { unit });
                }
                self.note_impact(index);
            }
            _ => {}
        }
    }
}
