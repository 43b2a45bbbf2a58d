//! The shot that destroyed the player, shown again from its gun to the wreck.

use super::console::Moment;
use super::framing::Framing;
use super::shots::{Shot, Shots};
use super::threat::draw_brackets;
use crate::far::text;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::controls::MOURNING_TICKS;
use crate::games::tanks::sim::{Cause, TankId, World, metres, seconds};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, BLACK, FIRE, WHITE};
use crate::hal::Area;
use crate::math::{Fixed, tenths};
use crate::ui::{BODY, HEADING};

/// The camera stays on the explosion, cuts to the gun, and after a moment follows the shell.
const CUT_TICK: u16 = seconds(1);
const FIRING_TICK: u16 = CUT_TICK + tenths(7);
const FLIGHT_TICKS: u16 = seconds(2);
const _: () = assert!(FIRING_TICK + FLIGHT_TICKS < MOURNING_TICKS);
/// The arc is drawn in this many straight pieces.
const PIECES: i32 = 24;

pub struct Replay {
    pub gunner: TankId,
    pub shot: Shot,
    ticks: u16,
}

impl Replay {
    /// `None` if the gunner's latest shot is not what did it, as with a mine or a wreck's blast.
    pub fn of(gunner: TankId, shots: &Shots, cause: Cause) -> Option<Self> {
        let shot = *shots.of(gunner);
        shot.is_behind(cause).then_some(Self {
            gunner,
            shot,
            ticks: 0,
        })
    }

    /// Returns whether it is still going on.
    pub fn step(&mut self) -> bool {
        self.ticks += 1;
        self.ticks < MOURNING_TICKS
    }

    pub fn has_begun(&self) -> bool {
        self.ticks >= CUT_TICK
    }

    fn share_flown(&self) -> Fixed {
        let flown = self.ticks.saturating_sub(FIRING_TICK).min(FLIGHT_TICKS);
        Fixed::from_int(flown.into()) / i32::from(FLIGHT_TICKS)
    }

    pub fn framing(&self, world: &World) -> Option<Framing> {
        let place = self.shot.place_at(self.share_flown(), world);
        let heading = self.shot.way().bearing();
        // It looks down from the top of the arc, and stands back to take in the wreck.
        let clearance = (place.z - world.terrain().height_at(place.flat())).floor();
        let row = 125 - (clearance * 3).clamp(0, 50);
        let back = (self.share_flown() * 12).round();
        self.has_begun()
            .then(|| Framing::new(place, heading, 15 + back, 6 + back / 2, row))
    }

    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment) {
        let world = moment.scene.world;
        let see = |share| moment.camera.see(self.shot.place_at(share, world));
        let mut last = see(Fixed::ZERO);
        for piece in 1..PIECES + 1 {
            let next = see(Fixed::from_int(piece) / PIECES);
            if let (Some(from), Some(to)) = (last, next) {
                canvas.line((from.x + 1, from.y), (to.x + 1, to.y), FIRE.shade(4));
                canvas.line((from.x, from.y), (to.x, to.y), FIRE.shade(13));
            }
            last = next;
        }
        if let Some(end) = last {
            draw_brackets(canvas, Area::new(end.x - 7, end.y - 7, 15, 15), WHITE);
        }
        // The camera's subject is the shell, and moves smoothly between ticks.
        let colour = colours::player(world.colour_of(self.gunner));
        if let Some(shell) = moment
            .camera
            .see(moment.director.subject_at(moment.frame.between))
        {
            canvas.disc(shell.x, shell.y, 3, colour.shade(1));
            canvas.disc(shell.x, shell.y - 1, 1, WHITE);
        }

        let centre = VIEW.x + VIEW.width / 2;
        canvas.fill(Area { height: 23, ..VIEW }, BLACK);
        let title = text!("The shot that destroyed you");
        canvas.label(HEADING.centred(), centre, VIEW.y + 3, title);
        let text = format_args!(
            "{}: {}, from {} m",
            moment.scene.names.of(self.gunner),
            self.shot.weapon.spec().goods.name,
            metres(self.shot.way().length())
        );
        let style = BODY.coloured(colour.lightest()).faded(1).centred();
        canvas.print(style, centre, VIEW.y + 13, text);
    }
}
