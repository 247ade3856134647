//! The paddle's body, plain or in the outfit that a prize gives.

use crate::gfx::{DrawList, Paint, Point, Rect, Sprite};
use crate::text::{Message, message};
use crate::ui::Outfit;

pub static CANDY: Outfit = outfit("candy", message!("candy paddle"));
pub static SAUCER: Outfit = outfit("saucer", message!("saucer paddle"));
pub static GOLDEN: Outfit = outfit("golden", message!("golden paddle"));

const fn outfit(name: &'static str, label: Message) -> Outfit {
    let draw_sample =
        |list: &mut _, outfit: &_, centre| draw(list, &[outfit], Rect::around(centre, 40, 9));
    Outfit { kind: "paddle", name, label, draw_sample }
}

pub fn draw(list: &mut DrawList, outfits: &[&Outfit], body: Rect) {
    use Sprite::*;
    let paddles = [
        (&CANDY, [CandyPaddleLeft, CandyPaddleMiddle, CandyPaddleRight]),
        (&SAUCER, [SaucerPaddleLeft, SaucerPaddleMiddle, SaucerPaddleRight]),
        (&GOLDEN, [GoldenPaddleLeft, GoldenPaddleMiddle, GoldenPaddleRight]),
    ];
    let worn = paddles.into_iter().find(|(outfit, _)| outfits.contains(outfit));
    draw_with(list, worn.map_or([PaddleLeft, PaddleMiddle, PaddleRight], |it| it.1), body);
}

pub fn draw_with(list: &mut DrawList, [left, middle, right]: [Sprite; 3], body: Rect) {
    list.tile(middle, 0, body.inset(left.width(), 0), Paint::Own);
    list.sprite(left, 0, body.corner());
    list.sprite(right, 0, Point::new(body.right() - right.width(), body.y));
}
