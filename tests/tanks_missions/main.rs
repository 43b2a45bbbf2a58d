//! Craterfall's missions, played without a screen.

mod campaign;
mod field;
mod marks;
mod program;
mod random_files;
mod rules;
