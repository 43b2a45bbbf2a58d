//! Each kind of objective, and how a mission is decided.

use super::rig::*;
use crate::math::Archive;
use crate::mission::*;

const WON: Option<Outcome> = Some(Outcome::Won);
const FAILED: Option<Outcome> = Some(Outcome::Lost(Defeat::Objective));

/// Each objective gets a heading and a text.
fn playing(objectives: &[&str]) -> Game {
    let sections = objectives
        .iter()
        .map(|it| std::format!("[objective]\ntext = Go\n{it}\n"));
    read(&with(&sections.collect::<std::string::String>()))
}

#[test]
fn destroying_takes_all_the_units_or_the_count() {
    let mut game = playing(&["destroy = foes"]);
    assert_eq!(game.set(1, Status::Lost), None);
    assert_eq!(game.set(2, Status::Lost), WON);
    assert_eq!(
        playing(&["destroy = foes\ncount = 1"]).set(2, Status::Lost),
        WON
    );
}

#[test]
fn protecting_fails_when_too_few_are_left_and_is_done_with_the_win() {
    let objectives = ["survive = 10", "protect = loot, friend\ncount = 2"];
    let mut game = playing(&objectives);
    assert_eq!(game.set(4, Status::Lost), None);
    assert_eq!(game.set(3, Status::Lost), FAILED);

    let mut game = playing(&objectives);
    assert_eq!(
        (game.wait(9), game.state(1)),
        (None, ObjectiveState::Active)
    );
    assert_eq!((game.wait(2), game.state(1)), (WON, ObjectiveState::Done));
}

#[test]
fn empty_seats_do_not_count_among_the_players() {
    let mut game = playing(&["reach = bay\nwho = players", "protect = players"]);
    assert_eq!(game.set(0, IN_BAY), WON);
    game.start(2);
    assert_eq!(game.set(0, IN_BAY), None);
    assert_eq!(game.set(6, IN_BAY), WON);
}

#[test]
fn reaching_takes_any_player_or_all_of_who() {
    let mut game = playing(&["reach = bay"]);
    game.start(2);
    assert_eq!((game.set(3, IN_BAY), game.set(6, NEAR_BAY)), (None, None));
    assert_eq!(game.set(6, IN_BAY), WON);

    let mut game = playing(&["reach = bay\nwho = me, friend"]);
    assert_eq!(
        (game.set(3, IN_BAY), game.set(3, Status::Lost)),
        (None, None)
    );
    assert_eq!(game.set(0, IN_BAY), WON);
    game.start(1);
    assert_eq!(game.set(3, Status::Lost), FAILED);
}

#[test]
fn collecting_and_a_games_own_verb_fail_once_they_are_hopeless() {
    let mut game = playing(&["collect = loot\ncount = 1"]);
    assert_eq!(
        (game.set(4, Status::Lost), game.set(5, Status::Collected)),
        (None, WON)
    );
    game.start(1);
    assert_eq!(
        (game.set(4, Status::Lost), game.set(5, Status::Lost)),
        (None, FAILED)
    );

    let mut game = playing(&["hail = foes"]);
    game.sea.hailed = set_of(&[1]);
    assert_eq!((game.wait(1), game.set(1, Status::Lost)), (None, None));
    game.sea.hailed = set_of(&[2]);
    assert_eq!(game.wait(1), WON);
    game.start(1);
    assert_eq!(game.set(1, Status::Lost), FAILED);
}

#[test]
fn the_clock_for_holding_stops_while_an_enemy_is_there_too() {
    let mut game = playing(&["hold = bay\nfor = 10"]);
    assert_eq!(
        (game.wait(20), game.set(0, IN_BAY), game.wait(5)),
        (None, None, None)
    );
    assert_eq!((game.set(1, IN_BAY), game.wait(20)), (None, None));
    assert_eq!((game.set(1, Status::Lost), game.wait(2)), (None, None));
    assert_eq!(game.wait(2), WON);
}

#[test]
fn an_objective_fails_when_its_time_is_up() {
    let mut game = playing(&["destroy = foes\nwithin = 10"]);
    assert_eq!((game.wait(9), game.wait(2)), (None, FAILED));
}

#[test]
fn the_last_shot_of_an_allowance_gets_to_land() {
    for (last_blow, outcome) in [(Status::Lost, WON), (IN_BAY, FAILED)] {
        let mut game = playing(&["destroy = foes\ncount = 1\nallowance = 3 shots"]);
        (game.sea.counters[SHOTS], game.sea.is_shot_in_flight) = (3, true);
        assert_eq!(game.wait(5), None);
        game.sea.is_shot_in_flight = false;
        assert_eq!(game.set(1, last_blow), outcome);
    }
}

#[test]
fn the_medal_follows_the_bonus_objectives() {
    let thrift = "allowance = 2 shots\nbonus = yes";
    let care = "allowance = 0 damage\nbonus = yes";
    for (shots, damage, medal) in [
        (2, 0, Medal::Gold),
        (3, 0, Medal::Silver),
        (3, 1, Medal::Bronze),
    ] {
        let mut game = playing(&["survive = 5", thrift, care]);
        (game.sea.counters[SHOTS], game.sea.counters[DAMAGE]) = (shots, damage);
        assert_eq!((game.wait(1), game.tracker.medal()), (None, None));
        assert_eq!((game.wait(5), game.tracker.medal()), (WON, Some(medal)));
    }

    let mut game = playing(&["survive = 5", "destroy = foes\nbonus = yes"]);
    assert_eq!(
        (game.wait(6), game.tracker.medal()),
        (WON, Some(Medal::Bronze))
    );
}

#[test]
fn the_mission_is_lost_with_the_last_person_or_at_the_time_limit() {
    let mut game = playing(&["reach = bay"]);
    game.start(2);
    assert_eq!(game.set(0, Status::Lost), None);
    assert_eq!(
        game.set(6, Status::Lost),
        Some(Outcome::Lost(Defeat::Destroyed))
    );
    assert_eq!(game.tracker.medal(), None);

    game.start(1);
    assert_eq!(game.wait(1799), None);
    assert_eq!(game.wait(5), Some(Outcome::Lost(Defeat::OutOfTime)));
}

#[test]
fn progress_is_in_the_checksum_and_a_stopped_tracker_leaves_no_trace() {
    let sum_after = |status| {
        let mut game = playing(&["reach = bay\nwho = foes"]);
        game.set(1, status);
        let sum = Archive::checksum(&mut game.tracker);
        game.tracker.stop();
        let idle = Archive::checksum(&mut Tracker::default());
        assert_eq!(Archive::checksum(&mut game.tracker), idle);
        sum
    };
    assert_ne!(sum_after(IN_BAY), sum_after(NEAR_BAY));
}
