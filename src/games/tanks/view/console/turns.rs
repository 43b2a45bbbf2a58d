//! Whose turn it is, and how long they have: a row of the panel, a banner and two sounds.

use core::fmt::Arguments;

use super::Moment;
use crate::audio::{Cue, cues};
use crate::far::swap;
use crate::games::tanks::art::panel::{TURN, VIEW};
use crate::games::tanks::sim::{Mode, Phase, TankId, World, seconds};
use crate::games::tanks::view::Scene;
use crate::games::tanks::view::gauges::SMALL;
use crate::gfx::Canvas;
use crate::gfx::colours::{self, BLACK, FIRE, STEEL, WHITE};
use crate::hal::Area;
use crate::math::{tenths, whole_seconds};
use crate::ui::{BANNER, BODY};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const BANNER_TOP: i32 = VIEW.y + 16;
const BANNER_TICKS: u16 = tenths(18);
/// The clock is heard, and shown large, for this long at the end of a person's turn.
const HURRY_TICKS: u16 = seconds(5);
const YOUR_TURN: Cue = cues::TEST;
const CLOCK: Cue = cues::CHOOSE;

#[derive(Default)]
pub struct TurnLine {
    /// A number that stands for what the panel's row shows.
    shown: Option<u32>,
    /// The clock ended the last turn of the person at the controls.
    ran_out: bool,
    /// The clock was about to, a tick ago.
    was_last_tick: bool,
    /// Waiting to be played.
    pub cue: Option<&'static Cue>,
}

impl TurnLine {
    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    /// Call it once a tick, if there are turns.
    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, local: TankId) {
        let world = scene.world;
        let is_playing = scene.commander.is_some() && world.may_act(local);
        let ticks_left = world.turn_ticks_left().filter(|_| is_playing);
        if core::mem::replace(&mut self.was_last_tick, ticks_left == Some(1)) {
            self.ran_out = world.shell_of(local).is_none() && !world.is_holding_fire(local);
        }
        if world.turn_ticks() == Some(0) || world.phase() != Phase::Battle {
            self.ran_out = false;
        }
        if is_playing && world.turn_ticks() == Some(0) {
            self.cue = Some(&YOUR_TURN);
        } else if let Some(left @ 1..=HURRY_TICKS) = ticks_left
            && whole_seconds(left) != whole_seconds(left + 1)
        {
            self.cue = Some(&CLOCK);
        }
    }

    /// Draws over the view, for the person at the controls.
    #[inline(never)]
    pub fn draw_banner(&self, canvas: &mut Canvas, moment: &Moment) {
        let (scene, local) = (moment.scene, moment.local);
        let world = scene.world;
        let mut announce = |text: Arguments| canvas.print(BANNER, CENTRE, BANNER_TOP, text);
        if self.ran_out {
            return announce(format_args!("OUT OF TIME"));
        }
        let Some(age) = world.turn_ticks().filter(|_| scene.commander.is_some()) else {
            return;
        };
        if world.is_holding_fire(local) {
            let words = b"Shot ready. Waiting for the others";
            return canvas.text(BODY.centred(), CENTRE, BANNER_TOP, words);
        }
        match world.turn_ticks_left() {
            _ if !world.may_act(local) => {}
            Some(left @ ..=HURRY_TICKS) => announce(format_args!("{}", whole_seconds(left))),
            _ if age >= BANNER_TICKS => {}
            _ if world.setup().hot_seat => {
                announce(format_args!("{}'S TURN", scene.names.of(local)));
            }
            _ if world.setup().mode == Mode::Volleys => announce(format_args!("TAKE AIM")),
            _ => announce(format_args!("YOUR TURN")),
        }
    }

    /// The row is a bar that drains with the clock, in the colour of whoever is playing.
    #[inline(never)]
    pub fn draw_row(&mut self, canvas: &mut Canvas, moment: &Moment) {
        let world = moment.scene.world;
        let (lead, players) = (world.turn_lead(), count_players(world));
        let (width, seconds_left) = match (world.turn_ticks_left(), world.setup().turn_limit()) {
            (Some(left), Some(limit)) => (
                i32::from(left) * TURN.width / i32::from(limit),
                whole_seconds(left) as u8,
            ),
            _ if players > 0 => (TURN.width, 0),
            _ => (0, 0),
        };
        let unit = lead.unwrap_or(moment.local);
        let shown = u32::from_le_bytes([width as u8, seconds_left, players, unit.number()]);
        if self.shown.replace(shown) == Some(shown) {
            return;
        }

        swap::battle_screens(|| {
            canvas.begin(TURN);
            canvas.fill(TURN, BLACK);
            let colours = colours::player(world.colour_of(unit));
            canvas.fill(Area { width, ..TURN }, colours.shade(0));
            let style = SMALL.coloured(if players > 0 { WHITE } else { STEEL.shade(9) });
            let mut say = |text: Arguments| canvas.print(style, TURN.x + 2, TURN.y + 1, text);
            match lead {
                _ if players == 0 => say(format_args!("WAIT")),
                Some(lead) => say(format_args!("TURN: {}", moment.scene.names.of(lead))),
                None => say(format_args!("VOLLEY: {players} STILL AIMING")),
            }
            if seconds_left > 0 {
                let style = SMALL.coloured(FIRE.shade(13)).right_aligned();
                let text = format_args!("{seconds_left}");
                canvas.print(style, TURN.right() - 1, TURN.y + 1, text);
            }
        });
    }
}

/// How many tanks are taking their turn.
fn count_players(world: &World) -> u8 {
    match world.turn_ticks() {
        Some(_) => world.ids().filter(|&unit| world.may_act(unit)).count() as u8,
        None => 0,
    }
}
