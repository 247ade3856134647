//! Parade's balance, as its pilots find it. Name parts to run only those.

use anyhow::{Result, ensure};
use pixel_carnival::PARADE_SURVEYS;

fn main() -> Result<()> {
    let names = PARADE_SURVEYS.map(|(name, _)| name);
    // Cargo passes `--bench` to every benchmark.
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    for name in &wanted {
        ensure!(
            names.contains(&name.as_str()),
            "no part is called {name}: give some of {}",
            names.join(", ")
        );
    }
    for (name, survey) in PARADE_SURVEYS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            survey();
        }
    }
    Ok(())
}
