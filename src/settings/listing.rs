//! What a game makes of a settings file, as text that a test can compare.

use std::string::{String, ToString};
use std::vec::Vec;

use super::{Action, Setting, Settings};
use crate::far::{Arena, paragraphs_for};
use crate::hal::{Files, SCREEN_BYTES};

/// Loads `FRONTS.CFG` for a game. Returns a line for the value of each of its settings, and then
/// one for each complaint.
pub fn list_settings(
    program: &'static str,
    actions: &'static [Action],
    setup_table: &'static [Setting],
    files: &mut dyn Files,
) -> Vec<String> {
    let mut scratch = Arena::on_host(paragraphs_for(SCREEN_BYTES)).take(SCREEN_BYTES);
    let mut settings = Settings::usual(program, actions, setup_table);
    let complaints = settings.load(files, &mut scratch);

    let line_of = |(_, entry)| settings.line_with(entry, settings.value(entry), false);
    let lines = settings.entries().map(line_of);
    let mut lines: Vec<_> = lines.map(|line| line.as_str().to_string()).collect();
    complaints.list(&mut |complaint| lines.push(complaint.to_string()));
    lines
}
