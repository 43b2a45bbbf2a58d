//! A track's picture, which is painted a strip at a time as it scrolls into view.
//!
//! No set of tiles could give round bends and woods without a pattern. So the ground is painted
//! from [materials](materials) along smooth [borders](fields), the [scenery](decoration) is laid over
//! it, and the result is kept in a [ring](ring) from which each frame is one quick copy.

mod decoration;
mod fields;
mod materials;
mod ring;

use core::ops::Range;

use super::{MOST_PEOPLE, Point, plan};
use crate::far::pixels::{Rows, copy_rows};
use crate::far::{Arena, FarBlock, paragraphs_for, text};
use crate::games::racer::art::panel::{MAP, VIEW};
use crate::games::racer::art::place::{self, Material, TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::sim::{COLUMNS, Place, Spot, Track, World};
use crate::gfx::colours::FIRST_FREE;
use crate::gfx::{Canvas, Colours, Cutout, Inking, Sheet};
use crate::hal::{Area, DataError, DataFault};
use crate::ui::Ui;
use fields::Fields;
use materials::Materials;
use ring::Ring;

/// For the scenery of one place, without its see-through margins.
const STORE_BYTES: usize = 28 * 1024;
const MAP_BYTES: usize = (MAP.width * MAP.height) as usize;
/// The most that is painted at once, in tiles. It is painted on the screen, within the view.
const LARGEST_PATCH: (i32, i32) = (VIEW.width / TILE_WIDTH, VIEW.height / TILE_HEIGHT);
const TICKS_A_COLOUR: u32 = 4;

/// Leaves every colour as it is.
static OWN_COLOURS: [u8; 256] = {
    let (mut colours, mut index) = ([0; 256], 0);
    while index < colours.len() {
        colours[index] = index as u8;
        index += 1;
    }
    colours
};

/// A tile's worth of ground with something on it, for the editor's palette.
#[derive(Clone, Copy)]
pub struct Sample {
    pub ground: Material,
    /// It covers the lower half.
    pub bordered: Option<Material>,
    pub frame: Option<u8>,
}

pub struct Scenery {
    /// Holds the rings. It is also the game's spare block.
    block: FarBlock,
    rings: [Ring; MOST_PEOPLE],
    fields: Fields,
    materials: Materials,
    store: FarBlock,
    cutouts: [Cutout; place::FRAMES],
    map: FarBlock,
    /// How many steps the colours that go round have taken.
    colour_steps: u32,
}

impl Scenery {
    pub const PARAGRAPHS: u16 = paragraphs_for(FarBlock::MAX_BYTES)
        + Fields::PARAGRAPHS
        + Materials::PARAGRAPHS
        + paragraphs_for(STORE_BYTES)
        + paragraphs_for(MAP_BYTES);

    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            block: arena.take(FarBlock::MAX_BYTES),
            rings: Default::default(),
            fields: Fields::new(arena),
            materials: Materials::new(arena),
            store: arena.take(STORE_BYTES),
            cutouts: crate::math::blank_units(Cutout::default),
            map: arena.take(MAP_BYTES),
            colour_steps: 0,
        }
    }

    /// The view is painted afresh afterwards.
    pub fn lend_block(&mut self) -> &mut FarBlock {
        self.rings.iter_mut().for_each(Ring::invalidate);
        &mut self.block
    }

    /// Reads a place's picture, and sets the palette to its colours.
    #[inline(never)]
    pub fn load(&mut self, ui: &mut Ui, place: Place) -> Result<(), DataError> {
        let (file, sheet) = (place::FILES[place as usize], self.lend_block());
        let mut take_row = |y, row: &mut [u8]| sheet.write_pixels(0, y, row);
        let colours = Colours::Swatch(FIRST_FREE);
        (ui.canvas).read_picture(ui.machine, file, place::SIZE, colours, &mut take_row)?;
        self.take_pictures(file)
    }

    /// From a place's picture, which is in the block.
    pub(super) fn take_pictures(&mut self, file: &'static str) -> Result<(), DataError> {
        self.materials.take_from(&self.block);
        let mut used = 0;
        for (number, cutout) in self.cutouts.iter_mut().enumerate() {
            let cut = Cutout::cut(
                &self.block,
                place::frame(number),
                &mut self.store,
                &mut used,
            );
            *cutout = cut.ok_or(too_much_paint(file))?;
        }
        Ok(())
    }

    /// Follows a change to these rows of the track. Whatever is in view has to be painted again.
    #[inline(never)]
    pub fn survey(&mut self, track: &Track, rows: Range<i32>) {
        self.fields.survey(track, rows.clone());
        let mut bytes = [0; COLUMNS as usize];
        for y in (rows.start.max(0) / 2)..(rows.end / 2).min(MAP.height) {
            track.read_row(Spot::new(0, 2 * y), &mut bytes);
            for (at, pair) in ((y * MAP.width) as u16..).zip(bytes.chunks(2)) {
                // The road comes last among the grounds, so it never drops out of the map.
                let byte = core::cmp::max_by_key(pair[0], pair[1], |&it| Track::ground_of(it));
                self.map.set(at, plan::colour_of(byte, track.place));
            }
        }
    }

    /// Divides the view between one person or two.
    pub fn share_between(&mut self, people: usize) {
        self.rings = [0, 1].map(|person| Ring::new(person, people as i32));
    }

    /// Paints whatever comes into a person's view when the track's corner is at `origin` on the
    /// screen. It draws over the screen's view as it works.
    pub fn scroll(&mut self, canvas: &mut Canvas, world: &World, person: usize, origin: Point) {
        for tiles in self.rings[person].move_to(origin) {
            if tiles.width > 0 && tiles.height > 0 {
                self.paint(canvas, world, person, tiles);
            }
        }
    }

    /// Paints some tiles of the first view again, after a change to the track.
    pub fn repaint(&mut self, canvas: &mut Canvas, world: &World, tiles: Area) {
        if let Some(tiles) = self.rings[0].tiles().overlap(&tiles) {
            self.paint(canvas, world, 0, tiles);
        }
    }

    #[inline(never)]
    fn paint(&mut self, canvas: &mut Canvas, world: &World, person: usize, tiles: Area) {
        let (columns, rows) = LARGEST_PATCH;
        for y in (tiles.y..tiles.bottom()).step_by(rows as usize) {
            for x in (tiles.x..tiles.right()).step_by(columns as usize) {
                let patch = Area::new(
                    x,
                    y,
                    columns.min(tiles.right() - x),
                    rows.min(tiles.bottom() - y),
                );
                self.paint_patch(canvas, world, patch);
                self.rings[person].keep(&mut self.block, canvas.lend_pixels(), patch);
            }
        }
    }

    /// Paints some tiles at the top left of the screen.
    pub(super) fn paint_patch(&self, canvas: &mut Canvas, world: &World, tiles: Area) {
        canvas.begin(Area::new(
            0,
            0,
            tiles.width * TILE_WIDTH,
            tiles.height * TILE_HEIGHT,
        ));
        (self.materials).paint(canvas.lend_pixels(), world, &self.fields, tiles);
        decoration::draw(canvas, self, world, tiles);
    }

    /// Fills a person's view, which has been begun.
    pub fn draw(&self, canvas: &mut Canvas, person: usize) {
        self.rings[person].show(&self.block, canvas.lend_pixels());
    }

    /// Puts the ground back over a run of pixels within a person's view.
    pub fn cover(&self, canvas: &mut Canvas, person: usize, run: Area) {
        self.rings[person].show_run(&self.block, canvas.lend_pixels(), run);
    }

    /// Draws a skid mark, which lasts until it scrolls out of view.
    pub fn mark(&mut self, from: Point, to: Point, colour: u8) {
        for ring in &self.rings {
            ring.draw_line(&mut self.block, from, to, colour);
        }
    }

    /// Moves the colours that go round.
    pub fn animate(&mut self, canvas: &mut Canvas, tick: u32) {
        let steps = tick / TICKS_A_COLOUR;
        if core::mem::replace(&mut self.colour_steps, steps) == steps {
            return;
        }
        let palette = canvas.palette_mut();
        for ramp in [place::GLINTS, place::ARROWS, place::CROWD] {
            for entry in usize::from(ramp.first)..ramp.lightest().into() {
                palette.swap(usize::from(ramp.first), entry + 1);
            }
        }
    }

    /// Draws a frame of the place's picture, standing on the ground at `at` on the screen.
    #[inline(never)]
    pub fn draw_frame(&self, canvas: &mut Canvas, number: usize, at: Point, is_mirrored: bool) {
        let inking = Inking {
            store: &self.store,
            colours: &OWN_COLOURS,
            is_mirrored,
        };
        canvas.cutout(
            &inking,
            &self.cutouts[number],
            (at.x, at.y - place::lift(number)),
        );
    }

    /// The same for one of `count` frames that turn from north to south by the east. Beyond those,
    /// `turns` goes on round by the west.
    pub fn draw_turned(
        &self,
        canvas: &mut Canvas,
        (first, count): (usize, usize),
        turns: usize,
        at: Point,
    ) {
        let is_mirrored = turns >= count;
        let number = if is_mirrored {
            2 * (count - 1) - turns
        } else {
            turns
        };
        self.draw_frame(canvas, first + number, at, is_mirrored);
    }

    /// Fills `well`, which is a tile high and at most a tile wide.
    pub fn draw_sample(&self, canvas: &mut Canvas, sample: &Sample, well: Area) {
        canvas.begin(well);
        self.materials
            .paint_sample(canvas.lend_pixels(), sample, well);
        if let Some(number) = sample.frame.map(usize::from) {
            let (x, y) = (
                well.x + well.width / 2,
                well.y + well.height / 2 + place::lift(number),
            );
            self.draw_frame(canvas, number, Point { x, y }, false);
        }
    }

    /// `well` has been begun.
    pub fn draw_map(&self, canvas: &mut Canvas, well: Area) {
        let from = Rows {
            first: 0,
            stride: MAP.width as u16,
        };
        let size = (MAP.width as u16, MAP.height as u16);
        copy_rows(
            (canvas.lend_pixels(), on_screen(well.x, well.y)),
            (&self.map, from),
            size,
        );
    }
}

pub(super) fn too_much_paint(file: &'static str) -> DataError {
    let fault = DataFault::Content(text!("too much of it is painted; leave more of it black"));
    DataError { file, fault }
}

/// The rows of the back buffer from a pixel down.
fn on_screen(x: i32, y: i32) -> Rows {
    Rows {
        first: (y * Area::SCREEN.width + x) as u16,
        stride: Area::SCREEN.width as u16,
    }
}
