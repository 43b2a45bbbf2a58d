//! Adding, renaming and deleting players.

use super::*;

fn names(folder: &mut Folder) -> Vec<String> {
    let scratch = &mut block(SCREEN_BYTES);
    let players = Slot::all().filter_map(|slot| slot.read(folder, scratch).unwrap());
    let text = |(name, _): (Name, u16)| String::from_utf8_lossy(name.as_bytes()).into();
    players.map(text).collect()
}

#[test]
fn a_ninth_player_is_refused_until_one_is_deleted() {
    let (mut folder, mut pc) = (Folder::default(), Pc::new());
    for player in ["A", "B", "C=D", "name=E", "F F", "G", "H", "Tenletters"] {
        pc.win(player, "RANGE", Medal::Gold, 1);
    }
    pc.save(&mut folder).unwrap();
    let mut add = |player| add_player(&mut folder, &mut pc.scratch, &name(player));
    assert_eq!(add("b"), Err(CareerError::NameTaken));
    assert_eq!(add("Ida"), Err(CareerError::TooManyPlayers));

    let saved = pc.win("Ida", "FORT", Medal::Bronze, 1).save(&mut folder);
    assert_eq!(saved.unwrap_err(), "there are eight players already");
    (pc.careers.delete(&mut folder, &mut pc.scratch, &name("B"))).unwrap();
    pc.save(&mut folder).unwrap();
    assert_eq!(names(&mut folder)[..4], ["A", "Ida", "C=D", "name=E"]);
    assert_eq!(pc.summary(&mut folder, "Ida").medal_counts, [1, 0, 0]);
    assert_eq!(pc.summary(&mut folder, "B"), Summary::default());
}

#[test]
fn a_renamed_player_keeps_every_game_and_what_is_unsaved() {
    let (mut folder, mut tanks, mut subs) = (Folder::default(), Pc::new(), Pc::running("SUBS"));
    subs.win("Ann", "RANGE", Medal::Gold, 1);
    subs.win("Bob", "RANGE", Medal::Gold, 1);
    subs.save(&mut folder).unwrap();
    tanks.win("Ann", "RANGE", Medal::Silver, 1);
    let mut rename =
        |old, new| (tanks.careers).rename(&mut folder, &mut tanks.scratch, &name(old), &name(new));
    assert_eq!(rename("Ann", "BOB"), Err(CareerError::NameTaken));
    rename("Ann", "annabel").unwrap();
    rename("annabel", "Annabel").unwrap();
    tanks.save(&mut folder).unwrap();
    assert_eq!(names(&mut folder), ["Annabel", "Bob"]);
    assert_eq!(
        tanks.summary(&mut folder, "Annabel").medal_counts,
        [0, 1, 0]
    );
    assert_eq!(subs.summary(&mut folder, "Annabel").medal_counts, [0, 0, 1]);
}

#[test]
fn only_somebody_without_a_name_takes_their_career_to_the_one_that_they_type() {
    let (mut folder, mut pc) = (Folder::default(), Pc::new());
    pc.careers.change_player(&Name::USUAL);
    pc.win("Player", "RANGE", Medal::Gold, 1);
    pc.save(&mut folder).unwrap();
    for typed in ["Ann", "Bob"] {
        (pc.careers).follow_name(&mut folder, &mut pc.scratch, &name(typed));
        assert_eq!(names(&mut folder), ["Ann"]);
    }
}
