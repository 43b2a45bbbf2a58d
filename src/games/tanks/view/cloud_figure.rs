//! Fireballs and smoke in the forward view.
//!
//! They are all one picture, whose colours slide along a strip as the cloud ages. That leaves room
//! in the sheet for a picture big enough to be seen from close by.

use super::actors::Actors;
use super::particles::{self, Particle, Stuff};
use super::sprites::Sprites;
use crate::far::pixels::Grain;
use crate::games::tanks::art::{panel::VIEW, sprites as art};
use crate::gfx::colours::FIRE;
use crate::gfx::terrain::Spot;
use crate::gfx::{Age, Canvas, Placement, Sprite};
use crate::hal::Area;
use crate::math::Fixed;

const CLOUD: Sprite = Sprite::whole(art::CLOUD, art::CLOUD.width / 2, art::CLOUD.height / 2);

/// Where on their strips fire and smoke begin. Both end at 0.
pub const HOTTEST: i32 = art::strip(0).width - FIRE.shades as i32;
const THICKEST: i32 = 22;
/// Fire and smoke are stippled once they have slid this far.
const THIN_FIRE: u8 = 7;
const THIN_SMOKE: u8 = 15;
/// Smoke that is narrower than this, in quarter cells, is thin from the start. A small solid puff
/// would look like a stone.
const LEAST_THICK_SMOKE: u8 = 56;

/// No cloud is drawn wider than this, because its pixels would show as blocks. It is enough to
/// fill the view.
const WIDEST_PIXELS: i32 = 3 * art::CLOUD.width;

/// From each of these widths up, in pixels, a cloud is drawn in bigger blocks. HIGH comes first.
const TWOS_FROM: [i32; 2] = [56, 16];
const THREES_FROM: [i32; 2] = [WIDEST_PIXELS, 140];
const STIPPLED_FOURS_FROM: [i32; 2] = [150, 64];
/// A cloud narrower than this would vanish if it were stippled.
const LEAST_STIPPLED: i32 = 7;

/// A cloud as it appears in this frame.
#[derive(Clone, Copy)]
pub struct Cloud {
    pub stuff: Stuff,
    /// How far along its strip its colours begin.
    pub slide: u8,
    /// Its width, in quarter cells.
    pub size: u8,
    pub is_mirrored: bool,
    /// Whether what lies behind it shows through.
    pub is_thin: bool,
}

impl Cloud {
    #[inline(never)]
    pub fn of(particle: &Particle, age: Age) -> Self {
        let stuff = particle.stuff;
        let (slide, is_thin);
        if stuff.glows() {
            // Fire cools slowly at first.
            let aged = age.frame(HOTTEST);
            slide = (HOTTEST - (aged + aged * aged / HOTTEST) / 2) as u8;
            is_thin = slide <= THIN_FIRE;
        } else {
            slide = (THICKEST - age.frame(THICKEST)) as u8;
            is_thin =
                slide <= THIN_SMOKE || particle.size < LEAST_THICK_SMOKE && stuff != Stuff::Mud;
        }
        Self {
            stuff,
            slide,
            size: particle.width(age),
            is_mirrored: particle.is_mirrored,
            is_thin,
        }
    }

    pub fn cells(&self) -> Fixed {
        particles::cells(self.size)
    }

    /// The part of the screen that its picture covers. One that is too wide is shrunk toward the
    /// middle of the view, so that the rim which is in sight stays where it belongs.
    #[inline(never)]
    pub fn outline(&self, spot: &Spot) -> Area {
        let true_width = (self.cells() * spot.scale).floor();
        let (mut x, mut y, mut width) = (spot.x, spot.y, true_width);
        if true_width > WIDEST_PIXELS {
            width = WIDEST_PIXELS;
            let shrunk =
                |place: i32, middle: i32, lost: i32| place - (place - middle).clamp(-lost, lost);
            let lost = (true_width - width) / 2;
            x = shrunk(x, VIEW.x + VIEW.width / 2, lost);
            y = shrunk(y, VIEW.y + VIEW.height / 2, height_for(lost));
        }
        let height = height_for(width);
        Area::new(x - width / 2, y - height / 2, width, height)
    }
}

fn height_for(width: i32) -> i32 {
    const _: () = assert!(art::CLOUD.width * 3 == art::CLOUD.height * 4);
    width - (width >> 2)
}

impl Actors<'_> {
    pub(super) fn draw_cloud(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        cloud: &Cloud,
        spot: &Spot,
    ) {
        let outline = cloud.outline(spot);
        let placement = Placement {
            mirrored: cloud.is_mirrored,
            ..Placement::upright(
                outline.x + outline.width / 2,
                outline.y + outline.height / 2,
                Fixed::from_int(outline.width.max(2)) / art::CLOUD.width,
            )
        };
        // A ball's near side is in front of the ground at its centre.
        let floors = self.renderer.floors(spot.depth - cloud.cells() / 3);
        sprites.take_colours(cloud.stuff, cloud.slide.into());
        let grain = self.grain_for(outline.width, cloud.is_thin);
        canvas.sprite_in_blocks(
            &sprites.sheet,
            CLOUD,
            &placement,
            &sprites.recolour,
            floors,
            grain,
        );
    }

    /// Roughly how many instructions it takes to draw the cloud.
    pub(super) fn cost_of(&self, cloud: &Cloud, spot: &Spot) -> i32 {
        let outline = cloud.outline(spot);
        let halves_a_pixel = match self.grain_for(outline.width, cloud.is_thin) {
            Grain::Ones => 14,
            Grain::Twos => 5,
            Grain::StippledTwos => 4,
            Grain::Threes => 3,
            Grain::StippledFours => 2,
        };
        let shown = outline.overlap(&VIEW);
        shown.map_or(0, |shown| shown.width * shown.height * halves_a_pixel / 2)
    }

    /// The blocks in which to draw fire or smoke of this width.
    pub(super) fn grain_for(&self, width: i32, is_thin: bool) -> Grain {
        let reaches = |widths: [i32; 2]| width >= widths[usize::from(self.is_low_detail)];
        match is_thin {
            true if reaches(STIPPLED_FOURS_FROM) => Grain::StippledFours,
            true if width >= LEAST_STIPPLED => Grain::StippledTwos,
            _ if reaches(THREES_FROM) => Grain::Threes,
            _ if reaches(TWOS_FROM) => Grain::Twos,
            _ => Grain::Ones,
        }
    }
}
