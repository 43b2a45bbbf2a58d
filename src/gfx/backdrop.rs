//! Where things lie on the backdrop behind a full-screen menu. Each game has its own, and all use
//! only the shared colours.

use crate::hal::Area;

/// The launcher's. A game names its own in its `Frontage`.
pub const FILE: &str = r"COMMON\BACKDROP.PCX";

/// For the screen's title.
pub const HEADER: Area = Area::new(0, 0, 320, 24);
pub const BODY: Area = Area::new(0, HEADER.bottom(), 320, FOOTER.y - HEADER.bottom());
/// For a line of hints.
pub const FOOTER: Area = Area::new(0, 186, 320, 14);
