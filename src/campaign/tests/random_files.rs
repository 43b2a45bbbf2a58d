//! Nothing that a file or the network can hold makes the reader or the tracker panic.

use std::vec::Vec;

use super::rig::*;
use crate::campaign::{MISSION_BYTES, receive_mission};
use crate::math::Random;
use crate::mission::{Difficulty, Status};

const SEEDS: u32 = 3000;

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// The sample, with a few of its lines, values or bytes moved, repeated, cut or damaged.
fn mangled(random: &mut Random) -> Vec<u8> {
    let mut lines: Vec<Vec<u8>> = SAMPLE.lines().map(Vec::from).collect();
    for _ in 0..=random.below(4) {
        let [one, other] = [(); 2].map(|()| random.below(lines.len() as u32) as usize);
        let [cut, other_cut] =
            [one, other].map(|it| random.below(lines[it].len() as u32 + 1) as usize);
        let copy = lines[other].clone();
        let sign = |line: &[u8]| line.iter().position(|&byte| byte == b'=').unwrap_or(0);
        match random.below(8) {
            0 => _ = lines.remove(one),
            1 => lines.swap(one, other),
            2 => (0..pick(random, &[1, 3, 9, 50])).for_each(|_| lines.insert(one, copy.clone())),
            3 => lines[one].truncate(cut),
            4 => lines[one].insert(cut, random.bits() as u8),
            5 => _ = lines[one].splice(cut.., copy[other_cut..].repeat(pick(random, &[1, 80]))),
            6 => _ = lines[one].splice(..0, *pick(random, &[b"hard:", b"easy:"])),
            _ => {
                let start = sign(&lines[one]);
                lines[one].splice(start.., copy[sign(&copy)..].iter().copied());
            }
        }
    }
    lines.join(&b'\n')
}

fn play_at_random(game: &mut Game, random: &mut Random) {
    game.start(1 + random.below(2) as u8);
    let zones = game.tracker.mission.zones.as_slice().iter();
    let mut fates: Vec<_> = zones.map(|zone| Status::At(zone.centre)).collect();
    fates.extend([Status::Lost, Status::Collected]);
    for _ in 0..8 {
        game.sea.counters[random.below(2) as usize] += 1;
        let unit = random.below(game.sea.units.len() as u32) as usize;
        game.set(unit, pick(random, &fates));
    }
    game.wait(6);
}

fn receive(bytes: &[u8]) -> Option<Game> {
    let mut block = block_of(MISSION_BYTES);
    block.write(0, bytes);
    let mut game = read(&with("[event]\ntime = 1\nend = won"));
    let (mission, words) = (&mut game.tracker.mission, &mut game.words);
    receive_mission(&block, 0, &VOCABULARY, mission, words).map(|_| game)
}

#[test]
fn a_mangled_file_is_refused_or_can_be_sent_and_played() {
    let mut accepted = 0;
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        match read_at(&mangled(&mut random), pick(&mut random, &Difficulty::ALL)) {
            Ok(mut game) => {
                accepted += 1;
                let sent = game.bytes();
                assert_eq!(
                    receive(&sent).map(|mut it| it.bytes()),
                    Some(sent),
                    "seed {seed}"
                );
                play_at_random(&mut game, &mut random);
            }
            Err(mistake) => assert!(mistake.is_ascii() && mistake.len() < 260, "{mistake}"),
        }
    }
    assert!(
        (SEEDS / 10..SEEDS * 9 / 10).contains(&accepted),
        "{accepted}"
    );
}

#[test]
fn damaged_bytes_from_the_network_are_refused_or_can_be_played() {
    let (sent, mut accepted) = (read(SAMPLE).bytes(), 0);
    for seed in 0..SEEDS {
        let (mut random, mut bytes) = (Random::new(seed), sent.clone());
        for _ in 0..=random.below(3) {
            let byte = pick(&mut random, &[0, 1, 2, 9, 40, 255]);
            bytes[random.below(sent.len() as u32) as usize] = byte;
        }
        if let Some(mut game) = receive(&bytes) {
            accepted += 1;
            play_at_random(&mut game, &mut random);
        }
    }
    assert!(
        (SEEDS / 10..SEEDS * 9 / 10).contains(&accepted),
        "{accepted}"
    );
}
