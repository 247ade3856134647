//! Asks which run to continue, when a game has several that are suspended.

use super::menu::{self, Press};
use super::play::PlayScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::Sound;
use crate::catalogue::Game;
use crate::gfx::{Align, DrawList};
use crate::keys::Key;
use crate::runs::{RunKind, Suspended};
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, Columns, List, words};

const RUNS: List = List::new(15, Bands::Every).spaced().scrolling(8).opening();
const COLUMNS: Columns<3> =
    Columns([(12, 156, Align::Left), (170, 50, Align::Right), (224, 38, Align::Right)]);

pub struct SuspendedScene {
    /// The latest first.
    runs: Vec<Suspended>,
    chosen: usize,
}

impl SuspendedScene {
    pub const KEY: Key = Key::letter('C');

    /// Goes on with a game's run, or asks which if it has several.
    pub fn open(game: &Game, context: &mut Context) -> Transition {
        let runs: Vec<Suspended> = context.runs.suspended_in(game).cloned().collect();
        match &runs[..] {
            [] => Transition::Stay,
            [only] => resume(only, context),
            _ => Transition::push(Self { runs, chosen: 0 }),
        }
    }
}

fn resume(run: &Suspended, context: &mut Context) -> Transition {
    let scene =
        PlayScene::resume(|other| (other.id, other.summary) == (run.id, run.summary), context);
    context.or_refuse(scene).map_or(Transition::Stay, Transition::replace)
}

/// The name of its set, with its kind unless that is ordinary.
pub fn name_of(run: &Suspended) -> String {
    let set = match run.set.as_ref().zip(run.game.levels.as_ref()) {
        _ if run.kind == RunKind::Daily => return "Daily challenge".into(),
        Some(((id, _), levels)) if id == levels.standard.id => run.game.booth.name,
        Some(((id, name), levels)) => levels.built_in(id).map_or(name.as_str(), |set| set.title),
        None => run.game.booth.name,
    };
    if run.kind == RunKind::Ordinary { set.into() } else { format!("{set}, {}", run.kind.slug()) }
}

impl Scene for SuspendedScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Choose | Press::Other(Self::KEY)) => {
                return resume(&self.runs[self.chosen], context);
            }
            Some(Press::Select(run)) => self.chosen = run,
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Move(way)) => {
                self.chosen = menu::step(self.chosen, self.runs.len(), way);
                context.play_sound(Sound::MenuMove);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let size = (300, RUNS.height(self.runs.len()) + 84);
        let inside = widgets::dialog(list, size, 16, "Continue which run?", context.age);
        COLUMNS.draw(list, inside.row(19, 12), ["", "Score", "Time"].map(|name| (QUIET, name)));
        let rows = inside.below(32);
        RUNS.draw(
            list,
            rows.column(0, rows.w - 4),
            self.runs.len(),
            Some(self.chosen),
            |list, index, row| {
                let run = &self.runs[index];
                let (score, time) = (run.summary.score.to_string(), words::clock(run.summary.time));
                COLUMNS.draw(list, row, [(BODY, name_of(run)), (CAPTION, score), (BODY, time)]);
            },
        );
        RUNS.draw_scroll_bar(list, rows, self.runs.len(), self.chosen);
        let hints = [
            Hint::new([Key::UP, Key::DOWN], "Move"),
            Hint::new([Key::ENTER], "Continue"),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        widgets::hints(list, inside.foot(14), &hints);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { overlay: true, letters: &[Self::KEY], ..Behaviour::default() }
    }
}
