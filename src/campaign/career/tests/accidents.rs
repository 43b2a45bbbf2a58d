//! Power cuts, full disks, damaged files, and two PCs on one folder.

use super::*;

/// Ann has won the first mission.
fn begun() -> Folder {
    let (mut folder, mut pc) = (Folder::default(), Pc::new());
    pc.win("Ann", "RANGE", Medal::Bronze, 9000);
    pc.own(&mut folder, "Ann", &[("cash", 100)]);
    pc.save(&mut folder).unwrap();
    folder
}

fn win_the_fort(folder: &mut Folder) -> (Pc, Result<(), String>) {
    let mut pc = Pc::new();
    pc.win("Ann", "FORT", Medal::Gold, 7000);
    let saved = pc.own(folder, "Ann", &[("cash", 250)]).save(folder);
    (pc, saved)
}

/// All that a fresh run finds of Ann's career.
fn found(folder: &mut Folder) -> (Summary, Vec<(String, u32)>) {
    let mut pc = Pc::new();
    let (_, error) = pc.careers.load(folder, &mut pc.scratch, &name("Ann"));
    assert_eq!(error, None);
    (pc.summary(folder, "Ann"), pc.possessions(folder, "Ann"))
}

#[test]
fn a_power_cut_at_any_point_of_a_save_leaves_the_old_career_or_the_new() {
    for mut start in [Folder::default(), begun()] {
        let old = found(&mut start);
        let mut finished = start.clone();
        win_the_fort(&mut finished).1.unwrap();
        let (new, length) = (found(&mut finished), finished.used() as u32);

        let mut outcomes = Vec::new();
        for changes in 0..length + 8 {
            let mut folder = start.clone();
            folder.changes_until_power_cut = Some(changes);
            let (_, saved) = win_the_fort(&mut folder);
            folder.changes_until_power_cut = None;
            let now = found(&mut folder);
            assert_eq!(&now, if saved.is_ok() { &new } else { &old }, "{changes}");
            outcomes.push(saved.is_ok());

            // The next run saves as usual, and clears up.
            let mut pc = Pc::new();
            pc.win("Ann", "LAST", Medal::Gold, 1);
            pc.save(&mut folder).unwrap();
            assert_eq!(found(&mut folder).0.missions, now.0.missions + 1);
            assert_eq!(folder.files.len(), 1);
        }
        assert!(outcomes.is_sorted() && !outcomes[0] && outcomes.ends_with(&[true]));
    }
}

#[test]
fn what_a_full_disk_refuses_counts_at_once_and_is_saved_exactly_once_later() {
    let mut roomy = begun();
    win_the_fort(&mut roomy).1.unwrap();
    for free in [0, 12, roomy.used() - 1] {
        let mut folder = begun();
        let before = folder.files.clone();
        folder.capacity = Some(folder.used() + free);
        let (mut pc, saved) = win_the_fort(&mut folder);
        assert_eq!(saved.unwrap_err(), "CAREER1.DAT: the disk is full");
        assert!(pc.save(&mut folder).is_err());
        assert_eq!(folder.files, before);
        assert_eq!(pc.summary(&mut folder, "Ann"), found(&mut roomy).0);
        assert_eq!(pc.possessions(&mut folder, "Ann"), found(&mut roomy).1);

        folder.capacity = None;
        pc.save(&mut folder).unwrap();
        pc.save(&mut folder).unwrap();
        assert_eq!(folder.files, roomy.files);
    }
}

#[test]
fn a_whole_campaign_can_wait_for_the_disk_and_more_than_that_is_reported() {
    let (mut folder, mut pc) = (Folder::default(), Pc::new());
    folder.capacity = Some(0);
    let keys: Vec<_> = (0..56)
        .map(|it| std::format!("item.thirteen_{it:04}"))
        .collect();
    let owned: Vec<_> = keys.iter().map(|key| (key.as_str(), 9)).collect();
    let mut play = |number: u32| {
        pc.win(
            "Ann",
            &std::format!("FILE{number:02}"),
            Medal::Gold,
            600_000,
        );
        pc.own(&mut folder, "Ann", &owned).save(&mut folder)
    };
    for number in 0..20 {
        assert!(play(number).unwrap_err().contains("the disk is full"));
    }
    let is_refused = |number| play(number).unwrap_err().contains("too much is waiting");
    assert!((20..40).any(is_refused));
    folder.capacity = None;
    pc.save(&mut folder).unwrap();
    let first = Pc::new()
        .record(&mut folder, "Ann")
        .results(&mission("FILE00"));
    assert_eq!(first.best_medal(), Some(Medal::Gold));
}

#[test]
fn two_pcs_that_play_as_one_player_keep_the_best_results_and_add_their_totals() {
    for is_gold_first in [false, true] {
        let mut folder = Folder::default();
        let mut pcs = [Pc::new(), Pc::new(), Pc::running("SUBS")];
        pcs[usize::from(!is_gold_first)].win("Ann", "RANGE", Medal::Gold, 9000);
        pcs[usize::from(is_gold_first)].win("ann", "RANGE", Medal::Bronze, 4000);
        pcs[2].win("Ann", "RANGE", Medal::Silver, 1);
        for pc in &mut pcs {
            pc.save(&mut folder).unwrap();
        }
        let results = pcs[0].record(&mut folder, "Ann").results(&mission("RANGE"));
        assert_eq!(results.medals, [None, Some(Medal::Gold), None]);
        assert_eq!(results.best_millis, [None, Some(4000), None]);
        let missions = pcs.map(|mut pc| pc.summary(&mut folder, "Ann").missions);
        assert_eq!((missions, folder.files.len()), ([2, 2, 1], 1));
    }
}

#[test]
fn possessions_that_waited_for_the_disk_do_not_replace_newer_ones() {
    let (mut folder, mut slow, mut quick) = (begun(), Pc::new(), Pc::new());
    slow.own(&mut folder, "Ann", &[("cash", 1)]);
    for cash in [200, 300] {
        let saved = quick
            .own(&mut folder, "Ann", &[("cash", cash)])
            .save(&mut folder);
        saved.unwrap();
    }
    slow.save(&mut folder).unwrap();
    assert_eq!(found(&mut folder).1, [("cash".into(), 300)]);
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone_and_costs_others_nothing() {
    let good = "name=Ann\n\n";
    let (mut flipped, mut short) = (folder_with(good, 1), folder_with(good, 1));
    flipped.file(FIRST_FILE)[18] ^= 1;
    short.file(FIRST_FILE).truncate(15);
    for (mut folder, cause) in [
        (flipped, "it is damaged"),
        (short, "cut short"),
        (folder_with(good, 2), "later version"),
        (folder_with("game=TANKS\n\n", 1), "names no player"),
    ] {
        let before = folder.files.clone();
        let (mut pc, saved) = win_the_fort(&mut folder);
        let message = saved.unwrap_err();
        assert!(message.starts_with(FIRST_FILE) && message.contains(cause));
        assert_eq!(folder.files, before);

        add_player(&mut folder, &mut pc.scratch, &name("Bob")).unwrap();
        pc.win("Bob", "RANGE", Medal::Gold, 1);
        assert_eq!(pc.save(&mut folder), Err(message));
        assert_eq!(Pc::new().summary(&mut folder, "Bob").missions, 1);

        *folder.file(FIRST_FILE) = folder_with(good, 1).file(FIRST_FILE).clone();
        pc.save(&mut folder).unwrap();
        assert_eq!(found(&mut folder).0.medal_counts, [0, 0, 1]);
    }
}
