//! The message line: what just happened or, when nothing has, what to press.

use super::Scene;
use crate::games::tanks::art::panel::MESSAGE;
use crate::games::tanks::controls::Control;
use crate::games::tanks::sim::{
    Cause, Charge, Delivery, Effect, Event, Refusal, Tank, TankId, metres, offset, seconds,
};
use crate::gfx::colours::{self, CYAN, FIRE, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::math::{Vec2, Vec3};
use crate::settings::Bindings;
use crate::ui::{MessageLine, MessageStyle, Priority};

const SECONDS_SHOWN: u16 = 4;
const HINT_TICKS: u16 = seconds(7);
/// For this long after a hit, a miss is taken to be another piece of the same shot.
const SAME_SHOT_TICKS: u16 = seconds(2);
const RED: u8 = FIRE.shade(9);
const YELLOW: u8 = FIRE.shade(13);

const RIVAL_FIRED: MessageStyle = MessageStyle::new(Priority::Background, WHITE, SECONDS_SHOWN);
const NOTICE: MessageStyle = MessageStyle::new(Priority::Notice, YELLOW, SECONDS_SHOWN);
const OWN_SHOT: MessageStyle = MessageStyle::new(Priority::OwnShot, WHITE, SECONDS_SHOWN);
const KILL: MessageStyle = MessageStyle::new(Priority::Kill, WHITE, SECONDS_SHOWN);
const HIT: MessageStyle = MessageStyle::new(Priority::Hit, RED, SECONDS_SHOWN);
const ALARM: MessageStyle = MessageStyle::new(Priority::Alarm, RED, SECONDS_SHOWN);
const DEATH: MessageStyle = MessageStyle::new(Priority::Death, RED, SECONDS_SHOWN);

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

/// The harm that a message tells of. Napalm and clusters hurt many times, and the line adds them up.
#[derive(Default)]
struct Tally {
    about: Option<(TankId, Cause)>,
    points: u16,
}

impl Tally {
    /// Returns the sum so far. It starts again once its message has left the line.
    fn add(&mut self, is_on_line: bool, about: (TankId, Cause), points: u16) -> u16 {
        if !is_on_line || self.about != Some(about) {
            self.points = 0;
        }
        self.about = Some(about);
        self.points += points;
        self.points
    }
}

#[derive(Default)]
pub struct Messages {
    line: MessageLine,
    harm_taken: Tally,
    harm_done: Tally,
    /// What is left of [`SAME_SHOT_TICKS`].
    same_shot_ticks: u16,
    /// Counts the ticks on which a hint shows, and wraps after the last hint.
    hint_ticks: u16,
}

impl Messages {
    pub fn forget_screen(&mut self) {
        self.line.invalidate();
    }

    pub fn step(&mut self) {
        self.line.step();
        self.same_shot_ticks = self.same_shot_ticks.saturating_sub(1);
        if self.line.shown().is_none() {
            self.hint_ticks = (self.hint_ticks + 1) % (HINT_TICKS * HINTS.len() as u16);
        }
    }

    /// `person` is the tank to call "you".
    pub fn react(&mut self, event: &Event, scene: &Scene, watched: TankId, person: Option<TankId>) {
        let world = scene.world;
        let name_or = |unit, you| {
            if Some(unit) == person {
                you
            } else {
                scene.names.of(unit).as_str()
            }
        };
        let name = |unit| name_or(unit, "You");
        let colour = |unit: TankId| colours::player(unit.colour()).lightest();
        match *event {
            Event::Refused { unit, why } if Some(unit) == person => {
                self.line.say(NOTICE, format_args!("{}", refusal(why)));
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
                if is_aimed && is_telling && self.same_shot_ticks == 0 {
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
                let points = u16::from(shield) + u16::from(hull);
                let (style, tally) = if victim == watched {
                    (HIT, &mut self.harm_taken)
                } else {
                    self.same_shot_ticks = SAME_SHOT_TICKS;
                    (OWN_SHOT.coloured(colour(victim)), &mut self.harm_done)
                };
                let points = tally.add(self.line.has(style.priority), (victim, cause), points);
                let (victim_name, weapon) = (name(victim), cause_name(cause));
                if victim != watched {
                    let text = format_args!("Hit! {victim_name} lost {points}");
                    self.line.say(style, text);
                } else if let Some(culprit) = by.filter(|&by| by != victim) {
                    let culprit = name_or(culprit, "you");
                    let text = format_args!("{victim_name} lost {points} ({weapon}, by {culprit})");
                    self.line.say(style, text);
                } else {
                    let text = format_args!("{victim_name} lost {points} ({weapon})");
                    self.line.say(style, text);
                }
            }
            Event::Destroyed { victim, by, cause } => {
                let style = if victim == watched {
                    DEATH
                } else if by == Some(watched) {
                    KILL
                } else {
                    NOTICE
                };
                let (style, weapon) = (style.coloured(colour(victim)), cause_name(cause));
                match by.filter(|&killer| killer != victim).map(name) {
                    Some(killer) => {
                        let victim = name_or(victim, "you");
                        let text = format_args!("{killer} destroyed {victim} ({weapon})");
                        self.line.say(style, text);
                    }
                    None => {
                        let text = format_args!("{} blew up ({weapon})", name(victim));
                        self.line.say(style, text);
                    }
                }
            }
            Event::Fired { unit, weapon } if unit != watched && weapon.spec().is_announced => {
                let text = format_args!("{} fired: {}", name(unit), weapon.spec().goods.name);
                self.line.say(RIVAL_FIRED.coloured(colour(unit)), text);
            }
            Event::ShieldRaised { unit, shield } if unit == watched => {
                let text = format_args!("Shield up: {} points", shield.points());
                self.line.say(NOTICE.coloured(CYAN.lightest()), text);
            }
            Event::ParachuteOpened { unit } if unit == watched => {
                self.line.say(NOTICE, format_args!("Parachute open"));
            }
            Event::Buried { unit } if Some(unit) == person => {
                let text = format_args!("Buried! Fire a riot bomb to dig out");
                self.line.say(ALARM, text);
            }
            Event::SuddenDeath => {
                let text = format_args!("Time is up: every tank is losing health");
                self.line.say(ALARM, text);
            }
            _ => {}
        }
    }

    /// Says how a shot missed the enemy nearest to it, as a gunner's observer would.
    fn spot_the_shot(&mut self, scene: &Scene, gunner: &Tank, impact: Vec3) {
        let miss = |enemy: &Tank| offset(enemy.position.flat(), impact.flat());
        let nearest = scene
            .world
            .enemies_of(gunner.id)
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
            scene.names.of(enemy.id),
        );
        self.line.say(OWN_SHOT, text);
        self.harm_done = Tally::default();
    }

    /// An onlooker gets no hints on driving a tank.
    pub fn draw(&mut self, canvas: &mut Canvas, bindings: &Bindings, is_onlooker: bool) {
        let hint = if is_onlooker {
            HINTS.len()
        } else {
            usize::from(self.hint_ticks / HINT_TICKS)
        };
        if !self.line.begin_redraw(canvas, MESSAGE, hint as u8) {
            return;
        }
        let style = TextStyle::new(Font::Text, WHITE);
        let (mut x, y) = (MESSAGE.x + 3, MESSAGE.y + 1);
        if let Some(message) = self.line.shown() {
            let style = style.coloured(message.style.colour);
            return canvas.text(style, x, y, message.content.as_bytes());
        }
        let Some(hints) = HINTS.get(hint) else { return };

        let hints = hints.map(|(control, meaning)| (control.key_name(bindings), meaning));
        for (key, meaning) in hints.into_iter().chain([("F1", "all keys")]) {
            for (word, colour, gap) in [(key, YELLOW, 4), (meaning, STEEL.shade(10), 12)] {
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
        Refusal::NotOnSale => "Not sold in this war",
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

#[cfg(test)]
mod tests;
