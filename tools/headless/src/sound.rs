//! The headless machine's sound card and PC speaker.

use fronts::audio::{Mixer, pc_speaker};
use fronts::hal::{BLOCK_FRAMES, Deck, Duration, NoSound, OUTPUT_RATE, Sound, SoundCard};

use crate::Headless;

const BLOCK_COUNTS: u64 = BLOCK_FRAMES as u64 * Duration::SECOND.0 as u64 / OUTPUT_RATE as u64;

pub struct Card {
    /// What starting the sound finds.
    pub fitted: Result<SoundCard, NoSound>,
    /// Every frame played, left and right, with silence at zero.
    pub heard: Vec<[i8; 2]>,
    /// The PC speaker's divisor at every timer interrupt while it was on. Zero is silence.
    pub pc_speaker_divisors: Vec<u16>,
    pc_speaker: pc_speaker::Player,
    /// While the PC speaker is on.
    next_interrupt_at: Option<u64>,
    deck: Option<Deck>,
    mixer: Mixer,
    /// While it is playing.
    next_block_at: Option<u64>,
}

impl Default for Card {
    fn default() -> Self {
        Self {
            fitted: Ok(SoundCard::Blaster16),
            heard: Vec::new(),
            pc_speaker_divisors: Vec::new(),
            pc_speaker: pc_speaker::Player::NEW,
            next_interrupt_at: None,
            deck: None,
            mixer: Mixer::NEW,
            next_block_at: None,
        }
    }
}

impl Card {
    pub fn is_playing(&self) -> bool {
        self.next_block_at.is_some()
    }

    pub(crate) fn advance_to(&mut self, time: u64) {
        if let (Some(due), Some(deck)) = (&mut self.next_interrupt_at, &mut self.deck) {
            while *due <= time {
                *due += u64::from(Duration::INTERRUPT.0);
                self.pc_speaker_divisors.push(self.pc_speaker.advance(deck));
            }
        }
        let (Some(due), Some(deck)) = (&mut self.next_block_at, &mut self.deck) else {
            return;
        };
        let stereo = self.fitted.is_ok_and(SoundCard::is_stereo);
        let sides = 1 + usize::from(stereo);
        while *due <= time {
            *due += BLOCK_COUNTS;
            self.mixer.mix(deck, 0, stereo);
            let mut block = vec![0; sides * BLOCK_FRAMES];
            deck.output.read(0, &mut block);
            let signed =
                |frame: &[u8]| [frame[0], frame[sides - 1]].map(|byte| (byte ^ 0x80) as i8);
            self.heard.extend(block.chunks(sides).map(signed));
        }
    }
}

impl Sound for Headless {
    fn check_sound_setup(&self) -> Result<(), NoSound> {
        match self.card.fitted {
            Err(reason @ (NoSound::NotSet | NoSound::BadSettings)) => Err(reason),
            _ => Ok(()),
        }
    }

    fn install_deck(&mut self, deck: Deck) {
        self.card.deck = Some(deck);
    }

    fn with_deck(&mut self, work: &mut dyn FnMut(&mut Deck)) {
        if let Some(deck) = &mut self.card.deck {
            work(deck);
        }
    }

    fn start_sound(&mut self) -> Result<SoundCard, NoSound> {
        assert!(self.taken_over, "sound needs the machine");
        self.card.next_block_at = self.card.fitted.ok().map(|_| self.time + BLOCK_COUNTS);
        self.card.fitted
    }

    fn start_pc_speaker(&mut self) {
        assert!(self.taken_over, "the speaker needs the timer");
        self.card.next_interrupt_at = Some(self.time + u64::from(Duration::INTERRUPT.0));
    }

    fn stop_sound(&mut self) {
        self.card.next_interrupt_at = None;
        self.card.next_block_at = None;
    }
}
