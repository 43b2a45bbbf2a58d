//! From the list of matches, through the lobby, to a match on the network and back.

use super::failure::Failure;
use super::link::NoNetwork;
use super::lobby_missions::{mission_rules, show_lobby};
use super::missions::choices_for_mission;
use super::play::Ending;
use super::rules::{read_rules, write_rules};
use super::session::{Session, start};
use super::shared_data::{append_mission, borrows_block, take_mission};
use super::{Game, MatchKind, MatchPlan, Sharing};
use crate::far::{Text, bank, overlaid, text};
use crate::hal::{DataError, Duration};
use crate::net::{Hosting, Node, Phase, Reason, Status};
use crate::settings::Choices;
use crate::ui::{Browser, BrowserChoice, Lobby, LobbyChoice, Venue};

/// Longer than the relay itself waits for the last station.
const LONGEST_STAY: Duration = Duration::from_millis(6000);
const LONGEST_FAREWELL: Duration = Duration::from_millis(1000);

/// How a visit ended, or why it never came to a match.
type Visit = Result<Ending, Reason>;

impl<G: Game> Session<'_, '_, G> {
    /// For `/HOST` and `/JOIN`, where a batch file has to learn of a refusal.
    pub(super) fn meet_unasked(&mut self, venue: Venue) -> Result<Ending, Failure<'static>> {
        self.link.open(self.ui.machine)?;
        if let Some((name, difficulty)) = self.offered_mission() {
            self.check_unasked_mission(name, difficulty)?;
        }
        let (kind, mut choices) = self.unasked_match();
        let visit = self.visit(venue, kind, &mut choices)?;
        match visit.map_err(Failure::NotAdmitted)? {
            Ending::Over if self.options.auto => Ok(self.play_unasked()?),
            ending => Ok(ending),
        }
    }

    #[inline(never)]
    pub(super) fn browse(&mut self) -> Result<Ending, DataError> {
        if self.options.no_network {
            bank::lobby(|| self.ui.show_network_is_off())?;
            return Ok(Ending::Left);
        }
        if let Err(lack) = self.link.open(self.ui.machine) {
            bank::lobby(|| match lack {
                NoNetwork::NoNetbios => self.ui.show_no_netbios(),
                NoNetwork::NoMemory(shortage) => self.ui.show_no_memory_for_network(shortage),
            })?;
            return Ok(Ending::Left);
        }
        let mut browser = Browser::new(&self.player_name());
        let ending = loop {
            self.begin_menu_frame(text!("NETWORK"))?;
            let choice = bank::lobby(|| browser.show(self.ui, self.link.node()));
            self.link.during(|| self.ui.end_frame());
            match choice {
                None => {}
                Some(BrowserChoice::Back) => break Ending::Left,
                Some(BrowserChoice::Enter(venue)) => {
                    let mut choices = self.ui.settings.setup;
                    let visit = self.visit(venue, MatchKind::Full, &mut choices)?;
                    self.ui.settings.setup = choices;
                    match visit {
                        Ok(Ending::Quit) => return Ok(Ending::Quit),
                        Ok(_) => {}
                        Err(reason) => self.ui.notify(format_args!("{}", reason.text())),
                    }
                }
            }
        };
        self.ui.save_settings();
        Ok(ending)
    }

    #[inline(never)]
    pub(super) fn begin_menu_frame(&mut self, title: Text) -> Result<(), DataError> {
        self.link.during(|| {
            overlaid(|| {
                self.ui.play_tune(G::INFO.front.tune_file);
                self.ui.set_backdrop(title)
            })
        })?;
        self.ui.begin_frame();
        self.ui.ignore_controls_in_use();
        Ok(())
    }

    /// `kind` and `choices` count whenever this station leads.
    #[inline(never)]
    fn visit(
        &mut self,
        venue: Venue,
        kind: MatchKind,
        choices: &mut Choices,
    ) -> Result<Visit, DataError> {
        let name = self.player_name();
        self.link.node().set_player(&name, 0);
        self.link.node().set_outfit(self.game.outfit(choices));
        let can_start = self.offer(kind, choices)?;
        if !can_start && self.options.humans.is_some() {
            return Ok(Ok(Ending::Left));
        }
        bank::lobby(|| match venue {
            Venue::Join(name) => self.link.node().join(&name),
            Venue::Host(name) => self.link.node().host(&Hosting {
                name,
                humans: self.options.humans.unwrap_or(0),
                ticks: self.options.ticks,
            }),
        });
        let visit = self.stay(kind, choices, can_start);

        let machine = &mut *self.ui.machine;
        let is_host = matches!(venue, Venue::Host(_));
        if is_host && self.meter.mismatch.is_some() {
            // So that the others hear of it before they lose their host.
            self.link.wait(machine, LONGEST_FAREWELL, |_| false);
        } else if is_host && self.meter.has_reached(self.options.ticks) {
            self.link.wait(machine, LONGEST_STAY, Node::is_relay_done);
        } else if is_host && self.options.auto && self.meter.has_won.is_some() {
            // The others need the relay until they too have come to the mission's end.
            self.link.node().finish();
            let have_finished = |node: &Node| node.phase() == Phase::Lobby;
            self.link.wait(machine, LONGEST_STAY, have_finished);
        }
        self.link.node().leave();
        let has_left = |node: &Node| node.status() == Status::Browsing;
        self.link.wait(machine, LONGEST_FAREWELL, has_left);
        visit
    }

    /// The lobby, and one match after another.
    fn stay(
        &mut self,
        kind: MatchKind,
        choices: &mut Choices,
        mut can_start: bool,
    ) -> Result<Visit, DataError> {
        let mut lobby = Lobby::default();
        self.link.node().set_ready(self.options.auto);
        loop {
            if self.is_mission_waiting() {
                self.pass_mission();
            }
            match self.link.node().status() {
                Status::Out(reason) => return Ok(Err(reason)),
                Status::Playing => match self.play_relayed()? {
                    Ok(ending @ (Ending::Over | Ending::Rematch))
                        if self.link.node().status() == Status::Playing =>
                    {
                        let has_next_leg = self.game.has_next_leg();
                        let leads_next_leg = has_next_leg && self.link.node().is_leader();
                        // The relay may start again as soon as everybody has finished, so the next
                        // leg is loaded first.
                        if leads_next_leg {
                            let (game, ui) = (&mut *self.game, &mut *self.ui);
                            self.link.during(|| overlaid(|| game.load_next_leg(ui)))?;
                        }
                        self.link.node().finish();
                        self.debrief_together()?;
                        self.seed = self.seed.wrapping_add(1);
                        if leads_next_leg {
                            self.hand_over(kind, choices, true);
                        } else {
                            can_start = self.offer(kind, choices)?;
                        }
                        let goes_on = has_next_leg || ending == Ending::Rematch;
                        lobby.starts_when_ready = goes_on;
                        self.link.node().set_ready(self.options.auto || goes_on);
                    }
                    visit => return Ok(visit),
                },
                _ if self.lobby_frame(&mut lobby, kind, choices, &mut can_start)? => {}
                _ => return Ok(Ok(Ending::Left)),
            }
        }
    }

    /// Returns false if the player leaves. It has a stack frame of its own, because that of
    /// [`stay`](Self::stay) lasts through the match.
    #[inline(never)]
    fn lobby_frame(
        &mut self,
        lobby: &mut Lobby,
        kind: MatchKind,
        choices: &mut Choices,
        can_start: &mut bool,
    ) -> Result<bool, DataError> {
        self.begin_menu_frame(text!("LOBBY"))?;
        let node = self.link.node();
        let mut shown = *choices;
        if !node.is_leader() {
            shown = read_rules(G::INFO.setup, node.settings()).1;
        }
        let choice = bank::lobby(|| show_lobby::<G>(lobby, self.ui, node, &mut shown));
        if node.is_leader() {
            *choices = shown;
        }
        self.link.during(|| self.ui.end_frame());
        match choice {
            Some(LobbyChoice::Leave) => return Ok(false),
            Some(LobbyChoice::NewSetup) => *can_start = self.offer(kind, choices)?,
            Some(LobbyChoice::OwnPage(which)) => self.show_own_page(which, choices)?,
            Some(LobbyChoice::Mission) => {
                self.choose_lobby_mission()?;
                *can_start = self.offer(kind, choices)?;
            }
            Some(LobbyChoice::Skirmish) => {
                self.lobby_mission = None;
                *can_start = self.offer(kind, choices)?;
            }
            Some(LobbyChoice::Start) if self.is_mission_overcrowded() => {
                let words = text!("This mission has too few seats for everybody");
                self.ui.notify(format_args!("{words}"));
            }
            Some(LobbyChoice::Start) if *can_start => self.link.node().start(),
            // This says again what is wrong.
            Some(LobbyChoice::Start) => *can_start = self.offer(kind, choices)?,
            None => {}
        }
        let is_held = !*can_start || lobby.is_in_setup() || self.is_mission_overcrowded();
        self.link.node().hold_start(is_held);
        Ok(true)
    }

    /// The lobby's list of settings comes back afterwards, and offers the match when it is closed.
    fn show_own_page(&mut self, which: usize, choices: &mut Choices) -> Result<(), DataError> {
        if G::OWN_PAGES.is_empty() {
            return Ok(());
        }
        let node = self.link.node();
        let leads = node.is_leader();
        node.set_ready(false);
        let (game, ui) = (&mut *self.game, &mut *self.ui);
        let show = || game.show_own_page(ui, which, choices, leads);
        self.link.during(|| bank::own_pages(show))?;
        self.link.node().set_outfit(self.game.outfit(choices));
        Ok(())
    }

    /// Loads the match that this station would lead. Returns whether it can be played.
    #[inline(never)]
    fn offer(&mut self, kind: MatchKind, choices: &Choices) -> Result<bool, DataError> {
        let has_mission = self.load_offered_mission();
        let (kind, choices) = match has_mission {
            true => (MatchKind::Mission, choices_for_mission(self.game)),
            false => (kind, *choices),
        };
        let can_start = self
            .link
            .during(|| overlaid(|| self.game.load_match(self.ui, kind, &choices)))?;
        self.hand_over(kind, &choices, can_start);
        Ok(can_start)
    }

    /// Gives the node all that it needs to lead the match that the game has loaded.
    fn hand_over(&mut self, kind: MatchKind, choices: &Choices, can_start: bool) {
        let has_mission = G::MISSIONS.is_some() && kind == MatchKind::Mission;
        let node = self.link.node();
        // If a match has begun meanwhile, the block holds its data.
        let has_begun = matches!(node.status(), Status::Starting | Status::Playing);
        if !has_begun && let Some(data) = node.data() {
            let own_length = match G::INFO.sharing {
                Sharing::SetUp => self.game.write_shared(data),
                _ => 0,
            };
            let length = append_mission(self.game, kind, data, own_length);
            node.set_data_bytes(length);
        }
        if !has_begun && borrows_block::<G>() {
            node.promise_data(has_mission);
        }
        node.set_settings(&match has_mission {
            true => mission_rules(self.game, self.seed),
            false => write_rules(G::INFO.setup, self.seed, kind, choices),
        });
        node.hold_start(!can_start);
    }

    #[inline(never)]
    fn play_relayed(&mut self) -> Result<Visit, DataError> {
        let node = self.link.node();
        let (kind, mut choices) = read_rules(G::INFO.setup, node.settings());
        let is_late = node.joined_late();
        let length = node.data_bytes();
        let data = node.data().unwrap_or(self.ui.canvas.lend_pixels());
        let Some(own_length) = take_mission(self.game, kind, data, length) else {
            return Ok(Err(if is_late {
                Reason::Begun
            } else {
                Reason::BadData
            }));
        };
        let is_mission = G::MISSIONS.is_some() && kind == MatchKind::Mission;
        if is_mission {
            choices = choices_for_mission(self.game);
        }
        let plan = MatchPlan {
            kind,
            seed: node.settings().seed,
            choices,
            people: *node.starters(),
            is_networked: true,
            local_seat: node.me().map_or(0, |me| me.colour),
            autopilot: self.options.auto,
        };
        if is_mission && plan.local_seat >= plan.seats() {
            return Ok(Err(Reason::Full));
        }
        if is_mission && !is_late && !self.brief_together()? {
            return Ok(match self.link.node().status() {
                Status::Out(reason) => Err(reason),
                _ => Ok(Ending::Left),
            });
        }
        self.meter.begin_start(self.ui.machine.now());
        self.meter.ticks = self.link.node().ticks_in_all();

        if G::INFO.sharing == Sharing::SetUp && !self.read_shared(own_length) {
            return Ok(Err(Reason::BadData));
        }
        self.link.during(|| overlaid(|| start(self.game, &plan)));
        if G::INFO.sharing == Sharing::Snapshots && is_late && !self.read_shared(own_length) {
            return Ok(Err(Reason::BadData));
        }
        if !plan.autopilot {
            self.ui.notify(format_args!("Press F2 to chat"));
        }
        self.run_match(&plan).map(Ok)
    }

    fn read_shared(&mut self, length: u16) -> bool {
        let data = self.link.node().data();
        data.is_some_and(|data| self.game.read_shared(data, length))
    }
}
