//! Pages that are only read: the keys, and how to play.

use core::ops::Range;

use super::form::draw_frame;
use super::{BODY, Frontage, HEADING, Layout, NOTE, Ui};
use crate::far::{Text, text};
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::{Font, TextStyle, Typed};
use crate::hal::{Area, DataError, Key};
use crate::stick::Arrangement;

/// Leaves room for the backdrop's header and footer.
pub(super) const PAGE: Area = Area::new(8, 26, 304, 170);
const MOST_IN_ONE_COLUMN: usize = 18;
const MOST_IN_TWO_COLUMNS: usize = 32;
const COLUMN_WIDTH: i32 = 116;
const TINY_LABEL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(14));
const TINY_KEYS: TextStyle = TINY_LABEL.coloured(FIRE.shade(13));

impl Ui<'_> {
    /// Lists the actions with their keys, and below them `footer`, a line at a time. A long list has
    /// several pages, counted from 0. Returns whether there is one after `page`.
    #[inline(never)]
    pub(super) fn draw_keys(&mut self, area: Area, footer: Text, page: usize) -> bool {
        let room = self.reading_plate(area, Text::EMPTY);
        let bindings = self.settings.bindings_of(self.names_stick());
        let footer = Typed::of(match self.settings.stick_setup().arrangement {
            _ if !self.names_stick() => footer,
            Arrangement::Two => text!("To pause, hold both buttons."),
            _ => text!("B4+Up: hold button 4, push up.\nB4+B3 pauses."),
        });
        let footer_lines = lines(footer.as_bytes()).count() as i32;
        let in_use = bindings.rows_in_use();
        let listed = actions_on_page(in_use.len(), area.width, page);
        let has_more = listed.end < in_use.len();
        // A long list takes two columns, and the tiny font.
        let mut rows = listed.len() as i32;
        let (mut label, mut keys, mut stops) = (BODY, HEADING, [88, 129]);
        let mut left = room.x + room.width / 2 - 84;
        if listed.len() > MOST_IN_ONE_COLUMN {
            (rows, left) = ((rows + 1) / 2, left - 28);
            (label, keys, stops) = (TINY_LABEL, TINY_KEYS, [58, 86]);
        }
        let line_height = ((room.height + 2) / (rows + footer_lines)).min(11);
        for (place, action) in (0..).zip(listed.map(|row| in_use.start + row)) {
            let (x, y) = (
                left + place / rows * COLUMN_WIDTH,
                room.y - 1 + place % rows * line_height,
            );
            let name = bindings.actions()[action].label;
            self.canvas.text(label, x, y, name.as_bytes());
            for (key, stop) in bindings.keys(action).into_iter().zip(stops) {
                let cap = key.map_or("", |key| bindings.cap(key));
                self.canvas.text(keys, x + stop, y, cap.as_bytes());
            }
        }
        let footer = if has_more {
            Typed::of(text!("Press a key for more"))
        } else {
            footer
        };
        let mut y = room.bottom() + 1 - footer_lines * line_height;
        for line in lines(footer.as_bytes()) {
            self.canvas
                .text(NOTE.centred(), room.x + room.width / 2, y, line);
            y += line_height;
        }
        has_more
    }

    /// The pages of instructions, and then the keys.
    #[inline(never)]
    pub(crate) fn show_instructions(&mut self, front: &Frontage) -> Result<(), DataError> {
        let mut page = 0;
        loop {
            self.set_backdrop(text!("HOW TO PLAY"))?;
            self.begin_frame();
            let has_more = match front.instructions.get(page) {
                Some(&(heading, text)) => {
                    self.draw_page(heading, text);
                    true
                }
                None => self.draw_keys(PAGE, front.mouse_help, page - front.instructions.len()),
            };
            if self.take_key(Key::ESCAPE) {
                break;
            }
            let key = self.key.map(|press| press.key);
            if matches!(key, Some(Key::LEFT | Key::UP | Key::PAGE_UP)) || self.pointer.right.clicked
            {
                page = page.saturating_sub(1);
            } else if self.is_interrupted() {
                if !has_more {
                    break;
                }
                page += 1;
            }
            self.end_frame();
        }
        Ok(())
    }

    /// A full-screen page of words, which a key or a click leaves.
    #[inline(never)]
    pub(crate) fn draw_page(&mut self, heading: Text, text: Text) -> Area {
        let room = self.reading_plate(PAGE, heading).inset(2);
        self.canvas.passage(BODY, room, text);
        let style = NOTE.right_aligned();
        self.canvas
            .label(style, room.right(), room.bottom() - 6, text!("Press a key"));
        room
    }

    #[inline(never)]
    pub(crate) fn wait_for_key(&mut self) {
        loop {
            self.begin_frame();
            self.end_frame();
            if self.is_interrupted() {
                return;
            }
        }
    }

    fn reading_plate(&mut self, area: Area, heading: Text) -> Area {
        let layout = Layout {
            area,
            heading,
            row_height: 1,
            has_hints: false,
        };
        draw_frame(self, &layout)
    }
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// Shares `count` actions evenly among as few pages of that `width` as will hold them.
fn actions_on_page(count: usize, width: i32, page: usize) -> Range<usize> {
    let most = if width >= 2 * COLUMN_WIDTH {
        MOST_IN_TWO_COLUMNS
    } else {
        MOST_IN_ONE_COLUMN
    };
    let pages = count.div_ceil(most).max(1);
    count * page / pages..count * (page + 1) / pages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::MOST_ACTIONS;

    #[test]
    fn every_action_is_listed_once_on_a_page_that_has_room() {
        for (width, most) in [(180, MOST_IN_ONE_COLUMN), (PAGE.width, MOST_IN_TWO_COLUMNS)] {
            for count in 1..=MOST_ACTIONS {
                let (mut page, mut next) = (0, 0);
                while next < count {
                    let listed = actions_on_page(count, width, page);
                    assert!(listed.start == next && (1..=most).contains(&listed.len()));
                    (page, next) = (page + 1, listed.end);
                }
                assert_eq!(next, count);
            }
        }
    }
}
