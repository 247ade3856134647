//! Asks which run to continue, when a game has several that are suspended.

use std::sync::Arc;

use super::end_run::EndRunScene;
use super::menu::{self, Press};
use super::play::PlayScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::Sound;
use crate::catalogue::Game;
use crate::gfx::{Align, DrawList};
use crate::keys::Key;
use crate::runs::Recording;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, Columns, List, words};

const RUNS: List = List::new(15, Bands::Every).spaced().scrolling(8).opening();
const COLUMNS: Columns<3> =
    Columns([(12, 156, Align::Left), (170, 50, Align::Right), (224, 38, Align::Right)]);

pub struct SuspendedScene {
    game: &'static Game,
    /// The game's suspended runs, the latest first. Never empty.
    runs: Vec<Arc<Recording>>,
    chosen: usize,
}

impl SuspendedScene {
    pub const KEY: Key = Key::letter('C');

    /// Goes on with a game's run, or asks which if it has several.
    pub fn open(game: &'static Game, context: &mut Context) -> Transition {
        context.player.reload();
        let runs = context.player.suspended_in(game);
        match &runs[..] {
            [] => Transition::Stay,
            [only] => resume(only, context),
            _ => Transition::push(Self { game, runs, chosen: 0 }),
        }
    }
}

fn resume(run: &Recording, context: &mut Context) -> Transition {
    let scene = PlayScene::resume(run, context);
    context.or_refuse(scene).map_or(Transition::Stay, Transition::replace)
}

impl Scene for SuspendedScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Choose | Press::Other(Self::KEY)) => {
                return resume(&self.runs[self.chosen], context);
            }
            Some(Press::Other(EndRunScene::END)) => {
                return EndRunScene::for_listed_run(&self.runs[self.chosen], context);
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

    /// A run may have been ended here, or played on by another copy of the game.
    fn update(&mut self, context: &mut Context) -> Transition {
        let runs = context.player.suspended_in(self.game);
        if runs.is_empty() {
            return Transition::Pop;
        }
        (self.chosen, self.runs) = (self.chosen.min(runs.len() - 1), runs);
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
                let summary = run.result.summary;
                let (score, time) = (summary.score.to_string(), words::clock(summary.time));
                COLUMNS.draw(
                    list,
                    row,
                    [(BODY, run.name().to_string()), (CAPTION, score), (BODY, time)],
                );
            },
        );
        RUNS.draw_scroll_bar(list, rows, self.runs.len(), self.chosen);
        let hints = [
            Hint::new([Key::UP, Key::DOWN], "Move"),
            Hint::new([Key::ENTER], "Continue"),
            context.hint(EndRunScene::END, "End it"),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        widgets::hints(list, inside.foot(14), &hints);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { overlay: true, letters: &[Self::KEY, EndRunScene::END], ..Behaviour::default() }
    }
}
