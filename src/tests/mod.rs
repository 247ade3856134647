//! The whole arcade, driven by keys and read from its draw list, with no window.

mod accessibility;
mod daily;
mod codes;
mod duel;
mod ending_runs;
mod exports;
mod fair_credit;
mod kept_work;
mod random_work;
mod pointer;
mod presses;
mod truth;
mod feats;
mod keyboards;
mod pilots;
mod prizes;
mod races;
mod reach;
mod tours;
mod editor;
mod every_screen;
mod fair_sprint;
pub mod fixtures;
mod flashes;
mod game_over;
mod golden;
mod languages;
mod layering;
mod levels;
mod lost_work;
mod menus;
mod new_game;
mod odd_boards;
mod pads;
mod parade;
mod party;
mod play;
mod recordings;
mod screens;
mod settings;
mod tiny_game;
pub mod traces;
mod twists;
mod walks;

use std::path::PathBuf;
use std::rc::Rc;

use jiff::tz::TimeZone;
use tempfile::TempDir;

use self::pilots::{daily_plan, seeded_plan};
use crate::audio::Sound;
use crate::catalogue::Catalogue;
use crate::core::{TableId, Ticks};
use crate::games;
use crate::gfx::Point;
use crate::keys::{Device, Key};
use crate::party::{Hosting, Line, Network};
use crate::platform::desktop::Picture;
use crate::player::{Calendar, Host, Platform};
use crate::runs::Recording;
use crate::scenes::{Arcade, Event, Opening};
use crate::store::{Entry, Files, Folders, ScoreBook, Table};
use crate::testing::{BetweenFrames, TroubledDisk, book_of, data_in, disk, folders_in};

const NEW_YEAR: Calendar =
    Calendar { now: || "2027-01-01T12:00:00Z".parse().unwrap(), zone: || TimeZone::UTC };

/// Windows, in their own units.
const DESKTOP: Point = Point::new(1440, 810);
const PHONE: Point = Point::new(390, 844);
const SMALL_PHONE: Point = Point::new(360, 640);
const SIDEWAYS: Point = Point::new(844, 390);

/// With no party the game opens no socket, and every test that uses this holds it to that.
struct Unplugged;

impl Network for Unplugged {
    fn dial(&self, socket: &str) -> Box<dyn Line> {
        panic!("the game dialled {socket}")
    }

    fn host(&self, _: Catalogue) -> anyhow::Result<Box<dyn Hosting>> {
        anyhow::bail!("there is no network")
    }
}

/// A data folder, which outlives any one launch.
#[derive(Clone)]
struct Home {
    folder: Rc<TempDir>,
    disk: TroubledDisk,
    games: Catalogue,
    platform: Platform,
    network: Rc<dyn Network>,
}

impl Home {
    fn new() -> Self {
        Self {
            folder: Rc::new(TempDir::new().unwrap()),
            disk: TroubledDisk::default(),
            games: games::ALL,
            platform: Platform::Desktop,
            network: Rc::new(Unplugged),
        }
    }

    fn in_a_browser() -> Self {
        Self { platform: Platform::Browser, ..Self::new() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        disk().write(&self.path(name), contents.as_ref()).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// In the arguments, `~` stands for the folder.
    fn try_launch(&self, arguments: &str, calendar: Calendar) -> anyhow::Result<Visit> {
        self.launch_in(folders_in(self.folder.path()), arguments, calendar)
    }

    fn launch_in(
        &self,
        folders: Folders,
        arguments: &str,
        calendar: Calendar,
    ) -> anyhow::Result<Visit> {
        let root = self.folder.path().to_str().unwrap();
        let arguments: Vec<String> =
            arguments.split_whitespace().map(|word| word.replace('~', root)).collect();
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let runner = Rc::new(BetweenFrames::default());
        let host = Host {
            files: Files::new(self.disk.clone()),
            folders,
            runner: runner.clone(),
            network: self.network.clone(),
            calendar,
            platform: self.platform,
            site: (self.platform == Platform::Browser).then(|| "https://fair.example/play/".into()),
        };
        Ok(Visit {
            arcade: crate::cli::open_unseen(&arguments, self.games, host)?,
            runner,
            home: self.clone(),
        })
    }

    fn launch(&self, arguments: &str) -> Visit {
        self.try_launch(arguments, NEW_YEAR).unwrap()
    }

    /// The scores on disk.
    fn book(&self) -> ScoreBook {
        let (book, repaired) = data_in(&disk(), self.folder.path()).scores.load();
        repaired.unwrap();
        book
    }

    fn save_scores(&self, scores: impl IntoIterator<Item = (TableId, Entry)>) -> &Self {
        data_in(&disk(), self.folder.path()).scores.save(&book_of(scores)).unwrap();
        self
    }

    /// Every score on disk, as `game variant initials score`.
    fn scores(&self) -> Vec<String> {
        let row = |(Table { id, .. }, entry): (&Table, &Entry)| {
            format!("{} {} {} {}", id.game, id.variant, entry.initials, entry.result.summary.score)
        };
        self.book().entries().map(row).collect()
    }

    fn recording(&self, name: &str) -> anyhow::Result<Recording> {
        Recording::read(&disk(), &self.path(&format!("recordings/{name}")), self.games)
    }

    /// The run that was filed last.
    fn last_recording(&self) -> anyhow::Result<Recording> {
        self.recording(self.read("recordings/ledger.txt").lines().last().unwrap())
    }
}

fn launch(arguments: &str) -> Visit {
    Home::new().launch(arguments)
}

/// A visit to the site by an upright phone.
fn on_a_phone(home: Home, arguments: &str) -> Visit {
    let mut visit = Home { platform: Platform::Browser, ..home }.launch(arguments);
    visit.on(PHONE, Device::Touch).ticks(1);
    visit
}

fn key(name: &str) -> Key {
    Key::from_us_name(name).unwrap_or_else(|| panic!("no key is called {name}"))
}

/// One launch of the arcade.
struct Visit {
    arcade: Arcade,
    runner: Rc<BetweenFrames>,
    home: Home,
}

impl Visit {
    /// Lays the screen out for a window and a device, with no pause.
    fn on(&mut self, room: Point, device: Device) -> &mut Self {
        let context = self.arcade.context();
        (context.room, context.device) = (Some(room), device);
        self
    }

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

    fn drop_file(&mut self, name: &str) -> &mut Self {
        self.arcade.receive(Opening::File(self.home.path(name)));
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        assert!(self.arcade.takes_text());
        text.chars().fold(self, |visit, character| visit.send(Event::Text(character)))
    }

    fn ticks(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.arcade.update();
            self.runner.step();
        }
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

    /// For a message with a path in it, whose lines break elsewhere on each system.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.replace('|', " ").contains(text), "{text:?} is not in {screen}");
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
            crate::gfx::DrawCommand::Blit { from, to, .. } if from == sprite.frame(0) => Some(to),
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
    fn kill(self) -> Home {
        while self.runner.step() {}
        self.home
    }
}
