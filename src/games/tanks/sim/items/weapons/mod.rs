//! The weapons. Their rows are in the files beside this one, a family to a file.

use super::{Condition, Delivery, Effect, Goods, Kind, Occasion, Terms, Usage, Warhead, Wish};
use crate::far::text;

/// Defines a constant for each row.
macro_rules! weapon_rows {
    ($($name:ident $row:tt,)*) => {
        $(pub(super) const $name: WeaponSpec = WeaponSpec $row;)*
    };
}

mod earth;
mod explosive;
mod fire;
mod rolling;
mod special;
mod splitting;
mod underground;

pub struct WeaponSpec {
    pub goods: Goods,
    pub delivery: Delivery,
    /// How long the gun takes to load after it, against the usual time.
    pub reload_percent: u8,
    pub warhead: Warhead,
    /// The other players are told when it is fired.
    pub is_announced: bool,
    pub usage: Usage,
}

item_table! {
    /// In the order that the gun steps through them.
    pub enum Weapon: WeaponSpec {
        BabyMissile { ..explosive::BABY_MISSILE },
        Missile { ..explosive::MISSILE },
        BabyNuke { ..explosive::BABY_NUKE },
        Nuke { ..explosive::NUKE },
        DirtBall { ..earth::DIRT_BALL },
        TonOfDirt { ..earth::TON_OF_DIRT },
        BabyRiotBomb { ..earth::BABY_RIOT_BOMB },
        RiotBomb { ..earth::RIOT_BOMB },
        PlasmaBlast { ..special::PLASMA_BLAST },
        ClusterBomb { ..splitting::CLUSTER_BOMB },
        HeavyCluster { ..splitting::HEAVY_CLUSTER },
        Bouncer { ..rolling::BOUNCER },
        Roller { ..rolling::ROLLER },
        Napalm { ..fire::NAPALM },
        SmokeTracer { ..special::SMOKE_TRACER },
        Trident { ..splitting::TRIDENT },
        Hydra { ..splitting::HYDRA },
        Carnival { ..splitting::CARNIVAL },
        Marble { ..rolling::MARBLE },
        Boulder { ..rolling::BOULDER },
        Cinder { ..fire::CINDER },
        Inferno { ..fire::INFERNO },
        Mole { ..underground::MOLE },
        Auger { ..underground::AUGER },
        Sapper { ..underground::SAPPER },
        Termites { ..underground::TERMITES },
        QuakeBomb { ..underground::QUAKE_BOMB },
        MudPie { ..earth::MUD_PIE },
        Rampart { ..earth::RAMPART },
        Slurry { ..earth::SLURRY },
        ShovelCharge { ..earth::SHOVEL_CHARGE },
        Laser { ..special::LASER },
        Minefield { ..special::MINEFIELD },
        AirStrike { ..special::AIR_STRIKE },
        Glider { ..special::GLIDER },
        Jolt { ..special::JOLT },
        SmokeScreen { ..special::SMOKE_SCREEN },
    }
}
