//! The level editor, for bricks and mazes alike, by keyboard alone.

mod audition;
mod drawing;
mod history;
mod options;
mod tools;

use std::sync::Arc;

use self::audition::Audition;
use self::history::History;
use self::options::Options;
use self::tools::{Brush, Shape, Tools};
use super::menu;
use super::play::PlayScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::games::levels::{AnySet, Course};
use crate::games::{Direction, Setup, Ticks, bricks, snake};
use crate::gfx::DrawList;
use crate::keys::Key;
use crate::store::draft::{Draft, Problem, WorkFile};
use crate::view::hud::Headline;

const ERASE: Key = Key::at('X');
const BRUSH_BACK: Key = Key::at('B');
const LINE: Key = Key::at('L');
const RECTANGLE: Key = Key::at('R');
const MIRROR: Key = Key::at('V');
const UNDO: Key = Key::at('Z');
const REDO: Key = Key::at('Y');
const PLAY: Key = Key::at('P');
const AUDITION: Key = Key::at('A');
const SAVE: Key = Key::at('S');
const DISCARD: Key = Key::at('D');

/// The most work that a kill can cost.
const SPARE_DELAY: Ticks = Ticks::millis(500);

enum Mode {
    Drawing,
    Options(Options),
    /// Asks what to do with unsaved work.
    Leaving,
    /// Asks whether to go on from a draft that was never saved.
    Recovering,
}

pub struct EditorScene {
    file: WorkFile,
    history: History,
    /// What there is no need to save.
    saved: Draft,
    tools: Tools,
    mode: Mode,
    /// While its key is held, a brush paints wherever the cursor goes.
    held: Option<(Key, Brush)>,
    /// The level on screen, as the game's reader takes it.
    proof: Result<Setup, Problem>,
    audition: Option<Audition>,
    until_spare: Ticks,
}

fn proofread(history: &History) -> Result<Setup, Problem> {
    match history.now().sheet().proofread(history.now().draft.craft)? {
        AnySet::Bricks(set) => {
            Ok(Setup::Bricks(bricks::Setup { course: Course::whole(Arc::new(set)) }))
        }
        AnySet::Snake(set) => {
            Ok(Setup::Snake(snake::Setup::new(snake::Mode::Tour(Course::whole(Arc::new(set))))))
        }
        AnySet::Unplayable { warnings, .. } => {
            Err(Problem { cell: None, cause: warnings.join("; ") })
        }
    }
}

impl EditorScene {
    pub fn new((file, draft): (WorkFile, Draft), level: usize) -> Self {
        let history = History::new(draft.clone(), level);
        Self {
            mode: if file.has_spare() { Mode::Recovering } else { Mode::Drawing },
            tools: Tools::new(draft.craft),
            proof: proofread(&history),
            file,
            history,
            saved: draft,
            held: None,
            audition: None,
            until_spare: Ticks::ZERO,
        }
    }

    fn is_modified(&self) -> bool {
        self.history.now().draft != self.saved
    }

    fn stroke(&mut self, brush: Brush) {
        self.history.change(|state| self.tools.stroke(brush, state.sheet_mut()));
    }

    fn turn_page(&mut self, direction: Direction) {
        self.history.change(|state| {
            state.level = menu::step(state.level, state.draft.sheets.len(), direction)
        });
    }

    /// Keys that may repeat.
    fn edit(&mut self, key: Key) {
        let brushes = tools::palette(self.tools.craft).len();
        let arrows = [Key::UP, Key::RIGHT, Key::DOWN, Key::LEFT];
        match (key, arrows.iter().position(|&arrow| arrow == key)) {
            (_, Some(arrow)) => {
                self.tools.move_cursor(Direction::ALL[arrow], self.held.is_some());
                if let Some((_, brush)) = self.held {
                    self.stroke(brush);
                }
            }
            (Key::TAB, _) => {
                self.tools.brush = menu::step(self.tools.brush, brushes, Direction::Right)
            }
            (BRUSH_BACK, _) => {
                self.tools.brush = menu::step(self.tools.brush, brushes, Direction::Left)
            }
            (Key::PAGE_UP, _) => self.turn_page(Direction::Up),
            (Key::PAGE_DOWN, _) => self.turn_page(Direction::Down),
            (UNDO, _) => self.history.undo(),
            (REDO, _) => self.history.redo(),
            _ => {}
        }
    }

    fn command(&mut self, key: Key, context: &mut Context) -> Transition {
        match key {
            Key::SPACE | ERASE | Key::BACKSPACE | Key::DELETE => {
                let brush = if key == Key::SPACE { self.tools.brush() } else { Brush::Eraser };
                self.held = Some((key, brush));
                self.stroke(brush);
            }
            LINE if matches!(self.tools.stretching, Some((Shape::Line, _))) => {
                self.stroke(self.tools.brush())
            }
            LINE => self.tools.stretch(Shape::Line),
            RECTANGLE => self.tools.stretch(Shape::Frame),
            MIRROR => self.tools.next_mirror(),
            SAVE => drop(self.save(context)),
            Key::ENTER | Key::KEYPAD_ENTER if self.tools.stretching.is_some() => {
                self.stroke(self.tools.brush())
            }
            Key::ENTER | Key::KEYPAD_ENTER => self.mode = Mode::Options(Options::default()),
            Key::ESCAPE if self.tools.stretching.is_some() => self.tools.stretching = None,
            Key::ESCAPE if self.is_modified() => self.mode = Mode::Leaving,
            Key::ESCAPE => return Transition::Pop,
            PLAY | AUDITION => match self.proof.clone() {
                Ok(setup) if key == PLAY => {
                    self.held = None;
                    self.keep_spare(context);
                    return Transition::push(PlayScene::new(
                        Ticket { trial: true, ..Ticket::new(setup) },
                        context,
                    ));
                }
                Ok(setup) => self.audition = Some(Audition::begin(setup)),
                Err(_) => context.play(Sound::MenuRefuse),
            },
            _ => self.edit(key),
        }
        Transition::Stay
    }

    fn answer(&mut self, key: Key, context: &mut Context) -> Transition {
        match (&self.mode, key) {
            (Mode::Leaving, SAVE | Key::ENTER | Key::KEYPAD_ENTER) => {
                return if self.save(context) { Transition::Pop } else { Transition::Stay };
            }
            (Mode::Leaving, DISCARD) => {
                self.file.discard_spare();
                return Transition::Pop;
            }
            (Mode::Leaving, Key::ESCAPE) => self.mode = Mode::Drawing,
            (Mode::Recovering, Key::ENTER | Key::KEYPAD_ENTER) => {
                if let Some(draft) = self.file.restore_spare() {
                    (self.tools, self.history) = (Tools::new(draft.craft), History::new(draft, 0));
                }
                self.mode = Mode::Drawing;
            }
            (Mode::Recovering, DISCARD) => {
                self.file.discard_spare();
                self.mode = Mode::Drawing;
            }
            (Mode::Recovering, Key::ESCAPE) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn save(&mut self, context: &mut Context) -> bool {
        let draft = &self.history.now().draft;
        let Some(kept) = context.or_refuse(self.file.save(draft)) else { return false };
        self.saved = draft.clone();
        let aside = kept.map(|kept| {
            format!(". It had changed outside the editor; that version is {}", kept.display())
        });
        context.keeper.notices.remark(format!(
            "Saved as {}{}",
            self.file.path().display(),
            aside.unwrap_or_default()
        ));
        context.play(Sound::Saved);
        true
    }

    fn keep_spare(&mut self, context: &mut Context) {
        self.until_spare = Ticks::ZERO;
        if self.is_modified() {
            context.or_warn(self.file.keep_spare(&self.history.now().draft));
        } else if !matches!(self.mode, Mode::Recovering) {
            self.file.discard_spare();
        }
    }
}

impl Scene for EditorScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let before = self.history.now().clone();
        let mut transition = Transition::Stay;
        match (&mut self.mode, event) {
            (_, Event::FocusLost) => self.held = None,
            (_, Event::KeyUp(key)) => self.held = self.held.filter(|&(held, _)| held != key),
            (Mode::Options(options), _) => {
                let stays_open = options.handle_event(event, &mut self.history);
                if !stays_open {
                    self.mode = Mode::Drawing;
                }
            }
            (Mode::Drawing, Event::KeyDown(key)) => transition = self.command(key, context),
            (Mode::Drawing, Event::KeyRepeat(key)) => self.edit(key),
            (Mode::Leaving | Mode::Recovering, Event::KeyDown(key)) => {
                transition = self.answer(key, context)
            }
            _ => {}
        }
        if *self.history.now() != before {
            (self.proof, self.audition) = (proofread(&self.history), None);
            context.play(Sound::Letter);
            if self.until_spare == Ticks::ZERO {
                self.until_spare = SPARE_DELAY;
            }
        }
        if event == Event::Closing || matches!(transition, Transition::Pop) && !self.is_modified() {
            self.keep_spare(context);
        }
        transition
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if self.until_spare.count_down() {
            self.keep_spare(context);
        }
        if self.audition.as_mut().is_some_and(Audition::poll) {
            context.play(Sound::Saved);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        list.dim_if(!matches!(self.mode, Mode::Drawing), |list| self.draw_workbench(list, context));
        match &self.mode {
            Mode::Drawing => {}
            Mode::Options(options) => options.draw(list, context, self.history.now()),
            Mode::Leaving => {
                let hints = [
                    context.hint(SAVE, "Save"),
                    context.hint(DISCARD, "Discard"),
                    context.hint(Key::ESCAPE, "Stay"),
                ];
                self.draw_question(list, context, "Save your changes?", &hints);
            }
            Mode::Recovering => {
                let hints = [
                    context.hint(Key::ENTER, "Go on with it"),
                    context.hint(DISCARD, "Discard"),
                    context.hint(Key::ESCAPE, "Later"),
                ];
                self.draw_question(list, context, "There is an unsaved draft", &hints);
            }
        }
    }

    fn manner(&self) -> Manner {
        let typing = matches!(&self.mode, Mode::Options(options) if options.is_typing());
        let music = Some(Music { ducked: true, ..Music::of(Tune::Title) });
        Manner { title: Some("Editor"), typing, takes_text: typing, music, ..Manner::default() }
    }

    fn headline(&self) -> Option<Headline> {
        let state = self.history.now();
        let mark = if self.is_modified() { "Unsaved · " } else { "" };
        let place = format!("{mark}Level {} of {}", state.level + 1, state.draft.sheets.len());
        let parts = [place.as_str(), &state.sheet().name, &state.draft.name];
        Some(Headline::Words(
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
        ))
    }
}
