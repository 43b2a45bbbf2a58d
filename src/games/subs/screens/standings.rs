//! The winner of a hunt, and then the table.

use crate::games::subs::art::VICTORY_FILE;
use crate::games::subs::sim::{BoatId, World, seconds};
use crate::games::subs::sounds::STANDINGS_TUNE;
use crate::gfx::colours::player;
use crate::gfx::{Colours, Recolour};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, Clock, HEADING, Names, Standings, Ui};

const COLUMNS: [&str; 6] = ["Sank", "Lost", "Beasts", "Shots", "Hits", "Score"];

const WINNER_TICKS: u16 = seconds(4);

#[inline(never)]
fn show_winner(ui: &mut Ui, world: &World, names: &Names, local: BoatId) -> Result<(), DataError> {
    const CENTRE: i32 = Area::SCREEN.width / 2;

    if ui.set_scene(VICTORY_FILE, Colours::Own)? {
        let (unit, canvas) = (world.ranking()[0], &mut *ui.canvas);
        canvas.repaint(Recolour::default().swapping(player(0), player(unit.colour())));
        let greeting = if unit == local {
            "WELL HUNTED"
        } else {
            "THE HUNT IS OVER"
        };
        canvas.text(BANNER, CENTRE, 8, greeting.as_bytes());
        let (name, tally) = (names.who(unit, Some(local)), &world.boat(unit).tally);
        canvas.print(
            HEADING.centred(),
            CENTRE,
            27,
            format_args!("{} the deep", name.does("rule")),
        );
        let (sinkings, score) = (u32::from(tally.sinkings), u32::from(tally.score));
        let deeds = format_args!("Boats sunk: {sinkings}     Score: {score}");
        canvas.print(BODY.centred(), CENTRE, 186, deeds);
    }
    Ok(())
}

/// Returns whether the player has just finished with it.
#[inline(never)]
pub fn show(
    ui: &mut Ui,
    world: &World,
    names: &Names,
    local: BoatId,
    has_read: bool,
) -> Result<bool, DataError> {
    ui.play_tune(STANDINGS_TUNE);
    if world.phase_ticks < WINNER_TICKS {
        return show_winner(ui, world, names, local).map(|()| false);
    }
    let winner = names.who(world.ranking()[0], Some(local));
    let time = Clock(world.hunt_ticks);
    let caption = format_args!("{} the hunt in {time}", winner.does("win"));
    let mut table = Standings::begin(ui, caption, &COLUMNS, world.setup.seats.into())?;
    for &unit in &world.ranking()[..world.setup.seats.into()] {
        let tally = &world.boat(unit).tally;
        table.row(ui, unit.colour(), names.of(unit).as_bytes(), unit == local);
        for figure in [
            tally.sinkings,
            tally.losses,
            tally.monsters,
            tally.shots,
            tally.hits,
            tally.score,
        ] {
            table.cell(ui, format_args!("{}", u32::from(figure)));
        }
    }

    let ticks_open = world.setup.timed_standings.then_some(world.phase_ticks);
    Ok(ui.ready_button(Standings::BUTTON, "Continue", has_read, ticks_open))
}
