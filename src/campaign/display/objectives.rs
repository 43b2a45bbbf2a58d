//! The objectives, as a few lines over the action and as a page of the pause menu.

use core::fmt::Write;

use super::cache::{DisplayCache, OBJECTIVE_ROWS};
use crate::audio::cues;
use crate::campaign::{LONGEST_MESSAGE, LONGEST_TITLE, MissionParts};
use crate::far::pixels::SHEET_STRIDE;
use crate::far::{swap, text};
use crate::gfx::colours::{CYAN, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::math::{Checksum, seconds};
use crate::mission::{Goal, MOST_OBJECTIVES, Objective, ObjectiveProgress, ObjectiveState};
use crate::ui::{BODY, Clock, HEADING, NOTE, Ui, draw_plate};

const MOST_LINES: usize = 4;
const LINE_HEIGHT: i32 = 6;
/// The backings of two lines share a row.
const BACKING_HEIGHT: i32 = LINE_HEIGHT + 1;
const WIDEST_BACKING: i32 = SHEET_STRIDE as i32;
const _: () = assert!(MOST_LINES as i32 * BACKING_HEIGHT <= OBJECTIVE_ROWS);
/// The tiny font fits no more across a view.
const LINE_BYTES: usize = 56;
/// An objective that has just been decided stays in the list for this long.
const NEWS_TICKS: u16 = seconds(6);
/// The mission's own time limit is shown once it is this near.
const LAST_TICKS: u16 = seconds(60);

#[derive(Clone, Copy)]
struct Line {
    bytes: [u8; LINE_BYTES],
    length: u8,
    /// In pixels.
    width: u8,
    colour: u8,
}

impl Default for Line {
    fn default() -> Self {
        Self {
            bytes: [0; _],
            length: 0,
            width: 0,
            colour: 0,
        }
    }
}

#[derive(Default)]
pub struct ObjectiveList {
    /// As the last frame found them.
    states: [ObjectiveState; MOST_OBJECTIVES],
    /// How much longer each one is news.
    news_ticks: [u16; MOST_OBJECTIVES],
    /// Wording the lines takes longer than drawing them, so it is done only when this sum of all
    /// that they say changes.
    contents: u32,
    lines: [Line; MOST_LINES],
    /// Whether the cache has the pixels of these lines.
    is_cached: bool,
}

/// The numbers that follow an objective's text.
#[derive(Clone, Copy, Default)]
struct Figures {
    /// So many of so many.
    units: Option<(u8, u8)>,
    allowance_left: Option<u16>,
    clock: Option<Clock>,
}

impl Figures {
    #[inline(never)]
    fn of(objective: &Objective, progress: &ObjectiveProgress) -> Self {
        if progress.state != ObjectiveState::Active {
            return Self::default();
        }
        let achieved = progress.achieved.size();
        let units = match objective.goal {
            Goal::Protect => (achieved, objective.units.size()),
            _ => (achieved, progress.needed),
        };
        Self {
            units: (progress.needed > 1).then_some(units),
            allowance_left: (objective.allowance)
                .filter(|it| it.amount > 0)
                .map(|it| it.amount.saturating_sub(progress.used)),
            clock: progress.ticks_left(objective).map(Clock),
        }
    }
}

/// An objective's text, with how it stands.
#[inline(never)]
fn describe(
    ui: &Ui,
    parts: &MissionParts,
    objective: &Objective,
    progress: &ObjectiveProgress,
) -> Typed {
    let mut line = Typed::EMPTY;
    line.push(match progress.state {
        ObjectiveState::Done => b"Done: ",
        ObjectiveState::Failed => b"Failed: ",
        _ if objective.is_bonus => b"Bonus: ",
        _ => b"",
    });
    line.push((parts.words).read_with_keys(objective.text, ui, &mut [0; LINE_BYTES]));
    let figures = Figures::of(objective, progress);
    // Writing to a line cannot fail.
    if let Some((achieved, needed)) = figures.units {
        let _ = write!(line, "  {}/{}", u32::from(achieved), u32::from(needed));
    }
    if let Some(left) = figures.allowance_left {
        let _ = write!(line, "  {} left", u32::from(left));
    }
    if let Some(clock) = figures.clock {
        let _ = write!(line, "  {clock}");
    }
    line
}

fn colour_of(objective: &Objective, state: ObjectiveState) -> u8 {
    match state {
        ObjectiveState::Done => GREEN.lightest(),
        ObjectiveState::Failed => FIRE.shade(7),
        _ if objective.is_bonus => CYAN.lightest(),
        _ => WHITE,
    }
}

fn is_given(state: ObjectiveState) -> bool {
    !matches!(state, ObjectiveState::Hidden | ObjectiveState::Dropped)
}

/// The time until the mission is lost, once that is near.
fn last_minute(parts: &MissionParts) -> Option<Clock> {
    let left = (parts.tracker.mission.time_limit).saturating_sub(parts.tracker.ticks());
    (left <= LAST_TICKS).then_some(Clock(left))
}

impl ObjectiveList {
    pub fn update(&mut self, ui: &mut Ui, parts: &MissionParts, elapsed: u16) {
        if elapsed > 0 || self.contents == 0 {
            let contents = self.follow(ui, parts, elapsed);
            if core::mem::replace(&mut self.contents, contents) != contents {
                swap::mission_words(|| self.word_lines(ui, parts));
                self.is_cached = false;
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Area, cache: &mut DisplayCache) {
        canvas.begin(area);
        let was_cached = self.is_cached;
        for (line, row) in self.lines.iter().zip(0..) {
            if line.length == 0 {
                break;
            }
            // Letters this small cannot be read against the sky, even with a shadow.
            let y = area.y + row * LINE_HEIGHT;
            let width = (i32::from(line.width) + 4).min(WIDEST_BACKING);
            let backing = Area::new(area.x, y, width, BACKING_HEIGHT);
            if was_cached {
                cache.draw(canvas, backing, row * BACKING_HEIGHT);
            } else {
                canvas.fill(backing, STEEL.shade(1));
                let style = TextStyle::new(Font::Tiny, line.colour);
                canvas.text(style, area.x + 2, y + 1, &line.bytes[..line.length.into()]);
                self.is_cached = cache.keep(canvas, backing, row * BACKING_HEIGHT);
            }
        }
    }

    fn is_listed(&self, number: usize) -> bool {
        let state = self.states[number];
        state == ObjectiveState::Active || is_given(state) && self.news_ticks[number] > 0
    }

    /// Notices what is new, and returns the sum of what the lines would say.
    #[inline(never)]
    fn follow(&mut self, ui: &mut Ui, parts: &MissionParts, elapsed: u16) -> u32 {
        let mut sum = Checksum::default();
        for (number, (objective, progress)) in parts.tracker.objectives().enumerate() {
            self.news_ticks[number] = self.news_ticks[number].saturating_sub(elapsed);
            if core::mem::replace(&mut self.states[number], progress.state) != progress.state {
                self.news_ticks[number] = NEWS_TICKS;
                match progress.state {
                    ObjectiveState::Done => ui.sound(cues::TEST),
                    ObjectiveState::Failed => ui.sound(cues::REFUSE),
                    _ => {}
                }
            }
            if self.is_listed(number) {
                let clock = progress.ticks_left(objective).map(Clock);
                sum.add(u32::from_le_bytes([
                    number as u8,
                    progress.state as u8,
                    progress.achieved.size(),
                    progress.used as u8,
                ]));
                sum.add(clock.map_or(0, Clock::seconds));
            }
        }
        sum.add(last_minute(parts).map_or(u32::MAX, Clock::seconds));
        sum.value()
    }

    /// The main objectives come first, in case there are too few lines for all.
    #[inline(never)]
    fn word_lines(&mut self, ui: &Ui, parts: &MissionParts) {
        let mut lines = [Line::default(); MOST_LINES];
        let mut free = lines.iter_mut();
        let mut add = |words: &Typed, colour| {
            if let Some(line) = free.next() {
                let words = words.as_bytes();
                let length = words.len().min(LINE_BYTES);
                line.bytes[..length].copy_from_slice(&words[..length]);
                let width = ui.canvas.text_width(Font::Tiny, &words[..length]);
                line.width = width.min(u8::MAX.into()) as u8;
                (line.length, line.colour) = (length as u8, colour);
            }
        };
        if let Some(clock) = last_minute(parts) {
            add(
                &Typed::new(format_args!("Time left  {clock}")),
                FIRE.shade(13),
            );
        }
        for is_bonus in [false, true] {
            for (number, (objective, progress)) in parts.tracker.objectives().enumerate() {
                if objective.is_bonus == is_bonus && self.is_listed(number) {
                    let colour = colour_of(objective, progress.state);
                    add(&describe(ui, parts, objective, progress), colour);
                }
            }
        }
        self.lines = lines;
    }
}

/// Fills `area` with every objective that has been given, and the last radio message if it fits.
#[inline(never)]
pub fn draw_objectives_page(ui: &mut Ui, area: Area, parts: &MissionParts) {
    ui.canvas.begin(area);
    draw_plate(ui.canvas, area);
    let (mut room, centre) = (area.inset(6), area.x + area.width / 2);
    let mut buffer = [0; LONGEST_MESSAGE + 32];
    let title = (parts.words).read(parts.tracker.mission.title, &mut buffer[..LONGEST_TITLE]);
    ui.canvas.text(HEADING.centred(), centre, room.y, title);
    let foot = room.bottom() - 8;
    (ui.canvas).label(NOTE.centred(), centre, foot, text!("Press a key"));

    room.y += 13;
    ui.canvas
        .begin(Area::new(room.x, room.y, room.width, foot - room.y - 1));
    for (objective, progress) in parts.tracker.objectives() {
        if is_given(progress.state) {
            let style = BODY.coloured(colour_of(objective, progress.state)).faded(0);
            let words = describe(ui, parts, objective, progress);
            room.y = ui.canvas.paragraph(style, room, words.as_bytes()) - 2;
        }
    }
    if let Some((_, words)) = (0..)
        .map_while(|number| parts.tracker.message(number))
        .last()
    {
        let words = parts.words.read_with_keys(words, ui, &mut buffer);
        room.y += 4;
        ui.canvas
            .paragraph(BODY.coloured(STEEL.shade(11)), room, words);
    }
}
