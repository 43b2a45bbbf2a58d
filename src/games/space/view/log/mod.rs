//! The news: a few lines under the view, and a headline in it for what concerns the viewer.

use core::fmt;

use super::Scene;
use crate::games::space::art::panel::LOG;
use crate::games::space::sim::{Cause, Event, Fate, ShipId, System};
use crate::gfx::colours::{self, BLACK, GREEN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::ui::{MessageLine, MessageStyle, Priority};

const LINES: usize = 3;
/// By [`System`].
const SYSTEMS: [&str; 5] = ["Engines", "Shields", "Weapons", "Life support", "Hull"];

pub const RED: u8 = colours::player(1).lightest();
const KILL: MessageStyle = MessageStyle::new(Priority::Kill, GREEN.lightest(), 2);
const HIT: MessageStyle = MessageStyle::new(Priority::Hit, RED, 1);
/// Losing life support is fatal, so a hit on another system does not replace this.
const LIFE_SUPPORT_HIT: MessageStyle = MessageStyle::new(Priority::Alarm, RED, 2);
const DEATH: MessageStyle = MessageStyle::new(Priority::Death, RED, 6);

pub struct Log {
    /// The newest last, each with its colour.
    lines: [(Typed, u8); LINES],
    pub is_shown: bool,
    pub headline: MessageLine,
}

impl Default for Log {
    #[inline(never)]
    fn default() -> Self {
        Self {
            lines: [const { (Typed::EMPTY, 0) }; _],
            is_shown: false,
            headline: MessageLine::default(),
        }
    }
}

impl Log {
    #[inline(never)]
    pub fn note(&mut self, event: &Event, scene: &Scene, viewer: ShipId) {
        let colour = |unit: ShipId| colours::player(scene.world.ship(unit).colour).lightest();
        match *event {
            Event::Killed { unit, by, cause } => {
                let (victim, killer) = (scene.name(unit), scene.name(by));
                let deed = match cause {
                    _ if scene.world.ship(unit).fate == Fate::Adrift => "left adrift",
                    Cause::Laser | Cause::Ion => "shot down",
                    Cause::Mine => "mined",
                    Cause::Collision => "rammed",
                    Cause::Crash => "run aground",
                };
                if by == unit {
                    let blunder = if cause == Cause::Crash {
                        "crashed"
                    } else {
                        "blew up"
                    };
                    let blunderer = scene.who(unit).subject();
                    self.add(colour(unit), format_args!("{blunderer} {blunder}"));
                    if unit == viewer {
                        self.headline
                            .say(DEATH, format_args!("You {blunder}: one point lost"));
                    }
                    return;
                }
                let (subject, object) = (scene.who(by).subject(), scene.who(unit).object());
                self.add(colour(by), format_args!("{subject} killed {object}"));
                if unit == viewer {
                    self.headline
                        .say(DEATH, format_args!("You were {deed} by {killer}"));
                } else if by == viewer {
                    self.headline.say(KILL, format_args!("{victim} {deed}!"));
                }
            }
            Event::Hit {
                unit,
                system: Some(system),
                ..
            } if unit == viewer && scene.world.ship(viewer).is_flying() => {
                let name = SYSTEMS[system as usize];
                let style = match system {
                    System::LifeSupport => LIFE_SUPPORT_HIT,
                    _ => HIT,
                };
                self.headline.say(style, format_args!("{name} hit"));
            }
            Event::Spawned { unit } if unit == viewer => self.headline.withdraw(Priority::Death),
            // The engine may not have heard a newcomer's name yet, nor kept a leaver's.
            Event::Joined { unit } => self.add(colour(unit), format_args!("A pilot has joined")),
            Event::Left { unit } => self.add(colour(unit), format_args!("A pilot has left")),
            _ => {}
        }
    }

    #[inline(never)]
    fn add(&mut self, colour: u8, text: fmt::Arguments) {
        for line in 1..LINES {
            self.lines.swap(line - 1, line);
        }
        self.lines[LINES - 1] = (Typed::new(text), colour);
        self.is_shown = false;
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if core::mem::replace(&mut self.is_shown, true) {
            return;
        }
        canvas.begin(LOG);
        canvas.fill(LOG, BLACK);
        for (line, (text, colour)) in (0..).zip(&self.lines) {
            let colour = if line == 0 { STEEL.shade(8) } else { *colour };
            let style = TextStyle::new(Font::Tiny, colour);
            canvas.text(style, LOG.x + 2, LOG.y + 2 + line * 7, text.as_bytes());
        }
    }
}

#[cfg(test)]
mod tests;
