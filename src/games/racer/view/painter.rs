//! The pictures of what moves, and drawing them at places on the track.

use super::scenery::too_much_paint;
use super::{Point, Scenery};
use crate::far::{FarBlock, SharedBlock};
use crate::games::racer::art::place::TILE_HEIGHT;
use crate::games::racer::art::sheet;
use crate::games::racer::sim::SPACING;
use crate::gfx::colours::{Ramp, STEEL};
use crate::gfx::{Canvas, Cutout, Inking, Recolour, Sheet};
use crate::hal::{Area, DataError};
use crate::math::{Angle, Fixed, Vec2, blank_units};
use crate::ui::Ui;

/// `program.toml` has the same figure.
const STORE_BYTES: usize = 40_960;
/// A sprite whose place is further than this outside the view, in pixels, cannot show in it.
const SPRITE_REACH: i32 = 24;

pub struct Sprites {
    store: SharedBlock,
    cutouts: [Cutout; sheet::FRAMES],
    recolour: Recolour,
}

impl Sprites {
    #[inline(never)]
    pub fn new() -> Self {
        Self {
            store: SharedBlock::new(STORE_BYTES),
            cutouts: blank_units(Cutout::default),
            recolour: Recolour::default(),
        }
    }

    pub fn are_loaded(&self) -> bool {
        self.store.is_filled()
    }

    #[inline(never)]
    pub fn load(&mut self, ui: &mut Ui, scratch: &mut FarBlock) -> Result<(), DataError> {
        scratch.load_picture(ui.machine, ui.canvas, sheet::FILE, sheet::SIZE.height)?;
        self.store.fill(|store| {
            let mut used = 0;
            for (number, cutout) in self.cutouts.iter_mut().enumerate() {
                let cut = Cutout::cut(scratch, sheet::frame(number), store, &mut used);
                *cutout = cut.ok_or(too_much_paint(sheet::FILE))?;
            }
            Ok(())
        })
    }
}

/// A frame of the sheet, and how it is drawn.
#[derive(Clone, Copy)]
pub struct Figure {
    pub frame: usize,
    pub is_mirrored: bool,
    pub is_see_through: bool,
    /// The shades of the first ramp are drawn as those of the second.
    pub ramps: (Ramp, Ramp),
}

impl Figure {
    pub fn plain(frame: usize) -> Self {
        Self {
            frame,
            is_mirrored: false,
            is_see_through: false,
            ramps: (STEEL, STEEL),
        }
    }

    /// The one of `views` frames that faces nearest to `heading`.
    pub fn facing(first: usize, views: usize, heading: Angle) -> Self {
        let whole_turn = 2 * (views - 1);
        let view = ((usize::from(heading.steps()) * whole_turn + 0x8000) >> 16) % whole_turn;
        let is_mirrored = view >= views;
        Self {
            is_mirrored,
            ..Self::plain(first + if is_mirrored { whole_turn - view } else { view })
        }
    }
}

/// Draws in one person's view.
pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    sprites: &'a mut Sprites,
    pub scenery: &'a Scenery,
    origin: Point,
    pub view: Area,
    near_view: Area,
}

impl<'a> Painter<'a> {
    /// `origin` is where the track's top left corner lies on the screen.
    pub fn new(
        canvas: &'a mut Canvas,
        sprites: &'a mut Sprites,
        scenery: &'a Scenery,
        origin: Point,
        view: &Area,
    ) -> Self {
        Self {
            canvas,
            sprites,
            scenery,
            origin,
            view: *view,
            near_view: view.inset(-SPRITE_REACH),
        }
    }

    pub fn point_of(&self, place: Vec2) -> Point {
        Point::of(place) + self.origin
    }

    /// The place on the track that a pixel of the screen shows.
    pub fn place_at(&self, x: i32, y: i32) -> Vec2 {
        let down = Fixed::from_int(y - self.origin.y) / TILE_HEIGHT * SPACING;
        Vec2::new(Fixed::from_int(x - self.origin.x), down)
    }

    /// Where on the screen a place is, unless nothing there could show in the view.
    #[inline(never)]
    pub fn visible_point(&self, place: Vec2) -> Option<Point> {
        let point = self.point_of(place);
        self.near_view.contains(point.x, point.y).then_some(point)
    }

    pub fn sprite(&mut self, frame: usize, place: Vec2) {
        self.recoloured(frame, place, STEEL, STEEL);
    }

    #[inline(never)]
    pub fn recoloured(&mut self, frame: usize, place: Vec2, from: Ramp, to: Ramp) {
        if let Some(point) = self.visible_point(place) {
            let ramps = (from, to);
            self.figure(
                &Figure {
                    ramps,
                    ..Figure::plain(frame)
                },
                point,
            );
        }
    }

    #[inline(never)]
    pub fn figure(&mut self, figure: &Figure, at: Point) {
        let sprites = &mut *self.sprites;
        let inking = Inking {
            store: &sprites.store,
            colours: sprites
                .recolour
                .swapping(figure.ramps.0, figure.ramps.1)
                .colours(),
            is_mirrored: figure.is_mirrored,
        };
        let cutout = &sprites.cutouts[figure.frame];
        if figure.is_see_through {
            self.canvas.stippled_cutout(&inking, cutout, (at.x, at.y));
        } else {
            self.canvas.cutout(&inking, cutout, (at.x, at.y));
        }
    }

    /// The figure's shape, in a see-through black.
    #[inline(never)]
    pub fn shadow(&mut self, figure: &Figure, at: Point) {
        let mut colours = [STEEL.shade(1); _];
        colours[0] = 0;
        let inking = Inking {
            store: &self.sprites.store,
            colours: &colours,
            is_mirrored: figure.is_mirrored,
        };
        self.canvas
            .stippled_cutout(&inking, &self.sprites.cutouts[figure.frame], (at.x, at.y));
    }
}
