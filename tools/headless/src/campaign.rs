//! The standard that every game's campaign is held to.

use fronts::campaign::Career;

use crate::batch;

/// In the campaign's order.
pub fn mission_names<C: Career>() -> Vec<String> {
    let stops = C::CAMPAIGN.expect("the game has a campaign").stops;
    stops.iter().map(|stop| stop.name().to_string()).collect()
}

/// The median of some sorted times in seconds, as minutes and seconds.
pub fn median_time(times: &[u16]) -> String {
    let middle = times.get(times.len() / 2);
    middle.map_or("-".into(), |time| format!("{}:{:02}", time / 60, time % 60))
}

/// Prints a table of the campaign, and fails unless `pilot` wins each mission on 60% of the seeds
/// and an idle player wins none.
///
/// `wins` is given a mission's name, a pilot or none, and a number of seeds. It returns how long
/// each win took, in seconds and sorted.
pub fn assert_only_the_pilot_wins<C: Career, Pilot: Copy>(
    pilot: Pilot,
    wins: impl Fn(&str, Option<Pilot>, u32) -> Vec<u16>,
) {
    let seeds = batch(20);
    println!("| Mission | Pilot's wins of {seeds} | Median time | Idle wins |");
    let mut failures = Vec::new();
    for name in mission_names::<C>() {
        let times = wins(&name, Some(pilot), seeds);
        let idle_wins = wins(&name, None, seeds).len();
        let (pilot_wins, median) = (times.len(), median_time(&times));
        println!("| {name} | {pilot_wins} | {median} | {idle_wins} |");
        // Of two seeds, that asks for one.
        if pilot_wins < seeds as usize * 6 / 10 || idle_wins > 0 {
            failures.push(name);
        }
    }
    assert_eq!(failures, [""; 0]);
}
