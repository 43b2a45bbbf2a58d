//! From the list of matches, through the lobby, to a match on the network and back.

use super::failure::Failure;
use super::link::NoNetwork;
use super::play::Ending;
use super::rules::{read_rules, write_rules};
use super::session::{Session, start};
use super::{Game, MatchKind, MatchPlan, Sharing};
use crate::far::{Text, bank, overlaid, text};
use crate::hal::{DataError, Duration};
use crate::net::{Hosting, Node, Reason, Status};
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
    fn begin_menu_frame(&mut self, title: Text) -> Result<(), DataError> {
        self.link.during(|| {
            self.ui.play_tune(G::INFO.front.tune_file);
            self.ui.set_backdrop(title)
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
            match self.link.node().status() {
                Status::Out(reason) => return Ok(Err(reason)),
                Status::Playing => match self.play_relayed()? {
                    Ok(ending @ (Ending::Over | Ending::Rematch))
                        if self.link.node().status() == Status::Playing =>
                    {
                        self.link.node().finish();
                        self.seed = self.seed.wrapping_add(1);
                        can_start = self.offer(kind, choices)?;
                        lobby.starts_when_ready = ending == Ending::Rematch;
                        let is_ready = self.options.auto || ending == Ending::Rematch;
                        self.link.node().set_ready(is_ready);
                    }
                    visit => return Ok(visit),
                },
                _ => {
                    self.begin_menu_frame(text!("LOBBY"))?;
                    let node = self.link.node();
                    let mut shown = *choices;
                    if !node.is_leader() {
                        shown = read_rules(G::INFO.setup, node.settings()).1;
                    }
                    let choice =
                        bank::lobby(|| lobby.show(self.ui, node, &G::INFO.front, &mut shown));
                    if node.is_leader() {
                        *choices = shown;
                    }
                    self.link.during(|| self.ui.end_frame());
                    match choice {
                        Some(LobbyChoice::Leave) => return Ok(Ok(Ending::Left)),
                        Some(LobbyChoice::NewSetup) => can_start = self.offer(kind, choices)?,
                        Some(LobbyChoice::Start) if can_start => self.link.node().start(),
                        // This says again what is wrong.
                        Some(LobbyChoice::Start) => can_start = self.offer(kind, choices)?,
                        None => {}
                    }
                    let is_held = !can_start || lobby.is_in_setup();
                    self.link.node().hold_start(is_held);
                }
            }
        }
    }

    /// Gives the node all that it needs should it lead. Returns whether the match can be played.
    #[inline(never)]
    fn offer(&mut self, kind: MatchKind, choices: &Choices) -> Result<bool, DataError> {
        let can_start = self
            .link
            .during(|| overlaid(|| self.game.load_match(self.ui, kind, choices)))?;
        let node = self.link.node();
        // If a match has begun meanwhile, the block holds its data.
        let has_begun = matches!(node.status(), Status::Starting | Status::Playing);
        if G::INFO.sharing == Sharing::SetUp && !has_begun {
            let length = node.data().map_or(0, |data| self.game.write_shared(data));
            node.set_data_bytes(length);
        }
        node.set_settings(&write_rules(G::INFO.setup, self.seed, kind, choices));
        node.hold_start(!can_start);
        Ok(can_start)
    }

    #[inline(never)]
    fn play_relayed(&mut self) -> Result<Visit, DataError> {
        self.meter.begin_start(self.ui.machine.now());
        let node = self.link.node();
        let (kind, choices) = read_rules(G::INFO.setup, node.settings());
        let plan = MatchPlan {
            kind,
            seed: node.settings().seed,
            choices,
            people: *node.starters(),
            is_networked: true,
            local_seat: node.me().map_or(0, |me| me.colour),
            autopilot: self.options.auto,
        };
        let is_late = node.joined_late();
        self.meter.ticks = node.ticks_in_all();

        if G::INFO.sharing == Sharing::SetUp && !self.read_shared() {
            return Ok(Err(Reason::BadData));
        }
        self.link.during(|| overlaid(|| start(self.game, &plan)));
        if G::INFO.sharing == Sharing::Snapshots && is_late && !self.read_shared() {
            return Ok(Err(Reason::BadData));
        }
        if !plan.autopilot {
            self.ui.notify(format_args!("Press F2 to chat"));
        }
        self.run_match(&plan).map(Ok)
    }

    fn read_shared(&mut self) -> bool {
        let length = self.link.node().data_bytes();
        let data = self.link.node().data();
        data.is_some_and(|data| self.game.read_shared(data, length))
    }
}
