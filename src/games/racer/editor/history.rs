//! Undo and redo. Each step is a whole packed track. They lie end to end, the oldest first.

use super::Workshop;
use crate::games::racer::sim::Packing;
use crate::games::racer::storage;

const MOST_STEPS: usize = 32;

pub struct History {
    /// Where each step starts, and then where the last one ends.
    bounds: [u16; MOST_STEPS + 1],
    count: usize,
    /// How far from the last step the track on the screen is, where 1 is the last step itself.
    /// It is 0 while the track is newer than every step, and so has nothing to redo.
    depth: usize,
}

impl Default for History {
    fn default() -> Self {
        Self {
            bounds: [0; _],
            count: 0,
            depth: 0,
        }
    }
}

impl History {
    /// Call it before each change to the track. Whatever could have been redone is forgotten.
    pub fn remember(&mut self, shop: &mut Workshop) {
        (self.count, self.depth) = (self.count - self.depth, 0);
        self.push(shop);
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self, shop: &mut Workshop) -> bool {
        if self.count <= self.depth {
            return false;
        }
        if self.depth == 0 {
            // So that Redo can come back to it.
            self.push(shop);
            self.depth = 1;
        }
        self.go_to(self.depth + 1, shop);
        true
    }

    /// Returns false if there is nothing to redo.
    pub fn redo(&mut self, shop: &mut Workshop) -> bool {
        let can_redo = self.depth > 1;
        if can_redo {
            self.go_to(self.depth - 1, shop);
        }
        can_redo
    }

    fn go_to(&mut self, depth: usize, shop: &mut Workshop) {
        self.depth = depth.min(self.count);
        let start = self.bounds[self.count - self.depth];
        shop.world
            .track
            .unpack(shop.steps, start, &Packing::CURRENT);
    }

    /// Drops the oldest steps to make room. The top of the screen is used as scratch.
    #[inline(never)]
    fn push(&mut self, shop: &mut Workshop) {
        let scratch = shop.ui.canvas.lend_pixels();
        let length = shop.world.track.pack(scratch, 0);
        while self.count == MOST_STEPS
            || usize::from(self.bounds[self.count] + length) > shop.steps.size()
        {
            let gap = self.bounds[1];
            storage::slide(shop.steps, gap, self.bounds[self.count], 0);
            for index in 0..self.count {
                self.bounds[index] = self.bounds[index + 1] - gap;
            }
            self.count -= 1;
        }
        let start = self.bounds[self.count];
        storage::copy((shop.steps, start), (scratch, 0), length);
        self.count += 1;
        self.bounds[self.count] = start + length;
    }
}
