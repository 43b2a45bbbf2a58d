//! Everything that floats in the view: boats, weapons, beasts and blasts.

use super::Scene;
use super::camera::{Eye, FARTHEST, Mount};
use super::foam::Foam;
use super::models::Shape;
use super::seascape::Seascape;
use super::sheets::{ANGLER, GIANT, KRAKEN, Sheets, in_memory};
use super::water;
use crate::engine::Frame;
use crate::games::subs::art::models::Model;
use crate::games::subs::art::sea::MURK;
use crate::games::subs::art::sprites::{
    BEAST_PIXEL_UNITS, BEAST_VIEWS, BURSTS, CLOSED, COIL, GAPING, burst,
};
use crate::games::subs::sim::{Body, BodyId, Class, Kind, MONSTER_TICKS};
use crate::gfx::colours::player;
use crate::gfx::polygon::{self, Spans};
use crate::gfx::solid::{FarToNear, Lens};
use crate::gfx::{Canvas, Floors, Recolour, Skylines, Sprite};
use crate::math::{Angle, Fixed, Vec3};
use crate::settings::Detail;

const BOW_MURK: u8 = 1;
/// No sprite is enlarged more than this, so none breaks up into blocks.
pub const LARGEST_SCALE: Fixed = Fixed::from_int(2);
/// Fire and foam have no outline to spoil.
const LARGEST_BURST: Fixed = Fixed::from_int(3);
/// A boat that the sonar has not found is lost in the murk this many steps sooner.
const UNHEARD_MURK: i32 = 3;
/// A wreck is dulled and a ruin leans, so that neither is taken for a live target.
const WRECK_MURK: i8 = 3;
const RUIN_TILT: Angle = Angle::from_degrees(18);
const RUIN_SUBSIDENCE: Fixed = Fixed::from_int(110);

#[derive(Clone, Copy)]
pub enum Look {
    /// `beast` says which sheet it is on. The small sprites share the angler's. One that is soft has
    /// no outline that a player needs to read, so it is drawn coarsely from a smaller size.
    Sprite {
        sprite: Sprite,
        beast: u8,
        is_mirrored: bool,
        is_soft: bool,
        scale: Fixed,
        lean: Fixed,
    },
    /// The place is in whole units.
    Model {
        model: Model,
        place: [i16; 3],
        heading: Angle,
        pitch: Angle,
    },
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub look: Look,
    /// Which of the players' colours it wears.
    pub colour: u8,
    /// Steps of murk more or less than its distance gives.
    pub murk: i8,
}

impl Default for Figure {
    fn default() -> Self {
        Self::sprite(Sprite::default(), Fixed::ZERO, 0)
    }
}

impl Figure {
    /// One of the small sprites, upright.
    #[inline(never)]
    pub fn sprite(sprite: Sprite, scale: Fixed, murk: i8) -> Self {
        let look = Look::Sprite {
            sprite,
            beast: ANGLER as u8,
            is_mirrored: false,
            is_soft: true,
            scale,
            lean: Fixed::ZERO,
        };
        Self {
            look,
            colour: 0,
            murk,
        }
    }

    #[inline(never)]
    pub fn model(model: Model, place: &Vec3, (heading, pitch): (Angle, Angle)) -> Self {
        let place = [
            place.x.floor() as i16,
            place.y.floor() as i16,
            place.z.floor() as i16,
        ];
        Self {
            look: Look::Model {
                model,
                place,
                heading,
                pitch,
            },
            colour: 0,
            murk: 0,
        }
    }
}

pub type Figures = FarToNear<Figure, 32>;

/// One frame's view of the water, with the seabed drawn.
pub struct Stage<'a> {
    pub scene: &'a Scene<'a>,
    pub eye: &'a Eye,
    pub frame: &'a Frame<'a>,
    pub sheets: &'a Sheets,
    pub seascape: &'a Seascape,
    pub skylines: &'a Skylines,
}

impl Stage<'_> {
    #[inline(never)]
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (spans, recolour): (&mut Spans, &mut Recolour),
        foam: &Foam,
    ) {
        let mut figures = Figures::default();
        let world = self.scene.world;
        // A boat that is gone is a wreck.
        let boats = world
            .units()
            .filter(|&unit| world.boat(unit).is_in_play)
            .map(BodyId::boat);
        for id in boats.chain(
            world
                .afloat()
                .iter()
                .copied()
                .filter(|id| id.as_boat().is_none()),
        ) {
            self.add_body(&mut figures, id, foam);
        }
        self.add_bursts(&mut figures, foam);
        self.add_scenery(canvas, &mut figures, foam);

        let mut stage = polygon::Stage::new(canvas, spans, Lens { ..self.eye.lens });
        water::draw_shafts(
            &mut stage,
            self.scene,
            self.eye,
            self.seascape,
            self.frame.detail,
        );
        let mut shape = Shape::EMPTY;
        for (spot, figure) in figures.iter() {
            let murk = spot.depth.floor() * MURK.height / FARTHEST + i32::from(figure.murk);
            if murk < MURK.height {
                let colours = self.colours(recolour, murk.max(0) as u8, figure.colour);
                match figure.look {
                    Look::Sprite { .. } => {
                        self.draw_sprite(stage.canvas, spot, &figure.look, colours)
                    }
                    Look::Model { .. } => {
                        self.draw_model(&mut stage, (spot, &figure.look), colours, &mut shape)
                    }
                }
            }
        }
        if self.frame.detail == Detail::High
            && self.eye.mount == Mount::Bow
            && !self.frame.is_radio_on
        {
            let colours = self.colours(recolour, BOW_MURK, self.scene.hull.team.colour());
            self.sheets.draw_bow(canvas, colours);
        }
    }

    /// Where a body is between the last two ticks.
    #[inline(never)]
    pub fn place_of(&self, body: &Body) -> Vec3 {
        body.ahead((body.speed * (self.frame.between - Fixed::ONE)).round())
    }

    #[inline(never)]
    fn add_body(&self, figures: &mut Figures, id: BodyId, foam: &Foam) {
        let (scene, body) = (self.scene, &self.scene.world[id]);
        let carrier = match self.eye.mount {
            Mount::Outside => None,
            Mount::Torpedo => Some(BodyId::torpedo(scene.local)),
            _ => Some(BodyId::boat(scene.local)),
        };
        let class = id.as_boat().map(|unit| scene.world.boat(unit).class);
        if class == Some(Class::Giant) {
            self.add_coils(figures, foam);
        }
        let Some(spot) = self
            .eye
            .see(&body.place, 700)
            .filter(|_| Some(id) != carrier)
        else {
            return;
        };
        let model = match (class, body.kind) {
            (Some(Class::Giant), _) => return self.add_beast(figures, body, GIANT),
            (Some(class), _) => Model::ALL[class as usize],
            (_, Kind::Angler) => return self.add_beast(figures, body, ANGLER),
            (_, Kind::Kraken) => return self.add_beast(figures, body, KRAKEN),
            (_, Kind::Mine) => Model::Mine,
            (_, Kind::Charge | Kind::Decoy) => Model::Canister,
            (_, Kind::Salvage) => Model::Salvage,
            _ => Model::Torpedo,
        };
        let is_building = class.is_some_and(Class::is_building);
        let is_wreck = class.is_some() && !body.is_there();
        let mut place = self.place_of(body) - self.eye.origin;
        let pitch = if is_building && is_wreck {
            place.z -= RUIN_SUBSIDENCE;
            RUIN_TILT
        } else if is_building || body.kind >= Kind::Mine {
            Angle::ZERO
        } else {
            body.pitch
        };
        let mut figure = Figure::model(model, &place, (body.heading, pitch));
        figure.colour = body.team.colour();
        if is_wreck {
            figure.murk = WRECK_MURK;
        } else if class.is_some_and(Class::is_submarine) && !scene.boat.contacts.contains(id) {
            figure.murk = (spot.depth.floor() / 800).min(UNHEARD_MURK) as i8;
        }
        figures.add(spot, figure);
    }

    #[inline(never)]
    fn add_beast(&self, figures: &mut Figures, body: &Body, wanted: usize) {
        let Some(spot) = self.eye.see(&self.place_of(body), 500) else {
            return;
        };
        let beast = self.sheets.stand_in(wanted);
        let (to_eye, _) = body.course_to(&self.eye.place());
        let yaw = body.heading - to_eye + Angle::HALF_TURN;
        let view = BEAST_VIEWS.nearest(yaw, Angle::ZERO);
        // It snaps as it comes, and opens wide for the bite.
        let is_closed =
            view.picture == GAPING as u8 && spot.depth.floor() > 800 && self.scene.clock() & 8 == 0;
        let frame = if is_closed {
            CLOSED
        } else {
            view.picture.into()
        };
        let pixel_units = BEAST_PIXEL_UNITS[beast][usize::from(frame >= GAPING)];
        let look = Look::Sprite {
            sprite: self.sheets.beast(beast, frame),
            beast: beast as u8,
            is_mirrored: view.mirrored && frame < GAPING,
            is_soft: false,
            scale: (spot.scale * i32::from(pixel_units)).min(LARGEST_SCALE),
            lean: -(body.pitch.sin() * yaw.sin()),
        };
        // It comes out of the dark, lights first, and goes back into it.
        let fading = match body.life {
            life @ ..=MONSTER_TICKS if wanted != GIANT => {
                7_u16.saturating_sub(life.min(MONSTER_TICKS - life) / 4)
            }
            _ => 0,
        };
        figures.add(
            spot,
            Figure {
                look,
                colour: 0,
                murk: fading as i8,
            },
        );
    }

    /// The giant's body, which follows its head.
    #[inline(never)]
    fn add_coils(&self, figures: &mut Figures, foam: &Foam) {
        for (number, place) in (0..).zip(&foam.coils) {
            if let Some(spot) = self.eye.see(place, 400) {
                let units = i32::from(BEAST_PIXEL_UNITS[GIANT][1]);
                let look = Look::Sprite {
                    sprite: self.sheets.beast(GIANT, COIL),
                    beast: GIANT as u8,
                    is_mirrored: number % 2 == 0,
                    is_soft: true,
                    scale: (spot.scale * units * (14 - number) / 14).min(LARGEST_SCALE),
                    lean: Fixed::ZERO,
                };
                figures.add(
                    spot,
                    Figure {
                        look,
                        colour: 0,
                        murk: 0,
                    },
                );
            }
        }
    }

    #[inline(never)]
    fn add_bursts(&self, figures: &mut Figures, foam: &Foam) {
        for (_, puff, age) in foam.bursts.iter() {
            if let Some(spot) = self.eye.see(&puff.place(age), 300) {
                let grown = i32::from(puff.size) * (age.ticks.min(10) + 6) / 16;
                let frame = in_memory(burst(age.frame(BURSTS as i32) as usize));
                let sprite = Sprite::whole(frame, frame.width / 2, frame.height / 2);
                // Fire shines through the water, and foam fades into it.
                let murk = (age.ticks / 6) as i8 - 3;
                figures.add(
                    spot,
                    Figure::sprite(sprite, (spot.scale * grown / 32).min(LARGEST_BURST), murk),
                );
            }
        }
    }

    /// One of the players' colours, and the shared ones, as they look through so many steps of murk.
    #[inline(never)]
    fn colours<'a>(&self, recolour: &'a mut Recolour, murk: u8, colour: u8) -> &'a Recolour {
        let (tables, offset) = self.seascape.murk(murk);
        recolour.through(tables, offset, player(0), player(colour))
    }

    pub fn floors(&self, depth: Fixed) -> Floors<'_> {
        (self.skylines).beyond(Seascape::mark_before(depth, self.frame.detail))
    }
}
