//! A player's effect that is longer than the one that it replaces.

use fronts::audio::EffectSet;
use fronts::hal::{BLOCK_FRAMES, OUTPUT_RATE, System};

use crate::rig::{FIRST, Rig, SECOND, SHARE, assert_is_the_tone, exactly, tone};

const PLENTY_KB: u16 = 200;
/// Just what is left for the network.
const NOTHING_TO_SPARE_KB: u16 = 56;

/// As long as its share allows, and with every sample different from the last.
fn neighbour() -> impl Iterator<Item = i8> {
    (0..SHARE).map(|index| (index * 7) as i8)
}

fn load(first: Vec<u8>, second: Vec<u8>, free_kb: u16) -> Rig {
    let mut rig = Rig::with_files(first, second);
    rig.machine.memory.free_conventional_kb = free_kb;
    assert_eq!(rig.load_set(&EffectSet::ALL), "");
    rig
}

fn blocks_in(seconds: f64) -> usize {
    frames_in(seconds) / BLOCK_FRAMES
}

fn frames_in(seconds: f64) -> usize {
    (seconds * f64::from(OUTPUT_RATE)) as usize
}

fn peak(heard: &[i8], from_seconds: f64, to_seconds: f64) -> u8 {
    let part = &heard[frames_in(from_seconds)..frames_in(to_seconds)];
    part.iter().map(|level| level.unsigned_abs()).max().unwrap()
}

#[test]
fn it_leaves_the_others_exactly_as_they_were_whatever_its_length_and_the_memory() {
    for free_kb in [PLENTY_KB, 70, NOTHING_TO_SPARE_KB] {
        // The first of these is longer than its share, by less than its neighbour's length.
        for seconds in [0.55, 1.0, 3.5, 20.0] {
            let mut rig = load(tone(22_050, 1, 16, seconds), exactly(neighbour()), free_kb);
            let heard = rig.hear(SECOND, 24);
            assert!(neighbour().eq(heard[..SHARE.into()].iter().copied()));
            assert_is_the_tone(&rig.hear(FIRST, 20), seconds, 25.0);
        }
    }
}

#[test]
fn it_plays_whole_up_to_five_seconds() {
    let mut rig = load(tone(48_000, 1, 32, 4.9), exactly(neighbour()), PLENTY_KB);
    assert_is_the_tone(&rig.hear(FIRST, blocks_in(5.2)), 4.9, 12.0);
}

#[test]
fn a_longer_one_fades_out_at_five_seconds() {
    let mut rig = load(tone(8000, 1, 8, 9.0), exactly(neighbour()), PLENTY_KB);
    let heard = rig.hear(FIRST, blocks_in(5.5));
    assert_is_the_tone(&heard[..frames_in(4.3)], 4.3, 14.0);
    assert!((40..60).contains(&peak(&heard, 4.68, 4.7)));
    assert!(peak(&heard, 4.97, 5.0) < 6);
    assert_eq!(peak(&heard, 5.01, 5.4), 0);
}

#[test]
fn with_no_memory_to_spare_it_gets_a_lower_rate_and_then_an_earlier_fade() {
    let hear = |seconds| {
        let file = tone(22_050, 1, 16, seconds);
        let mut rig = load(file, exactly(neighbour()), NOTHING_TO_SPARE_KB);
        assert_eq!(rig.machine.memory_used_kb(), 0);
        rig.hear(FIRST, blocks_in(2.0))
    };
    assert_is_the_tone(&hear(1.2), 1.2, 25.0);

    // Its share lasts 1.5 seconds at 4 kHz.
    let faded = hear(3.5);
    assert_is_the_tone(&faded[..frames_in(1.3)], 1.3, 25.0);
    assert!(peak(&faded, 1.49, 1.9) < 8);
}

#[test]
fn two_long_ones_both_play_whole() {
    let mut rig = load(
        tone(44_100, 2, 16, 4.5),
        tone(44_100, 1, 16, 2.0),
        PLENTY_KB,
    );
    assert_is_the_tone(&rig.hear(FIRST, blocks_in(4.7)), 4.5, 14.0);
    assert_is_the_tone(&rig.hear(SECOND, blocks_in(2.2)), 2.0, 12.0);
}

#[test]
fn effects_that_keep_to_their_shares_take_no_extra_memory() {
    let rig = load(exactly(neighbour()), exactly(neighbour()), PLENTY_KB);
    assert_eq!(rig.machine.memory_used_kb(), 0);
}
