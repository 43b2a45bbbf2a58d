use std::string::String;
use std::vec::Vec;

use super::hints::Hint;
use super::{Danger, Log, Scene};
use crate::campaign::MissionWords;
use crate::far::Arena;
use crate::games::subs::ai::Character;
use crate::games::subs::controls::{Bridge, Control};
use crate::games::subs::sim::{
    Blow, BoatId, Cause, Crew, Event, Kind, Miss, Setup, Team, Wish, World, seconds,
};
use crate::games::subs::view::Roster;
use crate::gfx::faces::SmallFaces;
use crate::ui::Names;

const YOU: BoatId = BoatId::new(0);
const BRAGG: BoatId = BoatId::new(1);

const SMALL_NEWS: &[Event] = &[
    Event::Pinged(BRAGG),
    Event::Refused(YOU, Wish::Ping),
    Event::Sunk {
        victim: BoatId::new(2),
        cause: Cause::Rocks,
        credit: Some(BRAGG),
    },
];

fn hurt(victim: BoatId, cause: Cause, damage: u16) -> Event {
    Event::Hurt {
        victim,
        cause,
        damage,
        blow: Blow::Plain,
    }
}

fn torpedoed(victim: BoatId, by: BoatId) -> Event {
    hurt(victim, Cause::Struck(Kind::Homing, Some(by)), 45)
}

/// Runs `look` on a hunt in which the local player has just pressed a control, or none.
fn with_scene<T>(pressed: Option<Control>, look: impl FnOnce(&Scene) -> T) -> T {
    let mut arena =
        Arena::on_host(World::PARAGRAPHS + SmallFaces::PARAGRAPHS + MissionWords::PARAGRAPHS);
    let mut world = World::new(&mut arena);
    let crew = |seat: usize| Crew {
        team: Team(1 + seat as u8),
        captain: Some(Character::Bragg as u8),
        ..Crew::default()
    };
    world.start(&Setup {
        seats: 3,
        crews: core::array::from_fn(crew),
        is_arena: true,
        ..Setup::default()
    });
    let mut roster = Roster::new(SmallFaces::new(&mut arena));
    roster.name_boats(&world, &MissionWords::new(&mut arena));
    let (names, mut bridge) = (Names::of_colours(), Bridge::default());
    bridge.lit = pressed;
    look(&Scene::new(&world, (&names, &roster), YOU, &bridge))
}

/// What the line shows after some ticks, each with its events.
fn shown_after(ticks: &[&[Event]]) -> Vec<String> {
    with_scene(None, |scene| {
        let mut log = Log::default();
        for events in ticks {
            events.iter().for_each(|event| log.note(scene, event));
            log.step(scene, Danger::None);
        }
        log.line.play_out()
    })
}

#[test]
fn small_news_hides_neither_a_hit_on_you_nor_the_result_of_your_shot_or_your_decoy() {
    for (event, text) in [
        (torpedoed(YOU, BRAGG), "Hit by Bragg's torpedo: 45 damage"),
        (torpedoed(BRAGG, YOU), "A hit on Bragg: 45 damage"),
        (Event::Missed(YOU, Miss::RanOut), "Your torpedo has run out"),
        (Event::Missed(YOU, Miss::Rock), "Your torpedo hit the rocks"),
        (Event::Missed(YOU, Miss::Aborted), "Torpedo aborted"),
        (
            Event::Missed(YOU, Miss::Met(Kind::Decoy, Some(BRAGG))),
            "Your torpedo hit Bragg's decoy",
        ),
        (
            Event::Fooled(YOU, Kind::Homing),
            "Your decoy fooled a torpedo",
        ),
    ] {
        let first = [event];
        let mut ticks = [SMALL_NEWS; seconds(3) as usize - 2];
        ticks[1] = &first;
        assert_eq!(shown_after(&ticks)[0], text);
    }
}

#[test]
fn your_shots_result_follows_a_hit_on_you() {
    assert_eq!(
        shown_after(&[&[torpedoed(YOU, BRAGG), torpedoed(BRAGG, YOU)]]),
        [
            "Hit by Bragg's torpedo: 45 damage",
            "A hit on Bragg: 45 damage"
        ]
    );
}

#[test]
fn the_rocks_do_not_hide_a_bite_whichever_comes_first() {
    let (rocks, bite) = (
        [hurt(YOU, Cause::Rocks, 3)],
        [hurt(YOU, Cause::Struck(Kind::Angler, None), 35)],
    );
    for ticks in [[&bite[..], &rocks], [&rocks, &bite]] {
        assert_eq!(shown_after(&ticks), ["Bitten by an angler: 35 damage"]);
    }
    assert_eq!(shown_after(&[&rocks]), ["You hit the rocks: 3 damage"]);
}

#[test]
fn a_hint_stops_once_its_control_has_been_used_and_stays_away_in_the_next_hunt() {
    let hint_after = |log: &mut Log, pressed: Option<Control>| {
        with_scene(pressed, |scene| log.step(scene, Danger::None));
        log.hint
    };
    let mut log = Log::default();
    assert_eq!(hint_after(&mut log, None), Hint::Greeting);
    assert_eq!(hint_after(&mut log, Some(Control::Ping)), Hint::Greeting);
    assert_eq!(hint_after(&mut log, Some(Control::Fire)), Hint::Colour);
    log.start();
    assert_eq!(hint_after(&mut log, None), Hint::Colour);
    log.age = super::GREETING_TICKS;
    assert_eq!(hint_after(&mut log, None), Hint::Blank);
}
