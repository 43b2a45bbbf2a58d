//! The panel's readouts and bars. Each is redrawn only when what it shows has changed.

use core::fmt::Arguments;

use super::Watched;
use super::console::Moment;
use super::shots::Shot;
use super::sprites::Sprites;
use crate::games::tanks::art::{panel, sprites as art};
use crate::games::tanks::sim::{Aim, Item, Shield, Tank, World, seconds};
use crate::gfx::colours::{BLACK, CYAN, EARTH, FIRE, GREEN, Ramp, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec2};

const DIGITS: TextStyle = TextStyle::new(Font::Text, FIRE.shade(13))
    .faded(2)
    .right_aligned();
pub(super) const SMALL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(9));
const BAR_WIDTH: i32 = 76;
/// This much fuel, or more, fills its bar.
const FULL_FUEL: u16 = 1000;
const HOT: Ramp = Ramp {
    first: FIRE.shade(4),
    shades: 4,
};
const AMBER: Ramp = Ramp {
    first: FIRE.shade(9),
    shades: 4,
};
const BRASS: Ramp = Ramp {
    first: EARTH.shade(2),
    shades: 4,
};

/// The status line's two parts change at different times.
const ROUND_WIDTH: i32 = 76;

const WELLS: [Area; 16] = [
    panel::HEADING,
    panel::ELEVATION,
    panel::POWER,
    panel::WIND_DIAL,
    panel::WIND_SPEED,
    panel::WEAPON_ICON,
    panel::WEAPON,
    panel::STORES,
    panel::RELOAD,
    panel::HEALTH,
    panel::SHIELD,
    panel::FUEL,
    panel::LAST_SHOT,
    Area {
        width: ROUND_WIDTH,
        ..panel::STATUS
    },
    Area {
        x: panel::STATUS.x + ROUND_WIDTH,
        width: panel::STATUS.width - ROUND_WIDTH,
        ..panel::STATUS
    },
    panel::PROFILE,
];

/// [`WELLS`] in a quarter of the memory, with each left edge counted from the profile's.
static PACKED_WELLS: [[u8; 4]; WELLS.len()] = {
    let mut packed = [[0; 4]; _];
    let mut index = 0;
    while index < WELLS.len() {
        let well = WELLS[index];
        let x = well.x - panel::PROFILE.x;
        packed[index] = [x as u8, well.y as u8, well.width as u8, well.height as u8];
        index += 1;
    }
    packed
};

/// The rows of [`WELLS`].
#[derive(Clone, Copy)]
pub(super) enum Well {
    Heading,
    Elevation,
    Power,
    WindDial,
    WindSpeed,
    WeaponIcon,
    Weapon,
    Stores,
    Reload,
    Health,
    Shield,
    Fuel,
    LastShot,
    Round,
    Clock,
}

/// For each well, a number that stands for what it shows.
#[derive(Default)]
pub struct Gauges([Option<u32>; WELLS.len()]);

impl Gauges {
    pub fn draw_blank(&mut self, canvas: &mut Canvas) {
        if self.0.iter().any(Option::is_some) {
            *self = Self::default();
            for index in 0..WELLS.len() {
                clear_well(canvas, index);
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, moment: &Moment, last_shot: &Shot) {
        let (world, watched) = (moment.scene.world, moment.watched);
        self.draw_aim(canvas, watched.aim);
        self.draw_wind(canvas, world.wind(), watched.aim.heading);
        self.draw_weapon(canvas, watched, moment.sprites);
        self.draw_stores(canvas, moment);
        self.draw_last_shot(canvas, moment, last_shot);
        self.draw_status(canvas, world, watched.tank);
        if !world.has_turns() {
            self.draw_reload_bar(canvas, world, watched.tank);
        }
        self.draw_bars(canvas, watched.tank);
    }

    /// If the well does not already show `value`, clears it and returns it.
    pub(super) fn renew(&mut self, canvas: &mut Canvas, well: Well, value: u32) -> Option<Area> {
        if self.0[well as usize].replace(value) == Some(value) {
            return None;
        }
        Some(clear_well(canvas, well as usize))
    }

    fn draw_aim(&mut self, canvas: &mut Canvas, aim: Aim) {
        for (well, angle) in [
            (Well::Heading, aim.heading),
            (Well::Elevation, aim.elevation),
        ] {
            let tenths = angle.tenths_of_degree();
            if let Some(area) = self.renew(canvas, well, tenths) {
                readout(
                    canvas,
                    area,
                    format_args!("{}.{}", tenths / 10, tenths % 10),
                );
            }
        }
        if let Some(area) = self.renew(canvas, Well::Power, aim.power.into()) {
            let width = i32::from(aim.power) * area.width / i32::from(Aim::MAX_POWER);
            canvas.fill(Area { width, ..area }, FIRE.shade(2));
            readout(canvas, area, format_args!("{}", aim.power));
        }
    }

    /// Up on the dial is along the line of fire.
    fn draw_wind(&mut self, canvas: &mut Canvas, wind: Vec2, heading: Angle) {
        let shown = (wind.x.to_bits() ^ wind.y.to_bits().rotate_left(16)) as u32;
        let heading = Angle::from_steps(heading.steps().wrapping_add(0x200) & 0xFC00);
        if let Some(area) = self.renew(canvas, Well::WindSpeed, shown) {
            readout(canvas, area, format_args!("{}", wind.length().round()));
        }
        let Some(area) = self.renew(canvas, Well::WindDial, shown ^ u32::from(heading.steps()))
        else {
            return;
        };

        let (x, y) = (area.x + area.width / 2, area.y + area.height / 2);
        canvas.disc(x, y, 12, STEEL.shade(2));
        canvas.fill(Area::new(x, y - 12, 1, 25), STEEL.shade(4));
        canvas.fill(Area::new(x - 12, y, 25, 1), STEEL.shade(4));
        let speed = wind.length().round();
        if speed > 0 {
            let bearing = wind.bearing() - heading;
            let along = |from: (i32, i32), turn: i32, length: i32| {
                let way = Vec2::from_bearing(bearing + Angle::from_degrees(turn))
                    * Fixed::from_int(length);
                (from.0 + way.x.round(), from.1 + way.y.round())
            };
            let length = (5 + speed / 3).min(11);
            let tip = along((x, y), 0, length);
            canvas.line(along((x, y), 180, length), tip, CYAN.shade(2));
            canvas.line(tip, along(tip, 150, 6), CYAN.lightest());
            canvas.line(tip, along(tip, 210, 6), CYAN.lightest());
        }
    }

    fn draw_weapon(&mut self, canvas: &mut Canvas, watched: &Watched, sprites: &Sprites) {
        let (weapon, stock) = (watched.weapon, &watched.tank.stock);
        if let Some(area) = self.renew(canvas, Well::WeaponIcon, weapon as u32) {
            canvas.copy(
                &sprites.sheet,
                art::icon(Item::Weapon(weapon)),
                area.x + 1,
                area.y + 1,
            );
        }

        let rounds = stock.rounds(weapon);
        let shown = u32::from_le_bytes([weapon as u8, rounds.unwrap_or(0), 0, 0]);
        if let Some(area) = self.renew(canvas, Well::Weapon, shown) {
            let style = TextStyle::new(Font::Text, WHITE).faded(3);
            canvas.text(
                style,
                area.x + 2,
                area.y + 1,
                weapon.spec().goods.name.as_bytes(),
            );
            match rounds {
                Some(rounds) => readout(canvas, area, format_args!("x{rounds}")),
                None => canvas.text(
                    SMALL.right_aligned(),
                    area.right() - 2,
                    area.y + 2,
                    b"NO LIMIT",
                ),
            }
        }
    }

    fn draw_reload_bar(&mut self, canvas: &mut Canvas, world: &World, tank: &Tank) {
        let (waiting, reload) = (tank.reload_ticks, world.rules().reload_ticks());
        let loaded = reload.saturating_sub(waiting);
        let seconds_left = waiting.div_ceil(seconds(1) + 1);
        let colours = if waiting == 0 { GREEN } else { AMBER };
        self.draw_bar(
            canvas,
            Well::Reload,
            (loaded, reload),
            seconds_left,
            colours,
        );
    }

    fn draw_bars(&mut self, canvas: &mut Canvas, tank: &Tank) {
        let (health, full) = (tank.health.into(), Tank::MAX_HEALTH.into());
        let colours = if health > full / 3 { GREEN } else { HOT };
        self.draw_bar(canvas, Well::Health, (health, full), health, colours);
        let shield = tank.shield.into();
        self.draw_bar(
            canvas,
            Well::Shield,
            (shield, Shield::Heavy.points().into()),
            shield,
            CYAN,
        );
        self.draw_bar(
            canvas,
            Well::Fuel,
            (tank.fuel_left().min(FULL_FUEL), FULL_FUEL),
            tank.fuel_left().div_ceil(10),
            BRASS,
        );
    }

    fn draw_bar(
        &mut self,
        canvas: &mut Canvas,
        well: Well,
        share: (u16, u16),
        number: u16,
        colours: Ramp,
    ) {
        let width = i32::from(share.0) * BAR_WIDTH / i32::from(share.1);
        let Some(area) = self.renew(canvas, well, u32::from(number) << 16 | width as u32) else {
            return;
        };

        let bar = Area {
            width: BAR_WIDTH,
            ..area.inset(1)
        };
        canvas.fill(bar, STEEL.shade(1));
        // Each shade is a row shorter than the last, which rounds the bar like a tube.
        for (shade, top, height) in [(0, 0, 5), (1, 0, 4), (2, 0, 3), (3, 1, 1)] {
            canvas.fill(
                Area::new(bar.x, bar.y + top, width, height),
                colours.shade(shade),
            );
        }
        let style = SMALL.coloured(colours.lightest()).right_aligned();
        match (well, number) {
            (Well::Reload, 0) => canvas.text(style, area.right() - 1, bar.y, b"READY"),
            _ => canvas.print(style, area.right() - 1, bar.y, format_args!("{number}")),
        }
    }
}

#[inline(never)]
fn clear_well(canvas: &mut Canvas, index: usize) -> Area {
    let [x, y, width, height] = PACKED_WELLS[index].map(i32::from);
    let area = Area::new(panel::PROFILE.x + x, y, width, height);
    canvas.begin(area);
    canvas.fill(area, BLACK);
    area
}

fn readout(canvas: &mut Canvas, well: Area, text: Arguments) {
    canvas.print(DIGITS, well.right() - 2, well.y + 1, text);
}
