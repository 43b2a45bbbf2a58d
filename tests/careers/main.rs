//! Careers in whole programs, worked as a player works them. The store's own tests are beside it.

mod campaign;
mod players;
mod rig;
mod together;
mod totals;
