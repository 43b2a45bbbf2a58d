//! `SPEAKER GAME` plays each of a game's effects in turn on the PC speaker, and `SPEAKER` alone
//! plays the common ones. `BLASTER` must not be set.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::audio::{Cue, Effect, EffectTable, Faults, Speakers, cues};
use fronts::hal::{Clock, Duration, System};
use fronts::pc::Pc;

fronts::program!(main);

const SPACING: Duration = Duration::from_millis(750);

macro_rules! declare_tables {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        const TABLES: &[(&str, EffectTable)] =
            &[$((stringify!($module), fronts::games::$module::sounds::TABLE)),*];
    };
}
fronts::with_every_game!(declare_tables);

fn main(pc: &mut Pc) -> u8 {
    let name = pc.command_line().trim_ascii();
    let game = (TABLES.iter()).find(|game| name.eq_ignore_ascii_case(game.0.as_bytes()));
    let table = game.map_or(EffectTable::EMPTY, |game| game.1);

    let Ok(mut arena) = pc.reserve(Speakers::paragraphs_without_card(&table)) else {
        return 2;
    };
    let mut speakers = Speakers::without_card(&mut arena, &table);
    let mut faults = Faults::default();
    assert!(pc.take_over().is_ok());
    speakers.switch(true);
    speakers.service(pc);
    speakers.fall_back_to_pc_speaker(pc, &mut faults);

    let mut play = |effect| {
        speakers.play(Cue::new(effect));
        let start = pc.now();
        while pc.now() - start < SPACING {
            speakers.service(pc);
        }
    };
    if game.is_some() {
        (0..table.files.len() as u8)
            .map(Effect::of_game)
            .for_each(play);
    } else {
        for effect in [cues::TICK, cues::BLIP, cues::BUZZ, cues::COINS, cues::CHIME] {
            play(effect);
        }
    }
    pc.hand_back();
    let Some(error) = faults.next_to_show() else {
        return 0;
    };
    say(pc, format_args!("{error}"));
    1
}
