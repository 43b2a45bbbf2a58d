//! The list of tracks, with a card that shows each one's map and lap record.

use crate::audio::cues;
use crate::far::{FarBlock, Text, text};
use crate::games::racer::calendar::Calendar;
use crate::games::racer::library::{self, MOST_OWN, ORIGINALS, TrackKey};
use crate::games::racer::records::{Records, key_for};
use crate::games::racer::sim::{COLUMNS, MOST_RACES, Model, ROWS, World};
use crate::games::racer::sounds::TITLE_TUNE;
use crate::games::racer::track_list::TrackList;
use crate::games::racer::view::LapTime;
use crate::games::racer::view::plan::Plan;
use crate::gfx::Typed;
use crate::hal::{Area, DataError};
use crate::settings::unpadded;
use crate::ui::{
    BODY, Cursor, Form, HEADING, Layout, NOTE, Row, Ui, WARNING, counted, draw_plate, draw_well,
};

const LIST: Layout = Layout {
    area: Area::new(2, 26, 190, 170),
    heading: Text::EMPTY,
    row_height: 12,
    has_hints: true,
};
const CARD: Area = Area::new(192, 26, 126, 170);
const PLAN: Plan = Plan(Area::new(
    CARD.x + 7,
    CARD.y + 7,
    COLUMNS * 7 / 5,
    ROWS * 7 / 5,
));

/// What the screens about tracks borrow from the game. The world's track is overwritten.
pub struct Desk<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub world: &'a mut World,
    /// Holds the list, and before it whatever file is being read.
    pub block: &'a mut FarBlock,
    /// The one whose records are shown, beside those of the stock class.
    pub model: Model,
}

impl<'a, 'ui> Desk<'a, 'ui> {
    pub fn new(ui: &'a mut Ui<'ui>, world: &'a mut World, block: &'a mut FarBlock) -> Self {
        let model = super::setup::model(&ui.settings.setup, 0);
        Self {
            ui,
            world,
            block,
            model,
        }
    }
}

pub enum Purpose<'a> {
    Drive,
    /// The first row asks for a new track, which comes back as an empty key.
    Edit,
    /// Tracks are added to this, and taken out of it, until the player leaves.
    Cup(&'a mut Calendar),
}

#[derive(Default)]
pub struct Picker {
    /// The one that the list opens at.
    last: Option<TrackKey>,
    /// Where that one was in the list, in case it has been deleted since.
    last_place: usize,
}

impl Picker {
    pub fn point_at(&mut self, key: Option<TrackKey>) {
        self.last = key.or(self.last);
    }

    /// `None` if the player backs out.
    #[inline(never)]
    pub fn choose(
        &mut self,
        desk: &mut Desk,
        title: Text,
        mut purpose: Purpose,
    ) -> Result<Option<TrackKey>, DataError> {
        if desk.ui.is_quitting() {
            return Ok(None);
        }
        desk.ui.play_tune(TITLE_TUNE);
        let list = TrackList::read(desk.ui.machine, desk.block);
        if list.is_cut {
            let words = text!("Some tracks are left out. The list has room for");
            desk.ui.notify(format_args!("{words} {MOST_OWN}."));
        }
        desk.ui.spoil_scene();
        desk.ui.set_backdrop(title)?;

        let first_rows = match purpose {
            Purpose::Drive => 0,
            Purpose::Edit => 1,
            Purpose::Cup(_) => 2,
        };
        let opens_at = self.last.map(|key| {
            let nearest = self.last_place.min(list.count() - 1);
            list.place_of(desk.block, key).unwrap_or(nearest)
        });
        let focus = opens_at.map_or(0, |place| first_rows + place);
        let (mut cursor, mut on_card) = (
            Cursor::scrolled_to(focus, first_rows + list.count() + 1),
            None,
        );
        loop {
            desk.ui.begin_frame();
            let is_repeating = desk.ui.key.is_some_and(|press| press.repeat);
            let mut form = Form::begin(desk.ui, &mut cursor, &LIST);
            let mut choice = first_buttons(&mut form, &mut purpose);
            for place in 0..list.count() {
                let Some(row) = form.list_row(hint_for(&purpose)) else {
                    continue;
                };
                let entry = list.entry(desk.block, place);
                // A cup names the original, so that it outlasts a stand-in.
                let named = if place < ORIGINALS {
                    TrackKey::original(place)
                } else {
                    entry.key
                };
                let remark = match &mut purpose {
                    Purpose::Cup(calendar) => work_cup_row(&mut form, &row, calendar, named),
                    _ if row.is_chosen => {
                        choice = Some(Some(entry.key));
                        Typed::EMPTY
                    }
                    _ => remark_on(entry.key),
                };
                let (canvas, y) = (&mut *form.ui.canvas, row.text_y());
                canvas.text(row.label_style(), row.area.x + 3, y, unpadded(&entry.name));
                canvas.text(
                    NOTE.right_aligned(),
                    row.area.right() - 3,
                    y,
                    remark.as_bytes(),
                );
            }
            let way_out = match purpose {
                Purpose::Cup(_) => text!("Done"),
                _ => text!("Back"),
            };
            if form.button(way_out, Text::EMPTY) | form.end() {
                choice = Some(None);
            }
            let place = cursor
                .focus()
                .saturating_sub(first_rows)
                .min(list.count() - 1);
            let key = match cursor.focus() < first_rows {
                true => None,
                false => Some(list.entry(desk.block, place).key),
            };
            // A slow PC would fall behind a key that is held, so the card waits for it to be let go.
            if on_card != Some(key) && !is_repeating {
                on_card = Some(key);
                draw_card(desk, key);
            }
            desk.ui.end_frame();
            if let Some(choice) = choice {
                self.point_at(choice.filter(|&it| Some(it) == key));
                self.last_place = place;
                return Ok(choice);
            }
        }
    }
}

/// Returns how the player has left the list, if they have.
fn first_buttons(form: &mut Form, purpose: &mut Purpose) -> Option<Option<TrackKey>> {
    match purpose {
        Purpose::Drive => None,
        Purpose::Edit => {
            let is_pressed = form.button(text!("New track"), text!("Start from bare ground."));
            is_pressed.then_some(Some(TrackKey::default()))
        }
        Purpose::Cup(calendar) => {
            let is_done = form.button(text!("Done"), Text::EMPTY);
            if form.button(text!("Clear"), Text::EMPTY) {
                calendar.clear();
            }
            form.say(
                NOTE,
                format_args!(
                    "Your cup has {}. {}",
                    counted(calendar.count(), "races"),
                    text!("Choose a track below to add one.")
                ),
            );
            is_done.then_some(None)
        }
    }
}

fn hint_for(purpose: &Purpose) -> Text {
    match purpose {
        Purpose::Drive => text!("Enter chooses this track."),
        Purpose::Edit => text!("Enter offers Edit, Copy, Rename and Delete."),
        Purpose::Cup(_) => {
            text!("A click or Enter adds it as a race. A right click or Left takes it out.")
        }
    }
}

/// The player's own tracks show their files' names, which tell apart two that are called the same.
fn remark_on(key: TrackKey) -> Typed {
    let mut remark = Typed::EMPTY;
    if key.slot_stood_in_for().is_some() {
        remark = Typed::of(text!("stands in"));
    } else if key.slot().is_none() {
        remark.push(unpadded(&key.0));
    }
    remark
}

/// Returns the numbers of the track's races in the cup.
fn work_cup_row(form: &mut Form, row: &Row, calendar: &mut Calendar, key: TrackKey) -> Typed {
    const LONGEST: usize = 9;

    if row.is_chosen || row.nudge > 0 {
        if calendar.push(key) {
            form.ui.sound(cues::CHOOSE);
        } else {
            form.ui
                .notify(format_args!("A cup has at most {MOST_RACES} races"));
        }
    } else if row.has_focus && (row.nudge < 0 || form.ui.pointer.right.clicked) {
        match (0..calendar.count()).rfind(|&race| calendar.key(race) == key) {
            Some(race) => {
                calendar.remove(race);
                form.ui.sound(cues::BACK);
            }
            None => form.ui.sound(cues::REFUSE),
        }
    }
    let mut numbers = Typed::EMPTY;
    for race in (0..calendar.count()).filter(|&race| calendar.key(race) == key) {
        if numbers.as_bytes().len() >= LONGEST {
            numbers.push(b"..");
            break;
        }
        numbers.push(Typed::new(format_args!(" {}", race + 1)).as_bytes());
    }
    numbers
}

#[inline(never)]
fn draw_card(desk: &mut Desk, key: Option<TrackKey>) {
    let (track, centre) = (&mut desk.world.track, CARD.x + CARD.width / 2);
    let canvas = &mut *desk.ui.canvas;
    canvas.begin(CARD);
    draw_plate(canvas, CARD);
    let Some(key) = key else {
        return draw_well(canvas, PLAN.0.inset(-1));
    };
    if let Err(error) = library::load(desk.ui.machine, desk.block, key, track) {
        canvas.paragraph(
            WARNING,
            CARD.inset(6),
            Typed::new(format_args!("{error}")).as_bytes(),
        );
        return;
    }
    draw_well(canvas, PLAN.0.inset(-1));
    PLAN.draw(canvas, track);
    let mut y = PLAN.0.bottom() + 4;
    canvas.text(BODY.centred(), centre, y, track.place.name().as_bytes());
    y += 13;

    let records = match Records::read(desk.ui.machine, desk.block) {
        Ok(records) => records,
        Err(error) => {
            let area = Area { y, ..CARD.inset(6) };
            canvas.paragraph(
                WARNING,
                area,
                Typed::new(format_args!("{error}")).as_bytes(),
            );
            return;
        }
    };
    let fingerprint = track.fingerprint();
    for model in Model::ALL
        .into_iter()
        .filter(|&it| it == Model::Comet || it == desk.model)
    {
        canvas.print(
            NOTE.centred(),
            centre,
            y,
            format_args!("Best lap in a {}", model.name()),
        );
        match records.of(key_for(fingerprint, model)) {
            Some(record) => {
                let time = format_args!("{}", LapTime(record.ticks.into()));
                canvas.print(HEADING.right_aligned(), centre - 12, y + 11, time);
                canvas.text(BODY, centre - 6, y + 11, record.name.as_bytes());
            }
            None => canvas.label(BODY.centred(), centre, y + 11, text!("None yet")),
        }
        y += 27;
    }
}
