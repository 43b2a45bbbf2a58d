//! Finding a match, getting in or being refused, and all that comes before the first tick.

use fronts::hal::{Datagrams, NameSlot, NetName};
use fronts::net::{
    GameId, Hosting, LONGEST_LINE, Listing, MOST_DATA_BYTES, MOST_LISTINGS, Name, Node, Phase,
    Reason, Settings, Starter, Status, reseal,
};
use headless::Conditions;

use crate::rig::{Game, MATCH, Rig, hosting};
use crate::tally::Tally;

fn listings(node: &Node) -> Vec<Listing> {
    let mut listings: Vec<_> = (0..MOST_LISTINGS).flat_map(|at| node.listing(at)).collect();
    listings.sort_by_key(|listing| listing.name.as_str().to_owned());
    listings
}

fn refusal_of(rig: &mut Rig<Tally>, game: &GameId) -> Status {
    rig.add_with(game).node.join(&MATCH);
    let last = rig.pcs.len() - 1;
    rig.run_until(35.0, |rig| rig[last].node.status() != Status::Joining);
    rig[last].node.status()
}

#[test]
fn the_list_follows_several_matches_that_do_not_disturb_each_other() {
    let mut rig = Rig::<Tally>::playing(1, Conditions::CLEAN, 2);
    let name = Name::new(b"Attic");
    rig.add_server().node.host(&Hosting { name, ..hosting(2) });
    rig.add();
    rig.run(3.0);
    let [attic, ridge] = listings(&rig[3].node)[..] else {
        panic!("two matches should be listed");
    };
    assert!(attic.name == name && attic.dedicated && attic.game.title.is_empty());
    assert_eq!((ridge.name, ridge.game), (MATCH, Tally::ID));
    assert_eq!((ridge.people, ridge.seats), (2, 10));
    assert_eq!((ridge.phase, attic.phase), (Phase::Playing, Phase::Lobby));

    rig.add().node.join(&Name::new(b"ATTIC"));
    rig.add().node.join(&Name::new(b"attic"));
    rig.run(5.0);
    rig.assert_in_step(&[0, 1]);
    rig.assert_in_step(&[4, 5]);
    assert_eq!(listings(&rig[3].node)[0].game, Tally::ID);

    rig[0].has_power = false;
    rig.run_until(5.0, |rig| listings(&rig[3].node).len() == 1);
}

#[test]
fn names_colours_marks_outfits_and_settings_reach_everyone() {
    for seed in 0..10 {
        let mut rig = Rig::<Tally>::in_lobby(seed, Conditions::DREADFUL, 3);
        let settings = Settings {
            seed: 77,
            seats: 6,
            is_held: false,
            rules: [seed as u8; 48],
        };
        rig[0].node.set_settings(&settings);
        rig[1].node.set_settings(&Settings::default());
        rig[1].node.set_colour(5);
        rig[1].node.set_outfit([1, 2, 3, 4]);
        rig[2].node.set_colour(0);
        rig[2].node.set_ready(true);
        rig[2].node.start();
        rig.run(4.0);
        assert!(rig.all_are(Status::Lobby), "only the leader may start");
        for pc in &rig.pcs {
            let seen = |colour| pc.node.member(colour).map(|one| (one.name, one.ready));
            let is = |name, ready| Some((Name::new(name), ready));
            assert_eq!(
                [0, 1, 2, 5].map(seen),
                [is(b"P0", false), None, is(b"P2", true), is(b"P1", false)]
            );
            assert_eq!(pc.node.settings(), &settings);
        }

        rig[0].node.start();
        rig.run_until(5.0, |rig| rig.all_are(Status::Playing));
        let (name, outfit) = (Name::new(b"P1"), [1, 2, 3, 4]);
        for pc in &rig.pcs {
            assert_eq!(pc.node.starters()[5], Some(Starter { name, outfit }));
            assert_eq!(pc.node.starters().iter().flatten().count(), 3);
        }
    }
}

#[test]
fn chat_comes_once_in_one_order_and_as_plain_text_in_the_lobby_and_in_play() {
    let mut rig = Rig::<Tally>::in_lobby(1, Conditions::DREADFUL, 4);
    rig.run(3.0);
    rig.pcs.iter_mut().for_each(|pc| pc.lines.clear());
    for round in 0..10 {
        for pc in &mut rig.pcs {
            assert!(pc.node.say(format!("line {round}").as_bytes()));
        }
        if round == 4 {
            rig[0].node.start();
        }
        rig.run(0.5);
    }
    assert!(rig[1].node.say(b"\x1b[2J%s{}\r\n\xff"));
    assert!(!rig[1].node.say(&[b'a'; LONGEST_LINE + 1]));
    rig.run(4.0);
    assert_eq!(rig[0].lines.len(), 41);
    assert!(rig[0].has_line("P1 ?[2J%s{}???"));
    assert!(rig.pcs.iter().all(|pc| pc.lines == rig[0].lines));
    rig.assert_in_step(&[0, 1, 2, 3]);
}

#[test]
fn set_up_data_of_any_size_reaches_everyone() {
    for bytes in [0, 1, 228, 229, 5000, MOST_DATA_BYTES] {
        let mut rig = Rig::<Tally>::new(bytes as u32, Conditions::DREADFUL);
        rig.add_server().node.host(&hosting(10));
        rig.add().node.join(&MATCH);
        rig.run_until(10.0, |rig| rig[1].node.is_leader());
        let data = rig.offer_data(1, bytes);
        for _ in 2..=10 {
            rig.add().node.join(&MATCH);
        }
        rig.run_until(45.0, |rig| rig.pcs[1..].iter().all(|pc| pc.game.is_some()));
        rig.run(2.0);
        assert!(rig[10].world().data == data);
        rig.assert_in_step(&Vec::from_iter(1..=10));
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    let game = GameId {
        most_seats: 2,
        late_joins: false,
        ..Tally::ID
    };
    let mut rig = Rig::<Tally>::new(1, Conditions::DREADFUL);
    assert_eq!(refusal_of(&mut rig, &game), Status::Out(Reason::NotFound));
    rig.add_with(&game).node.host(&hosting(0));

    let title = Name::new(b"Chess");
    for (game, status) in [
        (GameId { title, ..game }, Status::Out(Reason::OtherGame)),
        (
            GameId { version: 2, ..game },
            Status::Out(Reason::OtherVersion),
        ),
        (game, Status::Lobby),
        (game, Status::Out(Reason::Full)),
    ] {
        assert_eq!(refusal_of(&mut rig, &game), status);
    }
    rig[1].node.start();
    assert_eq!(refusal_of(&mut rig, &game), Status::Out(Reason::Begun));

    rig.add().node.host(&hosting(0));
    rig.run_until(3.0, |rig| {
        rig.statuses().last() == Some(&Status::Out(Reason::NameTaken))
    });
}

#[test]
fn a_host_with_another_protocol_is_listed_and_not_joined() {
    let mut rig = Rig::<Tally>::in_lobby(1, Conditions::CLEAN, 1);
    rig.lan.overhear();
    rig.run(1.0);
    let mut sent = rig.lan.overhear().into_iter();
    let mut advert = sent.find(|datagram| datagram.bytes[3] == 0).unwrap();
    let last = advert.bytes.len() - 5;
    (advert.bytes[2], advert.bytes[last]) = (1, 1);
    reseal(&mut advert.bytes);
    rig[0].has_power = false;

    rig.add().node.join(&MATCH);
    rig.run(2.0);
    rig.lan.inject(rig.time(), &advert);
    rig.run(0.1);
    assert_eq!(rig[1].node.status(), Status::Out(Reason::OtherProtocol));
    assert!(listings(&rig[1].node)[0].has_other_protocol());
}

#[test]
fn a_driver_that_cannot_add_the_group_name_is_reported() {
    let mut rig = Rig::<Tally>::new(1, Conditions::CLEAN);
    let squatter = NetName(*b"FIVE FRONTS     ");
    rig.lan.plug().claim(NameSlot::Own, Some(&squatter));
    let status = refusal_of(&mut rig, &Tally::ID);
    assert_eq!(status, Status::Out(Reason::NoNetwork));
}

#[test]
fn the_same_people_play_again_with_a_new_seed_and_share_the_ticks() {
    let mut rig = Rig::<Tally>::new(5, Conditions::DREADFUL);
    rig.add().node.host(&Hosting {
        ticks: Some(300),
        ..hosting(2)
    });
    rig.add().node.join(&MATCH);
    rig.run_until(20.0, |rig| rig[1].node.ticks_taken() >= 100);
    let played = rig[0].node.ticks_taken();
    rig.pcs.iter_mut().for_each(|pc| pc.finish());
    rig[0].node.set_ready(true);
    rig.run(4.0);
    assert!(rig.all_are(Status::Lobby), "one of them is not ready");

    rig[1].node.set_ready(true);
    rig.run_until(20.0, |rig| rig[0].node.is_relay_done());
    rig.assert_in_step(&[0, 1]);
    assert_eq!(rig[1].node.settings().seed, 6);
    assert_eq!(rig[1].world().ticks(), 300 - played);
}

#[test]
fn a_server_passes_the_lead_on_and_takes_any_game_once_empty() {
    let mut rig = Rig::<Tally>::new(1, Conditions::CLEAN);
    rig.add_server().node.host(&hosting(0));
    for _ in 1..=2 {
        assert_eq!(refusal_of(&mut rig, &Tally::ID), Status::Lobby);
    }
    assert!(rig[1].node.is_leader() && !rig[2].node.is_leader());
    rig[1].node.leave();
    rig.run_until(1.0, |rig| rig[2].node.is_leader());
    rig[2].node.leave();

    let title = Name::new(b"Chess");
    let chess = GameId { title, ..Tally::ID };
    assert_eq!(refusal_of(&mut rig, &chess), Status::Lobby);
    assert_eq!(rig[0].node.hosted_game(), &chess);
}

#[test]
fn people_who_come_with_one_name_are_told_apart_by_a_number() {
    let mut rig = Rig::<Tally>::new(1, Conditions::CLEAN);
    rig.add_server().node.host(&hosting(0));
    let names = [
        ("Player", "Player"),
        ("Player", "Player 2"),
        ("PLAYER", "PLAYER 3"),
        ("Player 2", "Player 2 2"),
        ("Alexandria", "Alexandria"),
        ("Alexandria", "Alexandr 2"),
    ];
    for (place, (typed, shown)) in (1..).zip(names) {
        let node = &mut rig.add().node;
        node.set_player(&Name::new(typed.as_bytes()), 0);
        node.join(&MATCH);
        rig.run_until(10.0, |rig| rig[place].node.status() == Status::Lobby);
        assert_eq!(rig[place].node.me().unwrap().name.as_str(), shown);
    }
    assert!(rig[2].node.say(b"hello"));
    rig.run(1.0);
    assert!(rig[1].has_line("Player 2 hello"));
}
