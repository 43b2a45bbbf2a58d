//! What a run reserves and where, and what a PC that is short of memory does without.
//!
//! The bare game comes first, then the effects, then the music. The network takes its share only
//! when it is asked for, so it is the first to go. `docs/memory.md` has the rule.

use super::link::Link;
use super::options::Options;
use super::{Game, GameInfo};
use crate::audio::{Jukebox, Speakers, Stream};
use crate::campaign::career::Careers;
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

const fn career_bytes<G: Game>() -> usize {
    Careers::bytes(G::MISSIONS.is_some())
}

/// What no run can do without: the canvas, room for careers that have yet to be saved, and an arena
/// for [`Game::new`](super::Game::new).
pub fn reserve_bare_game<G: Game>(
    machine: &mut dyn Machine,
) -> Result<(Canvas, Careers, Arena), MemoryShortage> {
    // The back buffer comes first, because it all but fills the EMS frame.
    let [mut pixels, mut game, mut rest_of_canvas] = reserve(
        machine,
        [
            Canvas::PIXEL_PARAGRAPHS,
            G::INFO.far_paragraphs + paragraphs_for(career_bytes::<G>()),
            Canvas::PARAGRAPHS - Canvas::PIXEL_PARAGRAPHS,
        ]
        .map(|paragraphs| (paragraphs, Placement::Anywhere)),
    )?;
    Ok((
        Canvas::in_two_arenas(&mut pixels, &mut rest_of_canvas),
        Careers::new(G::INFO.program, game.take(career_bytes::<G>())),
        game,
    ))
}

pub fn reserve_speakers(
    machine: &mut dyn Machine,
    options: &Options,
    info: &GameInfo,
) -> Result<Speakers, NoSound> {
    if options.silent {
        return Err(NoSound::NoSoundOption);
    }
    if machine.check_sound_setup().is_err() {
        let paragraphs = Speakers::paragraphs_without_card(&info.effects);
        let request = (paragraphs, Placement::OutsideEmsFrame);
        let [mut arena] = reserve(machine, [request]).map_err(|_| NoSound::NoMemory)?;
        return Ok(Speakers::without_card(&mut arena, &info.effects));
    }
    let sample_paragraphs = Speakers::paragraphs(&info.effects) - Speakers::DMA_PARAGRAPHS;
    let requests = [
        (sample_paragraphs, Placement::OutsideEmsFrame),
        (Speakers::DMA_PARAGRAPHS, Placement::Conventional),
    ];
    let [mut samples, mut dma] = reserve(machine, requests).map_err(|_| NoSound::NoMemory)?;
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
    let request = (
        Jukebox::paragraphs(G::TUNE_BYTES),
        Placement::OutsideEmsFrame,
    );
    let [mut arena] = reserve(machine, [request]).map_err(|_| NoSound::NoMemory)?;
    let mut jukebox = Jukebox::with_room(&mut arena, G::TUNE_BYTES);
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
    let paragraphs = paragraphs_for(bytes);
    let kb = |paragraphs: u16| u32::from(paragraphs).div_ceil(PARAGRAPHS_PER_KB) as u16;
    let spare_kb = (machine.spare_kb()).checked_sub(kb(link.paragraphs_to_come()))?;
    let mut arena = match machine.reserve_upper(paragraphs, true) {
        Some(upper) => upper,
        None if spare_kb >= kb(paragraphs) => machine.reserve(paragraphs).ok()?,
        None => return None,
    };
    Some(arena.take(bytes))
}

/// All the far memory of a run that has effects, music and the network, but no cache.
#[cfg(not(target_os = "none"))]
pub fn most_far_paragraphs<G: Game>() -> u32 {
    let info = G::INFO;
    let has_stream = crate::audio::any_is_streamed(info.tunes);
    let parts = [
        Canvas::PARAGRAPHS,
        info.far_paragraphs,
        paragraphs_for(career_bytes::<G>()),
        Speakers::paragraphs(&info.effects),
        Jukebox::paragraphs(G::TUNE_BYTES),
        if has_stream { Stream::PARAGRAPHS } else { 0 },
        Link::new(info, super::shared_data::data_bytes::<G>()).paragraphs_to_come(),
    ];
    parts.into_iter().map(u32::from).sum()
}
