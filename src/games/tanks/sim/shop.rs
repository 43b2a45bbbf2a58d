//! The shop's rules: what is on sale, and at what price it is bought and sold back.

use super::{Event, Events, Item, MAX_SEATS, Refusal, TankId, World};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::{Archive, Carry};

/// What one purchase would bring, and cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub count: u8,
    pub price: u32,
}

/// How many of each item each seat has bought on this visit, and not sold again.
pub(super) struct Receipts {
    counts: FarBlock,
    /// While this is false, `counts` means nothing. It keeps them out of a battle's checksums.
    is_in_use: bool,
}

impl Carry for Receipts {
    fn carry(&mut self, archive: &mut Archive) {
        self.is_in_use.carry(archive);
        if self.is_in_use {
            for offset in 0..Self::BYTES as u16 {
                let mut count = self.counts.get(offset);
                count.carry(archive);
                self.counts.set(offset, count);
            }
        }
    }
}

impl Receipts {
    const BYTES: usize = Item::COUNT * MAX_SEATS;
    pub const PARAGRAPHS: u16 = paragraphs_for(Self::BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            counts: arena.take(Self::BYTES),
            is_in_use: false,
        }
    }

    pub fn clear(&mut self) {
        self.is_in_use = false;
    }

    fn offset(unit: TankId, item: Item) -> u16 {
        (unit.index() * Item::COUNT + item.index()) as u16
    }

    fn count(&self, unit: TankId, item: Item) -> u8 {
        if self.is_in_use {
            self.counts.get(Self::offset(unit, item))
        } else {
            0
        }
    }

    fn change(&mut self, unit: TankId, item: Item, by: i8) {
        let count = self.count(unit, item).saturating_add_signed(by);
        if !self.is_in_use {
            self.counts.fill(0, Self::BYTES, 0);
            self.is_in_use = true;
        }
        self.counts.set(Self::offset(unit, item), count);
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
        self.receipts.count(unit, item)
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
        self.receipts.change(unit, item, count as i8);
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
        self.receipts.change(unit, item, -1);
        events.push(Event::Sold { unit, item });
        Ok(())
    }
}
