//! The sound card. Without one, the game plays silently.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::event::{Event as SdlEvent, WindowEvent};

use super::{sdl_error, terminal};
use crate::audio::{Ambience, Cue, Mixer, MixerCommand, SAMPLE_RATE};
use crate::text::text;

/// The buffer lasts 12 ms, so that a sound comes with its picture.
const BUFFER_SAMPLES: u16 = 512;
/// How many commands can wait for the next buffer. If the device hangs, the rest are dropped.
const QUEUE: usize = 1024;
/// The time between tries to open a device, each of which holds up a frame.
const RETRY: Duration = Duration::from_secs(2);

struct Callback {
    mixer: Mixer,
    commands: Receiver<MixerCommand>,
}

impl AudioCallback for Callback {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        for command in self.commands.try_iter() {
            self.mixer.obey(command);
        }
        self.mixer.fill(output);
    }
}

pub struct Speaker {
    sdl: Sdl,
    output: Option<Output>,
    last_try: Instant,
    /// Whether the device has gone, and so is sought until it is back.
    is_lost: bool,
}

impl Speaker {
    pub fn open(sdl: &Sdl) -> Self {
        let output = Output::open(sdl).inspect_err(|error| terminal::warn(format!("{error:#}")));
        Self { sdl: sdl.clone(), output: output.ok(), last_try: Instant::now(), is_lost: false }
    }

    /// Where there never was a device, one is sought only when the player comes back to the window.
    pub fn notice(&mut self, event: &SdlEvent) {
        if let SdlEvent::Window { win_event: WindowEvent::FocusGained, .. } = event {
            self.seek_device();
        }
    }

    /// A window that is out of sight is `hushed`: it makes no sound, and takes no time to make it.
    pub fn play(&mut self, ambience: Ambience, cues: Vec<Cue>, hushed: bool) {
        // SDL never starts a stopped device again. Closing it also lets go of a dead sound server.
        self.is_lost |=
            self.output.take_if(|output| output.device.status() == AudioStatus::Stopped).is_some();
        if self.is_lost && !hushed {
            self.seek_device();
        }
        let Some(Output { device, feed }) = &mut self.output else { return };
        match (hushed, device.status()) {
            (true, AudioStatus::Playing) => device.pause(),
            (false, AudioStatus::Paused) => device.resume(),
            _ => {}
        }
        feed.send(ambience, cues, hushed);
    }

    fn seek_device(&mut self) {
        if self.output.is_none() && self.last_try.elapsed() >= RETRY {
            self.output = Output::open(&self.sdl).ok();
            (self.last_try, self.is_lost) = (Instant::now(), self.is_lost && self.output.is_none());
        }
    }
}

struct Output {
    device: AudioDevice<Callback>,
    feed: Feed,
}

impl Output {
    /// Opens the default device, paused.
    fn open(sdl: &Sdl) -> Result<Self> {
        let (feed, commands) = Feed::new();
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(1),
            samples: Some(BUFFER_SAMPLES),
        };
        let callback = |_| Callback { mixer: Mixer::default(), commands };
        let device = (sdl.audio().and_then(|audio| audio.open_playback(None, &wanted, callback)))
            .map_err(sdl_error)
            .context(text!("no sound"))?;
        Ok(Self { device, feed })
    }
}

/// The channel to one mixer, and the ambience that was last sent on it.
struct Feed {
    commands: SyncSender<MixerCommand>,
    ambience: Ambience,
}

impl Feed {
    fn new() -> (Self, Receiver<MixerCommand>) {
        let (commands, receiver) = sync_channel(QUEUE);
        (Self { commands, ambience: Ambience::default() }, receiver)
    }

    fn send(&mut self, ambience: Ambience, cues: Vec<Cue>, hushed: bool) {
        // A paused device takes nothing, so these would all sound at once when it resumed.
        if hushed {
            return;
        }
        if ambience != self.ambience && self.commands.try_send(MixerCommand::Set(ambience)).is_ok()
        {
            self.ambience = ambience;
        }
        for cue in cues {
            let _ = self.commands.try_send(MixerCommand::Play(cue));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Sound;

    #[test]
    fn sounds_are_dropped_while_hushed_and_the_music_catches_up_afterwards() {
        let (mut feed, mixer) = Feed::new();
        let ambience = Ambience { music_volume: 30, ..Ambience::default() };
        feed.send(ambience, vec![Sound::MenuBack.into()], true);
        feed.send(ambience, vec![Sound::Saved.into()], false);
        let heard: Vec<MixerCommand> = mixer.try_iter().collect();
        assert!(matches!(
            &heard[..],
            [MixerCommand::Set(set), MixerCommand::Play(cue)]
                if *set == ambience && cue.sound == Sound::Saved
        ));
    }
}
