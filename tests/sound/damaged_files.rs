//! A sound or a tune that cannot be played costs itself and a message, and not the game.

use fronts::engine::Game;
use fronts::games::subs::Subs;
use fronts::games::tanks::Tanks;
use headless::{Act, Headless};

const MATCH: &str = "/QUICK /AUTO /SEED 3 /TICKS 150 /DETAIL LOW";

/// Plays a match with these files cut short, and captures the screen two seconds in.
fn play<G: Game>(damaged: &[&str]) -> Headless {
    let mut machine = Headless::for_game::<G>(MATCH);
    for name in damaged {
        machine.files.get_mut(*name).unwrap().truncate(100);
    }
    machine.script.wait(2.0).act(Act::Capture);
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    machine
}

#[track_caller]
fn assert_costs_only_a_message<G: Game>(files: &[&str]) {
    let sound = play::<G>(&[]);
    for &file in files {
        let damaged = play::<G>(&[file]);
        let lines = Vec::from_iter(damaged.output.lines());
        assert_eq!(lines.len(), 2, "the message and the summary: {lines:?}");
        assert_eq!(
            lines[0],
            format!("Not played: {file}: the file is cut short")
        );
        assert_eq!(damaged.summary("world"), sound.summary("world"));
        assert!(damaged.card.heard.iter().any(|&frame| frame != [0, 0]));

        let middle_of_the_notice = 5 * 320 + 100..5 * 320 + 220;
        let notice = |run: &Headless| run.captures[0][middle_of_the_notice.clone()].to_vec();
        assert_ne!(notice(&damaged), notice(&sound), "{file}");
    }
}

#[test]
fn an_effect_a_tune_or_the_patches() {
    assert_costs_only_a_message::<Tanks>(&[r"TANKS\FIRE.WAV", r"TANKS\BATTLE.MID", "PATCHES.FM"]);
}

#[test]
fn a_stream_or_a_common_effect() {
    assert_costs_only_a_message::<Subs>(&[r"SUBS\OCEAN.WAV", r"COMMON\TICK.WAV"]);
}

#[test]
fn of_many_files_the_first_four_are_named() {
    let names = ["FIRE", "BLAST", "DIRT", "CLANG", "HORN"].map(|it| format!(r"TANKS\{it}.WAV"));
    let machine = play::<Tanks>(&names.each_ref().map(String::as_str));
    let lines = Vec::from_iter(machine.output.lines());
    assert!((lines.iter().zip(&names[..4])).all(|(line, name)| line.contains(name)));
    assert_eq!(lines[4], "Not played: more files besides these");
}
