//! Radio messages, one after another and a page at a time, beside the speaker's portrait.

use super::cache::{DisplayCache, OBJECTIVE_ROWS, RADIO_ROWS};
use crate::audio::cues;
use crate::campaign::{LONGEST_MESSAGE, MissionParts, Missions};
use crate::far::swap;
use crate::gfx::colours::{BLACK, CYAN, FIRE, STEEL, WHITE};
use crate::gfx::faces::SMALL;
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{seconds, tenths};
use crate::mission::Phrase;
use crate::settings::Name;
use crate::ui::Ui;

const MOST_LINES: usize = 3;
const LINE_HEIGHT: i32 = 9;
/// Above the lines, for the speaker's name.
const HEADER_HEIGHT: i32 = 8;
const _: () = assert!(HEADER_HEIGHT + MOST_LINES as i32 * LINE_HEIGHT < RADIO_ROWS);
const PORTRAIT_WIDTH: i32 = SMALL.width + 6;
/// A key's name may be longer than its action's.
const MESSAGE_BYTES: usize = LONGEST_MESSAGE + 32;
/// A page is shown for a time to find it, and a time for each character. A player who is steering
/// as well reads about twelve a second.
const PAGE_TICKS: u16 = tenths(15);
const CHARACTER_TICKS: u16 = seconds(1) / 12;

const NAME: TextStyle = TextStyle::new(Font::Tiny, FIRE.shade(13));
const WORDS: TextStyle = TextStyle::new(Font::Text, WHITE);

pub struct Radio {
    /// How many of the mission's messages have been begun.
    begun: u8,
    speaker: Option<u8>,
    name: Name,
    message: [u8; MESSAGE_BYTES],
    length: u8,
    /// Where each of the page's lines starts in the message, and then where the next page does.
    starts: [u8; MOST_LINES + 1],
    ticks_left: u16,
    /// Whether the cache has the pixels of this page.
    is_cached: bool,
}

impl Default for Radio {
    fn default() -> Self {
        Self {
            begun: 0,
            speaker: None,
            name: Name::default(),
            message: [0; _],
            length: 0,
            starts: [0; _],
            ticks_left: 0,
            is_cached: false,
        }
    }
}

impl Radio {
    pub fn is_on(&self) -> bool {
        self.ticks_left > 0
    }

    pub fn update(&mut self, ui: &mut Ui, missions: &Missions, parts: &MissionParts, elapsed: u16) {
        let next = parts.tracker.message(self.begun);
        // What a waiting message says may not stay true for long.
        let haste = if next.is_some() {
            elapsed.div_ceil(2)
        } else {
            0
        };
        self.ticks_left = self.ticks_left.saturating_sub(elapsed + haste);
        if !self.is_on() {
            if self.starts[MOST_LINES] < self.length {
                swap::mission_words(|| self.turn_page(ui.canvas, missions.radio_area));
            } else if let Some(message) = next {
                swap::mission_words(|| self.begin(ui, missions, parts, message));
            }
        }
    }

    fn begin(
        &mut self,
        ui: &mut Ui,
        missions: &Missions,
        parts: &MissionParts,
        (speaker, words): (Option<u8>, Phrase),
    ) {
        self.begun += 1;
        self.speaker = speaker;
        let name = speaker.map(|speaker| missions.vocabulary.characters.word(speaker));
        self.name = (name.and_then(|name| Name::new(name.as_bytes()))).unwrap_or_default();
        let message = parts.words.read_with_keys(words, ui, &mut self.message);
        self.length = message.len() as u8;
        self.starts.fill(0);
        self.turn_page(ui.canvas, missions.radio_area);
        ui.sound(cues::CHOOSE.pitch(150));
    }

    #[inline(never)]
    fn turn_page(&mut self, canvas: &Canvas, area: Area) {
        let width = area.right() - 2 - self.left_margin(area);
        self.is_cached = false;
        self.starts[0] = self.starts[MOST_LINES];
        for line in 0..MOST_LINES {
            let rest = &self.message[self.starts[line].into()..self.length.into()];
            let length = canvas.length_that_fits(rest, width);
            let space = usize::from(rest.get(length) == Some(&b' '));
            self.starts[line + 1] = self.starts[line] + (length + space) as u8;
        }
        if self.starts[MOST_LINES] < self.length {
            self.end_page_with_sentence();
        }
        let characters = u16::from(self.starts[MOST_LINES] - self.starts[0]);
        self.ticks_left = PAGE_TICKS + characters * CHARACTER_TICKS;
    }

    /// Half a sentence can say the opposite of the whole, so the page is cut back to the last one that
    /// ends on it, unless that would leave less than a line.
    fn end_page_with_sentence(&mut self) {
        let page = &self.message[self.starts[0].into()..self.starts[MOST_LINES].into()];
        let is_end = |pair: &[u8]| matches!(pair, [b'.' | b'!' | b'?', b' ']);
        let last_end = page.windows(2).rposition(is_end);
        let end = last_end.map(|place| self.starts[0] + place as u8 + 2);
        if let Some(end) = end.filter(|&end| end >= self.starts[1]) {
            for start in &mut self.starts {
                *start = end.min(*start);
            }
        }
    }

    fn left_margin(&self, area: Area) -> i32 {
        area.x
            + if self.speaker.is_some() {
                PORTRAIT_WIDTH
            } else {
                3
            }
    }

    /// The plate is solid, so that the words need no shadow and can be read over anything.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        parts: &MissionParts,
        cache: &mut DisplayCache,
    ) {
        let lines = self.starts.windows(2).filter(|line| line[0] < line[1]);
        let height = HEADER_HEIGHT + (lines.clone().count() as i32).max(2) * LINE_HEIGHT + 1;
        let plate = Area::new(area.x, area.bottom() - height, area.width, height);
        canvas.begin(plate);
        if self.is_cached {
            return cache.draw(canvas, plate, OBJECTIVE_ROWS);
        }
        canvas.fill(plate, STEEL.shade(1));
        canvas.bevel(plate, CYAN.shade(2), BLACK);
        if let Some(speaker) = self.speaker {
            let portrait = Area::new(plate.x + 3, plate.y + 3, SMALL.width, SMALL.height);
            parts.faces.draw(canvas, speaker.into(), portrait);
        }
        let x = self.left_margin(area);
        canvas.text(NAME, x, plate.y + 2, self.name.as_bytes());
        if self.starts[MOST_LINES] < self.length {
            canvas.text(NAME.right_aligned(), plate.right() - 3, plate.y + 2, b"...");
        }
        for (line, row) in lines.zip(0..) {
            let words = &self.message[line[0].into()..line[1].into()];
            canvas.text(WORDS, x, plate.y + HEADER_HEIGHT + row * LINE_HEIGHT, words);
        }
        self.is_cached = cache.keep(canvas, plate, OBJECTIVE_ROWS);
    }
}
