//! From keys and mouse to a tank's input.

mod outbox;

use super::sim::{Aim, Command, Drive, Input, Phase, Player, Seat, Shield, Weapon, World, seconds};
use crate::engine::{Axes, Controls};
use crate::hal::{Key, PointerState};
use crate::math::Angle;
use crate::settings::{Action, ActionSet, Axis, Bindings};
use outbox::Outbox;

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
}

impl Control {
    /// Of the first key that is bound to it.
    #[inline(never)]
    pub fn key_name(self, bindings: &Bindings) -> &'static str {
        bindings.first_cap(self as usize).unwrap_or("-")
    }
}

pub static ACTIONS: [Action; 17] = [
    Action::new("turn_left", "Turn left", Key::LEFT, Some(Key::A)).decreasing(Axis::X),
    Action::new("turn_right", "Turn right", Key::RIGHT, Some(Key::D)).increasing(Axis::X),
    Action::new("raise", "Raise gun", Key::UP, None).increasing(Axis::Y),
    Action::new("lower", "Lower gun", Key::DOWN, None).decreasing(Axis::Y),
    Action::new("more_power", "More power", Key::PAGE_UP, Some(Key::E)).increasing(Axis::Throttle),
    Action::new("less_power", "Less power", Key::PAGE_DOWN, Some(Key::Q))
        .decreasing(Axis::Throttle),
    Action::new("fast", "Adjust fast", Key::SHIFT, None),
    Action::new("fire", "Fire, or burst", Key::SPACE, Some(Key::ENTER)),
    Action::new(
        "next_weapon",
        "Next weapon",
        Key::TAB,
        Some(Key::RIGHT_BRACKET),
    ),
    Action::new("last_weapon", "Last weapon", Key::LEFT_BRACKET, None),
    Action::new("forward", "Drive forward", Key::W, Some(Key::HOME)),
    Action::new("back", "Drive back", Key::S, Some(Key::END)),
    Action::new("shield", "Raise shield", Key::Z, None),
    Action::new("next_shield", "Choose shield", Key::X, None),
    Action::new("battery", "Use battery", Key::B, None),
    Action::new("ride", "Ride the shell", Key::R, None),
    Action::new("self_destruct", "Blow up (hold)", Key::K, None),
];

/// What the mouse's menu offers: all that the mouse cannot do by moving and clicking.
pub const TRAY: [Control; 8] = [
    Control::NextWeapon,
    Control::Forward,
    Control::Back,
    Control::RaiseShield,
    Control::NextShield,
    Control::Battery,
    Control::Ride,
    Control::SelfDestruct,
];
const TRAY_MICKEYS_PER_ROW: i32 = 24;

/// So that a slip of the finger is not fatal.
pub const SELF_DESTRUCT_TICKS: u8 = 36;

/// How long a player looks at their own wreck. Until then, a late shot skips nothing.
pub const MOURNING_TICKS: u16 = seconds(3);

/// A held key starts at one notch a tick, for fine aim, and gains one in each of these many.
const TICKS_PER_GEAR: u8 = 5;
const TOP_GEAR: u8 = 6;
/// The notches a tick with the fast key. It keeps within what a tank can turn.
const FAST_NOTCHES: i32 = 22;
/// A fifth of a degree.
const ANGLE_NOTCH: i32 = 36;
const ANGLE_PER_MICKEY: i32 = 24;
/// The right button counts as clicked, not dragged, if the mouse moved less than this.
const CLICK_MICKEYS: i32 = 6;

/// The person at this PC: their input, and the choices that only they need to know.
#[derive(Default)]
pub struct Commander {
    pub input: Input,
    pub weapon: Weapon,
    pub shield: Shield,
    pub riding: bool,
    pub self_destruct_ticks: u8,
    /// For a player who is out: asks the camera for the next tank (1) or the one before (-1).
    pub watch_step: i8,
    /// Since the tank was destroyed.
    out_ticks: u16,
    may_skip: bool,
    skipping: bool,
    /// How far down the mouse's menu, while that is open.
    tray_mickeys: Option<i32>,
    /// How far the mouse has moved, while its right button is down.
    right_drag: Option<i32>,
    adjusting_ticks: u8,
    outbox: Outbox,
}

impl Commander {
    /// The highlighted row of [`TRAY`], while the mouse's menu is open.
    pub fn tray_row(&self) -> Option<usize> {
        self.tray_mickeys
            .map(|mickeys| (mickeys / TRAY_MICKEYS_PER_ROW) as usize)
    }

    /// Whether the player is out of this round, and no other person would mind its being hurried.
    pub fn may_skip(&self) -> bool {
        self.may_skip
    }

    /// Whether the player wants the rest of this battle run as fast as it will go.
    pub fn wants_to_skip(&self) -> bool {
        self.skipping
    }

    /// Queues a menu's command, for [`update`](Self::update) to put in the input. Each is obeyed
    /// once and in order, unless the phase ends first.
    pub fn send(&mut self, command: Command, world: &World, seat: Seat) {
        self.follow(world, seat);
        self.outbox.push(command);
    }

    /// Call it once a tick, in every phase. Outside a battle it ignores `controls`.
    pub fn update(&mut self, controls: &Controls, world: &World, seat: Seat) {
        self.follow(world, seat);
        if world.phase() == Phase::Battle {
            self.fight(controls, world, seat);
        }
        if self.input.is_heard(world, seat)
            && let Some(command) = self.outbox.pop()
        {
            self.input.issue(command);
        }
    }

    /// Only the player's preferences outlast a phase.
    fn follow(&mut self, world: &World, seat: Seat) {
        if self.input.follow(world, seat) {
            *self = Self {
                input: self.input,
                riding: self.riding,
                ..Self::default()
            };
        }
    }

    fn fight(&mut self, controls: &Controls, world: &World, seat: Seat) {
        let (mut held, mut pressed) = (controls.held, controls.pressed);
        let held_key = |control: Control| controls.held.contains(control as usize);
        self.use_mouse(
            &controls.pointer,
            held_key(Control::Fast),
            &mut held,
            &mut pressed,
        );
        let held = |control: Control| held.contains(control as usize);
        let pressed = |control: Control| pressed.contains(control as usize);

        self.riding ^= pressed(Control::Ride);
        if !world.tank_of(seat).is_alive() {
            return self.look_on(&pressed, world, seat);
        }

        self.adjust_aim(&controls.axes, held(Control::Fast));
        self.input.drive = match (held(Control::Forward), held(Control::Back)) {
            (true, false) => Drive::Forward,
            (false, true) => Drive::Back,
            _ => Drive::Stop,
        };
        self.choose_from_stock(&pressed, world, seat);
        self.give_commands(&pressed, held(Control::SelfDestruct));
    }

    /// The controls of a player who is out.
    fn look_on(&mut self, pressed: &dyn Fn(Control) -> bool, world: &World, seat: Seat) {
        self.self_destruct_ticks = 0;
        // With no menu to open, the right button moves on too.
        let right_click = self.tray_mickeys.take().is_some();
        let next = right_click || pressed(Control::TurnRight) || pressed(Control::NextWeapon);
        let previous = pressed(Control::TurnLeft) || pressed(Control::PreviousWeapon);
        self.watch_step = i8::from(next) - i8::from(previous);

        self.out_ticks = self.out_ticks.saturating_add(1);
        let mut players = world
            .setup()
            .players
            .iter()
            .take(world.setup().seats.into())
            .enumerate();
        self.may_skip = self.out_ticks >= MOURNING_TICKS
            && players.all(|(index, &player)| index == seat.index() || player != Player::Person);
        self.skipping ^= self.may_skip && pressed(Control::Fire);
    }

    /// Aims by the mouse's motion, and adds what its buttons stand for to the keys.
    fn use_mouse(
        &mut self,
        mouse: &PointerState,
        fast: bool,
        held: &mut ActionSet,
        pressed: &mut ActionSet,
    ) {
        let (across, down) = (i32::from(mouse.moved_x), i32::from(mouse.moved_y));
        let gain = if fast { 3 } else { 1 };
        if mouse.right.clicked {
            self.right_drag = Some(0);
        }

        if let Some(dragged) = self.right_drag {
            let dragged = dragged.saturating_add(across.abs() + down.abs());
            self.right_drag = mouse.right.held.then_some(dragged);
            if dragged >= CLICK_MICKEYS {
                self.nudge_aim(0, 0, -down * gain);
            } else if !mouse.right.held {
                self.tray_mickeys = self.tray_mickeys.xor(Some(TRAY_MICKEYS_PER_ROW / 2));
            }
        } else if let Some(mickeys) = &mut self.tray_mickeys {
            // The highlight holds still under a pressed button, so that the mouse can steer.
            if mouse.left.held {
                self.nudge_aim(across * gain * ANGLE_PER_MICKEY, 0, 0);
            } else {
                let last = TRAY.len() as i32 * TRAY_MICKEYS_PER_ROW - 1;
                *mickeys = (*mickeys + down).clamp(0, last);
            }
        } else {
            let per_mickey = gain * ANGLE_PER_MICKEY;
            self.nudge_aim(across * per_mickey, -down * per_mickey / 2, 0);
        }

        let left_button = self.tray_row().map_or(Control::Fire, |row| TRAY[row]) as usize;
        if mouse.left.clicked {
            pressed.insert(left_button);
        }
        if mouse.left.clicked || mouse.left.held {
            held.insert(left_button);
        }
    }

    fn adjust_aim(&mut self, axes: &Axes, is_fast: bool) {
        let adjusting = *axes != Axes::default();
        self.adjusting_ticks = if adjusting {
            self.adjusting_ticks.saturating_add(1)
        } else {
            0
        };

        let gear = (self.adjusting_ticks / TICKS_PER_GEAR + 1).min(TOP_GEAR);
        let notches = if is_fast { FAST_NOTCHES } else { gear.into() };
        let angle = notches * ANGLE_NOTCH;
        self.nudge_aim(
            axes.scaled(Axis::X, angle),
            axes.scaled(Axis::Y, angle / 2),
            axes.scaled(Axis::Throttle, notches),
        );
    }

    /// Angles are in steps, and held to what a tank can follow in one tick.
    fn nudge_aim(&mut self, turn: i32, raise: i32, power: i32) {
        let most = Aim::MAX_TURN.signed_steps();
        let angle = |steps: i32| Angle::from_steps(steps.clamp(-most, most) as u16);
        let aim = self.input.aim;
        let nudged = Aim {
            heading: aim.heading + angle(turn),
            elevation: aim.elevation + angle(raise),
            power: (i32::from(aim.power) + power).clamp(0, Aim::MAX_POWER.into()) as u16,
        };
        self.input.aim = nudged.limited();
    }

    /// Steps past whatever has run out.
    fn choose_from_stock(&mut self, pressed: &dyn Fn(Control) -> bool, world: &World, seat: Seat) {
        let stock = &world.tank_of(seat).stock;
        let back = pressed(Control::PreviousWeapon);
        if pressed(Control::NextWeapon) || back {
            let stride = if back { Weapon::COUNT - 1 } else { 1 };
            let mut others = (1..Weapon::COUNT)
                .map(|steps| Weapon::ALL[(self.weapon as usize + steps * stride) % Weapon::COUNT]);
            self.weapon = others
                .find(|&weapon| stock.has(weapon))
                .unwrap_or(self.weapon);
        }
        if !stock.has(self.weapon) {
            self.weapon = Weapon::default();
        }

        if pressed(Control::NextShield) || stock.shields(self.shield) == 0 {
            let mut others = (1..Shield::COUNT)
                .map(|steps| Shield::ALL[(self.shield as usize + steps) % Shield::COUNT]);
            self.shield = others
                .find(|&shield| stock.shields(shield) > 0)
                .unwrap_or(self.shield);
        }
    }

    fn give_commands(&mut self, pressed: &dyn Fn(Control) -> bool, self_destruct_held: bool) {
        self.self_destruct_ticks = if self_destruct_held {
            self.self_destruct_ticks.saturating_add(1)
        } else {
            0
        };
        if self.self_destruct_ticks == SELF_DESTRUCT_TICKS {
            self.outbox.push(Command::SelfDestruct);
        } else if pressed(Control::Fire) {
            self.outbox.push(Command::Fire(self.weapon));
        } else if pressed(Control::RaiseShield) {
            self.outbox.push(Command::RaiseShield(self.shield));
        } else if pressed(Control::Battery) {
            self.outbox.push(Command::UseBattery);
        }
    }
}

#[cfg(test)]
mod tests;
