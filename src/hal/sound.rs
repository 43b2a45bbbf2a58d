//! Sampled sound, which the machine mixes and plays by itself while the game gets on.

use crate::far::{FarBlock, Text, text};

/// Frames a second. A Sound Blaster can come no nearer to 11,025.
pub const OUTPUT_RATE: u16 = 10_989;
/// Frames mixed at a time: 23 ms. A sound starts one to two blocks after it is asked for.
pub const BLOCK_FRAMES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCard {
    Blaster1,
    Blaster2,
    BlasterPro,
    /// The only one that plays in stereo.
    Blaster16,
}

impl SoundCard {
    pub fn name(self) -> &'static str {
        match self {
            Self::Blaster1 => "Sound Blaster",
            Self::Blaster2 => "Sound Blaster 2.0",
            Self::BlasterPro => "Sound Blaster Pro",
            Self::Blaster16 => "Sound Blaster 16",
        }
    }

    pub fn is_stereo(self) -> bool {
        self == Self::Blaster16
    }
}

/// Why there are no effects, or why there is no music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSound {
    SwitchedOff,
    NotSet,
    BadSettings,
    NoAnswer,
    NoInterrupt,
    /// The last three mean that the run took no memory for it, so no setting can bring it back.
    NoSoundOption,
    NoMemory,
    NoMusicDevice,
}

impl NoSound {
    pub fn reason(self) -> Text {
        match self {
            Self::SwitchedOff => text!("Off"),
            Self::NotSet => text!("BLASTER is not set"),
            Self::BadSettings => text!("Bad A, I or D in BLASTER"),
            Self::NoAnswer => text!("No card at BLASTER's port"),
            Self::NoInterrupt => text!("Wrong IRQ or DMA in BLASTER"),
            Self::NoSoundOption => text!("Started with /NOSOUND"),
            Self::NoMemory => text!("Too little free memory"),
            Self::NoMusicDevice => text!("No FM chip. MIDI can play from the next start"),
        }
    }
}

/// Which of a [`Deck`]'s blocks holds an effect's samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SampleBlock {
    #[default]
    Main,
    Extra,
}

/// One sound being played from a run of signed 8-bit samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// An offset in the samples, in 16.16.
    pub position: u32,
    /// What each frame adds to the position. Zero while the voice is idle.
    pub step: u32,
    pub start: u16,
    /// Just past the last sample.
    pub end: u16,
    /// Left and right, up to [`Self::FULL_GAIN`].
    pub gains: [u8; 2],
    pub block: SampleBlock,
    pub loops: bool,
    /// How many blocks to wait before starting.
    pub delay_blocks: u8,
    /// The PC speaker plays only the voice that has the most of this, and none that has zero.
    pub prominence: u8,
    /// Half the pitch, in percent, at which a loop last gained prominence.
    pub noticed_pitch: u8,
}

impl Voice {
    /// Plays the samples as loud as they are.
    pub const FULL_GAIN: u8 = crate::far::mix::FULL_GAIN;

    pub fn is_idle(&self) -> bool {
        self.step == 0
    }
}

/// All that the game and the mixer share.
pub struct Deck {
    pub samples: FarBlock,
    /// For a player's own long effects, on a PC with memory to spare.
    pub extra_samples: Option<FarBlock>,
    pub voices: [Voice; Self::VOICES],
    /// A ring of samples that is refilled from disk, if the game has one.
    pub stream: Option<FarBlock>,
    pub stream_voice: Voice,
    /// Where the machine keeps the blocks that the card is playing. The card reads it by DMA, so
    /// it has to lie in conventional memory.
    pub output: FarBlock,
    /// The PC speaker counts this up and the game clears it on every frame, so the speaker can
    /// tell when the game is held up.
    pub unattended_interrupts: u8,
}

impl Deck {
    /// The stream makes one more.
    pub const VOICES: usize = crate::far::mix::MOST_VOICES - 1;
    /// Two stereo blocks, twice over, so that one pair lies inside a DMA page.
    pub const OUTPUT_BYTES: usize = 2 * 2 * 2 * BLOCK_FRAMES;
}

/// A machine implements this by running `audio::Mixer` whenever its card wants a block.
pub trait Sound {
    /// Whether the user has said where a card is. It touches no device and needs no memory, so it
    /// can be asked before anything is reserved.
    fn check_sound_setup(&self) -> Result<(), NoSound>;

    /// The machine keeps the deck for good. Call it once, before starting the sound.
    fn install_deck(&mut self, deck: Deck);

    /// Lends the deck, if there is one. The mixer waits meanwhile, so `work` has to be brief.
    fn with_deck(&mut self, work: &mut dyn FnMut(&mut Deck));

    /// Finds the card and starts it, or gives up within a fraction of a second. Only for use
    /// while the game holds the machine; handing it back stops the card.
    fn start_sound(&mut self) -> Result<SoundCard, NoSound>;

    /// Plays the deck on the PC speaker, by running `audio::pc_speaker::Player` from the timer.
    /// Only for use while the game holds the machine; handing it back silences the speaker.
    fn start_pc_speaker(&mut self);

    /// Stops the card or the speaker.
    fn stop_sound(&mut self);
}
