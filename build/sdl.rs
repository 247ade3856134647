//! With headers missing, the bundled SDL builds without a window or sound, and cargo caches that.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// What the game needs, and the drivers of which any one provides it.
const NEEDS: [(&str, &[&str]); 2] = [
    ("open a window", &["VIDEO_DRIVER_X11", "VIDEO_DRIVER_WAYLAND"]),
    ("play sound", &["AUDIO_DRIVER_ALSA", "AUDIO_DRIVER_PULSEAUDIO", "AUDIO_DRIVER_PIPEWIRE"]),
];

pub fn check() -> Result<()> {
    let bundled_on_linux = env::var_os("CARGO_FEATURE_BUNDLED").is_some()
        && env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux");
    if !bundled_on_linux {
        return Ok(());
    }
    let root = env::var_os("DEP_SDL2_ROOT").context("sdl2-sys did not say where it built SDL")?;
    let path = PathBuf::from(root).join("include/SDL2/SDL_config.h");
    let config =
        fs::read_to_string(&path).with_context(|| format!("reading {}", path.display()))?;
    for (need, drivers) in NEEDS {
        ensure!(
            drivers.iter().any(|driver| config.contains(&format!("#define SDL_{driver} 1"))),
            "SDL was built without the headers that it needs to {need}. Mend it with: \
             scripts/setup && cargo clean -p sdl2-sys && cargo clean --release -p sdl2-sys"
        );
    }
    Ok(())
}
