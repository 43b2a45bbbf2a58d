//! Draws what moves on the track: cars, the ghost, pick-ups, weapons and hazards.

use super::painter::{Figure, Painter};
use super::{Point, Pose, Scene};
use crate::games::racer::art::place;
use crate::games::racer::art::sheet::{self, CAR_LIFT, CAR_VIEWS, FLAME_FRAMES, ROCKET_VIEWS};
use crate::games::racer::sim::{
    CarId, Crossing, Goods, Hazard, HazardStyle, MOST_CARS, Model, SPACING, Spot, Weapon,
    are_within,
};
use crate::gfx::colours::{self, CYAN, FIRE, Ramp, WHITE};
use crate::gfx::{Font, TextStyle};
use crate::hal::Area;
use crate::math::{Fixed, Vec2};
use crate::ui::draw_plate;

const GHOST_COLOUR: Ramp = colours::player(8);
/// Nothing further than this from the driver's own car, in units, is in their view.
const IN_SIGHT: i32 = 330;
/// From the middle of the road to a hazard's signal, along its path and beside it.
const SIGNAL_OFFSET: (i32, i32) = (64, 22);

/// The cars are at `poses`, which are `between` the last two ticks.
pub fn draw_race(
    painter: &mut Painter,
    scene: &Scene,
    person: usize,
    poses: &[Pose; MOST_CARS],
    between: Fixed,
) {
    let (world, own) = (scene.world, scene.own_car());
    // From the top of the screen down, so that the nearer hides the further.
    let (mut order, mut count) = ([CarId::default(); MOST_CARS], 0);
    for unit in world
        .ids()
        .filter(|&it| are_within(world.car(it).place, own.place, IN_SIGHT))
    {
        let mut place = count;
        while place > 0 && poses[order[place - 1].index()].place.y > poses[unit.index()].place.y {
            order[place] = order[place - 1];
            place -= 1;
        }
        (order[place], count) = (unit, count + 1);
    }
    let has_crossings = !world.course.crossings().is_empty();
    let is_below = |unit: CarId| has_crossings && world.is_on_underpass(world.car(unit));
    for &unit in order[..count].iter().filter(|&&unit| is_below(unit)) {
        draw_car_below(painter, scene, person, unit, poses[unit.index()]);
    }

    draw_litter(painter, scene, between);
    if let Some(pose) = scene.ghost.pose(own, between) {
        draw_ghost(painter, world.entrant(scene.local).build.model, pose);
    }
    for &unit in order[..count].iter().filter(|&&unit| !is_below(unit)) {
        draw_car(painter, scene, unit, poses[unit.index()]);
    }
    for hazard in world.course.hazards() {
        if are_within(hazard.centre, own.place, IN_SIGHT + 100) {
            draw_hazard(
                painter,
                hazard,
                world.track.place.hazard(),
                world.race_ticks(),
                between,
            );
        }
    }
    if world.tracker.is_running() && !world.tracker.mission.zones.as_slice().is_empty() {
        draw_zones(painter, scene);
    }
}

fn car_figure(model: Model, pose: Pose, paint: Ramp) -> Figure {
    Figure {
        ramps: (colours::player(0), paint),
        ..Figure::facing(sheet::car(model), CAR_VIEWS, pose.heading)
    }
}

#[inline(never)]
fn draw_car(painter: &mut Painter, scene: &Scene, unit: CarId, pose: Pose) {
    let Some(mut at) = painter.visible_point(pose.place) else {
        return;
    };
    let car = scene.world.car(unit);
    let mut figure = car_figure(
        scene.world.entrant(unit).build.model,
        pose,
        scene.paint_of(unit),
    );
    at.y -= CAR_LIFT;
    if car.flight > 0 {
        painter.shadow(&figure, at);
        let (left, whole) = (i32::from(car.flight), i32::from(car.whole_flight));
        at.y -= 2 * left * (whole - left) / whole + 1;
    }
    if car.boost > 0 {
        // Tongues from the exhaust, each smaller than the last, which flicker.
        let backward = Vec2::ZERO - Vec2::from_bearing(pose.heading);
        for tongue in (0..FLAME_FRAMES).rev() {
            let distance = 12 + tongue as i32 * (4 + i32::from(car.boost % 3));
            let offset = Point::of(backward * Fixed::from_int(distance));
            painter.figure(&Figure::plain(sheet::FLAME + tongue), at + offset);
        }
    }
    let sunk = car.progress.sinking;
    if sunk > 16 {
        figure.ramps.1 = CYAN;
    }
    figure.is_see_through = car.progress.phantom > 0 || sunk > 8;
    painter.figure(&figure, at);
}

/// The bridge hides it, all but a faint shape to steer by.
#[inline(never)]
fn draw_car_below(painter: &mut Painter, scene: &Scene, person: usize, unit: CarId, pose: Pose) {
    draw_car(painter, scene, unit, pose);
    let world = scene.world;
    let crossing = world
        .course
        .crossing_at(Spot::nearest(world.car(unit).place));
    if let Some((crossing, at)) = crossing.zip(painter.visible_point(pose.place))
        && cover_with_deck(painter, person, crossing, at)
    {
        let figure = car_figure(world.entrant(unit).build.model, pose, scene.paint_of(unit));
        let at = Point {
            y: at.y - CAR_LIFT,
            ..at
        };
        match unit == scene.local {
            true => painter.figure(
                &Figure {
                    is_see_through: true,
                    ..figure
                },
                at,
            ),
            false => painter.shadow(&figure, at),
        }
    }
}

/// Puts back the part of a bridge that is over a car at `at`. Returns whether there is any.
fn cover_with_deck(painter: &mut Painter, person: usize, crossing: &Crossing, at: Point) -> bool {
    let frame = Area::new(at.x - 12, at.y - 11, 24, 20).overlap(&painter.view);
    let Some((deck, frame)) = crossing.deck().zip(frame) else {
        return false;
    };
    let (half_width, mut is_covered) = (deck.half_width + Fixed::from_int(4), false);
    let mut first = deck.offsets(painter.place_at(frame.x, frame.y)).1;
    let right = deck.forward.right();
    for y in frame.y..frame.bottom() {
        let is_under = |x: &i32| (first + right.x * *x).abs() < half_width;
        if let Some(start) = (0..frame.width).find(is_under) {
            let end = (start..frame.width).rfind(is_under).unwrap_or(start) + 1;
            let run = Area::new(frame.x + start, y, end - start, 1);
            painter.scenery.cover(painter.canvas, person, run);
            is_covered = true;
        }
        first += right.y * SPACING / place::TILE_HEIGHT;
    }
    is_covered
}

#[inline(never)]
fn draw_ghost(painter: &mut Painter, model: Model, pose: Pose) {
    if let Some(at) = painter.visible_point(pose.place) {
        let figure = Figure {
            is_see_through: true,
            ..car_figure(model, pose, GHOST_COLOUR)
        };
        painter.figure(
            &figure,
            Point {
                y: at.y - CAR_LIFT,
                ..at
            },
        );
    }
}

/// The pick-ups, the slicks and the rockets.
fn draw_litter(painter: &mut Painter, scene: &Scene, between: Fixed) {
    let (world, tick) = (scene.world, scene.world.race_ticks());
    let middle = painter.place_at(
        painter.view.x + painter.view.width / 2,
        painter.view.height / 2,
    );
    for pickup in world.pickups() {
        if are_within(pickup.place, middle, 170)
            && pickup.appears_at <= tick
            && let Some(mut at) = painter.visible_point(pickup.place)
        {
            at.y -= 2 + (tick / 8 % 2) as i32;
            painter.figure(&Figure::plain(sheet::GOODS + pickup.goods as usize), at);
        }
    }
    for shot in world.weapons.shots() {
        let place = shot.place - shot.velocity * (Fixed::ONE - between);
        if shot.weapon == Weapon::Oil {
            painter.sprite(sheet::SLICK, place);
        } else if let Some(at) = painter.visible_point(place) {
            painter.figure(
                &Figure::facing(sheet::ROCKET, ROCKET_VIEWS, shot.velocity.bearing()),
                at,
            );
        }
    }
}

#[inline(never)]
fn draw_hazard(
    painter: &mut Painter,
    hazard: &Hazard,
    style: &HazardStyle,
    tick: u32,
    between: Fixed,
) {
    let (axis, upright) = (hazard.axis(), 2 * usize::from(hazard.is_upright));
    let on_path = |along: Fixed| hazard.centre + axis * along;
    for piece in 0..style.pieces {
        let (now, way) = hazard.piece(style, piece, tick);
        let before = hazard.piece(style, piece, tick.saturating_sub(1)).0;
        let along = Fixed::from_int(before).lerp(Fixed::from_int(now), between);
        if now.abs().max(before.abs()) > style.reach || (now - before).abs() > SPACING {
            continue;
        }
        if let Some(at) = painter.visible_point(on_path(along)) {
            // The two frames are an engine and a wagon, or else two moments of one thing.
            let frame = if style.is_train() {
                piece > 0
            } else {
                tick / 4 % 2 == 1
            };
            let number = place::HAZARD + upright + usize::from(frame);
            (painter.scenery).draw_frame(painter.canvas, number, at, way < 0 && !hazard.is_upright);
        }
    }
    if !style.passes_through() {
        return;
    }
    let is_signalling = hazard.is_signalling(style, tick);
    for side in [-1, 1] {
        if let Some(at) = painter.visible_point(on_path(Fixed::from_int(side * style.reach))) {
            painter
                .scenery
                .draw_frame(painter.canvas, place::SHELTER, at, false);
        }
        let (along, beside) = SIGNAL_OFFSET;
        let foot =
            on_path(Fixed::from_int(side * along)) + axis.right() * Fixed::from_int(side * beside);
        if let Some(at) = painter.visible_point(foot) {
            painter
                .scenery
                .draw_frame(painter.canvas, place::SIGNAL, at, false);
            if is_signalling {
                let x = at.x + if tick & 8 == 0 { -4 } else { 3 };
                painter.canvas.disc(x, at.y - 12, 2, FIRE.shade(6));
                painter.canvas.plot(x, at.y - 12, FIRE.lightest());
            }
        }
    }
}

/// A ring round each place that an objective names.
#[inline(never)]
fn draw_zones(painter: &mut Painter, scene: &Scene) {
    let tracker = &scene.world.tracker;
    for number in tracker
        .active_objectives()
        .filter_map(|(objective, _)| objective.goal.zone())
    {
        let zone = tracker.mission.zone(number);
        let at = painter.point_of(Spot::new(zone.centre.x.into(), zone.centre.y.into()).place());
        let radius = i32::from(zone.radius) * SPACING;
        if painter.view.inset(-radius).contains(at.x, at.y) {
            painter
                .canvas
                .ring(at.x, at.y, radius, &[CYAN.lightest(); _]);
        }
    }
}

/// What the driver holds, in the corner of their view, and the key that uses it.
pub fn draw_weapon(painter: &mut Painter, scene: &Scene, key: &str) {
    const STYLE: TextStyle = TextStyle::new(Font::Tiny, WHITE).shadowed().right_aligned();

    let car = scene.own_car();
    if car.charges == 0 || scene.shows_hints() {
        return;
    }
    let (goods, verb) = match car.weapon {
        Weapon::Rocket => (Goods::Rocket, " FIRES"),
        Weapon::Oil => (Goods::Oil, " DROPS"),
    };
    let (right, y) = (painter.view.right() - 3, painter.view.bottom() - 18);
    // Without a plate they would look like pick-ups that lie on the ground.
    let width = 9 * i32::from(car.charges) + 8;
    draw_plate(
        painter.canvas,
        Area::new(right - width + 1, y - 8, width, 16),
    );
    for charge in 0..i32::from(car.charges) {
        let x = right - 8 - 9 * charge;
        painter.figure(
            &Figure::plain(sheet::GOODS + goods as usize),
            Point { x, y },
        );
    }
    if scene.has_driver {
        painter
            .canvas
            .print(STYLE, right, y + 10, format_args!("{key}{verb}"));
    }
}
