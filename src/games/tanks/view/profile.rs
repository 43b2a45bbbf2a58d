//! The side view: a slice of the world along the line of fire.

use super::Watched;
use super::effects::Effects;
use super::fire_figure::flicker;
use super::map::draw_cross;
use super::shot_log::ShotLog;
use super::task_marks;
use crate::games::tanks::art::panel::PROFILE;
use crate::games::tanks::sim::{Flight, HEIGHT_UNITS_PER_CELL, World, offset};
use crate::gfx::colours::{self, BLACK, CYAN, EARTH, FIRE, STEEL, WHITE};
use crate::gfx::ground::material_ramp;
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{Fixed, Vec2, Vec3};

/// The same across as up, so that a shot's angle is true.
const CELLS_PER_PIXEL: Fixed = Fixed::ratio(5, 4);
const PIXELS_PER_CELL: Fixed = Fixed::ratio(4, 5);
/// The watched tank's column.
const ORIGIN: i32 = 5;
const BEDROCK_ROW: i32 = PROFILE.height - 2;
/// Other tanks and their shells show if they are this near the line, in cells.
const SLICE_HALF_WIDTH: Fixed = Fixed::from_int(20);
/// A tank this near the line is drawn at full brightness.
const ON_THE_LINE: Fixed = Fixed::from_int(4);
/// The aiming guide shows only the start of a shot; the rest is the player's skill.
const GUIDE_TICKS: i32 = 48;
/// 500 m.
const GRID_PIXELS: i32 = 41;

/// The upright plane through the line of fire.
struct Slice {
    ahead: Vec2,
    middle: Vec2,
}

impl Slice {
    const MIDDLE_COLUMN: i32 = PROFILE.width / 2;

    fn new(watched: &Watched) -> Self {
        let ahead = Vec2::from_bearing(watched.aim.heading);
        let middle = watched.tank.position.flat()
            + ahead * (CELLS_PER_PIXEL * (Self::MIDDLE_COLUMN - ORIGIN));
        Self { ahead, middle }
    }

    /// A place's pixel, and how far the place is to one side of the slice.
    fn project(&self, place: Vec3) -> (i32, i32, Fixed) {
        let way = offset(self.middle, place.flat());
        let x = PROFILE.x + Self::MIDDLE_COLUMN + (way.dot(self.ahead) * PIXELS_PER_CELL).round();
        let y = PROFILE.y + BEDROCK_ROW - (place.z * PIXELS_PER_CELL).round();
        (x, y, way.dot(self.ahead.right()).abs())
    }
}

pub fn draw(
    canvas: &mut Canvas,
    world: &World,
    watched: &Watched,
    shots: &ShotLog,
    effects: &Effects,
) {
    let slice = Slice::new(watched);
    canvas.begin(PROFILE);
    draw_backdrop(canvas);
    draw_ground(canvas, world, &slice);

    let mut dot = |place, colour| {
        let (x, y, _) = slice.project(place);
        canvas.plot(x, y, colour);
    };
    for place in shots.path() {
        dot(place, FIRE.shade(10));
    }
    let unit = watched.tank.id;
    let smoke = colours::player(world.colour_of(unit)).lightest();
    effects
        .tracers
        .trace(unit, false, &mut |place| dot(place, smoke));
    let guide = Flight::launched(watched.tank.pivot(), watched.aim);
    for ticks in (4..=GUIDE_TICKS).step_by(4) {
        dot(
            guide.windless_position(world.rules(), ticks),
            CYAN.shade(3 - (ticks / 20) as u8),
        );
    }

    draw_fires(canvas, world, &slice, effects.ticks());
    for task in world.tasks() {
        let (x, y, aside) = slice.project(task.place);
        if aside < SLICE_HALF_WIDTH && task.vehicle().is_none() && task.duty.is_aimed_at() {
            task_marks::draw_on_profile(canvas, &task, x, y);
        }
    }
    for tank in world.survivors() {
        let (x, y, aside) = slice.project(tank.position);
        if aside < SLICE_HALF_WIDTH && !watched.cannot_see(tank, world) {
            let colour = colours::player(world.colour_of(tank.id)).shade(if aside < ON_THE_LINE {
                3
            } else {
                1
            });
            canvas.fill(Area::new(x - 2, y - 2, 5, 2), colour);
            canvas.fill(Area::new(x - 1, y - 3, 3, 1), colour);
            if tank.parachuting {
                canvas.fill(Area::new(x - 1, y - 8, 3, 1), WHITE);
                canvas.fill(Area::new(x - 2, y - 7, 5, 1), WHITE);
                canvas.fill(Area::new(x, y - 6, 1, 3), STEEL.shade(8));
            }
        }
    }
    if let Some((x, y, _)) = watched.tank.last_impact.map(|place| slice.project(place)) {
        draw_cross(canvas, x, y);
    }
    for blast in effects.blasts() {
        let ((x, y, aside), radius) = (slice.project(blast.place), blast.radius());
        if aside < SLICE_HALF_WIDTH {
            canvas.disc(
                x,
                y,
                (PIXELS_PER_CELL * radius).round(),
                FIRE.shade(blast.heat()),
            );
        }
    }
    for shell in world.shells() {
        let (x, y, aside) = slice.project(shell.flight.position);
        if aside < SLICE_HALF_WIDTH || shell.owner == watched.tank.id {
            // One that is above the picture runs along its top edge.
            canvas.fill(Area::new(x, (y - 1).max(PROFILE.y - 1), 2, 2), WHITE);
        }
    }
}

fn draw_fires(canvas: &mut Canvas, world: &World, slice: &Slice, ticks: u32) {
    for fire in world.fires() {
        for &flame in fire.flames() {
            let place = flame.place();
            let (x, y, aside) = slice.project(place.at_height(world.terrain().height_at(place)));
            if aside < SLICE_HALF_WIDTH {
                let colour = flicker(flame, ticks);
                let height = 2 + i32::from(colour & 1);
                canvas.fill(Area::new(x, y - height, 2, height), colour);
            }
        }
    }
}

fn draw_backdrop(canvas: &mut Canvas) {
    const LABEL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(7)).right_aligned();
    canvas.fill(PROFILE, BLACK);
    for (line, label) in (1..).zip(["500", "1000"]) {
        let x = PROFILE.x + ORIGIN + line * GRID_PIXELS;
        canvas.fill(
            Area {
                x,
                width: 1,
                ..PROFILE
            },
            STEEL.shade(2),
        );
        canvas.text(LABEL, x - 1, PROFILE.y + 1, label.as_bytes());
    }
}

fn draw_ground(canvas: &mut Canvas, world: &World, slice: &Slice) {
    const ROWS_PER_UNIT: i32 = PIXELS_PER_CELL.to_bits() / HEIGHT_UNITS_PER_CELL;
    let step = slice.ahead * CELLS_PER_PIXEL;
    let mut place = slice.middle - step * Fixed::from_int(Slice::MIDDLE_COLUMN);
    place += Vec2::new(Fixed::HALF, Fixed::HALF);

    let mut tops = [0; PROFILE.width as usize];
    for top in &mut tops {
        let height = world
            .terrain()
            .heights()
            .get(place.x.floor() as u8, place.y.floor() as u8);
        *top = (BEDROCK_ROW - Fixed::from_bits(i32::from(height) * ROWS_PER_UNIT).round()) as u8;
        place += step;
    }
    canvas.silhouette(&tops, EARTH.shade(4), EARTH.shade(1));

    if world.terrain().liquid().is_some() {
        let highest_pool = i32::from(world.terrain().shore(u8::MAX)) - 1;
        let surface = BEDROCK_ROW - Fixed::from_bits(highest_pool * ROWS_PER_UNIT).round();
        let is_pool = |top: &u8| i32::from(*top) >= surface;
        let mut x = PROFILE.x;
        for run in tops.chunk_by(|one, next| is_pool(one) == is_pool(next)) {
            let area = Area::new(x, PROFILE.y + surface, run.len() as i32, PROFILE.height);
            if is_pool(&run[0]) {
                canvas.fill(area, material_ramp(0).shade(9));
            }
            x = area.right();
        }
    }
}
