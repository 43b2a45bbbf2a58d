//! What a run reserves and where, and what a PC that is short of memory does without.
//!
//! The bare game comes first, then the effects, then the music. The network takes its share only
//! when it is asked for, so it is the first to go. Each of those three can make do with less than it
//! would like, and does so before another is left out. `docs/memory.md` has the rule.

use super::link::Link;
use super::options::Options;
use super::{Game, GameInfo};
use crate::audio::{Jukebox, Speakers, Stream};
use crate::campaign::career::Careers;
use crate::far::optional::Bank;
use crate::far::{Arena, FarBlock, PARAGRAPHS_PER_KB, paragraphs_for, text};
use crate::gfx::Canvas;
use crate::hal::{Machine, MemoryShortage, MusicDevice, NoSound};
use crate::ui::Ui;

/// Where a block may lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// For what only the main thread uses.
    Anywhere,
    /// For what an interrupt handler uses. It may interrupt a disk cache, which has its own pages
    /// in the EMS frame for the moment.
    OutsideEmsFrame,
    /// For DMA, and for whatever is handed to a network driver.
    Conventional,
}

/// Returns an arena for each request of so many paragraphs. Those that upper memory cannot take
/// share one conventional block, so that a shortage states all that is missing.
pub fn reserve<const COUNT: usize>(
    machine: &mut dyn Machine,
    requests: [(u16, Placement); COUNT],
) -> Result<[Arena; COUNT], MemoryShortage> {
    let mut arenas = [const { Arena::EMPTY }; COUNT];
    fill_requests(machine, &requests, &mut arenas)?;
    Ok(arenas)
}

#[inline(never)]
fn fill_requests(
    machine: &mut dyn Machine,
    requests: &[(u16, Placement)],
    arenas: &mut [Arena],
) -> Result<(), MemoryShortage> {
    let mut paragraphs_left = 0;
    for (&(paragraphs, placement), arena) in requests.iter().zip(&mut *arenas) {
        let upper = match placement {
            Placement::Conventional => None,
            _ => machine.reserve_upper(paragraphs, placement == Placement::Anywhere),
        };
        match upper {
            Some(upper) => *arena = upper,
            None => paragraphs_left += paragraphs,
        }
    }
    if paragraphs_left > 0 {
        let mut conventional = machine.reserve(paragraphs_left)?;
        for (&(paragraphs, _), arena) in requests.iter().zip(arenas) {
            if arena.paragraphs_left() == 0 {
                *arena = conventional.split_off(paragraphs);
            }
        }
    }
    Ok(())
}

/// What may be free beyond [`spare_paragraphs`].
const ROUNDING_PARAGRAPHS: u16 = PARAGRAPHS_PER_KB as u16;
/// DOS puts a paragraph before each block that is yet to be asked for.
const HEADER_PARAGRAPHS: u16 = 4;

/// In paragraphs, for something that is better with more memory but works with less.
#[derive(Clone, Copy)]
pub struct Size {
    pub least: u16,
    pub full: u16,
}

impl Size {
    pub const NOTHING: Self = Self { least: 0, full: 0 };

    pub fn plus(self, paragraphs: u16) -> Self {
        Self {
            least: self.least + paragraphs,
            full: self.full + paragraphs,
        }
    }
}

/// What conventional memory can still give, rounded down to whole kilobytes.
fn spare_paragraphs(machine: &mut dyn Machine) -> u16 {
    machine.spare_kb() * PARAGRAPHS_PER_KB as u16
}

/// Reserves as much of `size` as can be spared, for interrupt handlers to use. The second arena has
/// the `conventional` part of it. Room is left for each of `others` that would fit.
#[inline(never)]
pub fn reserve_elastic(
    machine: &mut dyn Machine,
    size: Size,
    conventional: u16,
    others: [u16; 2],
) -> Result<[Arena; 2], MemoryShortage> {
    let low_request = (conventional, Placement::Conventional);
    if let Some(upper) = machine.reserve_upper(size.full - conventional, false) {
        let [low] = reserve(machine, [low_request])?;
        return Ok([upper, low]);
    }
    let mut room = spare_paragraphs(machine);
    for other in others {
        if room + ROUNDING_PARAGRAPHS >= size.least + other {
            room = room.saturating_sub(other);
        }
    }
    let room = room.saturating_sub(HEADER_PARAGRAPHS);
    let paragraphs = room.clamp(size.least, size.full) - conventional;
    reserve(
        machine,
        [(paragraphs, Placement::OutsideEmsFrame), low_request],
    )
}

fn effects_size(info: &GameInfo) -> Size {
    let samples = Size {
        least: Speakers::least_paragraphs(&info.effects),
        full: Speakers::paragraphs(&info.effects),
    };
    samples.plus(Bank::Effects.paragraphs())
}

fn music_size<G: Game>() -> Size {
    let score = Size {
        least: Jukebox::paragraphs(Jukebox::LEAST_TUNE_BYTES.min(G::TUNE_BYTES)),
        full: Jukebox::paragraphs(G::TUNE_BYTES),
    };
    score.plus(Bank::Music.paragraphs())
}

/// What the network has to leave for effects and for music, when it comes before them.
pub fn least_for_sound<G: Game>(options: &Options) -> [u16; 2] {
    match options.silent {
        true => [0; _],
        false => [effects_size(G::INFO).least, music_size::<G>().least],
    }
}

/// What sound has to leave for the network. NetBIOS is looked for only on a PC where the answer
/// matters, so that a player who is short of memory and has no network gets the best sound.
pub fn paragraphs_to_leave<G: Game>(
    machine: &mut dyn Machine,
    options: &Options,
    link: &Link,
) -> u16 {
    let network = link.size_to_come().least;
    let everything = effects_size(G::INFO).full + music_size::<G>().full + network;
    let is_short = spare_paragraphs(machine) < everything;
    match is_short && !options.no_network && machine.has_netbios() {
        true => network,
        false => 0,
    }
}

const fn career_bytes<G: Game>() -> usize {
    Careers::bytes(G::MISSIONS.is_some())
}

/// The memory that no run can do without.
pub struct BareGame {
    pub back_buffer: Arena,
    /// For [`Game::new`](super::Game::new).
    pub game: Arena,
    /// For the rest of the canvas, the careers and the [`Ui`].
    pub engine: Arena,
}

impl BareGame {
    pub fn reserve<G: Game>(machine: &mut dyn Machine) -> Result<Self, MemoryShortage> {
        let requests = bare_requests::<G>().map(|paragraphs| (paragraphs, Placement::Anywhere));
        let [back_buffer, game, engine] = reserve(machine, requests)?;
        Ok(Self {
            back_buffer,
            game,
            engine,
        })
    }

    /// With room for the careers that have yet to be saved.
    pub fn careers<G: Game>(&mut self) -> Careers {
        Careers::new(G::INFO.program, self.engine.take(career_bytes::<G>()))
    }
}

/// In paragraphs. The back buffer comes first, because it all but fills the EMS frame.
const fn bare_requests<G: Game>() -> [u16; 3] {
    let rest_of_canvas = Canvas::PARAGRAPHS - Canvas::PIXEL_PARAGRAPHS;
    [
        Canvas::PIXEL_PARAGRAPHS,
        G::INFO.far_paragraphs,
        rest_of_canvas + paragraphs_for(career_bytes::<G>()) + Ui::PARAGRAPHS,
    ]
}

pub fn reserve_speakers<G: Game>(
    machine: &mut dyn Machine,
    options: &Options,
    for_network: u16,
) -> Result<Speakers, NoSound> {
    let info = G::INFO;
    if options.silent {
        return Err(NoSound::NoSoundOption);
    }
    if machine.check_sound_setup().is_err() {
        let paragraphs = Speakers::paragraphs_without_card(&info.effects);
        let request = (
            Bank::Effects.paragraphs() + paragraphs,
            Placement::OutsideEmsFrame,
        );
        let [mut arena] = reserve(machine, [request]).map_err(|_| NoSound::NoMemory)?;
        Bank::Effects.load(&mut arena);
        return Ok(Speakers::without_card(&mut arena, &info.effects));
    }
    let others = [music_size::<G>().least, for_network];
    let [mut samples, mut dma] = reserve_elastic(
        machine,
        effects_size(info),
        Speakers::DMA_PARAGRAPHS,
        others,
    )
    .map_err(|_| NoSound::NoMemory)?;
    Bank::Effects.load(&mut samples);
    Ok(Speakers::in_two_arenas(
        &mut samples,
        &mut dma,
        &info.effects,
    ))
}

pub fn reserve_jukebox<G: Game>(
    machine: &mut dyn Machine,
    options: &Options,
    device: MusicDevice,
    speakers: &Speakers,
    for_network: u16,
) -> Result<Jukebox, NoSound> {
    if options.silent {
        return Err(NoSound::NoSoundOption);
    }
    if !machine.may_have_music(device) {
        return Err(NoSound::NoMusicDevice);
    }
    if speakers.card() == Err(NoSound::NoMemory) {
        return Err(NoSound::NoMemory);
    }
    let size = music_size::<G>();
    let [mut arena, _] =
        reserve_elastic(machine, size, 0, [for_network, 0]).map_err(|_| NoSound::NoMemory)?;
    let missing_bytes = (size.full - arena.paragraphs_left()) * 16;
    Bank::Music.load(&mut arena);
    let mut jukebox = Jukebox::with_room(&mut arena, G::TUNE_BYTES - missing_bytes);
    let request = (
        paragraphs_for(Jukebox::MIDPAK_BYTES),
        Placement::OutsideEmsFrame,
    );
    if machine.has_music_device(MusicDevice::Midpak)
        && let Ok([mut arena]) = reserve(machine, [request])
    {
        jukebox.make_room_for_midpak(&mut arena);
    }
    Ok(jukebox)
}

pub fn reserve_stream(machine: &mut dyn Machine) -> Result<Stream, MemoryShortage> {
    let [mut arena] = reserve(machine, [(Stream::PARAGRAPHS, Placement::OutsideEmsFrame)])?;
    Ok(Stream::new(&mut arena))
}

pub fn say_what_is_missing(ui: &mut Ui) {
    let missing = if ui.speakers.card() == Err(NoSound::NoMemory) {
        text!("sound")
    } else if ui.tunes.absence() == Some(NoSound::NoMemory) {
        text!("music")
    } else {
        return;
    };
    let (before, after) = (text!("No memory for"), text!("Free some, or load EMM386."));
    ui.notify(format_args!("{before} {missing}. {after}"));
}

/// Memory that only buys speed. It is taken last, and only if that leaves room for the network.
pub fn reserve_cache(machine: &mut dyn Machine, bytes: usize, link: &Link) -> Option<FarBlock> {
    Some(spare_arena(machine, paragraphs_for(bytes), link)?.take(bytes))
}

/// The same, with the code that works a game's cache.
pub fn reserve_games_cache(
    machine: &mut dyn Machine,
    bytes: usize,
    link: &Link,
) -> Option<FarBlock> {
    let mut arena = spare_arena(
        machine,
        Bank::Cache.paragraphs() + paragraphs_for(bytes),
        link,
    )?;
    Bank::Cache.load(&mut arena);
    Some(arena.take(bytes))
}

fn spare_arena(machine: &mut dyn Machine, paragraphs: u16, link: &Link) -> Option<Arena> {
    let kb = |paragraphs: u16| u32::from(paragraphs).div_ceil(PARAGRAPHS_PER_KB) as u16;
    let spare_kb = (machine.spare_kb()).checked_sub(kb(link.size_to_come().full))?;
    match machine.reserve_upper(paragraphs, true) {
        None if spare_kb >= kb(paragraphs) => machine.reserve(paragraphs).ok(),
        upper => upper,
    }
}

/// The far memory that a game reserves, apart from caches and the code of its optional banks.
#[cfg(not(target_os = "none"))]
pub struct FarParagraphs {
    pub bare: u32,
    /// The least for effects, music and the network.
    pub optional: u32,
}

#[cfg(not(target_os = "none"))]
pub fn far_paragraphs<G: Game>() -> FarParagraphs {
    let info = G::INFO;
    let has_stream = crate::audio::any_is_streamed(info.tunes);
    let optional = [
        effects_size(info).least,
        music_size::<G>().least,
        if has_stream { Stream::PARAGRAPHS } else { 0 },
        Link::new(info, super::shared_data::data_bytes::<G>())
            .size_to_come()
            .least,
    ];
    FarParagraphs {
        bare: bare_requests::<G>().into_iter().map(u32::from).sum(),
        optional: optional.into_iter().map(u32::from).sum(),
    }
}
