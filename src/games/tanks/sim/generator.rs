//! Turns a relief into a height map, a little on each tick.
//!
//! Sampling every cell would be too slow, so the relief is sampled every fourth cell each way and
//! a quadratic B-spline fills in the rest. A coarse survey comes first, to learn what scale gives
//! this map its share of bedrock and its full height.

use super::landscape::{PROFILE_STEPS, Relief, Sample};
use super::{Landscape, Terrain};
use crate::math::{Random, carry_struct};

const SPACING: usize = 4;
const COLUMNS: usize = 256 / SPACING;
type SampleRow = [Sample; COLUMNS];

/// What three samples in a line count for, in 32nds, at each of the cells by the middle one.
const SPLINE: [[i32; 3]; SPACING] = [[16, 16, 0], [9, 22, 1], [4, 24, 4], [1, 22, 9]];

/// The survey fills the sample rows with places scattered over the whole map.
const SURVEY_TICKS: u8 = 3;
/// How many of the survey's 192 places are to be bedrock.
const BEDROCK_PLACES: usize = 19;
/// Then the scale is worked out, and two rows are sampled before any ground can be laid.
const FIRST_LAYING_TICK: u8 = SURVEY_TICKS + 3;

/// A scaled height has this many bits below its step of the profile.
const PROFILE_FRACTION_BITS: i32 = 16;
const PROFILE_TOP: i32 = ((PROFILE_STEPS as i32) << PROFILE_FRACTION_BITS) - 1;

pub(super) struct Generator {
    relief: Relief,
    /// The latest three rows of samples, from north to south.
    rows: [SampleRow; 3],
    bedrock: i32,
    gain: i32,
    ticks_done: u8,
}

carry_struct!(Generator {
    ticks_done,
} skip {
    // These follow from the random numbers at the start of the round and the ticks done.
    relief,
    rows,
    bedrock,
    gain,
});

impl Default for Generator {
    fn default() -> Self {
        Self {
            relief: Relief::default(),
            rows: [[Sample::default(); COLUMNS]; 3],
            bedrock: 0,
            gain: 0,
            ticks_done: 0,
        }
    }
}

impl Generator {
    pub fn begin(&mut self, random: &mut Random, terrain: &mut Terrain) {
        self.relief = Relief::choose(random);
        self.ticks_done = 0;
        terrain.begin_again();
    }

    /// Leaves the laying of every row to the caller.
    pub fn skip(&mut self, landscape: Landscape) {
        self.relief.landscape = landscape;
        self.ticks_done = FIRST_LAYING_TICK + (256 / SPACING) as u8;
    }

    pub fn landscape(&self) -> Landscape {
        self.relief.landscape
    }

    /// Each tick takes one row of samples, and lays the ground up to it.
    pub fn rows_laid(&self) -> u16 {
        u16::from(self.ticks_done.saturating_sub(FIRST_LAYING_TICK)) * SPACING as u16
    }

    pub fn advance(&mut self, terrain: &mut Terrain) {
        let tick = self.ticks_done;
        let first_row = self.rows_laid();
        self.ticks_done += 1;
        if tick < SURVEY_TICKS {
            // These strides scatter the places evenly.
            self.sample_line(tick * 85, tick * 16, 19);
        } else if tick == SURVEY_TICKS {
            self.choose_scale();
        } else if tick < FIRST_LAYING_TICK {
            let rows_early = (FIRST_LAYING_TICK - tick) * SPACING as u8;
            self.sample_line(0, rows_early.wrapping_neg(), 0);
        } else {
            self.sample_line(0, first_row as u8, 0);
        }
        for y in first_row..self.rows_laid() {
            self.lay_row(terrain, y as u8, &SPLINE[usize::from(y) % SPACING]);
        }
    }

    /// Drops the oldest row of samples and takes another, along a line that may slant.
    fn sample_line(&mut self, mut x: u8, mut y: u8, slant: u8) {
        self.rows.copy_within(1.., 0);
        for sample in &mut self.rows[2] {
            *sample = self.relief.sample(x, y);
            x = x.wrapping_add(SPACING as u8);
            y = y.wrapping_add(slant * SPACING as u8);
        }
    }

    fn choose_scale(&mut self) {
        let heights = || {
            let samples = self.rows.as_flattened().iter();
            samples.map(|sample| i32::from(sample.body) - i32::from(sample.crest).abs())
        };
        // Bisect for the level that has the right number of places below it.
        let mut bedrock = -0x2000;
        for bit in (2..14).rev() {
            let trial = bedrock + (1 << bit);
            if heights().filter(|&height| height < trial).count() <= BEDROCK_PLACES {
                bedrock = trial;
            }
        }
        // The survey misses the very top, so leave some room.
        let span = (heights().fold(bedrock + 256, i32::max) - bedrock) * 17 / 16;
        self.gain = PROFILE_TOP / span;
        self.bedrock = bedrock;
    }

    /// Both fields of one column, blended from north to south and scaled.
    #[inline(never)]
    fn blend(&self, column: usize, weights: &[i32; 3]) -> (i32, i32) {
        let [north, middle, south] = &self.rows;
        let column = column % COLUMNS;
        let (north, middle, south) = (north[column], middle[column], south[column]);
        let mix = |a: i16, b: i16, c: i16| {
            i32::from(a) * weights[0] + i32::from(b) * weights[1] + i32::from(c) * weights[2]
        };
        let body = mix(north.body, middle.body, south.body) - self.bedrock * 32;
        let crest = mix(north.crest, middle.crest, south.crest);
        ((body * self.gain) >> 5, (crest * self.gain) >> 5)
    }

    #[inline(never)]
    fn lay_row(&self, terrain: &mut Terrain, y: u8, weights: &[i32; 3]) {
        let recipe = self.relief.landscape.recipe();
        let mut row = [0; 256];
        let mut west = self.blend(COLUMNS - 2, weights);
        let mut middle = self.blend(COLUMNS - 1, weights);
        for (column, cells) in row.as_chunks_mut::<SPACING>().0.iter_mut().enumerate() {
            let east = self.blend(column, weights);
            let mut body = Curve::through(west.0, middle.0, east.0);
            let mut crest = Curve::through(west.1, middle.1, east.1);
            for cell in cells {
                let level = body.next() - fold(crest.next(), recipe.rounds_crests);
                *cell = height(&recipe.profile, level);
            }
            (west, middle) = (middle, east);
        }
        terrain.lay_row(y, &row);
    }
}

/// The absolute value, with its corner rounded off if asked. Far rays stride over a knife edge,
/// some onto its lit side and some onto its dark side, and the ridge looks like a comb.
#[inline(always)]
fn fold(crest: i32, is_rounded: bool) -> i32 {
    /// The square of a 512th of this is half of it, so the curve meets the line smoothly.
    const ROUNDING: i32 = 1 << 17;
    match crest.abs() {
        size @ ..ROUNDING if is_rounded => (size >> 9).pow(2) + ROUNDING / 2,
        size => size,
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

/// `SPLINE` along a row, by forward differences.
struct Curve {
    value: i32,
    slope: i32,
    bend: i32,
}

impl Curve {
    #[inline(always)]
    fn through(before: i32, middle: i32, after: i32) -> Self {
        let bend = (before - 2 * middle + after) >> 4;
        Self {
            value: (before + middle) >> 1,
            slope: ((middle - before) >> 2) + (bend >> 1),
            bend,
        }
    }

    #[inline(always)]
    fn next(&mut self) -> i32 {
        let value = self.value;
        self.value += self.slope;
        self.slope += self.bend;
        value
    }
}
