//! The named captains, and the habit by which each can be known and beaten.

use crate::games::subs::sim::{Class, Loadout, Throttle, Weapon};
use crate::math::carry_enum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Character {
    /// She goes by the book, as does any captain without a name.
    #[default]
    Maren,
    Tolliver,
    Bragg,
    Sable,
    Okoro,
    Quill,
    Vesna,
    Finch,
    Harrow,
}

carry_enum!(Character {
    Maren,
    Tolliver,
    Bragg,
    Sable,
    Okoro,
    Quill,
    Vesna,
    Finch,
    Harrow
});

/// How a captain closes with a contact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Approach {
    /// Straight in, but slowly once it is lined up.
    Direct,
    /// Straight in, and never slowly.
    Charge,
    /// Quietly, and from astern if there is time.
    Stalk,
    /// It lies still, and lets the contact come.
    Wait,
    /// It turns its stern to a contact that has come near.
    Flee,
}

pub(super) struct Habit {
    pub class: Class,
    pub loadout: Loadout,
    /// It uses this while it has any.
    pub weapon: Weapon,
    pub approach: Approach,
    /// While it searches, and while it closes.
    pub cruise: Throttle,
    pub chase: Throttle,
    /// How many seconds it searches in silence before it pings.
    pub patience: u8,
    pub depth: u16,
    /// It breaks off to mend when its hull is below this percentage.
    pub nerve: u8,
}

const BY_THE_BOOK: Habit = Habit {
    class: Class::Marlin,
    loadout: Loadout::Mixed,
    weapon: Weapon::Homing,
    approach: Approach::Direct,
    cruise: Throttle::Full,
    chase: Throttle::Full,
    patience: 14,
    depth: 1150,
    nerve: 0,
};

#[rustfmt::skip]
static HABITS: [Habit; Character::ALL.len()] = [
    BY_THE_BOOK,
    Habit { class: Class::Walrus, nerve: 55, ..BY_THE_BOOK },
    Habit { approach: Approach::Charge, cruise: Throttle::Flank, chase: Throttle::Flank, patience: 3, ..BY_THE_BOOK },
    Habit { class: Class::Lamprey, approach: Approach::Stalk, cruise: Throttle::Half, chase: Throttle::Half, patience: 50, depth: 1400, ..BY_THE_BOOK },
    Habit { class: Class::Lamprey, approach: Approach::Wait, cruise: Throttle::Half, patience: 70, depth: 1500, ..BY_THE_BOOK },
    Habit { class: Class::Walrus, loadout: Loadout::Traps, weapon: Weapon::Mine, cruise: Throttle::Half, ..BY_THE_BOOK },
    Habit { loadout: Loadout::Runners, weapon: Weapon::Runner, chase: Throttle::Half, patience: 8, depth: 600, ..BY_THE_BOOK },
    Habit { loadout: Loadout::Traps, weapon: Weapon::Stern, approach: Approach::Flee, ..BY_THE_BOOK },
    Habit { class: Class::Walrus, loadout: Loadout::Wires, weapon: Weapon::Wire, cruise: Throttle::Half, depth: 1900, ..BY_THE_BOOK },
];

impl Character {
    pub const NAMES: [&str; Self::ALL.len()] = [
        "Maren", "Tolliver", "Bragg", "Sable", "Okoro", "Quill", "Vesna", "Finch", "Harrow",
    ];

    /// For a boat's [`captain`](crate::games::subs::sim::Boat::captain).
    pub fn at(place: Option<u8>) -> Self {
        let named = place.and_then(|place| Self::ALL.get(usize::from(place)));
        named.copied().unwrap_or_default()
    }

    /// The boat and the load-out that this captain takes on a hunt.
    pub fn choice(self) -> (Class, Loadout) {
        (self.habit().class, self.habit().loadout)
    }

    pub(super) fn habit(self) -> &'static Habit {
        &HABITS[self as usize]
    }
}
