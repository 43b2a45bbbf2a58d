//! Keys to an input.

use super::sim::Input;
use crate::engine::Controls;
use crate::hal::Key;
use crate::settings::{Action, Axis, StickInput};

pub const ACCELERATE: usize = 0;
const BRAKE: usize = 1;
pub const LEFT: usize = 2;
pub const RIGHT: usize = 3;
pub const NITRO: usize = 4;
pub const WEAPON: usize = 5;
pub const HORN: usize = 6;

/// Many keyboards lose Space while two arrows are down. Shift is rarely lost, and lies beside A and Z.
///
/// The keys for two are chosen so that a keyboard with IBM's wiring loses none while both people
/// accelerate, steer and fire a nitro. Neither person has Shift, whose two keys count as one.
pub static ACTIONS: [Action; 21] = [
    Action::new("accelerate", "Accelerate", Key::UP, Some(Key::A))
        .on_stick(StickInput::Button1)
        .on_stick(StickInput::Axis4Less)
        .increasing(Axis::Throttle),
    Action::new("brake", "Brake, reverse", Key::DOWN, Some(Key::Z))
        .on_stick(StickInput::Button3)
        .on_stick(StickInput::Down),
    Action::new("left", "Steer left", Key::LEFT, None)
        .on_stick(StickInput::Left)
        .decreasing(Axis::X),
    Action::new("right", "Steer right", Key::RIGHT, None)
        .on_stick(StickInput::Right)
        .increasing(Axis::X),
    Action::new("nitro", "Nitro", Key::SPACE, Some(Key::SHIFT)).on_stick(StickInput::Button2),
    Action::new("weapon", "Use weapon", Key::X, Some(Key::ENTER))
        .on_stick(StickInput::Button4)
        .on_stick(StickInput::Up),
    Action::new("horn", "Horn", Key::H, None),
    for_two("accelerate_1", "1: Accelerate", Key::W),
    for_two("brake_1", "1: Brake, reverse", Key::S),
    for_two("left_1", "1: Steer left", Key::A),
    for_two("right_1", "1: Steer right", Key::D),
    for_two("nitro_1", "1: Nitro", Key::TAB),
    for_two("weapon_1", "1: Use weapon", Key::V),
    for_two("horn_1", "1: Horn", Key::R),
    for_two("accelerate_2", "2: Accelerate", Key::UP),
    for_two("brake_2", "2: Brake, reverse", Key::DOWN),
    for_two("left_2", "2: Steer left", Key::LEFT),
    for_two("right_2", "2: Steer right", Key::RIGHT),
    for_two("nitro_2", "2: Nitro", Key::ENTER),
    for_two("weapon_2", "2: Use weapon", Key::PERIOD),
    for_two("horn_2", "2: Horn", Key::M),
];

const fn for_two(key: &'static str, label: &'static str, usual: Key) -> Action {
    Action::new(key, label, usual, None).for_two()
}

pub fn update(input: &mut Input, controls: &Controls) {
    let position = |axis| controls.axes.scaled(axis, Input::FULL.into()) as i8;
    input.steer = position(Axis::X);
    input.pedal = if controls.held.contains(BRAKE) {
        -Input::FULL
    } else {
        position(Axis::Throttle)
    };
    input.horn = controls.held.contains(HORN);
    let nitros = u8::from(controls.pressed.contains(NITRO));
    input.nitro_serial = input.nitro_serial.wrapping_add(nitros);
    let shots = u8::from(controls.pressed.contains(WEAPON));
    input.weapon_serial = input.weapon_serial.wrapping_add(shots);
}
