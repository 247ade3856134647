//! Snake's feats, and the judge that sees them done.

use super::TOUR;
use crate::catalogue::{Deed, Feat, Judge};
use crate::core::{Cell, Direction, Rules, Ticks};
use crate::gfx::Sprite;
use crate::kit::snakes::milestones;
use crate::kit::snakes::rules::{Event, FoodKind, Mazes, SoloGame};
use crate::kit::snakes::view::outfits;
use crate::text::message;

static SNACK_TIME: Feat = Feat::new(
    "snack-time",
    message!("prize" => "Snack Time"),
    Sprite::PrizeSnackTime,
    message!("Eat 10 pieces of food in one game."),
);
static STAR_CATCHER: Feat = Feat::new(
    "star-catcher",
    message!("prize" => "Star Catcher"),
    Sprite::PrizeStarCatcher,
    message!("Catch a star before it fades. It is worth five apples."),
);
static CLOSE_SHAVE: Feat = Feat::new(
    "close-shave",
    message!("prize" => "Close Shave"),
    Sprite::PrizeCloseShave,
    message!("Turn away at the very last instant, with your nose already on the wall."),
);
static LAST_SECOND: Feat = Feat::new(
    "last-second",
    message!("prize" => "Last Second"),
    Sprite::PrizeLastSecond,
    message!("Catch a star in its last second."),
);
static TAIL_CHASER: Feat = Feat::new(
    "tail-chaser",
    message!("prize" => "Tail Chaser"),
    Sprite::PrizeTailChaser,
    message!("Move into the cell that your own tail is just leaving."),
);
static WRAPAROUND: Feat = Feat::new(
    "wraparound",
    message!("prize" => "Wraparound"),
    Sprite::PrizeWraparound,
    message!("With wrapping on, pass through all four edges in one game."),
);
static SPEED_DEMON: Feat = Feat::new(
    "speed-demon",
    message!("prize" => "Speed Demon"),
    Sprite::PrizeSpeedDemon,
    message!("Eat 15 pieces of food in a row at hard speed."),
)
.giving(&outfits::EMBER);
static HALFWAY: Feat = Feat::new(
    "halfway",
    message!("prize" => "Halfway There"),
    Sprite::PrizeHalfway,
    message!("Clear the first half of the Snake Tour."),
)
.giving(&outfits::OCEAN);
static ANACONDA: Feat = Feat::new(
    "anaconda",
    message!("prize" => "Anaconda"),
    Sprite::PrizeAnaconda,
    message!("Grow to a length of 50."),
);
static GRAND_TOUR: Feat = Feat::new(
    "grand-tour",
    message!("prize" => "Grand Tour"),
    Sprite::PrizeGrandTour,
    message!("Clear the last maze of the Snake Tour."),
)
.giving(&outfits::ROYAL);

pub static ALL: [&Feat; 10] = [
    &SNACK_TIME,
    &STAR_CATCHER,
    &CLOSE_SHAVE,
    &LAST_SECOND,
    &TAIL_CHASER,
    &WRAPAROUND,
    &SPEED_DEMON,
    &HALFWAY,
    &ANACONDA,
    &GRAND_TOUR,
];

const SNACKS: u32 = 10;
const HARD_MEALS: u32 = 15;
const ANACONDAS_LENGTH: u32 = 50;

#[derive(Clone, Default)]
pub struct SnakeJudge {
    meals: u32,
    /// The meals since the speed was last normal.
    hard_meals: u32,
    /// Whether the snake has passed the edge in each direction.
    edges_passed: [bool; 4],
    /// The head, the star's time and the danger of a crash, as the tick before left them.
    head: Option<Cell>,
    star_left: Option<Ticks>,
    was_in_danger: bool,
}

impl SnakeJudge {
    fn step(&mut self, game: &SoloGame, mut earn: impl FnMut(&'static Feat, bool)) {
        let snake = game.board().snake();
        earn(&CLOSE_SHAVE, self.was_in_danger);
        earn(&TAIL_CHASER, snake.vacated().is_some_and(|tail| tail.cell == snake.head()));
        if let Some((from, way)) = self.head.zip(snake.heading()) {
            self.edges_passed[way as usize] |= snake.head() != from.toward(way);
        }
        earn(&WRAPAROUND, self.edges_passed == [true; Direction::ALL.len()]);
    }

    fn eat(&mut self, game: &SoloGame, kind: FoodKind, mut earn: impl FnMut(&'static Feat, bool)) {
        self.meals += 1;
        self.hard_meals += u32::from(game.setup().hard);
        let is_star = kind == FoodKind::Star;
        earn(&SNACK_TIME, self.meals >= SNACKS);
        earn(&STAR_CATCHER, is_star);
        earn(&LAST_SECOND, is_star && self.star_left.is_some_and(|left| left <= Ticks::seconds(1)));
        earn(&SPEED_DEMON, self.hard_meals >= HARD_MEALS);
        earn(&ANACONDA, game.board().snake().length() >= ANACONDAS_LENGTH);
    }
}

impl Judge<SoloGame> for SnakeJudge {
    fn watch(&mut self, game: &SoloGame, events: &[Event], deeds: &mut Vec<Deed>) {
        deeds.extend(milestones(events));
        let mut earn = |feat, is_done: bool| deeds.extend(is_done.then_some(Deed::Feat(feat)));
        if !game.setup().hard {
            self.hard_meals = 0;
        }
        for event in events {
            match (event, &game.setup().mazes) {
                (Event::Moved(seat), _) if !events.contains(&Event::Flipped(*seat)) => {
                    self.step(game, &mut earn)
                }
                (Event::Ate(_, food), _) => self.eat(game, food.kind, &mut earn),
                (Event::MazeCleared | Event::Won, Mazes::Tour(course))
                    if course.set.id == TOUR.id =>
                {
                    let (cleared, count) = (game.level() + 1, course.set.levels.len());
                    earn(&HALFWAY, 2 * cleared >= count);
                    earn(&GRAND_TOUR, cleared == count);
                }
                _ => {}
            }
        }
        let board = game.board();
        (self.head, self.star_left) = (Some(board.snake().head()), board.star_left());
        self.was_in_danger = board.is_about_to_crash();
    }
}
