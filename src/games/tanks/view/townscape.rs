//! Trees, buildings and their ruins in the forward view.
//!
//! They are drawn with the ground, and so go into the still picture and cost nothing while the
//! camera rests. One that stands in front of a tank or a cloud is drawn again over it.

use core::ops::Range;

use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::art::props::{CRATE, FOOT_ROWS, FRAMES, RUBBLE, STUMP};
use crate::games::tanks::sim::{HEIGHT_UNITS_PER_CELL, MAX_STRUCTURES, Structure, Terrain};
use crate::gfx::terrain::{Camera, Props, Spot, TerrainRenderer};
use crate::gfx::{Canvas, Placement, Recolour, Sprite, SpritePart};
use crate::hal::Area;
use crate::math::{Fixed, List, Vec2};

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
const SPECK_PIXELS: i32 = 14;
/// So many areas that have been drawn over are kept apart. Any more are joined to the last.
const MOST_COVERS: usize = 12;

/// A part of the screen, in a form that is quick to compare.
#[derive(Clone, Copy, Default)]
struct Bounds {
    left: u8,
    top: u8,
    right: u8,
    bottom: u8,
}

impl Bounds {
    /// Cut to the view, and widened to even columns and rows for the sake of coarse sprites.
    #[inline(never)]
    fn new(columns: Range<i32>, rows: Range<i32>) -> Self {
        let column = |x: i32| (x.clamp(VIEW.x, VIEW.right()) & !1) as u8;
        let row = |y: i32| (y.clamp(VIEW.y, VIEW.bottom()) & !1) as u8;
        Self {
            left: column(columns.start),
            top: row(rows.start),
            right: column(columns.end + 1),
            bottom: row(rows.end + 1),
        }
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    fn overlap(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    #[inline(never)]
    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn area(self) -> Area {
        let (width, height) = (self.right - self.left, self.bottom - self.top);
        Area::new(
            self.left.into(),
            self.top.into(),
            width.into(),
            height.into(),
        )
    }
}

/// Where a structure appears.
#[derive(Clone, Copy)]
struct Seen {
    x: i16,
    y: i16,
    /// Pixels to a cell.
    scale: Fixed,
}

/// A far block holds each as two numbers, followed by its [`Bounds`].
impl Seen {
    const BYTES: usize = 12;

    #[inline(always)]
    fn read_bounds(list: &FarBlock, index: u8) -> Bounds {
        let offset = u16::from(index) * Self::BYTES as u16;
        let [left, top, right, bottom] = list.get_u32(offset + 8).to_le_bytes();
        Bounds {
            left,
            top,
            right,
            bottom,
        }
    }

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
    fn write(self, list: &mut FarBlock, index: u8, bounds: Bounds) {
        let offset = u16::from(index) * Self::BYTES as u16;
        list.set_u32(offset, (self.y as u32) << 16 | u32::from(self.x as u16));
        list.set_u32(offset + 4, self.scale.to_bits() as u32);
        let Bounds {
            left,
            top,
            right,
            bottom,
        } = bounds;
        list.set_u32(offset + 8, u32::from_le_bytes([left, top, right, bottom]));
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
    /// Where the view has been drawn over.
    covers: List<Bounds, MOST_COVERS>,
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

    /// Draws those that `renderer` asks for as it casts the ground.
    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        recolour: &mut Recolour,
        (terrain, camera): (&Terrain, &Camera),
        renderer: &TerrainRenderer,
        props: Props,
    ) {
        let (mut columns, mut nearest, mut ahead) = (0..VIEW.width, 0, None);
        match props {
            Props::InColumns(cast) => columns = cast,
            Props::Backdrop => nearest = Props::NEAREST_IN_BACKDROP,
            Props::Foreground => ahead = Some(self.survey_foreground(terrain, camera)),
        }
        if ahead.is_none() {
            self.survey(terrain, camera, renderer.is_coarse());
        }
        let mut retouch = self.retouch(terrain, renderer);
        retouch.ahead = ahead.unwrap_or(self.count);
        let columns = VIEW.x + columns.start..VIEW.x + columns.end;
        retouch.note_cover(Bounds::new(columns, VIEW.y..VIEW.bottom()));
        retouch.draw_beyond(canvas, recolour, nearest);
    }

    /// Looks again at those that were in the foreground, and returns how many still are.
    fn survey_foreground(&mut self, terrain: &Terrain, camera: &Camera) -> usize {
        let is_near = |depth: u8| i32::from(depth) < Props::END_OF_FOREGROUND;
        // The list is rebuilt in place, and never grows past the entry that is being read.
        for rank in 0..core::mem::take(&mut self.count) {
            match self.order[rank] {
                (depth, index) if is_near(depth) => self.look_at(terrain, camera, index.into()),
                (depth, index) => self.add_in_order(depth, index),
            }
        }
        let order = self.order[..self.count].iter();
        order.take_while(|&&(depth, _)| is_near(depth)).count()
    }

    /// Finds what is in view.
    fn survey(&mut self, terrain: &Terrain, camera: &Camera, is_low_detail: bool) {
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
        let frame = &FRAMES[frame_of(structure)];
        let half_width = (spot.scale * i32::from(frame.cells)).floor() / 2 + 2;
        let height = 2 * half_width * frame.area().height / frame.area().width;
        let foot = spot.y + spot.scale.floor() + 2;
        let bounds = Bounds::new(
            spot.x - half_width..spot.x + half_width,
            spot.y - height..foot,
        );
        seen.write(&mut self.seen, index, bounds);
        self.add_in_order(depth, index);
    }

    /// If the list is full, the furthest drops off its end.
    #[inline(never)]
    fn add_in_order(&mut self, depth: u8, index: u8) {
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
            covers: List::default(),
            is_low_detail: renderer.is_coarse(),
        }
    }
}

impl Retouch<'_> {
    #[inline(never)]
    fn note_cover(&mut self, bounds: Bounds) {
        match self.covers.room() {
            0 => {
                let last = &mut self.covers.as_mut_slice()[MOST_COVERS - 1];
                *last = last.joined(bounds);
            }
            _ => self.covers.push(bounds),
        }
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
        let width = (spot.scale * cells).floor();
        // On LOW, something tiny may show through whatever stands in front of it.
        if width > SPECK_PIXELS || !self.is_low_detail {
            let columns = spot.x - width / 2 - 1..spot.x + width / 2 + 2;
            self.note_cover(Bounds::new(
                columns,
                spot.y - width - 2..spot.y + width / 2 + 2,
            ));
        }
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
            let Some(covered) = self.covered_part(index) else {
                continue;
            };
            let haze = TerrainRenderer::prop_haze_at(depth.into());
            if loaded_haze.replace(haze) != Some(haze) {
                self.renderer.load_prop_haze(recolour, haze);
            }
            self.draw(canvas, recolour, (depth, index), covered);
        }
        if loaded_haze.is_some_and(|haze| haze > 0) {
            self.renderer.load_prop_haze(recolour, 0);
        }
    }

    /// Where a structure has been drawn over, if it has.
    #[inline(always)]
    fn covered_part(&mut self, index: u8) -> Option<Bounds> {
        let bounds = Seen::read_bounds(&self.townscape.seen, index);
        let (mut covered, mut is_joined) = (None::<Bounds>, false);
        for &cover in self.covers.as_slice() {
            if cover.meets(bounds) {
                is_joined = covered.is_some();
                covered = Some(covered.map_or(cover, |earlier| earlier.joined(cover)));
            }
        }
        let covered = bounds.overlap(covered?);
        if is_joined {
            // This takes in more than was drawn over, so what stands in front there is covered too.
            self.note_cover(covered);
        }
        Some(covered)
    }

    #[inline(never)]
    fn draw(
        &self,
        canvas: &mut Canvas,
        recolour: &Recolour,
        (depth, index): (u8, u8),
        covered: Bounds,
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
            area: covered.area(),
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
