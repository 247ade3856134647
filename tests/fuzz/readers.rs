//! The target of `scripts/fuzz`.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    init: {
        let corpus = std::path::PathBuf::from(std::env::args().nth(1).expect("a corpus is named"));
        for (number, seed) in pixel_carnival::fuzzing::seeds().into_iter().enumerate() {
            // A file in the folder's place is a finding that is being played again.
            let _ = std::fs::write(corpus.join(format!("seed-{number}")), seed);
        }
    },
    |input: &[u8]| pixel_carnival::fuzzing::read_anything(input)
);

#[cfg(not(fuzzing))]
fn main() -> Result<(), &'static str> {
    Err("run scripts/fuzz, which builds this for libFuzzer")
}
