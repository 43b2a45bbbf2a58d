//! The panel's lines of words: the last shot, the stores, and the state of the war.

use core::fmt::Arguments;

use super::console::Moment;
use super::gauges::{Gauges, SMALL, Well};
use super::scores::Clock;
use super::shots::{Outcome, Shot, miss_words};
use crate::far::{swap, text};
use crate::games::tanks::sim::{Aid, Countdown, Item, Phase, Shield, Tank, World};
use crate::gfx::colours::{self, CYAN, EARTH, FIRE, GREEN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::math::whole_seconds;

/// From here on the clock is red.
const LAST_SECONDS: u16 = 30;
const LAST_TURNS: u8 = 2;

impl Gauges {
    /// It stays until the next shot comes down, whatever else happens.
    pub(super) fn draw_last_shot(&mut self, canvas: &mut Canvas, moment: &Moment, shot: &Shot) {
        let (kind, long, right) = match shot.outcome {
            Outcome::Unfired => (0, 0, 0),
            Outcome::InFlight => (1, 0, 0),
            Outcome::Unseen => (2, 0, 0),
            Outcome::Fell { long, right } => (3, long, right),
        };
        let miss = u32::from(long as u16) << 16 | u32::from(right as u16);
        let shown = miss ^ (u32::from(shot.harm) << 2 | kind).rotate_left(11);
        if let Some(area) = self.renew(canvas, Well::LastShot, shown) {
            swap::messages(|| Self::write_last_shot(canvas, area, moment, shot));
        }
    }

    fn write_last_shot(canvas: &mut Canvas, area: Area, moment: &Moment, shot: &Shot) {
        let style = TextStyle::new(Font::Text, FIRE.shade(14)).faded(2);
        let mut say = |text: Arguments| canvas.print(style, area.x + 2, area.y + 1, text);
        match shot.outcome {
            Outcome::Unfired => say(format_args!("{}", text!("No shot yet"))),
            Outcome::InFlight => say(format_args!("{}", text!("In flight"))),
            Outcome::Unseen => say(format_args!("{}", text!("Not seen to fall"))),
            Outcome::Fell { long, right } => {
                let (range, side) = miss_words(long, right);
                let (long, right) = (long.unsigned_abs(), right.unsigned_abs());
                say(format_args!("{long} {range}, {right} {side}"));
            }
        }
        let (scene, mut name) = (moment.scene, Typed::EMPTY);
        let colour = match (shot.outcome, shot.nearest, shot.site) {
            (Outcome::Unfired | Outcome::InFlight, ..) | (_, None, None) => return,
            (_, Some(enemy), _) => {
                name.push(scene.names.of(enemy).as_bytes());
                colours::player(scene.world.colour_of(enemy)).lightest()
            }
            (_, None, Some(label)) => {
                scene.push_label(&mut name, label, "TARGET");
                colours::WHITE
            }
        };
        let style = SMALL.coloured(colour).right_aligned();
        let mut say = |text: Arguments| canvas.print(style, area.right() - 1, area.y + 2, text);
        match shot.harm {
            0 => say(format_args!("{}", name.as_str())),
            harm => say(format_args!("{harm} DMG")),
        }
    }

    /// What is armed for the next shot or, if nothing is, the shields and batteries in stock.
    pub(super) fn draw_stores(&mut self, canvas: &mut Canvas, moment: &Moment) {
        let tank = moment.watched.tank;
        let commander = moment.watched.commander;
        let shield = commander.map_or(tank.shield_kind, |person| person.shield);
        let (shields, batteries) = (tank.stock.shields(shield), tank.stock.count(Item::BATTERY));
        let mut armed = 0;
        if !tank.aids.is_empty() {
            for aid in Aid::ALL {
                armed = armed << 1 | u8::from(tank.aids.has(aid));
            }
        }
        let shown = u32::from_le_bytes([shield as u8, shields, batteries, armed]);
        if let Some(area) = self.renew(canvas, Well::Stores, shown) {
            swap::messages(|| Self::write_stores(canvas, area, tank, shield));
        }
    }

    fn write_stores(canvas: &mut Canvas, area: Area, tank: &Tank, shield: Shield) {
        let (shields, batteries) = (tank.stock.shields(shield), tank.stock.count(Item::BATTERY));
        let (x, y) = (area.x + 2, area.y + 1);

        if !tank.aids.is_empty() {
            let mut names = Typed::EMPTY;
            for aid in Aid::ALL.into_iter().filter(|&aid| tank.aids.has(aid)) {
                names.push(b"+");
                names.push(Item::Aid(aid).name().as_bytes());
                names.push(b" ");
            }
            return canvas.text(SMALL.coloured(FIRE.shade(13)), x, y, names.as_bytes());
        }

        if shields == 0 {
            canvas.text(SMALL, x, y, b"NO SHIELDS");
        } else {
            let text = format_args!("{} X{shields}", Item::Shield(shield).name());
            canvas.print(SMALL.coloured(CYAN.shade(2)), x, y, text);
        }
        let (colour, x) = (GREEN.shade(2), area.right() - 20);
        let cell = Area::new(x, y, 8, 5);
        canvas.bevel(cell, colour, colour);
        canvas.fill(Area::new(cell.right(), y + 1, 1, 3), colour);
        canvas.fill(cell.inset(2), GREEN.lightest());
        canvas.print(
            SMALL.coloured(colour),
            x + 11,
            y,
            format_args!("X{batteries}"),
        );
    }

    /// A mission has no rounds and no sudden death. Its clock counts up.
    #[inline(never)]
    fn draw_mission_status(&mut self, canvas: &mut Canvas, world: &World, tank: &Tank) {
        let (enemies, shots) = (
            world.enemies_of(tank.id).count() as u32,
            world.shots_counted(),
        );
        if let Some(area) = self.renew(canvas, Well::Round, shots << 8 | enemies) {
            let text = format_args!("ENEMIES {enemies}  SHOTS {shots}");
            canvas.print(
                SMALL.coloured(EARTH.lightest()),
                area.x + 2,
                area.y + 1,
                text,
            );
        }
        let elapsed = whole_seconds(world.tracker().ticks()) as u16;
        if let Some(area) = self.renew(canvas, Well::Clock, elapsed.into()) {
            let style = SMALL.coloured(STEEL.shade(14)).right_aligned();
            let text = format_args!("TIME {}", Clock(elapsed));
            canvas.print(style, area.right() - 1, area.y + 1, text);
        }
    }

    pub(super) fn draw_status(&mut self, canvas: &mut Canvas, world: &World, tank: &Tank) {
        if world.is_mission() {
            return self.draw_mission_status(canvas, world, tank);
        }
        let countdown = world.until_sudden_death();
        let (left, is_near) = match countdown {
            Countdown::Seconds(left) => (left, left <= LAST_SECONDS),
            Countdown::Turns(left) => (left.into(), left <= LAST_TURNS),
        };
        let won = tank.record.rounds_won;
        let shown = u32::from_le_bytes([world.round(), won, 0, 0]);
        if let Some(area) = self.renew(canvas, Well::Round, shown) {
            let text = format_args!(
                "ROUND {}/{}  WON {won}",
                world.round(),
                world.setup().rounds
            );
            canvas.print(
                SMALL.coloured(EARTH.lightest()),
                area.x + 2,
                area.y + 1,
                text,
            );
        }
        // The clock stops with the battle.
        if world.phase() != Phase::Battle {
            return;
        }
        if let Some(area) = self.renew(canvas, Well::Clock, left.into()) {
            let colour = if is_near {
                FIRE.shade(7)
            } else {
                STEEL.shade(14)
            };
            let style = SMALL.coloured(colour).right_aligned();
            let mut say = |text: Arguments| canvas.print(style, area.right() - 1, area.y + 1, text);
            match countdown {
                _ if left == 0 => say(format_args!("SUDDEN DEATH")),
                Countdown::Seconds(_) => say(format_args!("TIME {}", Clock(left))),
                Countdown::Turns(_) => say(format_args!("TURNS {left}")),
            }
        }
    }
}
