//! The `carnival` program.

// So that a double click opens no console beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    pixel_carnival::run()
}
