//! What a player can do with a key or a button.

use crate::hal::Key;
use crate::settings::{Action, ActionSet, Axis, Bindings, StickInput};

/// The rows of [`ACTIONS`].
#[allow(dead_code, reason = "some are read only through their axes")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    TurnLeft,
    TurnRight,
    Raise,
    Lower,
    MorePower,
    LessPower,
    Fast,
    Fire,
    NextWeapon,
    PreviousWeapon,
    Forward,
    Back,
    RaiseShield,
    NextShield,
    Battery,
    Ride,
    SelfDestruct,
    Inventory,
    FaceEnemy,
    LastAim,
    Zoom,
    Look,
    Scores,
    Guidance,
    Fuse,
    Jump,
    Teleport,
    Pass,
}

impl Control {
    /// Of the first key that is bound to it, or else of the inventory's, which offers all that a
    /// joystick has no button for.
    #[inline(never)]
    pub fn key_name(self, bindings: &Bindings) -> &'static str {
        let cap = |control: Self| bindings.first_cap(control as usize);
        cap(self).or_else(|| cap(Self::Inventory)).unwrap_or("-")
    }
}

pub static ACTIONS: [Action; 28] = [
    Action::new("turn_left", "Turn left", Key::LEFT, Some(Key::A))
        .on_stick(StickInput::Left)
        .decreasing(Axis::X),
    Action::new("turn_right", "Turn right", Key::RIGHT, Some(Key::D))
        .on_stick(StickInput::Right)
        .increasing(Axis::X),
    Action::new("raise", "Raise gun", Key::UP, None)
        .on_stick(StickInput::Up)
        .increasing(Axis::Y),
    Action::new("lower", "Lower gun", Key::DOWN, None)
        .on_stick(StickInput::Down)
        .decreasing(Axis::Y),
    Action::new("more_power", "More power", Key::PAGE_UP, Some(Key::E))
        .on_stick(StickInput::ShiftedUp)
        .on_stick(StickInput::Axis4Less)
        .increasing(Axis::Throttle),
    Action::new("less_power", "Less power", Key::PAGE_DOWN, Some(Key::Q))
        .on_stick(StickInput::ShiftedDown)
        .on_stick(StickInput::Axis4More)
        .decreasing(Axis::Throttle),
    Action::new("fast", "Adjust fast", Key::SHIFT, None).on_stick(StickInput::Button3),
    Action::new("fire", "Fire, or burst", Key::SPACE, Some(Key::ENTER))
        .on_stick(StickInput::Button1),
    Action::new(
        "next_weapon",
        "Next weapon",
        Key::TAB,
        Some(Key::RIGHT_BRACKET),
    )
    .on_stick(StickInput::ShiftedButton2),
    Action::new("last_weapon", "Last weapon", Key::LEFT_BRACKET, None),
    Action::new("forward", "Drive forward", Key::W, Some(Key::HOME))
        .on_stick(StickInput::ShiftedRight),
    Action::new("back", "Drive back", Key::S, Some(Key::END)).on_stick(StickInput::ShiftedLeft),
    Action::new("shield", "Raise shield", Key::Z, None).on_stick(StickInput::ShiftedButton1),
    Action::new("next_shield", "Choose shield", Key::X, None),
    Action::new("battery", "Use battery", Key::B, None),
    Action::new("ride", "Ride the shell", Key::R, None),
    Action::new("self_destruct", "Blow up (hold)", Key::K, None),
    Action::new("inventory", "Inventory", Key::I, Some(Key::INSERT)).on_stick(StickInput::Button2),
    Action::new("face", "Face an enemy", Key::F, None)
        .on_stick(StickInput::Button4)
        .shortcut(),
    Action::new("last_aim", "Last shot's aim", Key::L, Some(Key::BACKSPACE)).shortcut(),
    Action::new("zoom", "Zoom", Key::C, None).shortcut(),
    Action::new("look", "Look round", Key::V, None).shortcut(),
    Action::new("scores", "Scores", Key::O, None).shortcut(),
    Action::new("guidance", "Arm guidance", Key::G, None).shortcut(),
    Action::new("fuse", "Arm fuse", Key::N, None).shortcut(),
    Action::new("jump", "Jump jet", Key::J, None).shortcut(),
    Action::new("teleport", "Teleport", Key::T, None).shortcut(),
    Action::new("pass", "Pass the turn", Key::P, None).shortcut(),
];

/// Some of the controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ControlSet(u32);

const _: () = assert!(ACTIONS.len() <= u32::BITS as usize);

impl ControlSet {
    #[inline(never)]
    pub(super) fn of(actions: &ActionSet) -> Self {
        if actions.is_empty() {
            return Self(0);
        }
        let rows = (0..ACTIONS.len()).filter(|&row| actions.contains(row));
        Self(rows.fold(0, |bits, row| bits | 1 << row))
    }

    pub fn has(self, control: Control) -> bool {
        self.0 & 1 << control as u32 != 0
    }

    pub(super) fn insert(&mut self, control: Control) {
        self.0 |= 1 << control as u32;
    }

    /// Removes a control, and returns whether it was there.
    pub(super) fn take(&mut self, control: Control) -> bool {
        let had_it = self.has(control);
        self.0 &= !(1 << control as u32);
        had_it
    }

    pub(super) fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }
}
