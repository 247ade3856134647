//! The level editor, for every kind of level.

mod actions;
mod drawing;
mod history;
mod level_menu;
mod pilot_report;
mod pointing;
mod tools;

use self::actions::*;
use self::history::{History, State};
use self::level_menu::LevelMenu;
use self::pilot_report::PilotReport;
use self::pointing::Drag;
use self::tools::{Shape, Tools};
use super::sharing::{self, COPY_CODE};
use super::{Behaviour, Context, Event, Request, Scene, Start, Swipes, Transition, menu};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Brush;
use crate::core::{Course, Direction, Ticks};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Device};
use crate::levels::{EditableLevel, EditableSet, Problem};
use crate::player::EditedFile;
use crate::runs::RunPlan;
use crate::text::{Text, message, text};
use crate::ui::top_bar::TopBar;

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
    held: Option<(ActionId, Option<Brush>)>,
    /// Whether a finger's strokes erase.
    is_erasing: bool,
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
            is_erasing: false,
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

    fn draw_with(&mut self, action: ActionId, context: &mut Context) -> Transition {
        let brushes = self.tools.kind.tools.brushes().len();
        self.drag = None;
        match action {
            ActionId::Move(way) => {
                context.is_pointing = false;
                self.tools.move_cursor(way, self.held.is_some());
                if let Some((_, brush)) = self.held {
                    self.stroke(brush);
                }
            }
            PAINT | ERASE => {
                let brush = (action == PAINT).then(|| self.tools.brush());
                self.held = (context.device == Device::Keyboard).then_some((action, brush));
                self.stroke(brush);
            }
            ActionId::Select(brush) => (self.tools.brush, self.is_erasing) = (brush, false),
            ActionId::Open(tray) => self.tools.open_tray(tray),
            NEXT_TRAY => self.tools.open_tray((self.tools.brush().tray + 1) % self.tools.trays()),
            ERASER => self.is_erasing ^= true,
            NEXT_BRUSH => {
                self.tools.brush = menu::step(self.tools.brush, brushes, Direction::Right)
            }
            LAST_BRUSH => self.tools.brush = menu::step(self.tools.brush, brushes, Direction::Left),
            LAST_LEVEL => self.turn_page(Direction::Up),
            NEXT_LEVEL => self.turn_page(Direction::Down),
            UNDO => self.history.undo(),
            REDO => self.history.redo(),
            LINE if matches!(self.tools.stretching, Some((Shape::Line, _))) => {
                self.stroke(Some(self.tools.brush()))
            }
            LINE => self.tools.stretch(Shape::Line),
            RECTANGLE => self.tools.stretch(Shape::Frame),
            MIRROR => self.tools.next_mirror(),
            MENU if self.tools.stretching.is_some() => self.stroke(Some(self.tools.brush())),
            MENU => self.mode = Mode::Menu(LevelMenu::default()),
            ActionId::Back if self.tools.stretching.is_some() => self.tools.stretching = None,
            ActionId::Back if self.is_modified() => self.mode = Mode::Leaving,
            ActionId::Back => return Transition::Pop,
            SAVE => drop(self.save(context)),
            COPY_CODE => {
                sharing::copy_levels(Ok(self.file.source_of(&self.history.now().set)), context)
            }
            PLAY | AUTOPILOT if self.problem.is_some() => context.play_sound(Sound::MenuRefuse),
            PLAY => {
                self.held = None;
                self.keep_draft(context);
                return Transition::Play(Start::Trial(self.trial(context)));
            }
            AUTOPILOT => {
                self.report = Some(PilotReport::begin(
                    self.trial(context),
                    context.player.host.runner.as_ref(),
                ))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn answer(&mut self, action: ActionId, context: &mut Context) -> Transition {
        match (&self.mode, action) {
            (Mode::Leaving, ActionId::Choose) => {
                return if self.save(context) { Transition::Pop } else { Transition::Stay };
            }
            (Mode::Leaving, DISCARD) => {
                self.file.discard_draft(&context.player);
                return Transition::Pop;
            }
            (Mode::Leaving, ActionId::Back) => self.mode = Mode::Drawing,
            (Mode::Recovering, ActionId::Choose) => {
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
            (Mode::Recovering, ActionId::Back) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn save(&mut self, context: &mut Context) -> bool {
        let set = &self.history.now().set;
        let saved = self.file.save(set, &mut context.player);
        let Some(kept) = context.or_refuse(saved) else { return false };
        self.saved = set.clone();
        let shown = |path: &std::path::Path| Text::verbatim(path.display().to_string());
        let aside = kept.map(|it| {
            text!("It had changed outside the editor; that version is {file}", file = shown(&it))
        });
        let is_unfinished = |level: &EditableLevel| (set.format.check)(&level.level).is_err();
        let unfinished = set.levels.iter().position(is_unfinished).map(|place| {
            text!("Level {level} is not playable yet, and is left out of play.", level = place + 1)
        });
        let saved = match context.is_in_browser() {
            true => text!("Saved among your levels"),
            false => text!("Saved as {file}", file = shown(self.file.path())),
        };
        let parts = [Some(saved), aside, unfinished];
        context.notices.remark(Text::joined(parts.into_iter().flatten(), ". "));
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
    fn actions(&self, context: &Context) -> Vec<Action> {
        match &self.mode {
            Mode::Drawing => actions::for_drawing(&self.tools, context),
            Mode::Menu(menu) => menu.actions(self.history.now(), context),
            Mode::Leaving => actions::for_leaving(),
            Mode::Recovering => actions::for_recovering(),
        }
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let before = self.history.now().clone();
        let mut transition = Transition::Stay;
        match (&mut self.mode, event, event.action()) {
            (_, Event::FocusLost, _) => (self.held, self.drag) = (None, None),
            (_, Event::Release(action), _) => {
                self.held = self.held.filter(|&(held, _)| held != action)
            }
            (Mode::Menu(_), _, Some(PASTE)) => context.requests.push(Request::Paste),
            // A phone's way back loses nothing.
            (Mode::Menu(menu), _, Some(ActionId::Back))
                if menu.is_typing() && context.is_touch() =>
            {
                menu.end_typing(&mut self.history)
            }
            (Mode::Menu(menu), _, Some(SAVE)) => {
                menu.end_typing(&mut self.history);
                self.save(context);
            }
            (Mode::Menu(menu), ..) => match menu.handle_event(event, &mut self.history) {
                Some(next) => transition = next,
                None => self.mode = Mode::Drawing,
            },
            (Mode::Drawing, Event::Gesture(gesture), _) => self.follow_gesture(gesture, context),
            (Mode::Drawing, _, Some(action)) => transition = self.draw_with(action, context),
            (Mode::Leaving | Mode::Recovering, _, Some(action)) => {
                transition = self.answer(action, context)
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
        let is_drawing = matches!(self.mode, Mode::Drawing);
        if is_drawing || !list.look.is_tall() {
            list.dim_if(!is_drawing, |list| self.draw_workbench(list, context));
        }
        match &self.mode {
            Mode::Drawing => {}
            Mode::Menu(menu) => menu.draw(self, context, list, self.history.now()),
            Mode::Leaving => self.draw_question(list, context, text!("Save your changes?"), None),
            Mode::Recovering => self.draw_question(
                list,
                context,
                text!("There is an unsaved draft"),
                self.file.offer_warning(),
            ),
        }
    }

    fn behaviour(&self) -> Behaviour {
        let (is_drawing, typing) = (
            matches!(self.mode, Mode::Drawing),
            matches!(&self.mode, Mode::Menu(menu) if menu.is_typing()),
        );
        Behaviour {
            title: Some(message!("Editor")),
            has_field: is_drawing,
            needs_keyboard: is_drawing,
            stage: match self.mode {
                Mode::Drawing => 0,
                Mode::Menu(_) => {
                    if typing {
                        3
                    } else {
                        1
                    }
                }
                Mode::Leaving | Mode::Recovering => 2,
            },
            arrows_only: !matches!(self.mode, Mode::Menu(_)),
            typing,
            takes_text: typing,
            swipes: if is_drawing { Swipes::Own } else { Swipes::Nothing },
            music: Some(Music { ducked: true, ..Music::of(Tune::Title) }),
            ..Behaviour::PLAIN
        }
    }

    fn top_bar(&self) -> Option<TopBar> {
        let state = self.history.now();
        let parts = [
            if self.is_modified() { text!("Unsaved") } else { Text::NONE },
            text!("Level {level} of {all}", level = state.place + 1, all = state.set.levels.len()),
            Text::verbatim(state.level().name.clone()),
            Text::verbatim(state.set.name.clone()),
        ];
        Some(TopBar::Words(Text::joined(parts, " · ")))
    }
}
