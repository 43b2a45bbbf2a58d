//! The particles that are drawn with dots and lines: sparks, lightning and shock waves.

use super::actors::{Actors, square};
use super::particles::{Particle, Shape, Stuff, cells};
use super::sprites::Sprites;
use crate::far::swap;
use crate::gfx::terrain::Spot;
use crate::gfx::{Age, Canvas};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// A streak is as long as the way that it has come in so many ticks.
const STREAK_TICKS: i32 = 3;
/// Each piece of a bolt is its velocity times the stride.
const BOLT_PIECES: i32 = Particle::BOLT_LENGTH / BOLT_STRIDE;
const BOLT_STRIDE: i32 = 2;
const WAVE_PIECES: u16 = 14;

/// From -4 to 3. It is the same for the same seed, and looks random from one seed to the next.
pub fn jitter(seed: i32) -> i32 {
    (seed.wrapping_mul(seed).wrapping_mul(0x2F1B) >> 9 & 7) - 4
}

impl Actors<'_> {
    pub(super) fn draw_spark(
        &self,
        canvas: &mut Canvas,
        sprites: &Sprites,
        particle: &Particle,
        age: Age,
    ) {
        let place = self.place_of_particle(particle);
        let colour = sprites.colour_of(particle.stuff, age.frame(14));
        match particle.shape {
            Shape::Bolt => return swap::rare_figures(|| self.draw_bolt(canvas, particle, colour)),
            Shape::Wave => {
                return swap::rare_figures(|| {
                    self.draw_wave(canvas, place, cells(particle.width(age)) / 2, colour)
                });
            }
            _ => {}
        }
        let Some(spot) = self.see_clear(place) else {
            return;
        };
        if particle.shape == Shape::Streak {
            let ticks = Fixed::from_int(age.ticks.min(STREAK_TICKS));
            if let Some(tail) = self
                .camera
                .see(particle.position_after(self.between - Fixed::ONE - ticks))
            {
                canvas.line((spot.x, spot.y), (tail.x, tail.y), colour);
            }
            return canvas.plot(spot.x, spot.y, sprites.colour_of(particle.stuff, 0));
        }
        match (cells(particle.width(age)) * spot.scale).floor() {
            ..=1 => canvas.plot(spot.x, spot.y, colour),
            width => canvas.fill(square(&spot, width.min(3)), colour),
        }
    }

    /// A straight line, unless both its ends are hidden. With `is_bold` it is two pixels thick.
    #[inline(never)]
    pub(super) fn join(
        &self,
        canvas: &mut Canvas,
        ends: [&Option<Spot>; 2],
        colour: u8,
        is_bold: bool,
    ) {
        if let [Some(from), Some(to)] = ends
            && (self.is_clear_of_ground(from) || self.is_clear_of_ground(to))
        {
            canvas.line((from.x, from.y), (to.x, to.y), colour);
            if is_bold {
                let is_steep = (from.y - to.y).abs() > (from.x - to.x).abs();
                let (right, up) = (i32::from(is_steep), i32::from(!is_steep));
                canvas.line(
                    (from.x + right, from.y - up),
                    (to.x + right, to.y - up),
                    colour,
                );
            }
        }
    }

    /// Lightning crackles, while the tracer of a gun, which is made of fire, is straight.
    fn draw_bolt(&self, canvas: &mut Canvas, particle: &Particle, colour: u8) {
        let is_straight = particle.stuff == Stuff::Fire;
        let mut last = None;
        for piece in 0..BOLT_PIECES + 1 {
            let place = particle.position_after(Fixed::from_int(piece * BOLT_STRIDE));
            let mut next = self.camera.see(place);
            if let Some(spot) = next.as_mut().filter(|_| !is_straight && piece > 0) {
                let seed = (self.ticks / 2) as i32 * 5 + (place.x.to_bits() >> 8);
                let reach = spot.scale.min(Fixed::from_int(6)) / 2;
                spot.x += (reach * jitter(seed)).round();
                spot.y += (reach * jitter(seed + 19)).round();
            }
            self.join(canvas, [&last, &next], colour, piece <= 2 && !is_straight);
            last = next;
        }
    }

    /// A level ring, which rides over any ground that is higher than it.
    fn draw_wave(&self, canvas: &mut Canvas, centre: Vec3, radius: Fixed, colour: u8) {
        let mut last = None;
        for piece in 0..WAVE_PIECES + 1 {
            let bearing = Angle::from_steps(piece * (u16::MAX / WAVE_PIECES));
            let place = centre.flat() + Vec2::from_bearing(bearing) * radius;
            let height = centre.z.max(self.world.terrain().height_at(place)) + Fixed::ONE;
            let next = self.camera.see(place.at_height(height));
            self.join(canvas, [&last, &next], colour, !self.is_low_detail);
            last = next;
        }
    }
}
