//! Where the sprites lie in each landscape's picture. The game and the tool that paints the
//! pictures both read it from here.

use crate::gfx::ground::PROPS;
use crate::hal::Area;

/// The ground under the middle of a sprite is this many rows above the bottom of its frame.
pub const FOOT_ROWS: i32 = 6;

#[derive(Clone, Copy)]
pub struct Frame {
    /// From the top left corner of [`PROPS`].
    x: u8,
    y: u8,
    width: u8,
    height: u8,
    /// How wide the whole frame is in the world.
    pub cells: u8,
}

impl Frame {
    const fn new(x: u8, y: u8, width: u8, height: u8, cells: u8) -> Self {
        Self {
            x,
            y,
            width,
            height,
            cells,
        }
    }

    /// Its place in the picture.
    pub const fn area(self) -> Area {
        let y = PROPS.y + self.y as i32;
        Area::new(self.x as i32, y, self.width as i32, self.height as i32)
    }
}

/// First the kinds of structure, in the order of `StructureKind`.
pub static FRAMES: [Frame; CRATE + 1] = [
    Frame::new(0, 0, 32, 48, 5),
    Frame::new(32, 0, 32, 48, 4),
    Frame::new(64, 0, 56, 48, 7),
    Frame::new(120, 0, 32, 48, 6),
    Frame::new(152, 0, 48, 48, 6),
    Frame::new(200, 0, 56, 24, 7),
    Frame::new(200, 24, 24, 24, 3),
    Frame::new(224, 24, 32, 24, 3),
];

/// What is left of a building, and of a tree.
pub const RUBBLE: usize = 5;
pub const STUMP: usize = 6;
pub const CRATE: usize = 7;
