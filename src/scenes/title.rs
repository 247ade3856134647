//! The title: the fair, a booth for each game, and the top five.

use super::booths::booth;
use super::help::HelpScene;
use super::menu::{self, Press};
use super::play::PlayScene;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::games::{GameId, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::Key;
use crate::view::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::view::{fairground, frame_at, words};

const SETTINGS: Key = Key::at('O');
const QUIT: Key = Key::at('Q');

const BOOTHS: Rect = Rect::new(6, 138, 330, 94);
const BOARD: Rect = Rect::new(344, 138, 130, 94);
const TOP: usize = 5;

pub struct TitleScene;

impl Scene for TitleScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let transition = match Press::of(event) {
            Some(Press::Move(direction)) => {
                let games = GameId::ALL;
                context.game = games[menu::step(context.game as usize, games.len(), direction)];
                context.play(Sound::MenuMove);
                return Transition::Stay;
            }
            Some(Press::Choose) => {
                Transition::replace(PlayScene::new(Ticket::new(context.setup()), context))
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

    fn draw(&self, context: &Context, list: &mut DrawList) {
        fairground::draw(list, context.age, context.settings.reduced_motion);
        list.centred(Sprite::Logo, frame_at(context.age, Ticks::millis(220)), Point::new(244, 68));
        let pitch = BOOTHS.w / GameId::ALL.len() as i32;
        let place = |index: i32| BOOTHS.column(index * pitch, pitch);
        for index in -1..GameId::ALL.len() as i32 {
            let post = |index| Point::new(place(index).centre().x, BOOTHS.y + 4);
            fairground::festoon(
                list,
                post(index).moved(36, 0),
                post(index + 1).moved(-36, 0),
                context.age,
            );
        }
        for (index, game) in (0..).zip(GameId::ALL) {
            draw_booth(list, context, game, place(index));
        }
        draw_top_five(list, context);

        let pitch = Style::small(Colour::Cream).centred();
        list.text(SCREEN.row(238, 10), pitch.outlined(), booth(context.game).pitch);
        let footer = SCREEN.row(SCREEN.h - 18, 18);
        list.fill(footer, Colour::Ink);
        let named = |key, label| Hint::new([context.layout.name(key)], label);
        let hints = [
            Hint::new(["←", "→"], "Choose"),
            named(Key::ENTER, "Play"),
            named(Key::TAB, "Scores"),
            named(HelpScene::KEY, "Help"),
            named(SETTINGS, "Settings"),
            named(QUIT, "Quit"),
        ];
        widgets::hints(list, footer, &hints);
    }

    fn manner(&self) -> Manner {
        Manner { music: Some(Music::of(Tune::Title)), ..Manner::default() }
    }
}

/// The chosen booth is lit and its show runs. The others wait in the dark.
fn draw_booth(list: &mut DrawList, context: &Context, game: GameId, place: Rect) {
    let (booth, chosen) = (booth(game), game == context.game);
    let stall = Rect::around(place.centre(), booth.stall.width(), booth.stall.height());
    if chosen {
        list.rounded(stall.inset(-5, 0).row(stall.h - 5, 8), Colour::Indigo);
        list.rounded(stall.inset(-2, 0).row(stall.h - 4, 6), Colour::Violet);
    }
    list.dim_if(!chosen, |list| {
        list.sprite(booth.stall, 0, stall.corner());
        let frame = if chosen { frame_at(context.age, Ticks::millis(170)) } else { 0 };
        list.sprite(booth.show, frame, stall.corner().moved(10, 34));
    });
    list.text(
        stall.inset(6, 0).row(4, 10),
        if chosen { BODY } else { QUIET }.centred(),
        booth.name,
    );
    if chosen {
        for index in 0..9 {
            widgets::bulb(
                list,
                stall.corner().moved(8 + 9 * index, 74),
                index as usize,
                context.age,
            );
        }
        let bob = (frame_at(context.age, Ticks::millis(300)) % 2) as i32;
        list.centred(Sprite::Chooser, 0, Point::new(stall.centre().x, stall.y - 7 - bob));
    }
}

fn draw_top_five(list: &mut DrawList, context: &Context) {
    widgets::marquee(list, BOARD, context.age);
    let inside = BOARD.inset(13, 11);
    list.text(inside.row(1, 10), CAPTION.centred(), "TOP FIVE");
    let top = context.book().top(context.game, TOP);
    for index in 0..TOP {
        let row = inside.row(15 + 11 * index as i32, 11);
        list.text(row, CAPTION, &(index + 1).to_string());
        let Some((_, entry)) = top.get(index) else {
            list.text(row.after(12), QUIET, "· · ·");
            continue;
        };
        list.text(row.column(12, 26), BODY, &entry.initials.to_string());
        list.text(row.after(40), BODY.right(), &words::result(context.game, &entry.summary));
    }
}
