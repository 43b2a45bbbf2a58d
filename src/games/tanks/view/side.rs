//! What a side is called.

use core::fmt;

use crate::games::tanks::sim::{TankId, Team, World};
use crate::net::Name;
use crate::ui::{COLOUR_NAMES, Names};

/// A tank's side, as words: its team, or else whoever drives it.
pub enum Side<'a> {
    Team(Team),
    Alone(&'a Name),
}

impl<'a> Side<'a> {
    #[inline(never)]
    pub fn of(unit: TankId, world: &World, names: &'a Names) -> Self {
        world
            .team_of(unit)
            .map_or(Self::Alone(names.of(unit)), Self::Team)
    }
}

impl fmt::Display for Side<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Team(team) => write!(out, "{} team", COLOUR_NAMES[usize::from(team.colour())]),
            Self::Alone(name) => name.fmt(out),
        }
    }
}
