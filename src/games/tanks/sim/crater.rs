//! Craters and mounds. They wait in a queue and are shaped a strip a tick, from the middle out.

use super::{Charge, Effect, HEIGHT_UNITS_PER_CELL, Terrain};
use crate::math::{Vec3, carry_struct};

/// How many cells a strip may hold. More would make a 386 stutter as it shaped and lit them.
const CELLS_PER_TICK: i32 = 200;
const QUEUE_LENGTH: usize = 8;

/// The shapes are functions of the squared distance from the centre, with this at the radius.
const EDGE: i32 = 256;
/// The rim lies this far to either side of `EDGE`.
const RIM_WIDTH: i32 = 112;

/// A rectangle of cells whose heights may have changed: all or part of a crater's square. It wraps
/// round the map's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub west: u8,
    pub north: u8,
    pub columns: u8,
    pub rows: u8,
    /// The cell at the middle of the whole crater.
    pub centre_x: u8,
    pub centre_y: u8,
    pub charge: Charge,
}

#[derive(Clone, Copy, Default)]
struct Crater {
    x: u8,
    y: u8,
    /// Of the explosion, in height units.
    height: i16,
    rim_height: u8,
    charge: Charge,
    /// The rows from `done_from` to just before `done_to` are shaped, counting from the centre.
    done_from: i8,
    done_to: i8,
}

carry_struct!(Crater {
    x,
    y,
    height,
    rim_height,
    charge,
    done_from,
    done_to
});

impl Crater {
    /// How far from the centre the ground changes, rim included.
    fn reach(&self) -> i32 {
        i32::from(self.charge.warhead().radius_cells) * 6 / 5
    }

    fn is_finished(&self) -> bool {
        i32::from(self.done_to - self.done_from) > 2 * self.reach()
    }

    fn shape_next_strip(&mut self, terrain: &mut Terrain) -> Patch {
        let reach = self.reach();
        let columns = 2 * reach + 1;
        let rows = CELLS_PER_TICK / columns;
        let (done_from, done_to) = (i32::from(self.done_from), i32::from(self.done_to));
        let first = if done_from == done_to {
            -rows / 2
        } else if done_to - 1 <= -done_from && done_to <= reach {
            done_to
        } else {
            done_from - rows
        };
        let (from, to) = (first.max(-reach), (first + rows).min(reach + 1));
        for row in from..to {
            self.shape_row(terrain, row);
        }
        self.done_from = done_from.min(from) as i8;
        self.done_to = done_to.max(to) as i8;
        Patch {
            west: self.x.wrapping_sub(reach as u8),
            north: self.y.wrapping_add(from as u8),
            columns: columns as u8,
            rows: (to - from) as u8,
            centre_x: self.x,
            centre_y: self.y,
            charge: self.charge,
        }
    }

    #[inline(never)]
    fn shape_row(&self, terrain: &mut Terrain, row: i32) {
        let warhead = self.charge.warhead();
        let radius = i32::from(warhead.radius_cells);
        let scale = EDGE * 256 / (radius * radius);
        let depth = bowl_depth(radius);
        // A blast takes a lens out of a hillside, and what was above drops into the gap. A riot
        // bomb clears the earth above it too, which is what frees a buried tank.
        let thickness = if warhead.effect == Effect::Blast {
            2
        } else {
            8
        };
        let y = self.y.wrapping_add(row as u8);
        let reach = self.reach();
        for column in -reach..reach + 1 {
            let inside = EDGE - (((column * column + row * row) * scale) >> 8);
            if inside <= -RIM_WIDTH {
                continue;
            }
            terrain.reshape(self.x.wrapping_add(column as u8), y, |ground| {
                let bowl = inside.max(0) * depth;
                if warhead.effect == Effect::AddEarth {
                    return ground + ((bowl * inside) >> 15);
                }
                let floor = i32::from(self.height) - (bowl >> 8);
                let dug = (ground - floor).min((bowl * thickness) >> 8).max(0);
                let rim = (RIM_WIDTH - inside.abs()).max(0) * i32::from(self.rim_height);
                ground - dug + ((rim + 64) >> 7)
            });
        }
    }
}

/// In height units: three tenths of the radius. A mound is twice as high.
fn bowl_depth(radius_cells: i32) -> i32 {
    radius_cells * HEIGHT_UNITS_PER_CELL * 3 / 10
}

/// The craters that are not finished, oldest first.
#[derive(Default)]
pub(super) struct Craters([Option<Crater>; QUEUE_LENGTH]);

carry_struct!(Craters(_));

impl Craters {
    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    pub fn is_full(&self) -> bool {
        self.0[QUEUE_LENGTH - 1].is_some()
    }

    /// Queues whatever the charge does to the ground. The queue must not be full.
    pub fn begin(&mut self, terrain: &Terrain, place: Vec3, charge: Charge) {
        let warhead = charge.warhead();
        let depth = bowl_depth(warhead.radius_cells.into());
        let clearance = place.z - terrain.height_at(place.flat());
        let bite = depth - (clearance * HEIGHT_UNITS_PER_CELL).round().max(0);
        let rim_height = match warhead.effect {
            Effect::Plasma | Effect::Fire | Effect::Smoke => return,
            Effect::Blast | Effect::RemoveEarth if bite <= 0 => return,
            Effect::Blast => (bite + 3) / 5,
            Effect::AddEarth | Effect::RemoveEarth => 0,
        };
        if let Some(free) = self.0.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(Crater {
                x: place.x.round() as u8,
                y: place.y.round() as u8,
                height: (place.z * HEIGHT_UNITS_PER_CELL).round() as i16,
                rim_height: rim_height as u8,
                charge,
                done_from: 0,
                done_to: 0,
            });
        }
    }

    /// A tick's work on the oldest crater.
    pub fn advance(&mut self, terrain: &mut Terrain) -> Option<Patch> {
        let crater = self.0[0].as_mut()?;
        let patch = crater.shape_next_strip(terrain);
        if crater.is_finished() {
            self.0.copy_within(1.., 0);
            self.0[QUEUE_LENGTH - 1] = None;
        }
        Some(patch)
    }
}
