//! From keys and mouse to a boat's input.

use super::art::panel::{BUTTONS, VIEW, WEAPON_WIDTH, WEAPONS};
use super::sim::{BoatId, BodyId, HARD_OVER, Input, Kind, Throttle, Weapon, Wish, World, seconds};
use crate::engine::Controls;
use crate::far::swap;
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
    NextWeapon,
    Abort,
    Chart,
    Rear,
    Scores,
    Menu,
}

impl Control {
    /// Those that act when they are pressed, and not for as long as they are held.
    const PRESSED: [Self; 11] = [
        Self::Faster,
        Self::Slower,
        Self::Fire,
        Self::Ping,
        Self::Decoy,
        Self::Abandon,
        Self::NextWeapon,
        Self::Abort,
        Self::Chart,
        Self::Rear,
        Self::Scores,
    ];

    /// In the order of [`BUTTONS`].
    pub const ON_PANEL: [Self; BUTTONS.len()] = [
        Self::Slower,
        Self::Faster,
        Self::Ping,
        Self::Decoy,
        Self::Abort,
        Self::Chart,
        Self::Rear,
        Self::Menu,
        Self::Abandon,
    ];

    /// Of the first key that is bound to it.
    #[inline(never)]
    pub fn key_name(self, bindings: &Bindings) -> &'static str {
        bindings.first_cap(self as usize).unwrap_or("-")
    }
}

pub static ACTIONS: [Action; 15] = [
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
    Action::new("fire", "Fire", Key::SPACE, Some(Key::ENTER)).on_stick(StickInput::Button1),
    Action::new("ping", "Ping", Key::E, Some(Key::TAB)).on_stick(StickInput::Button2),
    Action::new("decoy", "Drop decoy", Key::Q, Some(Key::X)).on_stick(StickInput::Button3),
    Action::new("abandon", "Abandon (twice)", Key::K, None).on_stick(StickInput::ShiftedButton2),
    Action::new("weapon", "Next weapon", Key::G, None).on_stick(StickInput::Button4),
    Action::new("abort", "Abort torpedo", Key::Z, Some(Key::BACKSPACE))
        .on_stick(StickInput::ShiftedButton1),
    Action::new("chart", "Chart", Key::C, Some(Key::M)).on_stick(StickInput::ShiftedLeft),
    Action::new("rear", "Rear view", Key::V, None).on_stick(StickInput::ShiftedRight),
    Action::new("scores", "Scoreboard", Key::B, None),
];

/// Each picks a weapon, unless the player has given it to an action.
const WEAPON_KEYS: [Key; Weapon::ALL.len()] = [
    Key::DIGIT_1,
    Key::DIGIT_2,
    Key::DIGIT_3,
    Key::DIGIT_4,
    Key::DIGIT_5,
];

/// The second press has to come within this time, so that a slip of the finger is not fatal.
const SECOND_THOUGHT_TICKS: u8 = seconds(2) as u8;
const LIT_TICKS: u8 = 6;
/// From the middle of the view to where the mouse puts the helm or the planes hard over.
const HARD_OVER_PIXELS: i32 = 64;

/// What the big window shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Window {
    #[default]
    Ahead,
    Astern,
    Chart,
    Scores,
}

/// The local player's hands.
#[derive(Default)]
pub struct Bridge {
    pub input: Input,
    pub window: Window,
    pub wants_menu: bool,
    /// The last control pressed, while its button glows.
    pub lit: Option<Control>,
    lit_ticks: u8,
    abandon_ticks: u8,
}

impl Bridge {
    /// Sets the controls as a new boat has them.
    pub fn reset_for(&mut self, world: &World) {
        let throttle = if world.setup.is_arena {
            Throttle::Half
        } else {
            Throttle::Slow
        };
        (self.input.throttle, self.input.weapon) = (throttle, Weapon::Homing);
        self.window = Window::Ahead;
    }

    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, world: &World, unit: BoatId) {
        self.abandon_ticks = self.abandon_ticks.saturating_sub(1);
        self.lit_ticks = self.lit_ticks.saturating_sub(1);
        self.lit.take_if(|_| self.lit_ticks == 0);

        self.input.helm = controls.axes.scaled(Axis::X, HARD_OVER.into()) as i8;
        self.input.planes = controls.axes.scaled(Axis::Y, HARD_OVER.into()) as i8;
        let pointer = &controls.pointer;
        let (x, y) = (pointer.x.into(), pointer.y.into());
        if pointer.left.held && VIEW.contains(x, y) {
            let hard = i32::from(HARD_OVER);
            let lever = |pixels: i32| (pixels * hard / HARD_OVER_PIXELS).clamp(-hard, hard) as i8;
            self.input.helm = lever(x - VIEW.x - VIEW.width / 2);
            self.input.planes = lever(VIEW.y + VIEW.height / 2 - y);
        }
        let has_clicked = pointer.left.clicked || pointer.right.clicked;
        if has_clicked || controls.unbound.is_some() || controls.pressed != Default::default() {
            swap::rules(|| self.take_presses(controls, world, unit));
        }

        let boat = world.boat(unit);
        if !world.hull(unit).is_there() && boat.wreck_ticks > 0 {
            self.reset_for(world);
        } else if boat.stock(self.input.weapon) == 0 {
            self.input.weapon = Weapon::Homing;
        }
    }

    #[inline(never)]
    fn take_presses(&mut self, controls: &Controls, world: &World, unit: BoatId) {
        let pointer = &controls.pointer;
        let (x, y) = (pointer.x.into(), pointer.y.into());
        let button = BUTTONS.iter().position(|area| area.contains(x, y));
        let clicked = button
            .filter(|_| pointer.left.clicked)
            .map(|button| Control::ON_PANEL[button]);
        for control in Control::PRESSED.into_iter().chain([Control::Menu]) {
            let is_keyed = control != Control::Menu && controls.pressed.contains(control as usize);
            if is_keyed
                || clicked == Some(control)
                || control == Control::Fire && pointer.right.clicked
            {
                self.press(control, world, unit);
            }
        }

        let mut picked = WEAPON_KEYS
            .iter()
            .position(|&key| controls.unbound == Some(key));
        if pointer.left.clicked && WEAPONS.contains(x, y) {
            picked = Some(((x - WEAPONS.x) / WEAPON_WIDTH) as usize);
        }
        if let Some(&weapon) = picked.and_then(|number| Weapon::ALL.get(number))
            && world.boat(unit).stock(weapon) > 0
        {
            self.input.weapon = weapon;
        }
    }

    /// Abandoning ship has been asked for once.
    pub fn awaits_second_press(&self) -> bool {
        self.abandon_ticks > 0
    }

    #[inline(never)]
    fn press(&mut self, control: Control, world: &World, unit: BoatId) {
        (self.lit, self.lit_ticks) = (Some(control), LIT_TICKS);
        let (input, boat) = (&mut self.input, world.boat(unit));
        let torpedo = &world[BodyId::torpedo(unit)];
        let is_lost = torpedo.lock.is_none() && torpedo.life + seconds(2) < Kind::Homing.ticks();
        match control {
            Control::Faster => input.throttle = input.throttle.moved(1),
            Control::Slower => input.throttle = input.throttle.moved(-1),
            // Enter is also the key that leaves a briefing, and one press too many must not give a boat away.
            Control::Fire if world.setup.is_mission && world.hunt_ticks < seconds(2) => {}
            // Somebody who fires again after a plain miss wants the tube back.
            Control::Fire if torpedo.is_there() && torpedo.kind == Kind::Homing && is_lost => {
                input.wish(Wish::Abort)
            }
            Control::Fire => input.wish(Wish::Fire),
            Control::Ping => input.wish(Wish::Ping),
            Control::Decoy => input.wish(Wish::Decoy),
            Control::Abort => input.wish(Wish::Abort),
            Control::Abandon if self.abandon_ticks == 0 => {
                self.abandon_ticks = SECOND_THOUGHT_TICKS
            }
            Control::Abandon => {
                self.abandon_ticks = 0;
                input.wish(Wish::Abandon);
            }
            Control::NextWeapon => {
                let later = &Weapon::ALL[input.weapon as usize + 1..];
                input.weapon = later
                    .iter()
                    .copied()
                    .find(|&weapon| boat.stock(weapon) > 0)
                    .unwrap_or_default();
            }
            Control::Chart => self.toggle(Window::Chart),
            Control::Scores => self.toggle(Window::Scores),
            Control::Rear => {
                self.toggle(Window::Astern);
                // The tube follows the eye.
                if self.window == Window::Astern && boat.stock(Weapon::Stern) > 0 {
                    self.input.weapon = Weapon::Stern;
                } else if self.input.weapon == Weapon::Stern {
                    self.input.weapon = Weapon::Homing;
                }
            }
            Control::Menu => self.wants_menu = true,
        }
    }

    fn toggle(&mut self, window: Window) {
        self.window = if self.window == window {
            Window::Ahead
        } else {
            window
        };
    }
}
