//! The card of one player's totals in one game.

use core::fmt;

use super::marks::{MARK_SIZE, draw_medal_counts};
use super::wording::PlayTime;
use crate::campaign::Counter;
use crate::campaign::career::Summary;
use crate::far::{FarBlock, Text, text};
use crate::gfx::Canvas;
use crate::gfx::colours::STEEL;
use crate::hal::Area;
use crate::ui::{BODY, HEADING};

const ROW_HEIGHT: i32 = 11;

/// A column of labels, each with a figure on its right.
struct Table<'a> {
    canvas: &'a mut Canvas,
    row: Area,
    is_shaded: bool,
}

impl Table<'_> {
    #[inline(never)]
    fn add(&mut self, label: Text, figure: fmt::Arguments) {
        let row = self.row;
        if self.is_shaded {
            self.canvas.fill(row, STEEL.shade(2));
        }
        self.canvas.label(BODY, row.x + 3, row.y + 2, label);
        (self.canvas).print(HEADING.right_aligned(), row.right() - 3, row.y + 2, figure);
        self.row.y += ROW_HEIGHT;
        self.is_shaded = !self.is_shaded;
    }
}

/// Fills `room` from its top. `sheet` holds the medals, and `stops` is the length of the campaign.
#[inline(never)]
pub fn draw_totals(
    canvas: &mut Canvas,
    sheet: &FarBlock,
    room: Area,
    summary: &Summary,
    (stops, counters): (usize, &[Counter]),
) {
    let row = Area {
        height: ROW_HEIGHT,
        ..room
    };
    let mut table = Table {
        canvas,
        row,
        is_shaded: true,
    };
    if stops > 0 {
        table
            .canvas
            .label(BODY, room.x + 3, room.y + 3, text!("Medals"));
        let x = room.right() - 84;
        draw_medal_counts(table.canvas, sheet, summary.medal_counts, x, room.y);
        table.row.y += MARK_SIZE + 2;
        let won = summary.campaign_wins();
        table.add(text!("Campaign"), format_args!("{won} of {stops}"));
        let (won, played) = (summary.missions_won, summary.missions);
        table.add(
            text!("Mission attempts won"),
            format_args!("{won} of {played}"),
        );
    }
    let (won, played) = (summary.matches_won, summary.matches);
    table.add(text!("Matches won"), format_args!("{won} of {played}"));
    table.add(
        text!("Played on the network"),
        format_args!("{}", summary.on_network),
    );
    table.add(
        text!("Time in action"),
        format_args!("{}", PlayTime(summary.seconds)),
    );
    for (counter, count) in counters.iter().zip(summary.counts) {
        table.add(counter.label, format_args!("{count}"));
    }
}
