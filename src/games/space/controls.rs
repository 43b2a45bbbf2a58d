//! From keys and mouse to an input.

use super::sim::{Dial, Input, Locks, Munition, Outfit, Preset, ShipId, World};
use crate::engine::Controls;
use crate::hal::Key;
use crate::math::Fixed;
use crate::settings::{Action, Axis, StickInput};

/// Rows of [`ACTIONS`]. Of two opposites, the one that counts as positive comes first.
#[derive(Clone, Copy)]
pub enum Act {
    Thrust = 6,
    SlideLeft = 8,
    SlideUp = 10,
    Assist = 12,
    NextTarget,
    TargetAhead,
    Laser,
    /// And then the other munitions.
    Ion,
    /// And then the other presets.
    EvenPower = 19,
    NextDial = 23,
    Raise = 25,
    Lock = 27,
    Scores,
}

pub static ACTIONS: [Action; 29] = [
    Action::new("nose_up", "Nose up", Key::UP, None)
        .on_stick(StickInput::Up)
        .increasing(Axis::Y),
    Action::new("nose_down", "Nose down", Key::DOWN, None)
        .on_stick(StickInput::Down)
        .decreasing(Axis::Y),
    Action::new("turn_left", "Turn left", Key::LEFT, None)
        .on_stick(StickInput::Left)
        .decreasing(Axis::X),
    Action::new("turn_right", "Turn right", Key::RIGHT, None)
        .on_stick(StickInput::Right)
        .increasing(Axis::X),
    Action::new("roll_right", "Roll right", Key::E, None)
        .on_stick(StickInput::ShiftedRight)
        .on_stick(StickInput::Axis3More)
        .increasing(Axis::Twist),
    Action::new("roll_left", "Roll left", Key::Q, None)
        .on_stick(StickInput::ShiftedLeft)
        .on_stick(StickInput::Axis3Less)
        .decreasing(Axis::Twist),
    Action::new("thrust", "Thrust", Key::W, Some(Key::SHIFT))
        .on_stick(StickInput::Button2)
        .on_stick(StickInput::Axis4Less)
        .increasing(Axis::Throttle),
    Action::new("reverse", "Reverse", Key::S, None)
        .on_stick(StickInput::ShiftedDown)
        .on_stick(StickInput::Axis4More)
        .decreasing(Axis::Throttle),
    Action::new("slide_left", "Slide left", Key::A, None),
    Action::new("slide_right", "Slide right", Key::D, None),
    Action::new("slide_up", "Slide up", Key::R, None),
    Action::new("slide_down", "Slide down", Key::F, None),
    Action::new("assist", "Flight assist", Key::Z, None),
    Action::new("next_target", "Next target", Key::TAB, None).on_stick(StickInput::Button4),
    Action::new("target_ahead", "Target ahead", Key::T, None).on_stick(StickInput::ShiftedUp),
    Action::new("laser", "Laser", Key::SPACE, Some(Key::G)).on_stick(StickInput::Button1),
    Action::new("ion", "Ion charge", Key::X, Some(Key::ENTER)).on_stick(StickInput::Button3),
    Action::new("flare", "Flare", Key::C, None).on_stick(StickInput::ShiftedButton1),
    Action::new("mine", "Mine", Key::V, None).on_stick(StickInput::ShiftedButton2),
    Action::new("power_even", "Power: even", Key::DIGIT_1, None),
    Action::new("power_attack", "Power: attack", Key::DIGIT_2, None),
    Action::new("power_defend", "Power: defend", Key::DIGIT_3, None),
    Action::new("power_run", "Power: run", Key::DIGIT_4, None),
    Action::new(
        "next_share",
        "Next share",
        Key::RIGHT_BRACKET,
        Some(Key::PAGE_DOWN),
    ),
    Action::new(
        "last_share",
        "Last share",
        Key::LEFT_BRACKET,
        Some(Key::PAGE_UP),
    ),
    Action::new(
        "raise_share",
        "Raise share",
        Key::EQUALS,
        Some(Key::KEYPAD_PLUS),
    ),
    Action::new(
        "lower_share",
        "Lower share",
        Key::MINUS,
        Some(Key::KEYPAD_MINUS),
    ),
    Action::new("lock_share", "Lock share", Key::L, None),
    Action::new("scores", "Scores", Key::B, None),
];

/// A key starts gently, so that a tap can correct the aim, and gains this much stick each tick.
const FIRST_STICK: i32 = 30;
const STICK_GAIN: i32 = 12;
/// A mickey is worth this much stick for one tick.
const MICKEY: i32 = 9;
/// The turn that the mouse may run up, so that the ship stops soon after the hand does.
const MOST_OWED: i32 = 8 * Input::FULL_STICK;

/// One axis of steering.
#[derive(Default)]
struct Stick {
    keyed: i32,
    owed: i32,
}

impl Stick {
    #[inline(never)]
    fn read(&mut self, deflection: i32, mickeys: i32) -> i32 {
        let reach = if self.keyed * deflection > 0 {
            self.keyed.abs() + STICK_GAIN
        } else {
            FIRST_STICK
        };
        self.keyed = deflection.clamp(-reach, reach);
        self.owed = (self.owed + mickeys * MICKEY).clamp(-MOST_OWED, MOST_OWED);
        let paid =
            (self.owed / 3 + self.owed.signum()).clamp(-Input::FULL_STICK, Input::FULL_STICK);
        self.owed -= paid;
        (self.keyed + paid).clamp(-Input::FULL_STICK, Input::FULL_STICK)
    }
}

/// The person at this PC. Locks are only ever here: the world is sent the shares that result.
#[derive(Default)]
pub struct Helm {
    pub input: Input,
    pub dial: Dial,
    pub locks: Locks,
    pub shows_scores: bool,
    /// Up means nose down, as with an aircraft's stick.
    pub inverts_pitch: bool,
    /// A switch was just worked, and whether it obeyed. The view takes this.
    pub click: Option<bool>,
    pitch: Stick,
    yaw: Stick,
}

impl Helm {
    pub fn start(&mut self, unit: ShipId, outfit: Outfit) {
        *self = Self::default();
        (self.input.is_live, self.input.target, self.input.outfit) = (true, unit, outfit);
    }

    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, world: &World, unit: ShipId) {
        let held = |act: Act| controls.held.contains(act as usize);
        let slide =
            |act: Act| i8::from(held(act)) - i8::from(controls.held.contains(act as usize + 1));
        let (input, pointer) = (&mut self.input, &controls.pointer);
        let stick = |axis| controls.axes.scaled(axis, Input::FULL_STICK);
        let lever = |axis| controls.axes.scaled(axis, Input::FULL_LEVER.into()) as i8;
        let pitch = self.pitch.read(stick(Axis::Y), -i32::from(pointer.moved_y));
        input.pitch = if self.inverts_pitch { -pitch } else { pitch } as i8;
        input.yaw = self.yaw.read(-stick(Axis::X), -i32::from(pointer.moved_x)) as i8;
        input.roll = lever(Axis::Twist);
        input.throttle = lever(Axis::Throttle);
        input.slide = [slide(Act::SlideLeft), slide(Act::SlideUp)];
        input.fires_laser = held(Act::Laser) || pointer.left.held || pointer.left.clicked;
        self.shows_scores = held(Act::Scores);
        for munition in Munition::ALL {
            let is_clicked = munition == Munition::Ion && pointer.right.clicked;
            if is_clicked
                || controls
                    .pressed
                    .contains(Act::Ion as usize + munition as usize)
            {
                input.launch(munition);
            }
        }
        self.work_switches(controls);
        self.choose_target(controls, world, unit);
    }

    #[inline(never)]
    fn work_switches(&mut self, controls: &Controls) {
        let pressed = |act: Act, after: usize| controls.pressed.contains(act as usize + after);
        let power = &mut self.input.power;
        for preset in Preset::ALL {
            if pressed(Act::EvenPower, preset as usize) {
                power.apply(preset, &self.locks);
                self.click = Some(true);
            }
        }
        for way in 0..2 {
            if pressed(Act::NextDial, way) {
                // On the panel each split lies under its share.
                let row = self.dial as usize % 3 * 2 + self.dial as usize / 3;
                let row = (row + 1 + 4 * way) % Dial::ALL.len();
                self.dial = Dial::ALL[row / 2 + row % 2 * 3];
                self.click = Some(true);
            }
            if pressed(Act::Raise, way) {
                self.click = Some(power.adjust(self.dial, way == 0, &self.locks));
            }
        }
        if pressed(Act::Lock, 0) {
            self.locks[self.dial as usize] ^= true;
            self.click = Some(true);
        }
        if pressed(Act::Assist, 0) {
            self.input.is_unassisted ^= true;
            self.click = Some(true);
        }
    }

    /// There is always a target if there can be, and it becomes whoever the laser is hitting.
    #[inline(never)]
    fn choose_target(&mut self, controls: &Controls, world: &World, unit: ShipId) {
        let target = &mut self.input.target;
        let is_enemy = |other: ShipId| other != unit && world.ship(other).is_flying();
        let (ship, ships) = (world.ship(unit), world.setup().ships());
        if controls.pressed.contains(Act::NextTarget as usize) {
            let mut others =
                (1..ships + 1).map(|step| ShipId::new((target.number() + step) % ships));
            *target = others.find(|&other| is_enemy(other)).unwrap_or(unit);
            self.click = Some(true);
        } else if controls.pressed.contains(Act::TargetAhead as usize) || !is_enemy(*target) {
            // The least cost is for one that is near, and near the sights.
            let mut least = Fixed::MAX;
            *target = unit;
            for other in world.ids().filter(|&other| is_enemy(other)) {
                let way = ship.position.to(&world.ship(other).position);
                let cost = way.length() * 17 - way.dot(ship.axes.forward) * 16;
                if cost < least {
                    (*target, least) = (other, cost);
                }
            }
        } else if self.input.fires_laser {
            let (victim, _) = world.in_sights(unit);
            if let Some(victim) = victim
                && is_enemy(victim)
            {
                *target = victim;
            }
        }
    }
}
