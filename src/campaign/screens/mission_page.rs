//! The list of all the missions in a game's folder, players' own included.

use super::catalogue::{Catalogue, Entry};
use super::marks::{MARK_SIZE, Mark, draw_results};
use super::wording::Message;
use crate::audio::cues;
use crate::campaign::{MissionName, Mistake};
use crate::far::{FarBlock, Text, text};
use crate::gfx::colours::STEEL;
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::{Area, DataError, Duration, Instant};
use crate::mission::Difficulty;
use crate::settings::{Range, Setting};
use crate::ui::{Cursor, Form, Layout, NOTE, Row, Ui, WARNING, draw_plate, draw_well};

const LIST: Layout = Layout {
    area: Area::new(2, 25, 316, 127),
    heading: Text::EMPTY,
    row_height: MARK_SIZE,
    has_hints: false,
};
const CARD: Area = Area::new(2, LIST.area.bottom() - 1, 316, 48);
const FILE_STYLE: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(10)).right_aligned();
/// Reading a mission takes a moment, so it waits until the focus has come to rest.
const REST_BEFORE_CHECK: Duration = Duration::from_millis(300);
/// Back and Difficulty come before the missions.
const FIRST_MISSION_ROW: usize = 2;

const DIFFICULTY: Setting = Setting {
    key: "",
    label: text!("Difficulty"),
    hint: Text::EMPTY,
    range: Range::Words(&["Easy", "Normal", "Hard"]),
    usual: Difficulty::Normal as u32,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageChoice {
    /// The caller reads this mission, and [reports](MissionPage::report) how that went.
    Check(MissionName),
    Play(MissionName),
    Back,
}

pub struct MissionPage {
    pub difficulty: Difficulty,
    catalogue: Catalogue,
    /// On a network, any mission can be played.
    has_locks: bool,
    cursor: Cursor,
    /// The mission that has the focus, by its row in the catalogue, and since when.
    focus: Option<u8>,
    focused_at: Instant,
    is_checked: bool,
    is_card_stale: bool,
    mistake: Message,
}

impl MissionPage {
    /// The focus starts on `first`, if that is in the folder.
    #[inline(never)]
    pub fn new(
        (catalogue, block): (Catalogue, &FarBlock),
        first: &MissionName,
        difficulty: Difficulty,
        has_locks: bool,
    ) -> Self {
        let row = FIRST_MISSION_ROW + usize::from(catalogue.row_of(block, first).unwrap_or(0));
        let rows = FIRST_MISSION_ROW + usize::from(catalogue.count());
        Self {
            difficulty,
            catalogue,
            has_locks,
            cursor: Cursor::scrolled_to(row.min(rows - 1), rows),
            focus: None,
            focused_at: Instant(0),
            is_checked: false,
            is_card_stale: true,
            mistake: Message::EMPTY,
        }
    }

    /// `block` holds the catalogue and the medals.
    #[inline(never)]
    pub fn run(&mut self, ui: &mut Ui, block: &FarBlock) -> Result<PageChoice, DataError> {
        loop {
            self.is_card_stale |= ui.set_backdrop(text!("MISSIONS"))?;
            ui.begin_frame();
            ui.ignore_controls_in_use();
            let choice = self.show_list(ui, block);
            if core::mem::take(&mut self.is_card_stale) {
                self.draw_card(ui.canvas, block);
            }
            ui.end_frame();
            if let Some(choice) = choice {
                return Ok(choice);
            }
            if let Some(row) = self.focus
                && !self.is_checked
                && ui.now - self.focused_at > REST_BEFORE_CHECK
            {
                return Ok(PageChoice::Check(self.catalogue.entry(block, row).name));
            }
        }
    }

    /// Says what reading the mission that has the focus has found.
    #[inline(never)]
    pub fn report(&mut self, block: &mut FarBlock, mistake: Option<&Mistake>) {
        (self.is_checked, self.is_card_stale) = (true, true);
        if let Some(row) = self.focus {
            self.catalogue.set_broken(block, row, mistake.is_some());
        }
        if let Some(mistake) = mistake {
            self.mistake.set(mistake);
        }
    }

    #[inline(never)]
    fn show_list(&mut self, ui: &mut Ui, block: &FarBlock) -> Option<PageChoice> {
        let before = (self.focus, self.difficulty);
        let mut form = Form::begin(ui, &mut self.cursor, &LIST);
        let mut choice = (form.button(text!("Back"), Text::EMPTY)).then_some(PageChoice::Back);
        let difficulty = form.setting(&DIFFICULTY, self.difficulty as u32);
        self.difficulty = Difficulty::ALL[difficulty as usize];
        self.focus = None;
        for number in 0..self.catalogue.count() {
            let Some(row) = form.list_row(Text::EMPTY) else {
                continue;
            };
            let entry = self.catalogue.entry(block, number);
            let mark = match entry.stop {
                _ if entry.is_broken => Mark::Cross,
                Some(stop) if self.has_locks => self.catalogue.mark_at(stop),
                _ => Mark::of(entry.results.best_medal()),
            };
            draw_row(form.ui.canvas, block, &row, &entry, mark);
            if row.has_focus {
                self.focus = Some(number);
            }
            if row.is_chosen && mark == Mark::Locked {
                form.ui.sound(cues::REFUSE);
            } else if row.is_chosen {
                form.ui.sound(cues::CHOOSE);
                choice = Some(PageChoice::Play(entry.name));
            }
        }
        if form.end() {
            choice = Some(PageChoice::Back);
        }
        if (self.focus, self.difficulty) != before {
            (self.focused_at, self.is_checked, self.is_card_stale) = (ui.now, false, true);
        }
        choice
    }

    #[inline(never)]
    fn draw_card(&self, canvas: &mut Canvas, block: &FarBlock) {
        canvas.begin(CARD);
        draw_plate(canvas, CARD);
        draw_well(canvas, CARD.inset(4));
        canvas.begin(CARD.inset(5));
        let mut room = CARD.inset(7);
        let entry = self.focus.map(|row| self.catalogue.entry(block, row));
        if self.is_checked && entry.as_ref().is_some_and(|entry| entry.is_broken) {
            canvas.paragraph(WARNING, room, self.mistake.as_bytes());
            return;
        }
        let stop = entry.as_ref().and_then(|entry| entry.stop);
        let advice = match stop {
            _ if self.catalogue.is_cut() => {
                text!("The folder has more than 200 missions. The last ones by name are left out.")
            }
            Some(_) if !self.has_locks => text!("A mission of the campaign."),
            Some(stop) if self.catalogue.mark_at(stop) == Mark::Locked => {
                text!("Locked until you have won the missions before it in the campaign.")
            }
            Some(_) => text!("A mission of the campaign."),
            None if entry.is_some() => text!("It is played with only what its file gives you."),
            None => text!("Any .MIS file in this game's MISSIONS folder is listed here."),
        };
        if let Some(entry) = &entry {
            draw_results(canvas, block, &entry.results, self.difficulty, room);
            room.y += MARK_SIZE + 3;
        }
        canvas.passage(NOTE, room, advice);
    }
}

#[inline(never)]
fn draw_row(canvas: &mut Canvas, sheet: &FarBlock, row: &Row, entry: &Entry, mark: Mark) {
    let (x, y, style) = (row.area.x, row.text_y(), row.label_style());
    mark.draw(canvas, sheet, x + 1, row.area.y);
    if let Some(number) = entry.stop.map(|stop| stop + 1) {
        canvas.print(style.right_aligned(), x + 28, y, format_args!("{number}"));
    }
    canvas.text(style, x + 34, y, entry.title.as_bytes());
    let file = format_args!("{}.MIS", entry.name);
    canvas.print(FILE_STYLE, row.area.right() - 3, y + 1, file);
}
