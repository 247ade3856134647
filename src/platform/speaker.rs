//! The sound card. Without one, the game plays silently.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::{Context, Result};
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use super::sdl_error;
use crate::audio::{Ambience, Command, Cue, Mixer, SAMPLE_RATE};

/// 12 ms, so that a sound comes with its picture.
const BUFFER_SAMPLES: u16 = 512;
/// Commands wait here for the next buffer. If the device hangs, the rest are dropped.
const QUEUE: usize = 1024;

struct Callback {
    mixer: Mixer,
    commands: Receiver<Command>,
}

impl AudioCallback for Callback {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        self.commands.try_iter().for_each(|command| self.mixer.obey(command));
        self.mixer.fill(output);
    }
}

pub struct Speaker {
    device: AudioDevice<Callback>,
    commands: SyncSender<Command>,
    ambience: Ambience,
}

impl Speaker {
    pub fn open(sdl: &Sdl) -> Result<Self> {
        let (sender, commands) = sync_channel(QUEUE);
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(1),
            samples: Some(BUFFER_SAMPLES),
        };
        let callback = |_| Callback { mixer: Mixer::default(), commands };
        let device = (sdl.audio().and_then(|audio| audio.open_playback(None, &wanted, callback)))
            .map_err(sdl_error)
            .context("no sound")?;
        device.resume();
        Ok(Self { device, commands: sender, ambience: Ambience::default() })
    }

    /// A window that is out of sight makes no sound, and takes no time to make it.
    pub fn set_hushed(&self, hushed: bool) {
        match (hushed, self.device.status()) {
            (true, AudioStatus::Playing) => self.device.pause(),
            (false, AudioStatus::Paused) => self.device.resume(),
            _ => {}
        }
    }

    pub fn play(&mut self, ambience: Ambience, cues: Vec<Cue>) {
        if ambience != self.ambience && self.commands.try_send(Command::Set(ambience)).is_ok() {
            self.ambience = ambience;
        }
        for cue in cues {
            let _ = self.commands.try_send(Command::Play(cue));
        }
    }
}
