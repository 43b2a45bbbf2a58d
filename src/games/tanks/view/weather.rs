//! Snow, rain, dust and the like, which the wind carries across the view.
//!
//! The flakes fill a box in front of the eye that wraps at its sides, and they all move together.
//! So a flake needs no memory: its place is its number, scrambled, plus the one drift. They are
//! drawn over everything, which leaves the still picture as it is.

use crate::games::tanks::art::panel::VIEW;
use crate::gfx::Canvas;
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::ground::{FOLIAGE, material_ramp};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2};

/// The box is 256 units each way, and its near side is this far from the eye.
const NEAR_SIDE: i32 = 96;
/// A flake that is nearer than this is drawn bigger.
const CLOSE: i32 = NEAR_SIDE + 100;
/// A flake that is further than this outside the view is left out, streak and all.
const SIDE_MARGIN: i32 = 8;
/// LOW detail has one flake in this many.
const LOW_DETAIL_THINNING: u8 = 3;

pub struct Climate {
    /// About half of them are in view.
    flakes: u8,
    /// In 64ths of a unit each tick, for a flake of middling weight.
    fall: u16,
    /// In 256ths of a unit each tick, for each metre a second of wind.
    carry: u8,
    /// A streak shows this many half ticks of a flake's path. With none, it is a fluttering dot.
    streak: u8,
    /// A quarter of the flakes have the second colour.
    colours: [u8; 2],
}

impl Climate {
    pub const SNOW: Self = Self::new(160, 60, 40, 0, [STEEL.shade(15), STEEL.shade(13)]);
    pub const ASH: Self = Self::new(130, 30, 36, 0, [STEEL.shade(10), FIRE.shade(10)]);
    pub const LEAVES: Self = Self::new(72, 36, 48, 0, [FOLIAGE.shade(3), FOLIAGE.shade(5)]);
    pub const PETALS: Self = Self::new(96, 28, 48, 0, [FOLIAGE.shade(4), FOLIAGE.shade(5)]);
    pub const SHOWER: Self = Self::new(48, 520, 96, 1, [STEEL.shade(12), STEEL.shade(14)]);
    pub const DOWNPOUR: Self = Self::new(96, 640, 110, 1, [STEEL.shade(8), STEEL.shade(11)]);
    pub const DUST: Self = {
        let sand = material_ramp(1);
        Self::new(80, 6, 80, 2, [sand.shade(15), sand.shade(7)])
    };

    const fn new(flakes: u8, fall: u16, carry: u8, streak: u8, colours: [u8; 2]) -> Self {
        Self {
            flakes,
            fall,
            carry,
            streak,
            colours,
        }
    }
}

/// Both are in 256ths of a unit: to the right, down, and away from the eye.
#[derive(Default)]
pub struct Weather {
    drift: [i32; 3],
    /// What the drift gains in a tick.
    velocity: [i32; 3],
    ticks: u8,
}

impl Weather {
    /// `heading` is the camera's.
    pub fn step(&mut self, climate: &Climate, wind: Vec2, heading: Angle) {
        let ahead = Vec2::from_bearing(heading);
        let carried = |way: Vec2| (wind.dot(way) * i32::from(climate.carry)).round();
        self.velocity = [carried(ahead.right()), climate.fall.into(), carried(ahead)];
        for (drift, velocity) in self.drift.iter_mut().zip(self.velocity) {
            *drift = (*drift + velocity) & 0xFFFF;
        }
        self.ticks = self.ticks.wrapping_add(1);
    }

    /// Draws in the area that the canvas has begun.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        climate: &Climate,
        heading: Angle,
        between: Fixed,
        is_low_detail: bool,
    ) {
        let now = |axis: usize| self.drift[axis] + (between * self.velocity[axis]).floor();
        // A turn sweeps the flakes across the view at about the pace of the landscape.
        let right = (now(0) - i32::from(heading.steps()) * 3) >> 8;
        let (down, away) = (now(1), now(2) >> 8);
        let thinning = if is_low_detail {
            LOW_DETAIL_THINNING
        } else {
            1
        };

        let mut scrambled: u32 = 1;
        for _ in 0..climate.flakes / thinning {
            scrambled = scrambled
                .wrapping_mul(0x915F_77F5)
                .wrapping_add(0x3C6E_F35F);
            let byte = |number: u32| (scrambled >> (8 * number) & 0xFF) as i32;
            let (quirk, x, y, z) = (byte(0), byte(1), byte(2), byte(3));
            let weight = 3 + quirk % 3;
            let depth = NEAR_SIDE + i32::from((z + away) as u8);
            let y = i32::from((y + ((down * weight) >> 8)) as i8);
            // Most of those that are out of view are found here, before any division.
            if y.abs() * 256 >= depth * VIEW.height / 2 {
                continue;
            }
            let colour = climate.colours[usize::from(quirk >= 192)];
            let x = i32::from((x + right) as i8);
            if x.abs() * 256 >= depth * (VIEW.width / 2 + SIDE_MARGIN) {
                continue;
            }
            if climate.streak > 0 {
                let back = |speed: i32| speed * i32::from(climate.streak) / 2;
                let [east, fall, onward] = self.velocity;
                let tail = project(
                    x * 256 - back(east),
                    y * 256 - back(fall * weight),
                    depth - (back(onward) >> 8),
                );
                draw_streak(canvas, project(x * 256, y * 256, depth), tail, colour);
                continue;
            }
            let sway = i32::from(((i32::from(self.ticks) * 4 + quirk * 37) as i8).unsigned_abs());
            let (x, y) = project(x * 256 + sway * 10, y * 256, depth);
            if depth < CLOSE {
                canvas.fill(Area::new(x, y, 2, 2), colour);
            } else {
                canvas.plot(x, y, colour);
            }
        }
    }
}

/// Most streaks are short, and so run straight down or across. A fill draws those in half the time.
#[inline(always)]
fn draw_streak(canvas: &mut Canvas, head: (i32, i32), tail: (i32, i32), colour: u8) {
    let (across, down) = ((tail.0 - head.0).abs(), (tail.1 - head.1).abs());
    if across == 0 || down == 0 {
        let (x, y) = (head.0.min(tail.0), head.1.min(tail.1));
        canvas.fill(Area::new(x, y, across + 1, down + 1), colour);
    } else {
        canvas.line(head, tail, colour);
    }
}

/// The pixel for a place in the box, whose `right` and `down` are in 256ths of a unit.
#[inline(always)]
fn project(right: i32, down: i32, depth: i32) -> (i32, i32) {
    (
        VIEW.x + VIEW.width / 2 + right / depth,
        VIEW.y + VIEW.height / 2 + down / depth,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flakes_go_the_way_of_the_wind_as_the_camera_sees_it() {
        let eastward = Vec2::new(Fixed::from_int(10), Fixed::ZERO);
        let velocity = |degrees| {
            let mut weather = Weather::default();
            weather.step(&Climate::SNOW, eastward, Angle::from_degrees(degrees));
            weather.velocity
        };
        assert_eq!(velocity(0), [400, 60, 0]);
        assert_eq!(velocity(90), [0, 60, 400]);
        assert_eq!(velocity(180), [-400, 60, 0]);
    }
}
