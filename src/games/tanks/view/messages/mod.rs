//! The message line: what has just happened.

mod field;
mod mission;

use super::Scene;
use super::shots::{Outcome, Shots, miss_words};
use crate::far::{Text, swap, text};
use crate::games::tanks::art::panel::MESSAGE;
use crate::games::tanks::sim::{
    Cause, Charge, Countdown, Event, Item, Refusal, Supply, TankId, World, metres, offset,
};
use crate::gfx::colours::{self, CYAN, FIRE, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::ui::{MessageLine, MessageStyle, Priority, Who};

const SECONDS_SHOWN: u16 = 4;
/// Sudden death is announced this many seconds ahead.
const LAST_CALL_SECONDS: u16 = 30;
const RED: u8 = FIRE.shade(9);
const YELLOW: u8 = FIRE.shade(13);

const RIVAL_FIRED: MessageStyle = MessageStyle::new(Priority::Background, WHITE, SECONDS_SHOWN);
const NOTICE: MessageStyle = MessageStyle::new(Priority::Notice, YELLOW, SECONDS_SHOWN);
const OWN_SHOT: MessageStyle = MessageStyle::new(Priority::OwnShot, WHITE, SECONDS_SHOWN);
const KILL: MessageStyle = MessageStyle::new(Priority::Kill, WHITE, SECONDS_SHOWN);
const HIT: MessageStyle = MessageStyle::new(Priority::Hit, RED, SECONDS_SHOWN);
const ALARM: MessageStyle = MessageStyle::new(Priority::Alarm, RED, SECONDS_SHOWN);
const DEATH: MessageStyle = MessageStyle::new(Priority::Death, RED, SECONDS_SHOWN);

/// What a tick's messages are written from.
pub struct News<'a> {
    pub scene: &'a Scene<'a>,
    pub shots: &'a Shots,
    pub watched: TankId,
    /// The tank to call "you".
    pub person: Option<TankId>,
}

impl News<'_> {
    #[inline(never)]
    fn who(&self, unit: TankId) -> Who<'_> {
        self.scene.names.who(unit, self.person)
    }

    #[inline(never)]
    fn colour(&self, unit: TankId) -> u8 {
        colours::player(self.scene.world.colour_of(unit)).lightest()
    }
}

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
    has_given_last_call: bool,
}

impl Messages {
    pub fn forget_screen(&mut self) {
        self.line.invalidate();
    }

    pub fn is_empty(&self) -> bool {
        self.line.shown().is_none()
    }

    /// Call it once a tick, before [`report`](Self::report).
    pub fn step(&mut self, world: &World) {
        self.line.step();
        if !self.has_given_last_call
            && !world.is_mission()
            && world.until_sudden_death() == Countdown::Seconds(LAST_CALL_SECONDS)
        {
            self.has_given_last_call = true;
            swap::messages(|| self.announce(ALARM, text!("Sudden death in half a minute")));
        }
    }

    pub fn report(&mut self, news: &News, events: &[Event]) {
        for event in events {
            self.react(event, news);
            self.report_equipment(event, news);
            self.report_field(event, news);
            self.report_mission(event, news);
        }
        for gunner in news.shots.just_fell() {
            self.spot_the_shot(gunner, news);
        }
    }

    #[inline(never)]
    fn announce(&mut self, style: MessageStyle, text: Text) {
        self.line.say(style, format_args!("{text}"));
    }

    fn react(&mut self, event: &Event, news: &News) {
        let News {
            watched, person, ..
        } = *news;
        let name = |unit| news.who(unit).subject();
        let colour = |unit| news.colour(unit);
        match *event {
            Event::Refused { unit, why } if Some(unit) == person => {
                self.announce(NOTICE, refusal(why));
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
                    (OWN_SHOT.coloured(colour(victim)), &mut self.harm_done)
                };
                let points = tally.add(self.line.has(style.priority), (victim, cause), points);
                let (victim_name, weapon) = (name(victim), cause_name(cause));
                if victim != watched {
                    let text = format_args!("Hit! {victim_name} lost {points}");
                    self.line.say(style, text);
                } else if let Some(culprit) = by.filter(|&by| by != victim) {
                    let culprit = news.who(culprit).object();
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
                        let victim = news.who(victim).object();
                        let text = format_args!("{killer} destroyed {victim} ({weapon})");
                        self.line.say(style, text);
                    }
                    None if cause == Cause::Flood => {
                        self.line.say(style, format_args!("{} sank", name(victim)));
                    }
                    None => {
                        let text = format_args!("{} blew up ({weapon})", name(victim));
                        self.line.say(style, text);
                    }
                }
            }
            Event::Fired { unit, weapon } if unit != watched => {
                let target = news
                    .shots
                    .of(unit)
                    .target()
                    .filter(|_| weapon.leaves_the_gun());
                let (gunner, weapon_name) = (name(unit), weapon.spec().goods.name);
                let style = match target {
                    Some(target) if target == watched => NOTICE,
                    _ if weapon.spec().is_announced => RIVAL_FIRED,
                    _ => return,
                };
                let style = style.coloured(colour(unit));
                match target.map(|target| news.who(target).object()) {
                    Some(target) => self.line.say(
                        style,
                        format_args!("{gunner} fired at {target}: {weapon_name}"),
                    ),
                    None => self
                        .line
                        .say(style, format_args!("{gunner} fired: {weapon_name}")),
                }
            }
            Event::Buried { unit } if Some(unit) == person => {
                self.announce(ALARM, text!("You are buried!"));
            }
            Event::Buried { unit } => {
                let text = format_args!("{} is buried", name(unit));
                self.line.say(RIVAL_FIRED.coloured(colour(unit)), text);
            }
            Event::SuddenDeath => {
                self.announce(ALARM, text!("Sudden death: every tank is losing health"));
            }
            _ => {}
        }
    }

    /// What the watched tank's equipment has done, or an enemy's to its shell.
    fn report_equipment(&mut self, event: &Event, news: &News) {
        let watched = news.watched;
        let mut say =
            |text: core::fmt::Arguments| self.line.say(NOTICE.coloured(CYAN.lightest()), text);
        match *event {
            Event::ShieldRaised { unit, shield } if unit == watched => {
                let name = Item::Shield(shield).name();
                say(format_args!("{name} up: {} points", shield.points()));
            }
            Event::ParachuteOpened { unit } if unit == watched => {
                say(format_args!("{}", text!("Parachute open")))
            }
            Event::Armed {
                unit,
                aid,
                is_armed,
            } if unit == watched => {
                let state = if is_armed {
                    text!("armed for the next shot")
                } else {
                    text!("disarmed")
                };
                say(format_args!("{} {state}", Item::Aid(aid).name()));
            }
            Event::Triggered { unit, item } if unit == watched => match item {
                Item::Supply(Supply::Armour) => say(format_args!(
                    "{}",
                    text!("Armour Plate fitted for this round")
                )),
                _ => say(format_args!("{} used", item.name())),
            },
            Event::Intercepted { unit, .. } => {
                say(format_args!(
                    "{} shot down a shell",
                    news.who(unit).subject()
                ));
            }
            Event::Deflected { unit, .. } => {
                say(format_args!(
                    "A shell bounced off {} shield",
                    news.who(unit).possessive()
                ));
            }
            Event::Marked { owner, .. } => {
                let caller = news.who(owner).subject();
                say(format_args!("{caller} {}", text!("called an air strike")));
            }
            Event::Teleported { unit, .. } => {
                say(format_args!("{} teleported", news.who(unit).subject()))
            }
            _ => {}
        }
    }

    /// Says how a shot missed, as a gunner's observer would, if it was the watched tank's or was
    /// fired at it. One that did harm has been reported already.
    fn spot_the_shot(&mut self, gunner: TankId, news: &News) {
        let shot = news.shots.of(gunner);
        let (Outcome::Fell { long, right }, 0) = (shot.outcome, shot.harm) else {
            return;
        };
        let mut enemy_name = Typed::EMPTY;
        match shot.nearest {
            Some(enemy) => enemy_name.push(news.who(enemy).object().as_bytes()),
            None => (news.scene).push_label(
                &mut enemy_name,
                shot.site.unwrap_or_default(),
                "the target",
            ),
        }
        let enemy_name = enemy_name.as_str();
        if gunner == news.watched {
            let (range, side) = miss_words(long, right);
            let (long, right) = (long.unsigned_abs(), right.unsigned_abs());
            let text = format_args!("{long} m {range} and {right} m {side} of {enemy_name}");
            self.line.say(OWN_SHOT, text);
            self.harm_done = Tally::default();
        } else if shot.target() == Some(news.watched) {
            let miss = offset(
                news.scene.world.tank(news.watched).position.flat(),
                shot.landing().flat(),
            );
            let who = news.who(gunner);
            let text = format_args!(
                "{} {} ranging on {enemy_name}: {} m off",
                who.subject(),
                who.verb("are", "is"),
                metres(miss.length()),
            );
            self.line.say(NOTICE.coloured(news.colour(gunner)), text);
        }
    }

    /// Returns true if it has just blanked the line for hints. `hints_key` changes whenever they do.
    pub fn draw(&mut self, canvas: &mut Canvas, hints_key: u8) -> bool {
        if !self.line.begin_redraw(canvas, MESSAGE, hints_key) {
            return false;
        }
        let Some(message) = self.line.shown() else {
            return true;
        };
        let style = TextStyle::new(Font::Text, message.style.colour);
        canvas.text(
            style,
            MESSAGE.x + 3,
            MESSAGE.y + 1,
            message.content.as_bytes(),
        );
        false
    }

    /// The message on the line, or nothing.
    #[cfg(test)]
    pub fn text(&self) -> &str {
        self.line
            .shown()
            .map_or("", |message| message.content.as_str())
    }
}

fn refusal(why: Refusal) -> Text {
    match why {
        Refusal::Reloading => text!("Still reloading"),
        Refusal::OutOfStock => text!("None left"),
        Refusal::SkyFull => text!("Too many shells in the air"),
        Refusal::NoFuel => text!("Out of fuel"),
        Refusal::TooSteep => text!("Too steep to climb"),
        Refusal::Blocked => text!("A tank is in the way"),
        Refusal::Obstructed => text!("The way is blocked: go round, or shoot it down"),
        Refusal::TooDeep => text!("The water is too deep to ford"),
        Refusal::NotNeeded => text!("No need for that yet"),
        Refusal::NoCash => text!("Not enough cash"),
        Refusal::Full => text!("No room for more"),
        Refusal::NotOnSale => text!("Not sold in this war"),
        Refusal::NothingToSell => text!("None to sell"),
    }
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Blast(Charge::Weapon(weapon)) => weapon.spec().goods.name,
        Cause::Blast(Charge::Wreck) => "wreck blast",
        Cause::Blast(Charge::SelfDestruct) => "self-destruct",
        Cause::Blast(Charge::FuelTank) => "fuel tank",
        Cause::Fall => "fall",
        Cause::Lava => "lava",
        Cause::Flood => "deep water",
        Cause::SuddenDeath => "out of time",
    }
}

#[cfg(test)]
mod tests;
