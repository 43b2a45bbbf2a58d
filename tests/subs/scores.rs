//! The best scores, and those that the first release saved.

use fronts::far::Arena;
use fronts::games::subs::{BestScores, ScoreEntry, Verdict};
use headless::Headless;

const FILE: &str = r"SUBS\SCORES.DAT";
const FIRST_RELEASE: &[u8] = include_bytes!("../fixtures/first-release/SUBS/SCORES.DAT");

fn entry(verdict: Verdict, score: u16, skill: u8) -> ScoreEntry {
    let mut entry = ScoreEntry {
        verdict,
        skill: Some(skill),
        ..ScoreEntry::default()
    };
    entry.deeds.score = score;
    entry
}

fn with_file(bytes: &[u8]) -> (Headless, BestScores) {
    let machine = Headless::with_files("", [(FILE.to_owned(), bytes.to_vec())].into());
    (
        machine,
        BestScores::new(&mut Arena::on_host(BestScores::PARAGRAPHS)),
    )
}

#[test]
fn old_entries_survive_a_new_one_and_rank_between_the_wins_and_the_losses() {
    let (mut machine, mut scores) = with_file(FIRST_RELEASE);
    let old = scores.read(&mut machine).unwrap();
    assert_eq!(machine.files[FILE], FIRST_RELEASE);
    let [lost, won, harder] = [
        entry(Verdict::Lost, 900, 0),
        entry(Verdict::Won, 100, 0),
        entry(Verdict::Won, 100, 2),
    ];
    assert_eq!(
        [lost, won, harder].map(|it| scores.enter(&mut machine, it).unwrap()),
        [Some(2), Some(0), Some(0)]
    );
    assert_eq!(machine.files[FILE][..6], *b"PING\x02\0");
    assert_eq!(
        scores.read(&mut machine).unwrap()[..5],
        [harder, won, old[0], old[1], lost]
    );
    assert_eq!(
        (old[0].deeds.score, old[0].verdict, old[0].skill),
        (300, Verdict::Unknown, None)
    );
}

#[test]
fn a_damaged_old_file_and_a_newer_one_are_reported_and_left_alone() {
    for (place, value) in [(20, 0xFF), (4, 3)] {
        let mut bytes = FIRST_RELEASE.to_vec();
        bytes[place] = value;
        let (mut machine, mut scores) = with_file(&bytes);
        assert!(
            scores
                .enter(&mut machine, entry(Verdict::Won, 500, 1))
                .is_err()
        );
        assert_eq!(machine.files[FILE], bytes);
    }
}
