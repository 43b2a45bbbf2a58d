//! What to press, for the message line while it has no news.

use super::console::Moment;
use crate::far::{Text, text};
use crate::games::tanks::art::panel::MESSAGE;
use crate::games::tanks::controls::{Commander, Control};
use crate::games::tanks::sim::{TankId, World, seconds};
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::ui::Lessons;

const PAGE_TICKS: u16 = seconds(7);
const HINTS_ON_PAGE: usize = 3;

/// A control, its opposite if it has one, and what they do.
type Hint = (Control, Option<Control>, Text);

/// In the order that a beginner needs them.
static LESSONS: [Hint; 12] = [
    (Control::TurnLeft, Some(Control::TurnRight), text!("turn")),
    (Control::MorePower, Some(Control::LessPower), text!("power")),
    (Control::Fire, None, text!("fire")),
    (Control::Raise, Some(Control::Lower), text!("raise gun")),
    (Control::FaceEnemy, None, text!("face a target")),
    (Control::Inventory, None, text!("inventory")),
    (Control::RaiseShield, None, text!("shield")),
    (Control::Forward, Some(Control::Back), text!("drive")),
    (Control::Zoom, None, text!("zoom")),
    (Control::Look, None, text!("look round")),
    (Control::LastAim, None, text!("last shot's aim")),
    (Control::Ride, None, text!("ride the shell")),
];

const SHIELD_LESSON: usize = 6;
const _: () = assert!(matches!(LESSONS[SHIELD_LESSON].0, Control::RaiseShield));

static IN_INVENTORY: [Hint; 2] = [
    (Control::Fire, None, text!("choose")),
    (Control::Inventory, None, text!("close")),
];

#[derive(Default)]
pub struct Hints {
    /// For the whole run.
    lessons: Lessons,
    /// A mission may issue no shields, and the key for them would then only be refused.
    skips_shields: bool,
    /// The lesson from which the page on show starts.
    first: u8,
    ticks: u16,
    /// Changes whenever the lessons on show do.
    edition: u8,
}

impl Hints {
    pub fn begin_round(&mut self) {
        (self.first, self.ticks) = (0, 0);
    }

    /// Call it on each tick on which the line is free for them.
    pub fn step(&mut self, commander: &Commander, world: &World, local: TankId) {
        self.ticks += 1;
        // A hint that has just been followed may linger for a moment, which saves time on each tick.
        if !self.ticks.is_multiple_of(8) {
            return;
        }
        let before = (self.lessons, self.first, self.skips_shields);
        self.skips_shields =
            world.is_mission() && world.tank(local).stock.shields(commander.shield) == 0;
        for (lesson, &(control, opposite, _)) in LESSONS.iter().enumerate() {
            let has_done_it = commander.used.has(control)
                || opposite.is_some_and(|opposite| commander.used.has(opposite));
            self.lessons.note(lesson, has_done_it);
        }
        if self.ticks >= PAGE_TICKS || self.needed().next().is_none() {
            self.first = self.needed().nth(HINTS_ON_PAGE).unwrap_or(0) as u8;
            self.ticks = 0;
        }
        if (self.lessons, self.first, self.skips_shields) != before {
            self.edition = self.edition.wrapping_add(1);
        }
    }

    /// The lessons still to be learned, from the page on show onward.
    pub(super) fn needed(&self) -> impl Iterator<Item = usize> + use<> {
        let mut lessons = self.lessons;
        lessons.note(SHIELD_LESSON, self.skips_shields);
        (self.first.into()..LESSONS.len()).filter(move |&lesson| !lessons.is_learned(lesson))
    }

    /// A number that changes whenever what [`draw`](Self::draw) shows does.
    pub fn key(&self, moment: &Moment) -> u8 {
        let page = match moment.watched.commander {
            None => return 0,
            Some(commander) if commander.cursor.is_some() => 1,
            Some(_) => self.edition << 2 | 2,
        };
        page << 1 | u8::from(moment.frame.bindings.is_for_stick())
    }

    /// An onlooker gets no hints on driving a tank.
    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment) {
        let Some(commander) = moment.watched.commander else {
            return;
        };
        let mut pen = Pen {
            canvas,
            x: MESSAGE.x + 3,
        };
        let has_keys = !moment.frame.bindings.is_for_stick();
        if commander.cursor.is_some() {
            if has_keys {
                pen.hint("1 to 0", "", text!("pick a column"));
            }
            for hint in &IN_INVENTORY {
                pen.lesson(hint, moment);
            }
        } else if self.needed().next().is_some() {
            for lesson in self.needed().take(HINTS_ON_PAGE) {
                pen.lesson(&LESSONS[lesson], moment);
            }
            if has_keys {
                pen.hint("F1", "", text!("all keys"));
            }
        }
    }
}

/// Writes along the message line.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    x: i32,
}

impl Pen<'_> {
    fn lesson(&mut self, &(control, opposite, meaning): &Hint, moment: &Moment) {
        let name = |control: Control| control.key_name(moment.frame.bindings);
        self.hint(name(control), opposite.map_or("", name), meaning);
    }

    #[inline(never)]
    fn hint(&mut self, key: &str, other_key: &str, meaning: Text) {
        let meaning = Typed::of(meaning);
        let (yellow, grey) = (FIRE.shade(13), STEEL.shade(10));
        for (word, colour) in [(key, yellow), (other_key, yellow), (meaning.as_str(), grey)] {
            if !word.is_empty() {
                let style = TextStyle::new(Font::Text, colour);
                self.canvas
                    .text(style, self.x, MESSAGE.y + 1, word.as_bytes());
                self.x += self.canvas.text_width(Font::Text, word.as_bytes()) + 4;
            }
        }
        self.x += 6;
    }
}
