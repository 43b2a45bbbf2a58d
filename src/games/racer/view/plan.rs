//! A whole track from far above, in the shared colours: for lists, charts and the editor.

use crate::games::racer::sim::{COLUMNS, Course, Ground, Place, ROWS, Spot, Track};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, CYAN, EARTH, FIRE, GREEN, STEEL, WHITE};
use crate::hal::Area;

/// For one of the bytes of [`Track::read_row`].
#[inline(never)]
pub fn colour_of(byte: u8, place: Place) -> u8 {
    const RED: colours::Ramp = colours::player(1);
    const LIME: colours::Ramp = colours::player(9);

    let [ground, trees, sand, road] = match place {
        Place::Country => [
            GREEN.shade(1),
            GREEN.shade(0),
            EARTH.shade(4),
            STEEL.shade(10),
        ],
        Place::Autumn => [
            LIME.shade(0),
            FIRE.shade(2),
            EARTH.shade(3),
            STEEL.shade(10),
        ],
        Place::Desert => [
            EARTH.shade(3),
            LIME.shade(0),
            EARTH.shade(4),
            STEEL.shade(3),
        ],
        Place::Snow => [
            STEEL.shade(13),
            colours::player(3).shade(0),
            STEEL.shade(10),
            STEEL.shade(4),
        ],
        Place::Town => [
            STEEL.shade(4),
            GREEN.shade(0),
            GREEN.shade(1),
            STEEL.shade(11),
        ],
        Place::Docks => [
            STEEL.shade(5),
            EARTH.shade(2),
            EARTH.shade(3),
            STEEL.shade(12),
        ],
    };
    match Track::ground_of(byte) {
        _ if Track::is_built_on(byte) => RED.shade(1),
        Ground::Grass | Ground::Kerb => ground,
        Ground::Tree => trees,
        Ground::Sand => sand,
        Ground::Water | Ground::Gap => colours::player(0).shade(1),
        Ground::Rail => STEEL.shade(7),
        Ground::Turbo => FIRE.shade(9),
        Ground::Ramp => FIRE.shade(12),
        Ground::Surface if place == Place::Snow => CYAN.shade(2),
        Ground::Surface if place == Place::Desert => EARTH.shade(1),
        Ground::Surface => EARTH.shade(4),
        Ground::Oil => STEEL.shade(1),
        Ground::Puddle => CYAN.shade(1),
        Ground::Road => road,
    }
}

/// A part of the screen that the whole track is stretched over.
#[derive(Clone, Copy)]
pub struct Plan(pub Area);

impl Plan {
    fn top_left_of(&self, spot: Spot) -> (i32, i32) {
        (
            self.0.x + spot.x * self.0.width / COLUMNS,
            self.0.y + spot.y * self.0.height / ROWS,
        )
    }

    pub fn middle_of(&self, spot: Spot) -> (i32, i32) {
        let (x, y) = self.top_left_of(spot);
        (x + self.0.width / COLUMNS / 2, y + self.0.height / ROWS / 2)
    }

    pub fn spot_at(&self, x: i32, y: i32) -> Spot {
        Spot::new(
            (x - self.0.x) * COLUMNS / self.0.width,
            (y - self.0.y) * ROWS / self.0.height,
        )
    }

    /// What the spots from `first` up to but not including `end` cover.
    pub fn area_of(&self, first: Spot, end: Spot) -> Area {
        let ((x, y), (right, bottom)) = (self.top_left_of(first), self.top_left_of(end));
        Area::new(x, y, right - x, bottom - y)
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, track: &Track) {
        let mut bytes = [0; COLUMNS as usize];
        for y in 0..ROWS {
            track.read_row(Spot::new(0, y), &mut bytes);
            let mut x = 0;
            for run in bytes.chunk_by(|one, other| one == other) {
                let end = x + run.len() as i32;
                canvas.fill(
                    self.area_of(Spot::new(x, y), Spot::new(end, y + 1)),
                    colour_of(run[0], track.place),
                );
                x = end;
            }
        }
        let across = track.direction.turned(2);
        let [from, to] = [-3, 3].map(|steps| self.middle_of(track.start.steps(across, steps)));
        canvas.line(from, to, WHITE);
    }

    /// The way round, the bridges and the hazards, as a survey has found them.
    #[inline(never)]
    pub fn draw_route(&self, canvas: &mut Canvas, course: &Course) {
        draw_route(canvas, course, &|spot| self.middle_of(spot));
        for hazard in course.hazards() {
            let (x, y) = self.middle_of(Spot::nearest(hazard.centre));
            canvas.disc(x, y, 3, FIRE.shade(4));
            canvas.fill(Area::new(x - 2, y, 5, 1), WHITE);
        }
    }
}

/// A line round the lap, which breaks off where it goes under a bridge, with arrowheads along it.
#[inline(never)]
pub fn draw_route(canvas: &mut Canvas, course: &Course, point_of: &dyn Fn(Spot) -> (i32, i32)) {
    const STEPS_A_LINE: i32 = 2;
    const STEPS_AN_ARROW: i32 = 24;

    let (mut last, mut steps) = (None, 0);
    course.each_on_route(&mut |mark| {
        steps += 1;
        if steps % STEPS_A_LINE != 0 {
            return;
        }
        let (x, y) = point_of(mark.spot);
        let Some(from) = last.replace((x, y)) else {
            return;
        };
        let is_under = |it: &crate::games::racer::sim::Crossing| {
            it.is_underpass(mark.to_go) && mark.spot.distance_squared(it.centre) < 16
        };
        if !course.crossing_at(mark.spot).is_some_and(is_under) {
            canvas.line(from, (x, y), FIRE.shade(7));
        }
        if steps % STEPS_AN_ARROW == STEPS_A_LINE * 3 {
            let (back_x, back_y) = (3 * (from.0 - x).signum(), 3 * (from.1 - y).signum());
            for side in [-1, 1] {
                let barb = (
                    x + back_x + side * back_y * 2 / 3,
                    y + back_y - side * back_x * 2 / 3,
                );
                canvas.line((x, y), barb, FIRE.shade(7));
            }
        }
    });
}
