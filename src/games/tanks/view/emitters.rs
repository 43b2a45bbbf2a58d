//! What keeps giving off smoke, dust and sparks: tanks, fires, and shells at their work.

use super::effects::Effects;
use super::field_effects;
use super::sprays::{self, Spray, TANK_RADIUS};
use crate::games::tanks::sim::{Aid, Course, Delivery, Drive, Effect, Shell, World};
use crate::math::Fixed;

/// Tanks take turns, and so do shells, so a tick pays for one of each. A turn comes round no
/// sooner than this.
const TANK_TURN_TICKS: usize = 12;
const SHELL_TURN_TICKS: usize = 6;
const JET_TICKS: usize = 3;

impl Effects {
    pub(super) fn emit(&mut self, world: &World) {
        let ticks = self.ticks() as usize;
        let turns = world.tanks().len().max(TANK_TURN_TICKS);
        if let Some(tank) = world.tanks().get(ticks % turns) {
            if !tank.is_alive() && !tank.is_absent && (ticks / turns).is_multiple_of(2) {
                self.spray_small(sprays::WRECK_SMOKE, tank.pivot());
            } else if tank.moving != Drive::Stop {
                let wake = field_effects::wake(world, tank.position);
                self.spray_small(wake.unwrap_or(sprays::TRACK_DUST), tank.position);
            }
            let flames = world.fires()[tank.id.index()].flames();
            if let Some(flame) = flames.get(self.random.below(flames.len() as u32) as usize) {
                let top = world.terrain().height_at(flame.place()) + Fixed::from_int(3);
                let place = flame.place().at_height(top);
                self.spray(sprays::WRECK_SMOKE, place, TANK_RADIUS + 2, true);
            }
        }

        let shells = world.shells();
        if let Some(shell) = shells.get(ticks % shells.len().max(SHELL_TURN_TICKS)) {
            let mut place = shell.flight.position;
            if shell.course == Course::Tunnelling {
                place.z = world.terrain().height_at(place.flat());
            }
            self.spray_small(wake_of(shell), place);
        }

        if ticks.is_multiple_of(JET_TICKS) {
            for tank in world.tanks().iter().filter(|tank| tank.is_jumping()) {
                self.spray_small(sprays::JUMP_JET, tank.position);
            }
        }
    }
}

fn wake_of(shell: &Shell) -> &'static [Spray] {
    let spec = shell.weapon.spec();
    match shell.course {
        Course::Rolling if spec.warhead.effect == Effect::Fill => sprays::FLOWING,
        Course::Rolling => sprays::ROLLING,
        Course::Tunnelling => sprays::TUNNELLING,
        Course::Burrowing => sprays::BURROWING,
        Course::Marking => sprays::FLARE,
        Course::Beam => sprays::CUTTING,
        Course::Lobbed if shell.aids.has(Aid::HeatSeeker) || spec.delivery == Delivery::Glider => {
            sprays::STEERING_JET
        }
        _ => &[],
    }
}
