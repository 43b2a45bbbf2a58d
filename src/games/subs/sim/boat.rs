//! What a boat has beside its body.

use super::{BoatId, BodyId, BodySet, Class, Fit, MAX_BOATS, Rating, Throttle, Waypoint, Weapon};
use crate::math::{carry_enum, carry_struct};

/// Boats of one team are friends, and any two other teams are enemies, unless one is neutral.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Team(pub u8);

carry_struct!(Team(_));

impl Team {
    pub const NEUTRAL: Self = Self(0);
    /// In a mission these are the players' side, the enemy and the outlaws.
    pub const BLUE: Self = Self(1);
    pub const RED: Self = Self(2);
    pub const YELLOW: Self = Self(3);
    /// The ships that cross a hunt.
    pub const SHIPPING: Self = Self(9);

    pub fn is_hostile_to(self, other: Self) -> bool {
        self != other && self != Self::NEUTRAL && other != Self::NEUTRAL
    }

    /// Which of the players' colours it wears.
    pub fn colour(self) -> u8 {
        match self {
            Self::NEUTRAL => 3,
            Self(number) => (number - 1).min(8),
        }
    }
}

/// How much one boat's sonar knows of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contact {
    None,
    /// Only its direction.
    Bearing,
    /// Its place, which is enough to shoot at.
    Fix,
    /// Its class, its captain and the state of its hull as well.
    Named,
}

/// What has stopped a boat from going where it points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Obstacle {
    #[default]
    None,
    Ground,
    Edge,
}

carry_enum!(Obstacle { None, Ground, Edge });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u16,
    pub sinkings: u16,
    pub losses: u16,
    pub monsters: u16,
    pub shots: u16,
    /// On other boats and on monsters.
    pub hits: u16,
}

carry_struct!(Tally {
    score,
    sinkings,
    losses,
    monsters,
    shots,
    hits
});

/// Each `_ticks` counts down to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boat {
    pub class: Class,
    pub fit: Fit,
    pub rating: Rating,
    /// False for an empty seat, and for a mission's unit that has not come or has left.
    pub is_in_play: bool,
    /// Whether its last orders came as an input.
    pub has_person: bool,
    /// A place in the cast.
    pub captain: Option<u8>,
    pub throttle: Throttle,
    /// Steps of heading a tick.
    pub swing: i16,
    pub obstacle: Obstacle,
    pub weapon: Weapon,
    /// How many of each weapon are left.
    pub stores: [u8; Weapon::ALL.len()],
    pub decoys: u8,
    pub reload_ticks: u16,
    /// Until it can ping again.
    pub ping_ticks: u16,
    /// A launch is loud.
    pub loud_ticks: u16,
    /// One collision hurts once.
    pub bump_ticks: u16,
    pub decoy_ticks: u16,
    /// In the arena, a new boat cannot be heard, locked on to or rammed, until this runs out or it gives itself away.
    pub grace_ticks: u16,
    /// Until a new boat takes the sunk one's place.
    pub wreck_ticks: u16,
    /// The last other boat to hurt it gets the credit if it is lost in this time.
    pub blame_ticks: u16,
    pub blamed: BoatId,
    /// From how far it can be heard in open water.
    pub noise: u16,
    /// It lies quietly beside a landmark, where a ping cannot pick it out.
    pub has_cover: bool,
    /// How well it has heard each other boat.
    pub(super) firmness: [u8; MAX_BOATS],
    /// A bit for each boat whose sound it has learned.
    pub(super) known: u16,
    /// A bit for each boat that had no fix on it when it last fired.
    pub(super) unseen_by: u16,
    /// The bodies whose places its sonar shows.
    pub contacts: BodySet,
    /// The contact that the chosen weapon would lock on to.
    pub in_sights: Option<BodyId>,
    /// There would be one, but for the rock in between.
    pub is_shot_blocked: bool,
    /// The nearest torpedo or monster that is coming for it.
    pub threat: Option<BodyId>,
    pub waypoint: Option<Waypoint>,
    /// How long the players have followed it without being noticed.
    pub trailed_ticks: u16,
    pub tally: Tally,
}

carry_struct!(Boat {
    class,
    fit,
    rating,
    is_in_play,
    has_person,
    captain,
    throttle,
    swing,
    obstacle,
    weapon,
    stores,
    decoys,
    reload_ticks,
    ping_ticks,
    loud_ticks,
    bump_ticks,
    decoy_ticks,
    grace_ticks,
    wreck_ticks,
    blame_ticks,
    blamed,
    noise,
    has_cover,
    firmness,
    known,
    unseen_by,
    contacts,
    in_sights,
    is_shot_blocked,
    threat,
    waypoint,
    trailed_ticks,
    tally,
});

impl Boat {
    /// The firmness at which a bearing becomes a fix, and a fix gets its name.
    pub(super) const FIX: u8 = 80;
    pub(super) const NAMED: u8 = 170;

    pub(super) fn count_down(&mut self) {
        let count = |ticks: &mut u16| *ticks -= u16::from(*ticks > 0);
        count(&mut self.reload_ticks);
        count(&mut self.ping_ticks);
        count(&mut self.loud_ticks);
        count(&mut self.bump_ticks);
        count(&mut self.decoy_ticks);
        count(&mut self.grace_ticks);
        count(&mut self.wreck_ticks);
        count(&mut self.blame_ticks);
    }

    #[inline(never)]
    pub fn contact(&self, other: BoatId) -> Contact {
        match self.firmness[other.index()] {
            0 => Contact::None,
            1..Self::FIX => Contact::Bearing,
            _ if self.known >> other.number() & 1 == 0 => Contact::Fix,
            _ => Contact::Named,
        }
    }

    /// How far a contact has firmed up toward a name, out of `whole`.
    pub fn firmness_of(&self, other: BoatId, whole: i32) -> i32 {
        i32::from(self.firmness[other.index()]) * whole / i32::from(Self::NAMED)
    }

    pub fn stock(&self, weapon: Weapon) -> u8 {
        self.stores[weapon as usize]
    }
}
