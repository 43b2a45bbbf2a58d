//! How far round a car has honestly come, and putting it back when it is lost.
//!
//! Every spot of the road is a checkpoint. A car passes one only if it is little further on than
//! the last that it passed, so a short cut or a reverse over the line gains nothing.

use super::course::STEP;
use super::{Car, Course, Ground, SPACING, Spot, seconds};
use crate::math::{Angle, Fixed, Vec2, carry_struct};

/// What may be gained beyond the distance driven, as by clipping a corner.
const GRACE: i32 = 8 * STEP;
/// The most driving off the road that counts, in units.
const LONGEST_DETOUR: u16 = 20 * SPACING as u16;
/// Further behind its checkpoint than this, a car is on some other part of the circuit.
const FURTHEST_BACK: i32 = 28 * STEP;
/// Ticks before a car is put back.
const ASTRAY_TICKS: u16 = 45;
const SINKING_TICKS: u16 = 28;
const STUCK_TICKS: u16 = seconds(5);
/// For this long afterwards it passes through other cars.
const PHANTOM_TICKS: u8 = 55;
const WRONG_WAY: i32 = Angle::from_degrees(115).signed_steps();

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// How often it has crossed the line. The first time begins lap 1.
    pub lap: u8,
    /// The last checkpoint passed, and its distance from the line.
    pub checkpoint: Spot,
    pub to_go: i32,
    /// Units driven since then.
    detour: u16,
    /// Ticks spent on a part of the road that it has not earned, in water, or getting nowhere.
    pub astray: u16,
    pub sinking: u16,
    stuck: u16,
    pub phantom: u8,
    /// Ticks of this lap, the last and the best. Zero is none yet.
    pub lap_ticks: u16,
    pub last_lap: u16,
    pub best_lap: u16,
    /// The race's tick at which it finished.
    pub finish: Option<u32>,
}

carry_struct!(Progress {
    lap,
    checkpoint,
    to_go,
    detour,
    astray,
    sinking,
    stuck,
    phantom,
    lap_ticks,
    last_lap,
    best_lap,
    finish,
});

impl Progress {
    pub fn at(place: Vec2, course: &Course) -> Self {
        let checkpoint = Spot::nearest(place);
        Self {
            checkpoint,
            to_go: course.to_go(checkpoint).unwrap_or(0),
            ..Self::default()
        }
    }

    /// How much further on `spot` is than the checkpoint, the shorter way round, and whether the
    /// line lies between. `None` off the circuit.
    #[inline(never)]
    pub fn gain(&self, spot: Spot, course: &Course) -> Option<(i32, bool)> {
        let (gain, lap) = (self.to_go - course.to_go(spot)?, course.lap());
        Some(match gain {
            _ if gain < -lap / 2 => (gain + lap, true),
            _ if gain > lap / 2 => (gain - lap, false),
            _ => (gain, false),
        })
    }

    /// Whether a car may be at `spot` without having cut the circuit.
    pub fn has_earned(&self, spot: Spot, course: &Course) -> bool {
        let allowed = GRACE + i32::from(self.detour) * STEP / SPACING;
        let gain = self.gain(spot, course);
        gain.is_some_and(|(gain, _)| (-FURTHEST_BACK..=allowed).contains(&gain))
    }
}

impl Car {
    /// Call it once a tick, after the car has moved.
    pub fn keep_count(&mut self, course: &Course) {
        let (spot, progress) = (Spot::nearest(self.place), &mut self.progress);
        let driven = self.speed.abs().round() as u16;
        progress.detour = (progress.detour + driven).min(LONGEST_DETOUR);
        progress.lap_ticks = progress.lap_ticks.saturating_add(1);
        progress.phantom = progress.phantom.saturating_sub(1);
        progress.stuck += u16::from(self.input.pedal != 0);
        progress.sinking = match self.ground {
            Ground::Water => progress.sinking + 1,
            _ => 0,
        };
        if progress.has_earned(spot, course) {
            progress.astray = 0;
            self.pass(spot, course);
        } else if progress.astray > 0 || course.to_go(spot).is_some() {
            progress.astray += 1;
        }
        let progress = &self.progress;
        if progress.astray > ASTRAY_TICKS
            || progress.sinking > SINKING_TICKS
            || progress.stuck > STUCK_TICKS
        {
            self.put_back(course);
        }
    }

    fn pass(&mut self, spot: Spot, course: &Course) {
        let progress = &mut self.progress;
        match progress.gain(spot, course) {
            Some((_, true)) => {
                if progress.lap > 0 {
                    progress.last_lap = progress.lap_ticks;
                    if progress.best_lap == 0 || progress.last_lap < progress.best_lap {
                        progress.best_lap = progress.last_lap;
                    }
                }
                progress.lap = progress.lap.saturating_add(1);
                progress.lap_ticks = 0;
                self.events.lapped = true;
            }
            Some((1.., _)) => {}
            _ => return,
        }
        progress.checkpoint = spot;
        progress.to_go = course.to_go(spot).unwrap_or(0);
        (progress.detour, progress.stuck) = (0, 0);
    }

    /// One spot on from its checkpoint, so that no trap can hold a car for good.
    #[inline(never)]
    fn put_back(&mut self, course: &Course) {
        let spot = course.ahead(self.progress.checkpoint, 1);
        self.pass(spot, course);
        (self.place, self.heading) = (spot.place(), course.bearing(spot));
        (self.velocity, self.speed, self.slip) = (Vec2::ZERO, Fixed::ZERO, Fixed::ZERO);
        (self.boost, self.spin, self.is_sliding) = (0, 0, false);
        let progress = &mut self.progress;
        (progress.astray, progress.sinking, progress.stuck) = (0, 0, 0);
        progress.phantom = PHANTOM_TICKS;
        self.events.put_back = true;
    }

    pub fn faces_wrong_way(&self, course: &Course) -> bool {
        let spot = Spot::nearest(self.place);
        self.spin == 0
            && course.way(spot).is_some()
            && (course.bearing(spot) - self.heading).signed_steps().abs() > WRONG_WAY
    }
}
