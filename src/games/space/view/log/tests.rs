use std::string::String;
use std::vec::Vec;

use super::{Log, Scene};
use crate::games::space::sim::{Cause, Event, Setup, ShipId, System, World};
use crate::math::Vec3;
use crate::ui::Names;

const YOU: ShipId = ShipId::new(0);
const JACKAL: ShipId = ShipId::new(1);
const HORNET: ShipId = ShipId::new(2);

fn hit_on_you(system: System) -> Event {
    Event::Hit {
        unit: YOU,
        by: JACKAL,
        cause: Cause::Laser,
        system: Some(system),
        from: Vec3::ZERO,
    }
}

fn killed(unit: ShipId, by: ShipId) -> Event {
    let cause = Cause::Laser;
    Event::Killed { unit, by, cause }
}

fn headlines_after(events: &[Event]) -> Vec<String> {
    log_after(events).headline.play_out()
}

fn log_after(events: &[Event]) -> Log {
    let mut world = World::default();
    world.start(&Setup {
        seats: 3,
        ..Setup::default()
    });
    let scene = Scene {
        world: &world,
        names: &Names::of_colours(),
        local: YOU,
        helm: None,
    };
    let mut log = Log::default();
    for event in events {
        log.note(event, &scene, YOU);
    }
    log
}

#[test]
fn the_news_speaks_of_the_local_pilot_as_you() {
    let log = log_after(&[killed(YOU, JACKAL), killed(HORNET, YOU), killed(YOU, YOU)]);
    let lines = log.lines.each_ref().map(|(text, _)| text.as_str());
    assert_eq!(
        lines,
        ["Jackal killed you", "You killed Hornet", "You blew up"]
    );
}

#[test]
fn a_hit_on_you_and_your_kill_are_both_told_and_small_news_hides_neither() {
    let events = [
        killed(HORNET, YOU),
        hit_on_you(System::Hull),
        killed(HORNET, JACKAL),
        Event::Joined { unit: HORNET },
    ];
    assert_eq!(headlines_after(&events), ["Hull hit", "Hornet shot down!"]);
}

#[test]
fn a_hit_on_life_support_is_told_before_any_other() {
    let events = [hit_on_you(System::LifeSupport), hit_on_you(System::Hull)];
    assert_eq!(headlines_after(&events), ["Life support hit", "Hull hit"]);
}

#[test]
fn a_new_ship_ends_the_news_of_your_death() {
    let mut events = std::vec![hit_on_you(System::Hull), killed(YOU, JACKAL)];
    assert_eq!(headlines_after(&events), ["You were shot down by Jackal"]);
    events.push(Event::Spawned { unit: YOU });
    assert!(headlines_after(&events).is_empty());
}
