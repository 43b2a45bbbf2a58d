//! What `/?` prints.

use core::fmt::Write;

use crate::engine::{GameInfo, SEATS_ROW};
use crate::far::{Text, text};

const USAGE: Text = text!(
    "\
  /QUICK       Straight into a match against the computer\r
  /MISSION m   Straight into the mission in the file m.MIS\r
  /DIFFICULTY  Followed by EASY, NORMAL or HARD, for that mission\r
  /PLAYERS n   Seats in all\r
  /SEED n      The match's seed, otherwise taken from the clock\r
  /AUTO        The computer plays your seat\r
  /TICKS n     Stop after n ticks (36.4 a second) and print a summary\r
  /BENCH       Measure the frame rate and print a summary\r
  /SCENE       The same for a fixed scene, which is drawn but not played\r
  /DETAIL d    HIGH or LOW, for this run\r
  /NOSOUND     No sound, for this run\r
  /NONET       Never call NetBIOS\r
  /SHOT file   Save the last frame as a PCX picture\r
  /HOST name   Host a match on the network\r
  /JOIN name   Join one\r
  /HUMANS n    The host starts once n people, itself included, are in\r
  /NAME player Your name, for this run\r
  /key value   Any row of the set-up, by its key in FRONTS.CFG\r
"
);

const TRACK_USAGE: Text = text!("/TRACK name  Straight into a race on that track\r\n");

pub fn print_usage(console: &mut dyn Write, game: &GameInfo, has_tracks: bool) {
    let GameInfo { program, title, .. } = game;
    let seats = &game.setup[SEATS_ROW].range;
    let (fewest_seats, most_seats) = (seats.least(), seats.most());
    // The console cannot fail.
    let _ = write!(
        console,
        "{title}, for {fewest_seats} to {most_seats} players\r\n\r\n{program} [options]\r\n  {USAGE}"
    );
    if has_tracks {
        let _ = write!(console, "  {TRACK_USAGE}");
    }
}
