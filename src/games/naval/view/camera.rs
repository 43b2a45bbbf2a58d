//! Which part of the sea is in view.

use super::Scene;
use crate::games::naval::art::panel::VIEW;
use crate::games::naval::sim::{Phase, Sea, Ship, ShipId, are_within, place, seconds};
use crate::math::{Fixed, Vec2};

/// The sea's size in pixels.
pub const SEA_PIXELS: (i32, i32) = (Sea::WIDTH, Sea::HEIGHT * 3 / 4);
/// The sight moves this far from the middle before the view follows it.
const SLACK: (i32, i32) = (30, 22);
/// The most that the view is pushed, which leaves the ship in it.
const MOST_PUSH: (i32, i32) = (VIEW.width / 2 - SLACK.0, VIEW.height / 2 - SLACK.1);
/// The view does not lean toward a ship that is further off than this.
const NEARBY: i32 = 280;
/// The view stays with a wreck for this long.
const MOURNING_TICKS: u16 = seconds(5);

/// The view is tilted, so the sea is foreshortened from north to south.
pub fn to_pixels(place: Vec2) -> (i32, i32) {
    (place.x.floor(), (place.y - place.y / 4).floor())
}

#[derive(Default)]
pub struct Camera {
    /// The ship that is followed, and whose instruments are shown.
    pub watched: ShipId,
    /// From that ship to the middle of the view, in pixels, and what the last tick added to it.
    push: Vec2,
    push_change: Vec2,
    /// The view's top left corner at the last tick, in the sea's pixels.
    pub corner: (i32, i32),
}

/// How the sea maps to the screen in one frame.
pub struct Lens {
    /// Where the sea's top left corner would be on the screen.
    pub origin: (i32, i32),
    /// How much of the last tick's motion is still to come.
    pub lag: Fixed,
}

impl Lens {
    #[inline(never)]
    pub fn show(&self, place: Vec2) -> (i32, i32) {
        let (x, y) = to_pixels(place);
        (self.origin.0 + x, self.origin.1 + y)
    }

    #[inline(never)]
    pub fn show_moving(&self, place: Vec2, velocity: Vec2) -> (i32, i32) {
        self.show(place - velocity * self.lag)
    }
}

impl Camera {
    pub fn on(ship: &Ship) -> Self {
        Self {
            watched: ship.id,
            corner: corner_for(ship.position, Vec2::ZERO),
            ..Self::default()
        }
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene) {
        self.choose_ship(scene);
        let ship = scene.world.ship(self.watched);
        let (across, down) = wanted_push(scene, ship);
        let wanted = place(
            across.clamp(-MOST_PUSH.0, MOST_PUSH.0),
            down.clamp(-MOST_PUSH.1, MOST_PUSH.1),
        );
        self.push_change = (wanted - self.push) * Fixed::ratio(1, 10);
        self.push += self.push_change;
        self.corner = corner_for(ship.position, self.push);
    }

    /// The local ship while she floats, and after her another.
    fn choose_ship(&mut self, scene: &Scene) {
        let ships = scene.world.ships();
        if scene.world.ship(scene.local).is_afloat() {
            self.watched = scene.local;
            return;
        }
        let step = match scene.commander.map_or(0, |person| person.glance) {
            0 if scene.world.ship(self.watched).sunk_ticks < MOURNING_TICKS => return,
            -1 => ships.len() - 1,
            _ => 1,
        };
        let in_turn = |turn| &ships[(self.watched.index() + turn * step) % ships.len()];
        if let Some(ship) = (1..ships.len()).map(in_turn).find(|ship| ship.is_afloat()) {
            self.watched = ship.id;
        }
    }

    #[inline(never)]
    pub fn lens(&self, watched: &Ship, lag: Fixed, shake: (i32, i32)) -> Lens {
        let push = self.push - self.push_change * lag + place(shake.0, shake.1);
        let (left, top) = corner_for(watched.position - watched.velocity() * lag, push);
        Lens {
            origin: (VIEW.x - left, VIEW.y - top),
            lag,
        }
    }

    pub fn place_under(&self, sight: (i32, i32)) -> Vec2 {
        place(
            self.corner.0 + VIEW.width / 2 + sight.0,
            (self.corner.1 + VIEW.height / 2 + sight.1) * 4 / 3,
        )
    }
}

/// Toward the sight, or half way to the target when nobody is aiming by hand. When the battle is
/// over, toward the ship that is going down.
fn wanted_push(scene: &Scene, ship: &Ship) -> (i32, i32) {
    let half_way_to = |other: &Ship| match are_within(other.position, ship.position, NEARBY) {
        true => to_pixels((other.position - ship.position) * Fixed::HALF),
        false => (0, 0),
    };
    if scene.world.phase == Phase::Aftermath {
        let wrecks = scene.world.ships().iter().filter(|ship| !ship.is_afloat());
        return wrecks
            .min_by_key(|wreck| wreck.sunk_ticks)
            .map_or((0, 0), half_way_to);
    }
    let past_slack = |value: i32, slack: i32| value - value.max(-slack).min(slack);
    match (scene.commander_of(ship), scene.world.target_of(ship)) {
        (Some(person), _) if person.is_view_fixed => (0, 0),
        (Some(person), _) if !person.input.is_automatic => (
            past_slack(person.sight.0, SLACK.0),
            past_slack(person.sight.1, SLACK.1),
        ),
        (_, Some(target)) if ship.is_afloat() => half_way_to(target),
        _ => (0, 0),
    }
}

/// The ship and the push are rounded apart, so that she does not jitter on the screen.
#[inline(never)]
fn corner_for(ship: Vec2, push: Vec2) -> (i32, i32) {
    let (x, y) = to_pixels(ship);
    (
        (x + push.x.round() - VIEW.width / 2).clamp(0, SEA_PIXELS.0 - VIEW.width),
        (y + push.y.round() - VIEW.height / 2).clamp(0, SEA_PIXELS.1 - VIEW.height),
    )
}
