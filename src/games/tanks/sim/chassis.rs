//! The kinds of vehicle. A skirmish has only tanks, and missions add the rest.

use crate::math::carry_enum;

/// Every vehicle is a [`Tank`](super::Tank) to the rules, and takes harm in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chassis {
    #[default]
    Tank,
    /// A practice target, which neither moves nor shoots.
    Target,
    /// Unarmed. It drives the way that its aim is heading, and never runs out of fuel.
    Truck,
    /// A gun that is fixed in its place.
    Gun,
}

carry_enum!(Chassis {
    Tank,
    Target,
    Truck,
    Gun
});

impl Chassis {
    pub fn is_armed(self) -> bool {
        matches!(self, Self::Tank | Self::Gun)
    }

    pub fn can_drive(self) -> bool {
        matches!(self, Self::Tank | Self::Truck)
    }
}
