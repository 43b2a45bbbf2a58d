//! From the main menu through missions and back.

use fronts::games::tanks::Tanks;
use fronts::games::tanks::campaign_art::{ENDING_FILE, LOST_FILE, MAP_FILE, PLACES, WON_FILE};
use fronts::gfx::medals;
use fronts::hal::Key;
use headless::Script;

use crate::rig::*;

const BRONZE: u32 = 1;
const GOLD: u32 = 3;
/// From the main menu: Continue, and Start in the briefing.
const TO_NEXT_MISSION: [Key; 2] = [Key::ENTER, Key::ENTER];
/// Campaign is the second button.
const TO_MAP: [Key; 2] = [Key::DOWN, Key::ENTER];

fn win_next(script: &mut Script) -> &mut Script {
    script.press(&TO_NEXT_MISSION).sit_out_mission()
}

#[test]
fn continue_leads_through_the_missions_in_order_and_each_is_saved() {
    let first = visit(pc(""), |script| {
        win_next(script).capture().press(&[Key::ENTER]).capture();
        // The map has moved on to the second mission.
        win_next(script)
    });
    assert!(shows_picture(&first, 0, WON_FILE) && shows_picture(&first, 1, MAP_FILE));
    let saved = Saved::first(&visit(pc_after(&first, ""), win_next));
    assert_eq!(saved.0["name"], "Player");
    let medals = [0, 1, 2, 3].map(|stop| saved.medal("normal", stop));
    assert_eq!(medals, [GOLD, GOLD, GOLD, 0]);
    let totals = ["total.missions", "total.missions_won", "total.matches"];
    assert_eq!(totals.map(|key| saved.number(key)), [3, 3, 0]);
    let millis = saved.number(&format!("time.normal.{}", stop_names()[0]));
    assert!((2950..3150).contains(&millis), "{millis}");
}

#[test]
fn a_locked_mission_cannot_be_started_from_the_map_or_the_list() {
    let machine = visit(pc(""), |script| {
        script.press(&TO_MAP).press(&[Key::RIGHT]);
        script.press(&TO_NEXT_MISSION).sit_out_mission().capture();
        script.press(&[Key::A, Key::DOWN]);
        script.press(&TO_NEXT_MISSION).sit_out_mission()
    });
    assert!(shows_picture(&machine, 0, MAP_FILE));
    assert!(!machine.files.contains_key(FIRST_FILE));
}

#[test]
fn a_defeat_has_its_own_picture_costs_nothing_and_is_retried_with_one_key() {
    let begun = visit(pc(""), win_next);
    let mut machine = pc_after(&begun, "");
    put_mission(&mut machine, &stop_names()[1], &hopeless());
    let machine = visit(machine, |script| {
        win_next(script)
            .capture()
            .press(&[Key::R])
            .sit_out_mission()
    });
    assert!(shows_picture(&machine, 0, LOST_FILE));
    let (before, after) = (Saved::first(&begun), Saved::first(&machine));
    assert_eq!(after.number("total.missions"), 3);
    assert_eq!(after.number("total.missions_won"), 1);
    assert_eq!(after.medal("normal", 1), 0);
    assert_eq!(after.number("own.cash"), before.number("own.cash"));
}

#[test]
fn cash_carries_on_and_a_replay_betters_the_medal_but_earns_nothing() {
    let first = visit(pc(""), |script| {
        script.press(&TO_NEXT_MISSION);
        for _ in 0..20 {
            script.tap(Key::SPACE).wait(0.2);
        }
        script.sit_out_mission()
    });
    let saved = Saved::first(&first);
    let cash = saved.number("own.cash");
    assert!(cash >= 1000 && saved.medal("normal", 0) == BRONZE);

    let again = format!("/MISSION {} /QUICK", stop_names()[0]);
    let replayed = play_mission(pc_after(&first, &again));
    let saved = Saved::first(&replayed);
    assert_eq!(
        (saved.number("own.cash"), saved.medal("normal", 0)),
        (cash, GOLD)
    );

    let saved = Saved::first(&visit(pc_after(&replayed, ""), win_next));
    assert!(saved.number("own.cash") >= cash + 1000);
}

#[test]
fn the_difficulty_is_remembered_and_has_medals_of_its_own() {
    let chosen = visit(pc(""), |script| script.press(&[Key::ENTER, Key::D]));
    let saved = Saved::first(&visit(pc_after(&chosen, ""), win_next));
    assert_eq!(
        [saved.medal("normal", 0), saved.medal("hard", 0)],
        [0, GOLD]
    );
}

#[test]
fn the_last_win_leads_to_the_ending() {
    let mut machine = pc(&format!("/MISSION {}", stop_names().pop().unwrap()));
    let script = machine.script.wait(2.0).press(&[Key::ENTER]);
    script.sit_out_mission().press(&[Key::ENTER]).capture();
    script.leave();
    assert_eq!(machine.run::<Tanks>(), 0);
    assert!(shows_picture(&machine, 0, ENDING_FILE));
}

#[test]
fn a_players_own_mission_is_listed_first_and_a_broken_one_leaves_it_playable() {
    let mut machine = pc("");
    put_mission(&mut machine, "BROKEN", &EASY.replace("target", "targte"));
    put_mission(&mut machine, "MINE", EASY);
    let machine = visit(machine, |script| {
        script
            .press(&TO_MAP)
            .press(&[Key::A, Key::ENTER, Key::DOWN]);
        win_next(script)
    });
    let saved = Saved::first(&machine);
    assert_eq!(saved.number("medal.normal.MINE"), GOLD);
    assert_eq!(
        [saved.number("total.missions"), saved.number("revision")],
        [1, 0]
    );
}

#[test]
fn a_mission_that_is_missing_is_reported_and_leads_to_the_map() {
    let mut machine = pc("");
    let first = format!(r"TANKS\MISSIONS\{}.MIS", stop_names()[0]);
    machine.files.remove(&first);
    let machine = visit(machine, |script| {
        script.press(&[Key::ENTER]).capture();
        script.press(&[Key::SPACE]).capture()
    });
    assert!(!shows_picture(&machine, 0, MAP_FILE) && shows_picture(&machine, 1, MAP_FILE));
}

#[test]
fn a_bad_picture_is_named_before_a_mission_is_played() {
    for file in [WON_FILE, LOST_FILE, ENDING_FILE, medals::FILE] {
        let mut machine = pc("/MISSION RANGE /QUICK /TICKS 1");
        machine.files.get_mut(file).unwrap().truncate(100);
        assert_eq!(machine.run::<Tanks>(), 1);
        assert!(machine.output.contains(file), "{}", machine.output);
    }
}

#[test]
fn the_mouse_alone_plays_a_mission_from_the_map_and_retries_it() {
    let machine = visit(pc(""), |script| {
        let (x, y) = PLACES[0];
        script.click_at(245, 87).wait(1.0).click_at(x, y).wait(1.0);
        script.click_at(50, 189).sit_out_mission();
        script.click_at(210, 189).sit_out_mission()
    });
    assert_eq!(Saved::first(&machine).number("total.missions_won"), 2);
}

#[test]
fn a_pad_alone_chooses_a_difficulty_on_the_map_and_plays() {
    const DOWN: usize = 1;
    let machine = visit(pc(""), |script| {
        let script = script.plug_in_stick().wait(1.0);
        script.push_stick(DOWN, 1.0, 0.2).tap_button(1).wait(1.0);
        script.push_stick(DOWN, 1.0, 0.2).tap_button(1).wait(0.3);
        script.tap_button(1).push_stick(DOWN, -1.0, 0.2);
        script
            .tap_button(1)
            .wait(1.0)
            .tap_button(1)
            .sit_out_mission()
    });
    assert_eq!(Saved::first(&machine).medal("easy", 0), GOLD);
}

#[test]
fn a_read_only_disk_lets_the_campaign_go_on_and_is_reported_at_the_prompt() {
    let mut machine = pc("");
    machine.read_only = true;
    put_mission(&mut machine, &stop_names()[1], &hopeless());
    let machine = visit(machine, |script| {
        win_next(script).press(&[Key::ENTER]);
        win_next(script).capture()
    });
    assert!(shows_picture(&machine, 0, LOST_FILE));
    assert_eq!(
        machine.output,
        "Your latest results were not saved: CAREER1.DAT: access denied\r\n"
    );
}

#[test]
fn what_another_pc_saves_during_a_mission_is_kept() {
    let elsewhere = play_mission(pc("/MISSION RANGE /QUICK /DIFFICULTY HARD"));
    let machine = visit(pc(""), |script| {
        script.press(&TO_NEXT_MISSION);
        script.save_from_elsewhere(FIRST_FILE, &elsewhere.files[FIRST_FILE]);
        script.sit_out_mission()
    });
    let saved = Saved::first(&machine);
    assert_eq!(
        [saved.medal("normal", 0), saved.medal("hard", 0)],
        [GOLD; 2]
    );
    assert_eq!(
        [saved.number("total.missions"), saved.number("revision")],
        [2, 1]
    );
}
