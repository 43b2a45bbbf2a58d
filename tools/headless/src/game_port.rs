//! The headless machine's game port, with the pulses that DOSBox gives.

use fronts::hal::{GamePort, PortLines, Pulse, Pulses, STICK_AXES};

use crate::{Act, Headless, Script};

const SHORTEST_PULSE: f64 = 29.0;
/// From the centre to either end.
const TRAVEL: f64 = 787.0;

/// What is plugged into the port.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stick {
    /// From -1, which is left or up, to 1.
    pub axes: [f64; STICK_AXES],
    pub buttons: u8,
}

impl Script {
    /// Plugs in a pad with four axes, and leaves it at rest for long enough to be trusted.
    pub fn plug_in_stick(&mut self) -> &mut Self {
        self.act(Act::PlugStick(true)).wait(0.5)
    }

    /// Pushes an axis, counted from 0, and lets it spring back.
    pub fn push_stick(&mut self, axis: usize, position: f64, seconds: f64) -> &mut Self {
        self.act(Act::StickAxis(axis, position)).wait(seconds);
        self.act(Act::StickAxis(axis, 0.0)).wait(0.15)
    }

    /// The buttons are numbered from 1, as on the pad.
    pub fn hold_button(&mut self, button: u8, seconds: f64) -> &mut Self {
        self.act(Act::StickButton(button, true)).wait(seconds);
        self.act(Act::StickButton(button, false)).wait(0.15)
    }

    /// The port is polled, so a tap has to outlast a frame.
    pub fn tap_button(&mut self, button: u8) -> &mut Self {
        self.hold_button(button, 0.15)
    }
}

impl GamePort for Headless {
    fn read_game_port(&mut self) -> PortLines {
        match self.script.stick {
            Some(stick) => PortLines(!stick.buttons << 4),
            None => PortLines::NO_STICK,
        }
    }

    fn time_axes(&mut self, _: u8) -> Pulses {
        let Some(stick) = self.script.stick else {
            return [Pulse::Endless; _];
        };
        let lengths = (stick.axes).map(|axis| (SHORTEST_PULSE + (axis + 1.0) * TRAVEL) as u16);
        self.pass(lengths.into_iter().max().unwrap_or(0).into());
        lengths.map(Pulse::Lasted)
    }
}
