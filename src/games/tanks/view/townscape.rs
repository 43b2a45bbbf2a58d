//! Trees, buildings and their ruins in the forward view.
//!
//! They are drawn with the ground, and so go into the still picture and cost nothing while the
//! camera rests. One that stands in front of a tank or a cloud is drawn again over it.

use core::ops::Range;

use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::landscape_art::{CRATE, FOOT_ROWS, FRAMES, RUBBLE, STUMP};
use crate::games::tanks::sim::{HEIGHT_UNITS_PER_CELL, MAX_STRUCTURES, Structure, Terrain};
use crate::gfx::terrain::{Camera, Spot, TerrainRenderer};
use crate::gfx::{Canvas, Placement, Recolour, Sprite, SpritePart};
use crate::math::{Fixed, Vec2};

/// No sprite reaches further than this from the middle of its structure.
pub const HALF_WIDTH_CELLS: i32 = 4;

const MOST_SEEN: usize = 56;
/// Trees and buildings that are further off than this, in cells, are left out: on HIGH, and on LOW.
const RANGES: [[i32; 2]; 2] = [[140, 160], [80, 104]];
/// The camera follows a tank from this far. Anything between them would blind the player, so it is
/// left out if it reaches this near to the middle of the view.
const BLINDING_DEPTH: i32 = 9;
const BLINDING_COLUMNS: i32 = 30;
/// On LOW, a structure whose picture is at least this big is drawn as coarsely as the ground.
const COARSE_SCALE: Fixed = Fixed::ratio(3, 4);
/// What has been drawn over is noted in strips of this many columns.
const STRIP: i32 = 8;
const STRIPS: usize = (VIEW.width as usize).div_ceil(STRIP as usize);

/// Where a structure appears.
#[derive(Clone, Copy)]
struct Seen {
    x: i16,
    y: i16,
    /// Pixels to a cell.
    scale: Fixed,
}

/// A far block holds each as two numbers.
impl Seen {
    const BYTES: usize = 8;

    #[inline(always)]
    fn read(list: &FarBlock, index: u8) -> Self {
        let offset = u16::from(index) * Self::BYTES as u16;
        let pixel = list.get_u32(offset);
        Self {
            x: pixel as i16,
            y: (pixel >> 16) as i16,
            scale: Fixed::from_bits(list.get_u32(offset + 4) as i32),
        }
    }

    #[inline(always)]
    fn write(self, list: &mut FarBlock, index: u8) {
        let offset = u16::from(index) * Self::BYTES as u16;
        list.set_u32(offset, (self.y as u32) << 16 | u32::from(self.x as u16));
        list.set_u32(offset + 4, self.scale.to_bits() as u32);
    }
}

pub struct Townscape {
    sprites: [Sprite; FRAMES.len()],
    /// A [`Seen`] for each structure of the world's list, as the ground was last cast.
    seen: FarBlock,
    /// The depth in whole cells and the index of each that is in view. The nearest is first.
    order: [(u8, u8); MOST_SEEN],
    count: usize,
}

/// Goes through the structures in view from the back to the front, and draws those that something
/// has been drawn over.
pub struct Retouch<'a> {
    townscape: &'a Townscape,
    terrain: &'a Terrain,
    renderer: &'a TerrainRenderer,
    /// How many it has yet to pass.
    ahead: usize,
    /// For each strip of the view: the row of the screen above which it may have been drawn over.
    drawn_over: [u8; STRIPS],
    has_any_been_drawn_over: bool,
    is_low_detail: bool,
}

impl Townscape {
    pub const PARAGRAPHS: u16 = paragraphs_for(MAX_STRUCTURES * Seen::BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sprites: [Sprite::default(); _],
            seen: arena.take(MAX_STRUCTURES * Seen::BYTES),
            order: [(0, 0); _],
            count: 0,
        }
    }

    /// Cuts its sprites from the landscape that has just been loaded.
    pub fn cut(&mut self, renderer: &TerrainRenderer) {
        for (sprite, frame) in self.sprites.iter_mut().zip(&FRAMES) {
            let area = frame.area();
            *sprite = renderer.cut_prop(area, area.height - FOOT_ROWS);
        }
    }

    pub fn crate_sprite(&self) -> Sprite {
        self.sprites[CRATE]
    }

    /// Finds what is in view.
    #[inline(never)]
    pub fn survey(&mut self, terrain: &Terrain, camera: &Camera, is_low_detail: bool) {
        /// The map wraps, and a structure is taken to be where it is nearest to this far ahead.
        const FOCUS_CELLS: i32 = 72;
        let ahead = Vec2::from_bearing(camera.heading());
        let focus = camera.eye().flat() + ahead * Fixed::from_int(FOCUS_CELLS);
        let (focus_x, focus_y) = (focus.x.round() as u8, focus.y.round() as u8);
        let (ahead_x, ahead_y) = (ahead.x.to_bits(), ahead.y.to_bits());
        let ranges = RANGES[usize::from(is_low_detail)];

        self.count = 0;
        for (index, structure) in terrain.structures().iter().enumerate() {
            // Most are out of view, which whole cells are enough to show.
            let east = i32::from(structure.x.wrapping_sub(focus_x) as i8);
            let south = i32::from(structure.y.wrapping_sub(focus_y) as i8);
            let depth = FOCUS_CELLS + ((east * ahead_x + south * ahead_y) >> 16);
            let aside = (south * ahead_x - east * ahead_y) >> 16;
            if aside.abs() <= ((depth * 3) >> 2) + HALF_WIDTH_CELLS
                && depth <= ranges[usize::from(structure.kind.is_building())]
            {
                self.look_at(terrain, camera, index);
            }
        }
    }

    #[inline(never)]
    fn look_at(&mut self, terrain: &Terrain, camera: &Camera, index: usize) {
        let structure = &terrain.structures()[index];
        let ground = terrain.heights().get(structure.x, structure.y);
        if structure.is_ruined() && ground < terrain.shore(structure.y) {
            return;
        }
        let height = Fixed::from_int(ground.into()) / HEIGHT_UNITS_PER_CELL;
        let Some(spot) = camera.see(structure.place().at_height(height)) else {
            return;
        };
        let depth = spot.depth.floor();
        if depth < BLINDING_DEPTH {
            let half_width = (spot.scale * structure.kind.radius()).floor();
            if (spot.x - VIEW.x - VIEW.width / 2).abs() < half_width + BLINDING_COLUMNS {
                return;
            }
        }
        let (depth, index) = (depth as u8, index as u8);
        let seen = Seen {
            x: spot.x as i16,
            y: spot.y as i16,
            scale: spot.scale,
        };
        seen.write(&mut self.seen, index);

        // If the list is full, the furthest drops off its end.
        if self.count < MOST_SEEN {
            self.count += 1;
        } else if self.order[MOST_SEEN - 1].0 < depth {
            return;
        }
        let mut place = self.count - 1;
        while place > 0 && self.order[place - 1].0 > depth {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = (depth, index);
    }

    pub fn retouch<'a>(
        &'a self,
        terrain: &'a Terrain,
        renderer: &'a TerrainRenderer,
    ) -> Retouch<'a> {
        Retouch {
            ahead: self.count,
            townscape: self,
            terrain,
            renderer,
            drawn_over: [0; _],
            has_any_been_drawn_over: false,
            is_low_detail: renderer.is_coarse(),
        }
    }
}

impl Retouch<'_> {
    /// Says that these columns of the view have been drawn over, as far down as the row `bottom`.
    pub fn note_drawn_over(&mut self, columns: Range<i32>, bottom: i32) {
        let bottom = bottom.clamp(0, VIEW.bottom()) as u8;
        for row in &mut self.drawn_over[strips(columns)] {
            *row = bottom.max(*row);
        }
        self.has_any_been_drawn_over = true;
    }

    /// Comes just before the drawing of something that is `cells` wide. Such things have to be
    /// drawn from the back to the front.
    #[inline(never)]
    pub fn make_way_for(
        &mut self,
        canvas: &mut Canvas,
        recolour: &mut Recolour,
        spot: &Spot,
        cells: Fixed,
    ) {
        self.draw_beyond(canvas, recolour, spot.depth.floor());
        let (middle, half_width) = (spot.x - VIEW.x, (spot.scale * cells).floor() / 2 + 4);
        self.note_drawn_over(
            middle - half_width..middle + half_width,
            spot.y + half_width,
        );
    }

    pub fn finish(&mut self, canvas: &mut Canvas, recolour: &mut Recolour) {
        self.draw_beyond(canvas, recolour, 0);
    }

    /// It borrows `recolour`, and leaves it changing no colour.
    #[inline(never)]
    fn draw_beyond(&mut self, canvas: &mut Canvas, recolour: &mut Recolour, nearest: i32) {
        let mut loaded_haze = None;
        while let Some(&(depth, index)) = self.townscape.order[..self.ahead].last()
            && i32::from(depth) >= nearest
        {
            self.ahead -= 1;
            if !self.has_any_been_drawn_over {
                continue;
            }
            let seen = Seen::read(&self.townscape.seen, index);
            let Some(columns) = self.columns_to_draw(&seen, index) else {
                continue;
            };
            // Whatever stands in front of it there has to be drawn again in its turn.
            let foot = i32::from(seen.y) + seen.scale.floor() + 2;
            self.note_drawn_over(columns.clone(), foot);
            let haze = TerrainRenderer::prop_haze_at(depth.into());
            if loaded_haze.replace(haze) != Some(haze) {
                self.renderer.load_prop_haze(recolour, haze);
            }
            self.draw(canvas, recolour, (depth, index), columns);
        }
        if loaded_haze.is_some_and(|haze| haze > 0) {
            self.renderer.load_prop_haze(recolour, 0);
        }
    }

    /// The whole strips in which something has been drawn over a structure, if there are any.
    fn columns_to_draw(&self, seen: &Seen, index: u8) -> Option<Range<i32>> {
        let frame = &FRAMES[frame_of(&self.terrain.structures()[usize::from(index)])];
        let (area, width) = (
            frame.area(),
            (seen.scale * i32::from(frame.cells)).floor() + 2,
        );
        let top = i32::from(seen.y) - width * area.height / area.width;
        let middle = i32::from(seen.x) - VIEW.x;
        let is_covered = |&strip: &usize| i32::from(self.drawn_over[strip]) > top.max(0);
        let mut covered = strips(middle - width / 2 - 1..middle + width / 2 + 1).filter(is_covered);
        let first = covered.next()?;
        let last = covered.next_back().unwrap_or(first);
        Some(first as i32 * STRIP..(last as i32 + 1) * STRIP)
    }

    #[inline(never)]
    fn draw(
        &self,
        canvas: &mut Canvas,
        recolour: &Recolour,
        (depth, index): (u8, u8),
        columns: Range<i32>,
    ) {
        let seen = Seen::read(&self.townscape.seen, index);
        let structure = &self.terrain.structures()[usize::from(index)];
        let frame = frame_of(structure);
        // No two trees of a wood are quite alike.
        let quirk = i32::from(structure.x) * 5 + i32::from(structure.y) * 3;
        let sixteenths = if structure.kind.is_building() {
            16
        } else {
            13 + quirk / 2 % 4
        };
        let width = seen.scale * (i32::from(FRAMES[frame].cells) * sixteenths);
        let scale = width / (FRAMES[frame].area().width * 16);
        let placement = Placement {
            mirrored: quirk & 1 != 0,
            ..Placement::upright(seen.x.into(), seen.y.into(), scale)
        };

        // The ground that it stands on must not hide it.
        let front = i32::from(depth) - i32::from(FRAMES[frame].cells) / 2;
        let floors = self.renderer.floors(Fixed::from_int(front));
        let part = SpritePart {
            columns,
            is_coarse: self.is_low_detail && scale >= COARSE_SCALE,
        };
        let (sheet, sprite) = (self.renderer.props(), self.townscape.sprites[frame]);
        canvas.part_of_sprite(sheet, sprite, &placement, recolour, floors, part);
    }
}

fn frame_of(structure: &Structure) -> usize {
    match (structure.is_ruined(), structure.kind.is_building()) {
        (false, _) => structure.kind as usize,
        (true, true) => RUBBLE,
        (true, false) => STUMP,
    }
}

/// The strips that hold any of these columns of the view.
#[inline(always)]
fn strips(columns: Range<i32>) -> Range<usize> {
    let in_view = |column: i32| column.clamp(0, VIEW.width) as usize;
    in_view(columns.start) / STRIP as usize..in_view(columns.end).div_ceil(STRIP as usize)
}
