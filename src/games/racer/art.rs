//! Where everything lies in Skidlap's pictures. The game and the tool that paints them both read
//! it from here.

/// The tiles, and below them the sprites. Its colours are those of the first season.
pub mod sheet {
    use crate::gfx::TileSet;
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\SHEET.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 250);

    pub const TILE_WIDTH: i32 = 16;
    pub const TILE_HEIGHT: i32 = 14;
    pub type Tiles = TileSet<16, 14>;

    /// A family is a row of sixteen tiles, one for each set of corners that are of its ground: 1
    /// for the top left, 2 for the top right, 4 for the bottom left and 8 for the bottom right.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Family {
        Road,
        KerbedRoad,
        Sand,
        Water,
        Trees,
        RailOnGrass,
        RailOnRoad,
        Oil,
        Puddle,
    }

    impl Family {
        pub const fn tile(self, corners: u8) -> u8 {
            self as u8 * 16 + corners
        }
    }

    pub const ALL_CORNERS: u8 = 15;
    /// For each of the eight ways, and then the same with the lights moved on.
    pub const TURBO: u8 = 9 * 16;
    pub const FINISH: u8 = 10 * 16;
    /// Four diagonal rails, with road at this one of the corners and grass opposite.
    pub const RAIL_BESIDE_ROAD: u8 = FINISH + 1;
    /// More tiles of plain grass, plain road and open water.
    pub const MEADOWS: core::ops::Range<u8> = FINISH + 5..FINISH + 11;
    pub const WORN_ROADS: core::ops::Range<u8> = FINISH + 11..FINISH + 13;
    pub const WAVES: core::ops::Range<u8> = FINISH + 13..FINISH + 16;
    pub const TILES: usize = WAVES.end as usize;

    const SPRITES_TOP: i32 = 11 * TILE_HEIGHT;
    pub const CAR_VIEWS: usize = 32;
    /// The ground under a car's middle is on this row of its frame.
    pub const CAR_FOOT: i32 = 13;

    /// View 0 faces up the screen, and view 8 right.
    pub const fn car(view: usize) -> Area {
        let view = view as i32;
        Area::new(view % 10 * 24, SPRITES_TOP + view / 10 * 24, 24, 24)
    }

    pub const PUFF_FRAMES: usize = 4;

    /// A ball of smoke in greys, from dense to nearly gone.
    pub const fn puff(frame: usize) -> Area {
        Area::new(48 + frame as i32 * 12, SPRITES_TOP + 72, 12, 10)
    }

    /// The game draws the small map here.
    pub const MAP: Area = Area::new(216, SPRITES_TOP + 72, 40, 30);
}

/// The ground's colours. Each season is a picture of one row, with a pixel for each entry.
pub mod seasons {
    use crate::games::racer::sim::SEASONS;
    use crate::gfx::colours::{FIRST_FREE, Ramp};
    use crate::hal::Area;

    pub const FILES: [&str; SEASONS] = [
        r"RACER\SUMMER.PCX",
        r"RACER\AUTUMN.PCX",
        r"RACER\DROUGHT.PCX",
        r"RACER\WINTER.PCX",
    ];
    pub const SIZE: Area = Area::new(0, 0, 256, 1);

    pub const GRASS: Ramp = Ramp {
        first: FIRST_FREE,
        shades: 12,
    };
    pub const ROAD: Ramp = GRASS.next(12);
    pub const SAND: Ramp = ROAD.next(12);
    pub const WATER: Ramp = SAND.next(12);
    pub const LEAVES: Ramp = WATER.next(12);
}

/// The main menu's scene, with the logo on it, and the sky above it.
pub mod title {
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\TITLE.PCX";
    pub const SKY_FILE: &str = r"RACER\INTRO.PCX";
    pub const LOGO_FILE: &str = r"RACER\LOGO.PCX";
    /// Nothing that matters lies here.
    pub const MENU: Area = Area::new(206, 72, 108, 122);
}

/// The scenes after a meeting. Nothing but the car is in the first player's colour.
pub mod verdict {
    pub const CUP_FILE: &str = r"RACER\CUP.PCX";
    pub const RAIN_FILE: &str = r"RACER\RAIN.PCX";
}

/// The console under the view, with a black well for each instrument.
pub mod panel {
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\PANEL.PCX";

    pub const VIEW: Area = Area::new(0, 0, 320, 168);
    pub const CONSOLE: Area = Area::new(0, 168, 320, 32);
    pub const SPEED: Area = Area::new(5, 179, 42, 18);
    pub const NITROS: Area = Area::new(51, 179, 55, 18);
    pub const LAP: Area = Area::new(110, 179, 26, 18);
    pub const MAP: Area = Area::new(140, 169, 40, 30);
    pub const PLACE: Area = Area::new(184, 179, 28, 18);
    pub const POINTS: Area = Area::new(216, 179, 38, 18);
    pub const TIME: Area = Area::new(258, 179, 57, 18);
}

/// The console for two people, who each have half of it and of the view. It has the same map.
pub mod split_panel {
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\SPLIT.PCX";

    pub const VIEWS: [Area; 2] = [Area::new(0, 0, 159, 168), Area::new(161, 0, 159, 168)];
    pub const DIVIDER: Area = Area::new(159, 0, 2, 168);

    /// These are the wells of the player on the left.
    pub const NAME: Area = Area::new(4, 170, 48, 9);
    pub const POINTS: Area = Area::new(55, 170, 33, 9);
    pub const TIME: Area = Area::new(91, 170, 45, 9);
    pub const SPEED: Area = Area::new(4, 181, 42, 18);
    pub const NITROS: Area = Area::new(49, 181, 27, 18);
    pub const LAP: Area = Area::new(79, 181, 26, 18);
    pub const PLACE: Area = Area::new(108, 181, 28, 18);

    /// The same well for either player, counted from 0.
    pub const fn well_of(player: usize, well: Area) -> Area {
        Area {
            x: well.x + 180 * player as i32,
            ..well
        }
    }
}
