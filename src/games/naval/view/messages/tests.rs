use std::vec::Vec;

use super::{HINT_TICKS, KEY_HINTS, Message, Messages, Scene, words_of};
use crate::far::Arena;
use crate::games::naval::controls::{ACTIONS, Commander, Refusal};
use crate::games::naval::sim::{
    Cause, Compartment, Event, Input, Section, Setup, ShipId, Side, World, seconds,
};
use crate::math::Vec2;
use crate::settings::Bindings;
use crate::ui::Names;

const YOU: ShipId = ShipId::new(0);
const RED: ShipId = ShipId::new(1);
const ENGINE: Compartment = Compartment {
    section: Section::Engine,
    side: Side::Port,
};

const SMALL_NEWS: &[Event] = &[
    Event::Mended {
        unit: YOU,
        compartment: ENGINE,
    },
    Event::Sunk {
        victim: ShipId::new(2),
        by: RED,
        has_blown_up: false,
    },
];

fn hit(victim: ShipId, by: ShipId, cause: Cause) -> Event {
    Event::Hit {
        victim,
        by,
        cause,
        compartment: ENGINE,
        place: Vec2::ZERO,
    }
}

/// What the line shows after some ticks, each with its events and with a refused order.
fn shown_after(ticks: &[&[Event]]) -> Vec<Message> {
    let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
    world.start(&Setup {
        seats: 3,
        battles: 1,
        is_quick: true,
        ..Setup::default()
    });
    let mut commander = Commander::default();
    commander.refusal = Some(Refusal::TubeEmpty);
    let mut messages = Messages::default();
    for events in ticks {
        let scene = Scene {
            world: &world,
            events,
            names: &Names::of_colours(),
            local: YOU,
            commander: Some(&commander),
            can_skip: false,
        };
        messages.step(&scene, world.ship(YOU));
    }
    let seen = messages.line.play_out_as(|&message| message);
    seen.into_iter().map(|(message, _)| message).collect()
}

#[test]
fn small_news_hides_neither_a_hit_on_you_nor_your_shots_result() {
    for (event, message) in [
        (hit(YOU, RED, Cause::Shell), Message::Suffered(RED, ENGINE)),
        (hit(RED, YOU, Cause::Shell), Message::Scored(RED, ENGINE)),
    ] {
        let first = [event];
        let mut ticks = [SMALL_NEWS; seconds(2) as usize];
        ticks[1] = &first;
        assert_eq!(
            shown_after(&ticks),
            [message, Message::Refused(Refusal::TubeEmpty)]
        );
    }
}

#[test]
fn an_exchange_of_hits_tells_of_both() {
    let events = [hit(RED, YOU, Cause::Shell), hit(YOU, RED, Cause::Shell)];
    assert_eq!(
        shown_after(&[&events]),
        [Message::Suffered(RED, ENGINE), Message::Scored(RED, ENGINE)]
    );
}

#[test]
fn the_rocks_do_not_hide_a_torpedo() {
    let launch = [Event::Launched {
        unit: RED,
        target: YOU,
    }];
    let rocks = [hit(YOU, YOU, Cause::Rocks)];
    assert_eq!(shown_after(&[&launch, &rocks]), [Message::Torpedo(RED)]);
    assert_eq!(shown_after(&[&rocks]), [Message::Aground]);
}

#[test]
fn a_sinking_speaks_of_the_local_captain_as_you() {
    let scene = Scene {
        world: &World::new(&mut Arena::on_host(World::PARAGRAPHS)),
        events: &[],
        names: &Names::of_colours(),
        local: YOU,
        commander: None,
        can_skip: false,
    };
    for (message, words) in [
        (Message::Sunk(YOU, RED, false), "Red sank you."),
        (Message::Sunk(YOU, RED, true), "Red blew you up."),
        (Message::Sunk(RED, YOU, false), "You sank Red."),
        (
            Message::Sunk(YOU, YOU, false),
            "You are wrecked on the rocks.",
        ),
        (
            Message::Sunk(RED, RED, false),
            "Red is wrecked on the rocks.",
        ),
    ] {
        let written = words_of(message, &scene, &Bindings::new(&ACTIONS));
        assert_eq!(written.as_str(), words);
    }
}

#[test]
fn the_next_battle_has_hints_only_for_what_the_player_has_not_done() {
    let hints_in_battle = |messages: &mut Messages, give_orders: fn(&mut Input)| {
        messages.start();
        let (mut orders, mut rows) = (Input::default(), Vec::new());
        for tick in 0..HINT_TICKS * KEY_HINTS.len() as u16 {
            if tick == 5 {
                give_orders(&mut orders);
            }
            messages.teach(&orders);
            rows.push(usize::from(messages.key_hint));
        }
        rows.dedup();
        rows.retain(|&row| row < KEY_HINTS.len());
        rows
    };
    let mut messages = Messages::default();
    assert_eq!(hints_in_battle(&mut messages, |_| {}), [0, 1, 2, 3, 4, 5]);
    let steer_and_fire = |orders: &mut Input| {
        orders.helm = 1;
        orders.fire();
    };
    assert_eq!(
        hints_in_battle(&mut messages, steer_and_fire),
        [0, 1, 3, 4, 5]
    );
    assert_eq!(hints_in_battle(&mut messages, |_| {}), [1, 3, 4, 5]);
}
