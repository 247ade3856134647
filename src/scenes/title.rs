//! The title: the fair, a booth for each game, and the top five.

use super::attract::AttractScene;
use super::help::HelpScene;
use super::menu::{self, Press};
use super::picker::PickerScene;
use super::play::PlayScene;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use super::suspended::SuspendedScene;
use super::{Behaviour, Context, Event, Opening, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::{Catalogue, Game};
use crate::core::{Direction, Ticks};
use crate::gfx::{Align, Colour, DrawList, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::Key;
use crate::runs::{daily, tables};
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{self, Bands, Columns, List, fairground, frame_at, words};

const DAILY: Key = Key::at('T');
const LEVELS: Key = Key::at('L');
const SETTINGS: Key = Key::at('O');
const QUIT: Key = Key::at('Q');

const ATTRACT_AFTER: Ticks = Ticks::seconds(30);
const BOOTHS: Rect = Rect::new(2, 136, 360, 94);
const BOARD: Rect = Rect::new(364, 136, 113, 94);
const BOOTH_PLACES: usize = 4;
const TOP: usize = 5;
const TOP_COLUMNS: Columns<3> =
    Columns([(0, 10, Align::Left), (10, 24, Align::Left), (35, 54, Align::Right)]);

pub struct TitleScene {
    chosen: &'static Game,
    idle: Ticks,
    demos_shown: usize,
    /// An unsaved draft is offered once, and then does not stand in the way.
    draft_offered: bool,
}

impl TitleScene {
    pub fn on(chosen: &'static Game) -> Self {
        Self { chosen, idle: Ticks::ZERO, demos_shown: 0, draft_offered: false }
    }

    fn place(&self, games: Catalogue) -> usize {
        games.iter().position(|game| game == self.chosen).unwrap_or(0)
    }

    /// Unsaved work comes first, and otherwise the list of what can be edited.
    fn editor(&mut self, context: &mut Context) -> Transition {
        let is_first_time = !std::mem::replace(&mut self.draft_offered, true);
        let drafted =
            if is_first_time { context.level_opener().files_with_drafts() } else { Vec::new() };
        let open = |(path, format)| {
            let opened = Opening::Edit(path, format).scene(context);
            context.or_refuse(opened)
        };
        match drafted.into_iter().find_map(open) {
            Some(editor) => Transition::Push(editor),
            None => Transition::push(PickerScene::for_editing(context)),
        }
    }

    /// With more games than places, the row scrolls and pointers say which way the others are.
    fn draw_booths(&self, list: &mut DrawList, context: &Context) {
        let games = context.games.games();
        let shown = ui::in_sight(games.len(), self.place(context.games), BOOTH_PLACES);
        let width = BOOTHS.w / shown.len() as i32;
        for (index, &game) in (0..).zip(&games[shown.clone()]) {
            draw_booth(
                list,
                context,
                game,
                game == self.chosen,
                BOOTHS.column(index * width, width),
            );
        }
        let pointers = [
            (shown.start > 0, Direction::Left, BOOTHS.x + 2),
            (shown.end < games.len(), Direction::Right, BOOTHS.right() - 2),
        ];
        for (_, way, x) in pointers.into_iter().filter(|&(has_more, ..)| has_more) {
            list.centred(Sprite::Pointer, way as usize, Point::new(x, BOOTHS.centre().y));
        }
    }
}

impl Scene for TitleScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        self.idle = Ticks::ZERO;
        let game = self.chosen;
        let play =
            |plan, context: &mut Context| Transition::replace(PlayScene::chosen(plan, context));
        let transition = match Press::of(event) {
            Some(Press::Move(direction)) => {
                let games = context.games.games();
                self.chosen = games[menu::step(self.place(context.games), games.len(), direction)];
                context.play_sound(Sound::MenuMove);
                return Transition::Stay;
            }
            Some(Press::Choose) => play(context.usual_plan(game), context),
            Some(Press::Other(SuspendedScene::KEY)) => return SuspendedScene::open(game, context),
            Some(Press::Other(DAILY)) => match daily::challenge(game, context.now()) {
                Some(challenge) => play(challenge, context),
                None => return Transition::Stay,
            },
            Some(Press::Other(LEVELS)) => Transition::push(PickerScene::for_playing(game, context)),
            Some(Press::Other(PickerScene::EDIT)) => self.editor(context),
            Some(Press::Other(Key::TAB)) => Transition::push(ScoresScene::of(game, context)),
            Some(Press::Other(HelpScene::KEY)) => Transition::push(HelpScene::about(game, context)),
            Some(Press::Other(SETTINGS)) => Transition::push(SettingsScene::default()),
            Some(Press::Other(QUIT)) => Transition::Quit,
            _ => return Transition::Stay,
        };
        context.play_sound(Sound::MenuChoose);
        transition
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        self.idle.advance();
        if self.idle < ATTRACT_AFTER {
            return Transition::Stay;
        }
        (self.idle, self.demos_shown) = (Ticks::ZERO, self.demos_shown + 1);
        Transition::push(AttractScene::new(self.demos_shown - 1, context.games))
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        fairground::draw(list, context.age, context.settings.reduced_motion);
        list.centred(Sprite::Logo, frame_at(context.age, Ticks::millis(220)), Point::new(244, 64));
        let style = Style::small(Colour::Cream).centred().outlined();
        list.text(SCREEN.column(108, 260).row(112, 10), style, self.chosen.booth.blurb);
        self.draw_booths(list, context);
        draw_top_five(list, context, self.chosen);

        widgets::hints(list, SCREEN.row(236, 14), &ways_to_play(self.chosen, context));
        let footer = SCREEN.foot(17);
        list.fill(footer, Colour::Ink);
        let hints = [
            Hint::new(["←", "→"], "Choose"),
            context.hint(Key::TAB, "Scores"),
            context.hint(PickerScene::EDIT, "Editor"),
            context.hint(HelpScene::KEY, "Help"),
            context.hint(SETTINGS, "Settings"),
            context.hint(QUIT, "Quit"),
        ];
        widgets::hints(list, footer, &hints);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { music: Some(Music::of(Tune::Title)), ..Behaviour::default() }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.chosen)
    }
}

fn ways_to_play(game: &Game, context: &Context) -> Vec<Hint> {
    let mut hints = vec![context.hint(Key::ENTER, "Play")];
    let continuing = match context.runs.suspended_in(game).collect::<Vec<_>>()[..] {
        [] => None,
        [only] => Some(format!("Continue from {}", words::clock(only.summary.time))),
        ref several => Some(format!("Continue one of {}", several.len())),
    };
    hints.extend(continuing.map(|label| context.hint(SuspendedScene::KEY, label)));
    if game.daily.is_some() {
        let label = match daily::streak(context.book(), game, context.now()) {
            0 => "Daily challenge".into(),
            days => format!("Daily, {days}-day streak"),
        };
        hints.push(context.hint(DAILY, label));
    }
    hints.push(context.hint(LEVELS, "Tours and levels"));
    hints
}

/// The chosen booth has its lights on and its picture moving.
fn draw_booth(list: &mut DrawList, context: &Context, game: &Game, chosen: bool, place: Rect) {
    let booth = &game.booth;
    let stall = Rect::around(place.centre(), booth.stall.width(), booth.stall.height());
    list.dim_if(!chosen, |list| list.sprite(booth.stall, 0, stall.corner()));
    // The awning and the counter below the sign keep their colours either way.
    list.within(stall.row(17, stall.h), Point::default(), |list| {
        list.sprite(booth.stall, 0, stall.corner())
    });
    let frame = if chosen { frame_at(context.age, Ticks::millis(170)) } else { 0 };
    list.dim_if(!chosen, |list| list.sprite(booth.picture, frame, stall.corner().moved(10, 34)));
    list.text(
        stall.inset(6, 0).row(4, 10),
        if chosen { BODY } else { QUIET }.centred(),
        booth.name,
    );
    if context.runs.suspended_in(game).next().is_some() {
        let badge = Rect::around(stall.centre().moved(0, 37), 44, 12);
        widgets::plaque(list, badge);
        list.text(badge, CAPTION.centred(), "Paused");
    }
    if chosen {
        for index in 0..9 {
            for y in [-2, 31] {
                widgets::bulb(
                    list,
                    stall.corner().moved(8 + 9 * index, y),
                    index as usize,
                    context.age,
                );
            }
        }
        let bob = (frame_at(context.age, Ticks::millis(300)) % 2) as i32;
        list.centred(Sprite::Chooser, 0, Point::new(stall.centre().x, stall.y - 8 - bob));
    }
}

fn draw_top_five(list: &mut DrawList, context: &Context, game: &Game) {
    widgets::marquee(list, BOARD, context.age);
    let inside = BOARD.inset(12, 11);
    list.text(inside.row(1, 10), CAPTION.centred(), "TOP FIVE");
    let top = tables::top(context.book(), game, TOP);
    List::new(11, Bands::None).draw(list, inside.below(15), TOP, None, |list, index, row| {
        let (name, result) = match top.get(index) {
            Some(entry) => {
                ((BODY, entry.initials.to_string()), (game.results.brief)(&entry.result))
            }
            None => ((QUIET, "· · ·".into()), String::new()),
        };
        TOP_COLUMNS.draw(list, row, [(CAPTION, (index + 1).to_string()), name, (BODY, result)]);
    });
}
