use std::string::String;
use std::vec::Vec;

use super::{Messages, News, Scene, Shots};
use crate::far::Arena;
use crate::games::tanks::sim::{
    Cause, Charge, Command, Event, Events, Orders, Phase, Refusal, Setup, TankId, Weapon, World,
    seconds,
};
use crate::ui::Names;

const YOU: TankId = TankId::new(0);
const RED: TankId = TankId::new(1);
const YELLOW: TankId = TankId::new(2);
const NUKE: Cause = Cause::Blast(Charge::Weapon(Weapon::Nuke));

const SMALL_NEWS: [Event; 4] = [
    Event::Fired {
        unit: RED,
        weapon: Weapon::Nuke,
    },
    Event::Refused {
        unit: YOU,
        why: Refusal::Reloading,
    },
    Event::ParachuteOpened { unit: YOU },
    Event::Destroyed {
        victim: YELLOW,
        by: Some(RED),
        cause: NUKE,
    },
];

fn hurt(victim: TankId, by: TankId) -> Event {
    Event::Hurt {
        victim,
        by: Some(by),
        shield: 5,
        hull: 15,
        cause: NUKE,
    }
}

struct Battle {
    world: World,
    shots: Shots,
    messages: Messages,
}

impl Battle {
    fn new() -> Self {
        let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
        world.start(&Setup {
            seats: 3,
            quick: true,
            ..Setup::default()
        });
        while world.phase() != Phase::Battle {
            world.step(&[Orders::default(); _], &mut Events::default());
        }
        let messages = Messages::default();
        let shots = Shots::default();
        Self {
            world,
            shots,
            messages,
        }
    }

    /// Fires the player's gun, and stops on the tick that the shell comes down. `beside` are
    /// reported on that tick too.
    fn own_shot(&mut self, beside: &[Event]) {
        let (mut orders, mut events) = ([Orders::default(); _], Events::default());
        while self.world.tank(YOU).last_impact.is_none() {
            let is_loaded = self.world.tank(YOU).reload_ticks == 0;
            orders[0].command = is_loaded.then_some(Command::Fire(Weapon::SmokeTracer));
            orders[0]
                .command
                .take_if(|_| self.world.shell_of(YOU).is_some());
            self.world.step(&orders, &mut events);
            let has_fallen = self.world.tank(YOU).last_impact.is_some();
            self.tick(if has_fallen {
                beside
            } else {
                events.as_slice()
            });
        }
    }

    fn tick(&mut self, events: &[Event]) {
        let scene = Scene {
            words: None,
            world: &self.world,
            names: &Names::of_colours(),
            commander: None,
        };
        self.shots.react_to(&self.world, events);
        self.shots.step(&self.world);
        let news = News {
            scene: &scene,
            shots: &self.shots,
            watched: YOU,
            person: Some(YOU),
        };
        self.messages.step(&self.world);
        self.messages.report(&news, events);
    }

    fn play_out(mut self) -> Vec<String> {
        self.messages.line.play_out()
    }
}

fn is_a_miss(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    matches!(
        words[..],
        [
            _,
            "m",
            "short" | "long",
            "and",
            _,
            "m",
            "left" | "right",
            "of",
            "Red" | "Yellow"
        ]
    )
}

#[test]
fn small_news_hides_neither_a_hit_on_you_nor_your_shots_result() {
    let first_after_small_news = |mut battle: Battle| {
        for _ in 0..seconds(3) {
            battle.tick(&SMALL_NEWS);
        }
        battle.play_out().remove(0)
    };
    for (event, text) in [
        (hurt(YOU, RED), "You lost 20 (Nuke, by Red)"),
        (hurt(RED, YOU), "Hit! Red lost 20"),
    ] {
        let mut battle = Battle::new();
        battle.tick(&[event]);
        assert_eq!(first_after_small_news(battle), text);
    }
    let mut battle = Battle::new();
    battle.own_shot(&[]);
    let text = first_after_small_news(battle);
    assert!(is_a_miss(&text), "{text}");
}

#[test]
fn your_shots_result_follows_a_hit_on_you() {
    let mut battle = Battle::new();
    battle.own_shot(&[hurt(YOU, RED)]);
    let texts = battle.play_out();
    assert_eq!((texts.len(), &*texts[0]), (2, "You lost 20 (Nuke, by Red)"));
    assert!(is_a_miss(&texts[1]), "{texts:?}");
}

#[test]
fn harm_taken_and_harm_done_are_added_up_apart() {
    let mut battle = Battle::new();
    for _ in 0..3 {
        battle.tick(&[hurt(YOU, RED), hurt(RED, YOU)]);
    }
    assert_eq!(
        battle.play_out(),
        ["You lost 60 (Nuke, by Red)", "Hit! Red lost 60"]
    );
}

#[test]
fn equipment_is_reported_in_words_that_suit_its_owner() {
    let place = Default::default();
    for (event, text) in [
        (
            Event::Intercepted { unit: YOU, place },
            "You shot down a shell",
        ),
        (
            Event::Deflected { unit: YOU, place },
            "A shell bounced off your shield",
        ),
        (
            Event::Deflected { unit: RED, place },
            "A shell bounced off Red's shield",
        ),
        (Event::Buried { unit: YOU }, "You are buried!"),
        (Event::Buried { unit: RED }, "Red is buried"),
    ] {
        let mut battle = Battle::new();
        battle.tick(&[event]);
        assert_eq!(battle.play_out(), [text]);
    }
}

#[test]
fn your_death_replaces_the_hit_that_caused_it() {
    let mut battle = Battle::new();
    let death = Event::Destroyed {
        victim: YOU,
        by: Some(RED),
        cause: NUKE,
    };
    battle.tick(&[hurt(YOU, RED), death]);
    assert_eq!(battle.play_out(), ["Red destroyed you (Nuke)"]);
}
