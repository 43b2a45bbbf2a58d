//! What is too far off to move: the galaxy's band, the stars and the sun.

use super::SPRITES_TOP;
use crate::far::FarBlock;
use crate::games::space::art::sector::{SKY, WARM_LIGHT};
use crate::games::space::art::sprites;
use crate::games::space::sim::SUN;
use crate::gfx::colours::{self, FIRE, STEEL, WHITE};
use crate::gfx::polygon::Stage;
use crate::hal::Area;
use crate::math::{Fixed, Random, Vec3};

/// The galaxy lies round this axis.
const POLE: Vec3 = Vec3::new(
    Fixed::ratio(28, 100),
    Fixed::ratio(48, 100),
    Fixed::ratio(83, 100),
);
/// How far its band reaches to each side, as a slope.
const BAND: Fixed = Fixed::ratio(36, 100);
/// The band is painted into a strip at the end of the sheet, which is longer the more level it lies.
const STRIP: i32 = (SPRITES_TOP + sprites::SIZE.height) * sprites::SIZE.width;
const LEAST_SLANT: Fixed = Fixed::ratio(1, 56);
const PAIRS: usize = 240;
/// The first few are drawn as crosses.
const BRIGHTEST: usize = 14;

#[derive(Clone, Copy)]
struct Star {
    direction: [i8; 3],
    colour: u8,
}

/// Each has a twin on the other side of the sky, which halves the work.
pub struct Stars([Star; PAIRS]);

impl Stars {
    pub const NONE: Self = Self(
        [Star {
            direction: [0; 3],
            colour: 0,
        }; _],
    );

    /// From the brightest to the faintest. The faint ones crowd toward the galaxy.
    #[inline(never)]
    pub fn scatter(&mut self, seed: u32) {
        let mut random = Random::new(seed);
        for (rank, star) in self.0.iter_mut().enumerate() {
            let mut way = random.scatter(Fixed::ONE);
            if rank % 2 == 1 {
                way.advance(&POLE, -way.dot(POLE) * Fixed::ratio(4, 5));
            }
            let way = way.unit();
            star.direction = [way.x, way.y, way.z].map(|part| (part * 127).round() as i8);
            let brightness = 15 - (rank as u32 * 100 / PAIRS as u32).isqrt() as u8;
            star.colour = match random.below(8) {
                0 => colours::player(0).shade(brightness / 4 + 1),
                1 => colours::EARTH.shade(brightness / 3),
                2 if rank < 60 => colours::player(1).lightest(),
                _ => STEEL.shade(brightness),
            };
        }
    }

    #[inline(never)]
    fn draw(&self, stage: &mut Stage, count: usize, ticks: i32) {
        /// The cosine of the angle to the view's corners, times the lengths of both vectors.
        const IN_SIGHT: i32 = 127 * 4096 * 7 / 10;

        let lens = &stage.lens;
        let axes = [short(&lens.right), short(&lens.up), short(&lens.forward)];
        let forward = axes[2];
        for (rank, star) in self.0[..count].iter().enumerate() {
            if (star.along(&forward) + IN_SIGHT) as u32 > 2 * IN_SIGHT as u32 {
                star.draw(stage, &axes, rank, ticks);
            }
        }
    }
}

impl Star {
    #[inline(always)]
    fn along(&self, axis: &[i32; 3]) -> i32 {
        let [x, y, z] = &self.direction;
        i32::from(*x) * axis[0] + i32::from(*y) * axis[1] + i32::from(*z) * axis[2]
    }

    #[inline(never)]
    fn draw(
        &self,
        stage: &mut Stage,
        [right, up, forward]: &[[i32; 3]; 3],
        rank: usize,
        ticks: i32,
    ) {
        let (lens, depth) = (&stage.lens, self.along(forward));
        let column = lens.centre.0 + self.along(right) * lens.focal / depth;
        let row = lens.centre.1 - self.along(up) * lens.focal / depth;
        let is_dimmed = (ticks + rank as i32 * 11) & 63 < 5;
        stage
            .canvas
            .plot(column, row, self.colour - 2 * u8::from(is_dimmed));
        if rank < BRIGHTEST && !is_dimmed {
            for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                stage
                    .canvas
                    .plot(column + across, row + down, STEEL.shade(6));
            }
        }
    }
}

/// With 4,096 as one.
fn short(axis: &Vec3) -> [i32; 3] {
    [axis.x, axis.y, axis.z].map(|part| part.to_bits() >> 4)
}

/// Covers the whole of the stage, which is `area`.
#[inline(never)]
pub fn draw(
    stage: &mut Stage,
    area: &Area,
    stars: &Stars,
    sheet: &mut FarBlock,
    ticks: i32,
    is_fine: bool,
) {
    draw_galaxy(stage, area, sheet);
    stars.draw(stage, if is_fine { PAIRS } else { PAIRS / 4 }, ticks);

    let mut sun = stage.lens.eye;
    sun.advance(&SUN, Fixed::from_int(1000));
    if let Some(spot) = stage.lens.see(&sun, Fixed::from_int(150)) {
        let halo: &[i32] = if is_fine { &[22, 15, 11] } else { &[15, 11] };
        for &radius in halo {
            stage
                .disc(spot.x, spot.y, radius)
                .tint(sheet, WARM_LIGHT, false);
        }
        stage
            .canvas
            .fill(Area::new(spot.x - 34, spot.y, 69, 1), FIRE.shade(9));
        stage.disc(spot.x, spot.y, 8).paint(FIRE.shade(13));
        stage.disc(spot.x, spot.y, 6).paint(WHITE);
    }
}

/// A great circle is straight on the screen, so every row is some part of the same strip.
#[inline(never)]
fn draw_galaxy(stage: &mut Stage, area: &Area, sheet: &mut FarBlock) {
    let lens = &stage.lens;
    let mut pole = lens.turned(&POLE);
    if pole.x < Fixed::ZERO {
        pole = pole.to(&Vec3::ZERO);
    }
    let slant = pole.x.max(LEAST_SLANT);
    let half = (BAND * lens.focal / slant).floor();
    let middle = area.width + half;
    sheet.fill(STRIP as u16, 2 * middle as usize, SKY.first);
    for shade in 1..SKY.shades {
        let reach = half * i32::from(SKY.shades - shade) / i32::from(SKY.shades - 1);
        sheet.fill(
            (STRIP + middle - reach) as u16,
            2 * reach as usize,
            SKY.first + shade,
        );
    }
    // In view, heights are five sixths of the truth, for the rows and for the pole alike.
    let step = -pole.y * Fixed::ratio(36, 25) / slant;
    let along = pole.z * lens.focal / slant
        + step * (area.y - lens.centre.1)
        + Fixed::from_int(middle + area.x - lens.centre.0);
    stage.slant(sheet, STRIP..STRIP + middle + half + 1, along, step);
}
