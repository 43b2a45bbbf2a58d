//! The player's progress on every front: a strip under each game's button, and a page of its own.

use super::shelf::{GAMES, TITLES};
use crate::campaign::career::{Record, Summary, read_player};
use crate::campaign::screens::{PlayTime, draw_medal_counts, load_marks};
use crate::far::{FarBlock, Text, text};
use crate::gfx::colours::{FIRE, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::{Area, DataError};
use crate::ui::{BODY, HEADING, NOTE, Ui, WARNING, draw_gradient, draw_well};

const FIGURES: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(14))
    .shadowed()
    .centred();
const ROW_HEIGHT: i32 = 110 / GAMES as i32;
/// From the left of the table: where the campaign's column begins, and where the others end.
const CAMPAIGN_X: i32 = 56;
const MEDALS_X: i32 = 100;
const PLAYED_X: i32 = 208;
const WON_X: i32 = 234;

/// The career of whoever is playing.
pub struct Fronts {
    summaries: [Summary; GAMES],
    error: Option<DataError>,
}

impl Fronts {
    /// The file is read into the back buffer, so this comes before the first picture.
    pub fn read(ui: &mut Ui) -> Self {
        let (player, scratch) = (ui.player_name(), ui.canvas.lend_pixels());
        let read = read_player(ui.machine, scratch, &player);
        let summaries = core::array::from_fn(|game| {
            let title = &TITLES[game];
            let record = Record::of_game(scratch, read.unwrap_or(0), title.program);
            Summary::of(&record, title.stops, &[])
        });
        let error = read.err();
        Self { summaries, error }
    }

    /// How much of a game's campaign is won or, in a game without one, how many of its matches.
    pub fn draw_strip(&self, canvas: &mut Canvas, game: usize, area: Area) {
        let (summary, stops) = (&self.summaries[game], TITLES[game].stops.len() as u32);
        let (centre, y) = (area.x + area.width / 2, area.y + 2);
        draw_well(canvas, area);
        if stops > 0 {
            let (won, mut bar) = (summary.campaign_wins(), area.inset(1));
            bar.width = bar.width * won as i32 / stops as i32;
            draw_gradient(canvas, bar, FIRE, 5, 3);
            canvas.print(FIGURES, centre, y, format_args!("{won} of {stops}"));
        } else if summary.matches > 0 {
            let (won, played) = (summary.matches_won, summary.matches);
            canvas.print(FIGURES, centre, y, format_args!("Won {won} of {played}"));
        } else {
            let style = FIGURES.coloured(STEEL.shade(8));
            canvas.label(style, centre, y, text!("Not played"));
        }
    }

    /// Shows the page until a key is pressed. `sheet` takes the medals.
    pub fn show(&self, ui: &mut Ui, sheet: &mut FarBlock) -> Result<(), DataError> {
        load_marks(ui, sheet)?;
        ui.set_backdrop(text!("CAREER"))?;
        let mut room = ui.draw_page(Text::EMPTY, Text::EMPTY);
        let (player, canvas) = (ui.player_name(), &mut *ui.canvas);
        canvas.text(HEADING, room.x + 3, room.y, player.as_bytes());
        canvas.label(NOTE, room.x + CAMPAIGN_X + 4, room.y, text!("Campaign"));
        for (right, heading) in [
            (PLAYED_X, text!("Played")),
            (WON_X, text!("Won")),
            (room.width - 3, text!("In action")),
        ] {
            canvas.label(NOTE.right_aligned(), room.x + right, room.y, heading);
        }
        room.y += 12;
        for game in 0..GAMES {
            let height = ROW_HEIGHT - 2;
            self.draw_row(canvas, sheet, game, Area { height, ..room });
            room.y += ROW_HEIGHT;
        }
        room.y += 3;
        match self.error {
            Some(error) => {
                let words = Typed::new(format_args!("{error}."));
                canvas.paragraph(WARNING, room, words.as_bytes())
            }
            None => {
                let advice = text!("To play as somebody else, choose Players in any game.");
                canvas.passage(BODY, room, advice)
            }
        };
        ui.wait_for_key();
        Ok(())
    }

    fn draw_row(&self, canvas: &mut Canvas, sheet: &FarBlock, game: usize, row: Area) {
        let (summary, title) = (&self.summaries[game], &TITLES[game]);
        let y = row.y + (row.height - 7) / 2;
        canvas.fill(row, STEEL.shade(2));
        canvas.text(HEADING, row.x + 3, y, title.name.as_bytes());
        if title.stops.is_empty() {
            let style = BODY.coloured(STEEL.shade(8));
            canvas.label(style, row.x + CAMPAIGN_X + 4, y, text!("None"));
        } else {
            let strip = Area::new(row.x + CAMPAIGN_X, y - 1, MEDALS_X - CAMPAIGN_X - 3, 9);
            self.draw_strip(canvas, game, strip);
            draw_medal_counts(canvas, sheet, summary.medal_counts, row.x + MEDALS_X, y - 3);
        }
        let style = BODY.right_aligned();
        let played = summary.matches.saturating_add(summary.missions);
        let won = summary.matches_won.saturating_add(summary.missions_won);
        canvas.print(style, row.x + PLAYED_X, y, format_args!("{played}"));
        canvas.print(style, row.x + WON_X, y, format_args!("{won}"));
        let time = PlayTime(summary.seconds);
        canvas.print(style, row.right() - 3, y, format_args!("{time}"));
    }
}
