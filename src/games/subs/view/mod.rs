//! Pictures and sounds of the hunt, from one boat.

mod camera;
mod figures;
mod foam;
mod instruments;
mod log;
mod markers;
mod noises;
mod radar;
mod seascape;
mod sheets;

use super::art::panel::VIEW;
use super::controls::Bridge;
use super::sim::{Boat, BoatId, Body, BodyId, Event, Kind, World};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::{Arena, FarBlock};
use crate::gfx::{Canvas, Skylines, Wash};
use crate::hal::{DataError, Files};
use crate::net::Inputs;
use crate::settings::Detail;
use crate::ui::Names;
use camera::Camera;
use foam::Foam;
use instruments::Instruments;
use log::Log;
use noises::Noises;
use seascape::Seascape;
use sheets::Sheets;

/// How strongly the screen reddens when the boat is hurt.
const FLASH: u8 = 14;

/// What the view looks at.
pub struct Scene<'a> {
    world: &'a World,
    names: &'a Names,
    local: BoatId,
    bridge: &'a Bridge,
    /// The local seat's.
    boat: &'a Boat,
    hull: &'a Body,
    torpedo: &'a Body,
}

impl<'a> Scene<'a> {
    #[inline(never)]
    pub fn new(world: &'a World, names: &'a Names, local: BoatId, bridge: &'a Bridge) -> Self {
        Self {
            world,
            names,
            local,
            bridge,
            boat: world.boat(local),
            hull: world.hull(local),
            torpedo: &world[BodyId::of(local, Kind::Torpedo)],
        }
    }

    /// What the local torpedo has locked on to, or with none in the water, what one would.
    #[inline(never)]
    fn target(&self) -> Option<BodyId> {
        let target = if self.torpedo.is_there() {
            self.torpedo.lock
        } else {
            self.boat.in_sights
        };
        target.filter(|&id| self.world[id].is_there())
    }

    fn threat(&self) -> Option<BodyId> {
        self.boat.threat.filter(|&id| self.world[id].is_there())
    }

    /// It counts ticks, for whatever blinks or sways.
    fn clock(&self) -> u16 {
        self.world.phase_ticks
    }

    fn blink(&self) -> bool {
        self.clock() & 4 == 0
    }
}

pub struct View {
    sheets: Sheets,
    seascape: Seascape,
    camera: Camera,
    foam: Foam,
    instruments: Instruments,
    log: Log,
    noises: Noises,
    flash: u8,
    /// Whether the last frame was drawn with a flash, which has to be taken off again.
    has_flashed: bool,
}

impl View {
    pub const PARAGRAPHS: u16 = Sheets::PARAGRAPHS + Seascape::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sheets: Sheets::new(arena),
            seascape: Seascape::new(arena),
            camera: Camera::default(),
            foam: Foam::default(),
            instruments: Instruments::default(),
            log: Log::default(),
            noises: Noises::default(),
            flash: 0,
            has_flashed: false,
        }
    }

    pub fn load(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        self.sheets.cut(files, canvas)?;
        self.seascape.load(files, canvas)
    }

    pub fn spare_block(&mut self) -> &mut FarBlock {
        self.sheets.lend()
    }

    #[inline(never)]
    pub fn start(&mut self, world: &World, local: BoatId) {
        self.seascape.light(&world.seabed);
        self.camera = Camera::on(world.hull(local));
        self.foam.clear();
        self.log.start();
        self.flash = 0;
    }

    /// The bare panel has just been put on the screen.
    pub fn forget_screen(&mut self) {
        self.instruments = Instruments::default();
        self.seascape.forget_palette();
        self.log.forget_screen();
    }

    /// Loads whichever of its pictures it lacks.
    pub fn prepare(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        self.seascape.prepare();
        self.sheets.load(files, canvas)
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, inputs: &Inputs, speakers: &mut Speakers) {
        self.flash = self.flash.saturating_sub(2);
        self.camera.follow(scene);
        self.foam.step(scene);
        for event in scene.world.events.as_slice() {
            self.camera.feel(scene, event);
            self.foam.stir(scene, event);
            self.log.note(scene, event);
            noises::report(scene, event, speakers);
            if let Event::Hurt { victim, .. } | Event::Sunk { victim, .. } = *event
                && victim == scene.local
            {
                self.flash = FLASH;
            }
        }
        self.log.step(scene, inputs);
        self.noises.step(scene, speakers);
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        if core::mem::replace(&mut self.has_flashed, self.flash > 0) || self.flash > 0 {
            canvas.set_wash(Wash {
                colour: [63, 10, 4],
                amount: self.flash,
            });
        }
        self.draw_water(canvas, scene, frame);
        (self.instruments).draw(canvas, scene, self.sheets.sprites(), frame.detail);
        self.log.draw(canvas, scene, frame.bindings);
    }

    /// The skylines are big, so they have a stack frame that the panel does not share.
    #[inline(never)]
    fn draw_water(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        canvas.begin(VIEW);
        let lens = self.camera.lens(frame.between);
        let mut skylines = Skylines::new(frame.detail == Detail::Low);
        (self.seascape).draw(canvas, scene, &lens, frame.detail, &mut skylines);
        let stage = figures::Stage {
            scene,
            lens: &lens,
            frame,
            sheets: &self.sheets,
            seascape: &self.seascape,
            skylines: &skylines,
        };
        stage.draw(canvas, &self.foam);
        markers::draw(canvas, &stage);
    }
}
