//! Captures of the games as the emulator shows them.

use anyhow::Result;
use fronts::games;

use crate::build::{self, Flavour, Package};
use crate::emulator::{Disk, Emulator, Script};
use crate::programs::game::GameProgram;
use crate::workspace::output_folder;

pub struct Scene {
    pub command_line: String,
    /// See [`Script`]. It starts when the game first shows a picture.
    pub script: String,
}

/// The launcher, and then each game's own scenes.
pub fn usual_scenes() -> Result<Vec<Scene>> {
    let mut scenes = vec![Scene {
        command_line: "FRONTS".to_owned(),
        script: "wait 2; tap Right; wait 1; shot launcher".to_owned(),
    }];
    for game in games::ALL {
        for scene in GameProgram::read(game)?.scenes {
            scenes.push(Scene {
                command_line: format!("{} {}", game.info.program, scene.options),
                script: scene.script,
            });
        }
    }
    Ok(scenes)
}

/// Writes each scene's shots to `target/shots`.
pub fn capture(scenes: &[Scene], cycles: u32) -> Result<()> {
    let scripts: Vec<Script> = scenes
        .iter()
        .map(|scene| scene.script.parse())
        .collect::<Result<_>>()?;
    let package = match scenes {
        [only] => Package::of_one(only.command_line.split(' ').next().unwrap_or_default())?,
        _ => Package::with_data(&build::programs(Flavour::Shipped)?)?,
    };
    let folder = output_folder("shots")?;

    for (scene, script) in scenes.iter().zip(scripts) {
        let disk = Disk::with(&package)?;
        let mut window = Emulator::dosbox_x()
            .cycles(cycles)
            .open(&disk, &scene.command_line)?;
        for path in script.perform(&mut window, &folder)? {
            println!("{}", path.display());
        }
        if window.has_ended()? {
            print!("{}", window.finish()?.stdout);
        }
    }
    Ok(())
}
