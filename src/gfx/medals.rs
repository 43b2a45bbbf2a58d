//! Where things lie on the sheet of medals, which every campaign uses. It has only the shared
//! colours, and black is see-through.

use crate::hal::Area;

pub const FILE: &str = r"COMMON\MEDALS.PCX";
pub const SHEET: Area = Area::new(0, 0, 256, 64);

pub const BIG_COUNT: usize = 3;
pub const SMALL_COUNT: usize = 7;

/// Bronze, silver and gold, each on its ribbon.
pub const fn big(medal: usize) -> Area {
    Area::new(48 * medal as i32, 0, 48, 64)
}

/// Bronze, silver, gold, an open mission, a locked mission, a tick and a cross.
pub const fn small(mark: usize) -> Area {
    Area::new(144 + 16 * mark as i32, 0, 13, 13)
}
