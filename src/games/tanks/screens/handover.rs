//! Calls the next person to the shop, when several share this PC.
//!
//! It also takes up a second press of the key that closed the last person's shop, which would
//! otherwise close this person's too.

use super::War;
use crate::far::text;
use crate::games::tanks::sim::{Player, Seat};
use crate::gfx::colours::{self, GREEN};
use crate::hal::{Area, DataError};
use crate::ui::{BANNER, BODY, HEADING, NOTE, Ui, draw_colour, draw_plate, draw_well};

const WIDTH: i32 = 200;
const CENTRE: i32 = Area::SCREEN.width / 2;
/// The middle of the backdrop, below its title.
const MIDDLE: i32 = 112;
const ROW_HEIGHT: i32 = 10;
/// What stands above the list of people, and below it.
const HEAD_HEIGHT: i32 = 40;
const FOOT_HEIGHT: i32 = 26;

/// Returns whether the person has come to the controls.
#[inline(never)]
pub fn show(ui: &mut Ui, war: &War) -> Result<bool, DataError> {
    ui.set_backdrop(text!("NEXT TO SHOP"))?;
    let world = war.world;
    let is_person = |seat: &Seat| world.player_of(seat.unit()) == Player::Person;
    let people = || Seat::all(world.setup().seats).filter(is_person);
    let list_height = people().count() as i32 * ROW_HEIGHT + 4;
    let height = HEAD_HEIGHT + list_height + FOOT_HEIGHT;
    let plate = Area::new(CENTRE - WIDTH / 2, MIDDLE - height / 2, WIDTH, height);
    ui.canvas.begin(plate);
    draw_plate(ui.canvas, plate);

    let colour = colours::player(world.colour_of(war.local.unit()));
    let style = BANNER.coloured(colour.lightest()).faded(2);
    let name = war.names.of(war.local);
    ui.canvas.text(style, CENTRE, plate.y + 8, name.as_bytes());
    let (round, rounds) = (world.round(), world.setup().rounds);
    let caption = format_args!("Your turn to buy for round {round} of {rounds}");
    ui.canvas
        .print(BODY.centred(), CENTRE, plate.y + 27, caption);

    let list = Area::new(plate.x + 8, plate.y + HEAD_HEIGHT, WIDTH - 16, list_height);
    draw_well(ui.canvas, list);
    for (seat, y) in people().zip((list.y + 3..).step_by(ROW_HEIGHT as usize)) {
        draw_colour(ui, list.x + 3, y - 1, world.colour_of(seat.unit()));
        let style = if seat == war.local { HEADING } else { BODY };
        let name = war.names.of(seat);
        ui.canvas.text(style, list.x + 16, y, name.as_bytes());
        let right = list.right() - 4;
        if world.is_ready(seat) {
            let style = NOTE.coloured(GREEN.lightest()).right_aligned();
            ui.canvas.label(style, right, y, text!("Ready"));
        } else {
            let cash = format_args!("${}", world.tank_of(seat).cash);
            ui.canvas.print(style.right_aligned(), right, y, cash);
        }
    }

    let button = Area::new(CENTRE - 65, list.bottom() + 6, 130, 14);
    Ok(ui.lone_button(button, b"To the shop (Space)", true))
}
