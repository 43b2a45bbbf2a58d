//! The command line.

use core::fmt::{self, Write};

use super::{GameInfo, SEATS_ROW};
use crate::campaign::{DIFFICULTIES, MissionName};
use crate::far::{Text, overlaid, text};
use crate::mission::Difficulty;
use crate::net::Name;
use crate::settings::{Choices, Detail, Range};
use crate::ui::Venue;

const BENCH_TICKS: u32 = 1820;
const SCENE_FRAMES: u32 = 512;
const SCENE_SEED: u32 = 1;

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

#[derive(Debug, PartialEq, Eq)]
pub struct BadOption<'a> {
    /// The option's name, as typed.
    pub typed: &'a [u8],
    pub fault: Fault,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Unknown,
    NeedsNumber { least: u32, most: u32 },
    NeedsValue(&'static Range),
    NeedsName,
    NeedsDetail,
    NeedsFile,
    NeedsMission,
    NeedsDifficulty,
    Track(BadTrack),
    NoMissions,
    NeedsNoMission,
    NeedsHost,
    NeedsNoVenue,
    SecondVenue,
}

/// Why the value of `/TRACK` does not choose a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadTrack {
    Unknown,
    Ambiguous,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| match self {
            Self::Unknown => text!("is not an option; /? lists them").fmt(out),
            Self::NeedsNumber { least, most } => {
                write!(out, "needs a number from {least} to {most}")
            }
            Self::NeedsValue(range) => write!(out, "needs {range}"),
            Self::NeedsName => text!("needs a name of 1 to 10 plain ASCII characters").fmt(out),
            Self::NeedsDetail => text!("needs HIGH or LOW").fmt(out),
            Self::NeedsFile => text!("needs a file name").fmt(out),
            Self::NeedsMission => text!("needs a mission's name, of 1 to 8 characters").fmt(out),
            Self::NeedsDifficulty => text!("needs EASY, NORMAL or HARD").fmt(out),
            Self::Track(BadTrack::Ambiguous) => {
                text!("names more than one track; give the file's name, which the list shows")
                    .fmt(out)
            }
            Self::Track(BadTrack::Unknown) => text!(
                "needs the name of a track that is in the list, or of its file; \
                 a name with spaces goes in double quotes"
            )
            .fmt(out),
            Self::NoMissions => text!("is of no use here: this game has no missions").fmt(out),
            Self::NeedsNoMission => text!("cannot go with /MISSION").fmt(out),
            Self::NeedsHost => text!("goes only with /HOST").fmt(out),
            Self::NeedsNoVenue => text!("cannot go with /HOST or /JOIN").fmt(out),
            Self::SecondVenue => text!("cannot follow /HOST or /JOIN").fmt(out),
        })
    }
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

#[inline(never)]
pub fn same_word(typed: &[u8], word: &str) -> bool {
    typed.eq_ignore_ascii_case(word.as_bytes())
}

/// The rest of the line. As is usual on DOS, `/A/B` is two options, and a value may follow its
/// option after `=` or `:`.
pub struct Words<'a>(pub &'a [u8]);

impl<'a> Words<'a> {
    pub fn option(&mut self) -> Option<&'a [u8]> {
        self.0 = self.0.trim_ascii_start();
        (!self.0.is_empty()).then(|| self.take_until(1, b"/=:"))
    }

    fn value(&mut self) -> &'a [u8] {
        self.skip_to_value();
        self.take_until(0, b"/")
    }

    fn file_name(&mut self) -> Option<&'a [u8]> {
        self.skip_to_value();
        Some(self.take_until(0, b"")).filter(|name| !matches!(name, [] | [b'/', ..]))
    }

    /// The row of the set-up that an option names, and the value that follows it.
    fn choice(&mut self, option: &[u8], game: &GameInfo) -> Result<(usize, u32), Fault> {
        let [b'/' | b'-', key @ ..] = option else {
            return Err(Fault::Unknown);
        };
        let row = game.setup.iter().position(|row| same_word(key, row.key));
        let row = row.ok_or(Fault::Unknown)?;
        let range = &game.setup[row].range;
        let value = self.phrase().and_then(|typed| range.parse(typed));
        Ok((row, value.ok_or(Fault::NeedsValue(range))?))
    }

    /// A value, which goes in double quotes if it has spaces. `None` if the quotes are not closed.
    #[inline(never)]
    pub fn phrase(&mut self) -> Option<&'a [u8]> {
        self.skip_to_value();
        Some(match self.0 {
            [b'"', rest @ ..] => {
                let end = rest.iter().position(|&byte| byte == b'"');
                let (inside, after) = rest.split_at(end?);
                self.0 = &after[1..];
                inside.trim_ascii()
            }
            _ => self.value(),
        })
    }

    /// Of a match or a player.
    pub fn name(&mut self) -> Result<Name, Fault> {
        let typed = self.phrase().ok_or(Fault::NeedsName)?;
        let name = Name::new(typed);
        let is_whole = !typed.is_empty() && name.as_bytes() == typed;
        is_whole.then_some(name).ok_or(Fault::NeedsName)
    }

    pub fn number(&mut self, least: u32, most: u32) -> Result<u32, Fault> {
        let number = str::from_utf8(self.value())
            .ok()
            .and_then(|digits| digits.parse().ok());
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or(Fault::NeedsNumber { least, most })
    }

    fn skip_to_value(&mut self) {
        if let [b'=' | b':', rest @ ..] = self.0 {
            self.0 = rest;
        }
        self.0 = self.0.trim_ascii_start();
    }

    /// Takes at least `least` bytes, and then up to white space or one of `stops`.
    fn take_until(&mut self, least: usize, stops: &[u8]) -> &'a [u8] {
        let goes_on =
            |byte: &&u8| !byte.is_ascii_whitespace() && stops.iter().all(|stop| stop != *byte);
        let word;
        (word, self.0) = self
            .0
            .split_at(least + self.0[least..].iter().take_while(goes_on).count());
        word
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::EffectTable;
    use crate::hal::Area;
    use crate::settings::Setting;
    use crate::ui::Frontage;

    const GAME: GameInfo = GameInfo {
        program: "TEST",
        title: "Test",
        bench_seed: 77,
        rules_version: 1,
        sharing: crate::engine::Sharing::Nothing,
        far_paragraphs: 0,
        effects: EffectTable {
            files: &[],
            sample_bytes: 0,
        },
        tunes: &[],
        actions: &[],
        setup: &[Setting {
            key: "seats",
            label: Text::EMPTY,
            hint: Text::EMPTY,
            range: Range::number(2, 10, 1, ""),
            usual: 4,
        }],
        front: Frontage {
            title_file: "",
            sky_file: "",
            logo_file: "",
            backdrop_file: "",
            tune_file: "",
            menu_area: Area::SCREEN,
            start_label: Text::EMPTY,
            own_screens: &[],
            setup_pages: &[],
            instructions: &[],
            mouse_help: Text::EMPTY,
            credits: Text::EMPTY,
        },
        main_view: Area::SCREEN,
    };

    fn options(line: &str) -> Options<'_> {
        match Options::parse(line.as_bytes(), &GAME) {
            Ok(Request::Play(options)) => options,
            other => panic!("{line} gave {other:?}"),
        }
    }

    #[test]
    fn every_usual_spelling_means_the_same() {
        let expected = Options {
            quick: true,
            players: Some(3),
            ..Options::default()
        };
        for line in [
            " /QUICK /PLAYERS 3",
            "-players\t3  -Quick ",
            "/quick/players=3",
            "/PLAYERS:3/QUICK",
        ] {
            assert_eq!(options(line), expected, "{line}");
        }
    }

    #[test]
    fn other_options_override_the_benchmark_in_either_order() {
        let bench = options(r"/SEED 5 /BENCH /DETAIL low /SHOT C:\A-B/C.PCX");
        assert_eq!(
            (bench.seed, bench.ticks, bench.players),
            (Some(5), Some(1820), Some(10))
        );
        assert_eq!((bench.detail, bench.auto), (Some(Detail::Low), true));
        assert_eq!(bench.shot, Some(&br"C:\A-B/C.PCX"[..]));
    }

    #[test]
    fn the_scene_is_a_benchmark_whose_seats_and_seed_are_fixed() {
        let scene = options("/SCENE /SEED 5 /PLAYERS 3 /DETAIL LOW");
        assert_eq!(
            (scene.seed, scene.ticks, scene.players),
            (Some(SCENE_SEED), Some(SCENE_FRAMES), Some(10))
        );
        assert_eq!((scene.bench, scene.detail), (true, Some(Detail::Low)));
    }

    #[test]
    fn a_row_of_the_set_up_is_an_option_by_its_key() {
        for line in ["/SEATS 7 /QUICK", "-seats=7", "/seats \"7\""] {
            let mut choices = [4; _];
            options(line).choose(&GAME, &mut choices);
            assert_eq!(choices[..2], [7, 4], "{line}");
        }
    }

    #[test]
    fn a_bad_option_names_itself() {
        let seats = || Fault::NeedsNumber { least: 2, most: 10 };
        for (line, typed, fault) in [
            ("/QUICK /fast", "/fast", Fault::Unknown),
            ("quick", "quick", Fault::Unknown),
            ("/PLAYERS 11", "/PLAYERS", seats()),
            ("/PLAYERS /QUICK", "/PLAYERS", seats()),
            (
                "-seed 4294967296",
                "-seed",
                Fault::NeedsNumber {
                    least: 0,
                    most: u32::MAX,
                },
            ),
            (
                "/seats 1",
                "/seats",
                Fault::NeedsValue(&GAME.setup[0].range),
            ),
            ("/DETAIL medium", "/DETAIL", Fault::NeedsDetail),
            ("/SHOT /QUICK", "/SHOT", Fault::NeedsFile),
            ("/HOST /QUICK", "/HOST", Fault::NeedsName),
            ("/name Bartholomew", "/name", Fault::NeedsName),
            ("/HOST a /JOIN b", "/JOIN", Fault::SecondVenue),
            ("/nonet /JOIN a", "/NONET", Fault::NeedsNoVenue),
            ("/scene /HOST a", "/SCENE", Fault::NeedsNoVenue),
            ("/JOIN a /HUMANS 2", "/HUMANS", Fault::NeedsHost),
        ] {
            let expected = BadOption {
                typed: typed.as_bytes(),
                fault,
            };
            assert_eq!(Options::parse(line.as_bytes(), &GAME), Err(expected));
        }
    }
}
