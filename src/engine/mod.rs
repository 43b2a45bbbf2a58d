//! Runs a game on a machine: the command line, the loop, and the summary.

mod briefing_wait;
mod career_flow;
mod career_saving;
mod career_screens;
mod controls;
mod failure;
#[cfg(not(target_os = "none"))]
mod forgetful;
mod game;
mod link;
mod lobby_missions;
mod match_state;
mod meeting;
mod memory;
mod meter;
mod mirror;
mod missions;
mod options;
mod pacer;
mod play;
mod rules;
mod session;
mod shared_data;
mod speed_test;

pub(crate) use career_saving::stops;
pub(crate) use controls::{Axes, Controls};
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use forgetful::Forgetful;
pub use game::Game;
pub(crate) use game::{AfterScreen, Frame, GameInfo, MatchKind, MatchPlan, Sharing, Stage};
pub(crate) use match_state::{MatchState, Simulation, decode_inputs};

use core::fmt::Write;

use crate::audio::{Jukebox, Speakers, Streaming, Tunes, any_is_streamed};
use crate::campaign::DisplayCache;
use crate::campaign::career::Careers;
use crate::far::{Arena, FarBlock, Text, bank, overlaid, swap, text};
use crate::gfx::Canvas;
use crate::hal::{FilePath, Machine, MusicDevice};
pub(crate) use crate::settings::SEATS_ROW;
use crate::settings::{Common, Complaints, Settings};
use crate::ui::{AutoDetail, Ui};
pub(crate) use failure::{Console, Failure};
use link::Link;
use memory::BareGame;
#[cfg(not(target_os = "none"))]
pub use memory::{FarParagraphs, far_paragraphs};
use meter::Meter;
pub use options::BadTrack;
pub(crate) use options::{BadOption, Fault, Words, same_word};
use options::{Options, Request};
use session::Session;
pub(crate) use speed_test::Speed;

const COMMAND_LINE_BYTES: usize = 127;

/// The whole of a game's program. Returns the exit code.
pub fn run<G: Game>(machine: &mut dyn Machine) -> u8 {
    const { rules::check_limits(G::INFO) };
    const {
        if let Some(missions) = G::MISSIONS {
            missions.vocabulary.check_limits();
        }
    };

    // A copy, so that options can point into it while the machine is in use.
    let mut buffer = [0; COMMAND_LINE_BYTES];
    let typed = machine.command_line();
    let line = &mut buffer[..typed.len()];
    line.copy_from_slice(typed);

    match overlaid(|| run_with::<G>(machine, line)) {
        Ok(()) => 0,
        Err(failure) => {
            bank::command_line(|| failure.report(G::INFO.program, machine));
            1
        }
    }
}

fn run_with<'a, G: Game>(machine: &mut dyn Machine, line: &'a [u8]) -> Result<(), Failure<'a>> {
    let options = match bank::command_line(|| Options::parse(line, G::INFO))? {
        Request::Play(options) => options,
        Request::Usage => {
            bank::command_line(|| {
                options::print_usage(&mut Console(machine), G::INFO, G::HAS_TRACKS)
            });
            return Ok(());
        }
    };

    if G::MISSIONS.is_none() && options.mission.is_some() {
        return Err(Failure::Option(BadOption {
            typed: b"/MISSION",
            fault: Fault::NoMissions,
        }));
    }

    if !G::HAS_TRACKS && options.track.is_some() {
        return Err(Failure::Option(BadOption {
            typed: b"/TRACK",
            fault: Fault::Unknown,
        }));
    }

    // Each big value is the whole result of its work, so that it is not kept in this frame twice.
    let mut bare = bank::start_up(|| BareGame::reserve::<G>(machine))?;
    let canvas =
        &mut bank::start_up(|| Canvas::in_two_arenas(&mut bare.back_buffer, &mut bare.engine));
    let careers = &mut bank::start_up(|| bare.careers::<G>());
    let game = &mut bank::world_building(|| G::new(&mut bare.game));
    debug_assert_eq!(bare.game.paragraphs_left(), 0, "the memory plan is too big");
    run_game(machine, options, game, canvas, careers, &mut bare.engine)
}

/// Making the game takes twice its size in stack for a moment. This frame lasts for the whole run,
/// so it is kept apart and comes afterwards. Overlaid work leaves no half-built values in it.
#[inline(never)]
fn run_game<'a, G: Game>(
    machine: &mut dyn Machine,
    options: Options<'a>,
    game: &mut G,
    canvas: &mut Canvas,
    careers: &mut Careers,
    ui_arena: &mut Arena,
) -> Result<(), Failure<'a>> {
    let info = G::INFO;
    let mut settings = bank::start_up(|| Settings::usual(info.program, info.actions, info.setup));
    let mut complaints = Complaints::default();
    if !options.bench {
        bank::start_up(|| complaints = settings.load(machine, canvas.lend_pixels()));
    }

    let mut link = Link::new(info, const { shared_data::data_bytes::<G>() });
    if options.venue.is_some() {
        // Whoever asks for the network on the command line would rather do without sound.
        bank::start_up(|| link.reserve(machine, memory::least_for_sound::<G>(&options)))?;
    }
    let for_network = bank::start_up(|| memory::paragraphs_to_leave::<G>(machine, &options, &link));
    let mut speakers = bank::start_up(|| {
        memory::reserve_speakers::<G>(machine, &options, for_network)
            .unwrap_or_else(Speakers::absent)
    });
    let mut jukebox = bank::start_up(|| {
        let device = MusicDevice::of_setting(settings.get(Common::Music));
        memory::reserve_jukebox::<G>(machine, &options, device, &speakers, for_network)
            .unwrap_or_else(Jukebox::absent)
    });
    let mut stream = None;
    if const { any_is_streamed(G::INFO.tunes) } && speakers.has_memory() {
        stream = bank::start_up(|| memory::reserve_stream(machine).ok());
    }

    // Without the store, nothing buys so much speed as copies of the swap banks. With it, little.
    let has_store = bank::start_up(swap::fill_store);
    bank::start_up(|| {
        if !has_store {
            swap::keep_copies(|bytes| memory::reserve_cache(machine, bytes, &link));
        }
        if G::CACHE_BYTES > 0
            && let Some(block) = memory::reserve_games_cache(machine, G::CACHE_BYTES, &link)
        {
            game.use_cache(block);
        }
        canvas.load_fonts(machine)?;
        info.front.check(machine)
    })?;

    bank::start_up(|| machine.take_over())?;
    if G::REPEATS_PIXELS {
        bank::start_up(|| mirror::reserve(machine, canvas, &link));
    }
    let mut display_cache = DisplayCache(None);
    if G::MISSIONS.is_some() {
        display_cache.0 =
            bank::start_up(|| memory::reserve_cache(machine, DisplayCache::BYTES, &link));
    }
    if has_store {
        bank::start_up(|| swap::keep_copies(|bytes| memory::reserve_cache(machine, bytes, &link)));
    }
    let mut meter = Meter::default();
    let seed = options.seed.unwrap_or_else(|| machine.seed());
    // The constant keeps the stream's code out of a game that has none.
    let stream: Option<&mut dyn Streaming> = match &mut stream {
        Some(stream) if const { any_is_streamed(G::INFO.tunes) } => Some(stream),
        _ => None,
    };
    let mut ui = Ui::new(
        machine,
        canvas,
        &mut speakers,
        Tunes::new(&mut jukebox, stream),
        &mut settings,
        info.front.backdrop_file,
        ui_arena,
    );
    bank::start_up(|| apply_settings(&mut ui, &options));
    let mut session = Session {
        game,
        ui: &mut ui,
        options: &options,
        meter: &mut meter,
        link: &mut link,
        careers,
        display_cache,
        seed,
        lobby_mission: options.mission.map(|name| (name, options.difficulty)),
    };
    let played = session.run(&complaints);
    ui.stop_tune();
    let sound_faults = ui.sound_faults;
    machine.hand_back();
    if careers.has_unsaved_changes() {
        bank::careers(|| save_careers_at_exit(machine, careers, game.spare_block()));
    }
    played?;

    bank::command_line(|| {
        // The console cannot fail.
        complaints.list(&mut |line| _ = write!(Console(machine), "{line}\r\n"));
        let _ = sound_faults.list(&mut Console(machine));
        report(machine, &options, &meter, game, canvas)
    })
}

/// The last try for whatever could not be saved earlier.
fn save_careers_at_exit(machine: &mut dyn Machine, careers: &mut Careers, spare: &mut FarBlock) {
    if let Err(error) = careers.save(machine, spare) {
        let words = text!("Your latest results were not saved");
        let _ = write!(Console(machine), "{words}: {error}\r\n");
    }
}

/// What the command line asked to have when the game ends.
#[inline(never)]
fn report<'a>(
    machine: &mut dyn Machine,
    options: &Options<'a>,
    meter: &Meter,
    game: &mut impl Game,
    canvas: &Canvas,
) -> Result<(), Failure<'a>> {
    if let Some(tick) = meter.mismatch {
        return Err(Failure::Mismatch { tick });
    }
    if let Some(reason) = meter.parting {
        let _ = write!(Console(machine), "{}\r\n", reason.text());
    }
    if let Some(name) = options.shot {
        let saved = canvas.save(machine, FilePath::Typed(name));
        saved.map_err(|error| Failure::Shot { name, error })?;
    }
    if options.ticks.is_some() || options.bench || options.auto && meter.has_won.is_some() {
        let (stack, memory) = (machine.stack_used_bytes(), machine.memory_used_kb());
        let (world, screen) = (game.state().checksum(), canvas.checksum());
        let mut console = Console(machine);
        let _ = write!(
            console,
            "{meter} world={world:08x} screen={screen:08x} stack={stack} memory_kb={memory}"
        );
        if options.venue.is_some() {
            let _ = write!(console, " shots={}{}", game.state().shots(), meter.delays);
        }
        let (start, upper) = (meter.longest_start.millis(), console.0.upper_used_kb());
        let _ = write!(console, " start_ms={start} upper_kb={upper}");
        let result = match meter.has_won {
            Some(true) => text!(" result=won"),
            Some(false) => text!(" result=lost"),
            None => Text::EMPTY,
        };
        let _ = write!(console, "{result}\r\n");
    }
    Ok(())
}

#[inline(never)]
fn apply_settings(ui: &mut Ui, options: &Options) {
    ui.silent = options.silent;
    ui.forced_detail = options.detail;
    let chosen = options.detail.or(ui.settings.detail());
    let first = chosen.unwrap_or_else(|| Speed::measure(ui.machine).likely_detail());
    ui.auto_detail = AutoDetail::starting_at(first);
    if !options.bench {
        memory::say_what_is_missing(ui);
    }
    if ui.settings.is_file_outdated {
        ui.save_settings();
    }
    ui.load_common_sounds();
    ui.apply_sound_settings();
}
