//! The page of players, and names that are typed elsewhere.

use fronts::hal::Key;
use headless::Headless;

use crate::rig::*;

const SECOND_FILE: &str = "CAREER2.DAT";

/// The default player has won the first mission.
fn begun() -> Headless {
    play_mission(pc("/MISSION RANGE /QUICK"))
}

fn name_in_settings(machine: &Headless) -> String {
    let text = String::from_utf8_lossy(&machine.files["FRONTS.CFG"]);
    let name = text.lines().find_map(|line| line.strip_prefix("name = "));
    name.unwrap().into()
}

#[test]
fn players_are_added_chosen_renamed_and_deleted() {
    let added = visit(pc_after(&begun(), ""), |script| {
        script.press(&[Key::P, Key::N, Key::B, Key::O, Key::ENTER, Key::ESCAPE]);
        script.press(&[Key::C, Key::ENTER]).sit_out_mission()
    });
    let newcomer = Saved::read(&added, SECOND_FILE);
    assert_eq!(
        [name_in_settings(&added), newcomer.0["name"].clone()],
        ["bo"; 2]
    );
    assert_eq!([0, 1].map(|stop| newcomer.medal("normal", stop)), [3, 0]);
    assert_eq!(Saved::first(&added).number("total.missions"), 1);

    let renamed = visit(pc_after(&added, ""), |script| {
        script.press(&[Key::P, Key::UP, Key::ENTER, Key::R, Key::S, Key::ENTER])
    });
    let veteran = Saved::first(&renamed);
    assert_eq!(
        (&*veteran.0["name"], veteran.medal("normal", 0)),
        ("Players", 3)
    );
    assert_eq!(name_in_settings(&renamed), "Players");

    for (answer, is_deleted) in [(Key::ENTER, false), (Key::Y, true)] {
        let machine = visit(pc_after(&renamed, ""), |it| {
            it.press(&[Key::P, Key::D, answer])
        });
        assert_eq!(Saved::first(&machine).0.is_empty(), is_deleted);
        assert_eq!(name_in_settings(&machine) == "bo", is_deleted);
        assert_eq!(machine.files[SECOND_FILE], added.files[SECOND_FILE]);
    }
}

#[test]
fn the_default_player_keeps_their_career_under_the_name_that_they_type_in_set_up() {
    let machine = visit(pc_after(&begun(), ""), |script| {
        script.press(&[Key::N, Key::DOWN, Key::S, Key::ESCAPE])
    });
    assert_eq!(Saved::first(&machine).0["name"], "Players");
}

#[test]
fn a_name_from_the_command_line_has_a_career_of_its_own() {
    let machine = play_mission(pc_after(&begun(), "/MISSION RANGE /QUICK /NAME Cy"));
    for (file, name) in [(FIRST_FILE, "Player"), (SECOND_FILE, "Cy")] {
        let saved = Saved::read(&machine, file);
        assert_eq!(
            (&*saved.0["name"], saved.number("total.missions")),
            (name, 1)
        );
    }
}

#[test]
fn a_damaged_career_is_reported_first_and_is_never_written() {
    let mut machine = pc_after(&begun(), "");
    machine.files.get_mut(FIRST_FILE).unwrap()[20] ^= 1;
    let damaged = machine.files[FIRST_FILE].clone();
    let machine = visit(machine, |script| {
        script
            .press(&[Key::ENTER, Key::SPACE, Key::ENTER])
            .sit_out_mission()
    });
    assert!(machine.files[FIRST_FILE] == damaged && !machine.files.contains_key(SECOND_FILE));
    let output = &machine.output;
    assert!(
        output.contains("not saved: CAREER1.DAT: it is damaged"),
        "{output}"
    );
}
