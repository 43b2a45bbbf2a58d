//! How much speed a function may give up for size, which goes by the module that it is in.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Called hundreds of times a frame, so it gives up nothing.
    Fast,
    /// Called a few times a frame or a tick, so only its short loops count.
    Steady,
    /// Takes too little of the time to matter, as menus and loading do.
    Leisurely,
}

/// Stands for any game in a module's path.
const ANY: &str = "*";

/// Paths from the root of the library. The first that holds a function counts, and a function in
/// none is steady. `cargo xtask profile` shows what belongs here.
const MODULES: &[(&str, Pace)] = &[
    ("gfx::pcx::nearest", Pace::Fast),
    ("gfx::pcx::write", Pace::Leisurely),
    ("gfx::pcx::header", Pace::Leisurely),
    ("gfx::pcx::request", Pace::Leisurely),
    ("gfx::pcx", Pace::Steady),
    ("gfx::terrain::camera", Pace::Fast),
    ("gfx::terrain", Pace::Steady),
    ("gfx::paragraph", Pace::Leisurely),
    ("gfx", Pace::Fast),
    ("far::overlay", Pace::Leisurely),
    ("far::stored_text", Pace::Leisurely),
    ("math::archive", Pace::Steady),
    ("far", Pace::Fast),
    ("math", Pace::Fast),
    ("hal::screen", Pace::Fast),
    ("audio::mixer", Pace::Fast),
    ("games::subs::sim::seabed", Pace::Fast),
    ("games::subs::view::seascape", Pace::Fast),
    ("games::space::view::figures", Pace::Fast),
    ("games::space::view::heavens", Pace::Fast),
    ("games::racer::view::scenery::materials", Pace::Fast),
    ("ui", Pace::Leisurely),
    ("games::*::screens", Pace::Leisurely),
    ("games::*::editor", Pace::Leisurely),
    ("settings", Pace::Leisurely),
    ("engine::play", Pace::Steady),
    ("engine", Pace::Leisurely),
    ("net", Pace::Leisurely),
    ("games::*::ai", Pace::Leisurely),
    ("audio", Pace::Leisurely),
    ("games::tanks::game", Pace::Leisurely),
    ("games::tanks::controls", Pace::Leisurely),
    ("games::tanks::view::messages", Pace::Leisurely),
    ("games::tanks::view::gauges", Pace::Leisurely),
    ("pc::network", Pace::Leisurely),
    ("pc::files", Pace::Leisurely),
    ("pc::keyboard", Pace::Leisurely),
    ("pc::mouse", Pace::Leisurely),
    ("games::tanks::sim::world", Pace::Leisurely),
    ("games::tanks::view::effects", Pace::Leisurely),
    ("pc::video_mode", Pace::Leisurely),
    ("campaign", Pace::Leisurely),
    ("mission", Pace::Leisurely),
    ("games::tanks::sim::mission", Pace::Leisurely),
];

impl Pace {
    pub fn of(function_name: &str) -> Self {
        // A method's name starts with its type. A generic function's goes on to list types, which
        // may be from anywhere.
        let mut parts = function_name
            .trim_start_matches(['<', '&'])
            .split(['<', '>', ' ']);
        let Some(path) = parts.next().and_then(|it| it.strip_prefix("fronts::")) else {
            return Self::Steady;
        };
        let holds_it = |module: &str| {
            let mut names = path.split("::");
            let mut wanted = module.split("::");
            wanted.all(|wanted| names.next().is_some_and(|it| it == wanted || wanted == ANY))
        };
        let listed = MODULES.iter().find(|(module, _)| holds_it(module));
        listed.map_or(Self::Steady, |&(_, pace)| pace)
    }
}

/// Fails if a listed module is not in the source, because renaming it would change its speed.
pub fn check_modules() -> Result<()> {
    let source = workspace::root().join("src");
    for (module, _) in MODULES {
        ensure!(
            is_module(&source, module),
            "{} lists the module {module}, which is no longer in src. Give it the new name there.",
            file!()
        );
    }
    Ok(())
}

fn is_module(folder: &Path, module: &str) -> bool {
    match module.split_once("::") {
        Some((ANY, rest)) => subfolders(folder).any(|inner| is_module(&inner, rest)),
        Some((name, rest)) => is_module(&folder.join(name), rest),
        None => {
            let path = folder.join(module);
            path.with_extension("rs").is_file() || path.join("mod.rs").is_file()
        }
    }
}

fn subfolders(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_is_known_by_its_whole_path() {
        let cases = [
            ("<fronts::gfx::canvas::Canvas>::fill", Pace::Fast),
            ("fronts::games::tanks::ai::brain::think", Pace::Leisurely),
            (
                "fronts::engine::run::<fronts::gfx::Canvas>",
                Pace::Leisurely,
            ),
            ("fronts::games::tanks::view::ui::draw", Pace::Steady),
            ("fronts::mathematics::add", Pace::Steady),
        ];
        for (name, pace) in cases {
            assert_eq!(Pace::of(name), pace, "{name}");
        }
    }

    #[test]
    fn a_module_that_has_been_renamed_is_noticed() {
        check_modules().unwrap();
        let source = workspace::root().join("src");
        assert!(!is_module(&source, "graphics"));
        assert!(!is_module(&source, "games::*::brains"));
    }
}
