//! The way through a campaign on one PC: the map, a briefing, the mission, its debriefing, and back.

use super::Game;
use super::career_saving::stops;
use super::career_screens::Selection;
use super::missions::parts_of;
use super::play::Ending;
use super::session::Session;
use crate::campaign::screens::{
    Briefing, BriefingChoice, DebriefingChoice, MapChoice, Occasion, show_mistake,
};
use crate::campaign::{Career, MissionName};
use crate::far::bank;
use crate::hal::DataError;
use crate::math::Seat;

/// Checking this constant keeps the campaign's code out of a game that has none.
pub(super) const fn has_campaign<G: Game>() -> bool {
    G::MISSIONS.is_some() && G::Simulation::CAMPAIGN.is_some()
}

/// How the player has come away from a mission.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Return {
    /// They had not won it before.
    WithFirstWin,
    Otherwise,
    ToDos,
}

impl<G: Game> Session<'_, '_, G> {
    /// With `continues`, it begins at the next mission's briefing, and otherwise on the map.
    #[inline(never)]
    pub(super) fn run_campaign(&mut self, mut continues: bool) -> Result<Ending, DataError> {
        let mut chosen = Selection {
            mission: MissionName::default(),
            difficulty: bank::campaign(|| self.keeper().check_career())?,
        };
        let mut is_in_list = false;
        while !self.ui.is_quitting() {
            let has_chosen = bank::campaign(|| {
                if core::mem::take(&mut continues) && self.choose_next(&mut chosen) {
                    return Ok(true);
                }
                self.choose_mission(&mut chosen, &mut is_in_list)
            })?;
            if !has_chosen {
                break;
            }
            match self.visit_mission(&mut chosen, true)? {
                Return::ToDos => return Ok(Ending::Quit),
                Return::WithFirstWin if !is_in_list => {
                    bank::campaign(|| self.choose_next(&mut chosen));
                }
                _ => {}
            }
        }
        Ok(Ending::Left)
    }

    /// For `/MISSION` when a person plays.
    #[inline(never)]
    pub(super) fn visit_unasked_mission(&mut self, name: MissionName) -> Result<Ending, DataError> {
        let mut chosen = Selection {
            mission: name,
            difficulty: self.options.difficulty,
        };
        let is_briefed = self.options.wants_briefing();
        if is_briefed {
            bank::campaign(|| self.keeper().check_career())?;
        }
        Ok(match self.visit_mission(&mut chosen, is_briefed)? {
            Return::ToDos => Ending::Quit,
            _ => Ending::Left,
        })
    }

    /// Returns false if every mission has been won.
    #[inline(never)]
    fn choose_next(&mut self, chosen: &mut Selection) -> bool {
        let next = self.keeper().progress().next();
        if let Some(stop) = next {
            chosen.mission = stops::<G>()[stop].name();
        }
        next.is_some()
    }

    /// The map, and the list that it leads to. Returns false if the player leaves the map.
    fn choose_mission(
        &mut self,
        chosen: &mut Selection,
        is_in_list: &mut bool,
    ) -> Result<bool, DataError> {
        let mut keeper = self.keeper();
        loop {
            if *is_in_list {
                let before = chosen.difficulty;
                *is_in_list = keeper.show_mission_list(chosen, true)?;
                if chosen.difficulty != before {
                    keeper.keep_difficulty(chosen.difficulty);
                }
                if *is_in_list {
                    return Ok(true);
                }
                chosen.mission = MissionName::default();
            }
            match keeper.show_map(chosen)? {
                MapChoice::Play => return Ok(true),
                MapChoice::Back => return Ok(false),
                // The list then opens at its top, where players' own missions are.
                MapChoice::AllMissions => {
                    (*is_in_list, chosen.mission) = (true, Default::default())
                }
            }
        }
    }

    /// One mission, as many times as the player likes. Unless `needs_briefing`, it has been loaded.
    #[inline(never)]
    fn visit_mission(
        &mut self,
        chosen: &mut Selection,
        mut needs_briefing: bool,
    ) -> Result<Return, DataError> {
        bank::briefings(|| self.keeper().check_pictures())?;
        let (mut has_won, mut has_first_win) = (false, false);
        loop {
            if core::mem::take(&mut needs_briefing) && !bank::briefings(|| self.brief(chosen))? {
                break;
            }
            let before = bank::briefings(|| self.keeper().results(&chosen.mission));
            let ending = self.play_mission()?;
            if parts_of(self.game).tracker.medal().is_some() {
                has_won = true;
                has_first_win |= before.best_medal().is_none();
            }
            let best_millis = before.best_millis[chosen.difficulty as usize];
            match ending {
                Ending::Quit => return Ok(Return::ToDos),
                Ending::Left => break,
                Ending::Restart | Ending::Rematch => {}
                Ending::Over => match bank::briefings(|| self.debrief(best_millis))? {
                    DebriefingChoice::Retry => {}
                    DebriefingChoice::Briefing => needs_briefing = true,
                    DebriefingChoice::Leave => break,
                },
            }
        }
        bank::briefings(|| {
            let is_last = stops::<G>()
                .last()
                .is_some_and(|it| it.name() == chosen.mission);
            match has_won && is_last && !self.ui.is_quitting() {
                true => self.keeper().show_ending(),
                false => Ok(()),
            }
        })?;
        Ok(match has_first_win {
            true => Return::WithFirstWin,
            false => Return::Otherwise,
        })
    }

    /// Loads the mission, and returns whether the player starts it.
    fn brief(&mut self, chosen: &mut Selection) -> Result<bool, DataError> {
        let (mut keeper, mut briefing) = (self.keeper(), Briefing::default());
        loop {
            if let Err(mistake) = keeper.load_mission(chosen) {
                return show_mistake(keeper.ui, &mistake).map(|()| false);
            }
            keeper.open_briefing(&mut briefing, Seat(0))?;
            let choice = loop {
                if let Some(choice) = keeper.briefing_frame(&mut briefing) {
                    break choice;
                }
            };
            match choice {
                BriefingChoice::NextDifficulty => {
                    keeper.choose_difficulty(chosen, chosen.difficulty.next());
                }
                _ => return Ok(choice == BriefingChoice::Start),
            }
        }
    }

    fn debrief(&mut self, best_millis: Option<u32>) -> Result<DebriefingChoice, DataError> {
        let occasion = Occasion {
            best_millis,
            is_unsaved: self.careers.has_unsaved_changes(),
            is_networked: false,
        };
        let mut keeper = self.keeper();
        let mut debriefing = keeper.open_debriefing(&occasion)?;
        loop {
            if let Some(choice) = keeper.debriefing_frame(&mut debriefing) {
                return Ok(choice);
            }
        }
    }
}
