//! What the view looks at, and the questions that several of its parts ask.

use crate::campaign::{LONGEST_LABEL, MissionWords};
use crate::games::subs::ai::Character;
use crate::games::subs::controls::Bridge;
use crate::games::subs::sim::{
    Boat, BoatId, Body, BodyId, Class, Contact, Kind, Obstacle, Phase, UnitKind, World,
};
use crate::gfx::Typed;
use crate::gfx::colours::{Ramp, player};
use crate::gfx::faces::SmallFaces;
use crate::mission::Phrase;
use crate::net::Name;
use crate::ui::{Names, Who};

pub const CLASS_NAMES: [&str; Class::ALL.len()] = [
    "Marlin",
    "Lamprey",
    "Walrus",
    "Freighter",
    "Destroyer",
    "Base",
    "Turret",
    "Giant",
];
pub(super) const KIND_NAMES: [&str; Kind::ALL.len()] = [
    "boat",
    "torpedo",
    "runner",
    "torpedo",
    "angler",
    "kraken",
    "mine",
    "depth charge",
    "decoy",
    "salvage",
];

/// The names and the faces of those whom the computer plays.
pub struct Roster {
    names: Names,
    pub faces: SmallFaces,
}

impl Roster {
    pub fn new(faces: SmallFaces) -> Self {
        Self {
            names: Names::default(),
            faces,
        }
    }

    /// A boat has the label that its mission gives it, or else its captain's name, or else its class.
    #[inline(never)]
    pub fn name_boats(&mut self, world: &World, words: &MissionWords) {
        for unit in world.units() {
            let (boat, listed) = (world.boat(unit), world.unit_of(unit));
            let class = match listed.map(UnitKind::of) {
                Some(UnitKind::Boat(class)) => class,
                _ => boat.class,
            };
            let mut buffer = [0; LONGEST_LABEL];
            let name = match (
                listed,
                listed.map_or(boat.captain, |listed| listed.character),
            ) {
                (Some(listed), _) if listed.label != Phrase::EMPTY => {
                    words.read(listed.label, &mut buffer)
                }
                (_, Some(captain)) => Character::NAMES[usize::from(captain)].as_bytes(),
                _ => CLASS_NAMES[class as usize].as_bytes(),
            };
            self.names.set(unit.number(), name);
        }
    }
}

/// What the alarm is for, apart from a torpedo or a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    None,
    Edge,
    Aground,
    Rocks,
    Depth,
    Mine,
}

pub struct Scene<'a> {
    pub world: &'a World,
    people: &'a Names,
    pub roster: &'a Roster,
    /// The player's boat, or the friend's that they watch once theirs is lost for good.
    pub local: BoatId,
    pub(super) is_watching: bool,
    pub(super) bridge: &'a Bridge,
    /// These three are that boat's.
    pub(super) boat: &'a Boat,
    pub(super) hull: &'a Body,
    pub(super) torpedo: &'a Body,
}

impl<'a> Scene<'a> {
    #[inline(never)]
    pub fn new(
        world: &'a World,
        (people, roster): (&'a Names, &'a Roster),
        own: BoatId,
        bridge: &'a Bridge,
    ) -> Self {
        let mut local = own;
        if world.setup.is_mission && !world.hull(own).is_there() && world.boat(own).wreck_ticks == 0
        {
            let mut seats = BoatId::all(world.setup.seats);
            local = seats
                .find(|&unit| world.hull(unit).is_there())
                .unwrap_or(own);
        }
        Self {
            world,
            people,
            roster,
            local,
            is_watching: local != own,
            bridge,
            boat: world.boat(local),
            hull: world.hull(local),
            torpedo: &world[BodyId::torpedo(local)],
        }
    }

    #[inline(never)]
    pub fn name(&self, unit: BoatId) -> &'a Name {
        let is_persons =
            self.world.boat(unit).has_person || unit == self.local && !self.is_watching;
        if is_persons {
            self.people.of(unit)
        } else {
            self.roster.names.of(unit)
        }
    }

    /// Whose portrait goes with a boat, if anybody's.
    #[inline(never)]
    pub fn face(&self, unit: BoatId) -> Option<usize> {
        let boat = self.world.boat(unit);
        boat.captain.filter(|_| !boat.has_person).map(usize::from)
    }

    /// The winner or the winning team, with a verb.
    #[inline(never)]
    pub fn winner_does(&self, verb: &'static str) -> Typed {
        let (world, winner) = (self.world, self.world.ranking()[0]);
        let name = Typed::new(format_args!("{}", self.name(winner)));
        let who = match (world.setup.has_teams, world.place_of(self.local)) {
            (true, 0) => Who::new("Your team", false),
            (true, _) => Who::new("The other team", false),
            _ => Who::new(name.as_str(), winner == self.local),
        };
        Typed::new(format_args!("{}", who.does(verb)))
    }

    /// The boats of a hunt have their seats' colours, and friends share one.
    #[inline(never)]
    pub(super) fn colour_of(&self, id: BodyId) -> Ramp {
        let is_named = |unit| unit == self.local || self.boat.contact(unit) == Contact::Named;
        player(match self.world[id].kind {
            Kind::Boat if id.as_boat().is_some_and(is_named) => self.world[id].team.colour(),
            Kind::Angler | Kind::Kraken => 7,
            Kind::Decoy => 6,
            Kind::Mine | Kind::Charge => 4,
            Kind::Salvage => 9,
            _ => 8,
        })
    }

    /// What the local torpedo has locked on to, or with none in the water, what one would.
    #[inline(never)]
    pub(super) fn target(&self) -> Option<BodyId> {
        let target = if self.torpedo.is_there() {
            self.torpedo.lock
        } else {
            self.boat.in_sights
        };
        target.filter(|&id| self.world[id].is_there())
    }

    #[inline(never)]
    pub(super) fn threat(&self) -> Option<BodyId> {
        self.boat.threat.filter(|&id| self.world[id].is_there())
    }

    /// The enemy that matters most: the one in the sights, or else the nearest with a fix on it, or
    /// else the nearest thing that is heard at all.
    #[inline(never)]
    pub(super) fn subject(&self) -> Option<BodyId> {
        let is_heard = |&unit: &BoatId| {
            self.boat.contact(unit) > Contact::None && self.world.hull(unit).team != self.hull.team
        };
        let nearest = || {
            let heard = self.world.units().filter(is_heard);
            heard.min_by_key(|&unit| {
                let is_vague = self.boat.contact(unit) == Contact::Bearing
                    || !self.world.are_enemies(self.local, unit);
                (is_vague, self.hull.range_to(&self.world.hull(unit).place))
            })
        };
        self.target().or_else(|| nearest().map(BodyId::boat))
    }

    pub(super) fn is_hunting(&self) -> bool {
        self.hull.is_there() && self.world.phase == Phase::Hunt
    }

    #[inline(never)]
    pub(super) fn danger(&self) -> Danger {
        let is_near_mine = |&id: &BodyId| {
            let body = &self.world[id];
            body.kind == Kind::Mine
                && body.team != self.hull.team
                && self.hull.is_within(850, &body.place)
        };
        match self.boat.obstacle {
            _ if !self.is_hunting() => Danger::None,
            Obstacle::Edge => Danger::Edge,
            Obstacle::Ground => Danger::Aground,
            _ if self.world.is_too_deep(self.local, 60) => Danger::Depth,
            _ if self.world.is_heading_for_rocks(self.local) => Danger::Rocks,
            _ if self.world.afloat().iter().any(is_near_mine) => Danger::Mine,
            _ => Danger::None,
        }
    }

    /// It counts ticks, for whatever blinks or sways.
    pub(super) fn clock(&self) -> u16 {
        self.world.phase_ticks
    }

    pub(super) fn blink(&self) -> bool {
        self.clock() & 4 == 0
    }
}
