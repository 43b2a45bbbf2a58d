//! The instruments. Each is drawn again only when its reading changes.

use super::{LapTime, PLACES, Scene, Scenery};
use crate::games::racer::art::{panel, split_panel};
use crate::games::racer::sim::{CarId, MOST_DAMAGE, Mode, NITROS, SPACING, TOP_SPEED};
use crate::gfx::colours::{BLACK, CYAN, EARTH, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::settings::Detail;
use crate::ui::counted;

const FIGURES: TextStyle = TextStyle::new(Font::Display, FIRE.shade(14))
    .faded(6)
    .right_aligned();
const SMALL: TextStyle = TextStyle::new(Font::Text, FIRE.shade(12)).right_aligned();
/// Kilometres an hour for each unit a tick.
const SPEED_SCALE: i32 = 40;

const LAP_TIME: Area = Area {
    height: 9,
    ..panel::TIME
};
const BEST_TIME: Area = Area {
    y: LAP_TIME.bottom(),
    ..LAP_TIME
};

/// What an instrument shows. [`read`] gives them in this order.
#[derive(Clone, Copy)]
enum Reading {
    Speed,
    Nitros,
    Lap,
    Place,
    Points,
    LapTime,
    BestLap,
}

const READINGS: usize = Reading::BestLap as usize + 1;

type Gauge = (Reading, Area, fn(&mut Canvas, Area, u32));

static WHOLE_CONSOLE: [Gauge; 7] = [
    (Reading::Speed, panel::SPEED, draw_speed),
    (Reading::Nitros, panel::NITROS, draw_nitros),
    (Reading::Lap, panel::LAP, draw_lap),
    (Reading::Place, panel::PLACE, draw_place),
    (Reading::Points, panel::POINTS, draw_points),
    (Reading::LapTime, LAP_TIME, draw_lap_time),
    (Reading::BestLap, BEST_TIME, draw_best_time),
];

static HALF_CONSOLE: [Gauge; 6] = [
    (Reading::Speed, split_panel::SPEED, draw_speed),
    (Reading::Nitros, split_panel::NITROS, draw_nitro_count),
    (Reading::Lap, split_panel::LAP, draw_lap),
    (Reading::Place, split_panel::PLACE, draw_place),
    (Reading::Points, split_panel::POINTS, draw_small_points),
    (Reading::LapTime, split_panel::TIME, draw_lap_time),
];

/// At low detail the instruments are read once in this many ticks, and the map half as often.
const LOW_DETAIL_TICKS: u32 = 3;

/// Added to a lap's number where there is no last one.
const ENDLESS: u32 = 0x100;
/// The number of laps is multiplied by this, and added too.
const OF_LAPS: u32 = 0x1000;
/// Added to the damage, which takes the place of the points in an event.
const DAMAGED: u32 = 0x1_0000;

/// One person's instruments.
#[derive(Default)]
pub struct Gauges {
    shown: [Option<u32>; READINGS],
    /// The turn in which they were last brought up to date.
    turn: Option<u32>,
    /// Stands in for the best lap, while it is better.
    pub record: Option<u16>,
}

impl Gauges {
    pub fn invalidate(&mut self) {
        (self.shown, self.turn) = Default::default();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, person: usize, detail: Detail) {
        let tick = scene.world.phase_ticks();
        let turn = match detail {
            Detail::High => tick,
            // Each person's instruments and the map have a tick each, so no frame pays for two.
            Detail::Low => (tick + 2 * person as u32) / LOW_DETAIL_TICKS,
        };
        match self.turn.replace(turn) {
            Some(last) if last == turn => return,
            None if scene.partner.is_some() => draw_name(canvas, scene, person),
            None if scene.world.setup().mode == Mode::Event => label_damage(canvas),
            _ => {}
        }
        let gauges: &[Gauge] = match scene.partner {
            Some(_) => &HALF_CONSOLE,
            None => &WHOLE_CONSOLE,
        };
        let readings = read(scene, self.record);
        for &(reading, well, draw) in gauges {
            let value = readings[reading as usize];
            if self.shown[reading as usize].replace(value) != Some(value) {
                let well = split_panel::well_of(person, well);
                canvas.begin(well);
                canvas.fill(well, BLACK);
                draw(canvas, well, value);
            }
        }
    }
}

fn read(scene: &Scene, record: Option<u16>) -> [u32; READINGS] {
    let (world, car) = (scene.world, scene.own_car());
    let (progress, laps) = (&car.progress, world.setup().laps);
    let lap = match world.setup().mode {
        Mode::Practice => u32::from(progress.lap.max(1)) + ENDLESS,
        _ => u32::from(progress.lap.clamp(1, laps)) + u32::from(laps) * OF_LAPS,
    };
    let lap_time = match progress.ended_at() {
        Some(_) => progress.last_lap.into(),
        None if progress.lap == 0 => 0,
        // The hundredths are a blur anyway, and this saves most of the drawing.
        None => (progress.lap_ticks / 3 * 3).max(1).into(),
    };
    let best = record.filter(|&it| progress.best_lap == 0 || it < progress.best_lap);
    [
        (car.speed.abs() * (SPEED_SCALE / 2)).round() as u32 * 2,
        car.nitros.into(),
        lap,
        world.place_of(scene.local) as u32,
        match world.setup().mode {
            Mode::Event => u32::from(car.damage) + DAMAGED,
            _ => world.points(scene.local).into(),
        },
        lap_time,
        best.unwrap_or(progress.best_lap).into(),
    ]
}

/// The small map, which two people share.
#[derive(Default)]
pub struct Map {
    /// The turn in which it was last brought up to date.
    turn: Option<u32>,
}

impl Map {
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, scenery: &Scenery, detail: Detail) {
        let tick = scene.world.phase_ticks();
        let turn = match detail {
            Detail::High => tick,
            Detail::Low => (tick + 1) / (2 * LOW_DETAIL_TICKS),
        };
        if self.turn.replace(turn) != Some(turn) {
            draw_map(canvas, scene, scenery);
        }
    }
}

fn draw_map(canvas: &mut Canvas, scene: &Scene, scenery: &Scenery) {
    canvas.begin(panel::MAP);
    scenery.draw_map(canvas, panel::MAP);
    // The players' own cars come last, so nothing else hides them.
    let (cars, last) = (
        scene.world.setup().cars,
        scene.partner.unwrap_or(scene.local),
    );
    for unit in (1..=cars).map(|offset| CarId::new((last.number() + offset) % cars)) {
        let place = scene.world.car(unit).place;
        let x = panel::MAP.x + place.x.floor() / (2 * SPACING);
        let y = panel::MAP.y + place.y.floor() / (2 * SPACING);
        canvas.fill(Area::new(x - 1, y - 1, 3, 3), scene.paint_of(unit).shade(3));
        if unit == scene.local || unit == last {
            canvas.plot(x, y, WHITE);
        }
    }
}

/// On a plate in the colour of the person's car.
#[inline(never)]
fn draw_name(canvas: &mut Canvas, scene: &Scene, person: usize) {
    const STYLE: TextStyle = TextStyle::new(Font::Tiny, WHITE).shadowed().centred();

    let well = split_panel::well_of(person, split_panel::NAME);
    canvas.begin(well);
    canvas.fill(well, scene.paint_of(scene.local).shade(1));
    let name = scene.names.of(scene.local).as_bytes();
    canvas.text(STYLE, well.x + well.width / 2, well.y + 2, name);
}

/// The console's own picture says POINTS there.
#[inline(never)]
fn label_damage(canvas: &mut Canvas) {
    const STYLE: TextStyle = TextStyle::new(Font::Tiny, EARTH.lightest()).centred();

    let label = Area::new(
        panel::POINTS.x + 1,
        panel::CONSOLE.y + 3,
        panel::POINTS.width - 2,
        5,
    );
    canvas.begin(label);
    canvas.fill(label, STEEL.shade(3));
    canvas.text(STYLE, label.x + label.width / 2, label.y, b"DAMAGE");
}

fn draw_points(canvas: &mut Canvas, well: Area, points: u32) {
    draw_figures(canvas, well, points % DAMAGED);
    if let Some(damage) = points.checked_sub(DAMAGED) {
        let length = damage as i32 * (well.width - 2) / i32::from(MOST_DAMAGE);
        canvas.fill(
            Area::new(well.x + 1, well.bottom() - 2, length, 1),
            FIRE.shade(5),
        );
    }
}

fn draw_small_points(canvas: &mut Canvas, well: Area, points: u32) {
    const STYLE: TextStyle = TextStyle::new(Font::Tiny, FIRE.shade(12)).centred();

    let words = format_args!("{}", counted(points as i32, "PTS"));
    canvas.print(STYLE, well.x + well.width / 2, well.y + 2, words);
}

fn draw_figures(canvas: &mut Canvas, well: Area, number: u32) {
    canvas.print(
        FIGURES,
        well.right() - 2,
        well.y + 1,
        format_args!("{number}"),
    );
}

/// With a bar beneath, which turns blue at speeds that need a boost.
fn draw_speed(canvas: &mut Canvas, well: Area, speed: u32) {
    draw_figures(canvas, well, speed);
    let is_boosted = speed as i32 > (TOP_SPEED * SPEED_SCALE * 5 / 4).round();
    let bar = Area::new(well.x + 1, well.bottom() - 2, speed as i32 / 8, 1);
    canvas.fill(bar, if is_boosted { CYAN } else { GREEN }.shade(2));
}

/// A row of bottles.
fn draw_nitros(canvas: &mut Canvas, well: Area, left: u32) {
    for bottle in 0..u32::from(NITROS) {
        let x = well.x + 1 + bottle as i32 * 6;
        draw_bottle(canvas, x, well.y + 2, bottle < left);
    }
}

/// One bottle and a figure, where there is no room for a row.
fn draw_nitro_count(canvas: &mut Canvas, well: Area, left: u32) {
    draw_bottle(canvas, well.x + 4, well.y + 2, left > 0);
    draw_figures(canvas, well, left);
}

fn draw_bottle(canvas: &mut Canvas, x: i32, y: i32, is_full: bool) {
    let [valve, body, glint] = match is_full {
        true => [STEEL.shade(12), CYAN.shade(1), CYAN.shade(3)],
        false => [STEEL.shade(3), STEEL.shade(2), STEEL.shade(3)],
    };
    canvas.fill(Area::new(x + 2, y, 1, 2), valve);
    canvas.fill(Area::new(x + 1, y + 2, 3, 1), body);
    canvas.fill(Area::new(x, y + 3, 5, 11), body);
    canvas.fill(Area::new(x + 1, y + 4, 1, 8), glint);
}

fn draw_lap(canvas: &mut Canvas, well: Area, lap: u32) {
    if lap < OF_LAPS {
        return draw_figures(canvas, well, lap % ENDLESS % 100);
    }
    draw_with_suffix(
        canvas,
        well,
        lap % OF_LAPS,
        &[b'/', b'0' + (lap / OF_LAPS) as u8],
    );
}

fn draw_place(canvas: &mut Canvas, well: Area, place: u32) {
    draw_with_suffix(
        canvas,
        well,
        place + 1,
        &PLACES[place as usize].as_bytes()[1..],
    );
}

fn draw_with_suffix(canvas: &mut Canvas, well: Area, digit: u32, suffix: &[u8]) {
    draw_figures(canvas, Area { width: 15, ..well }, digit);
    canvas.text(SMALL, well.right() - 1, well.y + 8, suffix);
}

fn draw_lap_time(canvas: &mut Canvas, well: Area, ticks: u32) {
    canvas.print(
        SMALL,
        well.right() - 2,
        well.y + 1,
        format_args!("{}", LapTime(ticks)),
    );
}

fn draw_best_time(canvas: &mut Canvas, well: Area, ticks: u32) {
    const LABEL: TextStyle = TextStyle::new(Font::Tiny, CYAN.shade(1));

    canvas.text(LABEL, well.x + 1, well.y + 3, b"BEST");
    let (style, time) = (SMALL.coloured(CYAN.shade(2)), LapTime(ticks));
    canvas.print(style, well.right() - 2, well.y + 1, format_args!("{time}"));
}
