//! Turns a WAV file's frames into the mixer's signed 8-bit mono.

use super::encoding::Encoding;
use super::wav::Wav;

/// Samples are kept at no more than this rate, which is all that the mixer can use.
pub const HIGHEST_KEPT_RATE: u16 = 11_025;

/// A surround channel that has never been louder than this is taken to be unused.
const QUIETEST_USED_LEVEL: u32 = 0x200;

/// Lowers a sound's rate by averaging the frames that each sample spans.
pub struct Converter {
    wav: Wav,
    kept_rate: u16,
    /// These two are in the ratio of the rates. A sample is complete when it has its weight.
    frame_weight: u16,
    sample_weight: u16,
    weight: i32,
    sum: i32,
    /// A bit for each channel that counts towards a frame's mean, and how many those are.
    used_channels: u32,
    used_count: i32,
}

impl Converter {
    #[inline(never)]
    pub fn new(wav: &Wav, highest_rate: u16) -> Self {
        let kept_rate = wav.rate.min(highest_rate.into());
        // With weights of 16 bits, a sample's sum fits 32.
        let (mut frame_weight, mut sample_weight) = (kept_rate, wav.rate);
        while sample_weight > u16::MAX.into() {
            (frame_weight, sample_weight) = (frame_weight / 2, sample_weight / 2);
        }
        // A surround file often has sound in one channel or two, and a mean of all would be faint.
        let is_surround = wav.channels > 2;
        Self {
            wav: *wav,
            kept_rate: kept_rate as u16,
            frame_weight: frame_weight as u16,
            sample_weight: sample_weight as u16,
            weight: 0,
            sum: 0,
            used_channels: if is_surround { 0 } else { u32::MAX },
            used_count: if is_surround { 0 } else { wav.channels.into() },
        }
    }

    pub fn kept_rate(&self) -> u16 {
        self.kept_rate
    }

    /// How many samples the whole file makes.
    pub fn length(&self) -> u32 {
        let (share, whole) = (u32::from(self.frame_weight), u32::from(self.sample_weight));
        self.wav.frames / whole * share + self.wav.frames % whole * share / whole
    }

    /// Converts whole frames where they lie, and returns the samples.
    #[inline(never)]
    pub fn convert<'a>(&mut self, bytes: &'a mut [u8]) -> &'a mut [u8] {
        let (share, whole) = (i32::from(self.frame_weight), i32::from(self.sample_weight));
        if self.wav.encoding == Encoding::UnsignedByte && self.wav.channels == 1 && share == whole {
            bytes.iter_mut().for_each(|byte| *byte ^= 0x80);
            return bytes;
        }

        let frame_bytes = self.wav.frame_bytes() as usize;
        let (mut at, mut count) = (0, 0);
        while let Some(frame) = bytes.get(at..at + frame_bytes) {
            let level = self.mean_level(frame);
            at += frame_bytes;
            self.sum += level * share.min(whole - self.weight);
            self.weight += share;
            if self.weight >= whole {
                bytes[count] = ((self.sum / whole + 0x80) >> 8).min(127) as u8;
                count += 1;
                self.weight -= whole;
                self.sum = level * self.weight;
            }
        }
        &mut bytes[..count]
    }

    /// Of a frame's channels, in 16 bits.
    fn mean_level(&mut self, mut frame: &[u8]) -> i32 {
        let (mut sum, mut channel) = (0, 1);
        while let Some((sample, rest)) = frame.split_at_checked(self.wav.sample_bytes.into()) {
            let level = self.wav.encoding.level(sample);
            if self.used_channels & channel == 0 && level.unsigned_abs() > QUIETEST_USED_LEVEL {
                self.used_channels |= channel;
                self.used_count += 1;
            }
            if self.used_channels & channel != 0 {
                sum += level;
            }
            (frame, channel) = (rest, channel << 1);
        }
        // The usual counts are spared a division, which is slow on a 386.
        match self.used_count {
            0 | 1 => sum,
            2 => sum >> 1,
            count => sum / count,
        }
    }
}
