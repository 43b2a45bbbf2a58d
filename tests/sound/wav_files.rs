//! WAV files as tools save them, and as accidents leave them.

use std::f64::consts::TAU;

use fronts::audio::{Cue, EffectSet, Stream, Streaming};
use fronts::far::Arena;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rig::{FIRST, Rig, SECOND, assert_is_the_tone, exactly, steady, tone, tone_levels, wav};

fn play(file: Vec<u8>, blocks: usize) -> Result<Vec<i8>, String> {
    let mut rig = Rig::load(file, steady(0, 2))?;
    rig.speakers.play(Cue::new(FIRST));
    Ok(rig.listen_on_the_left(blocks))
}

fn riff(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let mut body = b"WAVE".to_vec();
    for (name, bytes) in chunks {
        body.extend([&name[..], &(bytes.len() as u32).to_le_bytes(), bytes].concat());
        body.resize(body.len().next_multiple_of(2), 0);
    }
    [&b"RIFF"[..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

fn patched(mut file: Vec<u8>, at: usize, bytes: &[u8]) -> Vec<u8> {
    file[at..][..bytes.len()].copy_from_slice(bytes);
    file
}

/// The body of a `fmt ` chunk for one channel at 48 kHz.
fn mono_format(code: u16, bits: u16) -> Vec<u8> {
    let plain = wav(48_000, 1, 16, 0..1)[20..36].to_vec();
    patched(
        patched(plain, 0, &code.to_le_bytes()),
        14,
        &bits.to_le_bytes(),
    )
}

#[test]
fn every_rate_width_and_number_of_channels_gives_the_same_sound() {
    for rate in [
        5512, 8000, 11_025, 22_050, 44_100, 48_000, 96_000, 192_000, 384_000,
    ] {
        for (channels, bits) in [(1, 8), (2, 8), (1, 16), (2, 16), (2, 24), (1, 32), (6, 24)] {
            let heard = play(tone(rate, channels, bits, 0.1), 6).unwrap();
            assert_is_the_tone(&heard, 0.1, if rate < 8000 { 14.0 } else { 10.0 });
        }
    }
}

#[test]
fn floating_point_gives_the_same_sound() {
    let singles = tone_levels(48_000, 0.1).flat_map(|level| (level as f32).to_le_bytes());
    let doubles = tone_levels(48_000, 0.1).flat_map(f64::to_le_bytes);
    let (singles, doubles) = (Vec::from_iter(singles), Vec::from_iter(doubles));
    let extension = b"\x16\0\x20\0\x04\0\0\0\x03\0\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71";
    let extensible = [&mono_format(0xFFFE, 32), &extension[..]].concat();
    for (format, data) in [
        (mono_format(3, 32), &singles),
        (mono_format(3, 64), &doubles),
        (extensible, &singles),
    ] {
        let heard = play(riff(&[(b"fmt ", &format), (b"data", data)]), 6).unwrap();
        assert_is_the_tone(&heard, 0.1, 10.0);
    }
}

#[test]
fn sound_in_one_channel_of_six_keeps_its_level() {
    let centre_only = |level: f64| [0, 0, (level * 32_768.0) as i16, 0, 0, 0];
    let file = wav(
        48_000,
        6,
        16,
        tone_levels(48_000, 0.1).flat_map(centre_only),
    );
    assert_is_the_tone(&play(file, 6).unwrap(), 0.1, 10.0);
}

#[test]
fn a_pitch_too_high_to_keep_is_mostly_filtered_out() {
    let shrill = (0..10_000).map(|frame| (25_600.0 * (TAU * 0.24 * f64::from(frame)).sin()) as i16);
    let heard = play(wav(44_100, 1, 16, shrill), 8).unwrap();
    assert!(heard.iter().all(|level| level.abs() < 10));
}

#[test]
fn the_layouts_of_real_tools_give_the_same_sound() {
    let plain = exactly(-50..51);
    let (format, data) = (&plain[20..36], &plain[44..145]);
    let guid = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71";
    let extensible = [b"\xFE\xFF", &format[2..], b"\x16\0\x08\0\x04\0\0\0", guid].concat();
    let expected = play(plain.clone(), 1);
    assert_eq!(expected.as_ref().unwrap()[100], 50);

    for file in [
        riff(&[(b"fmt ", &[format, &[0, 0]].concat()), (b"data", data)]),
        riff(&[(b"fmt ", &extensible), (b"fact", &[0; 4]), (b"data", data)]),
        riff(&[(b"JUNK", &[7; 2001]), (b"fmt ", format), (b"data", data)]),
        riff(&[(b"fmt ", format), (b"data", data), (b"LIST", b"INFO")]),
        riff(&[(b"data", data), (b"fmt ", format)]),
        // Written to a pipe, by ffmpeg and by sox.
        patched(patched(plain[..145].into(), 4, &[0xFF; 4]), 40, &[0xFF; 4]),
        patched(plain[..145].into(), 40, &0x7FFF_F000_u32.to_le_bytes()),
    ] {
        assert_eq!(play(file, 1), expected);
    }
}

#[test]
fn a_file_that_cannot_be_played_is_named_with_the_cause_and_costs_only_itself() {
    const CUT_SHORT: &str = "the file is cut short";

    let good = || tone(8000, 1, 8, 0.1);
    for (file, cause) in [
        (b"ID3, and then an MP3".into(), "not a WAV file"),
        (patched(good(), 20, &[0x55]), "compressed: save it as PCM"),
        (patched(good(), 22, &[0]), "it must have 1 to 32 channels"),
        (tone(999, 1, 8, 0.1), "the rate must be 1 to 768 kHz"),
        (steady(0, 0), "it holds no sound"),
        (good()[..500].into(), CUT_SHORT),
        (good()[..36].into(), CUT_SHORT),
        (Vec::new(), CUT_SHORT),
        (riff(&[(b"JUNK", &[][..]); 101]), "it has over 100 chunks"),
    ] {
        let mut rig = Rig::with_files(file, steady(50, 256));
        let message = rig.load_set(&EffectSet::ALL);
        assert_eq!(message, format!("Not played: FIRST.WAV: {cause}\r\n"));
        assert_eq!(rig.hear(FIRST, 1), [0; 256]);
        assert_eq!(rig.hear(SECOND, 1), [50; 256]);
    }
}

fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), Just(0), Just(0xFF), 1..17_u8];
    let damage = prop::collection::vec((0..48_usize, byte), 0..4);
    let shape = (1000..=200_000_u32, 1..=3_u16, 1..=4_u16);
    let frames = prop_oneof![8 => 1..40, 1 => 8000..20_000];
    let cut = prop_oneof![4 => Just(usize::MAX), 1 => 0..100_usize];
    (shape, frames, damage, cut).prop_map(|((rate, channels, bytes), frames, damage, cut)| {
        let samples = (0..frames * i32::from(channels)).map(|index| (index * 32_767) as i16);
        let mut file = wav(rate, channels, 8 * bytes, samples);
        for (at, byte) in damage {
            let last = file.len() - 1;
            file[at.min(last)] = byte;
        }
        file.truncate(cut);
        file
    })
}

fn any_chunks() -> impl Strategy<Value = Vec<u8>> {
    let name = prop_oneof![Just(*b"fmt "), Just(*b"data"), any::<[u8; 4]>()];
    let chunks = prop::collection::vec((name, any::<Vec<u8>>()), 0..5);
    chunks.prop_map(|chunks| {
        let borrowed: Vec<_> = (chunks.iter().map(|(name, body)| (name, &body[..]))).collect();
        riff(&borrowed)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_make_the_reader_or_the_mixer_panic_or_hang(
        file in prop_oneof![4 => damaged_file(), 1 => any_chunks(), 1 => any::<Vec<u8>>()],
        pitch: u16,
    ) {
        match Rig::load(file, steady(0, 2)) {
            Err(line) => prop_assert!(line.starts_with("Not played: FIRST.WAV: ")),
            Ok(mut rig) => {
                let mut stream = Stream::new(&mut Arena::on_host(Stream::PARAGRAPHS));
                let _ = stream.play(&mut rig.machine, "FIRST.WAV");
                rig.speakers.hold(Cue::new(FIRST).pitch(pitch % 600));
                rig.listen(2);
                prop_assert_eq!(stream.service(&mut rig.machine), Ok(()));
            }
        }
    }
}
