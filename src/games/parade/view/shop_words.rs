//! What the shop says of the thing that the cursor is on, and the keys that it names.

use super::cast;
use crate::core::Direction::{self, Down, Left, Right, Up};
use crate::games::parade::names::{ball_name, ball_text};
use crate::games::parade::rules::tricks::Effect;
use crate::games::parade::rules::{
    ActSpec, Cursor, Fruit, MOST_RIDERS, ParadeGame, Rider, RunState, Shop, ShopItem, Stars,
};
use crate::keys::{ActionId, KeySet, Moves};
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Text, plural, text};
use crate::ui::ViewContext;
use crate::ui::prompt::{Prompt, Tone};

pub fn item_name(item: ShopItem, shop: &Shop) -> Text {
    match item {
        ShopItem::Reroll => text!("New cards"),
        ShopItem::Hold => text!("Hold a card"),
        ShopItem::Ball => ball_name(shop.ball.unwrap_or_default()).into(),
        ShopItem::Star => text!("A star"),
        ShopItem::Heart => text!("A heart"),
        ShopItem::Leave if shop.hires == 0 => text!("a hire" => "Skip"),
        ShopItem::Leave => text!("Go on"),
    }
}

/// An item's name in about seven letters, for its button.
pub fn short_name(item: ShopItem, shop: &Shop) -> Text {
    match item {
        ShopItem::Reroll => text!("on a button" => "Reroll"),
        ShopItem::Hold => text!("on a button" => "Hold"),
        ShopItem::Ball => text!("on a button" => "Ball"),
        ShopItem::Star => text!("on a button" => "Star"),
        ShopItem::Heart => text!("on a button" => "Heart"),
        ShopItem::Leave => item_name(item, shop),
    }
}

/// A sentence or two about what the cursor is on.
pub fn caption(game: &ParadeGame, shop: &Shop) -> Text {
    let (run, troupe) = (game.state(), &game.state().troupe);
    match shop.cursor {
        Cursor::Item(item) => item_caption(item, shop, run),
        Cursor::Card(card) if shop.card_price(card, run) > run.purse => {
            let is_third = troupe.once_hired(shop.cards[card]).stars == Stars::MOST;
            let why = if is_third { text!("A third star is dear.") } else { Text::NONE };
            Text::joined([why, shortfall(shop.card_price(card, run), run)], " ")
        }
        Cursor::Card(card) => card_caption(shop.cards[card], run),
        Cursor::Crowded(_) => {
            Text::joined([text!("Whose place should it take?"), handing_down_text(run)], " ")
        }
        Cursor::Holding(_) => text!("Which card is to be held for the next shop?"),
        Cursor::Parting(place) => {
            text!("Let the {act} go? It pays nothing back.", act = troupe.riders[place].act.name)
        }
        Cursor::Starring(place) if troupe.riders[place].stars == Stars::MOST => {
            text!(
                "{act} has all the stars that fruit can buy.",
                act = troupe.riders[place].act.name
            )
        }
        Cursor::Starring(place) => {
            let rider = troupe.preview(troupe.riders[place].act);
            let (price, card) = (shop.star_price(place, run), cast::card_text(rider));
            let offer = if price.0 == 0 {
                text!("{name}: {text}", name = rider.act.name, text = card)
            } else {
                plural!(
                    "{act}, for {count} fruit: {card}",
                    "{act}, for {count} fruit: {card}",
                    count = price.0,
                    act = rider.act.name,
                    card = card
                )
            };
            Text::joined([offer, shortfall(price, run)], " ")
        }
        Cursor::Rider(place) | Cursor::Carrying(place) | Cursor::Replacing { rider: place, .. } => {
            let rider = troupe.performing(place);
            let card =
                text!("{name}: {text}", name = rider.act.name, text = cast::card_text(rider));
            Text::joined([card, growth_text(rider), order_text(rider.act)], " ")
        }
    }
}

fn handing_down_text(run: &RunState) -> Text {
    match run.config.version.troupe.stars_handed_down {
        Stars::ONE => Text::NONE,
        Stars(most) => plural!(
            "It keeps up to {count} of that act's stars.",
            "It keeps up to {count} of that act's stars.",
            count = most
        ),
    }
}

fn growth_text(rider: Rider) -> Text {
    match rider.act.second.map(|second| second.effect) {
        _ if rider.growth == 0 => Text::NONE,
        Some(Effect::Boost(_)) => text!("So far: {growth}%.", growth = rider.growth),
        _ => text!("So far: +{growth}.", growth = rider.growth),
    }
}

fn order_text(act: &ActSpec) -> Text {
    match act.routines().any(|routine| matches!(routine.effect, Effect::Boost(_))) {
        true => text!("Seat it behind acts that add worth."),
        false => Text::NONE,
    }
}

fn shortfall(price: Fruit, run: &RunState) -> Text {
    match price.0.saturating_sub(run.purse.0) {
        0 => Text::NONE,
        short => {
            plural!("You need {count} more fruit.", "You need {count} more fruit.", count = short)
        }
    }
}

fn item_caption(item: ShopItem, shop: &Shop, run: &RunState) -> Text {
    let about = match item {
        ShopItem::Leave if shop.hires == 0 => return text!("Go on without your free act."),
        ShopItem::Leave => return text!("Go on to the next round."),
        _ if !shop.has(item, run) => {
            let why = match item {
                ShopItem::Ball => text!("A shop sells only one ball."),
                ShopItem::Heart => text!("You have all your hearts."),
                _ => text!("No more to be had."),
            };
            return text!("{name}: {text}", name = item_name(item, shop), text = why);
        }
        _ if run.config.version.shop.extras.is_none() => {
            text!("Buy before you hire: hiring starts the next round.")
        }
        ShopItem::Reroll => text!("Three other acts to choose from."),
        ShopItem::Hold => text!("It stays through new cards, and is in the next shop."),
        ShopItem::Ball => ball_text(shop.ball.unwrap_or_default()).into(),
        ShopItem::Star => text!("One more for an act of your choice. A third costs more."),
        ShopItem::Heart => text!("Wins back one that you have lost."),
    };
    let about = text!("{name}: {text}", name = item_name(item, shop), text = about);
    Text::joined([about, shortfall(shop.least_price(item, run), run)], " ")
}

fn card_caption(act: &'static ActSpec, run: &RunState) -> Text {
    let troupe = &run.troupe;
    if let Some(place) = troupe.place_of(act.id) {
        let rider = troupe.performing(place);
        return Text::joined(
            [text!("Now: {card}", card = cast::card_text(rider)), growth_text(rider)],
            " ",
        );
    }
    let company = match troupe.count_of(act.family) {
        _ if troupe.riders.len() == MOST_RIDERS => {
            return Text::joined(
                [text!("It would replace one of your six."), handing_down_text(run)],
                " ",
            );
        }
        0 => Text::NONE,
        _ => text!("Three {family} acts each gain a star.", family = cast::family_name(act.family)),
    };
    let fusion =
        run.partner_of(act).map_or(Text::NONE, |_| cast::fusion_text(act, run.config.version));
    let caption = Text::joined([company, fusion], " ");
    if caption.is_empty() { seat_text(act, run) } else { caption }
}

fn seat_text(act: &ActSpec, run: &RunState) -> Text {
    match act.routines().any(|routine| routine.effect.is_lasting()) {
        _ if !run.config.version.bats_cue_acts => Text::NONE,
        true => text!("A bat on this act's seat doubles it for a while."),
        false => text!("A bat on an act's own seat sets it off."),
    }
}

/// The keys to move by, or else a button for each move that no tap on a thing makes.
pub fn prompts(shop: &Shop, run: &RunState, context: &ViewContext) -> Vec<Prompt> {
    let is_roomy = context.look.is_roomy();
    let keys = |ways: &[Direction], label| {
        (!is_roomy).then(|| context.steering(KeySet::SECOND, ways, label))
    };
    let step = |way, label| {
        let action = Some(ActionId::Flick(Moves::along(&[way])));
        Some(Prompt { action, ..context.steering(KeySet::SECOND, &[way], label) })
    };
    let press = |label| Some(Prompt { tone: Tone::Main, ..context.button(&SHOOT_KEY, label) });
    let choosing = || keys(&[Left, Right], text!("Choose"));
    let all = match shop.cursor {
        Cursor::Card(card) => {
            let below = if run.troupe.riders.is_empty() {
                text!("Spend fruit")
            } else {
                text!("Your acts, and spend fruit")
            };
            let hire = if is_roomy {
                text!("Hire: {act}", act = shop.cards[card].name)
            } else {
                text!("Hire")
            };
            [choosing(), keys(&[Down], below), press(hire)]
        }
        Cursor::Rider(_) => {
            [choosing(), keys(&[Up, Down], text!("Cards or fruit")), press(text!("Pick up"))]
        }
        Cursor::Carrying(_) => [
            keys(&[Left, Right], text!("an act, to another seat" => "Move")),
            step(Down, text!("Let it go")),
            press(text!("Put down")),
        ],
        Cursor::Parting(_) => {
            [None, step(Up, text!("Keep it")), press(text!("Let it go for good"))]
        }
        Cursor::Crowded(_) => {
            [keys(&[Left, Right], text!("Choose an act to replace")), step(Up, text!("Back")), None]
        }
        Cursor::Replacing { .. } => {
            [choosing(), step(Up, text!("Back")), press(text!("Replace this act"))]
        }
        Cursor::Starring(_) => {
            [choosing(), step(Down, text!("Back")), press(text!("Give it the star"))]
        }
        Cursor::Holding(_) => {
            [choosing(), step(Down, text!("Back")), press(text!("Hold this card"))]
        }
        Cursor::Item(item) => {
            let verb = if item == ShopItem::Leave { text!("Go on") } else { text!("Buy") };
            [choosing(), keys(&[Up], text!("Acts and cards")), press(verb)]
        }
    };
    all.into_iter().flatten().collect()
}
