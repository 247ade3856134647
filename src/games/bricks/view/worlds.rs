//! The backdrop, the tune and the stretch of the map that each world has.
//!
//! A backdrop is far off and unlit, so that nothing in it can be taken for a piece of the game.

use crate::audio::Tune;
use crate::catalogue::Region;
use crate::core::{Degrees, Ticks};
use crate::games::bricks::rules::World;
use crate::gfx::Colour::{self, *};
use crate::gfx::{DrawList, Paint, Point, Rect, Sprite};
use crate::text::message;
use crate::ui::{FIELD, fairground, frame_at};

pub const REGIONS: [Region; 3] = {
    use Sprite::*;
    [
        Region {
            name: message!("The Pier"),
            ground: Pine,
            texture: MapWaves,
            sights: &[LandmarkBoat, LandmarkBuoy, LandmarkLighthouse],
        },
        Region {
            name: message!("The Ghost Train"),
            ground: Cocoa,
            texture: MapBones,
            sights: &[LandmarkGrave, LandmarkSpook, LandmarkPumpkin],
        },
        Region {
            name: message!("The Moon Ride"),
            ground: Dusk,
            texture: MapCraters,
            sights: &[LandmarkDome, LandmarkFlag, LandmarkRocket],
        },
    ]
};

pub fn tune(world: World) -> Option<Tune> {
    match world {
        World::Fair => None,
        World::Pier => Some(Tune::BricksPier),
        World::GhostTrain => Some(Tune::BricksGhostTrain),
        World::Moon => Some(Tune::BricksMoon),
    }
}

/// A world's sky: bands of colour, each from its own height down.
fn sky(world: World) -> &'static [(i32, Colour)] {
    match world {
        World::Fair => &[(0, Night), (140, Midnight)],
        World::Pier => &[(0, Midnight), (110, Dusk), (168, Indigo)],
        World::GhostTrain => &[(0, Ink), (104, Cocoa), (196, Wine)],
        World::Moon => &[(0, Ink)],
    }
}

/// Draws a world's backdrop, whose landmarks change places from level to level.
/// With `reduced_motion`, nothing crosses the field.
pub fn draw_backdrop(
    list: &mut DrawList,
    world: World,
    level: usize,
    age: Ticks,
    reduced_motion: bool,
) {
    list.within(FIELD, FIELD.corner(), |list| {
        fairground::sky(list, FIELD, sky(world));
        let (layout, travel) = (level % 3, if reduced_motion { Ticks::seconds(9) } else { age });
        match world {
            World::Fair => draw_fair(list, layout, age),
            World::Pier => draw_pier(list, layout, travel),
            World::GhostTrain => draw_ghost_train(list, layout, travel),
            World::Moon => draw_moon(list, layout, age),
        }
    });
}

/// Draws only a world's ground, under a level's preview.
pub fn draw_miniature(list: &mut DrawList, world: World, area: Rect) {
    let ground = match world {
        World::Fair => return,
        World::Pier => Pine,
        World::GhostTrain => Cocoa,
        World::Moon => Dusk,
    };
    list.tile(Sprite::Dither, 0, area.foot(18 + Sprite::Dither.height()), Paint::Solid(ground));
    list.fill(area.foot(18), ground);
}

fn draw_fair(list: &mut DrawList, layout: usize, age: Ticks) {
    // The left edges of the big top and the small tent, and the hub of the wheel.
    let (top, tent, hub) = [(14, 152, 268), (214, 20, 140), (112, 262, 52)][layout];
    fairground::stars(list, FIELD.row(0, 170), 40, age, [Dusk, Indigo]);
    fairground::wheel(list, Point::new(hub, 186), 36, age, false);
    list.sprite(Sprite::FarTop, 0, Point::new(top, 150));
    list.sprite(Sprite::FarTent, 0, Point::new(tent, 194));
    list.tile(Sprite::Trees, 0, FIELD.row(FIELD.h - 26, 22), Paint::Solid(Night));
    list.fill(FIELD.foot(4), Night);
}

fn draw_pier(list: &mut DrawList, layout: usize, age: Ticks) {
    const HORIZON: i32 = 188;
    // The left edges of the pier, its pavilion and the lighthouse.
    let (pier, pavilion, lighthouse) = [(0, 104, 276), (144, 160, 30), (0, 40, 236)][layout];
    fairground::stars(list, FIELD.row(0, 110), 24, age, [Dusk, Indigo]);
    list.fill(FIELD.below(HORIZON), Pine);
    let tide = Degrees(frame_at(age, Ticks::millis(500)) as i32 % 12 * 30);
    for wave in 0..36 {
        let (row, sway) = (wave / 6, tide.sine(2) * (1 - wave / 6 % 2 * 2));
        let x = (wave * 61 + row * 17) % FIELD.w + sway;
        list.fill(Rect::new(x, HORIZON + 5 + row * (6 + row), 8 + 2 * row, 1), Dusk);
    }
    list.sprite(Sprite::FarLighthouse, 0, Point::new(lighthouse, HORIZON - 80));
    list.tile(Sprite::FarPier, 0, Rect::new(pier, HORIZON - 14, 192, 34), Paint::Own);
    list.sprite(Sprite::FarPavilion, 0, Point::new(pavilion, HORIZON - 57));
}

fn draw_ghost_train(list: &mut DrawList, layout: usize, age: Ticks) {
    const RAILS: i32 = 226;
    // The left edges of the house, the moon and the two trees.
    let (house, moon, trees) =
        [(206, 34, [4, 120]), (20, 246, [150, 280]), (116, 250, [30, 262])][layout];
    list.sprite(Sprite::FarRedMoon, 0, Point::new(moon, 112));
    for (bat, flap) in [(0, 0), (1, 1), (2, 0)] {
        let at = Point::new(moon + 4 + 19 * bat, 126 + 14 * (bat % 2) + 5 * bat);
        list.sprite(Sprite::FarBat, flap + frame_at(age, Ticks::millis(450)), at);
    }
    for x in trees {
        list.sprite(Sprite::FarDeadTree, 0, Point::new(x, RAILS - Sprite::FarDeadTree.height()));
    }
    let lap = FIELD.w + 3 * Sprite::FarTrain.width();
    let train = (frame_at(age, Ticks(12)) % lap as usize) as i32 - Sprite::FarTrain.width();
    list.sprite(Sprite::FarTrain, 0, Point::new(train, RAILS - Sprite::FarTrain.height()));
    let house_top = RAILS - Sprite::FarHauntedHouse.height();
    list.sprite(Sprite::FarHauntedHouse, 0, Point::new(house, house_top));
    list.fill(FIELD.below(RAILS), Ink);
    for x in (2..FIELD.w).step_by(9) {
        list.fill(Rect::new(x, RAILS + 1, 5, 2), Cocoa);
    }
}

fn draw_moon(list: &mut DrawList, layout: usize, age: Ticks) {
    // The left edges of the Earth and the rocket.
    let (earth, rocket) = [(250, 44), (30, 262), (150, 20)][layout];
    fairground::stars(list, FIELD.row(0, 205), 110, age, [Indigo, Violet]);
    list.sprite(Sprite::FarEarth, 0, Point::new(earth, 146));
    list.tile(Sprite::FarMoonscape, 0, FIELD.foot(Sprite::FarMoonscape.height()), Paint::Own);
    list.sprite(Sprite::FarRocket, 0, Point::new(rocket, 168));
}
