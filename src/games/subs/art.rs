//! Where everything lies in Pingdeep's pictures. The game and the tool that paints the pictures
//! both read it from here.

/// The winner's scene, in colours of its own. Nothing but the boat is in the first player's colour.
pub const VICTORY_FILE: &str = r"SUBS\VICTORY.PCX";

/// The palette of the hunt, and what the water does to the shared colours.
pub mod sea {
    use crate::far::relief::GRAIN_SIDE;
    use crate::gfx::colours::{FIRST_FREE, Ramp};
    use crate::hal::Area;

    pub const FILE: &str = r"SUBS\SEA.PCX";
    /// The top row has one pixel for each palette entry, in order.
    pub const SIZE: Area = Area::new(0, 0, 256, GRAIN.bottom());
    /// The play of light on the sand and on the surface, in the steel greys. It tiles both ways.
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
    /// From far water up to the glitter of the surface.
    pub const WATER: Ramp = SEABED.next(40);
}

/// Both sheets use only the shared colours, and black is see-through.
pub mod sprites {
    use core::ops::Range;

    use crate::gfx::solid::Views;
    use crate::hal::Area;

    pub const BOAT_FILE: &str = r"SUBS\BOAT.PCX";
    pub const BOAT_SIZE: Area = Area::new(0, 0, 256, 132);
    /// All but the boats.
    pub const FILE: &str = r"SUBS\SPRITES.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 256);

    /// The ocean's units to a pixel, for each kind of body.
    pub const PIXEL_UNITS: [u8; 4] = [11, 10, 14, 7];

    /// Of boats and torpedoes: 48, with the mirror images.
    pub const VIEWS: Views = Views {
        yaws: 9,
        tiers: 3,
        tier_degrees: 22,
    };
    /// 26, with the mirror images. There is a set for each of a species' two poses.
    pub const MONSTER_VIEWS: Views = Views {
        yaws: 14,
        tiers: 1,
        tier_degrees: 90,
    };

    const fn after(earlier: &Range<u8>, count: u8) -> Range<u8> {
        earlier.end..earlier.end + count
    }

    // The numbers of the frames.
    pub const BOATS: Range<u8> = 0..VIEWS.pictures();
    pub const TORPEDOES: Range<u8> = after(&BOATS, VIEWS.pictures());
    pub const MONSTERS: Range<u8> = after(&TORPEDOES, MONSTER_VIEWS.pictures() * 4);
    /// From the flash to the last of the foam.
    pub const BURSTS: Range<u8> = after(&MONSTERS, 8);
    /// Kelp leaning each way, and a coral.
    pub const PLANTS: Range<u8> = after(&BURSTS, 3);
    /// With its lamp lit, and dark.
    pub const DECOYS: Range<u8> = after(&PLANTS, 2);
    pub const BUBBLE: u8 = DECOYS.end;
    /// The player's own foredeck, from the tower.
    pub const BOW: u8 = BUBBLE + 1;
    pub const BOW_FRAME: Area = Area::new(84, 196, 96, 36);
    pub const FRAMES: u8 = BOW + 1;

    /// Frames of one size, in rows.
    struct Block {
        first: u8,
        /// Of the first.
        corner: (u8, u8),
        size: (u8, u8),
        across: u8,
    }

    const fn block(first: u8, corner: (u8, u8), size: (u8, u8), across: u8) -> Block {
        Block {
            first,
            corner,
            size,
            across,
        }
    }

    static BLOCKS: [Block; 8] = [
        block(BOATS.start, (0, 0), (51, 22), 5),
        block(TORPEDOES.start, (84, 172), (19, 8), 9),
        block(MONSTERS.start, (0, 0), (32, 20), 8),
        block(BURSTS.start, (0, 140), (32, 32), 8),
        block(PLANTS.start, (180, 196), (25, 36), 3),
        block(DECOYS.start, (84, 232), (16, 15), 2),
        block(BUBBLE, (116, 232), (12, 10), 1),
        block(
            BOW,
            (BOW_FRAME.x as u8, BOW_FRAME.y as u8),
            (BOW_FRAME.width as u8, BOW_FRAME.height as u8),
            1,
        ),
    ];

    pub fn frame(number: u8) -> Area {
        let block = BLOCKS.iter().rfind(|block| block.first <= number);
        let block = block.unwrap_or(&BLOCKS[0]);
        let place = number - block.first;
        Area::new(
            (block.corner.0 + place % block.across * block.size.0).into(),
            (block.corner.1 + place / block.across * block.size.1).into(),
            block.size.0.into(),
            block.size.1.into(),
        )
    }

    /// It is copied to the panel, black and all.
    pub const RADAR_FACE: Area = Area::new(0, 172, 84, 72);
    /// One whole turn, with north in the first column.
    pub const COMPASS_TAPE: Area = Area::new(0, 247, 256, 9);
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

    pub const VIEW: Area = Area::new(4, 4, 192, 180);
    pub const MESSAGE: Area = Area::new(4, 188, 312, 9);
    pub const RADAR: Area = Area::new(200, 4, 84, 72);
    /// The water and the seabed ahead, seen from the side.
    pub const SOUNDER: Area = Area::new(288, 4, 28, 72);
    pub const COMPASS: Area = Area::new(200, 79, 84, 9);
    pub const DEPTH: Area = Area::new(288, 79, 28, 9);
    pub const POSITION: Area = Area::new(200, 91, 116, 7);
    pub const SPEED: Area = Area::new(224, 101, 92, 7);
    pub const HULL: Area = Area::new(224, 111, 92, 7);
    pub const TUBE: Area = Area::new(224, 121, 92, 7);
    pub const LOCK_LAMP: Area = Area::new(200, 131, 56, 9);
    pub const WARNING_LAMP: Area = Area::new(260, 131, 56, 9);
    pub const SCORE: Area = Area::new(200, 143, 116, 11);

    /// Slower, faster, ping and decoy, and below them abandon ship and exit.
    pub const BUTTONS: [Area; 6] = [
        Area::new(200, 157, 29, 13),
        Area::new(230, 157, 29, 13),
        Area::new(260, 157, 22, 13),
        Area::new(283, 157, 33, 13),
        Area::new(200, 171, 82, 13),
        Area::new(283, 171, 33, 13),
    ];
}
