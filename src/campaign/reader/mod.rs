//! Reads a `.MIS` file into a [`Mission`] and its words. `docs/missions.md` has the format.
//!
//! The file is read twice, so that a name may be used before the section that defines it. The first
//! pass reads the units and the zones, and the second reads all that refers to them.

mod events;
mod heading;
mod line;
mod mistake;
mod names;
mod objectives;
mod phrases;
mod sections;
mod units;
mod values;
mod zones;

pub use line::DIFFICULTIES;
pub use mistake::Mistake;

use super::{MissionName, MissionWords, Vocabulary};
use crate::far::{Text, bank, text};
use crate::gfx::Typed;
use crate::hal::{DataFault, DataFile, FilePath, Files};
use crate::math::seconds;
use crate::mission::{Difficulty, Event, LONGEST_SECONDS, Mission, Objective, Unit, UnitSet, Zone};
use crate::settings::{Encoding, TextLines};
use line::Line;
use mistake::{Detail, Problem, Refused};
use names::Names;
use sections::{Given, Section};

/// Of the format. A file that does not say is of the first.
const VERSION: u32 = 1;
const MOST_BYTES: u32 = 60_000;
/// In bytes. It has room for a whole briefing that was typed as one line.
const LONGEST_LINE: usize = 760;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Units,
    Rest,
}

/// What the section that is being read has said so far. Each kind of section uses its own fields.
#[derive(Default)]
struct Draft {
    unit: Unit,
    /// The units that this section has placed.
    units: UnitSet,
    zone: Zone,
    objective: Objective,
    event: Event,
    /// The values of `who`, `count` and `for`, whose meaning depends on the section's other lines.
    who: Option<UnitSet>,
    count: Option<u8>,
    duration: Option<u16>,
    /// A zone has its place, an objective its goal, or an event its trigger.
    has_subject: bool,
    /// A line gives a unit's place or an event's trigger, though perhaps for another difficulty.
    names_subject: bool,
    /// A line gives an event's action, though perhaps for another difficulty.
    has_action: bool,
    /// A blank line has come between words.
    starts_paragraph: bool,
}

struct Reader<'a> {
    vocabulary: &'static Vocabulary,
    mission: &'a mut Mission,
    words: &'a mut MissionWords,
    problem: &'a mut Problem,
    names: Names,
    pass: Pass,
    /// Of the line that is being read, counted from 1.
    line: u16,
    /// False while a line for another difficulty is read, which is only checked.
    applies: bool,
    section: Section,
    heading_line: u16,
    /// How many sections of each kind this pass has finished.
    finished: [u8; Section::ALL.len()],
    /// How many units the second pass has come to.
    units_found: u8,
    given: Given,
    draft: Draft,
}

/// After a mistake, `mission` and `words` hold nothing of use.
pub fn read_mission(
    files: &mut dyn Files,
    (program, vocabulary): (&'static str, &'static Vocabulary),
    (name, difficulty): (MissionName, Difficulty),
    mission: &mut Mission,
    words: &mut MissionWords,
) -> Result<(), Mistake> {
    bank::mission_reader(|| {
        let mut problem = Problem::default();
        clear(mission, vocabulary, difficulty);
        words.clear();
        words.name = name;
        let mut reader = Reader {
            vocabulary,
            mission,
            words,
            problem: &mut problem,
            names: Names::default(),
            pass: Pass::Units,
            line: 0,
            applies: true,
            section: Section::Mission,
            heading_line: 0,
            finished: [0; _],
            units_found: 0,
            given: Given::default(),
            draft: Draft::default(),
        };
        let mut outcome = Ok(());
        let path = name.path(program);
        let read = DataFile::read_path(files, FilePath::Found(path.as_bytes()), &mut |file| {
            outcome = bank::mission_reader(|| reader.read_file(file))?;
            Ok(())
        });
        if let Err(fault) = read {
            reader.line = 0;
            outcome = Err(reader.refuse_with(b"", Text::EMPTY, Detail::Disk(fault)));
        }
        outcome.map_err(|Refused| Mistake::new(program, name, problem))
    })
}

/// For a list of missions. It reads no further than the title, and is empty if there is none.
pub(super) fn read_title(files: &mut dyn Files, program: &str, name: MissionName) -> Typed {
    let (mut title, path) = (Typed::EMPTY, name.path(program));
    // A file that cannot be read is listed all the same, and choosing it shows why.
    let _ = DataFile::read_path(files, FilePath::Found(path.as_bytes()), &mut |file| {
        title = bank::mission_reader(|| find_title(file))?;
        Ok(())
    });
    title
}

fn find_title(file: &mut DataFile) -> Result<Typed, DataFault> {
    let size = file.size()?.min(MOST_BYTES);
    let encoding = Encoding::of(file, size)?;
    let mut lines = TextLines::<LONGEST_LINE>::new(file, encoding, 0, size as u16)?;
    let mut title = Typed::EMPTY;
    while u32::from(lines.position) < size && title == Typed::EMPTY {
        title = heading::title_in(lines.next_line()?.text);
    }
    Ok(title)
}

/// Field by field, since a whole new mission would be built on the stack first.
#[inline(never)]
fn clear(mission: &mut Mission, vocabulary: &Vocabulary, difficulty: Difficulty) {
    let Mission {
        difficulty: _,
        title,
        briefing,
        won,
        lost,
        speaker,
        time_limit,
        settings,
        units,
        guests,
        supplies,
        zones,
        objectives,
        events,
        actions,
    } = mission;
    (*title, *briefing, *won, *lost, *speaker, *guests) = Default::default();
    *time_limit = seconds(LONGEST_SECONDS);
    settings.fill(0);
    for (value, term) in settings.iter_mut().zip(vocabulary.settings) {
        *value = term.default;
    }
    units.clear();
    supplies.clear();
    zones.clear();
    objectives.clear();
    events.clear();
    actions.clear();
    mission.difficulty = difficulty;
}

impl Reader<'_> {
    /// Fails only if the disk does. A mistake in the file is the inner error.
    #[inline(never)]
    fn read_file(&mut self, file: &mut DataFile) -> Result<Result<(), Refused>, DataFault> {
        let size = file.size()?;
        if size > MOST_BYTES {
            return Ok(Err(
                self.refuse_limit(text!("bytes in the file"), MOST_BYTES as usize)
            ));
        }
        let encoding = Encoding::of(file, size)?;
        for pass in [Pass::Units, Pass::Rest] {
            self.begin_pass(pass);
            let mut lines = TextLines::<LONGEST_LINE>::new(file, encoding, 0, size as u16)?;
            while u32::from(lines.position) < size {
                self.line += 1;
                let line = lines.next_line()?;
                if self.take_line(line.text, line.is_cut).is_err() {
                    return Ok(Err(Refused));
                }
            }
            if self.end_pass().is_err() {
                return Ok(Err(Refused));
            }
        }
        Ok(Ok(()))
    }

    fn begin_pass(&mut self, pass: Pass) {
        (self.pass, self.line, self.finished) = (pass, 0, [0; _]);
        self.begin_section(Section::Mission);
    }

    fn end_pass(&mut self) -> Result<(), Refused> {
        self.finish_section()?;
        self.line = 0;
        match self.pass {
            Pass::Units => self.add_guests(),
            Pass::Rest => self.check_whole_mission(),
        }
    }

    #[inline(never)]
    fn take_line(&mut self, text: &[u8], is_cut: bool) -> Result<(), Refused> {
        if text.contains(&0) {
            return Err(self.refuse(b"", text!("this is not plain text; save it as UTF-8")));
        }
        match Line::parse(text, self.section.is_prose()) {
            Line::Comment => Ok(()),
            _ if is_cut => Err(self.refuse_limit(text!("characters in a line"), LONGEST_LINE - 10)),
            Line::Blank => {
                self.draft.starts_paragraph = true;
                Ok(())
            }
            Line::Heading(heading) => {
                self.finish_section()?;
                self.open_section(heading)
            }
            Line::Prose(_) if self.pass == Pass::Units => Ok(()),
            Line::Prose(words) => self.add_prose(words),
            Line::Assignment(assignment) => self.assign(&assignment),
            Line::Unclear => Err(self.refuse(text, text!("is not of the form key = value"))),
        }
    }
}
