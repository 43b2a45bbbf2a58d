//! Choosing a slot, with a plan of its track and its lap record.

use crate::far::{FarBlock, Text, text};
use crate::games::racer::records::Records;
use crate::games::racer::sim::{COLUMNS, ROWS, Spot, Track};
use crate::games::racer::slots::{Packed, SLOTS, Source};
use crate::games::racer::sounds::TITLE_TUNE;
use crate::games::racer::view::{LapTime, map_colour, name_of};
use crate::gfx::Typed;
use crate::gfx::colours::FIRE;
use crate::hal::{Area, DataError};
use crate::ui::{BODY, Cursor, Form, HEADING, Layout, NOTE, Ui, WARNING, draw_plate, draw_well};

const LIST: Layout = Layout {
    area: Area::new(8, 28, 196, 164),
    heading: Text::EMPTY,
    row_height: 14,
    has_hints: false,
};
const CARD: Area = Area::new(208, 28, 104, 164);
const PLAN: Area = Area::new(CARD.x + 12, CARD.y + 12, COLUMNS, ROWS);

#[derive(Default)]
pub struct Picker {
    cursor: Cursor,
}

impl Picker {
    /// `None` if the player backs out. `track` and `scratch` are overwritten.
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        title: Text,
        track: &mut Track,
        scratch: &mut FarBlock,
        records: &Records,
    ) -> Result<Option<usize>, DataError> {
        if ui.is_quitting() {
            return Ok(None);
        }
        ui.play_tune(TITLE_TUNE);
        let mut rows = [const { (Typed::EMPTY, "") }; SLOTS];
        for (slot, row) in rows.iter_mut().enumerate() {
            match Packed::read(ui.machine, scratch, slot, Source::Edited) {
                Ok(packed) => {
                    scratch.read(0, &mut track.name);
                    let is_edited = packed.source == Source::Edited;
                    *row = (name_of(track), if is_edited { "edited" } else { "" });
                }
                Err(_) => row.1 = "unreadable",
            }
        }
        ui.spoil_scene();
        ui.set_backdrop(title)?;

        let mut on_card = None;
        loop {
            ui.begin_frame();
            let mut choice = None;
            let mut form = Form::begin(ui, &mut self.cursor, &LIST);
            for (slot, (name, remark)) in rows.iter().enumerate() {
                let Some(row) = form.list_row(Text::EMPTY) else {
                    continue;
                };
                let (canvas, style, y) = (&mut *form.ui.canvas, row.label_style(), row.text_y());
                let number = format_args!("{}", slot + 1);
                canvas.print(style.right_aligned(), row.area.x + 14, y, number);
                canvas.text(style, row.area.x + 22, y, name.as_bytes());
                let right = row.area.right() - 3;
                canvas.text(NOTE.right_aligned(), right, y, remark.as_bytes());
                choice = choice.or(row.is_chosen.then_some(slot));
            }
            let backs_out = form.button(text!("Back"), Text::EMPTY) | form.end();
            let slot = self.cursor.focus().min(SLOTS - 1);
            if on_card.replace(slot) != Some(slot) {
                draw_card(ui, slot, track, scratch, records);
            }
            ui.end_frame();
            if backs_out || choice.is_some() {
                ui.spoil_scene();
                return Ok(choice);
            }
        }
    }
}

#[inline(never)]
fn draw_card(
    ui: &mut Ui,
    slot: usize,
    track: &mut Track,
    scratch: &mut FarBlock,
    records: &Records,
) {
    let packed = Packed::read(ui.machine, scratch, slot, Source::Edited);
    let read = packed.map(|_| track.unpack(scratch, 0));

    let (canvas, centre) = (&mut *ui.canvas, CARD.x + CARD.width / 2);
    canvas.begin(CARD);
    draw_plate(canvas, CARD);
    if let Err(error) = read {
        let cause = Typed::new(format_args!("{error}"));
        canvas.paragraph(WARNING, CARD.inset(6), cause.as_bytes());
        return;
    }
    draw_well(canvas, PLAN.inset(-2));
    Spot::each(&mut |spot| {
        let colour = map_colour(track.ground(spot));
        canvas.plot(PLAN.x + spot.x, PLAN.y + spot.y, colour);
    });
    let start = (PLAN.x + track.start.x, PLAN.y + track.start.y);
    canvas.disc(start.0, start.1, 1, FIRE.shade(12));

    let y = PLAN.bottom() + 14;
    canvas.label(NOTE.centred(), centre, y, text!("Lap record"));
    match records.of(track.fingerprint()) {
        Some(record) => {
            let time = format_args!("{}", LapTime(record.ticks.into()));
            canvas.print(HEADING.centred(), centre, y + 14, time);
            canvas.text(BODY.centred(), centre, y + 26, record.name.as_bytes());
        }
        None => canvas.label(BODY.centred(), centre, y + 14, text!("None yet")),
    }
}
