//! The table after each round.

use super::War;
use crate::games::tanks::sim::Record;
use crate::hal::DataError;
use crate::ui::{Standings, Ui};

const COLUMNS: [&str; 6] = ["Wins", "Kills", "Damage", "Pay", "Int.", "Cash"];

#[inline(never)]
pub fn show(ui: &mut Ui, war: &mut War) -> Result<(), DataError> {
    let world = war.world;
    let (round, rounds) = (world.round(), world.setup().rounds);
    let caption = format_args!("After round {round} of {rounds}");
    let mut table = Standings::begin(ui, caption, &COLUMNS, world.ranking().len())?;
    for &unit in world.ranking() {
        let tank = world.tank(unit);
        let Record {
            rounds_won,
            kills,
            damage,
            pay,
            interest,
            ..
        } = tank.record;
        let figures = [
            rounds_won.into(),
            kills.into(),
            damage,
            pay,
            interest,
            tank.cash,
        ];
        table.row(
            ui,
            unit.colour(),
            war.names.of(unit).as_bytes(),
            unit == war.local.unit(),
        );
        for figure in figures {
            table.cell(ui, format_args!("{figure}"));
        }
    }
    war.ready_button(ui, Standings::BUTTON, "Continue");
    Ok(())
}
