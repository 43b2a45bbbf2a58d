//! How far round a car has honestly come, and putting it back when it has cut or is stuck.
//!
//! Every spot of the road is a checkpoint. A car passes one only if it is little further on than
//! the last that it passed, so a short cut gains nothing. The checkpoint also follows a car that
//! drives along the verge, or the wrong way.

use super::course::STEP;
use super::{Car, Course, Ground, Mark, SPACING, Spot, Track, are_within, seconds};
use crate::math::{Angle, Fixed, Vec2, carry_struct};

/// What may be gained beyond the distance driven, as by clipping a corner.
const GRACE: i32 = 8 * STEP;
/// The most driving off the road that counts, in units.
const LONGEST_DETOUR: u16 = 20 * SPACING as u16;
/// A car that is this much further back than it has driven is on some other part of the circuit.
const FURTHEST_BACK: i32 = 28 * STEP;
/// Within this many spots of the route, a car off the road is on the verge.
const VERGE: i32 = 10;
/// A car that stays within this many units of one place is not moving.
const STUCK_REACH: i32 = 24;
/// Ticks before a car is put back. The driver is warned during the last [`WARNING_TICKS`].
const ASTRAY_TICKS: u16 = seconds(3);
const SINKING_TICKS: u16 = 28;
const STUCK_TICKS: u16 = seconds(5);
const CALLING_TICKS: u16 = seconds(2);
const WARNING_TICKS: u16 = seconds(3);
/// A shorter blast on the horn is not a call for help.
const HOOT_TICKS: u16 = 18;
/// For this long afterwards it passes through other cars.
const PHANTOM_TICKS: u8 = 55;
const WRONG_WAY: i32 = Angle::from_degrees(115).signed_steps();

/// Why a car is about to be put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It is on a part of the road that it has not earned.
    Astray,
    Sinking,
    Stuck,
    /// Its driver is holding the horn, to ask for it.
    Calling,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// How often it has crossed the line. The first time begins lap 1.
    pub lap: u8,
    /// How often it has crossed the line backward, and not yet forward again.
    laps_owed: u8,
    /// The last one passed.
    pub checkpoint: Mark,
    /// Units driven since then.
    detour: u16,
    /// Ticks since it last got any further.
    pub idle: u16,
    /// Ticks spent in each kind of [`Trouble`].
    astray: u16,
    pub sinking: u16,
    stuck: u16,
    calling: u16,
    /// Where it was when it last moved.
    resting_place: Vec2,
    pub phantom: u8,
    /// Ticks of this lap, the last and the best. Zero is none yet.
    pub lap_ticks: u16,
    pub last_lap: u16,
    pub best_lap: u16,
    /// The race's tick at which it finished, or was knocked out.
    pub finish: Option<u32>,
    pub knocked_out: Option<u32>,
}

carry_struct!(Progress {
    lap,
    laps_owed,
    checkpoint,
    detour,
    idle,
    astray,
    sinking,
    stuck,
    calling,
    resting_place,
    phantom,
    lap_ticks,
    last_lap,
    best_lap,
    finish,
    knocked_out,
});

impl Progress {
    pub fn at(place: Vec2, course: &Course) -> Self {
        Self {
            checkpoint: course.mark(Spot::nearest(place), 0).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// The tick at which its race ended, in either way.
    pub fn ended_at(&self) -> Option<u32> {
        self.finish.or(self.knocked_out)
    }

    /// The greater, the better its place in the race.
    pub(super) fn merit(&self) -> i32 {
        match (self.finish, self.knocked_out) {
            (Some(tick), _) => i32::MAX - tick as i32,
            (_, Some(tick)) => i32::MIN + tick as i32,
            _ => ((i32::from(self.lap) - i32::from(self.laps_owed)) << 16) - self.checkpoint.to_go,
        }
    }

    /// What the driver has to be warned of, and the ticks until the car is put back for it.
    #[inline(never)]
    pub fn trouble(&self) -> Option<(Trouble, u16)> {
        let (trouble, ticks_left) = if self.sinking > 0 {
            (Trouble::Sinking, SINKING_TICKS.saturating_sub(self.sinking))
        } else if self.calling > HOOT_TICKS {
            (Trouble::Calling, CALLING_TICKS.saturating_sub(self.calling))
        } else if self.astray > 0 {
            (Trouble::Astray, ASTRAY_TICKS.saturating_sub(self.astray))
        } else {
            (Trouble::Stuck, STUCK_TICKS.saturating_sub(self.stuck))
        };
        (ticks_left <= WARNING_TICKS).then_some((trouble, ticks_left))
    }

    /// How much further on `mark` is than the checkpoint, the shorter way round, and whether that
    /// crosses the line forward, as 1, or backward, as -1.
    fn gain(&self, mark: Mark, course: &Course) -> (i32, i32) {
        let (gain, lap) = (self.checkpoint.to_go - mark.to_go, course.lap());
        match gain {
            _ if gain < -lap / 2 => (gain + lap, 1),
            _ if gain > lap / 2 => (gain - lap, -1),
            _ => (gain, 0),
        }
    }

    /// `spot` as a mark, if a car may be there without having cut the circuit.
    #[inline(never)]
    pub fn earned(&self, spot: Spot, course: &Course) -> Option<Mark> {
        let mark = course.mark(spot, self.checkpoint.to_go)?;
        let driven = i32::from(self.detour) * STEP / SPACING;
        let allowed = -FURTHEST_BACK - driven..=GRACE + driven;
        allowed.contains(&self.gain(mark, course).0).then_some(mark)
    }
}

impl Car {
    /// Call it once a tick, after the car has moved.
    pub fn keep_count(&mut self, track: &Track, course: &Course) {
        let (spot, progress) = (Spot::nearest(self.place), &mut self.progress);
        let driven = self.speed.abs().round() as u16;
        progress.detour = (progress.detour + driven).min(LONGEST_DETOUR);
        progress.lap_ticks = progress.lap_ticks.saturating_add(1);
        progress.idle = progress.idle.saturating_add(1);
        progress.phantom = progress.phantom.saturating_sub(1);
        if are_within(self.place, progress.resting_place, STUCK_REACH) {
            // A tow that has been announced still comes if the driver lets go to wait for it.
            let is_warned = progress.stuck >= STUCK_TICKS - WARNING_TICKS;
            progress.stuck += u16::from(self.input.pedal != 0 || is_warned);
        } else {
            (progress.resting_place, progress.stuck) = (self.place, 0);
        }
        let count_while = |is_so: bool, ticks: u16| if is_so { ticks + 1 } else { 0 };
        progress.sinking = count_while(self.ground.is_deep_water(), progress.sinking);
        progress.calling = count_while(self.input.horn, progress.calling).min(progress.idle);

        if spot == progress.checkpoint.spot {
            progress.astray = 0;
        } else if let Some(mark) = progress.earned(spot, course) {
            progress.astray = 0;
            self.pass(mark, course);
        } else if progress.astray > 0 || course.is_on_circuit(spot) {
            progress.astray += 1;
        } else {
            self.follow_along_verge(spot, course);
        }
        let progress = &self.progress;
        if progress.astray > ASTRAY_TICKS
            || progress.sinking > SINKING_TICKS
            || progress.stuck > STUCK_TICKS
            || progress.calling > CALLING_TICKS
        {
            self.put_back(track, course);
        }
    }

    /// Moves the checkpoint on if that brings it nearer. It never gets round a bend that the car
    /// cuts across, since it would first have to go further away.
    #[inline(never)]
    fn follow_along_verge(&mut self, spot: Spot, course: &Course) {
        let checkpoint = self.progress.checkpoint;
        // The route wanders a little, so it is judged by a spot some way on.
        let further = course.ahead(checkpoint, 2).spot.distance_squared(spot);
        if further < checkpoint.spot.distance_squared(spot) && further <= VERGE * VERGE {
            self.pass(course.ahead(checkpoint, 1), course);
        }
    }

    #[inline(never)]
    fn pass(&mut self, mark: Mark, course: &Course) {
        let progress = &mut self.progress;
        let (gain, line_crossings) = progress.gain(mark, course);
        if line_crossings < 0 {
            progress.laps_owed = progress.laps_owed.saturating_add(1);
        } else if line_crossings > 0 && progress.laps_owed > 0 {
            progress.laps_owed -= 1;
        } else if line_crossings > 0 {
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
        (progress.checkpoint, progress.detour) = (mark, 0);
        if gain > 0 {
            progress.idle = 0;
        }
    }

    /// One spot on from its checkpoint, so that no trap can hold a car for good, or else beyond the
    /// jump that is there.
    #[inline(never)]
    fn put_back(&mut self, track: &Track, course: &Course) {
        const LONGEST_JUMP: usize = 24;

        for _ in 0..LONGEST_JUMP {
            self.pass(course.ahead(self.progress.checkpoint, 1), course);
            let ground = track.ground(self.progress.checkpoint.spot);
            if !matches!(ground, Ground::Ramp | Ground::Gap) {
                break;
            }
        }
        let progress = &mut self.progress;
        self.place = progress.checkpoint.spot.place();
        self.heading = course.bearing(progress.checkpoint);
        (self.velocity, self.speed, self.slip) = (Vec2::ZERO, Fixed::ZERO, Fixed::ZERO);
        (self.boost, self.spin, self.flight, self.is_sliding) = (0, 0, 0, false);
        (progress.astray, progress.sinking) = (0, 0);
        (progress.stuck, progress.calling, progress.idle) = (0, 0, 0);
        progress.phantom = PHANTOM_TICKS;
        self.events.put_back = true;
    }

    pub fn faces_wrong_way(&self, course: &Course) -> bool {
        let mark = course.mark(Spot::nearest(self.place), self.progress.checkpoint.to_go);
        let faces_back =
            |mark| (course.bearing(mark) - self.heading).signed_steps().abs() > WRONG_WAY;
        self.spin == 0 && mark.is_some_and(faces_back)
    }
}
