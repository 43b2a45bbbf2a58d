//! What one station shows of a battle.
//!
//! Everything here that changes does so in [`View::step`], once a tick, and from a random stream
//! of its own. Drawing only reads it, apart from noting what is already on the panel.

mod actors;
mod arrivals;
mod banners;
mod burial;
mod captions;
pub mod chart;
mod cloud_figure;
mod console;
mod crate_figure;
mod cues;
mod director;
mod effects;
mod emitters;
mod field_effects;
mod field_figure;
mod figures;
mod fire_figure;
mod framing;
mod gauges;
mod haste;
mod hints;
mod inventory;
mod landscapes;
mod map;
mod markers;
mod messages;
mod mission_banners;
mod mission_sprites;
mod noises;
mod paint;
mod particles;
mod profile;
mod readouts;
mod replay;
mod scores;
mod shell_figure;
mod shield_figure;
mod shot_log;
mod shots;
mod side;
mod spark_figure;
mod sprays;
mod sprites;
mod styles;
mod tank_figure;
mod task_marks;
mod threat;
mod townscape;
mod tracers;
mod unpainted;
mod wading;
mod weather;

use super::art::{self, panel};
use super::controls::Commander;
use super::sim::{
    Aim, Event, Fire, Landscape, MAX_TANKS, Patch, Phase, Tank, TankId, Weapon, World,
};
use crate::audio::Speakers;
use crate::campaign::MissionWords;
use crate::engine::Frame;
use crate::far::{Arena, FarBlock, FarMap, bank, swap};
use crate::gfx::terrain::{Camera, Maps, TerrainRenderer};
use crate::gfx::{Canvas, check_picture};
use crate::hal::{Area, DataError, Files};
use crate::settings::Detail;
use crate::ui::Names;
use actors::Actors;
use console::{Console, Moment};
use director::Director;
use effects::Effects;
use haste::{Haste, Pace};
use noises::{Ears, Listener, Noises};
use paint::{CHAR_RADIUS, Painter};
pub use side::Side;
use sprites::Sprites;
use townscape::Townscape;
use unpainted::Unpainted;
use weather::Weather;

/// What there is to show.
pub struct Scene<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    /// Of the mission, if it is one.
    pub words: Option<&'a MissionWords>,
    /// `None` when the computer plays the local seat.
    pub commander: Option<&'a Commander>,
}

/// The tank whose view and instruments are shown: the local one, for as long as it lives.
struct Watched<'a> {
    tank: &'a Tank,
    /// A person's own aim shows at once, without waiting for the world to follow it.
    aim: Aim,
    weapon: Weapon,
    /// If a person at this PC is in command of it.
    commander: Option<&'a Commander>,
}

impl Watched<'_> {
    /// Whether `other` is an enemy that smoke hides.
    #[inline(never)]
    fn cannot_see(&self, other: &Tank, world: &World) -> bool {
        !world.clouds().is_empty()
            && world.are_enemies(self.tank.id, other.id)
            && world.is_hidden(other)
    }
}

pub struct View {
    renderer: TerrainRenderer,
    landscape_loaded: Option<Landscape>,
    painter: Painter,
    unpainted: Unpainted,
    haste: Haste,
    sprites: Sprites,
    townscape: Townscape,
    weather: Weather,
    console: Console,
    director: Director,
    effects: Effects,
    noises: Noises,
    last_weapons: [Weapon; MAX_TANKS],
    local: TankId,
    seed: u32,
    ticks: u32,
}

impl View {
    pub const PARAGRAPHS: u16 = TerrainRenderer::PARAGRAPHS
        + FarMap::PARAGRAPHS
        + Townscape::PARAGRAPHS
        + Effects::PARAGRAPHS
        + Console::PARAGRAPHS;

    pub const CACHE_BYTES: usize = TerrainRenderer::STILL_PICTURE_BYTES;

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            renderer: TerrainRenderer::new(arena),
            landscape_loaded: None,
            painter: Painter::new(arena),
            unpainted: Unpainted::default(),
            haste: Haste::default(),
            sprites: Sprites::new(),
            townscape: Townscape::new(arena),
            weather: Weather::default(),
            console: Console::new(arena),
            director: Director::default(),
            effects: Effects::new(arena),
            noises: Noises::default(),
            last_weapons: [Weapon::default(); _],
            local: TankId::new(0),
            seed: 0,
            ticks: 0,
        }
    }

    /// A long war goes through every landscape.
    pub fn check_files(files: &mut dyn Files) -> Result<(), DataError> {
        check_picture(files, art::sprites::FILE, art::sprites::SIZE)?;
        check_picture(files, art::mission::FILE, art::mission::SIZE)?;
        for file in art::LANDSCAPE_FILES {
            check_picture(files, file, TerrainRenderer::PICTURE)?;
        }
        check_picture(files, panel::FILE, Area::SCREEN)
    }

    /// Says that the panel is blank, and that another picture may have had the palette.
    pub fn forget_screen(&mut self) {
        self.landscape_loaded = None;
        self.console.forget_screen();
    }

    pub fn use_cache(&mut self, block: FarBlock) {
        self.renderer.keep_still_picture_in(block);
    }

    /// The ground's colours, which are of no use between battles.
    pub fn spare_block(&mut self) -> &mut FarBlock {
        self.painter.spare_block()
    }

    /// Loads whichever of its pictures it lacks.
    pub fn load(
        &mut self,
        world: &World,
        files: &mut dyn Files,
        canvas: &mut Canvas,
    ) -> Result<(), DataError> {
        // The generator runs in the overlay, so pictures would be invalidated on every tick. The
        // survey needs only the landscape's colours, and its sky for one frame.
        let (landscape, is_survey) = (world.landscape(), world.phase() == Phase::Generating);
        let look = landscapes::look(landscape);
        if self.landscape_loaded != Some(landscape) {
            bank::world_building(|| self.renderer.set_roughness(look.roughness));
        }
        if !is_survey && !self.sprites.sheet.is_filled() {
            swap::sheets(|| self.sprites.load(files, canvas, world.is_mission()))?;
        }
        if self.landscape_loaded != Some(landscape) || !(is_survey || self.renderer.is_loaded()) {
            let file = art::LANDSCAPE_FILES[landscape as usize];
            swap::sheets(|| self.renderer.load(files, file, canvas))?;
            if !is_survey {
                swap::sheets(|| self.townscape.cut(&self.renderer));
            }
            self.landscape_loaded = Some(landscape);
        }
        Ok(())
    }

    pub fn start(&mut self, seed: u32, local: TankId) {
        self.local = local;
        self.seed = seed;
        self.begin_round();
    }

    /// Says that another person at this PC has taken the controls.
    pub fn set_local(&mut self, local: TankId) {
        self.local = local;
    }

    fn begin_round(&mut self) {
        self.painter.start();
        self.unpainted.clear();
        self.console.begin_round();
        self.director = Director::watching(self.local);
        self.effects.start(self.seed);
        self.last_weapons = [Weapon::default(); _];
    }

    /// Colours and lights as much of a new map as the world has ready.
    pub fn paint_new_ground(&mut self, world: &World) {
        self.renderer.invalidate();
        if self.painter.catch_up(world) {
            self.console.map.forget_rows(0, u8::MAX);
        }
    }

    pub fn step(&mut self, scene: &Scene, events: &[Event], speakers: &mut Speakers) {
        self.step_picture(scene, events);
        let ears = Ears {
            world: scene.world,
            listener: Listener {
                eye: self.director.eye(),
                heading: self.director.heading(),
            },
            watched: &self.watched(scene),
            local: self.local,
            is_person: scene.commander.is_some(),
        };
        self.noises.step(&ears, events, speakers);
        self.console.sound_warning(speakers);
    }

    fn step_picture(&mut self, scene: &Scene, events: &[Event]) {
        let world = scene.world;
        self.ticks = self.ticks.wrapping_add(1);
        if world.phase().is_menu() {
            return;
        }
        if world.phase() == Phase::Generating {
            return bank::world_building(|| {
                if world.phase_ticks() == 0 {
                    self.begin_round();
                }
                self.paint_new_ground(world);
            });
        }

        self.haste.count_tick();
        self.effects.step(world);
        let climate = &landscapes::look(world.landscape()).climate;
        self.weather
            .step(climate, world.wind(), self.director.heading());
        for flame in world.fires().iter().filter_map(Fire::newest) {
            self.painter.char(flame, world.terrain());
            self.renderer
                .invalidate_near(flame.place(), i32::from(CHAR_RADIUS) + 1);
            self.console.map.forget_rows(flame.y.wrapping_sub(2), 5);
        }
        let watched = self.director.watched();
        for event in events {
            match *event {
                Event::GroundChanged(patch) => self.queue_repaint(patch, world),
                Event::PoolsRose { row } => {
                    swap::reactions(|| self.painter.flood_row(row, world));
                    // Ground that changes round the eye shows in every column, a few at a time.
                    (self.renderer).invalidate_near(self.director.eye().flat(), 20);
                    self.console.map.forget_rows(row, 1);
                }
                Event::StructureFell { index } | Event::StructureBuilt { index } => {
                    let structure = &world.terrain().structures()[usize::from(index)];
                    self.renderer
                        .invalidate_near(structure.place(), townscape::HALF_WIDTH_CELLS);
                    self.console.map.forget_rows(structure.y, 1);
                }
                Event::Fired { unit, weapon } => self.last_weapons[unit.index()] = weapon,
                _ => {}
            }
            self.effects
                .react(event, world, watched, self.director.eye());
        }

        self.console.react(scene, events, watched, self.local);
        self.director
            .step(scene, events, self.local, &self.console.shots);
        self.console.step(scene, events, &self.director);
    }

    fn queue_repaint(&mut self, patch: Patch, world: &World) {
        if let Some(smallest) = self.unpainted.add(patch) {
            self.repaint(&smallest, world);
        }
    }

    #[inline(never)]
    fn repaint(&mut self, patch: &Patch, world: &World) {
        let (centre, radius) = self.painter.repaint(patch, world);
        // A structure that stands on the patch has moved with it, and may overhang it.
        let (corner, size) = ([patch.west, patch.north], [patch.columns, patch.rows]);
        let mut structures = world.terrain().structures().iter();
        let has_structure = structures.any(|structure| structure.lies_in(corner, size));
        let overhang = i32::from(has_structure) * townscape::HALF_WIDTH_CELLS;
        self.renderer.invalidate_near(centre, radius + overhang);
        self.console.map.forget_rows(patch.north, patch.rows);
    }

    /// Colours a strip of a crater or, if none is waiting, brings the map up to date.
    fn catch_up_with_ground(&mut self, world: &World) {
        match self.unpainted.take_strip() {
            Some(strip) => self.repaint(&strip, world),
            None => (self.console.map).refresh(&self.painter, &self.renderer, world.terrain()),
        }
    }

    /// Not for a menu phase, which has a screen of its own.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        let world = scene.world;
        canvas.set_wash(self.effects.wash());
        let pace = self.haste.begin_frame(frame.is_late);
        if pace != Pace::Late || world.phase() == Phase::Generating {
            self.catch_up_with_ground(world);
        }
        if world.phase() == Phase::Generating {
            banners::draw_survey_sky(canvas, &self.renderer);
            return bank::world_building(|| {
                banners::draw_survey(canvas, scene);
                self.console.draw_survey(canvas);
            });
        }

        let is_hurried = pace != Pace::Easy && frame.detail == Detail::Low;
        self.renderer.leeway = pace.leeway(frame);
        let watched = self.watched(scene);
        let camera = self.director.camera(frame.between);
        if watched.commander.is_some_and(|it| it.cursor.is_some()) {
            // The inventory covers it all.
            canvas.begin(panel::VIEW);
        } else {
            self.draw_field(canvas, world, &watched, &camera, frame, is_hurried);
            TerrainRenderer::jolt(canvas, &camera, self.effects.jolt());
        }

        let moment = Moment {
            scene,
            frame,
            watched: &watched,
            local: self.local,
            camera: &camera,
            director: &self.director,
            effects: &self.effects,
            sprites: &self.sprites,
        };
        self.console.draw_overlays(canvas, &moment);
        self.console.draw_panel(canvas, &moment, pace);
    }

    /// Whether the inventory, the scores or a replay has the whole view.
    pub fn is_covered(&self, scene: &Scene) -> bool {
        let is_busy = |person: &Commander| person.cursor.is_some() || person.shows_scores;
        scene.commander.is_some_and(is_busy)
            || self.director.replay().is_some_and(|it| it.has_begun())
    }

    /// The landscape, and all that is in it.
    fn draw_field(
        &mut self,
        canvas: &mut Canvas,
        world: &World,
        watched: &Watched,
        camera: &Camera,
        frame: &Frame,
        is_hurried: bool,
    ) {
        let maps = Maps {
            heights: world.terrain().heights(),
            ground: self.painter.ground(),
        };
        let is_low_detail = frame.detail == Detail::Low;
        let (terrain, townscape) = (world.terrain(), &mut self.townscape);
        let recolour = &mut self.sprites.recolour;
        let draw_structures = |canvas: &mut Canvas, renderer: &TerrainRenderer, props| {
            townscape.draw(canvas, recolour, (terrain, camera), renderer, props);
        };
        self.renderer
            .draw(canvas, camera, &maps, is_low_detail, draw_structures);
        let actors = Actors {
            world,
            camera,
            renderer: &self.renderer,
            effects: &self.effects,
            watched,
            watched_place: self.director.watched_place(frame.between),
            between: frame.between,
            ticks: self.ticks,
            crate_sprite: self.townscape.crate_sprite(),
            is_low_detail,
            is_hurried,
        };
        let mut retouch = self.townscape.retouch(terrain, &self.renderer);
        actors.draw(canvas, &mut self.sprites, &mut retouch);
        if is_hurried {
            return;
        }
        let climate = &landscapes::look(world.landscape()).climate;
        self.weather.draw(
            canvas,
            climate,
            camera.heading(),
            frame.between,
            is_low_detail,
        );
    }

    fn watched<'a>(&self, scene: &Scene<'a>) -> Watched<'a> {
        let tank = scene.world.tank(self.director.watched());
        let commander = scene.commander_of(tank, self.local);
        Watched {
            tank,
            aim: commander.map_or(tank.aim, |commander| commander.input.aim),
            weapon: commander.map_or(self.last_weapons[tank.id.index()], |person| person.weapon),
            commander,
        }
    }
}

impl<'a> Scene<'a> {
    /// The person at this PC, if `tank` is theirs and has begun to take their orders.
    fn commander_of(&self, tank: &Tank, local: TankId) -> Option<&'a Commander> {
        let in_command = tank.id == local && tank.is_alive() && self.world.phase() == Phase::Battle;
        self.commander
            .filter(|_| in_command && self.world.phase_ticks() > 0)
    }
}
