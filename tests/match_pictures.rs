//! A game reads a match's pictures for that match, and names a bad one before play starts.

use fronts::engine::Game;
use fronts::games::naval::Naval;
use fronts::games::racer::Racer;
use fronts::games::racer::art::{place, showroom, split_panel};
use fronts::games::space::Space;
use fronts::games::space::art::sector;
use fronts::games::subs::Subs;
use fronts::games::subs::art::{sea, sprites};
use fronts::games::tanks::Tanks;
use fronts::games::tanks::art::{LANDSCAPE_FILES, faces};
use fronts::hal::{Duration, Key};
use headless::Headless;

/// A slow one, which draws less and so tests sooner.
fn machine<G: Game>(options: &str) -> Headless {
    let mut machine = Headless::for_game::<G>(options);
    machine.frame_time = Duration::from_millis(100);
    machine
}

/// All of a game's own pictures but those of its intro, its menus and its campaign, and the small
/// portraits, which stay in memory for the whole run.
fn match_pictures<G: Game>() -> Vec<String> {
    let front = &G::INFO.front;
    let of_menus = [
        front.title_file,
        front.sky_file,
        front.logo_file,
        front.backdrop_file,
    ];
    let mut names: Vec<_> = machine::<G>("").files.into_keys().collect();
    names.retain(|name| name.starts_with(G::INFO.program) && name.ends_with(".PCX"));
    names.retain(|name| !of_menus.contains(&name.as_str()));
    names.retain(|name| G::CAST.is_none_or(|cast| cast.file != name));
    let others = ["FACES", "MAP", "WON", "LOST", "ENDING"]
        .map(|it| format!(r"{}\{it}.PCX", G::INFO.program));
    names.retain(|name| !others.contains(name));
    assert!(!names.is_empty());
    names
}

/// Runs the game with one picture cut short. Returns whether that stopped it.
fn stops_without<G: Game>(mut machine: Headless, name: &str) -> bool {
    let bytes = machine.files.get_mut(name).unwrap();
    bytes.truncate(bytes.len() / 2);
    let exit_code = machine.run::<G>();
    if exit_code != 0 {
        let expected = format!("{}: {name}: the file is cut short\r\n", G::INFO.program);
        assert_eq!((exit_code, machine.output), (1, expected));
    }
    exit_code != 0
}

#[test]
fn no_game_reads_a_matchs_pictures_at_the_start() {
    fn reaches_its_menu<G: Game>() {
        let mut machine = machine::<G>("");
        for name in match_pictures::<G>() {
            machine.files.remove(&name);
        }
        machine.script.wait(2.0).leave();
        assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    }
    reaches_its_menu::<Tanks>();
    reaches_its_menu::<Subs>();
    reaches_its_menu::<Racer>();
    reaches_its_menu::<Space>();
    reaches_its_menu::<Naval>();
}

#[test]
fn a_bad_picture_that_a_match_may_show_is_named_by_its_first_tick() {
    fn each_is_named<G: Game>(of_other_matches: &[&str]) {
        for name in match_pictures::<G>() {
            let is_needed = !of_other_matches.contains(&name.as_str());
            let has_stopped = stops_without::<G>(machine::<G>("/AUTO /TICKS 1 /SEED 1"), &name);
            assert_eq!(has_stopped, is_needed, "{name}");
        }
    }
    each_is_named::<Tanks>(&[]);
    each_is_named::<Subs>(&[&sea::FILES[1..], &sprites::BEAST_FILES[2..]].concat());
    each_is_named::<Racer>(&[&place::FILES[1..], &[split_panel::FILE, showroom::FILE]].concat());
    each_is_named::<Space>(&sector::FILES[1..]);
    each_is_named::<Naval>(&[]);
}

#[test]
fn a_quick_battle_reads_only_its_own_landscape() {
    let is_needed = |name: &&str| stops_without::<Tanks>(machine::<Tanks>("/BENCH /TICKS 1"), name);
    assert_eq!(LANDSCAPE_FILES.into_iter().filter(is_needed).count(), 1);
}

#[test]
fn a_bad_sector_is_named_when_it_is_chosen() {
    let mut machine = machine::<Space>("/TICKS 1");
    let settings = b"space.sector = Rime\r\n".to_vec();
    machine.files.insert("FRONTS.CFG".into(), settings);
    for _ in 0..4 {
        machine.script.wait(2.0).tap(Key::ENTER);
    }
    machine.script.leave();
    assert!(stops_without::<Space>(machine, r"SPACE\RIME.PCX"));
}

#[test]
fn bad_portraits_are_named_before_a_war_can_show_them() {
    let stops_after = |keys: &[Key], name| {
        let mut machine = machine::<Tanks>("");
        for &key in keys {
            machine.script.wait(2.0).tap(key);
        }
        machine.script.wait(2.0).leave();
        stops_without::<Tanks>(machine, name)
    };
    assert!(stops_after(&[], faces::SMALL_FILE));
    // Only the Rivals page of set-up shows the big ones.
    let to_rivals = [Key::SPACE, Key::N, Key::END, Key::UP, Key::ENTER];
    assert!(!stops_after(&to_rivals[..4], faces::BIG_FILE));
    assert!(stops_after(&to_rivals, faces::BIG_FILE));
}

#[test]
fn a_bad_panel_for_two_is_named_when_two_people_race() {
    let machine = machine::<Racer>("/QUICK /PEOPLE 2 /TICKS 1");
    assert!(stops_without::<Racer>(machine, split_panel::FILE));
}
