//! Reading a mission into a game, and playing it on this PC alone.

use super::career_flow::has_campaign;
use super::career_screens::Selection;
use super::failure::Failure;
use super::play::Ending;
use super::session::Session;
use super::{Game, MatchKind, SEATS_ROW};
use crate::campaign::{MissionName, MissionParts, Missions, Mistake};
use crate::hal::DataError;
use crate::mission::Difficulty;
use crate::settings::{Choices, usual_choices};

/// # Panics
/// In a game that has no missions.
pub(super) const fn missions_of<G: Game>() -> &'static Missions {
    G::MISSIONS.expect("the game has missions")
}

/// # Panics
/// In a game that has no missions.
#[inline(never)]
pub(super) fn parts_of(game: &mut impl Game) -> MissionParts<'_> {
    game.mission_parts().expect("the game has missions")
}

/// For the mission that the game holds.
#[inline(never)]
pub(super) fn choices_for_mission<G: Game>(game: &mut G) -> Choices {
    let mut choices = usual_choices(G::INFO.setup);
    choices[SEATS_ROW] = parts_of(game).tracker.mission.seats().size().into();
    choices
}

impl<G: Game> Session<'_, '_, G> {
    /// Reads a mission into the game's tracker, in place of the last.
    #[inline(never)]
    pub(super) fn load_mission(
        &mut self,
        name: MissionName,
        difficulty: Difficulty,
    ) -> Result<(), Mistake> {
        let chosen = Selection {
            mission: name,
            difficulty,
        };
        self.with_keeper(|keeper| keeper.load_mission(&chosen))
    }

    /// One match of the mission that has been loaded. The next has another seed, unless the player
    /// asks for a restart.
    #[inline(never)]
    pub(super) fn play_mission(&mut self) -> Result<Ending, DataError> {
        let choices = choices_for_mission(self.game);
        let ending = self.play_once(MatchKind::Mission, &choices)?;
        if ending != Ending::Restart {
            self.seed = self.seed.wrapping_add(1);
        }
        Ok(ending)
    }

    /// For `/MISSION`.
    pub(super) fn play_unasked_mission(
        &mut self,
        name: MissionName,
    ) -> Result<Ending, Failure<'static>> {
        self.load_mission(name, self.options.difficulty)?;
        if const { has_campaign::<G>() } && !self.options.auto {
            return Ok(self.visit_unasked_mission(name)?);
        }
        loop {
            match self.play_mission()? {
                Ending::Restart | Ending::Rematch => {}
                ending => return Ok(ending),
            }
        }
    }
}
