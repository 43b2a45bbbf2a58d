//! What is read from the disk for a race, and saved after it: records, the ghost and the cup.

use super::{Racer, scene};
use crate::games::racer::cups;
use crate::games::racer::sim::{Mode, Phase};
use crate::ui::Ui;

impl Racer {
    pub(super) fn load_records(&mut self, ui: &mut Ui) {
        let (scene, scratch) = (
            scene(&self.state, &self.people, &self.ghost),
            self.view.scenery.lend_block(),
        );
        if let Err(error) = self.timekeeper.load(ui.machine, scratch, &scene) {
            ui.notify(format_args!("{error}"));
        }
        // Any race can make a ghost, but it is seen only by somebody who is alone on the track.
        let is_alone = scene.world.cars().len() == 1;
        if let Some(key) = self.timekeeper.key()
            && let Err(error) = self.ghost.load((ui.machine, scratch), key, is_alone)
        {
            ui.notify(format_args!("{error}"));
        }
        self.view
            .set_record(self.timekeeper.lap_to_beat().filter(|_| is_alone));
    }

    pub(super) fn save_results(&mut self, ui: &mut Ui) {
        let (scene, scratch) = (
            scene(&self.state, &self.people, &self.ghost),
            self.view.scenery.lend_block(),
        );
        if let Err(error) = self.timekeeper.save(ui.machine, scratch, &scene) {
            ui.notify(format_args!("Not saved: {error}"));
        }
        if let Err(error) = self.ghost.save(ui.machine, scratch) {
            ui.notify(format_args!("Not saved: {error}"));
        }
        let world = &self.state.simulation;
        let has_ended = matches!(
            world.phase(),
            Phase::Standings | Phase::Verdict | Phase::Over
        );
        if has_ended && world.round.race > 0 && world.round.is_last() {
            let player = ui.player_name();
            if let Err(error) = cups::forget(ui.machine, scratch, &player, world.round.cup_seed) {
                ui.notify(format_args!("{error}"));
            }
        } else if !world.setup().is_networked {
            self.save_cup(ui);
        }
    }

    /// Saves the cup as it stands for its next race. On a network only the leader has its tracks.
    pub(super) fn save_cup(&mut self, ui: &mut Ui) {
        let world = &self.state.simulation;
        let is_worth_saving = world.setup().mode == Mode::Races && self.state.local.is_person();
        let Some(round) = world
            .next_round()
            .filter(|it| is_worth_saving && it.races == self.calendar.count())
        else {
            return;
        };
        let (player, mut begun) = (ui.player_name(), self.people.terms.for_saving(round));
        let disk = (
            &mut *ui.machine as &mut dyn crate::hal::Files,
            self.view.scenery.lend_block(),
        );
        if let Err(error) = self.calendar.save_cup(disk, &player, &mut begun) {
            ui.notify(format_args!("Not saved: {error}"));
        }
    }
}
