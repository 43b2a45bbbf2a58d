//! Where everything lies in Craterfall's pictures. The game and the tool that paints the
//! pictures both read it from here.

use super::sim::Landscape;

/// One picture for each landscape, laid out as `gfx::ground` and [`props`] say.
pub const LANDSCAPE_FILES: [&str; Landscape::COUNT] = [
    r"TANKS\DESERT.PCX",
    r"TANKS\ALPINE.PCX",
    r"TANKS\VOLCANIC.PCX",
    r"TANKS\ISLANDS.PCX",
    r"TANKS\FARMLAND.PCX",
    r"TANKS\GORGE.PCX",
    r"TANKS\OILFIELD.PCX",
];

/// Where the sprites lie in each landscape's picture.
pub mod props {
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
}

/// The sprites. They use only the shared colours.
pub mod sprites {
    use crate::games::tanks::sim::Item;
    use crate::hal::Area;

    pub const FILE: &str = r"TANKS\SPRITES.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, FIXED_HEIGHT + ADDED_ICON_ROWS * 16);

    /// The part that is laid out by hand has room for this many icons. The sheet grows downward
    /// to hold any more.
    const FIXED_HEIGHT: i32 = 176;
    const FIXED_ICONS: i32 = 54;
    const ADDED_ICON_ROWS: i32 = if Item::COUNT as i32 > FIXED_ICONS {
        (Item::COUNT as i32 - FIXED_ICONS + 15) / 16
    } else {
        0
    };
    const _: () = assert!(SIZE.height <= 256, "a sheet has to fit one segment");

    /// A tank's picture is this many cells wide, whatever its size in pixels.
    pub const TANK_FRAME_CELLS: i32 = 5;
    /// The ground under the tank's middle is this many twentieths of the way down its picture.
    pub const TANK_FOOT_TWENTIETHS: i32 = 14;
    /// Views in half a turn, both ends included; the other half is their mirror image.
    pub const TANK_VIEWS: i32 = 17;

    /// View 0 is from behind, view 8 shows the tank facing right, and view 16 is head-on. The
    /// barrel is left out, because the game draws it at its true elevation.
    pub const fn tank(view: i32) -> Area {
        Area::new(view % 8 * 32, view / 8 * 20, 32, 20)
    }

    pub const WRECK: Area = Area::new(0, 60, 32, 20);

    /// The player's own tank from behind, in two positions of its tracks.
    pub const fn close_tank(tracks: i32) -> Area {
        Area::new(32 + tracks * 64, 40, 64, 40)
    }

    /// A dome of light with most of its pixels see-through.
    pub const SHIELD: Area = Area::new(160, 40, 48, 40);

    /// An open canopy, whose lines meet in the middle of the last row.
    pub const PARACHUTE: Area = Area::new(208, 40, 40, 32);

    /// A ball of billows in the fire ramp, brightest where it is thickest. Every fireball and puff
    /// of smoke is this one picture, drawn in the colours of a [`strip`].
    pub const CLOUD: Area = Area::new(0, 80, 96, 72);

    pub const FLAME_FRAMES: i32 = 4;

    /// Tongues of fire in the fire ramp, with a rounded foot. The frames loop.
    pub const fn flame(frame: i32) -> Area {
        Area::new(frame * 24, 152, 24, 24)
    }

    /// The items are in the order of `Item::ALL`.
    #[inline(never)]
    pub const fn icon(item: Item) -> Area {
        let index = item.index() as i32;
        let added = index - FIXED_ICONS;
        if added < 0 {
            Area::new(96 + index % 10 * 16, 80 + index / 10 * 16, 16, 16)
        } else {
            Area::new(added % 16 * 16, FIXED_HEIGHT + added / 16 * 16, 16, 16)
        }
    }

    /// The air strike's aircraft, flying to the right.
    pub const AIRCRAFT: Area = Area::new(160, 160, 48, 16);
    /// A mine, lying on the ground.
    pub const MINE: Area = Area::new(208, 72, 16, 8);

    /// What a cloud is made of.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Stuff {
        Fire,
        Plasma,
        Red,
        Yellow,
        Green,
        Blue,
        Purple,
        Pink,
        Soot,
        Smoke,
        Dust,
        Mud,
        RedSmoke,
    }

    impl Stuff {
        pub const COUNT: i32 = Self::RedSmoke as i32 + 1;
    }

    /// The colours that a cloud goes through. The 16 shades of its picture are drawn as 16
    /// neighbouring pixels of the strip, which slide from its right end to its left as the cloud
    /// ages. Black is see-through, so the cloud frays from its darkest parts inward.
    pub const fn strip(stuff: i32) -> Area {
        Area::new(208, 160 + stuff, 48, 1)
    }
}

/// What only missions show. It uses only the shared colours.
///
/// It takes no memory of its own: a mission does without every other view of a tank, and keeps this
/// picture in their place in the [`sprites`].
pub mod mission {
    use crate::hal::Area;

    pub const FILE: &str = r"TANKS\MISSION.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, VEHICLE_ROWS + BADGE_PITCH);

    /// The vehicles have the same number of pixels to a cell as a tank.
    pub const VEHICLE_ROWS: i32 = 20;

    #[derive(Clone, Copy)]
    pub struct Frame {
        x: u8,
        width: u8,
        /// The row of the ground under the vehicle's middle.
        pub foot: u8,
    }

    impl Frame {
        const fn new(x: u8, width: u8, foot: u8) -> Self {
            Self { x, width, foot }
        }

        pub const fn area(self) -> Area {
            Area::new(self.x as i32, 0, self.width as i32, VEHICLE_ROWS)
        }
    }

    pub static FRAMES: [Frame; TARGET_WRECK + 1] = [
        Frame::new(0, 16, 15),
        Frame::new(16, 32, 15),
        Frame::new(48, 32, 15),
        Frame::new(80, 32, 16),
        Frame::new(112, 16, 16),
        Frame::new(128, 32, 15),
        Frame::new(160, 30, 15),
        Frame::new(190, 32, 15),
        Frame::new(222, 20, 19),
        Frame::new(242, 14, 18),
    ];

    /// The first frames show the truck turning from behind, through facing right, to head-on.
    pub const TRUCK_VIEWS: usize = 5;
    pub const TRUCK_WRECK: usize = 5;
    pub const GUN: usize = 6;
    pub const GUN_WRECK: usize = 7;
    pub const TARGET: usize = 8;
    pub const TARGET_WRECK: usize = 9;

    /// In the order of `Duty`, as far as `Escort`, and on black.
    pub const BADGES: i32 = 8;
    pub const BADGE_PITCH: i32 = 8;

    pub const fn badge(number: i32) -> Area {
        Area::new(number * BADGE_PITCH, VEHICLE_ROWS, 7, 7)
    }
}

/// The big pictures of the goods, on black. They use only the shared colours.
///
/// The items are in the order of `Item::ALL`. Only one page is in memory at a time.
pub mod shop {
    use crate::games::tanks::sim::Item;
    use crate::hal::Area;

    const PER_PAGE: usize = 20;
    pub const PAGES: [&str; Item::COUNT.div_ceil(PER_PAGE)] = {
        let names = [
            r"TANKS\SHOP.PCX",
            r"TANKS\SHOP2.PCX",
            r"TANKS\SHOP3.PCX",
            r"TANKS\SHOP4.PCX",
        ];
        *names.first_chunk().expect("another page needs a name")
    };
    pub const SIZE: Area = Area::new(0, 0, 256, 192);

    pub const fn page(item: Item) -> usize {
        item.index() / PER_PAGE
    }

    /// Its place on its page.
    pub const fn picture(item: Item) -> Area {
        let slot = (item.index() % PER_PAGE) as i32;
        Area::new(slot % 5 * 48, slot / 5 * 48, 48, 48)
    }
}

/// The rivals' portraits, in the order of `Rival::ALL` and laid out as `gfx::faces` says.
pub mod faces {
    pub const BIG_FILE: &str = r"TANKS\RIVALS.PCX";
    pub const SMALL_FILE: &str = r"TANKS\FACES.PCX";
}

/// The main menu's scene, with the logo on it. It fills the screen, in colours of its own.
pub mod title {
    use crate::hal::Area;

    pub const FILE: &str = r"TANKS\TITLE.PCX";
    /// The sky above the scene: a screenful in the same colours, whose last row lies on its first.
    pub const SKY_FILE: &str = r"TANKS\INTRO.PCX";

    /// Where the whole of the logo's picture lies, pixel for pixel.
    pub const LOGO: Area = Area::new(32, 0, super::logo::SIZE.width, super::logo::SIZE.height);
    /// Nothing that matters lies here.
    pub const MENU: Area = Area::new(185, 80, 125, 110);
}

/// The logo alone, for zooming. It uses only the shared colours, and black is see-through.
pub mod logo {
    use crate::hal::Area;

    pub const FILE: &str = r"TANKS\LOGO.PCX";
    pub const SIZE: Area = Area::new(0, 0, 256, 64);
}

/// The winner's scene. It fills the screen, in colours of its own, and nothing but the tank is in
/// the first player's colour.
pub mod victory {
    use crate::hal::Area;

    pub const FILE: &str = r"TANKS\VICTORY.PCX";

    /// Room for words.
    pub const BANNER: Area = Area::new(0, 0, 320, 40);
    pub const CAPTION: Area = Area::new(0, 170, 320, 30);
}

/// The battle screen's frame, with a black well for each instrument. It uses only the shared
/// colours.
pub mod panel {
    use crate::hal::Area;

    pub const FILE: &str = r"TANKS\PANEL.PCX";

    pub const VIEW: Area = Area::new(4, 4, 180, 180);
    pub const MESSAGE: Area = Area::new(4, 188, 312, 9);
    pub const MAP: Area = Area::new(189, 4, 64, 64);
    pub const HEADING: Area = Area::new(283, 4, 33, 9);
    pub const ELEVATION: Area = Area::new(283, 16, 33, 9);
    pub const POWER: Area = Area::new(283, 28, 33, 9);
    pub const WIND_DIAL: Area = Area::new(257, 41, 27, 27);
    pub const WIND_SPEED: Area = Area::new(288, 59, 28, 9);
    pub const PROFILE: Area = Area::new(189, 72, 127, 41);
    /// How the last shot missed. It shares the profile's well.
    pub const LAST_SHOT: Area = Area::new(189, 113, 127, 9);
    pub const WEAPON_ICON: Area = Area::new(189, 125, 18, 18);
    pub const WEAPON: Area = Area::new(210, 125, 106, 9);
    /// What is armed for the next shot, or else the shields and batteries in stock.
    pub const STORES: Area = Area::new(210, 136, 106, 7);
    /// The well of the four bars.
    pub const BARS: Area = Area::new(216, 146, 100, 28);
    pub const RELOAD: Area = bar(0);
    pub const HEALTH: Area = bar(1);
    pub const SHIELD: Area = bar(2);
    pub const FUEL: Area = bar(3);
    /// When tanks take turns, whose turn it is replaces the reload bar and its label.
    pub const TURN: Area = Area::new(189, RELOAD.y, 127, RELOAD.height);
    /// The round, the score and the time to sudden death.
    pub const STATUS: Area = Area::new(189, 177, 127, 7);
    /// The part of the view in which a rival speaks.
    pub const SPEECH: Area = Area::new(VIEW.x, VIEW.bottom() - 25, VIEW.width, 25);

    /// A mission's objectives are listed here, so other words over the view start lower down.
    pub const OBJECTIVES: Area = Area::new(VIEW.x, VIEW.y, VIEW.width, 25);

    const fn bar(row: i32) -> Area {
        Area::new(BARS.x, BARS.y + row * 7, BARS.width, 7)
    }
}
