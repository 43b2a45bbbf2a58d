use std::vec::Vec;

use super::Priority::{Alarm, Background, Death, Hit, Kill, Notice, OwnShot};
use super::{MessageLine, MessageStyle, Priority, READING_TICKS};
use crate::far::Arena;
use crate::gfx::Canvas;
use crate::hal::Area;
use crate::math::{Random, seconds};

const SMALL: [Priority; 2] = [Background, Notice];
const IMPORTANT: [Priority; 5] = [OwnShot, Kill, Hit, Alarm, Death];
const FULL_TICKS: u16 = seconds(3);

/// Each message's content is its own priority.
type Line = MessageLine<Priority>;

fn post(line: &mut Line, priority: Priority) {
    line.post(MessageStyle::new(priority, 0, 3), priority);
}

fn line_with(priorities: &[Priority]) -> Line {
    let mut line = Line::default();
    for &priority in priorities {
        post(&mut line, priority);
    }
    line
}

fn wait(line: &mut Line, ticks: u16) {
    (0..ticks).for_each(|_| line.step());
}

fn shown(line: &Line) -> Option<Priority> {
    line.shown().map(|message| message.content)
}

fn play_out(mut line: Line) -> Vec<(Priority, u16)> {
    line.play_out_as(|&priority| priority)
}

#[test]
fn an_important_message_stays_its_full_time_under_a_flood_of_small_news() {
    for important in IMPORTANT {
        let mut line = line_with(&[Background, Notice, important]);
        for tick in 0..FULL_TICKS {
            SMALL.into_iter().for_each(|small| post(&mut line, small));
            assert_eq!(shown(&line), Some(important), "at tick {tick}");
            line.step();
        }
        assert_eq!(shown(&line), Some(Notice));
    }
}

#[test]
fn a_hit_and_a_shots_result_are_both_read_whichever_comes_first() {
    for order in [[Hit, OwnShot], [OwnShot, Hit]] {
        let expected = [(Hit, READING_TICKS), (OwnShot, FULL_TICKS)];
        assert_eq!(play_out(line_with(&order)), expected);
    }
}

#[test]
fn a_shots_result_outlasts_any_number_of_hits() {
    let mut line = line_with(&[OwnShot]);
    for _ in 0..100 {
        post(&mut line, Hit);
        wait(&mut line, 10);
    }
    assert_eq!(play_out(line).last(), Some(&(OwnShot, FULL_TICKS)));
}

#[test]
fn a_message_that_was_read_before_it_lost_the_line_does_not_come_back() {
    let mut line = line_with(&[OwnShot]);
    wait(&mut line, READING_TICKS);
    post(&mut line, Hit);
    assert_eq!(play_out(line), [(Hit, FULL_TICKS)]);
}

#[test]
fn small_news_waits_only_a_short_time() {
    assert_eq!(play_out(line_with(&[Hit, Notice])), [(Hit, FULL_TICKS)]);

    let mut line = line_with(&[Hit]);
    wait(&mut line, FULL_TICKS - 10);
    post(&mut line, Notice);
    assert_eq!(play_out(line), [(Hit, 10), (Notice, FULL_TICKS - 10)]);
}

#[test]
fn small_news_that_has_been_read_gives_way_to_smaller() {
    let mut line = line_with(&[Notice]);
    wait(&mut line, READING_TICKS);
    post(&mut line, Background);
    line.step();
    assert_eq!(shown(&line), Some(Background));
}

#[test]
fn a_kill_or_a_death_replaces_the_news_that_led_to_it() {
    assert_eq!(play_out(line_with(&[OwnShot, Kill])), [(Kill, FULL_TICKS)]);
    assert_eq!(
        play_out(line_with(&[Hit, Alarm, Kill, Death])),
        [(Death, READING_TICKS), (Kill, FULL_TICKS)]
    );
}

#[test]
fn a_full_line_drops_its_smallest_news() {
    let line = line_with(&[Background, Notice, Kill, OwnShot, Hit, Alarm, Notice]);
    let order: Vec<_> = play_out(line).iter().map(|seen| seen.0).collect();
    assert_eq!(order, [Alarm, Hit, Kill, OwnShot]);
}

#[test]
fn small_news_changes_nothing_about_when_important_messages_are_shown() {
    for seed in 0..50 {
        let mut random = Random::new(seed);
        let (mut quiet, mut noisy) = (Line::default(), Line::default());
        for _ in 0..2000 {
            if let Some(&important) = IMPORTANT.get(random.below(200) as usize) {
                post(&mut quiet, important);
                post(&mut noisy, important);
            }
            if let Some(&small) = SMALL.get(random.below(10) as usize) {
                post(&mut noisy, small);
            }
            let important = shown(&noisy).filter(|shown| IMPORTANT.contains(shown));
            assert_eq!(important, shown(&quiet), "seed {seed}");
            quiet.step();
            noisy.step();
        }
    }
}

#[test]
fn the_line_is_redrawn_only_when_it_changes() {
    let mut canvas = Canvas::new(&mut Arena::on_host(Canvas::PARAGRAPHS));
    let mut redraws =
        |line: &mut Line, hint| line.begin_redraw(&mut canvas, Area::new(0, 0, 99, 9), hint);
    let mut line = Line::default();
    assert!(redraws(&mut line, 0) && !redraws(&mut line, 0));
    assert!(redraws(&mut line, 1), "the hint changed");

    post(&mut line, Hit);
    assert!(redraws(&mut line, 1));
    post(&mut line, Notice);
    assert!(!redraws(&mut line, 2), "the hit hides both changes");
    post(&mut line, Hit);
    assert!(redraws(&mut line, 2), "it may have other words");

    wait(&mut line, FULL_TICKS);
    assert!(redraws(&mut line, 2), "the hit has gone");
    line.invalidate();
    assert!(redraws(&mut line, 2));
}
