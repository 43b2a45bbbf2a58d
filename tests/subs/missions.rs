//! Pingdeep's own words for missions, and the dock.

use fronts::games::subs::ai::Skill;
use fronts::games::subs::sim::{Blow, Class, Event, Fit, Phase, Throttle, Upgrade, Wish, seconds};
use fronts::math::Random;
use fronts::mission::Difficulty::Normal;
use fronts::mission::Outcome;
use headless::batch;

use crate::campaign::file;
use crate::rig::{Voyage, unit};

/// A player who faces north in open water, and whatever else `rest` says.
fn voyage(settings: &str, rest: &str) -> Voyage {
    let file = format!(
        "title = Test\nlayer = 0\ntime limit = 1:00\n{settings}\n[unit me]\nside = player\nat = 15000, 17000\n\
         [unit floor]\nkind = basin\nat = 15000, 15000\nradius = 6000\ndepth = 2200\n{rest}"
    );
    Voyage::read(&file, Normal, 1).unwrap()
}

const SURVIVE: &str = "[objective]\nsurvive = 50\ntext = Live\n";

#[test]
fn the_manuals_mission_is_read_and_won() {
    let page = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/docs/subs-missions.md"
    ))
    .unwrap();
    let example = page.split("```").nth(1).unwrap().trim_start_matches("ini");
    assert_eq!(
        Voyage::read(example, Normal, 1)
            .unwrap()
            .with_pilot(Skill::SeaWolf)
            .outcome(),
        Outcome::Won
    );
}

#[test]
fn the_dock_fits_what_a_player_can_afford_and_no_more() {
    let sails_with = |fit: Fit| {
        let mut voyage = voyage("dock = yes\nrefit points = 3", SURVIVE);
        assert_eq!(voyage.hunt.world.phase, Phase::Dock);
        (voyage.input.class, voyage.input.fit) = (Class::Walrus, fit);
        voyage.step();
        let boat = voyage.hunt.world.boat(unit(0));
        (boat.class, boat.fit, voyage.hunt.world.hull(unit(0)).life)
    };
    let plated = |level| Fit::default().with(Upgrade::Hull, level);
    assert_eq!(sails_with(plated(2)), (Class::Walrus, plated(2), 190));
    assert_eq!(sails_with(plated(3)), (Class::Marlin, Fit::even(3), 120));
}

#[test]
fn a_boat_is_trailed_only_by_one_that_it_has_not_found() {
    let outcome = |pings: bool| {
        let quarry = "[unit it]\nside = enemy\nat = 15000, 15300\nduty = pass\nroute = far\n[zone far]\nat = 15000, 1000\n";
        let mut voyage = voyage(
            "trail time = 12",
            &format!("{quarry}[objective]\ntrail = it\nallowance = 0 alarms\ntext = Trail\n"),
        );
        voyage.input.throttle = Throttle::Half;
        if pings {
            voyage.input.wish(Wish::Ping);
            voyage.input.throttle = Throttle::Flank;
        }
        voyage.outcome()
    };
    assert!(outcome(false) == Outcome::Won && outcome(true) != Outcome::Won);
}

#[test]
fn the_giant_is_hurt_in_the_mouth_and_only_scratched_from_behind() {
    let blow = |south: i32| {
        let giant = format!(
            "[zone north]\nat = 15000, 1000\n[unit]\nkind = giant\nside = enemy\nat = 15000, 15000\nduty = pass\npace = slow\nroute = way\n[zone way]\nat = 15000, {south}\n"
        );
        let mut voyage = voyage("", &format!("{giant}{SURVIVE}"));
        voyage.input.throttle = Throttle::Stop;
        voyage.step();
        voyage.input.wish(Wish::Fire);
        (0..seconds(9)).find_map(|_| {
            voyage.step();
            voyage
                .hunt
                .world
                .events
                .as_slice()
                .iter()
                .find_map(|event| match *event {
                    Event::Hurt { blow, damage, .. } => Some((blow, damage)),
                    _ => None,
                })
        })
    };
    assert_eq!(
        [blow(25_000), blow(5000)],
        [Some((Blow::Plain, 45)), Some((Blow::OnArmour, 9))]
    );
}

#[test]
fn a_lurking_monster_comes_for_a_loud_boat_and_lets_a_quiet_one_by() {
    let is_bitten = |throttle: Throttle| {
        let mut voyage = voyage(
            "",
            &format!("[unit]\nkind = kraken\nat = 17200, 13000\n{SURVIVE}"),
        );
        voyage.input.throttle = throttle;
        (0..seconds(40)).any(|_| {
            voyage.step();
            voyage.hunt.world.hull(unit(0)).life < 100
        })
    };
    assert_eq!(
        [Throttle::Slow, Throttle::Half].map(is_bitten),
        [false, true]
    );
}

#[test]
fn a_mission_with_any_numbers_in_it_is_played_without_a_panic() {
    for seed in 0..batch(200) {
        let mut random = Random::new(seed);
        let text = file(["base", "giant", "mines", "convoy", "crush"][seed as usize % 5]);
        let mut change = |line: &str| {
            let mut any = |most: i32| [0, most, random.between(0, most)][random.below(3) as usize];
            match line.split_once(" = ") {
                Some(("at", _)) => format!("at = {}, {}\n", any(30_000), any(30_000)),
                Some(("depth", _)) => format!("depth = {}\n", any(2500)),
                Some(("radius", _)) => format!("radius = {}\n", any(6000).max(1)),
                _ => format!("{line}\n"),
            }
        };
        let text: String = text.lines().map(&mut change).collect();
        let mut voyage = Voyage::read(&text, Normal, seed)
            .unwrap()
            .with_pilot(Skill::SeaWolf);
        (0..1500).for_each(|_| voyage.step());
    }
}
