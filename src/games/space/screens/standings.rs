//! The table after a match.

use crate::games::space::view::Scene;
use crate::hal::DataError;
use crate::ui::{Standings, Ui};

const COLUMNS: [&str; 5] = ["Score", "Kills", "Deaths", "Crashes", "Hits %"];

/// Returns whether the player has just said that they have seen enough.
#[inline(never)]
pub fn show(ui: &mut Ui, scene: &Scene) -> Result<bool, DataError> {
    let world = scene.world;
    let ranking = &world.ranking()[..world.setup().seats.into()];
    let (winner, sector) = (scene.who(ranking[0]), world.sector().name);
    let caption = format_args!("{} the battle of {sector}", winner.does("win"));
    let mut table = Standings::begin(ui, caption, &COLUMNS, ranking.len())?;
    for &unit in ranking {
        let ship = world.ship(unit);
        table.row(
            ui,
            ship.colour,
            scene.name(unit).as_bytes(),
            unit == scene.local,
        );
        let accuracy = i32::from(ship.hits) * 100 / i32::from(ship.shots).max(1);
        let (kills, deaths, blunders) =
            (ship.kills.into(), ship.deaths.into(), ship.blunders.into());
        for figure in [ship.score(), kills, deaths, blunders, accuracy] {
            table.cell(ui, format_args!("{figure}"));
        }
    }

    let is_ready = world.ship(scene.local).is_ready;
    let is_timed = world.setup().has_timed_standings;
    let ticks_open = is_timed.then_some(world.phase_ticks() as u16);
    Ok(ui.ready_button(Standings::BUTTON, "Continue", is_ready, ticks_open))
}
