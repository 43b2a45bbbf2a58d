//! Supplies each of the career's screens with what it needs from the game and from the disk.

use super::Game;
use super::career_saving::{CareerKeeper, stops};
use super::missions::{missions_of, parts_of};
use crate::campaign::career::{Progress, Record, Results, stop_of};
use crate::campaign::screens::{
    Briefing, BriefingChoice, Catalogue, Chart, Debriefing, DebriefingChoice, MapChoice,
    MissionPage, Occasion, PageChoice, PlayersOf, load_marks, show_ending, show_map, show_players,
    show_unreadable_career,
};
use crate::campaign::{Campaign, Career, MissionName, Mistake, Placing, read_mission};
use crate::far::{bank, text};
use crate::gfx::{Typed, check_picture, medals};
use crate::hal::{Area, DataError};
use crate::math::Seat;
use crate::mission::Difficulty;

/// # Panics
/// In a game that has no campaign.
const fn campaign_of<G: Game>() -> &'static Campaign {
    G::Simulation::CAMPAIGN.expect("the game has a campaign")
}

/// What the map and the list of missions remember from one visit to the next.
pub(super) struct Selection {
    pub mission: MissionName,
    pub difficulty: Difficulty,
}

impl<G: Game> CareerKeeper<'_, '_, G> {
    /// Lets `read` look at the player's career. The spare block is overwritten.
    fn read_career<T>(&mut self, read: impl FnOnce(&Record, Option<DataError>) -> T) -> T {
        bank::careers(|| {
            let (player, spare) = (self.ui.player_name(), self.game.spare_block());
            let (record, error) = self.careers.load(self.ui.machine, spare, &player);
            read(&record, error)
        })
    }

    #[inline(never)]
    pub(super) fn progress(&mut self) -> Progress {
        self.read_career(|record, _| Progress::of(record, stops::<G>()))
    }

    #[inline(never)]
    pub(super) fn results(&mut self, mission: &MissionName) -> Results {
        self.read_career(|record, _| record.results(mission))
    }

    /// Returns the difficulty that the player last chose, once they have been told if their career
    /// cannot be read.
    #[inline(never)]
    pub(super) fn check_career(&mut self) -> Result<Difficulty, DataError> {
        let (difficulty, error) = self.read_career(|record, error| (record.difficulty(), error));
        if let Some(error) = error {
            show_unreadable_career(self.ui, &error)?;
        }
        Ok(difficulty)
    }

    /// Finds a missing or broken picture before a mission is played, and not after it.
    #[inline(never)]
    pub(super) fn check_pictures(&mut self) -> Result<(), DataError> {
        let campaign = campaign_of::<G>();
        for scenery in [&campaign.won, &campaign.lost, &campaign.ending] {
            check_picture(self.ui.machine, scenery.picture_file, Area::SCREEN)?;
        }
        check_picture(self.ui.machine, medals::FILE, medals::SHEET)
    }

    /// It is saved with the next result, or else on the way out to DOS.
    #[inline(never)]
    pub(super) fn keep_difficulty(&mut self, difficulty: Difficulty) {
        let player = self.ui.player_name();
        bank::careers(|| {
            (self.careers).change(&player, |changes| changes.choose_difficulty(difficulty));
        });
    }

    /// For the main menu: who is playing, and where Continue leads.
    #[inline(never)]
    pub(super) fn describe_progress(&mut self) -> Typed {
        let progress = self.progress();
        let mut line = Typed::EMPTY;
        line.push(self.ui.player_name().as_bytes());
        let count = progress.stops.len();
        let rest = match progress.next().map(|stop| stop + 1) {
            Some(next) => Typed::new(format_args!("{} {next} of {count}", text!(": mission"))),
            None => Typed::of(text!(": campaign won")),
        };
        line.push(rest.as_bytes());
        line
    }

    pub(super) fn show_players(&mut self) -> Result<(), DataError> {
        let game = PlayersOf {
            stops: stops::<G>(),
            counters: G::Simulation::COUNTERS,
        };
        show_players(self.ui, self.careers, &game, self.game.spare_block())
    }

    /// The catalogue goes into the spare block, so the career is read into the back buffer.
    #[inline(never)]
    fn read_catalogue(&mut self) -> Catalogue {
        bank::careers(|| {
            self.ui.spoil_scene();
            let (player, scratch) = (self.ui.player_name(), self.ui.canvas.lend_pixels());
            let (record, _) = self.careers.load(self.ui.machine, scratch, &player);
            let (program, spare) = (G::INFO.program, self.game.spare_block());
            Catalogue::read(self.ui.machine, program, stops::<G>(), &record, spare)
        })
    }

    #[inline(never)]
    pub(super) fn show_map(&mut self, chosen: &mut Selection) -> Result<MapChoice, DataError> {
        let catalogue = self.read_catalogue();
        let mut stop = stop_of(stops::<G>(), &chosen.mission)
            .or(catalogue.progress.next())
            .unwrap_or(stops::<G>().len() - 1);
        let mut difficulty = chosen.difficulty;
        let missions = (&catalogue, self.game.spare_block());
        let choice = show_map(
            self.ui,
            campaign_of::<G>(),
            missions,
            &mut stop,
            &mut difficulty,
        )?;
        chosen.mission = stops::<G>()[stop].name();
        self.choose_difficulty(chosen, difficulty);
        Ok(choice)
    }

    pub(super) fn choose_difficulty(&mut self, chosen: &mut Selection, difficulty: Difficulty) {
        if core::mem::replace(&mut chosen.difficulty, difficulty) != difficulty {
            self.keep_difficulty(difficulty);
        }
    }

    /// Returns whether the player has chosen a mission, which then has no mistake. The game's own
    /// mission is overwritten either way.
    #[inline(never)]
    pub(super) fn show_mission_list(
        &mut self,
        chosen: &mut Selection,
        has_locks: bool,
    ) -> Result<bool, DataError> {
        let catalogue = self.read_catalogue();
        load_marks(self.ui, self.game.spare_block())?;
        let missions = (catalogue, &*self.game.spare_block());
        let mut page = MissionPage::new(missions, &chosen.mission, chosen.difficulty, has_locks);
        loop {
            let choice = page.run(self.ui, self.game.spare_block())?;
            chosen.difficulty = page.difficulty;
            let (PageChoice::Check(name) | PageChoice::Play(name)) = choice else {
                return Ok(false);
            };
            chosen.mission = name;
            let mistake = self.load_mission(chosen).err();
            if mistake.is_none() && choice == PageChoice::Play(name) {
                return Ok(true);
            }
            page.report(self.game.spare_block(), mistake.as_ref());
        }
    }

    /// Reads a mission into the game's tracker, in place of the last.
    #[inline(never)]
    pub(super) fn load_mission(&mut self, chosen: &Selection) -> Result<(), Mistake> {
        let game = (G::INFO.program, &missions_of::<G>().vocabulary);
        let (parts, file) = (parts_of(self.game), (chosen.mission, chosen.difficulty));
        parts.tracker.stop();
        read_mission(
            self.ui.machine,
            game,
            file,
            &mut parts.tracker.mission,
            parts.words,
        )
    }

    /// Draws the briefing of the mission that the game holds, for the player in `seat`.
    #[inline(never)]
    pub(super) fn open_briefing(
        &mut self,
        briefing: &mut Briefing,
        seat: Seat,
    ) -> Result<(), DataError> {
        let speaker = parts_of(self.game).tracker.mission.speaker;
        briefing.draw_frame(self.ui, G::CAST.zip(speaker), self.game.spare_block())?;
        self.ui.play_tune(campaign_of::<G>().map.tune_file);

        // Only a tracker that has been started knows who is there at first, and what they are to do.
        let start = |game: &mut G| parts_of(game).tracker.start(&|other| other == seat);
        start(self.game);
        let vocabulary = &missions_of::<G>().vocabulary;
        let chart = match vocabulary.placing {
            Placing::ByGame => Chart::of_whole_field(vocabulary.far_corner),
            Placing::ByFile { .. } => {
                Chart::around(parts_of(self.game).tracker, vocabulary.far_corner)
            }
        };
        chart.draw_grid(self.ui.canvas);
        self.game.draw_chart_ground(self.ui, &chart)?;
        start(self.game);
        let parts = parts_of(self.game);
        chart.draw_symbols(self.ui.canvas, &parts, seat);
        briefing.draw_words(self.ui, &parts);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn briefing_frame(&mut self, briefing: &mut Briefing) -> Option<BriefingChoice> {
        self.ui.begin_frame();
        let choice = briefing.show(self.ui, &parts_of(self.game));
        self.ui.end_frame();
        choice
    }

    /// For the mission that has just been decided.
    #[inline(never)]
    pub(super) fn open_debriefing(&mut self, occasion: &Occasion) -> Result<Debriefing, DataError> {
        load_marks(self.ui, self.game.spare_block())?;
        Debriefing::open(self.ui, campaign_of::<G>(), &parts_of(self.game), occasion)
    }

    #[inline(never)]
    pub(super) fn debriefing_frame(&mut self, page: &mut Debriefing) -> Option<DebriefingChoice> {
        self.ui.begin_frame();
        let choice = page.show(self.ui, self.game.spare_block());
        self.ui.end_frame();
        choice
    }

    #[inline(never)]
    pub(super) fn show_ending(&mut self) -> Result<(), DataError> {
        let medal_counts = self.progress().medal_counts();
        load_marks(self.ui, self.game.spare_block())?;
        show_ending(
            self.ui,
            campaign_of::<G>(),
            self.game.spare_block(),
            medal_counts,
        )
    }
}
