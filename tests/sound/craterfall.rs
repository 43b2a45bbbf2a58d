//! What a player of Craterfall hears.

use fronts::games::tanks::Tanks;
use fronts::hal::Key;
use headless::{Headless, Script};

use crate::rig::steady;

/// Plays the game with every effect but one silenced, and returns the frames that had sound.
fn hear_only(effect: &str, options: &str, play: impl FnOnce(&mut Script)) -> Vec<[i8; 2]> {
    let mut machine = Headless::new(options);
    for (name, bytes) in &mut machine.files {
        if name.ends_with(".WAV") {
            *bytes = steady(if name.contains(effect) { 100 } else { 0 }, 500);
        }
    }
    play(&mut machine.script);
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    let frames = machine.card.heard.into_iter();
    frames.filter(|&frame| frame != [0, 0]).collect()
}

#[test]
fn the_players_tank_answers_its_keys() {
    const BATTLE: &str = "/QUICK /SEED 3 /PLAYERS 2 /TICKS 650 /DETAIL LOW";

    for (effect, key) in [
        ("SERVO", Key::LEFT),
        ("TRACKS", Key::W),
        ("BREECH", Key::SPACE),
    ] {
        let idle = hear_only(effect, BATTLE, |_| {}).len();
        let heard = hear_only(effect, BATTLE, |script| _ = script.wait(7.0).hold(key, 0.3));
        // A loop that was never released would go on for seconds.
        assert!((400..6000).contains(&(heard.len() - idle)), "{effect}");
    }
}

#[test]
fn blasts_come_from_both_sides_and_from_near_and_far() {
    let heard = hear_only("BLAST", "/BENCH /TICKS 1500 /DETAIL LOW", |_| {});
    assert!(heard.iter().any(|&[left, right]| left > right));
    assert!(heard.iter().any(|&[left, right]| right > left));
    let louder_sides = || heard.iter().map(|&[left, right]| left.max(right));
    assert!(louder_sides().min().unwrap() < louder_sides().max().unwrap() / 2);
}
