//! Where everything lies in Keelfire's pictures. The game and the tool that paints the pictures
//! both read it from here.

use crate::hal::Area;

pub const TITLE_FILE: &str = r"NAVAL\TITLE.PCX";
pub const SKY_FILE: &str = r"NAVAL\INTRO.PCX";
pub const LOGO_FILE: &str = r"NAVAL\LOGO.PCX";
pub const VICTORY_FILE: &str = r"NAVAL\VICTORY.PCX";
/// Nothing that matters in the title lies here.
pub const MENU: Area = Area::new(200, 84, 114, 110);

/// The sea and the islands, in tiles.
pub mod sea {
    use crate::gfx::TileSet;
    use crate::gfx::colours::{EARTH, Ramp};
    use crate::hal::Area;

    /// Its top row has a pixel of each palette entry, in order, and the tiles lie below that.
    pub const FILE: &str = r"NAVAL\SEA.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 241);
    /// Each scenario's own colours for that top row.
    pub const CLIMATE_FILES: [&str; 3] = [
        r"NAVAL\TROPIC.PCX",
        r"NAVAL\NORTHERN.PCX",
        r"NAVAL\ARID.PCX",
    ];
    pub const SWATCH: Area = Area::new(0, 0, 256, 1);

    pub const DEEP: Ramp = EARTH.next(12);
    pub const SHALLOW: Ramp = DEEP.next(10);
    pub const FOAM: Ramp = SHALLOW.next(4);
    pub const SAND: Ramp = FOAM.next(6);
    pub const GRASS: Ramp = SAND.next(8);
    pub const WOODS: Ramp = GRASS.next(8);
    pub const ROCK: Ramp = WOODS.next(8);

    pub const TILE_WIDTH: usize = 16;
    pub const TILE_HEIGHT: usize = 12;
    pub type Tiles = TileSet<TILE_WIDTH, TILE_HEIGHT>;

    /// Open water repeats after this many tiles each way.
    pub const OPEN_SPAN: usize = 4;
    pub const OPEN_TILES: usize = OPEN_SPAN * OPEN_SPAN;
    pub const OPEN_FRAMES: usize = 6;

    pub const fn open_tile(frame: usize, place: usize) -> usize {
        frame * OPEN_TILES + place
    }

    /// Each slope joins one level to the next. It has a tile for each set of corners that are at
    /// the higher level, and then the same again for the other squares of a chessboard.
    pub const SLOPE_TILES: usize = 32;
    /// The surf moves.
    pub const SLOPE_FRAMES: [usize; 4] = [1, 4, 1, 1];

    pub const fn slope_tile(slope: usize, frame: usize, shape: usize) -> usize {
        let frames_before = [0, 1, 5, 6][slope];
        OPEN_FRAMES * OPEN_TILES + (frames_before + frame) * SLOPE_TILES + shape
    }
}

/// Things that turn. Their views go from heading north round to heading south, and the other half
/// of the turn is the mirror image. The first player's colour becomes their owner's.
pub mod views {
    use crate::gfx::Strip;

    pub const HULL_VIEWS: usize = 25;

    const fn hull(file: &'static str, width: i32, frame_height: i32) -> Strip {
        Strip {
            file,
            width,
            frame_height,
            frames: HULL_VIEWS,
        }
    }

    /// By class, without their turrets. Cyan is drawn as foam while the ship moves.
    pub static HULLS: [Strip; 3] = [
        hull(r"NAVAL\DESTROYR.PCX", 44, 36),
        hull(r"NAVAL\CRUISER.PCX", 56, 44),
        hull(r"NAVAL\BATTLSHP.PCX", 68, 54),
    ];

    pub const FITTING_VIEWS: usize = 17;
    /// After a turret for each class.
    pub const TORPEDO: usize = 3;
    pub const ARROW: usize = 4;
    pub const FITTINGS: Strip = Strip {
        file: r"NAVAL\FITTINGS.PCX",
        width: 24,
        frame_height: 24,
        frames: (ARROW + 1) * FITTING_VIEWS,
    };
}

/// Fire, smoke and water. Cyan is drawn as the sea's foam.
pub mod effects {
    use crate::gfx::Strip;

    /// Some frames of the strip.
    #[derive(Clone, Copy)]
    pub struct Reel {
        pub first: u8,
        pub frames: u8,
    }

    impl Reel {
        const fn next(self, frames: u8) -> Self {
            Self {
                first: self.first + self.frames,
                frames,
            }
        }
    }

    pub const FIREBALL: Reel = Reel {
        first: 0,
        frames: 8,
    };
    pub const BURST: Reel = FIREBALL.next(6);
    pub const FLASH: Reel = BURST.next(3);
    pub const FLAME: Reel = FLASH.next(4);
    pub const SOOT: Reel = FLAME.next(6);
    pub const SMOKE: Reel = SOOT.next(4);
    pub const SPLASH: Reel = SMOKE.next(7);
    pub const SPOUT: Reel = SPLASH.next(7);
    pub const WAKE: Reel = SPOUT.next(6);
    pub const BUBBLES: Reel = WAKE.next(3);
    pub const RIPPLE: Reel = BUBBLES.next(4);
    pub const RAFT: Reel = RIPPLE.next(1);
    pub const BUOY: Reel = RAFT.next(1);

    pub const STRIP: Strip = Strip {
        file: r"NAVAL\EFFECTS.PCX",
        width: 32,
        frame_height: 44,
        frames: BUOY.next(0).first as usize,
    };
}

/// The battle screen's frame, with a black well for each instrument.
pub mod panel {
    use crate::hal::Area;

    pub const FILE: &str = r"NAVAL\PANEL.PCX";
    pub const VIEW: Area = Area::new(4, 3, 244, 183);
    pub const MESSAGE: Area = Area::new(4, 189, 244, 9);
    pub const CHART: Area = Area::new(252, 3, 64, 40);
    pub const TARGET: Area = Area::new(252, 46, 64, 33);
    pub const OWN_SHIP: Area = Area::new(252, 82, 64, 33);
    pub const GUNS: Area = Area::new(274, 118, 42, 7);
    pub const TUBE: Area = Area::new(274, 128, 42, 7);
    pub const FIRE_CONTROL: Area = Area::new(274, 138, 42, 7);
    pub const TELEGRAPH: Area = Area::new(252, 148, 64, 40);
    pub const HELM: Area = Area::new(274, 191, 42, 7);

    pub const WELLS: [Area; 10] = [
        VIEW,
        MESSAGE,
        CHART,
        TARGET,
        OWN_SHIP,
        GUNS,
        TUBE,
        FIRE_CONTROL,
        TELEGRAPH,
        HELM,
    ];
}
