//! Numbers, times, words and places, in the ways that people write them.

use super::line::items;
use super::{Reader, Refused};
use crate::campaign::{Values, WordList};
use crate::far::text;
use crate::math::seconds;
use crate::mission::{LONGEST_SECONDS, Point};

/// Each "no" is at an even place.
const ANSWERS: WordList = WordList::Listed(text!("no, yes, off, on, false, true, 0, 1"));
/// The first five are seconds.
const TIME_UNITS: WordList = WordList::Listed(text!(
    "s, sec, secs, second, seconds, min, mins, minute, minutes"
));
const SECONDS_UNITS: u8 = 5;

/// The number at the start of `text`, which may have commas between its thousands, and the rest.
#[inline(never)]
fn split_number(mut text: &[u8]) -> Option<(u32, &[u8])> {
    let mut number: Option<u32> = None;
    loop {
        match text {
            [digit @ b'0'..=b'9', rest @ ..] => {
                let tens = number.unwrap_or(0).saturating_mul(10);
                (number, text) = (Some(tens.saturating_add((digit - b'0').into())), rest);
            }
            [b',', rest @ ..] if number.is_some() && leading_digits(rest) == 3 => text = rest,
            _ => return Some((number?, text.trim_ascii())),
        }
    }
}

fn leading_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

fn whole_number(text: &[u8]) -> Option<u32> {
    let text = text.strip_prefix(b"$").unwrap_or(text);
    split_number(text).and_then(|(number, rest)| rest.is_empty().then_some(number))
}

fn measure(text: &[u8], units: WordList) -> Option<u32> {
    let (number, unit) = split_number(text)?;
    (unit.is_empty() || units.find_counted(unit).is_some()).then_some(number)
}

/// In seconds.
fn time(text: &[u8]) -> Option<u32> {
    let (number, rest) = split_number(text)?;
    let minutes = number.saturating_mul(60);
    match rest {
        [] => Some(number),
        [b':', tens @ b'0'..=b'5', ones @ b'0'..=b'9'] => {
            Some(minutes.saturating_add(((tens - b'0') * 10 + (ones - b'0')).into()))
        }
        unit if TIME_UNITS.find(unit)? < SECONDS_UNITS => Some(number),
        _ => Some(minutes),
    }
}

impl Values {
    #[inline(never)]
    fn parse(&self, text: &[u8]) -> Option<u32> {
        let value = match self {
            Self::Number { .. } => whole_number(text)?,
            Self::Measure { units, .. } => measure(text, WordList::Listed(*units))?,
            Self::Time { .. } => time(text)?,
            Self::YesOrNo => (ANSWERS.find(text)? % 2).into(),
            Self::Word(list) => list.find(text)?.into(),
        };
        self.contains(value).then_some(value)
    }

    #[inline(never)]
    pub(in crate::campaign) fn contains(&self, value: u32) -> bool {
        match *self {
            Self::Number { least, most } => (least..=most).contains(&value),
            Self::Measure { least, most, .. } | Self::Time { least, most } => {
                (least.into()..=most.into()).contains(&value)
            }
            Self::YesOrNo => value <= 1,
            Self::Word(list) => value < list.count().into(),
        }
    }
}

impl Reader<'_> {
    #[inline(never)]
    pub(super) fn value(&mut self, typed: &[u8], values: &Values) -> Result<u32, Refused> {
        (values.parse(typed)).ok_or_else(|| self.refuse_value(typed, values))
    }

    #[inline(never)]
    pub(super) fn number(&mut self, typed: &[u8], least: u16, most: u16) -> Result<u16, Refused> {
        let (least, most) = (least.into(), most.into());
        Ok(self.value(typed, &Values::Number { least, most })? as u16)
    }

    #[inline(never)]
    pub(super) fn word(&mut self, typed: &[u8], list: WordList) -> Result<u8, Refused> {
        Ok(self.value(typed, &Values::Word(list))? as u8)
    }

    /// A time of at least `least` seconds.
    #[inline(never)]
    pub(super) fn ticks(&mut self, typed: &[u8], least: u16) -> Result<u16, Refused> {
        let most = LONGEST_SECONDS;
        Ok(seconds(
            self.value(typed, &Values::Time { least, most })? as u16
        ))
    }

    /// A number and a word from `list`, as in "3 shots". Returns the word's place and the number,
    /// which is 1 if it is left out.
    #[inline(never)]
    pub(super) fn counted(
        &mut self,
        typed: &[u8],
        list: WordList,
        most: u16,
    ) -> Result<(u8, u16), Refused> {
        let (number, word) = match split_number(typed) {
            Some((_, word)) => (typed[..typed.len() - word.len()].trim_ascii(), word),
            None => (&b"1"[..], typed),
        };
        let place = list.find_counted(word);
        let place = place.ok_or_else(|| self.refuse_value(word, &Values::Word(list)))?;
        Ok((place, self.number(number, 0, most)?))
    }

    /// Coordinates with commas or spaces between them, perhaps in brackets.
    #[inline(never)]
    pub(super) fn place(&mut self, typed: &[u8]) -> Result<Point, Refused> {
        let inside = match typed {
            [b'(', inside @ .., b')'] => inside,
            _ => typed,
        };
        let numbers = items(inside).flat_map(|item| item.split(|&byte| byte == b' '));
        let corner = self.vocabulary.far_corner;
        let mut place = Point::default();
        let coordinates = [
            (&mut place.x, corner.x),
            (&mut place.y, corner.y),
            (&mut place.z, corner.z),
        ];
        let axes = 2 + usize::from(corner.z > 0);
        if numbers.clone().count() == axes {
            for ((coordinate, most), number) in coordinates.into_iter().zip(numbers) {
                *coordinate = self.number(number, 0, most)?;
            }
            return Ok(place);
        }
        let cause = match corner.z {
            0 => text!("is not a place, which is two numbers: x, y"),
            _ => text!("is not a place, which is three numbers: x, y, z"),
        };
        Err(self.refuse(if typed.is_empty() { b" " } else { typed }, cause))
    }
}
