//! Where the eye is. It never tilts, which keeps the seabed's columns upright: it looks up and
//! down by sliding the horizon.

use super::Scene;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::controls::Window;
use crate::games::subs::sim::{Body, CLEARANCE, Class, Event, SURFACE, WRECK_TICKS};
use crate::gfx::solid::{Lens, Spot};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// Pixels across, and down, to one unit at one unit away. It makes the view 65 degrees wide.
pub const FOCAL: i32 = 150;
pub const FOCAL_DOWN: i32 = 125;
pub const FARTHEST: i32 = 4400;
pub const MIDDLE: (i32, i32) = (VIEW.x + VIEW.width / 2, VIEW.y + VIEW.height / 2);

/// A blast nearer than this shakes the boat.
const FELT_WITHIN: i32 = 900;
/// The light fails by a step for each so many units of depth.
const GLOOM_STEP: i32 = 110;
/// It fails further under the layer, and as a monster closes from this far.
const GLOOM_UNDER_LAYER: i32 = 4;
const DREAD_RANGE: i32 = 2400;

/// What the eye is on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mount {
    #[default]
    Bow,
    Stern,
    Torpedo,
    /// It circles the boat's wreck.
    Outside,
}

#[derive(Clone, Copy, Default)]
struct Pose {
    place: Vec3,
    heading: Angle,
    /// Rows from the middle of the view down to the horizon.
    horizon: Fixed,
}

/// The eye of one frame.
pub struct Eye {
    /// Its places are counted from `origin`, because those beyond the ocean's edge would overflow.
    pub lens: Lens,
    pub origin: Vec3,
    pub heading: Angle,
    pub mount: Mount,
}

impl Eye {
    /// For a place in the ocean. `radius` is how far the thing there reaches.
    #[inline(never)]
    pub fn see(&self, place: &Vec3, radius: i32) -> Option<Spot> {
        const LIMIT: i32 = 6000;

        let is_near = |part: Fixed, origin: Fixed, eye: Fixed| {
            (part.floor() - (origin + eye).floor()).abs() < LIMIT
        };
        let (origin, eye) = (&self.origin, &self.lens.eye);
        if !is_near(place.x, origin.x, eye.x) || !is_near(place.y, origin.y, eye.y) {
            return None;
        }
        self.lens
            .see(&(*place - self.origin), Fixed::from_int(radius))
    }

    pub fn place(&self) -> Vec3 {
        self.origin + self.lens.eye
    }
}

#[derive(Default)]
pub struct Camera {
    before: Pose,
    now: Pose,
    mount: Mount,
    shake: u8,
    gloom: u8,
}

impl Pose {
    #[inline(never)]
    fn of(body: &Body) -> Self {
        let horizon = body.forward.z * FOCAL_DOWN / body.pitch.cos().max(Fixed::HALF);
        Self {
            place: body.place,
            heading: body.heading,
            horizon,
        }
    }
}

impl Camera {
    pub fn on(hull: &Body) -> Self {
        let now = Pose::of(hull);
        let gloom = ((SURFACE - now.place.z.floor()) / GLOOM_STEP) as u8;
        Self {
            before: now,
            now,
            gloom,
            ..Self::default()
        }
    }

    #[inline(never)]
    pub fn follow(&mut self, scene: &Scene) {
        let mount = if !scene.hull.is_there() {
            Mount::Outside
        } else if scene.world.is_on_wire(scene.local) {
            Mount::Torpedo
        } else if scene.bridge.window == Window::Astern {
            Mount::Stern
        } else {
            Mount::Bow
        };
        self.before = self.now;
        self.now = Pose::of(if mount == Mount::Torpedo {
            scene.torpedo
        } else {
            scene.hull
        });
        let pose = &mut self.now;
        if mount == Mount::Stern {
            (pose.heading, pose.horizon) = (pose.heading + Angle::HALF_TURN, -pose.horizon);
        } else if mount == Mount::Outside {
            // It backs away from the wreck, and goes round to see it from the side.
            let gone = i32::from(WRECK_TICKS.saturating_sub(scene.boat.wreck_ticks));
            pose.heading = pose.heading + Angle::from_steps(gone as u16 * 130);
            let back = Vec2::from_bearing(pose.heading) * Fixed::from_int(-560 - gone * 2);
            pose.place += back.at_height(Fixed::from_int(60 + gone));
            let lowest = scene.world.seabed.under(&pose.place).floor() + CLEARANCE;
            pose.place.z =
                Fixed::from_int(pose.place.z.floor().max(lowest).min(SURFACE - CLEARANCE));
            pose.horizon = Fixed::from_int(-20);
        }
        self.shake = self.shake.saturating_sub(1);
        let jolt = i32::from(self.shake / 2) * (i32::from(self.shake & 2) - 1);
        pose.horizon += Fixed::from_int(jolt);
        pose.heading = pose.heading + Angle::from_steps((jolt * 30) as u16);
        if core::mem::replace(&mut self.mount, mount) != mount {
            self.before = self.now;
        }
        // Each change of the palette has to wait for the retrace, so they are rationed.
        if scene.clock().is_multiple_of(8) {
            let change = (self.gloom_wanted(scene) - i32::from(self.gloom)).clamp(-3, 3);
            self.gloom = (i32::from(self.gloom) + change) as u8;
        }
    }

    #[inline(never)]
    fn gloom_wanted(&self, scene: &Scene) -> i32 {
        let (world, place) = (scene.world, &self.now.place);
        let mut nearest = DREAD_RANGE;
        for &id in world.afloat() {
            let is_giant = id
                .as_boat()
                .is_some_and(|unit| world.boat(unit).class == Class::Giant);
            if is_giant || world[id].kind.is_monster() && scene.boat.threat == Some(id) {
                nearest = nearest.min(world[id].range_to(place));
            }
        }
        let under_layer = GLOOM_UNDER_LAYER * i32::from(world.is_below_layer(place));
        ((SURFACE - place.z.floor()) / GLOOM_STEP + under_layer + (DREAD_RANGE - nearest) / 600 * 4)
            .clamp(0, 36)
    }

    /// In steps, of which each takes a little more of the light.
    pub fn gloom(&self) -> u8 {
        self.gloom
    }

    pub fn feel(&mut self, scene: &Scene, event: &Event) {
        match *event {
            Event::Hurt { victim, .. } if victim == scene.local => self.shake = 16,
            Event::Burst(id) if scene.hull.is_within(FELT_WITHIN, &scene.world[id].place) => {
                self.shake = self.shake.max(8);
            }
            _ => {}
        }
    }

    #[inline(never)]
    pub fn eye(&self, between: Fixed) -> Eye {
        let (before, now) = (&self.before, &self.now);
        let heading = before.heading.lerp(now.heading, between);
        let forward = Vec2::from_bearing(heading);
        let horizon = before.horizon.lerp(now.horizon, between).round();
        // The grain and the dust repeat within this distance, so they do not jump when it changes.
        let origin = Vec3::from_ints(now.place.x.floor() & -8192, now.place.y.floor() & -8192, 0);
        let lens = Lens {
            eye: now.place - origin + (before.place - now.place) * (Fixed::ONE - between),
            right: forward.right().at_height(Fixed::ZERO),
            up: Vec2::ZERO.at_height(const { Fixed::ratio(FOCAL_DOWN, FOCAL) }),
            forward: forward.at_height(Fixed::ZERO),
            centre: (MIDDLE.0, MIDDLE.1 + horizon),
            focal: FOCAL,
            nearest: Fixed::from_int(60),
            farthest: Fixed::from_int(FARTHEST),
        };
        Eye {
            lens,
            origin,
            heading,
            mount: self.mount,
        }
    }
}
