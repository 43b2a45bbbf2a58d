//! The battle as one pilot sees and hears it.

mod effects;
mod figures;
mod heavens;
mod log;
mod markers;
mod noises;
mod notices;
mod panel;
mod radar;
mod scenery;

use super::art::{self, sector, sprites};
use super::controls::Helm;
use super::models::HULLS;
use super::sim::{Event, Fate, MOST_SHIPS, Outfit, Ship, ShipId, World};
use crate::audio::Speakers;
use crate::engine::Frame;
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::gfx::polygon::{Spans, Stage};
use crate::gfx::solid::Lens;
use crate::gfx::{Canvas, Colours, Recolour, Sheet};
use crate::hal::{Area, DataError};
use crate::math::{Angle, Axes, Fixed, Vec3};
use crate::settings::Detail;
use crate::ui::{COLOUR_NAMES, MessageLine, Names, Ui, Who};
use art::panel::VIEW;
use effects::Effects;
use figures::{Figure, Pose};
use heavens::Stars;
use log::Log;
use notices::Hints;
use panel::Panel;
use scenery::Scenery;

/// 73 degrees across the view.
const FOCAL: i32 = 160;
/// In the sheet, below the sector's picture.
const SPRITES_TOP: i32 = sector::SIZE.height;
/// The computer's pilots, by ship.
const CALL_SIGNS: [&str; MOST_SHIPS] = [
    "Magpie", "Jackal", "Hornet", "Mamba", "Dingo", "Wraith", "Marlin", "Vixen", "Kestrel",
    "Gecko", "Bison", "Osprey", "Cobra", "Badger", "Heron", "Lynx",
];

/// What there is to show.
pub struct Scene<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub local: ShipId,
    /// `None` when the computer flies the local ship.
    pub helm: Option<&'a Helm>,
}

impl Scene<'_> {
    /// The engine names an empty seat by its colour, which here may have gone to another ship.
    #[inline(never)]
    pub fn name(&self, unit: ShipId) -> &str {
        let (name, index) = (self.names.of(unit).as_str(), unit.index());
        if COLOUR_NAMES.get(index).is_none_or(|colour| name == *colour) {
            CALL_SIGNS[index]
        } else {
            name
        }
    }

    /// For a sentence, in which the local ship is "you".
    pub fn who(&self, unit: ShipId) -> Who<'_> {
        Who::new(self.name(unit), unit == self.local)
    }
}

/// A scene from one ship, at one moment between two ticks.
struct Sight<'a> {
    scene: &'a Scene<'a>,
    world: &'a World,
    unit: ShipId,
    ship: &'a Ship,
    /// The viewer's target, if it has one that it can see.
    target: Option<&'a Ship>,
    /// How much of the last tick has yet to be shown: from minus one to zero.
    lag: Fixed,
    /// Since the view started, for whatever blinks.
    ticks: i32,
}

impl Sight<'_> {
    /// Where something is that the last tick left at `position`.
    #[inline(never)]
    fn place(&self, position: &Vec3, velocity: &Vec3) -> Vec3 {
        let mut place = *position;
        place.advance(velocity, self.lag);
        place
    }

    #[inline(never)]
    fn pose(&self, ship: &Ship) -> Pose {
        let mut pose = Pose {
            position: self.place(&ship.position, &ship.velocity),
            axes: ship.axes,
        };
        pose.axes.turn(&(ship.spin * self.lag));
        pose
    }

    fn blinks(&self) -> bool {
        self.ticks & 8 == 0
    }
}

pub struct View {
    /// The sector's picture, and the sprites.
    pub sheet: FarBlock,
    pub has_outlines: bool,
    spans: Spans,
    plain: Recolour,
    stars: Stars,
    effects: Effects,
    panel: Panel,
    log: Log,
    hints: Hints,
    /// Whose eyes these are.
    unit: ShipId,
    ticks: i32,
}

impl View {
    pub const PARAGRAPHS: u16 = paragraphs_for(FarBlock::MAX_BYTES);

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sheet: arena.take(FarBlock::MAX_BYTES),
            has_outlines: false,
            spans: Spans::EMPTY,
            plain: Recolour::default(),
            stars: Stars::NONE,
            effects: Effects::default(),
            panel: Panel::default(),
            log: Log::default(),
            hints: Hints::default(),
            unit: ShipId::default(),
            ticks: 0,
        }
    }

    /// For a screen that has just been set, with nothing drawn on it.
    #[inline(never)]
    pub fn load(&mut self, ui: &mut Ui, sector: u8) -> Result<(), DataError> {
        let file = sector::FILES[usize::from(sector)];
        let own = Colours::Swatch(sector::livery(0).first);
        for (file, size, colours, top) in [
            (file, sector::SIZE, own, 0),
            (sprites::FILE, sprites::SIZE, Colours::Shared, SPRITES_TOP),
        ] {
            let mut take_row = |y, row: &mut [u8]| self.sheet.write_pixels(0, top + y, row);
            ui.canvas
                .read_picture(ui.machine, file, size, colours, &mut take_row)?;
        }
        self.stars.scatter(sector.into());
        self.panel = Panel::default();
        self.log.is_shown = false;
        Ok(())
    }

    #[inline(never)]
    pub fn start(&mut self, seed: u32, unit: ShipId) {
        self.effects.start(seed);
        self.log = Log::default();
        (self.unit, self.ticks) = (unit, 0);
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, events: &[Event], speakers: &mut Speakers) {
        let world = scene.world;
        self.ticks += 1;
        self.effects.step(world, self.unit);
        self.log.headline.step();
        for event in events {
            self.effects.note(event, world, self.unit);
            self.log.note(event, scene, self.unit);
            self.hints.note(event, scene);
            noises::play(event, world, self.unit, speakers);
        }
        match scene.helm {
            Some(helm) => {
                noises::click(helm.click, speakers);
                self.hints.watch(&helm.input);
            }
            // With nobody at the controls, there is no reason to wait with a dead ship.
            None if world.ship(scene.local).is_flying() => self.unit = scene.local,
            None if !world.ship(self.unit).is_flying() => {
                let living = world.ids().find(|&unit| world.ship(unit).is_flying());
                self.unit = living.unwrap_or(scene.local);
                self.log.headline = MessageLine::default();
            }
            None => {}
        }
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
        let (world, unit) = (scene.world, self.unit);
        let ship = world.ship(unit);
        let target = scene.helm.map_or(ship.target, |helm| helm.input.target);
        let can_track = target != unit && ship.is_flying() && ship.dazzled_ticks == 0;
        let sight = Sight {
            scene,
            world,
            unit,
            ship,
            target: Some(world.ship(target)).filter(|ship| can_track && ship.fate != Fate::Gone),
            lag: frame.between - Fixed::ONE,
            ticks: self.ticks,
        };
        let eye = self.effects.eye(&sight);
        let mut lens = Lens::along(&eye.position, &eye.axes, &VIEW, FOCAL);
        lens.centre.0 += self.effects.shake[0];
        lens.centre.1 += self.effects.shake[1];
        canvas.set_wash(self.effects.wash(ship));

        canvas.begin(VIEW);
        let mut stage = Stage::new(canvas, &mut self.spans, lens);
        let is_fine = frame.detail == Detail::High;
        heavens::draw(
            &mut stage,
            &VIEW,
            &self.stars,
            &mut self.sheet,
            self.ticks,
            is_fine,
        );
        let scenery = Scenery {
            sight: &sight,
            effects: &self.effects,
            sheet: &self.sheet,
            plain: &self.plain,
            is_fine,
            has_outlines: self.has_outlines,
        };
        scenery.draw(&mut stage, &eye);
        if ship.is_flying() {
            markers::draw(&mut stage, &sight, &self.effects);
        }
        notices::draw(canvas, &sight, &self.log, &self.hints, frame.bindings);

        self.log.draw(canvas);
        if self.panel.is_due(self.ticks, frame.detail) {
            radar::draw(canvas, &sight, &self.sheet);
            self.panel
                .draw(canvas, &sight, &mut self.spans, target, frame.detail);
        }
    }

    /// A ship on a turntable, in front of the stars.
    #[inline(never)]
    pub fn show_off(&mut self, canvas: &mut Canvas, area: &Area, outfit: Outfit, turn: Angle) {
        const EYE: Vec3 = Vec3::from_ints(-19, 5, 10);

        canvas.begin(*area);
        let lens = Lens::along(&EYE, &Axes::facing(&EYE.to(&Vec3::ZERO)), area, FOCAL);
        let mut stage = Stage::new(canvas, &mut self.spans, lens);
        heavens::draw(
            &mut stage,
            area,
            &self.stars,
            &mut self.sheet,
            turn.signed_steps() >> 8,
            true,
        );
        let pose = Pose {
            position: Vec3::ZERO,
            axes: Axes::facing(&Vec3::new(turn.cos(), turn.sin(), Fixed::ZERO)),
        };
        let mut figure = Figure::new(&stage.lens, &pose, outfit.colour().unwrap_or(0));
        (figure.has_outlines, figure.heat) = (self.has_outlines, 12);
        figure.draw(&mut stage, HULLS[outfit.hull_number()], true);
    }
}
