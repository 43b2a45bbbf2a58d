//! What each game's file in `src/bin` consists of.

/// Makes the program that plays a game.
///
/// Cargo finds the files in `src/bin` by itself, and so also builds them for the host. There the
/// program only says how to run the real one.
#[macro_export]
macro_rules! game_program {
    ($game:ty) => {
        #[cfg(target_os = "none")]
        $crate::program!($crate::engine::run::<$game>);

        #[cfg(not(target_os = "none"))]
        fn main() -> std::process::ExitCode {
            let name = env!("CARGO_BIN_NAME");
            eprintln!("This is a DOS program. Start it with `cargo xtask play {name}`.");
            std::process::ExitCode::FAILURE
        }
    };
}
