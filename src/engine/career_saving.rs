//! What a match takes from a player's career when it starts, and adds to it when it ends.

use super::link::Link;
use super::session::Session;
use super::{Game, MatchKind, MatchPlan, Stage};
use crate::campaign::career::{Careers, Possessions, Stop, read_player, stop_of, totals};
use crate::campaign::{Career, MissionName};
use crate::far::{bank, overlaid, text};
use crate::math::{Seat, ticks_to_millis};
use crate::mission::{Difficulty, Medal};
use crate::settings::Name;
use crate::ui::Ui;

/// Less of an unfinished match than this is not worth a write to the disk.
const SHORTEST_COUNTED_SECONDS: u32 = 30;

/// How a mission came out.
#[derive(Clone, Copy)]
struct MissionResult {
    name: MissionName,
    difficulty: Difficulty,
    /// `None` for a defeat.
    medal: Option<Medal>,
    millis: u32,
}

/// The parts of a [`Session`] that careers and their screens need. The link is not among them, so
/// that it can be kept going meanwhile. Its methods are for work in an overlay bank.
pub(super) struct CareerKeeper<'a, 'ui, G> {
    pub game: &'a mut G,
    pub ui: &'a mut Ui<'ui>,
    pub careers: &'a mut Careers,
}

/// The campaign's missions, if the game has one.
pub const fn stops<G: Game>() -> &'static [Stop] {
    match G::Simulation::CAMPAIGN {
        Some(campaign) => campaign.stops,
        None => &[],
    }
}

impl<'ui, G: Game> Session<'_, 'ui, G> {
    pub(super) fn keeper(&mut self) -> CareerKeeper<'_, 'ui, G> {
        self.link_and_keeper().1
    }

    fn link_and_keeper(&mut self) -> (&mut Link, CareerKeeper<'_, 'ui, G>) {
        let keeper = CareerKeeper {
            game: &mut *self.game,
            ui: &mut *self.ui,
            careers: &mut *self.careers,
        };
        (self.link, keeper)
    }

    /// Keeps the network going during `work`.
    pub(super) fn with_keeper<T>(&mut self, work: impl FnOnce(&mut CareerKeeper<G>) -> T) -> T {
        let (link, mut keeper) = self.link_and_keeper();
        link.during(|| overlaid(|| work(&mut keeper)))
    }

    pub(super) fn with_careers(&mut self, work: impl FnOnce(&mut CareerKeeper<G>)) {
        self.with_keeper(|keeper| bank::careers(|| work(keeper)));
    }

    /// Whether a person plays this match in earnest.
    pub(super) fn is_part_of_career(&self, plan: &MatchPlan) -> bool {
        let is_staged = self.options.bench || self.options.scene;
        !is_staged && !plan.autopilot && plan.kind != MatchKind::Trial
    }

    /// Call it whenever the player may have typed another name.
    #[inline(never)]
    pub(super) fn follow_player_name(&mut self) {
        if self.careers.is_another_name(&self.ui.player_name()) {
            self.with_careers(|keeper| keeper.follow_player_name());
        }
    }
}

impl<G: Game> CareerKeeper<'_, '_, G> {
    fn follow_player_name(&mut self) {
        let (name, spare) = (self.ui.player_name(), self.game.spare_block());
        self.careers.follow_name(self.ui.machine, spare, &name);
    }

    /// Saves whatever is waiting, and tells the player if that fails.
    #[inline(never)]
    pub(super) fn save(&mut self) {
        let (files, spare) = (&mut *self.ui.machine, self.game.spare_block());
        if let Err(error) = self.careers.save(files, spare) {
            let words = text!("Career not saved");
            self.ui.notify(format_args!("{words}: {error}"));
        }
    }

    /// For a mission that has just been started on this PC alone.
    /// The spare block may be in use by now, so the file is
    /// read into the back buffer, which the match is about to draw anew.
    #[inline(never)]
    pub(super) fn restore_possessions(&mut self) {
        let name = self.game.mission_parts().map(|parts| parts.words.name);
        if name.is_some_and(|name| stop_of(stops::<G>(), &name).is_some()) {
            self.ui.spoil_scene();
            let player = self.ui.player_name();
            let scratch = self.ui.canvas.lend_pixels();
            // The briefing has reported a file that cannot be read.
            let (record, _) = self.careers.load(self.ui.machine, scratch, &player);
            let owned = Possessions::new(&record, stops::<G>());
            (self.game.state().simulation).restore_possessions(Seat(0), &owned);
        }
    }

    /// Adds a match that has just ended, after `ticks` of action, to the careers of the people at
    /// this PC, and saves them.
    #[inline(never)]
    pub(super) fn count_match(&mut self, plan: &MatchPlan, ticks: u32) {
        let seconds = ticks_to_millis(ticks) / 1000;
        let goes_on = self.game.has_next_leg();
        let is_decided = match self.game.mission_parts() {
            Some(parts) if plan.kind == MatchKind::Mission => parts.tracker.outcome().is_some(),
            _ if goes_on => false,
            _ => self.game.is_decided() || self.game.stage() == Stage::Over,
        };
        if !is_decided && seconds < SHORTEST_COUNTED_SECONDS {
            return;
        }
        self.follow_player_name();
        for person in 0..plan.local_people() {
            let player = self.ui.name_of_person(person.into());
            // A guest at this PC does not use up a player's file without being asked.
            if person > 0 && !self.has_career(&player) {
                continue;
            }
            self.careers.change(&player, |changes| {
                changes.add_to_total(totals::SECONDS, seconds);
            });
            if is_decided {
                self.count_result(plan, &player, Seat(plan.local_seat + person));
            }
        }
        self.save();
    }

    fn has_career(&mut self, player: &Name) -> bool {
        let length = read_player(self.ui.machine, self.game.spare_block(), player);
        length.is_ok_and(|length| length > 0)
    }

    #[inline(never)]
    fn count_result(&mut self, plan: &MatchPlan, player: &Name, seat: Seat) {
        let tally = self.game.state().simulation.tally(seat);
        let mission = self.mission_result(plan);
        let (played, won, has_won) = match mission {
            Some(result) => (
                totals::MISSIONS,
                totals::MISSIONS_WON,
                result.medal.is_some(),
            ),
            None => (totals::MATCHES, totals::MATCHES_WON, tally.has_won),
        };
        self.careers.change(player, |changes| {
            changes.add_to_total(played, 1);
            changes.add_to_total(won, has_won.into());
            changes.add_to_total(totals::ON_NETWORK, plan.is_networked.into());
            changes.add_counts(G::Simulation::COUNTERS, &tally.counts);
        });
        // A mission on the network is the host's file, and is played without anybody's possessions.
        if let Some(result) = mission.filter(|_| has_won && !plan.is_networked) {
            self.count_win(player, seat, &result);
        }
    }

    fn mission_result(&mut self, plan: &MatchPlan) -> Option<MissionResult> {
        let parts = self.game.mission_parts()?;
        (plan.kind == MatchKind::Mission).then(|| MissionResult {
            name: parts.words.name,
            difficulty: parts.tracker.mission.difficulty,
            medal: parts.tracker.medal(),
            millis: ticks_to_millis(parts.tracker.ticks().into()),
        })
    }

    #[inline(never)]
    fn count_win(&mut self, player: &Name, seat: Seat, result: &MissionResult) {
        let Some(medal) = result.medal else { return };
        let (before, _) = (self.careers).load(self.ui.machine, self.game.spare_block(), player);
        let is_first_win = before.results(&result.name).best_medal().is_none();
        let revision = before.revision();
        let simulation = &self.game.state().simulation;
        self.careers.change(player, |changes| {
            changes.add_win(&result.name, result.difficulty, medal, result.millis);
            if is_first_win && stop_of(stops::<G>(), &result.name).is_some() {
                simulation.list_possessions(seat, &mut changes.replace_possessions(revision));
            }
        });
    }
}
