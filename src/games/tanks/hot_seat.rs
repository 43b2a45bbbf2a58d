//! Several people at one PC: who should have the controls.

use super::sim::{Phase, Player, Seat, World};

/// The person who should have the controls now, or `None` if they may stay with whoever has them.
#[inline(never)]
pub fn seat_in_control(world: &World) -> Option<Seat> {
    let is_person = |seat: &Seat| world.player_of(seat.unit()) == Player::Person;
    match world.phase() {
        Phase::Shop => Seat::all(world.setup().seats)
            .filter(is_person)
            .find(|&seat| !world.is_ready(seat)),
        Phase::Battle => world.seat_of(world.turn_lead()?).filter(is_person),
        _ => None,
    }
}

/// Whether `guest` should leave a screen that everyone reads together, because `local` has.
pub fn follows_out(world: &World, local: Seat, guest: Seat) -> bool {
    matches!(world.phase(), Phase::Standings | Phase::Crowned)
        && world.is_ready(local)
        && !world.is_ready(guest)
}
