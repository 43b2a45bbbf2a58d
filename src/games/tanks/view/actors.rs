//! Everything that stands on the terrain or flies over it, drawn from the back to the front.

use super::Watched;
use super::cloud_figure::Cloud;
use super::effects::Effects;
use super::figures::{Figures, Subject};
use super::fire_figure::WIDEST_FLAME;
use super::particles::{Particle, Shape};
use super::sprites::Sprites;
use super::townscape::Retouch;
use crate::far::swap;
use crate::games::tanks::art::panel;
use crate::games::tanks::sim::{Tank, World};
use crate::gfx::terrain::{Camera, Spot, TerrainRenderer};
use crate::gfx::{Canvas, Sprite};
use crate::hal::Area;
use crate::math::{Fixed, Vec3};

/// About how many instructions a frame may spend on big smoke, big fire, small clouds and flames, on
/// HIGH, on LOW and in a hurry. The nearest come first, and those that do not fit are left out.
const BUDGETS: [[i32; 4]; 3] = [
    [85_000, 170_000, 65_000, 85_000],
    [24_000, 56_000, 30_000, 36_000],
    [8_000, 26_000, 10_000, 13_000],
];
const SMALL_CLOUD_PIXELS: i32 = 24;
/// What any figure costs before its first pixel.
const FIGURE_COST: i32 = 700;
/// A tank or a crate is no wider than this, with its shield or its parachute.
const SOLID_CELLS: Fixed = Fixed::from_int(6);

pub struct Actors<'a> {
    pub world: &'a World,
    pub camera: &'a Camera,
    pub renderer: &'a TerrainRenderer,
    pub effects: &'a Effects,
    pub watched: &'a Watched<'a>,
    /// Where the watched tank is, while the camera chases it.
    pub watched_place: Option<Vec3>,
    pub between: Fixed,
    pub ticks: u32,
    pub crate_sprite: Sprite,
    pub is_low_detail: bool,
    /// A slow PC has fallen behind, so even LOW draws less smoke and debris.
    pub is_hurried: bool,
}

impl Actors<'_> {
    pub fn draw(&self, canvas: &mut Canvas, sprites: &mut Sprites, retouch: &mut Retouch) {
        let mut figures = Figures::new();
        let mut lowest_ahead = 0;
        for tank in self.world.tanks() {
            if let Some(spot) = self.camera.see(self.place_of(tank))
                && !tank.is_absent
                && !self.is_screened(tank)
            {
                if self.is_dead_ahead(tank, &spot) {
                    lowest_ahead = lowest_ahead.max(spot.y);
                }
                figures.insert(spot, Subject::Tank(tank.id));
            }
            if !self.is_hurried || tank.id == self.watched.tank.id {
                self.draw_tracer(canvas, tank.id);
            }
        }

        if self.world.is_mission() {
            self.draw_zones(canvas);
        }
        for (index, supplies) in self.world.crates().iter().enumerate() {
            if let Some(spot) = self.camera.see(supplies.position) {
                figures.insert(spot, Subject::Crate(index as u8));
            }
        }
        if !(self.world.mines().is_empty() && self.world.clouds().is_empty()) {
            swap::rare_figures(|| {
                self.draw_mines(canvas, sprites);
                self.list_smoke_screens(&mut figures);
            });
        }

        for (_, particle, age) in self.effects.particles.iter() {
            match particle.shape {
                Shape::Speck | Shape::Streak | Shape::Wave if self.is_hurried => {}
                Shape::Cloud
                    if self.is_hurried && particle.is_mirrored && !particle.stuff.glows() => {}
                Shape::Cloud => {
                    if let Some(spot) = self.camera.see(self.place_of_particle(particle)) {
                        figures.insert(spot, Subject::Cloud(Cloud::of(particle, age)));
                    }
                }
                Shape::Aircraft => {
                    swap::rare_figures(|| self.draw_aircraft(canvas, sprites, particle))
                }
                // About half of the specks of each spray are mirrored, and LOW does without those.
                Shape::Speck | Shape::Streak if self.is_low_detail && particle.is_mirrored => {}
                _ => self.draw_spark(canvas, sprites, particle, age),
            }
        }
        for fire in self
            .world
            .fires()
            .iter()
            .filter(|fire| !fire.flames().is_empty())
        {
            swap::rare_figures(|| self.list_flames(canvas, fire, &mut figures));
        }
        self.draw_shells(canvas, sprites);

        self.keep_to_budget(&mut figures);
        for rank in (0..figures.count()).rev() {
            let (spot, subject) = figures.at(rank);
            let (spot, subject) = (&spot, &*subject);
            let cells = match subject {
                Subject::Cloud(cloud) | Subject::Flame(cloud, _) => cloud.cells(),
                Subject::LeftOut => continue,
                _ => SOLID_CELLS,
            };
            retouch.make_way_for(canvas, &mut sprites.recolour, spot, cells);
            match subject {
                Subject::Tank(unit) => {
                    let tank = self.world.tank(*unit);
                    self.draw_tank(canvas, sprites, tank, spot, lowest_ahead);
                }
                Subject::Cloud(cloud) => self.draw_cloud(canvas, sprites, cloud, spot),
                Subject::Flame(flame, quirk) => {
                    swap::rare_figures(|| self.draw_flame(canvas, sprites, (flame, *quirk), spot))
                }
                Subject::Crate(index) => {
                    let supplies = &self.world.crates()[usize::from(*index)];
                    swap::rare_figures(|| self.draw_crate(canvas, sprites, supplies, spot));
                }
                Subject::LeftOut => {}
            }
        }
        retouch.finish(canvas, &mut sprites.recolour);
    }

    /// Whether smoke hides the tank from the one that is watched.
    fn is_screened(&self, tank: &Tank) -> bool {
        !self.world.clouds().is_empty()
            && tank.is_alive()
            && self.world.are_enemies(tank.id, self.watched.tank.id)
            && self.world.is_hidden(tank)
    }

    /// Where a moving thing is at this frame's moment, which is a little before the last tick.
    pub(super) fn blend(&self, position: Vec3, velocity: Vec3) -> Vec3 {
        position + velocity * (self.between - Fixed::ONE)
    }

    /// The same for a particle.
    pub(super) fn place_of_particle(&self, particle: &Particle) -> Vec3 {
        particle.position_after(self.between - Fixed::ONE)
    }

    /// Each sort has a budget of its own, so that smoke in front never puts out a fire behind.
    fn keep_to_budget(&self, figures: &mut Figures) {
        let mut budgets = BUDGETS[usize::from(self.is_low_detail) + usize::from(self.is_hurried)];
        for rank in 0..figures.count() {
            let (spot, subject) = figures.at(rank);
            let (Subject::Cloud(cloud) | Subject::Flame(cloud, _)) = &*subject else {
                continue;
            };
            let width = (cloud.cells() * spot.scale).floor();
            // Flames and small clouds are not worth clipping to count their pixels.
            let roughly = 2 * width.min(WIDEST_FLAME).pow(2);
            let (sort, painting) = match subject {
                Subject::Flame(..) => (3, roughly),
                _ if width <= SMALL_CLOUD_PIXELS => (2, roughly),
                _ => (usize::from(cloud.stuff.glows()), self.cost_of(cloud, &spot)),
            };
            let (budget, cost) = (&mut budgets[sort], FIGURE_COST + painting);
            // The one that overruns the budget may do so by half its cost.
            if cost / 2 < *budget {
                *budget -= cost;
            } else {
                *subject = Subject::LeftOut;
            }
        }
    }

    /// Where a place appears, if it is in the view and not behind a hill.
    #[inline(never)]
    pub(super) fn see_clear(&self, place: Vec3) -> Option<Spot> {
        self.camera
            .see(place)
            .filter(|spot| self.is_clear_of_ground(spot))
    }

    /// Whether a point is in the view, and not behind a hill.
    pub(super) fn is_clear_of_ground(&self, spot: &Spot) -> bool {
        let view = panel::VIEW;
        view.contains(spot.x, spot.y)
            && spot.y - view.y < self.renderer.floors(spot.depth).at(spot.x - view.x)
    }
}

pub fn square(centre: &Spot, width: i32) -> Area {
    Area::new(centre.x - width / 2, centre.y - width / 2, width, width)
}
