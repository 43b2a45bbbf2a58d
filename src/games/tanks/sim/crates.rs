//! Supply crates. They come down by parachute, and go to the first tank that reaches them.

use super::{Chassis, Event, Events, Footing, Item, Tank, TankId, World, seconds, within, wrapped};
use crate::far::swap;
use crate::math::{Fixed, Vec2, Vec3, carry_struct};
use crate::mission::UnitNumber;

pub const MAX_CRATES: usize = 6;

/// Every crate also holds this much fuel, which pays for the drive, and mends this much health.
const FUEL: u16 = 200;
const REPAIR_POINTS: u8 = 25;
const PRIZE_DAMAGE: u8 = 50;
/// A tank takes a crate that is this near.
const GRASP: Fixed = Fixed::from_int(3);

/// A drop is aimed this many cells from some tank, which can get there on its free fuel...
const DROP_CELLS: (i32, i32) = (14, 22);
/// ...and on ground that is no further above or below it than this.
const MOST_CLIMB: Fixed = Fixed::from_int(3);
const DROP_TRIES: u8 = 8;
const DROP_HEIGHT: Fixed = Fixed::from_int(18);
const DESCENT_TICKS: i32 = seconds(7) as i32;
/// In cells a tick.
const DESCENT: Fixed = Fixed::from_bits(DROP_HEIGHT.to_bits() / DESCENT_TICKS);
/// In cells a tick, for each metre a second of wind.
const DRIFT: Fixed = Fixed::ratio(1, 400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crate {
    /// The middle of its underside.
    pub position: Vec3,
    /// Its place in [`Item::ALL`].
    item: u8,
    pub count: u8,
    pub is_falling: bool,
    /// What it stands for in a mission, unless it is a chance drop.
    pub mission_unit: Option<UnitNumber>,
}

carry_struct!(Crate {
    position,
    item < Item::COUNT,
    count,
    is_falling,
    mission_unit
});

impl Crate {
    pub fn item(&self) -> Item {
        Item::ALL[usize::from(self.item)]
    }
}

impl Tank {
    pub fn takes_crates(&self) -> bool {
        self.is_alive() && self.chassis == Chassis::Tank
    }
}

impl World {
    /// Oldest first.
    pub fn crates(&self) -> &[Crate] {
        self.crates.as_slice()
    }

    /// Lets a crate go upwind of `target`, so that it lands there if the wind holds.
    pub(super) fn drop_crate(&mut self, target: Vec2, item: Item, count: u8, events: &mut Events) {
        if self.crates.room() == 0 {
            return;
        }
        let start = target - self.wind.now * (DRIFT * DESCENT_TICKS);
        let position = wrapped(start).at_height(self.terrain.height_at(target) + DROP_HEIGHT);
        self.crates.push(Crate {
            position,
            item: item.index() as u8,
            count,
            is_falling: true,
            mission_unit: None,
        });
        events.push(Event::CrateDropped { target });
    }

    pub(super) fn tend_crates(&mut self, events: &mut Events) {
        let interval = u32::from(seconds(self.setup.rules.supply_seconds.into()));
        if interval > 0 && self.phase_ticks % interval == interval / 2 {
            swap::bookkeeping(|| self.send_supplies(events));
        }
        for supplies in self.crates.as_mut_slice() {
            if supplies.is_falling {
                let place = wrapped(supplies.position.flat() + self.wind.now * DRIFT);
                supplies.position = place.at_height(supplies.position.z - DESCENT);
                supplies.is_falling = supplies.position.z > self.terrain.height_at(place);
            }
        }
        // Those on the ground take turns, which spreads the work.
        let turn = self.phase_ticks as usize % MAX_CRATES;
        if self.crates().get(turn).is_some_and(|it| !it.is_falling) {
            self.tend_landed_crate(turn, events);
        }
    }

    #[inline(never)]
    fn send_supplies(&mut self, events: &mut Events) {
        for _ in 0..DROP_TRIES {
            let unit = TankId::new(self.random.below(self.setup.tanks().into()) as u8);
            let cells = Fixed::from_int(self.random.between(DROP_CELLS.0, DROP_CELLS.1));
            let way = Vec2::from_bearing(self.random.angle()) * cells;
            let tank = self.tank(unit);
            let target = tank.position.flat() + way;
            if tank.takes_crates()
                && (self.terrain.height_at(target) - tank.position.z).abs() <= MOST_CLIMB
                && self.terrain.footing(target) == Footing::Dry
                && !self.terrain.has_structure_near(target, 5)
            {
                let item = self.choose_supplies();
                return self.drop_crate(target, item, item.bundle().div_ceil(2), events);
            }
        }
    }

    /// A shield or a weapon that does real harm, from among those that the shop sells. Every arms
    /// level has some.
    fn choose_supplies(&mut self) -> Item {
        let is_prize = |item: &Item| match item {
            Item::Weapon(weapon) => weapon.spec().warhead.damage >= PRIZE_DAMAGE,
            other => matches!(other, Item::Shield(_)),
        };
        loop {
            let item = Item::ALL[self.random.below(Item::COUNT as u32) as usize];
            if is_prize(&item) && !item.is_unlimited() && self.is_on_sale(item) {
                return item;
            }
        }
    }

    #[inline(never)]
    fn tend_landed_crate(&mut self, index: usize, events: &mut Events) {
        let supplies = &mut self.crates.as_mut_slice()[index];
        supplies.position.z = self.terrain.height_at(supplies.position.flat());
        let position = supplies.position;
        let is_there =
            |tank: &&Tank| tank.takes_crates() && within(tank.position, position, GRASP).is_some();
        if self.terrain.footing(position.flat()).is_harmful() {
            swap::rules(|| self.lose_crate(index, events));
        } else if let Some(unit) = self.tanks().iter().find(is_there).map(|tank| tank.id) {
            swap::bookkeeping(|| self.open_crate(index, unit, events));
        }
    }

    fn open_crate(&mut self, index: usize, unit: TankId, events: &mut Events) {
        let (item, count) = (self.crates()[index].item(), self.crates()[index].count);
        if let Some(number) = self.crates()[index].mission_unit {
            self.open_mission_crate(number, unit);
        }
        self.crates.remove(index);
        let tank = self.tank_mut(unit);
        tank.stock.add(item, count);
        tank.fuel += FUEL;
        tank.health = (tank.health + REPAIR_POINTS).min(Tank::MAX_HEALTH);
        events.push(Event::CrateTaken { unit, item, count });
    }

    /// Destroys the crates within `radius` of a blast, in the air or on the ground.
    pub(super) fn blast_crates(&mut self, place: Vec3, radius: Fixed, events: &mut Events) {
        for index in (0..self.crates().len()).rev() {
            if within(place, self.crates()[index].position, radius).is_some() {
                self.lose_crate(index, events);
            }
        }
    }

    pub(super) fn lose_crate(&mut self, index: usize, events: &mut Events) {
        let place = self.crates()[index].position;
        self.crates.remove(index);
        events.push(Event::CrateLost { place });
    }
}
