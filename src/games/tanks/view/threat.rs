//! The warning of a shell that is coming for the watched tank.

use super::console::Moment;
use super::mission_banners;
use super::shots::{Outcome, Shots};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::sim::{Tank, TankId, Weapon, World, offset, offset_3d};
use crate::gfx::colours::{self, BLACK, FIRE, WHITE};
use crate::gfx::{Canvas, Font, Symbol, TextStyle};
use crate::hal::Area;
use crate::math::{Fixed, Vec3, whole_seconds};

/// Added to a weapon's reach, in cells: the tank has a size, and a forecast is not exact.
const MARGIN_CELLS: i32 = 4;
const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const PLATE: Area = Area::new(CENTRE - 60, 0, 120, 19);

#[derive(Clone, Copy)]
pub struct Threat {
    pub gunner: TankId,
    pub weapon: Weapon,
    pub landing: Vec3,
    /// Zero once it is down, and is rolling or digging nearer.
    pub ticks_left: u16,
}

impl Threat {
    /// Of the warning.
    pub fn usual_top(world: &World) -> i32 {
        mission_banners::caption_top(world) + 10
    }

    /// The first to arrive of the shots that will come down within reach of where `tank` now is.
    #[inline(never)]
    pub fn to(tank: &Tank, world: &World, shots: &Shots) -> Option<Self> {
        let mut first: Option<Self> = None;
        let mut seen = 0_u32;
        for shell in world.shells() {
            // The oldest piece of a shot stands for all of it.
            let (gunner, bit) = (shell.owner, 1 << shell.owner.index());
            if seen & bit != 0 || !world.are_enemies(gunner, tank.id) {
                continue;
            }
            seen |= bit;
            let shot = shots.of(gunner);
            let (landing, ticks_left) = match shot.outcome {
                Outcome::InFlight => (shot.landing(), shot.ticks_left()),
                _ => (shell.flight.position, 0),
            };
            let Some(reach) = shell.reach_cells() else {
                continue;
            };
            let reach = Fixed::from_int(reach + MARGIN_CELLS);
            let way = offset(tank.position.flat(), landing.flat());
            let is_near = way.x.abs() < reach && way.y.abs() < reach && way.length() < reach;
            if is_near && first.is_none_or(|first| ticks_left < first.ticks_left) {
                first = Some(Self {
                    gunner,
                    weapon: shell.weapon,
                    landing,
                    ticks_left,
                });
            }
        }
        first
    }

    /// Red and yellow by turns, for everything that marks the danger.
    pub fn colour(world: &World) -> u8 {
        FIRE.shade(if world.phase_ticks() & 8 == 0 { 6 } else { 13 })
    }

    /// Says what is coming and when.
    pub fn draw_warning(&self, canvas: &mut Canvas, moment: &Moment, top: i32) {
        let world = moment.scene.world;
        let colour = Self::colour(world);
        let plate = Area { y: top, ..PLATE };
        canvas.fill(plate, FIRE.shade(2));
        canvas.bevel(plate, colour, colour);
        let heading = TextStyle::new(Font::Text, WHITE).centred();
        match whole_seconds(self.ticks_left) {
            0 => canvas.text(heading, CENTRE, top + 3, b"INCOMING!"),
            left => canvas.print(heading, CENTRE, top + 3, format_args!("INCOMING  {left}")),
        }
        let lightest = colours::player(world.colour_of(self.gunner)).lightest();
        canvas.print(
            TextStyle::new(Font::Tiny, lightest).centred(),
            CENTRE,
            top + 12,
            format_args!(
                "{} FROM {}",
                self.weapon.spec().goods.name,
                moment.scene.names.of(self.gunner)
            ),
        );
    }

    /// Frames the shell or, if it is out of view, points the way to it.
    pub fn draw_pointer(&self, canvas: &mut Canvas, moment: &Moment) {
        let (world, camera) = (moment.scene.world, moment.camera);
        let Some(shell) = world.shell_of(self.gunner) else {
            return;
        };
        let colour = Self::colour(world);
        let way = offset_3d(camera.eye(), shell.flight.position);
        let in_view = camera.see_offset(way);
        if let Some(spot) = in_view.filter(|spot| VIEW.contains(spot.x, VIEW.y)) {
            // One that is above the view is framed at the top edge.
            let y = spot.y.clamp(VIEW.y + 5, VIEW.bottom() - 6);
            return draw_brackets(canvas, Area::new(spot.x - 5, y - 5, 11, 11), colour);
        }
        let is_left = (way.flat().bearing() - camera.heading()).signed_steps() < 0;
        let y = Self::usual_top(world) + 6;
        for step in [3, 9, 15] {
            let (symbol, x) = if is_left {
                (Symbol::Left, PLATE.x - 5 - step)
            } else {
                (Symbol::Right, PLATE.right() + step)
            };
            canvas.symbol(symbol, x + 1, y + 1, &[BLACK; _]);
            canvas.symbol(symbol, x, y, &[colour; _]);
        }
    }
}

/// The four corners of `area`.
#[inline(never)]
pub fn draw_brackets(canvas: &mut Canvas, area: Area, colour: u8) {
    let arm = (area.width / 3).min(10);
    for (x, arm_x) in [(area.x, area.x), (area.right() - 1, area.right() - arm)] {
        for (y, arm_y) in [(area.y, area.y), (area.bottom() - 1, area.bottom() - arm)] {
            canvas.fill(Area::new(arm_x, y, arm, 1), colour);
            canvas.fill(Area::new(x, arm_y, 1, arm), colour);
        }
    }
}
