//! What a game's figures have to reach: the targets in its `program.toml`, and the floors that
//! were recorded beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fronts::games::Listing;
use serde::Deserialize;

use super::runs::{Cell, Column, Figures, Kind};
use crate::programs::game::GameProgram;
use crate::workspace;

const FLOORS_HEADING: &str = "\
# The frame rates that `cargo xtask bench --check` holds this game to.
# `cargo xtask bench --record` writes this file.

";

/// The frame rates that were once measured.
type Floors = BTreeMap<Kind, BTreeMap<Column, f64>>;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    /// The least.
    fps: f64,
    /// The most, on any seed.
    worst_ms: Option<u32>,
    start_ms: Option<u32>,
}

impl Limit {
    /// Emulated time repeats exactly, so there is no allowance for noise.
    pub fn misses(&self, figures: &Figures) -> Vec<String> {
        let mut misses = Vec::new();
        if figures.fps < self.fps {
            misses.push(format!("{:.1} fps, under {:.1}", figures.fps, self.fps));
        }
        for (what, took, most) in [
            ("a frame", figures.worst_ms, self.worst_ms),
            ("a start", figures.start_ms, self.start_ms),
        ] {
            if let Some(most) = most.filter(|&most| took > most) {
                misses.push(format!("{what} of {took} ms, over {most}"));
            }
        }
        misses
    }
}

fn floors_path(game: &Listing) -> PathBuf {
    (workspace::root().join(GameProgram::path(game))).with_file_name("floors.toml")
}

pub fn read(game: &Listing) -> Result<BTreeMap<Cell, Limit>> {
    let targets = GameProgram::read(game)?.play_targets.into_iter();
    let mut limits: BTreeMap<_, _> = targets
        .map(|(column, limit)| ((Kind::Play, column), limit))
        .collect();

    let path = floors_path(game);
    let read_floors = || -> Result<Floors> { Ok(toml::from_str(&fs::read_to_string(&path)?)?) };
    let floors = read_floors().with_context(|| {
        let path = path.display();
        format!("cannot read {path}, which `cargo xtask bench --record` writes")
    })?;
    for (kind, rates) in floors {
        for (column, fps) in rates {
            let limit = Limit {
                fps,
                ..Limit::default()
            };
            limits.insert((kind, column), limit);
        }
    }
    Ok(limits)
}

/// Real-time play has targets instead, because every change to the rules moves its figures.
pub fn record_floors(game: &Listing, measured: &[(Cell, Figures)]) -> Result<()> {
    let mut floors = Floors::new();
    for &((kind, column), figures) in measured {
        if kind != Kind::Play {
            floors.entry(kind).or_default().insert(column, figures.fps);
        }
    }
    let text = FLOORS_HEADING.to_owned() + &toml::to_string(&floors)?;
    workspace::write(&floors_path(game), text)
}

#[cfg(test)]
mod tests {
    use fronts::games;

    use super::*;

    #[test]
    fn each_limit_may_be_reached_but_not_passed() {
        let limit: Limit = toml::from_str("fps = 30\nworst_ms = 100\nstart_ms = 4000").unwrap();
        let misses = |fps, worst_ms, start_ms| {
            limit.misses(&Figures {
                fps,
                worst_ms,
                start_ms,
                stack: 0,
            })
        };
        assert!(misses(30.0, 100, 4000).is_empty());
        assert_eq!(
            misses(29.9, 101, 4001),
            [
                "29.9 fps, under 30.0",
                "a frame of 101 ms, over 100",
                "a start of 4001 ms, over 4000"
            ]
        );
    }

    #[test]
    fn every_game_has_targets_for_both_pcs_and_floors() {
        for game in games::ALL {
            let limits = read(game).unwrap();
            assert!(limits[&(Kind::Play, Column::High486)].worst_ms.is_some());
            assert!(limits[&(Kind::Play, Column::Low386)].start_ms.is_some());
            assert!(limits[&(Kind::Bench, Column::Low386)].fps > 0.0);
        }
    }
}
