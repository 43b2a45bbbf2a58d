//! Several people at one PC: who should have the controls.

use super::sim::{Command, Input, Phase, Player, Seat, World};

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

/// The input of a person who is waiting for the controls. It asks for nothing, except to leave a
/// screen that everyone reads together once `local` has.
#[inline(never)]
pub fn waiting_input(world: &World, local: Seat, guest: Seat) -> Input {
    let mut input = Input::default();
    let is_shared = matches!(world.phase(), Phase::Standings | Phase::Crowned);
    if is_shared && world.is_ready(local) && !world.is_ready(guest) {
        input.follow(world, guest);
        input.issue(Command::Ready);
    }
    input
}
