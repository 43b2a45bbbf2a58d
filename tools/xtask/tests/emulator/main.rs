//! Tests that run the DOS programs in an emulator. Each file is one topic.

mod any_game;
mod route;
mod support;

mod big_code;
mod devices;
mod files;
mod hardening;
mod hazards;
mod hot_seat;
mod kernels;
mod launcher;
mod link_step;
mod memory;
mod midpak;
mod missions;
mod music;
mod naval;
mod nbipx;
mod netbios_client;
mod pc_speaker;
mod racer;
mod refusals;
mod release_files;
mod server;
mod settings;
mod sound;
mod space;
mod subs;
mod tanks;
mod war;
mod ways_out;
