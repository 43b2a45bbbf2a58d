//! Lines, circles and frames.

use super::Canvas;
use super::canvas::offset;
use crate::far::pixels::{self, Line};
use crate::hal::Area;

/// A line that would be longer than this is left out; only a point close beside the eye makes one.
const LONGEST_LINE: i32 = 1024;
/// Of a pixel, in 16.16. A line starts in the middle of its first pixel.
const HALF: i32 = 0x8000;

/// The first and the last step at which a line is within `length` pixels from `start`, along one
/// axis. `start` counts from the line's first pixel, and `step` is in 16.16.
#[inline(never)]
fn steps_within(start: i32, length: i32, step: i32) -> (i32, i32) {
    let edge = |pixels: i32| (pixels.clamp(-2 * LONGEST_LINE, 2 * LONGEST_LINE) << 16) - HALF;
    let (least, most) = (edge(start), edge(start + length) - 1);
    let (near, far) = if step < 0 {
        (-most, -least)
    } else {
        (least, most)
    };
    // A line that does not move along this axis is as good as one that moves too slowly to tell.
    let speed = step.abs().max(1);
    let first = if near > 0 { (near - 1) / speed + 1 } else { 0 };
    (first, if far < 0 { -1 } else { far / speed })
}

impl Canvas {
    /// Both ends included.
    #[inline(never)]
    pub(crate) fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: u8) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let steps = across.abs().max(down.abs());
        if steps > LONGEST_LINE {
            return;
        }
        let (x_step, y_step) = ((across << 16) / steps.max(1), (down << 16) / steps.max(1));
        let (mut first, mut last) = (0, steps);
        let clip = &self.clip;
        if !(clip.contains(from.0, from.1) && clip.contains(to.0, to.1)) {
            let columns = steps_within(clip.x - from.0, clip.width, x_step);
            let rows = steps_within(clip.y - from.1, clip.height, y_step);
            first = columns.0.max(rows.0).max(0);
            last = columns.1.min(rows.1).min(steps);
            if first > last {
                return;
            }
        }

        // Along the longer side each step is a whole pixel, so only the other has a fraction.
        let (x, y) = (HALF + x_step * first, HALF + y_step * first);
        let (fraction, slope, side_step) = if across.abs() == steps {
            (y, y_step, offset(0, 1))
        } else {
            (x, x_step, offset(1, 0))
        };
        let line = Line {
            offset: offset(from.0 + (x >> 16), from.1 + (y >> 16)),
            pixels: (last + 1 - first) as u16,
            step: offset(x_step >> 16, y_step >> 16),
            fraction: fraction as u16,
            slope: slope as u16,
            side_step,
        };
        pixels::line(&mut self.pixels, line, colour);
    }

    pub(crate) fn disc(&mut self, x: i32, y: i32, radius: i32, colour: u8) {
        let mut reach = radius;
        for row in 0..=radius {
            while reach * reach + row * row > radius * radius + radius {
                reach -= 1;
            }
            self.fill(Area::new(x - reach, y - row, reach * 2 + 1, 1), colour);
            self.fill(Area::new(x - reach, y + row, reach * 2 + 1, 1), colour);
        }
    }

    /// An ellipse's outline, five sixths as high as it is wide so that it looks round. It takes
    /// the colours in turn as it goes round.
    #[inline(never)]
    pub(crate) fn ring(&mut self, x: i32, y: i32, radius: i32, colours: &[u8; 8]) {
        // Turning a point by a small angle again and again needs no sines.
        let turn = (1 << 12) / radius.max(1);
        let (mut across, mut up) = (radius << 8, 0);
        let mut step = 0;
        // A ring that needs no clipping takes half the time. Rounding can add a pixel to its size.
        let (width, height) = (radius + 2, radius * 5 / 6 + 2);
        let is_inside =
            self.clip.contains(x - width, y - height) && self.clip.contains(x + width, y + height);
        let centre = y * Area::SCREEN.width + x;
        while across >= 0 {
            let (right, rise) = ((across + 128) >> 8, (up * 213 + 0x8000) >> 16);
            let (forward, backward) = (colours[step % 8], colours[7 - step % 8]);
            if is_inside {
                let above = centre - rise * Area::SCREEN.width;
                let below = 2 * centre - above;
                self.pixels.set((above + right) as u16, forward);
                self.pixels.set((below - right) as u16, forward);
                self.pixels.set((above - right) as u16, backward);
                self.pixels.set((below + right) as u16, backward);
            } else {
                self.plot(x + right, y - rise, forward);
                self.plot(x - right, y + rise, forward);
                self.plot(x - right, y - rise, backward);
                self.plot(x + right, y + rise, backward);
            }
            up += (across * turn) >> 12;
            across -= ((up * turn) >> 12).max(1);
            step += 1;
        }
    }

    /// A frame one pixel wide just inside `area`: light from the top left makes it look raised.
    pub(crate) fn bevel(&mut self, area: Area, top_left: u8, bottom_right: u8) {
        self.fill(Area { height: 1, ..area }, top_left);
        self.fill(Area { width: 1, ..area }, top_left);
        self.fill(
            Area {
                y: area.bottom() - 1,
                height: 1,
                ..area
            },
            bottom_right,
        );
        self.fill(
            Area {
                x: area.right() - 1,
                width: 1,
                ..area
            },
            bottom_right,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::Arena;
    use crate::math::Random;

    /// Requires `draw` to give the same pixels within a clip area as without, and none outside it.
    fn check_clipping(clip: Area, draw: impl Fn(&mut Canvas)) {
        let [whole, clipped] = [Area::SCREEN, clip].map(|area| {
            let mut canvas = Canvas::new(&mut Arena::on_host(Canvas::PARAGRAPHS));
            canvas.begin(area);
            draw(&mut canvas);
            canvas
        });
        for (x, y) in (0..200).flat_map(|y| (0..320).map(move |x| (x, y))) {
            let expected = whole.pixels.get(offset(x, y)) * u8::from(clip.contains(x, y));
            assert_eq!(clipped.pixels.get(offset(x, y)), expected, "{x}, {y}");
        }
    }

    #[test]
    fn a_clipped_line_keeps_its_pixels() {
        check_clipping(Area::new(100, 60, 90, 70), |canvas| {
            let mut random = Random::new(1);
            let mut point = || (random.below(320) as i32, random.below(200) as i32);
            for colour in 1..=80 {
                let (from, to) = (point(), point());
                for to in [to, (from.0, to.1), (to.0, from.1), from] {
                    canvas.line(from, to, colour);
                }
                canvas.line(to, from, colour);
                assert_eq!(
                    canvas.clip.contains(to.0, to.1),
                    canvas.pixels.get(offset(to.0, to.1)) == colour
                );
            }
        });
    }

    #[test]
    fn a_ring_stays_within_the_clip_area() {
        check_clipping(Area::new(100, 60, 90, 76), |canvas| {
            for radius in 0..60 {
                canvas.ring(145, 98, radius, &[radius as u8 + 1; 8]);
            }
        });
    }
}
