//! Words and lights over the track.

use super::{LapTime, PLACES, Point, Scene, name_of};
use crate::games::racer::sim::{CarId, Goods, LIGHT_TICKS, Mode, Phase, Trouble, seconds};
use crate::gfx::colours::{self, BLACK, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::math::{Fixed, Vec2, whole_seconds};
use crate::mission::Outcome;
use crate::ui::{BANNER, BODY, HEADING, WARNING, draw_plate};

/// Below a mission's objectives.
const BANNER_Y: i32 = 27;
const DETAIL_Y: i32 = BANNER_Y + 17;
/// Between the track's name and the names of the cars on the grid.
const LIGHTS_Y: i32 = 22;
const NEWS_TICKS: u8 = 70;
/// A glance backward, as after a shove, is not worth a warning.
const WRONG_WAY_TICKS: u8 = 22;
/// A driver who has got no further for this long is told how to be put back.
const LOST_TICKS: u16 = seconds(6);

/// The small line under a headline.
#[derive(Clone, Copy, Default)]
enum Detail {
    #[default]
    Nothing,
    LapTime(u16),
    Words(&'static str),
    KnockedOut(CarId),
}

#[derive(Default)]
pub struct Banners {
    headline: &'static str,
    detail: Detail,
    ticks_left: u8,
    wrong_way: u8,
    has_ended: bool,
}

impl Banners {
    pub fn step(&mut self, scene: &Scene) {
        let (world, car) = (scene.world, scene.own_car());
        self.ticks_left = self.ticks_left.saturating_sub(1);
        // It takes some work to tell, and the answer changes slowly.
        if world.phase_ticks().is_multiple_of(4) {
            self.wrong_way = match car.faces_wrong_way(&world.course) {
                true => self.wrong_way.saturating_add(4),
                false => 0,
            };
        }
        let (progress, events) = (&car.progress, &car.events);
        if self.has_ended {
            return;
        }
        if events.put_back {
            self.announce("BACK ON TRACK", Detail::Nothing);
        } else if events.lapped && progress.last_lap > 0 {
            let is_final =
                progress.lap == world.setup().laps && world.setup().mode != Mode::Practice;
            let headline = if is_final { "FINAL LAP" } else { "" };
            self.announce(headline, Detail::LapTime(progress.last_lap));
        } else if let Some(words) = small_news(car) {
            // It does not take the place of bigger news.
            if self.ticks_left == 0 || matches!(self.detail, Detail::Words(_)) {
                self.announce("", Detail::Words(words));
                self.ticks_left /= 2;
            }
        }
        if world.setup().is_knock_out {
            let is_just_out =
                |&it: &CarId| world.car(it).progress.knocked_out == Some(world.phase_ticks());
            if let Some(unit) = world.ids().find(is_just_out) {
                self.announce("", Detail::KnockedOut(unit));
            }
        }
        self.has_ended = progress.ended_at().is_some();
    }

    pub fn hail_record(&mut self) {
        self.headline = "LAP RECORD";
    }

    fn announce(&mut self, headline: &'static str, detail: Detail) {
        (self.headline, self.detail, self.ticks_left) = (headline, detail, NEWS_TICKS);
    }

    /// `horn_key` is what the driver presses for the horn.
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, origin: Point, horn_key: Option<&str>) {
        let (world, progress) = (scene.world, &scene.own_car().progress);
        let (ticks, centre) = (world.phase_ticks(), centre_of(scene));
        if world.phase() != Phase::Racing {
            let lit = if world.phase() == Phase::Countdown {
                ticks / LIGHT_TICKS
            } else {
                0
            };
            draw_lights(canvas, centre, lit, false);
            return draw_introductions(canvas, scene, origin);
        } else if ticks < LIGHT_TICKS {
            return draw_lights(canvas, centre, 3, true);
        } else if self.has_ended || world.tracker.outcome().is_some() {
            return draw_result(canvas, scene);
        }

        if let Some(ticks_left) = world.ticks_to_finish() {
            let left = whole_seconds(ticks_left as u16);
            let style = if left <= 10 { WARNING } else { HEADING };
            let words = format_args!("Finish within {left} s");
            canvas.print(style.centred(), centre, BANNER_Y - 11, words);
        }
        if let Some((trouble, ticks_left)) = progress.trouble() {
            draw_trouble(canvas, scene, trouble, ticks_left);
        } else if self.wrong_way > WRONG_WAY_TICKS {
            if ticks % 16 < 11 {
                draw_headline(canvas, scene, b"WRONG WAY");
            }
        } else if self.ticks_left > 0 {
            self.draw_news(canvas, scene);
        } else if let Some(key) = horn_key
            && progress.idle > LOST_TICKS
            && !scene.own_car().ground.is_paved()
        {
            canvas.print(
                BODY.centred(),
                centre,
                DETAIL_Y,
                format_args!("Lost? Hold {key} for a tow"),
            );
        }
    }

    #[inline(never)]
    fn draw_news(&self, canvas: &mut Canvas, scene: &Scene) {
        draw_headline(canvas, scene, self.headline.as_bytes());
        let words = match self.detail {
            Detail::Nothing => return,
            Detail::LapTime(ticks) => Typed::new(format_args!("{}", LapTime(ticks.into()))),
            Detail::Words(words) => Typed::new(format_args!("{words}")),
            Detail::KnockedOut(unit) => Typed::new(format_args!("{} is out", scene.names.of(unit))),
        };
        canvas.text(
            HEADING.centred(),
            centre_of(scene),
            DETAIL_Y,
            words.as_bytes(),
        );
    }
}

fn small_news(car: &crate::games::racer::sim::Car) -> Option<&'static str> {
    Some(match car.events.picked_up {
        _ if car.events.was_shot => "Hit by a rocket!",
        _ if car.events.scored => "Got one!",
        Some(Goods::Nitro) => "Nitro",
        Some(Goods::Spanner) => "Repairs",
        Some(Goods::Cash) => "Cash",
        _ => return None,
    })
}

#[inline(never)]
fn draw_trouble(canvas: &mut Canvas, scene: &Scene, trouble: Trouble, ticks_left: u16) {
    let (headline, advice) = match trouble {
        Trouble::Astray => ("CHECKPOINT MISSED", "Go back, or be towed in"),
        Trouble::Stuck => ("STUCK", "Reverse, or be towed in"),
        Trouble::Calling => ("TOW TRUCK", "Keep holding for"),
        Trouble::Sinking => return draw_headline(canvas, scene, b"SINKING"),
    };
    draw_headline(canvas, scene, headline.as_bytes());
    let words = format_args!("{advice} {}", whole_seconds(ticks_left));
    canvas.print(HEADING.centred(), centre_of(scene), DETAIL_Y, words);
}

#[inline(never)]
fn draw_result(canvas: &mut Canvas, scene: &Scene) {
    let (world, progress) = (scene.world, &scene.own_car().progress);
    let verdict = match (world.tracker.outcome(), progress.finish) {
        (Some(Outcome::Won), _) => Typed::new(format_args!("Event won")),
        (Some(Outcome::Lost(_)), _) => Typed::new(format_args!("Event lost")),
        (None, Some(ticks)) => Typed::new(format_args!("{}", LapTime(ticks))),
        (None, None) => Typed::EMPTY,
    };
    let headline = match progress.ended_at() {
        Some(_) if progress.finish.is_none() => Typed::new(format_args!("KNOCKED OUT")),
        Some(_) if world.cars().len() == 1 => Typed::new(format_args!("FINISHED")),
        Some(_) => Typed::new(format_args!(
            "FINISHED {}",
            PLACES[world.place_of(scene.local)]
        )),
        None => Typed::EMPTY,
    };
    draw_headline(canvas, scene, headline.as_bytes());
    canvas.text(
        HEADING.centred(),
        centre_of(scene),
        DETAIL_Y,
        verdict.as_bytes(),
    );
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

#[inline(never)]
fn draw_lights(canvas: &mut Canvas, centre: i32, lit: u32, is_green: bool) {
    let gantry = Area::new(centre - 31, LIGHTS_Y, 62, 16);
    draw_plate(canvas, gantry);
    for lamp in 0..3 {
        let (x, y) = (centre + (lamp - 1) * 19, gantry.y + gantry.height / 2);
        let ramp = if is_green { GREEN } else { colours::player(1) };
        let (body, glint) = match (lamp as u32) < lit {
            true => (ramp.shade(ramp.shades - 2), WHITE),
            false => (ramp.shade(0), STEEL.shade(5)),
        };
        canvas.disc(x, y, 6, BLACK);
        canvas.disc(x, y, 5, body);
        canvas.fill(Area::new(x - 2, y - 3, 2, 2), glint);
    }
}

/// The track's name, and whose car is which.
#[inline(never)]
fn draw_introductions(canvas: &mut Canvas, scene: &Scene, origin: Point) {
    const TAG: TextStyle = TextStyle::new(Font::Tiny, WHITE).shadowed().centred();

    let world = scene.world;
    let name = name_of(&world.track);
    if world.setup().mode != Mode::Event {
        let width = canvas.text_width(Font::Text, name.as_bytes()) + 10;
        draw_plate(
            canvas,
            Area::new(centre_of(scene) - width / 2, 1, width, 13),
        );
        canvas.text(HEADING.centred(), centre_of(scene), 4, name.as_bytes());
    }
    if world.round.races > 1 {
        let (race, races) = (world.round.race + 1, world.round.races);
        canvas.print(
            TAG,
            centre_of(scene),
            15,
            format_args!("Race {race} of {races}"),
        );
    }
    for (unit, car) in world.ids().zip(world.cars()) {
        let Point { x, y } = Point::of(car.place) + origin;
        // The grid has two files, and each has its names on the outside.
        let other_file = world.course.grid(world.place_of(unit) ^ 1);
        let across = Vec2::from_bearing(car.heading).right();
        let side = (car.place - other_file).dot(across).floor().signum();
        // Names in one file would run into each other, so every other one stands further out.
        // The driver's own is always one of the near ones.
        let rows = world.place_of(unit) / 2 + world.place_of(scene.local) / 2;
        let stagger = (rows % 2) as i32 * 7;
        let outward = Point::of(across * Fixed::from_int(side));
        let (x, y) = (x + outward.x * 30, y + outward.y * (11 + stagger) - 3);
        if unit == scene.local {
            let bob = (world.phase_ticks() / 6 % 2) as i32;
            canvas.text(HEADING.centred(), x, y - bob, b"YOU");
        } else {
            canvas.text(TAG, x, y, scene.names.of(unit).as_bytes());
        }
    }
}
