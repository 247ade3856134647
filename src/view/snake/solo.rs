//! Snake and Sprint: their side panels, banners and endings.

use super::body::Pose;
use super::pit::PitView;
use super::{centre_of, food_sprite, steering};
use crate::audio::Cue;
use crate::games::snake::{
    Event, FoodKind, Hazard, Mode, Phase, Player, SPRINT_LENGTH, SnakeGame, TOUR_LIVES,
};
use crate::games::{Button, Outcome, Standing, Ticks};
use crate::gfx::{Colour, DrawList, Point};
use crate::keys::Action;
use crate::view::hud::{self, Column, Livery};
use crate::view::widgets::{self, BODY, Hint};
use crate::view::{COURT, Ending, Look, View};

#[derive(Default)]
pub struct SnakeView(PitView);

impl View<SnakeGame> for SnakeView {
    fn react(&mut self, game: &SnakeGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.0.react(events, cues);
        if matches!(
            game.phase(),
            Phase::Over(Outcome::Won) | Phase::Interlude { cleared: true, .. }
        ) {
            self.0.effects.celebrate();
        }
    }

    fn draw(&self, game: &SnakeGame, look: &Look, list: &mut DrawList) {
        draw_panels(list, game, look, self.0.effects.now());
        let messages = |list: &mut DrawList| match game.phase() {
            Phase::Ready if look.prompting => draw_ready_banner(list, game, look),
            Phase::Interlude { cleared: true, .. } => {
                hud::shout(list, 110, "MAZE CLEARED!", Colour::Gold)
            }
            _ => {}
        };
        self.0.draw(list, game.pit(), look, |_| {}, messages);
    }

    fn draw_ghost(game: &SnakeGame, list: &mut DrawList) {
        Pose::of(game.pit(), Player::First, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &SnakeGame) -> Ending {
        let maze = game.pit().maze();
        let (headline, cause) = match (self.0.crash(Player::First), &game.options().mode) {
            (Some(crash), _) if crash.hazard == Hazard::OwnBody => {
                ("GAME OVER", "You bit your own tail.")
            }
            (Some(crash), _) if maze.tile(maze.neighbour(crash.from, crash.heading)).is_some() => {
                ("GAME OVER", "You ran into an obstacle.")
            }
            (Some(_), _) => ("GAME OVER", "You ran into a wall."),
            (None, Mode::Sprint) => ("FINISHED!", "Full length, and over the line."),
            (None, Mode::Tour(_)) => ("VICTORY!", "You found your way through every maze."),
            (None, Mode::Classic { .. }) => ("VICTORY!", "You filled the whole board."),
        };
        Ending { headline: headline.into(), cause: cause.into(), hold: Ticks::millis(800) }
    }

    fn is_urgent(&self, game: &SnakeGame) -> bool {
        game.options().hard && !game.is_waiting()
    }
}

fn draw_panels(list: &mut DrawList, game: &SnakeGame, look: &Look, age: Ticks) {
    let (setup, pit) = (game.options(), game.pit());
    let is_sprint = setup.mode == Mode::Sprint;
    let (mut left, mut right) =
        hud::booth(list, if is_sprint { Livery::Blue } else { Livery::Green }, age);
    let speed = if setup.hard { "Hard speed" } else { "Normal" };
    let edges = if pit.maze().wrap { "Wrapping" } else { "No wrap" };
    let length = pit.snake().length();
    match &setup.mode {
        Mode::Sprint => progress(list, &mut left, "LENGTH", length, SPRINT_LENGTH),
        Mode::Classic { .. } => {
            left.figure(list, "LENGTH", &length.to_string());
            left.lines(list, "MODE", &[speed, edges, &pit.maze().name]);
        }
        Mode::Tour(course) => {
            left.lives(list, game.lives(), TOUR_LIVES);
            left.figure(list, "MAZE", &format!("{}/{}", game.level() + 1, course.set.levels.len()));
            progress(list, &mut left, "GOAL", game.eaten_here(), pit.maze().goal);
            left.lines(list, "MODE", &[speed]);
        }
    }
    left.stake(list, look);

    menu(
        list,
        &mut right,
        [FoodKind::Apple, if is_sprint { FoodKind::Double } else { FoodKind::Bonus }],
    );
    let mut hints = vec![Hint::new(steering(look, Action::steer), "Steer")];
    if !is_sprint && !look.options_fixed {
        hints.push(look.hint(Button::Hard, "Hard"));
    }
    if game.offers_options() && !look.options_fixed {
        hints.extend([look.hint(Button::Wrap, "Wrap"), look.hint(Button::Obstacles, "Obstacles")]);
    }
    right.keys(list, look, hints);
}

fn progress(list: &mut DrawList, column: &mut Column, caption: &str, done: u32, goal: u32) {
    let area = column.plaque(list, caption, 19);
    hud::figure(list, area.row(0, 12), &format!("{done}/{goal}"));
    let gauge = area.inset(2, 0).row(14, 4);
    widgets::bar(
        list,
        gauge,
        (u64::from(done) * gauge.w as u64 / u64::from(goal)) as i32,
        Colour::Green,
    );
}

fn menu(list: &mut DrawList, column: &mut Column, foods: [FoodKind; 2]) {
    let area = column.plaque(list, "FOOD", 32);
    for (index, kind) in (0..).zip(foods) {
        let row = area.row(index * 16, 16);
        list.centred(food_sprite(kind), 0, Point::new(row.x + 18, row.centre().y));
        list.text(row.after(31), BODY, &format!("+{}", kind.worth()));
    }
}

fn draw_ready_banner(list: &mut DrawList, game: &SnakeGame, look: &Look) {
    let (pit, maze) = (game.pit(), game.pit().maze());
    let start = Hint::new(steering(look, Action::steer), "to start");
    let (title, goal) = match game.options().mode {
        Mode::Classic { .. } => {
            ("Snake", "Eat and grow. Keep clear of walls and your tail.".into())
        }
        Mode::Sprint => ("Sprint", format!("Grow to length {SPRINT_LENGTH} as fast as you can.")),
        Mode::Tour(_) => (maze.name.as_str(), format!("Eat {} to clear this maze.", maze.goal)),
    };
    // Where there are walls to study, a slim banner leaves them in sight.
    let slim = maze.has_walls();
    let height = if slim { hud::STRIP_HEIGHT } else { hud::BANNER_HEIGHT };
    let hides = |top: &i32| {
        let covers = |cell| (top - 8..top + height + 8).contains(&centre_of(cell).y);
        (covers(pit.snake().head()), pit.foods().iter().filter(|food| covers(food.cell)).count())
    };
    let (high, low) = (3, COURT.h - height - 3);
    let tops = if slim { [low, high, 150, 80] } else { [40, 160, high, low] };
    let top = tops.into_iter().min_by_key(hides).unwrap_or_default();
    if slim {
        let aim =
            game.goal().map_or("Eat and grow.".into(), |goal| format!("{title}: eat {goal}."));
        hud::strip(list, top, &aim, &[start]);
        return;
    }
    let both = [
        Hint::new(steering(look, Action::steer), "or"),
        Hint::new(steering(look, Action::AlsoSteer), "to start"),
    ];
    let fits = widgets::hints_width(&both) <= hud::BANNER_WIDTH - 12;
    hud::banner(list, top, title, &goal, if fits { &both } else { std::slice::from_ref(&start) });
}
