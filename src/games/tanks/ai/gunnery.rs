//! Working out a shot, with no thought for the wind, and judging where it fell.

use crate::games::tanks::sim::{
    Aim, Delivery, Flight, Tank, TankId, World, offset, offset_3d, within,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// The elevations to try, flattest first.
pub(super) const ARCS: [Angle; 5] = [
    Angle::from_degrees(36),
    Angle::from_degrees(45),
    Angle::from_degrees(56),
    Angle::from_degrees(66),
    Angle::from_degrees(76),
];

/// A path is checked against the ground at the joints between this many pieces.
const PATH_PIECES: i32 = 14;
/// To steer a glider, it raises the gun a degree for each cell that it would fall short, up to this.
const MOST_TRIM_DEGREES: i32 = 8;

/// The aim that would carry a shell from `pivot` through `mark` in still air, if there is one
/// with this elevation, within the gun's power and clear of the ground.
pub(super) fn solve(world: &World, pivot: Vec3, mark: Vec3, elevation: Angle) -> Option<Aim> {
    let way = offset_3d(pivot, mark);
    let range = way.flat().length();
    let (sin, cos) = (elevation.sin(), elevation.cos());
    // Gravity must pull the shell this far below the barrel's line, which fixes its time of flight.
    let sag = range * (sin / cos) - way.z;
    if sag <= Fixed::ZERO {
        return None;
    }
    let ticks = (sag * 2).sqrt() / world.rules().gravity().sqrt();
    let share_of_power = range / (cos * ticks * Aim::FULL_SPEED);
    if share_of_power > Fixed::ONE {
        return None;
    }
    let aim = Aim {
        heading: way.flat().bearing(),
        elevation,
        power: (share_of_power * i32::from(Aim::MAX_POWER)).round() as u16,
    };
    let flight = Flight::launched(pivot, aim);
    let is_clear = (1..PATH_PIECES - 1).all(|piece| {
        let place = flight.windless_position(world.rules(), ticks.floor() * piece / PATH_PIECES);
        place.z > world.terrain().height_at(place.flat()) + Fixed::ONE
    });
    // A structure near the gun is too small for those joints to find.
    let is_obstructed = |step: i32| {
        let place = pivot + aim.direction() * Fixed::from_int(step * 2);
        world.terrain().obstacle(place, Fixed::ONE).is_some()
    };
    (is_clear && !(1..7).any(is_obstructed)).then_some(aim)
}

/// How far from `mark` a shell would have come down, had it flown on from `impact` to the mark's
/// height. Without that allowance, a burst in the air or on a hillside would look short.
pub(super) fn miss(aim: Aim, impact: Vec3, mark: Vec3) -> Vec2 {
    let run = (impact.z - mark.z) * (aim.elevation.cos() / aim.elevation.sin());
    offset(mark.flat(), impact.flat()) + Vec2::from_bearing(aim.heading) * run
}

/// The aim that steers the tank's glider toward `mark`, if it has one in the air.
#[inline(never)]
pub(super) fn steer(world: &World, me: &Tank, mark: Vec3) -> Option<Aim> {
    let shell = world.shell_of(me.id).filter(|_| world.is_steering(me.id))?;
    let flight = &shell.flight;
    let way = offset(flight.position.flat(), mark.flat());
    let ticks = flight.ticks_to_fall(mark.z, world.rules().gravity());
    let shortfall = way.length() - flight.velocity.flat().length() * ticks;
    let trim = Angle::from_degrees(
        shortfall
            .round()
            .clamp(-MOST_TRIM_DEGREES, MOST_TRIM_DEGREES),
    );
    Some(Aim {
        heading: way.bearing(),
        elevation: shell.launch_elevation() + trim,
        ..me.aim
    })
}

/// Whether a plain shell is as near the target as it will get, and near enough to hurt.
pub(super) fn is_passing(world: &World, gunner: TankId, target: Option<TankId>) -> bool {
    let (Some(shell), Some(target)) = (world.shell_of(gunner), target) else {
        return false;
    };
    let (flight, spec) = (&shell.flight, shell.weapon.spec());
    let centre = world.tank(target).centre();
    let way = offset_3d(flight.position, centre);
    matches!(spec.delivery, Delivery::Shell | Delivery::Glider)
        && within(flight.position, centre, spec.warhead.radius()).is_some()
        && way.flat().dot(flight.velocity.flat()) + way.z * flight.velocity.z < Fixed::ZERO
}
