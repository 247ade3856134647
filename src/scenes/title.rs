//! The title: the fair, a booth for each game, and the top five.

use super::attract::AttractScene;
use super::booths::booth;
use super::help::HelpScene;
use super::menu::{self, Press};
use super::picker::PickerScene;
use super::play::PlayScene;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use super::{Context, Event, Manner, Opening, Scene, Ticket, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::games::{GameId, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::Key;
use crate::runs::daily;
use crate::store::draft::{Craft, WorkFile};
use crate::view::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::view::{fairground, frame_at, words};

const CONTINUE: Key = Key::at('C');
const DAILY: Key = Key::at('T');
const LEVELS: Key = Key::at('L');
const SETTINGS: Key = Key::at('O');
const QUIT: Key = Key::at('Q');

const ATTRACT_AFTER: Ticks = Ticks::seconds(30);
const BOOTHS: Rect = Rect::new(2, 136, 360, 94);
const BOARD: Rect = Rect::new(364, 136, 113, 94);
const TOP: usize = 5;

#[derive(Default)]
pub struct TitleScene {
    idle: Ticks,
    shows_given: usize,
    /// An unsaved draft is offered once, and then does not stand in the way.
    draft_offered: bool,
}

/// Unsaved work comes first, and otherwise the list of what can be edited.
fn editor(offer_draft: bool, context: &mut Context) -> Transition {
    match WorkFile::with_spare(context.keeper.folders()).filter(|_| offer_draft) {
        Some(path) => match Opening::Edit(path, Craft::Bricks).scene(context) {
            Ok(scene) => Transition::Push(scene),
            Err(error) => {
                context.refuse(format!("{error:#}"));
                Transition::push(PickerScene::for_editing(context))
            }
        },
        None => Transition::push(PickerScene::for_editing(context)),
    }
}

impl Scene for TitleScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        self.idle = Ticks::ZERO;
        let play =
            |ticket, context: &mut Context| Transition::replace(PlayScene::chosen(ticket, context));
        let transition = match Press::of(event) {
            Some(Press::Move(direction)) => {
                let games = GameId::ALL;
                context.game = games[menu::step(context.game as usize, games.len(), direction)];
                context.play(Sound::MenuMove);
                return Transition::Stay;
            }
            Some(Press::Choose) => play(Ticket::new(context.setup()), context),
            Some(Press::Other(CONTINUE)) if context.keeper.suspended(context.game).is_some() => {
                let scene = Opening::Resume(Some(context.game)).scene(context);
                return context.or_refuse(scene).map_or(Transition::Stay, Transition::Replace);
            }
            Some(Press::Other(DAILY)) => {
                match daily::challenge(context.game, (context.calendar.now)()) {
                    Some(challenge) => play(Ticket::daily(challenge), context),
                    None => return Transition::Stay,
                }
            }
            Some(Press::Other(LEVELS)) => Transition::push(PickerScene::for_playing(context)),
            Some(Press::Other(PickerScene::EDIT)) => {
                editor(!std::mem::replace(&mut self.draft_offered, true), context)
            }
            Some(Press::Other(Key::TAB)) => Transition::push(ScoresScene::of_chosen_game(context)),
            Some(Press::Other(HelpScene::KEY)) => Transition::push(HelpScene::about(context.game)),
            Some(Press::Other(SETTINGS)) => Transition::push(SettingsScene::default()),
            Some(Press::Other(QUIT)) => Transition::Quit,
            _ => return Transition::Stay,
        };
        context.play(Sound::MenuChoose);
        transition
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        self.idle.advance();
        if self.idle < ATTRACT_AFTER {
            return Transition::Stay;
        }
        (self.idle, self.shows_given) = (Ticks::ZERO, self.shows_given + 1);
        Transition::push(AttractScene::new(self.shows_given - 1))
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        fairground::draw(list, context.age, context.settings.reduced_motion);
        list.centred(Sprite::Logo, frame_at(context.age, Ticks::millis(220)), Point::new(244, 64));
        let pitch = Style::small(Colour::Cream).centred().outlined();
        list.text(SCREEN.column(108, 260).row(112, 10), pitch, booth(context.game).pitch);
        let width = BOOTHS.w / GameId::ALL.len() as i32;
        for (index, game) in (0..).zip(GameId::ALL) {
            draw_booth(list, context, game, BOOTHS.column(index * width, width));
        }
        draw_top_five(list, context);

        widgets::hints(list, SCREEN.row(236, 14), &ways_to_play(context));
        let footer = SCREEN.row(SCREEN.h - 17, 17);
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

    fn manner(&self) -> Manner {
        Manner { music: Some(Music::of(Tune::Title)), ..Manner::default() }
    }
}

fn ways_to_play(context: &Context) -> Vec<Hint> {
    let game = context.game;
    let mut hints = vec![context.hint(Key::ENTER, "Play")];
    if let Some(summary) = context.keeper.suspended(game) {
        hints.push(context.hint(CONTINUE, format!("Continue from {}", words::clock(summary.time))));
    }
    if daily::exists_for(game) {
        let label = match daily::streak(context.book(), game, (context.calendar.now)()) {
            0 => "Daily challenge".into(),
            days => format!("Daily, {days}-day streak"),
        };
        hints.push(context.hint(DAILY, label));
    }
    hints.push(context.hint(LEVELS, "Tours and levels"));
    hints
}

/// The chosen booth has its lights on and its show running.
fn draw_booth(list: &mut DrawList, context: &Context, game: GameId, place: Rect) {
    let (booth, chosen) = (booth(game), game == context.game);
    let stall = Rect::around(place.centre(), booth.stall.width(), booth.stall.height());
    list.dim_if(!chosen, |list| list.sprite(booth.stall, 0, stall.corner()));
    // The awning and the counter below the sign keep their colours either way.
    list.within(stall.row(17, stall.h), Point::default(), |list| {
        list.sprite(booth.stall, 0, stall.corner())
    });
    let frame = if chosen { frame_at(context.age, Ticks::millis(170)) } else { 0 };
    list.dim_if(!chosen, |list| list.sprite(booth.show, frame, stall.corner().moved(10, 34)));
    list.text(
        stall.inset(6, 0).row(4, 10),
        if chosen { BODY } else { QUIET }.centred(),
        booth.name,
    );
    if context.keeper.suspended(game).is_some() {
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

fn draw_top_five(list: &mut DrawList, context: &Context) {
    widgets::marquee(list, BOARD, context.age);
    let inside = BOARD.inset(12, 11);
    list.text(inside.row(1, 10), CAPTION.centred(), "TOP FIVE");
    let top = context.book().top(context.game, TOP);
    for index in 0..TOP {
        let row = inside.row(15 + 11 * index as i32, 11);
        list.text(row, CAPTION, &(index + 1).to_string());
        let Some(entry) = top.get(index) else {
            list.text(row.after(10), QUIET, "· · ·");
            continue;
        };
        list.text(row.column(10, 24), BODY, &entry.initials.to_string());
        list.text(row.after(35), BODY.right(), &words::result(context.game, &entry.summary));
    }
}
