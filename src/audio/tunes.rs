//! Whatever plays in the background: a MIDI or XMI file, or a streamed WAV.

use super::{Jukebox, Streaming};
use crate::hal::{DataError, Machine, MusicDevice, NoSound};

/// One tune at a time, of either kind, under the one pair of music settings.
pub struct Tunes<'a> {
    jukebox: &'a mut Jukebox,
    stream: Option<&'a mut dyn Streaming>,
    /// The last tune that was asked for, even if it could not be played.
    requested: Option<&'static str>,
}

impl<'a> Tunes<'a> {
    /// A game needs `stream` only if [`any_is_streamed`] says so. Without one, a WAV is silence.
    pub fn new(jukebox: &'a mut Jukebox, stream: Option<&'a mut dyn Streaming>) -> Self {
        Self {
            jukebox,
            stream,
            requested: None,
        }
    }

    /// Reads the FM patches, which has to be done once before any MIDI tune is played.
    pub fn load_patches(&mut self, machine: &mut dyn Machine) -> Result<(), DataError> {
        self.jukebox.load_patches(machine)
    }

    /// Starts a tune in place of any other, unless it was the last one asked for. So it can be
    /// called on every frame, and a bad file gives one error and then silence.
    pub fn play(&mut self, machine: &mut dyn Machine, file: &'static str) -> Result<(), DataError> {
        if self.requested.replace(file) == Some(file) {
            return Ok(());
        }
        if is_streamed(file) {
            self.jukebox.stop(machine);
            return match &mut self.stream {
                Some(stream) => stream.play(machine, file),
                None => Ok(()),
            };
        }
        if let Some(stream) = &mut self.stream {
            stream.stop(machine);
        }
        self.jukebox.play(machine, file)
    }

    /// Why this run can play no MIDI tune, whatever the settings.
    pub fn absence(&self) -> Option<NoSound> {
        self.jukebox.absence()
    }

    /// A stream is heard through the sound card whatever the device, unless that is none.
    pub fn adjust(
        &mut self,
        machine: &mut dyn Machine,
        device: MusicDevice,
        volume: u8,
    ) -> Result<(), DataError> {
        if let Some(stream) = &mut self.stream {
            let is_on = device != MusicDevice::None;
            // Samples are much louder than the FM tunes that share this setting.
            let level = (volume * 2).div_ceil(3);
            stream.set_volume(if is_on { level } else { 0 });
        }
        self.jukebox.set_volume(machine, volume);
        self.jukebox.set_device(machine, device)
    }

    /// Call it once a frame. After an error there is silence.
    pub fn service(&mut self, machine: &mut dyn Machine) -> Result<(), DataError> {
        self.jukebox.service(machine)?;
        match &mut self.stream {
            Some(stream) => stream.service(machine),
            None => Ok(()),
        }
    }

    /// Also closes the file of a tune that is played from the disk.
    pub fn stop(&mut self, machine: &mut dyn Machine) {
        self.requested = None;
        self.jukebox.stop(machine);
        if let Some(stream) = &mut self.stream {
            stream.stop(machine);
        }
    }
}

const fn is_streamed(file: &str) -> bool {
    matches!(file.as_bytes(), [.., b'.', b'W', b'A', b'V'])
}

pub const fn any_is_streamed(files: &[&str]) -> bool {
    match files {
        [] => false,
        [first, rest @ ..] => is_streamed(first) || any_is_streamed(rest),
    }
}
