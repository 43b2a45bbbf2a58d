//! All that informs the player: the panel's instruments, and the words and marks over the view.

mod turns;

use super::director::Director;
use super::effects::Effects;
use super::gauges::Gauges;
use super::haste::Pace;
use super::hints::Hints;
use super::map::{Dangers, Map};
use super::markers::Markers;
use super::messages::{Messages, News};
use super::shot_log::ShotLog;
use super::shots::Shots;
use super::sprites::Sprites;
use super::threat::Threat;
use super::{Scene, Watched, banners, captions, cues, inventory, mission_banners, profile, scores};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::{Arena, swap};
use crate::games::tanks::sim::{Aim, Event, Mode, Phase, TankId, World};
use crate::gfx::Canvas;
use crate::gfx::terrain::Camera;
use crate::math::Angle;
use crate::settings::Detail;
use turns::TurnLine;

/// The map and the profile are each redrawn once in this many ticks, on HIGH and on LOW.
const INSTRUMENT_TICKS: u32 = 3;
const LOW_INSTRUMENT_TICKS: u32 = 4;
const HURRIED_INSTRUMENT_TICKS: u32 = 12;

/// The shells in the air are checked for a threat once in this many ticks.
const THREAT_TICKS: u32 = 4;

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
    pub shots: Shots,
    /// To the watched tank.
    threat: Option<Threat>,
    is_threat_new: bool,
    is_person_watched: bool,
    hints: Hints,
    markers: Markers,
    messages: Messages,
    shot_log: ShotLog,
    gauges: Gauges,
    turn_line: TurnLine,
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
            shots: Shots::default(),
            threat: None,
            is_threat_new: false,
            is_person_watched: false,
            hints: Hints::default(),
            markers: Markers::default(),
            messages: Messages::default(),
            shot_log: ShotLog::default(),
            gauges: Gauges::default(),
            turn_line: TurnLine::default(),
            ticks: 0,
            instruments_drawn: [0; 2],
            last_instrument: Instrument::Profile,
        }
    }

    pub fn begin_round(&mut self) {
        self.map.start();
        self.shots = Shots::default();
        self.threat = None;
        self.hints.begin_round();
        self.messages = Messages::default();
        self.shot_log = ShotLog::default();
    }

    /// Says that the panel is blank.
    pub fn forget_screen(&mut self) {
        self.gauges = Gauges::default();
        self.messages.forget_screen();
        self.turn_line.forget_screen();
        self.instruments_drawn = [u32::MAX; 2];
    }

    /// Takes in a tick's events, before the camera has moved on from `watched`.
    pub fn react(&mut self, scene: &Scene, events: &[Event], watched: TankId, local: TankId) {
        let has_news = events.iter().any(is_news);
        if has_news {
            swap::forecasts(|| self.shots.react_to(scene.world, events));
        }
        self.shots.step(scene.world);
        self.is_person_watched = scene.commander.is_some() && watched == local;
        if scene.world.has_turns() {
            self.turn_line.step(scene, local);
        }
        let news = News {
            scene,
            shots: &self.shots,
            watched,
            person: scene
                .commander
                .map(|_| local)
                .filter(|_| has_the_floor(scene.world, local)),
        };
        self.messages.step(scene.world);
        if has_news || self.shots.has_any_just_fallen() {
            swap::messages(|| self.messages.report(&news, events));
        }
        if let Some(commander) = scene.commander
            && self.messages.is_empty()
        {
            self.hints.step(commander, scene.world, local);
        }
    }

    /// Follows the camera, once that has moved.
    pub fn step(&mut self, scene: &Scene, events: &[Event], director: &Director) {
        self.ticks = self.ticks.wrapping_add(1);
        let world = scene.world;
        let watched = world.tank(director.watched());
        let shown = director.replay().map_or(watched.id, |replay| replay.gunner);
        self.shot_log.step(world, shown, events, &self.shots);
        let has_arrivals = events
            .iter()
            .any(|event| matches!(event, Event::Arrived { .. }));
        self.markers.step(world, watched, self.ticks, has_arrivals);

        if !watched.is_alive() || world.phase() != Phase::Battle {
            self.threat = None;
        } else if self.ticks.is_multiple_of(THREAT_TICKS) {
            let gunner = |threat: Option<Threat>| threat.map(|threat| threat.gunner);
            let before = gunner(self.threat);
            self.threat = Threat::to(watched, world, &self.shots);
            self.is_threat_new =
                self.is_person_watched && self.threat.is_some() && gunner(self.threat) != before;
        }
    }

    pub fn sound_warning(&mut self, speakers: &mut Speakers) {
        if let Some(&cue) = self.turn_line.cue.take() {
            speakers.play(cue);
        }
        if core::mem::take(&mut self.is_threat_new) {
            for &cue in &cues::SHELL_WARNING {
                speakers.play(cue);
            }
        }
    }

    /// The panel while the map is being made.
    pub fn draw_survey(&mut self, canvas: &mut Canvas) {
        self.messages.draw(canvas, 0);
        self.map.draw_survey(canvas);
        self.gauges.draw_blank(canvas);
    }

    /// Draws over the view, which has to be the canvas's current area.
    pub fn draw_overlays(&self, canvas: &mut Canvas, moment: &Moment) {
        let Moment { scene, watched, .. } = *moment;
        if let Some(commander) = watched.commander
            && let Some(cursor) = &commander.cursor
        {
            swap::inventory(|| inventory::draw(canvas, moment, commander, cursor));
            if let Some(threat) = &self.threat {
                swap::inventory(|| threat.draw_warning(canvas, moment, inventory::WARNING_TOP));
            }
            return;
        }
        if let Some(replay) = moment.director.replay().filter(|it| it.has_begun()) {
            return swap::battle_screens(|| {
                replay.draw(canvas, moment);
                mission_banners::draw_outcome(canvas, scene);
            });
        }

        if scene.world.phase() == Phase::Battle {
            self.markers.draw(canvas, moment, &self.shots);
        }
        if let Some(commander) = watched.commander {
            captions::draw(canvas, moment, commander);
        }
        banners::draw(canvas, moment);
        if scene.world.has_turns() {
            swap::battle_screens(|| self.turn_line.draw_banner(canvas, moment));
        }
        // An onlooker's keys are where the warning would be.
        if let Some(threat) = self.threat.filter(|_| watched.tank.id == moment.local) {
            swap::rare_figures(|| {
                threat.draw_warning(canvas, moment, Threat::usual_top(scene.world));
                threat.draw_pointer(canvas, moment);
            });
        }
        if scene.commander.is_some_and(|person| person.shows_scores) {
            swap::inventory(|| scores::draw(canvas, scene, &self.shots));
        }
    }

    pub fn draw_panel(&mut self, canvas: &mut Canvas, moment: &Moment, pace: Pace) {
        let (world, watched) = (moment.scene.world, moment.watched);
        if self.messages.draw(canvas, self.hints.key(moment)) && watched.commander.is_some() {
            swap::messages(|| self.hints.draw(canvas, moment));
        }
        self.gauges
            .draw(canvas, moment, self.shots.of(watched.tank.id));
        if world.has_turns() {
            self.turn_line.draw_row(canvas, moment);
        }

        let period = match (moment.frame.detail, pace) {
            (Detail::High, _) => INSTRUMENT_TICKS,
            (Detail::Low, Pace::Easy) => LOW_INSTRUMENT_TICKS,
            (Detail::Low, Pace::Hurried) => HURRIED_INSTRUMENT_TICKS,
            (Detail::Low, Pace::Late) => return,
        };
        let Some(due) = self.take_due_instrument(period) else {
            return;
        };
        // During a replay the profile looks back along the shot.
        let heading = match moment.director.replay() {
            Some(replay) => replay.shot.way().bearing() + Angle::HALF_TURN,
            None => watched.aim.heading,
        };
        let watched = &Watched {
            aim: Aim {
                heading,
                ..watched.aim
            },
            ..*watched
        };
        let (path, effects) = (&self.shot_log, moment.effects);
        match due {
            Instrument::Map => {
                let dangers = Dangers {
                    shots: &self.shots,
                    threat: self.threat,
                };
                self.map
                    .draw(canvas, world, watched, path, effects, &dangers);
            }
            Instrument::Profile => profile::draw(canvas, world, watched, path, effects),
        }
    }

    /// No frame pays for both instruments. When both are due, they take turns.
    fn take_due_instrument(&mut self, period: u32) -> Option<Instrument> {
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

/// Whether "you" in a message could only mean `local`. At a shared keyboard, that is so only in
/// their own turn.
fn has_the_floor(world: &World, local: TankId) -> bool {
    let setup = world.setup();
    let is_own_shot = setup.mode == Mode::Turns && world.turn_lead() == Some(local);
    !setup.hot_seat || is_own_shot || world.may_act(local)
}

/// The ground changes on many ticks running, and that is nothing to report.
pub(super) fn is_news(event: &Event) -> bool {
    !matches!(
        event,
        Event::GroundChanged(_) | Event::PoolsRose { row: 1.. }
    )
}

#[cfg(test)]
mod tests;
