//! Craters, mounds and every other change to the ground. They wait in a queue and are shaped a strip
//! a tick, from the middle out.

use super::{Charge, Effect, Footing, HEIGHT_UNITS_PER_CELL, Tank, Terrain};
use crate::math::{Angle, Fixed, Vec2, Vec3, carry_enum, carry_struct};

/// How many cells a strip may hold. More would make a 386 stutter as it shaped and lit them.
const CELLS_PER_TICK: i32 = 200;
const QUEUE_LENGTH: usize = 8;

/// The shapes are functions of the squared distance from the centre, with this at the radius.
const EDGE: i32 = 256;
/// The rim lies this far to either side of `EDGE`.
const RIM_WIDTH: i32 = 112;

/// In height units.
const SHAFT_DEPTH: i32 = 12 * HEIGHT_UNITS_PER_CELL;
const WALL_HEIGHT: i32 = 9 * HEIGHT_UNITS_PER_CELL;
/// The most that liquid dirt raises the ground.
const DEEPEST_FILL: i32 = 6 * HEIGHT_UNITS_PER_CELL;
/// A wall's foot is this far to either side of its crest, in sixteenths of a cell.
const WALL_FOOT: i32 = 56;
/// Of one bite of a trench, and of one landslide.
const CUT_RADIUS: u8 = 2;
const SLUMP_RADIUS: u8 = 9;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shape {
    /// A blast takes a lens out of a hillside, and what was above drops into the gap.
    #[default]
    Lens,
    /// A riot bomb clears the earth above it too, which is what frees a buried tank.
    Bowl,
    Mound,
    Wall,
    /// Lowers whatever is above the crater's height to that height.
    Cut,
    /// Raises whatever is below it.
    Fill,
    /// Lowers whatever is above it by half the difference.
    Slump,
}

carry_enum!(Shape {
    Lens,
    Bowl,
    Mound,
    Wall,
    Cut,
    Fill,
    Slump
});

/// A rectangle of cells whose heights may have changed: all or part of a crater's square. It wraps
/// round the map's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Of the explosion, or of the level that the ground is brought to, in height units.
    height: i16,
    rim_height: u8,
    radius_cells: u8,
    shape: Shape,
    /// The way that a wall faces, as a vector 16 long.
    facing: [i8; 2],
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
    radius_cells,
    shape,
    facing,
    charge,
    done_from,
    done_to
});

impl Crater {
    fn new(place: Vec3, charge: Charge, shape: Shape, radius_cells: u8) -> Self {
        Self {
            x: place.x.round() as u8,
            y: place.y.round() as u8,
            height: (place.z * HEIGHT_UNITS_PER_CELL).round() as i16,
            radius_cells,
            shape,
            charge,
            ..Self::default()
        }
    }

    /// The mean height of the ground round its edge, in height units.
    fn brim(&self, terrain: &Terrain) -> i16 {
        let radius = self.radius_cells as i8;
        let mut sum = 0;
        for &(east, south) in &[(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let x = self.x.wrapping_add_signed(east * radius);
            let y = self.y.wrapping_add_signed(south * radius);
            sum += i16::from(terrain.heights().get(x, y));
        }
        sum / 4
    }

    /// How far from the centre the ground changes, rim included.
    fn reach(&self) -> i32 {
        let radius = i32::from(self.radius_cells);
        match self.shape {
            Shape::Lens => radius * 6 / 5,
            _ => radius,
        }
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
        let radius = i32::from(self.radius_cells);
        let scale = EDGE * 256 / (radius * radius);
        let depth = bowl_depth(radius);
        let thickness = if self.shape == Shape::Lens { 2 } else { 8 };
        let y = self.y.wrapping_add(row as u8);
        let reach = self.reach();
        for column in -reach..reach + 1 {
            let inside = EDGE - (((column * column + row * row) * scale) >> 8);
            if inside <= -RIM_WIDTH {
                continue;
            }
            terrain.reshape(self.x.wrapping_add(column as u8), y, |ground| {
                let bowl = inside.max(0) * depth;
                match self.shape {
                    Shape::Lens | Shape::Bowl => {
                        let floor = i32::from(self.height) - (bowl >> 8);
                        let dug = (ground - floor).min((bowl * thickness) >> 8).max(0);
                        let rim = (RIM_WIDTH - inside.abs()).max(0) * i32::from(self.rim_height);
                        ground - dug + ((rim + 64) >> 7)
                    }
                    Shape::Mound => ground + ((bowl * inside) >> 15),
                    _ => {
                        // The whole change is made in the middle, and fades out toward the edge.
                        let share = (inside * 2).clamp(0, EDGE);
                        ground + self.change(ground, column, row) * share / EDGE
                    }
                }
            });
        }
    }

    /// What a shape with a flat middle adds to the ground at one cell.
    #[inline(never)]
    fn change(&self, ground: i32, column: i32, row: i32) -> i32 {
        let to_level = i32::from(self.height) - ground;
        match self.shape {
            Shape::Wall => {
                let [east, south] = self.facing;
                let from_crest = (column * i32::from(east) + row * i32::from(south)).abs();
                ((WALL_FOOT - from_crest) * 2).clamp(0, WALL_HEIGHT)
            }
            Shape::Fill => to_level.clamp(0, DEEPEST_FILL),
            Shape::Slump => to_level.min(0) / 2,
            _ => to_level.min(0),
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

    /// Queues whatever the charge does to the ground. The queue must not be full. `bearing` is
    /// that of the line of fire.
    pub fn begin(&mut self, terrain: &Terrain, place: Vec3, bearing: Angle, charge: Charge) {
        let warhead = charge.warhead();
        let depth = bowl_depth(warhead.radius_cells.into());
        let clearance = place.z - terrain.height_at(place.flat());
        let bite = depth - (clearance * HEIGHT_UNITS_PER_CELL).round().max(0);
        let mut crater = Crater::new(place, charge, Shape::Cut, warhead.radius_cells);
        match warhead.effect {
            Effect::Blast | Effect::Upthrust if bite > 0 => {
                crater.shape = Shape::Lens;
                // A blast in a pool has no earth to throw up.
                if terrain.footing(place.flat()) == Footing::Dry {
                    crater.rim_height = ((bite + 3) / 5) as u8;
                }
            }
            Effect::RemoveEarth if bite > 0 => crater.shape = Shape::Bowl,
            Effect::AddEarth => crater.shape = Shape::Mound,
            Effect::Wall => {
                let facing = Vec2::from_bearing(bearing) * Fixed::from_int(16);
                crater.shape = Shape::Wall;
                crater.facing = [facing.x.round() as i8, facing.y.round() as i8];
            }
            Effect::Fill => {
                crater.shape = Shape::Fill;
                crater.height = crater.brim(terrain);
            }
            Effect::Bore => crater.height -= SHAFT_DEPTH as i16,
            Effect::Clear => {
                crater.height -= (Tank::CENTRE_HEIGHT * HEIGHT_UNITS_PER_CELL).round() as i16;
            }
            _ => return,
        }
        self.push(crater);
    }

    /// Queues one bite of a trench whose floor passes through `place`.
    pub fn cut(&mut self, place: Vec3, charge: Charge) {
        self.push(Crater::new(place, charge, Shape::Cut, CUT_RADIUS));
    }

    /// Queues a landslide, which lowers whatever stands above the ground round about.
    pub fn slump(&mut self, terrain: &Terrain, place: Vec3, charge: Charge) {
        let mut crater = Crater::new(place, charge, Shape::Slump, SLUMP_RADIUS);
        crater.height = crater.brim(terrain) - HEIGHT_UNITS_PER_CELL as i16;
        self.push(crater);
    }

    fn push(&mut self, crater: Crater) {
        if let Some(free) = self.0.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(crater);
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
