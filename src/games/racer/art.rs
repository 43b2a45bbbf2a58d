//! Where everything lies in Skidlap's pictures. The game and the tool that paints them both read
//! it from here.

/// What moves in every place, in the shared colours. Each frame is placed by its middle.
pub mod sheet {
    use crate::games::racer::sim::{Goods, Model};
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\SHEET.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 252);

    /// From facing up the screen, through right, to down. The game mirrors them for the left.
    pub const CAR_VIEWS: usize = 17;
    pub const ROCKET_VIEWS: usize = 9;
    pub const PUFF_FRAMES: usize = 4;
    pub const FLAME_FRAMES: usize = 3;
    pub const BURST_FRAMES: usize = 3;
    /// The ground under a car's middle is this many rows below the middle of its frame.
    pub const CAR_LIFT: i32 = 1;

    // The first frame of each thing. Those before the puffs are big.
    pub const SLICK: usize = Model::ALL.len() * CAR_VIEWS;
    pub const BURST: usize = SLICK + 1;
    /// Balls of smoke in greys, from dense to nearly gone.
    pub const PUFF: usize = BURST + BURST_FRAMES;
    pub const FLAME: usize = PUFF + PUFF_FRAMES;
    pub const GOODS: usize = FLAME + FLAME_FRAMES;
    pub const ROCKET: usize = GOODS + Goods::ALL.len();
    pub const FRAMES: usize = ROCKET + ROCKET_VIEWS;

    pub const fn car(model: Model) -> usize {
        model as usize * CAR_VIEWS
    }

    pub const fn frame(number: usize) -> Area {
        match number.checked_sub(PUFF) {
            None => Area::new(number as i32 % 10 * 24, number as i32 / 10 * 20, 24, 20),
            Some(small) => Area::new(small as i32 % 16 * 16, 220 + small as i32 / 16 * 16, 16, 16),
        }
    }
}

/// A place's picture. Its top row is a swatch of its palette. Below that are the materials that
/// the ground is painted with, and then the scenery.
pub mod place {
    use crate::games::racer::sim::Place;
    use crate::gfx::colours::{FIRST_FREE, Ramp};
    use crate::hal::Area;

    pub const FILES: [&str; Place::ALL.len()] = [
        r"RACER\SUMMER.PCX",
        r"RACER\AUTUMN.PCX",
        r"RACER\DROUGHT.PCX",
        r"RACER\WINTER.PCX",
        r"RACER\TOWN.PCX",
        r"RACER\DOCKS.PCX",
    ];
    pub const SIZE: Area = Area::new(0, 0, 256, 253);

    pub const TILE_WIDTH: i32 = 16;
    pub const TILE_HEIGHT: i32 = 14;

    /// Each has a texture of two tiles by two, in the eight shades of one ramp, and an edge.
    ///
    /// The edge is a table that says what is drawn near the material's border. Its row is the
    /// texture's shade. Its column is how far inside the border the pixel is, plus 16. Black is
    /// see-through. Only columns 9 to 22 can differ from their neighbours further out or further in.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Material {
        /// It has no border, so its edge is used for the shadow of a bridge.
        Ground,
        Sand,
        Water,
        Road,
        /// Its four tiles have the stripes for borders that run in four directions.
        Kerb,
        Surface,
        Deck,
    }

    crate::math::list_variants!(Material {
        Ground,
        Sand,
        Water,
        Road,
        Kerb,
        Surface,
        Deck
    });

    pub const SHADES: u8 = 8;
    pub const LEVELS: i32 = 32;

    const fn cell(number: usize) -> Area {
        Area::new(number as i32 % 4 * 64, 1 + number as i32 / 4 * 28, 32, 28)
    }

    impl Material {
        pub const fn ramp(self) -> Ramp {
            Ramp {
                first: FIRST_FREE + self as u8 * SHADES,
                shades: SHADES,
            }
        }

        pub const fn texture(self) -> Area {
            cell(self as usize)
        }

        pub const fn edge(self) -> Area {
            let Area { x, y, .. } = self.texture();
            Area::new(x + 32, y, LEVELS, SHADES as i32)
        }
    }

    /// At high detail these colours go round, so that water glints, arrows run and crowds wave.
    pub const GLINTS: Ramp = Ramp {
        first: Material::Water.ramp().first + 4,
        shades: 4,
    };
    pub const ARROWS: Ramp = Material::Deck.ramp().next(4);
    pub const CROWD: Ramp = ARROWS.next(4);

    // The first frame of each thing.
    /// From north, through east, to south. The game mirrors them for the west.
    pub const TURBO: usize = 0;
    pub const RAMP: usize = TURBO + 5;
    pub const FINISH: usize = RAMP + 3;
    /// Four small things that are strewn on bare ground.
    pub const LITTER: usize = FINISH + 1;
    /// Two pieces that take turns along a rail.
    pub const BARRIER: usize = LITTER + 4;
    pub const PARAPET: usize = BARRIER + 2;
    pub const TREE: usize = PARAPET + 1;
    pub const OIL: usize = TREE + 4;
    pub const PUDDLE: usize = OIL + 1;
    /// A tile's length of a hazard's path, running east and then south.
    pub const PATH: usize = PUDDLE + 1;
    pub const SIGNAL: usize = PATH + 2;
    pub const BUILDING: usize = SIGNAL + 1;
    /// Facing north, east and south.
    pub const STAND: usize = BUILDING + 4;
    /// What a hazard comes out of.
    pub const SHELTER: usize = STAND + 3;
    /// Two pieces going east, and the same two going south.
    pub const HAZARD: usize = SHELTER + 1;
    pub const FRAMES: usize = HAZARD + 4;

    /// How many rows below the middle of its frame a thing stands on the ground.
    pub const fn lift(number: usize) -> i32 {
        match number {
            BARRIER..TREE => 2,
            TREE..OIL => 5,
            SIGNAL => 8,
            BUILDING..STAND => 7,
            STAND..FRAMES => 4,
            _ => 0,
        }
    }

    pub const fn frame(number: usize) -> Area {
        let at = number as i32;
        match number {
            // The small ones lie under the materials' edges.
            ..TREE => {
                let Area { x, y, .. } = cell(number % 8);
                Area::new(x + 32 + at / 8 * 16, y + 12, TILE_WIDTH, TILE_HEIGHT)
            }
            TREE..OIL => Area::new((at - TREE as i32) * 32, 57, 32, 32),
            OIL..BUILDING => Area::new(128 + (at - OIL as i32) * 24, 57, 24, 24),
            BUILDING..STAND => Area::new((at - BUILDING as i32) * 64, 89, 64, 64),
            STAND..HAZARD => Area::new((at - STAND as i32) * 64, 153, 64, 56),
            _ => Area::new((at - HAZARD as i32) * 44, 209, 44, 44),
        }
    }
}

/// Each model from close by, in the shared colours.
pub mod showroom {
    use crate::games::racer::sim::Model;
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\GARAGE.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 192);

    pub const fn frame(model: Model) -> Area {
        Area::new(model as i32 % 2 * 128, model as i32 / 2 * 64, 128, 64)
    }
}

/// The cast's portraits, laid out as [`gfx::faces`](crate::gfx::faces) says.
pub mod faces {
    pub const BIG_FILE: &str = r"RACER\RIVALS.PCX";
    pub const SMALL_FILE: &str = r"RACER\FACES.PCX";
}

/// The career's pictures. Each is a screenful in colours of its own.
pub mod career {
    pub const MAP_FILE: &str = r"RACER\MAP.PCX";
    pub const WON_FILE: &str = r"RACER\WON.PCX";
    pub const LOST_FILE: &str = r"RACER\LOST.PCX";
    pub const ENDING_FILE: &str = r"RACER\ENDING.PCX";
}

/// The main menu's scene, with the logo on it, and the sky above it.
pub mod title {
    use crate::hal::Area;

    pub const FILE: &str = r"RACER\TITLE.PCX";
    pub const SKY_FILE: &str = r"RACER\INTRO.PCX";
    pub const LOGO_FILE: &str = r"RACER\LOGO.PCX";
    /// Nothing that matters lies here.
    pub const MENU: Area = Area::new(206, 66, 108, 131);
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
