//! Speakers on a headless machine, with two effects of the test's choosing.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::io::Cursor;

use fronts::audio::cues::COMMON_FILES;
use fronts::audio::{Cue, Effect, EffectFile, EffectSet, EffectTable, Faults, Speakers};
use fronts::far::Arena;
use fronts::hal::{BLOCK_FRAMES, Clock, OUTPUT_RATE, System};
use headless::Headless;

pub const FIRST: Effect = Effect::of_game(0);
pub const SECOND: Effect = Effect::of_game(1);

/// How many samples each of the two has room for.
pub const SHARE: u16 = 6000;

const EFFECTS: EffectTable = EffectTable::new(&[
    EffectFile::new("FIRST.WAV", SHARE),
    EffectFile::new("SECOND.WAV", SHARE),
]);

pub struct Rig {
    pub machine: Headless,
    pub speakers: Speakers,
}

impl Rig {
    /// The error is what a game would print.
    pub fn load(first: Vec<u8>, second: Vec<u8>) -> Result<Self, String> {
        let mut rig = Self::with_files(first, second);
        match rig.load_set(&EffectSet::ALL) {
            faults if faults.is_empty() => Ok(rig),
            faults => Err(faults),
        }
    }

    /// Switched on, with nothing loaded.
    pub fn with_files(first: Vec<u8>, second: Vec<u8>) -> Self {
        let files = [("FIRST.WAV".into(), first), ("SECOND.WAV".into(), second)];
        Self::with_table(&EFFECTS, files.into())
    }

    /// The common effects are added to `files`: silent, and as long as the real ones.
    pub fn with_table(table: &EffectTable, mut files: BTreeMap<String, Vec<u8>>) -> Self {
        files.extend(COMMON_FILES.map(|it| (it.name.into(), steady(0, it.samples.into()))));
        let mut machine = Headless::with_files("", files);
        let mut speakers = Speakers::new(&mut Arena::on_host(Speakers::paragraphs(table)), table);
        machine.take_over().unwrap();
        speakers.switch(true);
        speakers.service(&mut machine);
        Self { machine, speakers }
    }

    /// Returns the lines about files that cannot be played.
    pub fn load_set(&mut self, set: &EffectSet) -> String {
        let (mut faults, mut lines) = (Faults::default(), String::new());
        self.speakers
            .load_effects(&mut self.machine, set, &mut faults);
        faults.list(&mut lines).unwrap();
        lines
    }

    /// Plays one effect alone, and returns the left side of the next blocks.
    pub fn hear(&mut self, effect: Effect, blocks: usize) -> Vec<i8> {
        self.speakers.silence();
        self.speakers.play(Cue::new(effect));
        self.listen_on_the_left(blocks)
    }

    /// Services the speakers, and returns the next blocks.
    pub fn listen(&mut self, blocks: usize) -> Vec<[i8; 2]> {
        self.speakers.service(&mut self.machine);
        while self.machine.card.heard.len() < blocks * BLOCK_FRAMES {
            self.machine.now();
        }
        std::mem::take(&mut self.machine.card.heard)
    }

    pub fn listen_on_the_left(&mut self, blocks: usize) -> Vec<i8> {
        self.listen(blocks).iter().map(|frame| frame[0]).collect()
    }

    /// The one frame that the whole of the next block is made of.
    #[track_caller]
    pub fn level(&mut self) -> [i8; 2] {
        let block = self.listen(1);
        assert!(block.iter().all(|&frame| frame == block[0]), "{block:?}");
        block[0]
    }
}

/// `samples` are 16-bit, with the channels in turn.
pub fn wav(rate: u32, channels: u16, bits: u16, samples: impl Iterator<Item = i16>) -> Vec<u8> {
    let format = hound::WavSpec {
        channels,
        sample_rate: rate,
        bits_per_sample: bits,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format).unwrap();
    for sample in samples {
        let wide = i32::from(sample) << 16;
        writer.write_sample(wide >> (32 - bits)).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// At the card's own rate, so that each sample makes one frame.
pub fn exactly(samples: impl Iterator<Item = i8>) -> Vec<u8> {
    let wide = samples.map(|sample| i16::from(sample) << 8);
    wav(OUTPUT_RATE.into(), 1, 8, wide)
}

pub fn steady(level: i8, frames: usize) -> Vec<u8> {
    exactly(std::iter::repeat_n(level, frames))
}

/// The pitch of [`tone`].
pub const HERTZ: f64 = 100.0;

/// A sine wave with a level of 100. In stereo, the two sides differ and their mean is the same.
pub fn tone(rate: u32, channels: u16, bits: u16, seconds: f64) -> Vec<u8> {
    let shares = match channels {
        2 => vec![1.2, 0.8],
        _ => vec![1.0; channels.into()],
    };
    let frames = tone_levels(rate, seconds)
        .flat_map(|level| (shares.iter()).map(move |share| (level * share * 32_768.0) as i16));
    wav(rate, channels, bits, frames)
}

/// The same with full level at 1.
pub fn tone_levels(rate: u32, seconds: f64) -> impl Iterator<Item = f64> {
    let rate = f64::from(rate);
    let frames = 0..(seconds * rate) as u32;
    frames.map(move |frame| 100.0 / 128.0 * (TAU * HERTZ * f64::from(frame) / rate).sin())
}

/// `heard` is the tone for so many seconds, and then silence.
#[track_caller]
pub fn assert_is_the_tone(heard: &[i8], seconds: f64, tolerance: f64) {
    for (frame, &level) in heard.iter().enumerate() {
        let time = frame as f64 / f64::from(OUTPUT_RATE);
        let expected = 100.0 * (TAU * HERTZ * time.min(seconds)).sin();
        assert!((f64::from(level) - expected).abs() < tolerance, "at {time}");
    }
}
