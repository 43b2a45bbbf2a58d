//! The sea and its islands, in the view and on the chart.

use super::camera::{Lens, SEA_PIXELS};
use crate::far::{Arena, FarBlock, SharedBlock, paragraphs_for};
use crate::games::naval::art::panel::{CHART, VIEW};
use crate::games::naval::art::sea::{self, OPEN_SPAN, OPEN_TILES, SLOPE_TILES, Tiles};
use crate::games::naval::sim::{STRAIT_RADIUS, Scenario, Sea, Setup, Ship, ShipId, World, onward};
use crate::gfx::colours::{self, BLACK, FIRE, FIRST_FREE, WHITE};
use crate::gfx::{Canvas, Colours, Sheet, TileMap, check_picture, sheet_bytes};
use crate::hal::{Area, DataError, Files};
use crate::math::Vec2;
use crate::ui::Ui;

const CELLS: usize = (Sea::COLUMNS * Sea::ROWS) as usize;
const FRAME_TICKS: u32 = 7;
const SWATCHED: Colours = Colours::Swatch(FIRST_FREE);
const SURF: usize = 1;
/// The chart is kept below the tiles, cut into bands that lie side by side.
const CHART_TOP: i32 = sea::SIZE.height - 1;
const CHART_BAND: i32 = 10;
/// By level.
const CHART_COLOURS: [u8; 5] = [
    sea::DEEP.shade(1),
    sea::SHALLOW.shade(1),
    sea::SAND.shade(4),
    sea::WOODS.shade(5),
    sea::ROCK.shade(5),
];

pub struct Waters {
    sheet: SharedBlock,
    /// Open water comes first, and then the shapes of each slope.
    cells: FarBlock,
    tiles: Tiles,
    /// Whose waters are in the cells and on the chart, and whose colours are in the palette.
    mapped: Option<Scenario>,
    coloured: Option<Scenario>,
    frame: usize,
}

impl Waters {
    pub(super) const PARAGRAPHS: u16 = paragraphs_for(CELLS);

    #[inline(always)]
    pub(super) fn new(arena: &mut Arena) -> Self {
        Self {
            sheet: SharedBlock::new(sheet_bytes(CHART_TOP + CHART_BAND)),
            cells: arena.take(CELLS),
            tiles: Tiles::new(0),
            mapped: None,
            coloured: None,
            frame: 0,
        }
    }

    pub(super) fn check_files(files: &mut dyn Files, setup: &Setup) -> Result<(), DataError> {
        for battle in 0..setup.battles {
            let file = sea::CLIMATE_FILES[setup.scenario_of(battle) as usize];
            check_picture(files, file, sea::SWATCH)?;
        }
        check_picture(files, sea::FILE, sea::SIZE)
    }

    pub(super) fn forget_colours(&mut self) {
        self.coloured = None;
    }

    #[inline(never)]
    pub fn load_colours(ui: &mut Ui, scenario: Scenario) -> Result<(), DataError> {
        let file = sea::CLIMATE_FILES[scenario as usize];
        ui.canvas
            .read_picture(ui.machine, file, sea::SWATCH, SWATCHED, &mut |_, _| {})
    }

    /// Loads and maps whatever the world's scenario lacks.
    pub(super) fn prepare(&mut self, ui: &mut Ui, world: &World) -> Result<(), DataError> {
        let scenario = Some(world.scenario);
        if !self.sheet.is_filled() || self.mapped != scenario {
            self.load(ui, &world.sea)?;
            self.lay_tiles(&world.sea);
            (self.mapped, self.coloured) = (scenario, None);
        }
        if self.coloured != scenario {
            Self::load_colours(ui, world.scenario)?;
            self.coloured = scenario;
        }
        Ok(())
    }

    #[inline(never)]
    fn load(&mut self, ui: &mut Ui, sea: &Sea) -> Result<(), DataError> {
        for slope in 0..sea::SLOPE_FRAMES.len() {
            self.show_slope(slope, 0);
        }
        self.show_frame(0);
        self.sheet.fill(|sheet| {
            paint_chart(sheet, sea);
            let mut take_row = |y, row: &mut [u8]| {
                if y > 0 {
                    sheet.write_pixels(0, y - 1, row);
                }
            };
            ui.canvas
                .read_picture(ui.machine, sea::FILE, sea::SIZE, SWATCHED, &mut take_row)
        })
    }

    #[inline(never)]
    fn lay_tiles(&mut self, sea: &Sea) {
        let mut cells = [0; Sea::COLUMNS as usize];
        for row in 0..Sea::ROWS as usize {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = match sea.corners(column as i32, row as i32) {
                    [0, 0, 0, 0] => row % OPEN_SPAN * OPEN_SPAN + column % OPEN_SPAN,
                    corners => slope_cell(corners, (column + row) % 2),
                } as u8;
            }
            self.cells.write((row * cells.len()) as u16, &cells);
        }
    }

    fn show_slope(&mut self, slope: usize, frame: usize) {
        for shape in 0..SLOPE_TILES {
            let cell = OPEN_TILES + slope * SLOPE_TILES + shape;
            self.tiles
                .show_as(cell as u8, sea::slope_tile(slope, frame, shape));
        }
    }

    #[inline(never)]
    fn show_frame(&mut self, frame: usize) {
        self.frame = frame;
        for place in 0..OPEN_TILES {
            let tile = sea::open_tile(frame % sea::OPEN_FRAMES, place);
            self.tiles.show_as(place as u8, tile);
        }
        self.show_slope(SURF, frame / 2 % sea::SLOPE_FRAMES[SURF]);
    }

    /// `origin` is where the sea's top left corner would be on the screen.
    #[inline(never)]
    pub(super) fn draw(&mut self, canvas: &mut Canvas, origin: (i32, i32), ticks: u32) {
        let frame = (ticks / FRAME_TICKS) as usize;
        if frame != self.frame {
            self.show_frame(frame);
        }
        let map = TileMap {
            cells: &self.cells,
            columns: Sea::COLUMNS,
            rows: Sea::ROWS,
        };
        canvas.tile_map(&self.sheet, &self.tiles, map, origin);
    }

    #[inline(never)]
    pub(super) fn draw_chart(&self, canvas: &mut Canvas, world: &World, own: &Ship, lens: &Lens) {
        canvas.begin(CHART);
        for band in 0..CHART.height / CHART_BAND {
            let source = Area::new(band * CHART.width, CHART_TOP, CHART.width, CHART_BAND);
            canvas.copy(&self.sheet, source, CHART.x, CHART.y + band * CHART_BAND);
        }
        let scale = SEA_PIXELS.0 / CHART.width;
        let in_view = Area::new(
            CHART.x + (VIEW.x - lens.origin.0) / scale,
            CHART.y + (VIEW.y - lens.origin.1) / scale,
            VIEW.width / scale + 2,
            VIEW.height / scale + 2,
        );
        canvas.bevel(in_view, sea::FOAM.first, sea::FOAM.first);
        mark_chart(canvas, &CHART, world, own.id);
    }

    /// A chart of any size. It is too slow for every frame.
    #[inline(never)]
    pub fn draw_large_chart(canvas: &mut Canvas, area: &Area, world: &World, local: ShipId) {
        for y in 0..area.height {
            for x in 0..area.width {
                canvas.plot(area.x + x, area.y + y, chart_colour(&world.sea, area, x, y));
            }
        }
        mark_chart(canvas, area, world, local);
    }
}

fn paint_chart(sheet: &mut FarBlock, sea: &Sea) {
    let mut pixels = [0; CHART.width as usize];
    for y in 0..CHART.height {
        for (x, pixel) in (0..).zip(&mut pixels) {
            *pixel = chart_colour(sea, &CHART, x, y);
        }
        let (left, top) = (y / CHART_BAND * CHART.width, CHART_TOP + y % CHART_BAND);
        sheet.write_pixels(left, top, &pixels);
    }
}

#[inline(never)]
fn slope_cell(corners: [u8; 4], square: usize) -> usize {
    let last_slope = sea::SLOPE_FRAMES.len() as u8 - 1;
    let slope = corners.into_iter().fold(last_slope, u8::min);
    let raised = (corners.iter().rev()).fold(0, |bits, &level| bits << 1 | u8::from(level > slope));
    OPEN_TILES + usize::from(slope) * SLOPE_TILES + square * SLOPE_TILES / 2 + usize::from(raised)
}

#[inline(never)]
fn chart_colour(sea: &Sea, chart: &Area, x: i32, y: i32) -> u8 {
    let column = (2 * x + 1) * Sea::COLUMNS / (2 * chart.width);
    let row = (2 * y + 1) * Sea::ROWS / (2 * chart.height);
    CHART_COLOURS[usize::from(sea.level(column, row))]
}

/// The ships with their headings, and the strait.
#[inline(never)]
fn mark_chart(canvas: &mut Canvas, chart: &Area, world: &World, own: ShipId) {
    let on_chart = |place: Vec2| {
        (
            chart.x + place.x.floor() * chart.width / Sea::WIDTH,
            chart.y + place.y.floor() * chart.height / Sea::HEIGHT,
        )
    };
    if world.scenario == Scenario::HoldTheStrait {
        let (x, y) = on_chart(Sea::MIDDLE);
        let radius = STRAIT_RADIUS * chart.width / Sea::WIDTH;
        canvas.ring(x, y, radius, &[FIRE.shade(12); 8]);
    }
    for ship in world.ships().iter().filter(|ship| ship.is_afloat()) {
        let (x, y) = on_chart(ship.position);
        let colour = colours::player(ship.id.colour()).shade(3);
        let rim = if ship.id == own { WHITE } else { BLACK };
        canvas.fill(Area::new(x - 2, y - 2, 4, 4), rim);
        canvas.line(
            (x, y),
            on_chart(onward(ship.position, ship.forward, 100)),
            colour,
        );
        canvas.fill(Area::new(x - 1, y - 1, 2, 2), colour);
    }
}
