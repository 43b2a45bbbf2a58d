//! The overhead map: the whole world, north up, with the watched tank in the middle.

use super::Watched;
use super::crate_figure::beacon;
use super::effects::Effects;
use super::fire_figure::flicker;
use super::paint::Painter;
use super::shot_log::ShotLog;
use super::shots::Shots;
use super::task_marks;
use super::threat::Threat;
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::tanks::art::panel::MAP;
use crate::games::tanks::sim::{StructureKind, Terrain, World};
use crate::gfx::colours::{self, BLACK, FIRE, STEEL, WHITE};
use crate::gfx::ground::Ground;
use crate::gfx::terrain::TerrainRenderer;
use crate::gfx::{Canvas, Sheet, sheet_bytes};
use crate::hal::Area;
use crate::math::{Fixed, Vec2, Vec3};

const SIZE: i32 = MAP.width;
pub const CELLS_PER_PIXEL: i32 = 256 / SIZE;
/// A sheet is four times as wide as the map, so the picture lies in it as four strips side by side.
const STRIP_ROWS: i32 = SIZE / 4;

/// What the map warns the watched tank of.
pub struct Dangers<'a> {
    pub shots: &'a Shots,
    pub threat: Option<Threat>,
}

pub struct Map {
    picture: FarBlock,
    /// One bit for each row of the picture.
    rows_fresh: u64,
}

impl Map {
    pub const PARAGRAPHS: u16 = paragraphs_for(sheet_bytes(STRIP_ROWS));

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            picture: arena.take(sheet_bytes(STRIP_ROWS)),
            rows_fresh: 0,
        }
    }

    pub fn start(&mut self) {
        self.rows_fresh = 0;
        for row in 0..SIZE {
            self.write_pixels(0, row, &[BLACK; SIZE as usize]);
        }
    }

    /// Notes that the ground has changed.
    pub fn forget_rows(&mut self, north: u8, rows: u8) {
        for row in 0..rows {
            self.rows_fresh &= !(1 << (i32::from(north.wrapping_add(row)) / CELLS_PER_PIXEL));
        }
    }

    /// Brings the picture up to date with the ground. Each pixel shows one cell, or a building.
    pub fn refresh(&mut self, painter: &Painter, renderer: &TerrainRenderer, terrain: &Terrain) {
        if self.rows_fresh == u64::MAX {
            return;
        }
        for row in 0..i32::from(painter.rows_painted()) / CELLS_PER_PIXEL {
            if self.rows_fresh & 1 << row == 0 {
                self.rows_fresh |= 1 << row;
                let middle = |pixel: i32| (pixel * CELLS_PER_PIXEL + CELLS_PER_PIXEL / 2) as u8;
                let ground = |x: usize| Ground(painter.ground().get(middle(x as i32), middle(row)));
                let pixels: [u8; SIZE as usize] =
                    core::array::from_fn(|x| renderer.colour_of(ground(x)));
                self.write_pixels(0, row, &pixels);
            }
        }
        for structure in terrain.structures() {
            let colour = match structure.kind {
                _ if structure.is_ruined() => continue,
                StructureKind::Tree | StructureKind::Bush => continue,
                StructureKind::FuelTank => FIRE.shade(5),
                StructureKind::House | StructureKind::Tower => STEEL.shade(13),
            };
            let [x, row] = [structure.x, structure.y].map(|cell| i32::from(cell) / CELLS_PER_PIXEL);
            self.write_pixels(x, row, &[colour]);
        }
    }

    fn write_pixels(&mut self, x: i32, row: i32, pixels: &[u8]) {
        self.picture
            .write_pixels(row / STRIP_ROWS * SIZE + x, row % STRIP_ROWS, pixels);
    }

    /// The map as far as it has been made.
    pub fn draw_survey(&self, canvas: &mut Canvas) {
        self.draw_picture(canvas, 0, 0);
    }

    /// With the picture's pixel `left`, `top` in the corner, and the rest wrapped round.
    fn draw_picture(&self, canvas: &mut Canvas, left: i32, top: i32) {
        canvas.begin(MAP);
        for strip in 0..SIZE / STRIP_ROWS {
            let source = Area::new(strip * SIZE, 0, SIZE, STRIP_ROWS);
            let (x, y) = (
                MAP.x - left,
                MAP.y + (strip * STRIP_ROWS - top).rem_euclid(SIZE),
            );
            for (right, up) in [(0, 0), (SIZE, 0), (0, SIZE), (SIZE, SIZE)] {
                canvas.copy(&self.picture, source, x + right, y - up);
            }
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        watched: &Watched,
        shots: &ShotLog,
        effects: &Effects,
        dangers: &Dangers,
    ) {
        let pixel = |cells: Fixed| cells.floor().div_euclid(CELLS_PER_PIXEL);
        let corner = |cells: Fixed| (pixel(cells) - SIZE / 2).rem_euclid(SIZE);
        let (left, top) = (
            corner(watched.tank.position.x),
            corner(watched.tank.position.y),
        );
        self.draw_picture(canvas, left, top);
        let spot = |place: Vec3| {
            (
                MAP.x + (pixel(place.x) - left).rem_euclid(SIZE),
                MAP.y + (pixel(place.y) - top).rem_euclid(SIZE),
            )
        };

        let centre = spot(watched.tank.position);
        let ahead = Vec2::from_bearing(watched.aim.heading);
        for distance in (4..SIZE * 3 / 4).step_by(2) {
            let (x, y) = ((ahead.x * distance).round(), (ahead.y * distance).round());
            canvas.plot(
                centre.0 + x,
                centre.1 + y,
                STEEL.shade(if distance % 4 == 0 { 15 } else { 1 }),
            );
        }
        for tank in world.tanks() {
            effects.tracers.trace(tank.id, false, &mut |place| {
                let (x, y) = spot(place);
                canvas.plot(x, y, colours::player(world.colour_of(tank.id)).lightest());
            });
            for &flame in world.fires()[tank.id.index()].flames() {
                let (x, y) = spot(flame.place().at_height(Fixed::ZERO));
                canvas.plot(x, y, flicker(flame, effects.ticks()));
            }
        }
        for (x, y) in shots.path().map(spot) {
            canvas.plot(x, y, FIRE.shade(13));
        }
        if let Some((x, y)) = watched.tank.last_impact.map(spot) {
            draw_cross(canvas, x, y);
        }
        for blast in effects.blasts() {
            let (x, y) = spot(blast.place);
            canvas.disc(
                x,
                y,
                blast.radius() / CELLS_PER_PIXEL,
                FIRE.shade(blast.heat()),
            );
        }
        for mine in world.mines() {
            if !world.are_enemies(mine.owner, watched.tank.id) {
                let (x, y) = spot(mine.place().at_height(Fixed::ZERO));
                canvas.plot(x, y + 1, BLACK);
                canvas.plot(
                    x,
                    y,
                    colours::player(world.colour_of(mine.owner)).lightest(),
                );
            }
        }
        for task in world.tasks() {
            if !task
                .vehicle()
                .is_some_and(|unit| watched.cannot_see(world.tank(unit), world))
            {
                task_marks::draw_on_map(canvas, &task, spot(task.place), effects.ticks());
            }
        }
        for supplies in world.crates() {
            // A cross, as on the crate's label.
            let (x, y) = spot(supplies.position);
            canvas.fill(Area::new(x - 2, y - 2, 5, 5), STEEL.shade(1));
            canvas.fill(Area::new(x - 2, y, 5, 1), beacon(effects.ticks()));
            canvas.fill(Area::new(x, y - 2, 1, 5), beacon(effects.ticks()));
        }
        for tank in world.survivors() {
            if watched.cannot_see(tank, world) {
                continue;
            }
            let (x, y) = spot(tank.position);
            if effects.arrivals.is_descending(tank.id) {
                canvas.ring(x, y, 11 - (effects.ticks() / 2 % 8) as i32, &[WHITE; _]);
            }
            let outline = if tank.id == watched.tank.id {
                WHITE
            } else if dangers.shots.is_ranging_on(tank.id, watched.tank.id) {
                Threat::colour(world)
            } else {
                BLACK
            };
            canvas.fill(Area::new(x - 2, y - 2, 5, 5), outline);
            canvas.fill(
                Area::new(x - 1, y - 1, 3, 3),
                colours::player(world.colour_of(tank.id)).shade(3),
            );
        }
        if let Some(threat) = dangers.threat
            && let Some(shell) = world.shell_of(threat.gunner)
        {
            let ((x, y), colour) = (spot(threat.landing), Threat::colour(world));
            canvas.ring(x, y, 6, &[colour; _]);
            let (x, y) = spot(shell.flight.position);
            canvas.fill(Area::new(x - 1, y - 1, 3, 3), colour);
        }
        for shell in world.shells() {
            let (x, y) = spot(shell.flight.position);
            canvas.plot(x + 1, y + 1, BLACK);
            canvas.plot(x, y, WHITE);
        }
    }
}

/// Marks where the last shot came down.
pub fn draw_cross(canvas: &mut Canvas, x: i32, y: i32) {
    for (colour, y) in [(BLACK, y + 1), (FIRE.shade(14), y)] {
        canvas.line((x - 2, y - 2), (x + 2, y + 2), colour);
        canvas.line((x - 2, y + 2), (x + 2, y - 2), colour);
    }
}
