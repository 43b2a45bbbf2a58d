//! Pictures and sounds of the hunt, from one boat.

mod buttons;
mod camera;
pub mod chart;
mod figures;
mod foam;
mod instruments;
mod log;
mod markers;
pub mod models;
mod noises;
mod painting;
mod radar;
mod scene;
mod scenery;
mod scoreboard;
mod seascape;
mod sheets;
mod target;
mod water;

pub use scene::{CLASS_NAMES, Roster, Scene};
pub use sheets::MODELS_FILE;

use super::art::panel::VIEW;
use super::controls::Window;
use super::sim::{BoatId, Event, World};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::{Arena, FarBlock, swap};
use crate::gfx::polygon::Spans;
use crate::gfx::{Canvas, Recolour, Skylines, Wash};
use crate::hal::{Area, DataError, Files};
use crate::settings::Detail;
use camera::Camera;
use foam::Foam;
use instruments::Instruments;
use log::Log;
use noises::Noises;
use scene::Danger;
use seascape::Seascape;
use sheets::Sheets;

/// How strongly the screen reddens when the boat is hurt.
const FLASH: u8 = 10;
/// A radio message covers at least this much of the foot of the view, which then need not be drawn.
const RADIO_ROWS: i32 = 27;

pub struct View {
    sheets: Sheets,
    seascape: Seascape,
    camera: Camera,
    foam: Foam,
    instruments: Instruments,
    log: Log,
    noises: Noises,
    /// It is kept from frame to frame only because making one is slow.
    recolour: Recolour,
    danger: Danger,
    flash: u8,
    /// Whether the last frame was drawn with a flash, which has to be taken off again.
    has_flashed: bool,
}

impl View {
    pub const PARAGRAPHS: u16 = Sheets::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sheets: Sheets::new(arena),
            seascape: Seascape::new(),
            camera: Camera::default(),
            foam: Foam::default(),
            instruments: Instruments::default(),
            log: Log::default(),
            noises: Noises::default(),
            recolour: Recolour::default(),
            danger: Danger::None,
            flash: 0,
            has_flashed: false,
        }
    }

    pub fn spare_block(&mut self) -> &mut FarBlock {
        self.sheets.lend()
    }

    /// The block that starts with the polygon models, for the dock to show them.
    pub fn models(&mut self, files: &mut dyn Files) -> Result<&FarBlock, DataError> {
        self.sheets.load_models(files)?;
        Ok(self.sheets.sprites())
    }

    #[inline(never)]
    pub fn start(&mut self, world: &World, local: BoatId) {
        self.camera = Camera::on(world.hull(local));
        self.foam.clear();
        self.log.start();
        (self.flash, self.danger) = (0, Danger::None);
    }

    /// The bare panel has just been put on the screen.
    pub fn forget_screen(&mut self) {
        self.instruments = Instruments::default();
        self.seascape.forget_palette();
        self.log.forget_screen();
    }

    /// Loads whichever of its pictures it lacks.
    pub fn prepare(
        &mut self,
        scene: &Scene,
        files: &mut dyn Files,
        canvas: &mut Canvas,
    ) -> Result<(), DataError> {
        self.sheets.load_models(files)?;
        if self.sheets.is_ready(scene) && self.seascape.is_ready(scene.world) {
            return Ok(());
        }
        swap::sheets(|| {
            self.sheets.load(scene, files, canvas)?;
            self.seascape.load(scene.world, files, canvas)
        })
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, speakers: &mut Speakers) {
        self.flash = self.flash.saturating_sub(2);
        self.camera.follow(scene);
        self.foam.step(scene);
        if scene.clock().is_multiple_of(4) {
            self.danger = scene.danger();
        }
        let events = scene.world.events.as_slice();
        if !events.is_empty() {
            swap::reactions(|| self.react(scene, speakers));
            swap::messages(|| events.iter().for_each(|event| self.log.note(scene, event)));
        }
        self.log.step(scene, self.danger);
        self.noises.step(scene, self.danger, speakers);
    }

    #[inline(never)]
    fn react(&mut self, scene: &Scene, speakers: &mut Speakers) {
        for event in scene.world.events.as_slice() {
            self.camera.feel(scene, event);
            self.foam.stir(scene, event);
            noises::report(scene, event, speakers);
            if matches!(*event, Event::Hurt { victim, .. } if victim == scene.local) {
                self.flash = FLASH;
            }
        }
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        if core::mem::replace(&mut self.has_flashed, self.flash > 0) || self.flash > 0 {
            canvas.set_wash(Wash {
                colour: [63, 10, 4],
                amount: self.flash,
            });
        }
        canvas.begin(VIEW);
        match scene.bridge.window {
            Window::Chart => swap::inventory(|| {
                self.seascape.set_gloom(canvas, 0);
                chart::draw(canvas, scene, self.seascape.light());
            }),
            Window::Scores => swap::inventory(|| scoreboard::draw(canvas, scene)),
            _ => self.draw_water(canvas, scene, frame),
        }
        (self.instruments).draw(canvas, scene, &self.sheets, (frame, self.danger));
        self.log.draw(canvas, scene, frame.bindings);
    }

    /// The skylines are big, so they have a stack frame that the panel does not share.
    #[inline(never)]
    fn draw_water(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        if frame.is_radio_on {
            canvas.begin(Area {
                height: VIEW.height - RADIO_ROWS,
                ..VIEW
            });
        }
        let eye = self.camera.eye(frame.between);
        self.seascape.set_gloom(canvas, self.camera.gloom());
        let mut skylines = Skylines::new(frame.detail == Detail::Low);
        let mut spans = Spans::EMPTY;
        water::draw(canvas, scene, &eye, &self.seascape, frame.detail);
        (self.seascape).draw(canvas, scene, &eye, frame.detail, &mut skylines);
        let stage = figures::Stage {
            scene,
            eye: &eye,
            frame,
            sheets: &self.sheets,
            seascape: &self.seascape,
            skylines: &skylines,
        };
        stage.draw(canvas, (&mut spans, &mut self.recolour), &self.foam);
        markers::draw(canvas, &stage);
    }
}
