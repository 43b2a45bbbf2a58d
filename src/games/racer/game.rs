//! Skidlap as the engine sees it: a race, the one or two people driving, and their view.

mod people;
mod saving;
mod visits;

use super::art::{faces, panel, showroom, split_panel, verdict};
use super::calendar::Calendar;
use super::contest::SHARED_BYTES;
use super::controls::{self, ACTIONS};
use super::editor::Editor;
use super::missions::{self, MISSIONS};
use super::radio::Radio;
use super::screens::front::{EDITOR_SCREEN, FRONTAGE};
use super::screens::garage::GarageScreen;
use super::screens::picker::Picker;
use super::screens::results::Results;
use super::screens::showroom::CAST;
use super::screens::{lineup, setup};
use super::sim::{self, Mode, Phase, Round, Seat, World};
use super::sounds::{self, TITLE_TUNE};
use super::timekeeper::Timekeeper;
use super::track_list::TrackList;
use super::view::View;
use super::view::ghost::Ghost;
use crate::audio::Speakers;
use crate::campaign::{Chart, MissionParts, MissionWords, Missions};
use crate::engine::{
    AfterScreen, BadTrack, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState,
    Sharing, Stage,
};
use crate::far::{Arena, FarBlock, Text, bank, text};
use crate::gfx::faces::SmallFaces;
use crate::gfx::{Canvas, Colours, Typed, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::net::{Input, Inputs, Outfit};
use crate::settings::{Choices, LocalPlay};
use crate::ui::{Cast, OwnPage, Ui};
use people::{People, scene};

pub struct Racer {
    state: MatchState<World>,
    calendar: Calendar,
    mission_words: MissionWords,
    faces: SmallFaces,
    people: People,
    timekeeper: Timekeeper,
    ghost: Ghost,
    /// Whether the records and the ghost have yet to be read for this race.
    lacks_records: bool,
    radio: Radio,
    view: View,
    picker: Picker,
    garage_screen: GarageScreen,
    /// For as long as a track is open in it, test drives included.
    editor: Option<Editor>,
}

impl Game for Racer {
    type Simulation = World;

    const INFO: &'static GameInfo = &GameInfo {
        program: "RACER",
        title: "Skidlap",
        bench_seed: 1,
        rules_version: 5,
        sharing: Sharing::SetUp,
        far_paragraphs: World::PARAGRAPHS
            + View::PARAGRAPHS
            + Calendar::PARAGRAPHS
            + Ghost::PARAGRAPHS
            + MissionWords::PARAGRAPHS
            + SmallFaces::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &sounds::TUNES,
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const SHARED_BYTES: usize = SHARED_BYTES;

    const LOCAL_PLAY: Option<&LocalPlay> = Some(&setup::LOCAL_PLAY);

    const CAST: Option<&'static Cast> = Some(&CAST);

    const MISSIONS: Option<&'static Missions> = Some(&MISSIONS);

    const OWN_PAGES: &'static [OwnPage] = &setup::OWN_PAGES;

    const HAS_TRACKS: bool = true;

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(World::new(arena)),
            calendar: Calendar::new(arena),
            mission_words: MissionWords::new(arena),
            faces: SmallFaces::new(arena),
            people: People::default(),
            timekeeper: Timekeeper::default(),
            ghost: Ghost::new(arena),
            lacks_records: false,
            radio: Radio::USUAL,
            view: View::new(arena),
            picker: Picker::default(),
            garage_screen: GarageScreen::default(),
            editor: None,
        }
    }

    fn state(&mut self) -> &mut MatchState<World> {
        &mut self.state
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.scenery.lend_block()
    }

    fn mission_parts(&mut self) -> Option<MissionParts<'_>> {
        Some(MissionParts {
            tracker: &mut self.state.simulation.tracker,
            words: &mut self.mission_words,
            faces: &self.faces,
        })
    }

    /// A guest on the network may not have a track of the leader's own, and then gets a plain grid.
    fn draw_chart_ground(&mut self, ui: &mut Ui, chart: &Chart) -> Result<(), DataError> {
        let (world, scratch) = (&mut self.state.simulation, self.view.scenery.lend_block());
        if bank::own_files(|| missions::load_track(ui, scratch, world))? {
            bank::world_building(|| missions::draw_chart(ui, chart, world));
        }
        Ok(())
    }

    fn hides_mission_display(&self) -> bool {
        self.world().phase() == Phase::Garage
    }

    fn load_at_start_up(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let spare = self.view.scenery.lend_block();
        self.faces
            .load(ui.machine, ui.canvas, faces::SMALL_FILE, spare)
    }

    fn show_own_screen(&mut self, ui: &mut Ui, which: usize) -> Result<AfterScreen, DataError> {
        match which {
            EDITOR_SCREEN => self.edit(ui),
            _ => bank::own_lists(|| self.practise(ui)),
        }
    }

    fn show_own_page(
        &mut self,
        ui: &mut Ui,
        which: usize,
        choices: &mut Choices,
        leads: bool,
    ) -> Result<bool, DataError> {
        self.visit_page(ui, which, choices, leads)
    }

    fn summarise_own_pages(&mut self, ui: &mut Ui, choices: &Choices) -> Typed {
        lineup::summary(
            ui,
            self.view.scenery.lend_block(),
            &mut self.calendar,
            choices,
        )
    }

    fn choose_track(&mut self, ui: &mut Ui, name: &[u8]) -> Result<(), BadTrack> {
        let block = self.view.scenery.lend_block();
        let key = TrackList::read(ui.machine, block).find(ui.machine, block, name)?;
        self.calendar.forced = Some(key);
        Ok(())
    }

    fn holds_back_quit(&mut self) -> bool {
        self.editor.as_ref().is_some_and(Editor::has_unsaved_work)
    }

    fn outfit(&self, choices: &Choices) -> Outfit {
        setup::outfit(choices)
    }

    fn load_match(
        &mut self,
        ui: &mut Ui,
        kind: MatchKind,
        choices: &Choices,
    ) -> Result<bool, DataError> {
        let (world, scratch) = (&mut self.state.simulation, self.view.scenery.lend_block());
        bank::own_files(|| match kind {
            // The screen that asked for it has loaded its track.
            MatchKind::Trial => Ok(true),
            MatchKind::Mission => {
                world.round = Round::first_of(1);
                missions::load_track(ui, scratch, world)
            }
            MatchKind::Quick | MatchKind::Full => {
                let wanted = (setup::lineup(choices), kind == MatchKind::Full);
                self.calendar
                    .begin((ui, scratch), world, wanted)
                    .map(|()| true)
            }
        })
    }

    fn has_next_leg(&self) -> bool {
        self.world().next_round().is_some()
    }

    fn load_next_leg(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        bank::own_files(|| {
            if self.world().setup().is_networked {
                self.save_cup(ui);
            }
            let (world, scratch) = (&mut self.state.simulation, self.view.scenery.lend_block());
            world.go_to_next_round();
            self.calendar.load_race(ui, scratch, world)
        })
    }

    fn after_match(&mut self, ui: &mut Ui) {
        if self.state.local.is_person() {
            bank::own_files(|| self.save_results(ui));
        }
    }

    fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        bank::world_building(|| self.state.simulation.write_shared(data))
    }

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        bank::world_building(|| self.state.simulation.read_shared(data, length))
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        self.calendar.note_start();
        self.seat_people(plan);
        self.timekeeper = Timekeeper::default();
        self.ghost.dismiss();
        self.lacks_records = self.state.local.is_person() && self.editor.is_none();
        self.view.set_record(None);
        self.garage_screen.close();
        self.start_view();
    }

    /// The race's first frame reads its own pictures.
    fn load_pictures(
        &mut self,
        files: &mut dyn Files,
        _: &mut Canvas,
        _: MatchKind,
    ) -> Result<(), DataError> {
        match self.world().setup().mode {
            Mode::Races => {
                check_picture(files, verdict::CUP_FILE, Area::SCREEN)?;
                check_picture(files, verdict::RAIN_FILE, Area::SCREEN)
            }
            Mode::Event => check_picture(files, showroom::FILE, showroom::SIZE),
            Mode::Unbroken | Mode::Practice => Ok(()),
        }
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        self.radio.listen(controls);
        let input = &mut self.state.local.controller;
        controls::update(input, controls);
        input.to_bytes()
    }

    fn guest_input(&mut self, _: Seat, controls: &Controls) -> Input {
        let input = &mut self.people.partner_input;
        controls::update(input, controls);
        // The two read the results together.
        input.menu_read = self.state.local.controller.menu_read;
        input.to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        if self.timekeeper.is_driving() {
            self.ghost
                .watch(self.state.simulation.car(self.people.first));
        }
        let scene = scene(&self.state, &self.people, &self.ghost);
        self.view.step(&scene, speakers);
        if let Some(person) = self.timekeeper.watch(&scene) {
            self.view.hail_record(person, speakers);
        }
    }

    fn arrange_scene(&mut self) {
        self.state.simulation.arrange_scene();
        self.start_view();
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        self.state.simulation.pose_scene(frame);
        self.view
            .step(&scene(&self.state, &self.people, &self.ghost), speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let console = self
            .people
            .partner
            .map_or(panel::FILE, |_| split_panel::FILE);
        if ui.set_scene(console, Colours::Shared)? {
            self.view.forget_screen();
        }
        self.radio.play(ui, self.state.simulation.track.place);
        if core::mem::take(&mut self.lacks_records) {
            bank::own_files(|| self.load_records(ui));
        }
        let scene = scene(&self.state, &self.people, &self.ghost);
        if scene.shows_hints() {
            self.view.name_controls(ui, self.people.devices);
        }
        self.view.prepare(ui, &scene)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view.draw(
            canvas,
            &scene(&self.state, &self.people, &self.ghost),
            frame,
        );
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let world = &mut self.state.simulation;
        if world.phase() == Phase::Garage {
            if self
                .garage_screen
                .show(ui, world, self.view.scenery.lend_block())?
            {
                world.leave_garage();
                self.start_view();
            }
            return Ok(());
        }
        ui.play_tune(TITLE_TUNE);
        let mut results = Results {
            world,
            names: &self.state.names,
            faces: &self.faces,
            local: self.people.first,
            partner: self.people.partner,
            input: &mut self.state.local.controller,
        };
        results.show(ui)
    }

    /// In the first race of a cup, the two would be the same.
    fn restart_labels(&self) -> Option<[Text; 2]> {
        let is_on_track = matches!(self.world().phase(), Phase::Countdown | Phase::Racing);
        (self.world().round.race > 0 && is_on_track)
            .then_some([text!("This race"), text!("Whole cup")])
    }

    fn restart_round(&mut self) {
        bank::world_building(|| {
            self.state.simulation.form_grid();
            // The cars on the grid know of no presses so far.
            self.state.local.controller = sim::Input::default();
            self.people.partner_input = sim::Input::default();
            self.start_view();
        });
    }

    fn stage(&self) -> Stage {
        match self.world().phase() {
            Phase::Gathering => Stage::Loading,
            Phase::Countdown | Phase::Racing => Stage::Action,
            Phase::Garage | Phase::Standings | Phase::Verdict => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn loss_warning(&self) -> Option<Text> {
        let world = self.world();
        if world.setup().mode != Mode::Races {
            None
        } else if world.next_round().is_some() {
            Some(text!("The cup is saved. Choose Race, then Resume cup."))
        } else {
            (world.round.race > 0)
                .then_some(text!("The cup is saved, but this race will begin again."))
        }
    }

    fn is_decided(&self) -> bool {
        self.world().phase() == Phase::Verdict || self.world().tracker.outcome().is_some()
    }
}
