//! The title: the fair, a booth for each game with its tickets, and the top five.

mod booths;
mod tickets;

use std::cell::OnceCell;

use self::tickets::{Attraction, Ticket};
use super::attract::AttractScene;
use super::collection::CollectionScene;
use super::daily::DailyScene;
use super::end_run::EndRunScene;
use super::help::HelpScene;
use super::menu::{self, Press};
use super::picker::PickerScene;
use super::prizes::PrizesScene;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use super::suspended::SuspendedScene;
use super::tour_map::TourMapScene;
use super::{Behaviour, Context, Event, Opening, Request, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::{Catalogue, Game};
use crate::core::{Direction, Ticks};
use crate::gfx::{Align, Click, Colour, DrawList, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::Key;
use crate::runs::daily::Day;
use crate::runs::tables;
use crate::store::Entry;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, Columns, List, fairground, frame_at};

const DAILY: Key = Key::letter('T');
const LEVELS: Key = Key::letter('L');
const SETTINGS: Key = Key::letter('O');
const PRIZES: Key = Key::letter('P');
const EDITOR: Key = Key::letter('E');
const QUIT: Key = Key::letter('Q');
const PASTE: Key = Key::letter('V');

const ATTRACT_AFTER: Ticks = Ticks::seconds(30);
const BOARD: Rect = Rect::new(364, 136, 113, 94);
const TOP: usize = 5;
const TOP_COLUMNS: Columns<3> =
    Columns([(0, 10, Align::Left), (10, 24, Align::Left), (35, 54, Align::Right)]);

/// What the chosen booth shows. It is worked out once, so that a frame costs the same with any scores.
struct BoothDisplay {
    day: Day,
    tickets: Vec<Ticket>,
    top: Vec<Entry>,
}

pub struct TitleScene {
    chosen: &'static Game,
    /// `None` while the arrows move among the booths.
    ticket: Option<usize>,
    display: OnceCell<BoothDisplay>,
    idle: Ticks,
    demos_shown: usize,
    /// An unsaved draft is offered once, and then does not stand in the way.
    draft_offered: bool,
}

impl TitleScene {
    pub fn on(chosen: &'static Game) -> Self {
        Self {
            chosen,
            ticket: None,
            display: OnceCell::new(),
            idle: Ticks::ZERO,
            demos_shown: 0,
            draft_offered: false,
        }
    }

    fn place(&self, games: Catalogue) -> usize {
        games.iter().position(|game| game == self.chosen).unwrap_or(0)
    }

    /// Unsaved work comes first, and otherwise the list of what can be edited.
    fn editor(&mut self, context: &mut Context) -> Transition {
        let is_first_time = !std::mem::replace(&mut self.draft_offered, true);
        let drafted = if is_first_time { context.player.files_with_drafts() } else { Vec::new() };
        let open = |(path, format)| {
            let opened = Opening::Edit(path, format).scene(context);
            context.or_refuse(opened)
        };
        match drafted.into_iter().find_map(open) {
            Some(editor) => Transition::Push(editor),
            None => Transition::push(PickerScene::for_editing(context)),
        }
    }

    fn display(&self, context: &Context) -> &BoothDisplay {
        self.display.get_or_init(|| BoothDisplay {
            day: context.player.today(),
            tickets: tickets::of(self.chosen, context),
            top: tables::top(context.scores(), self.chosen, TOP).into_iter().cloned().collect(),
        })
    }

    /// What Enter leads to.
    fn attraction(&self, context: &Context) -> Attraction {
        let ticket = self.display(context).tickets.get(self.ticket.unwrap_or(0));
        ticket.map_or(Attraction::Play, |it| it.attraction)
    }

    /// Left and Right go along the booths or the tickets, and Up and Down from one row to the other.
    fn steer(&mut self, way: Direction, context: &Context) {
        match (way, self.ticket) {
            (Direction::Up | Direction::Down, None) => self.ticket = Some(1),
            (Direction::Up | Direction::Down, Some(_)) => self.ticket = None,
            (_, Some(ticket)) => {
                self.ticket = Some(menu::step(ticket, self.display(context).tickets.len(), way))
            }
            (_, None) => {
                let games = context.games().games();
                self.chosen = games[menu::step(self.place(context.games()), games.len(), way)];
                self.display.take();
            }
        }
    }

    /// The booths are numbered first, and then the tickets.
    fn select(&mut self, item: usize, context: &Context) {
        let games = context.games().games();
        self.ticket = item.checked_sub(games.len());
        if let Some(game) = games.get(item) {
            self.chosen = game;
            self.display.take();
        }
    }

    fn visit(&self, attraction: Attraction, context: &mut Context) -> Transition {
        let game = self.chosen;
        match attraction {
            Attraction::Play => {
                EndRunScene::before_new_run(context.player.since_launch.usual_plan(game), context)
            }
            Attraction::Continue => SuspendedScene::open(game, context),
            Attraction::Tour => {
                TourMapScene::of(game, context).map_or(Transition::Stay, Transition::push)
            }
            Attraction::Daily => {
                DailyScene::on(game, context).map_or(Transition::Stay, Transition::push)
            }
            Attraction::Levels => Transition::push(PickerScene::for_playing(game, context)),
            Attraction::Collection => {
                CollectionScene::of(game).map_or(Transition::Stay, Transition::push)
            }
            Attraction::Prizes => Transition::push(PrizesScene::on(game, context)),
        }
    }
}

impl Scene for TitleScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        self.idle = Ticks::ZERO;
        let transition = match Press::of(event) {
            Some(Press::Move(way)) => {
                self.steer(way, context);
                context.play_sound(Sound::MenuMove);
                return Transition::Stay;
            }
            Some(Press::Select(item)) => {
                self.select(item, context);
                context.play_sound(Sound::MenuMove);
                return Transition::Stay;
            }
            Some(Press::Back) => {
                self.ticket = None;
                return Transition::Stay;
            }
            Some(Press::Choose) => self.visit(self.attraction(context), context),
            Some(Press::Other(SuspendedScene::KEY)) => self.visit(Attraction::Continue, context),
            Some(Press::Other(DAILY)) => self.visit(Attraction::Daily, context),
            Some(Press::Other(LEVELS)) => self.visit(Attraction::Levels, context),
            Some(Press::Other(PRIZES)) => self.visit(Attraction::Prizes, context),
            Some(Press::Other(EDITOR)) => self.editor(context),
            Some(Press::Other(Key::TAB)) => Transition::push(ScoresScene::of(self.chosen, context)),
            Some(Press::Other(HelpScene::KEY)) => {
                Transition::push(HelpScene::about(self.chosen, context))
            }
            Some(Press::Other(SETTINGS)) => Transition::push(SettingsScene::default()),
            Some(Press::Other(QUIT)) if !context.is_in_browser() => Transition::Quit,
            Some(Press::Other(PASTE)) => {
                context.requests.push(Request::Paste);
                Transition::Stay
            }
            None if event == Event::SavesChanged => Transition::Stay,
            _ => return Transition::Stay,
        };
        self.display.take();
        if !matches!(transition, Transition::Stay) {
            context.play_sound(Sound::MenuChoose);
        }
        transition
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        self.idle.advance();
        if self.display.get().is_some_and(|display| display.day != context.player.today()) {
            self.display.take();
        }
        if self.idle < ATTRACT_AFTER {
            return Transition::Stay;
        }
        (self.idle, self.demos_shown) = (Ticks::ZERO, self.demos_shown + 1);
        Transition::push(AttractScene::new(self.demos_shown - 1, context.games()))
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        fairground::draw(list, context.age, context.settings().reduced_motion);
        list.centred(Sprite::Logo, frame_at(context.age, Ticks::millis(220)), Point::new(244, 64));
        let style = Style::small(Colour::Cream).centred().outlined();
        list.text(
            SCREEN.column(108, 260).row(112, 10),
            style,
            self.attraction(context).blurb(self.chosen, context),
        );
        booths::draw(list, context, self.place(context.games()), self.ticket.is_none());
        draw_top_five(list, context, self.chosen, &self.display(context).top);

        let footer = SCREEN.foot(17);
        list.fill(footer, Colour::Ink);
        let hints = [
            Hint::new([Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN], "Choose"),
            context.hint(Key::TAB, "Scores"),
            context.hint(EDITOR, "Editor"),
            context.hint(HelpScene::KEY, "Help"),
            context.hint(SETTINGS, "Settings"),
            context.hint(PASTE, "Paste code"),
        ];
        let quit = (!context.is_in_browser()).then(|| context.hint(QUIT, "Quit"));
        widgets::hints(list, footer.moved(0, 1), &Vec::from_iter(hints.into_iter().chain(quit)));
        tickets::draw(
            list,
            &self.display(context).tickets,
            self.ticket,
            context.games().games().len(),
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            letters: &[
                SuspendedScene::KEY,
                DAILY,
                LEVELS,
                PRIZES,
                EDITOR,
                HelpScene::KEY,
                SETTINGS,
                QUIT,
                PASTE,
            ],
            shortcuts: Some(|letter, _| (letter == 'V').then_some(PASTE)),
            takes_paste: true,
            music: Some(Music::of(Tune::Title)),
            ..Behaviour::default()
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.chosen)
    }
}

fn draw_top_five(list: &mut DrawList, context: &Context, game: &Game, top: &[Entry]) {
    widgets::marquee(list, BOARD, context.age);
    list.spot(BOARD, Click::keys([Key::TAB]));
    let inside = BOARD.inset(12, 11);
    list.text(inside.row(1, 10), CAPTION.centred(), "TOP FIVE");
    List::new(11, Bands::None).draw(list, inside.below(15), TOP, None, |list, index, row| {
        let (name, result) = match top.get(index) {
            Some(entry) => (
                (BODY, entry.initials.to_string()),
                (game.results.brief)(&entry.result).to_string(),
            ),
            None => ((QUIET, "· · ·".into()), String::new()),
        };
        TOP_COLUMNS.draw(list, row, [(CAPTION, (index + 1).to_string()), name, (BODY, result)]);
    });
}
