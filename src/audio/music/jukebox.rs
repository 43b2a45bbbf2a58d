//! The music as a game sees it.

use super::feed::Feed;
use super::tracks::{self, Tracks};
use super::{bank, score};
use crate::far::{self, Arena, FarBlock, paragraphs_for};
use crate::hal::{DataError, DataFault, Files, Machine, Music, MusicDevice, NoSound};

/// Holds one tune at a time, and has the machine play it round and round.
///
/// Only [`Self::load_patches`] is for use before the game has taken the machine over.
pub struct Jukebox {
    /// `None` while the machine has it.
    score: Option<FarBlock>,
    /// Or why the jukebox has no memory.
    feed: Result<Feed, NoSound>,
    /// Where MIDPAK plays from, on a PC that has it.
    xmi: Option<FarBlock>,
    /// Whether the tune is with MIDPAK, or would be if that were resident.
    is_on_midpak: bool,
    /// What the score holds, or what MIDPAK has.
    tune: Option<&'static str>,
    device: MusicDevice,
    volume: u8,
}

impl Jukebox {
    /// Room for about 1,500 notes. A bigger tune plays from the disk.
    pub const DEFAULT_TUNE_BYTES: u16 = 7 * 1024;
    pub const PARAGRAPHS: u16 = Self::paragraphs(Self::DEFAULT_TUNE_BYTES);
    /// For a PC that is short of memory, which then reads every tune from the disk as it plays.
    pub const LEAST_TUNE_BYTES: u16 = 1024;
    /// Room for any of the games' own tunes as an XMI file.
    pub const MIDPAK_BYTES: usize = 10 * 1024;
    pub const LOUDEST: u8 = 10;
    /// Until it is told the player's setting.
    const FIRST_VOLUME: u8 = 7;

    /// With room for a tune of 1 to 24 KB.
    pub const fn paragraphs(tune_bytes: u16) -> u16 {
        assert!(matches!(tune_bytes / 1024, 1..=24));
        paragraphs_for((score::RING + tune_bytes) as usize) + paragraphs_for(tracks::BYTES as usize)
    }

    pub fn new(arena: &mut Arena) -> Self {
        Self::with_room(arena, Self::DEFAULT_TUNE_BYTES)
    }

    /// Set to FM, because an MPU-401 that answers may have no synthesiser behind it.
    pub fn with_room(arena: &mut Arena, tune_bytes: u16) -> Self {
        let tracks = Tracks::new(arena.take(tracks::BYTES.into()));
        Self {
            score: Some(arena.take((score::RING + tune_bytes).into())),
            feed: Ok(Feed::new(tracks)),
            ..Self::absent(NoSound::SwitchedOff)
        }
    }

    /// A jukebox that takes no memory, reads no file and plays nothing.
    pub fn absent(reason: NoSound) -> Self {
        Self {
            score: None,
            feed: Err(reason),
            xmi: None,
            is_on_midpak: false,
            tune: None,
            device: MusicDevice::Fm,
            volume: Self::FIRST_VOLUME,
        }
    }

    /// Gives MIDPAK [`Self::MIDPAK_BYTES`] to play from. Without them, or for a bigger tune, it
    /// depends on the PC having memory to spare when the tune starts.
    pub fn make_room_for_midpak(&mut self, arena: &mut Arena) {
        self.xmi = Some(arena.take(Self::MIDPAK_BYTES));
    }

    /// Why it was made [`absent`](Self::absent), if it was.
    pub fn absence(&self) -> Option<NoSound> {
        self.feed.as_ref().err().copied()
    }

    /// Call it once, first. After an error FM is silent, and an MPU-401 plays all the same.
    #[inline(never)]
    pub fn load_patches(&mut self, files: &mut dyn Files) -> Result<(), DataError> {
        let Some(score) = &mut self.score else {
            return Ok(());
        };
        bank::load(files, score).map_err(|fault| DataError {
            file: bank::FILE,
            fault,
        })
    }

    /// Starts a tune, unless it is playing already. After an error there is silence.
    #[inline(never)]
    pub fn play(&mut self, machine: &mut dyn Machine, tune: &'static str) -> Result<(), DataError> {
        if self.tune != Some(tune) {
            self.stop(machine);
            self.tune = Some(tune);
            if self.feed.is_ok() {
                let opened = far::bank::sound_loaders(|| self.open(machine, tune));
                self.stop_on_error(machine, opened)?;
            }
        }
        self.start(machine);
        Ok(())
    }

    fn open(&mut self, machine: &mut dyn Machine, tune: &str) -> Result<(), DataFault> {
        let (Ok(feed), Some(score)) = (&mut self.feed, &mut self.score) else {
            return Ok(());
        };
        if self.device != MusicDevice::Midpak {
            return feed.open(machine, tune, score);
        }
        self.is_on_midpak = true;
        if !machine.has_music_device(MusicDevice::Midpak) {
            return Ok(());
        }
        machine.set_music_volume(self.volume);
        feed.play_on_midpak(machine, tune, &mut self.xmi)
    }

    /// Reads on in a tune that is too big for the score, or has MIDPAK repeat one. Call it once a
    /// frame. After an error there is silence.
    pub fn service(&mut self, machine: &mut dyn Machine) -> Result<(), DataError> {
        if self.is_on_midpak {
            machine.repeat_midpak_tune();
        }
        match &mut self.feed {
            Ok(feed) if feed.is_streaming() => {
                let refilled = feed.refill(machine);
                self.stop_on_error(machine, refilled)
            }
            _ => Ok(()),
        }
    }

    /// Also closes the file of a tune that is played from the disk.
    #[inline(never)]
    pub fn stop(&mut self, machine: &mut dyn Machine) {
        let Ok(feed) = &mut self.feed else { return };
        if self.score.is_none() {
            self.score = machine.stop_music();
        }
        if core::mem::take(&mut self.is_on_midpak) {
            machine.stop_music();
            self.tune = None;
        }
        if feed.is_streaming() {
            feed.close(machine);
            self.tune = None;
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
    pub fn set_device(
        &mut self,
        machine: &mut dyn Machine,
        device: MusicDevice,
    ) -> Result<(), DataError> {
        if core::mem::replace(&mut self.device, device) == device {
            return Ok(());
        }
        if self.is_on_midpak || device == MusicDevice::Midpak {
            // MIDPAK and the sequencer need the tune in different forms, so it is read again.
            let is_playing = self.is_on_midpak || self.score.is_none();
            let tune = self.tune.take().filter(|_| is_playing);
            return tune.map_or(Ok(()), |tune| self.play(machine, tune));
        }
        if self.score.is_none()
            && let Ok(feed) = &mut self.feed
        {
            self.score = machine.stop_music();
            if let Some(score) = self.score.as_mut().filter(|_| feed.is_streaming()) {
                feed.start_over(score);
            }
            self.start(machine);
        }
        Ok(())
    }

    /// Whether a device answers. Some MPU-401s never do, and play all the same.
    pub fn is_detected(music: &mut dyn Music, device: MusicDevice) -> bool {
        music.has_music_device(device)
    }

    /// Names the tune in any error, and forgets it.
    #[inline(never)]
    fn stop_on_error(
        &mut self,
        machine: &mut dyn Machine,
        outcome: Result<(), DataFault>,
    ) -> Result<(), DataError> {
        outcome.map_err(|fault| {
            let file = self.tune.take().unwrap_or_default();
            self.stop(machine);
            let fault = self
                .feed
                .as_ref()
                .map_or(fault, |feed| feed.attribute(fault));
            DataError { file, fault }
        })
    }

    #[inline(never)]
    fn start(&mut self, music: &mut dyn Music) {
        if let Some(score) = self.score.take_if(|_| !self.is_on_midpak) {
            music.set_music_volume(self.volume);
            music.start_music(self.device, score);
        }
    }
}
