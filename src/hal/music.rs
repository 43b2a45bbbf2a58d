//! Music, which the machine plays by itself while the game gets on.

use core::ops::Range;

use crate::far::FarBlock;

/// What music comes out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicDevice {
    None,
    /// The OPL2 of an AdLib or a Sound Blaster.
    Fm,
    /// A General MIDI synthesiser behind an MPU-401.
    Mpu401,
    /// A resident driver that plays XMI files by itself, on whatever card it was set up for.
    Midpak,
}

impl MusicDevice {
    /// For a value of the `music` setting.
    pub fn of_setting(value: u32) -> Self {
        match value {
            1 => Self::Fm,
            2 => Self::Mpu401,
            3 => Self::Midpak,
            _ => Self::None,
        }
    }
}

/// A machine implements this by running an `audio::Sequencer` from its timer. All but the first
/// method are only for use while the game holds the machine; handing it back silences the music.
pub trait Music {
    /// Whether music is worth any memory in this run. `chosen` is the player's setting: an
    /// MPU-401 that nothing else points to is taken on their word, because it may never answer.
    fn may_have_music(&mut self, chosen: MusicDevice) -> bool;

    /// Whether the device answers. Asking does not disturb music that is playing.
    fn has_music_device(&mut self, device: MusicDevice) -> bool;

    /// Plays a score round and round. Any earlier one has been stopped.
    fn start_music(&mut self, device: MusicDevice, score: FarBlock);

    /// Has MIDPAK play the XMI file in these bytes of a block, and returns whether it took it. Any
    /// earlier tune has been stopped. The block must not change until this one is.
    fn start_midpak(&mut self, xmi: &FarBlock, bytes: Range<u16>) -> bool;

    /// Starts MIDPAK's tune again if it has finished.
    fn repeat_midpak_tune(&mut self);

    /// Lends the score, if the machine has one, with the position that it has been played up to.
    /// The sequencer waits meanwhile, so `work` has to be brief.
    fn with_score(&mut self, work: &mut dyn FnMut(&mut FarBlock, u16));

    /// Silences the device, and gives back the score if the machine has one.
    fn stop_music(&mut self) -> Option<FarBlock>;

    /// From 0, which is silent, to 10.
    fn set_music_volume(&mut self, volume: u8);
}

/// The wires from a sequencer to the devices.
pub trait MusicPorts {
    fn write_fm(&mut self, register: u8, value: u8);

    fn send_midi(&mut self, byte: u8);
}
