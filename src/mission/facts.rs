//! The questions that a game answers about its world.

use super::{Point, UnitNumber};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    At(Point),
    Lost,
    /// The players' side has picked it up.
    Collected,
}

pub trait Facts {
    /// Asked only of a unit that is on the field. The tracker remembers one that is lost or
    /// collected, and does not ask again.
    fn status(&self, unit: UnitNumber) -> Status;

    /// One of the game's counters, such as the shots that people have fired in this mission. A
    /// counter never falls.
    fn counter(&self, counter: u8) -> u32;

    /// Whether one of the game's own verbs, such as "free", has been done to a unit on the field.
    fn is_done(&self, verb: u8, unit: UnitNumber) -> bool;

    /// Whether an objective is hopeless once its allowance of this counter is used up exactly. For
    /// shots, that is so when the last has landed and done its work. For damage taken it never is.
    fn is_spent(&self, counter: u8) -> bool;
}
