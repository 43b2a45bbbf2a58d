//! Trees, buildings and their ruins in the forward view.
//!
//! They are drawn with the ground, and so go into the still picture and cost nothing while the
//! camera rests. One that stands in front of a tank or a cloud is drawn again over it.

use core::ops::Range;

use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::landscape_art::{CRATE, FOOT_ROWS, FRAMES, RUBBLE, STUMP};
use crate::games::tanks::sim::{HEIGHT_UNITS_PER_CELL, Structure, Terrain};
use crate::gfx::terrain::{Camera, Spot, TerrainRenderer};
use crate::gfx::{Canvas, Placement, Recolour, Sprite};
use crate::math::{Fixed, Vec2};

/// No sprite reaches further than this from the middle of its structure.
pub const HALF_WIDTH_CELLS: i32 = 4;

const MOST_SEEN: usize = 56;
/// Trees that are further off than this, in cells, are left out: on HIGH, and on LOW.
const TREE_RANGES: [i32; 2] = [150, 100];
/// The camera follows a tank from this far. Anything between them would blind the player, so it is
/// left out if it reaches this near to the middle of the view.
const BLINDING_DEPTH: i32 = 9;
const BLINDING_COLUMNS: i32 = 30;
/// What has been drawn over is noted in strips of this many columns.
const STRIP: i32 = 8;

/// A structure in view.
#[derive(Clone, Copy, Default)]
struct Seen {
    x: i16,
    y: i16,
    /// Pixels to a cell, in 8.8.
    scale: u16,
    /// In whole cells.
    depth: u8,
    index: u8,
}

pub struct Townscape {
    sprites: [Sprite; FRAMES.len()],
    /// As the ground was last cast. The nearest is first.
    seen: [Seen; MOST_SEEN],
    count: usize,
    recolour: Recolour,
    /// The level of haze that `recolour` holds.
    haze: Option<usize>,
}

/// Goes through the structures in view from the back to the front, and draws those that something
/// has been drawn over.
pub struct Retouch<'a> {
    townscape: &'a mut Townscape,
    terrain: &'a Terrain,
    renderer: &'a TerrainRenderer,
    /// How many it has yet to pass.
    ahead: usize,
    /// A bit for each strip of the view that has been drawn over.
    spoilt: u32,
}

impl Townscape {
    pub fn new() -> Self {
        Self {
            sprites: [Sprite::default(); _],
            seen: [Seen::default(); _],
            count: 0,
            recolour: Recolour::default(),
            haze: None,
        }
    }

    /// Cuts its sprites from the landscape that has just been loaded.
    pub fn cut(&mut self, renderer: &TerrainRenderer) {
        self.haze = None;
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
        let tree_range = TREE_RANGES[usize::from(is_low_detail)];

        self.count = 0;
        for (index, structure) in terrain.structures().iter().enumerate() {
            // Most are out of view, which whole cells are enough to show.
            let east = i32::from(structure.x.wrapping_sub(focus_x) as i8);
            let south = i32::from(structure.y.wrapping_sub(focus_y) as i8);
            let depth = FOCUS_CELLS + ((east * ahead_x + south * ahead_y) >> 16);
            let aside = (south * ahead_x - east * ahead_y) >> 16;
            if aside.abs() <= ((depth * 3) >> 2) + HALF_WIDTH_CELLS
                && (depth <= tree_range || structure.kind.is_building())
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
        // If the list is full, the furthest drops off its end.
        let mut place = self.count;
        self.count = (place + 1).min(MOST_SEEN);
        let mut seen = Seen {
            x: spot.x as i16,
            y: spot.y as i16,
            scale: (spot.scale.to_bits() >> 8) as u16,
            depth: depth as u8,
            index: index as u8,
        };
        if place == MOST_SEEN {
            place -= 1;
            if self.seen[place].depth < seen.depth {
                seen = self.seen[place];
            }
        }
        while place > 0 && self.seen[place - 1].depth > seen.depth {
            self.seen[place] = self.seen[place - 1];
            place -= 1;
        }
        self.seen[place] = seen;
    }

    pub fn retouch<'a>(
        &'a mut self,
        terrain: &'a Terrain,
        renderer: &'a TerrainRenderer,
    ) -> Retouch<'a> {
        Retouch {
            ahead: self.count,
            townscape: self,
            terrain,
            renderer,
            spoilt: 0,
        }
    }
}

impl Retouch<'_> {
    /// Says that these columns of the view have been drawn over.
    pub fn spoil(&mut self, columns: Range<i32>) {
        self.spoilt |= strips(columns);
    }

    /// Comes just before the drawing of something that is `cells` wide. Such things have to be
    /// drawn from the back to the front.
    #[inline(never)]
    pub fn make_way_for(&mut self, canvas: &mut Canvas, spot: &Spot, cells: Fixed) {
        self.draw_beyond(canvas, spot.depth.floor());
        let (middle, half_width) = (spot.x - VIEW.x, (spot.scale * cells).floor() / 2 + 4);
        self.spoil(middle - half_width..middle + half_width);
    }

    pub fn finish(&mut self, canvas: &mut Canvas) {
        self.draw_beyond(canvas, 0);
    }

    #[inline(never)]
    fn draw_beyond(&mut self, canvas: &mut Canvas, depth: i32) {
        while let Some(&seen) = self.townscape.seen[..self.ahead].last()
            && i32::from(seen.depth) >= depth
        {
            self.ahead -= 1;
            let middle = i32::from(seen.x) - VIEW.x;
            let half_width = (i32::from(seen.scale) * HALF_WIDTH_CELLS) >> 8;
            let covered = strips(middle - half_width..middle + half_width + 1);
            if covered & self.spoilt != 0 {
                self.spoilt |= covered;
                self.draw(canvas, &seen);
            }
        }
    }

    #[inline(never)]
    fn draw(&mut self, canvas: &mut Canvas, seen: &Seen) {
        let structure = &self.terrain.structures()[usize::from(seen.index)];
        let frame = frame_of(structure);
        // No two trees of a wood are quite alike.
        let quirk = i32::from(structure.x) * 5 + i32::from(structure.y) * 3;
        let sixteenths = if structure.kind.is_building() {
            16
        } else {
            13 + quirk / 2 % 4
        };
        let width = i32::from(seen.scale) * i32::from(FRAMES[frame].cells) * sixteenths;
        let scale = Fixed::from_bits(width * 16 / FRAMES[frame].area().width);
        let placement = Placement {
            mirrored: quirk & 1 != 0,
            ..Placement::upright(seen.x.into(), seen.y.into(), scale)
        };

        let haze = TerrainRenderer::prop_haze_at(seen.depth.into());
        let Townscape {
            recolour,
            haze: loaded,
            sprites,
            ..
        } = self.townscape;
        if loaded.replace(haze) != Some(haze) {
            self.renderer.load_prop_haze(recolour, haze);
        }
        // The ground that it stands on must not hide it.
        let front = i32::from(seen.depth) - i32::from(FRAMES[frame].cells) / 2;
        let floors = self.renderer.floors(Fixed::from_int(front));
        canvas.sprite(
            self.renderer.props(),
            sprites[frame],
            &placement,
            recolour,
            floors,
        );
    }
}

fn frame_of(structure: &Structure) -> usize {
    match (structure.is_ruined(), structure.kind.is_building()) {
        (false, _) => structure.kind as usize,
        (true, true) => RUBBLE,
        (true, false) => STUMP,
    }
}

/// A bit for each strip that holds any of these columns of the view.
#[inline(always)]
fn strips(columns: Range<i32>) -> u32 {
    let strip = |column: i32| column.clamp(0, VIEW.width) as u32 / STRIP as u32;
    (2 << strip(columns.end)) - (1 << strip(columns.start))
}
