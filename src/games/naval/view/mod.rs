//! What one station shows of a battle.
//!
//! Everything here that changes does so in [`View::step`], once a tick, and from a random stream
//! of its own. Drawing only reads it, apart from noting what is already on the panel.

mod banners;
mod camera;
mod diagram;
mod effects;
mod figures;
mod gauges;
mod markers;
mod messages;
mod noises;
mod particles;
mod waters;

pub use banners::brief_of;
pub use figures::Figures;
pub use waters::Waters;

use super::art::panel;
use super::controls::Commander;
use super::sim::{Event, Setup, Ship, ShipId, World};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::Arena;
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::math::{Fixed, Vec2};
use crate::settings::Detail;
use crate::ui::{Names, Ui};
use camera::Camera;
use effects::Effects;
use gauges::Gauges;
use messages::Messages;

/// What there is to show.
pub struct Scene<'a> {
    pub world: &'a World,
    /// Of the last tick.
    pub events: &'a [Event],
    pub names: &'a Names,
    pub local: ShipId,
    /// `None` when the computer plays the local seat.
    pub commander: Option<&'a Commander>,
    /// Whether a person whose ship is lost may skip to the battle's end.
    pub can_skip: bool,
}

impl Scene<'_> {
    /// The person at this PC, if `ship` is theirs and still floats.
    fn commander_of(&self, ship: &Ship) -> Option<&Commander> {
        self.commander
            .filter(|_| ship.id == self.local && ship.is_afloat())
    }
}

pub struct View {
    waters: Waters,
    pub figures: Figures,
    camera: Camera,
    effects: Effects,
    gauges: Gauges,
    messages: Messages,
    ticks: u32,
}

impl View {
    pub const PARAGRAPHS: u16 = Waters::PARAGRAPHS + Figures::PARAGRAPHS;

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            waters: Waters::new(arena),
            figures: Figures::new(arena),
            camera: Camera::default(),
            effects: Effects::new(),
            gauges: Gauges::default(),
            messages: Messages::default(),
            ticks: 0,
        }
    }

    /// The pictures of every battle in a campaign.
    pub fn check_files(files: &mut dyn Files, setup: &Setup) -> Result<(), DataError> {
        check_picture(files, panel::FILE, Area::SCREEN)?;
        Waters::check_files(files, setup)?;
        Figures::check_files(files)
    }

    /// Loads whatever [`draw`](Self::draw) lacks.
    pub fn prepare(&mut self, ui: &mut Ui, world: &World) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.waters.forget_colours();
            self.gauges.forget_screen();
            self.messages.forget_screen();
        }
        self.figures.prepare(ui)?;
        self.waters.prepare(ui, world)
    }

    #[inline(never)]
    pub fn start(&mut self, world: &World, local: ShipId) {
        self.camera = Camera::on(world.ship(local));
        self.effects.clear();
        self.messages.start();
    }

    /// The place on the sea that is so many pixels from the middle of the view.
    pub fn place_under(&self, sight: (i32, i32)) -> Vec2 {
        self.camera.place_under(sight)
    }

    pub fn step(&mut self, scene: &Scene, speakers: &mut Speakers) {
        let world = scene.world;
        self.ticks = self.ticks.wrapping_add(1);
        if world.phase.is_menu() {
            self.start(world, scene.local);
            return noises::stop_engines(speakers);
        }
        self.camera.step(scene);
        let watched = world.ship(self.camera.watched);
        self.effects.step(scene, watched, &self.camera);
        self.gauges.step(scene);
        self.messages.step(scene, watched);
        noises::step(scene, watched, speakers);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        let world = scene.world;
        let watched = world.ship(self.camera.watched);
        let lens = self
            .camera
            .lens(watched, Fixed::ONE - frame.between, self.effects.shake());
        let is_detailed = frame.detail == Detail::High;
        canvas.set_wash(self.effects.wash());
        canvas.begin(panel::VIEW);
        self.waters.draw(canvas, lens.origin, self.ticks);
        self.effects
            .surface
            .draw(canvas, &self.figures, &lens, is_detailed);
        self.figures.draw_fleet(canvas, world, &lens, self.ticks);
        self.effects
            .air
            .draw(canvas, &self.figures, &lens, is_detailed);
        figures::draw_shells(canvas, world, &lens);
        banners::draw(canvas, scene);
        markers::draw(canvas, scene, watched, &lens, &mut self.figures);

        self.messages.draw(canvas, scene, frame.bindings);
        // At low detail the instruments and the chart are drawn half as often.
        let panel_ticks = if is_detailed {
            self.ticks
        } else {
            self.ticks / 2
        };
        self.gauges.draw(canvas, scene, watched, panel_ticks);
        if self.gauges.chart_is_due(panel_ticks) {
            self.waters.draw_chart(canvas, world, watched, &lens);
        }
    }
}
