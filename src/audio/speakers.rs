//! What games and menus make their noises with.

use super::bank::Bank;
use super::clip::Clip;
use super::mixer::step_for;
use super::{Cue, Effect, EffectSet, EffectTable, Faults, pc_speaker};
use crate::far::{self, Arena, FarBlock, optional, paragraphs_for};
use crate::hal::{BLOCK_FRAMES, Deck, Machine, NoSound, OUTPUT_RATE, Sound, SoundCard, Voice};

const BLOCK_MILLIS: u16 = (BLOCK_FRAMES * 1000 / OUTPUT_RATE as usize) as u16;
const MOST_ORDERS: usize = 12;

/// For a volume setting from 0 to 10.
pub(super) fn gain_for(volume: u8) -> u8 {
    const GAINS: [u8; 11] = [0, 3, 5, 7, 10, 13, 16, 20, 24, 28, Voice::FULL_GAIN];
    GAINS[usize::from(volume.min(Speakers::MAX_VOLUME))]
}

#[derive(Clone, Copy, Default)]
struct Order {
    cue: Cue,
    is_held: bool,
}

impl Order {
    /// Of two equal priorities, the louder matters more.
    fn rank(&self) -> u16 {
        u16::from_le_bytes([self.cue.volume, self.cue.priority])
    }

    fn is_held_like(&self, other: &Self) -> bool {
        self.is_held && other.is_held && self.cue.effect == other.cue.effect
    }

    /// Played together, the two would only be one sound, distorted.
    fn doubles(&self, other: &Self) -> bool {
        let key = |cue: &Cue| (cue.effect, cue.pitch_percent, cue.delay_millis);
        !self.is_held && !other.is_held && key(&self.cue) == key(&other.cue)
    }
}

/// What the deck's samples are for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Output {
    /// There is no deck.
    Nothing,
    Card,
    /// There is only enough memory for the PC speaker, whose effects have yet to be read.
    PcSpeakerToLoad,
    PcSpeaker,
}

/// Only loading and [`service`](Self::service) need the machine. The other methods note what is
/// wanted, and tell a game nothing that could change its world or its picture.
pub struct Speakers {
    bank: Bank,
    /// Until the machine takes it.
    deck: Option<Deck>,
    orders: [Order; MOST_ORDERS],
    order_count: usize,
    /// What each voice was last given.
    given: [Order; Deck::VOICES],
    card: Result<SoundCard, NoSound>,
    output: Output,
    /// Why there is no card, once the PC speaker has taken its place.
    missing_card: NoSound,
    wanted_on: bool,
    silence_wanted: bool,
    /// Of a cue at full volume.
    gain: u8,
}

impl Speakers {
    pub const MAX_VOLUME: u8 = 10;

    /// The part of [`paragraphs`](Self::paragraphs) that has to be conventional memory.
    pub const DMA_PARAGRAPHS: u16 = paragraphs_for(Deck::OUTPUT_BYTES);

    pub const fn paragraphs(table: &EffectTable) -> u16 {
        paragraphs_for(Bank::bytes(table) as usize) + Self::DMA_PARAGRAPHS
    }

    /// With so few, the effects sound duller.
    pub const fn least_paragraphs(table: &EffectTable) -> u16 {
        paragraphs_for(Bank::least_bytes(table) as usize) + Self::DMA_PARAGRAPHS
    }

    /// Switched off, at full volume.
    pub fn new(arena: &mut Arena, table: &EffectTable) -> Self {
        let sample_paragraphs = Self::paragraphs(table) - Self::DMA_PARAGRAPHS;
        Self::in_two_arenas(&mut arena.split_off(sample_paragraphs), arena, table)
    }

    /// The same with the DMA buffer in an arena of its own. The samples make do with what `arena`
    /// has, down to their part of [`least_paragraphs`](Self::least_paragraphs).
    pub fn in_two_arenas(arena: &mut Arena, dma: &mut Arena, table: &EffectTable) -> Self {
        let samples = arena.take(arena.bytes_left().min(Bank::bytes(table).into()));
        Self::with_deck(Output::Card, table, samples, dma.take(Deck::OUTPUT_BYTES))
    }

    /// What [`without_card`](Self::without_card) takes.
    pub fn paragraphs_without_card(table: &EffectTable) -> u16 {
        paragraphs_for(pc_speaker::file::block_bytes(table).into()) + 1
    }

    /// For a PC that is known to have no card, and so needs memory only for the PC speaker.
    pub fn without_card(arena: &mut Arena, table: &EffectTable) -> Self {
        let steps = arena.take(pc_speaker::file::block_bytes(table).into());
        // Nothing is ever mixed, so the smallest block will do for the output.
        Self::with_deck(Output::PcSpeakerToLoad, table, steps, arena.take(1))
    }

    fn with_deck(output: Output, table: &EffectTable, samples: FarBlock, mixed: FarBlock) -> Self {
        Self {
            bank: Bank::new(table, samples.size() as u16),
            deck: Some(Deck {
                samples,
                extra_samples: None,
                voices: Default::default(),
                stream: None,
                stream_voice: Voice::default(),
                output: mixed,
                unattended_interrupts: 0,
            }),
            output,
            ..Self::absent(NoSound::SwitchedOff)
        }
    }

    /// Speakers that take no memory, load nothing and play nothing. Their [`card`](Self::card) is
    /// always `Err(reason)`.
    #[inline(never)]
    pub fn absent(reason: NoSound) -> Self {
        Self {
            bank: Bank::new(&EffectTable::EMPTY, 0),
            deck: None,
            orders: Default::default(),
            order_count: 0,
            given: Default::default(),
            card: Err(reason),
            output: Output::Nothing,
            missing_card: reason,
            wanted_on: false,
            silence_wanted: false,
            gain: Voice::FULL_GAIN,
        }
    }

    /// Whether it has memory for a card's samples.
    pub fn has_memory(&self) -> bool {
        self.output == Output::Card
    }

    /// Whether effects come from the PC speaker. [`card`](Self::card) then says why.
    pub fn uses_pc_speaker(&self) -> bool {
        self.output == Output::PcSpeaker
    }

    /// Moves to the PC speaker for good, if the last [`service`](Self::service) found no card.
    /// That reads all the speaker's effects, which is overlaid work.
    #[inline(never)]
    pub fn fall_back_to_pc_speaker(&mut self, machine: &mut dyn Machine, faults: &mut Faults) {
        if let (Output::Card | Output::PcSpeakerToLoad, Err(reason)) = (self.output, self.card)
            && reason != NoSound::SwitchedOff
        {
            (self.output, self.missing_card) = (Output::PcSpeaker, reason);
            far::bank::sound_loaders(|| pc_speaker::file::load(machine, self.bank.table(), faults));
            machine.start_pc_speaker();
        }
    }

    /// Reads these effects in place of those in memory, unless they are the same. A cue for any
    /// other is silent, and so is one for a file that ends up in `faults`.
    ///
    /// Reading is overlaid work, and cuts off the effects that are sounding.
    #[inline(never)]
    pub fn load_effects(
        &mut self,
        machine: &mut dyn Machine,
        set: &EffectSet,
        faults: &mut Faults,
    ) {
        if self.has_memory() && !self.bank.holds(set) {
            self.install_deck(machine);
            stop_voices(machine);
            far::bank::sound_loaders(|| self.bank.load(machine, set, faults));
        }
    }

    #[inline(never)]
    fn install_deck(&mut self, machine: &mut dyn Sound) {
        if let Some(deck) = self.deck.take() {
            machine.install_deck(deck);
        }
    }

    /// Takes effect at the next [`service`](Self::service).
    pub fn switch(&mut self, on: bool) {
        self.wanted_on = on;
    }

    /// The card that is playing, or why none is.
    pub fn card(&self) -> Result<SoundCard, NoSound> {
        self.card
    }

    /// From 0 to [`MAX_VOLUME`](Self::MAX_VOLUME), for the cues from now on.
    pub fn set_volume(&mut self, volume: u8) {
        self.gain = gain_for(volume);
    }

    pub fn play(&mut self, cue: Cue) {
        self.order(cue, false);
    }

    /// Loops the cue's effect until it is released. Holding it again changes its volume, pitch
    /// and pan, so call this on every tick: that also brings it back after a pause.
    pub fn hold(&mut self, cue: Cue) {
        self.order(cue, true);
    }

    /// Does nothing if the effect is not held.
    pub fn release(&mut self, effect: Effect) {
        self.hold(Cue::new(effect).volume(0));
    }

    /// Stops every effect, as for a pause. Later cues play as usual.
    pub fn silence(&mut self) {
        self.order_count = 0;
        self.silence_wanted = true;
    }

    #[inline(never)]
    fn order(&mut self, cue: Cue, is_held: bool) {
        if self.output != Output::Nothing {
            optional::effects(|| self.add_order(Order { cue, is_held }));
        }
    }

    fn add_order(&mut self, new: Order) {
        let mut weakest = 0;
        for index in 0..self.order_count {
            let old = &mut self.orders[index];
            if old.is_held_like(&new) {
                return *old = new;
            }
            if old.doubles(&new) {
                return *old = if new.rank() > old.rank() { new } else { *old };
            }
            // A held one may be a release, which must not be lost.
            let need = |order: &Order| (order.is_held, order.rank());
            if need(old) < need(&self.orders[weakest]) {
                weakest = index;
            }
        }
        if self.order_count < MOST_ORDERS {
            self.orders[self.order_count] = new;
            self.order_count += 1;
        } else if new.is_held || new.rank() > self.orders[weakest].rank() {
            self.orders[weakest] = new;
        }
    }

    /// Carries out what has been asked since the last call. Call it once a frame while the game
    /// holds the machine, after the ticks and before the drawing, so that sounds start promptly.
    pub fn service(&mut self, machine: &mut dyn Sound) {
        if self.output == Output::Nothing {
            return;
        }
        self.install_deck(machine);
        let is_on = self.card != Err(NoSound::SwitchedOff);
        if self.wanted_on && !is_on && self.uses_pc_speaker() {
            machine.start_pc_speaker();
            self.card = Err(self.missing_card);
        } else if self.wanted_on && !is_on {
            self.card = machine.start_sound();
        } else if !self.wanted_on && is_on {
            machine.stop_sound();
            self.card = Err(NoSound::SwitchedOff);
            self.silence_wanted = true;
        }

        if core::mem::take(&mut self.silence_wanted) {
            stop_voices(machine);
        }
        let count = core::mem::take(&mut self.order_count);
        if (self.card.is_ok() && count > 0) || (self.uses_pc_speaker() && self.wanted_on) {
            // All in one go, so that the layers of a sound start in the same block.
            machine.with_deck(&mut |deck| {
                deck.unattended_interrupts = 0;
                for index in 0..count {
                    optional::effects(|| self.carry_out(self.orders[index], deck));
                }
            });
        }
    }

    fn carry_out(&mut self, order: Order, deck: &mut Deck) {
        let voices = &mut deck.voices;
        let (mut chosen, mut lowest_rank) = (None, order.rank() | 0xFF);
        let mut is_sounding = false;
        for (index, given) in self.given.iter().enumerate() {
            let is_idle = voices[index].is_idle();
            if !is_idle && given.is_held_like(&order) {
                (chosen, is_sounding) = (Some(index), true);
                break;
            }
            let rank = if is_idle { 0 } else { given.rank() };
            if rank <= lowest_rank {
                (chosen, lowest_rank) = (Some(index), rank);
            }
        }
        let Some(index) = chosen else { return };

        let mut voice = self.voice_for(&order, &Clip::of(order.cue.effect, &deck.samples));
        if self.uses_pc_speaker() {
            pc_speaker::adapt_voice(
                &mut voice,
                &order.cue,
                is_sounding.then_some(&voices[index]),
            );
        }
        if is_sounding {
            voice.position = voices[index].position;
        } else if voice.is_idle() {
            return;
        }
        voices[index] = voice;
        self.given[index] = order;
    }

    /// Idle if there would be nothing to hear.
    fn voice_for(&self, order: &Order, clip: &Clip) -> Voice {
        let cue = &order.cue;
        let level = u32::from(self.gain) * u32::from(cue.volume);
        // The near side stays as it is, and the far side falls to a quarter.
        let gain = |away: i32| {
            let share = 256 - away.max(0) as u32 * 3 / 2;
            ((level * share + 0x8000) >> 16) as u8
        };
        let gains = [gain(cue.pan.into()), gain(-i32::from(cue.pan))];
        if gains == [0; 2] || clip.start == clip.end {
            return Voice::default();
        }
        let percent = u32::from(cue.playable_percent());
        Voice {
            position: u32::from(clip.start) << 16,
            step: step_for(clip.rate) * percent / 100,
            start: clip.start,
            end: clip.end,
            gains,
            block: clip.block,
            loops: order.is_held,
            delay_blocks: ((cue.delay_millis.min(5000) + BLOCK_MILLIS / 2) / BLOCK_MILLIS) as u8,
            ..Voice::default()
        }
    }
}

#[inline(never)]
fn stop_voices(machine: &mut dyn Sound) {
    machine.with_deck(&mut |deck| deck.voices = Default::default());
}
