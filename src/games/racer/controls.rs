//! Keys to an input, and to a choice of tune.

use super::sim::Input;
use super::sounds::{RACE_TUNE, RADIO};
use crate::engine::Controls;
use crate::hal::{DataError, Key};
use crate::settings::{Action, Axis};
use crate::ui::Ui;

const ACCELERATE: usize = 0;
const BRAKE: usize = 1;
const NITRO: usize = 4;
const HORN: usize = 5;

/// Many keyboards lose Space while two arrows are down. Shift is rarely lost, and lies beside A and Z.
pub static ACTIONS: [Action; 6] = [
    Action::new("accelerate", "Accelerate", Key::UP, Some(Key::A)),
    Action::new("brake", "Brake, reverse", Key::DOWN, Some(Key::Z)),
    Action::new("left", "Steer left", Key::LEFT, None).decreasing(Axis::X),
    Action::new("right", "Steer right", Key::RIGHT, None).increasing(Axis::X),
    Action::new("nitro", "Nitro", Key::SPACE, Some(Key::SHIFT)),
    Action::new("horn", "Horn", Key::H, None),
];

pub fn update(input: &mut Input, controls: &Controls) {
    let held = |action| i8::from(controls.held.contains(action));
    input.steer = controls.axes.scaled(Axis::X, 1) as i8;
    input.pedal = if held(BRAKE) > 0 {
        -1
    } else {
        held(ACCELERATE)
    };
    input.horn = held(HORN) > 0;
    let nitros = u8::from(controls.pressed.contains(NITRO));
    input.nitro_serial = input.nitro_serial.wrapping_add(nitros);
}

/// The tune that plays during a race.
pub struct Radio {
    playing: &'static str,
    /// A row of [`RADIO`], or one past its end.
    wanted: Option<usize>,
}

impl Radio {
    pub const USUAL: Self = Self {
        playing: RACE_TUNE,
        wanted: None,
    };

    pub fn listen(&mut self, controls: &Controls) {
        if let Some(Key(code)) = controls.unbound
            && (Key::DIGIT_1.0..=Key::DIGIT_0.0).contains(&code)
        {
            self.wanted = Some((code - Key::DIGIT_1.0).into());
        }
    }

    pub fn play(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        match self.wanted.take().map(|row| RADIO.get(row)) {
            Some(Some(&(file, title))) => match ui.try_tune(file) {
                Ok(()) => {
                    self.playing = file;
                    ui.notify(format_args!("{title}"));
                }
                Err(error) => ui.notify(format_args!("{error}")),
            },
            Some(None) => ui.notify(format_args!("There is no tune on that key")),
            None => {}
        }
        ui.play_tune(self.playing)
    }
}
