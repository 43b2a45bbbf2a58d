//! The debriefing: how each objective came out, the time, and the medal.

use super::button_bar::{ButtonBar, backs_out};
use super::marks::{MARK_SIZE, Mark, draw_cutout};
use super::wording::{MissionTime, name_of};
use crate::audio::cues;
use crate::campaign::{Campaign, LONGEST_DEBRIEFING, MissionParts};
use crate::far::{FarBlock, Text, text};
use crate::gfx::{Colours, Typed, medals};
use crate::hal::{Area, DataError, Duration, Instant};
use crate::math::{List, ticks_to_millis};
use crate::mission::{Defeat, MOST_OBJECTIVES, Medal, ObjectiveState, Outcome, Tracker};
use crate::ui::{BANNER, BODY, HEADING, NOTE, Ui, WARNING, draw_plate, draw_well};

/// The results end above the buttons, and the plate grows upward to hold them.
const RESULTS_BOTTOM: i32 = 181;
const MEDAL_WELL: Area = Area::new(5, RESULTS_BOTTOM - 77, 54, 77);
const ROW_HEIGHT: i32 = 12;
/// The marks appear one by one, and then the medal.
const PAUSE_BETWEEN_MARKS: Duration = Duration::from_millis(280);

/// What the debriefing has to know beyond the mission itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    /// The best time at this difficulty, before this mission.
    pub best_millis: Option<u32>,
    pub is_unsaved: bool,
    /// Then there is nothing to choose, and no best time.
    pub is_networked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebriefingChoice {
    Retry,
    Briefing,
    Leave,
}

pub struct Debriefing {
    medal: Option<Medal>,
    is_networked: bool,
    bar: ButtonBar,
    /// Each objective's mark, from this corner down.
    marks: List<Mark, MOST_OBJECTIVES>,
    first_mark: (i32, i32),
    /// How many of them have appeared, and when the last did.
    shown: usize,
    shown_at: Instant,
}

impl Debriefing {
    /// Draws all but the marks and the medal, for a mission that has been decided.
    #[inline(never)]
    pub fn open(
        ui: &mut Ui,
        campaign: &Campaign,
        parts: &MissionParts,
        occasion: &Occasion,
    ) -> Result<Self, DataError> {
        let medal = parts.tracker.medal();
        let (scenery, banner) = match medal {
            Some(_) => (&campaign.won, text!("MISSION COMPLETE")),
            None => (&campaign.lost, text!("MISSION FAILED")),
        };
        ui.spoil_scene();
        ui.set_scene(scenery.picture_file, Colours::Own)?;
        ui.play_tune(scenery.tune_file);
        ui.canvas.label(BANNER, Area::SCREEN.width / 2, 5, banner);
        let mut debriefing = Self {
            medal,
            is_networked: occasion.is_networked,
            bar: ButtonBar::default(),
            marks: List::default(),
            first_mark: (0, 0),
            shown: 0,
            shown_at: ui.machine.now(),
        };
        debriefing.draw_results(ui, parts, occasion);
        Ok(debriefing)
    }

    /// One frame, between `begin_frame` and `end_frame`. `sheet` holds the medals.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, sheet: &FarBlock) -> Option<DebriefingChoice> {
        use DebriefingChoice::{Briefing, Leave, Retry};

        if ui.now - self.shown_at > PAUSE_BETWEEN_MARKS {
            self.reveal_next(ui, sheet);
        }
        ui.ignore_controls_in_use();
        let choices: &[_] = match self.medal {
            _ if self.is_networked => &[Leave],
            Some(_) => &[Leave, Retry],
            None => &[Retry, Briefing, Leave],
        };
        let mut labels = [Typed::EMPTY; 3];
        for (label, choice) in labels.iter_mut().zip(choices) {
            *label = Typed::of(match choice {
                Retry => text!("Retry (R)"),
                Briefing => text!("Briefing"),
                Leave if choices[0] == Leave => text!("Continue"),
                Leave => text!("Leave"),
            });
        }
        match self.bar.show(ui, &labels[..choices.len()]) {
            Some(button) => Some(choices[button]),
            None => backs_out(ui).then_some(Leave),
        }
    }

    fn reveal_next(&mut self, ui: &mut Ui, sheet: &FarBlock) {
        let marks = self.marks.as_slice();
        if let Some(mark) = marks.get(self.shown) {
            let (x, y) = self.first_mark;
            let y = y + self.shown as i32 * ROW_HEIGHT;
            ui.canvas.begin(Area::new(x, y, MARK_SIZE, MARK_SIZE));
            mark.draw(ui.canvas, sheet, x, y);
            ui.sound(cues::MOVE);
        } else if let Some(medal) = self.medal.filter(|_| self.shown == marks.len()) {
            let (x, y) = (MEDAL_WELL.x + 3, MEDAL_WELL.y + 1);
            ui.canvas.begin(MEDAL_WELL);
            draw_cutout(ui.canvas, sheet, medals::big(medal as usize), x, y);
            let name = match medal {
                Medal::Bronze => text!("Bronze"),
                Medal::Silver => text!("Silver"),
                Medal::Gold => text!("Gold"),
            };
            let (centre, foot) = (MEDAL_WELL.width / 2, MEDAL_WELL.bottom() - 10);
            (ui.canvas).label(HEADING.centred(), MEDAL_WELL.x + centre, foot, name);
            ui.sound(cues::TEST);
        }
        (self.shown, self.shown_at) = (self.shown + 1, ui.now);
    }

    #[inline(never)]
    fn draw_results(&mut self, ui: &mut Ui, parts: &MissionParts, occasion: &Occasion) {
        let (tracker, mission) = (&*parts.tracker, &parts.tracker.mission);
        let mut buffer = [0; LONGEST_DEBRIEFING];
        let (phrase, left) = match self.medal {
            Some(_) => (mission.won, MEDAL_WELL.right() + 5),
            None => (mission.lost, 8),
        };
        let words = parts.words.read(phrase, &mut buffer);
        let mut room = Area::new(left, 0, 313 - left, 0);

        // With nothing to draw on, the words are only measured.
        ui.canvas.begin(Area::default());
        let words_height = ui.canvas.paragraph(BODY, room, words) - 2;
        let rows = tracker
            .objectives()
            .filter(|(_, it)| mark_of(it.state).is_some());
        let height = words_height + (rows.count() as i32 + 2) * ROW_HEIGHT - 2;
        let least = self.medal.map_or(0, |_| MEDAL_WELL.height);
        room.y = RESULTS_BOTTOM - height.max(least);

        let plate = Area::new(0, room.y - 5, 320, Area::SCREEN.height + 5 - room.y);
        ui.canvas.begin(plate);
        draw_plate(ui.canvas, plate);
        if self.medal.is_some() {
            draw_well(ui.canvas, MEDAL_WELL);
        }
        draw_heading(ui, parts, room);
        room.y += ROW_HEIGHT;
        ui.canvas.paragraph(BODY, room, words);
        room.y += words_height;
        self.draw_objectives(ui, parts, room);
        draw_time(ui, tracker, occasion, room);
    }

    /// The main ones come first, as in the briefing.
    #[inline(never)]
    fn draw_objectives(&mut self, ui: &mut Ui, parts: &MissionParts, mut room: Area) {
        self.first_mark = (room.x, room.y - 2);
        for (is_bonus, style) in [(false, BODY), (true, NOTE)] {
            for (objective, progress) in parts.tracker.objectives() {
                if objective.is_bonus == is_bonus
                    && let Some(mark) = mark_of(progress.state)
                {
                    let mut line = Typed::of(if is_bonus {
                        text!("Bonus: ")
                    } else {
                        Text::EMPTY
                    });
                    line.push(parts.words.read_with_keys(objective.text, ui, &mut [0; 64]));
                    (ui.canvas).text(style, room.x + MARK_SIZE + 3, room.y + 1, line.as_bytes());
                    self.marks.push(mark);
                    room.y += ROW_HEIGHT;
                }
            }
        }
    }
}

/// `None` for an objective that was never given, or was taken away.
fn mark_of(state: ObjectiveState) -> Option<Mark> {
    match state {
        ObjectiveState::Done => Some(Mark::Tick),
        ObjectiveState::Failed => Some(Mark::Cross),
        ObjectiveState::Active => Some(Mark::Open),
        ObjectiveState::Hidden | ObjectiveState::Dropped => None,
    }
}

#[inline(never)]
fn draw_heading(ui: &mut Ui, parts: &MissionParts, room: Area) {
    let (mission, mut buffer) = (&parts.tracker.mission, [0; 64]);
    let title = parts.words.read(mission.title, &mut buffer);
    ui.canvas.text(HEADING, room.x, room.y + 1, title);
    let difficulty = name_of(mission.difficulty);
    (ui.canvas).label(BODY.right_aligned(), room.right(), room.y + 1, difficulty);
}

/// The last line: the time on the left, and on the right what the player should know next.
#[inline(never)]
fn draw_time(ui: &mut Ui, tracker: &Tracker, occasion: &Occasion, room: Area) {
    let (y, millis) = (RESULTS_BOTTOM - 9, ticks_to_millis(tracker.ticks().into()));
    let (label, time) = (text!("Time"), MissionTime(millis));
    let line = match occasion.best_millis {
        Some(best) if tracker.medal().is_some() && millis < best => {
            let (news, best) = (text!("New best, was"), MissionTime(best));
            Typed::new(format_args!("{label} {time}   {news} {best}"))
        }
        Some(best) => {
            let (word, best) = (text!("Best"), MissionTime(best));
            Typed::new(format_args!("{label} {time}   {word} {best}"))
        }
        None => Typed::new(format_args!("{label} {time}")),
    };
    ui.canvas.text(HEADING, room.x, y, line.as_bytes());

    let (style, remark) = match tracker.outcome() {
        _ if occasion.is_unsaved => (WARNING, text!("Not saved yet")),
        Some(Outcome::Lost(Defeat::Destroyed)) => (WARNING, text!("You were destroyed")),
        Some(Outcome::Lost(Defeat::Objective)) => (WARNING, text!("A main objective failed")),
        Some(Outcome::Lost(Defeat::OutOfTime)) => (WARNING, text!("Time ran out")),
        _ if tracker.medal().is_some_and(|medal| medal < Medal::Gold) => {
            (BODY, text!("Gold takes every bonus"))
        }
        _ => return,
    };
    ui.canvas
        .label(style.right_aligned(), room.right(), y, remark);
}
