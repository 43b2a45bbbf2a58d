//! Undo and redo. Each step is a whole packed track on the world's shelf, oldest first.

use crate::far::FarBlock;
use crate::games::racer::sim::World;

/// Every `scratch` has room for a packed track. A full shelf drops its oldest steps.
#[derive(Default)]
pub struct History {
    /// How far from the end of the shelf the track on the screen is, where 1 is the last place.
    /// It is 0 while the track is newer than everything there, and so has nothing to redo.
    depth: usize,
}

impl History {
    /// Call it before each change to the track. Whatever could have been redone is forgotten.
    pub fn remember(&mut self, world: &mut World, scratch: &mut FarBlock) {
        let older_steps = world.shelf.count().saturating_sub(self.depth);
        world.shelf.truncate(older_steps);
        world.shelf.push(&world.track, scratch);
        self.depth = 0;
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self, world: &mut World, scratch: &mut FarBlock) -> bool {
        if world.shelf.count() <= self.depth {
            return false;
        }
        if self.depth == 0 {
            // So that Redo can come back to it.
            world.shelf.push(&world.track, scratch);
            self.depth = 1;
        }
        self.go_to(self.depth + 1, world);
        true
    }

    /// Returns false if there is nothing to redo.
    pub fn redo(&mut self, world: &mut World) -> bool {
        let can_redo = self.depth > 1;
        if can_redo {
            self.go_to(self.depth - 1, world);
        }
        can_redo
    }

    fn go_to(&mut self, depth: usize, world: &mut World) {
        // A test drive needs room on the shelf too, and may have pushed the step out.
        self.depth = depth.min(world.shelf.count());
        let place = world.shelf.count() - self.depth;
        world.shelf.unpack(place, &mut world.track);
    }
}
