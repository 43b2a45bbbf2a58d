//! Words and lights over the track.

use super::{LapTime, PLACES, Point, Scene, name_of};
use crate::games::racer::sim::{LAPS, LIGHT_TICKS, Mode, Phase};
use crate::gfx::colours::{self, BLACK, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{Fixed, Vec2};
use crate::ui::{BANNER, HEADING, draw_plate};

const BANNER_Y: i32 = 16;
const NEWS_TICKS: u8 = 70;
/// A glance backward, as after a shove, is not worth a warning.
const WRONG_WAY_TICKS: u8 = 22;

#[derive(Default)]
pub struct Banners {
    headline: &'static str,
    /// Zero if the news is not about a lap.
    lap_time: u16,
    ticks_left: u8,
    wrong_way: u8,
    has_finished: bool,
}

impl Banners {
    pub fn step(&mut self, scene: &Scene) {
        let (world, car) = (scene.world, scene.own_car());
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.wrong_way = match car.faces_wrong_way(&world.course) {
            true => self.wrong_way.saturating_add(1),
            false => 0,
        };
        let progress = &car.progress;
        if self.has_finished {
            return;
        }
        if car.events.put_back {
            self.announce("BACK ON TRACK", 0);
        } else if car.events.lapped && progress.last_lap > 0 {
            let is_final = progress.lap == LAPS && world.setup().mode != Mode::Practice;
            self.announce(if is_final { "FINAL LAP" } else { "" }, progress.last_lap);
        }
        self.has_finished = progress.finish.is_some();
    }

    pub fn hail_record(&mut self) {
        if self.headline.is_empty() {
            self.headline = "LAP RECORD";
        }
    }

    fn announce(&mut self, headline: &'static str, lap_time: u16) {
        (self.headline, self.lap_time, self.ticks_left) = (headline, lap_time, NEWS_TICKS);
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, origin: Point) {
        let (world, progress) = (scene.world, &scene.own_car().progress);
        let (ticks, centre) = (world.phase_ticks(), centre_of(scene));
        if world.phase() == Phase::Countdown {
            draw_lights(canvas, centre, ticks / LIGHT_TICKS, false);
            return draw_introductions(canvas, scene, origin);
        } else if ticks < LIGHT_TICKS {
            return draw_lights(canvas, centre, 3, true);
        }

        let headline = if self.has_finished {
            let place = PLACES[world.place_of(scene.local)];
            canvas.print(BANNER, centre, BANNER_Y, format_args!("FINISHED {place}"));
            ""
        } else if progress.astray > 0 {
            "CHECKPOINT MISSED"
        } else if self.wrong_way > WRONG_WAY_TICKS {
            if ticks % 16 < 11 { "WRONG WAY" } else { "" }
        } else if self.ticks_left > 0 {
            self.headline
        } else {
            ""
        };
        if !headline.is_empty() {
            draw_headline(canvas, scene, headline.as_bytes());
        }
        if self.ticks_left > 0 && self.lap_time > 0 {
            let time = format_args!("{}", LapTime(self.lap_time.into()));
            canvas.print(HEADING.centred(), centre, BANNER_Y + 17, time);
        }
    }
}

fn centre_of(scene: &Scene) -> i32 {
    let view = scene.view();
    view.x + view.width / 2
}

/// In smaller letters, if half a screen is too narrow for it.
fn draw_headline(canvas: &mut Canvas, scene: &Scene, words: &[u8]) {
    let centre = centre_of(scene);
    if scene.partner.is_some() && canvas.text_width(Font::Display, words) > scene.view().width {
        canvas.text(HEADING.centred(), centre, BANNER_Y + 4, words);
    } else {
        canvas.text(BANNER, centre, BANNER_Y, words);
    }
}

fn draw_lights(canvas: &mut Canvas, centre: i32, lit: u32, is_green: bool) {
    let gantry = Area::new(centre - 39, 14, 78, 22);
    draw_plate(canvas, gantry);
    for lamp in 0..3 {
        let (x, y) = (centre + (lamp - 1) * 24, gantry.y + gantry.height / 2);
        let ramp = if is_green { GREEN } else { colours::player(1) };
        let (body, glint) = match (lamp as u32) < lit {
            true => (ramp.shade(ramp.shades - 2), WHITE),
            false => (ramp.shade(0), STEEL.shade(5)),
        };
        canvas.disc(x, y, 7, BLACK);
        canvas.disc(x, y, 6, body);
        canvas.fill(Area::new(x - 3, y - 4, 3, 2), glint);
    }
}

/// The track's name, and whose car is which.
fn draw_introductions(canvas: &mut Canvas, scene: &Scene, origin: Point) {
    const TAG: TextStyle = TextStyle::new(Font::Tiny, WHITE).shadowed().centred();

    let world = scene.world;
    let name = name_of(&world.track);
    canvas.text(HEADING.centred(), centre_of(scene), 4, name.as_bytes());
    for (unit, car) in world.ids().zip(world.cars()) {
        let Point { x, y } = Point::of(car.place) + origin;
        // The grid has two files, and each has its names on the outside.
        let other_file = world.course.grid(world.place_of(unit) ^ 1);
        let across = Vec2::from_bearing(car.heading).right();
        let side = (car.place - other_file).dot(across).floor().signum();
        let outward = Point::of(across * Fixed::from_int(side));
        let (x, y) = (x + outward.x * 30, y + outward.y * 13 - 3);
        if unit == scene.local {
            let bob = (world.phase_ticks() / 6 % 2) as i32;
            canvas.text(HEADING.centred(), x, y - bob, b"YOU");
        } else {
            canvas.text(TAG, x, y, scene.names.of(unit).as_bytes());
        }
    }
}
