//! The acts of version 2. Those that do what they did keep their first names and cards.

use crate::games::parade::rules::acts::{ActId, ActId::*, ActSpec, Card, Family as F, act, nth};
use crate::games::parade::rules::tricks::{Effect, Effect::*, Per, Quirk, Trigger, Trigger as On};
use crate::games::parade::rules::versions::first::FIRST;
use crate::text::{message, plural, text};

/// An act as the first rules have it. Their list is in the order of the ids.
const fn as_before(id: ActId) -> ActSpec {
    FIRST.acts[id as usize]
}

/// An act of the first rules, with a new routine and card.
const fn reworked(id: ActId, routine: (Trigger, Effect), amount: [u32; 4], card: Card) -> ActSpec {
    act(id, as_before(id).name, as_before(id).family, routine, amount, card)
}

#[rustfmt::skip]
pub const ALL: [ActSpec; 48] = [
    reworked(FireEater, (On::Launch, Burn), [3, 5, 7, 10],
        |it| plural!(
            "Spat or batted balls burn through {count} brick: +1 multiplier each.",
            "Spat or batted balls burn through {count} bricks: +1 multiplier each.",
            count = it.amount)),
    reworked(Sharpshooter, (On::Shot, Raise), [3, 6, 9, 12],
        |it| text!(
            "Each spit or whip gives the ball +{amount} multiplier.",
            amount = it.amount)),
    reworked(Dragon, (On::Launch, Breath), [9, 12, 15, 18],
        |it| text!(
            "Spits and bats burn {length} cells ahead: +1 multiplier per brick.",
            length = it.amount)),
    reworked(FireworkMaker, (On::Hit, Explode), [1, 1, 1, 2],
        |it| match (it.every, it.amount) {
            (1, 1) => text!(
                "Every brick that a ball breaks explodes."),
            (1, reach) => text!(
                "Every brick that a ball breaks explodes, {width} cells wide.",
                width = 2 * reach + 1),
            _ => text!(
                "Every {nth} brick that a ball breaks explodes.",
                nth = nth(it.every)),
        }).every([3, 2, 1, 1]),
    reworked(Rocketeer, (On::Shot, Charge), [5, 8, 11, 14],
        |it| plural!(
            "After a spit or whip, the ball's next {count} brick explodes.",
            "After a spit or whip, the ball's next {count} bricks explode.",
            count = it.amount)),
    reworked(Barker, (On::Shot, Cheer), [2, 4, 6, 9],
        |it| text!(
            "Each spit or whip adds +{amount} worth for this round.",
            amount = it.amount)),
    reworked(BoomerangThrower, (On::Tire, Recall), [7, 13, 19, 25],
        |it| text!(
            "Once per spit or whip, a stopping ball returns, +{amount} multiplier.",
            amount = it.amount)),
    act(FireDancer, message!("act" => "Fire dancer"),
        F::Fire, (On::Blast, Grow), [1, 2, 3, 4],
        |it| plural!(
            "Every {count} blast adds +{amount} worth for the whole run.",
            "Every {count} blasts add +{amount} worth for the whole run.",
            count = it.every, amount = it.amount))
        .every([5; 4]).growing((On::Score, Worth(Per::Growth))).rare(),

    as_before(Juggler).amounts([1, 2, 3, 4]),
    as_before(Magician).amounts([4, 6, 8, 10]),
    reworked(Triplets, (On::Shot, Twins), [6, 9, 12, 15],
        |it| plural!(
            "Each spit or whip sends {count} short-lived twin along too.",
            "Each spit or whip sends {count} short-lived twins along too.",
            count = it.amount)),
    as_before(PlateSpinner).amounts([3, 6, 10, 15]),
    as_before(KnifeThrower).amounts([6, 9, 13, 17]),
    reworked(BubbleBlower, (On::Hit, Twins), [1, 1, 1, 2],
        |it| plural!(
            "Every {nth} brick that a ball breaks releases {count} short-lived twin.",
            "Every {nth} brick that a ball breaks releases {count} short-lived twins.",
            count = it.amount, nth = nth(it.every))).every([4, 3, 2, 2]),
    as_before(KiteFlyer),
    act(SeaLion, message!("act" => "Sea lion"),
        F::Jugglers, (On::Seat, Grow), [3, 5, 7, 9],
        |it| text!(
            "Each bat on her seat adds +{amount} worth for the whole run.",
            amount = it.amount))
        .growing((On::Score, Worth(Per::Growth))).rare(),

    as_before(Strongman).amounts([2, 4, 6, 8]),
    reworked(SnakeCharmer, (On::Touch, Charm), [1, 2, 3, 4],
        |it| text!(
            "After a hit, balls curve to your body, {degrees} degrees a second.",
            degrees = 80 * it.amount)),
    reworked(SwordSwallower, (On::Fetch, Cheer), [1, 3, 5, 7],
        |it| text!(
            "Stopped balls keep their multiplier. Eating one: +{amount} worth this round.",
            amount = it.amount))
        .and((On::Stop, Keep), [100; 4]),
    as_before(TrapezeArtist).amounts([3, 5, 7, 9]),
    reworked(Trampolinist, (On::Rebound, Raise), [3, 5, 7, 9],
        |it| text!(
            "After a hit, each wall bounce gives the ball +{amount} multiplier.",
            amount = it.amount)),
    as_before(HumanPyramid),
    reworked(Drummer, (On::Bat, Cheer), [1, 2, 3, 5],
        |it| text!(
            "Each bat adds +{amount} worth for this round.",
            amount = it.amount)),
    act(Unicyclist, message!("act" => "Unicyclist"),
        F::Acrobats, (On::Bat, Grow), [1, 2, 3, 4],
        |it| plural!(
            "Every {count} bat: spits and whips give +{amount} more multiplier, all run.",
            "Every {count} bats: spits and whips give +{amount} more multiplier, all run.",
            count = it.every, amount = it.amount))
        .every([15; 4]).growing((On::Shot, RaiseByGrowth)).rare(),

    reworked(Glutton, (On::Eat, Cheer), [2, 4, 7, 10],
        |it| text!(
            "Eating adds +{amount} worth for this round. You grow by two.",
            amount = it.amount)).with(Quirk::DoubleGrowth),
    as_before(PopcornVendor).every([2, 1, 1, 1]).amounts([1, 1, 2, 3]),
    as_before(StiltWalker).amounts([6, 5, 4, 3]),
    as_before(Elephant),
    as_before(PieThrower).amounts([2, 4, 6, 8]),
    as_before(CandyflossSeller).amounts([4, 8, 12, 16]),
    reworked(TicketSeller, (On::Score, Worth(Per::Fruit)), [2, 3, 4, 5],
        |it| text!(
            "Bricks are worth +{amount} for each fruit in your purse.",
            amount = it.amount)),
    act(FleaCircus, message!("act" => "Flea circus"),
        F::Feast, (On::Eat, Grow), [1, 2, 3, 4],
        |it| text!(
            "Every {nth} meal adds +{amount} worth for the whole run.",
            amount = it.amount, nth = nth(it.every))).every([3; 4])
        .growing((On::Score, Worth(Per::Growth))).rare(),
    act(HoneyBear, message!("act" => "Honey bear"),
        F::Feast, (On::Score, Boost(Per::SegmentBehind)), [5, 10, 15, 20],
        |it| text!(
            "Worth so far rises {amount}% for each segment behind him.",
            amount = it.amount)).rare(),

    reworked(LionTamer, (On::Bat, Whip), [1, 1, 1, 3],
        |it| match it.every {
            1 => text!(
                "Every bat is a whip at the bricks, +{amount} multiplier.",
                amount = it.amount),
            _ => text!(
                "Every {nth} bat is a whip at the bricks, +{amount} multiplier.",
                amount = it.amount, nth = nth(it.every)),
        }).every([3, 2, 1, 1]),
    reworked(TightropeWalker, (On::Straight, RaiseAll), [1, 2, 3, 4],
        |it| text!(
            "Every {nth} step without turning gives flying balls +{amount} multiplier.",
            amount = it.amount, nth = nth(it.every))).every([3; 4]),
    reworked(HumanCannonball, (On::Shot, Smash), [2, 3, 4, 5],
        |it| plural!(
            "After spits and whips, smash bricks for {count} second: +{amount} multiplier each.",
            "After spits and whips, smash bricks for {count} seconds: +{amount} multiplier each.",
            count = it.amount, amount = it.second))
        .and((On::Smashed, RaiseAll), [1, 1, 2, 3]),
    as_before(Tumbler).every([1; 4]).amounts([2, 3, 4, 5]),
    as_before(WallRider),
    as_before(StuntRider).amounts([15, 28, 42, 58]),
    as_before(Contortionist).amounts([4, 8, 12, 16]),
    act(TattooedLady, message!("act" => "Tattooed lady"),
        F::Daredevils, (On::Score, Worth(Per::NeighbourStar)), [7, 12, 17, 22],
        |it| text!(
            "Bricks are worth +{amount} for each star on her two neighbours.",
            amount = it.amount)).rare(),
    act(EscapeArtist, message!("act" => "Escape artist"),
        F::Daredevils, (On::CleanWin, Grow), [20, 36, 52, 68],
        |it| text!(
            "Each target met unbumped raises worth so far {amount}%, all run.",
            amount = it.amount))
        .growing((On::Score, Boost(Per::Growth))).rare(),

    reworked(Mime, (On::Never, Mimic), [2, 3, 4, 5], as_before(Mime).card),
    as_before(ActId::Coach).amounts([3, 4, 5, 6]),
    reworked(Bandleader, (On::Score, Boost(Per::Brick)), [80, 150, 220, 290],
        |it| text!(
            "Worth so far rises {amount}%, but rounds are 12 seconds shorter.",
            amount = it.amount)).with(Quirk::ShorterRound),
    act(Apprentice, message!("act" => "Apprentice"),
        F::Clowns, (On::Win, Grow), [5, 9, 13, 17],
        |it| text!(
            "Each target met adds +{amount} worth for the whole run.",
            amount = it.amount))
        .growing((On::Score, Worth(Per::Growth))).rare(),
    act(FortuneTeller, message!("act" => "Fortune teller"),
        F::Clowns, (On::Score, Boost(Per::Family)), [25, 42, 60, 78],
        |it| text!(
            "Worth so far rises {amount}% for each family in your troupe.",
            amount = it.amount)).rare(),
    act(Ventriloquist, message!("act" => "Ventriloquist"),
        F::Clowns, (On::Bat, Prompt), [1, 1, 2, 3],
        |it| match (it.every, it.amount) {
            (1, 1) => text!(
                "Every bat fires the acts on both sides of him."),
            (1, times) => plural!(
                "Every bat fires the acts on both sides {count} time.",
                "Every bat fires the acts on both sides {count} times.",
                count = times),
            _ => text!(
                "Every {nth} bat fires the acts on both sides of him.",
                nth = nth(it.every)),
        }).every([2, 1, 1, 1]).rare(),
];
