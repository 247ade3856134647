//! Bakes `assets/` into the binary, and checks that SDL was built with what the game needs.

#[path = "build/mod.rs"]
mod bake;

fn main() {
    if let Err(error) = bake::run() {
        println!("cargo::error={error:#}");
    }
}
