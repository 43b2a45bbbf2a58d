//! The seabed, and the palette that it is seen in.

use core::convert::Infallible;

use super::Scene;
use super::camera::{Eye, FARTHEST, FOCAL, FOCAL_DOWN};
use crate::far::relief::{GRAIN_BYTES, GRAIN_SIDE, GRID_BYTES, GRID_SIDE, Mark};
use crate::far::{FarBlock, SharedBlock};
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::{
    FAR_SHADE, FILES, GLOWING_SHADES, GRAIN, MURK, SEABED, SIZE, WATER,
};
use crate::games::subs::sim::{OCEAN_SIDE, Sea, Seabed, World};
use crate::gfx::colours::FIRST_FREE;
use crate::gfx::{Canvas, Colours, MOST_MARKS, Skylines};
use crate::hal::{DataError, Files};
use crate::math::{Fixed, Random, Vec2};
use crate::settings::Detail;

/// The distances at which the seabed is looked up. The first is only the foot of the second.
const HIGH_DEPTHS: [u16; 13] = [
    50, 180, 310, 470, 660, 890, 1170, 1510, 1920, 2400, 2970, 3640, 4400,
];
const LOW_DEPTHS: [u16; 8] = [50, 270, 590, 1020, 1600, 2350, 3280, 4400];
/// It is looked up at the edges of strips this many columns wide, and blended across them.
const STRIP_COLUMNS: i32 = 16;
/// Up to this distance two strips together cover no more than one cell of the heights, so one look-up
/// does for both.
const NEAR_DEPTH: u16 = 1200;

// After the grain come what each colour becomes in a shaft of light, the murk and the palette.
const MURK_AT: usize = GRAIN_BYTES + 256;
const PALETTE_AT: usize = MURK_AT + (MURK.width * MURK.height) as usize;
const SCENERY_BYTES: usize = PALETTE_AT + 256 * 3;

/// How much of the red, the green and the blue each step of gloom takes, in 256ths.
const GLOOM_LOSS: [i32; 3] = [5, 4, 3];
/// In the trench, ground below this height is molten.
const LAVA_HEIGHT: u8 = 16;

pub struct Seascape {
    /// It starts with the grain as the loops read it: column by column, and four times over.
    scenery: SharedBlock,
    /// A shade of [`SEABED`] for each corner of the heights.
    light: SharedBlock,
    sea: Sea,
    /// The step of gloom that the palette is set for.
    gloom: Option<u8>,
}

/// A place in the grain, given in 1024ths of a texel each way.
pub fn grain_place(across: i32, down: i32) -> u32 {
    (down << 16).wrapping_add(i32::from(((across + 2) >> 2) as i16)) as u32
}

impl Seascape {
    pub fn new() -> Self {
        Self {
            scenery: SharedBlock::new(SCENERY_BYTES),
            light: SharedBlock::new(GRID_BYTES),
            sea: Sea::default(),
            gloom: None,
        }
    }

    /// Starting a match is overlaid work, so the light is never that of an earlier seabed.
    pub fn is_ready(&self, world: &World) -> bool {
        self.scenery.is_filled() && self.light.is_filled() && self.sea == world.seabed.sea
    }

    #[inline(never)]
    pub fn load(
        &mut self,
        world: &World,
        files: &mut dyn Files,
        canvas: &mut Canvas,
    ) -> Result<(), DataError> {
        if self.is_ready(world) {
            return Ok(());
        }
        (self.sea, self.gloom) = (world.seabed.sea, None);
        let file = FILES[self.sea as usize];
        self.scenery.fill(|scenery| {
            let mut take_row = |y: i32, row: &mut [u8]| {
                let (grain, murk) = row.split_at_mut(GRAIN_SIDE);
                if y >= GRAIN.y {
                    for x in 0..GRAIN_BYTES / GRAIN_SIDE {
                        let offset = x * GRAIN_SIDE + (y - GRAIN.y) as usize;
                        scenery.set(offset as u16, (grain[x % GRAIN_SIDE] % 16).wrapping_sub(5));
                    }
                }
                if (MURK.y..MURK.bottom()).contains(&y) {
                    let offset = MURK_AT as i32 + (y - MURK.y) * MURK.width;
                    scenery.write(offset as u16, &murk[..MURK.width as usize]);
                }
            };
            canvas.read_picture(
                files,
                file,
                SIZE,
                Colours::Swatch(FIRST_FREE),
                &mut take_row,
            )?;
            scenery.write(PALETTE_AT as u16, canvas.palette_mut().as_flattened());
            for colour in 0..=u8::MAX {
                let lighter = match colour.checked_sub(WATER.first) {
                    Some(shade) if shade < WATER.shades => WATER.shade(shade + 3),
                    None if colour >= SEABED.shade(FAR_SHADE - 6) => {
                        SEABED.shade(colour - SEABED.first + 2)
                    }
                    _ => colour,
                };
                scenery.set(GRAIN_BYTES as u16 + u16::from(colour), lighter);
            }
            Ok(())
        })?;
        let Ok(()) = self.light.fill(|light| {
            lay_light(light, &world.seabed);
            Ok::<_, Infallible>(())
        });
        Ok(())
    }

    /// Where to find the shared colours as they look through `level` steps of water.
    pub fn murk(&self, level: u8) -> (&FarBlock, u16) {
        let level = i32::from(level).min(MURK.height - 1);
        (&self.scenery, MURK_AT as u16 + (level * MURK.width) as u16)
    }

    /// A sheet, and its row that says what each colour becomes in a shaft of light.
    pub fn lightening(&self) -> (&FarBlock, u8) {
        (&self.scenery, (GRAIN_BYTES / 256) as u8)
    }

    pub fn grain(&self) -> &FarBlock {
        &self.scenery
    }

    pub fn light(&self) -> &FarBlock {
        &self.light
    }

    pub fn forget_palette(&mut self) {
        self.gloom = None;
    }

    /// The last mark that is nearer than `depth`.
    #[inline(never)]
    pub fn mark_before(depth: Fixed, detail: Detail) -> usize {
        let (depths, depth) = (&depths(detail)[1..], depth.floor() as u16);
        depths.iter().take_while(|&&mark| mark < depth).count()
    }

    /// Red light is the first to go.
    #[inline(never)]
    pub fn set_gloom(&mut self, canvas: &mut Canvas, gloom: u8) {
        if self.gloom.replace(gloom) == Some(gloom) {
            return;
        }
        let own = &mut canvas.palette_mut()[FIRST_FREE.into()..];
        let offset = PALETTE_AT as u16 + u16::from(FIRST_FREE) * 3;
        self.scenery.read(offset, own.as_flattened_mut());
        let glowing = if self.sea == Sea::Trench {
            GLOWING_SHADES.into()
        } else {
            0
        };
        for (channel, loss) in GLOOM_LOSS.into_iter().enumerate() {
            let kept = 256 - loss * i32::from(gloom);
            for colour in &mut own[glowing..] {
                colour[channel] = ((i32::from(colour[channel]) * kept + 128) >> 8) as u8;
            }
        }
    }

    #[inline(never)]
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        eye: &Eye,
        detail: Detail,
        skylines: &mut Skylines,
    ) {
        let (lens, depths) = (&eye.lens, depths(detail));
        let halvings = u32::from(detail == Detail::Low);
        let ray = |x: i32| {
            lens.forward.flat() + lens.right.flat() * (Fixed::from_int(x - VIEW.width / 2) / FOCAL)
        };
        // Only the reef is bright enough for the waves to play on its floor.
        let drift = if self.sea == Sea::Reef {
            i32::from(scene.clock()) * 50
        } else {
            0
        };

        // A texel is 16 units across.
        let mut marks = [Mark::default(); MOST_MARKS];
        let marks = &mut marks[..depths.len()];
        let mut level_changes = [0; MOST_MARKS];
        let (left, turn) = (ray(0), ray(1 << halvings) - ray(0));
        for ((mark, change), &depth) in marks.iter_mut().zip(&mut level_changes).zip(depths) {
            let texels = |eye: Fixed, ray: Fixed| (eye + ray * i32::from(depth)).to_bits() >> 10;
            mark.place = grain_place(
                texels(lens.eye.x, left.x) + drift,
                texels(lens.eye.y, left.y),
            );
            *change = grain_place(texels(Fixed::ZERO, turn.x), texels(Fixed::ZERO, turn.y));
            mark.faintness = (depth / 1100) as u8;
        }

        let place = eye.place();
        let mut survey = Survey {
            seabed: &scene.world.seabed,
            light: &self.light,
            eye: [place.x.floor(), place.y.floor(), place.z.floor()],
            horizon: (lens.centre.1 - VIEW.y) << 16,
            depths,
            level_changes,
            heights: [0; _],
            first: 0,
            shift: 0,
        };
        survey.along(left, marks);
        for (mark, height) in marks.iter_mut().zip(survey.heights) {
            mark.row = core::mem::take(&mut mark.row_change);
            mark.shade = core::mem::take(&mut mark.shade_change) as u16;
            mark.place = mark.place.wrapping_add(strata(height.into(), 0));
        }
        // So that no gap can open under the ground.
        marks[0].row = marks[0].row.max(VIEW.height << 16);
        marks[0].place_change = level_changes[0];
        let strip = STRIP_COLUMNS << halvings;
        let near_marks = depths.partition_point(|&depth| depth << halvings <= NEAR_DEPTH);
        for x in (0..VIEW.width).step_by(strip as usize) {
            if x % (2 * strip) == 0 {
                (survey.first, survey.shift) = (1, STRIP_COLUMNS.ilog2() + 1);
                survey.along(ray(x + 2 * strip), &mut marks[..near_marks]);
            }
            (survey.first, survey.shift) = (near_marks, STRIP_COLUMNS.ilog2());
            survey.along(ray(x + strip), marks);
            canvas.relief(x, strip, &self.scenery, marks, skylines);
        }
    }
}

/// What a rise of the ground adds to a place in the grain, when it is shared among two to the power
/// `shift` columns. Without it, a cliff would be a few texels stretched from top to bottom.
#[inline(always)]
fn strata(rise: i32, shift: u32) -> u32 {
    (((rise * 64) >> shift) << 16) as u32
}

/// Looks up the seabed along the rays of one frame.
struct Survey<'a> {
    seabed: &'a Seabed,
    light: &'a FarBlock,
    eye: [i32; 3],
    horizon: i32,
    depths: &'a [u16],
    /// For each mark: how its place in the grain would change on level ground, and its last height.
    level_changes: [u32; MOST_MARKS],
    heights: [i16; MOST_MARKS],
    /// The first mark to look up.
    first: usize,
    shift: u32,
}

impl Survey<'_> {
    /// Sets the marks to arrive at what lies along `ray` after two to the power `shift` columns.
    #[inline(never)]
    fn along(&mut self, ray: Vec2, marks: &mut [Mark]) {
        const FAR: i32 = (SEABED.first + FAR_SHADE) as i32 * 256;

        let ([x, y, z], shift) = (self.eye, self.shift);
        for number in self.first..marks.len().min(self.depths.len()).min(MOST_MARKS) {
            let (mark, depth) = (&mut marks[number], i32::from(self.depths[number]));
            let (east, south) = (x + (ray.x * depth).floor(), y + (ray.y * depth).floor());
            let (height, light) = self.seabed.height_with(self.light, east, south);
            let below = z - height;
            let row = self.horizon + (((below * FOCAL_DOWN) << 8) / depth) * 256;
            mark.row_change = (row - mark.row) >> shift;
            let rise =
                height - i32::from(core::mem::replace(&mut self.heights[number], height as i16));
            mark.place_change = self.level_changes[number].wrapping_add(strata(rise, shift));

            let clearness = (((FARTHEST - depth) * 5 - below.abs()) >> 2).clamp(0, 4096);
            let light = light - i32::from(FAR_SHADE) * 256;
            let shade = FAR + ((light * clearness) >> 12);
            mark.shade_change = ((shade - i32::from(mark.shade)) >> shift) as i16;
        }
    }
}

/// High and level ground is pale, and deep or steep ground is dark.
#[inline(never)]
fn lay_light(light: &mut FarBlock, seabed: &Seabed) {
    let (mut rows, mut shades, mut random) = ([[0; GRID_SIDE]; 3], [0; GRID_SIDE], Random::new(0));
    let has_lava = seabed.sea == Sea::Trench;
    let darkest = if has_lava {
        i32::from(GLOWING_SHADES) + 5
    } else {
        6
    };
    // The arena's floor is all low, and would be all dark.
    let lowland = if seabed.side < OCEAN_SIDE { 42 } else { 21 };
    for y in 0..GRID_SIDE {
        for (row, ahead) in rows.iter_mut().zip(GRID_SIDE - 1..) {
            seabed.read_row(y + ahead, row);
        }
        let [north, here, south] = &rows;
        for (x, shade) in shades.iter_mut().enumerate() {
            let eastward = i32::from(here[(x + 1) % GRID_SIDE])
                - i32::from(here[(x + GRID_SIDE - 1) % GRID_SIDE]);
            let southward = i32::from(south[x]) - i32::from(north[x]);
            let steepness = (eastward.abs() + southward.abs()).min(84);
            let sunward = (eastward + southward / 2).clamp(-60, 60);
            let level = (lowland + i32::from(here[x] / 4 - here[x] / 32)).min(50)
                + (random.bits() >> 29) as i32
                - 3;
            *shade = match has_lava && here[x] < LAVA_HEIGHT {
                true => 5,
                false => (level + sunward / 4 - steepness / 4).clamp(darkest, 52) as u8,
            };
        }
        light.write((y * GRID_SIDE) as u16, &shades);
    }
}

fn depths(detail: Detail) -> &'static [u16] {
    match detail {
        Detail::High => &HIGH_DEPTHS,
        Detail::Low => &LOW_DEPTHS,
    }
}
