//! The view of a game with one snake. Each game brings its own side panels and words.

use super::{BoardView, Plot, Pose, food_sprite, twists};
use crate::audio::{Cue, Intensity};
use crate::core::{Outcome, Rules, Seat, Ticks};
use crate::gfx::{Colour, DrawList};
use crate::kit::snakes::rules::{
    Crash, Event, FoodKind, Hazard, Mazes, Phase, SoloGame, Twist, Twists,
};
use crate::text::{Message, Text, message, text};
use crate::ui::booth::{Card, Panels};
use crate::ui::layout::{Node, art, column, flow, label, row};
use crate::ui::widgets::{BODY, HEADING};
use crate::ui::{Ending, FIELD, View, ViewContext, parts, plaques, words};

/// Where there is no length to reach, the music builds toward this one.
const LONG_SNAKE: u32 = 30;
/// A gentle snake that has waited this long asks the way.
const LONG_WAIT: Ticks = Ticks::seconds(1);

/// What sets one game's screen apart.
pub trait SoloScreen: Default + Send + 'static {
    fn panels<'a>(&self, game: &SoloGame, context: &ViewContext) -> Panels<'a>;

    /// The title and the goal on the banner before the start.
    fn introduction(game: &SoloGame, context: &ViewContext) -> (Text, Text);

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

    fn age(&self) -> Ticks {
        self.board.effects.now()
    }

    fn draw_field(&self, game: &SoloGame, context: &ViewContext, list: &mut DrawList) {
        self.board.draw(list, game.board(), context, |_| {});
    }

    fn panels<'a>(&'a self, game: &'a SoloGame, context: &'a ViewContext) -> Panels<'a> {
        let mut panels = self.screen.panels(game, context);
        panels.cards.extend(match game.phase() {
            Phase::Ready if context.prompting => {
                Some(ready_card(game, context, S::introduction(game, context)))
            }
            Phase::Running if game.setup().gentle && game.board().since_step() > LONG_WAIT => {
                let is_low = game.board().snake().head().y > game.board().maze().rows / 2;
                let y = FIELD.h * if is_low { 1 } else { 3 } / 4;
                Some(Card::at(y, plaques::shout(text!("Which way now?"), Colour::Cream)))
            }
            Phase::Interlude { cleared: true, .. } => Some(Card::at(
                FIELD.h * 9 / 20,
                parts::plaque(label(HEADING, text!("MAZE CLEARED!"))),
            )),
            _ => None,
        });
        panels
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

/// A plaque of what each food is worth.
pub fn food_values<'a>(foods: &[FoodKind]) -> Node<'a> {
    let line = |&kind: &FoodKind| {
        let food = art(16, 16, move |list, area| list.centred(food_sprite(kind), 0, area.centre()));
        row([food, label(BODY, words::gain(kind.worth()))]).gap(4).centred()
    };
    plaques::plaque(text!("FOOD"), flow(foods.iter().map(line)).gap(4).centred())
}

/// What to do before the start, placed so that it hides neither the snake nor its food.
fn ready_card<'a>(game: &SoloGame, context: &ViewContext, (title, goal): (Text, Text)) -> Card<'a> {
    let (board, plot, look) = (game.board(), Plot::of(game.board().maze()), context.look);
    // Where there are walls, twists or edges to study, a slim card leaves them in sight.
    let is_slim =
        board.maze().has_walls() || board.is_twisted() || plot != Plot::STANDARD || look.is_tall();
    let how = context.how_to_start(is_slim);
    let banner = match game.goal() {
        _ if !is_slim => plaques::banner(title, goal, plaques::prompt_line(look, &how)),
        Some(goal) => {
            plaques::strip(look, text!("{maze}: eat {goal}.", maze = title, goal = goal), &how)
        }
        None if look.is_tall() => plaques::strip(look, goal, &how),
        None => plaques::strip(look, text!("Eat and grow."), &how),
    };
    let lesson = |it: Twist| {
        plaques::new_thing(twists::icon(it), Twist::LABELS[it as usize], twists::about(it))
    };
    let reminder = |it: Twist| {
        parts::plaque(row([twists::icon(it), label(BODY, twists::about(it))]).gap(5).centred())
            .pad(5, 2)
    };
    let twists = match game.setup().mazes {
        Mazes::Tour(_) => new_twist(game).map(lesson).into(),
        // A daily challenge has two, which its player did not choose.
        Mazes::One(_) if board.twists().iter().count() <= 2 => {
            column(board.twists().iter().map(reminder)).gap(2)
        }
        Mazes::One(_) => Node::default(),
    };
    let reach = if is_slim && twists.is_nothing() { 18 } else { 35 };
    let hides = |&middle: &i32| {
        let covers = |cell| (plot.centre_of(cell).y - middle).abs() < reach;
        (
            covers(board.snake().head()),
            board
                .foods()
                .iter()
                .map(|food| food.cell)
                .chain(board.props().key)
                .filter(|&cell| covers(cell))
                .count(),
        )
    };
    // The foot of the field is for the lobby's options.
    let places =
        if is_slim { [5, 72, 35] } else { [26, 12, 68] }.map(|percent| FIELD.h * percent / 100);
    Card::advice(places.into_iter().min_by_key(hides).unwrap_or(0), column([banner, twists]).gap(2))
}

/// The first twist of this maze that no earlier one of its set has.
fn new_twist(game: &SoloGame) -> Option<Twist> {
    let Mazes::Tour(course) = &game.setup().mazes else { return None };
    let earlier = course.set.levels[..game.level()].iter().map(Twists::named_by);
    let known = earlier.fold(game.setup().twists, Twists::with);
    game.board().twists().iter().find(|&twist| !known.has(twist))
}
