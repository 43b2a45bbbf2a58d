//! Missions on the network: choosing one in the lobby, and its briefing.

use super::briefing_wait::BriefingWait;
use super::career_flow::has_campaign;
use super::career_screens::Selection;
use super::failure::Failure;
use super::missions::parts_of;
use super::rules::{mission_in, write_mission_rules};
use super::session::Session;
use super::{BadOption, Fault, Game};
use crate::campaign::screens::{Briefing, Occasion};
use crate::campaign::{DIFFICULTIES, LONGEST_TITLE, MissionName};
use crate::far::{bank, text};
use crate::hal::{DataError, Duration, Key};
use crate::math::Seat;
use crate::mission::Difficulty;
use crate::net::{MOST_SEATS, Node, Settings, Status};
use crate::settings::Choices;
use crate::ui::{Lobby, LobbyChoice, LobbyMission, Ui, draw_waiting};

/// One frame of the lobby, with the mission that its leader has chosen.
pub(super) fn show_lobby<G: Game>(
    lobby: &mut Lobby,
    ui: &mut Ui,
    node: &mut Node,
    choices: &mut Choices,
) -> Option<LobbyChoice> {
    let settings = *node.settings();
    let difficulty;
    let mission = match mission_in(&settings) {
        _ if G::MISSIONS.is_none() => LobbyMission::Impossible,
        None => LobbyMission::NotChosen,
        Some((number, title)) => {
            difficulty = DIFFICULTIES.word(number);
            let difficulty = difficulty.as_bytes();
            LobbyMission::Chosen { title, difficulty }
        }
    };
    lobby.show(ui, node, (&G::INFO.front, G::OWN_PAGES), choices, mission)
}

/// For the mission that the game holds.
#[inline(never)]
pub(super) fn mission_rules(game: &mut impl Game, seed: u32) -> Settings {
    let parts = parts_of(game);
    let (mission, mut buffer) = (&parts.tracker.mission, [0; LONGEST_TITLE]);
    let title = parts.words.read(mission.title, &mut buffer);
    write_mission_rules(seed, mission.seats().size(), mission.difficulty, title)
}

impl<G: Game> Session<'_, '_, G> {
    /// The constant keeps the code for missions out of a game that has none.
    pub(super) fn offered_mission(&self) -> Option<(MissionName, Difficulty)> {
        self.lobby_mission.filter(|_| G::MISSIONS.is_some())
    }

    /// For `/MISSION` with `/HOST` or `/JOIN`, where a batch file has to learn of a mistake.
    pub(super) fn check_unasked_mission(
        &mut self,
        name: MissionName,
        difficulty: Difficulty,
    ) -> Result<(), Failure<'static>> {
        self.load_mission(name, difficulty)?;
        let most = parts_of(self.game).tracker.mission.seats().size();
        if self.options.humans.is_some_and(|humans| humans > most) {
            let (least, most) = (1, most.into());
            return Err(Failure::Option(BadOption {
                typed: b"/HUMANS",
                fault: Fault::NeedsNumber { least, most },
            }));
        }
        Ok(())
    }

    /// Returns whether the game now holds a mission to offer. The file is read each time, since
    /// another leader's mission may have been played in between.
    #[inline(never)]
    pub(super) fn load_offered_mission(&mut self) -> bool {
        if let Some((name, difficulty)) = self.offered_mission()
            && let Err(mistake) = self.load_mission(name, difficulty)
        {
            self.lobby_mission = None;
            self.ui.notify(format_args!("{mistake}"));
        }
        self.offered_mission().is_some()
    }

    /// Whether this station leads a lobby that has more people than its mission has seats.
    #[inline(never)]
    pub(super) fn is_mission_overcrowded(&mut self) -> bool {
        self.offered_mission().is_some() && {
            let seats = parts_of(self.game).tracker.mission.seats().size();
            let node = self.link.node();
            (seats..MOST_SEATS as u8).any(|seat| node.member(seat).is_some())
        }
    }

    #[inline(never)]
    pub(super) fn choose_lobby_mission(&mut self) -> Result<(), DataError> {
        self.link.node().hold_start(true);
        if const { G::MISSIONS.is_none() } {
            return Ok(());
        }
        let (mission, difficulty) = self.lobby_mission.unwrap_or_default();
        let mut chosen = Selection {
            mission,
            difficulty,
        };
        let has_locks = false;
        if self.with_keeper(|it| bank::campaign(|| it.show_mission_list(&mut chosen, has_locks)))? {
            self.lobby_mission = Some((chosen.mission, chosen.difficulty));
        }
        Ok(())
    }

    /// Shows the briefing until the player has read it, or the others have waited long enough.
    #[inline(never)]
    fn read_briefing(&mut self, wait: &mut BriefingWait) -> Result<(), DataError> {
        let seat = Seat(self.link.node().me().map_or(0, |me| me.colour));
        let mut briefing = Briefing::on_network();
        self.with_keeper(|it| bank::briefings(|| it.open_briefing(&mut briefing, seat)))?;
        let mut choice = None;
        while choice.is_none() && wait.goes_on(self.link.node()) {
            choice = self.with_keeper(|it| bank::briefings(|| it.briefing_frame(&mut briefing)));
        }
        Ok(())
    }

    /// For a station that has finished a match. If that was a mission, shows the debriefing until
    /// the player leaves it, the lobby moves on, or it has kept the others waiting long enough.
    #[inline(never)]
    pub(super) fn debrief_together(&mut self) -> Result<(), DataError> {
        const LONGEST_READING: Duration = Duration::from_millis(30_000);

        if const { !has_campaign::<G>() }
            || self.options.auto
            || parts_of(self.game).tracker.outcome().is_none()
        {
            return Ok(());
        }
        self.link.node().set_ready(false);
        self.link.node().hold_start(true);
        let occasion = Occasion {
            best_millis: None,
            is_unsaved: self.careers.has_unsaved_changes(),
            is_networked: true,
        };
        let mut page = self.with_keeper(|it| bank::briefings(|| it.open_debriefing(&occasion)))?;
        let (opened, mut choice) = (self.ui.machine.now(), None);
        while choice.is_none()
            && self.ui.machine.now() - opened < LONGEST_READING
            && !matches!(
                self.link.node().status(),
                Status::Starting | Status::Playing
            )
        {
            choice = self.with_keeper(|it| bank::briefings(|| it.debriefing_frame(&mut page)));
        }
        Ok(())
    }

    /// Shows the briefing, and then waits for the others to have read it. Returns false if the
    /// player leaves, or the match is lost.
    #[inline(never)]
    pub(super) fn brief_together(&mut self) -> Result<bool, DataError> {
        let mut wait = BriefingWait::default();
        if const { has_campaign::<G>() } && self.options.wants_briefing() {
            self.read_briefing(&mut wait)?;
        }
        BriefingWait::say_ready(self.link.node());
        while wait.goes_on(self.link.node()) {
            if self
                .options
                .ticks
                .is_some_and(|last| self.link.node().ticks_in_all() >= last)
            {
                break;
            }
            self.begin_menu_frame(text!("MISSION"))?;
            bank::lobby(|| draw_waiting(self.ui, text!("Waiting for the others...")));
            let gives_up = self.ui.take_key(Key::ESCAPE);
            self.link.during(|| self.ui.end_frame());
            if gives_up {
                return Ok(false);
            }
        }
        Ok(self.link.node().status() == Status::Playing)
    }
}
