//! Skidlap as the engine sees it: a meeting, the person driving, and their view.

use super::ai::{self, Skill};
use super::art::{panel, seasons, sheet, verdict};
use super::calendar;
use super::controls::{self, ACTIONS};
use super::editor::{Editor, Workshop};
use super::radio::Radio;
use super::records::{Record, Records};
use super::screens::front::{EDITOR_SCREEN, FRONTAGE};
use super::screens::picker::Picker;
use super::screens::results::Results;
use super::screens::setup;
use super::sim::{self, MOST_SEATS, Mode, Phase, Seat, Shelf, World};
use super::slots::{Packed, SLOTS, Source};
use super::sounds::{self, RACE_TUNE, TITLE_TUNE};
use super::view::{Scene, View};
use crate::audio::Speakers;
use crate::engine::{
    AfterScreen, Controls, Frame, Game, GameInfo, MatchKind, MatchPlan, Sharing, Stage,
};
use crate::far::{Arena, FarBlock, Text, bank, text};
use crate::gfx::{Canvas, Colours, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::math::Archive;
use crate::net::{Input, Inputs};
use crate::settings::{Choices, Name};
use crate::ui::{Names, Ui};

pub struct Racer {
    world: World,
    skill: Skill,
    names: Names,
    local: Seat,
    input: sim::Input,
    autopilot: bool,
    nitros_fired: u32,
    records: Records,
    /// A lap that the records have not yet been offered.
    fresh_lap: Option<u16>,
    radio: Radio,
    view: View,
    picker: Picker,
    /// For as long as a track is open in it, test drives included.
    editor: Option<Editor>,
}

impl Racer {
    fn keeps_records(&self) -> bool {
        !self.autopilot && self.editor.is_none()
    }

    fn practise(&mut self, ui: &mut Ui) -> Result<AfterScreen, DataError> {
        while let Some(slot) = self.pick_slot(ui, text!("PRACTICE"))? {
            match calendar::shelve_practice(ui, &mut self.world, slot) {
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
                self.editor = Some(Editor::open(ui, &mut self.world, slot)?);
            }
            if let Some(editor) = &mut self.editor {
                let mut workshop = Workshop {
                    ui,
                    world: &mut self.world,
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
        let (track, scratch) = (&mut self.world.track, self.view.scenery.lend_faces());
        self.picker.show(ui, title, track, scratch, &self.records)
    }

    /// The lap to beat on this track.
    fn record(&self) -> Option<u16> {
        let record = self.records.of(self.world.fingerprint());
        record.filter(|_| !self.autopilot).map(|it| it.ticks)
    }
}

impl Game for Racer {
    const INFO: &'static GameInfo = &GameInfo {
        program: "RACER",
        title: "Skidlap",
        bench_seed: 1,
        rules_version: 2,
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

    fn new(arena: &mut Arena) -> Self {
        Self {
            world: World::new(arena),
            skill: Skill::default(),
            names: Names::default(),
            local: Seat(0),
            input: sim::Input::default(),
            autopilot: false,
            nitros_fired: 0,
            records: Records::new(),
            fresh_lap: None,
            radio: Radio::USUAL,
            view: View::new(arena),
            picker: Picker::default(),
            editor: None,
        }
    }

    fn load(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        check_picture(files, sheet::FILE, sheet::SIZE)?;
        for file in [panel::FILE, verdict::CUP_FILE, verdict::RAIN_FILE] {
            check_picture(files, file, Area::SCREEN)?;
        }
        for file in seasons::FILES {
            check_picture(files, file, seasons::SIZE)?;
        }
        for slot in 0..SLOTS {
            Packed::read(files, canvas.lend_pixels(), slot, Source::Original)?;
        }
        Ok(())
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
            MatchKind::Quick => Source::Original,
            MatchKind::Full => Source::Edited,
        };
        ui.spoil_scene();
        let slots = setup::slots(choices);
        let shelved =
            bank::loaders(|| calendar::shelve_meeting(ui, &mut self.world, slots, source));
        if let Err(error) = shelved {
            ui.notify(format_args!("{error}"));
        }
        Ok(shelved.is_ok())
    }

    fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        self.world.shelf.write_to(data)
    }

    fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        self.world.shelf.truncate(0);
        length > 0 && self.world.shelf.append(data, length)
    }

    fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    fn start(&mut self, plan: &MatchPlan) {
        self.world.start(setup::setup_for(plan));
        self.skill = setup::skill(&plan.choices);
        (self.local, self.autopilot) = (Seat(plan.local_seat), plan.autopilot);
        (self.input, self.fresh_lap) = (sim::Input::default(), None);
        self.view.start(plan.seed);
    }

    fn input(&mut self, controls: &Controls) -> Input {
        if self.autopilot {
            self.input = ai::drive(&self.world, self.local.unit(), Skill::Pro, self.input);
        } else {
            controls::update(&mut self.input, controls);
            self.radio.listen(controls);
        }
        self.input.to_bytes()
    }

    fn step(&mut self, inputs: &Inputs, speakers: &mut Speakers) {
        let mut decoded = [None; MOST_SEATS];
        for (input, bytes) in decoded.iter_mut().zip(inputs) {
            *input = bytes.as_ref().map(sim::Input::from_bytes);
        }
        let car = self.world.car(self.local.unit());
        let (nitros, was_racing) = (car.nitros, car.progress.finish.is_none());
        ai::step(&mut self.world, &decoded, self.skill);

        let car = self.world.car(self.local.unit());
        self.nitros_fired += u32::from(car.nitros < nitros);
        if car.events.lapped && car.progress.last_lap > 0 && was_racing && self.keeps_records() {
            self.fresh_lap = Some(car.progress.last_lap);
        }
        let scene = Scene {
            world: &self.world,
            names: &self.names,
            local: self.local.unit(),
        };
        self.view.step(&scene, speakers);
    }

    fn prepare(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        if ui.set_scene(panel::FILE, Colours::Shared)? {
            self.view.forget_screen();
        }
        self.radio.play(ui)?;
        if self.keeps_records() {
            self.records.load(ui);
        }
        if let Some(ticks) = self.fresh_lap.take() {
            let lap = Record {
                track: self.world.fingerprint(),
                ticks,
                name: Name::new(self.names.of(self.local).as_bytes()).unwrap_or_default(),
            };
            if self.records.offer(ui, lap) {
                self.view.hail_record(ui.speakers);
            }
        }
        if self.world.setup().mode == Mode::Practice {
            self.view.set_record(self.record());
        }
        self.view.prepare(ui, &self.world)
    }

    fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let scene = Scene {
            world: &self.world,
            names: &self.names,
            local: self.local.unit(),
        };
        self.view.draw(canvas, &scene, frame);
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Result<(), DataError> {
        ui.play_tune(TITLE_TUNE)?;
        let mut results = Results {
            world: &self.world,
            names: &self.names,
            local: self.local.unit(),
            input: &mut self.input,
        };
        results.show(ui)
    }

    fn stage(&self) -> Stage {
        match self.world.phase() {
            Phase::Loading => Stage::Loading,
            // Drawing the new track is part of loading it.
            Phase::Countdown if self.world.phase_ticks() < 2 => Stage::Loading,
            Phase::Countdown | Phase::Racing => Stage::Action,
            Phase::Standings | Phase::Verdict => Stage::Menu,
            Phase::Over => Stage::Over,
        }
    }

    fn is_decided(&self) -> bool {
        self.world.phase() == Phase::Verdict
    }

    fn shots(&self) -> u32 {
        self.nitros_fired
    }

    fn checksum(&mut self) -> u32 {
        Archive::checksum(&mut self.world)
    }
}
