//! The battle's sprite sheet, cut up.

use super::mission_sprites;
use crate::far::SharedBlock;
use crate::games::tanks::art::mission;
use crate::games::tanks::art::sprites::{self as art, Stuff};
use crate::gfx::colours::FIRE;
use crate::gfx::{Canvas, Recolour, Sheet, Sprite, sheet_bytes};
use crate::hal::DataError;
use crate::hal::{Area, Files};

pub struct Sprites {
    pub sheet: SharedBlock,
    pub recolour: Recolour,
    pub tanks: [Sprite; art::TANK_VIEWS as usize],
    pub close_tanks: [Sprite; 2],
    pub wreck: Sprite,
    /// Only a mission has them.
    pub vehicles: [Sprite; mission::FRAMES.len()],
    pub shield: Sprite,
    pub parachute: Sprite,
    pub flames: [Sprite; art::FLAME_FRAMES as usize],
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            sheet: SharedBlock::new(sheet_bytes(art::SIZE.height)),
            recolour: Recolour::default(),
            tanks: [Sprite::default(); _],
            close_tanks: [Sprite::default(); _],
            wreck: Sprite::default(),
            vehicles: [Sprite::default(); _],
            shield: Sprite::default(),
            parachute: Sprite::default(),
            flames: [Sprite::default(); _],
        }
    }

    /// Has the fire ramp drawn in the colours that begin `slide` pixels along a strip.
    #[inline(never)]
    pub fn take_colours(&mut self, stuff: Stuff, slide: i32) {
        let strip = art::strip(stuff as i32);
        let offset = sheet_bytes(strip.y) as i32 + strip.x + slide;
        self.recolour.copying(FIRE, &self.sheet, offset as u16);
    }

    /// The colour of a spark or a clod, as it goes from its brightest, at 0, to its darkest, at 15.
    #[inline(never)]
    pub fn colour_of(&self, stuff: Stuff, dimming: i32) -> u8 {
        let strip = art::strip(stuff as i32);
        let brightest = if stuff.glows() { 44 } else { 29 };
        self.sheet.pixel(strip.x + brightest - dimming, strip.y)
    }

    pub fn load(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        is_mission: bool,
    ) -> Result<(), DataError> {
        self.sheet
            .fill(|sheet| sheet.load_picture(files, canvas, art::FILE, art::SIZE.height))?;

        let mut tank_frame: fn(i32) -> Area = art::tank;
        if is_mission {
            (self.sheet).fill(|sheet| mission_sprites::add_to(sheet, files, canvas))?;
            mission_sprites::cut_vehicles(&self.sheet, &mut self.vehicles);
            tank_frame = mission_sprites::tank_frame;
        }

        let sheet = &self.sheet;
        let cut = |sprites: &mut [Sprite], frame: fn(i32) -> Area, anchor_twentieths: i32| {
            for (index, sprite) in sprites.iter_mut().enumerate() {
                let frame = frame(index as i32);
                *sprite = Sprite::cut(sheet, frame, frame.height * anchor_twentieths / 20);
            }
        };
        let (foot, bottom) = (art::TANK_FOOT_TWENTIETHS, 19);
        cut(&mut self.tanks, tank_frame, foot);
        cut(&mut self.close_tanks, art::close_tank, foot);
        cut(core::slice::from_mut(&mut self.wreck), |_| art::WRECK, foot);
        cut(
            core::slice::from_mut(&mut self.shield),
            |_| art::SHIELD,
            foot,
        );
        cut(
            core::slice::from_mut(&mut self.parachute),
            |_| art::PARACHUTE,
            bottom,
        );
        cut(&mut self.flames, art::flame, 17);
        Ok(())
    }
}
