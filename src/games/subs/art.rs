//! Where everything lies in Pingdeep's pictures. The game and the tool that paints the pictures
//! both read it from here.

/// The winner's scene, in colours of its own. Nothing but the boat is in the first player's colour.
pub const VICTORY_FILE: &str = r"SUBS\VICTORY.PCX";

/// The captains' portraits, laid out as [`crate::gfx::faces`] says.
pub mod faces {
    pub const BIG_FILE: &str = r"SUBS\CAPTAINS.PCX";
    pub const SMALL_FILE: &str = r"SUBS\FACES.PCX";
}

/// The campaign's pictures. Each is a screenful in colours of its own.
pub mod campaign {
    pub const MAP_FILE: &str = r"SUBS\MAP.PCX";
    pub const WON_FILE: &str = r"SUBS\WON.PCX";
    pub const LOST_FILE: &str = r"SUBS\LOST.PCX";
    pub const ENDING_FILE: &str = r"SUBS\ENDING.PCX";

    /// Where each mission is on the map, in order. Each lies in the sea that it is fought in.
    #[rustfmt::skip]
    pub const PLACES: [(i16, i16); 14] = [
        (40, 132), (76, 138), (62, 104), (104, 112), (112, 84), (66, 68), (104, 44),
        (146, 36), (188, 40), (166, 78), (166, 118), (216, 130), (242, 92), (284, 118),
    ];
}

/// The palette of a sea, and what its water does to the shared colours.
pub mod sea {
    use crate::far::relief::GRAIN_SIDE;
    use crate::gfx::colours::{FIRST_FREE, Ramp};
    use crate::hal::Area;

    /// In the order of the seas.
    pub const FILES: [&str; 4] = [
        r"SUBS\SEA.PCX",
        r"SUBS\ICE.PCX",
        r"SUBS\TRENCH.PCX",
        r"SUBS\GRAVES.PCX",
    ];
    /// The top row has one pixel for each palette entry, in order.
    pub const SIZE: Area = Area::new(0, 0, 256, GRAIN.bottom());
    /// The texture of the seabed and of the surface, in the steel greys. It tiles both ways.
    pub const GRAIN: Area = Area::new(0, 1, GRAIN_SIDE as i32, GRAIN_SIDE as i32);
    /// A row for each step of distance, which gives each shared colour as it looks from there.
    pub const MURK: Area = Area::new(GRAIN.right(), 1, FIRST_FREE as i32, 8);

    /// From shadow, through the colour of far water, to sunlit sand. So one ramp serves for both
    /// light and distance.
    pub const SEABED: Ramp = Ramp {
        first: FIRST_FREE,
        shades: 64,
    };
    pub const FAR_SHADE: u8 = 24;
    /// The first shades do not darken with depth. The trench has its lava in them.
    pub const GLOWING_SHADES: u8 = 11;
    /// From far water up to the glitter of the surface.
    pub const WATER: Ramp = SEABED.next(40);
}

/// The polygon models of everything that is built, and of the landmarks.
///
/// The file starts with a 16-bit offset for each model's near form and then its far one, and one for
/// the end of the last. A form is the ocean's units to one of its own, its length in those, the number
/// of its points and of its parts, the points as right, up and forward, and then the parts. A part is
/// its [`Side`], the place of its plane, and the number of its faces. A face is a colour and four points,
/// clockwise from outside.
pub mod models {
    use crate::math::list_variants;

    pub const FILE_BYTES: usize = 44 * 256;
    pub const FORM_BYTES: usize = 1100;
    pub const MOST_POINTS: usize = 140;
    pub const MOST_PARTS: usize = 16;

    /// The boats are in the order of their classes, and the landmarks in that of the seas.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Model {
        #[default]
        Marlin,
        Lamprey,
        Walrus,
        Freighter,
        Destroyer,
        Base,
        Turret,
        Coral,
        Keel,
        Vent,
        Wreck,
        Torpedo,
        Mine,
        Canister,
        Salvage,
    }

    list_variants!(Model {
        Marlin,
        Lamprey,
        Walrus,
        Freighter,
        Destroyer,
        Base,
        Turret,
        Coral,
        Keel,
        Vent,
        Wreck,
        Torpedo,
        Mine,
        Canister,
        Salvage
    });

    /// Where a part lies, beyond a plane that parts it from the core. It is drawn after the core if
    /// the eye is on its side of the plane, and otherwise before.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Side {
        Right,
        Left,
        Above,
        Below,
        Ahead,
        Astern,
        Core,
    }
}

/// The sheets of sprites use only the shared colours, and black is see-through.
pub mod sprites {
    use crate::gfx::solid::Views;
    use crate::hal::Area;

    /// The foredeck of each class of submarine, as its captain sees it.
    pub const BOAT_FILE: &str = r"SUBS\BOAT.PCX";
    pub const BOAT_SIZE: Area = Area::new(0, 0, 256, 30);

    pub const fn bow(class: usize) -> Area {
        Area::new(class as i32 * 84, 0, 84, BOAT_SIZE.height)
    }

    pub const FILE: &str = r"SUBS\SPRITES.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 108);

    /// It is copied to the panel, black and all.
    pub const RADAR_FACE: Area = Area::new(0, 0, 84, 72);
    /// One whole turn, with north in the first column.
    pub const COMPASS_TAPE: Area = Area::new(0, 72, 256, 9);
    pub const BUBBLE: Area = Area::new(84, 62, 12, 10);
    pub const BURSTS: usize = 8;

    /// From the flash to the last of the foam.
    pub const fn burst(number: usize) -> Area {
        Area::new(number as i32 * 32, 81, 32, 27)
    }

    /// Each sea has two.
    pub const fn plant(number: usize) -> Area {
        Area::new(84 + number as i32 * 21, 0, 21, 38)
    }

    /// Each sea has one.
    pub const fn shoal(sea: usize) -> Area {
        Area::new(84 + sea as i32 * 43, 38, 43, 24)
    }

    /// The angler, the kraken and the giant.
    pub const BEAST_FILES: [&str; 3] = [r"SUBS\ANGLER.PCX", r"SUBS\KRAKEN.PCX", r"SUBS\GIANT.PCX"];
    pub const BEAST_SIZE: Area = Area::new(0, 0, 256, 104);
    /// The last is from ahead, which is how a monster is met, so it has big frames of its own.
    pub const BEAST_VIEWS: Views = Views {
        yaws: 5,
        tiers: 1,
        tier_degrees: 90,
    };
    pub const GAPING: usize = 4;
    pub const CLOSED: usize = 5;
    /// A length of the giant's body. The others have nothing there.
    pub const COIL: usize = 6;
    /// For each beast, the ocean's units to a pixel of the small frames and of the big ones.
    pub const BEAST_PIXEL_UNITS: [[u8; 2]; 3] = [[11, 6], [12, 6], [23, 12]];

    pub const fn beast(frame: usize) -> Area {
        match frame {
            ..GAPING => Area::new(frame as i32 * 64, 68, 64, 36),
            COIL => Area::new(192, 0, 64, 68),
            _ => Area::new((frame - GAPING) as i32 * 96, 0, 96, 68),
        }
    }
}

/// The main menu's scene, with the logo on it. It fills the screen, in colours of its own.
pub mod title {
    use crate::hal::Area;

    pub const FILE: &str = r"SUBS\TITLE.PCX";
    /// The sea and the sky above the scene, in the same colours.
    pub const SKY_FILE: &str = r"SUBS\INTRO.PCX";
    /// The logo alone, in the shared colours.
    pub const LOGO_FILE: &str = r"SUBS\LOGO.PCX";
    /// Nothing that matters lies here.
    pub const MENU: Area = Area::new(206, 72, 106, 122);
}

/// The hunt's frame, with a black well for each instrument. It uses only the shared colours.
pub mod panel {
    use crate::hal::Area;

    pub const FILE: &str = r"SUBS\PANEL.PCX";

    pub const VIEW: Area = Area::new(4, 4, 192, 168);
    /// It has a cell for each weapon.
    pub const WEAPONS: Area = Area::new(4, 176, 192, 9);
    pub const WEAPON_WIDTH: i32 = 38;
    pub const MESSAGE: Area = Area::new(4, 188, 312, 9);
    pub const RADAR: Area = Area::new(200, 4, 84, 72);
    /// The water and the seabed ahead, seen from the side.
    pub const SOUNDER: Area = Area::new(288, 4, 28, 72);
    pub const COMPASS: Area = Area::new(200, 79, 64, 9);
    /// Its label is in the well, to the left of the figures.
    pub const DEPTH: Area = Area::new(268, 79, 48, 9);
    pub const TARGET: Area = Area::new(200, 91, 116, 20);
    pub const SPEED: Area = Area::new(224, 114, 92, 7);
    pub const HULL: Area = Area::new(224, 123, 92, 7);
    pub const TUBE: Area = Area::new(224, 132, 92, 7);
    pub const LOCK_LAMP: Area = Area::new(200, 142, 56, 9);
    pub const WARNING_LAMP: Area = Area::new(260, 142, 56, 9);
    pub const SCORE: Area = Area::new(200, 154, 116, 9);

    /// Slower, faster, ping and decoy. Below them are abort, chart, rear view, menu and abandon ship.
    pub const BUTTONS: [Area; 9] = [
        Area::new(200, 165, 29, 10),
        Area::new(230, 165, 29, 10),
        Area::new(260, 165, 22, 10),
        Area::new(283, 165, 33, 10),
        Area::new(200, 176, 25, 9),
        Area::new(226, 176, 25, 9),
        Area::new(252, 176, 21, 9),
        Area::new(274, 176, 22, 9),
        Area::new(297, 176, 19, 9),
    ];
}
