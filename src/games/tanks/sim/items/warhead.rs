//! What a weapon does: how it gets there, and what goes off.

use super::{BlastLook, BlastSound, Weapon};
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
    /// Goes off three times, with a hop between.
    Bouncer,
    /// Lands, and runs downhill.
    Roller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Hurts every tank in reach, and leaves a crater.
    Blast,
    AddEarth,
    RemoveEarth,
    /// Hurts every tank in reach but its owner, and leaves the ground alone.
    Plasma,
    /// Lights a fire, which does the harm.
    Fire,
    /// Does nothing at all.
    Smoke,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Warhead {
    pub effect: Effect,
    pub radius_cells: u8,
    /// At the centre. It falls evenly to nothing at the radius.
    pub damage: u8,
    pub look: BlastLook,
    pub sound: BlastSound,
}

impl Warhead {
    pub fn radius(&self) -> Fixed {
        Fixed::from_int(self.radius_cells.into())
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
}

carry_enum!(Charge { Weapon(weapon), Wreck, SelfDestruct });

impl Charge {
    pub fn warhead(self) -> &'static Warhead {
        match self {
            Self::Weapon(weapon) => &weapon.spec().warhead,
            Self::Wreck => &Warhead {
                effect: Effect::Blast,
                radius_cells: 5,
                damage: 30,
                look: BlastLook::Fireball,
                sound: BlastSound::Medium,
            },
            Self::SelfDestruct => &Warhead {
                effect: Effect::Blast,
                radius_cells: 14,
                damage: 150,
                look: BlastLook::Mushroom,
                sound: BlastSound::Large,
            },
        }
    }
}
