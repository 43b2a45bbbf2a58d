//! What makes one sea look unlike another: landmarks, plants and fish, and the specks and bubbles in
//! the water.

use super::figures::{Figure, Figures, LARGEST_SCALE, Look, Stage};
use super::foam::Foam;
use super::sheets::in_memory;
use crate::games::subs::art::models::Model;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sea::WATER;
use crate::games::subs::art::sprites::{BUBBLE, burst, plant, shoal};
use crate::games::subs::sim::{LANDMARK_SPACING, SURFACE, Sea};
use crate::gfx::solid::{Dust, Spot};
use crate::gfx::{Canvas, Sprite};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};
use crate::settings::Detail;

const PLANT_PIXEL_UNITS: i32 = 8;
const SHOAL_PIXEL_UNITS: i32 = 9;
/// How many specks, plants and shoals each sea has round the eye, on HIGH.
const SPECKS: [u8; Sea::ALL.len()] = [16, 16, 11, 16];
const PLANTS: [u8; Sea::ALL.len()] = [14, 8, 10, 14];
const SHOALS: [u8; Sea::ALL.len()] = [4, 3, 3, 3];

impl Stage<'_> {
    #[inline(never)]
    pub fn add_scenery(&self, canvas: &mut Canvas, figures: &mut Figures, foam: &Foam) {
        let (sea, is_high) = (
            self.scene.world.seabed.sea as usize,
            self.frame.detail == Detail::High,
        );
        let share = |count: u8| if is_high { count } else { (count + 1) / 4 };
        self.add_landmarks(figures);
        self.draw_specks(canvas, share(SPECKS[sea]));
        self.add_bubbles(canvas, figures, foam);
        // Nothing that is only for show may stand in front of what is coming for the player.
        let threat = self
            .scene
            .threat()
            .and_then(|id| self.eye.see(&self.scene.world[id].place, 0));
        self.add_plants(figures, share(PLANTS[sea]), threat.as_ref());
        if threat.is_none() {
            self.add_shoals(figures, share(SHOALS[sea]));
        }
    }

    /// Those of the nine squares round a place ahead of the eye.
    #[inline(never)]
    fn add_landmarks(&self, figures: &mut Figures) {
        let (seabed, eye) = (&self.scene.world.seabed, self.eye);
        let farthest = if self.frame.detail == Detail::High {
            3200
        } else {
            2300
        };
        let centre = |eye: Fixed, forward: Fixed| eye.floor() + (forward * 1700).floor();
        let place = eye.place();
        let (east, south) = (
            centre(place.x, eye.lens.forward.x),
            centre(place.y, eye.lens.forward.y),
        );
        for square in 0..9 {
            let (x, y) = (
                east + (square % 3 - 1) * LANDMARK_SPACING,
                south + (square / 3 - 1) * LANDMARK_SPACING,
            );
            let Some((x, y)) = seabed
                .landmark_near(x, y)
                .filter(|&(x, y)| x.min(y) > 0 && x.max(y) < seabed.side)
            else {
                continue;
            };
            // A model's middle is half way up the part of it that is solid.
            let half_height = i32::from(seabed.sea.nature().landmark_height) / 2;
            let height = match seabed.sea {
                Sea::Ice => SURFACE - half_height,
                _ => seabed.height(x, y) + half_height,
            };
            let place = Vec3::from_ints(x, y, height);
            let Some(spot) = eye
                .see(&place, 500)
                .filter(|spot| spot.depth.floor() < farthest)
            else {
                continue;
            };
            let heading = Angle::from_steps((x * 97 + y * 59) as u16);
            let list = if seabed.sea == Sea::Graveyard {
                (x + y) / 128 % 5 * 700 - 1400
            } else {
                0
            };
            let model = Model::ALL[Model::Coral as usize + seabed.sea as usize];
            let mut figure = Figure::model(
                model,
                &(place - eye.origin),
                (heading, Angle::from_steps(list as u16)),
            );
            // It has faded into the water by the time that it is left out.
            figure.murk =
                ((spot.depth.floor() - farthest + 1000).max(0) * (4400 - farthest) / 450_000) as i8;
            figures.add(spot, figure);
            if seabed.sea == Sea::Trench {
                self.add_plume(figures, &place, figure.murk);
            }
        }
    }

    /// The scalding smoke that rises from a vent.
    #[inline(never)]
    fn add_plume(&self, figures: &mut Figures, vent: &Vec3, murk: i8) {
        const RISE_TICKS: i32 = 96;

        let puffs = if self.frame.detail == Detail::High {
            3
        } else {
            2
        };
        for puff in 0..puffs {
            let age = (i32::from(self.scene.clock()) + puff * RISE_TICKS / puffs) % RISE_TICKS;
            if let Some(spot) = self
                .eye
                .see(&(*vent + Vec3::from_ints(0, 0, 240 + age * 5)), 200)
            {
                let frame = in_memory(burst(2 + (age * 6 / RISE_TICKS) as usize));
                let scale = (spot.scale * (130 + age * 2) / 32).min(LARGEST_SCALE);
                figures.add(
                    spot,
                    Figure::sprite(Sprite::whole(frame, 16, 13), scale, murk + 1),
                );
            }
        }
    }

    /// Those that are too small for a sprite are drawn at once, as specks.
    #[inline(never)]
    fn add_bubbles(&self, canvas: &mut Canvas, figures: &mut Figures, foam: &Foam) {
        let is_low = self.frame.detail == Detail::Low;
        for (_, puff, age) in foam.bubbles.iter() {
            if is_low && puff.size % 2 == 0 {
                continue;
            }
            let Some(spot) = self.eye.see(&puff.place(age), 0) else {
                continue;
            };
            let pixels = spot.scale * i32::from(puff.size);
            if pixels.floor() < 4 {
                self.draw_speck(canvas, &spot, pixels.floor().clamp(1, 2), WATER.shades - 3);
            } else {
                let sprite = Sprite::whole(in_memory(BUBBLE), BUBBLE.width / 2, BUBBLE.height / 2);
                figures.add(
                    spot,
                    Figure::sprite(sprite, (pixels / 12).min(Fixed::ONE), 0),
                );
            }
        }
    }

    /// They stand wherever a coarse dust would fall.
    #[inline(never)]
    fn add_plants(&self, figures: &mut Figures, count: u8, threat: Option<&Spot>) {
        let (seabed, eye) = (&self.scene.world.seabed, self.eye);
        let mut dust = Dust::ahead_of(&eye.lens, 12, 2);
        for number in 0..count {
            let mut place = dust.speck();
            let at = |part: Fixed, origin: Fixed| part.floor() + origin.floor();
            place.z = Fixed::from_int(
                seabed.height(at(place.x, eye.origin.x), at(place.y, eye.origin.y)) - 20,
            );
            let Some(spot) = eye.lens.see(&place, Fixed::from_int(200)) else {
                continue;
            };
            let hides = |threat: &Spot| spot.depth < threat.depth && (spot.x - threat.x).abs() < 70;
            if threat.is_some_and(hides) || place.z.floor() > SURFACE - 700 {
                continue;
            }
            let frame = in_memory(plant(seabed.sea as usize * 2 + usize::from(number % 2)));
            let sway = Angle::from_steps(
                self.scene
                    .clock()
                    .wrapping_mul(500)
                    .wrapping_add(u16::from(number) << 11),
            );
            let look = Look::Sprite {
                sprite: Sprite::whole(frame, frame.width / 2, frame.height),
                beast: 0,
                is_mirrored: number & 2 == 0,
                is_soft: true,
                scale: (spot.scale * PLANT_PIXEL_UNITS).min(LARGEST_SCALE),
                lean: if number % 2 == 0 {
                    sway.sin() / 8
                } else {
                    Fixed::ZERO
                },
            };
            figures.add(
                spot,
                Figure {
                    look,
                    colour: 0,
                    murk: 1,
                },
            );
        }
    }

    /// They swim east through a dust of their own, and scatter before the boat comes close.
    #[inline(never)]
    fn add_shoals(&self, figures: &mut Figures, count: u8) {
        let (lens, clock) = (&self.eye.lens, i32::from(self.scene.clock()));
        let mut dust = Dust::ahead_of(lens, 11, 7);
        dust.drift(Vec3::from_ints(clock % 1024 * 2, 0, 0));
        let frame = in_memory(shoal(self.scene.world.seabed.sea as usize));
        for number in 0..i32::from(count) {
            let place = dust.speck();
            let Some(spot) = lens
                .see(&place, Fixed::from_int(200))
                .filter(|_| place.z.floor() < SURFACE - 150)
            else {
                continue;
            };
            let depth = spot.depth.floor();
            let look = Look::Sprite {
                sprite: Sprite::whole(frame, frame.width / 2, frame.height / 2),
                beast: 0,
                is_mirrored: lens.right.x < Fixed::ZERO,
                is_soft: self.frame.detail == Detail::Low,
                scale: (spot.scale * SHOAL_PIXEL_UNITS).min(const { Fixed::ratio(5, 4) }),
                lean: Angle::from_steps((clock * 700 + number * 9000) as u16).sin() / 9,
            };
            let fading = (600 - depth).max(depth - 1500).max(0) / 60;
            figures.add(
                spot,
                Figure {
                    look,
                    colour: 0,
                    murk: fading as i8,
                },
            );
        }
    }

    #[inline(never)]
    fn draw_specks(&self, canvas: &mut Canvas, count: u8) {
        let mut dust = Dust::ahead_of(&self.eye.lens, 10, 1);
        let fallen = Fixed::from_int(i32::from(self.scene.clock() % 2048)) / 2;
        dust.drift(Vec3::new(Fixed::ZERO, Fixed::ZERO, -fallen));
        for _ in 0..count {
            let speck = dust.speck();
            let spot = self.eye.lens.see(&speck, Fixed::ZERO);
            if let Some(spot) = spot.filter(|_| speck.z.floor() < SURFACE) {
                let depth = spot.depth.floor().min(1024);
                let shade = WATER.shades - 4 - (depth / 56) as u8;
                self.draw_speck(canvas, &spot, 1 + i32::from(depth < 330), shade);
            }
        }
    }

    #[inline(never)]
    pub fn draw_speck(&self, canvas: &mut Canvas, spot: &Spot, size: i32, shade: u8) {
        if VIEW.contains(spot.x, spot.y)
            && spot.y - VIEW.y < self.floors(spot.depth).at(spot.x - VIEW.x)
        {
            match size {
                1 => canvas.plot(spot.x, spot.y, WATER.shade(shade)),
                _ => canvas.fill(Area::new(spot.x, spot.y, size, size), WATER.shade(shade)),
            }
        }
    }
}
