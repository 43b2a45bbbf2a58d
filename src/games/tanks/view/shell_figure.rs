//! Shells and their smoke in the forward view.

use super::actors::Actors;
use super::particles::Stuff;
use super::spark_figure::jitter;
use super::sprites::Sprites;
use super::styles::{self, Body, Trail};
use crate::far::swap;
use crate::games::tanks::art::sprites as art;
use crate::games::tanks::sim::{Aid, Charge, Course, Flight, Item, Shell, TankId, offset_3d};
use crate::gfx::colours::{self, CYAN, FIRE, GREEN, STEEL};
use crate::gfx::terrain::Spot;
use crate::gfx::{Canvas, Floors, Placement, Sprite};
use crate::hal::Area;
use crate::math::{Fixed, Vec2};

const TRAIL_PIECES: i32 = 6;
const TICKS_PER_TRAIL_PIECE: i32 = 4;
/// Beyond this many shells in one frame, the rest go without trails. HIGH comes first, then
/// LOW, and then LOW in a hurry.
const MOST_TRAILS: [u8; 3] = [20, 10, 4];
/// A beam is drawn in pieces, so that hills can hide some of it.
const BEAM_PIECES: i32 = 8;
const BEAM_ASIDE: Fixed = Fixed::ratio(3, 2);
/// A shell is drawn as its icon when that would be at least this wide, and never wider than the
/// second figure.
const ICON_PIXELS: (i32, i32) = (7, 24);

/// The lamp on a shell that carries each aid, in the order of their table.
const AID_LAMPS: [u8; Aid::COUNT] = [FIRE.shade(5), CYAN.shade(2), FIRE.shade(12), GREEN.shade(3)];

impl Actors<'_> {
    pub(super) fn draw_shells(&self, canvas: &mut Canvas, sprites: &mut Sprites) {
        let mut trails_left =
            MOST_TRAILS[usize::from(self.is_low_detail) + usize::from(self.is_hurried)];
        for shell in self.world.shells() {
            // An air strike's flare is red, but its bombs are not.
            let tint = match shell.course {
                Course::Dropping if shell.aids.is_empty() => Stuff::Soot,
                _ => styles::tint(Charge::Weapon(shell.weapon), shell.piece),
            };
            let mut flight = shell.flight;
            match shell.course {
                Course::Beam => swap::rare_figures(|| {
                    self.draw_beam(canvas, shell, sprites.colour_of(tint, 11))
                }),
                Course::Tunnelling | Course::Burrowing | Course::Quaking => {}
                course => {
                    flight.position = self.blend(flight.position, flight.velocity);
                    let Some(head) = self.camera.see(flight.position) else {
                        continue;
                    };
                    if trails_left > 0 && course.is_airborne() {
                        trails_left -= 1;
                        self.draw_trail(canvas, sprites, (shell, tint), (&flight, head));
                    }
                    if self.is_clear_of_ground(&head) {
                        self.draw_head(canvas, sprites, (shell, tint), &head);
                    }
                }
            }
        }
    }

    /// The trail is the shell's own parabola run backward, so it needs no memory.
    fn draw_trail(
        &self,
        canvas: &mut Canvas,
        sprites: &Sprites,
        (shell, tint): (&Shell, Stuff),
        (flight, head): (&Flight, Spot),
    ) {
        let trail = styles::of(Charge::Weapon(shell.weapon)).trail;
        let ticks_flown = i32::from(shell.ticks);
        let mut newer = Some(head);
        for piece in 1..1 + TRAIL_PIECES.min(ticks_flown / TICKS_PER_TRAIL_PIECE) {
            let place =
                flight.windless_position(self.world.rules(), -piece * TICKS_PER_TRAIL_PIECE);
            let Some(mut older) = self.camera.see(place) else {
                break;
            };
            let colour = match trail {
                Trail::Wisp if piece == 1 => FIRE.shade(13),
                Trail::Wisp => STEEL.shade(17 - piece as u8),
                _ => sprites.colour_of(tint, piece * 2),
            };
            if matches!(trail, Trail::Specks | Trail::Arc) {
                let seed = ticks_flown / 2 + piece * 29;
                let reach = older.scale.min(Fixed::from_int(4)) / 4;
                older.x += (reach * jitter(seed)).round();
                older.y += (reach * jitter(seed + 13)).round();
            }
            if trail != Trail::Specks {
                let is_bold = trail == Trail::Flame && piece <= 3;
                self.join(canvas, [&newer, &Some(older)], colour, is_bold);
            } else if self.is_clear_of_ground(&older) {
                let width = if piece <= 3 { 2 } else { 1 };
                canvas.fill(Area::new(older.x, older.y, width, width), colour);
            }
            newer = Some(older);
        }
    }

    /// A white core in a coloured glow. It comes from beside the turret, because from behind the
    /// tank the barrel would hide it.
    fn draw_beam(&self, canvas: &mut Canvas, shell: &Shell, glow: u8) {
        let tank = self.world.tank(shell.owner);
        let beside = Vec2::from_bearing(tank.aim.heading).right() * BEAM_ASIDE;
        let mut place = tank.pivot() + beside.at_height(Fixed::ZERO);
        let step = offset_3d(place, shell.flight.position) * Fixed::ratio(1, BEAM_PIECES);
        let mut last = self.camera.see(place);
        for _ in 0..BEAM_PIECES {
            place += step;
            let next = self.camera.see(place);
            for side in [-1, 1, 0] {
                // It throbs, and is wider where it is nearer.
                let moved = |end: Option<Spot>| {
                    let end = end?;
                    let aside =
                        side * (1 + (end.scale.floor() / 6).min(1) + (self.ticks & 1) as i32);
                    Some(Spot {
                        x: end.x + aside,
                        y: end.y - aside,
                        ..end
                    })
                };
                let colour = if side == 0 { colours::WHITE } else { glow };
                self.join(canvas, [&moved(last), &moved(next)], colour, true);
            }
            last = next;
        }
    }

    fn draw_head(
        &self,
        canvas: &mut Canvas,
        sprites: &mut Sprites,
        (shell, tint): (&Shell, Stuff),
        head: &Spot,
    ) {
        let body = styles::of(Charge::Weapon(shell.weapon)).body;
        let is_rolling = shell.course == Course::Rolling;
        let icon_cells = Fixed::ONE
            + shell
                .weapon
                .spec()
                .warhead
                .radius()
                .min(Fixed::from_int(16))
                / 6;
        let icon_width = (icon_cells * head.scale).floor().min(ICON_PIXELS.1);
        if body == Body::Icon && icon_width >= ICON_PIXELS.0 {
            let icon = art::icon(Item::Weapon(shell.weapon));
            let anchor_row = if is_rolling {
                icon.height - 3
            } else {
                icon.height / 2
            };
            let placement = Placement {
                mirrored: is_rolling && shell.ticks & 4 != 0,
                ..Placement::upright(head.x, head.y, Fixed::ratio(icon_width, icon.width))
            };
            let sprite = Sprite::whole(icon, icon.width / 2, anchor_row);
            let recolour = sprites.recolour.swapping(STEEL, STEEL);
            return canvas.sprite(&sprites.sheet, sprite, &placement, recolour, Floors::NONE);
        }

        let (bulk, colour) = match body {
            Body::Ball | Body::Icon => (2, sprites.colour_of(tint, 10)),
            _ => (
                1,
                colours::player(self.world.colour_of(shell.owner)).shade(1),
            ),
        };
        let radius = (head.scale * bulk / 4).round().clamp(1, 3 + bulk);
        if body == Body::Winged {
            let span = 1 + radius * 4;
            for (row, dimming) in [(0, 6), (1, 14)] {
                let wings = Area::new(head.x - span, head.y + row, 2 * span + 1, 1);
                canvas.fill(wings, sprites.colour_of(tint, dimming));
            }
            canvas.fill(
                Area::new(head.x, head.y - 2 * radius, 1, 2 * radius),
                sprites.colour_of(tint, 6),
            );
        }
        canvas.disc(head.x, head.y, radius, colour);
        // The glint goes round as a roller turns over, and blinks as the lamp of any aid.
        let glint = if is_rolling {
            i32::from(shell.ticks / 2 % 4) - 2
        } else {
            -1
        };
        let mut lamps = Aid::ALL.iter().zip(AID_LAMPS);
        let lamp = if shell.aids.is_empty() || shell.ticks & 4 == 0 {
            None
        } else {
            lamps.find(|lamp| shell.aids.has(*lamp.0))
        };
        match lamp {
            Some((_, colour)) => canvas.disc(head.x, head.y, radius + 1, colour),
            None => canvas.disc(
                head.x,
                head.y + glint * radius / 3,
                radius / 2,
                colours::WHITE,
            ),
        }
    }

    /// A thread of smoke in its owner's colour, with a puff at each joint.
    pub(super) fn draw_tracer(&self, canvas: &mut Canvas, unit: TankId) {
        let smoke = colours::player(self.world.colour_of(unit));
        let mut last: Option<Spot> = None;
        self.effects
            .tracers
            .trace(unit, self.is_low_detail, &mut |place| {
                let next = self.see_clear(place);
                if let Some(spot) = &next {
                    if let Some(last) = &last {
                        canvas.line((last.x, last.y), (spot.x, spot.y), smoke.lightest());
                    }
                    let radius = (spot.scale / 3).round().min(3);
                    if radius > 0 {
                        canvas.disc(spot.x, spot.y, radius, smoke.lightest());
                    }
                    canvas.plot(spot.x, spot.y, colours::WHITE);
                }
                last = next;
            });
    }
}
