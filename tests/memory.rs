//! Where a run's memory comes from, what a short PC does without, and what is read from the disk.

use fronts::engine::Game;
use fronts::far::{overlay_loads_so_far, text_reads_so_far};
use fronts::games::tanks::Tanks;
use fronts::hal::{Key, System};
use headless::{Conditions, Headless, Lan, Script};

const BATTLE: &str = "/QUICK /AUTO /SEED 1 /TICKS 200 /DETAIL LOW";

fn play(options: &str, equip: impl FnOnce(&mut Headless)) -> Headless {
    let mut machine = Headless::new(options);
    equip(&mut machine);
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine
}

fn with_free_kb(kb: u16) -> Headless {
    play(BATTLE, |pc| pc.memory.free_conventional_kb = kb)
}

/// What the battle needs with these options, found from the refusal of a PC that has nothing.
fn bare_kb() -> u16 {
    let mut machine = Headless::new(BATTLE);
    machine.memory.free_conventional_kb = 0;
    assert_eq!(machine.run::<Tanks>(), 1);
    let line = machine.output.strip_prefix("TANKS: not enough memory: ");
    line.unwrap().split(' ').next().unwrap().parse().unwrap()
}

fn has_effects(machine: &Headless) -> bool {
    machine.card.heard.iter().any(|&frame| frame != [0, 0])
}

#[test]
fn a_short_pc_does_without_music_and_then_effects_and_has_the_same_world() {
    let bare = bare_kb();
    let world = with_free_kb(640).summary("world").to_owned();
    let mut stages = Vec::new();
    for kb in (bare..bare + 56).step_by(5) {
        let machine = with_free_kb(kb);
        assert_eq!(machine.summary("world"), world, "{kb} KB");
        stages.push((has_effects(&machine), !machine.music.log.fm.is_empty()));
    }
    stages.dedup();
    assert_eq!(stages, [(false, false), (true, false), (true, true)]);
}

#[test]
fn the_ems_frame_or_upper_memory_takes_the_back_buffer() {
    let bare = bare_kb();
    for (has_frame, upper_kb) in [(true, 0), (false, 64)] {
        let machine = play(BATTLE, |pc| {
            pc.memory.has_ems_frame = has_frame;
            pc.memory.free_upper_kb = upper_kb;
            pc.memory.free_conventional_kb = bare - 62;
        });
        assert_eq!(machine.summary("upper_kb"), "63");
    }
}

#[test]
fn the_network_takes_memory_only_when_it_is_asked_for() {
    let used_kb = |options: &str| {
        let mut machines = [Headless::new(&format!("{BATTLE} /NOSOUND {options}"))];
        // There is no room for a cache, which would hide the difference.
        machines[0].memory.free_conventional_kb = bare_kb() + 30;
        let lan = Lan::new(1, Conditions::CLEAN);
        assert_eq!(lan.run(&mut machines, |_, pc| pc.run::<Tanks>()), [0]);
        machines[0].memory_used_kb()
    };
    assert_eq!(used_kb(""), bare_kb());
    assert!(used_kb("/HOST attic /HUMANS 1") > bare_kb() + 15);
}

#[test]
fn a_cached_landscape_is_the_same_as_one_that_is_cast() {
    let without_cache = bare_kb();
    for seed in 1..=headless::batch(20) {
        for detail in ["HIGH", "LOW"] {
            let options = format!("/BENCH /NOSOUND /SEED {seed} /TICKS 1500 /DETAIL {detail}");
            let [cached, cast] = [640, without_cache].map(|kb| {
                play(&options, |pc| {
                    pc.memory.free_conventional_kb = kb;
                    pc.keeps_frame_sums = true;
                })
            });
            let cache_kb = Tanks::CACHE_BYTES as u16 / 1024;
            assert!(cached.memory_used_kb() >= cast.memory_used_kb() + cache_kb);
            let pairs = cached.frame_sums.iter().zip(&cast.frame_sums);
            let first_difference = pairs.clone().position(|(one, other)| one != other);
            assert!(pairs.len() > 1500);
            assert_eq!(first_difference, None, "{options}");
        }
    }
}

/// How often a run reads code or words from its own file, when it stays `seconds` on each screen.
fn disk_reads(keys: &[Key], seconds: f64) -> u32 {
    let mut script = Script::default();
    script.wait(3.0);
    for &key in keys {
        script.tap(key).wait(seconds);
    }
    let run = std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            play("", |pc| pc.script = script);
            overlay_loads_so_far() + text_reads_so_far()
        });
        thread.join()
    });
    run.unwrap()
}

#[test]
fn a_screen_reads_the_disk_when_it_opens_and_not_on_every_frame() {
    let letter = |name: &str| fronts::key_named(name.as_bytes()).unwrap();
    let (o, q, n, h) = (letter("O"), letter("Q"), letter("N"), letter("H"));
    let (escape, enter) = (Key::ESCAPE, Key::ENTER);
    let instructions_and_options = [escape, h, enter, enter, escape, o, escape];
    let (p, c, a) = (letter("P"), letter("C"), letter("A"));
    let players_briefing_map_and_list = [p, escape, c, escape, a, escape, escape];
    let options_over_the_shop = [n, enter, escape, o, escape];
    let keys = [
        &instructions_and_options[..],
        &players_briefing_map_and_list,
        &options_over_the_shop,
        &[q, letter("Y")],
    ]
    .concat();
    let (brief, long) = (disk_reads(&keys, 1.0), disk_reads(&keys, 3.0));
    assert!(brief > 10 && long == brief, "{brief}, then {long}");
}

#[test]
fn sound_gives_up_quality_so_that_the_network_fits() {
    let least_kb = {
        let far = fronts::engine::far_paragraphs::<Tanks>();
        (far.bare + far.optional).div_ceil(64) as u16
    };
    let mut machines = [Headless::new(&format!("{BATTLE} /HOST attic /HUMANS 1"))];
    machines[0].memory.free_conventional_kb = least_kb;
    let lan = Lan::new(1, Conditions::CLEAN);
    assert_eq!(lan.run(&mut machines, |_, pc| pc.run::<Tanks>()), [0]);
    assert!(has_effects(&machines[0]) && !machines[0].music.log.fm.is_empty());
    assert_eq!(machines[0].output.lines().count(), 1);
}

#[test]
fn duller_effects_are_as_loud_and_as_long() {
    let loudness_by_second = |kb| -> Vec<f64> {
        let heard = with_free_kb(kb).card.heard;
        let sum = |part: &[[_; 2]]| part.iter().map(|it| f64::from(it[0]).abs()).sum();
        heard.chunks_exact(11_000).map(sum).collect()
    };
    let (dull, full) = (loudness_by_second(bare_kb() + 20), loudness_by_second(640));
    assert_ne!(dull, full);
    for (dull, full) in dull.iter().zip(&full) {
        assert!((0.6 * full..=1.1 * full).contains(dull), "{dull}, {full}");
    }
}
