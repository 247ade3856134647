//! The whole arcade, driven by keys and read from its draw list, with no window.

mod accessibility;
mod duel;
mod editor;
mod flashes;
mod game_over;
mod golden;
mod layering;
mod levels;
mod menus;
mod play;
mod recordings;
mod screens;
mod settings;
mod traces;

use std::path::PathBuf;
use std::rc::Rc;

use jiff::tz::TimeZone;
use tempfile::TempDir;

use crate::audio::Sound;
use crate::games::Ticks;
use crate::keys::Key;
use crate::platform::Picture;
use crate::scenes::{Arcade, Calendar, Event};
use crate::store::{Entry, Folders, ScoreFile, TableId};

const NEW_YEAR: Calendar =
    Calendar { now: || "2027-01-01T12:00:00Z".parse().unwrap(), zone: || TimeZone::UTC };

/// A data folder, which outlives any one launch.
#[derive(Clone)]
struct Home(Rc<TempDir>);

impl Home {
    fn new() -> Self {
        Self(Rc::new(TempDir::new().unwrap()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        crate::store::replace(&self.path(name), contents.as_ref()).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// In the arguments, `~` stands for the folder.
    fn try_launch(&self, arguments: &str, calendar: Calendar) -> anyhow::Result<Visit> {
        let root = self.0.path().to_str().unwrap();
        let arguments: Vec<String> =
            arguments.split_whitespace().map(|word| word.replace('~', root)).collect();
        let mut folders = Folders::all_in(root.into());
        folders.imports = vec![self.path("lbreakout")];
        let arcade = crate::cli::open_unseen(
            &arguments.iter().map(String::as_str).collect::<Vec<_>>(),
            folders,
            calendar,
        )?;
        Ok(Visit { arcade, home: self.clone() })
    }

    fn launch(&self, arguments: &str) -> Visit {
        self.try_launch(arguments, NEW_YEAR).unwrap()
    }

    fn save_scores(&self, scores: impl IntoIterator<Item = (TableId, Entry)>) -> &Self {
        let mut file = ScoreFile::new(self.path("scores.bin"));
        scores.into_iter().for_each(|(table, entry)| file.add(table, entry));
        file.save().unwrap();
        self
    }

    /// Every score on disk, as `game variant initials score`.
    fn scores(&self) -> Vec<String> {
        let mut file = ScoreFile::new(self.path("scores.bin"));
        file.load().unwrap();
        let rows = file
            .book()
            .tables()
            .iter()
            .flat_map(|table| table.entries.iter().map(move |entry| (&table.id, entry)));
        rows.map(|(id, entry)| {
            format!("{} {} {} {}", id.game.slug(), id.variant, entry.initials, entry.summary.score)
        })
        .collect()
    }
}

fn launch(arguments: &str) -> Visit {
    Home::new().launch(arguments)
}

fn key(name: &str) -> Key {
    Key::from_us_name(name).unwrap_or_else(|| panic!("no key is called {name}"))
}

/// One launch of the arcade.
struct Visit {
    arcade: Arcade,
    home: Home,
}

impl Visit {
    fn send(&mut self, event: Event) -> &mut Self {
        self.arcade.handle_event(event);
        self
    }

    fn down(&mut self, name: &str) -> &mut Self {
        self.send(Event::KeyDown(key(name)))
    }

    fn up(&mut self, name: &str) -> &mut Self {
        self.send(Event::KeyUp(key(name)))
    }

    /// Presses each key in turn, for one tick.
    fn tap(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.down(name).ticks(1).up(name);
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        assert!(self.arcade.takes_text());
        text.chars().fold(self, |visit, character| visit.send(Event::Text(character)))
    }

    fn ticks(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.arcade.update());
        self
    }

    fn wait(&mut self, millis: u32) -> &mut Self {
        self.ticks(Ticks::millis(millis).0)
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20_000 {
            if done(self) {
                return self;
            }
            self.ticks(12);
        }
        panic!("it never came; on screen: {}", self.screen());
    }

    /// For what another thread is working on, which game time does not hurry.
    #[track_caller]
    fn until_ready(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..6000 {
            if done(self.ticks(1)) {
                return self;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("it never came; on screen: {}", self.screen());
    }

    /// Waits for the game-over screen, and until that listens.
    #[track_caller]
    fn until_game_over(&mut self) -> &mut Self {
        self.until(|visit| visit.title() == "Game over").wait(500)
    }

    /// Steers a snake that is waiting into the top wall.
    fn crash(&mut self) -> &mut Self {
        self.tap("W").until_game_over()
    }

    fn title(&self) -> String {
        self.arcade.window_title().replace(" - Pixel Carnival", "")
    }

    /// The text that is meant to be read, in the order of drawing, with `|` between the pieces.
    fn screen(&self) -> String {
        let list = self.arcade.draw();
        let labels = list.labels().iter().filter(|label| !label.dimmed && !label.text.is_empty());
        labels.fold("|".into(), |screen, label| screen + &label.text + "|")
    }

    fn sees(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.sees(text), "{text:?} is not in {}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.sees(text), "{text:?} is in {}", self.screen());
        self
    }

    #[track_caller]
    fn is_titled(&mut self, title: &str) -> &mut Self {
        assert_eq!(self.title(), title);
        self
    }

    /// The sounds since the last call.
    fn heard(&mut self) -> Vec<Sound> {
        self.arcade.take_cues().into_iter().map(|cue| cue.sound).collect()
    }

    fn picture(&self) -> Picture {
        Picture::of(&self.arcade.draw(), self.arcade.palette()).unwrap()
    }

    /// Where a sprite's first frame is drawn.
    fn find(&self, sprite: crate::gfx::Sprite) -> Option<crate::gfx::Point> {
        self.arcade.draw().commands().iter().find_map(|command| match *command {
            crate::gfx::Command::Blit { from, to, .. } if from == sprite.frame(0) => Some(to),
            _ => None,
        })
    }

    /// Closes the window.
    fn close(&mut self) -> Home {
        self.send(Event::Closing);
        self.arcade.finish().unwrap();
        self.home.clone()
    }

    /// Lets the writes under way end, and gives no scene the chance to save.
    fn kill(mut self) -> Home {
        self.arcade.context().flush();
        self.home
    }
}
