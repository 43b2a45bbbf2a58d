//! A table of players in their order of merit.

use core::fmt;

use super::form::draw_frame;
use super::help::PAGE;
use super::look::draw_gradient;
use super::rematch::Rematch;
use super::{BODY, HEADING, Layout, Ui};
use crate::far::{Text, text};
use crate::gfx::colours::{self, BLACK, FIRE, STEEL};
use crate::gfx::faces::{SMALL, SmallFaces};
use crate::gfx::{Font, TextStyle, Typed};
use crate::hal::{Area, DataError};
use crate::math::{MENU_TICKS, whole_seconds};

const ROWS: Area = Area::new(PAGE.x + 5, PAGE.y + 27, PAGE.width - 10, 120);
const NAMES_WIDTH: i32 = 94;
const TALLEST_ROW: i32 = 18;
const LABEL_HEIGHT: i32 = 8;

/// It is described anew on every frame: [`row`](Self::row), then a [`cell`](Self::cell) for each
/// column, then the next row.
pub struct Standings {
    column_width: i32,
    row: Area,
    place: i32,
    column: i32,
    style: TextStyle,
}

impl Standings {
    /// Room for the button that leaves the table.
    pub const BUTTON: Area = Area::new(95, ROWS.bottom() + 3, 130, 14);

    pub fn begin(
        ui: &mut Ui,
        caption: fmt::Arguments,
        columns: &[&str],
        rows: usize,
    ) -> Result<Self, DataError> {
        Self::titled(ui, text!("STANDINGS"), caption, columns, rows)
    }

    /// The same table for another purpose, such as records.
    #[inline(never)]
    pub fn titled(
        ui: &mut Ui,
        title: Text,
        caption: fmt::Arguments,
        columns: &[&str],
        rows: usize,
    ) -> Result<Self, DataError> {
        ui.set_backdrop(title)?;
        draw_frame(
            ui,
            &Layout {
                area: PAGE,
                heading: text!(" "),
                row_height: 1,
                has_hints: false,
            },
        );
        ui.canvas.print(
            HEADING.centred(),
            PAGE.x + PAGE.width / 2,
            PAGE.y + 5,
            caption,
        );
        let mut table = Self {
            column_width: 0,
            row: ROWS,
            place: 0,
            column: 0,
            style: TextStyle::new(Font::Tiny, STEEL.shade(11)).right_aligned(),
        };
        table.lay_out(ui, columns, rows, 0);
        Ok(table)
    }

    /// A table whose first `split` columns stand apart from the rest, each part under a label.
    #[inline(never)]
    pub fn in_two_parts(
        ui: &mut Ui,
        caption: fmt::Arguments,
        columns: &[&str],
        split: i32,
        labels: [Text; 2],
        rows: usize,
    ) -> Result<Self, DataError> {
        let mut table = Self::begin(ui, caption, &[], rows)?;
        table.lay_out(ui, columns, rows, LABEL_HEIGHT);
        let style = TextStyle::new(Font::Tiny, FIRE.shade(12)).centred();
        let edges = [0, split, columns.len() as i32].map(|column| table.right_edge_of(column));
        for (label, part) in labels.into_iter().zip(edges.windows(2)) {
            let (left, right) = (part[0] + 5, part[1]);
            ui.canvas
                .label(style, (left + right) / 2, ROWS.y - 9, label);
            let rule = Area::new(left, ROWS.y - 2, right - left, 1);
            ui.canvas.fill(rule, FIRE.shade(6));
        }
        Ok(table)
    }

    /// Draws the columns' headings, `drop` pixels below their usual place.
    #[inline(never)]
    fn lay_out(&mut self, ui: &mut Ui, columns: &[&str], rows: usize, drop: i32) {
        let height = ((ROWS.height - drop) / rows as i32).min(TALLEST_ROW);
        self.column_width = (ROWS.width - NAMES_WIDTH - 2) / columns.len().max(1) as i32;
        (self.row.y, self.row.height) = (ROWS.y + drop - height, height);
        for heading in columns {
            let x = self.next_column();
            ui.canvas
                .text(self.style, x, ROWS.y + drop - 7, heading.as_bytes());
        }
    }

    /// Gives the next row the same place as the last, as for two of one team.
    pub fn share_place(&mut self) {
        self.place -= 1;
    }

    #[inline(never)]
    pub fn row(&mut self, ui: &mut Ui, colour: u8, name: &[u8], is_local: bool) {
        let (band, style) = self.begin_row(ui, is_local);
        draw_colour(ui, band.x + 17, self.text_y() - 1, colour);
        ui.canvas.text(style, band.x + 30, self.text_y(), name);
    }

    /// A row for a character, with as much of their portrait as it has room for.
    #[inline(never)]
    pub(crate) fn character_row(
        &mut self,
        ui: &mut Ui,
        colour: u8,
        name: &[u8],
        stands_out: bool,
        (faces, character): (&SmallFaces, usize),
    ) {
        let (band, style) = self.begin_row(ui, stands_out);
        let stripe = Area::new(band.x + 17, band.y, 4, band.height);
        ui.canvas.fill(stripe, colours::player(colour).shade(3));
        let portrait = Area::new(stripe.right(), band.y, SMALL.width, band.height);
        faces.draw(ui.canvas, character, portrait);
        ui.canvas
            .text(style, portrait.right() + 3, self.text_y(), name);
    }

    /// Draws the next row's band and place. Returns the band, and the style for a name on it.
    fn begin_row(&mut self, ui: &mut Ui, is_local: bool) -> (Area, TextStyle) {
        self.row.y += self.row.height;
        (self.place, self.column) = (self.place + 1, 0);
        let (band, y) = (
            Area {
                height: self.row.height - 1,
                ..self.row
            },
            self.text_y(),
        );
        if is_local {
            draw_gradient(ui.canvas, band, FIRE, 3, 2);
        } else {
            ui.canvas.fill(band, STEEL.shade(2));
        }
        let style = if is_local { HEADING } else { BODY };
        self.style = style.right_aligned();
        ui.canvas
            .print(self.style, band.x + 13, y, format_args!("{}", self.place));
        (band, style)
    }

    #[inline(never)]
    pub fn cell(&mut self, ui: &mut Ui, text: fmt::Arguments) {
        let x = self.next_column();
        ui.canvas.print(self.style, x, self.text_y(), text);
    }

    /// Its right edge.
    fn next_column(&mut self) -> i32 {
        self.column += 1;
        self.right_edge_of(self.column)
    }

    /// Columns count from 1.
    fn right_edge_of(&self, column: i32) -> i32 {
        ROWS.x + NAMES_WIDTH + column * self.column_width
    }

    fn text_y(&self) -> i32 {
        self.row.y + (self.row.height - 8) / 2
    }
}

impl Ui<'_> {
    /// The button with which the local player leaves a screen between rounds, or what they are
    /// waiting for once they have. `ticks_open` is given if the screen will close by itself.
    #[inline(never)]
    pub(crate) fn ready_button(
        &mut self,
        area: Area,
        label: &str,
        is_ready: bool,
        ticks_open: Option<u16>,
    ) -> bool {
        let label = if is_ready {
            "Waiting for others"
        } else {
            label
        };
        let words = match ticks_open {
            Some(ticks) => {
                let seconds_left = whole_seconds(MENU_TICKS.saturating_sub(ticks));
                Typed::new(format_args!("{label} {seconds_left}"))
            }
            None => Typed::new(format_args!("{label}")),
        };
        if self.rematch == Rematch::NotOffered {
            self.lone_button(area, words.as_bytes(), !is_ready)
        } else {
            self.leave_or_rematch(area, words.as_bytes(), is_ready)
        }
    }
}

/// A lamp in a player's colour, nine pixels square.
#[inline(never)]
pub(crate) fn draw_colour(ui: &mut Ui, x: i32, y: i32, colour: u8) {
    let ramp = colours::player(colour);
    for (offset, radius, shade) in [
        (4, 4, BLACK),
        (4, 3, ramp.shade(2)),
        (3, 2, ramp.shade(3)),
        (3, 1, ramp.shade(4)),
    ] {
        ui.canvas.disc(x + offset, y + offset, radius, shade);
    }
}
