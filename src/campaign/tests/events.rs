//! Each trigger, and each action.

use super::rig::*;
use crate::mission::*;

const MAIN: &str = "[objective main]\nreach = bay\ntext = Go\n";

fn playing(sections: &str) -> Game {
    read(&(with(MAIN) + sections))
}

#[test]
fn each_trigger_fires_once_and_not_before_its_time() {
    let bonus = "[objective extra]\ncollect = loot\ncount = 1\nbonus = yes\ntext = Go\n";
    type Cause = fn(&mut Game);
    let cases: [(&str, Cause); 7] = [
        ("time = 0:04", |game| _ = game.wait(2)),
        ("enters = bay\nwho = friend", |game| {
            game.sea.units[3] = IN_BAY
        }),
        ("lost = foes", |game| game.sea.units[2] = Status::Lost),
        ("lost = foes, friend\ncount = 2", |game| {
            game.sea.units[3] = Status::Lost
        }),
        ("done = extra", |game| game.sea.units[5] = Status::Collected),
        ("failed = extra", |game| game.sea.units[5] = Status::Lost),
        ("counter = 2 shots", |game| game.sea.counters[SHOTS] = 2),
    ];
    for (trigger, cause) in cases {
        let mut game = playing(&std::format!("{bonus}[event]\n{trigger}\nsay = Now"));
        game.sea.counters[SHOTS] = 1;
        game.set(1, Status::Lost);
        game.set(4, Status::Lost);
        assert!(game.radio().is_empty(), "{trigger}");
        cause(&mut game);
        game.wait(1);
        assert_eq!(game.radio(), ["Now"], "{trigger}");
        game.wait(10);
        assert_eq!(game.radio(), ["Now"], "{trigger}");
    }
}

#[test]
fn a_hint_is_left_unsaid_once_its_objective_is_over() {
    let mut game = playing(
        "[objective extra]\ndestroy = friend\nbonus = yes\ntext = Go\n\
         [event]\ntime = 5\nwhile = extra\nsay = First\nsay = Old Tom: Second\n\
         [event]\ntime = 10\nwhile = extra\nsay = Third",
    );
    game.wait(6);
    game.set(3, Status::Lost);
    game.wait(10);
    assert_eq!(game.radio(), ["First", "Second"]);
    let speakers = [0, 1].map(|number| game.tracker.message(number).unwrap().0);
    assert_eq!(speakers, [Some(0), Some(1)]);
}

#[test]
fn units_that_are_brought_on_are_not_there_until_then() {
    let mut game = read(&with(
        "[objective]\ndestroy = enemy\ntext = Go\n\
         [unit late]\nside = enemy\nat = 1, 1\n\
         [event]\nlost = foes\ndelay = 5\nbring = late\nremove = friend\nweather = gale",
    ));
    game.sea.units[6] = Status::Lost;
    assert_eq!(
        (game.set(1, Status::Lost), game.set(2, Status::Lost)),
        (None, None)
    );
    assert_eq!((game.wait(3), game.tracker.waiting()), (None, set_of(&[6])));
    assert_eq!(game.tracker.setting(0), 0);

    assert_eq!(game.wait(2), Some(Outcome::Won));
    assert_eq!(
        (game.sea.arrivals, game.sea.departures),
        (set_of(&[6]), set_of(&[3]))
    );
    assert_eq!(
        (game.tracker.setting(0), game.tracker.mission.settings[0]),
        (2, 0)
    );
}

#[test]
fn a_unit_that_takes_an_exit_has_entered_it_and_can_no_longer_be_destroyed() {
    let mut game = read(&with(
        "exit for = foes\n\
         [objective]\ndestroy = foes\ncount = 1\ntext = Go\n\
         [event]\nenters = bay\nwho = foes\ncount = 1\nsay = One got away",
    ));
    assert_eq!(game.set(1, IN_BAY), None);
    assert_eq!((game.sea.departures, game.radio().len()), (set_of(&[1]), 1));
    assert_eq!(game.set(2, IN_BAY), Some(Outcome::Lost(Defeat::Objective)));
}

#[test]
fn an_objective_that_is_about_to_be_added_holds_back_the_win() {
    let mut game = playing(
        "[objective next]\ndestroy = foes\nwithin = 10\nallowance = 1 shots\ntext = Go\n\
         [event]\ndone = main\ndelay = 20\nadd = next",
    );
    game.sea.counters[SHOTS] = 5;
    assert_eq!(
        (game.set(0, IN_BAY), game.state(1)),
        (None, ObjectiveState::Hidden)
    );
    // Its time and its allowance count from when it is given.
    assert_eq!(
        (game.wait(25), game.state(1)),
        (None, ObjectiveState::Active)
    );
    game.set(1, Status::Lost);
    assert_eq!(game.set(2, Status::Lost), Some(Outcome::Won));
}

#[test]
fn a_dropped_objective_no_longer_counts() {
    let mut game =
        playing("[objective guard]\nprotect = friend\ntext = Go\n[event]\ntime = 2\ndrop = guard");
    assert_eq!((game.wait(3), game.set(3, Status::Lost)), (None, None));
    assert_eq!(game.set(0, IN_BAY), Some(Outcome::Won));
}

#[test]
fn an_event_can_end_the_mission_either_way() {
    for (word, outcome) in [
        ("won", Outcome::Won),
        ("lost", Outcome::Lost(Defeat::Event)),
    ] {
        let mut game = playing(&std::format!("[event]\ntime = 2\nend = {word}"));
        assert_eq!((game.wait(1), game.wait(2)), (None, Some(outcome)));
    }
}

#[test]
fn an_event_for_another_difficulty_never_happens() {
    let file = with(MAIN) + "[event]\nhard: time = 1\nbring = foes";
    for (difficulty, arrivals) in [(Difficulty::Easy, &[][..]), (Difficulty::Hard, &[1, 2])] {
        let mut game = read_at(file.as_bytes(), difficulty).unwrap();
        game.wait(5);
        assert_eq!(game.tracker.on_field() & set_of(&[1, 2]), set_of(arrivals));
    }
}

#[test]
fn a_bonus_that_was_never_given_does_not_stand_in_the_way_of_gold() {
    let mut game = playing(
        "[objective extra]\ndestroy = foes\nbonus = yes\ntext = Go\n[event]\ntime = 60\nadd = extra",
    );
    game.set(0, IN_BAY);
    assert_eq!(game.tracker.medal(), Some(Medal::Gold));
}
