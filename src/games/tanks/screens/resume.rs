//! The list of saved wars.

use super::setup::{LOCAL_PLAY, MODE_ROW, MODES, ROUNDS_ROW};
use crate::far::{FarBlock, Text, text};
use crate::games::tanks::saving::{ChosenWar, FILE, Line, next_line};
use crate::gfx::colours::STEEL;
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::{Area, DataError, Key};
use crate::math::List;
use crate::net::Name;
use crate::settings::{Bookmark, SEATS_ROW, Sections};
use crate::ui::{Cursor, Form, Layout, NOTE, Row, Ui, WARNING, offer_two};

const LIST: Layout = Layout {
    area: Area::new(30, 26, 260, 170),
    heading: text!("Saved wars, newest first"),
    row_height: 20,
    has_hints: true,
};
/// Older wars stay in the file, and are listed once newer ones have been finished or deleted.
const MOST_LISTED: usize = 16;
const MOST_NAMES: usize = 3;
const SMALL: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(11));

/// What the list says of one war.
#[derive(Clone, Copy, Default)]
struct Summary {
    start: u16,
    end: u16,
    bookmark: Bookmark,
    round: u8,
    rounds: u8,
    tanks: u8,
    people: u8,
    mode: u8,
    names: [Name; MOST_NAMES],
}

/// Oldest first.
type Summaries = List<Summary, MOST_LISTED>;

enum Choice {
    Resume(Summary),
    Delete(Bookmark),
    Back,
}

/// Returns the war that the player wants to resume, if any. The file is left in `spare`.
#[inline(never)]
pub fn show(ui: &mut Ui, spare: &mut FarBlock) -> Result<Option<ChosenWar>, DataError> {
    let mut wars = Summaries::default();
    loop {
        wars.clear();
        let read = FILE.read_sections(ui.machine, spare);
        let read = read.map(|sections| summarise(&sections, &mut wars));
        match choose(ui, wars.as_slice(), read.err())? {
            Choice::Back => return Ok(None),
            Choice::Resume(war) => {
                let (file_length, section) = (read?, war.start..war.end);
                return Ok(Some(ChosenWar {
                    file_length,
                    section,
                }));
            }
            Choice::Delete(bookmark) => {
                if confirm_deletion(ui)
                    && let Err(error) = FILE.remove_section(ui.machine, spare, bookmark)
                {
                    ui.notify(format_args!("Not deleted: {error}"));
                }
            }
        }
    }
}

/// Returns the length of the file's contents.
#[inline(never)]
fn summarise(sections: &Sections, wars: &mut Summaries) -> u16 {
    let unlisted = sections.places().count().saturating_sub(MOST_LISTED);
    for mut rest in sections.places().skip(unlisted) {
        let mut war = Summary {
            start: rest.start,
            end: rest.end,
            bookmark: sections.bookmark_of(rest.clone()),
            people: 1,
            ..Summary::default()
        };
        while let Some(line) = next_line(sections, &mut rest) {
            match line {
                Line::Round(round) => war.round = round,
                Line::Choice { row, value } => match row {
                    SEATS_ROW => war.tanks = value as u8,
                    ROUNDS_ROW => war.rounds = value as u8,
                    MODE_ROW => war.mode = value as u8,
                    _ if row == LOCAL_PLAY.people_row => war.people = value as u8,
                    _ => {}
                },
                Line::Name(seat, name) if seat.index() < MOST_NAMES => {
                    war.names[seat.index()] = name;
                }
                // The names are written in order, and reading the rest would be slow on a 386.
                Line::Holding(unit, _) if unit.number() >= war.people.min(MOST_NAMES as u8) => {
                    break;
                }
                _ => {}
            }
        }
        wars.push(war);
    }
    sections.length()
}

#[inline(never)]
fn choose(ui: &mut Ui, wars: &[Summary], error: Option<DataError>) -> Result<Choice, DataError> {
    const HINT: Text = text!("Enter or a click resumes this war. Del or a right click deletes it.");
    const STICK_HINT: Text = text!("Button 1 resumes this war. Button 3 deletes it.");
    let mut cursor = Cursor::default();
    loop {
        ui.set_backdrop(text!("RESUME"))?;
        ui.begin_frame();
        let (hint, delete_key) = match ui.is_using_stick {
            true => (STICK_HINT, Key::SPACE),
            false => (HINT, Key::DELETE),
        };
        let mut form = Form::begin(ui, &mut cursor, &LIST);
        let mut choice = None;
        for war in wars.iter().rev() {
            let Some(row) = form.list_row(hint) else {
                continue;
            };
            draw_row(form.ui.canvas, &row, war);
            if row.is_chosen {
                choice = Some(Choice::Resume(*war));
            } else if row.has_focus
                && (form.ui.take_key(delete_key) || form.ui.pointer.right.clicked)
            {
                choice = Some(Choice::Delete(war.bookmark));
            }
        }
        let backs_out = form.button(text!("Back"), Text::EMPTY);
        if wars.is_empty() {
            draw_reason(form.ui.canvas, error);
        }
        if form.end() || backs_out {
            choice = Some(Choice::Back);
        }
        ui.end_frame();
        if let Some(choice) = choice {
            return Ok(choice);
        }
    }
}

/// Says why the list is empty.
#[inline(never)]
fn draw_reason(canvas: &mut Canvas, error: Option<DataError>) {
    let mut room = LIST.area.inset(12);
    room.y += 44;
    let advice = match error {
        None => text!("No war is saved. A war at this PC is saved by itself after each round."),
        Some(error) => {
            let words = Typed::new(format_args!("{error}."));
            room.y = canvas.paragraph(WARNING, room, words.as_bytes()) + 6;
            text!(
                "The file has been left as it is. No war can be saved until you move it away or delete it."
            )
        }
    };
    canvas.passage(NOTE, room, advice);
}

#[inline(never)]
fn draw_row(canvas: &mut Canvas, row: &Row, war: &Summary) {
    let mut names = Typed::EMPTY;
    for (place, name) in war.names.iter().take(war.people.into()).enumerate() {
        names.push(if place == 0 { b"" } else { b", " });
        names.push(name.as_bytes());
    }
    if usize::from(war.people) > MOST_NAMES {
        names.push(b" and others");
    }
    let (x, y) = (row.area.x + 4, row.area.y + 2);
    canvas.text(row.label_style(), x, y, names.as_bytes());
    let Summary {
        round,
        rounds,
        tanks,
        ..
    } = war;
    let mode = MODES[usize::from(war.mode)];
    let details = format_args!("Round {round} of {rounds}     {tanks} tanks     {mode}");
    canvas.print(SMALL, x, y + 10, details);
}

#[inline(never)]
fn confirm_deletion(ui: &mut Ui) -> bool {
    let mut cursor = Cursor::default();
    loop {
        ui.begin_frame();
        let words = [text!("Delete this war?"), text!("No"), text!("Yes")];
        let warning = format_args!("{}", text!("It cannot be brought back."));
        let answer = offer_two(ui, &mut cursor, Area::SCREEN, words, warning);
        ui.end_frame();
        if let Some(is_yes) = answer {
            return is_yes;
        }
    }
}
