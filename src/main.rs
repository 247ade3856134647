//! The `carnival` program.

fn main() -> std::process::ExitCode {
    pixel_carnival::run()
}
