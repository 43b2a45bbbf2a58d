//! The parts of the screen that have to be copied to the card.

use crate::hal::{Area, COPY_WIDTH};

const MOST_BOXES: usize = 48;

/// A rectangle whose columns are each [`COPY_WIDTH`] pixels wide. It ends before `right` and
/// `bottom`.
#[derive(Clone, Copy, Default)]
struct Bounds {
    left: u8,
    top: u8,
    right: u8,
    bottom: u8,
}

impl Bounds {
    #[inline(never)]
    fn size(&self) -> u32 {
        u32::from(self.right - self.left) * u32::from(self.bottom - self.top)
    }

    #[inline(always)]
    fn touches(&self, other: &Self) -> bool {
        self.top <= other.bottom
            && other.top <= self.bottom
            && self.left <= other.right
            && other.left <= self.right
    }

    #[inline(never)]
    fn enclose(&mut self, other: &Self) {
        self.left = self.left.min(other.left);
        self.top = self.top.min(other.top);
        self.right = self.right.max(other.right);
        self.bottom = self.bottom.max(other.bottom);
    }
}

/// Rectangles that between them cover every area that was added.
pub(super) struct Changes {
    boxes: [Bounds; MOST_BOXES],
    count: usize,
}

impl Changes {
    pub fn new() -> Self {
        Self {
            boxes: [Bounds::default(); _],
            count: 0,
        }
    }

    /// `area` lies on the screen and is not empty. It is joined to any earlier one wherever the
    /// rectangle round both is no more to copy than the two of them.
    pub fn add(&mut self, area: &Area) {
        let mut new = Bounds {
            left: (area.x as u32 / COPY_WIDTH as u32) as u8,
            top: area.y as u8,
            right: ((area.right() + COPY_WIDTH - 1) as u32 / COPY_WIDTH as u32) as u8,
            bottom: area.bottom() as u8,
        };
        let mut index = self.count;
        while index > 0 {
            index -= 1;
            let earlier = &self.boxes[index];
            // A full list makes room by joining the two latest areas, which are usually close.
            let is_full = self.count == MOST_BOXES;
            if !is_full && !earlier.touches(&new) {
                continue;
            }
            let mut both = new;
            both.enclose(earlier);
            if is_full || both.size() <= earlier.size() + new.size() {
                new = both;
                self.count -= 1;
                self.boxes[index] = self.boxes[self.count];
                // Now that it is bigger, it may reach one that it has passed.
                index = self.count;
            }
        }
        self.boxes[self.count] = new;
        self.count += 1;
    }

    /// Hands over each rectangle, and empties the list.
    pub fn drain(&mut self, mut show: impl FnMut(Area)) {
        for bounds in &self.boxes[..core::mem::take(&mut self.count)] {
            show(Area::new(
                i32::from(bounds.left) * COPY_WIDTH,
                bounds.top.into(),
                i32::from(bounds.right - bounds.left) * COPY_WIDTH,
                (bounds.bottom - bounds.top).into(),
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn shown(areas: &[Area]) -> Vec<Area> {
        let (mut changes, mut shown) = (Changes::new(), Vec::new());
        areas.iter().for_each(|area| changes.add(area));
        changes.drain(|area| shown.push(area));
        changes.drain(|area| panic!("{area:?} is shown twice"));
        shown
    }

    fn pixels(areas: &[Area]) -> i32 {
        areas.iter().map(|area| area.width * area.height).sum()
    }

    #[test]
    fn an_area_is_widened_to_whole_doublewords() {
        assert_eq!(shown(&[Area::new(3, 5, 6, 2)]), [Area::new(0, 5, 12, 2)]);
    }

    #[test]
    fn an_area_inside_another_is_copied_once_whichever_comes_first() {
        let (view, label) = (Area::new(8, 8, 180, 180), Area::new(40, 20, 60, 9));
        assert_eq!(shown(&[view, label]), [view]);
        assert_eq!(shown(&[label, view]), [view]);
    }

    #[test]
    fn the_old_and_the_new_place_of_a_sprite_are_joined() {
        let places = [Area::new(40, 40, 16, 16), Area::new(44, 42, 16, 16)];
        assert_eq!(shown(&places), [Area::new(40, 40, 20, 18)]);
    }

    #[test]
    fn many_small_areas_do_not_bring_the_whole_screen() {
        let lamp = |index| Area::new(index % 10 * 32, index / 10 * 30, 8, 8);
        let lamps: Vec<_> = (0..MOST_BOXES as i32 + 2).map(lamp).collect();
        assert!(pixels(&shown(&lamps)) < 2 * pixels(&lamps));
    }

    fn any_area() -> impl Strategy<Value = Area> {
        (0..320, 0..200, 1..30, 1..20).prop_map(|(x, y, width, height)| {
            Area::new(x, y, width, height)
                .overlap(&Area::SCREEN)
                .unwrap()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(13),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_area_is_covered(areas in prop::collection::vec(any_area(), 0..150)) {
            let shown = shown(&areas);
            for area in areas {
                prop_assert!(shown.iter().any(|shown| shown.overlap(&area) == Some(area)));
            }
            for area in shown {
                prop_assert_eq!(area.overlap(&Area::SCREEN), Some(area));
            }
        }
    }
}
