//! The music as a game sees it.

use super::{bank, midi_file, score};
use crate::audio::tunes::is_streamed;
use crate::far::{Arena, FarBlock, overlaid, paragraphs_for};
use crate::hal::{DataError, DataFile, Files, Machine, Music, MusicDevice, NoSound};

/// Holds one tune at a time, and has the machine play it round and round.
///
/// Only [`Self::load`] is for use before the game has taken the machine over.
pub struct Jukebox {
    /// `None` while the machine has it.
    score: Option<FarBlock>,
    /// What the score holds.
    tune: Option<&'static str>,
    /// Whether the tune should be playing, if only there is a device.
    is_on: bool,
    device: MusicDevice,
    volume: u8,
    /// Why it has no memory, if it has none.
    absence: Option<NoSound>,
}

impl Jukebox {
    pub const PARAGRAPHS: u16 = paragraphs_for(score::BYTES);
    pub const LOUDEST: u8 = 10;
    /// Until it is told the player's setting.
    const FIRST_VOLUME: u8 = 7;

    /// Set to FM, because an MPU-401 that answers may have no synthesiser behind it.
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            score: Some(arena.take(score::BYTES)),
            absence: None,
            ..Self::absent(NoSound::SwitchedOff)
        }
    }

    /// A jukebox that takes no memory, reads no file and plays nothing.
    pub fn absent(reason: NoSound) -> Self {
        Self {
            score: None,
            absence: Some(reason),
            tune: None,
            is_on: false,
            device: MusicDevice::Fm,
            volume: Self::FIRST_VOLUME,
        }
    }

    /// Why it was made [`absent`](Self::absent), if it was.
    pub fn absence(&self) -> Option<NoSound> {
        self.absence
    }

    /// Reads the patches and checks every MIDI tune, so that a bad file is found before play
    /// starts. The last tune stays loaded. Call it once, first.
    #[inline(never)]
    pub fn load(&mut self, files: &mut dyn Files, tunes: &[&'static str]) -> Result<(), DataError> {
        if let Some(score) = &mut self.score {
            DataFile::read(files, bank::FILE, &mut |file| bank::read(file, score))?;
        }
        for tune in tunes.iter().filter(|tune| !is_streamed(tune)) {
            self.read(files, tune)?;
        }
        Ok(())
    }

    /// Starts a tune, unless it is playing already. After an error there is silence.
    #[inline(never)]
    pub fn play(&mut self, machine: &mut dyn Machine, tune: &'static str) -> Result<(), DataError> {
        if self.absence.is_some() {
            return Ok(());
        }
        if self.tune != Some(tune) {
            self.stop(machine);
            self.read(machine, tune)?;
        }
        self.start(machine);
        Ok(())
    }

    #[inline(never)]
    pub fn stop(&mut self, music: &mut dyn Music) {
        self.is_on = false;
        if self.score.is_none() {
            self.score = music.stop_music();
        }
    }

    pub fn volume(&self) -> u8 {
        self.volume
    }

    /// From 0, which is silent, to [`Self::LOUDEST`].
    pub fn set_volume(&mut self, music: &mut dyn Music, volume: u8) {
        self.volume = volume.min(Self::LOUDEST);
        music.set_music_volume(self.volume);
    }

    pub fn device(&self) -> MusicDevice {
        self.device
    }

    /// A tune that is playing starts again on the new device. One that is missing stays silent.
    pub fn set_device(&mut self, music: &mut dyn Music, device: MusicDevice) {
        if device != self.device {
            self.device = device;
            if self.is_on {
                self.stop(music);
                self.start(music);
            }
        }
    }

    /// Whether a device answers. Some MPU-401s never do, and play all the same.
    pub fn is_detected(music: &mut dyn Music, device: MusicDevice) -> bool {
        music.has_music_device(device)
    }

    #[inline(never)]
    fn read(&mut self, files: &mut dyn Files, tune: &'static str) -> Result<(), DataError> {
        self.tune = None;
        if let Some(score) = &mut self.score {
            DataFile::read(files, tune, &mut |file| {
                overlaid(|| midi_file::read(file, score))
            })?;
            self.tune = Some(tune);
        }
        Ok(())
    }

    #[inline(never)]
    fn start(&mut self, music: &mut dyn Music) {
        self.is_on = true;
        if let Some(score) = self.score.take() {
            music.set_music_volume(self.volume);
            music.start_music(self.device, score);
        }
    }
}
