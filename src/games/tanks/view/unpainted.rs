//! The ground that has changed and has yet to be coloured.
//!
//! Colouring a strip of a crater takes three times as long as digging it. If every tick did so, a
//! slow frame would make the next one slower still. So each frame colours one strip.

use crate::games::tanks::sim::Patch;
use crate::math::List;

/// As many as a tick digs, so that a frame for each tick keeps up.
const CELLS_PER_STRIP: u8 = 200;

/// Oldest first.
#[derive(Default)]
pub struct Unpainted(List<Patch, 20>);

impl Unpainted {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A strip is joined to another of its crater that it touches. If there is no room for it, the
    /// smallest patch is handed back to be coloured at once, which is never bigger than the strip.
    #[inline(never)]
    pub fn add(&mut self, mut strip: Patch) -> Option<Patch> {
        for waiting in self.0.as_mut_slice() {
            let in_its_place = Patch {
                north: waiting.north,
                rows: waiting.rows,
                ..strip
            };
            let is_above = strip.north.wrapping_add(strip.rows) == waiting.north;
            let is_below = waiting.north.wrapping_add(waiting.rows) == strip.north;
            if in_its_place == *waiting && (is_above || is_below) {
                waiting.rows += strip.rows;
                if is_above {
                    waiting.north = strip.north;
                }
                return None;
            }
        }
        if self.0.room() > 0 {
            self.0.push(strip);
            return None;
        }
        let cells = |patch: &Patch| u32::from(patch.columns) * u32::from(patch.rows);
        for waiting in self.0.as_mut_slice() {
            if cells(waiting) < cells(&strip) {
                core::mem::swap(waiting, &mut strip);
            }
        }
        Some(strip)
    }

    #[inline(never)]
    pub fn take_strip(&mut self) -> Option<Patch> {
        let oldest = self.0.as_mut_slice().first_mut()?;
        let rows = oldest.rows.min(CELLS_PER_STRIP / oldest.columns);
        let strip = Patch { rows, ..*oldest };
        oldest.north = oldest.north.wrapping_add(rows);
        oldest.rows -= rows;
        if oldest.rows == 0 {
            self.0.remove(0);
        }
        Some(strip)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn the_strips_of_a_crater_take_one_place_and_each_row_comes_out_once() {
        let strip = |north, rows| Patch {
            north,
            rows,
            columns: 50,
            ..Patch::default()
        };
        let mut unpainted = Unpainted::default();
        for (north, rows) in [(254, 4), (2, 4), (250, 4), (6, 1)] {
            assert_eq!(unpainted.add(strip(north, rows)), None);
        }
        assert_eq!(unpainted.0.as_slice(), [strip(250, 13)]);
        let taken: Vec<_> = core::iter::from_fn(|| unpainted.take_strip()).collect();
        let expected = [strip(250, 4), strip(254, 4), strip(2, 4), strip(6, 1)];
        assert_eq!(taken, expected);
    }

    #[test]
    fn a_full_list_hands_back_its_smallest_patch_and_loses_none() {
        let patch = |west, rows| Patch {
            west,
            rows,
            columns: 10,
            ..Patch::default()
        };
        let mut unpainted = Unpainted::default();
        for west in 0..20 {
            assert_eq!(unpainted.add(patch(west, 20 - west % 7)), None);
        }
        assert_eq!(unpainted.add(patch(30, 2)), Some(patch(30, 2)));
        assert_eq!(unpainted.add(patch(31, 19)), Some(patch(6, 14)));
        let mut wests: Vec<_> = unpainted.0.as_slice().iter().map(|it| it.west).collect();
        wests.sort();
        assert!(wests.into_iter().eq((0..6).chain(7..20).chain([31])));
    }
}
