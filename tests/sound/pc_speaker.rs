//! Effects on a PC with no sound card.

use fronts::audio::{Cue, Effect, EffectTable, Faults, Speakers, cues};
use fronts::engine::Game;
use fronts::far::Arena;
use fronts::games::racer::{Racer, sounds};
use fronts::hal::{Clock, Duration, NoSound, System};
use headless::Headless;

const SPEAKER_FILE: &str = r"RACER\SPEAKER.SFX";
const RACE: &str = "/QUICK /AUTO /SEED 3 /TICKS 250";

// Skidlap's. The tone is a steady 733 Hz for 23 interrupts, and the engine loops at about 100 Hz.
const ENGINE: Cue = Cue::new(Effect::of_game(0));
const TONE: Cue = Cue::new(Effect::of_game(7));

struct Rig {
    machine: Headless,
    speakers: Speakers,
}

impl Rig {
    fn new<G: Game>(table: &EffectTable) -> Self {
        let mut machine = Headless::for_game::<G>("");
        machine.card.fitted = Err(NoSound::NotSet);
        let mut arena = Arena::on_host(Speakers::paragraphs_without_card(table));
        let mut speakers = Speakers::without_card(&mut arena, table);
        let mut faults = Faults::default();
        machine.take_over().unwrap();
        speakers.switch(true);
        speakers.service(&mut machine);
        speakers.fall_back_to_pc_speaker(&mut machine, &mut faults);
        assert_eq!(faults.next_to_show(), None);
        Self { machine, speakers }
    }

    fn racer() -> Self {
        Self::new::<Racer>(&sounds::TABLE)
    }

    /// The frequency at each of the next interrupts, or zero for silence.
    fn listen(&mut self, interrupts: usize) -> Vec<u32> {
        self.listen_with(interrupts, true)
    }

    fn listen_with(&mut self, interrupts: usize, has_frames: bool) -> Vec<u32> {
        self.speakers.service(&mut self.machine);
        while self.machine.card.pc_speaker_divisors.len() < interrupts {
            if has_frames {
                self.speakers.service(&mut self.machine);
            }
            self.machine.now();
        }
        let divisors = self.machine.card.pc_speaker_divisors.drain(..);
        let hertz = |divisor: u16| Duration::SECOND.0.checked_div(divisor.into());
        divisors.map(|it| hertz(it).unwrap_or(0)).collect()
    }
}

fn sounding(heard: &[u32]) -> usize {
    heard.iter().filter(|&&hertz| hertz > 0).count()
}

#[test]
fn every_effect_of_every_game_is_heard_and_ends() {
    fn check<G: Game>(table: &EffectTable) {
        let mut rig = Rig::new::<G>(table);
        let common = [cues::TICK, cues::BLIP, cues::BUZZ, cues::COINS, cues::CHIME];
        let own = (0..table.files.len() as u8).map(Effect::of_game);
        for effect in own.chain(common) {
            rig.speakers.play(Cue::new(effect));
            let heard = rig.listen(800);
            assert!(sounding(&heard) > 0, "{effect:?}");
            assert_eq!(sounding(&heard[730..]), 0, "{effect:?}");
        }
    }
    macro_rules! check_all {
        ($($module:ident: $game:ident, $about:literal;)*) => {
            $(check::<fronts::games::$module::$game>(&fronts::games::$module::sounds::TABLE);)*
        };
    }
    fronts::with_every_game!(check_all);
}

#[test]
fn a_cue_sets_the_pitch_the_length_and_the_delay() {
    let mut rig = Rig::racer();
    rig.speakers.play(TONE);
    assert_eq!(rig.listen(25), [&[732; 23][..], &[0; 2]].concat());
    rig.speakers.play(TONE.pitch(50));
    assert_eq!(rig.listen(48), [&[366; 46][..], &[0; 2]].concat());

    rig.speakers.play(TONE.after(700));
    let start = rig.listen(150).iter().position(|&hertz| hertz > 0);
    assert!(start.unwrap().abs_diff(102) <= 4, "{start:?}");
}

#[test]
fn what_matters_most_is_heard_and_the_newer_of_two_equals() {
    let mut rig = Rig::racer();
    rig.speakers.play(TONE.pitch(50).priority(200));
    rig.listen(10);
    rig.speakers.play(TONE.priority(100));
    assert_eq!(rig.listen(10), [366; 10]);

    // The first goes on underneath, and comes back when the second ends.
    rig.speakers.play(TONE.pitch(200).priority(200));
    assert_eq!(rig.listen(14), [&[1465; 12][..], &[366; 2]].concat());
}

#[test]
fn a_faint_cue_or_no_volume_is_silent() {
    let mut rig = Rig::racer();
    rig.speakers.play(TONE.volume(30));
    assert_eq!(sounding(&rig.listen(30)), 0);
    rig.speakers.set_volume(0);
    rig.speakers.play(TONE);
    assert_eq!(sounding(&rig.listen(30)), 0);
}

#[test]
fn a_loop_gives_way_to_anything_and_falls_silent_until_its_pitch_changes() {
    let mut rig = Rig::racer();
    rig.speakers.hold(ENGINE.priority(255));
    assert_eq!(sounding(&rig.listen(20)), 20);
    rig.speakers.play(TONE.priority(0).volume(60));
    assert_eq!(rig.listen(20), [732; 20]);

    rig.listen(150);
    rig.speakers.hold(ENGINE.pitch(105));
    assert_eq!(sounding(&rig.listen(100)), 0);
    rig.speakers.hold(ENGINE.pitch(120));
    assert_eq!(sounding(&rig.listen(100)), 100);
}

#[test]
fn a_pause_or_a_game_that_is_held_up_is_silent() {
    let mut rig = Rig::racer();
    rig.speakers.hold(ENGINE);
    let heard = rig.listen_with(100, false);
    assert_eq!((sounding(&heard[..36]), sounding(&heard[36..])), (36, 0));
    assert_eq!(sounding(&rig.listen(10)), 10);
    rig.speakers.silence();
    assert_eq!(sounding(&rig.listen(10)), 0);
}

#[test]
fn it_can_be_switched_off_and_on_again() {
    let mut rig = Rig::racer();
    rig.speakers.switch(false);
    rig.speakers.play(TONE);
    rig.speakers.service(&mut rig.machine);
    rig.machine.idle(1.0);
    assert!(rig.machine.card.pc_speaker_divisors.is_empty());

    rig.speakers.switch(true);
    rig.speakers.play(TONE);
    assert_eq!(rig.listen(10), [732; 10]);
    assert_eq!(rig.speakers.card(), Err(NoSound::NotSet));
}

fn race(options: &str, equip: impl FnOnce(&mut Headless)) -> Headless {
    let mut machine = Headless::for_game::<Racer>(&format!("{RACE} {options}"));
    equip(&mut machine);
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    machine
}

#[test]
fn a_game_uses_it_only_when_no_card_plays() {
    let is_heard = |run: Headless| run.card.pc_speaker_divisors.iter().any(|&it| it > 0);
    for reason in [NoSound::NotSet, NoSound::NoAnswer, NoSound::NoInterrupt] {
        assert!(is_heard(race("", |pc| pc.card.fitted = Err(reason))));
    }
    assert!(!is_heard(
        race("/NOSOUND", |pc| pc.card.fitted = Err(NoSound::NotSet))
    ));

    let with_card = race("", |pc| _ = pc.files.remove(SPEAKER_FILE));
    assert_eq!(with_card.output.lines().count(), 1, "{}", with_card.output);
    assert!(!is_heard(with_card));
}

#[test]
fn a_damaged_file_is_named_with_the_cause() {
    for (length, changed_byte, cause) in [
        (100, 99, "the file is cut short"),
        (usize::MAX, 3, "it is not from this version"),
        (usize::MAX, 6, "its effects are too long"),
    ] {
        let run = race("", |pc| {
            pc.card.fitted = Err(NoSound::NotSet);
            let file = pc.files.get_mut(SPEAKER_FILE).unwrap();
            file.truncate(length);
            file[changed_byte] = 0x7F;
        });
        let expected = format!("Not played: {SPEAKER_FILE}: {cause}");
        assert_eq!(run.output.lines().next(), Some(&*expected));
    }
}
