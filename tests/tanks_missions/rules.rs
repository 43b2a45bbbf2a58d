//! What the words of a mission do to Craterfall's world.

use fronts::games::tanks::sim::{
    Command, Drive, Event, Footing, Item, Phase, SUDDEN_DEATH_TICKS, Setup, Skill, TankId, Weapon,
    seconds,
};
use fronts::math::{Angle, Archive};
use fronts::mission::{Defeat, Difficulty, Outcome};

use crate::field::Field;

const LEVEL_FIELD: &str = "
    [unit me]
    side = player
    at = 100, 100
    carries = 2 Missile, 2 Smoke Tracer
    [unit]
    kind = plain
    at = 100, 100
    radius = 100
    height = 10
";
const WAIT: &str = "[objective wait]\n survive = 20:00\n text = Wait\n";

/// The first tank after the player's and the three guests'.
const OTHER: TankId = TankId::new(4);

/// At the start of the battle, on level ground ten cells high. Bars stand for line breaks.
fn battle(settings: &str, sections: &str, seed: u32) -> Field {
    let file = format!("title = Test|scenery = none|{settings}|{LEVEL_FIELD}|{sections}");
    let mut field = Field::read(&file.replace('|', "\n"), Difficulty::Normal, seed).unwrap();
    while field.world().phase() != Phase::Battle {
        field.step();
    }
    field.step();
    field
}

fn waiting(settings: &str, sections: &str) -> Field {
    battle(settings, &format!("{sections}|{WAIT}"), 0)
}

/// Returns all that happened.
fn run(field: &mut Field, duration: u16) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..seconds(duration) {
        field.step();
        events.extend(field.events.as_slice());
    }
    events
}

#[test]
fn the_map_setting_decides_the_ground_and_the_seed_decides_the_wind() {
    let survey = |map: u32, seed| {
        let field = battle(&format!("map = {map}|wind = 20"), WAIT, seed);
        let mut row = [0; 256];
        field.world().terrain().heights().read_row(220, &mut row);
        (row, field.world().wind())
    };
    assert_eq!(survey(1, 1).0, survey(1, 2).0);
    assert_ne!(survey(1, 1).0, survey(2, 1).0);
    assert_ne!(survey(1, 1).1, survey(1, 2).1);
}

#[test]
fn landforms_shape_the_ground_in_order() {
    let field = waiting(
        "",
        "[unit]|kind = hill|at = 80, 80|radius = 10|height = 5
         [unit]|kind = pit|at = 120, 80|radius = 10|height = 3
         [unit]|kind = pool|at = 120, 120|radius = 10
         [unit]|kind = ridge|at = 70, 110|route = end|radius = 6|height = 8
         [unit]|kind = road|at = 250, 4|route = corner|radius = 8|height = 25
         [zone end]|at = 90, 130
         [zone corner]|at = 10, 248",
    );
    let terrain = field.world().terrain();
    let cells = |x, y| (terrain.heights().get(x, y) + 4) / 8;
    assert_eq!([cells(80, 80), cells(90, 80), cells(120, 80)], [15, 10, 7]);
    assert_eq!([cells(80, 120), cells(86, 114)], [18, 10]);
    assert_eq!(terrain.footing_in(120, 120), Footing::DeepWater);
    assert_eq!(cells(2, 254), 25, "a route crosses the map's edge");
}

#[test]
fn the_wind_comes_from_where_the_file_says_until_an_event_turns_it() {
    let mut field = waiting(
        "wind = 40|wind from = west",
        "[event]|time = 2|wind from = north",
    );
    assert!(field.world().wind().x.round() >= 28);
    run(&mut field, 3);
    assert!(field.world().wind().y.round() >= 28);
}

#[test]
fn a_mission_has_no_sudden_death_and_does_not_end_for_want_of_enemies() {
    let mut field = waiting("", "");
    while field.world().phase_ticks() < SUDDEN_DEATH_TICKS + 200 {
        field.step();
    }
    assert_eq!(field.me().health, 100);
    assert_eq!(field.world().phase(), Phase::Battle);
}

#[test]
fn a_truck_arrives_follows_its_route_and_leaves() {
    let mut field = waiting(
        "",
        "[unit van]|kind = truck|side = enemy|at = 70, 80|route = bend, out
         [zone bend]|at = 100, 70|radius = 3
         [zone out]|at = 130, 90|exit for = van
         [event]|time = 2|bring = van",
    );
    assert!(field.world().tank(OTHER).is_absent);
    assert!(run(&mut field, 9).contains(&Event::Arrived { unit: OTHER }));
    assert!(field.world().tank(OTHER).position.y.round() < 75);
    assert!(run(&mut field, 12).contains(&Event::Left { unit: OTHER }));
    assert!(field.world().tank(OTHER).is_absent);
}

#[test]
fn a_gun_with_a_radius_holds_its_fire_until_an_enemy_is_that_near() {
    let mut field = waiting(
        "",
        "[unit]|kind = gun|side = enemy|at = 100, 50|radius = 40",
    );
    let is_shot = |event: &Event| matches!(event, Event::Fired { .. });
    assert!(!run(&mut field, 30).iter().any(is_shot));
    field.input.drive = Drive::Forward;
    assert!(run(&mut field, 12).iter().any(is_shot));
    assert_eq!(field.world().tank(OTHER).position.y.round(), 50);
}

#[test]
fn outlaws_fight_the_enemy_and_nobody_fights_a_neutral() {
    let field = waiting(
        "",
        "[unit]|side = enemy|at = 60, 60|[unit]|side = outlaw|at = 140, 60
         [unit]|side = neutral|at = 60, 140|[unit]|side = ally|at = 140, 140",
    );
    let enemies = |number| -> Vec<_> {
        let tanks = field.world().enemies_of(TankId::new(number));
        tanks.map(|tank| tank.id.number()).collect()
    };
    assert_eq!([enemies(0), enemies(4)], [vec![4, 5], vec![0, 5, 7]]);
    assert!(enemies(6).is_empty());
}

#[test]
fn a_buried_ally_waits_to_be_dug_out() {
    let sections = "[unit pal]|side = ally|at = 100, 60|carries = 5 Fuel
         [unit]|kind = mound|at = 100, 60|radius = 10
         [unit]|kind = target|side = enemy|at = 140, 60
         [unit]|kind = crate|at = 100, 100|carries = 2 Battery, 4 Riot Bomb
         [objective]|free = pal|text = Dig";
    let mut field = battle("", sections, 0);
    run(&mut field, 60);
    assert!(field.world().tank(OTHER).buried);
    assert_eq!(field.me().stock.rounds(Weapon::RiotBomb), Some(4));
    assert_eq!(field.with_pilot(Skill::Ace).outcome(), Outcome::Won);
}

#[test]
fn a_crate_that_an_enemy_takes_is_lost() {
    let sections = "[unit]|side = enemy|at = 100, 60|[unit box]|kind = crate|at = 110, 60
         [objective]|collect = box|text = Fetch";
    let mut field = battle("", sections, 0);
    assert_eq!(field.outcome(), Outcome::Lost(Defeat::Objective));
    assert_eq!(field.me().health, 100);
}

#[test]
fn tracers_are_free_and_the_last_shot_of_an_allowance_is_seen_to_land() {
    let sections = "[unit it]|kind = tower|at = 100, 20
         [objective]|destroy = it|allowance = 1 shots|text = Hit it";
    let mut field = battle("reload = 1", sections, 0);
    for (weapon, is_over) in [(Weapon::SmokeTracer, false), (Weapon::Missile, true)] {
        run(&mut field, 2);
        field.input.issue(Command::Fire(weapon));
        run(&mut field, 1);
        assert_eq!(field.world().tracker().outcome(), None);
        run(&mut field, 4);
        assert_eq!(field.world().tracker().outcome().is_some(), is_over);
    }
}

#[test]
fn a_lesson_can_wait_for_the_player_to_turn_or_drive() {
    let mut field = waiting("", "[event]|counter = 90 degrees turned|end = won");
    for (degrees, outcome) in [(85, None), (95, Some(Outcome::Won))] {
        field.input.aim.heading = Angle::from_degrees(degrees);
        run(&mut field, 1);
        assert_eq!(field.world().tracker().outcome(), outcome);
    }

    let mut field = waiting("", "[event]|counter = 100 metres driven|end = won");
    field.input.drive = Drive::Forward;
    field.outcome();
    // That is a little over ten cells, and the tracker looks only on every fourth tick.
    assert!((89..=90).contains(&field.me().position.y.round()));
}

#[test]
fn a_win_pays_the_reward_and_ends_the_match_without_standings() {
    let settings = "shop = basic|cash = 700|reward = 5000";
    let mut field = battle(settings, "[objective]|survive = 1|text = Wait", 0);
    run(&mut field, 7);
    assert!(field.world().is_over());
    assert_eq!(field.me().cash, 5700);
}

#[test]
fn a_careers_arsenal_comes_along_only_where_there_is_a_shop() {
    for (shop, missiles) in [("none", 2), ("all", 5)] {
        let mut field = waiting(&format!("shop = {shop}"), "");
        let (world, me) = (field.contest.world_mut(), TankId::new(0));
        world.bring_from_arsenal(me, Item::Weapon(Weapon::Missile), 3);
        world.pay_for_medals(me, 5, 3);
        assert_eq!(field.me().stock.rounds(Weapon::Missile), Some(missiles));
        assert_eq!(field.me().cash, 3000);
    }
}

#[test]
fn a_mission_leaves_no_trace_on_the_next_skirmish() {
    let checksum_after = |sections| {
        let mut field = waiting("wind from = east", sections);
        run(&mut field, 20);
        field.contest.world_mut().tracker_mut().stop();
        field.contest.start(&Setup::default());
        Archive::checksum(&mut field.contest)
    };
    assert_eq!(
        checksum_after(""),
        checksum_after("[unit]|side = enemy|at = 60, 60|[unit]|kind = house|at = 50, 90")
    );
}
