//! What the screen calls the vehicles that the computer drives.

use super::ai::Rival;
use super::screens::setup::RIVAL_NAMES;
use super::sim::{Chassis, Player, Team, UnitKind, World};
use crate::campaign::{LONGEST_LABEL, MissionWords};
use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::mission::{Phrase, Unit};
use crate::ui::Names;

/// A vehicle has the label that its mission gives it, or else its driver's name, or else a word for
/// what it is. In a skirmish, one that no rival drives keeps the name of its seat.
pub fn name_vehicles(world: &World, words: &MissionWords, names: &mut Names) {
    for tank in world.ids() {
        let unit = world.unit_of(tank);
        if world.player_of(tank) == Player::Person && unit.is_some() {
            continue;
        }
        if let Some(unit) = unit.filter(|unit| unit.label != Phrase::EMPTY) {
            let mut buffer = [0; LONGEST_LABEL];
            names.set(tank.number(), words.read(unit.label, &mut buffer));
        } else if let Some(rival) = Rival::of(tank, world.setup()) {
            names.set(tank.number(), RIVAL_NAMES[rival as usize].as_bytes());
        } else if let Some(unit) = unit {
            let word = Typed::of(word_for(unit, world.team_of(tank)));
            names.set(tank.number(), word.as_bytes());
        }
    }
}

fn word_for(unit: &Unit, team: Option<Team>) -> Text {
    match (UnitKind::of(unit), team) {
        (UnitKind::Vehicle(Chassis::Target), _) => text!("Target"),
        (UnitKind::Vehicle(Chassis::Truck), _) => text!("Truck"),
        (UnitKind::Vehicle(Chassis::Gun), _) => text!("Gun"),
        (_, Some(Team::Blue)) => text!("Ally"),
        (_, Some(Team::Red)) => text!("Enemy tank"),
        (_, Some(Team::Yellow)) => text!("Outlaw"),
        _ => text!("Bystander"),
    }
}
