//! From keys, mouse and pad to a tank's input.

mod actions;
mod aiming;
mod equipment;
mod habits;
pub mod inventory;
mod mouse;
mod outbox;

pub use actions::{ACTIONS, Control, ControlSet};
pub use aiming::{Look, Zoom};
pub use habits::Habits;

use super::sim::{
    Aim, Command, Drive, Input, Phase, Player, Seat, Shield, Tank, Weapon, World, seconds,
};
use crate::engine::Controls;
use crate::far::swap;
use inventory::Cursor;
use outbox::Outbox;

/// So that a slip of the finger is not fatal.
pub const SELF_DESTRUCT_TICKS: u8 = 36;

/// How long a player looks at their own wreck, and at the shot that made it. Until then, a late
/// shot skips nothing.
pub const MOURNING_TICKS: u16 = seconds(5);

/// This tick's controls, once the mouse and the inventory have added theirs to the keys.
struct Buttons {
    held: ControlSet,
    pressed: ControlSet,
}

/// The person at this PC: their input, and the choices that only they need to know.
#[derive(Default)]
pub struct Commander {
    pub input: Input,
    pub weapon: Weapon,
    pub shield: Shield,
    pub riding: bool,
    /// While there is one, the aiming controls move the view and not the gun.
    pub look: Option<Look>,
    pub zoom: Zoom,
    pub shows_scores: bool,
    /// While the inventory is open.
    pub cursor: Option<Cursor>,
    /// What the fire button stands for, after an order that has to be held was chosen from the
    /// inventory. That is how a mouse or a pad drives.
    pub pedal: Option<Control>,
    /// Every control that the player has used in this match, so that its hint can stop.
    pub used: ControlSet,
    pub self_destruct_ticks: u8,
    /// For a player who is out: asks the camera for the next tank (1) or the one before (-1).
    pub watch_step: i8,
    /// Since the tank was destroyed.
    out_ticks: u16,
    may_skip: bool,
    skipping: bool,
    /// How far the mouse has moved, while its right button is down.
    right_drag: Option<i32>,
    adjusting_ticks: u8,
    /// The aim to which the gun is swinging by itself.
    goal: Option<Aim>,
    /// The aim at the last pull of the trigger, which the world may yet refuse.
    trigger_aim: Aim,
    last_shot_aim: Option<Aim>,
    has_shell: bool,
    is_steering: bool,
    outbox: Outbox,
}

impl Commander {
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

    /// Only the player's preferences, and what they have learned, outlast a phase.
    fn follow(&mut self, world: &World, seat: Seat) {
        if self.input.follow(world, seat) {
            *self = Self {
                input: self.input,
                // With turns there is nothing else to do while a shell flies, so riding is the default.
                riding: self.riding || world.has_turns() && !self.used.has(Control::Ride),
                used: self.used,
                ..Self::default()
            };
        }
    }

    fn fight(&mut self, controls: &Controls, world: &World, seat: Seat) {
        let tank = world.tank_of(seat);
        let aim_before = self.input.aim;
        let mut buttons = Buttons {
            held: ControlSet::of(&controls.held),
            pressed: ControlSet::of(&controls.pressed),
        };
        self.use_mouse(&controls.pointer, &mut buttons, &tank.stock);
        let needs_inventory = buttons.pressed.has(Control::Inventory)
            || controls.unbound.is_some()
            || self.cursor.is_some()
            || self.pedal.is_some();
        if needs_inventory && tank.is_alive() {
            swap::inventory(|| self.use_inventory(controls, &mut buttons, &tank.stock));
        }
        let Buttons { held, pressed } = buttons;
        self.used.add(pressed);
        self.riding ^= pressed.has(Control::Ride);
        self.shows_scores ^= pressed.has(Control::Scores);
        if !tank.is_alive() {
            return self.look_on(pressed, world, seat);
        }

        self.follow_shell(world, tank.id);
        self.choose_view(&buttons);
        if self.cursor.is_none() {
            self.adjust_aim(&controls.axes, held.has(Control::Fast));
        }
        if world.may_aim(tank.id) {
            self.note_adjustments(aim_before);
            self.swing_gun(pressed, world, tank);
        } else {
            // Out of its turn the gun cannot follow.
            self.input.aim = aim_before;
        }
        self.input.drive = match (held.has(Control::Forward), held.has(Control::Back)) {
            (true, false) => Drive::Forward,
            (false, true) => Drive::Back,
            _ => Drive::Stop,
        };
        self.choose_from_stock(pressed, &tank.stock);
        self.give_commands(&buttons, tank);
    }

    /// The controls of a player who is out.
    fn look_on(&mut self, pressed: ControlSet, world: &World, seat: Seat) {
        self.self_destruct_ticks = 0;
        (self.cursor, self.pedal, self.look) = (None, None, None);
        // With no inventory to open, its button moves on too. That is the mouse's right one.
        let next = [Control::TurnRight, Control::NextWeapon, Control::Inventory];
        let previous = [Control::TurnLeft, Control::PreviousWeapon];
        let any = |controls: &[Control]| controls.iter().any(|&control| pressed.has(control));
        self.watch_step = i8::from(any(&next)) - i8::from(any(&previous));

        self.out_ticks = self.out_ticks.saturating_add(1);
        let would_mind = |tank: &Tank| {
            let is_here = tank.id == seat.unit() || world.setup().hot_seat;
            world.player_of(tank.id) == Player::Person && (tank.is_alive() || !is_here)
        };
        self.may_skip = self.out_ticks >= MOURNING_TICKS && !world.tanks().iter().any(would_mind);
        self.skipping ^= self.may_skip && pressed.has(Control::Fire);
    }
}

#[cfg(test)]
mod tests;
