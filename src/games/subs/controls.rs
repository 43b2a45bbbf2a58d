//! From keys and mouse to a boat's input.

use super::art::panel::{BUTTONS, VIEW};
use super::sim::{HARD_OVER, Input, Wish, seconds};
use crate::engine::Controls;
use crate::hal::Key;
use crate::settings::{Action, Axis, Bindings, StickInput};

/// The rows of [`ACTIONS`] after the four that work the axes, and then what only the panel has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Faster = 4,
    Slower,
    Fire,
    Ping,
    Decoy,
    Abandon,
    Exit,
}

impl Control {
    /// Those that act when they are pressed, and not for as long as they are held.
    const PRESSED: [Self; 6] = [
        Self::Faster,
        Self::Slower,
        Self::Fire,
        Self::Ping,
        Self::Decoy,
        Self::Abandon,
    ];

    /// In the order of [`BUTTONS`].
    pub const ON_PANEL: [Self; BUTTONS.len()] = [
        Self::Slower,
        Self::Faster,
        Self::Ping,
        Self::Decoy,
        Self::Abandon,
        Self::Exit,
    ];

    /// Of the first key that is bound to it.
    #[inline(never)]
    pub fn key_name(self, bindings: &Bindings) -> &'static str {
        bindings.first_cap(self as usize).unwrap_or("-")
    }
}

pub static ACTIONS: [Action; 10] = [
    Action::new("turn_left", "Turn left", Key::LEFT, Some(Key::A))
        .on_stick(StickInput::Left)
        .decreasing(Axis::X),
    Action::new("turn_right", "Turn right", Key::RIGHT, Some(Key::D))
        .on_stick(StickInput::Right)
        .increasing(Axis::X),
    Action::new("climb", "Climb", Key::UP, Some(Key::R))
        .on_stick(StickInput::Up)
        .increasing(Axis::Y),
    Action::new("dive", "Dive", Key::DOWN, Some(Key::F))
        .on_stick(StickInput::Down)
        .decreasing(Axis::Y),
    Action::new("faster", "Faster", Key::W, Some(Key::PAGE_UP))
        .on_stick(StickInput::ShiftedUp)
        .on_stick(StickInput::Axis4Less),
    Action::new("slower", "Slower", Key::S, Some(Key::PAGE_DOWN))
        .on_stick(StickInput::ShiftedDown)
        .on_stick(StickInput::Axis4More),
    Action::new("fire", "Fire torpedo", Key::SPACE, Some(Key::ENTER)).on_stick(StickInput::Button1),
    Action::new("ping", "Ping", Key::E, Some(Key::TAB)).on_stick(StickInput::Button2),
    Action::new("decoy", "Drop decoy", Key::Q, Some(Key::X)).on_stick(StickInput::Button3),
    Action::new("abandon", "Abandon (twice)", Key::K, None).on_stick(StickInput::ShiftedButton2),
];

/// The second press has to come within this time, so that a slip of the finger is not fatal.
const SECOND_THOUGHT_TICKS: u8 = seconds(2) as u8;
const LIT_TICKS: u8 = 6;
/// From the middle of the view to where the mouse puts the helm or the planes hard over.
const HARD_OVER_PIXELS: i32 = 64;

/// The local player's hands.
#[derive(Default)]
pub struct Bridge {
    pub input: Input,
    pub wants_exit: bool,
    /// The last control pressed, while its button glows.
    pub lit: Option<Control>,
    lit_ticks: u8,
    abandon_ticks: u8,
}

impl Bridge {
    #[inline(never)]
    pub fn update(&mut self, controls: &Controls) {
        self.abandon_ticks = self.abandon_ticks.saturating_sub(1);
        self.lit_ticks = self.lit_ticks.saturating_sub(1);
        self.lit.take_if(|_| self.lit_ticks == 0);

        self.input.helm = controls.axes.scaled(Axis::X, HARD_OVER.into()) as i8;
        self.input.planes = controls.axes.scaled(Axis::Y, HARD_OVER.into()) as i8;
        for control in Control::PRESSED {
            if controls.pressed.contains(control as usize) {
                self.press(control);
            }
        }

        let pointer = &controls.pointer;
        let (x, y) = (pointer.x.into(), pointer.y.into());
        if pointer.left.held && VIEW.contains(x, y) {
            let hard = i32::from(HARD_OVER);
            let lever = |pixels: i32| (pixels * hard / HARD_OVER_PIXELS).clamp(-hard, hard) as i8;
            self.input.helm = lever(x - VIEW.x - VIEW.width / 2);
            self.input.planes = lever(VIEW.y + VIEW.height / 2 - y);
        }
        if pointer.right.clicked {
            self.press(Control::Fire);
        }
        if pointer.left.clicked
            && let Some(button) = BUTTONS.iter().position(|area| area.contains(x, y))
        {
            self.press(Control::ON_PANEL[button]);
        }
    }

    /// Abandoning ship has been asked for once.
    pub fn awaits_second_press(&self) -> bool {
        self.abandon_ticks > 0
    }

    #[inline(never)]
    fn press(&mut self, control: Control) {
        (self.lit, self.lit_ticks) = (Some(control), LIT_TICKS);
        let input = &mut self.input;
        match control {
            Control::Faster => input.throttle = input.throttle.moved(1),
            Control::Slower => input.throttle = input.throttle.moved(-1),
            Control::Fire => input.wish(Wish::Fire),
            Control::Ping => input.wish(Wish::Ping),
            Control::Decoy => input.wish(Wish::Decoy),
            Control::Abandon if self.abandon_ticks == 0 => {
                self.abandon_ticks = SECOND_THOUGHT_TICKS;
            }
            Control::Abandon => {
                self.abandon_ticks = 0;
                input.wish(Wish::Abandon);
            }
            Control::Exit => self.wants_exit = true,
        }
    }
}
