//! The briefing: a speaker's words, the chart and the objectives.

use super::button_bar::{ButtonBar, backs_out};
use super::chart;
use super::wording::difficulty_label;
use crate::campaign::{LONGEST_BRIEFING, LONGEST_TITLE, MissionParts};
use crate::far::{FarBlock, Text, text};
use crate::gfx::colours::{CYAN, FIRE, FIRST_FREE, STEEL};
use crate::gfx::{Canvas, Colours, Font, Sheet, TextStyle, Typed, backdrop, faces};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, Cast, HEADING, NOTE, Ui, draw_plate, draw_well};

const PLATE: Area = Area::new(0, 24, 320, 176);
const PORTRAIT: Area = Area::new(6, 29, 64, 72);
/// The words begin beside the portrait and its name, and go on beneath them.
const BESIDE_PORTRAIT: Area = Area::new(75, 29, 125, 81);
const WORDS: Area = Area::new(6, 29, 194, 114);
const OBJECTIVES: Area = Area::new(5, 143, 310, 38);
const LINE_HEIGHT: i32 = 9;
const PARAGRAPH_GAP: i32 = 3;
/// More objectives than this stand in two columns, in the tiny font.
const MOST_IN_ONE_COLUMN: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BriefingChoice {
    Start,
    NextDifficulty,
    Back,
}

#[derive(Default)]
pub struct Briefing {
    is_networked: bool,
    has_portrait: bool,
    bar: ButtonBar,
    /// Where the page after this one begins in the words, if there is one.
    next_page: Option<usize>,
}

impl Briefing {
    /// On a network, the difficulty is the leader's choice.
    pub fn on_network() -> Self {
        Self {
            is_networked: true,
            ..Self::default()
        }
    }

    /// Begins the screen, with the portrait of `speaker` on it. `spare` is overwritten.
    #[inline(never)]
    pub fn draw_frame(
        &mut self,
        ui: &mut Ui,
        speaker: Option<(&Cast, u8)>,
        spare: &mut FarBlock,
    ) -> Result<(), DataError> {
        ui.spoil_scene();
        ui.set_backdrop(Text::EMPTY)?;
        draw_plate(ui.canvas, PLATE);
        draw_well(ui.canvas, chart::AREA.inset(-1));
        self.has_portrait = speaker.is_some();
        let Some((cast, speaker)) = speaker else {
            return Ok(());
        };
        ui.canvas.read_picture(
            ui.machine,
            cast.file,
            faces::BIG_SHEET,
            Colours::Swatch(FIRST_FREE),
            &mut |y, row| spare.write_pixels(0, y, row),
        )?;
        draw_well(ui.canvas, PORTRAIT.inset(-1));
        (ui.canvas).copy(spare, faces::big(speaker.into()), PORTRAIT.x, PORTRAIT.y);
        let (name, centre) = (cast.names[usize::from(speaker)], PORTRAIT.width / 2);
        let (x, y) = (PORTRAIT.x + centre, PORTRAIT.bottom() + 3);
        ui.canvas.text(HEADING.centred(), x, y, name.as_bytes());
        Ok(())
    }

    /// Draws the title, the first page and the objectives. The tracker has been started.
    #[inline(never)]
    pub fn draw_words(&mut self, ui: &mut Ui, parts: &MissionParts) {
        let mut buffer = [0; LONGEST_TITLE];
        let title = parts.words.read(parts.tracker.mission.title, &mut buffer);
        let (centre, header) = (PLATE.width / 2, backdrop::HEADER);
        ui.canvas.begin(header);
        if ui.canvas.text_width(Font::Display, title) < header.width - 24 {
            ui.canvas.text(BANNER, centre, header.y + 5, title);
        } else {
            ui.canvas
                .text(HEADING.centred(), centre, header.y + 8, title);
        }
        self.draw_page(ui, parts, 0);
        draw_objectives(ui, parts);
    }

    /// One frame, between `begin_frame` and `end_frame`.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, parts: &MissionParts) -> Option<BriefingChoice> {
        ui.ignore_controls_in_use();
        let first = Typed::of(match self.next_page {
            Some(_) => text!("More"),
            None if self.is_networked => text!("Ready"),
            None => text!("Start"),
        });
        let pressed = if self.is_networked {
            self.bar.show(ui, &[first])
        } else {
            let difficulty = difficulty_label(parts.tracker.mission.difficulty);
            (self.bar).show(ui, &[first, difficulty, Typed::of(text!("Back"))])
        };
        match (pressed, self.next_page) {
            (Some(0), Some(start)) => {
                self.draw_page(ui, parts, start);
                None
            }
            (Some(0), None) => Some(BriefingChoice::Start),
            (Some(1), _) => Some(BriefingChoice::NextDifficulty),
            (Some(_), _) => Some(BriefingChoice::Back),
            (None, _) => backs_out(ui).then_some(BriefingChoice::Back),
        }
    }

    /// A page that cannot hold all the rest ends with a whole sentence, if it can.
    #[inline(never)]
    fn draw_page(&mut self, ui: &mut Ui, parts: &MissionParts, start: usize) {
        let mut buffer = [0; LONGEST_BRIEFING];
        let all = (parts.words).read(parts.tracker.mission.briefing, &mut buffer);
        let rest = all.get(start..).unwrap_or_default();

        let canvas = &mut *ui.canvas;
        canvas.begin(Area::default());
        let mut length = self.flow(canvas, rest);
        if length < rest.len() {
            let ends_sentence =
                |pair: &[u8]| matches!(pair, [b'.' | b'!' | b'?', b' '] | [_, b'\n']);
            let sentences = rest[..length].windows(2).rposition(ends_sentence);
            length = sentences.map_or(length, |last| last + 2);
        }
        self.next_page = (length < rest.len()).then_some(start + length);

        canvas.begin(WORDS);
        let beneath = BESIDE_PORTRAIT.bottom() + 2;
        canvas.fill(
            Area {
                y: beneath,
                ..WORDS
            },
            STEEL.shade(3),
        );
        let left = self.line_at(WORDS.y).x;
        canvas.fill(Area { x: left, ..WORDS }, STEEL.shade(3));
        self.flow(canvas, &rest[..length]);
    }

    /// Draws as many of `words` as there is room for, and returns how many bytes that is.
    #[inline(never)]
    fn flow(&self, canvas: &mut Canvas, words: &[u8]) -> usize {
        let (mut done, mut y) = (0, WORDS.y);
        while done < words.len() && y + LINE_HEIGHT <= WORDS.bottom() {
            let room = self.line_at(y);
            let length = canvas.length_that_fits(&words[done..], room.width);
            canvas.text(BODY, room.x, y, &words[done..done + length]);
            done += length;
            let separator = words.get(done).filter(|byte| matches!(byte, b' ' | b'\n'));
            done += usize::from(separator.is_some());
            y += LINE_HEIGHT
                + if separator == Some(&b'\n') {
                    PARAGRAPH_GAP
                } else {
                    0
                };
        }
        done
    }

    fn line_at(&self, y: i32) -> Area {
        match self.has_portrait && y < BESIDE_PORTRAIT.bottom() + 5 {
            true => BESIDE_PORTRAIT,
            false => WORDS,
        }
    }
}

/// Those that are given at the start, with the main ones first.
#[inline(never)]
fn draw_objectives(ui: &mut Ui, parts: &MissionParts) {
    const TINY: TextStyle = TextStyle::new(Font::Tiny, 0);

    ui.canvas.begin(OBJECTIVES);
    draw_well(ui.canvas, OBJECTIVES);
    let count = parts.tracker.active_objectives().count() as i32;
    let is_crowded = count > MOST_IN_ONE_COLUMN;
    let top = OBJECTIVES.y + 2 + (MOST_IN_ONE_COLUMN - count).max(0) * LINE_HEIGHT / 2;
    let mut place = 0;
    for (is_bonus, kind, style, colour) in [
        (false, text!("Objective"), HEADING, FIRE.shade(13)),
        (true, text!("Bonus"), NOTE, CYAN.lightest()),
    ] {
        for (objective, _) in parts.tracker.active_objectives() {
            if objective.is_bonus != is_bonus {
                continue;
            }
            let mut buffer = [0; 64];
            let words = parts.words.read_with_keys(objective.text, ui, &mut buffer);
            let x = OBJECTIVES.x + 4 + place / MOST_IN_ONE_COLUMN * OBJECTIVES.width / 2;
            let y = top + place % MOST_IN_ONE_COLUMN * LINE_HEIGHT;
            if is_crowded {
                ui.canvas
                    .begin(Area::new(x, y, OBJECTIVES.width / 2 - 5, 7));
                ui.canvas.text(TINY.coloured(colour), x, y + 1, words);
            } else {
                ui.canvas.label(style, x, y, kind);
                ui.canvas.text(BODY, x + 50, y, words);
            }
            place += 1;
        }
    }
}
