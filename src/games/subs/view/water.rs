//! The open water, the surface or the ice above it, and the light that comes down through it.

use super::Scene;
use super::camera::{Eye, FARTHEST, FOCAL, FOCAL_DOWN, MIDDLE};
use super::seascape::{Seascape, grain_place};
use crate::far::FarBlock;
use crate::far::relief::Mark;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::WATER;
use crate::games::subs::sim::{SURFACE, Sea};
use crate::gfx::Canvas;
use crate::gfx::polygon::Stage;
use crate::gfx::solid::Lens;
use crate::hal::Area;
use crate::math::{Angle, Fixed};
use crate::settings::Detail;

/// How deep the shafts of light reach in each sea.
const SHAFT_DEPTHS: [i32; Sea::ALL.len()] = [2500, 1900, 900, 1900];
/// From how far the surface's ripples show in each sea. The trench's water is full of ash.
const RIPPLE_REACHES: [i32; Sea::ALL.len()] = [3000, 3000, 2000, 3000];
const LOW_RIPPLE_REACH: i32 = 2200;

struct Ripples {
    /// How many ticks they have moved for.
    drift: i32,
    reach: i32,
    /// A block of them is as high as a texel of the seabed.
    block_rows: i32,
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene, eye: &Eye, seascape: &Seascape, detail: Detail) {
    let depth = SURFACE - eye.lens.eye.z.floor();
    let drift = if scene.world.seabed.sea == Sea::Ice {
        0
    } else {
        scene.clock().into()
    };
    let reach = RIPPLE_REACHES[scene.world.seabed.sea as usize];
    let ripples = match detail {
        Detail::High => Ripples {
            drift,
            reach,
            block_rows: 2,
        },
        Detail::Low => Ripples {
            drift,
            reach: reach.min(LOW_RIPPLE_REACH),
            block_rows: 4,
        },
    };
    draw_bands(canvas, &eye.lens, seascape.grain(), depth, ripples);
}

/// Shafts of light stand at fixed bearings, so they swing by as the boat turns. Each is a long
/// triangle that lightens what is behind it.
#[inline(never)]
pub fn draw_shafts(
    stage: &mut Stage,
    scene: &Scene,
    eye: &Eye,
    seascape: &Seascape,
    detail: Detail,
) {
    const SHAFTS: u16 = 10;

    let depth = SURFACE - eye.lens.eye.z.floor();
    let length = (SHAFT_DEPTHS[scene.world.seabed.sea as usize] - depth) / 14;
    let (top, foot) = (
        eye.lens.centre.1 - 150,
        eye.lens.centre.1 - 70 + length.min(95),
    );
    if length < 0 || foot < VIEW.y + 8 {
        return;
    }
    let (sheet, row) = seascape.lightening();
    for shaft in 0..SHAFTS {
        let scatter = shaft.wrapping_mul(shaft + 3).wrapping_mul(0x2F59);
        let bearing = Angle::from_steps(shaft * (u16::MAX / SHAFTS) + scatter % 2400);
        let x = MIDDLE.0 + (bearing - eye.heading).signed_steps() / 62;
        if (x - MIDDLE.0).abs() > 125 || detail == Detail::Low && shaft % 3 != 0 {
            continue;
        }
        let sway = Angle::from_steps(scatter.wrapping_add(scene.clock().wrapping_mul(190))).sin();
        let (half_width, foot) = (130 + (sway * 60).floor(), foot - i32::from(scatter % 32));
        let corner = |x: i32, y: i32| [x as i16, (y * 16) as i16];
        let corners = [
            corner((x + 26) * 16 - half_width, top),
            corner((x + 26) * 16 + half_width, top),
            corner((x - 14) * 16, foot),
        ];
        stage
            .trace(&corners)
            .tint(sheet, row, detail == Detail::Low);
    }
}

/// It brightens toward the zenith, and where the surface is near enough its ripples show.
#[inline(never)]
fn draw_bands(canvas: &mut Canvas, lens: &Lens, grain: &FarBlock, depth: i32, ripples: Ripples) {
    const ROWS_PER_SHADE: i32 = 8;

    let Ripples {
        drift,
        reach,
        block_rows,
    } = ripples;
    let mut y = VIEW.y;
    // The seabed covers all that is lower than this.
    let lowest = lens.centre.1 + (SURFACE - depth) * FOCAL_DOWN / FARTHEST + 2;
    while y < lowest {
        let above = lens.centre.1 - y;
        let distance = depth * FOCAL_DOWN / above.max(1);
        let mut shade = (above / ROWS_PER_SHADE).max(0);
        let mut rows = block_rows;
        if above > 0 && distance + depth / 2 < reach {
            let nearness = (reach - distance - depth / 2) * 16 / reach;
            // Ripples this faint show no more in fine blocks.
            if nearness < 7 && y + 4 <= lowest {
                rows = 4;
            }
            shade = (shade + nearness).clamp(5, i32::from(WATER.shades) - 11);
            // A texel is 32 units across.
            let step = lens.right.flat() * (Fixed::from_int(distance) / FOCAL * 64);
            let middle = (lens.eye + lens.forward * Fixed::from_int(distance)).flat();
            let left = |middle: Fixed, step: Fixed| {
                (middle.to_bits() >> 11) - (step.to_bits() >> 4) * (VIEW.width / 4) / 4096
            };
            let mark = Mark {
                place: grain_place(left(middle.x, step.x) + drift * 90, left(middle.y, step.y)),
                place_change: grain_place(step.x.round(), step.y.round()),
                shade: u16::from(WATER.shade(shade as u8)) << 8,
                faintness: (9 - nearness).clamp(0, 9) as u8 / 3 + u8::from(nearness < 9),
                ..Mark::default()
            };
            canvas.plane_rows(y, rows, grain, &mark);
        } else {
            rows = if shade > 0 {
                above % ROWS_PER_SHADE + 1
            } else {
                lowest - y
            };
            let band = Area::new(VIEW.x, y, VIEW.width, rows);
            canvas.fill(band, WATER.shade(shade as u8));
        }
        y += rows;
    }
}
