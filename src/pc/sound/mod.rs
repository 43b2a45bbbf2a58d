//! Runs the mixer from a Sound Blaster's interrupt, or else the PC speaker from the timer's.
//!
//! DMA loops over two blocks. The card interrupts after each, and the handler refills that one
//! while the other plays.

mod speaker;

use core::arch::asm;

use super::blaster_variable::Wiring;
use super::cpu::{Shared, without_interrupts};
use super::dma::Channel;
use super::dma_page::offset_within_a_page;
use super::dsp::Dsp;
use super::gate::{Frame, INTERRUPT_STACK_BYTES, Then, gate};
use super::pic::{CASCADE, Irq};
use super::{Pc, cleanup, dos, exit, mpu};
use crate::audio::{Mixer, pc_speaker};
use crate::far::{optional, overlaid};
use crate::hal::{BLOCK_FRAMES, Clock, Deck, Duration, NoSound, Sound, SoundCard};

/// The card has to play this many blocks in this time, which is thrice what they take.
const TRIAL_BLOCKS: u8 = 2;
const TRIAL_TIME: Duration = Duration::from_millis(140);
const SILENT_LEVEL: u8 = 0x80;

// The mixer takes about 250 bytes. The rest is for the BIOS and drivers that interrupt it.
gate!(static GATE = on_block_played, stack_bytes = 384 + INTERRUPT_STACK_BYTES);

/// The card, from when its IRQ is hooked until it is unhooked.
static PLAYING: Shared<Option<Playing>> = Shared::new(None);
/// Stops counting at 255.
static BLOCKS_PLAYED: Shared<u8> = Shared::new(0);

/// The handler's, and the main thread's while interrupts are off.
static mut DECK: Option<Deck> = None;
/// The handler's alone.
static mut MIXER: Mixer = Mixer::NEW;

/// It is never set while a card is playing.
static PC_SPEAKER_IS_ON: Shared<bool> = Shared::new(false);
/// The timer's handler's alone.
static mut PC_SPEAKER_PLAYER: pc_speaker::Player = pc_speaker::Player::NEW;

#[derive(Clone, Copy)]
struct Playing {
    card: SoundCard,
    dsp: Dsp,
    irq: Irq,
    dma: Channel,
    /// Where the two blocks lie in the deck's output.
    buffer_offset: u16,
    block_bytes: u16,
    /// An earlier program left a Pro in stereo.
    was_stereo: bool,
}

/// Touches no device: that waits until the game asks for sound.
pub fn take() {
    // SAFETY: `stop` works from statics, whatever was going on.
    unsafe { cleanup::register(stop) };
}

/// The value of BLASTER.
pub fn blaster(buffer: &mut [u8; 64]) -> Option<&[u8]> {
    dos::variable(b"BLASTER=", buffer)
}

/// The IRQ of a card that is playing, if its MPU-401 raises that one too.
pub fn irq_shared_with_mpu() -> Option<Irq> {
    let playing = PLAYING.get()?;
    (playing.card == SoundCard::Blaster16).then_some(playing.irq)
}

fn wiring() -> Result<Wiring, NoSound> {
    let mut buffer = [0; _];
    let text = blaster(&mut buffer).ok_or(NoSound::NotSet)?;
    Wiring::parse(text).ok_or(NoSound::BadSettings)
}

fn start(pc: &mut Pc) -> Result<SoundCard, NoSound> {
    let wiring = wiring()?;
    // SAFETY: the user says so, and the port is one that a card can have.
    let dsp = unsafe { Dsp::at(wiring.base) };
    let card = dsp.identify().ok_or(NoSound::NoAnswer)?;

    let mut output_address = None;
    pc.with_deck(&mut |deck| {
        deck.output.fill(0, Deck::OUTPUT_BYTES, SILENT_LEVEL);
        output_address = Some(u32::from(deck.output.segment()) * 16);
    });
    let output_address = output_address.ok_or(NoSound::SwitchedOff)?;
    let block_bytes = (BLOCK_FRAMES as u16) << u8::from(card.is_stereo());
    let buffer_offset = offset_within_a_page(output_address, 2 * block_bytes);

    let (irq, dma) = (Irq(wiring.irq), Channel(wiring.dma));
    dsp.turn_speaker_on();
    PLAYING.set(Some(Playing {
        card,
        dsp,
        irq,
        dma,
        buffer_offset,
        block_bytes,
        was_stereo: card == SoundCard::BlasterPro && dsp.set_pro_stereo(false),
    }));
    // SAFETY: the handler suits the IRQ, the buffer lies in one page, and `stop` undoes both.
    unsafe {
        irq.hook(&GATE);
        dma.start_loop(output_address + u32::from(buffer_offset), 2 * block_bytes);
    }
    // Not before: a request left over from another program arrives as the line is unmasked.
    BLOCKS_PLAYED.set(0);
    dsp.start(card);

    let started = pc.now();
    while BLOCKS_PLAYED.get() < TRIAL_BLOCKS {
        if pc.now() - started > TRIAL_TIME {
            stop();
            return Err(NoSound::NoInterrupt);
        }
    }
    Ok(card)
}

#[inline(never)]
fn stop() {
    PC_SPEAKER_IS_ON.set(false);
    speaker::sound(0);
    // With interrupts off, so that the handler cannot slip a command in among these.
    without_interrupts(|| {
        let Some(playing) = PLAYING.replace(None) else {
            return;
        };
        playing.dsp.stop();
        if playing.was_stereo {
            playing.dsp.set_pro_stereo(true);
        }
        // SAFETY: undoes `start`.
        unsafe {
            playing.dma.stop();
            playing.irq.unhook(&GATE);
        }
    });
}

/// For the timer's handler.
#[inline(always)]
pub fn advance_pc_speaker() {
    if PC_SPEAKER_IS_ON.get() {
        let (deck, player) = (&raw mut DECK, &raw mut PC_SPEAKER_PLAYER);
        // SAFETY: interrupts are off and no card is playing, so nothing else is using the deck.
        if let (Some(deck), player) = unsafe { (&mut *deck, &mut *player) } {
            speaker::sound(player.advance(deck));
        }
    }
}

extern "C" fn on_block_played(frame: &mut Frame) -> Then {
    let Some(playing) = PLAYING.get() else {
        return Then::Chain;
    };
    optional::effects(|| serve_card(&playing, frame))
}

fn serve_card(playing: &Playing, frame: &mut Frame) -> Then {
    match playing.irq.0 {
        // The CPU reports an operand past the end of a segment through IRQ 5's vector.
        5 if !playing.irq.is_in_service() => exit::fault(frame),
        // The controller reports a request that went away again as IRQ 7, and wants no EOI.
        7 if !playing.irq.is_in_service() => return Then::Return,
        // The slave reports one as IRQ 15. The master took it for real, and does want its EOI.
        15 if !playing.irq.is_in_service() => {
            CASCADE.finish();
            return Then::Return;
        }
        _ => {}
    }
    if !playing.acknowledge() {
        playing.irq.finish();
        return Then::Return;
    }
    if playing.card == SoundCard::Blaster1 {
        playing.dsp.play_one_block();
    }
    BLOCKS_PLAYED.set(BLOCKS_PLAYED.get().saturating_add(1));

    let (deck, mixer) = (&raw mut DECK, &raw mut MIXER);
    let offset = playing.free_block();
    // SAFETY: until the EOI this handler cannot start again, and no other uses the deck. Its
    // stack has room for the timer's and the keyboard's, which should not have to wait.
    unsafe {
        asm!("sti");
        if let Some(deck) = &mut *deck {
            (*mixer).mix(deck, offset, playing.card.is_stereo());
        }
        asm!("cli");
    }
    playing.irq.finish();
    Then::Return
}

impl Playing {
    /// Lets the card interrupt again, and returns whether it wants a block.
    ///
    /// An SB16's MIDI port raises the same line, and holds it up until its input has been read.
    /// The line has to fall before the handler ends, or no interrupt would ever come again.
    fn acknowledge(&self) -> bool {
        const MOST_ROUNDS: u8 = 4;

        if self.card != SoundCard::Blaster16 {
            self.dsp.acknowledge();
            return true;
        }
        let mut wants_block = false;
        // One cause can arise while the other is being cleared, so the card is asked again.
        for _ in 0..MOST_ROUNDS {
            let causes = self.dsp.interrupt_causes();
            if causes.has_played_a_block {
                self.dsp.acknowledge();
                wants_block = true;
            } else if causes.has_midi_input {
                mpu::discard_input();
            } else {
                break;
            }
        }
        wants_block
    }

    /// The offset of the block that is not being played. Asking the DMA controller, and not
    /// taking turns, means that one lost interrupt does not spoil every later block.
    fn free_block(&self) -> u16 {
        // A card may interrupt a few bytes before it has fetched the whole block.
        const LEEWAY: u16 = 16;

        let left = self.dma.bytes_left().wrapping_sub(LEEWAY);
        let is_in_second = left < self.block_bytes;
        self.buffer_offset + if is_in_second { 0 } else { self.block_bytes }
    }
}

impl Sound for Pc {
    fn check_sound_setup(&self) -> Result<(), NoSound> {
        overlaid(|| wiring().map(|_| ()))
    }

    fn install_deck(&mut self, deck: Deck) {
        // The card may be reading an earlier deck.
        stop();
        // SAFETY: the handler is not hooked.
        unsafe { DECK = Some(deck) };
    }

    fn with_deck(&mut self, work: &mut dyn FnMut(&mut Deck)) {
        let deck = &raw mut DECK;
        without_interrupts(|| {
            // SAFETY: the handler is not running, since the main thread is, and it cannot start:
            // only `Pc`, which is borrowed, could turn interrupts on.
            if let Some(deck) = unsafe { &mut *deck } {
                work(deck);
            }
        });
    }

    fn start_sound(&mut self) -> Result<SoundCard, NoSound> {
        stop();
        // Otherwise the trial would have no clock, and nothing would stop the card at exit.
        if self.held_from.is_none() {
            return Err(NoSound::SwitchedOff);
        }
        overlaid(|| start(self))
    }

    fn start_pc_speaker(&mut self) {
        stop();
        // Otherwise nothing would silence the speaker at exit.
        PC_SPEAKER_IS_ON.set(self.held_from.is_some());
    }

    fn stop_sound(&mut self) {
        stop();
    }
}
