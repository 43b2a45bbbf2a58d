//! Who is who and how the war stands, over the forward view.

use core::fmt::Arguments;

use super::shots::Shots;
use super::{Scene, mission_banners};
use crate::far::{Text, text};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::{Countdown, MAX_TANKS, TankId};
use crate::gfx::colours::{self, EARTH, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::List;
use crate::ui::{HEADING, draw_plate};

const ROW_HEIGHT: i32 = 8;
const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const ROUNDS_COLUMN: usize = 1;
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
    // A mission has no standings, so it lists every vehicle that is on the field.
    let mut units = List::<TankId, MAX_TANKS>::default();
    if world.is_mission() {
        (world.tanks().iter().filter(|tank| !tank.is_absent)).for_each(|tank| units.push(tank.id));
    } else {
        world.ranking().iter().for_each(|&unit| units.push(unit));
    }
    let height = units.as_slice().len() as i32 * ROW_HEIGHT + 38;
    let top = (VIEW.y + 34).min(VIEW.bottom() - 2 - height);
    let plate = Area::new(VIEW.x + 2, top, VIEW.width - 4, height);
    draw_plate(canvas, plate);
    if world.is_mission() {
        mission_banners::draw_title(canvas, scene, plate.y + 4);
    } else {
        let title = format_args!("Round {} of {}", world.round(), world.setup().rounds);
        canvas.print(HEADING.centred(), CENTRE, plate.y + 4, title);
    }
    let has_column = |column: usize| column != ROUNDS_COLUMN || !world.is_mission();

    let brass = TextStyle::new(Font::Tiny, EARTH.lightest());
    let mut y = plate.y + 16;
    for (column, &(heading, x)) in COLUMNS.iter().enumerate() {
        if has_column(column) {
            canvas.label(brass, x.into(), y, heading);
        }
    }
    for &unit in units.as_slice() {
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
        for (column, number) in (1..).zip(numbers).filter(|&(column, _)| has_column(column)) {
            write(column, format_args!("{number}"));
        }
        if let Some(target) = shots.of(unit).target().filter(|_| tank.is_alive()) {
            write(4, format_args!("{}", scene.names.of(target)));
        }
    }

    let mut footer = |text: Arguments| canvas.print(brass.centred(), CENTRE, y + 12, text);
    match world.until_sudden_death() {
        _ if world.is_mission() => footer(format_args!(
            "{}",
            text!("THE PAUSE MENU LISTS THE OBJECTIVES")
        )),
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
