//! When the rivals talk. It only listens to the battle, and draws lots of its own.

use super::ai::Rival;
use super::art::{faces, panel};
use super::screens::setup::RIVAL_NAMES;
use super::sim::{Charge, Event, Item, Kind, Phase, TankId, World, seconds};
use crate::far::{Arena, FarBlock, swap};
use crate::gfx::faces::SmallFaces;
use crate::gfx::{Canvas, Typed};
use crate::hal::DataError;
use crate::math::Random;
use crate::settings::{Script, Talk, Words};
use crate::ui::{Names, Speech, Ui};

const SPEAKING_TICKS: u16 = seconds(3);
/// From the start of one remark to the start of the next. Only last words may come sooner.
const QUIET_TICKS: u16 = seconds(11);
/// A battle opens with a banner where the words would be.
const OPENING_TICKS: u16 = seconds(5);
/// A scratch is nothing to boast of.
const GOOD_HIT: u8 = 10;

pub const TALK_FILE: &str = r"TANKS\TALK.TXT";

static SCRIPT: Script = Script {
    file: TALK_FILE,
    speakers: RIVAL_NAMES,
    occasions: &["fire", "hit", "miss", "die"],
};

/// In the order of the script's occasions.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Fire,
    Hit,
    Miss,
    Die,
}

impl Occasion {
    /// The chance of a remark, if nobody has spoken lately. Every shot begins with firing, so that
    /// would otherwise crowd out the rest.
    fn percent(self) -> u32 {
        match self {
            Self::Fire => 20,
            Self::Miss => 35,
            Self::Hit => 70,
            Self::Die => 100,
        }
    }
}

#[derive(Clone, Copy)]
struct Remark {
    unit: TankId,
    rival: Rival,
    occasion: Occasion,
}

pub struct Banter {
    pub faces: SmallFaces,
    talk: Talk,
    random: Random,
    /// Its words have yet to be read.
    wanted: Option<Remark>,
    spoken: Option<Remark>,
    words: Words,
    /// Until anyone may speak again.
    quiet_ticks: u16,
    owes_report: bool,
}

impl Banter {
    pub const PARAGRAPHS: u16 = SmallFaces::PARAGRAPHS + SCRIPT.paragraphs();

    // Inlined, it would make the compiler build the whole game on the stack and then move it.
    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            faces: SmallFaces::new(arena),
            talk: Talk::new(&SCRIPT, arena),
            random: Random::new(0),
            wanted: None,
            spoken: None,
            words: Words::default(),
            quiet_ticks: 0,
            owes_report: false,
        }
    }

    pub fn load(&mut self, ui: &mut Ui, spare: &mut FarBlock) -> Result<(), DataError> {
        self.talk.load(ui.machine);
        self.faces
            .load(ui.machine, ui.canvas, faces::SMALL_FILE, spare)
    }

    pub fn start(&mut self, seed: u32) {
        self.random = Random::new(seed);
        (self.wanted, self.spoken, self.quiet_ticks) = (None, None, 0);
        self.owes_report = self.talk.mistake.is_some();
    }

    pub fn step(&mut self, world: &World, events: &[Event]) {
        self.quiet_ticks = self.quiet_ticks.saturating_sub(1);
        if world.phase() == Phase::Generating {
            (self.wanted, self.quiet_ticks) = (None, OPENING_TICKS);
        }
        if self.quiet_ticks < QUIET_TICKS - SPEAKING_TICKS {
            self.spoken = None;
        }
        let is_notable = |event: &Event| match event {
            Event::Fired { .. } | Event::Exploded { .. } | Event::Hurt { .. } => {
                self.quiet_ticks == 0
            }
            _ => matches!(event, Event::Destroyed { .. }),
        };
        if events.iter().any(is_notable) {
            swap::talk(|| self.listen(world, events));
        }
    }

    fn listen(&mut self, world: &World, events: &[Event]) {
        for event in events {
            let Some((unit, occasion)) = occasion_of(event, world, events) else {
                continue;
            };
            let is_last_words = |remark: Remark| remark.occasion == Occasion::Die;
            let may_speak = match occasion {
                Occasion::Die => !self.wanted.or(self.spoken).is_some_and(is_last_words),
                _ => self.quiet_ticks == 0 && self.wanted.is_none() && world.tank(unit).is_alive(),
            };
            if may_speak
                && let Some(rival) = Rival::of(unit, world.setup())
                && self.random.below(100) < occasion.percent()
            {
                self.wanted = Some(Remark {
                    unit,
                    rival,
                    occasion,
                });
            }
        }
    }

    /// Call it before each frame of the battle.
    pub fn prepare(&mut self, ui: &mut Ui) {
        if self.wanted.is_some() || self.owes_report {
            swap::talk(|| self.catch_up(ui));
        }
    }

    fn catch_up(&mut self, ui: &mut Ui) {
        if core::mem::take(&mut self.owes_report)
            && let Some(mistake) = self.talk.mistake
        {
            let mut report = Typed::EMPTY;
            let _ = mistake.describe(&SCRIPT, &mut report);
            ui.notify(format_args!("{}", report.as_str()));
        }
        let lot = self.random.below(u16::MAX.into()) as u16;
        if let Some(remark) = self.wanted.take()
            && let (speaker, occasion) = (remark.rival as usize, remark.occasion as usize)
            && let Some(words) = self.talk.next_words(ui.machine, speaker, occasion, lot)
        {
            (self.spoken, self.words, self.quiet_ticks) = (Some(remark), words, QUIET_TICKS);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, names: &Names) {
        if let Some(Remark { unit, rival, .. }) = self.spoken {
            let speech = Speech {
                character: rival as usize,
                colour: world.colour_of(unit),
                name: names.of(unit).as_bytes(),
                words: self.words.as_bytes(),
            };
            swap::rare_figures(|| speech.draw(canvas, &self.faces, panel::SPEECH));
        }
    }
}

/// Who might remark on one of a tick's `events`, and why.
fn occasion_of(event: &Event, world: &World, events: &[Event]) -> Option<(TankId, Occasion)> {
    match *event {
        Event::Fired { unit, .. } => Some((unit, Occasion::Fire)),
        Event::Destroyed { victim, .. } => Some((victim, Occasion::Die)),
        Event::Hurt {
            victim,
            by: Some(by),
            shield,
            hull,
            ..
        } => {
            let is_good = world.are_enemies(by, victim) && shield.saturating_add(hull) >= GOOD_HIT;
            is_good.then_some((by, Occasion::Hit))
        }
        Event::Exploded {
            charge: Charge::Weapon(weapon),
            owner,
            ..
        } => {
            // Other weapons may still do their harm after this blast.
            let is_spent = matches!(Item::Weapon(weapon).kind(), Kind::Explosive | Kind::Nuclear)
                && weapon.spec().warhead.damage > 0;
            let is_its_harm =
                |event: &Event| matches!(*event, Event::Hurt { by, .. } if by == Some(owner));
            (is_spent && !events.iter().any(is_its_harm)).then_some((owner, Occasion::Miss))
        }
        _ => None,
    }
}

/// Writes all that the game finds in the file of talk, a line at a time, and then any mistake after
/// an exclamation mark. It is for tools and tests.
#[cfg(not(target_os = "none"))]
pub fn list_talk(
    files: &mut dyn crate::hal::Files,
    out: &mut dyn core::fmt::Write,
) -> core::fmt::Result {
    use core::fmt;

    let mut talk = Talk::new(&SCRIPT, &mut Arena::on_host(SCRIPT.paragraphs()));
    talk.load(files);
    for (speaker, name) in SCRIPT.speakers.iter().enumerate() {
        for (occasion, key) in SCRIPT.occasions.iter().enumerate() {
            for _ in 0..talk.count(speaker, occasion) {
                let words = talk
                    .next_words(files, speaker, occasion, 0)
                    .ok_or(fmt::Error)?;
                let words = str::from_utf8(words.as_bytes()).map_err(|_| fmt::Error)?;
                writeln!(out, "{name} {key}: {words}")?;
            }
        }
    }
    if let Some(mistake) = talk.mistake {
        out.write_char('!')?;
        mistake.describe(&SCRIPT, out)?;
    }
    Ok(())
}
