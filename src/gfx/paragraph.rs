//! Text that runs on over several lines, and text that is stored in the program's file.

use super::{Canvas, Font, TextStyle, Typed};
use crate::far::{LONGEST_TEXT, Text};
use crate::hal::Area;

const LINE_HEIGHT: i32 = 9;
/// Between two paragraphs.
const GAP: i32 = 4;

impl Canvas {
    /// One line of stored text.
    #[inline(never)]
    pub(crate) fn label(&mut self, style: TextStyle, x: i32, y: i32, text: Text) {
        self.text(style, x, y, Typed::of(text).as_bytes());
    }

    /// As [`paragraph`](Self::paragraph), for stored text.
    #[inline(never)]
    pub(crate) fn passage(&mut self, style: TextStyle, area: Area, text: Text) -> i32 {
        self.paragraph(style, area, text.read(&mut [0; LONGEST_TEXT]))
    }

    /// Fills `area` from the top in the text font, breaking lines at spaces. A line feed starts a
    /// new paragraph. Returns the row at which another would start.
    #[inline(never)]
    pub(crate) fn paragraph(&mut self, style: TextStyle, area: Area, mut text: &[u8]) -> i32 {
        let mut y = area.y;
        while !text.is_empty() {
            let (line, rest) = text.split_at(self.length_that_fits(text, area.width));
            self.text(style, area.x, y, line);
            y += LINE_HEIGHT;
            text = match rest {
                [b' ', rest @ ..] => rest,
                [b'\n', rest @ ..] => {
                    y += GAP;
                    rest
                }
                _ => rest,
            };
        }
        y + GAP
    }

    /// A word that is wider than the line is cut.
    #[inline(never)]
    pub(crate) fn length_that_fits(&self, text: &[u8], width: i32) -> usize {
        let (mut used, mut last_space) = (0, None);
        for (place, &character) in text.iter().enumerate() {
            match character {
                b'\n' => return place,
                b' ' => last_space = Some(place),
                _ => {}
            }
            used += self.text_width(Font::Text, &[character]) + 1;
            if used > width {
                return last_space.unwrap_or(place.max(1));
            }
        }
        text.len()
    }
}
