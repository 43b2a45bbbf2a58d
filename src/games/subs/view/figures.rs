//! Everything that floats in the view: specks, bubbles, plants, boats, beasts and blasts.

use super::Scene;
use super::camera::FARTHEST;
use super::foam::Foam;
use super::seascape::Seascape;
use super::sheets::Sheets;
use crate::engine::Frame;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::{MURK, WATER};
use crate::games::subs::art::sprites::{
    BOATS, BUBBLE, BURSTS, DECOYS, MONSTER_VIEWS, MONSTERS, PIXEL_UNITS, PLANTS, TORPEDOES, VIEWS,
};
use crate::games::subs::sim::{BoatId, Body, BodyId, Kind, MONSTER_TICKS, SURFACE};
use crate::gfx::colours::player;
use crate::gfx::solid::{Dust, FarToNear, Lens, Spot};
use crate::gfx::{Canvas, Floors, Placement, Recolour, Skylines, SpritePart};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};
use crate::settings::Detail;

const BOW_MURK: u8 = 1;
const PLANT_PIXEL_UNITS: u8 = 9;
/// No sprite is enlarged more than this, which bounds the time that it takes.
const LARGEST_SCALE: Fixed = Fixed::from_int(5);
/// Bursts are round, so they are held to less.
const LARGEST_BURST: Fixed = Fixed::from_int(3);

#[derive(Clone, Copy, Default)]
struct Figure {
    frame: u8,
    mirrored: bool,
    /// Whose colour it wears.
    unit: BoatId,
    /// Steps of murk more or less than its distance gives.
    murk: i8,
    scale: Fixed,
    lean: Fixed,
    /// It has no outline that a player needs to read, so LOW draws it coarsely at a smaller size.
    is_soft: bool,
}

type Figures = FarToNear<Figure, 36>;

/// One frame's view of the water, with the seabed drawn.
pub struct Stage<'a> {
    pub scene: &'a Scene<'a>,
    pub lens: &'a Lens,
    pub frame: &'a Frame<'a>,
    pub sheets: &'a Sheets,
    pub seascape: &'a Seascape,
    pub skylines: &'a Skylines,
}

impl Stage<'_> {
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, foam: &Foam) {
        let is_high = self.frame.detail == Detail::High;
        let mut figures = Figures::default();
        for id in self.scene.world.ids() {
            self.add_body(&mut figures, id);
        }
        self.add_bursts(&mut figures, foam);
        self.draw_specks(canvas, if is_high { 40 } else { 12 });
        self.add_bubbles(canvas, &mut figures, foam);
        self.add_plants(&mut figures, if is_high { 26 } else { 8 });

        let mut recolour = Recolour::default();
        for (spot, figure) in figures.iter() {
            self.draw_figure(canvas, spot, figure, &mut recolour);
        }
        if is_high && self.scene.hull.is_there() {
            let colours = self.colours(&mut recolour, BOW_MURK, self.scene.local);
            self.sheets.draw_bow(canvas, colours);
        }
    }

    /// Where a body is between the last two ticks.
    #[inline(never)]
    pub fn see(&self, body: &Body) -> Option<Spot> {
        let place = body.ahead(body.speed * (self.frame.between - Fixed::ONE));
        self.lens.see(&place, Fixed::from_int(250))
    }

    #[inline(never)]
    fn add_body(&self, figures: &mut Figures, id: BodyId) {
        let (body, kind) = (&self.scene.world[id], id.kind());
        // A boat that is gone is a wreck, and the player's own can be seen only then.
        let is_shown = match kind {
            Kind::Boat => id.owner() != self.scene.local || !body.is_there(),
            _ => body.is_there(),
        };
        let Some(spot) = is_shown.then(|| self.see(body)).flatten() else {
            return;
        };
        let beat = (self.scene.clock() / 8 + u16::from(id.owner().number())) as u8 % 2;
        let mut figure = Figure {
            frame: DECOYS.start + beat,
            unit: id.owner(),
            scale: spot.scale * i32::from(PIXEL_UNITS[kind as usize]),
            ..Figure::default()
        };
        let (first, views) = match kind {
            Kind::Boat => (BOATS.start, VIEWS),
            Kind::Torpedo => (TORPEDOES.start, VIEWS),
            Kind::Monster => {
                // It comes out of the murk, and goes back into it.
                let ticks_from_end = body.life.min(MONSTER_TICKS.saturating_sub(body.life));
                figure.murk = 7_u16.saturating_sub(ticks_from_end / 4) as i8;
                let set = body.species as u8 * 2 + beat;
                (
                    MONSTERS.start + set * MONSTER_VIEWS.pictures(),
                    MONSTER_VIEWS,
                )
            }
            Kind::Decoy => return figures.add(spot, figure),
        };
        let (to_eye, elevation) = body.course_to(&self.lens.eye);
        let yaw = body.heading - to_eye + Angle::HALF_TURN;
        // Seen from behind, a raised nose shows the deck. Seen from the side, it tilts the picture.
        let deck = Angle::ZERO.lerp(body.pitch, yaw.cos());
        let view = views.nearest(yaw, elevation + deck);
        (figure.frame, figure.mirrored) = (first + view.picture, view.mirrored);
        figure.lean = -(body.pitch.sin() * yaw.sin());
        figures.add(spot, figure);
    }

    #[inline(never)]
    fn add_bursts(&self, figures: &mut Figures, foam: &Foam) {
        for (_, puff, age) in foam.bursts.iter() {
            if let Some(spot) = self.lens.see(&puff.place(age), Fixed::from_int(300)) {
                let grown = i32::from(puff.size) * (age.ticks.min(10) + 6) / 16;
                let figure = Figure {
                    frame: BURSTS.start + age.frame(BURSTS.len() as i32) as u8,
                    // Fire shines through the water, and foam fades into it.
                    murk: (age.ticks / 6) as i8 - 3,
                    scale: (spot.scale * grown / 32).min(LARGEST_BURST),
                    is_soft: true,
                    ..Figure::default()
                };
                figures.add(spot, figure);
            }
        }
    }

    /// Those that are too small for a sprite are drawn at once, as specks.
    #[inline(never)]
    fn add_bubbles(&self, canvas: &mut Canvas, figures: &mut Figures, foam: &Foam) {
        for (_, puff, age) in foam.bubbles.iter() {
            let Some(spot) = self.lens.see(&puff.place(age), Fixed::ZERO) else {
                continue;
            };
            let pixels = spot.scale * i32::from(puff.size);
            if pixels.floor() < 4 {
                self.draw_speck(canvas, &spot, pixels.floor().max(1), WATER.shades - 3);
            } else {
                let figure = Figure {
                    frame: BUBBLE,
                    scale: pixels / 12,
                    ..Figure::default()
                };
                figures.add(spot, figure);
            }
        }
    }

    /// They stand wherever a coarse dust would fall.
    #[inline(never)]
    fn add_plants(&self, figures: &mut Figures, count: u8) {
        let mut dust = Dust::ahead_of(self.lens, 12, 2);
        for plant in 0..count {
            let mut place = dust.speck();
            place.z = self.scene.world.seabed.under(&place) - Fixed::from_int(30);
            let spot = self.lens.see(&place, Fixed::from_int(200));
            if let Some(spot) = spot.filter(|_| place.z.floor() < SURFACE / 2) {
                let sway = (self.scene.clock() / 4 + u16::from(plant) * 3) as u8 / 4 % 2;
                let figure = Figure {
                    frame: PLANTS.start + if plant % 3 == 0 { 2 } else { sway },
                    mirrored: plant % 2 == 0,
                    murk: 2,
                    scale: (spot.scale * i32::from(PLANT_PIXEL_UNITS)).min(LARGEST_BURST),
                    is_soft: true,
                    ..Figure::default()
                };
                figures.add(spot, figure);
            }
        }
    }

    #[inline(never)]
    fn draw_specks(&self, canvas: &mut Canvas, count: u8) {
        let mut dust = Dust::ahead_of(self.lens, 10, 1);
        let fallen = Fixed::from_int(i32::from(self.scene.clock() % 2048)) / 2;
        dust.drift(Vec3::new(Fixed::ZERO, Fixed::ZERO, -fallen));
        for _ in 0..count {
            let speck = dust.speck();
            let spot = self.lens.see(&speck, Fixed::ZERO);
            if let Some(spot) = spot.filter(|_| speck.z.floor() < SURFACE) {
                let depth = spot.depth.floor().min(1024);
                let shade = WATER.shades - 4 - (depth / 56) as u8;
                self.draw_speck(canvas, &spot, 1 + i32::from(depth < 330), shade);
            }
        }
    }

    #[inline(never)]
    fn draw_speck(&self, canvas: &mut Canvas, spot: &Spot, size: i32, shade: u8) {
        if VIEW.contains(spot.x, spot.y)
            && spot.y - VIEW.y < self.floors(spot.depth).at(spot.x - VIEW.x)
        {
            match size {
                1 => canvas.plot(spot.x, spot.y, WATER.shade(shade)),
                _ => canvas.fill(Area::new(spot.x, spot.y, size, size), WATER.shade(shade)),
            }
        }
    }

    /// A boat's colours, as they look through so many steps of murk.
    fn colours<'a>(&self, recolour: &'a mut Recolour, murk: u8, unit: BoatId) -> &'a Recolour {
        let (tables, offset) = self.seascape.murk(murk);
        recolour.through(tables, offset, player(0), player(unit.colour()))
    }

    fn floors(&self, depth: Fixed) -> Floors<'_> {
        (self.skylines).beyond(Seascape::mark_before(depth, self.frame.detail))
    }

    #[inline(never)]
    fn draw_figure(
        &self,
        canvas: &mut Canvas,
        spot: &Spot,
        figure: &Figure,
        recolour: &mut Recolour,
    ) {
        let murk = spot.depth.floor() * MURK.height / FARTHEST + i32::from(figure.murk);
        if murk >= MURK.height {
            return;
        }
        let colours = self.colours(recolour, murk.max(0) as u8, figure.unit);
        let (sheet, sprite) = self.sheets.get(figure.frame);
        let place = Placement {
            x: spot.x,
            y: spot.y,
            scale: figure.scale.min(LARGEST_SCALE),
            mirrored: figure.mirrored,
            lean: figure.lean,
        };
        let coarse_from = if figure.is_soft {
            Fixed::ONE
        } else {
            Fixed::from_int(2)
        };
        let is_coarse = self.frame.detail == Detail::Low && place.scale >= coarse_from;
        let floors = self.floors(spot.depth);
        let part = SpritePart::whole(is_coarse);
        canvas.part_of_sprite(sheet, sprite, &place, colours, floors, part);
    }
}
