//! The pictures and the words of the acts, the snakes, the bricks, the bosses and the rounds.

use crate::audio::{Cue, Sound};
use crate::core::{Cell, Seat};
use crate::games::parade::names::boss_name;
use crate::games::parade::rules::tricks::Factor;
use crate::games::parade::rules::{
    ActId, ActSpec, BallMake, BossKind, Breed, Brick, Family, Multiplier, NIGHTS, Rider, Ring,
    Round, SnakeSpec, Version,
};
use crate::gfx::{Colour, Sprite};
use crate::kit::snakes::view::skins::Skin;
use crate::text::{Message, Text, message, plural, text};

/// An act's sprite on the snake, and its portrait on a card.
fn sprites_of(act: ActId) -> [Sprite; 2] {
    use Sprite::*;
    match act {
        ActId::FireEater => [RiderFireEater, PortraitFireEater],
        ActId::Sharpshooter => [RiderSharpshooter, PortraitSharpshooter],
        ActId::Dragon => [RiderDragon, PortraitDragon],
        ActId::FireworkMaker => [RiderFireworkMaker, PortraitFireworkMaker],
        ActId::Rocketeer => [RiderRocketeer, PortraitRocketeer],
        ActId::Barker => [RiderBarker, PortraitBarker],
        ActId::BoomerangThrower => [RiderBoomerangThrower, PortraitBoomerangThrower],
        ActId::Juggler => [RiderJuggler, PortraitJuggler],
        ActId::Magician => [RiderMagician, PortraitMagician],
        ActId::Triplets => [RiderTriplets, PortraitTriplets],
        ActId::PlateSpinner => [RiderPlateSpinner, PortraitPlateSpinner],
        ActId::KnifeThrower => [RiderKnifeThrower, PortraitKnifeThrower],
        ActId::BubbleBlower => [RiderBubbleBlower, PortraitBubbleBlower],
        ActId::KiteFlyer => [RiderKiteFlyer, PortraitKiteFlyer],
        ActId::Strongman => [RiderStrongman, PortraitStrongman],
        ActId::SnakeCharmer => [RiderSnakeCharmer, PortraitSnakeCharmer],
        ActId::SwordSwallower => [RiderSwordSwallower, PortraitSwordSwallower],
        ActId::TrapezeArtist => [RiderTrapezeArtist, PortraitTrapezeArtist],
        ActId::Trampolinist => [RiderTrampolinist, PortraitTrampolinist],
        ActId::HumanPyramid => [RiderHumanPyramid, PortraitHumanPyramid],
        ActId::Drummer => [RiderDrummer, PortraitDrummer],
        ActId::Glutton => [RiderGlutton, PortraitGlutton],
        ActId::PopcornVendor => [RiderPopcornVendor, PortraitPopcornVendor],
        ActId::StiltWalker => [RiderStiltWalker, PortraitStiltWalker],
        ActId::Elephant => [RiderElephant, PortraitElephant],
        ActId::PieThrower => [RiderPieThrower, PortraitPieThrower],
        ActId::CandyflossSeller => [RiderCandyflossSeller, PortraitCandyflossSeller],
        ActId::TicketSeller => [RiderTicketSeller, PortraitTicketSeller],
        ActId::LionTamer => [RiderLionTamer, PortraitLionTamer],
        ActId::TightropeWalker => [RiderTightropeWalker, PortraitTightropeWalker],
        ActId::HumanCannonball => [RiderHumanCannonball, PortraitHumanCannonball],
        ActId::Tumbler => [RiderTumbler, PortraitTumbler],
        ActId::WallRider => [RiderWallRider, PortraitWallRider],
        ActId::StuntRider => [RiderStuntRider, PortraitStuntRider],
        ActId::Contortionist => [RiderContortionist, PortraitContortionist],
        ActId::Mime => [RiderMime, PortraitMime],
        ActId::Coach => [RiderCoach, PortraitCoach],
        ActId::Bandleader => [RiderBandleader, PortraitBandleader],
        ActId::FireDancer => [RiderFireDancer, PortraitFireDancer],
        ActId::SeaLion => [RiderSeaLion, PortraitSeaLion],
        ActId::Unicyclist => [RiderUnicyclist, PortraitUnicyclist],
        ActId::FleaCircus => [RiderFleaCircus, PortraitFleaCircus],
        ActId::HoneyBear => [RiderHoneyBear, PortraitHoneyBear],
        ActId::TattooedLady => [RiderTattooedLady, PortraitTattooedLady],
        ActId::EscapeArtist => [RiderEscapeArtist, PortraitEscapeArtist],
        ActId::Apprentice => [RiderApprentice, PortraitApprentice],
        ActId::FortuneTeller => [RiderFortuneTeller, PortraitFortuneTeller],
        ActId::Ventriloquist => [RiderVentriloquist, PortraitVentriloquist],
        ActId::Inferno => [RiderInferno, PortraitInferno],
        ActId::GrandFinale => [RiderGrandFinale, PortraitGrandFinale],
        ActId::Deadeye => [RiderDeadeye, PortraitDeadeye],
        ActId::Whirlwind => [RiderWhirlwind, PortraitWhirlwind],
        ActId::Illusionist => [RiderIllusionist, PortraitIllusionist],
        ActId::Balloonist => [RiderBalloonist, PortraitBalloonist],
        ActId::FlyingFoxes => [RiderFlyingFoxes, PortraitFlyingFoxes],
        ActId::Colossus => [RiderColossus, PortraitColossus],
        ActId::Mammoth => [RiderMammoth, PortraitMammoth],
        ActId::FoodFight => [RiderFoodFight, PortraitFoodFight],
        ActId::WallOfDeath => [RiderWallOfDeath, PortraitWallOfDeath],
        ActId::BigBand => [RiderBigBand, PortraitBigBand],

        #[cfg(test)]
        ActId::Understudy => [RiderMime, PortraitMime],
    }
}

pub fn rider_of(act: &ActSpec) -> Sprite {
    sprites_of(act.id)[0]
}

pub fn portrait_of(act: &ActSpec) -> Sprite {
    sprites_of(act.id)[1]
}

fn traits_of(family: Family) -> (Message, Colour, Sound) {
    match family {
        Family::Fire => (message!("family of acts" => "Fire"), Colour::Orange, Sound::ActFire),
        Family::Jugglers => {
            (message!("family of acts" => "Jugglers"), Colour::Cyan, Sound::ActJugglers)
        }
        Family::Acrobats => {
            (message!("family of acts" => "Acrobats"), Colour::Pink, Sound::ActAcrobats)
        }
        Family::Feast => (message!("family of acts" => "Feast"), Colour::Gold, Sound::ActFeast),
        Family::Daredevils => {
            (message!("family of acts" => "Daredevils"), Colour::Silver, Sound::ActDaredevils)
        }
        Family::Clowns => (message!("family of acts" => "Clowns"), Colour::Mist, Sound::ActClowns),
    }
}

pub fn family_name(family: Family) -> Message {
    traits_of(family).0
}

pub fn family_colour(family: Family) -> Colour {
    traits_of(family).1
}

/// An act's sound: its family's chirp, at a pitch that no other of the family has.
/// A headliner sounds as the first act that it is made of.
pub fn cue_of(act: &ActSpec, version: &Version) -> Cue {
    let act = act.made_of.map_or(act, |[first, _]| version.act(first));
    let family = act.family;
    let elders = version.acts.iter().filter(|other| other.id < act.id && other.family == family);
    Cue::climbing(traits_of(family).2, elders.count() as u32)
}

pub fn card_text(rider: Rider) -> Text {
    (rider.act.card)(rider.numbers())
}

/// What a headliner is made of, or what an act can become.
pub fn fusion_text(act: &ActSpec, version: &Version) -> Text {
    match (act.made_of, version.partner_of(act.id)) {
        (Some([one, other]), _) => {
            text!(
                "Made of {one} and {other}.",
                one = version.act(one).name,
                other = version.act(other).name
            )
        }
        (None, Some((partner, headliner))) => text!(
            "With {partner}, it can become {headliner} after a boss.",
            partner = partner.name,
            headliner = headliner.name
        ),
        (None, None) => Text::NONE,
    }
}

pub fn factor_colour(factor: Factor) -> Colour {
    [Colour::Cyan, Colour::Gold, Colour::Pink][factor as usize]
}

pub fn ball_picture(make: BallMake) -> (Sprite, usize) {
    special_ball_picture(make).unwrap_or((Sprite::RingBall, 0))
}

/// A special ball looks the same in every state, unlike a plain one.
pub fn special_ball_picture(make: BallMake) -> Option<(Sprite, usize)> {
    let frame = BallMake::SPECIAL.iter().position(|&special| special == make)?;
    Some((Sprite::SpecialBalls, frame))
}

pub fn skin_of(breed: Breed) -> Skin {
    use Colour::{Amber, Blue, Brown, Cyan, Peach, Silver, Sky, Slate, White};
    use Sprite::*;
    match breed {
        Breed::Garter => Skin::of(Seat::FIRST),
        Breed::Python => {
            Skin::spotted([Brown, Peach, Amber], [PythonHead, PythonHeadBiting, PythonMark])
        }
        Breed::Viper => Skin::spotted([Blue, Cyan, Sky], [ViperHead, ViperHeadBiting, ViperMark]),
        Breed::Mamba => {
            Skin::spotted([Slate, White, Silver], [MambaHead, MambaHeadBiting, MambaMark])
        }
    }
}

/// A snake's head, and its head with some of its body.
pub fn faces_of(breed: Breed) -> [Sprite; 2] {
    use Sprite::*;
    [
        [GarterFace, GarterBust],
        [PythonFace, PythonBust],
        [ViperFace, ViperBust],
        [MambaFace, MambaBust],
    ][breed as usize]
}

pub fn snake_text(snake: &SnakeSpec, version: &Version) -> Text {
    let manner = match snake.breed {
        Breed::Garter => {
            plural!("Steady, {count} ball.", "Steady, {count} balls.", count = snake.balls)
        }
        Breed::Python => plural!(
            "Long and slow, {count} ball.",
            "Long and slow, {count} balls.",
            count = snake.balls
        ),
        Breed::Viper => plural!(
            "Short and quick, {count} ball.",
            "Short and quick, {count} balls.",
            count = snake.balls
        ),
        Breed::Mamba => plural!("Lean, {count} ball.", "Lean, {count} balls.", count = snake.balls),
    };
    let acts = snake.acts.iter().map(|&id| Text::from(version.act(id).name));
    let acts = acts.reduce(|one, other| text!("{one} and {other}", one = one, other = other));
    let riders = acts.map_or(Text::NONE, |acts| text!("Starts with {acts}.", acts = acts));
    Text::joined([manner, riders], " ")
}

/// The name of a round's boss, or else of its board.
pub fn ring_name(ring: &Ring) -> Text {
    ring.booking()
        .boss
        .map_or(Text::of_level(ring.wall().name()), |boss| boss_name(boss.kind).into())
}

/// A multiplier in few digits, such as `×3`.
pub fn times(multiplier: Multiplier) -> Text {
    Text::joined([Text::verbatim("×"), Text::short(multiplier.0.into())], "")
}

/// The colours of a night's plain bricks, in the order of their frames.
pub fn plain_colours(theme: usize) -> [[Colour; 2]; 3] {
    use Colour::*;
    [
        [[Sky, Blue], [Magenta, Plum], [Lilac, Violet]],
        [[Pink, Magenta], [Lilac, Violet], [Leaf, Pine]],
        [[Lilac, Violet], [Magenta, Plum], [Green, Leaf]],
    ][theme]
}

/// Plain bricks lie in bands of a night's three colours.
pub fn band_of(cell: Cell) -> usize {
    cell.y as usize / 2 % 3
}

pub fn brick_sprite(brick: Brick) -> Sprite {
    match brick {
        Brick::Plain => Sprite::RingBricks,
        Brick::Crate => Sprite::RingSturdy,
        Brick::Cracker => Sprite::RingCracker,
        Brick::Post => Sprite::RingPost,
        Brick::Balloon => Sprite::RingBalloon,
        Brick::Bell => Sprite::RingBell,
        Brick::Gift => Sprite::RingGift,
        Brick::Safe => Sprite::RingLockedSafe,
        Brick::Brazier => Sprite::RingBrazier,
        Brick::Mirror => Sprite::RingMirror,
    }
}

pub fn boss_sprite(kind: BossKind) -> Sprite {
    match kind {
        BossKind::Cannon => Sprite::BossCannon,
        BossKind::Jack => Sprite::BossJack,
        BossKind::Carousel => Sprite::BossCarousel,
        BossKind::Magpie => Sprite::BossMagpie,
        BossKind::Hypnotist => Sprite::BossHypnotist,
        BossKind::Limelight => Sprite::BossLimelight,
    }
}

/// How hot a multiplier looks, from 0 to 3: the frame of a ball, and its place in [`HEAT_COLOURS`].
pub fn heat(multiplier: Multiplier) -> usize {
    [2, 10, 50].into_iter().filter(|&from| multiplier.0 >= from).count()
}

pub const HEAT_COLOURS: [Colour; 4] = [Colour::White, Colour::Gold, Colour::Cyan, Colour::Pink];

/// A round's name, such as `Night 2 of 3, round 1`.
pub fn round_name(round: Round) -> Text {
    let (night, place) = (round.night() + 1, round.place_in_night() + 1);
    match (round.is_encore(), round.is_boss()) {
        (true, true) => text!("Encore {night}, the boss", night = night - NIGHTS),
        (true, false) => {
            text!("Encore {night}, round {round}", night = night - NIGHTS, round = place)
        }
        (false, true) => {
            text!("Night {night} of {nights}, the boss", night = night, nights = NIGHTS)
        }
        (false, false) => text!(
            "Night {night} of {nights}, round {round}",
            night = night,
            nights = NIGHTS,
            round = place
        ),
    }
}

/// What a rider earned in the last round. One that has yet to earn anything has a dash.
pub fn last_earned(rider: Rider) -> Text {
    if rider.earned.0 == 0 { Text::verbatim("-") } else { Text::short(rider.last_earned.0) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::parade::rules::{NEWEST, Stars};
    use crate::gfx::Font;

    #[test]
    fn every_card_has_at_most_twelve_words_fits_and_changes_with_each_star() {
        for act in Version::of(NEWEST).all_acts() {
            let cards = BTreeSet::from(
                [1, 2, 3].map(|stars| card_text(Rider::new(act, Stars(stars))).to_string()),
            );
            let fits = |card: &String| {
                card.split(' ').count() <= 12 && Font::Small.wrap(card, 96).len() <= 4
            };
            assert!(
                cards.len() == 3 && cards.iter().all(|card| fits(card) && !card.contains('{')),
                "{cards:?}"
            );
        }
    }

    #[test]
    fn no_two_acts_look_or_sound_alike() {
        let acts = Vec::from_iter(Version::of(NEWEST).all_acts().copied());
        let distinct =
            |key: fn(&ActSpec) -> String| BTreeSet::from_iter(acts.iter().map(key)).len();
        let looks = distinct(|act| format!("{:?}", Vec::from_iter(rider_of(act).pixels(0, 1))));
        assert_eq!(
            [looks, distinct(|act| format!("{:?}", cue_of(act, Version::of(NEWEST))))],
            [acts.len(), Version::of(NEWEST).acts.len()]
        );
    }
}
