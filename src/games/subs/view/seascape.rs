//! The water, the surface above it and the seabed below, and the palette that they are seen in.

use core::convert::Infallible;

use super::Scene;
use super::camera::{FARTHEST, FOCAL, FOCAL_DOWN};
use crate::far::relief::{GRAIN_BYTES, GRAIN_SIDE, GRID_BYTES, Mark};
use crate::far::{Arena, FarBlock, SharedBlock, paragraphs_for};
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::{FAR_SHADE, FILE, GRAIN, MURK, SEABED, SIZE, WATER};
use crate::games::subs::sim::{Grid, SURFACE, Seabed};
use crate::gfx::colours::FIRST_FREE;
use crate::gfx::solid::Lens;
use crate::gfx::{Canvas, Colours, MOST_MARKS, Skylines};
use crate::hal::{Area, DataError, Files};
use crate::math::{Fixed, Random, Vec2};
use crate::settings::Detail;

/// The distances at which the seabed is looked up. The first is only the foot of the second.
const HIGH_DEPTHS: [u16; MOST_MARKS] = [
    50, 170, 280, 400, 540, 700, 890, 1110, 1360, 1640, 1960, 2330, 2760, 3250, 3800, 4400,
];
const LOW_DEPTHS: [u16; 8] = [50, 270, 590, 1020, 1600, 2350, 3280, 4400];
/// It is looked up at the edges of strips this many pixels wide, and blended across them.
const STRIP: i32 = 16;

// The scenery block holds one tile of the grain, column by column, then the murk and the palette.
const MURK_AT: usize = GRID_BYTES;
const PALETTE_AT: usize = MURK_AT + (MURK.width * MURK.height) as usize;
const SCENERY_BYTES: usize = PALETTE_AT + 256 * 3;

/// The palette changes with each of these many units of depth.
const GLOOM_STEP: i32 = 100;
/// How much of the red, the green and the blue each such step takes, in 256ths.
const GLOOM_LOSS: [i32; 3] = [5, 4, 3];

pub struct Seascape {
    scenery: FarBlock,
    /// The grain as the loops read it.
    grain: SharedBlock,
    /// A shade of [`SEABED`] for each corner of the heights.
    light: Grid,
    /// The step of depth that the palette is set for.
    gloom: Option<i32>,
}

/// A place in the grain, given in 1024ths of a texel each way.
fn grain_place(across: i32, down: i32) -> u32 {
    (down << 16).wrapping_add(i32::from(((across + 2) >> 2) as i16)) as u32
}

impl Seascape {
    pub const PARAGRAPHS: u16 = paragraphs_for(SCENERY_BYTES) + Grid::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            scenery: arena.take(SCENERY_BYTES),
            grain: SharedBlock::new(GRAIN_BYTES),
            light: Grid::new(arena),
            gloom: None,
        }
    }

    #[inline(never)]
    pub fn load(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        let mut take_row = |y: i32, row: &mut [u8]| {
            let (grain, murk) = row.split_at_mut(GRAIN_SIDE);
            if y >= GRAIN.y {
                for (x, texel) in grain.iter().enumerate() {
                    let offset = x * GRAIN_SIDE + (y - GRAIN.y) as usize;
                    (self.scenery).set(offset as u16, (texel % 16).wrapping_sub(5));
                }
            }
            if (MURK.y..MURK.bottom()).contains(&y) {
                let offset = self.murk((y - MURK.y) as u8).1;
                self.scenery.write(offset, &murk[..MURK.width as usize]);
            }
        };
        let colours = Colours::Swatch(FIRST_FREE);
        canvas.read_picture(files, FILE, SIZE, colours, &mut take_row)?;
        (self.scenery).write(PALETTE_AT as u16, canvas.palette_mut().as_flattened());
        Ok(())
    }

    /// Lays the grain out again, if overlaid work has had its memory.
    pub fn prepare(&mut self) {
        if self.grain.is_filled() {
            return;
        }
        let Ok(()) = self.grain.fill(|grain| {
            let mut column = [0; GRAIN_SIDE];
            for offset in (0..GRAIN_BYTES).step_by(GRAIN_SIDE) {
                self.scenery.read((offset % GRID_BYTES) as u16, &mut column);
                grain.write(offset as u16, &column);
            }
            Ok::<_, Infallible>(())
        });
    }

    /// Where to find the shared colours as they look through `level` steps of water.
    pub fn murk(&self, level: u8) -> (&FarBlock, u16) {
        let level = i32::from(level).min(MURK.height - 1);
        (&self.scenery, MURK_AT as u16 + (level * MURK.width) as u16)
    }

    /// Level ground is pale sand, and steep ground dark rock.
    #[inline(never)]
    pub fn light(&mut self, seabed: &Seabed) {
        let (heights, mut random) = (seabed.heights(), Random::new(0));
        self.light.fill(&mut |x, y| {
            let east = heights.get(x + 1, y) - heights.get(x - 1, y);
            let south = heights.get(x, y + 1) - heights.get(x, y - 1);
            let steepness = (east.abs() + south.abs()).min(84);
            let sunward = (east + south / 2).clamp(-60, 60);
            (50 + sunward / 3 - steepness / 4 + random.between(-4, 4)).clamp(6, 52) as u8
        });
    }

    pub fn forget_palette(&mut self) {
        self.gloom = None;
    }

    /// The last mark that is nearer than `depth`.
    pub fn mark_before(depth: Fixed, detail: Detail) -> usize {
        let beyond_first = depths(detail)[1..].iter();
        beyond_first
            .take_while(|&&mark| i32::from(mark) < depth.floor())
            .count()
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        lens: &Lens,
        detail: Detail,
        skylines: &mut Skylines,
    ) {
        let depth = SURFACE - lens.eye.z.floor();
        if self.gloom != Some(depth / GLOOM_STEP) {
            self.darken(canvas, depth / GLOOM_STEP);
        }
        let drift = i32::from(scene.clock());
        self.draw_water(canvas, lens, depth, drift, detail);
        self.draw_seabed(canvas, &scene.world.seabed, lens, drift, detail, skylines);
    }

    /// Red light is the first to go.
    #[inline(never)]
    fn darken(&mut self, canvas: &mut Canvas, gloom: i32) {
        self.gloom = Some(gloom);
        let own = &mut canvas.palette_mut()[FIRST_FREE.into()..];
        let offset = PALETTE_AT as u16 + u16::from(FIRST_FREE) * 3;
        self.scenery.read(offset, own.as_flattened_mut());
        for (channel, loss) in GLOOM_LOSS.into_iter().enumerate() {
            let kept = 256 - loss * gloom;
            for colour in &mut *own {
                colour[channel] = ((i32::from(colour[channel]) * kept + 128) >> 8) as u8;
            }
        }
    }

    /// It brightens toward the zenith, and where the surface is near enough its ripples show.
    #[inline(never)]
    fn draw_water(&self, canvas: &mut Canvas, lens: &Lens, depth: i32, drift: i32, detail: Detail) {
        const ROWS_PER_SHADE: i32 = 8;
        // A block of the ripples is as high as a texel of the seabed.
        let (reach, block_rows) = match detail {
            Detail::High => (3400, 2),
            Detail::Low => (2200, 4),
        };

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
                canvas.plane_rows(y, rows, &self.grain, &mark);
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

    #[inline(never)]
    fn draw_seabed(
        &self,
        canvas: &mut Canvas,
        seabed: &Seabed,
        lens: &Lens,
        drift: i32,
        detail: Detail,
        skylines: &mut Skylines,
    ) {
        let depths = depths(detail);
        let halvings = u32::from(detail == Detail::Low);
        let ray = |x: i32| {
            lens.forward.flat() + lens.right.flat() * (Fixed::from_int(x - VIEW.width / 2) / FOCAL)
        };

        // A texel is 16 units across.
        let mut marks = [Mark::default(); MOST_MARKS];
        let marks = &mut marks[..depths.len()];
        let (eye, left, turn) = (lens.eye, ray(0), ray(1 << halvings) - ray(0));
        for (mark, &depth) in marks.iter_mut().zip(depths) {
            let texels = |eye: Fixed, ray: Fixed| (eye + ray * i32::from(depth)).to_bits() >> 10;
            let place = (texels(eye.x, left.x), texels(eye.y, left.y));
            mark.place = grain_place(place.0 + drift * 50, place.1);
            mark.place_change =
                grain_place(texels(Fixed::ZERO, turn.x), texels(Fixed::ZERO, turn.y));
            mark.faintness = (depth / 1000) as u8;
        }

        self.survey(seabed, lens, left, depths, marks, 0);
        for mark in &mut *marks {
            mark.row = core::mem::take(&mut mark.row_change);
            mark.shade = core::mem::take(&mut mark.shade_change) as u16;
        }
        // So that no gap can open under the ground.
        marks[0].row = marks[0].row.max(VIEW.height << 16);
        for x in (0..VIEW.width).step_by(STRIP as usize) {
            let shift = STRIP.ilog2() - halvings;
            self.survey(
                seabed,
                lens,
                ray(x + STRIP),
                &depths[1..],
                &mut marks[1..],
                shift,
            );
            canvas.relief(x, STRIP, &self.grain, marks, skylines);
        }
    }

    /// Sets the marks to arrive at what lies along `ray` after two to the power `shift` columns.
    #[inline(never)]
    fn survey(
        &self,
        seabed: &Seabed,
        lens: &Lens,
        ray: Vec2,
        depths: &[u16],
        marks: &mut [Mark],
        shift: u32,
    ) {
        const FAR: i32 = (SEABED.first + FAR_SHADE) as i32 * 256;

        let (eye, horizon) = (lens.eye, (lens.centre.1 - VIEW.y) << 16);
        for (mark, &depth) in marks.iter_mut().zip(depths) {
            let depth = i32::from(depth);
            let (east, south) = (
                (eye.x + ray.x * depth).floor(),
                (eye.y + ray.y * depth).floor(),
            );
            let (height, light) = seabed.height_with(&self.light, east, south);
            let below = eye.z.floor() - height;
            let row = horizon + (((below * FOCAL_DOWN) << 8) / depth) * 256;
            mark.row_change = (row - mark.row) >> shift;

            let clearness = (((FARTHEST - depth) * 5 - below.abs()) >> 2).clamp(0, 4096);
            let light = light - i32::from(FAR_SHADE) * 256;
            let shade = FAR + ((light * clearness) >> 12);
            mark.shade_change = ((shade - i32::from(mark.shade)) >> shift) as i16;
        }
    }
}

fn depths(detail: Detail) -> &'static [u16] {
    match detail {
        Detail::High => &HIGH_DEPTHS,
        Detail::Low => &LOW_DEPTHS,
    }
}
