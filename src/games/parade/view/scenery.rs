//! The backdrop of each night. It is dark and quiet, so that nothing in it can be taken for a piece.

use self::Step::{Band, Place, Tile};
use crate::games::parade::rules::Round;
use crate::gfx::Colour::{self, Dusk, Ink, Midnight, Night, Pine, Wine};
use crate::gfx::Sprite::{self, *};
use crate::gfx::{DrawList, Paint, Point, Rect};
use crate::ui::FIELD;

#[derive(Clone, Copy)]
enum Step {
    /// A colour across the whole field, from a height and so far down.
    Band(i32, i32, Colour),
    Tile(Sprite, Rect),
    /// A sprite by its top left corner.
    Place(Sprite, i32, i32),
}

struct Backdrop {
    ground: &'static [Step],
    /// The rounds of a night take these in turn.
    arrangements: [&'static [Step]; 3],
}

pub fn draw(list: &mut DrawList, round: Round) {
    let Backdrop { ground, arrangements } = [BIG_TOP, MIDWAY, MIDNIGHT][round.theme()];
    let arrangement = arrangements[round.0 as usize % arrangements.len()];
    list.within(FIELD, FIELD.corner(), |list| {
        for &step in ground.iter().chain(arrangement) {
            match step {
                Band(top, height, colour) => list.fill(FIELD.row(top, height), colour),
                Tile(sprite, area) => list.tile(sprite, 0, area, Paint::Own),
                Place(sprite, x, y) => list.sprite(sprite, 0, Point::new(x, y)),
            }
        }
    });
}

const BIG_TOP: Backdrop = Backdrop {
    ground: &[
        Tile(SceneCanvas, Rect::new(0, 0, 336, 140)),
        Band(140, 32, Ink),
        Band(172, 80, Night),
        Tile(SceneBunting, Rect::new(-28, 50, 364, 15)),
        Tile(SceneBunting, Rect::new(0, 76, 336, 15)),
        Tile(SceneRoof, Rect::new(0, 0, 336, 40)),
        Tile(SceneStands, Rect::new(0, 134, 336, 12)),
        Tile(SceneStands, Rect::new(-20, 146, 356, 12)),
        Tile(SceneStands, Rect::new(-36, 158, 372, 12)),
        Place(SceneRingLeft, 14, 182),
        Tile(SceneRingMiddle, Rect::new(84, 182, 168, 62)),
        Place(SceneRingRight, 252, 182),
    ],
    arrangements: [
        &[
            Place(SceneCurtain, 140, 120),
            Tile(ScenePole, Rect::new(80, 0, 8, 178)),
            Tile(ScenePole, Rect::new(248, 0, 8, 178)),
            Tile(SceneRope, Rect::new(198, 0, 1, 84)),
            Tile(SceneRope, Rect::new(215, 0, 1, 84)),
            Place(SceneTrapeze, 196, 84),
            Place(SceneRingStar, 140, 202),
            Tile(SceneRope, Rect::new(61, 0, 1, 116)),
            Place(ScenePool, 36, 206),
            Place(SceneBeam, 45, 116),
            Tile(SceneRope, Rect::new(273, 0, 1, 116)),
            Place(ScenePool, 248, 206),
            Place(SceneBeam, 257, 116),
            Place(SceneElephant, 254, 168),
        ],
        &[
            Place(SceneCurtain, 28, 120),
            Tile(SceneWire, Rect::new(88, 112, 160, 1)),
            Place(SceneWalker, 180, 95),
            Tile(ScenePole, Rect::new(80, 0, 8, 178)),
            Tile(ScenePole, Rect::new(248, 0, 8, 178)),
            Tile(SceneRope, Rect::new(125, 0, 1, 118)),
            Place(ScenePool, 100, 208),
            Place(SceneBeam, 109, 118),
            Place(SceneElephant, 104, 170),
            Place(SceneRingStar, 196, 202),
            Tile(SceneRope, Rect::new(288, 0, 1, 90)),
            Tile(SceneRope, Rect::new(305, 0, 1, 90)),
            Place(SceneTrapeze, 286, 90),
        ],
        &[
            Place(SceneCurtain, 252, 120),
            Tile(SceneWire, Rect::new(0, 118, 164, 1)),
            Place(SceneWalker, 96, 101),
            Tile(ScenePole, Rect::new(164, 0, 8, 178)),
            Tile(SceneRope, Rect::new(206, 0, 1, 92)),
            Tile(SceneRope, Rect::new(223, 0, 1, 92)),
            Place(SceneTrapeze, 204, 92),
            Place(SceneRingStar, 140, 202),
            Tile(SceneRope, Rect::new(71, 0, 1, 118)),
            Place(ScenePool, 46, 208),
            Place(SceneBeam, 55, 118),
            Place(SceneSeal, 57, 176),
            Tile(SceneRope, Rect::new(235, 0, 1, 122)),
            Place(ScenePool, 210, 212),
            Place(SceneBeam, 219, 122),
        ],
    ],
};

const MIDWAY: Backdrop = Backdrop {
    ground: &[
        Band(0, 64, Midnight),
        Tile(SceneFadeDusk, Rect::new(0, 48, 336, 16)),
        Band(64, 76, Dusk),
        Tile(SceneFadeWine, Rect::new(0, 124, 336, 16)),
        Band(140, 56, Wine),
        Tile(SceneCoaster, Rect::new(0, 162, 336, 26)),
        Band(190, 6, Night),
        Tile(SceneRail, Rect::new(0, 184, 336, 12)),
        Tile(SceneBoards, Rect::new(0, 196, 336, 56)),
    ],
    arrangements: [
        &[
            Place(SceneCloud, 130, 112),
            Place(SceneCloud, 196, 84),
            Place(SceneWheel, 14, 96),
            Place(SceneHelter, 280, 100),
            Tile(SceneBulbs, Rect::new(0, 22, 336, 14)),
            Tile(SceneBulbs, Rect::new(-42, 62, 378, 14)),
            Place(SceneStallSweets, 118, 156),
            Place(SceneGlow, 118, 198),
            Place(SceneStallDucks, 170, 156),
            Place(SceneGlow, 170, 198),
            Place(SceneStallSweets, 222, 156),
            Place(SceneGlow, 222, 198),
            Place(SceneStrollers, 98, 179),
        ],
        &[
            Place(SceneCloud, 10, 96),
            Place(SceneCloud, 150, 118),
            Place(SceneWheel, 232, 96),
            Place(SceneHelter, 116, 100),
            Tile(SceneBulbs, Rect::new(-42, 30, 378, 14)),
            Tile(SceneBulbs, Rect::new(0, 72, 336, 14)),
            Place(SceneStallDucks, 6, 156),
            Place(SceneGlow, 6, 198),
            Place(SceneStallSweets, 58, 156),
            Place(SceneGlow, 58, 198),
            Place(SceneStallDucks, 172, 156),
            Place(SceneGlow, 172, 198),
            Place(SceneStrollers, 222, 179),
        ],
        &[
            Place(SceneCloud, 236, 104),
            Place(SceneCloud, 50, 122),
            Place(SceneWheel, 122, 96),
            Place(SceneHelter, 8, 100),
            Tile(SceneBulbs, Rect::new(-20, 14, 356, 14)),
            Tile(SceneBulbs, Rect::new(-62, 56, 398, 14)),
            Place(SceneStallDucks, 60, 156),
            Place(SceneGlow, 60, 198),
            Place(SceneStallSweets, 228, 156),
            Place(SceneGlow, 228, 198),
            Place(SceneStallDucks, 282, 156),
            Place(SceneGlow, 282, 198),
            Place(SceneStrollers, 110, 179),
        ],
    ],
};

const MIDNIGHT: Backdrop = Backdrop {
    ground: &[
        Band(0, 96, Night),
        Tile(SceneFadeMidnight, Rect::new(0, 80, 336, 16)),
        Band(96, 56, Midnight),
        Tile(SceneFadeDusk, Rect::new(0, 136, 336, 16)),
        Band(152, 48, Dusk),
        Tile(SceneStars, Rect::new(0, 0, 336, 42)),
        Tile(SceneStars, Rect::new(-19, 42, 355, 42)),
        Tile(SceneStars, Rect::new(-37, 84, 373, 42)),
        Tile(SceneFadePine, Rect::new(0, 172, 336, 16)),
        Band(188, 12, Pine),
        Tile(SceneRailings, Rect::new(0, 180, 336, 20)),
        Band(200, 52, Night),
        Tile(SceneTurf, Rect::new(0, 200, 336, 18)),
        Tile(SceneTurf, Rect::new(-22, 218, 358, 18)),
        Tile(SceneTurf, Rect::new(-40, 236, 376, 18)),
    ],
    arrangements: [
        &[
            Place(SceneMoon, 244, 92),
            Place(SceneBat, 222, 112),
            Place(SceneTwinkle, 60, 104),
            Place(SceneTwinkle, 190, 40),
            Place(SceneTentTall, 14, 142),
            Place(SceneTentLow, 62, 160),
            Place(SceneCarousel, 130, 138),
            Place(SceneTree, 222, 148),
            Place(SceneTentLow, 274, 164),
            Place(ScenePuddle, 244, 226),
            Place(SceneMist, -10, 201),
            Place(SceneMist, 96, 204),
            Place(SceneMist, 206, 200),
            Place(SceneMist, 50, 228),
            Place(SceneMist, 150, 238),
            Place(SceneMist, 290, 212),
        ],
        &[
            Place(SceneMoon, 36, 98),
            Place(SceneBat, 72, 108),
            Place(SceneTwinkle, 170, 112),
            Place(SceneTwinkle, 280, 60),
            Place(SceneTree, 14, 148),
            Place(SceneTentLow, 76, 162),
            Place(SceneTentTall, 134, 144),
            Place(SceneTentTall, 186, 138),
            Place(SceneCarousel, 244, 138),
            Place(ScenePuddle, 38, 220),
            Place(SceneMist, 20, 200),
            Place(SceneMist, 124, 203),
            Place(SceneMist, 250, 205),
            Place(SceneMist, -20, 236),
            Place(SceneMist, 170, 226),
            Place(SceneMist, 262, 238),
        ],
        &[
            Place(SceneMoon, 150, 100),
            Place(SceneBat, 128, 116),
            Place(SceneBat, 192, 102),
            Place(SceneTwinkle, 290, 108),
            Place(SceneTwinkle, 70, 70),
            Place(SceneCarousel, 14, 138),
            Place(SceneTentLow, 104, 162),
            Place(SceneTree, 178, 148),
            Place(SceneTentTall, 228, 142),
            Place(SceneTentLow, 278, 162),
            Place(ScenePuddle, 152, 222),
            Place(SceneMist, 46, 205),
            Place(SceneMist, 160, 200),
            Place(SceneMist, 270, 202),
            Place(SceneMist, 8, 226),
            Place(SceneMist, 96, 239),
            Place(SceneMist, 232, 230),
        ],
    ],
};
