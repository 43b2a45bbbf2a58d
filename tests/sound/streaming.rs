//! A long WAV from the disk.

use fronts::audio::{Cue, Jukebox, Stream, Streaming, Tunes};
use fronts::far::Arena;
use fronts::hal::MusicDevice;

use crate::rig::{FIRST, Rig, exactly, steady};

fn with_music(music: Vec<u8>) -> (Rig, Stream) {
    let mut rig = Rig::load(steady(10, 4000), steady(0, 2)).unwrap();
    rig.machine.files.insert("MUSIC.WAV".into(), music);
    (rig, Stream::new(&mut Arena::on_host(Stream::PARAGRAPHS)))
}

#[test]
fn every_sample_is_played_in_turn_round_and_round_at_any_frame_rate() {
    let music = || (0..70_001).map(|index: i32| (index % 251 + index / 997) as i8);
    for blocks_a_frame in [1, 50] {
        let (mut rig, mut stream) = with_music(exactly(music()));
        stream.play(&mut rig.machine, "MUSIC.WAV").unwrap();
        let mut heard = Vec::new();
        while heard.len() < 150_000 {
            heard.extend(rig.listen_on_the_left(blocks_a_frame));
            stream.service(&mut rig.machine).unwrap();
        }
        assert!(music().cycle().take(heard.len()).eq(heard));
    }
}

#[test]
fn it_has_a_voice_and_a_volume_of_its_own() {
    let (mut rig, mut stream) = with_music(steady(64, 20_000));
    stream.set_volume(6);
    stream.play(&mut rig.machine, "MUSIC.WAV").unwrap();
    rig.speakers.play(Cue::new(FIRST));
    assert_eq!(rig.level(), [42, 42]);
    rig.speakers.silence();
    assert_eq!(rig.level(), [32, 32]);
    stream.stop(&mut rig.machine);
    assert_eq!(rig.level(), [0, 0]);
}

#[test]
fn a_wav_is_a_tune_like_any_other() {
    let (mut rig, mut stream) =
        with_music(exactly((0..20_000).map(|at| (64 + at / 256 % 8 * 8) as i8)));
    let drone = assets::compile_tune("part a 17\nsection s\na | c4\nplay s").unwrap();
    rig.machine.files.insert("DRONE.MID".into(), drone);
    let mut jukebox = Jukebox::new(&mut Arena::on_host(Jukebox::PARAGRAPHS));
    let mut tunes = Tunes::new(&mut jukebox, Some(&mut stream));
    tunes
        .adjust(&mut rig.machine, MusicDevice::Mpu401, 10)
        .unwrap();

    // The stream's level, and whether a MIDI note started.
    let mut play = |tunes: &mut Tunes, file| {
        tunes.play(&mut rig.machine, file).unwrap();
        tunes.service(&mut rig.machine).unwrap();
        let level = rig.level()[0];
        let sent = std::mem::take(&mut rig.machine.music.log.midi);
        let bytes = Vec::from_iter(sent.iter().map(|entry| entry.1));
        (level, bytes.windows(2).any(|pair| pair == [60, 108]))
    };
    assert_eq!(play(&mut tunes, "MUSIC.WAV"), (40, false));
    assert_eq!(play(&mut tunes, "MUSIC.WAV"), (45, false));
    assert_eq!(play(&mut tunes, "DRONE.MID"), (0, true));
    assert_eq!(play(&mut tunes, "MUSIC.WAV"), (40, false));

    tunes
        .adjust(&mut rig.machine, MusicDevice::None, 10)
        .unwrap();
    tunes.service(&mut rig.machine).unwrap();
    assert_eq!(rig.level(), [0, 0]);
}

#[test]
fn a_missing_or_very_short_file_is_named() {
    let (mut rig, mut stream) = with_music(steady(64, 5000));
    let short = stream.play(&mut rig.machine, "MUSIC.WAV").unwrap_err();
    assert_eq!(
        short.to_string(),
        "MUSIC.WAV: it must last at least a second"
    );
    let missing = stream.play(&mut rig.machine, "GONE.WAV").unwrap_err();
    assert_eq!(missing.to_string(), "GONE.WAV: file not found");
}
