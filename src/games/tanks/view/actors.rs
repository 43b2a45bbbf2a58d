//! Everything that stands on the terrain or flies over it, drawn from the back to the front.

use super::Watched;
use super::cloud_figure::Cloud;
use super::effects::Effects;
use super::fire_figure::WIDEST_FLAME;
use super::particles::{Particle, Shape};
use super::sprites::Sprites;
use super::townscape::Retouch;
use crate::far::swap;
use crate::games::tanks::art::panel;
use crate::games::tanks::sim::{Tank, TankId, World};
use crate::gfx::terrain::{Camera, Spot, TerrainRenderer};
use crate::gfx::{Canvas, Sprite};
use crate::hal::Area;
use crate::math::{Fixed, Vec3};

const MOST_FIGURES: usize = 56;
/// About how many instructions a frame may spend on big smoke, big fire, small clouds and flames, on
/// HIGH, on LOW and in a hurry. The nearest come first, and those that do not fit are left out.
const BUDGETS: [[i32; 4]; 3] = [
    [85_000, 170_000, 65_000, 85_000],
    [24_000, 56_000, 30_000, 36_000],
    [10_000, 30_000, 12_000, 16_000],
];
const SMALL_CLOUD_PIXELS: i32 = 24;
/// What any figure costs before its first pixel.
const FIGURE_COST: i32 = 700;
/// A tank or a crate is no wider than this, with its shield or its parachute.
const SOLID_CELLS: Fixed = Fixed::from_int(6);

#[derive(Clone, Copy)]
pub enum Subject {
    Tank(TankId),
    /// By its index.
    Crate(u8),
    Cloud(Cloud),
    /// With its quirk.
    Flame(Cloud, u8),
    /// A cloud for which the frame has no time.
    LeftOut,
}

/// Something in view that is drawn as a sprite.
/// Its spot is kept small, because the list is on the stack.
#[derive(Clone, Copy)]
struct Figure {
    x: i16,
    y: i16,
    depth: Fixed,
    scale: Fixed,
    subject: Subject,
}

impl Figure {
    fn new(spot: &Spot, subject: Subject) -> Self {
        Self {
            x: spot.x as i16,
            y: spot.y as i16,
            depth: spot.depth,
            scale: spot.scale,
            subject,
        }
    }

    fn spot(&self) -> Spot {
        Spot {
            x: self.x.into(),
            y: self.y.into(),
            depth: self.depth,
            scale: self.scale,
        }
    }
}

/// In order of depth, nearest first.
pub struct Figures {
    list: [Figure; MOST_FIGURES],
    count: usize,
}

impl Figures {
    pub fn is_full(&self) -> bool {
        self.count == MOST_FIGURES
    }

    #[inline(never)]
    pub fn insert(&mut self, spot: Spot, subject: Subject) {
        if self.is_full() {
            return;
        }
        let mut place = self.count;
        while place > 0 && self.list[place - 1].depth > spot.depth {
            self.list[place] = self.list[place - 1];
            place -= 1;
        }
        self.list[place] = Figure::new(&spot, subject);
        self.count += 1;
    }
}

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
        let blank = Figure::new(&Spot::default(), Subject::LeftOut);
        let mut figures = Figures {
            list: [blank; _],
            count: 0,
        };
        let mut lowest_ahead = 0;
        for tank in self.world.tanks() {
            if let Some(spot) = self.camera.see(self.place_of(tank))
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
                Shape::Speck | Shape::Streak if self.is_hurried => {}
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

        let figures = &mut figures.list[..figures.count];
        self.keep_to_budget(figures);
        for figure in figures.iter().rev() {
            let (spot, subject) = (&figure.spot(), &figure.subject);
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
    fn keep_to_budget(&self, figures: &mut [Figure]) {
        let mut budgets = BUDGETS[usize::from(self.is_low_detail) + usize::from(self.is_hurried)];
        for figure in figures {
            let (Subject::Cloud(cloud) | Subject::Flame(cloud, _)) = &figure.subject else {
                continue;
            };
            let width = (cloud.cells() * figure.scale).floor();
            // Flames and small clouds are not worth clipping to count their pixels.
            let roughly = 2 * width.min(WIDEST_FLAME).pow(2);
            let (sort, painting) = match figure.subject {
                Subject::Flame(..) => (3, roughly),
                _ if width <= SMALL_CLOUD_PIXELS => (2, roughly),
                _ => (
                    usize::from(cloud.stuff.glows()),
                    self.cost_of(cloud, &figure.spot()),
                ),
            };
            let (budget, cost) = (&mut budgets[sort], FIGURE_COST + painting);
            // The one that overruns the budget may do so by half its cost.
            if cost / 2 < *budget {
                *budget -= cost;
            } else {
                figure.subject = Subject::LeftOut;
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
