//! The page of set-up on which the computer's players are chosen, with a card about each.

use super::setup_page::layout;
use super::{BANNER, BODY, Cursor, Form, HEADING, Layout, SetupPage, Ui, draw_plate, draw_well};
use crate::far::{FarBlock, Text, text};
use crate::gfx::colours::FIRST_FREE;
use crate::gfx::{Canvas, Colours, Sheet, faces};
use crate::hal::{Area, DataError};

const FORM: Area = Area::new(2, 26, 224, 170);
const CARD: Area = Area::new(226, 26, 92, 170);
const PORTRAIT: Area = Area::new(CARD.x + 14, CARD.y + 6, 64, 72);

/// A game's named characters.
pub struct Cast {
    /// The big portraits, laid out as [`faces`] says.
    pub file: &'static str,
    pub names: &'static [&'static str],
    /// A few short lines about each.
    pub habits: &'static [Text],
    /// The first set-up row of their page. It has a pair of rows for each seat. The first of a pair
    /// chooses the character: 0 for any, and then the characters in order.
    pub first_row: usize,
}

impl Ui<'_> {
    /// `spare` holds the portraits meanwhile.
    #[inline(never)]
    pub(super) fn show_cast_page(
        &mut self,
        page: &SetupPage,
        cast: &Cast,
        spare: &mut FarBlock,
    ) -> Result<(), DataError> {
        self.canvas.read_picture(
            self.machine,
            cast.file,
            faces::BIG_SHEET,
            Colours::Swatch(FIRST_FREE),
            &mut |y, row| spare.write_pixels(0, y, row),
        )?;
        let layout = Layout {
            area: FORM,
            ..layout(page)
        };
        let (mut cursor, mut seat) = (Cursor::default(), 0);
        loop {
            self.begin_frame();
            let is_done = Form::begin(self, &mut cursor, &layout).setup_page(page);
            if cursor.focus() < page.rows.len() {
                seat = cursor.focus() / 2;
            }
            let character = self.settings.setup[cast.first_row + 2 * seat] as usize;
            draw_card(self.canvas, cast, spare, character.checked_sub(1));
            self.end_frame();
            if is_done {
                // This page is wider than the one that it returns to.
                self.spoil_scene();
                return Ok(());
            }
        }
    }
}

fn draw_card(canvas: &mut Canvas, cast: &Cast, portraits: &FarBlock, character: Option<usize>) {
    canvas.begin(CARD);
    draw_plate(canvas, CARD);
    draw_well(canvas, PORTRAIT.inset(-1));
    let (centre, top) = (CARD.x + CARD.width / 2, PORTRAIT.bottom() + 4);
    let about = match character {
        Some(character) => {
            canvas.copy(portraits, faces::big(character), PORTRAIT.x, PORTRAIT.y);
            canvas.text(
                HEADING.centred(),
                centre,
                top,
                cast.names[character].as_bytes(),
            );
            cast.habits[character]
        }
        None => {
            canvas.label(BANNER, centre, PORTRAIT.y + 29, text!("?"));
            canvas.label(HEADING.centred(), centre, top, text!("Anyone"));
            text!("Drawn by lot for each match. Press Left or Right to meet them all.")
        }
    };
    canvas.passage(
        BODY,
        Area::new(CARD.x + 5, top + 12, CARD.width - 9, 72),
        about,
    );
}
