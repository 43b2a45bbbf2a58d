//! Ships, whole and broken, and their beams.

use super::Scenery;
use crate::games::space::art::panel::VIEW;
use crate::games::space::art::sector::{COLD_LIGHT, WARM_LIGHT, livery};
use crate::games::space::models::{Block, DISTANT_HULLS, GUNS, HULLS, MUZZLE, PLAIN_GUNS, Point};
use crate::games::space::sim::ShipId;
use crate::games::space::view::effects::{BEAM_TICKS, FLICKER_TICKS, WRECK_TICKS};
use crate::games::space::view::figures::{Figure, Pose, draw_ray};
use crate::gfx::colours::{FIRE, WHITE};
use crate::gfx::polygon::Stage;
use crate::gfx::solid::Spot;
use crate::math::{Angle, Axes, Fixed, Vec3};

/// Within these distances a ship has its trim and its flames, and may have outlines.
const FINE_TRIM_RANGE: i32 = 100;
const COARSE_TRIM_RANGE: i32 = 56;
const OUTLINE_RANGE: i32 = 50;
/// Beyond this, low detail draws a simpler model.
const COARSE_HULL_RANGE: i32 = 70;

impl Scenery<'_> {
    fn is_close(&self, spot: &Spot) -> bool {
        spot.depth.floor()
            < if self.is_fine {
                FINE_TRIM_RANGE
            } else {
                COARSE_TRIM_RANGE
            }
    }

    #[inline(never)]
    pub(super) fn draw_ship(&self, stage: &mut Stage, unit: ShipId, spot: &Spot) {
        let (sight, signs) = (self.sight, &self.effects.signs[unit.index()]);
        let ship = sight.world.ship(unit);
        let (pose, hull) = (sight.pose(ship), ship.outfit.hull_number());
        let blocks = if self.is_fine || spot.depth.floor() < COARSE_HULL_RANGE {
            HULLS[hull]
        } else {
            &DISTANT_HULLS[hull]
        };
        let mut figure = Figure::new(&stage.lens, &pose, ship.colour);
        figure.has_outlines = self.has_outlines && spot.depth.floor() < OUTLINE_RANGE;
        figure.glare = 7 * i32::from(signs.flash_ticks);
        if !ship.is_flying() {
            figure.glare -= 9;
        } else {
            figure.heat = if ship.is_burning { 13 } else { 7 } + (sight.ticks & 2) as u8;
        }
        let has_flames = ship.is_burning && self.is_close(spot);
        if has_flames && !figure.is_seen_from_behind() {
            self.draw_flames(stage, &pose, blocks);
        }
        figure.draw(stage, blocks, self.is_close(spot));
        if has_flames && figure.is_seen_from_behind() {
            self.draw_flames(stage, &pose, blocks);
        }

        if signs.flicker_ticks > 0 || ship.grace_ticks > 0 && sight.ticks & 4 == 0 {
            let radius = (spot.scale * ship.hull().radius * Fixed::ratio(3, 2))
                .round()
                .min(200);
            let is_fading = signs.flicker_ticks <= FLICKER_TICKS / 2 || radius > 40;
            stage
                .disc(spot.x, spot.y, radius)
                .tint(self.sheet, COLD_LIGHT, is_fading);
            if signs.flicker_ticks & 1 == 1 && radius <= 40 {
                stage.tint(self.sheet, COLD_LIGHT, true);
            }
        }
    }

    #[inline(never)]
    fn draw_flames(&self, stage: &mut Stage, pose: &Pose, blocks: &[Block]) {
        for block in blocks.iter().filter(|block| block.is_engine) {
            let mut nozzle = middle(block, 3);
            let root = pose.place(nozzle);
            nozzle[2] -= 26 + (self.sight.ticks & 3) as i8 * 4;
            let ends = [
                stage.lens.in_view(&root),
                stage.lens.in_view(&pose.place(nozzle)),
            ];
            if let Some(spot) = stage.lens.see(&root, Fixed::ONE) {
                let radius = (spot.scale * Fixed::ratio(3, 2)).round().min(24);
                stage
                    .disc(spot.x, spot.y, radius)
                    .tint(self.sheet, WARM_LIGHT, false);
            }
            draw_ray(
                stage,
                &ends,
                [Fixed::ratio(2, 3), Fixed::ZERO],
                FIRE.shade(12),
            );
        }
    }

    /// Each block flies out from the middle, tumbling, and they burn away one by one.
    #[inline(never)]
    pub(super) fn draw_wreck(&self, stage: &mut Stage, unit: ShipId, spot: &Spot) {
        let (sight, signs) = (self.sight, &self.effects.signs[unit.index()]);
        let age = Fixed::from_int(WRECK_TICKS - signs.wreck_ticks) + sight.lag;
        let centre = sight.place(&signs.wreck.position, &signs.wreck_velocity);
        let turn = Angle::from_steps((age.to_bits() / 60) as u16);
        let (sine, cosine, Axes { forward, left, up }) =
            (turn.sin(), turn.cos(), &signs.wreck.axes);
        let swung = |from: &Vec3, toward: &Vec3, sine: Fixed| {
            let mut axis = Vec3::ZERO;
            axis.advance(from, cosine);
            axis.advance(toward, sine);
            axis
        };
        let mut tumbling = [signs.wreck; 2];
        tumbling[0].axes.forward = swung(forward, up, sine);
        tumbling[0].axes.up = swung(up, forward, -sine);
        tumbling[1].axes.left = swung(left, up, sine);
        tumbling[1].axes.up = swung(up, left, -sine);

        for (number, block) in (0..).zip(HULLS[signs.wreck_hull]) {
            if signs.wreck_ticks < number * 7 || block.is_trim && !self.is_close(spot) {
                continue;
            }
            let (middle, mut pose) = (middle(block, 7), tumbling[number as usize & 1]);
            let outward = signs.wreck.position.to(&signs.wreck.place(middle));
            pose.position = pose.place(middle).to(&pose.position) + centre;
            pose.position.advance(&outward, Fixed::ONE + age / 14);
            let mut figure = Figure::new(&stage.lens, &pose, sight.world.ship(unit).colour);
            figure.glare = 8 - age.floor() / 5;
            figure.draw_block(stage, block);
        }
    }

    #[inline(never)]
    pub(super) fn draw_beam(&self, stage: &mut Stage, unit: ShipId) {
        let ship = self.sight.world.ship(unit);
        self.draw_beam_from(stage, unit, &self.sight.pose(ship), [0, -3, 40]);
    }

    /// It thins as it fades, and has a white core while it is new.
    #[inline(never)]
    fn draw_beam_from(&self, stage: &mut Stage, unit: ShipId, pose: &Pose, muzzle: Point) {
        let signs = &self.effects.signs[unit.index()];
        let mut end = pose.position;
        end.advance(
            &pose.axes.forward,
            Fixed::from_int(signs.beam_reach.max(9).into()),
        );
        let mut ends = [
            stage.lens.in_view(&pose.place(muzzle)),
            stage.lens.in_view(&end),
        ];
        if unit != self.sight.unit && end.is_within(&stage.lens.eye, 12) {
            // A beam that came straight at the eye would be only a dot.
            ends[1].y -= Fixed::from_int(3);
        }
        let width = Fixed::ratio(1, 14) * i32::from(signs.beam_ticks);
        let ramp = livery(self.sight.world.ship(unit).colour);
        draw_ray(stage, &ends, [width; 2], ramp.shade(signs.beam_ticks + 2));
        if signs.beam_ticks + 1 >= BEAM_TICKS {
            draw_ray(stage, &ends, [width / 3; 2], WHITE);
        }
    }

    /// The viewer's own guns, which fire in turn, and own shield.
    #[inline(never)]
    pub(super) fn draw_cockpit(&self, stage: &mut Stage, eye: &Pose) {
        let (unit, ship) = (self.sight.unit, self.sight.ship);
        let signs = &self.effects.signs[unit.index()];
        let firing = usize::from(ship.shots & 1);
        if signs.beam_ticks > 0 {
            let mut muzzle = MUZZLE;
            muzzle[0] *= 1 - 2 * firing as i8;
            self.draw_beam_from(stage, unit, eye, muzzle);
            if let Some(spot) = stage.lens.see(&eye.place(muzzle), Fixed::ZERO) {
                let radius = 3 * i32::from(signs.beam_ticks);
                stage
                    .disc(spot.x, spot.y, radius)
                    .tint(self.sheet, COLD_LIGHT, false);
                stage.disc(spot.x, spot.y, radius / 3).paint(WHITE);
            }
        }
        let mut figure = Figure::new(&stage.lens, eye, ship.colour);
        let guns: &[Block] = if self.is_fine { &GUNS } else { &PLAIN_GUNS };
        for (number, block) in guns.iter().enumerate() {
            figure.glare = if number & 1 == firing {
                3 * i32::from(signs.beam_ticks)
            } else {
                0
            };
            figure.draw_block(stage, block);
        }

        // The disc lies toward the blow, and sweeps in across the view.
        if signs.flicker_ticks > 0 && (self.is_fine || signs.flicker_ticks & 2 != 0) {
            let way = stage.lens.in_view(&self.effects.blow).unit();
            let reach = if way.z < Fixed::ZERO { 190 } else { 130 };
            let aside = if way.z < Fixed::ZERO {
                Vec3::new(way.x, way.y, Fixed::ZERO).unit()
            } else {
                way
            };
            let x = stage.lens.centre.0 + (aside.x * reach).floor();
            let y = stage.lens.centre.1 - (aside.y * reach * Fixed::ratio(3, 4)).floor();
            let radius = VIEW.height * 3 / 4 - 6 * i32::from(signs.flicker_ticks);
            stage.disc(x, y, radius).tint(self.sheet, COLD_LIGHT, true);
        }
    }
}

/// Half way from a block's first corner to another.
#[inline(never)]
fn middle(block: &Block, corner: usize) -> Point {
    let (first, other) = (block.corners[0], block.corners[corner]);
    [0, 1, 2].map(|axis| first[axis] / 2 + other[axis] / 2)
}
