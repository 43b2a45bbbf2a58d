//! Shells and their smoke in the forward view.

use super::actors::Actors;
use crate::games::tanks::sim::{Course, Flight, Shell, ShellLook, TankId};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, FIRE, STEEL};
use crate::gfx::terrain::Spot;

const TRAIL_PIECES: i32 = 6;
const TICKS_PER_TRAIL_PIECE: i32 = 4;
/// Beyond this many shells in one frame, the rest go without trails.
const MOST_TRAILS: u8 = 20;

impl Actors<'_> {
    pub(super) fn draw_shells(&self, canvas: &mut Canvas) {
        let mut trails_left = MOST_TRAILS;
        for shell in self.world.shells() {
            let mut flight = shell.flight;
            flight.position = self.blend(flight.position, flight.velocity);
            let Some(head) = self.camera.see(flight.position) else {
                continue;
            };
            if trails_left > 0 && shell.course != Course::Rolling {
                trails_left -= 1;
                self.draw_trail(canvas, &flight, shell.ticks.into(), head);
            }
            if self.is_clear_of_ground(&head) {
                draw_head(canvas, shell, &head);
            }
        }
    }

    /// The trail is the shell's own parabola run backward, so it needs no memory.
    fn draw_trail(&self, canvas: &mut Canvas, flight: &Flight, ticks_flown: i32, head: Spot) {
        let mut newer = head;
        for piece in 1..=TRAIL_PIECES.min(ticks_flown / TICKS_PER_TRAIL_PIECE) {
            let place =
                flight.windless_position(self.world.rules(), -piece * TICKS_PER_TRAIL_PIECE);
            let Some(older) = self.camera.see(place) else {
                break;
            };
            if self.is_clear_of_ground(&newer) || self.is_clear_of_ground(&older) {
                let colour = if piece == 1 {
                    FIRE.shade(13)
                } else {
                    STEEL.shade(17 - piece as u8)
                };
                canvas.line((newer.x, newer.y), (older.x, older.y), colour);
            }
            newer = older;
        }
    }

    /// A thread of smoke in its owner's colour, with a puff at each joint.
    pub(super) fn draw_tracer(&self, canvas: &mut Canvas, unit: TankId) {
        let smoke = colours::player(unit.colour());
        let mut last: Option<Spot> = None;
        self.effects.tracers.trace(unit, &mut |place| {
            let next = self.camera.see(place);
            let next = next.filter(|spot| self.is_clear_of_ground(spot));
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

fn draw_head(canvas: &mut Canvas, shell: &Shell, head: &Spot) {
    let (bulk, body) = match shell.weapon.spec().shell {
        ShellLook::Ball => (2, colours::player(shell.owner.colour()).shade(2)),
        ShellLook::Firepot => (2, FIRE.shade(9)),
        ShellLook::Plain => (1, colours::player(shell.owner.colour()).shade(1)),
    };
    let radius = (head.scale * bulk / 4).round().clamp(1, 3 + bulk);
    canvas.disc(head.x, head.y, radius, body);
    // The glint goes round as a roller turns over.
    let glint = match shell.course {
        Course::Rolling => i32::from(shell.ticks / 2 % 4) - 2,
        _ => -1,
    };
    canvas.disc(
        head.x,
        head.y + glint * radius / 3,
        radius / 2,
        colours::WHITE,
    );
}
