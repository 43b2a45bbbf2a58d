//! The winner of the war.

use core::fmt::Write;

use super::War;
use crate::games::tanks::art::victory::{BANNER as TOP, CAPTION, FILE};
use crate::games::tanks::sim::{Player, TankId};
use crate::games::tanks::view::Side;
use crate::gfx::{Colours, Recolour, Typed, colours};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, HEADING, Ui};

const CENTRE: i32 = Area::SCREEN.width / 2;
const BUTTON: Area = Area::new(CENTRE - 65, CAPTION.bottom() - 16, 130, 14);
/// More of a team's names than this would not fit across the screen.
const MOST_NAMES: usize = 4;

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
    let (canvas, world) = (&mut *ui.canvas, war.world);
    let best = world.ranking()[0];
    // The ranking keeps a team together.
    let is_winner = |&&unit: &&TankId| !world.are_enemies(best, unit);
    let winners = &world.ranking()[..world.ranking().iter().take_while(is_winner).count()];
    let mut recolour = Recolour::default();
    canvas.repaint(recolour.swapping(colours::player(0), colours::player(world.colour_of(best))));

    let is_here = |&unit: &TankId| match world.setup().hot_seat {
        true => world.player_of(unit) == Player::Person,
        false => unit == war.local.unit(),
    };
    let greeting: &[u8] = if winners.iter().any(is_here) {
        b"CONGRATULATIONS"
    } else {
        b"THE WAR IS OVER"
    };
    canvas.text(BANNER, CENTRE, TOP.y + 6, greeting);
    let side = Side::of(best, world, war.names);
    let verdict = format_args!("{side} wins the war");
    canvas.print(HEADING.centred(), CENTRE, TOP.y + 25, verdict);
    if world.setup().has_teams() {
        let members = list_names(winners, war);
        let style = BODY.shadowed().centred();
        canvas.text(style, CENTRE, TOP.y + 35, members.as_bytes());
    }
    let ((won, kills, _), rounds) = (world.merit_of_side(best), world.round());
    let deeds = format_args!("Rounds won: {won} of {rounds}     Kills: {kills}");
    canvas.print(BODY.centred(), CENTRE, CAPTION.y + 3, deeds);
}

fn list_names(units: &[TankId], war: &War) -> Typed {
    let mut list = Typed::EMPTY;
    for (place, &unit) in units.iter().take(MOST_NAMES).enumerate() {
        list.push(match place {
            0 => b"",
            _ if place + 1 == units.len() => b" and ",
            _ => b", ",
        });
        list.push(war.names.of(unit).as_bytes());
    }
    if units.len() > MOST_NAMES {
        // The line is long enough.
        let _ = write!(list, " and {} more", units.len() - MOST_NAMES);
    }
    list
}
