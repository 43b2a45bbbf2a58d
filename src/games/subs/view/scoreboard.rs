//! What takes the sights' place: the live scoreboard, and the word on a sinking or a hunt's end.

use super::camera::MIDDLE;
use super::instruments::SMALL;
use super::{CLASS_NAMES, Scene};
use crate::far::{Text, text};
use crate::games::subs::ai::Character;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::sim::Phase;
use crate::gfx::colours::{FIRE, STEEL, player};
use crate::gfx::faces;
use crate::gfx::{Canvas, Typed};
use crate::hal::Area;
use crate::mission::Outcome;
use crate::ui::{BANNER, BODY, HEADING, Speech};

const ROW_HEIGHT: i32 = 22;
/// The right edges of the columns of figures.
const COLUMNS: [(i32, &str); 3] = [(136, "SANK"), (158, "LOST"), (190, "SCORE")];

/// What each captain says on sinking the player.
const GLOATS: [Text; Character::ALL.len()] = [
    text!("Chapter one, Captain: listen."),
    text!("Shame. That was a lovely hull."),
    text!("HA! Did you hear me coming?"),
    text!("I was behind you all along."),
    text!("I only had to wait."),
    text!("Do watch where you swim."),
    text!("You held your course. Thank you."),
    text!("Never chase a bird with a sting."),
    text!("The deep is Company property."),
];

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let world = scene.world;
    canvas.fill(VIEW, STEEL.shade(1));
    canvas.text(HEADING, VIEW.x + 4, VIEW.y + 4, b"Scoreboard");
    for (x, heading) in COLUMNS {
        canvas.text(
            SMALL.coloured(STEEL.shade(11)).right_aligned(),
            x,
            VIEW.y + 7,
            heading.as_bytes(),
        );
    }
    let ranking = world.ranking();
    let seats = ranking[..world.setup.seats.into()]
        .iter()
        .filter(|&&unit| world.boat(unit).is_in_play);
    for (place, &unit) in (0..).zip(seats) {
        let (boat, ramp) = (world.boat(unit), player(world.hull(unit).team.colour()));
        let band = Area::new(
            VIEW.x + 2,
            VIEW.y + 16 + place * ROW_HEIGHT,
            VIEW.width - 4,
            faces::SMALL.height,
        );
        canvas.fill(
            band,
            if unit == scene.local {
                FIRE.shade(2)
            } else {
                STEEL.shade(3)
            },
        );
        canvas.fill(Area { width: 4, ..band }, ramp.shade(3));
        if let Some(face) = scene.face(unit) {
            scene.roster.faces.draw(
                canvas,
                face,
                Area {
                    x: band.x + 4,
                    width: faces::SMALL.width,
                    ..band
                },
            );
        }
        canvas.text(
            BODY.coloured(ramp.lightest()),
            band.x + 32,
            band.y + 2,
            scene.name(unit).as_bytes(),
        );
        canvas.text(
            SMALL.coloured(STEEL.shade(11)),
            band.x + 32,
            band.y + 12,
            CLASS_NAMES[boat.class as usize].as_bytes(),
        );
        for ((x, _), figure) in
            COLUMNS
                .into_iter()
                .zip([boat.tally.sinkings, boat.tally.losses, boat.tally.score])
        {
            canvas.print(
                BODY.right_aligned(),
                x,
                band.y + 6,
                format_args!("{}", i32::from(figure)),
            );
        }
    }
    if world.setup.has_teams && !world.setup.is_mission {
        let rival = ranking
            .into_iter()
            .find(|&unit| world.are_enemies(unit, scene.local));
        let [ours, theirs] = [Some(scene.local), rival]
            .map(|unit| unit.map_or(0, |unit| i32::from(world.team_score(unit))));
        canvas.print(
            HEADING.centred(),
            MIDDLE.0,
            VIEW.bottom() - 13,
            format_args!("Your team {ours}, theirs {theirs}"),
        );
    }
}

#[inline(never)]
pub fn draw_verdict(canvas: &mut Canvas, scene: &Scene) {
    let world = scene.world;
    let words = match world.tracker.outcome() {
        Some(Outcome::Won) => "WELL DONE",
        _ if world.phase == Phase::Hunt || world.setup.is_mission && !scene.hull.is_there() => {
            "SUNK"
        }
        Some(_) => "FAILED",
        None if world.place_of(scene.local) == 0 => "VICTORY",
        None => "HUNT OVER",
    };
    canvas.text(BANNER, MIDDLE.0, VIEW.y + 34, words.as_bytes());
    if world.phase != Phase::Hunt && !world.setup.is_mission {
        canvas.text(
            HEADING.centred(),
            MIDDLE.0,
            VIEW.y + 52,
            scene.winner_does("win").as_bytes(),
        );
    } else if !scene.hull.is_there()
        && scene.boat.blame_ticks > 0
        && !world.setup.is_mission
        && let Some(character) = scene.face(scene.boat.blamed)
    {
        let (unit, words) = (scene.boat.blamed, Typed::of(GLOATS[character]));
        let speech = Speech {
            character,
            colour: world.hull(unit).team.colour(),
            name: scene.name(unit).as_bytes(),
            words: words.as_bytes(),
        };
        speech.draw(
            canvas,
            &scene.roster.faces,
            Area::new(VIEW.x + 2, VIEW.bottom() - 27, VIEW.width - 4, 24),
        );
    }
}
