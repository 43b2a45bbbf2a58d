//! The end of a campaign: its last words, a page at a time, under its own picture.

use super::button_bar::backs_out;
use super::marks::draw_medal_counts;
use crate::audio::cues;
use crate::campaign::Campaign;
use crate::far::{FarBlock, text};
use crate::gfx::colours::STEEL;
use crate::gfx::{Colours, Font, TextStyle, Typed};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, HEADING, Ui, draw_plate};

const PLATE: Area = Area::new(0, 148, 320, 52);
const PROMPT: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(10)).right_aligned();

/// `sheet` holds the medals, of which the player has `medal_counts`.
#[inline(never)]
pub fn show_ending(
    ui: &mut Ui,
    campaign: &Campaign,
    sheet: &FarBlock,
    medal_counts: [u8; 3],
) -> Result<(), DataError> {
    ui.spoil_scene();
    ui.set_scene(campaign.ending.picture_file, Colours::Own)?;
    ui.play_tune(campaign.ending.tune_file);
    for &page in campaign.ending_pages {
        begin_page(ui);
        ui.canvas.passage(BODY, PLATE.inset(6), page);
        if !wants_more(ui) {
            return Ok(());
        }
    }
    let centre = PLATE.width / 2;
    begin_page(ui);
    ui.canvas
        .label(BANNER, centre, PLATE.y + 7, text!("THE END"));
    let mut words = Typed::of(text!("Well done, "));
    words.push(ui.player_name().as_bytes());
    (ui.canvas).text(
        HEADING.right_aligned(),
        centre - 6,
        PLATE.y + 30,
        words.as_bytes(),
    );
    draw_medal_counts(ui.canvas, sheet, medal_counts, centre + 6, PLATE.y + 27);
    wants_more(ui);
    Ok(())
}

#[inline(never)]
fn begin_page(ui: &mut Ui) {
    ui.canvas.begin(PLATE);
    draw_plate(ui.canvas, PLATE);
    let (x, y) = (PLATE.right() - 5, PLATE.bottom() - 9);
    ui.canvas.label(PROMPT, x, y, text!("Press a key"));
}

/// Waits for a key or a click. Esc skips the rest.
#[inline(never)]
fn wants_more(ui: &mut Ui) -> bool {
    loop {
        ui.begin_frame();
        ui.ignore_controls_in_use();
        ui.end_frame();
        if backs_out(ui) {
            return false;
        } else if ui.is_interrupted() {
            ui.sound(cues::MOVE);
            return true;
        }
    }
}
