//! Turns a deck's voices into blocks for the card.

use crate::far::{FarBlock, mix};
use crate::hal::{BLOCK_FRAMES, Deck, SampleBlock, Voice};

/// A block is mixed in two parts, which halves what the sums take of the data segment.
const PART_FRAMES: usize = BLOCK_FRAMES / 2;

/// Voices are added at their own gains and the sum is clipped, so none gets quieter when another
/// starts.
pub struct Mixer {
    sums: [u32; PART_FRAMES],
}

impl Mixer {
    pub const NEW: Self = Self { sums: [0; _] };

    /// Writes the next block of unsigned bytes at `offset` in the deck's output.
    #[inline(never)]
    pub fn mix(&mut self, deck: &mut Deck, offset: u16, stereo: bool) {
        self.mix_part(deck, offset, stereo);
        self.mix_part(
            deck,
            offset + ((PART_FRAMES as u16) << u8::from(stereo)),
            stereo,
        );
        for voice in deck.voices.iter_mut().chain([&mut deck.stream_voice]) {
            voice.delay_blocks = voice.delay_blocks.saturating_sub(1);
        }
    }

    #[inline(never)]
    fn mix_part(&mut self, deck: &mut Deck, offset: u16, stereo: bool) {
        mix::reset(&mut self.sums);
        for voice in &mut deck.voices {
            let samples = match (voice.block, &deck.extra_samples) {
                (SampleBlock::Extra, Some(extra)) => extra,
                _ => &deck.samples,
            };
            self.add(voice, samples, stereo);
        }
        if let Some(ring) = &deck.stream {
            self.add(&mut deck.stream_voice, ring, stereo);
        }
        mix::clip(&self.sums, &mut deck.output, offset, stereo);
    }

    #[inline(never)]
    fn add(&mut self, voice: &mut Voice, samples: &FarBlock, stereo: bool) {
        if voice.delay_blocks > 0 || voice.is_idle() {
            return;
        }
        let [left, right] = voice.gains;
        let gains = if stereo {
            [left, right]
        } else {
            [left.max(right), 0]
        };
        let (start, end) = (u32::from(voice.start) << 16, u32::from(voice.end) << 16);

        let mut rest = &mut self.sums[..];
        while !rest.is_empty() && !voice.is_idle() {
            let frames_to_end = (end - voice.position - 1) / voice.step + 1;
            let frames = frames_to_end.min(rest.len() as u32);
            let run;
            (run, rest) = rest.split_at_mut(frames as usize);
            mix::add(run, samples, voice.position, voice.step, gains);

            // Near the end of a whole segment this wraps, and the subtraction below undoes that.
            voice.position = voice.position.wrapping_add(frames * voice.step);
            if frames == frames_to_end {
                voice.position = start + voice.position.wrapping_sub(end) % (end - start);
                if !voice.loops {
                    voice.step = 0;
                }
            }
        }
    }
}

/// The step that plays `rate` samples a second.
pub(super) fn step_for(rate: u16) -> u32 {
    (u32::from(rate) << 16) / u32::from(crate::hal::OUTPUT_RATE)
}
