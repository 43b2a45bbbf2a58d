//! Pictures and sounds of a race, for one person or for two on a split screen.

mod banners;
mod camera;
mod console;
mod figures;
pub mod ghost;
mod hints;
mod noises;
mod painter;
pub mod plan;
mod scenery;
mod traces;
#[cfg(not(target_os = "none"))]
pub mod whole;

use core::fmt;
use core::ops::Add;

use super::art::panel::VIEW;
use super::art::place::{TILE_HEIGHT, TILE_WIDTH};
use super::art::split_panel;
use super::sim::{COLUMNS, Car, CarId, MOST_CARS, Phase, ROWS, SPACING, Track, World};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::{Arena, bank};
use crate::gfx::colours::{self, BLACK, Ramp};
use crate::gfx::{Canvas, Typed};
use crate::hal::{Area, DataError};
use crate::math::{Angle, Fixed, Vec2};
use crate::settings::{Detail, Device, unpadded};
use crate::ui::{Names, Ui};
use banners::Banners;
use camera::Camera;
use console::{Gauges, Map};
use ghost::Ghost;
use hints::Hints;
use painter::{Painter, Sprites};
pub use scenery::{Sample, Scenery};
use traces::Traces;

pub const PLACES: [&str; MOST_CARS] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/// At one PC.
pub const MOST_PEOPLE: usize = split_panel::VIEWS.len();

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub local: CarId,
    /// The car of the other person at this PC, if there are two.
    pub partner: Option<CarId>,
    /// Whether a person drives the local car, and not the computer.
    pub has_driver: bool,
    pub ghost: &'a Ghost,
}

impl Scene<'_> {
    pub fn own_car(&self) -> &Car {
        self.world.car(self.local)
    }

    /// Calls `work` with the number of each person at this PC, and the race as they see it.
    pub fn for_each_person(&self, mut work: impl FnMut(usize, &Scene)) {
        let mut scene = *self;
        for person in 0..MOST_PEOPLE {
            work(person, &scene);
            let Some(partner) = &mut scene.partner else {
                return;
            };
            core::mem::swap(partner, &mut scene.local);
        }
    }

    pub fn shows_hints(&self) -> bool {
        self.has_driver && self.world.phase() == Phase::Countdown
    }

    pub fn paint_of(&self, unit: CarId) -> Ramp {
        colours::player(self.world.entrant(unit).colour)
    }

    /// The local car's part of the screen.
    fn view(&self) -> &'static Area {
        match self.partner {
            Some(partner) if partner.index() > self.local.index() => &split_panel::VIEWS[0],
            Some(_) => &split_panel::VIEWS[1],
            None => &VIEW,
        }
    }
}

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// From the track's top left corner.
    #[inline(never)]
    pub fn of(place: Vec2) -> Self {
        Self {
            x: place.x.round(),
            y: (place.y / SPACING * TILE_HEIGHT).round(),
        }
    }

    /// Where the track's corner lies when the view is centred here, as far as its edges allow.
    pub fn origin_when_centred(self) -> Self {
        self.origin_when_centred_in(&VIEW)
    }

    fn origin_when_centred_in(self, view: &Area) -> Self {
        let (width, height) = (COLUMNS * TILE_WIDTH, ROWS * TILE_HEIGHT);
        Self {
            x: view.x + (view.width / 2 - self.x).max(view.width - width).min(0),
            y: (VIEW.height / 2 - self.y).clamp(VIEW.height - height, 0),
        }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub place: Vec2,
    pub heading: Angle,
}

impl Pose {
    fn of(car: &Car) -> Self {
        Self {
            place: car.place,
            heading: car.heading,
        }
    }

    #[inline(never)]
    pub fn toward(self, other: Self, amount: Fixed) -> Self {
        Self {
            place: self.place + (other.place - self.place) * amount,
            heading: self.heading.lerp(other.heading, amount),
        }
    }
}

/// Ticks, shown in minutes and seconds. Zero is no time at all.
pub struct LapTime(pub u32);

impl fmt::Display for LapTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let hundredths = self.0.min(200_000) * 5493 / 2000;
        let (minutes, seconds) = (hundredths / 6000, hundredths / 100 % 60);
        match self.0 {
            0 => out.write_str("-"),
            _ => write!(out, "{minutes}:{seconds:02}.{:02}", hundredths % 100),
        }
    }
}

/// A file's bytes may be anything, and only plain ones are passed on.
pub fn name_of(track: &Track) -> Typed {
    let mut name = Typed::EMPTY;
    for &byte in unpadded(&track.name) {
        name.push(&[if byte.is_ascii() { byte } else { b'?' }]);
    }
    name
}

/// What one person at this PC has to themselves.
#[derive(Default)]
struct Cockpit {
    camera: Camera,
    banners: Banners,
    gauges: Gauges,
    hints: Hints,
}

pub struct View {
    pub scenery: Scenery,
    /// Whether the scenery is that of this race's track, in the palette that is on the screen.
    is_laid: bool,
    sprites: Sprites,
    /// For the tick before last, and the last.
    poses: [[Pose; 2]; MOST_CARS],
    traces: Traces,
    map: Map,
    /// In the order of [`Scene::for_each_person`].
    cockpits: [Cockpit; MOST_PEOPLE],
}

impl View {
    pub const PARAGRAPHS: u16 = Scenery::PARAGRAPHS;

    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            scenery: Scenery::new(arena),
            is_laid: false,
            sprites: Sprites::new(),
            poses: Default::default(),
            traces: Traces::new(),
            map: Map::default(),
            cockpits: Default::default(),
        }
    }

    /// The cars have just been put on the grid.
    #[inline(never)]
    pub fn start(&mut self, scene: &Scene) {
        self.traces.reseed(scene.world.setup().seed);
        self.traces.clear();
        self.is_laid = false;
        for (poses, car) in self.poses.iter_mut().zip(scene.world.cars()) {
            *poses = [Pose::of(car); 2];
        }
        scene.for_each_person(|person, scene| {
            let cockpit = &mut self.cockpits[person];
            cockpit.camera = Camera::on_the_grid(scene.own_car());
            cockpit.banners = Banners::default();
        });
    }

    pub fn forget_screen(&mut self) {
        for cockpit in &mut self.cockpits {
            cockpit.gauges.invalidate();
        }
        self.map = Map::default();
        self.is_laid = false;
    }

    /// For a person who is alone on the track.
    pub fn set_record(&mut self, ticks: Option<u16>) {
        self.cockpits[0].gauges.record = ticks;
    }

    /// Has each person's hints name their own keys, or the buttons of their stick.
    #[inline(never)]
    pub fn name_controls(&mut self, ui: &Ui, devices: [Device; MOST_PEOPLE]) {
        let is_for_two = ui.settings.bindings.is_for_two;
        for (person, cockpit) in self.cockpits.iter_mut().enumerate() {
            let has_stick = matches!(devices[person], Device::FirstStick | Device::SecondStick);
            let names_stick = if is_for_two {
                has_stick
            } else {
                ui.names_stick()
            };
            let bindings = ui.settings.bindings_of(names_stick);
            let first_row = match bindings.is_for_two {
                true => bindings.rows_of(person).start,
                false => 0,
            };
            cockpit.hints.name_controls(bindings, first_row);
        }
    }

    pub fn hail_record(&mut self, person: usize, speakers: &mut Speakers) {
        self.cockpits[person].banners.hail_record();
        noises::fanfare(speakers);
    }

    pub fn step(&mut self, scene: &Scene, speakers: &mut Speakers) {
        let world = scene.world;
        if world.phase() == Phase::Racing {
            for (poses, car) in self.poses.iter_mut().zip(world.cars()) {
                let now = Pose::of(car);
                *poses = [if car.events.put_back { now } else { poses[1] }, now];
            }
            self.traces.step(scene, &mut self.scenery);
            let reach = match scene.partner {
                Some(_) => &camera::HALF_SCREEN,
                None => &camera::WHOLE_SCREEN,
            };
            scene.for_each_person(|person, scene| {
                let cockpit = &mut self.cockpits[person];
                cockpit.camera.follow(scene.own_car(), reach);
                cockpit.banners.step(scene);
                cockpit.hints.step(scene);
            });
        }
        noises::step(scene, speakers);
    }

    /// Nothing overlaid may run between this and [`draw`](Self::draw).
    pub fn prepare(&mut self, ui: &mut Ui, scene: &Scene) -> Result<(), DataError> {
        if !self.is_laid {
            bank::loaders(|| {
                ui.show_loading(VIEW, 1, 3);
                self.scenery.load(ui, scene.world.track.place)?;
                ui.show_loading(VIEW, 2, 3);
                self.scenery.survey(&scene.world.track, 0..ROWS);
                Ok(())
            })?;
            self.scenery
                .share_between(1 + usize::from(scene.partner.is_some()));
            self.is_laid = true;
        }
        if !self.sprites.are_loaded() {
            self.sprites.load(ui, self.scenery.lend_block())?;
            // Painting a whole view is too slow for a frame of the race.
            self.scroll(ui.canvas, scene, Fixed::ONE);
        }
        Ok(())
    }

    /// Paints the ground that has come into view. Returns where each view has the track's corner.
    #[inline(never)]
    fn scroll(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        between: Fixed,
    ) -> [Point; MOST_PEOPLE] {
        let mut origins = [Point::default(); MOST_PEOPLE];
        scene.for_each_person(|person, scene| {
            let [before, now] = self.poses[scene.local.index()];
            let centre =
                (self.cockpits[person].camera).centre(before.toward(now, between).place, between);
            origins[person] = centre.origin_when_centred_in(scene.view());
            (self.scenery).scroll(canvas, scene.world, person, origins[person]);
        });
        origins
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        let mut poses = [Pose::default(); MOST_CARS];
        let moves = &self.poses[..scene.world.cars().len()];
        for (pose, [before, now]) in poses.iter_mut().zip(moves) {
            *pose = before.toward(*now, frame.between);
        }
        // New ground is painted on the screen first, so both views get theirs before either is drawn.
        let origins = self.scroll(canvas, scene, frame.between);
        if frame.detail == Detail::High {
            self.scenery.animate(canvas, scene.world.phase_ticks());
        }
        canvas.begin(VIEW);
        scene.for_each_person(|person, _| self.scenery.draw(canvas, person));
        if scene.partner.is_some() {
            canvas.fill(split_panel::DIVIDER, BLACK);
        }
        scene.for_each_person(|person, scene| {
            let (cockpit, view) = (&self.cockpits[person], scene.view());
            if scene.partner.is_some() {
                canvas.begin(*view);
            }
            let origin = origins[person];
            let mut painter = Painter::new(canvas, &mut self.sprites, &self.scenery, origin, view);
            figures::draw_race(&mut painter, scene, person, &poses, frame.between);
            self.traces.draw_puffs(&mut painter, frame);
            figures::draw_weapon(&mut painter, scene, cockpit.hints.weapon_key);
            cockpit
                .banners
                .draw(canvas, scene, origin, cockpit.hints.horn_key);
            if scene.shows_hints() {
                cockpit.hints.draw(canvas, scene);
            }
        });
        // These come last, so that the two views join into one changed area.
        scene.for_each_person(|person, scene| {
            let gauges = &mut self.cockpits[person].gauges;
            gauges.draw(canvas, scene, person, frame.detail);
        });
        self.map.draw(canvas, scene, &self.scenery, frame.detail);
    }
}
