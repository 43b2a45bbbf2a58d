//! Missions in the whole program: from the command line, and on a simulated LAN.

use fronts::games::naval::Naval;
use fronts::games::tanks::Tanks;
use fronts::hal::{Duration, Key};
use headless::{Conditions, Headless, Lan};

const MINE: &str = r"TANKS\MISSIONS\MINE.MIS";

/// The example that the manual starts with.
fn example() -> String {
    let page = include_str!("../../docs/missions.md");
    let (_, rest) = page.split_once("```ini\n").unwrap();
    rest.split_once("```").unwrap().0.into()
}

/// A slow PC, which keeps the tests quick.
fn pc(options: &str, mission: Option<&str>) -> Headless {
    let mut machine = Headless::new(&format!("{options} /DETAIL LOW /NOSOUND"));
    machine.frame_time = Duration::from_millis(150);
    if let Some(mission) = mission {
        machine.files.insert(MINE.into(), mission.into());
    }
    machine
}

fn run(options: &str, mission: &str) -> (u8, Headless) {
    let mut machine = pc(options, Some(mission));
    (machine.run::<Tanks>(), machine)
}

fn run_together(machines: &mut [Headless], conditions: Conditions) -> Vec<u8> {
    Lan::new(2, conditions).run(machines, |_, machine| machine.run::<Tanks>())
}

#[track_caller]
fn assert_same(machines: &[Headless], fields: &[&str]) {
    for machine in machines {
        assert_eq!(machine.output.lines().count(), 1, "{}", machine.output);
        for field in fields {
            assert_eq!(machine.summary(field), machines[0].summary(field));
        }
    }
}

#[test]
fn the_pilot_wins_the_manuals_example_and_the_program_ends() {
    let (exit_code, machine) = run("/mission mine.mis /AUTO /SEED 1", &example());
    assert_eq!((exit_code, machine.summary("result")), (0, "won"));
}

#[test]
fn a_benchmark_lasts_as_long_as_the_mission_and_reports_a_defeat() {
    let hopeless = "title = Wait\ntime limit = 0:55\n[unit]\nside = player\nat = 9, 9\n\
                    [objective]\nsurvive = 9:00\ntext = Wait";
    let (exit_code, machine) = run("/MISSION MINE /BENCH", hopeless);
    assert_eq!((exit_code, machine.summary("result")), (0, "lost"));
    assert!(machine.summary("ticks").parse::<u32>().unwrap() > 2000);

    let (_, cut_short) = run("/MISSION MINE /BENCH /TICKS 50", hopeless);
    assert_eq!(cut_short.summary("ticks"), "50");
    assert!(!cut_short.output.contains("result"));
}

#[test]
fn the_world_follows_the_difficulty_and_not_the_seats_that_are_asked_for() {
    let world = |options| {
        let options = format!("/MISSION MINE /BENCH /TICKS 20 {options}");
        run(&options, &example()).1.summary("world").to_owned()
    };
    assert_eq!(world("/PLAYERS 7 /DIFFICULTY normal"), world(""));
    assert_ne!(world("/DIFFICULTY HARD"), world(""));
}

#[test]
fn whatever_stops_a_mission_is_said_at_the_prompt() {
    let broken = example().replace("route = pass", "route = past");
    for (options, message) in [
        (
            "/MISSION MINE",
            r#"TANKS\MISSIONS\MINE.MIS, line 19: "past" is not the name of a [zone]"#,
        ),
        ("/MISSION NONE", r"TANKS\MISSIONS\NONE.MIS: file not found"),
        (
            "/MISSION",
            "/MISSION needs a mission's name, of 1 to 8 characters",
        ),
        ("/DIFFICULTY 2", "/DIFFICULTY needs EASY, NORMAL or HARD"),
        ("/MISSION RANGE /SCENE", "/SCENE cannot go with /MISSION"),
    ] {
        let (exit_code, machine) = run(options, &broken);
        assert_eq!(
            (exit_code, machine.output),
            (1, format!("TANKS: {message}\r\n"))
        );
    }

    let mut machine = Headless::for_game::<Naval>("/MISSION RANGE");
    assert_eq!(machine.run::<Naval>(), 1);
    assert!(machine.output.contains("this game has no missions"));
}

#[test]
fn stations_without_the_file_play_the_hosts_mission_to_the_same_end() {
    let mut machines = [
        pc(
            "/HOST a /HUMANS 3 /MISSION MINE /SEED 1 /AUTO",
            Some(&example()),
        ),
        pc("/JOIN a /AUTO", None),
        // A file of the same name on another station plays no part.
        pc("/JOIN a /AUTO", Some("nonsense")),
    ];
    assert_eq!(run_together(&mut machines, Conditions::DREADFUL), [0; 3]);
    assert_same(&machines, &["ticks", "world", "result"]);
    for machine in &machines {
        assert_ne!(machine.summary("shots"), "0");
    }
}

#[test]
fn more_people_than_a_mission_has_seats_are_refused_at_once() {
    let mut machines = [pc("/HOST a /HUMANS 5 /MISSION MINE", Some(&example()))];
    assert_eq!(run_together(&mut machines, Conditions::CLEAN), [1]);
    assert_eq!(
        machines[0].output,
        "TANKS: /HUMANS needs a number from 1 to 4\r\n"
    );
}

#[test]
fn a_leader_chooses_a_mission_in_the_lobby_and_everybody_plays_it() {
    let brief = "title = Brief\n[unit]\nside = player\nat = 9, 9\n\
                 [objective]\nsurvive = 2\ntext = Wait";
    let mut machines = [
        pc("/HOST a /TICKS 99999", Some(brief)),
        pc("/JOIN a /AUTO", None),
    ];
    let host = &mut machines[0].script;
    host.wait(9.0);
    for key in [
        Key::DOWN,
        Key::DOWN,
        Key::ENTER,
        Key::ENTER,
        Key::UP,
        Key::UP,
    ] {
        host.tap(key).wait(0.6);
    }
    // Start, and close the briefing.
    host.tap(Key::ENTER).wait(3.0);
    host.tap(Key::ENTER).wait(25.0).leave();
    assert_eq!(run_together(&mut machines, Conditions::CLEAN), [0; 2]);
    assert_eq!(machines[0].summary("result"), "won");
    assert_eq!(machines[1].summary("result"), "won");
}
