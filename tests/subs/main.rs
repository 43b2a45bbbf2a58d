//! Pingdeep: its rules, its captains, and the whole program alone and on a network.

mod captains;
mod network;
mod program;
mod rig;
mod rules;
mod scene;
mod views;
