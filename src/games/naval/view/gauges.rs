//! The panel's instruments. Each is drawn only when its reading changes.

use super::Scene;
use super::diagram::Diagram;
use super::markers::turret_colour;
use crate::games::naval::art::panel::{
    FIRE_CONTROL, GUNS, HELM, OWN_SHIP, TARGET, TELEGRAPH, TUBE,
};
use crate::games::naval::sim::{Event, FULL_RUDDER, MOST_SHIPS, Ship, Telegraph};
use crate::gfx::colours::{self, BLACK, CYAN, EARTH, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::ui::noun_for;

const LOG: Area = Area {
    height: 7,
    ..TELEGRAPH
};
const DIAL: Area = Area::new(
    LOG.x,
    LOG.bottom(),
    LOG.width,
    TELEGRAPH.height - LOG.height,
);
const LEGEND: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(10)).centred();
/// For how long a compartment flashes when it is hit.
const FLASH_TICKS: u8 = 9;
const CHART_TICKS: u32 = 8;
/// For each order: its word, where that stands from the hub, and where the handle ends.
const NOTCHES: [(&[u8], FromHub, FromHub); 4] = [
    (b"STOP", (-19, -9), (-10, -4)),
    (b"SLOW", (-10, -22), (-6, -14)),
    (b"MED", (11, -22), (6, -14)),
    (b"FAST", (19, -9), (10, -4)),
];

#[derive(Clone, Copy)]
enum Instrument {
    Target,
    OwnShip,
    Tube,
    FireControl,
    Log,
    Dial,
    Helm,
    Chart,
}

type FromHub = (i32, i32);

#[derive(Default)]
pub struct Gauges {
    /// What each instrument shows. Zero is nothing.
    keys: [u32; Instrument::Chart as usize + 1],
    last_turn: u32,
    /// For each ship, the compartments that are flashing and for how much longer.
    struck: [(u16, u8); MOST_SHIPS],
}

impl Gauges {
    pub fn forget_screen(&mut self) {
        (self.keys, self.last_turn) = ([0; _], 0);
    }

    pub fn step(&mut self, scene: &Scene) {
        for (compartments, ticks) in &mut self.struck {
            *ticks = ticks.saturating_sub(1);
            if *ticks == 0 {
                *compartments = 0;
            }
        }
        for event in scene.events {
            if let Event::Hit {
                victim,
                compartment,
                ..
            } = *event
            {
                let struck = &mut self.struck[victim.index()];
                *struck = (struck.0 | 1 << compartment.index(), FLASH_TICKS);
            }
        }
    }

    fn is_stale(&mut self, instrument: Instrument, key: u32) -> bool {
        core::mem::replace(&mut self.keys[instrument as usize], key) != key
    }

    /// Clears the instrument's well if its reading has changed.
    #[inline(never)]
    fn opens(
        &mut self,
        canvas: &mut Canvas,
        instrument: Instrument,
        well: &Area,
        key: u32,
    ) -> bool {
        let is_stale = self.is_stale(instrument, key);
        if is_stale {
            canvas.begin(*well);
            canvas.fill(*well, BLACK);
        }
        is_stale
    }

    pub fn chart_is_due(&mut self, ticks: u32) -> bool {
        self.is_stale(Instrument::Chart, ticks / CHART_TICKS + 1)
    }

    /// The instruments take turns, so that no frame pays for all of them.
    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, own: &Ship, ticks: u32) {
        let last_turn = core::mem::replace(&mut self.last_turn, ticks + 4);
        for turn in (last_turn + 1).max(ticks + 1)..ticks + 5 {
            match turn % 4 {
                0 => self.draw_bridge(canvas, own),
                1 => self.draw_target(canvas, scene, own),
                2 => self.draw_weapons(canvas, own),
                _ => self.draw_diagram(canvas, scene, own, true),
            }
        }
    }

    fn draw_target(&mut self, canvas: &mut Canvas, scene: &Scene, own: &Ship) {
        match scene.world.target_of(own) {
            Some(target) => self.draw_diagram(canvas, scene, target, false),
            None if self.opens(canvas, Instrument::Target, &TARGET, u32::MAX) => {
                canvas.text(LEGEND, TARGET.x + 32, TARGET.y + 14, b"NO TARGET");
            }
            None => {}
        }
    }

    #[inline(never)]
    fn draw_diagram(&mut self, canvas: &mut Canvas, scene: &Scene, ship: &Ship, is_own: bool) {
        let is_needed = |place: &_| is_own && ship.harm_percent(*place) > 0;
        let diagram = Diagram {
            ship,
            name: match ship.id == scene.local {
                true => b"YOUR SHIP",
                false => scene.names.of(ship.id).as_bytes(),
            },
            struck: self.struck[ship.id.index()].0,
            party: ship.orders.repair.filter(is_needed),
        };
        let (instrument, well) = match is_own {
            true => (Instrument::OwnShip, &OWN_SHIP),
            false => (Instrument::Target, &TARGET),
        };
        if self.opens(canvas, instrument, well, diagram.key()) {
            diagram.draw(canvas, well);
        }
    }

    #[inline(never)]
    fn draw_weapons(&mut self, canvas: &mut Canvas, own: &Ship) {
        // Some turret nearly always moves or loads, so these bars have no key.
        canvas.begin(GUNS);
        canvas.fill(GUNS, BLACK);
        let (turrets, reload) = (own.turrets(), own.gun_reload_ticks());
        let pitch = (GUNS.width - 1) / turrets.len() as i32;
        for (place, turret) in (0..).zip(turrets) {
            let width = loaded(turret.reload_ticks, reload, pitch - 1);
            let bar = Area::new(GUNS.x + 1 + place * pitch, GUNS.y + 1, width, 5);
            canvas.fill(bar, turret_colour(turret));
        }

        let width = loaded(own.tube_ticks, own.torpedo_reload_ticks(), TUBE.width - 2);
        if self.opens(canvas, Instrument::Tube, &TUBE, width as u32 + 1) {
            let is_ready = own.tube_ticks == 0;
            let colour = if is_ready {
                GREEN.lightest()
            } else {
                FIRE.shade(9)
            };
            canvas.fill(
                Area {
                    width,
                    ..TUBE.inset(1)
                },
                colour,
            );
        }

        let is_automatic = own.orders.is_automatic;
        if self.opens(
            canvas,
            Instrument::FireControl,
            &FIRE_CONTROL,
            u32::from(is_automatic) + 1,
        ) {
            let (word, colour) = match is_automatic {
                true => ("AUTO", CYAN.shade(2)),
                false => ("BY HAND", FIRE.shade(13)),
            };
            let (x, y) = (FIRE_CONTROL.x + FIRE_CONTROL.width / 2, FIRE_CONTROL.y + 1);
            canvas.text(LEGEND.coloured(colour), x, y, word.as_bytes());
        }
    }

    #[inline(never)]
    fn draw_bridge(&mut self, canvas: &mut Canvas, own: &Ship) {
        let knots = (own.speed * 42).round();
        if self.opens(
            canvas,
            Instrument::Log,
            &LOG,
            (knots as u32 + 1) * 2 + u32::from(own.is_in_shallows),
        ) {
            let (word, colour) = match own.is_in_shallows {
                true => ("KN SHOAL", CYAN.shade(2)),
                false => (noun_for(knots, "KNOTS"), FIRE.shade(13)),
            };
            let words = format_args!("{knots} {word}");
            canvas.print(LEGEND.coloured(colour), LOG.x + 32, LOG.y + 1, words);
        }
        let (rung, answered) = (own.orders.telegraph, own.engines);
        if self.opens(
            canvas,
            Instrument::Dial,
            &DIAL,
            1 + rung as u32 * 4 + answered as u32,
        ) {
            draw_dial(canvas, rung, answered);
        }
        if self.opens(
            canvas,
            Instrument::Helm,
            &HELM,
            (own.rudder + FULL_RUDDER + 1) as u32,
        ) {
            let middle = HELM.x + HELM.width / 2;
            let swing = own.rudder * (HELM.width / 2 - 2) / FULL_RUDDER;
            let colour = match own.rudder {
                ..0 => colours::player(1).shade(3),
                _ => GREEN.shade(2),
            };
            canvas.fill(
                Area::new(HELM.x + 1, HELM.y + 3, HELM.width - 2, 1),
                STEEL.shade(5),
            );
            canvas.fill(
                Area::new(middle + swing.min(0), HELM.y + 2, swing.abs(), 3),
                colour,
            );
            canvas.fill(Area::new(middle + swing - 1, HELM.y + 1, 2, 5), WHITE);
        }
    }
}

/// The length of a bar that is `width` long when nothing is left to wait.
fn loaded(ticks_left: u16, ticks: u16, width: i32) -> i32 {
    i32::from(ticks.saturating_sub(ticks_left)) * width / i32::from(ticks)
}

/// The handle moves at once, and the lamp follows when the engine room answers.
#[inline(never)]
fn draw_dial(canvas: &mut Canvas, rung: Telegraph, answered: Telegraph) {
    let (x, y) = (DIAL.x + DIAL.width / 2, DIAL.bottom() - 1);
    for (radius, colour) in [
        (31, EARTH.shade(3)),
        (30, EARTH.shade(5)),
        (29, STEEL.shade(13)),
    ] {
        canvas.disc(x, y, radius, colour);
    }
    for end in [(-25, -14), (0, -29), (25, -14)] {
        canvas.line((x, y), (x + end.0, y + end.1), STEEL.shade(9));
    }
    for (notch, (word, (across, down), _)) in NOTCHES.into_iter().enumerate() {
        let mut style = LEGEND.coloured(STEEL.shade(2));
        if notch == answered as usize {
            canvas.fill(
                Area::new(x + across - 9, y + down - 1, 19, 7),
                FIRE.shade(4),
            );
            style = style.coloured(WHITE);
        }
        canvas.text(style, x + across, y + down, word);
    }
    let (_, _, (across, down)) = NOTCHES[rung as usize];
    for (shift, colour) in [(-1, EARTH.shade(4)), (0, EARTH.shade(2)), (1, BLACK)] {
        canvas.line((x + shift * 2, y + shift), (x + across, y + down), colour);
    }
    canvas.disc(x, y, 4, EARTH.shade(2));
    canvas.disc(x, y, 3, EARTH.shade(4));
}
