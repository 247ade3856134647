//! A party's figures. Name some to measure only those: turns, mismatches, load, traffic.

fn main() -> anyhow::Result<()> {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    pixel_carnival::survey_a_party(env!("CARGO_BIN_EXE_carnival"), &names)
}
