//! The instruments. Each is drawn again only when its reading changes.

use super::{LapTime, PLACES, Scene, Scenery};
use crate::games::racer::art::panel;
use crate::games::racer::sim::{CarId, LAPS, Mode, NITROS, SPACING, TOP_SPEED};
use crate::gfx::colours::{self, BLACK, CYAN, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::settings::Detail;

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

type Gauge = fn(&mut Canvas, Area, u32);

const GAUGES: [(Area, Gauge); 7] = [
    (panel::SPEED, draw_speed),
    (panel::NITROS, draw_nitros),
    (panel::LAP, draw_lap),
    (panel::PLACE, draw_place),
    (panel::POINTS, draw_figures),
    (LAP_TIME, draw_lap_time),
    (BEST_TIME, draw_best_time),
];

/// At low detail the instruments are read once in this many ticks, and the map half as often.
const LOW_DETAIL_TICKS: u32 = 3;

/// Added to a lap's number where there is no last one.
const ENDLESS: u32 = 0x100;

#[derive(Default)]
pub struct Console {
    shown: [Option<u32>; GAUGES.len()],
    /// The turns in which the instruments and the map were last brought up to date.
    gauge_turn: Option<u32>,
    map_turn: Option<u32>,
    /// Stands in for the best lap, while it is better.
    pub record: Option<u16>,
}

impl Console {
    pub fn forget_screen(&mut self) {
        self.shown = Default::default();
        (self.gauge_turn, self.map_turn) = (None, None);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, scenery: &Scenery, detail: Detail) {
        let tick = scene.world.phase_ticks();
        let (gauge_turn, map_turn) = match detail {
            Detail::High => (tick, tick),
            // The map's turn comes a tick before theirs, so that no frame pays for both.
            Detail::Low => (tick / LOW_DETAIL_TICKS, (tick + 1) / (2 * LOW_DETAIL_TICKS)),
        };
        if self.gauge_turn.replace(gauge_turn) != Some(gauge_turn) {
            self.draw_gauges(canvas, scene);
        }
        if self.map_turn.replace(map_turn) != Some(map_turn) {
            draw_map(canvas, scene, scenery);
        }
    }

    fn draw_gauges(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let (world, car) = (scene.world, scene.own_car());
        let progress = &car.progress;
        let lap = match world.setup().mode {
            Mode::Practice => u32::from(progress.lap.max(1)) + ENDLESS,
            _ => progress.lap.clamp(1, LAPS).into(),
        };
        let lap_time = match progress.finish {
            Some(tick) => tick,
            None if progress.lap == 0 => 0,
            // The hundredths are a blur anyway, and this saves most of the drawing.
            None => (progress.lap_ticks / 3 * 3).max(1).into(),
        };
        let best = self
            .record
            .filter(|&it| progress.best_lap == 0 || it < progress.best_lap);
        let readings = [
            (car.speed.abs() * (SPEED_SCALE / 2)).round() as u32 * 2,
            car.nitros.into(),
            lap,
            world.place_of(scene.local) as u32,
            world.points(scene.local).into(),
            lap_time,
            best.unwrap_or(progress.best_lap).into(),
        ];
        for (index, &(well, gauge)) in GAUGES.iter().enumerate() {
            let reading = readings[index];
            if self.shown[index].replace(reading) != Some(reading) {
                canvas.begin(well);
                canvas.fill(well, BLACK);
                gauge(canvas, well, reading);
            }
        }
    }
}

fn draw_map(canvas: &mut Canvas, scene: &Scene, scenery: &Scenery) {
    canvas.begin(panel::MAP);
    scenery.draw_map(canvas, panel::MAP);
    // The player's own car comes last, so nothing hides it.
    let cars = scene.world.setup().cars();
    for unit in (1..=cars).map(|offset| CarId::new((scene.local.number() + offset) % cars)) {
        let place = scene.world.car(unit).place;
        let x = panel::MAP.x + place.x.floor() / (2 * SPACING);
        let y = panel::MAP.y + place.y.floor() / (2 * SPACING);
        canvas.fill(
            Area::new(x - 1, y - 1, 3, 3),
            colours::player(unit.colour()).shade(3),
        );
        if unit == scene.local {
            canvas.plot(x, y, WHITE);
        }
    }
}

fn draw_figures(canvas: &mut Canvas, well: Area, number: u32) {
    canvas.print(
        FIGURES,
        well.right() - 2,
        well.y + 1,
        format_args!("{number}"),
    );
}

/// With a bar beneath, which turns blue past the top speed.
fn draw_speed(canvas: &mut Canvas, well: Area, speed: u32) {
    draw_figures(canvas, well, speed);
    let is_boosted = speed as i32 > (TOP_SPEED * SPEED_SCALE).round();
    let bar = Area::new(well.x + 1, well.bottom() - 2, speed as i32 / 7, 1);
    canvas.fill(bar, if is_boosted { CYAN } else { GREEN }.shade(2));
}

/// A row of bottles.
fn draw_nitros(canvas: &mut Canvas, well: Area, left: u32) {
    for bottle in 0..u32::from(NITROS) {
        let (x, y) = (well.x + 1 + bottle as i32 * 6, well.y + 2);
        let [valve, body, glint] = match bottle < left {
            true => [STEEL.shade(12), CYAN.shade(1), CYAN.shade(3)],
            false => [STEEL.shade(3), STEEL.shade(2), STEEL.shade(3)],
        };
        canvas.fill(Area::new(x + 2, y, 1, 2), valve);
        canvas.fill(Area::new(x + 1, y + 2, 3, 1), body);
        canvas.fill(Area::new(x, y + 3, 5, 11), body);
        canvas.fill(Area::new(x + 1, y + 4, 1, 8), glint);
    }
}

fn draw_lap(canvas: &mut Canvas, well: Area, lap: u32) {
    if lap >= ENDLESS {
        return draw_figures(canvas, well, lap % ENDLESS % 100);
    }
    draw_with_suffix(canvas, well, lap, &[b'/', b'0' + LAPS]);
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
