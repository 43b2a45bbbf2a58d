//! The shared screens, worked as a player works them. Craterfall stands in for every game.

use fronts::games::tanks::Tanks;
use fronts::hal::Key;
use headless::{Act, Headless, Script};

const SETTINGS: &str = "FRONTS.CFG";

/// Skips the intro, lets `play` work the menus, and expects it to have ended the program.
fn visit(mut machine: Headless, play: impl FnOnce(&mut Script)) -> Headless {
    play(machine.script.wait(0.5).tap(Key::SPACE).wait(0.5));
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine
}

fn taps<'a>(script: &'a mut Script, keys: &[Key]) -> &'a mut Script {
    keys.iter().fold(script, |script, &key| script.tap(key))
}

/// From the main menu, past the credits.
fn quit(script: &mut Script) {
    script.wait(0.5).tap(Key::Q).tap(Key::SPACE);
}

fn with_settings(options: &str, text: &str) -> Headless {
    let mut machine = Headless::new(options);
    machine.files.insert(SETTINGS.into(), text.into());
    machine
}

/// The value of a key in the saved settings.
fn saved(machine: &Headless, key: &str) -> String {
    let text = String::from_utf8_lossy(&machine.files[SETTINGS]);
    let value = text
        .lines()
        .find_map(|line| line.strip_prefix(&format!("{key} = ")));
    value.unwrap().split(" ;").next().unwrap().trim().to_owned()
}

#[test]
fn options_and_keys_are_changed_by_keyboard_and_saved() {
    let machine = visit(with_settings("", "subs.depth = 9\n"), |script| {
        taps(
            script,
            &[
                Key::O,
                Key::DOWN,
                Key::LEFT,
                Key::LEFT,
                Key::DOWN,
                Key::RIGHT,
            ],
        );
        // F1 is not to be had, so the page goes on listening.
        taps(
            script,
            &[
                Key::K,
                Key::ENTER,
                Key::F1,
                Key::J,
                Key::DOWN,
                Key::RIGHT,
                Key::DELETE,
            ],
        );
        quit(taps(script, &[Key::ESCAPE, Key::ESCAPE]));
    });
    for (key, value) in [
        ("sound_volume", "5"),
        ("music", "MIDI"),
        ("tanks.key.turn_left", "J, A"),
        ("tanks.key.turn_right", "Right"),
        ("subs.depth", "9"),
    ] {
        assert_eq!(saved(&machine, key), value);
    }
}

#[test]
fn the_mouse_alone_works_buttons_sliders_and_choices() {
    let machine = visit(Headless::new(""), |script| {
        script.click_at(245, 157).wait(0.5);
        script
            .click_at(150, 63)
            .click_at(260, 102)
            .click_at(160, 154)
            .wait(0.5);
        script.click_at(245, 180).click_at(0, 0);
    });
    assert_eq!(saved(&machine, "sound_volume"), "0");
    assert_eq!(saved(&machine, "detail"), "Low");
}

#[test]
fn a_name_is_typed_and_kept() {
    let machine = visit(Headless::new(""), |script| {
        taps(script, &[Key::N, Key::DOWN]);
        taps(script, &[Key::BACKSPACE; 7])
            .act(Act::Down(Key::SHIFT))
            .tap(Key::B)
            .act(Act::Up(Key::SHIFT));
        quit(taps(
            script,
            &[
                Key::O,
                Key::B,
                Key::SPACE,
                Key::DIGIT_2,
                Key::SPACE,
                Key::ESCAPE,
            ],
        ));
    });
    assert_eq!(saved(&machine, "name"), "Bob 2");
}

#[test]
fn a_rebound_key_plays_and_the_old_one_does_not() {
    let world = |settings, key| {
        let mut machine = with_settings("/QUICK /SEED 1 /TICKS 100", settings);
        machine.script.wait(3.0).hold(key, 0.5);
        assert_eq!(machine.run::<Tanks>(), 0);
        machine.summary("world").to_owned()
    };
    let rebound = "detail = Low\ntanks.key.raise = U";
    assert_eq!(world(rebound, Key::U), world("detail = Low", Key::UP));
    assert_ne!(world(rebound, Key::U), world(rebound, Key::UP));
}

#[test]
fn a_bad_line_is_reported_and_the_benchmark_ignores_the_file() {
    let text = "music = FM\nsound_volume = loud\n";
    let machine = visit(with_settings("", text), |script| {
        quit(script.tap(Key::SPACE))
    });
    let complaint = "FRONTS.CFG line 2: the value must be a whole number from 0 to 10\r\n";
    assert_eq!(machine.output, complaint);

    let mut bench = with_settings("/BENCH /TICKS 1", text);
    assert_eq!(bench.run::<Tanks>(), 0);
    assert_eq!(bench.output.lines().count(), 1);
    assert_eq!(bench.files[SETTINGS], text.as_bytes());
}

#[test]
fn the_command_line_is_never_saved_and_a_read_only_disk_only_costs_the_saving() {
    let through_options = |script: &mut Script| quit(taps(script, &[Key::O, Key::F9, Key::ESCAPE]));
    let machine = visit(Headless::new("/NOSOUND /DETAIL LOW"), through_options);
    assert_eq!(
        [saved(&machine, "sound"), saved(&machine, "detail")],
        ["default", "default"]
    );

    let mut read_only = Headless::new("");
    read_only.read_only = true;
    assert!(
        !visit(read_only, through_options)
            .files
            .contains_key(SETTINGS)
    );
}

#[test]
fn screenshots_take_the_first_free_names() {
    let mut machine = Headless::new("");
    machine.files.insert("SHOT001.PCX".into(), b"mine".to_vec());
    let machine = visit(machine, |script| quit(taps(script, &[Key::F9, Key::F9])));
    assert_eq!(machine.files["SHOT001.PCX"], b"mine");
    let picture = pcx::Reader::from_mem(&machine.files["SHOT002.PCX"]).unwrap();
    assert_eq!(picture.dimensions(), (320, 200));
    // The notice about the first is no part of the second.
    assert_eq!(machine.files["SHOT002.PCX"], machine.files["SHOT003.PCX"]);
}

#[test]
fn the_idle_menu_shows_a_battle_until_a_key_is_pressed() {
    let machine = visit(Headless::new(""), |script| {
        script
            .act(Act::Capture)
            .wait(30.0)
            .act(Act::Capture)
            .wait(1.0)
            .act(Act::Capture);
        quit(script.tap(Key::Q).wait(1.0).act(Act::Capture));
    });
    let [menu, battle, later, again] = &machine.captures[..] else {
        panic!("the program ended early");
    };
    assert!(menu != battle && battle != later && menu == again);
}

/// The battle opens with a flash.
#[test]
fn the_pause_menu_has_the_same_colours_at_any_moment() {
    let mut machine = Headless::new("/QUICK /SEED 1");
    for _ in 0..40 {
        let script = machine.script.wait(0.05).tap(Key::ESCAPE);
        script.wait(0.3).act(Act::Capture).tap(Key::ESCAPE);
    }
    machine.script.leave();
    assert_eq!(machine.run::<Tanks>(), 0);
    let on_a_button = |capture: &Vec<_>| capture[100 * 320 + 50];
    let colours: Vec<_> = machine.captures[2..].iter().map(on_a_button).collect();
    assert!(
        colours.iter().all(|&colour| colour == colours[0]),
        "{colours:?}"
    );
}

#[test]
fn the_intro_and_the_credits_end_by_themselves() {
    let mut machine = Headless::new("");
    machine.script.wait(12.0).tap(Key::Q);
    assert_eq!(machine.run::<Tanks>(), 0);
}

#[test]
fn the_autopilot_plays_a_whole_war_and_then_another() {
    let mut machine = Headless::new("/AUTO /PLAYERS 2 /SEED 1 /DETAIL LOW /TICKS 12000");
    assert_eq!(machine.run::<Tanks>(), 0);
    assert_eq!(machine.summary("ticks"), "12000");
}
