//! The way through a program: intro, menus, matches, credits.

use super::career_flow::has_campaign;
use super::failure::Failure;
use super::link::Link;
use super::meter::Meter;
use super::options::Options;
use super::play::{Ending, Play};
use super::speed_test::warn_once_if_slow;
use super::{AfterScreen, BadOption, Fault, Game, MatchKind, MatchPlan, SEATS_ROW};
use crate::campaign::career::Careers;
use crate::campaign::{DisplayCache, MissionName};
use crate::far::bank;
use crate::gfx::Wash;
use crate::hal::DataError;
use crate::mission::{Difficulty, Outcome};
use crate::net::{Name, Starter};
use crate::settings::{self, Choices, Complaints, usual_choices};
use crate::ui::{Cursor, SetupChoice, TitleChoice, Ui};

pub struct Session<'a, 'ui, G> {
    pub game: &'a mut G,
    pub ui: &'a mut Ui<'ui>,
    pub options: &'a Options<'a>,
    pub meter: &'a mut Meter,
    pub link: &'a mut Link,
    pub careers: &'a mut Careers,
    pub display_cache: DisplayCache,
    /// For the next match.
    pub seed: u32,
    /// What this station offers whenever it leads a lobby, in place of a skirmish.
    pub lobby_mission: Option<(MissionName, Difficulty)>,
}

impl<G: Game> Session<'_, '_, G> {
    pub fn run(&mut self, complaints: &Complaints) -> Result<(), Failure<'static>> {
        bank::loaders(|| self.game.load_at_start_up(self.ui))?;
        let typed_name = self.options.name;
        self.ui.forced_name = typed_name.and_then(|name| settings::Name::new(name.as_bytes()));
        self.careers.change_player(&self.ui.player_name());
        let track = self.options.track.filter(|_| G::HAS_TRACKS);
        if let Some(name) = track
            && let Err(cause) = bank::own_pages(|| self.game.choose_track(self.ui, name))
        {
            return Err(Failure::Option(BadOption {
                typed: b"/TRACK",
                fault: Fault::Track(cause),
            }));
        }
        if let Some(venue) = self.options.venue {
            if self.meet_unasked(venue)? == Ending::Quit {
                return Ok(());
            }
        } else if let Some(name) = self.options.mission.filter(|_| G::MISSIONS.is_some()) {
            if self.play_unasked_mission(name)? == Ending::Quit {
                return Ok(());
            }
        } else if self.options.quick || self.options.auto {
            if self.play_unasked()? == Ending::Quit {
                return Ok(());
            }
        } else if track.is_some() {
            let (kind, choices) = self.unasked_local_match();
            if self.play(kind, &choices)? == Ending::Quit {
                return Ok(());
            }
        } else {
            bank::menus(|| self.welcome(complaints))?;
        }
        bank::start_up(|| {
            self.ui
                .set_without_saving(|settings| self.options.choose(G::INFO, &mut settings.setup));
        });
        Ok(self.run_menus()?)
    }

    fn welcome(&mut self, complaints: &Complaints) -> Result<(), DataError> {
        self.ui
            .show_intro(&G::INFO.front, self.game.spare_block())?;
        if !complaints.is_empty() {
            self.ui.show_complaints(complaints)?;
        }
        // A run with `/TICKS` is a batch file's, which would not expect another page.
        if self.options.ticks.is_none() {
            warn_once_if_slow(self.ui)?;
        }
        Ok(())
    }

    /// `/QUICK` and `/AUTO` take the usual set-up and not the saved one, so that a batch file gets
    /// the same world on every PC.
    #[inline(never)]
    pub(super) fn unasked_match(&self) -> (MatchKind, Choices) {
        let Options { quick, auto, .. } = *self.options;
        let mut choices = self.ui.settings.setup;
        if quick || auto {
            choices = usual_choices(G::INFO.setup);
        }
        bank::start_up(|| self.options.choose(G::INFO, &mut choices));
        let kind = if quick {
            MatchKind::Quick
        } else {
            MatchKind::Full
        };
        (kind, choices)
    }

    fn unasked_local_match(&self) -> (MatchKind, Choices) {
        let (kind, mut choices) = self.unasked_match();
        if let Some(terms) = G::LOCAL_PLAY {
            terms.fit(&mut choices);
        }
        (kind, choices)
    }

    pub(super) fn play_unasked(&mut self) -> Result<Ending, DataError> {
        let (kind, choices) = self.unasked_local_match();
        loop {
            match self.play(kind, &choices)? {
                Ending::Over => {}
                ending => return Ok(ending),
            }
        }
    }

    fn run_menus(&mut self) -> Result<(), DataError> {
        let front = &G::INFO.front;
        let mut cursor = Cursor::default();
        while !self.ui.is_quitting() {
            let mut ending = Ending::Left;
            match self.show_title(&mut cursor)? {
                choice @ (TitleChoice::Continue | TitleChoice::Campaign) => {
                    if const { has_campaign::<G>() } {
                        ending = self.run_campaign(choice == TitleChoice::Continue)?;
                    }
                }
                TitleChoice::Players => bank::campaign(|| self.keeper().show_players())?,
                TitleChoice::Start => {
                    if let Some(choices) = bank::menus(|| self.set_up())? {
                        ending = self.play(MatchKind::Full, &choices)?;
                    }
                }
                TitleChoice::OwnScreen(which) => {
                    while ending != Ending::Quit
                        && bank::own_screens(|| self.game.show_own_screen(self.ui, which))?
                            == AfterScreen::Trial
                    {
                        let choices = self.ui.settings.setup;
                        ending = self.play(MatchKind::Trial, &choices)?;
                        if ending == Ending::Quit && self.game.holds_back_quit() {
                            self.ui.request_quit();
                            ending = Ending::Left;
                        }
                    }
                }
                TitleChoice::Network => ending = self.browse()?,
                TitleChoice::Instructions => bank::menus(|| self.ui.show_instructions(front))?,
                TitleChoice::Options => bank::menus(|| self.ui.show_options())?,
                TitleChoice::Credits => bank::menus(|| {
                    self.ui.show_credits(front);
                    self.ui.canvas.set_wash(Wash::NONE);
                }),
                TitleChoice::Idle => self.play_demo()?,
                TitleChoice::Quit => {
                    bank::menus(|| self.ui.show_credits(front));
                    ending = Ending::Quit;
                }
            }
            self.follow_player_name();
            if ending == Ending::Quit {
                break;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn show_title(&mut self, cursor: &mut Cursor) -> Result<TitleChoice, DataError> {
        bank::menus(|| {
            let mut progress = None;
            if const { has_campaign::<G>() } {
                progress = Some(self.keeper().describe_progress());
            }
            (self.ui).show_title(&G::INFO.front, progress.as_ref(), cursor)
        })
    }

    /// Returns the choices to play with, unless the player backs out.
    fn set_up(&mut self) -> Result<Option<Choices>, DataError> {
        loop {
            let (mut choices, mut summary) = (self.ui.settings.setup, None);
            if !G::OWN_PAGES.is_empty() {
                let summarise = || self.game.summarise_own_pages(self.ui, &choices);
                summary = Some(bank::own_pages(summarise));
            }
            let cast = G::CAST.map(|cast| (cast, self.game.spare_block()));
            let (pages, own_pages) = (G::INFO.front.setup_pages, (G::OWN_PAGES, summary.as_ref()));
            let choice = (self.ui).show_setup(pages, own_pages, G::LOCAL_PLAY, cast)?;
            choices = self.ui.settings.setup;
            match choice {
                SetupChoice::OwnPage(which) if !G::OWN_PAGES.is_empty() => {
                    let show = || self.game.show_own_page(self.ui, which, &mut choices, true);
                    if bank::own_pages(show)? {
                        return Ok(Some(choices));
                    }
                    self.ui.settings.setup = choices;
                }
                _ => return Ok((choice == SetupChoice::Start).then_some(choices)),
            }
        }
    }

    /// Plays a match with all its legs, and any restarts and rematches of it. A restart keeps the
    /// seed.
    #[inline(never)]
    fn play(&mut self, kind: MatchKind, choices: &Choices) -> Result<Ending, DataError> {
        loop {
            let mut ending = self.play_once(kind, choices)?;
            while ending == Ending::Over && self.game.has_next_leg() {
                self.seed = self.seed.wrapping_add(1);
                self.meter.begin_start(self.ui.machine.now());
                self.game.load_next_leg(self.ui)?;
                ending = self.play_loaded(kind, choices)?;
            }
            if ending != Ending::Restart {
                self.seed = self.seed.wrapping_add(1);
            }
            if !matches!(ending, Ending::Restart | Ending::Rematch) {
                return Ok(ending);
            }
        }
    }

    pub(super) fn play_once(
        &mut self,
        kind: MatchKind,
        choices: &Choices,
    ) -> Result<Ending, DataError> {
        self.meter.begin_start(self.ui.machine.now());
        if !self.game.load_match(self.ui, kind, choices)? {
            return Ok(Ending::Left);
        }
        self.play_loaded(kind, choices)
    }

    fn play_loaded(&mut self, kind: MatchKind, choices: &Choices) -> Result<Ending, DataError> {
        let mut plan = self.plan(kind, self.seed, choices);
        plan.autopilot = self.options.auto;
        self.game.amend_plan(&mut plan);
        start(self.game, &plan);
        if self.options.scene {
            bank::world_building(|| self.game.arrange_scene());
        }
        self.run_match(&plan)
    }

    #[inline(never)]
    pub(super) fn run_match(&mut self, plan: &MatchPlan) -> Result<Ending, DataError> {
        let is_part_of_career = self.is_part_of_career(plan);
        if is_part_of_career && plan.kind == MatchKind::Mission && !plan.is_networked {
            self.with_careers(|keeper| keeper.restore_possessions());
        }
        self.load_pictures(plan.kind)?;
        let ticks_before = self.meter.ticks;
        let mut play = Play::new(
            self.game,
            plan,
            self.options,
            self.meter,
            &mut self.display_cache,
            self.ui,
        );
        let ending = bank::resident(|| play.run(self.ui, self.link))?;
        self.link.during(|| self.game.after_match(self.ui));
        if is_part_of_career {
            let ticks = self.meter.ticks - ticks_before;
            self.with_careers(|keeper| keeper.count_match(plan, ticks));
        }
        let outcome = (self.game.mission_parts()).and_then(|parts| parts.tracker.outcome());
        self.meter.has_won = outcome.map(|outcome| outcome == Outcome::Won);
        // The pilot would only play the same mission again.
        let is_last = plan.autopilot && plan.kind == MatchKind::Mission && ending == Ending::Over;
        Ok(if is_last { Ending::Quit } else { ending })
    }

    #[inline(never)]
    fn load_pictures(&mut self, kind: MatchKind) -> Result<(), DataError> {
        let (game, ui) = (&mut *self.game, &mut *self.ui);
        self.link
            .during(|| bank::loaders(|| game.load_pictures(ui.machine, ui.canvas, kind)))
    }

    /// It takes neither a seed nor any ticks from the player's own matches.
    #[inline(never)]
    fn play_demo(&mut self) -> Result<(), DataError> {
        let mut choices = usual_choices(G::INFO.setup);
        choices[SEATS_ROW] = G::INFO.setup[SEATS_ROW].range.most();
        if !self.game.load_match(self.ui, MatchKind::Quick, &choices)? {
            self.ui.spoil_scene();
            return Ok(());
        }
        let plan = self.plan(MatchKind::Quick, self.ui.now.0, &choices);
        let mut meter = Meter::default();
        start(self.game, &plan);
        self.load_pictures(plan.kind)?;
        let mut play = Play::new(
            self.game,
            &plan,
            self.options,
            &mut meter,
            &mut self.display_cache,
            self.ui,
        );
        bank::resident(|| play.run_demo(self.ui, self.link))?;
        Ok(())
    }

    #[inline(never)]
    pub(super) fn player_name(&self) -> Name {
        Name::new(self.ui.player_name().as_bytes())
    }

    /// For the people at this PC, whose seats the computer plays.
    #[inline(never)]
    fn plan(&self, kind: MatchKind, seed: u32, choices: &Choices) -> MatchPlan {
        let mut people = [None; _];
        let count = match G::LOCAL_PLAY {
            Some(terms) if kind != MatchKind::Trial => terms.people(choices),
            _ => 1,
        };
        for (person, seat) in people.iter_mut().enumerate().take(count.into()) {
            *seat = Some(Starter {
                name: Name::new(self.ui.name_of_person(person).as_bytes()),
                outfit: self.game.outfit(choices),
            });
        }
        MatchPlan {
            kind,
            seed,
            choices: *choices,
            people,
            is_networked: false,
            local_seat: 0,
            autopilot: true,
        }
    }
}

#[inline(never)]
pub(super) fn start<G: Game>(game: &mut G, plan: &MatchPlan) {
    bank::world_building(|| {
        if let Some(parts) = game.mission_parts() {
            match plan.kind {
                MatchKind::Mission => parts.tracker.start(&|seat| plan.has_person(seat)),
                _ => parts.tracker.stop(),
            }
        }
        game.state().start(plan, G::INFO.most_seats());
        game.after_start(plan);
    });
}
