//! A plate with a column of rows on it, worked by keyboard, mouse or joystick.
//!
//! A screen describes its form anew on every frame, and each call both draws a row and says what
//! the player did to it. So there are no widget objects to keep, and no screen has to wait.

use super::look::{draw_gradient, draw_key, draw_rivet};
use super::{HEADING, NOTE, Ui, draw_plate, draw_well};
use crate::audio::cues;
use crate::far::Text;
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::{TextStyle, Typed};
use crate::hal::{Area, Key, KeyPress};

const MARGIN: i32 = 5;
const HEADING_HEIGHT: i32 = 13;
const HINT_HEIGHT: i32 = 22;
const SCROLL_BAR_WIDTH: i32 = 7;

/// All that a form remembers from one frame to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    focus: i32,
    first_shown: i32,
    rows: i32,
    /// Whether the form has been drawn once. It may have no rows even then.
    are_rows_counted: bool,
    /// What the left button went down on, for as long as it is held.
    grip: Option<Grip>,
    /// Whether the focus was last on a text entry, so that letters are not meant for buttons.
    pub(super) is_typing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Row,
    ScrollBar,
}

impl Cursor {
    /// For a form of so many `rows` that opens with the focus on one that may be far down.
    pub fn scrolled_to(focus: usize, rows: usize) -> Self {
        Self {
            focus: focus as i32,
            // The form moves this up again if it would leave empty rows at the bottom.
            first_shown: focus.saturating_sub(2) as i32,
            rows: rows as i32,
            ..Self::default()
        }
    }

    /// The row that has the focus.
    pub fn focus(&self) -> usize {
        self.focus as usize
    }

    /// Gives the focus to a row that is in view.
    pub fn point_at(&mut self, row: i32) {
        (self.focus, self.is_typing) = (row, false);
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub area: Area,
    /// May be empty.
    pub heading: Text,
    pub row_height: i32,
    /// Whether there is room at the bottom for two lines about the row that has the focus.
    pub has_hints: bool,
}

/// A row that is in view, and what the player did to it.
#[derive(Clone, Copy)]
pub struct Row {
    pub area: Area,
    pub has_focus: bool,
    /// By Enter or a click.
    pub is_chosen: bool,
    /// -1 for Left and 1 for Right.
    pub nudge: i32,
    /// The pointer's column, while the left button holds this row.
    pub held_at: Option<i32>,
}

impl Row {
    /// The top of a line of text in the middle of the row.
    pub fn text_y(&self) -> i32 {
        self.area.y + (self.area.height - 7) / 2
    }
}

pub struct Form<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub(super) cursor: &'a mut Cursor,
    layout: Layout,
    /// Where the rows go.
    list: Area,
    pub(super) rows: i32,
    hint: Typed,
    hint_style: TextStyle,
}

impl<'a, 'ui> Form<'a, 'ui> {
    /// Draws the plate, and moves the focus.
    #[inline(never)]
    pub fn begin(ui: &'a mut Ui<'ui>, cursor: &'a mut Cursor, layout: &Layout) -> Self {
        let mut list = draw_frame(ui, layout);
        list.height -= list.height % layout.row_height;
        let shown = list.height / layout.row_height;
        let mut scroll_bar = Area::default();
        if cursor.rows > shown {
            list.width -= SCROLL_BAR_WIDTH + 2;
            scroll_bar = Area::new(list.right() + 2, list.y, SCROLL_BAR_WIDTH, list.height);
        }

        let before = cursor.focus;
        if cursor.rows > 0 {
            // A stick's Tab, which is button 4, changes a letter in a text entry.
            let is_spelling = cursor.is_typing && ui.is_using_stick;
            if !(is_spelling && ui.key.is_some_and(|press| press.key == Key::TAB)) {
                follow_keys(cursor, &mut ui.key, shown);
            }
            follow_pointer(cursor, ui, list, scroll_bar, layout.row_height);
        } else if !cursor.are_rows_counted {
            // The rows are counted as they are first drawn, and until then the focus cannot move.
            ui.defer_key();
        }
        if cursor.focus != before {
            cursor.is_typing = false;
            ui.sound(cues::MOVE);
        }
        if cursor.rows > shown {
            draw_scroll_bar(ui, cursor, scroll_bar, shown);
        }
        Self {
            ui,
            cursor,
            layout: *layout,
            list,
            rows: 0,
            hint: Typed::EMPTY,
            hint_style: NOTE,
        }
    }

    /// The next row, for the caller to draw on, unless it is scrolled out of view.
    #[inline(never)]
    pub fn row(&mut self, hint: Text) -> Option<Row> {
        let (number, height) = (self.rows, self.layout.row_height);
        self.rows += 1;
        let y = self.list.y + (number - self.cursor.first_shown) * height;
        if !self.list.contains(self.list.x, y) {
            return None;
        }
        let mut row = Row {
            area: Area {
                y,
                height,
                ..self.list
            },
            has_focus: number == self.cursor.focus,
            is_chosen: false,
            nudge: 0,
            held_at: None,
        };
        if row.has_focus {
            self.hint = Typed::of(hint);
            let is_gripped = self.cursor.grip == Some(Grip::Row);
            row.held_at = is_gripped.then_some(self.ui.pointer.x.into());
            row.is_chosen =
                self.ui.take_key(Key::ENTER) || is_gripped && self.ui.pointer.left.clicked;
            row.nudge = match self.ui.key.map(|press| press.key) {
                Some(Key::LEFT) => -1,
                Some(Key::RIGHT) => 1,
                _ => 0,
            };
        }
        Some(row)
    }

    /// The same, with a glowing bar behind it while it has the focus.
    #[inline(never)]
    pub fn list_row(&mut self, hint: Text) -> Option<Row> {
        let row = self.row(hint)?;
        if row.has_focus {
            draw_gradient(self.ui.canvas, row.area, FIRE, 3, 2);
        }
        Some(row)
    }

    /// Takes the place of the focused row's hint.
    #[inline(never)]
    pub fn say(&mut self, style: TextStyle, text: core::fmt::Arguments) {
        (self.hint, self.hint_style) = (Typed::new(text), style);
    }

    /// Returns whether the player pressed Esc.
    #[inline(never)]
    pub fn end(&mut self) -> bool {
        (self.cursor.rows, self.cursor.are_rows_counted) = (self.rows, true);
        self.cursor.focus = self.cursor.focus.min(self.rows - 1).max(0);
        if self.layout.has_hints {
            let mut words = hint_well(self.layout.area).inset(2);
            words.x += 1;
            self.ui
                .canvas
                .paragraph(self.hint_style, words, self.hint.as_bytes());
        }
        let backs_out = self.ui.take_key(Key::ESCAPE);
        if backs_out {
            self.ui.sound(cues::BACK);
        }
        backs_out
    }
}

fn hint_well(plate: Area) -> Area {
    let inner = plate.inset(MARGIN);
    Area::new(
        inner.x,
        inner.bottom() - HINT_HEIGHT,
        inner.width,
        HINT_HEIGHT,
    )
}

/// Returns the room that is left.
#[inline(never)]
pub(super) fn draw_frame(ui: &mut Ui, layout: &Layout) -> Area {
    let (canvas, plate) = (&mut *ui.canvas, layout.area);
    canvas.begin(plate);
    draw_plate(canvas, plate);
    let mut room = plate.inset(MARGIN);
    if !layout.heading.is_empty() {
        let band = Area {
            height: HEADING_HEIGHT,
            ..plate.inset(2)
        };
        draw_gradient(canvas, band, STEEL, 6, 3);
        canvas.fill(
            Area::new(band.x, band.bottom(), band.width, 1),
            STEEL.shade(1),
        );
        draw_rivet(canvas, band.x + 4, band.y + 5);
        draw_rivet(canvas, band.right() - 7, band.y + 5);
        let centre = plate.x + plate.width / 2;
        canvas.label(HEADING.centred(), centre, band.y + 3, layout.heading);
        room.y += HEADING_HEIGHT;
        room.height -= HEADING_HEIGHT;
    }
    if layout.has_hints {
        draw_well(canvas, hint_well(plate));
        room.height -= HINT_HEIGHT + 1;
    }
    room
}

fn follow_keys(cursor: &mut Cursor, key: &mut Option<KeyPress>, shown: i32) {
    let Some(press) = *key else { return };
    let (focus, rows) = (cursor.focus, cursor.rows);
    let wanted = match press.key {
        Key::TAB if press.shifted => (focus + rows - 1) % rows,
        Key::UP => (focus + rows - 1) % rows,
        Key::DOWN | Key::TAB => (focus + 1) % rows,
        Key::PAGE_UP => focus - shown,
        Key::PAGE_DOWN => focus + shown,
        Key::HOME => 0,
        Key::END => rows,
        _ => return,
    };
    *key = None;
    cursor.grip = None;
    cursor.focus = wanted.clamp(0, rows - 1);
    cursor.first_shown = cursor
        .first_shown
        .clamp(cursor.focus + 1 - shown, cursor.focus);
}

fn follow_pointer(cursor: &mut Cursor, ui: &Ui, list: Area, scroll_bar: Area, row_height: i32) {
    let (x, y, left) = (ui.pointer.x.into(), ui.pointer.y.into(), ui.pointer.left);
    if !left.held || left.clicked {
        cursor.grip = None;
    }
    let under = cursor.first_shown + (y - list.y) / row_height;
    let is_on_row = list.contains(x, y) && under < cursor.rows;
    let is_used = ui.pointer_moved() || left.clicked || ui.pointer.right.clicked;
    if is_on_row && is_used && cursor.grip.is_none() {
        cursor.focus = under;
        cursor.grip = left.clicked.then_some(Grip::Row);
    } else if left.clicked && scroll_bar.contains(x, y) {
        cursor.grip = Some(Grip::ScrollBar);
    }

    let shown = list.height / row_height;
    if cursor.grip == Some(Grip::ScrollBar) {
        cursor.first_shown = (y - list.y) * cursor.rows / list.height - shown / 2;
    }
    cursor.first_shown = cursor.first_shown.min(cursor.rows - shown).max(0);
    cursor.focus = cursor
        .focus
        .clamp(cursor.first_shown, cursor.first_shown + shown - 1);
}

fn draw_scroll_bar(ui: &mut Ui, cursor: &Cursor, bar: Area, shown: i32) {
    draw_well(ui.canvas, bar);
    let track = bar.inset(1);
    let thumb = Area {
        y: track.y + track.height * cursor.first_shown / cursor.rows,
        height: track.height * shown / cursor.rows + 1,
        ..track
    };
    draw_key(ui.canvas, thumb, cursor.grip == Some(Grip::ScrollBar));
}
