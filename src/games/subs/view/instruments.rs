//! The panel. An instrument is drawn only when its reading has changed.

use core::fmt::Arguments;
use core::mem::replace;

use super::{Scene, radar};
use crate::far::FarBlock;
use crate::games::subs::art::panel::{
    BUTTONS, COMPASS, DEPTH, HULL, LOCK_LAMP, POSITION, SCORE, SPEED, TUBE, WARNING_LAMP,
};
use crate::games::subs::art::sprites::COMPASS_TAPE;
use crate::games::subs::controls::Control;
use crate::games::subs::sim::{
    BodyId, FULL_HULL, Kind, OCEAN_SIDE, RELOAD_TICKS, SURFACE, TORPEDO_DAMAGE, TORPEDO_TICKS,
    Throttle, Wish,
};
use crate::gfx::colours::{BLACK, CYAN, FIRE, GREEN, Ramp, STEEL, WHITE, player};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::Fixed;
use crate::settings::Detail;
use crate::ui::{Clock, draw_key};

const FIGURES: TextStyle = TextStyle::new(Font::Text, FIRE.shade(13)).faded(2);
const SMALL: TextStyle = TextStyle::new(Font::Tiny, WHITE);
const RED: Ramp = player(1);
const AMBER: Ramp = player(4);

const THROTTLES: [&str; Throttle::ALL.len()] = ["ASTERN", "STOP", "SLOW", "HALF", "FULL", "FLANK"];
const BUTTON_LABELS: [&str; BUTTONS.len()] =
    ["SLOWER", "FASTER", "PING", "DECOY", "ABANDON SHIP", "EXIT"];
const PLACES: [&str; 6] = ["1ST", "2ND", "3RD", "4TH", "5TH", "6TH"];
/// A bar leaves this much of its well for a word.
const WORD_WIDTH: i32 = 28;
const BAR_WIDTH: i32 = SPEED.width - WORD_WIDTH;

/// What each instrument shows, in the order in which they are drawn.
#[derive(Default)]
pub struct Instruments {
    readings: [Option<i32>; 11 + BUTTONS.len()],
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
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, sheet: &FarBlock, detail: Detail) {
        if self.can_wait(scene.clock()) {
            return;
        }
        self.next = 0;
        // Those that would change on every tick take turns.
        let clock = i32::from(scene.clock());
        let slowness = if detail == Detail::Low { 4 } else { 1 };
        if self.changes(clock / slowness) {
            radar::draw(canvas, scene, sheet);
        }
        if self.changes((clock + 1) / (4 * slowness)) {
            radar::draw_sounder(canvas, scene);
        }
        if self.changes((clock + 3) / (4 * slowness)) {
            draw_position(canvas, scene);
        }
        let bearing = i32::from(scene.hull.heading.steps() >> 8);
        if self.changes(bearing) {
            draw_compass(canvas, sheet, bearing);
        }
        self.draw_bars(canvas, scene);
        self.draw_lamps(canvas, scene);
        self.draw_score(canvas, scene);
        self.draw_buttons(canvas, scene);
    }

    #[inline(never)]
    fn draw_bars(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let column = |throttle_speed: Fixed| {
            let (astern, flank) = (Throttle::Reverse.speed(), Throttle::Flank.speed());
            ((throttle_speed - astern) * (BAR_WIDTH - 2)).floor() / (flank - astern).floor()
        };
        let (throttle, speed) = (scene.bridge.input.throttle, column(scene.hull.speed));
        if self.changes(speed << 8 | throttle as i32) {
            let rest = column(Throttle::Stop.speed());
            let ramp = if speed < rest { AMBER } else { CYAN };
            let word = THROTTLES[throttle as usize];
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
            let ramp = if hull > TORPEDO_DAMAGE.into() {
                GREEN
            } else {
                RED
            };
            let length = hull * BAR_WIDTH / i32::from(FULL_HULL);
            draw_bar(canvas, HULL, ramp, 0..length, format_args!("{hull}"));
        }

        let (run, reload) = (scene.torpedo.life, scene.boat.reload_ticks);
        let (word, ramp, length) = if run > 0 {
            let left = i32::from(run) * BAR_WIDTH / i32::from(TORPEDO_TICKS);
            ("AWAY", AMBER, left)
        } else if reload > 0 {
            (
                "LOAD",
                CYAN,
                (BAR_WIDTH - i32::from(reload) * BAR_WIDTH / i32::from(RELOAD_TICKS)) & !1,
            )
        } else {
            ("READY", GREEN, BAR_WIDTH)
        };
        if self.changes(length << 8 | i32::from(ramp.first)) {
            draw_bar(canvas, TUBE, ramp, 0..length, format_args!("{word}"));
        }
    }

    #[inline(never)]
    fn draw_lamps(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let is_own = |id: BodyId| id == BodyId::of(scene.local, Kind::Boat);
        let lock = match scene.target() {
            None => ("LOCK", STEEL),
            Some(id) if is_own(id) => ("ON YOU!", RED),
            Some(_) if !scene.torpedo.is_there() => ("LOCK", GREEN),
            Some(_) if scene.torpedo.hold > 0 && scene.blink() => ("NEW LOCK", CYAN),
            Some(_) => ("HOMING", AMBER),
        };
        let warning = match scene.threat().map(BodyId::kind) {
            None => ("INCOMING", STEEL),
            Some(Kind::Monster) => ("MONSTER", player(7)),
            Some(_) => ("INCOMING", if scene.blink() { RED } else { AMBER }),
        };
        for (area, (word, ramp)) in [(LOCK_LAMP, lock), (WARNING_LAMP, warning)] {
            if self.changes(ramp.first.into()) {
                canvas.begin(area);
                canvas.fill(area, ramp.shade(1));
                canvas.fill(area.inset(1), ramp.shade(2));
                let ink = if ramp == STEEL { STEEL.shade(6) } else { WHITE };
                let style = SMALL.coloured(ink).centred().shadowed();
                canvas.text(style, area.x + area.width / 2, area.y + 2, word.as_bytes());
            }
        }
    }

    #[inline(never)]
    fn draw_score(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let world = scene.world;
        let (score, left) = (i32::from(scene.boat.tally.score), Clock(world.ticks_left()));
        // The place is looked at again as each second goes by.
        if self.changes(score) | self.changes(left.seconds() as i32) {
            clear(canvas, SCORE);
            let colour = player(scene.local.colour());
            let own = TextStyle::new(Font::Text, colour.lightest()).faded(1);
            let goal = i32::from(world.setup.winning_score);
            let y = SCORE.y + 2;
            canvas.print(own, SCORE.x + 3, y, format_args!("{score} of {goal}"));
            let place = PLACES[world.place_of(scene.local)];
            canvas.text(SMALL, SCORE.x + 73, y + 1, place.as_bytes());
            canvas.print(
                FIGURES.right_aligned(),
                SCORE.right() - 2,
                y,
                format_args!("{left}"),
            );
        }
    }

    #[inline(never)]
    fn draw_buttons(&mut self, canvas: &mut Canvas, scene: &Scene) {
        for (button, control) in Control::ON_PANEL.into_iter().enumerate() {
            let is_asking = control == Control::Abandon && scene.bridge.awaits_second_press();
            let is_lit = scene.bridge.lit == Some(control) || is_asking;
            let (is_live, stock) = match control {
                Control::Ping => (scene.boat.ping_ticks == 0, 0),
                Control::Decoy => (scene.world.can(scene.local, Wish::Decoy), scene.boat.decoys),
                _ => (true, 0),
            };
            let flags = u8::from(is_lit) | u8::from(is_live) << 1 | u8::from(is_asking) << 2;
            if self.changes((stock << 3 | flags).into()) {
                let area = BUTTONS[button];
                canvas.begin(area);
                draw_key(canvas, area, is_lit);
                let label = if is_asking {
                    "AGAIN TO CONFIRM"
                } else {
                    BUTTON_LABELS[button]
                };
                let ink = if is_live { WHITE } else { STEEL.shade(8) };
                let (x, y) = (
                    area.x + area.width / 2,
                    area.y + 4 - i32::from(stock > 0) * 2,
                );
                canvas.text(
                    SMALL.coloured(ink).centred().shadowed(),
                    x,
                    y,
                    label.as_bytes(),
                );
                for decoy in 0..i32::from(stock) {
                    canvas.fill(Area::new(x - 10 + decoy * 7, y + 7, 5, 2), CYAN.shade(2));
                }
            }
        }
    }
}

fn clear(canvas: &mut Canvas, well: Area) {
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

#[inline(never)]
fn draw_position(canvas: &mut Canvas, scene: &Scene) {
    let place = scene.hull.place;
    clear(canvas, DEPTH);
    let depth = SURFACE - place.z.floor();
    let style = FIGURES.right_aligned();
    canvas.print(
        style,
        DEPTH.right() - 2,
        DEPTH.y + 1,
        format_args!("{depth}"),
    );

    // The words between the figures stay from the panel's picture.
    let style = SMALL.coloured(FIRE.shade(12)).right_aligned();
    for (x, figure) in [(18, place.x.floor()), (64, OCEAN_SIDE - place.y.floor())] {
        let field = Area::new(POSITION.x + x, POSITION.y, 22, POSITION.height);
        clear(canvas, field);
        canvas.print(style, field.right(), field.y + 1, format_args!("{figure}"));
    }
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
        canvas.copy(sheet, COMPASS_TAPE, x, COMPASS.y);
    }
    for (row, width) in [(0, 5), (1, 3), (2, 1)] {
        let notch = Area::new(middle - width / 2, COMPASS.y + row, width, 1);
        canvas.fill(notch, FIRE.shade(6));
    }
}
