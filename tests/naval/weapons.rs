//! Guns, fire control and torpedoes.

use fronts::games::naval::ai::{Captain, Skill};
use fronts::games::naval::sim::{
    Cause, Class, Event, Input, MOST_SHIPS, ShipId, Telegraph, Torpedo, flight_ticks, onward,
    place, seconds,
};
use fronts::math::{Angle, Vec2};
use proptest::prelude::*;

use crate::rig::{ISLAND, OPEN_WATER, Rig, hits};

/// Trains the first ship's guns, and fires all that bear.
fn salvo(rig: &mut Rig, aim: Vec2) -> Vec<Event> {
    rig.orders[0].aim = aim;
    rig.run(seconds(6));
    rig.orders[0].fire();
    rig.run(seconds(3))
}

#[test]
fn a_broadside_fires_every_turret_and_the_ends_only_their_own() {
    for (degrees, expected) in [(0, 0..2), (90, 0..4), (180, 2..4), (270, 0..4)] {
        let mut rig = Rig::duel(Class::Battleship, Class::Cruiser);
        let aim = onward(
            OPEN_WATER,
            Vec2::from_bearing(Angle::from_degrees(degrees)),
            70,
        );
        let fired = salvo(&mut rig, aim)
            .into_iter()
            .filter_map(|event| match event {
                Event::Fired { turret, .. } => Some(turret),
                _ => None,
            });
        assert_eq!(Vec::from_iter(fired), Vec::from_iter(expected), "{degrees}");
    }
}

/// How far shells fall from a mark `range` to the west, on average.
fn mean_miss(aimed: i32, range: i32) -> i32 {
    let mut rig = Rig::duel(Class::Battleship, Class::Cruiser);
    let falls = (0..12).flat_map(|_| salvo(&mut rig, OPEN_WATER - place(aimed, 0)));
    let misses = Vec::from_iter(falls.filter_map(|event| match event {
        Event::Missed { place: fall, .. } => Some((fall - OPEN_WATER + place(range, 0)).length()),
        _ => None,
    }));
    misses.iter().map(|miss| miss.round()).sum::<i32>() * 10 / misses.len() as i32
}

#[test]
fn shells_scatter_with_range_and_go_no_further_than_the_guns_reach() {
    let (near, far) = (mean_miss(60, 60), mean_miss(180, 180));
    assert!(near > 0 && far > near * 2, "{near} and {far} tenths");
    assert!(mean_miss(390, Class::Battleship.design().gun_range) < far * 3 / 2);
}

/// Hits in 40 salvoes at a cruiser that is held on one spot, `degrees` from north, at full speed
/// or none.
fn hits_on(degrees: i32, telegraph: Telegraph, lay: fn(&mut Rig)) -> usize {
    let mut rig = Rig::duel(Class::Cruiser, Class::Cruiser);
    rig.orders[1].telegraph = telegraph;
    let mut count = 0;
    for _ in 0..40 {
        rig.moor(1, OPEN_WATER + place(140, 0), degrees);
        let target = &mut rig.world.ships[1];
        if telegraph == Telegraph::Fast {
            (target.engines, target.speed) = (telegraph, target.top_speed());
        }
        for tick in 0..seconds(4) {
            lay(&mut rig);
            if tick == 50 {
                rig.orders[0].fire();
            }
            count += hits(&rig.run(1)).len();
        }
    }
    count
}

fn straight_at_her(rig: &mut Rig) {
    rig.orders[0].aim = rig.ship(1).position;
}

#[test]
fn a_ship_that_shows_her_side_is_hit_more_than_one_that_is_bow_on() {
    let [side_on, bow_on] =
        [0, 270].map(|degrees| hits_on(degrees, Telegraph::Stop, straight_at_her));
    assert!(side_on > bow_on * 11 / 10, "{side_on} against {bow_on}");
}

#[test]
fn automatic_aim_is_better_than_no_lead_and_worse_than_a_good_one() {
    let automatic = |rig: &mut Rig| {
        (rig.orders[0].is_automatic, rig.orders[0].target) = (true, Some(ShipId::new(1)))
    };
    let well_led = |rig: &mut Rig| {
        let target = rig.ship(1);
        rig.orders[0].aim = onward(target.position, target.velocity(), flight_ticks(150));
    };
    let lays: [fn(&mut Rig); 3] = [straight_at_her, automatic, well_led];
    let [unled, automatic, led] = lays.map(|lay| hits_on(0, Telegraph::Fast, lay));
    assert!(
        unled < automatic && automatic < led,
        "{unled}, {automatic}, {led}"
    );
}

fn torpedo_run(rig: &mut Rig) -> Vec<Event> {
    rig.orders[0].target = Some(ShipId::new(1));
    rig.orders[0].launch();
    rig.run(Torpedo::RUN + 1)
}

fn lost(events: &[Event]) -> Option<(Vec2, bool)> {
    events.iter().find_map(|event| match *event {
        Event::TorpedoLost { place, has_burst } => Some((place, has_burst)),
        _ => None,
    })
}

#[test]
fn a_torpedo_needs_a_target_and_homes_on_it() {
    let mut rig = Rig::duel(Class::Destroyer, Class::Battleship);
    for target in [None, Some(0), Some(3)] {
        rig.orders[0].target = target.map(ShipId::new);
        rig.orders[0].launch();
        assert!(
            !rig.run(1)
                .iter()
                .any(|event| matches!(event, Event::Launched { .. }))
        );
    }
    rig.orders[1].telegraph = Telegraph::Fast;
    let struck = hits(&torpedo_run(&mut rig));
    assert!(matches!(struck[..], [(Cause::Torpedo, _)]), "{struck:?}");
    assert!((50..=67).contains(&rig.ship(1).harm_percent(struck[0].1)));
}

#[test]
fn a_torpedo_sinks_at_the_end_of_its_run_and_bursts_on_an_island() {
    let mut rig = Rig::duel(Class::Destroyer, Class::Battleship);
    rig.moor(1, OPEN_WATER - place(320, 0), 0);
    let (end, has_burst) = lost(&torpedo_run(&mut rig)).unwrap();
    assert!(!has_burst);
    assert!(
        (end - OPEN_WATER)
            .length()
            .round()
            .abs_diff(Torpedo::RUN.into())
            <= 1
    );

    rig.moor(0, ISLAND - place(100, 0), 0);
    rig.moor(1, ISLAND + place(100, 0), 0);
    let events = torpedo_run(&mut rig);
    assert!(hits(&events).is_empty() && lost(&events).unwrap().1);
}

#[test]
fn a_captain_who_sees_a_torpedo_is_hit_less_than_one_who_does_not() {
    let is_hit = |degrees: i32, is_blind: bool| {
        let mut rig = Rig::duel(Class::Cruiser, Class::Destroyer);
        rig.moor(1, OPEN_WATER + place(140, 0), degrees);
        rig.world.ships[1].speed = rig.ship(1).top_speed();
        rig.orders[0].target = Some(ShipId::new(1));
        rig.orders[0].launch();
        let mut captain = Captain::new(ShipId::new(1), Skill::Admiral, 0);
        (0..Torpedo::RUN).any(|_| {
            let torpedoes = rig.world.torpedoes;
            if is_blind {
                rig.world.torpedoes = Default::default();
            }
            rig.orders[1] = captain.orders(&rig.world);
            rig.world.torpedoes = torpedoes;
            let before = rig.ship(1).flooding;
            rig.run(1);
            rig.ship(1).flooding > before + 100
        })
    };
    let headings = (0..360).step_by(30);
    let [seeing, blind] = [false, true].map(|is_blind| {
        headings
            .clone()
            .filter(|&degrees| is_hit(degrees, is_blind))
            .count()
    });
    assert!(seeing * 2 < blind, "{seeing} against {blind}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_orders(ticks in prop::collection::vec(any::<[[u8; 8]; MOST_SHIPS]>(), 60)) {
        let mut rig = Rig::duel(Class::Destroyer, Class::Battleship);
        for bytes in ticks {
            rig.orders = bytes.map(|bytes| Input::from_bytes(&bytes));
            rig.run(9);
            let sent = rig.orders[0].to_bytes();
            prop_assert_eq!(Input::from_bytes(&sent).to_bytes(), sent);
        }
    }
}
