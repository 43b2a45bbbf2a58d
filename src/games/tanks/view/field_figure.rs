//! What weapons bring to the field besides shells: mines, screens of smoke and aircraft.

use super::actors::Actors;
use super::cloud_figure::Cloud;
use super::figures::{Figures, Subject};
use super::particles::{Particle, Stuff};
use super::sprites::Sprites;
use crate::games::tanks::art::sprites as art;
use crate::games::tanks::sim;
use crate::gfx::colours;
use crate::gfx::{Canvas, Placement, Sprite};
use crate::math::{Angle, Fixed, Vec2};

const MINE: Sprite = Sprite::whole(art::MINE, art::MINE.width / 2, art::MINE.height - 1);
const MINE_CELLS: Fixed = Fixed::from_int(2);
/// A mine is never drawn narrower than this, so that it can be seen from afar.
const LEAST_MINE_PIXELS: i32 = 4;

const AIRCRAFT: Sprite = Sprite::whole(
    art::AIRCRAFT,
    art::AIRCRAFT.width / 2,
    art::AIRCRAFT.height / 2,
);
const AIRCRAFT_CELLS: Fixed = Fixed::from_int(16);

const SCREEN_PUFFS: u16 = 5;
/// A screen takes this long to billow out, and to clear.
const SCREEN_FADE_TICKS: u16 = 44;
/// How far along their strip its puffs stay, when seen from outside and from within.
const THICK_SCREEN: i32 = 21;
const THIN_SCREEN: i32 = 14;

impl Actors<'_> {
    pub(super) fn draw_mines(&self, canvas: &mut Canvas, sprites: &mut Sprites) {
        for (blink, mine) in (self.ticks..).step_by(5).zip(self.world.mines()) {
            let height = self.world.terrain().height_at(mine.place()) + Fixed::ratio(1, 4);
            let Some(spot) = self.camera.see(mine.place().at_height(height)) else {
                continue;
            };
            let floors = self.renderer.floors(spot.depth - MINE_CELLS);
            let owner = colours::player(self.world.colour_of(mine.owner));
            let lamp = if blink & 24 == 0 {
                colours::FIRE
            } else {
                owner
            };
            let width = (MINE_CELLS * spot.scale).floor().max(LEAST_MINE_PIXELS);
            let placement =
                Placement::upright(spot.x, spot.y, Fixed::ratio(width, art::MINE.width));
            let recolour = sprites.recolour.swapping(colours::player(0), lamp);
            canvas.sprite(&sprites.sheet, MINE, &placement, recolour, floors);
        }
    }

    /// Each screen is a ring of puffs that turns slowly.
    pub(super) fn list_smoke_screens(&self, figures: &mut Figures) {
        for screen in self.world.clouds() {
            let ticks_old = sim::Cloud::TICKS - screen.ticks_left;
            let clearing = SCREEN_FADE_TICKS.saturating_sub(screen.ticks_left);
            // With turns, a screen does not age tick by tick.
            let is_growing = ticks_old < SCREEN_FADE_TICKS && !self.world.has_turns();
            let grown = if is_growing {
                ticks_old
            } else {
                SCREEN_FADE_TICKS
            };
            let radius = sim::Cloud::RADIUS * Fixed::ratio(grown.into(), SCREEN_FADE_TICKS.into());
            // Those who hide in it have to see out, so for them it is a thin, low ring.
            let is_within = self
                .watched
                .tank
                .is_over(screen.place(), sim::Cloud::RADIUS);
            let (slide, reach, width) = if is_within {
                (THIN_SCREEN, radius, radius * 3 / 4)
            } else {
                (THICK_SCREEN, radius / 2, radius * 3 / 2)
            };
            for puff in 0..SCREEN_PUFFS {
                let turned = (self.ticks as u16).wrapping_mul(48);
                let bearing =
                    Angle::from_steps(turned.wrapping_add(puff * (u16::MAX / SCREEN_PUFFS)));
                let place = screen.place() + Vec2::from_bearing(bearing) * reach;
                let height = self.world.terrain().height_at(place) + width / 5;
                if let Some(spot) = self.camera.see(place.at_height(height)) {
                    let cloud = Cloud {
                        stuff: Stuff::Smoke,
                        slide: (slide - i32::from(clearing) * slide / i32::from(SCREEN_FADE_TICKS))
                            as u8,
                        size: (width * 4).floor() as u8,
                        is_thin: is_within || clearing > 0,
                        is_mirrored: puff % 2 == 0,
                    };
                    figures.insert(spot, Subject::Cloud(cloud));
                }
            }
        }
    }

    pub(super) fn draw_aircraft(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        aircraft: &Particle,
    ) {
        let place = self.place_of_particle(aircraft);
        let Some(spot) = self.camera.see(place) else {
            return;
        };
        let right = Vec2::from_bearing(self.camera.heading()).right();
        let velocity = aircraft.position_after(self.between) - place;
        let flies_left = velocity.flat().dot(right) < Fixed::ZERO;
        let climb = velocity.z;
        let scale = (AIRCRAFT_CELLS / art::AIRCRAFT.width * spot.scale).min(Fixed::from_int(2));
        let placement = Placement {
            mirrored: flies_left,
            lean: if flies_left { climb } else { -climb },
            ..Placement::upright(spot.x, spot.y, scale)
        };
        let recolour = sprites.recolour.swapping(colours::STEEL, colours::STEEL);
        canvas.sprite(
            &sprites.sheet,
            AIRCRAFT,
            &placement,
            recolour,
            self.renderer.floors(spot.depth),
        );
    }
}
