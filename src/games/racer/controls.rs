//! Keys to an input.

use super::sim::Input;
use crate::engine::Controls;
use crate::hal::Key;
use crate::settings::{Action, Axis, StickInput};

const BRAKE: usize = 1;
const NITRO: usize = 4;
const HORN: usize = 5;

/// Many keyboards lose Space while two arrows are down. Shift is rarely lost, and lies beside A and Z.
pub static ACTIONS: [Action; 6] = [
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
    Action::new("horn", "Horn", Key::H, None).on_stick(StickInput::Button4),
];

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
}
