//! From the keys and the mouse to a captain's orders.

use super::art::panel::VIEW;
use super::sim::{
    Compartment, Input, MOST_SEATS, MOST_SHIPS, Phase, Ship, ShipId, Telegraph, World, seconds,
};
use crate::engine::{Axes, Controls};
use crate::hal::Key;
use crate::math::Vec2;
use crate::settings::{Action, Axis, StickInput};

/// In the order of [`ACTIONS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Faster,
    Slower,
    Port,
    Starboard,
    Fire,
    Torpedo,
    FireControl,
    Repair,
    NextTarget,
    /// The other three follow it.
    FirstTarget,
    /// The four before it move the sight, through its axes.
    PushView = 17,
}

pub static ACTIONS: [Action; 18] = [
    Action::new("faster", "Ring faster", Key::UP, Some(Key::W)).on_stick(StickInput::Up),
    Action::new("slower", "Ring slower", Key::DOWN, Some(Key::S)).on_stick(StickInput::Down),
    Action::new("port", "Helm to port", Key::LEFT, Some(Key::A))
        .on_stick(StickInput::Left)
        .decreasing(Axis::X),
    Action::new("starboard", "Helm to starboard", Key::RIGHT, Some(Key::D))
        .on_stick(StickInput::Right)
        .increasing(Axis::X),
    Action::new("fire", "Fire guns", Key::SPACE, None).on_stick(StickInput::Button1),
    Action::new("torpedo", "Fire torpedo", Key::ENTER, Some(Key::E)).on_stick(StickInput::Button2),
    Action::new("fire_control", "Automatic aim", Key::F, None).on_stick(StickInput::Button4),
    Action::new("repair", "Repair party", Key::R, None).on_stick(StickInput::ShiftedButton1),
    Action::new("next_target", "Next target", Key::TAB, Some(Key::Q)).on_stick(StickInput::Button3),
    Action::new("target_1", "Target ship 1", Key::DIGIT_1, None),
    Action::new("target_2", "Target ship 2", Key::DIGIT_2, None),
    Action::new("target_3", "Target ship 3", Key::DIGIT_3, None),
    Action::new("target_4", "Target ship 4", Key::DIGIT_4, None),
    Action::new("sight_up", "Sight up", Key::I, None)
        .increasing(Axis::AimY)
        .on_stick(StickInput::ShiftedUp)
        .on_stick(StickInput::Axis4Less),
    Action::new("sight_down", "Sight down", Key::K, None)
        .decreasing(Axis::AimY)
        .on_stick(StickInput::ShiftedDown)
        .on_stick(StickInput::Axis4More),
    Action::new("sight_left", "Sight left", Key::J, None)
        .decreasing(Axis::AimX)
        .on_stick(StickInput::ShiftedLeft)
        .on_stick(StickInput::Axis3Less),
    Action::new("sight_right", "Sight right", Key::L, None)
        .increasing(Axis::AimX)
        .on_stick(StickInput::ShiftedRight)
        .on_stick(StickInput::Axis3More),
    Action::new("push_view", "View follows sight", Key::V, None)
        .on_stick(StickInput::ShiftedButton2),
];

/// A second call for the repair party within this time sends it on to another compartment.
const REPAIR_CHOICE_TICKS: u16 = seconds(2);

/// An order to fire is repeated for this long while the turrets swing round to the sight.
const TRAINING_TICKS: u16 = seconds(2);

/// Where there is no mouse, the sight starts clear of the ship.
const FIRST_SIGHT: (i32, i32) = (30, -32);

/// Why an order came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoTarget,
    NotAnEnemy,
    TubeEmpty,
    NothingToRepair,
}

/// The person at this PC.
#[derive(Default)]
pub struct Commander {
    pub input: Input,
    /// From the middle of the view, in pixels.
    pub sight: (i32, i32),
    pub is_view_fixed: bool,
    /// In the last tick, as is `glance`.
    pub refusal: Option<Refusal>,
    /// -1 or 1 to watch another ship, once their own is lost.
    pub glance: i8,
    pub wants_to_skip: bool,
    mouse: (i16, i16),
    /// For how long the sight has been moving.
    sight_ticks: i32,
    repair_choice_ticks: u16,
    /// What is left of [`TRAINING_TICKS`].
    fire_ticks: u16,
    /// Whether their ship was in the battle at the last tick.
    was_in_command: bool,
}

impl Commander {
    /// `under_sight` is the place at which the sight points.
    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, world: &World, ship: &Ship, under_sight: Vec2) {
        let is_pressed = |order: Order| controls.pressed.contains(order as usize);
        let is_in_command = world.phase == Phase::Battle && ship.is_afloat();
        (self.refusal, self.glance) = (None, 0);
        self.wants_to_skip &= world.phase == Phase::Battle && !ship.is_afloat();
        if is_in_command && !self.was_in_command {
            self.input.telegraph = Telegraph::Medium;
            (self.input.target, self.input.repair) = (None, None);
            self.fire_ticks = 0;
            if self.mouse == (0, 0) {
                self.sight = FIRST_SIGHT;
            }
        }
        self.was_in_command = is_in_command;
        self.move_sight(controls);
        self.input.aim = under_sight;
        self.input.helm = controls.axes.scaled(Axis::X, Input::HARD_OVER.into()) as i8;
        self.is_view_fixed ^= is_pressed(Order::PushView);
        if is_in_command {
            self.command(controls, world, ship);
        } else {
            self.glance =
                i8::from(is_pressed(Order::Starboard)) - i8::from(is_pressed(Order::Port));
            // The fire key may still be going when the ship is lost.
            self.wants_to_skip |= is_pressed(Order::Fire) && ship.sunk_ticks > seconds(3);
        }
    }

    fn command(&mut self, controls: &Controls, world: &World, ship: &Ship) {
        let is_pressed = |order: Order| controls.pressed.contains(order as usize);
        let notches = i32::from(is_pressed(Order::Faster)) - i32::from(is_pressed(Order::Slower));
        self.input.telegraph = self.input.telegraph.moved(notches);
        self.input.is_automatic ^= is_pressed(Order::FireControl);
        self.choose_target(controls, world, ship);

        let (left, right) = (controls.pointer.left, controls.pointer.right);
        if left.held || left.clicked || controls.held.contains(Order::Fire as usize) {
            self.fire_ticks = TRAINING_TICKS;
        }
        if self.fire_ticks > 0 {
            self.input.fire();
            let bears = ship.turrets().iter().any(|turret| turret.bears);
            self.fire_ticks = if bears { 0 } else { self.fire_ticks - 1 };
        }
        if right.clicked || is_pressed(Order::Torpedo) {
            match self.input.target {
                None => self.refusal = Some(Refusal::NoTarget),
                Some(_) if ship.tube_ticks > 0 => self.refusal = Some(Refusal::TubeEmpty),
                Some(_) => self.input.launch(),
            }
        }
        self.repair_choice_ticks = self.repair_choice_ticks.saturating_sub(1);
        if is_pressed(Order::Repair) {
            self.send_repair_party(ship);
        }
    }

    fn choose_target(&mut self, controls: &Controls, world: &World, ship: &Ship) {
        let can_target = |unit: &ShipId| world.can_target(ship.id, *unit);
        let target = &mut self.input.target;
        *target = target.filter(can_target);
        for unit in ShipId::all(MOST_SEATS as u8) {
            let action = Order::FirstTarget as usize + unit.index();
            if controls.pressed.contains(action) && can_target(&unit) {
                *target = Some(unit);
            } else if controls.pressed.contains(action) {
                self.refusal = Some(Refusal::NotAnEnemy);
            }
        }
        let wants_next = controls.pressed.contains(Order::NextTarget as usize);
        match *target {
            Some(present) if wants_next => {
                let others = (1..=MOST_SHIPS as u8)
                    .map(|step| ShipId::new((present.number() + step) % MOST_SHIPS as u8));
                *target = others.into_iter().find(can_target);
            }
            None if wants_next || self.input.is_automatic => {
                let range = |&unit: &ShipId| (world.ship(unit).position - ship.position).length();
                *target = world.ids().filter(can_target).min_by_key(range);
            }
            _ => {}
        }
    }

    /// To the worst compartment, or if it has only just been sent, to the next that is damaged.
    fn send_repair_party(&mut self, ship: &Ship) {
        let chosen = match self.input.repair {
            Some(present) if self.repair_choice_ticks > 0 => (1..=Compartment::COUNT)
                .map(|step| (present.index() + step) % Compartment::COUNT)
                .find(|&index| ship.damage[index] > 0)
                .map(Compartment::numbered),
            _ => ship.worst_compartment(),
        };
        self.repair_choice_ticks = REPAIR_CHOICE_TICKS;
        self.input.repair = chosen;
        if chosen.is_none() {
            self.refusal = Some(Refusal::NothingToRepair);
        }
    }

    fn move_sight(&mut self, controls: &Controls) {
        let pointer = &controls.pointer;
        let mouse = (pointer.x, pointer.y);
        // With no mouse, and under the pause menu, the pointer rests in the corner.
        if mouse != self.mouse && mouse != (0, 0) {
            self.mouse = mouse;
            self.sight = (
                i32::from(pointer.x) - VIEW.x - VIEW.width / 2,
                i32::from(pointer.y) - VIEW.y - VIEW.height / 2,
            );
        }
        let motion = |speed: i32| {
            let axes = &controls.axes;
            (
                axes.scaled(Axis::AimX, speed),
                -axes.scaled(Axis::AimY, speed),
            )
        };
        self.sight_ticks = match motion(Axes::FULL) {
            (0, 0) => 0,
            _ => (self.sight_ticks + 1).min(12),
        };
        let (across, down) = motion(1 + self.sight_ticks / 4);
        let within = |value: i32, size: i32| value.max(2 - size / 2).min(size / 2 - 3);
        self.sight = (
            within(self.sight.0 + across, VIEW.width),
            within(self.sight.1 + down, VIEW.height),
        );
    }
}
