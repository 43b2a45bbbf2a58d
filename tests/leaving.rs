//! Nothing ends a match, or closes a screen, unless the player means it.

use fronts::engine::Game;
use fronts::games::naval::Naval;
use fronts::games::racer::Racer;
use fronts::games::space::Space;
use fronts::games::subs::Subs;
use fronts::games::tanks::Tanks;
use fronts::hal::{Duration, Key};
use headless::{Act, Headless, Script};

const SHORT_MATCHES: &str = "\
tanks.tanks = 2
subs.minutes = 1
space.minutes = 1
racer.cars = 2
racer.event = Track 1
naval.ships = 2
naval.skill = Admirals
naval.battles = 1
";

fn machine<G: Game>(options: &str) -> Headless {
    let mut machine = Headless::for_game::<G>(&format!("/SEED 1 /DETAIL LOW /NOSOUND {options}"));
    machine.frame_time = Duration::from_millis(70);
    machine
        .files
        .insert("FRONTS.CFG".into(), SHORT_MATCHES.into());
    machine
}

/// By way of the main menu, the set-up, and the shop or briefing if there is one.
fn in_battle<G: Game>() -> Headless {
    let mut machine = machine::<G>("/TICKS 100000");
    machine.script.wait(1.0).tap(Key::SPACE).wait(0.5);
    if G::MISSIONS.is_some() {
        // Past Continue and Campaign.
        machine.script.tap(Key::DOWN).tap(Key::DOWN);
    }
    for key in [Key::ENTER, Key::ENTER, Key::SPACE] {
        machine.script.wait(1.5).tap(key);
    }
    machine.script.wait(8.0);
    machine
}

fn run<G: Game>(mut machine: Headless) -> Headless {
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    machine
}

/// The keys come all at once, so each arrives in the first frame of the page that it is meant for.
fn type_ahead<'a>(script: &'a mut Script, keys: &[Key]) -> &'a mut Script {
    keys.iter()
        .fold(script, |script, &key| script.hold(key, 0.0))
}

/// Whether the match is still running after `keys`.
fn plays_on_after<G: Game>(keys: &[Key]) -> bool {
    let mut machine = in_battle::<G>();
    type_ahead(&mut machine.script, keys).wait(10.0).leave();
    let ticks: u32 = run::<G>(machine).summary("ticks").parse().unwrap();
    // The eight seconds before the keys are under 350 ticks.
    ticks > 450
}

fn leaving_and_quitting_ask_first<G: Game>() {
    for request in [
        &[Key::ESCAPE, Key::L][..],
        &[Key::ESCAPE, Key::Q],
        &[Key::BREAK],
    ] {
        for refusal in [Key::N, Key::ENTER, Key::ESCAPE] {
            let keys = [request, &[refusal, Key::R]].concat();
            assert!(plays_on_after::<G>(&keys), "{keys:?}");
        }
        let keys = [request, &[Key::Y, Key::ESCAPE, Key::ESCAPE]].concat();
        assert!(!plays_on_after::<G>(&keys), "{keys:?}");
    }
}

/// The player goes on with `tap` until long after the round has ended, and then rests and does it
/// once more.
fn assert_waits_for_a_rest<G: Game>(round_seconds: f64, period: f64, tap: fn(&mut Script)) {
    let mut machine = in_battle::<G>();
    // In Craterfall, this blows the tank up.
    let script = machine.script.hold(Key::K, 4.0);
    for seconds in [round_seconds, 3.0, 3.0] {
        for _ in 0..(seconds / period) as u32 {
            tap(script);
            script.wait(period);
        }
        script.act(Act::Capture);
    }
    script.wait(5.0).act(Act::Capture);
    tap(script);
    script.wait(2.0).act(Act::Capture).leave();

    let [first, second, third, rested, next] = &run::<G>(machine).captures[..] else {
        panic!("the program ended early");
    };
    assert!(
        first == second && second == third,
        "the screen did not stay"
    );
    assert!(rested != third, "the player was not told why it stayed");
    assert!(rested != next, "a press that was meant did nothing");
}

fn tap_space(script: &mut Script) {
    script.hold(Key::SPACE, 0.0);
}

#[test]
fn slow_taps_enter_and_clicks_do_not_close_the_standings_either() {
    assert_waits_for_a_rest::<Tanks>(40.0, 1.0, tap_space);
    assert_waits_for_a_rest::<Tanks>(40.0, 0.2, |script| _ = script.hold(Key::ENTER, 0.0));
    // The middle of the row is the gap between Continue and Rematch.
    assert_waits_for_a_rest::<Space>(80.0, 0.2, |script| _ = script.click_at(120, 183));
}

/// What is on the screen after the tank has blown up, with Space tapped all the while, and then
/// `keys` at once.
fn after_a_lost_round(keys: &[Key]) -> Vec<fronts::hal::Rgb> {
    let mut machine = in_battle::<Tanks>();
    let script = machine.script.hold(Key::K, 4.0);
    for _ in 0..300 {
        script.tap(Key::SPACE);
    }
    if keys.first() == Some(&Key::SPACE) {
        script.wait(1.0);
    }
    for &key in keys {
        script.tap(key);
    }
    script.wait(5.0).act(Act::Capture).leave();
    run::<Tanks>(machine).captures.remove(0)
}

#[test]
fn another_key_works_at_once_and_a_double_tap_stops_at_the_shop() {
    let shop = after_a_lost_round(&[Key::SPACE]);
    assert!(shop != after_a_lost_round(&[]));
    assert!(shop == after_a_lost_round(&[Key::ENTER]));
    assert!(shop == after_a_lost_round(&[Key::SPACE, Key::SPACE]));
}

#[test]
fn a_key_that_is_held_or_tapped_does_not_close_the_help_or_the_pause_menu() {
    for opener in [Key::F1, Key::ESCAPE] {
        let mut machine = in_battle::<Tanks>();
        let script = machine.script.hold(Key::SPACE, 3.0).tap(opener);
        for _ in 0..3 {
            script.tap(Key::SPACE);
        }
        script.wait(1.0).act(Act::Capture).wait(3.0);
        script.act(Act::Capture).leave();
        let captures = run::<Tanks>(machine).captures;
        assert!(captures[0] == captures[1], "{opener:?}");
    }
}

#[test]
fn a_key_in_the_first_frame_of_a_menu_is_not_dropped() {
    let mut machine = machine::<Tanks>("");
    // The options' second row is the volume.
    let keys = [Key::SPACE, Key::O, Key::DOWN, Key::LEFT, Key::ESCAPE];
    type_ahead(machine.script.wait(0.5), &keys).leave();
    let saved = String::from_utf8(run::<Tanks>(machine).files["FRONTS.CFG"].clone()).unwrap();
    assert!(saved.contains("sound_volume = 6"), "{saved}");
}

#[test]
fn ctrl_break_saves_the_options_that_are_open() {
    let change = [Key::O, Key::DOWN, Key::LEFT, Key::K, Key::BREAK, Key::Y];
    for (mut machine, opener) in [
        (machine::<Tanks>(""), Key::SPACE),
        (in_battle::<Tanks>(), Key::ESCAPE),
    ] {
        type_ahead(machine.script.wait(0.5).tap(opener), &change);
        machine.script.wait(3.0).act(Act::Capture);
        let machine = run::<Tanks>(machine);
        assert!(machine.captures.is_empty());
        let saved = String::from_utf8_lossy(&machine.files["FRONTS.CFG"]);
        assert!(saved.contains("sound_volume = 6"), "{saved}");
    }
}

macro_rules! game {
    ($title:ident, $game:ty, round_seconds: $seconds:literal) => {
        mod $title {
            use super::*;

            #[test]
            fn leaving_and_quitting_ask_first() {
                super::leaving_and_quitting_ask_first::<$game>();
            }

            #[test]
            fn tapping_the_fire_key_does_not_close_the_standings() {
                assert_waits_for_a_rest::<$game>($seconds, 0.2, tap_space);
            }
        }
    };
}

game!(craterfall, Tanks, round_seconds: 40.0);
game!(pingdeep, Subs, round_seconds: 80.0);
game!(skidlap, Racer, round_seconds: 180.0);
game!(voidrage, Space, round_seconds: 80.0);
game!(keelfire, Naval, round_seconds: 400.0);
