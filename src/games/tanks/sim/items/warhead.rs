//! What a weapon does: how it gets there, and what goes off.

use super::Weapon;
use crate::math::{Fixed, carry_enum};

/// How a warhead gets to where it goes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Shell,
    /// At once, round the tank that fires it.
    AroundTank,
    /// Splits at the top of its arc. Each piece has the whole warhead.
    Cluster {
        pieces: u8,
    },
    /// As a cluster, but the pieces land in a row along the line of fire.
    Row {
        pieces: u8,
    },
    /// Goes off, and throws this many more warheads round about.
    Scatter {
        pieces: u8,
    },
    /// Goes off three times, with a hop between.
    Bouncer,
    /// Lands, and runs downhill.
    Roller,
    /// A roller that keeps most of its speed, so that it runs on along the line of fire.
    Skimmer,
    /// Lands, and digs straight on until it meets a tank.
    Tunneller,
    /// Lands, and each piece goes underground to an enemy that is within reach.
    Burrower {
        pieces: u8,
        reach_cells: u8,
    },
    /// Lands, and gives out its damage in several shocks.
    Quake,
    /// Goes in a straight line, through any ground.
    Beam,
    /// As a cluster, but a piece that lands far from every enemy lies in wait.
    Mines {
        pieces: u8,
    },
    /// Lands, and calls down bombs.
    Marker {
        bombs: u8,
    },
    /// Follows its owner's aim in the air.
    Glider,
}

impl Delivery {
    /// How many warheads it splits into at the top of its arc, if it does.
    pub const fn pieces_in_the_air(self) -> Option<u8> {
        match self {
            Self::Cluster { pieces } | Self::Row { pieces } | Self::Mines { pieces } => {
                Some(pieces)
            }
            _ => None,
        }
    }

    /// How many times the warhead goes off at most, not counting what batteries add to a beam.
    pub const fn blasts(self) -> u8 {
        match self {
            Self::Cluster { pieces }
            | Self::Row { pieces }
            | Self::Mines { pieces }
            | Self::Burrower { pieces, .. }
            | Self::Marker { bombs: pieces } => pieces,
            Self::Scatter { pieces } => 1 + pieces,
            Self::Bouncer => 3,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Hurts every tank in reach, and leaves a crater.
    Blast,
    AddEarth,
    RemoveEarth,
    /// Hurts every tank in reach but its owner, and leaves the ground alone.
    Plasma,
    /// Lights a fire, which does the damage in each second. The radius sets how far it spreads.
    Fire,
    /// Does nothing at all.
    Smoke,
    /// Sinks a deep shaft.
    Bore,
    /// A blast from below, which no shield stops.
    Upthrust,
    /// Hills slump, and no shield stops the damage.
    Tremor,
    /// Raises a wall across the line of fire.
    Wall,
    /// Fills a hollow to its brim.
    Fill,
    /// Removes the earth that is higher than the tracks of its owner.
    Clear,
    /// As plasma, at the end of a beam.
    Ray,
    /// Takes down every shield in reach.
    Shock,
    /// Leaves a cloud that hides tanks.
    Cloud,
}

impl Effect {
    pub fn passes_shields(self) -> bool {
        matches!(self, Self::Upthrust | Self::Tremor)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Warhead {
    pub effect: Effect,
    pub radius_cells: u8,
    /// At the centre. It falls evenly to nothing at the radius.
    pub damage: u8,
}

impl Warhead {
    pub fn radius(&self) -> Fixed {
        Fixed::from_int(self.radius_cells.into())
    }

    /// The radius as the shop, the inventory and the manual give it, at ten metres to a cell.
    pub fn nominal_metres(&self) -> i32 {
        i32::from(self.radius_cells) * 10
    }
}

/// Anything that explodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charge {
    Weapon(Weapon),
    /// A tank that has just been destroyed.
    #[default]
    Wreck,
    SelfDestruct,
    FuelTank,
}

carry_enum!(Charge { Weapon(weapon), Wreck, SelfDestruct, FuelTank });

impl Charge {
    pub fn warhead(self) -> &'static Warhead {
        match self {
            Self::Weapon(weapon) => &weapon.spec().warhead,
            Self::Wreck => &Warhead {
                effect: Effect::Blast,
                radius_cells: 5,
                damage: 30,
            },
            Self::FuelTank => &Warhead {
                effect: Effect::Blast,
                radius_cells: 11,
                damage: 80,
            },
            Self::SelfDestruct => &Warhead {
                effect: Effect::Blast,
                radius_cells: 14,
                damage: 150,
            },
        }
    }
}
