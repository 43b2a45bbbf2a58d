//! The winner of the war.

use super::War;
use crate::games::tanks::art::victory::{BANNER as TOP, CAPTION, FILE};
use crate::gfx::{Colours, Recolour, colours};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, HEADING, Ui};

const CENTRE: i32 = Area::SCREEN.width / 2;
const BUTTON: Area = Area::new(CENTRE - 65, CAPTION.bottom() - 16, 130, 14);

#[inline(never)]
pub fn show(ui: &mut Ui, war: &mut War) -> Result<(), DataError> {
    if ui.set_scene(FILE, Colours::Own)? {
        announce(ui, war);
    }
    war.ready_button(ui, BUTTON, "Finish");
    Ok(())
}

/// Its buffers are kept off the stack while the picture loads, which is the game's deepest call.
#[inline(never)]
fn announce(ui: &mut Ui, war: &War) {
    let unit = war.world.ranking()[0];
    let (canvas, name) = (&mut *ui.canvas, war.names.of(unit));
    let mut recolour = Recolour::default();
    canvas.repaint(recolour.swapping(colours::player(0), colours::player(unit.colour())));

    let greeting: &[u8] = if unit == war.local.unit() {
        b"CONGRATULATIONS"
    } else {
        b"THE WAR IS OVER"
    };
    canvas.text(BANNER, CENTRE, TOP.y + 6, greeting);
    canvas.print(
        HEADING.centred(),
        CENTRE,
        TOP.y + 25,
        format_args!("{name} wins the war"),
    );
    let record = &war.world.tank(unit).record;
    let (won, rounds, kills) = (record.rounds_won, war.world.round(), record.kills);
    let deeds = format_args!("Rounds won: {won} of {rounds}     Kills: {kills}");
    canvas.print(BODY.centred(), CENTRE, CAPTION.y + 3, deeds);
}
