//! How each boss looks, and how it announces and makes its attacks.

use super::pieces::draw_capsule;
use crate::core::{Degrees, Ticks};
use crate::games::bricks::rules::{
    Attack, BRICK_HEIGHT, BRICK_WIDTH, Boss, BossKind, PADDLE_TOP, STRIKE_TIME, Stance,
    TOP_UNDER_FOE, Wall, building_plan,
};
use crate::gfx::{Colour, DrawList, Paint, Point, Rect, Sprite};
use crate::kit::pixels::point_of;
use crate::text::{Message, message};
use crate::ui::{FIELD, frame_at, widgets};

pub struct BossLook {
    pub name: Message,
    /// The heading of the boss's health.
    pub caption: Message,
    pub goal: Message,
    pub defeat: Message,
    /// The boss's sprite, whose third frame is for an attack.
    body: Sprite,
    /// Where the sprite is, measured from the boss's x and the ceiling.
    body_at: Point,
    weak_point: Sprite,
    pub portrait: Sprite,
    /// The colours of a blow's edge, its fill and its core.
    pub colours: [Colour; 3],
}

pub fn look(kind: BossKind) -> BossLook {
    use Colour::*;
    match kind {
        BossKind::KingCrab => BossLook {
            name: message!("King Crab"),
            caption: message!("CRAB"),
            goal: message!("Dodge his claws, then hit his golden belly."),
            defeat: message!("King Crab is sunk."),
            body: Sprite::KingCrab,
            body_at: Point::new(0, 19),
            weak_point: Sprite::CrabBelly,
            portrait: Sprite::KingCrabPortrait,
            colours: [Crimson, Red, Orange],
        },
        BossKind::Phantom => BossLook {
            name: message!("The Phantom"),
            caption: message!("PHANTOM"),
            goal: message!("Dodge his curses, then hit his lit lantern."),
            defeat: message!("The Phantom's lantern is out."),
            body: Sprite::Phantom,
            body_at: Point::new(0, 24),
            weak_point: Sprite::Lantern,
            portrait: Sprite::PhantomPortrait,
            colours: [Violet, Lilac, Mist],
        },
        BossKind::Mothership => BossLook {
            name: message!("The Mothership"),
            caption: message!("UFO"),
            goal: message!("Dodge, then hit its golden dome from the side."),
            defeat: message!("The Mothership is down, and the fair is saved."),
            body: Sprite::Mothership,
            body_at: Point::new(0, 41),
            weak_point: Sprite::MothershipDome,
            portrait: Sprite::MothershipPortrait,
            colours: [Blue, Sky, Cyan],
        },
    }
}

/// What the player should do about an attack.
pub fn advice(attack: Attack) -> Message {
    match attack {
        Attack::Slam => message!("Get off the stripes!"),
        Attack::Pincers => message!("Stay between the stripes!"),
        Attack::Bombs => message!("Bombs away!"),
        Attack::Curse(_) => message!("Curses!"),
        Attack::Build(_) => message!("A wall is going up!"),
    }
}

pub fn draw_at_rest(list: &mut DrawList, boss: &Boss) {
    draw(list, boss, Point::default(), Ticks::ZERO, Paint::Own);
}

pub fn draw(list: &mut DrawList, boss: &Boss, offset: Point, age: Ticks, paint: Paint) {
    let look = look(boss.kind());
    let frame = match boss.stance().0 {
        Stance::Resting => frame_at(age, Ticks::millis(400)) % 2,
        Stance::Warning(_) | Stance::Striking(_) => 2,
    };
    let body = look.body_at.moved(boss.x(Ticks::ZERO).round(), 0) + offset;
    let weak = boss.weak_point(Ticks::ZERO);
    let centre = point_of(weak.centre) + offset;
    list.painted(look.body, frame, body, paint);
    list.painted(look.weak_point, boss.is_open().into(), centre, paint);
    if boss.is_open() {
        let reach = weak.reach.x.round() + 7 + Degrees(age.0 as i32 % 180 * 2).sine(2);
        for (frame, side) in [(1, -1), (0, 1)] {
            let at = centre.moved(side * reach, 4);
            list.painted(Sprite::SlideArrow, frame, at, Paint::Solid(Colour::Cream));
        }
    }
}

/// Draws the marks of an attack that is coming, and a blow as it falls.
pub fn draw_attack(list: &mut DrawList, boss: &Boss, wall: &Wall) {
    let (stance, left) = boss.stance();
    if let Stance::Warning(Attack::Build(_)) = stance {
        for slot in building_plan().filter(|&slot| wall.get(slot).is_none()) {
            let place = Rect::around(point_of(wall.bounds(slot).centre), BRICK_WIDTH, BRICK_HEIGHT);
            widgets::outline(list, place.inset(1, 1), Colour::Lilac);
        }
    }
    for target in boss.targets() {
        let (x, reach) = (target.centre.x.round(), target.reach.x.round());
        let shaft = Rect::new(x - reach, TOP_UNDER_FOE, 2 * reach, FIELD.h - TOP_UNDER_FOE);
        let dotted = |list: &mut DrawList, x| {
            for y in (shaft.y + 10..PADDLE_TOP).step_by(6) {
                list.fill(Rect::new(x, y, 1, 3), Colour::Red);
            }
        };
        let source = Point::new(x, TOP_UNDER_FOE);
        match stance {
            Stance::Warning(Attack::Slam | Attack::Pincers) => {
                dotted(list, shaft.x);
                dotted(list, shaft.right() - 1);
                list.tile(Sprite::FloorStripes, 0, shaft.foot(22), Paint::Own);
            }
            Stance::Warning(Attack::Bombs) => {
                dotted(list, x);
                list.centred(Sprite::Bomb, 0, source);
            }
            Stance::Warning(Attack::Curse(curse)) => draw_capsule(list, curse, source),
            Stance::Striking(Attack::Slam | Attack::Pincers) => {
                draw_blow(list, boss.kind(), shaft, left)
            }
            _ => {}
        }
    }
}

fn draw_blow(list: &mut DrawList, kind: BossKind, shaft: Rect, left: Ticks) {
    let is_claw = kind == BossKind::KingCrab;
    let narrowing = if is_claw { 8 } else { 4 - left.share(STRIKE_TIME, 4) };
    for (layer, colour) in (0..).zip(look(kind).colours) {
        let body = shaft.inset(narrowing + layer * if is_claw { 2 } else { 4 }, 0);
        list.fill(Rect { h: body.h - 12 * i32::from(is_claw), ..body }, colour);
    }
    if is_claw {
        list.centred(Sprite::CrabClaw, 0, shaft.foot(24).centre());
    }
}
