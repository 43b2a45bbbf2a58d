//! What a career brings to a mission, on top of what its file issues.

use crate::games::tanks::sim::{Item, Tank, TankId, World};

/// A bronze is one point, a silver two and a gold three.
const PAY_PER_MEDAL_POINT: u32 = 1_500;

impl World {
    pub fn bring_savings(&mut self, unit: TankId, cash: u32) {
        self.tank_mut(unit).receive(cash.min(Tank::MAX_CASH));
    }

    /// The arsenal stays at home unless the mission has a shop.
    pub fn bring_from_arsenal(&mut self, unit: TankId, item: Item, count: u32) {
        if self.has_shop() {
            let count = count.min(u8::MAX.into()) as u8;
            self.tank_mut(unit).stock.add(item, count);
        }
    }

    /// Pays for the points that have been `won` since some were `paid` for, so that bettering a
    /// medal is worth something too.
    pub fn pay_for_medals(&mut self, unit: TankId, won: u32, paid: u32) {
        self.bring_savings(unit, won.saturating_sub(paid) * PAY_PER_MEDAL_POINT);
        self.roll.medal_points = won.max(paid);
    }

    pub fn medal_points_paid(&self) -> u32 {
        self.roll.medal_points
    }
}
