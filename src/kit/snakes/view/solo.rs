//! The view of a game with one snake. Each game brings its own side panels and words.

use super::{BoardView, Plot, Pose, food_sprite, twists};
use crate::audio::{Cue, Intensity};
use crate::core::{Outcome, Rules, Seat, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect};
use crate::keys::KeySet;
use crate::kit::snakes::rules::{
    Crash, Event, FoodKind, Hazard, Mazes, Phase, SoloGame, Twist, Twists,
};
use crate::text::{Message, Text, message, text};
use crate::ui::widgets::{self, BODY, HEADING};
use crate::ui::{Ending, LOCAL_FIELD, View, ViewContext, hud, words};

/// Where there is no length to reach, the music builds toward this one.
const LONG_SNAKE: u32 = 30;
/// A gentle snake that has waited this long asks the way.
const LONG_WAIT: Ticks = Ticks::seconds(1);
const CARD_HEIGHT: i32 = 20;

/// What sets one game's screen apart.
pub trait SoloScreen: Default + Send + 'static {
    fn draw_panels(&self, list: &mut DrawList, game: &SoloGame, context: &ViewContext, age: Ticks);

    /// The title and the goal on the banner before the start.
    fn introduction(game: &SoloGame) -> (Text, Text);

    /// The headline and the cause of a win.
    fn victory(&self, game: &SoloGame) -> (Message, Text);
}

#[derive(Default)]
pub struct SoloView<S> {
    board: BoardView,
    screen: S,
}

impl<S: SoloScreen> View<SoloGame> for SoloView<S> {
    fn react(&mut self, game: &SoloGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.board.react(game.board(), events, cues);
        let is_cleared = matches!(game.phase(), Phase::Interlude { cleared: true, .. });
        if is_cleared || game.phase() == Phase::Over(Outcome::Won) {
            self.board.effects.celebrate();
        }
    }

    fn draw(&self, game: &SoloGame, context: &ViewContext, list: &mut DrawList) {
        self.screen.draw_panels(list, game, context, self.board.effects.now());
        let messages = |list: &mut DrawList| match game.phase() {
            Phase::Ready if context.prompting => {
                draw_ready_banner(list, game, context, S::introduction(game))
            }
            Phase::Running if game.setup().gentle && game.board().since_step() > LONG_WAIT => {
                let is_low = game.board().snake().head().y > game.board().maze().rows / 2;
                hud::shout(
                    list,
                    if is_low { 60 } else { 180 },
                    message!("Which way now?"),
                    Colour::Cream,
                )
            }
            Phase::Interlude { cleared: true, .. } => {
                let board = Rect::around(LOCAL_FIELD.row(110, 12).centre(), 130, 20);
                widgets::plaque(list, board);
                list.text(board, HEADING.centred(), message!("MAZE CLEARED!"));
            }
            _ => {}
        };
        self.board.draw(list, game.board(), context, |_| {}, messages);
    }

    fn draw_ghost(game: &SoloGame, list: &mut DrawList) {
        Pose::of(game.board(), Seat::FIRST, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &SoloGame) -> Ending {
        let maze = game.board().maze();
        let is_on_board = |it: Crash| maze.tile(maze.neighbour(it.from, it.heading)).is_some();
        let cause = |crash: Crash| match crash.hazard {
            Hazard::OwnBody => message!("You bit your own tail."),
            Hazard::Twin => message!("You ran into your twin."),
            Hazard::Statue => message!("You ran into a statue."),
            Hazard::Car => message!("You ran into a bumper car."),
            _ if is_on_board(crash) => message!("You ran into an obstacle."),
            _ => message!("You ran into a wall."),
        };
        let (headline, cause) = match self.board.crash(Seat::FIRST) {
            Some(_) if game.setup().gentle => {
                (message!("WELL DONE!"), text!("Your snake has no room left to turn."))
            }
            Some(crash) => (message!("GAME OVER"), cause(crash).into()),
            None => self.screen.victory(game),
        };
        Ending { headline: headline.into(), cause, hold: Ticks::millis(800) }
    }

    fn intensity(&self, game: &SoloGame) -> Intensity {
        let length = game.board().snake().length();
        match game.goal() {
            Some(goal) => Intensity::at_share(game.eaten_here(), goal),
            None => Intensity::at_share(length, game.setup().winning_length.unwrap_or(LONG_SNAKE)),
        }
    }

    fn is_urgent(&self, game: &SoloGame) -> bool {
        game.setup().hard && !game.is_waiting()
    }
}

/// Draws a plaque of what each food is worth.
pub fn draw_food_values(list: &mut DrawList, column: &mut hud::Column, foods: &[FoodKind]) {
    let area = column.plaque(list, message!("FOOD"), 16 * foods.len() as i32);
    for (index, &kind) in (0..).zip(foods) {
        let row = area.row(index * 16, 16);
        list.centred(food_sprite(kind), 0, Point::new(row.x + 18, row.centre().y));
        list.text(row.after(31), BODY, words::gain(kind.worth()));
    }
}

fn draw_ready_banner(
    list: &mut DrawList,
    game: &SoloGame,
    context: &ViewContext,
    (title, goal): (Text, Text),
) {
    let (board, plot) = (game.board(), Plot::of(game.board().maze()));
    let start = context.steering(KeySet::FIRST, message!("to start"));
    // Where there are walls, twists or edges to study, a slim banner leaves them in sight.
    let slim = board.maze().has_walls() || board.is_twisted() || plot != Plot::STANDARD;
    let banner = if slim { hud::STRIP_HEIGHT } else { hud::BANNER_HEIGHT };
    let twist = new_twist(game);
    let height = banner + if twist.is_some() { CARD_HEIGHT } else { 0 };
    let hides = |top: &i32| {
        let covers = |cell| (top - 8..top + height + 8).contains(&plot.centre_of(cell).y);
        let foods = board.foods().iter().filter(|food| covers(food.cell)).count();
        (covers(board.snake().head()), foods)
    };
    let (high, low) = (3, LOCAL_FIELD.h - height - 3);
    let tops = if slim { [low, high, 150, 80] } else { [40, 160, high, low] };
    let top = tops.into_iter().min_by_key(hides).unwrap_or_default();
    if let Some(twist) = twist {
        draw_card(list, twist, top + banner);
    }
    if slim {
        let aim = game.goal().map_or(text!("Eat and grow."), |goal| {
            text!("{maze}: eat {goal}.", maze = title, goal = goal)
        });
        return hud::strip(list, top, aim, &[start]);
    }
    // Translators: Between two sets of keys, as in "WASD or arrows to start".
    let both = [
        context.steering(KeySet::FIRST, message!("or")),
        context.steering(KeySet::SECOND, message!("to start")),
    ];
    let fits = widgets::hints_width(&both, list.language) <= hud::BANNER_WIDTH - 12;
    hud::banner(list, top, title, goal, if fits { &both } else { std::slice::from_ref(&start) });
}

/// The first twist of this maze that no earlier one of its set has.
fn new_twist(game: &SoloGame) -> Option<Twist> {
    let Mazes::Tour(course) = &game.setup().mazes else { return None };
    let earlier = course.set.levels[..game.level()].iter().map(Twists::named_by);
    let known = earlier.fold(game.setup().twists, Twists::with);
    game.board().twists().iter().find(|&twist| !known.has(twist))
}

fn draw_card(list: &mut DrawList, twist: Twist, top: i32) {
    let name = Twist::LABELS[twist as usize];
    let row = LOCAL_FIELD.row(top + 1, CARD_HEIGHT - 1);
    hud::new_thing_card(list, row, 22, name, twists::about(twist), |list, card| {
        twists::draw_icon(list, twist, card.column(3, 16).centre())
    });
}
