//! Pictures and sounds of a race, for one person or for two on a split screen.

mod banners;
mod camera;
mod console;
mod ghost;
mod hints;
mod noises;
mod scenery;
mod traces;

use core::fmt;
use core::ops::Add;

use super::art::panel::VIEW;
use super::art::sheet::{CAR_VIEWS, TILE_HEIGHT, TILE_WIDTH};
use super::art::split_panel;
use super::sim::{
    COLUMNS, Car, CarId, Ground, MOST_CARS, Mode, Phase, ROWS, SPACING, Track, World,
};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::Arena;
use crate::gfx::colours::{self, BLACK, CYAN, Ramp};
use crate::gfx::{Canvas, Floors, Placement, Recolour, Sprite, Typed};
use crate::hal::{Area, DataError};
use crate::math::{Angle, Fixed, Vec2};
use crate::settings::{Device, unpadded};
use crate::ui::{Names, Ui};
use banners::Banners;
use camera::Camera;
use console::{Gauges, Map};
use ghost::Ghost;
use hints::Hints;
pub use scenery::{Scenery, map_colour};
use traces::Traces;

pub const PLACES: [&str; MOST_CARS] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/// At one PC.
pub const MOST_PEOPLE: usize = split_panel::VIEWS.len();

const GHOST_COLOUR: Ramp = colours::player(8);
/// A sprite whose place is further than this outside the view, in pixels, cannot show in it.
const SPRITE_REACH: i32 = 16;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub local: CarId,
    /// The car of the other person at this PC, if there are two.
    pub partner: Option<CarId>,
    /// Whether a person drives the local car, and not the computer.
    pub has_driver: bool,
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
struct Pose {
    place: Vec2,
    heading: Angle,
}

impl Pose {
    fn of(car: &Car) -> Self {
        Self {
            place: car.place,
            heading: car.heading,
        }
    }

    #[inline(never)]
    fn toward(self, other: Self, amount: Fixed) -> Self {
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

/// Draws sprites of the sheet at places on the track.
struct Painter<'a> {
    canvas: &'a mut Canvas,
    scenery: &'a Scenery,
    recolour: &'a mut Recolour,
    origin: Point,
    near_view: Area,
}

impl Painter<'_> {
    #[inline(never)]
    fn sprite(&mut self, sprite: Sprite, place: Vec2, scale: Fixed, from: Ramp, to: Ramp) {
        let point = Point::of(place) + self.origin;
        if self.near_view.contains(point.x, point.y) {
            let placement = Placement::upright(point.x, point.y, scale);
            let (sheet, recolour) = (&self.scenery.sheet, self.recolour.swapping(from, to));
            self.canvas
                .sprite(sheet, sprite, &placement, recolour, Floors::NONE);
        }
    }

    fn car(&mut self, pose: Pose, scale: Fixed, colour: Ramp) {
        let view = usize::from(pose.heading.steps() >> 10).div_ceil(2) % CAR_VIEWS;
        let sprite = self.scenery.cars[view];
        self.sprite(sprite, pose.place, scale, colours::player(0), colour);
    }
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
    is_laid: bool,
    recolour: Recolour,
    /// For the tick before last, and the last.
    poses: [[Pose; 2]; MOST_CARS],
    traces: Traces,
    ghost: Ghost,
    map: Map,
    /// In the order of [`Scene::for_each_person`].
    cockpits: [Cockpit; MOST_PEOPLE],
}

impl View {
    pub const PARAGRAPHS: u16 = Scenery::PARAGRAPHS + Ghost::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            scenery: Scenery::new(arena),
            is_laid: false,
            recolour: Recolour::default(),
            poses: Default::default(),
            traces: Traces::new(),
            ghost: Ghost::new(arena),
            map: Map::default(),
            cockpits: Default::default(),
        }
    }

    pub fn start(&mut self, seed: u32) {
        self.traces.reseed(seed);
        self.set_record(None);
    }

    pub fn forget_screen(&mut self) {
        for cockpit in &mut self.cockpits {
            cockpit.gauges.invalidate();
        }
        self.map = Map::default();
        self.scenery.forget_palette();
    }

    /// For practice, which is for one person.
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
        let is_new_race = world.phase() == Phase::Countdown && world.phase_ticks() == 0;
        let (is_racing, is_practice) = (
            world.phase() == Phase::Racing,
            world.setup().mode == Mode::Practice,
        );
        if is_new_race {
            self.is_laid = false;
            self.traces.clear();
            if is_practice {
                self.ghost.enter(world.fingerprint());
            }
        }
        for (poses, car) in self.poses.iter_mut().zip(world.cars()) {
            let has_jumped = is_new_race || car.events.put_back;
            *poses = [
                if has_jumped { Pose::of(car) } else { poses[1] },
                Pose::of(car),
            ];
        }
        if is_racing {
            self.traces.step(scene);
            if is_practice {
                self.ghost.watch(scene.own_car());
            }
        }
        self.scenery.animate(world.phase_ticks());
        scene.for_each_person(|person, scene| {
            let (cockpit, car) = (&mut self.cockpits[person], scene.own_car());
            if is_new_race {
                cockpit.camera = Camera::on_the_grid(car);
                cockpit.banners = Banners::default();
            } else if is_racing {
                let reach = match scene.partner {
                    Some(_) => &camera::HALF_SCREEN,
                    None => &camera::WHOLE_SCREEN,
                };
                cockpit.camera.follow(car, reach);
            }
            cockpit.banners.step(scene);
            cockpit.hints.step(scene);
        });
        noises::step(scene, speakers);
    }

    pub fn prepare(&mut self, ui: &mut Ui, world: &World) -> Result<(), DataError> {
        let view = match ui.settings.bindings.is_for_two {
            true => split_panel::VIEWS[0],
            false => VIEW,
        };
        if !self.scenery.has_sheet() {
            ui.show_loading(view, 1, 3);
        }
        self.scenery.load(ui, world.track.season)?;
        if !self.is_laid && world.phase() != Phase::Loading {
            ui.show_loading(view, 2, 3);
            self.scenery.lay_all(&world.track, &world.course);
            self.is_laid = true;
        }
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        canvas.begin(VIEW);
        if scene.world.phase() == Phase::Loading || !self.is_laid {
            return canvas.fill(VIEW, BLACK);
        }
        if scene.partner.is_some() {
            // On every frame, since menus and notices are drawn across it.
            canvas.fill(split_panel::DIVIDER, BLACK);
        }
        let mut poses = [Pose::default(); MOST_CARS];
        let moves = &self.poses[..scene.world.cars().len()];
        for (pose, [before, now]) in poses.iter_mut().zip(moves) {
            *pose = before.toward(*now, frame.between);
        }
        scene.for_each_person(|person, scene| {
            if scene.partner.is_some() {
                canvas.begin(*scene.view());
            }
            self.draw_track(canvas, scene, person, &poses, frame);
        });
        // These come last, so that the two views join into one changed area.
        scene.for_each_person(|person, scene| {
            let gauges = &mut self.cockpits[person].gauges;
            gauges.draw(canvas, scene, person, frame.detail);
        });
        self.map.draw(canvas, scene, &self.scenery, frame.detail);
    }

    fn draw_track(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        person: usize,
        poses: &[Pose; MOST_CARS],
        frame: &Frame,
    ) {
        let (world, cockpit) = (scene.world, &self.cockpits[person]);
        let place = poses[scene.local.index()].place;
        let centre = cockpit.camera.centre(place, frame.between);
        let origin = centre.origin_when_centred_in(scene.view());
        self.scenery
            .draw(canvas, &world.course, world.track.direction, origin);

        let mut painter = Painter {
            canvas,
            scenery: &self.scenery,
            recolour: &mut self.recolour,
            origin,
            near_view: scene.view().inset(-SPRITE_REACH),
        };
        self.traces.draw_skid_marks(&mut painter, frame.detail);
        if world.setup().mode == Mode::Practice
            && let Some(pose) = self.ghost.pose(scene.own_car(), frame.between)
        {
            painter.car(pose, Fixed::ONE, GHOST_COLOUR);
        }
        draw_cars(&mut painter, world, poses);
        self.traces.draw_puffs(&mut painter, frame);
        cockpit.banners.draw(canvas, scene, origin);
        if scene.shows_hints() {
            cockpit.hints.draw(canvas, scene);
        }
    }
}

/// From the top of the screen down, so that the nearer hides the further.
fn draw_cars(painter: &mut Painter, world: &World, poses: &[Pose; MOST_CARS]) {
    let mut is_drawn = [false; MOST_CARS];
    let undrawn = |is_drawn: &[bool; MOST_CARS]| {
        let seats = (0..world.cars().len()).filter(|&unit| !is_drawn[unit]);
        seats.min_by_key(|&unit| poses[unit].place.y)
    };
    while let Some(unit) = undrawn(&is_drawn) {
        is_drawn[unit] = true;
        let (car, pose) = (&world.cars()[unit], poses[unit]);
        if car.boost > 0 {
            traces::draw_flame(painter, pose, car.boost);
        }
        let sunk = i32::from(car.progress.sinking);
        let colour = match car.progress.phantom & 4 {
            _ if car.ground == Ground::Water && sunk > 14 => CYAN,
            0 => colours::player(unit as u8),
            _ => GHOST_COLOUR,
        };
        painter.car(pose, Fixed::ONE - Fixed::ONE * sunk / 48, colour);
    }
}
