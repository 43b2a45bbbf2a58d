//! Turns a relief into a height map, a little on each tick.
//!
//! Sampling every cell would be too slow, so the relief is sampled every fourth cell each way. A
//! quadratic B-spline gives every second cell, and each of the rest is the mean of its neighbours.
//! A coarse survey comes first, to learn what scale gives this map its share of low ground and its
//! full height.

use super::relief::{Fold, PROFILE_STEPS, Relief, SHORE_STEP, Sample};
use super::{Landscape, Terrain, mission};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::{Random, carry_struct};
use crate::mission::Tracker;

const SPACING: usize = 4;
const COLUMNS: usize = 256 / SPACING;
const SAMPLE_BYTES: usize = 4;
const ROW_BYTES: usize = COLUMNS * SAMPLE_BYTES;
/// This many rows of samples are kept.
const ROWS: usize = 3;

/// What three samples in a line count for, in eighths: halfway to the middle one, and at it.
const SPLINE: [[i32; 3]; 2] = [[4, 4, 0], [1, 6, 1]];

/// The survey fills the sample rows with places scattered over the whole map.
const SURVEY_STEPS: u8 = ROWS as u8;
const SURVEY_PLACES: usize = SURVEY_STEPS as usize * COLUMNS;
/// Then the scale is worked out, and two rows are sampled before any ground can be laid.
const FIRST_LAYING_STEP: u8 = SURVEY_STEPS + 3;
const STEPS: u8 = FIRST_LAYING_STEP + (256 / SPACING) as u8;
/// About what a 386 can do in a tick, with the painting.
const STEPS_PER_TICK: u8 = 2;
const _: () = assert!(STEPS.is_multiple_of(STEPS_PER_TICK));

/// A scaled height has this many bits below its step of the profile.
const PROFILE_FRACTION_BITS: i32 = 16;
const PROFILE_TOP: i32 = ((PROFILE_STEPS as i32) << PROFILE_FRACTION_BITS) - 1;

pub(super) struct Generator {
    relief: Relief,
    /// The latest three rows of samples, from north to south.
    rows: FarBlock,
    /// The level that is scaled to the foot of the profile.
    bottom: i32,
    gain: i32,
    steps_done: u8,
}

carry_struct!(Generator {
    steps_done,
} skip {
    // These follow from the random numbers at the start of the round and the steps done.
    relief,
    rows,
    bottom,
    gain,
});

impl Generator {
    pub const PARAGRAPHS: u16 = paragraphs_for(ROWS * ROW_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            relief: Relief::default(),
            rows: arena.take(ROWS * ROW_BYTES),
            bottom: 0,
            gain: 0,
            steps_done: 0,
        }
    }

    pub fn begin(&mut self, landscape: Landscape, random: &mut Random, terrain: &mut Terrain) {
        self.relief = Relief::choose(landscape, random);
        self.steps_done = 0;
        terrain.begin_again(landscape.features().liquid);
    }

    /// Leaves the laying of every row to the caller.
    pub fn skip(&mut self, landscape: Landscape) {
        self.relief.landscape = landscape;
        self.steps_done = STEPS;
    }

    pub fn landscape(&self) -> Landscape {
        self.relief.landscape
    }

    /// Each step takes one row of samples, and lays the ground up to it. The last row before the
    /// next step's ground has to wait for that, since it is a mean.
    pub fn rows_laid(&self) -> u16 {
        match self.steps_done {
            STEPS => 256,
            steps => (u16::from(steps.saturating_sub(FIRST_LAYING_STEP)) * SPACING as u16)
                .saturating_sub(1),
        }
    }

    /// If `tracker` is following a mission, the map takes on its landforms.
    pub fn advance(&mut self, terrain: &mut Terrain, tracker: &Tracker) {
        for _ in 0..STEPS_PER_TICK {
            self.take_step(terrain, tracker);
        }
    }

    fn take_step(&mut self, terrain: &mut Terrain, tracker: &Tracker) {
        let step = self.steps_done;
        self.steps_done += 1;
        if step < SURVEY_STEPS {
            // These strides scatter the places evenly.
            return self.sample_line(step * 85, step * 16, 19);
        } else if step == SURVEY_STEPS {
            return self.choose_scale();
        }
        // Before the first row, this wraps round to the last two rows of samples.
        let y = step
            .wrapping_sub(FIRST_LAYING_STEP)
            .wrapping_mul(SPACING as u8);
        self.sample_line(0, y, 0);
        if step < FIRST_LAYING_STEP {
            return;
        }
        self.lay_row(terrain, tracker, y, &SPLINE[0]);
        self.lay_row(terrain, tracker, y + 2, &SPLINE[1]);
        lay_mean_row(terrain, y + 1);
        if y > 0 {
            lay_mean_row(terrain, y - 1);
        }
        if self.steps_done == STEPS {
            lay_mean_row(terrain, u8::MAX);
        }
    }

    /// Drops the oldest row of samples and takes another, along a line that may slant.
    fn sample_line(&mut self, mut x: u8, mut y: u8, slant: u8) {
        let mut row = [0; ROW_BYTES];
        for older in 1..ROWS {
            self.rows.read((older * ROW_BYTES) as u16, &mut row);
            self.rows.write(((older - 1) * ROW_BYTES) as u16, &row);
        }
        for column in 0..COLUMNS {
            let Sample { body, crest } = self.relief.sample(x, y);
            let offset = (ROWS - 1) * ROW_BYTES + column * SAMPLE_BYTES;
            let bits = (crest as u32) << 16 | u32::from(body as u16);
            self.rows.set_u32(offset as u16, bits);
            x = x.wrapping_add(SPACING as u8);
            y = y.wrapping_add(slant * SPACING as u8);
        }
    }

    /// Counting along each row in turn.
    #[inline(always)]
    fn sample(&self, index: usize) -> Sample {
        let bits = self.rows.get_u32((index * SAMPLE_BYTES) as u16);
        Sample {
            body: bits as i16,
            crest: (bits >> 16) as i16,
        }
    }

    fn choose_scale(&mut self) {
        let recipe = self.relief.landscape.recipe();
        let sign = if recipe.fold == Fold::Sunken { 1 } else { -1 };
        let heights = || {
            let samples = (0..SURVEY_PLACES).map(|index| self.sample(index));
            samples.map(|sample| i32::from(sample.body) + sign * i32::from(sample.crest).abs())
        };
        // Bisect for the level that has the right number of places below it.
        let low_places = SURVEY_PLACES * usize::from(recipe.low_percent) / 100;
        let mut shore = -0x2000;
        for bit in (1..14).rev() {
            let trial = shore + (1 << bit);
            if heights().filter(|&height| height < trial).count() <= low_places {
                shore = trial;
            }
        }
        // The survey misses the very top, so leave some room.
        let span = (heights().fold(shore + 256, i32::max) - shore) * 17 / 16;
        let below_shore = SHORE_STEP << PROFILE_FRACTION_BITS;
        self.gain = (PROFILE_TOP - below_shore) / span;
        self.bottom = shore - below_shore / self.gain;
    }

    /// Both fields of one column, blended from north to south and scaled.
    #[inline(never)]
    fn blend(&self, column: usize, weights: &[i32; 3]) -> (i32, i32) {
        let column = column % COLUMNS;
        let (north, middle) = (self.sample(column), self.sample(COLUMNS + column));
        let south = self.sample(2 * COLUMNS + column);
        let mix = |a: i16, b: i16, c: i16| {
            i32::from(a) * weights[0] + i32::from(b) * weights[1] + i32::from(c) * weights[2]
        };
        let body = mix(north.body, middle.body, south.body) - self.bottom * 8;
        let crest = mix(north.crest, middle.crest, south.crest);
        ((body * self.gain) >> 3, (crest * self.gain) >> 3)
    }

    #[inline(never)]
    fn lay_row(&self, terrain: &mut Terrain, tracker: &Tracker, y: u8, weights: &[i32; 3]) {
        let recipe = self.relief.landscape.recipe();
        let mut row = [0; 256];
        let mut west = self.blend(COLUMNS - 2, weights);
        let mut middle = self.blend(COLUMNS - 1, weights);
        for (column, cells) in row.as_chunks_mut::<SPACING>().0.iter_mut().enumerate() {
            let east = self.blend(column, weights);
            // These are the two rows of `SPLINE`.
            let (body, crest) = ((west.0 + middle.0) >> 1, (west.1 + middle.1) >> 1);
            cells[0] = height(&recipe.profile, body + fold(crest, recipe.fold));
            let body = (west.0 + 6 * middle.0 + east.0) >> 3;
            let crest = (west.1 + 6 * middle.1 + east.1) >> 3;
            cells[2] = height(&recipe.profile, body + fold(crest, recipe.fold));
            (west, middle) = (middle, east);
        }
        let mut next = row[0];
        for [even, odd] in row.as_chunks_mut().0.iter_mut().rev() {
            *odd = even.midpoint(next);
            next = *even;
        }
        mission::shape_row(tracker, y, &mut row);
        terrain.lay_row(y, &row);
    }
}

/// Lays a row halfway between the two beside it.
#[inline(never)]
fn lay_mean_row(terrain: &mut Terrain, y: u8) {
    let (mut row, mut south) = ([0; 256], [0; 256]);
    terrain.heights().read_row(y.wrapping_sub(1), &mut row);
    terrain.heights().read_row(y.wrapping_add(1), &mut south);
    for (cells, &south) in row.as_chunks_mut().0.iter_mut().zip(south.as_chunks().0) {
        // Four means at once. They round up, to make up for those along the row, which round down.
        let (north, south) = (u32::from_le_bytes(*cells), u32::from_le_bytes(south));
        *cells = ((north | south) - ((north ^ south) >> 1 & 0x7F7F_7F7F)).to_le_bytes();
    }
    terrain.lay_row(y, &row);
}

/// What the second field adds to the first. High crests are rounded off, because far rays stride
/// over a knife edge, some onto its lit side and some onto its dark side, and it looks like a comb.
#[inline(always)]
fn fold(crest: i32, fold: Fold) -> i32 {
    /// The square of a 512th of this is half of it, so the curve meets the line smoothly.
    const ROUNDING: i32 = 1 << 17;
    match (fold, crest.abs()) {
        (Fold::Sunken, size) => size,
        (Fold::Rounded, size @ ..ROUNDING) => -(size >> 9).pow(2) - ROUNDING / 2,
        (_, size) => -size,
    }
}

/// The height that a landscape's profile gives to a scaled level.
#[inline(always)]
fn height(profile: &[u8; PROFILE_STEPS + 1], level: i32) -> u8 {
    let level = level.clamp(0, PROFILE_TOP);
    let step = (level >> PROFILE_FRACTION_BITS) as usize;
    let (below, above) = (i32::from(profile[step]), i32::from(profile[step + 1]));
    let part = level & ((1 << PROFILE_FRACTION_BITS) - 1);
    (below + (((above - below) * part) >> PROFILE_FRACTION_BITS)) as u8
}
