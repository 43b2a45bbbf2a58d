//! A game's command line: which options there are, and which go together.

mod fault;
#[cfg(test)]
mod tests;
mod usage;
mod words;

pub use fault::{BadOption, BadTrack, Fault};
pub use usage::print_usage;
pub use words::{Words, same_word};

use super::{GameInfo, SEATS_ROW};
use crate::campaign::{DIFFICULTIES, MissionName};
use crate::mission::Difficulty;
use crate::net::Name;
use crate::settings::{Choices, Detail};
use crate::ui::Venue;

const BENCH_TICKS: u32 = 1820;
const SCENE_FRAMES: u32 = 512;
const SCENE_SEED: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options<'a> {
    pub quick: bool,
    pub auto: bool,
    pub bench: bool,
    /// Goes with `bench`.
    pub scene: bool,
    pub silent: bool,
    pub no_network: bool,
    pub mission: Option<MissionName>,
    pub difficulty: Difficulty,
    pub track: Option<&'a [u8]>,
    pub players: Option<u8>,
    pub seed: Option<u32>,
    pub ticks: Option<u32>,
    pub detail: Option<Detail>,
    pub shot: Option<&'a [u8]>,
    pub venue: Option<Venue>,
    pub humans: Option<u8>,
    pub name: Option<Name>,
    /// The command line, if it sets any row of the set-up. [`choose`](Self::choose) reads it again,
    /// which takes less memory than a value for each row.
    choices_line: &'a [u8],
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request<'a> {
    Play(Options<'a>),
    Usage,
}

impl<'a> Options<'a> {
    /// `/QUICK` asks for the action at once, and a run with `/TICKS` is a batch file's.
    pub fn wants_briefing(&self) -> bool {
        !self.auto && !self.quick && self.ticks.is_none()
    }

    pub fn parse(line: &'a [u8], game: &GameInfo) -> Result<Request<'a>, BadOption<'a>> {
        Self::read(line, game, &mut |_, _| {})
    }

    /// Changes the rows of the set-up that the command line names.
    #[inline(never)]
    pub fn choose(&self, game: &GameInfo, choices: &mut Choices) {
        if let Some(seats) = self.players {
            choices[SEATS_ROW] = seats.into();
        }
        // The line has been read without fault before.
        let _ = Self::read(self.choices_line, game, &mut |row, value| {
            choices[row] = value
        });
    }

    #[inline(never)]
    fn read(
        line: &'a [u8],
        game: &GameInfo,
        choose: &mut dyn FnMut(usize, u32),
    ) -> Result<Request<'a>, BadOption<'a>> {
        let mut words = Words(line);
        let mut options = Self::default();
        while let Some(typed) = words.option() {
            if matches!(typed, b"/?" | b"-?") {
                return Ok(Request::Usage);
            }
            let mut taken = options.take(typed, &mut words, game);
            if taken == Err(Fault::Unknown) {
                options.choices_line = line;
                taken = words
                    .choice(typed, game)
                    .map(|(row, value)| choose(row, value));
            }
            taken.map_err(|fault| BadOption { typed, fault })?;
        }
        if options.humans.is_some() && !matches!(options.venue, Some(Venue::Host(_))) {
            return Err(BadOption {
                typed: b"/HUMANS",
                fault: Fault::NeedsHost,
            });
        }
        if options.no_network && options.venue.is_some() {
            return Err(BadOption {
                typed: b"/NONET",
                fault: Fault::NeedsNoVenue,
            });
        }
        if options.track.is_some() && options.mission.is_some() {
            return Err(BadOption {
                typed: b"/TRACK",
                fault: Fault::NeedsNoMission,
            });
        }
        if options.scene {
            if options.venue.is_some() {
                return Err(BadOption {
                    typed: b"/SCENE",
                    fault: Fault::NeedsNoVenue,
                });
            }
            if options.mission.is_some() {
                return Err(BadOption {
                    typed: b"/SCENE",
                    fault: Fault::NeedsNoMission,
                });
            }
            options.bench = true;
            options.players = None;
            options.seed = Some(SCENE_SEED);
            options.ticks.get_or_insert(SCENE_FRAMES);
        }
        if options.bench {
            options.quick = true;
            options.auto = true;
            options
                .players
                .get_or_insert(game.setup[SEATS_ROW].range.most() as u8);
            options.seed.get_or_insert(game.bench_seed);
            if options.mission.is_none() {
                options.ticks.get_or_insert(BENCH_TICKS);
            }
            options.detail.get_or_insert(Detail::High);
        }
        Ok(Request::Play(options))
    }

    fn take(&mut self, typed: &[u8], words: &mut Words<'a>, game: &GameInfo) -> Result<(), Fault> {
        let [b'/' | b'-', name @ ..] = typed else {
            return Err(Fault::Unknown);
        };
        let is = |option: &str| same_word(name, option);
        if is("QUICK") {
            self.quick = true;
        } else if is("AUTO") {
            self.auto = true;
        } else if is("BENCH") {
            self.bench = true;
        } else if is("SCENE") {
            self.scene = true;
        } else if is("NOSOUND") {
            self.silent = true;
        } else if is("NONET") {
            self.no_network = true;
        } else if is("MISSION") {
            self.mission = Some(MissionName::new(words.value()).ok_or(Fault::NeedsMission)?);
        } else if is("DIFFICULTY") {
            let place = DIFFICULTIES.find(words.value());
            self.difficulty = Difficulty::ALL[usize::from(place.ok_or(Fault::NeedsDifficulty)?)];
        } else if is("TRACK") {
            self.track = Some(words.phrase().unwrap_or_default());
        } else if is("PLAYERS") {
            let seats = &game.setup[SEATS_ROW].range;
            let players = words.number(seats.least(), seats.most())?;
            self.players = Some(players as u8);
        } else if is("SEED") {
            self.seed = Some(words.number(0, u32::MAX)?);
        } else if is("TICKS") {
            self.ticks = Some(words.number(1, u32::MAX)?);
        } else if is("DETAIL") {
            self.detail = Some(match words.value() {
                word if same_word(word, "HIGH") => Detail::High,
                word if same_word(word, "LOW") => Detail::Low,
                _ => return Err(Fault::NeedsDetail),
            });
        } else if is("SHOT") {
            self.shot = Some(words.file_name().ok_or(Fault::NeedsFile)?);
        } else if is("HOST") || is("JOIN") {
            let name = words.name()?;
            let venue = if is("HOST") {
                Venue::Host(name)
            } else {
                Venue::Join(name)
            };
            if self.venue.replace(venue).is_some() {
                return Err(Fault::SecondVenue);
            }
        } else if is("HUMANS") {
            self.humans = Some(words.number(1, game.setup[SEATS_ROW].range.most())? as u8);
        } else if is("NAME") {
            self.name = Some(words.name()?);
        } else {
            return Err(Fault::Unknown);
        }
        Ok(())
    }
}
