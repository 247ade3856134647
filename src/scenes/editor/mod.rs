//! The level editor, for every kind of level.

mod drawing;
mod history;
mod level_menu;
mod pilot_report;
mod pointing;
mod tools;

use self::history::{History, State};
use self::level_menu::LevelMenu;
use self::pilot_report::PilotReport;
use self::pointing::Drag;
use self::tools::{Shape, Tools};
use super::keyboard::ByPosition;
use super::play::PlayScene;
use super::sharing::{COPY, copy_levels};
use super::{Behaviour, Context, Event, Pad, Scene, Transition, menu};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Brush;
use crate::core::{Course, Direction, Ticks};
use crate::gfx::DrawList;
use crate::keys::Key;
use crate::levels::{EditableSet, Problem};
use crate::player::EditedFile;
use crate::runs::RunPlan;
use crate::ui::hud::TopBar;

const ERASE: Key = Key::letter('X');
const BRUSH_BACK: Key = Key::letter('B');
const LINE: Key = Key::letter('L');
const RECTANGLE: Key = Key::letter('R');
const MIRROR: Key = Key::letter('V');
const UNDO: Key = Key::letter('Z');
const REDO: Key = Key::letter('Y');
const PLAY: Key = Key::letter('P');
const AUTOPILOT: Key = Key::letter('A');
const SAVE: Key = Key::letter('S');
const DISCARD: Key = Key::letter('D');
const LETTERS: [Key; 12] =
    [ERASE, BRUSH_BACK, LINE, RECTANGLE, MIRROR, UNDO, REDO, PLAY, AUTOPILOT, SAVE, DISCARD, COPY];

/// The most work that a kill can cost.
const DRAFT_DELAY: Ticks = Ticks::millis(500);

enum Mode {
    Drawing,
    Menu(LevelMenu),
    /// Asks what to do with unsaved work.
    Leaving,
    /// Asks whether to go on from a draft that was never saved.
    Recovering,
}

pub struct EditorScene {
    file: EditedFile,
    history: History,
    /// What there is no need to save.
    saved: EditableSet,
    tools: Tools,
    mode: Mode,
    /// While its key is held, a brush paints wherever the cursor goes. No brush erases.
    held: Option<(Key, Option<Brush>)>,
    drag: Option<Drag>,
    /// What keeps the level on screen from being played.
    problem: Option<Problem>,
    report: Option<PilotReport>,
    until_draft: Ticks,
}

fn problem_in(state: &State) -> Option<Problem> {
    (state.set.format.check)(state.level()).err()
}

fn tools_for(set: &EditableSet, context: &Context) -> Tools {
    Tools::new(context.games().owner_of(set.format).1.kind)
}

impl EditorScene {
    pub fn new((file, set): (EditedFile, EditableSet), level: usize, context: &Context) -> Self {
        let history = History::new(set.clone(), level);
        Self {
            mode: if file.has_offer() { Mode::Recovering } else { Mode::Drawing },
            tools: tools_for(&set, context),
            problem: problem_in(history.now()),
            file,
            history,
            saved: set,
            held: None,
            drag: None,
            report: None,
            until_draft: Ticks::ZERO,
        }
    }

    /// A run of the level on screen alone, which must have no problem.
    fn trial(&self, context: &Context) -> RunPlan {
        let state = self.history.now();
        let (game, levels) = context.games().owner_of(state.set.format);
        let set = state.set.format.set_of("Trial".into(), vec![state.level().clone()]);
        RunPlan::trial(game, game.setup_with(Some(Course::new(set, levels.order_in_files))))
    }

    fn is_modified(&self) -> bool {
        self.history.now().set != self.saved
    }

    fn stroke(&mut self, brush: Option<Brush>) {
        self.history.change(|state| self.tools.stroke(brush, state.level_mut()));
    }

    fn turn_page(&mut self, direction: Direction) {
        self.history.change(|state| {
            state.place = menu::step(state.place, state.set.levels.len(), direction)
        });
    }

    /// Keys that may repeat.
    fn edit(&mut self, key: Key) {
        let brushes = self.tools.kind.tools.brushes().len();
        match (key, menu::way_of(key)) {
            (_, Some(way)) => {
                self.tools.move_cursor(way, self.held.is_some());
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
            _ => {
                if let Some(tray) = self.tools.tray_keys().iter().position(|&it| it == key) {
                    self.tools.open_tray(tray);
                }
            }
        }
    }

    fn command(&mut self, key: Key, context: &mut Context) -> Transition {
        self.drag = None;
        context.is_pointing &= menu::way_of(key).is_none();
        match key {
            COPY => copy_levels(Ok(self.file.source_of(&self.history.now().set)), context),
            Key::SPACE | ERASE | Key::BACKSPACE | Key::DELETE => {
                let brush = (key == Key::SPACE).then(|| self.tools.brush());
                self.held = Some((key, brush));
                self.stroke(brush);
            }
            LINE if matches!(self.tools.stretching, Some((Shape::Line, _))) => {
                self.stroke(Some(self.tools.brush()))
            }
            LINE => self.tools.stretch(Shape::Line),
            RECTANGLE => self.tools.stretch(Shape::Frame),
            MIRROR => self.tools.next_mirror(),
            SAVE => drop(self.save(context)),
            Key::ENTER | Key::KEYPAD_ENTER if self.tools.stretching.is_some() => {
                self.stroke(Some(self.tools.brush()))
            }
            Key::ENTER | Key::KEYPAD_ENTER => self.mode = Mode::Menu(LevelMenu::default()),
            Key::ESCAPE if self.tools.stretching.is_some() => self.tools.stretching = None,
            Key::ESCAPE if self.is_modified() => self.mode = Mode::Leaving,
            Key::ESCAPE => return Transition::Pop,
            PLAY | AUTOPILOT if self.problem.is_some() => context.play_sound(Sound::MenuRefuse),
            PLAY => {
                self.held = None;
                self.keep_draft(context);
                return Transition::push(PlayScene::new(self.trial(context), context));
            }
            AUTOPILOT => {
                self.report = Some(PilotReport::begin(
                    self.trial(context),
                    context.player.host.runner.as_ref(),
                ))
            }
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
                self.file.discard_draft(&context.player);
                return Transition::Pop;
            }
            (Mode::Leaving, Key::ESCAPE) => self.mode = Mode::Drawing,
            (Mode::Recovering, Key::ENTER | Key::KEYPAD_ENTER) => {
                if let Some(set) = self.file.take_offer() {
                    (self.tools, self.history) = (tools_for(&set, context), History::new(set, 0));
                }
                self.mode = Mode::Drawing;
            }
            (Mode::Recovering, DISCARD) => {
                self.file.discard_offer(&context.player);
                if !self.file.has_offer() {
                    self.mode = Mode::Drawing;
                }
            }
            (Mode::Recovering, Key::ESCAPE) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn save(&mut self, context: &mut Context) -> bool {
        let set = &self.history.now().set;
        let saved = self.file.save(set, &mut context.player);
        let Some(kept) = context.or_refuse(saved) else { return false };
        self.saved = set.clone();
        let aside = kept.map(|kept| {
            format!(". It had changed outside the editor; that version is {}", kept.display())
        });
        context.notices.remark(format!(
            "Saved as {}{}",
            self.file.path().display(),
            aside.unwrap_or_default()
        ));
        context.play_sound(Sound::Saved);
        true
    }

    fn keep_draft(&mut self, context: &mut Context) {
        self.until_draft = Ticks::ZERO;
        if self.is_modified() {
            self.file.keep_draft(&self.history.now().set, &mut context.player);
        } else {
            self.file.discard_draft(&context.player);
        }
    }
}

impl Scene for EditorScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let before = self.history.now().clone();
        let mut transition = Transition::Stay;
        match (&mut self.mode, event) {
            (_, Event::FocusLost) => (self.held, self.drag) = (None, None),
            (_, Event::KeyUp(key)) => self.held = self.held.filter(|&(held, _)| held != key),
            (Mode::Menu(menu), _) => {
                let stays_open = menu.handle_event(event, &mut self.history);
                if !stays_open {
                    self.mode = Mode::Drawing;
                }
            }
            (Mode::Drawing, Event::KeyDown(key)) => transition = self.command(key, context),
            (Mode::Drawing, Event::Select(brush)) => self.tools.brush = brush,
            (Mode::Drawing, Event::Gesture(gesture)) => self.follow_gesture(gesture, context),
            (Mode::Drawing, Event::KeyRepeat(key)) => self.edit(key),
            (Mode::Leaving | Mode::Recovering, Event::KeyDown(key)) => {
                transition = self.answer(key, context)
            }
            _ => {}
        }
        if *self.history.now() != before {
            (self.problem, self.report) = (problem_in(self.history.now()), None);
            context.play_sound(Sound::Letter);
            if self.until_draft == Ticks::ZERO {
                self.until_draft = DRAFT_DELAY;
            }
        }
        // A page that is hidden may be ended without another word.
        let is_left = event == Event::FocusLost && self.until_draft > Ticks::ZERO;
        if event == Event::Closing
            || is_left
            || matches!(transition, Transition::Pop) && !self.is_modified()
        {
            self.keep_draft(context);
        }
        transition
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if self.until_draft.count_down() {
            self.keep_draft(context);
        }
        if self.report.as_mut().is_some_and(PilotReport::poll) {
            context.play_sound(Sound::Saved);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        list.dim_if(!matches!(self.mode, Mode::Drawing), |list| self.draw_workbench(list, context));
        match &self.mode {
            Mode::Drawing => {}
            Mode::Menu(menu) => menu.draw(list, context, self.history.now()),
            Mode::Leaving => {
                let hints = [
                    context.hint(SAVE, "Save"),
                    context.hint(DISCARD, "Discard"),
                    context.hint(Key::ESCAPE, "Stay"),
                ];
                self.draw_question(list, context, "Save your changes?", None, &hints);
            }
            Mode::Recovering => {
                let hints = [
                    context.hint(Key::ENTER, "Go on with it"),
                    context.hint(DISCARD, "Discard"),
                    context.hint(Key::ESCAPE, "Later"),
                ];
                self.draw_question(
                    list,
                    context,
                    "There is an unsaved draft",
                    self.file.offer_warning().map(|it| it.english()),
                    &hints,
                );
            }
        }
    }

    fn behaviour(&self) -> Behaviour {
        let typing = matches!(&self.mode, Mode::Menu(menu) if menu.is_typing());
        let music = Some(Music { ducked: true, ..Music::of(Tune::Title) });
        let (letters, by_position) = match self.mode {
            Mode::Menu(_) => (&[][..], ByPosition::MenuSteering),
            _ => (&LETTERS[..], ByPosition::Nothing),
        };
        Behaviour {
            title: Some("Editor"),
            letters,
            by_position,
            shortcuts: Some(|letter, with_shift| match (letter, with_shift) {
                ('Z', false) => Some(UNDO),
                ('Z' | 'Y', _) => Some(REDO),
                ('S', _) => Some(SAVE),
                ('C', _) => Some(COPY),
                _ => None,
            }),
            typing,
            takes_text: typing,
            takes_swipes: matches!(self.mode, Mode::Drawing),
            music,
            ..Behaviour::default()
        }
    }

    fn pad(&self, _context: &Context) -> Pad {
        let mut pad = Pad::for_menus();
        if let (Mode::Drawing, Some(main)) = (&self.mode, &mut pad.main) {
            main.key = Key::SPACE;
        }
        pad
    }

    fn top_bar(&self) -> Option<TopBar> {
        let state = self.history.now();
        let mark = if self.is_modified() { "Unsaved · " } else { "" };
        let place = format!("{mark}Level {} of {}", state.place + 1, state.set.levels.len());
        let parts = [place.as_str(), &state.level().name, &state.set.name];
        Some(TopBar::Words(
            parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" · ")
                .into(),
        ))
    }
}
