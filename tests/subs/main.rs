//! Pingdeep: its rules, its captains, its missions, and the whole program alone and on a network.

mod campaign;
mod captains;
mod missions;
mod network;
mod program;
mod rig;
mod rules;
mod scene;
mod scores;
mod sonar;
mod views;
mod weapons;
