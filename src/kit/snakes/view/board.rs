//! The field that every snake game shares: the effect of each event, and the order of drawing.

use super::body::{self, Face, Pose};
use super::skins::Skin;
use super::{Plot, lawn, pick_ups, props};
use crate::audio::{Cue, Sound};
use crate::core::{Seat, Ticks};
use crate::gfx::{Colour, DrawList, Point};
use crate::kit::snakes::rules::twists::mirror;
use crate::kit::snakes::rules::{Board, CELL_SIZE, Crash, Event, Food, FoodKind, PickUp, Twist};
use crate::text::text;
use crate::ui::effects::{Burst, Effects};
use crate::ui::{ViewContext, words};

/// Meals this close together climb the scale.
const STREAK_TIME: Ticks = Ticks::seconds(3);
/// A meal slides down the body this many pixels a step.
const SWALLOW_PACE: u32 = 20;
/// How long the outline stays of a snake that is out.
const FADING_TIME: Ticks = Ticks::millis(600);
const MOST_MEALS_IN_SIGHT: usize = 6;

/// What the view remembers of one snake.
#[derive(Default)]
struct SnakeHistory {
    /// When each recent meal was eaten, the oldest first.
    meals: Vec<Ticks>,
    /// The food that the head is still gliding onto.
    mouthful: Option<Food>,
    streak: u32,
    crash: Option<Crash>,
    crashed_at: Ticks,
}

#[derive(Default)]
pub struct BoardView {
    pub effects: Effects,
    /// What is remembered of each seat's snake.
    snakes: Vec<SnakeHistory>,
    /// Whether the board is cleared, after which the dark lifts.
    is_done: bool,
}

impl BoardView {
    pub fn react(&mut self, board: &Board, events: &[Event], cues: &mut Vec<Cue>) {
        self.snakes.resize_with(board.seats().count(), SnakeHistory::default);
        self.effects.tick();
        for &event in events {
            // A cut takes many segments at once, and sounds once.
            let cue = self.react_to(event, board);
            cues.extend(cue.filter(|cue| !matches!(event, Event::Cut(..)) || !cues.contains(cue)));
        }
    }

    pub fn crash(&self, seat: Seat) -> Option<Crash> {
        self.snakes.get(seat.index())?.crash
    }

    fn react_to(&mut self, event: Event, board: &Board) -> Option<Cue> {
        let plot = Plot::of(board.maze());
        let sound = match event {
            Event::Moved(seat) | Event::Teleported(seat) => {
                self.snakes[seat.index()].mouthful = None;
                if event == Event::Moved(seat) {
                    return None;
                }
                Sound::Portal
            }
            Event::BoardLaid => {
                self.snakes.fill_with(SnakeHistory::default);
                self.is_done = false;
                Sound::Option
            }
            Event::Ate(seat, food) => return Some(self.swallow(seat, food, plot)),
            Event::StarAppeared(cell) => {
                self.effects.confetti(plot.centre_of(cell));
                Sound::StarAppeared
            }
            Event::StarExpired(cell) => {
                self.effects.chips(plot.centre_of(cell), 8, &[Colour::Lilac, Colour::Violet]);
                Sound::StarExpired
            }
            Event::WallRose(cell) => {
                self.effects.chips(plot.centre_of(cell), 10, &[Colour::Mist, Colour::White]);
                Sound::RingSet
            }
            Event::HoopClosed(cell) => {
                self.effects.burst(plot.centre_of(cell), Burst::Sparkle);
                return None;
            }
            Event::Flipped(seat) => {
                self.snakes[seat.index()].mouthful = None;
                self.effects.confetti(plot.centre_of(board.snake_of(seat).head()));
                Sound::BossLeap
            }
            Event::Unlocked(key) => {
                for cell in board.foods().iter().map(|food| food.cell).chain([key]) {
                    self.effects.burst(plot.centre_of(cell), Burst::Sparkle);
                }
                Sound::RingSafe
            }
            Event::Crumbled(cell) => {
                self.effects.chips(plot.centre_of(cell), 3, &[Colour::Steel, Colour::Slate]);
                return None;
            }
            Event::PickUpAnnounced(_) => Sound::StarAppeared,
            Event::PickedUp(seat, kind) => {
                let head = plot.centre_of(board.snake_of(seat).head());
                self.effects.confetti(head);
                let words = text!("{name}!", name = pick_ups::name(kind));
                self.effects.float(head.moved(0, -20), words, Colour::Cream);
                if kind == PickUp::Frost { Sound::Freeze } else { Sound::PowerUp }
            }
            Event::PowerEnded(_) => Sound::PowerEnded,
            Event::Shielded(seat) => {
                let head = plot.centre_of(board.snake_of(seat).head());
                self.effects.chips(head, 12, &[Colour::Cyan, Colour::White]);
                self.effects.float(head.moved(0, -8), text!("Saved!"), Colour::Cyan);
                Sound::Net
            }
            Event::Cut(seat, cell) => {
                self.effects.chips(plot.centre_of(cell), 5, &Skin::of(seat).coats[1..]);
                Sound::WhipCrack
            }
            Event::Crashed(crash) => {
                let history = &mut self.snakes[crash.seat.index()];
                (history.crash, history.crashed_at) = (Some(crash), self.effects.now());
                self.effects.chips(impact(crash, plot), 14, &[Colour::White, Colour::Gold]);
                self.effects.shake();
                Sound::Crash
            }
            Event::MazeCleared | Event::Won => {
                self.is_done = true;
                Sound::LevelCleared
            }
            Event::CountdownBeat => Sound::Countdown,
            Event::RoundBegan => return Some(Cue::climbing(Sound::Countdown, 5)),
            Event::WallsWarning => Sound::Alarm,
            Event::WallsClosed => {
                self.effects.shake();
                Sound::Descent
            }
        };
        Some(sound.into())
    }

    fn swallow(&mut self, seat: Seat, food: Food, plot: Plot) -> Cue {
        let (at, now) = (plot.centre_of(food.cell), self.effects.now());
        let history = &mut self.snakes[seat.index()];
        let in_streak = history.meals.last().is_some_and(|&last| now - last < STREAK_TIME);
        history.streak = if in_streak { history.streak + 1 } else { 0 };
        history.meals.push(now);
        history.meals.drain(..history.meals.len().saturating_sub(MOST_MEALS_IN_SIGHT));
        history.mouthful = Some(food);

        let (sound, colours) = match food.kind {
            FoodKind::Apple => (Sound::Food, [Colour::Red, Colour::Cream]),
            FoodKind::IceCream => (Sound::IceCream, [Colour::Pink, Colour::Cream]),
            FoodKind::Star => (Sound::StarEaten, [Colour::Gold, Colour::White]),
        };
        self.effects.chips(at, 8, &colours);
        self.effects.burst(at, Burst::Sparkle);
        self.effects.float(at.moved(0, -8), words::gain(food.kind.worth()), Colour::Cream);
        Cue::climbing(sound, history.streak.min(5))
    }

    fn pose<'a>(&self, board: &'a Board, seat: Seat) -> Pose<'a> {
        let (fresh, age) = (SnakeHistory::default(), self.effects.now());
        let history = self.snakes.get(seat.index()).unwrap_or(&fresh);
        let mut pose = Pose::of(board, seat, age);
        let ahead =
            pose.snake.next_heading().and_then(|way| board.maze().step(pose.snake.head(), way));
        let about_to_eat =
            board.foods().iter().any(|food| Some(food.cell) == ahead && !food.is_locked);
        if history.crash.is_some() {
            pose.face = Face::Dazed;
        } else if about_to_eat || history.mouthful.is_some() && pose.progress < CELL_SIZE - 2 {
            pose.face = Face::Biting;
        }
        let slid =
            |&eaten: &Ticks| (age - eaten).0.saturating_mul(SWALLOW_PACE) / board.step_length().0;
        pose.bulges = history.meals.iter().map(|eaten| slid(eaten) as i32 - CELL_SIZE).collect();
        pose
    }

    /// Draws the field. `under` goes beneath the snakes, and `over` on top of everything.
    pub fn draw(
        &self,
        list: &mut DrawList,
        board: &Board,
        context: &ViewContext,
        under: impl FnOnce(&mut DrawList),
    ) {
        let (age, plot) = (self.effects.now(), Plot::of(board.maze()));
        lawn::draw_lawn(list, board.maze());
        self.effects.in_field(list, context.reduced_motion, |list| {
            lawn::draw_walls(list, board.maze());
            under(list);
            props::draw(list, board, age);
            (context.ghost)(list);
            let mut foods = Vec::from_iter(
                board.foods().iter().map(|&food| (food, props::place_of(board, food))),
            );
            // An eaten food stays in sight until the head has glided most of the way onto it.
            if board.since_step().share(board.step_length(), 3) < 2 {
                let eaten = self.snakes.iter().filter_map(|snake| snake.mouthful);
                foods.extend(eaten.map(|food| (food, plot.centre_of(food.cell))));
            }
            for (food, at) in foods {
                lawn::draw_food(list, (plot, at), food, board.star_left(), age);
            }
            pick_ups::draw_lying(list, board, age);
            self.draw_snakes(list, board, context);
            lawn::draw_portals(list, board.maze(), age);
            let is_in_play =
                board.steps() > 0 && !self.is_done && self.crash(Seat::FIRST).is_none();
            if board.twists().has(Twist::Dark) && is_in_play {
                props::draw_dark(list, board, self.pose(board, Seat::FIRST).behind_head(0));
            }
            for crash in board.living().filter_map(|seat| self.crash(seat)) {
                body::draw_daze(list, plot.centre_of(crash.from), impact(crash, plot), age);
            }
            self.effects.draw(list, context.reduced_motion);
        });
    }

    fn draw_snakes(&self, list: &mut DrawList, board: &Board, context: &ViewContext) {
        let age = self.effects.now();
        for (seat, history) in board.seats().zip(&self.snakes) {
            let is_out = !board.is_living(seat);
            if is_out && history.crash.is_some() && age - history.crashed_at < FADING_TIME {
                let mut pose = Pose::of(board, seat, age);
                pose.progress = CELL_SIZE;
                pose.draw_faintly(list);
            }
        }
        if board.twists().has(Twist::Mirror) {
            Pose::on(board, &mirror::twin(board), Skin::of_twin(), age).draw(list);
        }
        for seat in board.living() {
            let mut pose = self.pose(board, seat);
            // Where there are several snakes, their colours say whose they are.
            if board.seats().count() == 1 {
                pose.skin = Skin::among(context.outfits).unwrap_or(pose.skin);
            }
            pose.draw(list);
        }
        for seat in board.living() {
            pick_ups::draw_worn(list, board, seat, &self.pose(board, seat), age);
        }
    }
}

/// Where the snout met what it ran into.
fn impact(crash: Crash, plot: Plot) -> Point {
    let (dx, dy) = crash.heading.delta();
    plot.centre_of(crash.from).moved(dx * plot.cell_size / 2, dy * plot.cell_size / 2)
}
