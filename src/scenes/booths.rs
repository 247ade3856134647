//! The list of games, as the menus present them.

use crate::audio::Tune;
use crate::games::GameId;
use crate::gfx::Sprite;

pub struct Booth {
    pub name: &'static str,
    pub pitch: &'static str,
    pub stall: Sprite,
    pub show: Sprite,
    pub tune: Tune,
    /// The table of the game as a launch first offers it.
    pub first_variant: &'static str,
    /// Whether it opens on a choice of options, which a rematch skips.
    pub has_lobby: bool,
}

pub fn booth(game: GameId) -> Booth {
    match game {
        GameId::Snake => Booth {
            name: "Snake",
            pitch: "Eat, grow, and keep clear of your own tail.",
            stall: Sprite::BoothGreen,
            show: Sprite::ShowSnake,
            tune: Tune::Snake,
            first_variant: "normal",
            has_lobby: false,
        },
        GameId::Sprint => Booth {
            name: "Sprint",
            pitch: "A race to length 8, timed to the hundredth.",
            stall: Sprite::BoothBlue,
            show: Sprite::ShowSprint,
            tune: Tune::Sprint,
            first_variant: "normal",
            has_lobby: false,
        },
        GameId::Duel => Booth {
            name: "Duel",
            pitch: "Two snakes: play a friend or the computer.",
            stall: Sprite::BoothPurple,
            show: Sprite::ShowDuel,
            tune: Tune::Duel,
            first_variant: "easy",
            has_lobby: true,
        },
        GameId::Bricks => Booth {
            name: "Brick Carnival",
            pitch: "Three levels, eight power-ups and one UFO.",
            stall: Sprite::Booth,
            show: Sprite::ShowBricks,
            tune: Tune::Bricks,
            first_variant: "carnival",
            has_lobby: false,
        },
    }
}
