//! The three stretches of the Snake Tour's map.

use crate::catalogue::Region;
use crate::gfx::Colour;
use crate::gfx::Sprite::*;
use crate::text::message;

pub const REGIONS: [Region; 3] = [
    Region {
        name: message!("The Gardens"),
        ground: Colour::Midnight,
        texture: MapGrass,
        sights: &[
            LandmarkTree,
            LandmarkPond,
            LandmarkBush,
            LandmarkWheel,
            LandmarkLamp,
            LandmarkSlide,
        ],
    },
    Region {
        name: message!("The Circus"),
        ground: Colour::Cocoa,
        texture: CircusLitter,
        sights: &[
            LandmarkTent,
            LandmarkBalloons,
            LandmarkCarousel,
            LandmarkCart,
            LandmarkCoaster,
            LandmarkStriker,
        ],
    },
    Region {
        name: message!("The Ice Palace"),
        ground: Colour::Dusk,
        texture: IceScratch,
        sights: &[LandmarkFir, LandmarkSnowman, LandmarkFir, LandmarkLamp],
    },
];
