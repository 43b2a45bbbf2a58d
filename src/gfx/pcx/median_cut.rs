//! A palette for a picture of many colours, such as a photograph.
//!
//! This is a form of Heckbert's median cut. A sample of the pixels starts as one group. The group
//! whose colours vary most is split in two at its mean, until there is a group for each entry.

use super::SHARED;
use super::decode::Decoder;
use super::nearest::WEIGHTS;
use crate::far::FarBlock;
use crate::hal::{DataFault, Rgb};

/// One pixel in this many is sampled, which is about 4900 of a screen. The number divides no
/// picture's width, so the samples do not line up in columns.
const SAMPLE_SPACING: usize = 13;
const SAMPLE_BYTES: u16 = 3;
const MOST_GROUPS: u16 = 256 - SHARED as u16;
/// The groups follow the samples in their block, because the stack has no room for them.
const GROUPS_OFFSET: u16 = 16 * 1024;
const GROUP_BYTES: u16 = 12;

/// Colours from all over a picture.
pub struct Samples<'a> {
    block: &'a mut FarBlock,
    count: u16,
}

/// The samples from `start` up to `end`.
#[derive(Clone, Copy, Default)]
struct Group {
    start: u16,
    end: u16,
    mean: Rgb,
    /// The one of red, green and blue that varies most.
    widest_channel: u8,
    /// The weighted sum of the squares of that channel's differences from its mean.
    spread: u32,
}

impl<'a> Samples<'a> {
    /// Reads the whole picture, and keeps the samples in `block`.
    #[inline(never)]
    pub fn take(decoder: &mut Decoder, block: &'a mut FarBlock) -> Result<Self, DataFault> {
        let (mut count, mut x) = (0, 0);
        decoder.rewind()?;
        for _ in 0..decoder.height {
            decoder.next_row()?;
            while x < decoder.width {
                block.write(count * SAMPLE_BYTES, &decoder.colour_at(x));
                count += 1;
                x += SAMPLE_SPACING;
            }
            x -= decoder.width;
        }
        Ok(Self { block, count })
    }

    /// Fills `colours` with those that stand for the samples best.
    #[inline(never)]
    pub fn summarise(mut self, colours: &mut [Rgb]) {
        let all_groups = usize::from(MOST_GROUPS * GROUP_BYTES);
        self.block.fill(GROUPS_OFFSET, all_groups, 0);
        self.set_group(0, self.measure(0, self.count));
        for newest in 1..MOST_GROUPS {
            let most_varied = (0..newest).max_by_key(|&number| self.group(number).spread);
            let Some(number) = most_varied.filter(|&number| self.group(number).spread > 0) else {
                break;
            };
            let group = self.group(number);
            let middle = self.partition(&group);
            self.set_group(number, self.measure(group.start, middle));
            self.set_group(newest, self.measure(middle, group.end));
        }
        for (colour, number) in colours.iter_mut().zip(0..MOST_GROUPS) {
            *colour = self.group(number).mean;
        }
    }

    #[inline(always)]
    fn group(&self, number: u16) -> Group {
        let offset = GROUPS_OFFSET + number * GROUP_BYTES;
        let span = self.block.get_u32(offset);
        let [red, green, blue, widest_channel] = self.block.get_u32(offset + 4).to_le_bytes();
        Group {
            start: span as u16,
            end: (span >> 16) as u16,
            mean: [red, green, blue],
            widest_channel,
            spread: self.block.get_u32(offset + 8),
        }
    }

    fn set_group(&mut self, number: u16, group: Group) {
        let offset = GROUPS_OFFSET + number * GROUP_BYTES;
        let [red, green, blue] = group.mean;
        let span = u32::from(group.start) | u32::from(group.end) << 16;
        self.block.set_u32(offset, span);
        (self.block).write(offset + 4, &[red, green, blue, group.widest_channel]);
        self.block.set_u32(offset + 8, group.spread);
    }

    #[inline(always)]
    fn level(&self, sample: u16, channel: u8) -> u8 {
        self.block.get(sample * SAMPLE_BYTES + u16::from(channel))
    }

    #[inline(never)]
    fn measure(&self, start: u16, end: u16) -> Group {
        let mut group = Group {
            start,
            end,
            ..Group::default()
        };
        let count = u32::from(end - start);
        for (channel, weight) in (0..).zip(WEIGHTS) {
            let (mut sum, mut sum_of_squares) = (0, 0);
            for sample in start..end {
                let level = u32::from(self.level(sample, channel));
                sum += level;
                sum_of_squares += level * level;
            }
            let mean = (sum + count / 2) / count;
            let spread = weight * (sum_of_squares + count * mean * mean - 2 * mean * sum);
            group.mean[usize::from(channel)] = mean as u8;
            if spread > group.spread {
                (group.spread, group.widest_channel) = (spread, channel);
            }
        }
        group
    }

    /// Reorders a group whose spread is not 0, and returns where its upper part then starts.
    /// Neither part is empty.
    #[inline(never)]
    fn partition(&mut self, group: &Group) -> u16 {
        let mean = group.mean[usize::from(group.widest_channel)];
        match self.move_forward_those_below(mean, group) {
            // The mean was rounded down to the lowest level.
            middle if middle == group.start => self.move_forward_those_below(mean + 1, group),
            middle => middle,
        }
    }

    fn move_forward_those_below(&mut self, limit: u8, group: &Group) -> u16 {
        let mut middle = group.start;
        for sample in group.start..group.end {
            if self.level(sample, group.widest_channel) < limit {
                for channel in 0..SAMPLE_BYTES {
                    let (one, other) = (
                        sample * SAMPLE_BYTES + channel,
                        middle * SAMPLE_BYTES + channel,
                    );
                    let level = self.block.get(one);
                    self.block.set(one, self.block.get(other));
                    self.block.set(other, level);
                }
                middle += 1;
            }
        }
        middle
    }
}
