//! The line below the view: what has just happened, or else what to do next.

use super::Scene;
use crate::games::subs::art::panel::MESSAGE;
use crate::games::subs::controls::Control;
use crate::games::subs::sim::{
    BoatId, BodyId, Cause, Event, Kind, MAX_SEATS, MONSTER_POINTS, Phase, SINKING_POINTS, Wish,
    seconds,
};
use crate::gfx::colours::{CYAN, FIRE, GREEN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::net::Inputs;
use crate::settings::Bindings;
use crate::ui::{COLOUR_NAMES, Lessons, MessageLine, MessageStyle, Priority, counted};

const SECONDS_SHOWN: u16 = 3;
const GREETING_TICKS: u8 = seconds(5) as u8;

const SPECIES: [&str; 2] = ["an angler", "a kraken"];

const GREY: u8 = STEEL.shade(14);
const RED: u8 = FIRE.shade(7);
const BACKGROUND: MessageStyle = MessageStyle::new(Priority::Background, GREY, SECONDS_SHOWN);
const NOTICE: MessageStyle = MessageStyle::new(Priority::Notice, FIRE.shade(13), SECONDS_SHOWN);
const MISS: MessageStyle = MessageStyle::new(Priority::OwnShot, GREY, SECONDS_SHOWN);
const STRIKE: MessageStyle = MISS.coloured(GREEN.lightest());
const KILL: MessageStyle = MessageStyle::new(Priority::Kill, GREEN.lightest(), SECONDS_SHOWN);
const HIT: MessageStyle = MessageStyle::new(Priority::Hit, RED, SECONDS_SHOWN);
const DEATH: MessageStyle = MessageStyle::new(Priority::Death, RED, SECONDS_SHOWN);

/// What the line says when there is no message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hint {
    Greeting,
    Colour,
    Evade,
    Fire,
    Close,
    Search,
    Blank,
}

impl Hint {
    /// The control that a beginner's hint teaches. The hint stops once that has been used.
    fn lesson(self) -> Option<Control> {
        match self {
            Self::Greeting | Self::Fire | Self::Close => Some(Control::Fire),
            Self::Evade => Some(Control::Decoy),
            Self::Search => Some(Control::Ping),
            Self::Colour | Self::Blank => None,
        }
    }
}

pub struct Log {
    line: MessageLine,
    /// By [`Control`].
    lessons: Lessons,
    greeting_ticks: u8,
    /// Whether each seat had a person in it on the last tick.
    people: [Option<bool>; MAX_SEATS],
}

impl Default for Log {
    fn default() -> Self {
        Self {
            line: MessageLine::default(),
            lessons: Lessons::default(),
            greeting_ticks: GREETING_TICKS,
            people: [None; _],
        }
    }
}

#[inline(never)]
fn describe(scene: &Scene, id: BodyId) -> Typed {
    let name = scene.names.of(id.owner());
    let thing = ["boat", "torpedo", "", "decoy"][id.kind() as usize];
    match id.kind() {
        Kind::Monster => {
            let species = SPECIES[scene.world[id].species as usize];
            Typed::new(format_args!("{species}"))
        }
        _ if id.owner() == scene.local => Typed::new(format_args!("your own {thing}")),
        Kind::Boat => Typed::new(format_args!("{name}")),
        _ => Typed::new(format_args!("{name}'s {thing}")),
    }
}

impl Log {
    /// For a new hunt. What the player has learned stays learned.
    pub fn start(&mut self) {
        *self = Self {
            lessons: self.lessons,
            ..Self::default()
        };
    }

    pub fn forget_screen(&mut self) {
        self.line.invalidate();
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, inputs: &Inputs) {
        for (unit, input) in inputs[..MAX_SEATS].iter().enumerate() {
            let was_person = self.people[unit].replace(input.is_some());
            if was_person == Some(input.is_none()) && unit != scene.local.index() {
                let who = if input.is_some() {
                    "A newcomer"
                } else {
                    "The computer"
                };
                let colour = COLOUR_NAMES[unit];
                self.line.say(
                    NOTICE,
                    format_args!("{who} has taken over the {colour} boat"),
                );
            }
        }
        if let Some(control) = scene.bridge.lit {
            self.lessons.note(control as usize, true);
        }
        self.line.step();
        self.greeting_ticks = self.greeting_ticks.saturating_sub(1);
    }

    /// `words`, and then what a body is.
    #[inline(never)]
    fn tell(&mut self, scene: &Scene, style: MessageStyle, words: &str, id: BodyId) {
        let thing = describe(scene, id);
        self.line
            .say(style, format_args!("{words} {}", thing.as_str()));
    }

    #[inline(never)]
    pub fn note(&mut self, scene: &Scene, event: &Event) {
        let local = scene.local;
        let torpedo = BodyId::of(local, Kind::Torpedo);
        let boat_of = |unit: BoatId| BodyId::of(unit, Kind::Boat);
        match *event {
            Event::Locked(id) if id == torpedo => {
                if let Some(target) = scene.torpedo.lock {
                    self.tell(scene, NOTICE, "Your torpedo locks on to", target);
                }
            }
            Event::Spent(id) if id == torpedo => {
                self.line
                    .say(MISS, format_args!("Your torpedo has run out"));
            }
            Event::Appeared(id) if id == BodyId::of(local, Kind::Monster) => {
                self.tell(scene, NOTICE, "Something stirs: it is", id);
            }
            Event::Pinged(unit) if unit != local => {
                self.tell(scene, BACKGROUND, "A ping from", boat_of(unit));
            }
            Event::Refused(unit, wish) if unit == local && scene.hull.is_there() => {
                let why = match wish {
                    Wish::Fire if scene.torpedo.is_there() => "Your torpedo is still running",
                    Wish::Fire => "The tube is being loaded",
                    Wish::Ping => "The sonar is charging",
                    _ if scene.boat.decoys == 0 => "No decoys are left",
                    _ => "Your last decoy is still out",
                };
                self.line.say(NOTICE, format_args!("{why}"));
            }
            Event::Hurt { victim, cause } if victim == local => match cause {
                Cause::Struck(id) => {
                    let words = ["You collide with", "Hit by", "Bitten by", ""];
                    self.tell(scene, HIT, words[id.kind() as usize], id);
                }
                // A blow can throw a boat on the rocks, and the blow is the greater news.
                _ if self.line.has(Priority::Hit) => {}
                _ => self.line.say(HIT, format_args!("You hit the rocks")),
            },
            Event::Hurt { victim, cause } if cause == Cause::Struck(torpedo) => {
                self.tell(scene, STRIKE, "A hit on", boat_of(victim));
            }
            Event::Sunk { victim, cause, .. } if victim == local => match cause {
                Cause::Struck(id) => self.tell(scene, DEATH, "You were sunk by", id),
                Cause::Rocks => self
                    .line
                    .say(DEATH, format_args!("You broke up on the rocks")),
                Cause::Abandoned => self.line.say(DEATH, format_args!("You abandoned ship")),
            },
            Event::Sunk { victim, credit, .. } => {
                let victim = scene.names.of(victim);
                match credit {
                    Some(unit) if unit == local => {
                        let points = counted(SINKING_POINTS, "points");
                        self.line
                            .say(KILL, format_args!("You sank {victim}: {points}"));
                    }
                    Some(unit) => {
                        let name = scene.names.of(unit);
                        let score = u32::from(scene.world.boat(unit).tally.score);
                        let news = format_args!("{name} sank {victim}, and has {score}");
                        self.line.say(BACKGROUND, news);
                    }
                    None => self
                        .line
                        .say(BACKGROUND, format_args!("The sea has taken {victim}")),
                }
            }
            Event::Slew { unit, monster } if unit == local => {
                let (beast, points) = (describe(scene, monster), counted(MONSTER_POINTS, "points"));
                let news = format_args!("You killed {}: {points}", beast.as_str());
                self.line.say(KILL, news);
            }
            _ => {}
        }
    }

    fn hint(&self, scene: &Scene) -> Hint {
        let is_learned = |control: Control| self.lessons.is_learned(control as usize);
        match self.hint_for_beginner(scene) {
            hint if !hint.lesson().is_some_and(is_learned) => hint,
            Hint::Greeting => Hint::Colour,
            _ => Hint::Blank,
        }
    }

    fn hint_for_beginner(&self, scene: &Scene) -> Hint {
        let is_boat = |id: BodyId| id.kind() == Kind::Boat;
        let is_hunting = scene.hull.is_there() && scene.world.phase == Phase::Hunt;
        if self.line.shown().is_some() || !is_hunting {
            Hint::Blank
        } else if self.greeting_ticks > 0 {
            Hint::Greeting
        } else if scene.threat().is_some() {
            Hint::Evade
        } else if !scene.world.can(scene.local, Wish::Fire) {
            Hint::Blank
        } else if scene.target().is_some() {
            Hint::Fire
        } else if scene.world.contacts(scene.local).any(is_boat) {
            Hint::Close
        } else {
            Hint::Search
        }
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, bindings: &Bindings) {
        let hint = self.hint(scene);
        let is_for_stick = bindings.is_for_stick();
        let wording = hint as u8 * 2 + u8::from(is_for_stick);
        if !self.line.begin_redraw(canvas, MESSAGE, wording) {
            return;
        }
        let style = TextStyle::new(Font::Text, CYAN.shade(2));
        let (x, y) = (MESSAGE.x + 2, MESSAGE.y + 1);
        if let Some(message) = self.line.shown() {
            let style = style.coloured(message.style.colour);
            return canvas.text(style, x, y, message.content.as_bytes());
        }
        let key = |control: Control| control.key_name(bindings);
        let (before, word, after) = match hint {
            Hint::Greeting => (
                "Your boat is ",
                COLOUR_NAMES[scene.local.index()],
                match is_for_stick {
                    true => ". Sink the others.",
                    false => ". Sink the others. F1 shows the keys.",
                },
            ),
            Hint::Colour => ("Your boat is ", COLOUR_NAMES[scene.local.index()], "."),
            Hint::Evade => (
                "Shoot it, turn across it, or run and drop a decoy with ",
                key(Control::Decoy),
                "",
            ),
            Hint::Fire => ("Target in the sights: ", key(Control::Fire), " fires"),
            Hint::Close => ("Contact! Turn toward it, and close in for a lock", "", ""),
            Hint::Search => (
                "No contact. ",
                key(Control::Ping),
                " pings, but everybody will hear it.",
            ),
            Hint::Blank => return,
        };
        canvas.print(style, x, y, format_args!("{before}{word}{after}"));
    }
}

#[cfg(test)]
mod tests;
