//! Taking up a war that was saved between two rounds.

use super::{Item, Tank, TankId, World};
use crate::math::Random;

/// One of the things that a tank keeps from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Cash(u32),
    RoundsWon(u8),
    Kills(u8),
    Damage(u32),
    KilledBy(TankId),
    Stock(Item, u8),
}

/// Far more than a war can reach, and far enough from overflow for a whole team's sum.
const MOST_DAMAGE: u32 = 9_999_999;

impl World {
    /// For a war that has just been started. A value out of range counts as the nearest in range.
    #[inline(never)]
    pub fn restore(&mut self, unit: TankId, holding: Holding) {
        let rounds = self.setup.rounds;
        let tank = self.tank_mut(unit);
        match holding {
            Holding::Cash(cash) => tank.cash = cash.min(Tank::MAX_CASH),
            Holding::RoundsWon(count) => tank.record.rounds_won = count.min(rounds),
            Holding::Kills(count) => tank.record.kills = count,
            Holding::Damage(points) => tank.record.damage = points.min(MOST_DAMAGE),
            Holding::KilledBy(enemy) => tank.record.killed_by = Some(enemy),
            Holding::Stock(item, count) => tank.stock.add(item, count),
        }
    }

    /// Moves on to a later round's shop, once the tanks have been [restored](Self::restore).
    #[inline(never)]
    pub fn resume_at(&mut self, round: u8) {
        self.round = round.clamp(1, self.setup.rounds);
        // Otherwise this round would be played on the first round's map.
        self.random = Random::new(self.setup.seed ^ u32::from(self.round) << 24);
        self.rank_tanks();
    }
}
