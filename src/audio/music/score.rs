//! A score: one far block with the patches, a note of the keys that are down, and the tune.
//!
//! The tune is MIDI with its tracks merged and its time counted in timer interrupts, so playing
//! it takes no arithmetic. Its room is a ring, which a tune that is too big for it passes through.
//! `n` is the channel:
//!
//! | Bytes | Meaning |
//! |---|---|
//! | `00` | The tune is over: release every key and reset the channels |
//! | `01` to `7F` | Wait that many interrupts |
//! | `8n key` | Release a key |
//! | `9n key` | Strike a key as hard as the last. With bit 7 set in `key`, a velocity follows. |
//! | `An` | Release the key that was struck last |
//! | `Bn controller value`, `Cn program`, `En low high` | As in MIDI |
//! | `F0` | Go back to the start of the ring, which holds the whole tune |
//! | `F1` | Stay here until more has been read from the disk |

use super::bank;
use super::channel::{CHANNELS, DRUM_CHANNEL, status};
use crate::far::FarBlock;

/// A bit for each key of each channel.
pub const HELD_KEYS: u16 = bank::BYTES;
pub const HELD_KEYS_BYTES: u16 = CHANNELS as u16 * 128 / 8;
/// The ring takes the rest of the block.
pub const RING: u16 = HELD_KEYS + HELD_KEYS_BYTES;

pub const END_OF_TUNE: u8 = 0x00;
pub const LONGEST_WAIT: u8 = 0x7F;
pub const RELEASE_LAST: u8 = 0xA0;
pub const BACK_TO_START: u8 = 0xF0;
pub const MORE_TO_COME: u8 = 0xF1;
pub const VELOCITY_FOLLOWS: u8 = 0x80;

/// The position after this one in the ring.
#[inline(always)]
pub fn after(score: &FarBlock, position: u16) -> u16 {
    if usize::from(position) + 1 == score.size() {
        RING
    } else {
        position + 1
    }
}

/// How many bytes can be added at `end` while the sequencer is at `playing`.
pub fn room(score: &FarBlock, end: u16, playing: u16) -> u16 {
    let ring_bytes = score.size() as u16 - RING;
    (playing + ring_bytes - end - 1) % ring_bytes
}

/// Adds whole events at `end`, and returns the new end.
#[inline(never)]
pub fn append(score: &mut FarBlock, mut end: u16, events: &[u8]) -> u16 {
    for &byte in events {
        score.set(end, byte);
        end = after(score, end);
    }
    score.set(end, MORE_TO_COME);
    end
}

/// One event as the score holds it.
#[derive(Clone, Copy, Default)]
pub struct Packed {
    pub bytes: [u8; 3],
    /// Zero for a message that is never played.
    pub length: u8,
}

impl Packed {
    pub fn of_one_byte(byte: u8) -> Self {
        Self {
            bytes: [byte, 0, 0],
            length: 1,
        }
    }
}

/// Shortens MIDI channel messages.
pub struct Packer {
    /// The key and velocity of each channel's last note.
    last_notes: [[u8; 2]; CHANNELS],
}

impl Packer {
    pub const START: Self = Self {
        last_notes: [[u8::MAX; 2]; _],
    };

    #[inline(never)]
    pub fn pack(&mut self, message: [u8; 3]) -> Packed {
        let [first, key, velocity] = message;
        let (kind, channel) = (first & 0xF0, first & 0x0F);
        let last = &mut self.last_notes[usize::from(channel)];
        let mut bytes = message;
        let length = match kind {
            status::NOTE_ON if velocity > 0 => {
                let is_new = velocity != last[1];
                *last = [key, velocity];
                bytes[1] |= if is_new { VELOCITY_FOLLOWS } else { 0 };
                2 + u8::from(is_new)
            }
            // A drum rings for as long as it rings.
            status::NOTE_ON | status::NOTE_OFF if channel == DRUM_CHANNEL => 0,
            status::NOTE_ON | status::NOTE_OFF if key == last[0] => {
                bytes[0] = RELEASE_LAST | channel;
                1
            }
            status::NOTE_ON | status::NOTE_OFF => {
                bytes[0] = status::NOTE_OFF | channel;
                2
            }
            status::PROGRAM => 2,
            status::CONTROL | status::BEND => 3,
            _ => 0,
        };
        Packed { bytes, length }
    }
}
