//! Finding the palette entry that is nearest to a colour.

use crate::hal::Rgb;

/// How much a difference in red, green and blue counts. The eye is keenest for green.
pub const WEIGHTS: [u32; 3] = [2, 4, 1];
const GREEN: usize = 1;
const LEVELS: usize = 64;

/// How unlike two colours look.
#[inline(always)]
pub fn distance(one: &Rgb, other: &Rgb) -> u32 {
    let part = |channel: usize| {
        let difference = i32::from(one[channel]) - i32::from(other[channel]);
        WEIGHTS[channel] * (difference * difference) as u32
    };
    part(0) + part(1) + part(2)
}

/// Spreads neighbouring colours over a table of 256.
#[inline(always)]
pub fn hash(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    (red * 41 + green * 7 + blue) as u8
}

/// A search of some palette entries that is quick enough to make for every pixel of a picture.
///
/// The entries are listed by their level of green, so that the search can start at the colour's
/// own level and stop when green alone is too far off.
pub struct Nearest<'a> {
    allowed: &'a [Rgb],
    /// The lowest entry with each level of green. A level with none has 0, which does no harm.
    first_with_green: [u8; LEVELS],
    /// The next higher entry with the same green, or 0 at the end of the list.
    next_with_green: [u8; 256],
}

impl<'a> Nearest<'a> {
    /// [`allow`](Self::allow) comes next. They are two steps so that the lists are never moved.
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            allowed: &[],
            first_with_green: [0; _],
            next_with_green: [0; _],
        }
    }

    #[inline(never)]
    pub fn allow(&mut self, allowed: &'a [Rgb]) {
        self.allowed = allowed;
        for (entry, colour) in allowed.iter().enumerate().rev() {
            let first = &mut self.first_with_green[usize::from(colour[GREEN])];
            self.next_with_green[entry] = core::mem::replace(first, entry as u8);
        }
    }

    /// The lowest of the entries that are nearest to `colour`.
    #[inline(never)]
    pub fn entry(&self, colour: &Rgb) -> u8 {
        // The distance is above the entry's number, so that the least value settles a tie too.
        let mut best = u32::MAX;
        // The levels are tried outward, by turns above and below the colour's own.
        let mut offset = 0_i32;
        while WEIGHTS[GREEN] * (offset * offset) as u32 <= best >> 8 {
            let level = i32::from(colour[GREEN]) + offset;
            if let Some(mut entry) = self.first_with_green.get(level as usize).copied() {
                loop {
                    let distance = distance(colour, &self.allowed[usize::from(entry)]);
                    best = best.min(distance << 8 | u32::from(entry));
                    entry = self.next_with_green[usize::from(entry)];
                    if entry == 0 {
                        break;
                    }
                }
            }
            offset = if offset > 0 { -offset } else { 1 - offset };
        }
        best as u8
    }
}

/// Recent answers of one [`Nearest`], by the hash of their colours.
pub struct Cache([(Rgb, u8); 128]);

impl Cache {
    /// It starts full of a colour that no picture has.
    #[inline(always)]
    pub fn new() -> Self {
        Self([([u8::MAX; 3], u8::MAX); _])
    }

    #[inline(always)]
    pub fn entry(&mut self, nearest: &Nearest, colour: Rgb) -> u8 {
        let ([red, green, blue], entry) = &mut self.0[usize::from(hash(colour) / 2)];
        if (*red, *green, *blue) != (colour[0], colour[1], colour[2]) {
            [*red, *green, *blue] = colour;
            *entry = nearest.entry(&colour);
        }
        *entry
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn the_search_gives_what_trying_every_entry_would() {
        let mut random = Random::new(1993);
        for entries in [1, 2, 96, 256] {
            for levels in [4, 64] {
                let mut colour = |levels| [(); 3].map(|()| random.below(levels) as u8);
                let palette = [(); 256].map(|()| colour(levels));
                let mut nearest = Nearest::new();
                let mut cache = Cache::new();
                nearest.allow(&palette[..entries]);
                for _ in 0..2000 {
                    let wanted = colour(64);
                    let best = (0..entries).min_by_key(|&entry| distance(&wanted, &palette[entry]));
                    assert_eq!(Some(cache.entry(&nearest, wanted).into()), best);
                }
            }
        }
    }
}
