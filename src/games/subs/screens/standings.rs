//! The winner of a hunt, and then the table.

use crate::games::subs::art::VICTORY_FILE;
use crate::games::subs::sim::seconds;
use crate::games::subs::sounds::STANDINGS_TUNE;
use crate::games::subs::view::Scene;
use crate::gfx::colours::player;
use crate::gfx::{Colours, Recolour};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, Clock, HEADING, Standings, Ui};

const COLUMNS: [&str; 6] = ["Sank", "Lost", "Beasts", "Shots", "Hits", "Score"];

const WINNER_TICKS: u16 = seconds(4);

#[inline(never)]
fn show_winner(ui: &mut Ui, scene: &Scene) -> Result<(), DataError> {
    const CENTRE: i32 = Area::SCREEN.width / 2;

    let world = scene.world;
    if ui.set_scene(VICTORY_FILE, Colours::Own)? {
        let (unit, canvas) = (world.ranking()[0], &mut *ui.canvas);
        canvas.repaint(
            Recolour::default().swapping(player(0), player(world.hull(unit).team.colour())),
        );
        let greeting = if world.place_of(scene.local) == 0 {
            "WELL HUNTED"
        } else {
            "THE HUNT IS OVER"
        };
        canvas.text(BANNER, CENTRE, 8, greeting.as_bytes());
        let tally = &world.boat(unit).tally;
        canvas.print(
            HEADING.centred(),
            CENTRE,
            27,
            format_args!("{} the deep", scene.winner_does("rule").as_str()),
        );
        let (sinkings, score) = (u32::from(tally.sinkings), u32::from(tally.score));
        let deeds = format_args!("Boats sunk: {sinkings}     Score: {score}");
        canvas.print(BODY.centred(), CENTRE, 186, deeds);
    }
    Ok(())
}

/// Returns whether the player has just finished with it.
#[inline(never)]
pub fn show(ui: &mut Ui, scene: &Scene, has_read: bool) -> Result<bool, DataError> {
    let world = scene.world;
    ui.play_tune(STANDINGS_TUNE);
    if world.phase_ticks < WINNER_TICKS {
        return show_winner(ui, scene).map(|()| false);
    }
    let winner = scene.winner_does("win");
    let time = Clock(world.hunt_ticks);
    let caption = format_args!("{} the hunt in {time}", winner.as_str());
    let mut table = Standings::begin(ui, caption, &COLUMNS, world.setup.seats.into())?;
    let ranking = world.ranking();
    for (place, &unit) in ranking[..world.setup.seats.into()].iter().enumerate() {
        let tally = &world.boat(unit).tally;
        if place > 0 && !world.are_enemies(ranking[place - 1], unit) {
            table.share_place();
        }
        let (colour, name) = (world.hull(unit).team.colour(), scene.name(unit).as_bytes());
        match scene.face(unit) {
            Some(face) => table.character_row(ui, colour, name, false, (&scene.roster.faces, face)),
            None => table.row(ui, colour, name, unit == scene.local),
        }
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

    let ticks_open = world.setup.has_timed_menus.then_some(world.phase_ticks);
    Ok(ui.ready_button(Standings::BUTTON, "Continue", has_read, ticks_open))
}
