//! A landscape of 256x256 cells that wraps at its edges, seen in perspective.

mod camera;
mod scenery;
mod steps;
mod still;

pub use camera::{Camera, FOCAL_PIXELS, Spot};
pub use still::Leeway;

use core::ops::Range;

use super::canvas::{offset, patch};
use super::ground;
use super::{Canvas, Floors, Sheet, sheet_bytes};
use crate::far::terrain::{Rays, VIEW_SIZE};
use crate::far::{Arena, FarBlock, FarMap, SharedBlock, optional, pixels};
use crate::hal::Area;
use crate::math::{Fixed, Vec2};
use still::{StillPicture, Work};

/// Where the sky lies in `scenery`, which leaves out the picture's swatch.
const SKY: Area = Area {
    y: ground::GRAIN.height,
    ..ground::SKY
};

/// The props lie this much higher in `scenery`, which leaves out the ground's haze too.
const PROP_ROWS_SAVED: i32 = ground::PROP_HAZE.y - SKY.bottom();

/// Steps of the height map to one cell.
pub const HEIGHTS_PER_CELL: i32 = 8;

pub struct Maps<'a> {
    pub heights: &'a FarMap,
    /// A `Ground` for each cell.
    pub ground: &'a FarMap,
}

/// Which props have to be drawn over ground that has just been cast.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Props {
    /// All that show in these columns of the view.
    InColumns(Range<i32>),
    /// Those from [`Props::NEAREST_IN_BACKDROP`] on.
    Backdrop,
    /// Those up to [`Props::END_OF_FOREGROUND`]. The others have not moved since the last call.
    Foreground,
}

impl Props {
    /// In cells. The two overlap, so that no prop is lost as the camera backs away from it.
    pub const NEAREST_IN_BACKDROP: i32 = steps::FAR_START_CELLS;
    pub const END_OF_FOREGROUND: i32 = steps::FAR_START_CELLS + 4;
}

pub struct TerrainRenderer {
    rays: Rays,
    /// The grain, the sky and the props.
    scenery: SharedBlock,
    still: Option<StillPicture>,
    pub leeway: Leeway,
}

impl TerrainRenderer {
    pub const PARAGRAPHS: u16 = Rays::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        let mut rays = Rays::new(arena);
        steps::lay_out(&mut rays);
        Self {
            rays,
            scenery: SharedBlock::new(sheet_bytes(ground::PROPS.bottom() - PROP_ROWS_SAVED)),
            still: None,
            leeway: Leeway::NONE,
        }
    }

    /// What [`keep_still_picture_in`](Self::keep_still_picture_in) takes.
    pub const STILL_PICTURE_BYTES: usize = StillPicture::BYTES;

    /// Makes frames quicker while the camera is at rest. From then on, the caller has to say where
    /// the maps change.
    pub fn keep_still_picture_in(&mut self, block: FarBlock) {
        self.still = Some(StillPicture::new(block));
    }

    /// Says that the maps have changed everywhere.
    pub fn invalidate(&mut self) {
        if let Some(still) = &mut self.still {
            still.invalidate();
        }
    }

    /// Says that they have changed within `radius` cells of `centre`.
    pub fn invalidate_near(&mut self, centre: Vec2, radius: i32) {
        if let Some(still) = &mut self.still {
            // The near zone blends each cell with its neighbours.
            optional::cache(|| still.invalidate_near(centre, radius + 2));
        }
    }

    /// Fills the camera's view with sky and ground. If any had to be cast, `draw_props` is called
    /// once or twice, and what it draws goes into the still picture too.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: &Camera,
        maps: &Maps,
        is_coarse: bool,
        mut draw_props: impl FnMut(&mut Canvas, &Self, Props),
    ) {
        let view = camera.view;
        let was_coarse = self.is_coarse();
        self.rays.set_view(offset(view.x, view.y), is_coarse);
        if is_coarse != was_coarse {
            steps::lay_out(&mut self.rays);
            self.invalidate();
        }

        canvas.begin(view);
        let work = match &mut self.still {
            Some(still) => optional::cache(|| still.plan(camera, self.leeway)),
            None => Work::Everything,
        };
        let (columns, is_at_rest) = match &work {
            Work::Columns(stale) => (self.whole_strips(stale.clone()), true),
            _ => (0..VIEW_SIZE, false),
        };
        let is_foreground = matches!(work, Work::Foreground);
        if let Some(still) = &self.still
            && (columns.len() < VIEW_SIZE || is_foreground)
        {
            pixels::unpack(&mut canvas.pixels, patch(view), &still.pixels);
        }
        if columns.is_empty() {
            return;
        }
        self.rays.set_hurried(self.leeway.is_hurried && !is_at_rest);
        self.cast(canvas, camera, maps, columns.clone(), is_foreground);
        if !is_foreground {
            let is_backdrop = matches!(work, Work::NewBackdrop);
            let props = match is_backdrop {
                true => Props::Backdrop,
                false => Props::InColumns(columns.start as i32..columns.end as i32),
            };
            draw_props(canvas, self, props);
            if let Some(still) = self.still.as_mut().filter(|_| is_at_rest || is_backdrop) {
                pixels::pack(&canvas.pixels, patch(view), &mut still.pixels);
            }
        }
        if matches!(work, Work::NewBackdrop | Work::Foreground) {
            draw_props(canvas, self, Props::Foreground);
        }
    }

    /// Knocks all that has been drawn in the view up by so many rows. That costs a twentieth of what
    /// moving the camera would.
    pub fn jolt(canvas: &mut Canvas, camera: &Camera, rows: u16) {
        if rows > 0 {
            pixels::slide_up(&mut canvas.pixels, patch(camera.view), rows);
        }
    }

    /// Whether the last frame was drawn on LOW.
    pub fn is_coarse(&self) -> bool {
        self.rays.ray_width() > 1
    }

    /// Widens `columns` to the strips that they may affect. A strip also blends with the last ray
    /// of the one before.
    fn whole_strips(&self, columns: Range<i32>) -> Range<usize> {
        if columns.is_empty() {
            return 0..0;
        }
        let strip = self.rays.strip_columns();
        let end = (columns.end as usize).next_multiple_of(strip) + strip;
        columns.start as usize / strip * strip..end.min(VIEW_SIZE)
    }

    /// With `is_foreground`, the sky and the far zone are left as they are.
    fn cast(
        &mut self,
        canvas: &mut Canvas,
        camera: &Camera,
        maps: &Maps,
        columns: Range<usize>,
        is_foreground: bool,
    ) {
        let Maps { heights, ground } = *maps;
        let first = columns.start as i32;
        if !is_foreground {
            canvas.begin(Area {
                x: camera.view.x + first,
                width: columns.len() as i32,
                ..camera.view
            });
            self.draw_sky(canvas, camera);
            canvas.begin(camera.view);
        }

        let rays = &mut self.rays;
        steps::aim(rays, camera);
        let (ray_width, strip) = (rays.ray_width() as i32, rays.strip_columns());
        let turn = camera.right * (Fixed::from_int(ray_width) / camera::FOCAL_PIXELS);
        // Each ray is so many turns from the view's first, wherever the casting starts. So a part
        // that is cast again joins the rest exactly.
        let leftmost = camera.ray(0, ray_width);
        let ray = |column: i32| bits(leftmost + turn * Fixed::from_int(column / ray_width));
        rays.set_turn(bits(turn));

        // A strip blends from the ray before its first to its last.
        rays.sample_first(ray(first - ray_width), heights, ground);
        rays.set_direction(ray(first));
        for column in columns.clone().step_by(strip) {
            rays.sample(ray((column + strip) as i32 - ray_width), heights, ground);
            rays.set_grain_back(steps::grain_back(rays.direction()));
            rays.paint_near(column, &self.scenery, &mut canvas.pixels);
        }

        if !is_foreground {
            rays.set_direction(ray(first));
            rays.paint_far(columns, heights, ground, &mut canvas.pixels);
        }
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
