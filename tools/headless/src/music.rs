//! The headless machine's music devices, which keep what they are sent.

use std::ops::Range;

use fronts::audio::Sequencer;
use fronts::far::FarBlock;
use fronts::hal::{Duration, Music, MusicDevice, MusicPorts};

use crate::Headless;

/// What has gone to the devices, each with the number of its timer interrupt.
#[derive(Default)]
pub struct MusicLog {
    /// A register and its value.
    pub fm: Vec<(u64, u8, u8)>,
    pub midi: Vec<(u64, u8)>,
    interrupt: u64,
}

impl MusicPorts for MusicLog {
    fn write_fm(&mut self, register: u8, value: u8) {
        self.fm.push((self.interrupt, register, value));
    }

    fn send_midi(&mut self, byte: u8) {
        self.midi.push((self.interrupt, byte));
    }
}

#[derive(Default)]
pub struct MusicDevices {
    pub log: MusicLog,
    /// Stands for a PC with no sound card.
    pub are_missing: bool,
    /// The devices that the program has looked for, which on a PC means writing to their ports.
    pub probed: Vec<MusicDevice>,
    pub has_midpak: bool,
    /// The XMI file that MIDPAK is playing.
    pub midpak_tune: Option<Vec<u8>>,
    sequencer: Sequencer,
}

impl MusicDevices {
    /// What a tune is playing on.
    pub fn playing_on(&self) -> MusicDevice {
        match self.midpak_tune {
            Some(_) => MusicDevice::Midpak,
            None => self.sequencer.device(),
        }
    }

    pub(crate) fn advance_to(&mut self, time: u64) {
        while self.log.interrupt < time / u64::from(Duration::INTERRUPT.0) {
            self.log.interrupt += 1;
            self.sequencer.advance(1, &mut self.log);
        }
    }

    pub(crate) fn silence(&mut self) {
        self.midpak_tune = None;
        self.sequencer.stop(&mut self.log);
    }
}

impl Music for Headless {
    fn may_have_music(&mut self, chosen: MusicDevice) -> bool {
        chosen == MusicDevice::Mpu401 || self.music.has_midpak || !self.music.are_missing
    }

    fn has_music_device(&mut self, device: MusicDevice) -> bool {
        if device == MusicDevice::Midpak {
            return self.music.has_midpak;
        }
        self.music.probed.push(device);
        device == MusicDevice::None || !self.music.are_missing
    }

    fn start_music(&mut self, mut device: MusicDevice, score: FarBlock) {
        assert!(self.taken_over, "music needs the timer");
        if self.music.are_missing {
            device = MusicDevice::None;
        }
        self.music.sequencer.start(device, score);
    }

    fn start_midpak(&mut self, xmi: &FarBlock, bytes: Range<u16>) -> bool {
        assert!(self.taken_over && self.music.has_midpak);
        assert_eq!(self.music.playing_on(), MusicDevice::None);
        let mut file = vec![0; bytes.len()];
        xmi.read(bytes.start, &mut file);
        self.music.midpak_tune = Some(file);
        true
    }

    /// This MIDPAK keeps no time, so its tunes never finish.
    fn repeat_midpak_tune(&mut self) {}

    fn with_score(&mut self, work: &mut dyn FnMut(&mut FarBlock, u16)) {
        self.music.sequencer.with_score(work);
    }

    fn stop_music(&mut self) -> Option<FarBlock> {
        self.music.silence();
        self.music.sequencer.take_score()
    }

    fn set_music_volume(&mut self, volume: u8) {
        self.music.sequencer.set_volume(volume);
    }
}
