//! The part of a weapon's row that says how it looks and sounds. The rules never read it, and the
//! view has to answer every variant.

/// In flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellLook {
    Plain,
    Ball,
    Firepot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastLook {
    Fireball,
    /// Light, since many come together.
    Bomblet,
    /// With a flash that lights the whole screen.
    Mushroom,
    Earth,
    Plasma,
    Splash,
    /// A puff that shakes nothing and leaves no mark on the map.
    Smoke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GunSound {
    /// Nothing leaves the barrel.
    Silent,
    Light,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastSound {
    Small,
    Medium,
    Large,
    Nuke,
    Earth,
    MuchEarth,
    Riot,
    Discharge,
    Ignition,
    Puff,
}
