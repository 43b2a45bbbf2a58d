//! Everything that stands on the terrain or flies over it, drawn from the back to the front.

use super::Watched;
use super::cloud_figure::Cloud;
use super::effects::Effects;
use super::fire_figure::{self, FLAME_CELLS};
use super::particles::{Particle, Shape};
use super::sprites::Sprites;
use crate::games::tanks::art::panel;
use crate::games::tanks::sim::{TankId, World};
use crate::gfx::terrain::{Camera, Spot, TerrainRenderer};
use crate::gfx::{Age, Canvas};
use crate::hal::Area;
use crate::math::{Fixed, Vec3};

const MOST_FIGURES: usize = 56;
/// Once nearer fire and smoke has covered the view this many times over, what lies behind is
/// left out. Little of it would show, and it would cost more than the terrain.
const MOST_OVERDRAW: Fixed = Fixed::from_int(2);
const LOW_OVERDRAW: Fixed = Fixed::ratio(3, 2);
/// A figure no wider than this covers so little that it is not worth clipping to count its pixels.
const SMALL_FIGURE_PIXELS: i32 = 16;

#[derive(Clone, Copy)]
enum Subject {
    Tank(TankId),
    /// By its particle's index.
    Cloud(u8),
    /// By its quirk.
    Flame(u8),
}

/// Something in view that is drawn as a sprite.
#[derive(Clone, Copy)]
struct Figure {
    spot: Spot,
    subject: Subject,
}

/// In order of depth, nearest first.
struct Figures {
    list: [Figure; MOST_FIGURES],
    count: usize,
}

impl Figures {
    #[inline(never)]
    fn insert(&mut self, spot: Spot, subject: Subject) {
        if self.count == MOST_FIGURES {
            return;
        }
        let mut place = self.count;
        while place > 0 && self.list[place - 1].spot.depth > spot.depth {
            self.list[place] = self.list[place - 1];
            place -= 1;
        }
        self.list[place] = Figure { spot, subject };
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
    pub is_low_detail: bool,
}

impl Actors<'_> {
    pub fn draw(&self, canvas: &mut Canvas, sprites: &mut Sprites) {
        let blank = Figure {
            spot: Spot::default(),
            subject: Subject::Tank(TankId::default()),
        };
        let mut figures = Figures {
            list: [blank; _],
            count: 0,
        };
        let mut lowest_ahead = 0;
        for tank in self.world.tanks() {
            if let Some(spot) = self.camera.see(self.place_of(tank)) {
                if self.is_dead_ahead(tank, &spot) {
                    lowest_ahead = lowest_ahead.max(spot.y);
                }
                figures.insert(spot, Subject::Tank(tank.id));
            }
            self.draw_tracer(canvas, tank.id);
        }

        for (index, particle, age) in self.effects.particles.iter() {
            let Some(spot) = self
                .camera
                .see(self.blend(particle.position, particle.velocity))
            else {
                continue;
            };
            match particle.shape {
                Shape::Speck => self.draw_speck(canvas, sprites, particle, age, &spot),
                _ => figures.insert(spot, Subject::Cloud(index as u8)),
            }
        }

        for fire in self.world.fires() {
            for &flame in fire.flames() {
                match self.see_flame(flame) {
                    Some(spot) if figures.count < MOST_FIGURES => {
                        figures.insert(spot, Subject::Flame(fire_figure::quirk(flame)));
                    }
                    Some(spot)
                        if self.is_clear_of_ground(&Spot {
                            y: spot.y - 2,
                            ..spot
                        }) =>
                    {
                        canvas.fill(square(&spot, 3), fire_figure::flicker(flame, self.ticks));
                    }
                    _ => {}
                }
            }
        }
        self.draw_shells(canvas);

        let figures = &figures.list[..figures.count];
        let clouds_drawn = self.figures_within_overdraw(figures);
        for (rank, Figure { spot, subject }) in figures.iter().enumerate().rev() {
            match *subject {
                Subject::Tank(unit) => {
                    let tank = self.world.tank(unit);
                    self.draw_tank(canvas, sprites, tank, spot, lowest_ahead);
                }
                _ if rank >= clouds_drawn => {}
                Subject::Cloud(index) => {
                    let (particle, age) = self.effects.particles.get(index.into());
                    self.draw_cloud(canvas, sprites, &Cloud::of(particle, age), spot);
                }
                Subject::Flame(quirk) => self.draw_flame(canvas, sprites, quirk, spot),
            }
        }
    }

    /// Where a moving thing is at this frame's moment, which is a little before the last tick.
    pub(super) fn blend(&self, position: Vec3, velocity: Vec3) -> Vec3 {
        position + velocity * (self.between - Fixed::ONE)
    }

    fn figures_within_overdraw(&self, figures: &[Figure]) -> usize {
        let overdraw = if self.is_low_detail {
            LOW_OVERDRAW
        } else {
            MOST_OVERDRAW
        };
        let mut pixels_left = (overdraw * (panel::VIEW.width * panel::VIEW.height / 2)).floor() * 2;
        let fits = |figure: &&Figure| {
            let had_room = pixels_left > 0;
            let cells = match figure.subject {
                Subject::Tank(_) => return had_room,
                Subject::Cloud(index) => {
                    let (particle, age) = self.effects.particles.get(index.into());
                    particle.width(age)
                }
                Subject::Flame(_) => FLAME_CELLS,
            };
            let width = (cells * figure.spot.scale).floor();
            pixels_left -= if width <= SMALL_FIGURE_PIXELS {
                width * width
            } else {
                let shown = square(&figure.spot, width).overlap(&panel::VIEW);
                shown.map_or(0, |shown| shown.width * shown.height)
            };
            had_room
        };
        figures.iter().take_while(fits).count()
    }

    fn draw_speck(
        &self,
        canvas: &mut Canvas,
        sprites: &Sprites,
        particle: &Particle,
        age: Age,
        spot: &Spot,
    ) {
        if self.is_clear_of_ground(spot) {
            let colour = sprites.colour_of(particle.stuff, age.frame(16));
            match (particle.width(age) * spot.scale).floor() {
                ..=1 => canvas.plot(spot.x, spot.y, colour),
                width => canvas.fill(square(spot, width.min(3)), colour),
            }
        }
    }

    /// Whether a point is in the view, and not behind a hill.
    pub(super) fn is_clear_of_ground(&self, spot: &Spot) -> bool {
        let view = panel::VIEW;
        view.contains(spot.x, spot.y)
            && spot.y - view.y < self.renderer.floors(spot.depth).at(spot.x - view.x)
    }
}

fn square(centre: &Spot, width: i32) -> Area {
    Area::new(centre.x - width / 2, centre.y - width / 2, width, width)
}
