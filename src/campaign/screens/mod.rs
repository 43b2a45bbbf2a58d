//! The screens of a career: the campaign's map, the list of missions, what comes before and after
//! each mission, and the players. The engine leads from one to the next.
//!
//! They keep their pictures and lists in the game's spare block, and so take no memory of their own.

mod briefing;
mod button_bar;
mod catalogue;
mod chart;
mod debriefing;
mod ending;
mod map;
mod marks;
mod mission_page;
mod players;
mod problem;
mod totals;
mod wording;

pub use briefing::{Briefing, BriefingChoice};
pub use catalogue::Catalogue;
pub use chart::Chart;
pub use debriefing::{Debriefing, DebriefingChoice, Occasion};
pub use ending::show_ending;
pub use map::{MapChoice, show_map};
pub use marks::{MARKS_BYTES, draw_medal_counts, load_marks};
pub use mission_page::{MissionPage, PageChoice};
pub use players::{PlayersOf, show_players};
pub use problem::{show_mistake, show_unreadable_career};
pub use wording::PlayTime;
