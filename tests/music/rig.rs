//! Makes MIDI files, plays them, and reads back what the devices were told.

use std::sync::LazyLock;

use fronts::audio::Jukebox;
use fronts::audio::music::bank;
use fronts::far::Arena;
use fronts::hal::{Clock, DataError, Duration, MusicDevice, Screen, System};
use headless::Headless;

pub const TUNE: &str = "TUNE.MID";
/// Ticks to a beat, which at the starting tempo makes a tick 10 ms.
pub const DIVISION: u16 = 50;
/// A note is at most half of a timer interrupt from its time.
pub const HALF_AN_INTERRUPT: f64 = 0.0035;

static PATCHES: LazyLock<Vec<u8>> = LazyLock::new(|| assets::build_patches().unwrap().bytes);

pub fn chunk(kind: &[u8; 4], bytes: &[u8]) -> Vec<u8> {
    [kind, &(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

pub fn header(format: u16, tracks: u16, division: u16) -> Vec<u8> {
    let fields = [format, tracks, division].map(u16::to_be_bytes);
    chunk(b"MThd", fields.as_flattened())
}

/// Each event is its wait and its bytes. The track ends 127 ticks after the last.
pub fn track(events: &[&[u8]]) -> Vec<u8> {
    chunk(
        b"MTrk",
        &[&events.concat()[..], &[127, 0xFF, 0x2F, 0]].concat(),
    )
}

pub fn file(events: &[&[u8]]) -> Vec<u8> {
    [header(0, 1, DIVISION), track(events)].concat()
}

/// A note as the FM chip was given it. Times are in seconds from the tune's start.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub voice: usize,
    pub start: f64,
    pub end: Option<f64>,
    /// The frequency as a MIDI key: at the start, and after each change.
    pub keys: Vec<f64>,
    /// The carrier's, in steps of 0.75 dB.
    pub attenuation: u8,
}

impl Note {
    pub fn key(&self) -> u8 {
        self.keys[0].round() as u8
    }
}

/// For [`Rig::wait_with_frames`], as while a game is loading.
pub const NO_FRAMES: u32 = u32::MAX;

pub struct Rig {
    pub machine: Headless,
    pub jukebox: Jukebox,
}

impl Rig {
    /// Starts a file at full volume.
    pub fn start(device: MusicDevice, file: &[u8]) -> Result<Self, DataError> {
        Self::start_with_room(device, file, Jukebox::DEFAULT_TUNE_BYTES)
    }

    pub fn start_with_room(
        device: MusicDevice,
        file: &[u8],
        tune_bytes: u16,
    ) -> Result<Self, DataError> {
        let files = [(bank::FILE, &PATCHES[..]), (TUNE, file)];
        let files = files.map(|(name, bytes)| (name.to_owned(), bytes.to_vec()));
        let mut machine = Headless::with_files("", files.into());
        machine.music.has_midpak = device == MusicDevice::Midpak;
        let mut arena = Arena::on_host(Jukebox::paragraphs(tune_bytes));
        let mut jukebox = Jukebox::with_room(&mut arena, tune_bytes);
        jukebox.load_patches(&mut machine)?;
        machine.take_over().unwrap();
        jukebox.set_device(&mut machine, device).unwrap();
        jukebox.set_volume(&mut machine, Jukebox::LOUDEST);
        jukebox.play(&mut machine, TUNE)?;
        Ok(Self { machine, jukebox })
    }

    pub fn play(device: MusicDevice, file: &[u8], seconds: f64) -> Self {
        let mut rig = Self::start(device, file).unwrap();
        rig.wait(seconds);
        rig
    }

    /// Lets time pass with 70 frames a second.
    pub fn wait(&mut self, seconds: f64) {
        self.wait_with_frames(seconds, 1).unwrap();
    }

    /// Lets time pass with a frame at every `retraces_a_frame`th retrace.
    pub fn wait_with_frames(
        &mut self,
        seconds: f64,
        retraces_a_frame: u32,
    ) -> Result<(), DataError> {
        let span = Duration((seconds * f64::from(Duration::SECOND.0)) as u32);
        let start = self.machine.now();
        let mut retraces = 0;
        while self.machine.now() - start < span {
            self.machine.wait_for_retrace();
            retraces += 1;
            if retraces % retraces_a_frame == 0 {
                self.jukebox.service(&mut self.machine)?;
            }
        }
        Ok(())
    }

    pub fn notes(&self) -> Vec<Note> {
        const CARRIERS: [usize; 9] = [3, 4, 5, 11, 12, 13, 19, 20, 21];

        let mut registers = [0u8; 256];
        let mut sounding = [None; 9];
        let mut notes: Vec<Note> = Vec::new();
        for &(interrupt, register, value) in &self.machine.music.log.fm {
            registers[usize::from(register)] = value;
            let (0xA0..=0xA8 | 0xB0..=0xB8) = register else {
                continue;
            };
            let voice = usize::from(register & 15);
            let (low, high) = (registers[0xA0 + voice], registers[0xB0 + voice]);
            let number = f64::from(u16::from_le_bytes([low, high & 3]));
            let hertz = number * 49_716.0 / f64::from(1 << (20 - (high >> 2 & 7)));
            let key = 69.0 + 12.0 * (hertz / 440.0).log2();
            match (sounding[voice], high & 0x20 != 0) {
                (None, true) => {
                    sounding[voice] = Some(notes.len());
                    notes.push(Note {
                        voice,
                        start: seconds(interrupt),
                        end: None,
                        keys: vec![key],
                        attenuation: registers[0x40 + CARRIERS[voice]] & 63,
                    });
                }
                (Some(note), true) => notes[note].keys.push(key),
                (Some(note), false) => {
                    notes[note].end = Some(seconds(interrupt));
                    sounding[voice] = None;
                }
                (None, false) => {}
            }
        }
        notes
    }

    /// What went out of the MPU-401, as another library reads it.
    pub fn messages(&self) -> Vec<(f64, u8, midly::MidiMessage)> {
        let mut stream = midly::stream::MidiStream::new();
        let mut messages = Vec::new();
        for &(interrupt, byte) in &self.machine.music.log.midi {
            stream.feed(&[byte], |event| match event {
                midly::live::LiveEvent::Midi { channel, message } => {
                    messages.push((seconds(interrupt), channel.as_int(), message));
                }
                _ => panic!("{event:?} was sent"),
            });
        }
        messages
    }
}

/// The notes of a file's first seconds on FM.
pub fn notes_of(file: &[u8], seconds: f64) -> Vec<Note> {
    Rig::play(MusicDevice::Fm, file, seconds).notes()
}

/// A tune starts at the first interrupt.
fn seconds(interrupt: u64) -> f64 {
    (interrupt - 1) as f64 * f64::from(Duration::INTERRUPT.0) / f64::from(Duration::SECOND.0)
}

#[track_caller]
pub fn assert_times(actual: impl IntoIterator<Item = f64>, expected: &[f64]) {
    let actual: Vec<f64> = actual.into_iter().collect();
    let is_close = |(a, b): (&f64, &f64)| (a - b).abs() <= HALF_AN_INTERRUPT;
    assert!(
        actual.len() == expected.len() && actual.iter().zip(expected).all(is_close),
        "{actual:?} should be {expected:?}"
    );
}
