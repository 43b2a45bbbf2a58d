//! The three battles: their waters, their berths and their sides.

use super::sea::Feature::{self, Island, Shoal};
use super::{MOST_SEATS, Sea, ShipId, onward, place};
use crate::math::{Vec2, carry_enum};

/// The water to be held, round the middle of the sea.
pub const STRAIT_RADIUS: i32 = 120;
/// Between ships that start from one berth.
const STATION_KEEPING: i32 = 70;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenario {
    #[default]
    LastAfloat,
    TwoAgainstTwo,
    HoldTheStrait,
}

carry_enum!(Scenario {
    LastAfloat,
    TwoAgainstTwo,
    HoldTheStrait
});

struct Waters {
    features: &'static [Feature],
    /// Where each seat's ship starts, from the middle of the sea.
    berths: [(i16, i16); MOST_SEATS],
}

/// In the order of [`Scenario`].
static WATERS: [Waters; 3] = [
    Waters {
        features: &[
            Island([48, 31, 2, 2]),
            Island([52, 53, 2, 2]),
            Island([49, 17, 5, 3]),
            Shoal([55, 14, 7, 3]),
            Island([51, 67, 5, 3]),
            Shoal([45, 70, 7, 3]),
            Island([26, 42, 3, 4]),
            Shoal([22, 44, 6, 4]),
            Island([74, 42, 3, 4]),
            Shoal([78, 40, 6, 4]),
            Island([16, 15, 8, 6]),
            Island([22, 11, 6, 4]),
            Island([84, 68, 8, 6]),
            Island([78, 72, 6, 4]),
            Island([83, 17, 5, 7]),
            Shoal([77, 12, 9, 4]),
            Island([17, 67, 5, 7]),
            Shoal([23, 72, 9, 4]),
            Island([42, 5, 3, 2]),
            Island([58, 79, 3, 2]),
            Island([7, 43, 2, 3]),
            Island([93, 41, 2, 3]),
        ],
        berths: [(-280, 245), (280, -245), (-280, -245), (280, 245)],
    },
    Waters {
        features: &[
            Island([49, 28, 2, 3]),
            Island([52, 56, 2, 3]),
            Shoal([50, 22, 4, 8]),
            Shoal([51, 62, 4, 8]),
            Island([50, 13, 5, 6]),
            Island([55, 9, 7, 4]),
            Island([50, 71, 5, 6]),
            Island([44, 75, 7, 4]),
            Island([31, 23, 5, 3]),
            Island([69, 61, 5, 3]),
            Island([31, 60, 3, 3]),
            Island([69, 24, 3, 3]),
            Shoal([50, 42, 3, 2]),
            Island([8, 8, 13, 10]),
            Island([92, 76, 13, 10]),
            Island([14, 66, 6, 4]),
            Island([86, 18, 6, 4]),
        ],
        berths: [(-350, -45), (350, 45), (370, -45), (-370, 45)],
    },
    Waters {
        features: &[
            Island([50, 0, 32, 13]),
            Island([50, 11, 17, 13]),
            Island([49, 22, 8, 10]),
            Island([50, 84, 32, 13]),
            Island([50, 73, 17, 13]),
            Island([51, 62, 8, 10]),
            Shoal([42, 31, 6, 3]),
            Shoal([58, 53, 6, 3]),
            Island([31, 42, 2, 2]),
            Island([69, 42, 2, 2]),
            Island([13, 24, 4, 5]),
            Island([87, 60, 4, 5]),
            Island([14, 62, 5, 3]),
            Island([86, 22, 5, 3]),
        ],
        berths: [(-330, 190), (330, -190), (-330, -190), (330, 190)],
    },
];

impl Scenario {
    pub(super) fn features(self) -> &'static [Feature] {
        WATERS[self as usize].features
    }

    /// Ships past the last berth share them in turn, in line ahead toward the middle of the sea.
    pub fn berth(self, unit: ShipId) -> Vec2 {
        let (east, south) = WATERS[self as usize].berths[unit.index() % MOST_SEATS];
        let berth = Sea::MIDDLE + place(east.into(), south.into());
        let inward = Vec2::from_bearing((Sea::MIDDLE - berth).bearing());
        let ships_astern = (unit.index() / MOST_SEATS) as i32;
        onward(berth, inward, ships_astern * STATION_KEEPING)
    }

    /// Ships with the same number are friends: those that share a berth, and in two against two,
    /// blue with green and red with yellow. It is below [`MOST_SEATS`].
    pub fn side(self, unit: ShipId) -> u8 {
        let berth = unit.index() % MOST_SEATS;
        match self {
            Self::TwoAgainstTwo => [0, 1, 1, 0][berth],
            _ => berth as u8,
        }
    }
}
