//! What a player owns in the career, and what it costs.
//!
//! Everything sells for what was paid for it. A player who has bought badly can then choose again,
//! without having to race old events for more money.

use super::{BEST_GRADE, Build, Model};
use crate::math::carry_struct;

const STARTING_CASH: u32 = 600;
/// For each point of damage.
const REPAIR_PRICE: u32 = 6;
/// For a bronze medal. Silver pays twice as much, and gold three times.
const MEDAL_MONEY: u32 = 150;

/// What can be upgraded. The upgrades go with the player from car to car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Engine,
    Tyres,
    Armour,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Engine, Self::Tyres, Self::Armour];

    /// Of the step up to `grade`, which is from 1 to [`BEST_GRADE`].
    pub fn price(self, grade: u8) -> u32 {
        let first = match self {
            Self::Engine => 900,
            Self::Tyres => 600,
            Self::Armour => 400,
        };
        first << (grade - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garage {
    pub cash: u32,
    pub build: Build,
    pub damage: u8,
    /// How many of the career's medal points have been paid for.
    pub medals_paid: u32,
}

carry_struct!(Garage {
    cash,
    build,
    damage,
    medals_paid
});

impl Garage {
    pub const NEW: Self = Self {
        cash: STARTING_CASH,
        build: Build::plain(Model::Comet),
        damage: 0,
        medals_paid: 0,
    };

    /// Pays for those of the career's medal `points` that have not been paid for yet.
    pub fn pay_for_medals(&mut self, points: u32) {
        let money = points.saturating_sub(self.medals_paid) * MEDAL_MONEY;
        self.cash = self.cash.saturating_add(money);
        self.medals_paid = self.medals_paid.max(points);
    }

    /// What changing to `model` would cost. It is less than nothing for a cheaper car.
    pub fn price_of_change(&self, model: Model) -> i32 {
        model.price() as i32 - self.build.model.price() as i32
    }

    /// Each of these returns false, and changes nothing, if it cannot be done.
    pub fn change_car(&mut self, model: Model) -> bool {
        let is_bought = model != self.build.model && self.pay(self.price_of_change(model));
        if is_bought {
            self.build.model = model;
        }
        is_bought
    }

    pub fn upgrade(&mut self, part: Part) -> bool {
        let grade = self.build.grades[part as usize];
        let is_bought = grade < BEST_GRADE && self.pay(part.price(grade + 1) as i32);
        self.build.grades[part as usize] += u8::from(is_bought);
        is_bought
    }

    pub fn sell_upgrade(&mut self, part: Part) -> bool {
        let grade = self.build.grades[part as usize];
        let is_sold = grade > 0 && self.pay(-(part.price(grade) as i32));
        self.build.grades[part as usize] -= u8::from(is_sold);
        is_sold
    }

    pub fn price_of_repairs(&self) -> u32 {
        u32::from(self.damage) * REPAIR_PRICE
    }

    /// Mends as much as there is cash for.
    pub fn repair(&mut self) -> bool {
        let points = (self.cash / REPAIR_PRICE).min(self.damage.into());
        self.cash -= points * REPAIR_PRICE;
        self.damage -= points as u8;
        points > 0
    }

    fn pay(&mut self, price: i32) -> bool {
        let left = self.cash.checked_add_signed(-price);
        self.cash = left.unwrap_or(self.cash);
        left.is_some()
    }
}

impl Default for Garage {
    fn default() -> Self {
        Self::NEW
    }
}
