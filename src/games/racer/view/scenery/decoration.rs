//! Draws what lies and stands on the ground: markings, barriers, trees, stands and buildings.

use super::Scenery;
use crate::games::racer::art::place::{self, TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::sim::{
    COLUMNS, Crossing, FixtureKind, Ground, Hazard, MOST_CARS, ROWS, SPACING, Spot, Track, Way,
    World,
};
use crate::games::racer::view::Point;
use crate::gfx::Canvas;
use crate::gfx::colours::STEEL;
use crate::hal::Area;
use crate::math::{Fixed, Vec2};

/// Something is strewn on one bare spot in this many.
const LITTER_RARITY: u32 = 16;
/// From one piece of a parapet to the next, in units.
const PARAPET_PITCH: i32 = 8;

struct Decorator<'a> {
    canvas: &'a mut Canvas,
    scenery: &'a Scenery,
    world: &'a World,
    tiles: Area,
}

/// The tiles have been painted at the top left of the screen. A thing is drawn in the same order
/// whichever tiles these are, so its parts fit together.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, scenery: &Scenery, world: &World, tiles: Area) {
    let mut decorator = Decorator {
        canvas,
        scenery,
        world,
        tiles,
    };
    if decorator.is_near(world.track.start, 10) {
        decorator.draw_start();
    }
    for hazard in world.course.hazards() {
        decorator.draw_path(hazard);
    }
    decorator.draw_spots();
    for crossing in world.course.crossings() {
        if decorator.is_near(crossing.centre, 9) {
            decorator.draw_parapets(crossing);
        }
    }
    decorator.draw_fixtures();
}

/// Bits that have no pattern from one spot to the next, and are the same each time.
fn scramble(spot: Spot) -> u32 {
    let mixed = ((spot.x * 73 + spot.y * 9151) as u32).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16
}

impl Decorator<'_> {
    /// Whether a spot is within `reach` of a corner of one of the tiles.
    #[inline(always)]
    fn is_near(&self, spot: Spot, reach: i32) -> bool {
        let tiles = &self.tiles;
        (spot.x - tiles.x + reach) as u32 <= (tiles.width + 2 * reach) as u32
            && (spot.y - tiles.y + reach) as u32 <= (tiles.height + 2 * reach) as u32
    }

    /// Where on the screen a spot is, moved by so many pixels.
    fn point(&self, spot: Spot, across: i32, down: i32) -> Point {
        Point {
            x: (spot.x - self.tiles.x) * TILE_WIDTH + across,
            y: (spot.y - self.tiles.y) * TILE_HEIGHT + down,
        }
    }

    fn point_at(&self, place: Vec2) -> Point {
        Point::of(place) + self.point(Spot::default(), 0, 0)
    }

    fn put(&mut self, number: usize, at: Point) {
        self.scenery.draw_frame(self.canvas, number, at, false);
    }

    /// The finish line, and a bar in front of each place on the grid.
    #[inline(never)]
    fn draw_start(&mut self) {
        let (course, direction) = (&self.world.course, self.world.track.direction);
        let forward = Vec2::from_bearing(direction.bearing());
        for spot in course.line() {
            // Each square of the line lies half way to the next spot.
            self.put(
                place::FINISH,
                self.point_at(spot.place() + forward * Fixed::from_int(SPACING / 2)),
            );
        }
        if course.start_of_lap().is_none() {
            return;
        }
        for place in 1..MOST_CARS {
            let nose = course.grid(place) + forward * Fixed::from_int(12);
            let [from, to] =
                [-7, 7].map(|aside| self.point_at(nose + forward.right() * Fixed::from_int(aside)));
            self.canvas
                .line((from.x, from.y), (to.x, to.y), STEEL.shade(11));
        }
    }

    #[inline(never)]
    fn draw_path(&mut self, hazard: &Hazard) {
        let (centre, reach) = (
            Spot::nearest(hazard.centre),
            self.world.track.place.hazard().reach / SPACING,
        );
        if !self.is_near(centre, reach + 1) {
            return;
        }
        let way = if hazard.is_upright {
            Way::SOUTH
        } else {
            Way::EAST
        };
        for spot in (-reach..reach + 1).map(|steps| centre.steps(way, steps)) {
            if self.is_near(spot, 0) {
                self.put(
                    place::PATH + usize::from(hazard.is_upright),
                    self.point(spot, 0, 0),
                );
            }
        }
    }

    /// From north to south, so that what is nearer hides what is further.
    fn draw_spots(&mut self) {
        let (tiles, mut bytes) = (self.tiles, [0; COLUMNS as usize]);
        let (first, end) = ((tiles.x - 1).max(0), (tiles.right() + 2).min(COLUMNS));
        let bytes = &mut bytes[..(end - first) as usize];
        for y in (tiles.y - 1).max(0)..(tiles.bottom() + 2).min(ROWS) {
            self.world.track.read_row(Spot::new(first, y), bytes);
            for (x, &byte) in (first..).zip(&*bytes) {
                let ground = Track::ground_of(byte);
                if ground != Ground::Road && !Track::is_built_on(byte) {
                    self.draw_spot(Spot::new(x, y), ground);
                }
            }
        }
    }

    fn draw_spot(&mut self, spot: Spot, ground: Ground) {
        match ground {
            Ground::Grass if self.is_near(spot, 0) => {
                let bits = scramble(spot);
                if bits.is_multiple_of(LITTER_RARITY)
                    && self.scenery.fields.corners(spot.x, spot.y) & 0xFF == 0
                {
                    self.put(
                        place::LITTER + (bits >> 8) as usize % 4,
                        self.point(spot, 0, 0),
                    );
                }
            }
            Ground::Tree => self.draw_tree(spot),
            Ground::Rail => self.draw_barrier(spot),
            Ground::Oil => self.put(place::OIL, self.point(spot, 0, 0)),
            Ground::Puddle => self.put(place::PUDDLE, self.point(spot, 0, 0)),
            Ground::Turbo | Ground::Ramp => self.draw_arrow(spot, ground),
            _ => {}
        }
    }

    /// No two stand in line. Deep in a wood, where no car can go, many are left out.
    #[inline(never)]
    fn draw_tree(&mut self, spot: Spot) {
        let bits = scramble(spot);
        let is_tree = |eighths| self.world.track.is_solid(spot.step(Way::new(eighths)));
        if bits & 3 == 0 && [0, 2, 4, 6].into_iter().all(is_tree) {
            return;
        }
        let (across, down) = ((bits >> 2) % 9, (bits >> 6) % 7);
        let at = self.point(spot, across as i32 - 4, down as i32 - 3);
        self.put(place::TREE + (bits >> 11) as usize % 4, at);
    }

    /// A row of pieces toward each neighbour to the east and the south.
    #[inline(never)]
    fn draw_barrier(&mut self, spot: Spot) {
        let mut rails = 0_u32;
        for way in Way::all() {
            rails |=
                u32::from(self.world.track.ground(spot.step(way)) == Ground::Rail) << way.eighths();
        }
        // A diagonal link is not needed where the rail goes round by a side.
        let sides = rails & 0b0101_0101;
        let links = rails & !(sides << 1 | sides >> 1 | sides << 7);
        let is_linked = |way: &Way| links >> way.eighths() & 1 != 0;
        let step_of = |way: Way| Spot::default().step(way);
        // The piece on the spot leans toward its neighbours, which rounds the corners.
        let (mut across, mut down) = (0, 0);
        for step in Way::all().filter(is_linked).map(step_of) {
            (across, down) = (across + 2 * step.x, down + 2 * step.y);
        }
        self.put(place::BARRIER, self.point(spot, across, down));
        for way in (2..6).map(Way::new).filter(is_linked) {
            let (step, parts) = (step_of(way), if way.is_diagonal() { 3 } else { 2 });
            for part in 1..parts {
                let (across, down) = (
                    step.x * TILE_WIDTH * part / parts,
                    step.y * TILE_HEIGHT * part / parts,
                );
                self.put(place::BARRIER + 1, self.point(spot, across, down));
            }
        }
    }

    #[inline(never)]
    fn draw_arrow(&mut self, spot: Spot, ground: Ground) {
        let course = &self.world.course;
        let bearing = course.mark(spot, 0).map(|mark| course.bearing(mark));
        let bearing = bearing.unwrap_or(self.world.track.direction.bearing());
        let (frames, turns, at) = match ground {
            // A strip covers the tile, where other ground lies round its spot.
            Ground::Turbo => {
                let at = self.point(spot, TILE_WIDTH / 2, TILE_HEIGHT / 2);
                (
                    (place::TURBO, 5),
                    Way::nearest(bearing).eighths().into(),
                    at,
                )
            }
            _ => {
                let quarters = usize::from(bearing.steps() >> 13).div_ceil(2) % 4;
                ((place::RAMP, 3), quarters, self.point(spot, 0, 0))
            }
        };
        self.scenery.draw_turned(self.canvas, frames, turns, at);
    }

    #[inline(never)]
    fn draw_parapets(&mut self, crossing: &Crossing) {
        let Some(deck) = crossing.deck() else { return };
        let southward = if deck.forward.y < Fixed::ZERO { -1 } else { 1 };
        let pieces = crossing.half_span().floor() / PARAPET_PITCH;
        for piece in -pieces..pieces + 1 {
            let along =
                deck.middle + deck.forward * Fixed::from_int(southward * piece * PARAPET_PITCH);
            for aside in [deck.half_width + Fixed::ONE, -deck.half_width - Fixed::ONE] {
                self.put(
                    place::PARAPET,
                    self.point_at(along + deck.forward.right() * aside),
                );
            }
        }
    }

    fn draw_fixtures(&mut self) {
        let world = self.world;
        let last_row = self.tiles.bottom() + 2;
        for fixture in world
            .track
            .fixtures()
            .take_while(|it| it.spot.y <= last_row)
        {
            if !self.is_near(fixture.spot, 2) {
                continue;
            }
            let (at, variant) = (self.point(fixture.spot, 0, 0), usize::from(fixture.variant));
            match fixture.kind {
                FixtureKind::Stand => {
                    self.scenery
                        .draw_turned(self.canvas, (place::STAND, 3), variant, at)
                }
                FixtureKind::Building => self.put(place::BUILDING + variant, at),
                FixtureKind::Hazard | FixtureKind::Bridge => {}
            }
        }
    }
}
