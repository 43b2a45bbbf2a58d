//! A game with more effects than are in memory at once.

use std::sync::LazyLock;

use fronts::audio::{Effect, EffectFile, EffectSet, EffectTable, Speakers};
use fronts::games::tanks::Tanks;
use fronts::hal::Key;
use headless::Headless;

use crate::rig::{Rig, steady};

const SAMPLES: u16 = 2000;

/// As many as a game may have, with 500 KB of samples in all.
static FILES: LazyLock<Vec<EffectFile>> = LazyLock::new(|| {
    let row = |index| EffectFile::new(format!("E{index}.WAV").leak(), SAMPLES);
    (0..EffectTable::MOST_FILES).map(row).collect()
});

fn set_of(indices: [u8; 3]) -> EffectSet {
    EffectSet::COMMON.with(&indices.map(Effect::of_game))
}

fn level_of(index: u8) -> i8 {
    1 + (index / 2) as i8
}

#[test]
fn only_the_set_that_was_named_is_read_and_heard() {
    let (first, second) = ([0, 40, 249], [40, 41, 200]);
    let table = EffectTable::with_room_for(&FILES, &set_of(first));
    assert!(Speakers::paragraphs(&table) < 16 * 1024 / 16);

    // No other file exists, so reading one would bring a message.
    let file = |&index: &u8| {
        (
            format!("E{index}.WAV"),
            steady(level_of(index), SAMPLES.into()),
        )
    };
    let mut rig = Rig::with_table(&table, first.iter().chain(&second).map(file).collect());
    for set in [first, second, first] {
        assert_eq!(rig.load_set(&set_of(set)), "");
        for index in [0, 1, 40, 41, 200, 249] {
            let level = if set.contains(&index) {
                level_of(index)
            } else {
                0
            };
            assert_eq!(rig.hear(Effect::of_game(index), 1), [level; 256], "{index}");
        }
    }

    rig.machine.files.clear();
    assert_eq!(rig.load_set(&set_of(first)), "", "it is in memory already");
}

#[test]
fn the_menus_read_none_of_a_matchs_sounds() {
    let mut machine = Headless::new("/DETAIL LOW");
    let is_for_a_match = |name: &str| name.ends_with(".WAV") || name.ends_with("BATTLE.MID");
    (machine.files).retain(|name, _| name.starts_with("COMMON") || !is_for_a_match(name));
    // Past the intro, out of the main menu, and past the credits.
    for key in [Key::SPACE, Key::DOWN, Key::Q, Key::SPACE] {
        machine.script.wait(1.0).tap(key);
    }
    assert_eq!(machine.run::<Tanks>(), 0);
    assert_eq!(machine.output, "");
    assert!(machine.card.heard.iter().any(|&frame| frame != [0, 0]));
}
