//! Runs every kernel on seeded nonsense. DOS runs the assembly and the host the twins, and
//! an emulator test compares what they report.

use super::pixels::{self, Blocks, Grain, Line, Patch, SCREEN_STRIDE, Stretch};
use super::relief::{self, Mark, SKYLINE_STRIDE};
use super::runs::{self, Runs};
use super::spans::{self, GlobeRow, Slant, Spans};
use super::terrain::surface::{Covers, Row};
use super::terrain::{
    FAR_STEPS, GRAIN_SIZE, GRAIN_SPACING, HAZE_LEVELS, NEAR_STEPS, Rays, TINTS, VIEW_SIZE,
};
use super::tiles::{self, Faces, Strip};
use super::{Arena, FarBlock, FarMap, FarSlice, divide_wide, mix, paragraphs_for};

const SCREEN_BYTES: usize = SCREEN_STRIDE * 200;
const GRAIN_BYTES: usize = 256 * GRAIN_SIZE;
const ROUNDS: usize = 40;

pub const PARAGRAPHS: u16 = paragraphs_for(SCREEN_BYTES)
    + paragraphs_for(GRAIN_BYTES)
    + 2 * FarMap::PARAGRAPHS
    + Rays::PARAGRAPHS;

/// Calls `report` with each kernel's name and a checksum of all that it wrote.
pub fn run(arena: &mut Arena, report: &mut dyn FnMut(&str, u32)) {
    let mut bench = Bench {
        dice: Dice(1),
        screen: arena.take(SCREEN_BYTES),
        grain: arena.take(GRAIN_BYTES),
        heights: FarMap::new(arena),
        ground: FarMap::new(arena),
        rays: Rays::new(arena),
    };
    bench.scramble();

    type Exercise = fn(&mut Bench);
    let exercises: [(&str, Exercise); _] = [
        ("fill", Bench::fill),
        ("line", Bench::line),
        ("copy", Bench::copy),
        ("pack", Bench::pack),
        ("stamp", Bench::stamp),
        ("silhouette", Bench::silhouette),
        ("stretch", Bench::stretch),
        ("blocks", Bench::blocks),
        ("runs", Bench::runs),
        ("tiles", Bench::tiles),
        ("terrain", Bench::terrain),
        ("surface", Bench::surface),
        ("relief", Bench::relief),
        ("spans", Bench::spans),
        ("globe", Bench::globe),
        ("mix", Bench::mix),
        ("divide", Bench::divide),
    ];
    for (name, exercise) in exercises {
        let mut sum = 0;
        for _ in 0..ROUNDS {
            exercise(&mut bench);
            sum = (0..SCREEN_BYTES).fold(sum, |sum, at| stir(sum, bench.screen.get(at as u16)));
        }
        report(name, sum);
    }
}

fn stir(sum: u32, byte: u8) -> u32 {
    sum.wrapping_mul(31).wrapping_add(byte.into())
}

/// `math::Random` lies above this module.
struct Dice(u32);

impl Dice {
    fn between(&mut self, least: i32, most: i32) -> i32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        least + ((u64::from(self.0) * (most - least + 1) as u64) >> 32) as i32
    }

    fn byte(&mut self) -> u8 {
        self.between(0, 255) as u8
    }

    fn bytes<const COUNT: usize>(&mut self) -> [u8; COUNT] {
        core::array::from_fn(|_| self.byte())
    }

    fn patch(&mut self, widest: i32, highest: i32) -> Patch {
        let (width, height) = (self.between(1, widest), self.between(1, highest));
        let offset = self.between(0, 200 - height) * 320 + self.between(0, 320 - width);
        Patch {
            offset: offset as u16,
            width: width as u16,
            height: height as u16,
        }
    }
}

struct Bench {
    dice: Dice,
    screen: FarBlock,
    grain: FarBlock,
    heights: FarMap,
    ground: FarMap,
    rays: Rays,
}

impl Bench {
    fn scramble(&mut self) {
        let dice = &mut self.dice;
        for y in 0..=255 {
            self.heights.write_row(y, &dice.bytes());
            self.ground.write_row(y, &dice.bytes());
        }
        for at in 0..GRAIN_BYTES as u16 {
            self.grain
                .set(at, dice.byte() % GRAIN_SIZE as u8 * GRAIN_SPACING);
        }
        for level in 0..HAZE_LEVELS {
            self.rays.set_haze(level, &dice.bytes::<256>());
        }
        for ground in 0..=u8::MAX {
            let look = u32::from_le_bytes([dice.byte(), 0, dice.byte(), 0]);
            self.rays.set_look(ground, look);
        }
        for tint in 0..TINTS {
            for grain in 0..GRAIN_SIZE {
                let colours = u32::from_le_bytes(dice.bytes());
                self.rays.set_grain_colours(tint, grain, colours);
            }
        }
    }

    fn fill(&mut self) {
        for widest in [320, 5] {
            let patch = self.dice.patch(widest, 200);
            pixels::fill(&mut self.screen, patch, self.dice.byte());
        }
    }

    fn line(&mut self) {
        let mut word = || u16::from_le_bytes(self.dice.bytes());
        let line = Line {
            offset: word(),
            pixels: 1 + word() % 300,
            step: word(),
            fraction: word(),
            slope: word(),
            side_step: word(),
        };
        pixels::line(&mut self.screen, line, self.dice.byte());
    }

    fn copy(&mut self) {
        let from = self.dice.between(0, 9000) as u16;
        pixels::copy(
            &mut self.screen,
            self.dice.patch(256, 200),
            self.ground.block(),
            from,
        );
    }

    fn pack(&mut self) {
        let mut patch = self.dice.patch(256, 200);
        patch.width = (patch.width & !3).max(4);
        patch.offset = patch.offset.saturating_sub(3);
        pixels::unpack(&mut self.screen, patch, self.ground.block());
        pixels::pack(&self.screen, patch, self.heights.block_mut());
        patch.offset /= 2;
        pixels::unpack(&mut self.screen, patch, self.heights.block());
        pixels::slide_up(&mut self.screen, patch, patch.height / 3);
    }

    fn stamp(&mut self) {
        let (patch, from) = (self.dice.patch(16, 14), self.dice.between(0, 9000) as u16);
        pixels::stamp(
            &mut self.screen,
            patch,
            self.ground.block(),
            from,
            &self.dice.bytes::<14>(),
        );
    }

    fn silhouette(&mut self) {
        let (patch, [edge, body]) = (self.dice.patch(128, 200), self.dice.bytes());
        pixels::silhouette(
            &mut self.screen,
            patch,
            &self.dice.bytes::<128>(),
            edge,
            body,
        );
    }

    fn stretch(&mut self) {
        let dice = &mut self.dice;
        let patch = dice.patch(256, 200);
        let column = dice.between(0, i32::from(patch.width) / 2) as u16;
        let mut sprite = Stretch {
            colours: &dice
                .bytes()
                .map(|colour| if colour < 80 { 0 } else { colour }),
            column: column.min(patch.width - 1),
            end_column: patch.width,
            top: dice.between(-60 << 16, 100 << 16),
            lean: dice.between(-1 << 15, 1 << 15) * dice.between(0, 1),
            rows: dice.between(1, 200),
            u: dice.between(0, 0xFFFF) as u16,
            u_step: dice.between(-600, 600) as i16,
            v: dice.between(0, 5000) as u16,
            // A sprite at its own height has a loop of its own.
            v_step: [dice.between(0, 300), 0x100][dice.between(0, 2) as usize / 2] as u16,
            floor_mask: [0, 0xFFFE, 0xFFFF][dice.between(0, 2) as usize],
            is_coarse: dice.byte() < 80,
        };
        let floors = dice.bytes::<256>();
        pixels::stretch(
            &mut self.screen,
            patch,
            self.ground.block(),
            &mut sprite,
            &FarSlice::near(&floors),
        );
    }

    fn blocks(&mut self) {
        let dice = &mut self.dice;
        let grain = [
            Grain::Ones,
            Grain::Twos,
            Grain::Threes,
            Grain::StippledTwos,
            Grain::StippledFours,
        ][dice.between(0, 4) as usize];
        let (size, patch) = (u16::from(grain.size()), dice.patch(256, 200));
        let (column, top) = (patch.width / 5, patch.height / 7);
        let (columns, rows) = ((patch.width - column) / size, (patch.height - top) / size);
        if columns == 0 || rows == 0 {
            return;
        }
        let mut sprite = Blocks {
            colours: &dice.bytes().map(|colour| colour.saturating_sub(80)),
            grain,
            size,
            column,
            end_column: column + columns * size,
            top,
            rows,
            u: dice.between(0, 0xFFFF) as u16,
            u_step: dice.between(-600, 600) as i16,
            v: dice.between(0, 5000) as u16,
            v_step: dice.between(0, 500) as u16,
            floor_mask: [0, 0xFFFE, 0xFFFF][dice.between(0, 2) as usize],
        };
        let floors = dice.bytes::<256>();
        let (sheet, floors) = (self.ground.block(), FarSlice::near(&floors));
        pixels::blocks(&mut self.screen, patch, sheet, &mut sprite, &floors);
    }

    fn runs(&mut self) {
        let dice = &mut self.dice;
        let patch = dice.patch(200, 100);
        let mut sprite = Runs {
            colours: &dice.bytes().map(|colour| colour.saturating_sub(80)),
            start: dice.between(0, 20_000) as u16,
            rows_skipped: dice.between(0, 3) as u16,
            rows: patch.height,
            first_column: dice.between(0, 150) as u16,
            columns: patch.width,
            offset: patch.offset,
            is_mirrored: dice.byte() < 128,
        };
        runs::paint(&mut self.screen, self.ground.block(), &mut sprite);
    }

    fn tiles(&mut self) {
        let mut faces = Faces::BLANK;
        for cell in 0..=255 {
            faces.set(cell, self.dice.between(0, 50_000) as u16);
        }
        let patch = self.dice.patch(320, 20);
        let strip = Strip {
            offset: patch.offset.min(50_000),
            first_cell: self.dice.between(0, 60_000) as u16,
            tiles: patch.width.div_ceil(16),
            first_row: self.dice.between(0, 13) as u16,
            rows: patch.height,
        };
        let (cells, sheet) = (self.heights.block(), self.ground.block());
        tiles::strip::<16>(&mut self.screen, &strip, cells, &faces, sheet);
    }

    /// Gentle ground as well as noise, so that the light and the cover are not always at a limit.
    fn surface(&mut self) {
        let (dice, mut row) = (&mut self.dice, Row::BLANK);
        let first: [u8; 2] = dice.bytes();
        let lowest = dice.between(-10, 250);
        for y in [255, 0, 1].map(|south| first[1].wrapping_add(south)) {
            for x in 0..200 {
                let height = dice.between(lowest, lowest + 16).clamp(0, 255);
                self.heights.set(x, y, height as u8);
            }
        }
        let covers = Covers {
            by_height: dice.bytes().map(|byte| byte % 16),
            pool_light: dice.bytes().map(|byte| (byte % 31) as i8 - 15),
            shore: dice.byte() & !3,
            bare_slope: dice.byte() % 16,
            rock: dice.byte() % 16,
        };
        row.survey(&self.heights, first, dice.between(1, 256) as usize, &covers);
        self.screen.write(0, &row.ground);
        self.screen.write(256, &row.noise);
    }

    /// Heights of pure noise give spans of every length, and ones cut by both edges of the view.
    fn terrain(&mut self) {
        let (dice, rays) = (&mut self.dice, &mut self.rays);
        rays.set_view(dice.between(0, 6000) as u16, dice.byte() < 128);
        let lowest_top = dice.between(-20, 120);
        rays.set_near_step(0, 8, 1, 0);
        rays.set_near_base(0, 0xFFFF);
        for step in 1..=NEAR_STEPS {
            let (length, scale) = (dice.between(1, 13) as u16, dice.between(0, 100) as i16);
            rays.set_near_step(step, (step as u16 + 1) * 8, length, scale);
            rays.set_near_base(step, dice.between((lowest_top + 80) << 8, 300 << 8));
        }
        for step in 0..FAR_STEPS {
            rays.set_far_slope(step, -dice.between(20, 110));
            rays.set_far_base(step, dice.between((lowest_top + 40) << 8, 200 << 8));
        }
        let mut pair = |size: i32| [dice.between(-size, size), dice.between(-size, size)];
        rays.set_eye(pair(1 << 24));
        rays.set_direction(pair(1 << 16));
        rays.set_turn(pair(1 << 10));
        rays.set_far_start(72);
        rays.set_hurried(pair(1)[0] != 0);
        rays.set_grain_back(pair(1 << 24)[0] as u32);

        rays.sample_first(pair(1 << 16), &self.heights, &self.ground);
        for column in (0..VIEW_SIZE).step_by(rays.strip_columns()) {
            rays.sample(pair(1 << 16), &self.heights, &self.ground);
            rays.paint_near(column, &self.grain, &mut self.screen);
        }
        let first = dice.between(0, 20) as usize * 2;
        let columns = first..dice.between(140, VIEW_SIZE as i32) as usize;
        rays.paint_far(columns, &self.heights, &self.ground, &mut self.screen);
        for band in 0..super::terrain::BANDS {
            self.screen.write(
                (SCREEN_BYTES - 1 - band) as u16,
                &[rays.skyline(band).get(band * 2)],
            );
        }
    }

    /// Spans of every length, some cut by the top and some hidden, at both widths.
    fn relief(&mut self) {
        let dice = &mut self.dice;
        let mut marks = [Mark::default(); 6];
        for (mark, lowest) in marks.iter_mut().zip([260, 220, 170, 120, 70, 20]) {
            *mark = Mark {
                row: dice.between((lowest - 130) << 16, lowest << 16),
                row_change: dice.between(-4 << 16, 4 << 16),
                place: u32::from_le_bytes(dice.bytes()),
                place_change: u32::from_le_bytes(dice.bytes()),
                shade: u16::from_le_bytes(dice.bytes()),
                shade_change: dice.between(-900, 900) as i16,
                faintness: dice.byte() % 8,
                ..Mark::default()
            };
        }
        let (grain, mut skylines) = (self.ground.block(), [0; 5 * SKYLINE_STRIDE]);
        for column in 0..4 {
            let patch = dice.patch(8, 200);
            let column_width = 2 - patch.width % 2;
            relief::strip(
                &mut self.screen,
                patch,
                column_width,
                grain,
                &mut marks,
                &mut skylines[column..],
            );
        }
        let (offset, blocks) = (
            dice.between(1000, 60_000) as u16,
            dice.between(1, 80) as u8 * 2,
        );
        let rows = dice.between(1, 2) as u8 * 2;
        relief::row(&mut self.screen, offset, blocks, rows, grain, &marks[0]);
        self.screen.write(0, &skylines);
        for at in 0..200 {
            let [x, y] = [(); 2].map(|()| u16::from_le_bytes(dice.bytes()));
            self.screen
                .write(1000 + at * 2, &relief::blend(grain, x, y).to_le_bytes());
            let both = relief::blend_both(grain, self.heights.block(), x, y);
            self.screen
                .write(2000 + at * 4, both.map(u16::to_le_bytes).as_flattened());
        }
    }

    /// The polygons are any shape, and many reach far outside the window.
    fn spans(&mut self) {
        let (dice, mut spans) = (&mut self.dice, Spans::EMPTY);
        let (left, top) = (dice.between(0, 60), dice.between(0, 40));
        let slant = Slant {
            along: dice.between(-900 << 16, 3000 << 16),
            step: dice.between(-40 << 16, 40 << 16),
            strip: dice.between(0, 60_000) as u16,
            farthest: dice.between(0, 3000) as u16,
            offset: dice.between(0, 30_000) as u16,
            width: 2 * dice.between(1, 160) as u16,
            rows: dice.between(1, 100) as u16,
        };
        spans::slant(&mut self.screen, self.ground.block(), &slant);
        spans.set_window(left..dice.between(260, 320), top..dice.between(160, 200));
        for reach in [100, 400, 2000, 6000, 13_000] {
            let middle = [dice.between(0, 3000), dice.between(0, 3000)];
            let corners =
                [middle; 5].map(|at| at.map(|at| (at + dice.between(-reach, reach)) as i16));
            spans.trace(&corners[..dice.between(1, 5) as usize]);
            if dice.byte() < 160 {
                spans.fill(&mut self.screen, dice.byte());
            } else {
                spans.tint(
                    &mut self.screen,
                    self.ground.block(),
                    dice.byte(),
                    dice.byte() < 128,
                );
            }
        }
    }

    fn globe(&mut self) {
        let dice = &mut self.dice;
        let mut row = GlobeRow {
            centre: dice.between(-500, 3000),
            half_width: dice.between(1, 3000),
            origin: [0; 2].map(|_| dice.between(0, 255 << 16)),
            cell: dice.between(0, 60),
            end_cell: dice.between(60, 250),
            offset: dice.between(0, 60_000) as u16,
            is_coarse: dice.byte() < 128,
            ..GlobeRow::default()
        };
        for facet in &mut row.facets {
            facet.end = dice.between(-256, 256);
            facet.bulge = [0; 2].map(|_| dice.between(-20_000, 20_000));
            facet.slope = [0; 2].map(|_| dice.between(-20_000, 20_000));
        }
        spans::globe_row(&mut self.screen, self.ground.block(), &mut row);
    }

    /// Up to every voice at once, in runs of any length, so that the sums clip both ways.
    fn mix(&mut self) {
        let dice = &mut self.dice;
        let mut sums = [0; 256];
        mix::reset(&mut sums);
        for _ in 0..dice.between(1, mix::MOST_VOICES as i32) {
            let run = dice.between(0, 20) as usize..dice.between(21, 256) as usize;
            let position = 2 * dice.between(0, 30_000 << 16) as u32;
            let step = dice.between(1, 5 << 16) as u32;
            let gains = dice.bytes().map(|byte| byte % (mix::FULL_GAIN + 1));
            mix::add(&mut sums[run], self.ground.block(), position, step, gains);
        }
        let offset = dice.between(0, 60_000) as u16;
        mix::clip(&sums, &mut self.screen, offset, dice.byte() < 128);
    }

    fn divide(&mut self) {
        let dividend = i64::from(self.dice.between(-1 << 29, 1 << 29)) << self.dice.between(0, 24);
        let divisor = self.dice.between(-1 << 20, 1 << 20) >> self.dice.between(0, 20);
        self.screen
            .write(0, &divide_wide(dividend, divisor).to_le_bytes());
    }
}
