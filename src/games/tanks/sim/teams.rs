//! Who is on whose side. Without teams, every tank is a side of its own.

use super::{Tank, TankId, World};
use crate::math::carry_enum;

/// Each team has one of the first four players' colours, and all its tanks are painted in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Team {
    #[default]
    Blue,
    Red,
    Yellow,
    Green,
}

carry_enum!(Team {
    Blue,
    Red,
    Yellow,
    Green
});

impl Team {
    /// Which of the players' colours it has.
    pub fn colour(self) -> u8 {
        self as u8
    }
}

impl World {
    pub fn team_of(&self, unit: TankId) -> Option<Team> {
        self.setup.teams[unit.index()]
    }

    /// Which of the players' colours a tank is painted in: its team's, or else its own.
    #[inline(never)]
    pub fn colour_of(&self, unit: TankId) -> u8 {
        self.team_of(unit).map_or(unit.colour(), Team::colour)
    }

    /// Whether these are two different tanks of one team.
    pub fn are_allies(&self, one: TankId, other: TankId) -> bool {
        one != other && !self.are_enemies(one, other)
    }

    pub fn are_enemies(&self, one: TankId, other: TankId) -> bool {
        self.setup.are_enemies(one, other)
    }

    /// The living ones.
    pub fn enemies_of(&self, unit: TankId) -> impl Iterator<Item = &Tank> {
        self.survivors()
            .filter(move |tank| self.are_enemies(unit, tank.id))
    }

    /// The living ones, without the tank itself.
    pub fn allies_of(&self, unit: TankId) -> impl Iterator<Item = &Tank> {
        self.survivors()
            .filter(move |tank| self.are_allies(unit, tank.id))
    }

    /// Whether at least two sides still have a tank.
    pub(super) fn is_contested(&self) -> bool {
        let first = self.survivors().next();
        first.is_some_and(|tank| self.enemies_of(tank.id).next().is_some())
    }

    /// A survivor of the last finished round, if it had any.
    pub fn round_winner(&self) -> Option<TankId> {
        self.round_winner
    }

    /// Whether the tank's side won the last finished round. The tank itself need not have survived.
    #[inline(never)]
    pub fn has_won_round(&self, unit: TankId) -> bool {
        self.round_winner
            .is_some_and(|winner| !self.are_enemies(unit, winner))
    }
}
