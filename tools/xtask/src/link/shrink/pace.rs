//! How much speed a function may give up for size, which goes by the module that it is in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Called hundreds of times a frame, so it gives up nothing.
    Fast,
    /// Called a few times a frame or a tick, so only its short loops count.
    Steady,
    /// Takes too little of the time to matter, as menus and loading do.
    Leisurely,
}

/// The first match counts. `cargo xtask profile` shows what belongs here.
const MODULES: &[(&str, Pace)] = &[
    ("::gfx::pcx::nearest::", Pace::Fast),
    ("::gfx::pcx::write::", Pace::Leisurely),
    ("::gfx::pcx::header::", Pace::Leisurely),
    ("::gfx::pcx::", Pace::Steady),
    ("::gfx::", Pace::Fast),
    ("::far::overlay::bank::", Pace::Leisurely),
    ("::far::", Pace::Fast),
    ("::math::", Pace::Fast),
    ("::hal::screen::", Pace::Fast),
    ("::audio::mixer::", Pace::Fast),
    ("::subs::sim::seabed::", Pace::Fast),
    ("::subs::view::seascape::", Pace::Fast),
    ("::space::view::figures::", Pace::Fast),
    ("::space::view::heavens::", Pace::Fast),
    ("::ui::", Pace::Leisurely),
    ("::screens::", Pace::Leisurely),
    ("::editor::", Pace::Leisurely),
    ("::settings::", Pace::Leisurely),
    ("::engine::play::", Pace::Steady),
    ("::engine::", Pace::Leisurely),
    ("::net::", Pace::Leisurely),
    ("::ai::", Pace::Leisurely),
    ("::audio::music::midi_file::", Pace::Leisurely),
];

impl Pace {
    pub fn of(function_name: &str) -> Self {
        // A generic function's name goes on to list its types, which may be from anywhere.
        let mut parts = function_name.trim_start_matches('<').split(['<', ' ']);
        let path = parts.next().unwrap_or_default();
        let listed = MODULES.iter().find(|(module, _)| path.contains(module));
        listed.map_or(Self::Steady, |&(_, pace)| pace)
    }
}
