//! Every food, brick and power-up, beside its sprite.

use super::menu::{self, Press};
use super::{Context, Event, Manner, Scene, Transition};
use crate::audio::Sound;
use crate::games::bricks::{Brick, PowerUp};
use crate::games::snake::FoodKind;
use crate::games::{GameId, Ticks};
use crate::gfx::{DrawList, Point, Rect, Sprite};
use crate::keys::Key;
use crate::view::bricks::{brick_name, brick_sprite, draw_capsule, power_up_name};
use crate::view::frame_at;
use crate::view::snake::food_sprite;
use crate::view::widgets::{self, BODY, CAPTION, Hint, QUIET};

#[derive(Clone, Copy)]
enum Icon {
    Food(FoodKind),
    Brick(Brick),
    Capsule(PowerUp),
    Other(Sprite),
}

struct Page {
    name: &'static str,
    items: Vec<(Icon, &'static str, &'static str)>,
    tip: &'static str,
}

fn pages() -> [Page; 3] {
    let snake = vec![
        (Icon::Food(FoodKind::Apple), "Apple", "1 point and 1 segment."),
        (Icon::Food(FoodKind::Bonus), "Star", "5 points and 1 segment, but it soon goes."),
        (Icon::Food(FoodKind::Double), "Ice cream", "In Sprint: 2 points and 2 segments."),
        (Icon::Other(Sprite::Wall), "Obstacle", "As deadly as the edge, or your own tail."),
        (Icon::Other(Sprite::Portal), "Portal", "Carries you to its twin, with your heading kept."),
    ];
    let bricks = [
        (Brick::Green, "One hit. Any brick destroyed is 20 points."),
        (Brick::Yellow, "Two hits. The first is 15 points."),
        (Brick::Red, "Three hits. The first is 10 points."),
        (Brick::Rainbow, "Changes its strength until it is hit."),
        (Brick::Magenta, "Destroys all its neighbours, and sets off other charges."),
        (Brick::White, "Need not be broken. A blast or a through ball can."),
        (Brick::Painted(5), "One hit, in any of eight tints."),
    ];
    let bricks = bricks.map(|(brick, text)| (Icon::Brick(brick), brick_name(brick), text));
    let bomb =
        (Icon::Other(Sprite::Bomb), "Bomb", "The UFO drops one every 5 seconds. It costs a life.");
    let power_ups = PowerUp::ALL
        .map(|power_up| (Icon::Capsule(power_up), power_up_name(power_up), effect(power_up)));
    [
        Page {
            name: "Snake, Sprint and Duel",
            items: snake,
            tip: "Turns queue up, and a late turn at a wall still saves you.",
        },
        Page {
            name: "Bricks",
            items: [&bricks[..], &[bomb]].concat(),
            tip: "The further from the paddle's centre, the wider the ball flies.",
        },
        Page {
            name: "Power-ups",
            items: power_ups.into(),
            tip: "All but Multiball last 20 seconds. Dodge the spiked ones.",
        },
    ]
}

fn effect(power_up: PowerUp) -> &'static str {
    match power_up {
        PowerUp::Expand => "The paddle grows.",
        PowerUp::Shrink => "The paddle shrinks.",
        PowerUp::Multiply => "Every ball splits in two.",
        PowerUp::Fast => "The ball is faster.",
        PowerUp::Through => "The ball ploughs through any brick.",
        PowerUp::Grab => "The paddle holds the ball until you release it.",
        PowerUp::Blaster => "Two cannons, which fire once a second.",
        PowerUp::Rocket => "Any brick that the ball hits explodes.",
    }
}

pub struct HelpScene {
    page: usize,
}

impl HelpScene {
    pub const KEY: Key = Key::at('H');

    pub fn about(game: GameId) -> Self {
        Self { page: usize::from(game == GameId::Bricks) }
    }
}

fn draw_icon(list: &mut DrawList, icon: Icon, centre: Point, age: Ticks) {
    let beat = frame_at(age, Ticks::millis(340));
    let (sprite, frame) = match icon {
        Icon::Food(kind) => (food_sprite(kind), 0),
        Icon::Brick(brick) => {
            brick_sprite(brick, [Brick::Red, Brick::Yellow, Brick::Green][beat % 3], beat)
        }
        Icon::Other(sprite) => (sprite, beat),
        Icon::Capsule(power_up) => return draw_capsule(list, power_up, centre),
    };
    list.centred(sprite, frame, centre);
}

impl Scene for HelpScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Move(direction)) => {
                self.page = menu::step(self.page, pages().len(), direction);
                context.play(Sound::MenuMove);
            }
            Some(Press::Back | Press::Choose | Press::Other(Self::KEY)) => {
                context.play(Sound::MenuBack);
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = [
            Hint::new(["←", "→"], "Page"),
            context.hint(Key::ESCAPE, "Back"),
            context.hint(Key::MUTE, "Mute"),
            context.hint(Key::F11, "Full screen"),
            context.hint(Key::F12, "Screenshot"),
        ];
        let area = menu::page(list, context, "Help", &hints);
        let page = &pages()[self.page];
        menu::tabs(list, area.row(-2, 12), page.name);
        let height = (152 / page.items.len() as i32).min(28);
        for (index, &(icon, name, text)) in (0..).zip(&page.items) {
            let row: Rect = area.row(15 + index * height, height);
            if index % 2 == 0 {
                widgets::stripe(list, row);
            }
            draw_icon(list, icon, row.column(10, 30).centre(), context.age);
            list.text(row.column(52, 66), CAPTION, name);
            list.text(row.after(122), BODY, text);
        }
        list.text(area.row(area.h - 14, 10), QUIET.centred(), page.tip);
    }

    fn manner(&self) -> Manner {
        Manner { title: Some("Help"), restful: true, ..Manner::default() }
    }
}
