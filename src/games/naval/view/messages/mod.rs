//! The line below the view: what just happened, or else what to try.

use core::fmt::Arguments;

use super::Scene;
use crate::games::naval::art::panel::MESSAGE;
use crate::games::naval::controls::{Order, Refusal};
use crate::games::naval::sim::{
    Cause, Compartment, Event, Input, Phase, Scenario, Section, Ship, ShipId, seconds,
};
use crate::gfx::colours::{CYAN, FIRE, GREEN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::settings::Bindings;
use crate::ui::{Lessons, MessageLine, MessageStyle, Priority};

const HINT_TICKS: u16 = seconds(4);
const DANGEROUS_MAGAZINE_PERCENT: i32 = 60;

const GOOD: u8 = GREEN.lightest();
const BAD: u8 = FIRE.shade(9);
const PLAIN: u8 = STEEL.shade(14);
const SINKING: u8 = FIRE.shade(13);

const NOTICE: MessageStyle = MessageStyle::new(Priority::Notice, PLAIN, 3);
// Hits are frequent, so they have the line for a shorter time than the rest.
const OWN_SHOT: MessageStyle = MessageStyle::new(Priority::OwnShot, GOOD, 2);
const HIT: MessageStyle = MessageStyle::new(Priority::Hit, BAD, 2);
const KILL: MessageStyle = MessageStyle::new(Priority::Kill, SINKING, 3);
const ALARM: MessageStyle = MessageStyle::new(Priority::Alarm, BAD, 3);
const DEATH: MessageStyle = MessageStyle::new(Priority::Death, SINKING, 3);

/// The words are written only when the line is drawn, because some of them name keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Message {
    Scored(ShipId, Compartment),
    Suffered(ShipId, Compartment),
    Aground,
    Party(Compartment),
    Mended(Compartment),
    Refused(Refusal),
    Torpedo(ShipId),
    Magazine,
    /// The victim, who sank her, and whether she blew up.
    Sunk(ShipId, ShipId, bool),
}

impl Message {
    fn style(self, local: ShipId) -> MessageStyle {
        match self {
            Self::Party(_) | Self::Refused(_) => NOTICE,
            Self::Mended(_) => NOTICE.coloured(GOOD),
            Self::Scored(..) => OWN_SHOT,
            Self::Suffered(..) => HIT,
            Self::Aground | Self::Torpedo(_) | Self::Magazine => ALARM,
            Self::Sunk(victim, ..) if victim == local => DEATH,
            Self::Sunk(_, by, _) if by == local => KILL,
            Self::Sunk(..) => NOTICE.coloured(SINKING),
        }
    }
}

/// What the line says when there is no message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hint {
    Blank,
    Onlooker,
    Replacement,
    /// A row of [`KEY_HINTS`].
    Keys(u8),
}

impl Hint {
    /// `key_hint` is the row of [`KEY_HINTS`] whose turn it is.
    fn of(scene: &Scene, key_hint: u8) -> Self {
        let world = scene.world;
        if scene.commander.is_none() || world.phase != Phase::Battle {
            Self::Blank
        } else if world.ship(scene.local).is_afloat() {
            match key_hint {
                row if usize::from(row) < KEY_HINTS.len() => Self::Keys(row),
                _ => Self::Blank,
            }
        } else if world.scenario == Scenario::HoldTheStrait {
            Self::Replacement
        } else {
            Self::Onlooker
        }
    }

    /// Each hint has its own.
    fn number(self) -> u8 {
        match self {
            Self::Blank => 0,
            Self::Onlooker => 1,
            Self::Replacement => 2,
            Self::Keys(row) => 3 + row,
        }
    }
}

#[derive(Default)]
pub struct Messages {
    line: MessageLine<Message>,
    /// Where the repair party was last sent.
    party: Option<Compartment>,
    /// By the rows of [`KEY_HINTS`].
    lessons: Lessons,
    /// The row whose turn it is, and for how long it has had it.
    key_hint: u8,
    key_hint_ticks: u16,
    /// The person's orders at the last tick of this battle.
    last_orders: Option<Input>,
}

impl Messages {
    /// For a new battle. What the player has learned stays learned.
    pub fn start(&mut self) {
        *self = Self {
            lessons: self.lessons,
            ..Self::default()
        };
    }

    /// Each hint has one turn in a battle, which ends as soon as the player does what it says.
    fn teach(&mut self, orders: &Input) {
        if let Some(last) = self.last_orders.replace(*orders) {
            let deeds: [bool; KEY_HINTS.len()] = [
                orders.helm != 0,
                orders.telegraph != last.telegraph,
                orders.salvoes != last.salvoes,
                orders.target != last.target && orders.target.is_some() && !orders.is_automatic,
                orders.launches != last.launches,
                orders.is_automatic != last.is_automatic,
            ];
            for (row, is_done) in deeds.into_iter().enumerate() {
                self.lessons.note(row, is_done);
            }
        }
        self.key_hint_ticks = (self.key_hint_ticks + 1) % HINT_TICKS;
        let first = usize::from(self.key_hint) + usize::from(self.key_hint_ticks == 0);
        let next = self.lessons.next_needed(first, KEY_HINTS.len());
        let next = next.unwrap_or(KEY_HINTS.len()) as u8;
        if core::mem::replace(&mut self.key_hint, next) != next {
            self.key_hint_ticks = 0;
        }
    }

    pub fn forget_screen(&mut self) {
        self.line.invalidate();
    }

    #[inline(never)]
    fn post(&mut self, message: Message, local: ShipId) {
        // The rocks strike again and again, and would soon replace any other alarm.
        if message != Message::Aground || !self.line.has(Priority::Alarm) {
            self.line.post(message.style(local), message);
        }
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, own: &Ship) {
        self.line.step();
        for event in scene.events {
            if let Some(message) = report(event, scene, own) {
                self.post(message, scene.local);
            }
        }
        if let Some(person) = scene.commander_of(own) {
            // A battle begins with orders that the player has not given.
            if scene.world.phase_ticks > 1 {
                self.teach(&person.input);
            }
            if let Some(refusal) = person.refusal {
                self.post(Message::Refused(refusal), scene.local);
            }
            if core::mem::replace(&mut self.party, person.input.repair) != self.party
                && let Some(compartment) = self.party
            {
                self.post(Message::Party(compartment), scene.local);
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, bindings: &Bindings) {
        let hint = Hint::of(scene, self.key_hint);
        if self.line.begin_redraw(
            canvas,
            MESSAGE,
            hint.number() * 2 + u8::from(bindings.is_for_stick()),
        ) {
            match self.line.shown() {
                Some(shown) => {
                    let words = words_of(shown.content, scene, bindings);
                    print(
                        canvas,
                        shown.style.colour,
                        format_args!("{}", words.as_str()),
                    );
                }
                None => write_hint(canvas, hint, scene, bindings),
            }
        }
    }
}

/// Only the local ship is spoken of as "you".
#[inline(never)]
fn report(event: &Event, scene: &Scene, own: &Ship) -> Option<Message> {
    let local = scene.local;
    Some(match *event {
        Event::Hit {
            victim,
            by,
            cause,
            compartment,
            ..
        } if victim == local => match compartment.section {
            _ if cause == Cause::Rocks => Message::Aground,
            Section::Magazine if own.harm_percent(compartment) >= DANGEROUS_MAGAZINE_PERCENT => {
                Message::Magazine
            }
            _ => Message::Suffered(by, compartment),
        },
        Event::Hit {
            victim,
            by,
            compartment,
            ..
        } if by == local => Message::Scored(victim, compartment),
        Event::Launched { unit, target } if target == local => Message::Torpedo(unit),
        Event::Mended { unit, compartment } if unit == local => Message::Mended(compartment),
        Event::Sunk {
            victim,
            by,
            has_blown_up,
        } => Message::Sunk(victim, by, has_blown_up),
        _ => return None,
    })
}

/// Each names the keys of one or two orders. The second wording is for a joystick.
static KEY_HINTS: [(Order, Option<Order>, [&str; 2]); 6] = [
    (
        Order::Port,
        Some(Order::Starboard),
        ["steer. F1 lists all the keys.", "steer."],
    ),
    (
        Order::Faster,
        Some(Order::Slower),
        ["ring for more or less speed."; 2],
    ),
    (
        Order::Fire,
        None,
        [
            "or a click fires. Aim ahead of them!",
            "fires. Aim ahead of them!",
        ],
    ),
    (
        Order::NextTarget,
        None,
        ["or a ship's number picks a target.", "picks a target."],
    ),
    (
        Order::Torpedo,
        None,
        ["or a right click sends a torpedo.", "sends a torpedo."],
    ),
    (
        Order::FireControl,
        None,
        ["turns automatic aim on and off."; 2],
    ),
];

#[inline(never)]
fn print(canvas: &mut Canvas, colour: u8, words: Arguments) {
    let style = TextStyle::new(Font::Text, colour);
    canvas.print(style, MESSAGE.x + 2, MESSAGE.y + 1, words);
}

fn key_of(order: Order, bindings: &Bindings) -> &'static str {
    bindings.first_cap(order as usize).unwrap_or("?")
}

#[inline(never)]
fn write_hint(canvas: &mut Canvas, hint: Hint, scene: &Scene, bindings: &Bindings) {
    const ADVICE: u8 = CYAN.lightest();

    let key = |order: Order| key_of(order, bindings);
    match hint {
        Hint::Blank => {}
        Hint::Keys(row) => {
            let (first, second, wordings) = KEY_HINTS[usize::from(row)];
            let (first, words) = (key(first), wordings[usize::from(bindings.is_for_stick())]);
            match second.map(key) {
                Some(second) => print(canvas, ADVICE, format_args!("{first} and {second} {words}")),
                None => print(canvas, ADVICE, format_args!("{first} {words}")),
            }
        }
        Hint::Onlooker if scene.can_skip => {
            let (watch, skip) = (key(Order::Starboard), key(Order::Fire));
            let words = format_args!("{watch}: watch another ship. {skip}: skip ahead.");
            print(canvas, PLAIN, words);
        }
        Hint::Onlooker => {
            let watch = key(Order::Starboard);
            print(canvas, PLAIN, format_args!("{watch}: watch another ship."));
        }
        Hint::Replacement => print(canvas, PLAIN, format_args!("A new ship is on her way.")),
    }
}

#[inline(never)]
fn words_of(message: Message, scene: &Scene, bindings: &Bindings) -> Typed {
    let who = |unit: ShipId| scene.names.who(unit, Some(scene.local));
    let say = |words: Arguments| Typed::new(words);
    match message {
        Message::Scored(victim, place) => say(format_args!(
            "You hit {} {place}.",
            who(victim).possessive()
        )),
        Message::Suffered(by, place) => {
            say(format_args!("{} hit your {place}!", who(by).subject()))
        }
        Message::Aground => say(format_args!("Aground! Put the helm over.")),
        Message::Party(place) => say(format_args!("Repair party to the {place}.")),
        Message::Mended(place) => say(format_args!("The {place} is mended.")),
        Message::Refused(refusal) => {
            let words = match refusal {
                Refusal::NoTarget if bindings.is_for_stick() => "A torpedo needs a target.",
                Refusal::NoTarget => "A torpedo needs a target. Press a ship's number.",
                Refusal::NotAnEnemy => "No enemy has that number.",
                Refusal::TubeEmpty => "The tube is still loading.",
                Refusal::NothingToRepair => "Nothing needs repair.",
            };
            say(format_args!("{words}"))
        }
        Message::Torpedo(by) => say(format_args!(
            "Torpedo from {}! Turn away!",
            who(by).object()
        )),
        Message::Magazine => {
            let key = key_of(Order::Repair, bindings);
            say(format_args!(
                "Magazine on fire! {key} sends the repair party."
            ))
        }
        Message::Sunk(victim, by, _) if victim == by => {
            let (victim, is) = (who(victim).subject(), who(victim).verb("are", "is"));
            say(format_args!("{victim} {is} wrecked on the rocks."))
        }
        Message::Sunk(victim, by, has_blown_up) => {
            let (by, victim) = (who(by).subject(), who(victim).object());
            match has_blown_up {
                true => say(format_args!("{by} blew {victim} up.")),
                false => say(format_args!("{by} sank {victim}.")),
            }
        }
    }
}

#[cfg(test)]
mod tests;
