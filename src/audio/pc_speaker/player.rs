//! Decides which of a deck's voices has the speaker, and at what pitch.
//!
//! All the voices run on, and the one with the highest *prominence* is heard. Prominence falls as
//! a sound goes on, so a new sound breaks into an older one of the same importance, and a loop
//! falls silent unless its pitch keeps changing.

use super::{LARGEST_DIVISOR, NOISE_SHIFT, STEP_BYTES};
use crate::audio::Cue;
use crate::hal::{BLOCK_FRAMES, Deck, Duration, OUTPUT_RATE, Voice};

/// The speaker cannot play softly, so it leaves out any cue that is quieter than this.
const FAINTEST_VOLUME: u8 = 48;

/// A loop starts with this prominence, and up to 31 more if it is loud: 0.5 to 1.3 seconds' worth.
const LOOP_PROMINENCE: u8 = 16;
/// Any other sound starts with at least this, and so is heard over every loop.
const ONE_SHOT_PROMINENCE: u8 = 96;
/// A loop is heard afresh when its pitch has moved by this part of itself.
const NOTICEABLE_PITCH_PART: u8 = 8;

/// A quarter of a second. A game that takes longer over a frame is held up, as by a slow disk.
const LONGEST_UNATTENDED_INTERRUPTS: u8 = 36;

/// How much of a mixer's block passes in one interrupt, in 256ths. Delays and prominence are
/// counted in blocks.
const BLOCK_SHARE: u8 = (256 * Duration::INTERRUPT.0
    / (Duration::SECOND.0 / OUTPUT_RATE as u32)
    / BLOCK_FRAMES as u32) as u8;

/// What an interrupt adds to the position of a voice that plays at its own pitch.
const UNIT_STEP: u32 = (STEP_BYTES as u32) << 16;

/// For 8 kHz and for 40 Hz. A new pitch takes effect only when half a wave has ended, so anything
/// lower would hold up the next sound.
const DIVISOR_RANGE: (u32, u32) = (150, 30_000);

/// Turns a voice that was made for the mixer into one for the speaker. `sounding` is the same
/// loop as it was before, if it was being held already.
pub fn adapt_voice(voice: &mut Voice, cue: &Cue, sounding: Option<&Voice>) {
    if voice.gains == [0; 2] || cue.volume < FAINTEST_VOLUME {
        voice.step = 0;
        return;
    }
    let percent = cue.playable_percent();
    voice.step = UNIT_STEP * u32::from(percent) / 100;
    voice.noticed_pitch = (percent / 2) as u8;
    voice.prominence = match voice.loops {
        true => LOOP_PROMINENCE + cue.volume / 8,
        false => ONE_SHOT_PROMINENCE + cue.priority / 2 + cue.volume / 8,
    };
    if let Some(old) = sounding {
        let change = old.noticed_pitch.abs_diff(voice.noticed_pitch);
        if change <= old.noticed_pitch / NOTICEABLE_PITCH_PART {
            (voice.prominence, voice.noticed_pitch) = (old.prominence, old.noticed_pitch);
        }
    }
}

/// A machine runs this on every timer interrupt while its speaker is on.
pub struct Player {
    block_phase: u8,
    random: u16,
}

impl Player {
    pub const NEW: Self = Self {
        block_phase: 0,
        random: 0,
    };

    /// Moves on by one interrupt. Returns the timer chip's divisor, or zero for silence.
    pub fn advance(&mut self, deck: &mut Deck) -> u16 {
        let is_held_up = deck.unattended_interrupts >= LONGEST_UNATTENDED_INTERRUPTS;
        deck.unattended_interrupts += u8::from(!is_held_up);
        let is_new_block;
        (self.block_phase, is_new_block) = self.block_phase.overflowing_add(BLOCK_SHARE);

        let (mut highest, mut offset, mut speed) = (0, 0, 0);
        for voice in &mut deck.voices {
            if voice.is_idle() {
                continue;
            }
            if voice.delay_blocks > 0 {
                voice.delay_blocks -= u8::from(is_new_block);
                continue;
            }
            if voice.prominence > highest {
                (highest, speed) = (voice.prominence, voice.step);
                offset = (voice.position >> 16) as u16 & !(STEP_BYTES - 1);
            }
            move_on(voice, is_new_block);
        }
        if highest == 0 || is_held_up {
            return 0;
        }
        let mut step = [0; STEP_BYTES as usize];
        deck.samples.read(offset, &mut step);
        self.divisor_for(u16::from_le_bytes(step), speed)
    }

    /// As with samples, a voice that goes faster sounds higher.
    fn divisor_for(&mut self, step: u16, speed: u32) -> u16 {
        let plain = i32::from(step & LARGEST_DIVISOR);
        if plain == 0 {
            return 0;
        }
        self.random = self.random.wrapping_mul(25_173).wrapping_add(13_849);
        let swing = i32::from((self.random >> 8) as i8) * i32::from(step >> NOISE_SHIFT);
        let varied = (plain + ((plain * swing) >> 9)) as u32;
        (varied * UNIT_STEP / speed).clamp(DIVISOR_RANGE.0, DIVISOR_RANGE.1) as u16
    }
}

fn move_on(voice: &mut Voice, is_new_block: bool) {
    let lowest = if voice.loops { 0 } else { ONE_SHOT_PROMINENCE };
    voice.prominence -= u8::from(is_new_block && voice.prominence > lowest);
    voice.position = voice.position.saturating_add(voice.step);
    if (voice.position >> 16) as u16 >= voice.end {
        voice.position = u32::from(voice.start) << 16;
        if !voice.loops {
            voice.step = 0;
        }
    }
}
