//! A track's picture: which tile lies between each four spots, and the small map.

use super::Point;
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::racer::art::seasons;
use crate::games::racer::art::sheet::{self, ALL_CORNERS, Family, TILE_HEIGHT, TILE_WIDTH, Tiles};
use crate::games::racer::sim::{COLUMNS, Course, Ground, ROWS, Spot, Track, Way};
use crate::gfx::colours::{CYAN, EARTH, FIRE, FIRST_FREE, GREEN, STEEL};
use crate::gfx::{Canvas, Colours, Sheet, Sprite, TileMap};
use crate::hal::{Area, DataError};
use crate::ui::Ui;

const SHEET_BYTES: usize = FarBlock::MAX_BYTES;
/// A byte for each tile, and enough to lend for a track's file.
const FACE_BYTES: usize = Track::MOST_PACKED_BYTES;

pub struct Scenery {
    pub sheet: FarBlock,
    pub cars: [Sprite; sheet::CAR_VIEWS],
    has_sheet: bool,
    /// The one in the palette.
    season: Option<u8>,
    faces: FarBlock,
    tiles: Tiles,
}

impl Scenery {
    pub const PARAGRAPHS: u16 = paragraphs_for(SHEET_BYTES) + paragraphs_for(FACE_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sheet: arena.take(SHEET_BYTES),
            cars: Default::default(),
            has_sheet: false,
            season: None,
            faces: arena.take(FACE_BYTES),
            tiles: Tiles::new(sheet::TILES),
        }
    }

    pub fn lend_sheet(&mut self) -> &mut FarBlock {
        self.has_sheet = false;
        &mut self.sheet
    }

    /// Until the next [`lay_all`](Self::lay_all).
    pub fn lend_faces(&mut self) -> &mut FarBlock {
        &mut self.faces
    }

    pub fn forget_palette(&mut self) {
        self.season = None;
    }

    pub fn has_sheet(&self) -> bool {
        self.has_sheet
    }

    /// Loads whichever of the sheet and the season's colours it lacks.
    pub fn load(&mut self, ui: &mut Ui, season: u8) -> Result<(), DataError> {
        if !self.has_sheet {
            self.load_season(ui, 0)?;
            let (file, size) = (sheet::FILE, sheet::SIZE);
            let mut take_row = |y, row: &mut [u8]| self.sheet.write_pixels(0, y, row);
            ui.canvas
                .read_picture(ui.machine, file, size, Colours::Current, &mut take_row)?;
            for (view, sprite) in self.cars.iter_mut().enumerate() {
                *sprite = Sprite::cut(&self.sheet, sheet::car(view), sheet::CAR_FOOT);
            }
            self.has_sheet = true;
        }
        self.load_season(ui, season)
    }

    fn load_season(&mut self, ui: &mut Ui, season: u8) -> Result<(), DataError> {
        if self.season.replace(season) == Some(season) {
            return Ok(());
        }
        let (file, colours) = (
            seasons::FILES[usize::from(season)],
            Colours::Swatch(FIRST_FREE),
        );
        ui.canvas
            .read_picture(ui.machine, file, seasons::SIZE, colours, &mut |_, _| {})
    }

    pub fn lay_all(&mut self, track: &Track, course: &Course) {
        self.lay(track, course, Spot::default(), COLUMNS);
    }

    /// Brings the picture up to date within `reach` of `centre`.
    pub fn lay(&mut self, track: &Track, course: &Course, centre: Spot, reach: i32) {
        centre.each_within(reach, &mut |spot| {
            let below = spot.step(Way::SOUTH);
            let corners = [
                track.ground(spot),
                track.ground(spot.step(Way::EAST)),
                track.ground(below),
                track.ground(below.step(Way::EAST)),
            ];
            let face = match corners[0] {
                Ground::Turbo => sheet::TURBO + Way::nearest(course.bearing(spot)).eighths(),
                _ => varied(face(corners), spot),
            };
            self.faces.set(spot.index().unwrap_or(0), face);
            if (spot.x | spot.y) & 1 == 0 {
                // The road comes last among the grounds, so it never drops out of the map.
                let ground = corners[0].max(corners[3]);
                let (x, y) = (sheet::MAP.x + spot.x / 2, sheet::MAP.y + spot.y / 2);
                self.sheet.write_pixels(x, y, &[map_colour(ground)]);
            }
        });
    }

    /// Moves the waves, and the lights of the turbo strips.
    pub fn animate(&mut self, tick: u32) {
        let lights = sheet::TURBO + (tick / 4 % 2 * 8) as u8;
        for way in 0..8 {
            self.tiles
                .show_as(sheet::TURBO + way, (lights + way).into());
        }
        for wave in sheet::WAVES {
            let phase = (tick / 8 + u32::from(wave)) as usize % sheet::WAVES.len();
            self.tiles
                .show_as(wave, usize::from(sheet::WAVES.start) + phase);
        }
    }

    /// `origin` is where the track's top left corner lies on the screen.
    pub fn draw(&self, canvas: &mut Canvas, course: &Course, direction: Way, origin: Point) {
        let map = TileMap {
            cells: &self.faces,
            columns: COLUMNS,
            rows: ROWS,
        };
        canvas.tile_map(&self.sheet, &self.tiles, map, (origin.x, origin.y));
        for spot in course.line() {
            // Each square of the line lies half way to the next spot.
            let next = spot.step(direction);
            let x = origin.x + (spot.x + next.x - 1) * (TILE_WIDTH / 2);
            let y = origin.y + (spot.y + next.y - 1) * (TILE_HEIGHT / 2);
            canvas.copy(&self.sheet, Tiles::frame(sheet::FINISH.into()), x, y);
        }
    }

    /// A tile's worth of `ground`, for the editor's palette.
    pub fn draw_sample(&self, canvas: &mut Canvas, ground: Ground, x: i32, y: i32) {
        let bed = match ground {
            Ground::Oil | Ground::Puddle => Ground::Road,
            Ground::Road => ground,
            _ => Ground::Grass,
        };
        let (width, height) = (TILE_WIDTH / 2, TILE_HEIGHT / 2);
        // Each quarter is that of the tile which has the spot at its opposite corner.
        for quarter in 0..4 {
            let mut corners = [bed; 4];
            corners[3 - quarter] = ground;
            if ground == Ground::Rail {
                corners[2 ^ quarter] = ground;
            }
            let (right, down) = (quarter as i32 % 2 * width, quarter as i32 / 2 * height);
            let (tile, part) = match ground {
                Ground::Turbo => (sheet::TURBO + Way::EAST.eighths(), (right, down)),
                _ => (face(corners), (width - right, height - down)),
            };
            let frame = Tiles::frame(tile.into());
            let source = Area::new(frame.x + part.0, frame.y + part.1, width, height);
            canvas.copy(&self.sheet, source, x + right, y + down);
        }
    }

    pub fn draw_map(&self, canvas: &mut Canvas, well: Area) {
        canvas.copy(&self.sheet, sheet::MAP, well.x, well.y);
    }
}

/// The tile for these corners, in the order of their bits.
fn face(corners: [Ground; 4]) -> u8 {
    if corners == [Ground::Grass; 4] {
        return Family::Road.tile(0);
    }
    let mut masks = [0; Ground::ALL.len()];
    for (bit, ground) in corners.into_iter().enumerate() {
        masks[ground as usize] |= 1 << bit;
    }
    let [
        _,
        sand,
        water,
        trees,
        rails,
        kerbs,
        road,
        turbo,
        oil,
        puddle,
    ] = masks;
    let paved: u8 = road | turbo | oil | puddle;
    if matches!(rails, 0b0110 | 0b1001) && paved.is_power_of_two() {
        return sheet::RAIL_BESIDE_ROAD + paved.trailing_zeros() as u8;
    }
    // No tile has both. The edge of the road matters more than the tip of a rail.
    let has_edge = paved != 0 && paved | rails != ALL_CORNERS;
    let rails = if has_edge && rails.is_power_of_two() {
        0
    } else {
        rails
    };
    let rail = if paved == 0 {
        Family::RailOnGrass
    } else {
        Family::RailOnRoad
    };
    let edge = if kerbs == 0 {
        Family::Road
    } else {
        Family::KerbedRoad
    };
    let by_precedence = [
        (rail, rails),
        (Family::Trees, trees),
        (Family::Oil, oil),
        (Family::Puddle, puddle),
        (edge, paved),
        (Family::Water, water),
        (Family::Sand, sand),
    ];
    let found = by_precedence.iter().find(|&&(_, corners)| corners != 0);
    found.map_or(Family::Road.tile(0), |&(family, mask)| family.tile(mask))
}

/// Breaks up plain grass, road and water, the same way each time.
fn varied(face: u8, spot: Spot) -> u8 {
    const GRASS: u8 = Family::Road.tile(0);
    const ROAD: u8 = Family::Road.tile(ALL_CORNERS);
    const WATER: u8 = Family::Water.tile(ALL_CORNERS);
    let (others, one_in) = match face {
        GRASS => (sheet::MEADOWS, 26),
        ROAD => (sheet::WORN_ROADS, 17),
        WATER => (sheet::WAVES, 4),
        _ => return face,
    };
    let seed = (spot.x * 73 + spot.y * 151 + spot.x * spot.y) as u32;
    let other = others.start + ((seed.wrapping_mul(0x9E37_79B1) >> 16) % one_in) as u8;
    if other < others.end { other } else { face }
}

pub fn map_colour(ground: Ground) -> u8 {
    match ground {
        Ground::Grass | Ground::Kerb => GREEN.shade(0),
        Ground::Tree => STEEL.shade(1),
        Ground::Sand => EARTH.shade(2),
        Ground::Water => CYAN.shade(0),
        Ground::Rail => STEEL.shade(3),
        Ground::Turbo => FIRE.shade(9),
        Ground::Road | Ground::Oil | Ground::Puddle => STEEL.shade(9),
    }
}
