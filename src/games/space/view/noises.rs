//! Space is silent, so a pilot hears only what they fire and what hits them.

use crate::audio::{Cue, Speakers, cues};
use crate::games::space::sim::{Cause, Event, Munition, ShipId, World};
use crate::games::space::sounds::{BREAKUP, FLARE, HULL, ION, LASER, LATCH, SHIELD};

#[inline(never)]
pub fn play(event: &Event, world: &World, viewer: ShipId, speakers: &mut Speakers) {
    let ship = world.ship(viewer);
    match *event {
        Event::Beam { unit, .. } if unit == viewer => {
            // The guns fire in turn, and sink as the bank drains.
            let pan = if ship.shots & 1 == 0 { 50 } else { -50 };
            let pitch = (84 + ship.laser_bank / 450) as u16;
            speakers.play(
                Cue::new(LASER)
                    .volume(150)
                    .pitch(pitch)
                    .pan(pan)
                    .priority(100),
            );
        }
        Event::Launched { unit, munition } if unit == viewer => {
            speakers.play(Cue::new(LATCH).volume(170));
            speakers.play(match munition {
                Munition::Ion => const { Cue::new(ION) },
                Munition::Flare => const { Cue::new(FLARE).volume(200) },
                Munition::Mine => const { Cue::new(LATCH).pitch(55).after(90) },
            });
        }
        Event::Empty { unit } if unit == viewer => speakers.play(cues::REFUSE),
        Event::Hit {
            unit,
            cause,
            system,
            ref from,
            ..
        } if unit == viewer => {
            let to_the_left = ship.position.to(from).unit().dot(ship.axes.left);
            let pan = -(to_the_left * 110).floor() as i8;
            let struck = if system.is_some() { HULL } else { SHIELD };
            speakers.play(Cue::new(struck).pan(pan).priority(160));
            match cause {
                Cause::Laser => {}
                Cause::Ion => speakers.play(const { Cue::new(ION).pitch(60).priority(170) }),
                _ => speakers.play(const { Cue::new(BREAKUP).pitch(140).priority(170) }),
            }
        }
        Event::Killed { unit, .. } if unit == viewer => {
            speakers.play(const { Cue::new(FLARE).pitch(45).priority(200) });
        }
        // The guns report a kill.
        Event::Killed { by, .. } if by == viewer => speakers.play(cues::TEST),
        Event::BrokeUp { unit } if unit == viewer => {
            speakers.play(const { Cue::new(BREAKUP).priority(210) });
            speakers.play(const { Cue::new(BREAKUP).pitch(55).after(120).priority(210) });
        }
        _ => {}
    }
}

/// A switch in the cockpit, which may have refused to move.
pub fn click(has_obeyed: Option<bool>, speakers: &mut Speakers) {
    if let Some(has_obeyed) = has_obeyed {
        speakers.play(if has_obeyed { cues::MOVE } else { cues::REFUSE });
    }
}
