//! The screens before a meeting and between its races.

pub mod front;
pub mod garage;
pub mod lineup;
pub mod picker;
pub mod question;
pub mod results;
pub mod setup;
pub mod showroom;
