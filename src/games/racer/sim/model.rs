//! The cars that can be driven, and what upgrades do to them.

use super::{Ground, Place, Surface, TOP_SPEED};
use crate::math::{Fixed, carry_enum, carry_struct};

/// The highest grade that a part can be upgraded to.
pub const BEST_GRADE: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Model {
    /// The stock class. Lap records depend on its staying exactly as it is.
    #[default]
    Comet,
    Bobtail,
    Mudlark,
    Hauler,
    Brute,
    Needle,
}

carry_enum!(Model {
    Comet,
    Bobtail,
    Mudlark,
    Hauler,
    Brute,
    Needle
});

/// Each figure is a percentage of the stock class's, except where it says otherwise.
struct Specification {
    top_speed: u8,
    pull: u8,
    grip: u8,
    steering: u8,
    /// The percentage of what loose ground costs that it does not lose. Below zero it loses more.
    ruggedness: i8,
    weight: u8,
    toughness: u8,
    /// In hundreds of dollars.
    price: u8,
}

#[rustfmt::skip]
static SPECIFICATIONS: [Specification; Model::ALL.len()] = [
    Specification { top_speed: 100, pull: 100, grip: 100, steering: 100, ruggedness:   0, weight: 100, toughness: 100, price:   0 },
    Specification { top_speed:  98, pull: 150, grip: 150, steering: 114, ruggedness:  10, weight:  75, toughness:  80, price:  25 },
    Specification { top_speed: 101, pull: 115, grip: 100, steering: 105, ruggedness:  70, weight:  90, toughness: 110, price:  40 },
    Specification { top_speed: 102, pull:  85, grip: 112, steering:  94, ruggedness:  35, weight: 210, toughness: 230, price:  50 },
    Specification { top_speed: 116, pull: 115, grip:  84, steering:  95, ruggedness:   0, weight: 135, toughness: 120, price:  75 },
    Specification { top_speed: 114, pull: 130, grip: 135, steering: 106, ruggedness: -45, weight:  65, toughness:  55, price: 140 },
];

impl Model {
    /// These also name the models in saved files, so they must never change.
    pub const NAMES: [&str; Self::ALL.len()] =
        ["Comet", "Bobtail", "Mudlark", "Hauler", "Brute", "Needle"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The stock class, for a number that is no model's.
    pub fn numbered(number: u32) -> Self {
        Self::ALL.get(number as usize).copied().unwrap_or_default()
    }

    pub fn price(self) -> u32 {
        u32::from(SPECIFICATIONS[self as usize].price) * 100
    }
}

/// A model with its upgrades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub model: Model,
    /// In the order of [`Part`](super::Part), each up to [`BEST_GRADE`].
    pub grades: [u8; 3],
}

carry_struct!(Build { model, grades });

impl Build {
    pub const fn plain(model: Model) -> Self {
        Self {
            model,
            grades: [0; _],
        }
    }

    /// Only such a car sets lap records.
    pub fn is_plain(&self) -> bool {
        self.grades == [0; 3]
    }

    #[inline(never)]
    pub fn handling(&self) -> Handling {
        let specification = &SPECIFICATIONS[self.model as usize];
        let [engine, tyres, armour] = self.grades.map(i32::from);
        let improved = |percent: u8, gain: i32| i32::from(percent) * (100 + gain) / 100;
        let share = |percent: i32| Fixed::from_int(percent) / 100;
        Handling {
            top_speed: TOP_SPEED * share(improved(specification.top_speed, 4 * engine)),
            pull: share(improved(specification.pull, 8 * engine)),
            grip: share(improved(specification.grip, 14 * tyres)),
            steering: share(improved(specification.steering, 2 * tyres)),
            ruggedness: share(specification.ruggedness.into()),
            weight: improved(specification.weight, 15 * armour) as u16,
            toughness: improved(specification.toughness, 50 * armour) as u16,
        }
    }
}

/// What the rules need to know of a [`Build`]. The shares are of the stock class's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub top_speed: Fixed,
    pub pull: Fixed,
    pub grip: Fixed,
    pub steering: Fixed,
    pub ruggedness: Fixed,
    /// In percent.
    pub weight: u16,
    pub toughness: u16,
}

carry_struct!(Handling {
    top_speed,
    pull,
    grip,
    steering,
    ruggedness,
    weight,
    toughness
});

impl Default for Handling {
    fn default() -> Self {
        Build::default().handling()
    }
}

impl Handling {
    /// How a ground behaves under this car.
    pub fn on(&self, ground: Ground, place: Place) -> Surface {
        let usual = ground.surface(place);
        let (mut pace, mut grip) = (usual.pace, usual.grip);
        if pace < Fixed::ONE && !ground.is_deep_water() {
            // A poor car loses a share of what is left, so that no ground stops it altogether.
            let spared = |share: Fixed| match self.ruggedness < Fixed::ZERO {
                true => share + (Fixed::ONE - share) * share * self.ruggedness * 2,
                false => share.lerp(Fixed::ONE, self.ruggedness),
            };
            (pace, grip) = (spared(pace), spared(grip));
        }
        Surface {
            pace,
            drag: usual.drag,
            grip: grip * self.grip,
        }
    }
}
