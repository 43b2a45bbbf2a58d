//! A machine made of plain memory, on which the host runs whole games.
//!
//! Its clock moves only when the game reads it or waits, so a run repeats exactly.

mod campaign;
mod disk;
mod game_port;
mod lan;
mod memory;
mod music;
mod network;
mod script;
mod sound;
mod text_screen;

use fronts::engine::Game;
use fronts::far::{Arena, FarBlock};
use fronts::games::tanks::Tanks;
use fronts::hal::{
    Area, COPY_WIDTH, Clock, Duration, Instant, MemoryShortage, NoVga, Palette, Rgb, SCREEN_BYTES,
    SCREEN_WIDTH, Screen, Sound, System,
};

pub use campaign::{assert_only_the_pilot_wins, median_time, mission_names};
pub use lan::{Conditions, Datagram, Lan, Port};
pub use memory::Memory;
pub use music::{MusicDevices, MusicLog};
pub use script::{Act, Script};
pub use sound::Card;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// One frame of a 70 Hz screen.
const REFRESH: u64 = Duration::SECOND.0 as u64 / 70;
/// A run that is still going after this many seconds of its own time is stuck.
const PATIENCE_SECONDS: u64 = 2 * 3600;

/// How many of a long batch's seeds to run: a tenth, unless `FRONTS_FULL` is set.
pub fn batch(full: u32) -> u32 {
    match std::env::var_os("FRONTS_FULL").filter(|value| !value.is_empty()) {
        Some(_) => full,
        None => full.div_ceil(10),
    }
}

pub struct Headless {
    /// By their names in capitals, as on a DOS disk.
    pub files: BTreeMap<String, Vec<u8>>,
    pub read_only: bool,
    pub script: Script,
    /// What each frame takes, beside any waiting. A slow machine draws less, so it tests sooner.
    pub frame_time: Duration,
    /// What passes each time that the clock is read, which is all that the speed test measures.
    pub clock_reading_time: Duration,
    /// What the program printed.
    pub output: String,
    /// What the card shows, which is only what the game sent to it.
    pub pixels: Vec<u8>,
    pub palette: Palette,
    /// Red, green and blue for each pixel, from 0 to 63.
    pub captures: Vec<Vec<Rgb>>,
    /// The same for the text screen.
    pub text_captures: Vec<String>,
    /// Whether to keep a checksum of what the card shows each time that a part of it changes.
    pub keeps_frame_sums: bool,
    pub frame_sums: Vec<u64>,
    pub music: MusicDevices,
    pub card: Card,
    pub memory: Memory,
    command_line: String,
    open_files: Vec<Option<std::io::Cursor<Vec<u8>>>>,
    time: u64,
    last_retrace: Instant,
    taken_over: bool,
    cable: Option<network::Cable>,
    text_rows: Vec<fronts::hal::TextRow>,
}

impl Headless {
    /// A machine with Craterfall's data, for tests of what all the games share.
    pub fn new(command_line: &str) -> Self {
        Self::for_game::<Tanks>(command_line)
    }

    /// A machine with one game's data files on its disk.
    pub fn for_game<G: Game>(command_line: &str) -> Self {
        Self::with_files(command_line, disk::data_files(G::INFO.program))
    }

    /// A machine with only these files, which saves building the suite's.
    pub fn with_files(command_line: &str, files: BTreeMap<String, Vec<u8>>) -> Self {
        Self {
            files,
            read_only: false,
            script: Script::default(),
            frame_time: Duration(0),
            clock_reading_time: Duration(500),
            output: String::new(),
            pixels: vec![0; SCREEN_BYTES],
            palette: [[0; 3]; 256],
            captures: Vec::new(),
            music: MusicDevices::default(),
            card: Card::default(),
            command_line: command_line.to_owned(),
            open_files: Vec::new(),
            time: 0,
            last_retrace: Instant(0),
            memory: Memory::default(),
            keeps_frame_sums: false,
            frame_sums: Vec::new(),
            taken_over: false,
            cable: None,
            text_captures: Vec::new(),
            text_rows: Vec::new(),
        }
    }

    /// Runs a game to its end, and returns the exit code.
    ///
    /// # Panics
    /// If the game keeps the machine or leaves a file open.
    pub fn run<G: Game>(&mut self) -> u8 {
        let exit_code = fronts::engine::run::<G>(self);
        assert!(!self.taken_over, "the machine was not handed back");
        assert!(
            self.open_files.iter().all(Option::is_none),
            "a file was left open"
        );
        exit_code
    }

    /// Runs the game whose program is named, if there is one, and returns its machine.
    pub fn run_program(program: &str, options: &str, script: Script) -> Option<Self> {
        fn run<G: Game>(options: &str, script: Script) -> Headless {
            let mut machine = Headless::for_game::<G>(options);
            machine.script = script;
            machine.run::<G>();
            machine
        }
        macro_rules! run_if_named {
            ($($module:ident: $game:ident, $about:literal;)*) => {$(
                if program.eq_ignore_ascii_case(stringify!($module)) {
                    return Some(run::<fronts::games::$module::$game>(options, script));
                }
            )*};
        }
        fronts::with_every_game!(run_if_named);
        None
    }

    /// A field of the summary line.
    pub fn summary(&self, field: &str) -> &str {
        let value = |word: &'_ str| word.split_once('=').is_some_and(|(name, _)| name == field);
        match self.output.split_whitespace().find(|word| value(word)) {
            Some(word) => &word[field.len() + 1..],
            None => panic!("no {field} in {:?}", self.output),
        }
    }

    /// Lets time go by, as before a program is started.
    pub fn idle(&mut self, seconds: f64) {
        self.pass((seconds * f64::from(Duration::SECOND.0)) as u64);
    }

    fn pass(&mut self, counts: u64) {
        self.time += counts;
        self.keep_step_with_lan();
        let second = u64::from(Duration::SECOND.0);
        assert!(self.time < PATIENCE_SECONDS * second, "the game never ends");
        self.music.advance_to(self.time);
        self.card.advance_to(self.time);
        for _ in 0..self.script.advance_to(self.time as f64 / second as f64) {
            let colours = self
                .pixels
                .iter()
                .map(|&pixel| self.palette[usize::from(pixel)]);
            self.captures.push(colours.collect());
            self.text_captures.push(self.text());
        }
    }
}

impl System for Headless {
    fn command_line(&self) -> &[u8] {
        self.command_line.as_bytes()
    }

    fn print(&mut self, text: &[u8]) {
        assert!(!self.taken_over, "printing in graphics mode");
        self.output += &String::from_utf8_lossy(text);
    }

    fn reserve(&mut self, paragraphs: u16) -> Result<Arena, MemoryShortage> {
        self.memory.reserve(paragraphs)
    }

    fn reserve_upper(&mut self, paragraphs: u16, may_use_frame: bool) -> Option<Arena> {
        self.memory.reserve_upper(paragraphs, may_use_frame)
    }

    fn take_over(&mut self) -> Result<(), NoVga> {
        self.taken_over = true;
        Ok(())
    }

    fn hand_back(&mut self) {
        self.music.silence();
        self.stop_sound();
        self.close_network();
        self.taken_over = false;
    }

    /// The host's stack says nothing about a PC's.
    fn stack_used_bytes(&self) -> u16 {
        0
    }

    /// The far blocks alone.
    fn memory_used_kb(&self) -> u16 {
        self.memory.conventional_kb()
    }

    fn upper_used_kb(&self) -> u16 {
        self.memory.upper_kb()
    }
}

impl Screen for Headless {
    fn show(&mut self, back_buffer: &FarBlock, area: Area) {
        assert_eq!(area.overlap(&Area::SCREEN), Some(area));
        assert_eq!((area.x % COPY_WIDTH, area.width % COPY_WIDTH), (0, 0));
        for y in area.y..area.bottom() {
            let start = y as usize * SCREEN_WIDTH + area.x as usize;
            back_buffer.read(
                start as u16,
                &mut self.pixels[start..][..area.width as usize],
            );
        }
        if self.keeps_frame_sums {
            let hasher = BuildHasherDefault::<DefaultHasher>::default();
            self.frame_sums.push(hasher.hash_one(&self.pixels));
        }
    }

    fn set_palette(&mut self, palette: &Palette) {
        assert!(palette.as_flattened().iter().all(|&level| level < 64));
        self.palette = *palette;
    }

    fn wait_for_retrace(&mut self) {
        self.pass(REFRESH - self.time % REFRESH);
        self.last_retrace = Instant(self.time as u32);
    }

    fn last_retrace(&self) -> Instant {
        self.last_retrace
    }
}

impl Clock for Headless {
    fn now(&mut self) -> Instant {
        self.pass(self.clock_reading_time.0.into());
        Instant(self.time as u32)
    }

    fn seed(&mut self) -> u32 {
        1993 + self.place_on_lan()
    }
}
