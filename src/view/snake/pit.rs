//! The field that every snake game shares: what answers each event, and the order of drawing.

use super::board::{self, centre_of};
use super::body::{self, Face, Pose};
use crate::audio::{Cue, Sound};
use crate::games::Ticks;
use crate::games::snake::{CELL_SIZE, Crash, Event, Food, FoodKind, Pit, Player};
use crate::gfx::{Colour, DrawList, Point};
use crate::view::Look;
use crate::view::effects::{Burst, Effects};

/// Meals this close together climb the scale.
const STREAK_TIME: Ticks = Ticks::seconds(3);
/// A meal slides down the body this many pixels a step.
const SWALLOW_PACE: u32 = 20;
const MOST_MEALS_IN_SIGHT: usize = 6;

/// What the view remembers of one snake.
#[derive(Default)]
struct Actor {
    /// When each recent meal was eaten, the oldest first.
    meals: Vec<Ticks>,
    /// The food that the head is still gliding onto.
    mouthful: Option<Food>,
    streak: u32,
    crash: Option<Crash>,
}

#[derive(Default)]
pub struct PitView {
    pub effects: Effects,
    actors: [Actor; 2],
}

impl PitView {
    pub fn react(&mut self, events: &[Event], cues: &mut Vec<Cue>) {
        self.effects.tick();
        cues.extend(events.iter().filter_map(|&event| self.answer(event)));
    }

    pub fn crash(&self, player: Player) -> Option<Crash> {
        self.actors[player as usize].crash
    }

    fn answer(&mut self, event: Event) -> Option<Cue> {
        let sound = match event {
            Event::Moved(player) | Event::Teleported(player) => {
                self.actors[player as usize].mouthful = None;
                (event == Event::Teleported(player)).then_some(Sound::Portal)?
            }
            Event::BoardLaid => {
                self.actors = Default::default();
                Sound::Option
            }
            Event::HardSwitched => Sound::Option,
            Event::Ate(player, food) => return Some(self.swallow(player, food)),
            Event::BonusAppeared(cell) => {
                self.effects.confetti(centre_of(cell));
                Sound::BonusAppeared
            }
            Event::BonusExpired(cell) => {
                self.effects.chips(centre_of(cell), 8, &[Colour::Lilac, Colour::Violet]);
                Sound::BonusExpired
            }
            Event::Crashed(crash) => {
                self.actors[crash.player as usize].crash = Some(crash);
                self.effects.chips(impact(crash), 14, &[Colour::White, Colour::Gold]);
                self.effects.shake();
                Sound::Crash
            }
            Event::MazeCleared | Event::Won => Sound::LevelCleared,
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

    fn swallow(&mut self, player: Player, food: Food) -> Cue {
        let (at, now) = (centre_of(food.cell), self.effects.now());
        let actor = &mut self.actors[player as usize];
        let in_streak = actor.meals.last().is_some_and(|&last| now - last < STREAK_TIME);
        actor.streak = if in_streak { actor.streak + 1 } else { 0 };
        actor.meals.push(now);
        actor.meals.drain(..actor.meals.len().saturating_sub(MOST_MEALS_IN_SIGHT));
        actor.mouthful = Some(food);

        let (sound, colours) = match food.kind {
            FoodKind::Apple => (Sound::Food, [Colour::Red, Colour::Cream]),
            FoodKind::Double => (Sound::DoubleFood, [Colour::Pink, Colour::Cream]),
            FoodKind::Bonus => (Sound::BonusEaten, [Colour::Gold, Colour::White]),
        };
        self.effects.chips(at, 8, &colours);
        self.effects.burst(at, Burst::Sparkle);
        self.effects.float(at.moved(0, -8), format!("+{}", food.kind.worth()), Colour::Cream);
        Cue::climbing(sound, actor.streak.min(5))
    }

    fn pose<'a>(&self, pit: &'a Pit, player: Player) -> Pose<'a> {
        let (actor, age) = (&self.actors[player as usize], self.effects.now());
        let mut pose = Pose::of(pit, player, age);
        let ahead =
            pose.snake.next_heading().and_then(|way| pit.maze().step(pose.snake.head(), way));
        let about_to_eat = pit.foods().iter().any(|food| Some(food.cell) == ahead);
        if actor.crash.is_some() {
            pose.face = Face::Dazed;
        } else if about_to_eat || actor.mouthful.is_some() && pose.progress < CELL_SIZE - 2 {
            pose.face = Face::Biting;
        }
        let slid =
            |&eaten: &Ticks| (age - eaten).0.saturating_mul(SWALLOW_PACE) / pit.step_length().0;
        pose.bulges = actor.meals.iter().map(|eaten| slid(eaten) as i32 - CELL_SIZE).collect();
        pose
    }

    /// Draws the field. `under` goes beneath the snakes, and `over` on top of everything.
    pub fn draw(
        &self,
        list: &mut DrawList,
        pit: &Pit,
        look: &Look,
        under: impl FnOnce(&mut DrawList),
        over: impl FnOnce(&mut DrawList),
    ) {
        let age = self.effects.now();
        board::draw_lawn(list, pit.maze().wrap);
        self.effects.in_field(list, look.reduced_motion, |list| {
            board::draw_walls(list, pit.maze());
            under(list);
            (look.ghost)(list);
            let still_in_sight = pit.since_step().share(pit.step_length(), 3) < 2;
            let unswallowed =
                self.actors.iter().filter_map(|actor| actor.mouthful.filter(|_| still_in_sight));
            for food in pit.foods().iter().copied().chain(unswallowed) {
                board::draw_food(list, food, pit.bonus_left(), age);
            }
            for &player in pit.players() {
                self.pose(pit, player).draw(list);
            }
            board::draw_portals(list, pit.maze(), age);
            for crash in self.actors.iter().filter_map(|actor| actor.crash) {
                body::draw_daze(list, centre_of(crash.from), impact(crash), age);
            }
            self.effects.draw(list, look.reduced_motion);
            over(list);
        });
    }
}

/// Where the snout met what it ran into.
fn impact(crash: Crash) -> Point {
    let (dx, dy) = crash.heading.delta();
    centre_of(crash.from).moved(dx * CELL_SIZE / 2, dy * CELL_SIZE / 2)
}
