//! Pointing the gun, and pointing the view.

use super::{Buttons, Commander, Control, ControlSet};
use crate::engine::Axes;
use crate::far::swap;
use crate::games::tanks::sim::{Aim, Tank, TankId, World, offset};
use crate::math::Angle;
use crate::settings::Axis;

/// A held key starts at one notch a tick, for fine aim, and gains one in each of these many.
const TICKS_PER_GEAR: u8 = 5;
const TOP_GEAR: u8 = 6;
/// The notches a tick with the fast key. It keeps within what a tank can turn.
const FAST_NOTCHES: i32 = 22;
/// Looking round needs no fine adjustment.
const LOOKING_NOTCHES: i32 = 12;
/// As fast as a glider can turn, so that it stops turning when the key is let go.
const STEERING_NOTCHES: i32 = 3;
/// A fifth of a degree.
const ANGLE_NOTCH: i32 = 36;
/// The gun faces an enemy when it is within this many steps of an angle of its bearing.
const FACING_STEPS: i32 = 18;

/// The look key is a switch if it is tapped. Held for this long, it lasts until it is let go.
const LOOK_HOLD_TICKS: u8 = 14;
const LOOK_STEPS_PER_ROW: i32 = 32;

/// Where the view points, apart from the gun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// From the gun's heading.
    pub turn: Angle,
    /// How far it looks up, in rows of the view.
    pub rise: i16,
    held_ticks: u8,
}

impl Look {
    const LOWEST: i32 = -30;
    /// About 70 degrees, at the top of the view.
    const HIGHEST: i32 = 260;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    #[default]
    Off,
    /// Takes in the ground on which ranging shots fall.
    Wide,
    Close,
}

impl Commander {
    /// Whether the aiming controls are steering a shell.
    pub fn is_steering(&self) -> bool {
        self.is_steering
    }

    /// Notes the aim of a shot that has left the gun. Steering moves the gun too, so after a
    /// steered shell the gun goes back to that aim.
    pub(super) fn follow_shell(&mut self, world: &World, unit: TankId) {
        let (had_shell, was_steering) = (self.has_shell, self.is_steering);
        self.has_shell = world.shell_of(unit).is_some();
        self.is_steering = self.has_shell && world.is_steering(unit) && world.may_aim(unit);
        if self.has_shell && !had_shell {
            self.last_shot_aim = Some(self.trigger_aim);
        }
        if self.is_steering {
            self.look = None;
        } else if was_steering {
            self.goal = self.last_shot_aim;
        }
    }

    pub(super) fn choose_view(&mut self, buttons: &Buttons) {
        if buttons.pressed.has(Control::Zoom) {
            self.zoom = match self.zoom {
                Zoom::Off => Zoom::Wide,
                Zoom::Wide => Zoom::Close,
                Zoom::Close => Zoom::Off,
            };
        }
        if buttons.pressed.has(Control::Look) {
            self.look = self.look.xor(Some(Look::default()));
        } else if let Some(look) = &mut self.look {
            if buttons.held.has(Control::Look) {
                look.held_ticks = look.held_ticks.saturating_add(1);
            } else if look.held_ticks >= LOOK_HOLD_TICKS {
                self.look = None;
            }
        }
    }

    pub(super) fn adjust_aim(&mut self, axes: &Axes, is_fast: bool) {
        if *axes == Axes::default() {
            self.adjusting_ticks = 0;
            return;
        }
        self.adjusting_ticks = self.adjusting_ticks.saturating_add(1);
        let notches = if self.is_steering {
            STEERING_NOTCHES
        } else if is_fast {
            FAST_NOTCHES
        } else if self.look.is_some() {
            LOOKING_NOTCHES
        } else {
            (self.adjusting_ticks / TICKS_PER_GEAR + 1)
                .min(TOP_GEAR)
                .into()
        };
        let angle = notches * ANGLE_NOTCH;
        self.nudge_aim(
            axes.scaled(Axis::X, angle),
            axes.scaled(Axis::Y, angle / 2),
            axes.scaled(Axis::Throttle, notches),
        );
    }

    /// Angles are in steps, and held to what a tank can follow in one tick. While the player looks
    /// round, they move the view instead.
    #[inline(never)]
    pub(super) fn nudge_aim(&mut self, turn: i32, raise: i32, power: i32) {
        let most = Aim::MAX_TURN.signed_steps();
        let angle = |steps: i32| Angle::from_steps(steps.clamp(-most, most) as u16);
        let aim = &mut self.input.aim;
        if let Some(look) = &mut self.look {
            look.turn = look.turn + angle(turn);
            let rise = i32::from(look.rise) + raise / LOOK_STEPS_PER_ROW;
            look.rise = rise.clamp(Look::LOWEST, Look::HIGHEST) as i16;
        } else {
            aim.heading = aim.heading + angle(turn);
            aim.elevation = aim.elevation + angle(raise);
        }
        aim.power = (i32::from(aim.power) + power).clamp(0, Aim::MAX_POWER.into()) as u16;
        *aim = aim.limited();
    }

    /// Aiming by hand, with any device, stops a swing and counts as having used that control.
    pub(super) fn note_adjustments(&mut self, before: Aim) {
        let aim = self.input.aim;
        for (has_changed, control) in [
            (aim.heading != before.heading, Control::TurnLeft),
            (aim.elevation != before.elevation, Control::Raise),
            (aim.power != before.power, Control::MorePower),
        ] {
            if has_changed {
                self.used.insert(control);
                self.goal = None;
            }
        }
    }

    /// The gun swings no faster than the tank can follow, so it always fires where the view points.
    pub(super) fn swing_gun(&mut self, pressed: ControlSet, world: &World, tank: &Tank) {
        if pressed.has(Control::FaceEnemy) {
            let aim = self.goal.unwrap_or(self.input.aim);
            let heading = swap::inventory(|| next_enemy_bearing(world, tank, aim.heading));
            self.goal = heading.map(|heading| Aim { heading, ..aim });
            self.look = None;
        } else if pressed.has(Control::LastAim) {
            self.goal = self.last_shot_aim;
            self.look = None;
        }
        if let Some(goal) = self.goal {
            self.input.aim = self.input.aim.turned_toward(goal, Aim::MAX_TURN);
            self.goal.take_if(|goal| *goal == self.input.aim);
        }
    }
}

/// Of the enemy that is the least turn away or, if `heading` already faces one, of the next
/// clockwise. Those that smoke hides are passed over, and a mission's objectives count as enemies.
#[inline(never)]
fn next_enemy_bearing(world: &World, tank: &Tank, heading: Angle) -> Option<Angle> {
    let mut nearest: Option<Angle> = None;
    let mut clockwise: Option<Angle> = None;
    let mut is_facing_one = false;
    for place in world.places_to_aim_at(tank.id) {
        let turn = offset(tank.position.flat(), place).bearing() - heading;
        let size = turn.signed_steps().abs();
        if nearest.is_none_or(|least| size < least.signed_steps().abs()) {
            nearest = Some(turn);
        }
        if size <= FACING_STEPS {
            is_facing_one = true;
        } else if clockwise.is_none_or(|least| turn.steps() < least.steps()) {
            clockwise = Some(turn);
        }
    }
    let turn = clockwise.filter(|_| is_facing_one).or(nearest)?;
    Some(heading + turn)
}
