//! Skidlap as the engine sees it: a meeting, the one or two people driving, and their view.

use super::ai::{self, Skill};
use super::art::{panel, seasons, split_panel, verdict};
use super::calendar;
use super::controls::{self, ACTIONS};
use super::editor::{Editor, Workshop};
use super::radio::Radio;
use super::records::Records;
use super::screens::front::{EDITOR_SCREEN, FRONTAGE};
use super::screens::picker::Picker;
use super::screens::results::Results;
use super::screens::setup;
use super::sim::{self, CarId, Mode, Phase, Seat, Shelf, World};
use super::slots::Source;
use super::sounds::{self, RACE_TUNE, TITLE_TUNE};
use super::timekeeper::Timekeeper;
use super::view::{MOST_PEOPLE, Scene, View};
use crate::audio::Speakers;
use crate::campaign::{Career, Counter, Tally};
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, MatchState, Sharing,
    Simulation, Stage, decode_inputs,
};
use crate::far::{Arena, FarBlock, Text, bank, text};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::math::carry_struct;
use crate::net::{Input, Inputs};
use crate::settings::{Choices, Device, LocalPlay};
use crate::ui::Ui;

/// A world, and how well the computer drives in it. The drivers have no memory of their own.
pub struct Contest {
    world: World,
    skill: Skill,
}

carry_struct!(Contest {
    world,
} skip {
    // Every station takes it from the match's choices, and it never changes.
    skill,
});

impl Career for Contest {
    const COUNTERS: &'static [Counter] = &[Counter {
        key: text!("points"),
        label: text!("Points scored"),
    }];

    fn tally(&self, seat: Seat) -> Tally {
        Tally {
            has_won: self.world.verdict(seat.unit()) != sim::Verdict::Lost,
            counts: [self.world.points(seat.unit()).into(), 0, 0],
        }
    }
}

impl Simulation for Contest {
    /// Each car keeps its own.
    type Events = ();
    type Controller = sim::Input;
    type Pilot = Skill;

    fn start_match(&mut self, plan: &MatchPlan) {
        self.world.start(setup::setup_for(plan));
        self.skill = setup::skill(&plan.choices);
    }

    fn run_tick(&mut self, inputs: &Inputs, (): &mut ()) {
        let inputs = decode_inputs(inputs, sim::Input::from_bytes);
        ai::step(&mut self.world, &inputs, self.skill);
    }

    fn shots_fired(&self, (): &(), seat: Seat) -> u32 {
        self.world.car(seat.unit()).events.fired_nitro.into()
    }

    fn new_pilot(_: Seat, _: u32) -> Skill {
        Skill::Pro
    }

    fn pilot_input(&self, skill: &mut Skill, input: &mut sim::Input, seat: Seat) -> Input {
        *input = ai::drive(&self.world, seat.unit(), *skill, *input);
        input.to_bytes()
    }
}

pub struct Racer {
    state: MatchState<Contest>,
    records: Records,
    timekeeper: Timekeeper,
    /// The second person's car, if there are two at this PC.
    partner: Option<CarId>,
    partner_input: sim::Input,
    devices: [Device; MOST_PEOPLE],
    radio: Radio,
    view: View,
    picker: Picker,
    /// For as long as a track is open in it, test drives included.
    editor: Option<Editor>,
}

fn scene(state: &MatchState<Contest>, partner: Option<CarId>) -> Scene<'_> {
    Scene {
        world: &state.simulation.world,
        names: &state.names,
        local: state.local.seat.unit(),
        partner,
        has_driver: state.local.is_person(),
    }
}

impl Racer {
    fn keeps_records(&self) -> bool {
        self.state.local.is_person() && self.editor.is_none()
    }

    fn practise(&mut self, ui: &mut Ui) -> Result<AfterScreen, DataError> {
        while let Some(slot) = self.pick_slot(ui, text!("PRACTICE"))? {
            match calendar::shelve_practice(ui, &mut self.state.simulation.world, slot) {
                Ok(()) => return Ok(AfterScreen::Trial),
                Err(error) => ui.notify(format_args!("{error}")),
            }
        }
        Ok(AfterScreen::MainMenu)
    }

    fn edit(&mut self, ui: &mut Ui) -> Result<AfterScreen, DataError> {
        loop {
            if self.editor.is_none() {
                let Some(slot) = self.pick_slot(ui, text!("EDIT TRACKS"))? else {
                    return Ok(AfterScreen::MainMenu);
                };
                self.editor = Some(Editor::open(ui, &mut self.state.simulation.world, slot)?);
            }
            if let Some(editor) = &mut self.editor {
                let mut workshop = Workshop {
                    ui,
                    world: &mut self.state.simulation.world,
                    scenery: &mut self.view.scenery,
                };
                if editor.run(&mut workshop)? == AfterScreen::Trial {
                    return Ok(AfterScreen::Trial);
                }
            }
            self.editor = None;
        }
    }

    fn pick_slot(&mut self, ui: &mut Ui, title: Text) -> Result<Option<usize>, DataError> {
        self.records.reload(ui);
        let (track, scratch) = (
            &mut self.state.simulation.world.track,
            self.view.scenery.lend_faces(),
        );
        self.picker.show(ui, title, track, scratch, &self.records)
    }

    /// The lap to beat on this track.
    fn record(&self) -> Option<u16> {
        let record = self.records.of(self.state.simulation.world.fingerprint());
        record
            .filter(|_| self.state.local.is_person())
            .map(|it| it.ticks)
    }
}

impl Game for Racer {
    type Simulation = Contest;

    const INFO: &'static GameInfo = &GameInfo {
        program: "RACER",
        title: "Skidlap",
        bench_seed: 1,
        rules_version: 3,
        sharing: Sharing::SetUp,
        far_paragraphs: World::PARAGRAPHS + View::PARAGRAPHS,
        effects: sounds::TABLE,
        actions: &ACTIONS,
        tunes: &[RACE_TUNE, TITLE_TUNE],
        setup: &setup::TABLE,
        front: FRONTAGE,
        main_view: panel::VIEW,
    };

    const SHARED_BYTES: usize = Shelf::BYTES;

    const LOCAL_PLAY: Option<&LocalPlay> = Some(&setup::LOCAL_PLAY);

    fn new(arena: &mut Arena) -> Self {
        Self {
            state: MatchState::new(Contest {
                world: World::new(arena),
                skill: Skill::default(),
            }),
            records: Records::new(),
            timekeeper: Timekeeper::default(),
            partner: None,
            devices: [Device::Keys; _],
            partner_input: sim::Input::default(),
            radio: Radio::USUAL,
            view: View::new(arena),
            picker: Picker::default(),
            editor: None,
        }
    }

    fn spare_block(&mut self) -> &mut FarBlock {
        self.view.scenery.lend_sheet()
    }

    fn show_own_screen(&mut self, ui: &mut Ui, which: usize) -> Result<AfterScreen, DataError> {
        match which {
            EDITOR_SCREEN => self.edit(ui),
            _ => self.practise(ui),
        }
    }

    fn holds_back_quit(&mut self) -> bool {
        self.editor.as_ref().is_some_and(Editor::has_unsaved_work)
    }

    /// A quick match keeps to the originals, so that its world is the same on every PC.
    fn load_match(
        &mut self,
        ui: &mut Ui,
        kind: MatchKind,
        choices: &Choices,
    ) -> Result<bool, DataError> {
        let source = match kind {
            // The screen that asked for it has put its track on the shelf.
            MatchKind::Trial => return Ok(true),
            MatchKind::Quick | MatchKind::Mission => Source::Original,
            MatchKind::Full => Source::Edited,
        };
        ui.spoil_scene();
        let slots = setup::slots(choices);
        let world = &mut self.state.simulation.world;
        bank::loaders(|| calendar::shelve_meeting(ui, world, slots, source))?;
        Ok(true)
    }

    fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        self.state.simulation.world.shelf.write_to(data)
    }

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        self.state.simulation.world.shelf.truncate(0);
        length > 0 && self.state.simulation.world.shelf.append(data, length)
    }

    fn state(&mut self) -> &mut MatchState<Contest> {
        &mut self.state
    }

    fn after_start(&mut self, plan: &MatchPlan) {
        self.timekeeper = Timekeeper::default();
        self.partner = (plan.local_people() > 1).then(|| Seat(1).unit());
        self.devices = [0, 1].map(|person| setup::LOCAL_PLAY.device(&plan.choices, person));
        self.partner_input = sim::Input::default();
        self.view.start(plan.seed);
    }

    /// Practice has only the race, whose first frame reads its pictures.
    fn load_pictures(
        &mut self,
        files: &mut dyn Files,
        _: &mut Canvas,
        _: MatchKind,
    ) -> Result<(), DataError> {
        let world = &self.state.simulation.world;
        if world.setup().mode == Mode::Practice {
            return Ok(());
        }
        for race in 0..world.shelf.count() {
            let file = seasons::FILES[usize::from(world.shelf.season(race))];
            check_picture(files, file, seasons::SIZE)?;
        }
        check_picture(files, verdict::CUP_FILE, Area::SCREEN)?;
        check_picture(files, verdict::RAIN_FILE, Area::SCREEN)
    }

    fn person_input(&mut self, controls: &Controls) -> Input {
        self.radio.listen(controls);
        let input = &mut self.state.local.controller;
        controls::update(input, controls);
        input.to_bytes()
    }

    fn guest_input(&mut self, _: Seat, controls: &Controls) -> Input {
        let input = &mut self.partner_input;
        controls::update(input, controls);
        // The two read the results together.
        input.menu_read = self.state.local.controller.menu_read;
        input.to_bytes()
    }

    fn after_tick(&mut self, _: &Inputs, speakers: &mut Speakers) {
        let scene = scene(&self.state, self.partner);
        if self.keeps_records() {
            self.timekeeper.watch(&scene);
        }
        self.view.step(&scene, speakers);
    }

    fn arrange_scene(&mut self) {
        self.state.simulation.world.arrange_scene();
    }

    fn pose_scene(&mut self, frame: u32, speakers: &mut Speakers) {
        self.state.simulation.world.pose_scene(frame);
        self.view.step(&scene(&self.state, self.partner), speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        let console = self.partner.map_or(panel::FILE, |_| split_panel::FILE);
        if ui.set_scene(console, Colours::Shared)? {
            self.view.forget_screen();
        }
        self.radio.play(ui);
        if self.keeps_records() {
            self.records.load(ui);
        }
        if scene(&self.state, self.partner).shows_hints() {
            self.view.name_controls(ui, self.devices);
        }
        if self.timekeeper.has_fresh_laps() {
            let (scene, view) = (scene(&self.state, self.partner), &mut self.view);
            self.timekeeper
                .offer_laps(ui, &scene, &mut self.records, view);
        }
        if self.state.simulation.world.setup().mode == Mode::Practice {
            self.view.set_record(self.record());
        }
        self.view.prepare(ui, &self.state.simulation.world)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        self.view
            .draw(canvas, &scene(&self.state, self.partner), frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        ui.play_tune(TITLE_TUNE);
        let mut results = Results {
            world: &self.state.simulation.world,
            names: &self.state.names,
            local: self.state.local.seat.unit(),
            partner: self.partner,
            input: &mut self.state.local.controller,
        };
        results.show(ui)
    }

    /// In the first race of a cup, the two would be the same.
    fn restart_labels(&self) -> Option<[Text; 2]> {
        let world = &self.state.simulation.world;
        let has_points = world.setup().mode != Mode::Practice && world.race() > 0;
        let is_on_track = matches!(world.phase(), Phase::Countdown | Phase::Racing);
        (has_points && is_on_track).then_some([text!("This race"), text!("Whole cup")])
    }

    fn restart_round(&mut self) {
        self.state.simulation.world.restart_race();
    }

    fn stage(&self) -> Stage {
        match self.state.simulation.world.phase() {
            Phase::Loading => Stage::Loading,
            // Drawing the new track is part of loading it.
            Phase::Countdown if self.state.simulation.world.phase_ticks() < 2 => Stage::Loading,
            Phase::Countdown | Phase::Racing => Stage::Action,
            Phase::Standings | Phase::Verdict => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        self.state.simulation.world.phase() == Phase::Verdict
    }
}
