//! All that informs the player: the panel's instruments, and the words and marks over the view.

use super::director::Director;
use super::effects::Effects;
use super::gauges::Gauges;
use super::map::Map;
use super::markers::Markers;
use super::messages::Messages;
use super::shot_log::ShotLog;
use super::sprites::Sprites;
use super::{Scene, Watched, banners, profile};
use crate::engine::Frame;
use crate::far::Arena;
use crate::games::tanks::sim::{Event, Phase, TankId};
use crate::gfx::Canvas;
use crate::gfx::terrain::Camera;
use crate::settings::Detail;

/// The map and the profile are each redrawn once in this many ticks, on HIGH and on LOW.
const INSTRUMENT_TICKS: u32 = 3;
const LOW_INSTRUMENT_TICKS: u32 = 4;

#[derive(Clone, Copy)]
enum Instrument {
    Map,
    Profile,
}

/// What one frame shows, and from where.
pub(super) struct Moment<'a> {
    pub scene: &'a Scene<'a>,
    pub frame: &'a Frame<'a>,
    pub watched: &'a Watched<'a>,
    pub local: TankId,
    pub camera: &'a Camera,
    pub director: &'a Director,
    pub effects: &'a Effects,
    pub sprites: &'a Sprites,
}

pub(super) struct Console {
    pub map: Map,
    markers: Markers,
    messages: Messages,
    shot_log: ShotLog,
    gauges: Gauges,
    ticks: u32,
    /// The turns of [`INSTRUMENT_TICKS`] in which the map and the profile were last drawn.
    instruments_drawn: [u32; 2],
    last_instrument: Instrument,
}

impl Console {
    pub const PARAGRAPHS: u16 = Map::PARAGRAPHS;

    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            map: Map::new(arena),
            markers: Markers::default(),
            messages: Messages::default(),
            shot_log: ShotLog::default(),
            gauges: Gauges::default(),
            ticks: 0,
            instruments_drawn: [0; 2],
            last_instrument: Instrument::Profile,
        }
    }

    pub fn begin_round(&mut self) {
        self.map.start();
        self.messages = Messages::default();
        self.shot_log = ShotLog::default();
    }

    /// Says that the panel is blank.
    pub fn forget_screen(&mut self) {
        self.gauges = Gauges::default();
        self.messages.forget_screen();
        self.instruments_drawn = [u32::MAX; 2];
    }

    /// Takes in a tick's events, before the camera has moved on from `watched`.
    pub fn react(&mut self, scene: &Scene, events: &[Event], watched: TankId, local: TankId) {
        let person = scene.commander.map(|_| local);
        self.messages.step();
        for event in events {
            self.messages.react(event, scene, watched, person);
        }
    }

    /// Follows the camera, once that has moved.
    pub fn step(&mut self, scene: &Scene, events: &[Event], director: &Director) {
        self.ticks = self.ticks.wrapping_add(1);
        let watched = scene.world.tank(director.watched());
        self.shot_log.step(scene.world, watched.id, events);
        self.markers.step(scene.world, watched, self.ticks);
    }

    /// The panel while the map is being made.
    pub fn draw_survey(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.messages.draw(canvas, frame.bindings, false);
        self.map.draw_survey(canvas);
        self.gauges.draw_blank(canvas);
    }

    /// Draws over the view, which has to be the canvas's current area.
    pub fn draw_overlays(&self, canvas: &mut Canvas, moment: &Moment) {
        let Moment { scene, watched, .. } = *moment;
        if scene.world.phase() == Phase::Battle {
            let is_aiming = moment.director.is_chasing();
            self.markers
                .draw(canvas, scene.world, moment.camera, watched, is_aiming);
        }
        banners::draw(canvas, scene, watched, moment.local, moment.frame.bindings);
    }

    pub fn draw_panel(&mut self, canvas: &mut Canvas, moment: &Moment) {
        let (world, watched) = (moment.scene.world, moment.watched);
        let is_onlooker = watched.tank.id != moment.local;
        self.messages
            .draw(canvas, moment.frame.bindings, is_onlooker);
        self.gauges.draw(canvas, world, watched, moment.sprites);
        let due = self.take_due_instrument(moment.frame.detail == Detail::Low);
        let (shots, effects) = (&self.shot_log, moment.effects);
        match due {
            Some(Instrument::Map) => self.map.draw(canvas, world, watched, shots, effects),
            Some(Instrument::Profile) => profile::draw(canvas, world, watched, shots, effects),
            None => {}
        }
    }

    /// No frame pays for both instruments. When both are due, they take turns.
    fn take_due_instrument(&mut self, is_low_detail: bool) -> Option<Instrument> {
        let period = if is_low_detail {
            LOW_INSTRUMENT_TICKS
        } else {
            INSTRUMENT_TICKS
        };
        let next = match self.last_instrument {
            Instrument::Map => Instrument::Profile,
            Instrument::Profile => Instrument::Map,
        };
        let turn = self.ticks.wrapping_add(next as u32) / period;
        if core::mem::replace(&mut self.instruments_drawn[next as usize], turn) == turn {
            return None;
        }
        self.last_instrument = next;
        Some(next)
    }
}
