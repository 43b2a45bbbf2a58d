//! The loop of one match: keys, ticks, a frame, and round again.

mod frames;
mod people;
mod relayed;

use super::controls::Gatherer;
use super::game;
use super::link::Link;
use super::meter::Meter;
use super::options::Options;
use super::pacer::Pacer;
use super::{Controls, Game, MatchKind, MatchPlan, Stage};
use crate::campaign::{DisplayCache, MissionDisplay};
use crate::far::{Text, optional, swap, text};
use crate::hal::{DataError, Duration, Key};
use crate::net::{Input, Inputs};
use crate::settings::LocalStyle;
use crate::ui::{Pause, RestartOffer, Stakes, Ui};
use relayed::Relayed;

/// While skipping, a frame is drawn this often.
const SKIPPING_FRAME: Duration = Duration::from_millis(150);
const DEMO_TICKS: u32 = 2200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Over,
    /// The match is over, and the player wants another with the same set-up.
    Rematch,
    /// The player wants this same match from its start.
    Restart,
    /// For the main menu.
    Left,
    /// The player quit, or `/TICKS` ran out.
    Quit,
}

pub struct Play<'a, G> {
    game: &'a mut G,
    plan: &'a MatchPlan,
    options: &'a Options<'a>,
    meter: &'a mut Meter,
    /// The idle menu's match, which any key ends.
    is_demo: bool,
    pacer: Pacer,
    gatherer: Gatherer,
    /// For as long as the ticks come from the network.
    relayed: Option<Relayed>,
    pause: Option<Pause>,
    mission_display: MissionDisplay,
    display_cache: &'a mut DisplayCache,
    ending: Option<Ending>,
}

impl<'a, G: Game> Play<'a, G> {
    /// The game has been started.
    #[inline(never)]
    pub fn new(
        game: &'a mut G,
        plan: &'a MatchPlan,
        options: &'a Options<'a>,
        meter: &'a mut Meter,
        display_cache: &'a mut DisplayCache,
        ui: &mut Ui,
    ) -> Self {
        Self {
            game,
            plan,
            options,
            meter,
            is_demo: false,
            pacer: Pacer::new(ui.machine.now()),
            gatherer: Gatherer::default(),
            relayed: plan.is_networked.then(Relayed::default),
            pause: None,
            mission_display: MissionDisplay::default(),
            display_cache,
            ending: None,
        }
    }

    pub fn run_demo(&mut self, ui: &mut Ui, link: &mut Link) -> Result<Ending, DataError> {
        self.is_demo = true;
        self.run(ui, link)
    }

    #[inline(never)]
    pub fn run(&mut self, ui: &mut Ui, link: &mut Link) -> Result<Ending, DataError> {
        ui.spoil_scene();
        let style = self.company().map(|terms| terms.style);
        ui.settings.bindings.is_for_two = matches!(style, Some(LocalStyle::Together { .. }));
        ui.set_second_stick_in_use(self.uses_second_stick());
        if let Some(relayed) = &mut self.relayed {
            relayed.is_host = link.node().is_hosting();
            // A late joiner's world may be at the last tick already.
            self.count_ticks(0);
        }
        let mut loaded_stage = self.game.stage();
        self.load_stage(ui, link)?;
        let mut has_looked_again = false;
        loop {
            let mut stage = self.game.stage();
            ui.begin_frame_of_match(stage != Stage::Menu && self.pause.is_none() && !self.is_demo);
            let in_play = stage == Stage::Action && self.pause.is_none();
            if let Some(relayed) = &mut self.relayed {
                optional::network(|| relayed.chat.work(ui, link.node(), self.pause.is_none()));
            }
            self.read_controls(ui);
            if self.relayed.is_some() {
                optional::network(|| self.run_relayed_ticks(ui, link));
            } else {
                self.run_own_ticks(ui);
            }
            match self.game.stage() {
                Stage::Over => _ = self.ending.get_or_insert(Ending::Over),
                next => stage = next,
            }
            if core::mem::replace(&mut loaded_stage, stage) != stage {
                self.load_stage(ui, link)?;
            }
            // Slow ticks and a slow drawing in a row would leave the keys unsent for too long.
            has_looked_again = !has_looked_again && in_play && self.has_had_slow_ticks(ui);
            if has_looked_again {
                continue;
            }
            link.during(|| {
                // Before the drawing, so that sounds start promptly.
                ui.speakers.service(ui.machine);
                self.show_frame(ui, stage == Stage::Menu)
            })?;

            let now = ui.machine.now();
            let took = self.pacer.end_frame(now);
            if in_play {
                self.meter.end_start(now);
                self.meter.count_frame(took);
                ui.follow_frame_rate(took);
            }
            if let Some(ending) = self.ending {
                ui.speakers.silence();
                ui.settings.bindings.is_for_two = false;
                ui.set_second_stick_in_use(false);
                let is_rematch = ui.take_rematch() && ending == Ending::Over;
                return Ok(if is_rematch { Ending::Rematch } else { ending });
            }
        }
    }

    #[inline(never)]
    fn load_effects(&self, ui: &mut Ui, link: &mut Link) {
        link.during(|| ui.load_effects(&self.game.effects()));
    }

    /// Loads the sounds and the pictures of a stage that has just begun.
    #[inline(never)]
    fn load_stage(&mut self, ui: &mut Ui, link: &mut Link) -> Result<(), DataError> {
        self.load_effects(ui, link);
        if self.game.stage() == Stage::Action {
            link.during(|| self.game.prepare(ui))?;
            // The time that the disk took is no part of the match, so no ticks have fallen due.
            self.pacer = Pacer::new(ui.machine.now());
        }
        Ok(())
    }

    fn has_had_slow_ticks(&self, ui: &mut Ui) -> bool {
        const SLOW: Duration = Duration::from_millis(20);
        self.relayed.is_some() && ui.machine.now() - ui.now > SLOW
    }

    /// The constant keeps the code for missions out of a game that has none.
    fn is_mission(&self) -> bool {
        G::MISSIONS.is_some() && self.plan.kind == MatchKind::Mission
    }

    /// The pause menu stops nobody on a network.
    fn is_halted(&self) -> bool {
        self.pause.is_some() && self.relayed.is_none()
    }

    /// In a menu, the frame's key is left for the menu.
    #[inline(never)]
    fn read_controls(&mut self, ui: &mut Ui) {
        if self.options.bench {
            if ui.take_key(Key::ESCAPE) {
                self.ending = Some(Ending::Quit);
            }
            return;
        }
        if self.is_demo {
            if ui.is_interrupted() || self.meter.ticks >= DEMO_TICKS {
                self.ending = Some(Ending::Left);
            }
            return;
        }
        loop {
            // The options close first, so that they are saved.
            let is_in_options = self.pause.as_ref().is_some_and(Pause::hides_view);
            if !is_in_options && ui.take_quit_request() {
                self.ask_to_quit(ui);
            }
            if self.pause.is_some() {
                return ui.ignore_controls_in_use();
            }
            let is_menu = self.game.stage() == Stage::Menu;
            if is_menu {
                ui.ignore_controls_in_use();
            }
            if ui.is_quitting() {
                continue;
            }
            let wants_help = ui.take_key(Key::F1);
            let wants_pause = wants_help || self.game.wants_pause();
            if wants_pause || ui.take_key(Key::ESCAPE) || ui.take_key(Key::PAUSE) {
                let pause = swap::panels(|| Pause::new(ui, wants_help));
                self.open_pause(ui, pause);
            } else if is_menu {
                return;
            } else if ui.key.is_some() {
                self.gatherer.add_key(ui);
                ui.note_key_in_play();
                ui.next_key();
            } else {
                self.gatherer.add_devices(ui);
                return ui.note_clicks_in_play();
            }
        }
    }

    #[inline(never)]
    fn ask_to_quit(&mut self, ui: &mut Ui) {
        if self.loss().is_none() {
            self.ending = Some(Ending::Quit);
            return;
        }
        if self.pause.is_some() {
            // The question would not cover the page that was open.
            ui.spoil_scene();
        }
        let pause = Pause::quit(ui);
        self.open_pause(ui, pause);
    }

    #[inline(never)]
    fn open_pause(&mut self, ui: &mut Ui, pause: Pause) {
        self.pause = Some(pause);
        self.gatherer = Gatherer::default();
        ui.speakers.silence();
    }

    /// A network match cannot be restarted, since it is the other players' too.
    #[inline(never)]
    fn stakes(&self) -> Stakes {
        let restart = match self.game.restart_labels() {
            _ if self.plan.is_networked => RestartOffer::Nothing,
            Some(labels) => RestartOffer::RoundOrMatch(labels),
            None => RestartOffer::Match,
        };
        let loss = self.loss();
        Stakes {
            loss,
            restart,
            has_objectives: self.is_mission(),
        }
    }

    /// What the player would lose by leaving now, if anything.
    #[inline(never)]
    fn loss(&self) -> Option<Text> {
        if self.plan.autopilot || self.plan.kind == MatchKind::Trial || self.game.is_decided() {
            return None;
        }
        Some(match &self.relayed {
            Some(relayed) if relayed.is_host => {
                text!("You are the host, so the match ends for everybody.")
            }
            Some(_) => text!("The computer will take your seat."),
            None if self.is_mission() => text!("The mission will have to be begun again."),
            None => self
                .game
                .loss_warning()
                .unwrap_or(text!("The match and its scores will be lost.")),
        })
    }

    #[inline(never)]
    fn run_own_ticks(&mut self, ui: &mut Ui) {
        let due = self.pacer.take_ticks(ui.now);
        if self.is_halted() {
            return;
        }
        for left in (0..if self.options.bench { 1 } else { due }).rev() {
            self.tick(ui);
            if left > 0 && self.pacer.puts_off(left, ui.machine.now() - ui.now) {
                break;
            }
        }
        while self.game.stage() == Stage::Skipping
            && self.ending.is_none()
            && ui.machine.now() - ui.now < SKIPPING_FRAME
        {
            self.tick(ui);
            ui.speakers.silence();
        }
    }

    #[inline(never)]
    fn tick(&mut self, ui: &mut Ui) {
        if !self.can_step() {
            return;
        }
        if self.options.scene {
            self.game.pose_scene(self.meter.ticks, ui.speakers);
            return self.count_ticks(1);
        }
        let stage = self.game.stage();
        let mut inputs: Inputs = [None; _];
        match self.company() {
            Some(terms) => self.collect_inputs(ui, terms, &mut inputs),
            None => inputs[usize::from(self.plan.local_seat)] = Some(self.local_input(ui)),
        }
        game::step(self.game, &inputs, ui.speakers);
        if matches!(stage, Stage::Action | Stage::Skipping) {
            self.count_ticks(1);
        }
    }

    #[inline(never)]
    fn can_step(&self) -> bool {
        self.ending.is_none() && self.game.stage() != Stage::Over
    }

    #[inline(never)]
    fn local_input(&mut self, ui: &mut Ui) -> Input {
        let controls = self.take_controls(ui);
        game::local_input(self.game, &controls)
    }

    /// What has been done since the last tick, or nothing if it was meant for a menu.
    fn take_controls(&mut self, ui: &mut Ui) -> Controls {
        let is_typing = self
            .relayed
            .as_ref()
            .is_some_and(|relayed| relayed.chat.is_open());
        let is_busy = is_typing || self.pause.is_some() || self.game.stage() == Stage::Menu;
        let mut controls = Controls::default();
        if !self.plan.autopilot {
            let gathered = self.gatherer.take(ui);
            if !is_busy {
                controls = gathered;
            }
        }
        controls
    }

    fn count_ticks(&mut self, ticks: u32) {
        self.meter.ticks += ticks;
        if self.meter.has_reached(self.options.ticks) && !self.is_demo {
            self.ending = Some(Ending::Quit);
        }
    }
}
