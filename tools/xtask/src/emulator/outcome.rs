//! What a DOS program left behind.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};

#[derive(Debug)]
pub struct Outcome {
    /// Standard output, with Unix line ends.
    pub stdout: String,
    pub exit_code: u8,
    /// The emulator's own messages.
    pub log: String,
}

/// The line that a game prints after `/TICKS` or `/BENCH`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub ticks: u32,
    pub frames: u32,
    pub fps: f64,
    pub worst_ms: u32,
    pub world: u32,
    pub screen: u32,
    pub stack: u32,
    pub memory_kb: u32,
    pub start_ms: u32,
    pub upper_kb: u32,
}

impl Outcome {
    /// Fails unless the game ended well and printed a summary.
    pub fn summary(&self) -> Result<Summary> {
        ensure!(
            self.exit_code == 0,
            "exit code {}: {}",
            self.exit_code,
            self.stdout.trim()
        );
        let checksum =
            |name| Ok::<_, anyhow::Error>(u32::from_str_radix(&self.field::<String>(name)?, 16)?);
        Ok(Summary {
            ticks: self.field("ticks")?,
            frames: self.field("frames")?,
            fps: self.field("fps")?,
            worst_ms: self.field("worst_ms")?,
            world: checksum("world")?,
            screen: checksum("screen")?,
            stack: self.field("stack")?,
            memory_kb: self.field("memory_kb")?,
            start_ms: self.field("start_ms")?,
            upper_kb: self.field("upper_kb")?,
        })
    }

    /// The value of the first `name=value` in the output.
    pub fn field<T: FromStr>(&self, name: &str) -> Result<T> {
        self.stdout
            .split_whitespace()
            .find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
            .and_then(|value| value.parse().ok())
            .with_context(|| format!("no readable `{name}=` in: {}", self.stdout.trim()))
    }
}
