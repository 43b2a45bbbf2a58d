//! The best lap on a track, kept as positions and driven again. It is only a picture.

use super::Pose;
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::racer::sim::Car;
use crate::math::{Angle, Fixed, Vec2};

const TICKS_A_SAMPLE: u16 = 4;
/// Enough for a lap of two minutes. The ghost of a longer one vanishes there.
const SAMPLES: u16 = 1100;
/// Three bytes of place, in halves of a unit, and one of heading.
pub const SAMPLE_BYTES: u16 = 4;
const LAP_BYTES: u16 = SAMPLES * SAMPLE_BYTES;
/// The editor, in which there is no ghost, keeps its steps to undo in the same block.
const BLOCK_BYTES: usize = 11 * 1024;

pub struct Ghost {
    /// Has room for two laps, which take turns as the best and the one being driven.
    pub block: FarBlock,
    pub best_at: u16,
    /// The best lap's length. Zero is none yet.
    pub ticks: u16,
    /// What it is saved under, if laps are being recorded.
    pub key: Option<u32>,
    pub is_shown: bool,
    pub is_unsaved: bool,
}

pub fn samples_in(ticks: u16) -> u16 {
    ticks.div_ceil(TICKS_A_SAMPLE).min(SAMPLES)
}

impl Ghost {
    pub const PARAGRAPHS: u16 = paragraphs_for(BLOCK_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        const { assert!(2 * LAP_BYTES as usize <= BLOCK_BYTES) };
        Self {
            block: arena.take(BLOCK_BYTES),
            best_at: 0,
            ticks: 0,
            key: None,
            is_shown: false,
            is_unsaved: false,
        }
    }

    /// For a race that has no ghost. It leaves the block alone until the next [`load`](Self::load).
    pub fn dismiss(&mut self) {
        (self.key, self.ticks, self.is_unsaved) = (None, 0, false);
    }

    pub fn lend_block(&mut self) -> &mut FarBlock {
        self.dismiss();
        &mut self.block
    }

    /// Call it on every tick that the person drives.
    pub fn watch(&mut self, car: &Car) {
        if self.key.is_none() {
            return;
        }
        let (last_lap, ticks) = (car.progress.last_lap, car.progress.lap_ticks);
        if car.events.lapped && last_lap > 0 && (self.ticks == 0 || last_lap < self.ticks) {
            (self.best_at, self.ticks, self.is_unsaved) =
                (LAP_BYTES - self.best_at, last_lap, true);
        }
        if ticks.is_multiple_of(TICKS_A_SAMPLE) && ticks / TICKS_A_SAMPLE < SAMPLES {
            let halves = |units: Fixed| (units * 2).round() as u32 & 0xFFF;
            let heading = u32::from(car.heading.steps() >> 8);
            let sample = halves(car.place.x) | halves(car.place.y) << 12 | heading << 24;
            let at = LAP_BYTES - self.best_at + ticks / TICKS_A_SAMPLE * SAMPLE_BYTES;
            self.block.set_u32(at, sample);
        }
    }

    /// Where the ghost was when it was as far into its lap as `car` is.
    pub fn pose(&self, car: &Car, between: Fixed) -> Option<Pose> {
        let ticks = car.progress.lap_ticks.saturating_sub(1);
        let next = ticks / TICKS_A_SAMPLE + 1;
        if !self.is_shown || car.progress.lap == 0 || next >= samples_in(self.ticks) {
            return None;
        }
        let past = Fixed::from_int((ticks % TICKS_A_SAMPLE).into()) + between;
        let amount = past / i32::from(TICKS_A_SAMPLE);
        Some(self.sample(next - 1).toward(self.sample(next), amount))
    }

    #[inline(never)]
    fn sample(&self, number: u16) -> Pose {
        let sample = self.block.get_u32(self.best_at + number * SAMPLE_BYTES);
        let units = |halves: u32| Fixed::HALF * (halves & 0xFFF) as i32;
        Pose {
            place: Vec2::new(units(sample), units(sample >> 12)),
            heading: Angle::from_steps((sample >> 24 << 8) as u16),
        }
    }
}
