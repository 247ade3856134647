//! The side panels and banners of Snake and Sprint.

use super::food_sprite;
use crate::games::snake::{FoodKind, Mode, Phase, SPRINT_LENGTH, SnakeGame, TOUR_LIVES};
use crate::games::{Button, Direction, Ticks};
use crate::gfx::{Colour, DrawList, Point};
use crate::keys::Action;
use crate::view::hud::{self, Column, Livery};
use crate::view::widgets::{self, BODY, Hint};
use crate::view::{COURT, Look};

fn steering(look: &Look, set: fn(Direction) -> Action) -> [String; 4] {
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
        .map(|way| look.key(set(way)))
}

pub fn draw(list: &mut DrawList, game: &SnakeGame, look: &Look, age: Ticks) {
    let (setup, pit) = (game.options(), game.pit());
    let is_sprint = setup.mode == Mode::Sprint;
    let (mut left, mut right) =
        hud::booth(list, if is_sprint { Livery::Blue } else { Livery::Green }, age);
    let speed = if setup.hard { "Hard" } else { "Normal" };
    let edges = if pit.maze().wrap { "Wrapping" } else { "Walled" };
    let length = pit.snake().length();
    match &setup.mode {
        Mode::Sprint => progress(list, &mut left, "LENGTH", length, SPRINT_LENGTH),
        Mode::Classic { .. } => {
            left.figure(list, "LENGTH", &length.to_string());
            left.lines(list, "BOARD", &[&pit.maze().name, edges]);
        }
        Mode::Tour(course) => {
            left.lives(list, game.lives(), TOUR_LIVES);
            left.figure(list, "MAZE", &format!("{}/{}", game.level() + 1, course.set.levels.len()));
            progress(list, &mut left, "GOAL", game.eaten_here(), pit.maze().goal);
        }
    }
    if !is_sprint {
        left.lines(list, "SPEED", &[speed]);
    }
    left.record(list, look);

    menu(
        list,
        &mut right,
        [FoodKind::Apple, if is_sprint { FoodKind::Double } else { FoodKind::Bonus }],
    );
    let key = |button, label| Hint::new([look.key(Action::Press(button))], label);
    let mut hints = vec![Hint::new(steering(look, Action::steer), "Steer")];
    if !is_sprint {
        hints.push(key(Button::Hard, "Hard"));
    }
    if game.offers_options() {
        hints.extend([key(Button::Wrap, "Wrap"), key(Button::Obstacles, "Obstacles")]);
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

pub fn draw_messages(list: &mut DrawList, game: &SnakeGame, look: &Look) {
    match game.phase() {
        Phase::Ready if look.prompting => ready_banner(list, game, look),
        Phase::Interlude { cleared: true, .. } => {
            hud::shout(list, 110, "MAZE CLEARED!", Colour::Gold)
        }
        _ => {}
    }
}

fn ready_banner(list: &mut DrawList, game: &SnakeGame, look: &Look) {
    let pit = game.pit();
    let (title, goal) = match game.options().mode {
        Mode::Classic { .. } => {
            ("Snake", "Eat and grow. Keep clear of walls and your tail.".into())
        }
        Mode::Sprint => ("Sprint", format!("Grow to length {SPRINT_LENGTH} as fast as you can.")),
        Mode::Tour(_) => {
            (pit.maze().name.as_str(), format!("Eat {} to clear this maze.", pit.maze().goal))
        }
    };
    // The banner goes where it hides the least: above all, not the snake.
    let hides = |top: &i32| {
        let covers =
            |cell| (top - 8..top + hud::BANNER_HEIGHT + 8).contains(&super::centre_of(cell).y);
        (covers(pit.snake().head()), pit.foods().iter().filter(|food| covers(food.cell)).count())
    };
    let tops = [40, 160, 8, COURT.h - hud::BANNER_HEIGHT - 8];
    let top = tops.into_iter().min_by_key(hides).unwrap_or_default();
    let mut hints = vec![
        Hint::new(steering(look, Action::steer), "or"),
        Hint::new(steering(look, Action::AlsoSteer), "to start"),
    ];
    if widgets::hints_width(&hints) > hud::BANNER_WIDTH - 12 {
        hints = vec![Hint::new(steering(look, Action::steer), "to start")];
    }
    hud::banner(list, top, title, &goal, &hints);
}
