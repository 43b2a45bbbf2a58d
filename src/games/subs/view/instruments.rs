//! The panel. An instrument is drawn only when its reading has changed.

use core::fmt::Arguments;
use core::mem::replace;

use super::buttons::{draw_buttons, draw_weapons};
use super::scene::Danger;
use super::sheets::{Sheets, in_memory};
use super::{Scene, radar, target};
use crate::engine::Frame;
use crate::far::{FarBlock, swap};
use crate::games::subs::art::panel::{
    COMPASS, DEPTH, HULL, LOCK_LAMP, SCORE, SPEED, TUBE, WARNING_LAMP,
};
use crate::games::subs::art::sprites::COMPASS_TAPE;
use crate::games::subs::sim::{BodyId, Kind, Obstacle, SURFACE, Throttle};
use crate::gfx::colours::{BLACK, CYAN, FIRE, GREEN, Ramp, STEEL, WHITE, player};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::Fixed;
use crate::settings::Detail;
use crate::ui::Clock;

const FIGURES: TextStyle = TextStyle::new(Font::Text, FIRE.shade(13)).faded(2);
pub const SMALL: TextStyle = TextStyle::new(Font::Tiny, WHITE);
pub const RED: Ramp = player(1);
pub const AMBER: Ramp = player(4);

const THROTTLES: [&str; Throttle::ALL.len()] = ["ASTERN", "STOP", "SLOW", "HALF", "FULL", "FLANK"];
const PLACES: [&str; 6] = ["1ST", "2ND", "3RD", "4TH", "5TH", "6TH"];
/// A bar leaves this much of its well for a word.
const WORD_WIDTH: i32 = 30;
const BAR_WIDTH: i32 = SPEED.width - WORD_WIDTH;

/// What each instrument shows, in the order in which they are drawn.
#[derive(Default)]
pub struct Instruments {
    readings: [Option<i32>; 13],
    next: usize,
    /// The clock in the last frame, and whether that frame was not the first of its tick.
    last_clock: u16,
    had_spare_frame: bool,
}

impl Instruments {
    /// On a PC that draws two frames a tick, the first has run the tick, so the panel is left to the
    /// second. That evens the frames out, and more of them meet the retrace.
    fn can_wait(&mut self, clock: u16) -> bool {
        let is_spare_frame = replace(&mut self.last_clock, clock) == clock;
        replace(&mut self.had_spare_frame, is_spare_frame) && !is_spare_frame
    }

    /// Whether the next instrument has to be drawn.
    #[inline(never)]
    fn changes(&mut self, reading: i32) -> bool {
        self.next += 1;
        self.readings[self.next - 1].replace(reading) != Some(reading)
    }

    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        sheets: &Sheets,
        (frame, danger): (&Frame, Danger),
    ) {
        if self.can_wait(scene.clock()) {
            return;
        }
        self.next = 0;
        // Those that would change on every tick take turns. The slow ones share a bank with the view's
        // answer to events, which stays in the window unless something happens.
        let clock = i32::from(scene.clock());
        let slowness = if frame.detail == Detail::Low { 2 } else { 1 };
        if self.changes(clock / (2 * slowness)) {
            radar::draw(canvas, scene, sheets.sprites());
        }
        if self.changes((clock + 1) / (8 * slowness)) {
            swap::reactions(|| radar::draw_sounder(canvas, scene));
        }
        if self.changes((clock + 3) / (4 * slowness)) {
            draw_depth(canvas, scene);
        }
        if self.changes((clock + 5) / (8 * slowness)) {
            swap::reactions(|| target::draw(canvas, scene));
        }
        let bearing = i32::from(scene.hull.heading.steps() >> 8) / slowness * slowness;
        if self.changes(bearing) {
            draw_compass(canvas, sheets.sprites(), bearing);
        }
        self.draw_bars(canvas, scene);
        self.draw_lamps(canvas, scene, danger);
        // The score and the place are looked at as each second goes by.
        if self.changes(
            Clock(scene.world.hunt_ticks).seconds() as i32
                + i32::from(scene.boat.tally.score) * 2000,
        ) {
            swap::reactions(|| draw_score(canvas, scene));
        }
        let stores = scene
            .boat
            .stores
            .iter()
            .fold(0, |sum, &stock| sum + i32::from(stock));
        if self.changes(stores << 3 | scene.bridge.input.weapon as i32) {
            swap::reactions(|| draw_weapons(canvas, scene));
        }
        let (bridge, boat) = (scene.bridge, scene.boat);
        let flags = [
            boat.ping_ticks == 0,
            boat.decoy_ticks == 0,
            scene.torpedo.is_there(),
            bridge.awaits_second_press(),
        ];
        let flags = flags.iter().fold(bridge.window as i32, |flags, &flag| {
            flags << 1 | i32::from(flag)
        });
        if self.changes(
            flags << 16
                | i32::from(boat.decoys) << 8
                | bridge.lit.map_or(0, |control| control as i32),
        ) {
            swap::reactions(|| draw_buttons(canvas, scene));
        }
    }

    #[inline(never)]
    fn draw_bars(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let boat = scene.boat;
        let column = |throttle_speed: Fixed| {
            let (astern, flank) = (Throttle::Reverse.speed(), Throttle::Flank.speed());
            ((throttle_speed - astern) * (BAR_WIDTH - 2)).floor() / (flank - astern).floor()
        };
        let speed = column(scene.hull.speed * 100 / i32::from(boat.rating.speed).max(1)) & !1;
        let throttle = if scene.is_watching {
            boat.throttle
        } else {
            scene.bridge.input.throttle
        };
        let is_aground = boat.obstacle == Obstacle::Ground;
        if self.changes(speed << 8 | (throttle as i32) << 1 | i32::from(is_aground)) {
            let rest = column(Throttle::Stop.speed());
            let ramp = if speed < rest || is_aground {
                AMBER
            } else {
                CYAN
            };
            let word = if is_aground {
                "AGROUND"
            } else {
                THROTTLES[throttle as usize]
            };
            draw_bar(
                canvas,
                SPEED,
                ramp,
                speed.min(rest)..speed.max(rest),
                format_args!("{word}"),
            );
            let lever = SPEED.x + 1 + column(throttle.speed());
            canvas.fill(Area::new(lever, SPEED.y, 1, SPEED.height), WHITE);
        }

        let hull = i32::from(scene.hull.life);
        if self.changes(hull) {
            // In red, one more torpedo will sink it.
            let ramp = if hull > Kind::Homing.damage().into() {
                GREEN
            } else {
                RED
            };
            let length = hull * BAR_WIDTH / i32::from(boat.rating.hull).max(1);
            draw_bar(canvas, HULL, ramp, 0..length, format_args!("{hull}"));
        }

        let (run, reload) = (i32::from(scene.torpedo.life), i32::from(boat.reload_ticks));
        let (word, ramp, length) = if run > 0 {
            (
                "AWAY",
                AMBER,
                run * BAR_WIDTH / i32::from(scene.torpedo.kind.ticks()),
            )
        } else if reload > 0 {
            (
                "LOAD",
                CYAN,
                BAR_WIDTH - reload * BAR_WIDTH / i32::from(boat.rating.reload_ticks).max(1),
            )
        } else {
            ("READY", GREEN, BAR_WIDTH)
        };
        if self.changes(length >> 2 << 8 | i32::from(ramp.first)) {
            draw_bar(canvas, TUBE, ramp, 0..length, format_args!("{word}"));
        }
    }

    #[inline(never)]
    fn draw_lamps(&mut self, canvas: &mut Canvas, scene: &Scene, danger: Danger) {
        let lock = match scene.target() {
            None if scene.boat.is_shot_blocked && !scene.torpedo.is_there() => {
                ("BLOCKED", player(8))
            }
            None => ("LOCK", STEEL),
            Some(id) if id == BodyId::boat(scene.local) => ("ON YOU!", RED),
            Some(_) if !scene.torpedo.is_there() => ("LOCK", GREEN),
            Some(_) if scene.torpedo.hold > 0 && scene.blink() => ("NEW LOCK", CYAN),
            Some(_) => ("HOMING", AMBER),
        };
        let flashing = if scene.blink() { RED } else { AMBER };
        let warning = match (scene.threat().map(|id| scene.world[id].kind), danger) {
            (Some(kind), _) if kind.is_monster() => ("MONSTER", player(7)),
            (Some(_), _) => ("INCOMING", flashing),
            (_, Danger::None) if scene.boat.has_cover => ("IN COVER", CYAN),
            (_, Danger::None) => ("INCOMING", STEEL),
            _ => (
                ["", "EDGE", "AGROUND", "COLLISION", "TOO DEEP", "MINE"][danger as usize],
                flashing,
            ),
        };
        for (area, (word, ramp)) in [(LOCK_LAMP, lock), (WARNING_LAMP, warning)] {
            if self.changes(i32::from(word.as_bytes()[0]) << 8 | i32::from(ramp.first)) {
                canvas.begin(area);
                canvas.fill(area, ramp.shade(0));
                canvas.fill(
                    area.inset(1),
                    ramp.shade(if ramp == GREEN || ramp == STEEL || ramp == RED {
                        2
                    } else {
                        1
                    }),
                );
                let ink = if ramp == STEEL { STEEL.shade(6) } else { WHITE };
                canvas.text(
                    SMALL.coloured(ink).centred().shadowed(),
                    area.x + area.width / 2,
                    area.y + 2,
                    word.as_bytes(),
                );
            }
        }
    }
}

/// In a mission, the well has the boat's place on the chart instead.
#[inline(never)]
fn draw_score(canvas: &mut Canvas, scene: &Scene) {
    let (world, y) = (scene.world, SCORE.y + 1);
    clear(canvas, SCORE);
    let mut ticks = world.hunt_ticks;
    if world.setup.is_mission {
        let (x, south) = (scene.hull.place.x.floor(), scene.hull.place.y.floor());
        canvas.print(
            SMALL.coloured(FIRE.shade(12)),
            SCORE.x + 3,
            y + 1,
            format_args!("{x} E   {south} S"),
        );
    } else {
        let own = TextStyle::new(Font::Text, player(scene.hull.team.colour()).lightest()).faded(1);
        let (score, goal) = (
            i32::from(world.team_score(scene.local)),
            i32::from(world.setup.winning_score),
        );
        canvas.print(own, SCORE.x + 3, y, format_args!("{score} of {goal}"));
        canvas.text(
            SMALL,
            SCORE.x + 73,
            y + 1,
            PLACES[world.place_of(scene.local)].as_bytes(),
        );
        ticks = world.ticks_left();
    }
    canvas.print(
        FIGURES.right_aligned(),
        SCORE.right() - 2,
        y,
        format_args!("{}", Clock(ticks)),
    );
}

#[inline(never)]
pub fn clear(canvas: &mut Canvas, well: Area) {
    canvas.begin(well);
    canvas.fill(well, BLACK);
}

#[inline(never)]
fn draw_bar(
    canvas: &mut Canvas,
    well: Area,
    ramp: Ramp,
    columns: core::ops::Range<i32>,
    word: Arguments,
) {
    clear(canvas, well);
    canvas.fill(
        Area::new(well.x + 1, well.y + 1, BAR_WIDTH, 5),
        STEEL.shade(2),
    );
    for (row, height, shade) in [(1, 1, 3), (2, 3, 2), (5, 1, 1)] {
        let band = Area::new(
            well.x + 1 + columns.start,
            well.y + row,
            columns.len() as i32,
            height,
        );
        canvas.fill(band, ramp.shade(shade));
    }
    let style = SMALL.coloured(ramp.lightest()).right_aligned();
    canvas.print(style, well.right() - 1, well.y + 1, word);
}

/// The word beside the figures stays from the panel's picture.
#[inline(never)]
fn draw_depth(canvas: &mut Canvas, scene: &Scene) {
    let field = Area::new(DEPTH.x + 22, DEPTH.y, DEPTH.width - 22, DEPTH.height);
    clear(canvas, field);
    let depth = SURFACE - scene.hull.place.z.floor();
    canvas.print(
        FIGURES.right_aligned(),
        field.right() - 1,
        field.y + 1,
        format_args!("{depth}"),
    );
}

/// `bearing` is in 256ths of a turn.
#[inline(never)]
fn draw_compass(canvas: &mut Canvas, sheet: &FarBlock, bearing: i32) {
    canvas.begin(COMPASS);
    let middle = COMPASS.x + COMPASS.width / 2;
    let north = middle - ((bearing + COMPASS.width / 2) & 255) + COMPASS.width / 2;
    for x in [
        north - COMPASS_TAPE.width,
        north,
        north + COMPASS_TAPE.width,
    ] {
        canvas.copy(sheet, in_memory(COMPASS_TAPE), x, COMPASS.y);
    }
    for (row, width) in [(0, 5), (1, 3), (2, 1)] {
        let notch = Area::new(middle - width / 2, COMPASS.y + row, width, 1);
        canvas.fill(notch, FIRE.shade(6));
    }
}
