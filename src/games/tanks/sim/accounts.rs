//! Money and merit: pay, interest and the ranking.

use super::{Tank, TankId, World};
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
    /// The points taken from enemies' shields and hulls.
    pub damage: u32,
    /// What the last finished round added to its cash.
    pub pay: u32,
    pub interest: u32,
    /// The enemy that last destroyed it.
    pub killed_by: Option<TankId>,
    /// In this round so far, at a pay of 100%.
    earned: u32,
    /// What harm to allies will take off that.
    fines: u32,
}

carry_struct!(Record {
    rounds_won,
    kills,
    damage,
    pay,
    interest,
    killed_by,
    earned,
    fines
});

impl Record {
    pub(super) fn credit(&mut self, points: u32, is_kill: bool) {
        self.damage += points;
        self.kills = self.kills.saturating_add(is_kill.into());
        self.earned += bounty(points, is_kill);
    }

    /// Harm to an ally costs what the same harm to an enemy would earn.
    pub(super) fn fine(&mut self, points: u32, is_kill: bool) {
        self.fines += bounty(points, is_kill);
    }

    /// The higher, the better placed.
    fn merit(&self) -> (u8, u32, u32) {
        (self.rounds_won, self.kills.into(), self.damage)
    }
}

fn bounty(points: u32, is_kill: bool) -> u32 {
    points * PAY_PER_POINT + if is_kill { PAY_PER_KILL } else { 0 }
}

impl Tank {
    /// Anything over this is lost.
    pub const MAX_CASH: u32 = 999_999;

    pub(super) fn receive(&mut self, amount: u32) {
        self.cash = (self.cash + amount).min(Self::MAX_CASH);
    }
}

impl World {
    /// Pays everyone for the round that has just ended, and ranks them afresh.
    #[inline(never)]
    pub(super) fn settle_accounts(&mut self) {
        let economy = self.setup.economy;
        for unit in self.ids() {
            let has_won = self.has_won_round(unit);
            let tank = self.tank_mut(unit);
            let record = &mut tank.record;
            let mut earned = WAGE + core::mem::take(&mut record.earned);
            if has_won {
                record.rounds_won += 1;
                earned += PAY_FOR_WINNING;
            }
            earned = earned.saturating_sub(core::mem::take(&mut record.fines));
            record.pay = earned * u32::from(economy.pay_percent) / 100;
            record.interest = tank.cash * u32::from(economy.interest_percent) / 100;
            tank.receive(tank.record.pay + tank.record.interest);
        }
        self.rank_tanks();
    }

    #[inline(never)]
    pub(super) fn rank_tanks(&mut self) {
        let mut ranking = self.ranking;
        let seated = &mut ranking[..self.setup.seats.into()];
        // Each sort keeps the order of those that tie, so the last one counts most.
        rank(seated, &|unit| self.tank(unit).record.merit());
        if self.setup.has_teams() {
            rank(seated, &|unit| (0, 0, u32::from(!self.colour_of(unit))));
            rank(seated, &|unit| self.merit_of_side(unit));
        }
        self.ranking = ranking;
    }

    /// The rounds that a tank's side has won, and the kills and damage of all its tanks.
    #[inline(never)]
    pub fn merit_of_side(&self, unit: TankId) -> (u8, u32, u32) {
        let (rounds_won, mut kills, mut damage) = self.tank(unit).record.merit();
        for ally in self.tanks() {
            if self.are_allies(unit, ally.id) {
                kills += u32::from(ally.record.kills);
                damage += ally.record.damage;
            }
        }
        (rounds_won, kills, damage)
    }

    /// The seats' tanks, best first, as the last finished round left them: by rounds won, then
    /// kills, then damage. Teams are ranked in that way, and then the tanks within each.
    pub fn ranking(&self) -> &[TankId] {
        &self.ranking[..self.setup.seats.into()]
    }
}
