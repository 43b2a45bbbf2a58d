//! Pictures and sounds of a race, from one seat.

mod banners;
mod console;
mod ghost;
mod noises;
mod scenery;
mod traces;

use core::fmt;
use core::ops::Add;

use super::art::panel::VIEW;
use super::art::sheet::{CAR_VIEWS, TILE_HEIGHT, TILE_WIDTH};
use super::sim::{
    COLUMNS, Car, CarId, Ground, MOST_CARS, Mode, Phase, ROWS, SPACING, Track, World,
};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::Arena;
use crate::gfx::colours::{self, BLACK, CYAN, Ramp};
use crate::gfx::{Canvas, Floors, Placement, Recolour, Sprite, Typed};
use crate::hal::DataError;
use crate::math::{Angle, Fixed, Vec2};
use crate::settings::unpadded;
use crate::ui::{Names, Ui};
use banners::Banners;
use console::Console;
use ghost::Ghost;
pub use scenery::{Scenery, map_colour};
use traces::Traces;

pub const PLACES: [&str; MOST_CARS] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/// The camera looks to where the car would be in this many ticks, and eases toward it.
const LEAD_TICKS: Vec2 = Vec2::new(Fixed::from_int(17), Fixed::from_int(12));
const LONGEST_LEAD_DOWN: Fixed = Fixed::from_int(62);
const EASING: Fixed = Fixed::ratio(1, 11);
const GHOST_COLOUR: Ramp = colours::player(8);

pub struct Scene<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub local: CarId,
}

impl Scene<'_> {
    fn own_car(&self) -> &Car {
        self.world.car(self.local)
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
        let (width, height) = (COLUMNS * TILE_WIDTH, ROWS * TILE_HEIGHT);
        Self {
            x: (VIEW.width / 2 - self.x).clamp(VIEW.width - width, 0),
            y: (VIEW.height / 2 - self.y).clamp(VIEW.height - height, 0),
        }
    }

    fn is_near_view(self) -> bool {
        VIEW.inset(-16).contains(self.x, self.y)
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
}

impl Painter<'_> {
    #[inline(never)]
    fn sprite(&mut self, sprite: Sprite, place: Vec2, scale: Fixed, from: Ramp, to: Ramp) {
        let point = Point::of(place) + self.origin;
        if point.is_near_view() {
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

pub struct View {
    pub scenery: Scenery,
    is_laid: bool,
    recolour: Recolour,
    /// For the tick before last, and the last.
    poses: [[Pose; 2]; MOST_CARS],
    leads: [Vec2; 2],
    /// Ticks of it left.
    shake: i32,
    traces: Traces,
    ghost: Ghost,
    banners: Banners,
    console: Console,
}

impl View {
    pub const PARAGRAPHS: u16 = Scenery::PARAGRAPHS + Ghost::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            scenery: Scenery::new(arena),
            is_laid: false,
            recolour: Recolour::default(),
            poses: Default::default(),
            leads: Default::default(),
            shake: 0,
            traces: Traces::new(),
            ghost: Ghost::new(arena),
            banners: Banners::default(),
            console: Console::default(),
        }
    }

    pub fn start(&mut self, seed: u32) {
        self.traces.reseed(seed);
        self.console.record = None;
    }

    pub fn forget_screen(&mut self) {
        self.console.forget_screen();
        self.scenery.forget_palette();
    }

    pub fn set_record(&mut self, ticks: Option<u16>) {
        self.console.record = ticks;
    }

    pub fn hail_record(&mut self, speakers: &mut Speakers) {
        self.banners.hail_record();
        noises::fanfare(speakers);
    }

    pub fn step(&mut self, scene: &Scene, speakers: &mut Speakers) {
        let (world, own) = (scene.world, scene.own_car());
        let is_new_race = world.phase() == Phase::Countdown && world.phase_ticks() == 0;
        if is_new_race {
            (self.is_laid, self.shake, self.banners) = (false, 0, Banners::default());
            self.leads[1] = Vec2::from_bearing(own.heading) * Fixed::from_int(30);
            self.traces.clear();
            if world.setup().mode == Mode::Practice {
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
        self.leads[0] = self.leads[1];
        if world.phase() == Phase::Racing {
            self.follow(own);
            self.traces.step(world, own.place);
            if world.setup().mode == Mode::Practice {
                self.ghost.watch(own);
            }
        }
        self.scenery.animate(world.phase_ticks());
        self.banners.step(scene);
        noises::step(scene, speakers);
    }

    fn follow(&mut self, car: &Car) {
        let down = (car.velocity.y * LEAD_TICKS.y).clamp(-LONGEST_LEAD_DOWN, LONGEST_LEAD_DOWN);
        let wanted = Vec2::new(car.velocity.x * LEAD_TICKS.x, down);
        self.leads[1] += (wanted - self.leads[1]) * EASING;
        let impact = car.events.impact.map_or(0, |(speed, _)| speed.floor());
        self.shake = (self.shake - 1).max(impact * 2);
    }

    pub fn prepare(&mut self, ui: &mut Ui, world: &World) -> Result<(), DataError> {
        self.scenery.load(ui, world.track.season)?;
        if !self.is_laid && world.phase() != Phase::Loading {
            self.scenery.lay_all(&world.track, &world.course);
            self.is_laid = true;
        }
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        let world = scene.world;
        canvas.begin(VIEW);
        if world.phase() == Phase::Loading || !self.is_laid {
            return canvas.fill(VIEW, BLACK);
        }
        let mut poses = [Pose::default(); MOST_CARS];
        for (pose, [before, now]) in poses.iter_mut().zip(&self.poses) {
            *pose = before.toward(*now, frame.between);
        }
        // Rounding the two apart keeps the car steady on the screen.
        let lead = self.leads[0] + (self.leads[1] - self.leads[0]) * frame.between;
        let mut centre = Point::of(poses[scene.local.index()].place) + Point::of(lead);
        centre.y += (self.shake + 1) / 3 * (self.shake % 2 * 2 - 1);
        let origin = centre.origin_when_centred();
        self.scenery
            .draw(canvas, &world.course, world.track.direction, origin);

        let mut painter = Painter {
            canvas,
            scenery: &self.scenery,
            recolour: &mut self.recolour,
            origin,
        };
        self.traces.draw_skid_marks(&mut painter, frame.detail);
        if world.setup().mode == Mode::Practice
            && let Some(pose) = self.ghost.pose(scene.own_car(), frame.between)
        {
            painter.car(pose, Fixed::ONE, GHOST_COLOUR);
        }
        draw_cars(&mut painter, world, &poses);
        self.traces.draw_puffs(&mut painter, frame);
        self.banners.draw(canvas, scene, origin);
        self.console
            .draw(canvas, scene, &self.scenery, frame.detail);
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
