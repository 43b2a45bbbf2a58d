//! Putting events into words.

use super::{Log, Scene, State};
use crate::far::{Text, text};
use crate::games::subs::sim::{
    Blow, BoatId, BodyId, Cause, Class, Contact, Event, Kind, MONSTER_POINTS, Miss, Sea, Wish,
};
use crate::games::subs::view::CLASS_NAMES;
use crate::games::subs::view::scene::{Danger, KIND_NAMES};
use crate::gfx::Typed;
use crate::gfx::colours::{FIRE, GREEN, STEEL};
use crate::ui::{MessageStyle, Priority};

const SECONDS_SHOWN: u16 = 3;
const GREY: u8 = STEEL.shade(14);
const RED: u8 = FIRE.shade(7);
const BACKGROUND: MessageStyle = MessageStyle::new(Priority::Background, GREY, SECONDS_SHOWN);
const NOTICE: MessageStyle = MessageStyle::new(Priority::Notice, FIRE.shade(13), SECONDS_SHOWN);
const WARNING: MessageStyle = NOTICE.coloured(RED);
const MISS: MessageStyle = MessageStyle::new(Priority::OwnShot, GREY, SECONDS_SHOWN);
const STRIKE: MessageStyle = MISS.coloured(GREEN.lightest());
const KILL: MessageStyle = MessageStyle::new(Priority::Kill, GREEN.lightest(), SECONDS_SHOWN);
const HIT: MessageStyle = MessageStyle::new(Priority::Hit, RED, SECONDS_SHOWN);
const DEATH: MessageStyle = MessageStyle::new(Priority::Death, RED, SECONDS_SHOWN);

/// A boat, or something of a boat's, as a sentence speaks of it.
#[inline(never)]
fn describe(scene: &Scene, kind: Kind, owner: Option<BoatId>) -> Typed {
    let thing = KIND_NAMES[kind as usize];
    match owner {
        None => Typed::new(format_args!(
            "{} {thing}",
            if kind == Kind::Angler { "an" } else { "a" }
        )),
        Some(owner) if owner == scene.local => Typed::new(format_args!("your own {thing}")),
        Some(owner) if kind == Kind::Boat => Typed::new(format_args!("{}", scene.name(owner))),
        Some(owner) => Typed::new(format_args!("{}'s {thing}", scene.name(owner))),
    }
}

impl Log {
    #[inline(never)]
    fn say(&mut self, style: MessageStyle, words: Text) {
        self.line.post(style, Typed::of(words));
    }

    /// `words`, then what a thing is, and then a figure unless that is zero.
    #[inline(never)]
    fn tell(
        &mut self,
        style: MessageStyle,
        words: Text,
        thing: &Typed,
        (figure, unit): (u16, &str),
    ) {
        let mut line = Typed::of(words);
        line.push(thing.as_bytes());
        if figure > 0 {
            line.push(Typed::new(format_args!(": {} {unit}", i32::from(figure))).as_bytes());
        }
        self.line.post(style, line);
    }

    #[inline(never)]
    pub fn note(&mut self, scene: &Scene, event: &Event) {
        const PLAIN: (u16, &str) = (0, "");

        let (world, local) = (scene.world, scene.local);
        let body = |id: BodyId| describe(scene, world[id].kind, world[id].owner);
        // A mission has no score.
        let points = |points: u16| (if world.setup.is_mission { 0 } else { points }, "points");
        match *event {
            Event::Locked(id) if id == BodyId::torpedo(local) => match scene.torpedo.lock {
                Some(target)
                    if target.as_boat().is_some_and(|unit| {
                        unit != local && scene.boat.contact(unit) < Contact::Named
                    }) =>
                {
                    self.say(NOTICE, text!("Your torpedo has found something"));
                }
                Some(target) => self.tell(
                    NOTICE,
                    text!("Your torpedo locks on to "),
                    &body(target),
                    PLAIN,
                ),
                None => {}
            },
            Event::Locked(id)
                if world[id].kind.is_monster() && world[id].lock == Some(BodyId::boat(local)) =>
            {
                self.tell(
                    WARNING,
                    text!("Something has heard you. It is "),
                    &body(id),
                    PLAIN,
                );
            }
            Event::Missed(unit, miss) if unit == local => match miss {
                Miss::RanOut => self.say(MISS, text!("Your torpedo has run out")),
                Miss::Rock => self.say(MISS, text!("Your torpedo hit the rocks")),
                Miss::Aborted => self.say(MISS, text!("Torpedo aborted")),
                Miss::Met(kind, owner) => self.tell(
                    MISS,
                    text!("Your torpedo hit "),
                    &describe(scene, kind, owner),
                    PLAIN,
                ),
            },
            Event::Fooled(unit, kind) if unit == local => {
                let fooled = if kind == Kind::Boat {
                    Typed::of(text!("the giant"))
                } else {
                    describe(scene, kind, None)
                };
                self.tell(KILL, text!("Your decoy fooled "), &fooled, PLAIN);
            }
            Event::Pinged(unit)
                if unit != local && scene.hull.is_within(12_000, &world.hull(unit).place) =>
            {
                self.say(BACKGROUND, text!("Somebody is pinging"));
            }
            Event::Refused(unit, wish) if unit == local && scene.hull.is_there() => {
                self.note_refusal(scene, wish)
            }
            Event::Hurt {
                victim,
                cause,
                damage,
                blow,
            } if victim == local => self.note_harm(scene, cause, damage, blow),
            Event::Hurt {
                victim,
                cause: Cause::Struck(kind, Some(by)),
                damage,
                blow,
            } if by == local && kind != Kind::Boat => {
                let words = match blow {
                    Blow::Plain => text!("A hit on "),
                    Blow::Ambush => text!("Ambush! A double hit on "),
                    Blow::OnArmour => text!("Aim for the mouth! You only scratched "),
                };
                self.tell(
                    STRIKE,
                    words,
                    &body(BodyId::boat(victim)),
                    (damage, "damage"),
                );
            }
            Event::Sunk { victim, cause, .. } if victim == local => match cause {
                Cause::Struck(kind, by) => self.tell(
                    DEATH,
                    text!("You were sunk by "),
                    &describe(scene, kind, by),
                    PLAIN,
                ),
                Cause::Rocks => self.say(DEATH, text!("You broke up on the rocks")),
                Cause::Pressure => self.say(DEATH, text!("The sea has crushed your hull")),
                Cause::Vent => self.say(DEATH, text!("A vent has boiled your boat")),
                Cause::Abandoned => self.say(DEATH, text!("You abandoned ship")),
            },
            Event::Sunk { victim, credit, .. } => {
                let sunk = body(BodyId::boat(victim));
                match credit {
                    Some(unit) if unit == local => {
                        self.tell(
                            KILL,
                            text!("You sank "),
                            &sunk,
                            points(world.boat(victim).class.points()),
                        );
                    }
                    Some(unit) => self.line.say(
                        BACKGROUND,
                        format_args!("{} sank {}", scene.name(unit), sunk.as_str()),
                    ),
                    None => self.tell(BACKGROUND, text!("The sea has taken "), &sunk, PLAIN),
                }
            }
            Event::Slew { unit, monster } if unit == local => {
                self.tell(
                    KILL,
                    text!("You killed "),
                    &body(monster),
                    points(MONSTER_POINTS),
                );
            }
            Event::Collected(_) => self.say(KILL, text!("It is aboard")),
            _ => {}
        }
    }

    fn note_refusal(&mut self, scene: &Scene, wish: Wish) {
        let why = match wish {
            Wish::Fire if scene.torpedo.is_there() => text!("Your torpedo is still running"),
            Wish::Fire => text!("The tube is being loaded"),
            Wish::Ping => text!("The sonar is charging"),
            Wish::Abort => text!("You have no torpedo in the water"),
            _ if scene.boat.decoys == 0 => text!("No decoys are left"),
            _ => text!("The next decoy is not ready"),
        };
        self.say(NOTICE, why);
    }

    #[inline(never)]
    fn note_harm(&mut self, scene: &Scene, cause: Cause, damage: u16, blow: Blow) {
        let (words, thing) = match cause {
            Cause::Struck(kind, by) => {
                let is_giant = by.is_some_and(|by| scene.world.boat(by).class == Class::Giant);
                let words = match kind {
                    _ if kind.is_monster() || is_giant => text!("Bitten by "),
                    Kind::Boat => text!("You collide with "),
                    _ if blow == Blow::Ambush => text!("Ambushed by "),
                    _ => text!("Hit by "),
                };
                (words, describe(scene, kind, by))
            }
            // A blow can throw a boat on the rocks, and the blow is the greater news.
            _ if self.line.has(Priority::Hit) => return,
            Cause::Pressure => (text!("Too deep! The hull is giving way"), Typed::EMPTY),
            Cause::Vent => (text!("Scalded by a vent"), Typed::EMPTY),
            _ => (text!("You hit the rocks"), Typed::EMPTY),
        };
        self.tell(HIT, words, &thing, (damage, "damage"));
    }

    #[inline(never)]
    pub(super) fn note_changes(&mut self, scene: &Scene, before: &State, now: &State) {
        let world = scene.world;
        for unit in world.units().filter(|&unit| unit != scene.local) {
            let (name, class) = (
                scene.name(unit),
                CLASS_NAMES[world.boat(unit).class as usize],
            );
            let is_new = |bits: u16| bits >> unit.number() & 1 != 0;
            if is_new((before.people ^ now.people).into()) {
                self.line.say(
                    NOTICE,
                    format_args!("{name}{}", text!(" has taken over a boat")),
                );
            } else if is_new(before.named ^ now.named) && world.are_enemies(unit, scene.local) {
                match name.as_bytes() == class.as_bytes() {
                    true => self.line.say(
                        NOTICE,
                        format_args!("{}{name}", text!("Contact identified: ")),
                    ),
                    false => self.line.say(
                        NOTICE,
                        format_args!("{}{name}, {class}", text!("Contact identified: ")),
                    ),
                }
            }
        }
        if before.is_below_layer != now.is_below_layer && scene.is_hunting() {
            let words = match now.is_below_layer {
                true => text!("Under the layer. Those above can hardly hear you."),
                false => text!("Above the layer. Those below can hardly hear you."),
            };
            self.say(NOTICE, words);
        }
        let warning = match now.danger {
            danger if danger == before.danger => return,
            Danger::None => return,
            Danger::Edge => text!("This is the edge of the chart. The helm is bringing you about."),
            Danger::Aground => text!("Aground! Climb, turn away, or go astern."),
            Danger::Rocks if world.seabed.sea == Sea::Ice => {
                text!("Rock or ice ahead! Turn away, or slow down.")
            }
            Danger::Rocks => text!("Rocks ahead! Climb, or turn away."),
            Danger::Depth => text!("You are at your crush depth. Climb!"),
            Danger::Mine => text!("A mine is close. The slower you go, the nearer you may pass."),
        };
        self.say(WARNING, warning);
    }
}
