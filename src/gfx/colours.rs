//! The palette entries that every screen of every game shares.
//!
//! Each is a ramp from dark to light.

use crate::hal::Area;

/// Gives the colours: one pixel for each entry, in order.
pub const FILE: &str = r"COMMON\PALETTE.PCX";
pub const SWATCH: Area = Area::new(0, 0, FIRST_FREE as i32, 1);

/// A run of palette entries from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    pub first: u8,
    pub shades: u8,
}

impl Ramp {
    /// A shade past the end gives the lightest.
    pub const fn shade(self, shade: u8) -> u8 {
        self.first
            + if shade < self.shades {
                shade
            } else {
                self.shades - 1
            }
    }

    pub const fn lightest(self) -> u8 {
        self.first + self.shades - 1
    }

    /// The ramp of `shades` entries that follows this one in the palette.
    pub const fn next(self, shades: u8) -> Self {
        Self {
            first: self.first + self.shades,
            shades,
        }
    }
}

/// Black to white. In a sprite, black is see-through.
pub const STEEL: Ramp = Ramp {
    first: 0,
    shades: 16,
};
/// Dark red, through orange and yellow, to white heat.
pub const FIRE: Ramp = STEEL.next(16);

pub const PLAYER_COLOURS: u8 = 10;

/// A player's colour. Sprites are painted in the first, and drawn in their owner's.
pub const fn player(colour: u8) -> Ramp {
    const FIRST: Ramp = FIRE.next(5);
    Ramp {
        first: FIRST.first + colour * FIRST.shades,
        shades: FIRST.shades,
    }
}

pub const GREEN: Ramp = player(PLAYER_COLOURS - 1).next(4);
pub const CYAN: Ramp = GREEN.next(4);
/// Dark soil to pale brass.
pub const EARTH: Ramp = CYAN.next(6);

/// The entries from here on belong to the scene.
pub const FIRST_FREE: u8 = EARTH.lightest() + 1;

pub const BLACK: u8 = STEEL.first;
pub const WHITE: u8 = STEEL.lightest();
