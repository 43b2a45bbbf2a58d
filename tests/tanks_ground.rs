//! How Craterfall's computer players deal with pools and crates, over whole battles.

use fronts::far::Arena;
use fronts::games::tanks::ai::Contest;
use fronts::games::tanks::sim::{
    Cause, Drive, Event, Events, Landscape, MAX_SEATS, MAX_TANKS, Phase, Player, Setup, Skill,
    World,
};

/// Plays battles of eight Veterans, and shows `watch` each tick of them.
fn play(landscapes: &[Landscape], seeds: u32, mut watch: impl FnMut(&World, &[Event])) {
    let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
    let mut events = Events::default();
    for &landscape in landscapes {
        for seed in 0..seeds {
            contest.start(&Setup {
                seed,
                seats: 8,
                players: [Player::Computer(Skill::Veteran); MAX_SEATS],
                landscape: Some(landscape),
                quick: true,
                ..Setup::default()
            });
            while !contest.world().is_over() {
                contest.step(&[None; _], &mut events);
                if contest.world().phase() == Phase::Battle {
                    watch(contest.world(), events.as_slice());
                }
            }
        }
    }
}

#[test]
fn the_computer_keeps_out_of_pools_and_gets_out_of_those_that_are_dug_under_it() {
    let (mut drove_in, mut escapes, mut deaths) = (0, 0, 0);
    let mut was_in = [false; MAX_TANKS];
    let landscapes = [Landscape::Volcanic, Landscape::Islands, Landscape::Oilfield];
    play(&landscapes, 10, |world, events| {
        let has_ground_moved = matches!(events.first(), Some(Event::GroundChanged(_)));
        for tank in world.tanks() {
            let footing = world.terrain().footing(tank.position.flat());
            let is_in = tank.is_alive() && footing.is_harmful();
            let was_in = std::mem::replace(&mut was_in[tank.id.index()], is_in);
            if tank.moving != Drive::Stop && !has_ground_moved {
                drove_in += u32::from(is_in && !was_in);
                escapes += u32::from(was_in && !is_in && tank.is_alive());
            }
        }
        for event in events {
            if let Event::Destroyed { cause, .. } = event {
                deaths += u32::from(matches!(cause, Cause::Lava | Cause::Flood));
            }
        }
    });
    println!("{drove_in} drove in, {escapes} got out, {deaths} died");
    assert_eq!(drove_in, 0);
    assert!(escapes >= 10 && escapes > deaths);
}

#[test]
fn the_computer_fetches_crates() {
    let (mut dropped, mut taken) = (0, 0);
    play(&Landscape::ALL, 4, |_, events| {
        for event in events {
            dropped += u32::from(matches!(event, Event::CrateDropped { .. }));
            taken += u32::from(matches!(event, Event::CrateTaken { .. }));
        }
    });
    println!("{taken} taken of {dropped}");
    assert!(dropped >= 28 && taken * 3 >= dropped);
}
