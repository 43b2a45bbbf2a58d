//! What players saved with a release opens whole. `fixtures/README.md` describes the files.

use std::fs;
use std::path::Path;

use fronts::engine::Game;
use fronts::far::{Arena, FarBlock};
use fronts::games::racer::Racer;
use fronts::games::racer::library::{self, TrackKey};
use fronts::games::racer::records::Records;
use fronts::games::racer::sim::{Course, Flaw, Ground, Place, Spot, Track, Way};
use fronts::games::subs::{BestScores, Subs};
use fronts::games::{naval::Naval, space::Space, tanks::Tanks};
use fronts::hal::Key;
use headless::Headless;

const SETTINGS: &str = "FRONTS.CFG";
const OTHER_FILES: [&str; 5] = [
    r"RACER\MINE01.TRK",
    r"RACER\MINE03.TRK",
    r"RACER\MINE05.TRK",
    r"RACER\RECORDS.DAT",
    r"SUBS\SCORES.DAT",
];

/// The lines that the release wrote as its own defaults, and that now mean today's.
const MOVED_DEFAULTS: [(&str, &str); 3] = [
    ("detail = Low", "detail = Auto"),
    (
        "racer.key.accelerate = Up, Ctrl",
        "racer.key.accelerate = Up, A",
    ),
    // The new default also has G, but this player chose that for the flare.
    ("space.key.laser = Space, Alt", "space.key.laser = Space"),
];

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-release");
    fs::read(folder.join(name.replace('\\', "/"))).unwrap()
}

fn with_fixtures<G: Game>() -> Headless {
    let mut machine = Headless::for_game::<G>("/NOSOUND");
    for name in OTHER_FILES.into_iter().chain([SETTINGS]) {
        machine.files.insert(name.into(), fixture(name));
    }
    machine
}

fn arena() -> Arena {
    Arena::on_host(2048)
}

fn scratch() -> FarBlock {
    arena().take(24 * 1024)
}

/// The line without its comment.
fn assignment(line: &str) -> &str {
    line.split(';').next().unwrap().trim()
}

/// Every line of the fixture that concerns the game is in force, and nothing is complained of.
fn assert_settings_in_force<G: Game>(machine: &mut Headless) {
    let info = G::INFO;
    let listed = fronts::list_settings(info.program, info.actions, info.setup, machine);
    let in_force: Vec<&str> = listed.iter().map(|line| assignment(line)).collect();
    assert!(
        !listed.iter().any(|line| line.contains(SETTINGS)),
        "{listed:#?}"
    );

    let text = String::from_utf8(fixture(SETTINGS)).unwrap();
    let own_prefix = format!("{}.", info.program.to_lowercase());
    let mut own_lines = 0;
    for line in text.lines().map(assignment) {
        let Some((key, _)) = line.split_once(" = ") else {
            continue;
        };
        if key.starts_with(&own_prefix) || !key.contains('.') && key != "version" {
            let moved = MOVED_DEFAULTS.iter().find(|(old, _)| *old == line);
            let expected = moved.map_or(line, |(_, new)| new);
            assert!(
                in_force.contains(&expected),
                "{expected} is not in {in_force:#?}"
            );
            own_lines += usize::from(key.contains('.'));
        }
    }
    assert!(own_lines >= 9, "{}", info.title);
}

fn assert_every_games_settings(machine: &mut Headless) {
    assert_settings_in_force::<Tanks>(machine);
    assert_settings_in_force::<Subs>(machine);
    assert_settings_in_force::<Racer>(machine);
    assert_settings_in_force::<Space>(machine);
    assert_settings_in_force::<Naval>(machine);
}

#[test]
fn the_settings_file_still_has_the_line_ends_of_dos() {
    let text = String::from_utf8(fixture(SETTINGS)).unwrap();
    assert_eq!(text.matches("\r\n").count(), text.lines().count());
}

#[test]
fn every_setting_is_in_force_before_and_after_any_game_has_saved() {
    fn after_saving<G: Game>() {
        let mut machine = with_fixtures::<G>();
        assert_every_games_settings(&mut machine);
        let script = machine.script.wait(0.5).tap(Key::SPACE);
        script.tap(Key::O).tap(Key::ESCAPE).leave();
        assert_eq!((machine.run::<G>(), machine.output.as_str()), (0, ""));
        assert_every_games_settings(&mut machine);
        for name in OTHER_FILES {
            assert_eq!(machine.files[name], fixture(name), "{name}");
        }
    }
    after_saving::<Tanks>();
    after_saving::<Subs>();
    after_saving::<Racer>();
    after_saving::<Space>();
    after_saving::<Naval>();
}

fn track(machine: &mut Headless, key: TrackKey) -> Track {
    let mut track = Track::new(&mut arena());
    library::load(machine, &mut scratch(), key, &mut track).unwrap();
    track
}

#[test]
fn the_edited_tracks_have_their_names_seasons_and_layouts() {
    let mut machine = with_fixtures::<Racer>();
    for (slot, name, place, verdict, fingerprint) in [
        (0, b"Slippery\0\0\0\0\0\0", Place::Snow, Ok(()), 0xDE03_492A),
        (
            2,
            b"Karts\0\0\0\0\0\0\0\0\0",
            Place::Autumn,
            Err(Flaw::TooShort),
            0x8541_6791,
        ),
        (
            4,
            b"Bare\0\0\0\0\0\0\0\0\0\0",
            Place::Snow,
            Err(Flaw::StartOffRoad),
            0xC590_84C7,
        ),
    ] {
        let track = track(&mut machine, TrackKey::stand_in(slot));
        assert_eq!((&track.name, track.place), (name, place));
        assert_eq!(
            (track.start, track.direction),
            (Spot::new(36, 49), Way::EAST)
        );
        assert_eq!(Course::new(&mut arena()).survey(&track), verdict);
        // This covers every spot.
        assert_eq!(track.fingerprint(), fingerprint);
    }
    let slippery = track(&mut machine, TrackKey::stand_in(0));
    assert_eq!(slippery.ground(Spot::new(38, 49)), Ground::Oil);
}

#[test]
fn the_lap_records_still_belong_to_their_tracks() {
    let mut machine = with_fixtures::<Racer>();
    let mut block = scratch();
    let records = Records::read(&mut machine, &mut block).unwrap();
    for (key, name, ticks) in [
        (TrackKey::stand_in(0), b"Ann Lee\0\0\0", 1989),
        (TrackKey::original(0), b"Bo\0\0\0\0\0\0\0\0", 1962),
    ] {
        let record = records.of(track(&mut machine, key).fingerprint());
        assert_eq!(record.map(|it| (it.name.0, it.ticks)), Some((*name, ticks)));
    }
}

#[test]
fn the_best_scores_are_all_there() {
    let mut machine = with_fixtures::<Subs>();
    let table = BestScores::new(&mut arena()).read(&mut machine).unwrap();
    let rows = table
        .map(|it| it.deeds)
        .map(|it| (it.name, it.score, it.ticks, it.sinkings, it.boats));
    assert_eq!(rows[0], (*b"Ann Lee   ", 300, 4368, 2, 6));
    assert_eq!(rows[1], (*b"Bo        ", 150, 4368, 1, 6));
    assert!(table[2..].iter().all(|entry| entry.deeds.score == 0));
}
