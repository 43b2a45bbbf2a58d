use std::string::String;
use std::vec::Vec;

use super::{Hint, Log, Scene};
use crate::far::Arena;
use crate::games::subs::controls::{Bridge, Control};
use crate::games::subs::sim::{BoatId, BodyId, Cause, Event, Kind, Setup, Wish, World, seconds};
use crate::ui::Names;

const YOU: BoatId = BoatId::new(0);
const RED: BoatId = BoatId::new(1);

const SMALL_NEWS: &[Event] = &[
    Event::Pinged(RED),
    Event::Refused(YOU, Wish::Ping),
    Event::Sunk {
        victim: BoatId::new(2),
        cause: Cause::Rocks,
        credit: Some(RED),
    },
];
const RUN_OUT: Event = Event::Spent(BodyId::of(YOU, Kind::Torpedo));

fn struck(victim: BoatId, owner: BoatId, kind: Kind) -> Event {
    let cause = Cause::Struck(BodyId::of(owner, kind));
    Event::Hurt { victim, cause }
}

/// What the line shows after some ticks, each with its events.
fn shown_after(ticks: &[&[Event]]) -> Vec<String> {
    let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
    world.start(&Setup {
        seats: 3,
        ..Setup::default()
    });
    let (names, bridge) = (Names::of_colours(), Bridge::default());
    let scene = Scene::new(&world, &names, YOU, &bridge);
    let mut log = Log::default();
    for events in ticks {
        events.iter().for_each(|event| log.note(&scene, event));
        log.step(&scene, &[None; _]);
    }
    log.line.play_out()
}

#[test]
fn small_news_hides_neither_a_hit_on_you_nor_your_shots_result() {
    for (event, text) in [
        (struck(YOU, RED, Kind::Torpedo), "Hit by Red's torpedo"),
        (struck(RED, YOU, Kind::Torpedo), "A hit on Red"),
        (RUN_OUT, "Your torpedo has run out"),
    ] {
        let first = [event];
        let mut ticks = [SMALL_NEWS; seconds(3) as usize - 2];
        ticks[1] = &first;
        assert_eq!(shown_after(&ticks)[0], text);
    }
}

#[test]
fn your_shots_result_follows_a_hit_on_you() {
    let events = [
        struck(YOU, RED, Kind::Torpedo),
        struck(RED, YOU, Kind::Torpedo),
    ];
    assert_eq!(
        shown_after(&[&events]),
        ["Hit by Red's torpedo", "A hit on Red"]
    );
}

#[test]
fn the_rocks_do_not_hide_a_bite() {
    let rocks = [Event::Hurt {
        victim: YOU,
        cause: Cause::Rocks,
    }];
    let bite = [struck(YOU, YOU, Kind::Monster)];
    assert_eq!(shown_after(&[&bite, &rocks]), ["Bitten by an angler"]);
    assert_eq!(shown_after(&[&rocks]), ["You hit the rocks"]);
}

#[test]
fn a_hint_stops_once_its_control_has_been_used_and_stays_away_in_the_next_hunt() {
    let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
    world.start(&Setup {
        seats: 2,
        ..Setup::default()
    });
    let (names, mut log) = (Names::of_colours(), Log::default());
    let hint_after = |log: &mut Log, pressed: Option<Control>| {
        let mut bridge = Bridge::default();
        bridge.lit = pressed;
        let scene = Scene::new(&world, &names, YOU, &bridge);
        log.step(&scene, &[None; _]);
        log.hint(&scene)
    };
    assert_eq!(hint_after(&mut log, None), Hint::Greeting);
    assert_eq!(hint_after(&mut log, Some(Control::Ping)), Hint::Greeting);
    assert_eq!(hint_after(&mut log, Some(Control::Fire)), Hint::Colour);
    log.start();
    assert_eq!(hint_after(&mut log, None), Hint::Colour);
    log.greeting_ticks = 0;
    assert_eq!(hint_after(&mut log, None), Hint::Blank);
}
