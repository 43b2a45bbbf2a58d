//! What the engine asks of a game. `docs/new-game.md` walks through it.

use super::{BadTrack, Controls, MatchState, Simulation};
use crate::audio::{EffectSet, EffectTable, Jukebox, Speakers};
use crate::campaign::{Career, Chart, MissionParts, Missions};
use crate::far::{Arena, FarBlock, Text};
use crate::gfx::{Canvas, Typed};
use crate::hal::{Area, DataError, Files};
use crate::math::{Fixed, Seat};
use crate::net::{Input, Inputs, MOST_DATA_BYTES, MOST_SEATS, Outfit, Starter};
use crate::settings::{Action, Bindings, Choices, Detail, LocalPlay, SEATS_ROW, Setting};
use crate::ui::{Cast, Frontage, OwnPage, Ui};

/// What a game sends over the network, beside choices and inputs. Either kind of data costs
/// [`Game::SHARED_BYTES`], and snapshots cost 16 KB more. The engine sends a mission by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Nothing,
    /// What [`Game::load_match`] read on the leader's PC.
    SetUp,
    /// The whole world, so that people can join a match in progress.
    Snapshots,
}

/// The fixed facts about a game.
pub struct GameInfo {
    /// The program's name, without `.EXE`.
    pub program: &'static str,
    pub title: &'static str,
    /// A seed whose match shows the game at its busiest.
    pub bench_seed: u32,
    /// Stations play together only if theirs agree. Raise it whenever the same inputs would give
    /// another world.
    pub rules_version: u8,
    pub sharing: Sharing,
    /// Exactly what [`Game::new`] takes.
    pub far_paragraphs: u16,
    pub effects: EffectTable,
    /// All of them. Only a game with a `.WAV` among them gets the means to stream one.
    pub tunes: &'static [&'static str],
    pub actions: &'static [Action],
    /// What a player chooses before a match, starting with [`SEATS_ROW`].
    pub setup: &'static [Setting],
    pub front: Frontage,
    /// A part of the screen that every frame of action redraws, so that the engine can cover it.
    /// At least 180 by 160.
    pub main_view: Area,
}

impl GameInfo {
    pub const fn most_seats(&self) -> u8 {
        self.setup[SEATS_ROW].range.most() as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchKind {
    /// From the set-up screen, with whatever menus the game has between its rounds.
    Full,
    /// Straight into the action: for `/QUICK`, the benchmark and the idle menu.
    Quick,
    /// Asked for by one of the game's own screens, which gets the player back afterwards.
    Trial,
    /// The engine has read a mission into the game's tracker, and has started that. The seats are
    /// the mission's, and the other choices are the defaults.
    Mission,
}

/// How a match is to begin. A world may depend on everything here but the last two fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchPlan {
    pub kind: MatchKind,
    pub seed: u32,
    /// Each is within the range of its row in [`GameInfo::setup`].
    pub choices: Choices,
    /// `None` in the computer's seats. A seat's number is also its colour.
    pub people: [Option<Starter>; MOST_SEATS],
    /// Then nothing may wait for one player for more than a minute.
    pub is_networked: bool,
    pub local_seat: u8,
    /// The computer plays the local seat, and no records are kept.
    pub autopilot: bool,
}

impl MatchPlan {
    pub fn seats(&self) -> u8 {
        self.choices[SEATS_ROW] as u8
    }

    pub fn has_person(&self, seat: Seat) -> bool {
        matches!(self.people.get(seat.index()), Some(Some(_)))
    }

    /// How many people play at this PC. If there are several, they have the first seats.
    pub fn local_people(&self) -> u8 {
        match self.is_networked {
            true => 1,
            false => self.people.iter().flatten().count() as u8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The world is being made. Its screen need not be drawn anew on every frame.
    Loading,
    /// Only these ticks and frames count in the summary.
    Action,
    /// The action, run as fast as it will go for a player who has asked to skip it.
    Skipping,
    /// The world goes on, but the keys and the screen belong to [`Game::show_menu`].
    Menu,
    Over,
}

/// Where the player goes from one of a game's own screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterScreen {
    MainMenu,
    Trial,
}

/// What a frame is drawn with.
pub struct Frame<'a> {
    /// How far to blend from the tick before last to the last, from 0 to 1.
    pub between: Fixed,
    /// Only then may a view spread slow work over several frames. `/BENCH` has to draw the same
    /// pictures on every PC.
    pub is_real_time: bool,
    /// Its ticks have taken unusually long, so whatever can wait for another frame should.
    pub is_late: bool,
    pub detail: Detail,
    pub bindings: &'a Bindings,
    /// The engine will lay a mission's radio message over this frame.
    pub is_radio_on: bool,
}

/// One station's view of a [`Simulation`], and its screens.
pub trait Game {
    type Simulation: Simulation + Career;

    const INFO: &'static GameInfo;

    /// The most that [`write_shared`](Self::write_shared) writes. Stating less saves that much memory.
    const SHARED_BYTES: usize = MOST_DATA_BYTES;

    /// Memory for the notes of a tune. A bigger tune plays from the disk, so this should hold each
    /// of the game's own.
    const TUNE_BYTES: u16 = Jukebox::DEFAULT_TUNE_BYTES;

    /// Whether the mouse's arrow shows during the action, as for a panel with buttons.
    const SHOWS_POINTER: bool = false;

    /// The size of a block that would make the game quicker, and that it can do without.
    const CACHE_BYTES: usize = 0;

    /// Whether much of what a frame draws is usually the same as in the frame before, as a sky is
    /// and a scrolling map is not. A slow card is then sent only the differences.
    const REPEATS_PIXELS: bool = false;

    /// For a game that several people can play at one PC.
    const LOCAL_PLAY: Option<&'static LocalPlay> = None;

    /// For a game whose set-up chooses among named characters. Their portraits are shown from the
    /// [spare block](Self::spare_block), which has to be a whole segment.
    const CAST: Option<&'static Cast> = None;

    /// For a game that has missions. It also supplies [`mission_parts`](Self::mission_parts).
    const MISSIONS: Option<&'static Missions> = None;

    /// Pages of set-up that [`show_own_page`](Self::show_own_page) draws.
    const OWN_PAGES: &'static [OwnPage] = &[];

    /// Whether it takes `/TRACK`, through [`choose_track`](Self::choose_track).
    const HAS_TRACKS: bool = false;

    /// Takes all the far memory that the game needs.
    fn new(arena: &mut Arena) -> Self;

    /// Where the engine keeps the match.
    fn state(&mut self) -> &mut MatchState<Self::Simulation>;

    /// `None` only in a game without [`MISSIONS`](Self::MISSIONS).
    fn mission_parts(&mut self) -> Option<MissionParts<'_>> {
        None
    }

    /// Draws the ground of the mission that has just been read, for the briefing's chart, in the
    /// shared colours. The match has not been started, so this may overwrite the world and the
    /// [spare block](Self::spare_block). Without it, the chart is a plain grid.
    fn draw_chart_ground(&mut self, _ui: &mut Ui, _chart: &Chart) -> Result<(), DataError> {
        Ok(())
    }

    /// Whether something of the game's own, such as a chart, stands where a mission's objectives and
    /// radio would be drawn.
    fn hides_mission_display(&self) -> bool {
        false
    }

    /// Called once at the start, on a PC that has [`CACHE_BYTES`](Self::CACHE_BYTES) to spare.
    fn use_cache(&mut self, _block: FarBlock) {}

    /// Room for a screenful, which the engine may overwrite at any time between two matches.
    fn spare_block(&mut self) -> &mut FarBlock;

    /// Runs the screen behind one of [`Frontage::own_screens`] until the player leaves it.
    fn show_own_screen(&mut self, _ui: &mut Ui, _which: usize) -> Result<AfterScreen, DataError> {
        Ok(AfterScreen::MainMenu)
    }

    /// Runs one of the [`OWN_PAGES`](Self::OWN_PAGES) until the player leaves it. Unless `leads`, the
    /// player is in somebody else's lobby, and only their [`outfit`](Self::outfit) counts. Returns
    /// true to play at once with these `choices`, which are then not saved.
    fn show_own_page(
        &mut self,
        _ui: &mut Ui,
        _which: usize,
        _choices: &mut Choices,
        _leads: bool,
    ) -> Result<bool, DataError> {
        Ok(false)
    }

    /// What has been chosen on those pages, in two short lines for the first page of set-up.
    fn summarise_own_pages(&mut self, _ui: &mut Ui, _choices: &Choices) -> Typed {
        Typed::EMPTY
    }

    /// Takes the value of `/TRACK`.
    fn choose_track(&mut self, _ui: &mut Ui, _name: &[u8]) -> Result<(), BadTrack> {
        Err(BadTrack::Unknown)
    }

    /// Asked when the player quits from a trial. A game with unsaved work says true, and its own
    /// screen then finds the request with [`Ui::take_quit_request`].
    fn holds_back_quit(&mut self) -> bool {
        false
    }

    /// What the local player brings to a match, such as a choice of ship.
    fn outfit(&self, _choices: &Choices) -> Outfit {
        [0; 4]
    }

    /// Reads what the game keeps for the whole run, so that no match has to wait for it.
    fn load_at_start_up(&mut self, _ui: &mut Ui) -> Result<(), DataError> {
        Ok(())
    }

    /// Reads whatever a match with these choices needs from this PC's disk, such as tracks.
    /// Returns false, once it has told the player why, if the match cannot be played.
    fn load_match(
        &mut self,
        _ui: &mut Ui,
        _kind: MatchKind,
        _choices: &Choices,
    ) -> Result<bool, DataError> {
        Ok(true)
    }

    /// Whether the match that is over was only one leg of a longer one, such as a race of a cup. Each
    /// leg is started as a match of its own, so each has all the room for set-up data to itself.
    fn has_next_leg(&self) -> bool {
        false
    }

    /// Takes the place of [`load_match`](Self::load_match) for that next leg. On a network it is
    /// called only on the leader's PC.
    fn load_next_leg(&mut self, _ui: &mut Ui) -> Result<(), DataError> {
        Ok(())
    }

    /// A match or a leg has ended, in whatever way. The game saves what it had no time to save.
    fn after_match(&mut self, _ui: &mut Ui) {}

    /// Writes what [`GameInfo::sharing`] names, in at most 16 KB, and returns the length. It is
    /// called after `load_match` for set-up data, and between two ticks for a snapshot. Only a game
    /// with set-up data has to supply it.
    fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        self.state().write_snapshot(data)
    }

    /// Takes set-up data just before the match starts, on every station, or a snapshot just after
    /// it, on one that joins late. Returns false if the bytes make no sense.
    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        self.state().read_snapshot(data, length)
    }

    /// Called just before a match on this PC alone starts. A game that resumes a saved match puts
    /// that match's choices and people in the plan.
    fn amend_plan(&mut self, _plan: &mut MatchPlan) {}

    /// The match has just been started. The game resets its view and its screens.
    fn after_start(&mut self, plan: &MatchPlan);

    /// Called before a match's first frame, to read pictures that [`prepare`](Self::prepare) does
    /// not, and to check those that the match shows later. A bad one then stops the game before
    /// anything has been played. Pictures that this match cannot show are left alone.
    fn load_pictures(
        &mut self,
        _files: &mut dyn Files,
        _canvas: &mut Canvas,
        _kind: MatchKind,
    ) -> Result<(), DataError> {
        Ok(())
    }

    /// The effects that the match needs in memory. It is asked at the start and whenever the
    /// [`stage`](Self::stage) changes, so it may follow what was bought in a shop.
    fn effects(&self) -> EffectSet {
        EffectSet::ALL
    }

    /// Passes the keys and the mouse to the local seat's controller, and returns its input.
    fn person_input(&mut self, controls: &Controls) -> Input;

    /// The same for each other person at this PC, whose controller the game keeps.
    /// For one who is waiting for a turn, `controls` is at rest.
    fn guest_input(&mut self, _seat: Seat, _controls: &Controls) -> Input {
        Input::default()
    }

    /// A tick has just run on these inputs. The game advances its view.
    fn after_tick(&mut self, inputs: &Inputs, speakers: &mut Speakers);

    /// For `/SCENE`: replaces the match that has just been started, with every seat filled, by a
    /// fixed and busy arrangement whose stage is [`Stage::Action`]. It runs in the same overlay
    /// bank as [`after_start`](Self::after_start).
    fn arrange_scene(&mut self);

    /// For `/SCENE`, in place of a tick: puts everything where it is in this frame,
    /// counted from 0, and advances the view. It must not run the rules or the computer players.
    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers);

    /// Sets the scene and the tune, and loads whatever else [`draw`](Self::draw) lacks.
    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError>;

    /// Changes nothing that a later tick depends on.
    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame);

    /// One frame of a screen between rounds, from its scene on. What the player chooses there
    /// reaches the world through the local seat's controller.
    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError>;

    /// Asked once a frame: whether the player has just opened the pause menu by the game's own means.
    fn wants_pause(&mut self) -> bool {
        false
    }

    /// While [`restart_round`](Self::restart_round) is possible: the labels of the buttons that
    /// restart the round and the whole match.
    fn restart_labels(&self) -> Option<[Text; 2]> {
        None
    }

    /// Starts the present round again, and keeps the results of those before it. It is never
    /// called on a network.
    fn restart_round(&mut self) {}

    fn stage(&self) -> Stage;

    /// For a game that saves its matches: what the player is told before leaving one, in place of
    /// the warning that it will be lost.
    fn loss_warning(&self) -> Option<Text> {
        None
    }

    /// Whether only the final result is left to read, so that leaving needs no question.
    fn is_decided(&self) -> bool {
        false
    }
}

/// The local seat's input, from the pilot or the person. It is asked for once a tick, and goes
/// through these bytes even on one PC. On a network it reaches the world later, and may be
/// repeated or skipped.
pub(super) fn local_input(game: &mut impl Game, controls: &Controls) -> Input {
    match game.state().pilot_input() {
        Some(input) => input,
        None => game.person_input(controls),
    }
}

/// Advances the world by one tick, and the view with it.
#[inline(never)]
pub(super) fn step(game: &mut impl Game, inputs: &Inputs, speakers: &mut Speakers) {
    game.state().step(inputs);
    game.after_tick(inputs, speakers);
}
