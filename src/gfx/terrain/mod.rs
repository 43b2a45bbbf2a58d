//! A landscape of 256x256 cells that wraps at its edges, seen in perspective.

mod camera;
mod scenery;
mod steps;

pub use camera::{Camera, FOCAL_PIXELS, Spot};

use super::canvas::offset;
use super::ground;
use super::{Canvas, Floors, Sheet, sheet_bytes};
use crate::far::terrain::{Rays, VIEW_SIZE};
use crate::far::{Arena, FarMap, SharedBlock};
use crate::hal::Area;
use crate::math::{Fixed, Vec2};

/// Where the sky lies in `scenery`, which leaves out the picture's swatch.
const SKY: Area = Area {
    y: ground::GRAIN.height,
    ..ground::SKY
};

/// Steps of the height map to one cell.
pub const HEIGHTS_PER_CELL: i32 = 8;

pub struct TerrainRenderer {
    rays: Rays,
    /// The grain and the sky.
    scenery: SharedBlock,
}

impl TerrainRenderer {
    pub const PARAGRAPHS: u16 = Rays::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        let mut rays = Rays::new(arena);
        steps::lay_out(&mut rays);
        Self {
            rays,
            scenery: SharedBlock::new(sheet_bytes(SKY.bottom())),
        }
    }

    /// Fills the camera's view with sky and ground. `ground` holds a `Ground` for each cell.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: &Camera,
        heights: &FarMap,
        ground: &FarMap,
        half_the_rays: bool,
    ) {
        canvas.begin(camera.view);
        self.draw_sky(canvas, camera);

        let rays = &mut self.rays;
        rays.set_view(offset(camera.view.x, camera.view.y), half_the_rays);
        steps::aim(rays, camera);
        let ray_width = rays.ray_width() as i32;
        let strip = rays.strip_columns();
        let ray = |column: i32| bits(camera.ray(column, ray_width));
        rays.set_turn(bits(
            camera.right * (Fixed::from_int(ray_width) / camera::FOCAL_PIXELS),
        ));

        // A strip blends from the ray before its first to its last.
        rays.sample_first(ray(-ray_width), heights, ground);
        rays.set_direction(ray(0));
        for column in (0..VIEW_SIZE).step_by(strip) {
            rays.sample(ray((column + strip) as i32 - ray_width), heights, ground);
            rays.set_grain_back(steps::grain_back(rays.direction()));
            rays.paint_near(column, &self.scenery, &mut canvas.pixels);
        }

        rays.set_direction(ray(0));
        rays.paint_far(heights, ground, &mut canvas.pixels);
    }

    /// What the ground of the last frame hides of a thing at `depth`.
    pub fn floors(&self, depth: Fixed) -> Floors<'_> {
        match steps::band_before(depth) {
            Some(band) => Floors {
                rows: self.rays.skyline(band),
                mask: !(self.rays.ray_width() as u16 - 1),
            },
            None => Floors::NONE,
        }
    }

    /// The sky alone, in the area that the canvas has begun.
    pub fn draw_sky(&self, canvas: &mut Canvas, camera: &Camera) {
        let view = camera.view;
        let horizon = view.y + camera.horizon;
        let top = horizon - SKY.height;
        let zenith = self.scenery.pixel(SKY.x, SKY.y);
        canvas.fill(
            Area {
                height: top - view.y,
                ..view
            },
            zenith,
        );

        let scroll = (i32::from(camera.heading.steps()) * 3 / 256) % SKY.width;
        canvas.copy(&self.scenery, SKY, view.x - scroll, top);
        canvas.copy(&self.scenery, SKY, view.x - scroll + SKY.width, top);

        let haze = self.scenery.pixel(SKY.right() - 1, SKY.bottom() - 1);
        let height = steps::lowest_far_edge(camera);
        canvas.fill(
            Area {
                y: horizon,
                height,
                ..view
            },
            haze,
        );
    }
}

fn bits(vector: Vec2) -> [i32; 2] {
    [vector.x.to_bits(), vector.y.to_bits()]
}
