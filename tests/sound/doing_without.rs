//! Runs that take no memory for effects or for music.

use fronts::games::subs::Subs;
use fronts::hal::{MusicDevice, NoSound, System};
use headless::Headless;

const HUNT: &str = "/QUICK /SEED 2 /TICKS 40 /DETAIL LOW";

/// Plays Pingdeep, which also has a stream, without the files that `is_removed` picks.
fn play(options: &str, is_removed: fn(&str) -> bool, equip: fn(&mut Headless)) -> Headless {
    let mut machine = Headless::for_game::<Subs>(&format!("{HUNT} {options}"));
    machine.files.retain(|name, _| !is_removed(name));
    equip(&mut machine);
    assert_eq!(machine.run::<Subs>(), 0, "{}", machine.output);
    assert_eq!(machine.output.lines().count(), 1, "{}", machine.output);
    machine
}

fn is_sampled(name: &str) -> bool {
    name.ends_with(".WAV")
}

fn is_for_midi(name: &str) -> bool {
    name.ends_with(".MID") || name.ends_with(".FM")
}

#[test]
fn what_cannot_be_heard_takes_no_memory_and_is_never_read() {
    let everything = play("", |_| false, |_| {});
    let no_card = play("", is_sampled, |pc| pc.card.fitted = Err(NoSound::NotSet));
    let no_music = play("", is_for_midi, |pc| pc.music.are_missing = true);
    let silent = play("/NOSOUND", |it| is_sampled(it) || is_for_midi(it), |_| {});

    let saved_kb = |run: &Headless| everything.memory_used_kb() - run.memory_used_kb();
    assert!(saved_kb(&no_card) >= 40);
    assert!(saved_kb(&no_music) >= 8);
    assert!(saved_kb(&silent) >= 40 + 8);
    for run in [&no_card, &no_music, &silent] {
        assert_eq!(run.summary("world"), everything.summary("world"));
    }
    assert!(no_music.card.heard.iter().any(|&frame| frame != [0, 0]));
    assert!(silent.card.heard.is_empty());
    assert_eq!(silent.music.playing_on(), MusicDevice::None);
}
