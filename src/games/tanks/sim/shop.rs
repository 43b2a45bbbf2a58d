//! The shop's rules: what is on sale, and at what price it is bought and sold back.

use super::{Event, Events, Item, MAX_SEATS, Refusal, TankId, World};
use crate::math::carry_struct;

/// What one purchase would bring, and cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub count: u8,
    pub price: u32,
}

/// How many of each item each seat has bought on this visit, and not sold again.
pub(super) struct Receipts([[u8; Item::COUNT]; MAX_SEATS]);

carry_struct!(Receipts(_));

impl Default for Receipts {
    fn default() -> Self {
        Self([[0; Item::COUNT]; MAX_SEATS])
    }
}

impl Receipts {
    pub fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0);
    }
}

impl World {
    /// Whether the war's arms level lets the shop sell it.
    pub fn is_on_sale(&self, item: Item) -> bool {
        !item.is_unlimited() && item.goods().arms_level <= self.setup.arms_level
    }

    /// A bundle or, if the tank has no room for all of it, the part that fits at its share of the
    /// price. The count is zero for a tank that is full.
    pub fn offer(&self, unit: TankId, item: Item) -> Offer {
        let room = item.most() - self.tank(unit).stock.count(item);
        let count = item.bundle().min(room);
        Offer {
            count,
            price: item.unit_price() * u32::from(count),
        }
    }

    /// The offer, or why the tank cannot take it.
    pub fn may_buy(&self, unit: TankId, item: Item) -> Result<Offer, Refusal> {
        let offer = self.offer(unit, item);
        if !self.is_on_sale(item) {
            Err(Refusal::NotOnSale)
        } else if offer.count == 0 {
            Err(Refusal::Full)
        } else if offer.price > self.tank(unit).cash {
            Err(Refusal::NoCash)
        } else {
            Ok(offer)
        }
    }

    /// How many a seat's tank has bought on this visit, and so can sell back at the full price.
    pub fn refundable(&self, unit: TankId, item: Item) -> u8 {
        self.receipts.0[unit.index()][item.index()]
    }

    /// What the shop would pay a seat's tank for the next one that it sells.
    pub fn resale_price(&self, unit: TankId, item: Item) -> u32 {
        if self.refundable(unit, item) > 0 {
            item.unit_price()
        } else {
            item.sell_price()
        }
    }

    pub(super) fn buy(
        &mut self,
        unit: TankId,
        item: Item,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let Offer { count, price } = self.may_buy(unit, item)?;
        let tank = self.tank_mut(unit);
        tank.cash -= price;
        tank.stock.add(item, count);
        self.receipts.0[unit.index()][item.index()] += count;
        events.push(Event::Bought { unit, item, count });
        Ok(())
    }

    pub(super) fn sell(
        &mut self,
        unit: TankId,
        item: Item,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let price = self.resale_price(unit, item);
        let tank = self.tank_mut(unit);
        if item.is_unlimited() || !tank.stock.take(item) {
            return Err(Refusal::NothingToSell);
        }
        tank.receive(price);
        let receipt = &mut self.receipts.0[unit.index()][item.index()];
        *receipt = receipt.saturating_sub(1);
        events.push(Event::Sold { unit, item });
        Ok(())
    }
}
