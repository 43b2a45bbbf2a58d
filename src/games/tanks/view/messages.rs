//! The message line: what just happened or, when nothing has, what to press.

use core::fmt::Arguments;

use super::Scene;
use crate::games::tanks::art::panel::MESSAGE;
use crate::games::tanks::controls::Control;
use crate::games::tanks::sim::{
    Cause, Charge, Delivery, Effect, Event, Refusal, Seat, Tank, metres, offset, seconds,
};
use crate::gfx::colours::{self, BLACK, CYAN, FIRE, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::math::{Vec2, Vec3};
use crate::net::Name;
use crate::settings::Bindings;

const SHOWN_TICKS: u16 = seconds(4);
/// For this long, a message gives way only to one that matters as much.
const GUARDED_TICKS: u16 = seconds(2);
const HINT_TICKS: u16 = seconds(7);
static YOU: Name = Name::new(b"You");
const ALARM: u8 = FIRE.shade(9);
const ADVICE: u8 = FIRE.shade(13);

/// Three controls to a line.
const HINTS: [[(Control, &str); 3]; 3] = [
    [
        (Control::TurnLeft, "turn left"),
        (Control::MorePower, "more power"),
        (Control::Fire, "fire"),
    ],
    [
        (Control::Raise, "raise gun"),
        (Control::NextWeapon, "weapon"),
        (Control::RaiseShield, "shield"),
    ],
    [
        (Control::Forward, "drive"),
        (Control::Battery, "repair"),
        (Control::Ride, "ride the shell"),
    ],
];

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    #[default]
    Gossip,
    Personal,
    Grave,
}

#[derive(Default)]
pub struct Messages {
    text: Option<Typed>,
    colour: u8,
    weight: Weight,
    ticks: u16,
    hint: usize,
    /// The harm that the message tells of. More of the same is added to it.
    tally: Option<(Seat, Cause, u16)>,
    is_drawn: bool,
}

impl Messages {
    pub fn forget_screen(&mut self) {
        self.is_drawn = false;
    }

    pub fn step(&mut self) {
        self.ticks += 1;
        if self.ticks
            >= if self.text.is_some() {
                SHOWN_TICKS
            } else {
                HINT_TICKS
            }
        {
            *self = Self {
                hint: (self.hint + 1) % HINTS.len(),
                ..Self::default()
            };
        }
    }

    /// `person` is the seat to call "you".
    pub fn react(&mut self, event: &Event, scene: &Scene, watched: Seat, person: Option<Seat>) {
        let world = scene.world;
        let name = |seat| {
            if Some(seat) == person {
                &YOU
            } else {
                scene.names.of(seat)
            }
        };
        let colour = |seat: Seat| colours::player(seat.0).lightest();
        match *event {
            Event::Refused { seat, why } if Some(seat) == person => {
                self.say(Weight::Personal, ADVICE, format_args!("{}", refusal(why)));
            }
            Event::Exploded {
                place,
                charge: Charge::Weapon(weapon),
                owner,
                ..
            } if owner == watched => {
                let gunner = world.tank(owner);
                let spec = weapon.spec();
                let is_aimed = matches!(
                    spec.warhead.effect,
                    Effect::Blast | Effect::Fire | Effect::Smoke
                );
                // Of several explosions, only one says where the shot went.
                let is_telling =
                    gunner.last_impact == Some(place) || spec.delivery == Delivery::Roller;
                let has_hit = self.tally.is_some() && self.ticks < GUARDED_TICKS;
                if is_aimed && is_telling && !has_hit {
                    self.spot_the_shot(scene, gunner, place);
                }
            }
            Event::Hurt {
                victim,
                by,
                shield,
                hull,
                cause,
            } if cause != Cause::SuddenDeath && (victim == watched || by == Some(watched)) => {
                let mut points = u16::from(shield) + u16::from(hull);
                if let Some((last_victim, last_cause, earlier)) = self.tally
                    && (last_victim, last_cause) == (victim, cause)
                {
                    points += earlier;
                }
                let (victim_name, weapon) = (name(victim), cause_name(cause));
                let is_said = if victim != watched {
                    let text = format_args!("Hit! {victim_name} lost {points}");
                    self.say(Weight::Personal, colour(victim), text)
                } else if let Some(culprit) = by.filter(|&by| by != victim).map(name) {
                    let text = format_args!("{victim_name} lost {points} ({weapon}, by {culprit})");
                    self.say(Weight::Grave, ALARM, text)
                } else {
                    let text = format_args!("{victim_name} lost {points} ({weapon})");
                    self.say(Weight::Grave, ALARM, text)
                };
                if is_said {
                    self.tally = Some((victim, cause, points));
                }
            }
            Event::Destroyed { victim, by, cause } => {
                let weight = if victim == watched || by == Some(watched) {
                    Weight::Grave
                } else {
                    Weight::Personal
                };
                let (victim_name, weapon) = (name(victim), cause_name(cause));
                match by.filter(|&killer| killer != victim).map(name) {
                    Some(killer) => {
                        let text = format_args!("{killer} destroyed {victim_name} ({weapon})");
                        self.say(weight, colour(victim), text);
                    }
                    None => {
                        let text = format_args!("{victim_name} blew up ({weapon})");
                        self.say(weight, colour(victim), text);
                    }
                }
            }
            Event::Fired { seat, weapon } if seat != watched && weapon.spec().is_announced => {
                let text = format_args!("{} fired: {}", name(seat), weapon.spec().goods.name);
                self.say(Weight::Gossip, colour(seat), text);
            }
            Event::ShieldRaised { seat, shield } if seat == watched => {
                self.say(
                    Weight::Personal,
                    CYAN.lightest(),
                    format_args!("Shield up: {} points", shield.points()),
                );
            }
            Event::ParachuteOpened { seat } if seat == watched => {
                self.say(Weight::Personal, ADVICE, format_args!("Parachute open"));
            }
            Event::Buried { seat } if Some(seat) == person => {
                self.say(
                    Weight::Grave,
                    ALARM,
                    format_args!("Buried! Fire a riot bomb to dig out"),
                );
            }
            Event::SuddenDeath => {
                self.say(
                    Weight::Grave,
                    ALARM,
                    format_args!("Time is up: every tank is losing health"),
                );
            }
            _ => {}
        }
    }

    /// Says how a shot missed the enemy nearest to it, as a gunner's observer would.
    fn spot_the_shot(&mut self, scene: &Scene, gunner: &Tank, impact: Vec3) {
        let miss = |enemy: &Tank| offset(enemy.position.flat(), impact.flat());
        let nearest = scene
            .world
            .enemies_of(gunner.seat)
            .min_by_key(|enemy| miss(enemy).length());
        let Some(enemy) = nearest else { return };

        let line =
            Vec2::from_bearing(offset(gunner.position.flat(), enemy.position.flat()).bearing());
        let (long, right) = (
            metres(miss(enemy).dot(line)),
            metres(miss(enemy).dot(line.right())),
        );
        let text = format_args!(
            "{} m {} and {} m {} of {}",
            long.abs(),
            if long < 0 { "short" } else { "long" },
            right.abs(),
            if right < 0 { "left" } else { "right" },
            scene.names.of(enemy.seat),
        );
        self.say(Weight::Personal, WHITE, text);
    }

    /// Returns whether it took the line.
    fn say(&mut self, weight: Weight, colour: u8, text: Arguments) -> bool {
        let takes_line = weight >= self.weight || self.ticks >= GUARDED_TICKS;
        if takes_line {
            *self = Self {
                text: Some(Typed::new(text)),
                colour,
                weight,
                hint: self.hint,
                ..Self::default()
            };
        }
        takes_line
    }

    /// An onlooker gets no hints on driving a tank.
    pub fn draw(&mut self, canvas: &mut Canvas, bindings: &Bindings, is_onlooker: bool) {
        if core::mem::replace(&mut self.is_drawn, true) {
            return;
        }
        canvas.begin(MESSAGE);
        canvas.fill(MESSAGE, BLACK);
        let style = TextStyle::new(Font::Text, self.colour);
        let (mut x, y) = (MESSAGE.x + 3, MESSAGE.y + 1);
        if let Some(text) = &self.text {
            return canvas.text(style, x, y, text.as_bytes());
        }
        if is_onlooker {
            return;
        }

        let hints =
            HINTS[self.hint].map(|(control, meaning)| (control.key_name(bindings), meaning));
        for (key, meaning) in hints.into_iter().chain([("F1", "all keys")]) {
            for (word, colour, gap) in [(key, ADVICE, 4), (meaning, STEEL.shade(10), 12)] {
                canvas.text(style.coloured(colour), x, y, word.as_bytes());
                x += canvas.text_width(Font::Text, word.as_bytes()) + gap;
            }
        }
    }
}

fn refusal(why: Refusal) -> &'static str {
    match why {
        Refusal::Reloading => "Still reloading",
        Refusal::OutOfStock => "None left",
        Refusal::SkyFull => "Too many shells in the air",
        Refusal::NoFuel => "Out of fuel",
        Refusal::TooSteep => "Too steep to climb",
        Refusal::Blocked => "A tank is in the way",
        Refusal::NotNeeded => "No need for that yet",
        Refusal::NoCash => "Not enough cash",
        Refusal::Full => "No room for more",
        Refusal::NothingToSell => "None to sell",
    }
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Blast(Charge::Weapon(weapon)) => weapon.spec().goods.name,
        Cause::Blast(Charge::Wreck) => "wreck blast",
        Cause::Blast(Charge::SelfDestruct) => "self-destruct",
        Cause::Fall => "fall",
        Cause::SuddenDeath => "out of time",
    }
}
