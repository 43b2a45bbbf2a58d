use std::string::String;
use std::vec::Vec;

use super::{Messages, Scene};
use crate::far::Arena;
use crate::games::tanks::sim::{
    Cause, Charge, Event, Events, Orders, Phase, Refusal, Setup, TankId, Weapon, World, seconds,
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
        Self { world, messages }
    }

    /// The explosion of the player's own roller, on top of Red.
    fn own_shot(&self) -> Event {
        Event::Exploded {
            place: self.world.tank(RED).position,
            charge: Charge::Weapon(Weapon::Roller),
            owner: YOU,
            air_burst: false,
            piece: 0,
        }
    }

    fn tick(&mut self, events: &[Event]) {
        let scene = Scene {
            world: &self.world,
            names: &Names::of_colours(),
            commander: None,
        };
        self.messages.step();
        for event in events {
            self.messages.react(event, &scene, YOU, Some(YOU));
        }
    }

    fn play_out(mut self) -> Vec<String> {
        self.messages.line.play_out()
    }
}

#[test]
fn small_news_hides_neither_a_hit_on_you_nor_your_shots_result() {
    for (event, text) in [
        (hurt(YOU, RED), "You lost 20 (Nuke, by Red)"),
        (hurt(RED, YOU), "Hit! Red lost 20"),
        (Battle::new().own_shot(), "0 m long and 0 m right of Red"),
    ] {
        let mut battle = Battle::new();
        battle.tick(&[event]);
        for _ in 0..seconds(3) {
            battle.tick(&SMALL_NEWS);
        }
        assert_eq!(battle.play_out()[0], text);
    }
}

#[test]
fn your_shots_result_follows_a_hit_on_you() {
    let mut battle = Battle::new();
    battle.tick(&[hurt(YOU, RED), battle.own_shot()]);
    assert_eq!(
        battle.play_out(),
        [
            "You lost 20 (Nuke, by Red)",
            "0 m long and 0 m right of Red"
        ]
    );
}

#[test]
fn harm_taken_and_harm_done_are_added_up_apart() {
    let mut battle = Battle::new();
    for _ in 0..3 {
        battle.tick(&[hurt(YOU, RED), hurt(RED, YOU), battle.own_shot()]);
    }
    assert_eq!(
        battle.play_out(),
        ["You lost 60 (Nuke, by Red)", "Hit! Red lost 60"]
    );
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
