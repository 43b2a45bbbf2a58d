//! The Sound Blaster's processor and its mixer chip, at the level of ports and commands.

use super::cpu::{Port, without_interrupts};
use crate::hal::{BLOCK_FRAMES, OUTPUT_RATE, SoundCard};

// Offsets from the card's base port.
const MIXER_INDEX: u16 = 0x4;
const MIXER_DATA: u16 = 0x5;
const RESET: u16 = 0x6;
const READ: u16 = 0xA;
const WRITE: u16 = 0xC;
const READ_STATUS: u16 = 0xE;

/// In `WRITE` it means busy, and in `READ_STATUS` that a byte is waiting.
const STATUS_BIT: u8 = 0x80;
/// A read takes about a microsecond, and a card a few hundred to answer.
const MOST_POLLS: u16 = 10_000;
const READY: u8 = 0xAA;

const PLAY_BLOCK: u8 = 0x14;
const PLAY_BLOCKS: u8 = 0x1C;
const SET_TIME_CONSTANT: u8 = 0x40;
const SET_RATE: u8 = 0x41;
const SET_BLOCK_SIZE: u8 = 0x48;
const PLAY_BLOCKS_IN_MODE: u8 = 0xC6;
const UNSIGNED_STEREO: u8 = 0x20;
const PAUSE: u8 = 0xD0;
const SPEAKER_ON: u8 = 0xD1;
const SPEAKER_OFF: u8 = 0xD3;
const GET_VERSION: u8 = 0xE1;

const TIME_CONSTANT: u8 = (256 - 1_000_000 / OUTPUT_RATE as u32) as u8;
/// Lengths are sent less one, low byte first.
const MONO_BLOCK: [u8; 2] = (BLOCK_FRAMES as u16 - 1).to_le_bytes();
const STEREO_BLOCK: [u8; 2] = (2 * BLOCK_FRAMES as u16 - 1).to_le_bytes();

const PRO_OUTPUT_REGISTER: u8 = 0x0E;
const PRO_STEREO: u8 = 0x02;
const SB16_INTERRUPT_CAUSES: u8 = 0x82;
const SB16_BLOCK_PLAYED: u8 = 0x01;
const SB16_MIDI_INPUT: u8 = 0x04;

/// Why an SB16 is holding its IRQ line up.
pub struct InterruptCauses {
    pub has_played_a_block: bool,
    /// A byte is waiting in its MPU-401: an acknowledgement, or input from a MIDI keyboard.
    pub has_midi_input: bool,
}

#[derive(Clone, Copy)]
pub struct Dsp {
    base: u16,
}

impl Dsp {
    /// # Safety
    /// The 16 ports from `base` are a Sound Blaster's, or nothing's.
    pub const unsafe fn at(base: u16) -> Self {
        Self { base }
    }

    /// Resets the card and asks what it is.
    pub fn identify(self) -> Option<SoundCard> {
        if !self.reset() {
            return None;
        }
        self.send(&[GET_VERSION]);
        let (major, _minor) = (self.receive()?, self.receive()?);
        Some(match major {
            ..=1 => SoundCard::Blaster1,
            2 => SoundCard::Blaster2,
            3 => SoundCard::BlasterPro,
            _ => SoundCard::Blaster16,
        })
    }

    /// Starts taking blocks by DMA, with an interrupt after each.
    pub fn start(self, card: SoundCard) {
        const RATE: [u8; 2] = OUTPUT_RATE.to_be_bytes();

        if card == SoundCard::Blaster16 {
            self.send(&[SET_RATE, RATE[0], RATE[1]]);
            let [low, high] = STEREO_BLOCK;
            return self.send(&[PLAY_BLOCKS_IN_MODE, UNSIGNED_STEREO, low, high]);
        }
        self.send(&[SET_TIME_CONSTANT, TIME_CONSTANT]);
        if card == SoundCard::Blaster1 {
            self.play_one_block();
        } else {
            self.send(&[SET_BLOCK_SIZE, MONO_BLOCK[0], MONO_BLOCK[1], PLAY_BLOCKS]);
        }
    }

    /// An early card can stay busy for a tenth of a second after this, so it is waited out.
    pub fn turn_speaker_on(self) {
        self.send(&[SPEAKER_ON]);
        (0..30).any(|_| self.wait_for(WRITE, 0));
    }

    /// The first cards stop after every block.
    pub fn play_one_block(self) {
        self.send(&[PLAY_BLOCK, MONO_BLOCK[0], MONO_BLOCK[1]]);
    }

    /// Lets the card interrupt again.
    pub fn acknowledge(self) {
        self.read(READ_STATUS);
    }

    /// Only an SB16 can be asked. Interrupts are off.
    pub fn interrupt_causes(self) -> InterruptCauses {
        self.write(MIXER_INDEX, SB16_INTERRUPT_CAUSES);
        let causes = self.read(MIXER_DATA);
        InterruptCauses {
            has_played_a_block: causes & SB16_BLOCK_PLAYED != 0,
            has_midi_input: causes & SB16_MIDI_INPUT != 0,
        }
    }

    pub fn stop(self) {
        self.send(&[PAUSE, SPEAKER_OFF]);
        self.reset();
        self.acknowledge();
    }

    /// Sets a Pro's stereo switch, and returns what it was.
    pub fn set_pro_stereo(self, stereo: bool) -> bool {
        without_interrupts(|| {
            self.write(MIXER_INDEX, PRO_OUTPUT_REGISTER);
            let before = self.read(MIXER_DATA);
            let bit = if stereo { PRO_STEREO } else { 0 };
            self.write(MIXER_DATA, before & !PRO_STEREO | bit);
            before & PRO_STEREO != 0
        })
    }

    fn reset(self) -> bool {
        self.write(RESET, 1);
        self.wait_micros(9);
        self.write(RESET, 0);
        self.wait_micros(200);
        // A byte from before the reset may come first.
        (0..2).any(|_| self.receive() == Some(READY))
    }

    /// Gives up on a card that stays busy. Its silence is noticed later.
    #[inline(never)]
    pub fn send(self, bytes: &[u8]) {
        for &byte in bytes {
            if !self.wait_for(WRITE, 0) {
                return;
            }
            self.write(WRITE, byte);
        }
    }

    #[inline(never)]
    pub fn receive(self) -> Option<u8> {
        self.wait_for(READ_STATUS, STATUS_BIT)
            .then(|| self.read(READ))
    }

    #[inline(never)]
    fn wait_for(self, offset: u16, status: u8) -> bool {
        (0..MOST_POLLS).any(|_| self.read(offset) & STATUS_BIT == status)
    }

    #[inline(never)]
    fn wait_micros(self, micros: u8) {
        for _ in 0..micros {
            self.read(RESET);
        }
    }

    fn read(self, offset: u16) -> u8 {
        // SAFETY: as promised to `at`.
        unsafe { Port(self.base + offset).read() }
    }

    fn write(self, offset: u16, value: u8) {
        // SAFETY: as promised to `at`.
        unsafe { Port(self.base + offset).write(value) }
    }
}
