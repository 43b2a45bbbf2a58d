//! The table after each round.

use super::War;
use crate::far::text;
use crate::games::tanks::ai::Rival;
use crate::games::tanks::sim::TankId;
use crate::games::tanks::view::Side;
use crate::gfx::Typed;
use crate::hal::DataError;
use crate::ui::{Standings, Ui};

const COLUMNS: [&str; 6] = ["Pay", "Int.", "Wins", "Kills", "Damage", "Cash"];
/// The first columns are about the round that has just ended, and the rest about the whole war.
const ROUND_COLUMNS: i32 = 2;

#[inline(never)]
pub fn show(ui: &mut Ui, war: &mut War) -> Result<(), DataError> {
    let world = war.world;
    let (round, rounds) = (world.round(), world.setup().rounds);
    let caption = match world.round_winner() {
        Some(unit) => {
            let winner = Side::of(unit, world, war.names);
            Typed::new(format_args!("{winner} wins round {round} of {rounds}"))
        }
        None => Typed::new(format_args!("Nobody survived round {round} of {rounds}")),
    };
    let mut table = Standings::in_two_parts(
        ui,
        format_args!("{}", caption.as_str()),
        &COLUMNS,
        ROUND_COLUMNS,
        [text!("This round"), text!("The war so far")],
        world.ranking().len(),
    )?;
    let mut above = None;
    for &unit in world.ranking() {
        if above
            .replace(unit)
            .is_some_and(|above| world.are_allies(above, unit))
        {
            table.share_place();
        }
        draw_row(ui, &mut table, war, unit);
    }
    war.ready_button(ui, Standings::BUTTON, "Continue");
    Ok(())
}

#[inline(never)]
fn draw_row(ui: &mut Ui, table: &mut Standings, war: &War, unit: TankId) {
    let (world, name) = (war.world, war.names.of(unit));
    // When several people read the table together, none of the rows is "yours".
    let stands_out = match world.setup().hot_seat {
        true => world.has_won_round(unit),
        false => unit == war.local.unit(),
    };
    let (colour, name) = (world.colour_of(unit), name.as_bytes());
    match Rival::of(unit, world.setup()) {
        Some(rival) => {
            table.character_row(ui, colour, name, stands_out, (war.faces, rival as usize))
        }
        None => table.row(ui, colour, name, stands_out),
    }
    let tank = world.tank(unit);
    let record = &tank.record;
    for income in [record.pay, record.interest] {
        table.cell(ui, format_args!("+{income}"));
    }
    let (wins, kills) = (record.rounds_won.into(), record.kills.into());
    for total in [wins, kills, record.damage, tank.cash] {
        table.cell(ui, format_args!("{total}"));
    }
}
