//! Which missions are open, and which comes next.

use super::*;

/// The missions that are open once these have been won, and the next one.
fn after(wins: &[&str]) -> (Vec<usize>, Option<usize>) {
    let mut pc = Pc::new();
    for file in wins {
        pc.win("Ann", file, Medal::Bronze, 1);
    }
    let progress = Progress::of(&pc.record(&mut Folder::default(), "Ann"), &STOPS);
    let open = (0..STOPS.len()).filter(|&stop| progress.lock_on(stop).is_none());
    (open.collect(), progress.next())
}

#[test]
fn each_win_opens_the_next_mission_and_an_optional_one_blocks_nothing() {
    assert_eq!(after(&["MYOWN"]), ([0].into(), Some(0)));
    assert_eq!(after(&["RANGE"]), ([0, 1, 2].into(), Some(2)));
    assert_eq!(after(&["RANGE", "DETOUR"]), ([0, 1, 2].into(), Some(2)));
    assert_eq!(after(&["RANGE", "FORT", "LAST"]).1, Some(1));
    assert_eq!(after(&["RANGE", "FORT", "LAST", "DETOUR"]).1, None);
}

#[test]
fn a_mission_that_a_later_release_adds_locks_nothing_that_was_won() {
    assert_eq!(after(&["FORT"]), ([0, 2, 3].into(), Some(0)));
}

#[test]
fn medal_points_count_each_missions_best_once() {
    let mut pc = Pc::new();
    pc.win("Ann", "RANGE", Medal::Silver, 1);
    pc.win("Ann", "MYOWN", Medal::Gold, 1);
    pc.careers.change(&name("Ann"), |changes| {
        changes.add_win(&mission("RANGE"), Difficulty::Easy, Medal::Gold, 1);
        changes.add_win(&mission("FORT"), Difficulty::Hard, Medal::Bronze, 1);
    });
    let record = pc.record(&mut Folder::default(), "Ann");
    assert_eq!(Possessions::new(&record, &STOPS).medal_points(), 4);
}
