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
    /// What the score holds.
    tune: Option<&'static str>,
    device: MusicDevice,
    volume: u8,
}

impl Jukebox {
    /// Room for about 1,500 notes. A bigger tune plays from the disk.
    pub const DEFAULT_TUNE_BYTES: u16 = 7 * 1024;
    pub const PARAGRAPHS: u16 = Self::paragraphs(Self::DEFAULT_TUNE_BYTES);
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
            tune: None,
            device: MusicDevice::Fm,
            volume: Self::FIRST_VOLUME,
        }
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
            if let (Ok(feed), Some(score)) = (&mut self.feed, &mut self.score) {
                let opened = far::bank::loaders(|| feed.open(machine, tune, score));
                self.stop_on_error(machine, opened)?;
            }
        }
        self.start(machine);
        Ok(())
    }

    /// Reads on in a tune that is too big for the score. Call it once a frame. After an error
    /// there is silence.
    pub fn service(&mut self, machine: &mut dyn Machine) -> Result<(), DataError> {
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
    pub fn set_device(&mut self, music: &mut dyn Music, device: MusicDevice) {
        let has_changed = core::mem::replace(&mut self.device, device) != device;
        if has_changed
            && self.score.is_none()
            && let Ok(feed) = &mut self.feed
        {
            self.score = music.stop_music();
            if let Some(score) = self.score.as_mut().filter(|_| feed.is_streaming()) {
                feed.start_over(score);
            }
            self.start(music);
        }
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
            DataError { file, fault }
        })
    }

    #[inline(never)]
    fn start(&mut self, music: &mut dyn Music) {
        if let Some(score) = self.score.take() {
            music.set_music_volume(self.volume);
            music.start_music(self.device, score);
        }
    }
}
