//! Who is who and how the war stands, over the forward view.

use core::fmt::Arguments;

use super::Scene;
use super::shots::Shots;
use crate::far::{Text, text};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::Countdown;
use crate::gfx::colours::{self, EARTH, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::ui::{HEADING, draw_plate};

const ROW_HEIGHT: i32 = 8;
const CENTRE: i32 = VIEW.x + VIEW.width / 2;
/// Each column's heading, and its left edge.
static COLUMNS: [(Text, u8); 5] = [
    (text!("TANK"), 12),
    (text!("WON"), 58),
    (text!("KILLS"), 77),
    (text!("HEALTH"), 102),
    (text!("FIRES AT"), 134),
];

pub fn draw(canvas: &mut Canvas, scene: &Scene, shots: &Shots) {
    let world = scene.world;
    let height = world.ranking().len() as i32 * ROW_HEIGHT + 38;
    let plate = Area::new(VIEW.x + 2, VIEW.y + 34, VIEW.width - 4, height);
    draw_plate(canvas, plate);
    let title = format_args!("Round {} of {}", world.round(), world.setup().rounds);
    canvas.print(HEADING.centred(), CENTRE, plate.y + 4, title);

    let brass = TextStyle::new(Font::Tiny, EARTH.lightest());
    let mut y = plate.y + 16;
    for (heading, x) in COLUMNS {
        canvas.label(brass, x.into(), y, heading);
    }
    for &unit in world.ranking() {
        y += ROW_HEIGHT;
        let tank = world.tank(unit);
        let colour = if tank.is_alive() {
            colours::player(world.colour_of(unit)).lightest()
        } else {
            STEEL.shade(8)
        };
        let mut write = |column: usize, text: Arguments| {
            canvas.print(brass.coloured(colour), COLUMNS[column].1.into(), y, text);
        };
        write(0, format_args!("{}", scene.names.of(unit)));
        let numbers = [tank.record.rounds_won, tank.record.kills, tank.health];
        for (column, number) in (1..).zip(numbers) {
            write(column, format_args!("{number}"));
        }
        if let Some(target) = shots.of(unit).target().filter(|_| tank.is_alive()) {
            write(4, format_args!("{}", scene.names.of(target)));
        }
    }

    let mut footer = |text: Arguments| canvas.print(brass.centred(), CENTRE, y + 12, text);
    match world.until_sudden_death() {
        Countdown::Seconds(0) | Countdown::Turns(0) => footer(format_args!("SUDDEN DEATH")),
        Countdown::Seconds(left) => {
            footer(format_args!("{} {}", text!("SUDDEN DEATH IN"), Clock(left)))
        }
        Countdown::Turns(left) => footer(format_args!(
            "{} {left}",
            text!("TURNS BEFORE SUDDEN DEATH:")
        )),
    }
}

/// Seconds, shown as minutes and seconds.
pub struct Clock(pub u16);

impl core::fmt::Display for Clock {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        let seconds = self.0 % 60;
        write!(out, "{}:{}{}", self.0 / 60, seconds / 10, seconds % 10)
    }
}
