//! Money and merit: trading, pay, interest and the ranking.

use super::{Event, Events, Item, Refusal, Tank, TankId, World};
use crate::math::{carry_struct, rank};

/// The rates at a pay of 100%. The wage keeps a tank that is losing in the war.
const WAGE: u32 = 5_000;
const PAY_PER_POINT: u32 = 30;
const PAY_PER_KILL: u32 = 4_000;
const PAY_FOR_WINNING: u32 = 6_000;

/// What a tank has done in the war so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub rounds_won: u8,
    pub kills: u8,
    /// The points taken from other tanks' shields and hulls.
    pub damage: u32,
    /// What the last finished round added to its cash.
    pub pay: u32,
    pub interest: u32,
    /// The other tank that last destroyed it.
    pub killed_by: Option<TankId>,
    /// In this round so far, at a pay of 100%.
    earned: u32,
}

carry_struct!(Record {
    rounds_won,
    kills,
    damage,
    pay,
    interest,
    killed_by,
    earned
});

impl Record {
    pub(super) fn credit(&mut self, points: u32, is_kill: bool) {
        self.damage += points;
        self.earned += points * PAY_PER_POINT;
        if is_kill {
            self.kills += 1;
            self.earned += PAY_PER_KILL;
        }
    }

    /// The higher, the better placed.
    fn merit(&self) -> (u8, u8, u32) {
        (self.rounds_won, self.kills, self.damage)
    }
}

impl Tank {
    /// Anything over this is lost.
    pub const MAX_CASH: u32 = 999_999;

    pub(super) fn buy(&mut self, item: Item, events: &mut Events) -> Result<(), Refusal> {
        if !self.stock.has_room_for(item) {
            return Err(Refusal::Full);
        }
        self.cash = self.cash.checked_sub(item.price()).ok_or(Refusal::NoCash)?;
        self.stock.add_bundle(item);
        let unit = self.id;
        events.push(Event::Bought { unit, item });
        Ok(())
    }

    pub(super) fn sell(&mut self, item: Item, events: &mut Events) -> Result<(), Refusal> {
        if item.is_unlimited() || !self.stock.take(item) {
            return Err(Refusal::NothingToSell);
        }
        self.receive(item.sell_price());
        let unit = self.id;
        events.push(Event::Sold { unit, item });
        Ok(())
    }

    fn receive(&mut self, amount: u32) {
        self.cash = (self.cash + amount).min(Self::MAX_CASH);
    }
}

impl World {
    /// Pays everyone for the round that has just ended, and ranks them afresh.
    pub(super) fn settle_accounts(&mut self, winner: Option<TankId>) {
        let economy = self.setup.economy;
        let tanks = &mut self.tanks[..self.setup.tanks().into()];
        for tank in tanks.iter_mut() {
            let record = &mut tank.record;
            let mut earned = WAGE + core::mem::take(&mut record.earned);
            if winner == Some(tank.id) {
                record.rounds_won += 1;
                earned += PAY_FOR_WINNING;
            }
            record.pay = earned * u32::from(economy.pay_percent) / 100;
            record.interest = tank.cash * u32::from(economy.interest_percent) / 100;
            tank.receive(tank.record.pay + tank.record.interest);
        }

        let merit = |unit: TankId| tanks[unit.index()].record.merit();
        rank(&mut self.ranking[..self.setup.seats.into()], &merit);
    }

    /// The seats' tanks, best first, as the last finished round left them: by rounds won, then
    /// kills, then damage.
    pub fn ranking(&self) -> &[TankId] {
        &self.ranking[..self.setup.seats.into()]
    }
}
