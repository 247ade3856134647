use std::collections::BTreeSet;

use super::*;
use ActId::*;

const SIX: [ActId; 6] = [Juggler, Magician, Glutton, Elephant, Dragon, Barker];

/// A shop, with 100 fruit and two hearts. The middle card, where the cursor is, shows `card`.
fn offered(card: ActId, acts: &[ActId]) -> ParadeGame {
    let mut game = ParadeGame::of(state_at(2, acts));
    game.miss_round().tally().state.purse = Fruit(100);
    let Phase::Shop(shop) = &mut game.phase else { panic!("no offer") };
    shop.cards[1] = RULES.act(card);
    game
}

fn ids(acts: &[&ActSpec]) -> Vec<ActId> {
    acts.iter().map(|act| act.id).collect()
}

fn cards(game: &ParadeGame) -> Vec<ActId> {
    if let Phase::Shop(shop) = &game.phase { ids(&shop.cards) } else { Vec::new() }
}

#[test]
fn a_new_act_rides_last_and_a_second_copy_adds_a_star() {
    assert_eq!(offered(Dragon, &[Juggler]).keys("s").state.troupe, troupe(&[Juggler, Dragon]));
    let mut game = offered(Juggler, &SIX);
    assert_eq!(game.keys("s").state.troupe.riders[0], Rider::new(RULES.act(Juggler), Stars(2)));
    assert_eq!((game.state.troupe.riders.len(), game.ring.mouth.len()), (6, 6));
}

#[test]
fn a_seventh_act_takes_the_place_of_a_chosen_one_unless_the_player_backs_out() {
    assert_eq!(offered(Mime, &SIX).keys("srlls").state.troupe.riders[2].act.id, Mime);
    let mut game = offered(Mime, &SIX);
    assert_eq!((cards(game.keys("sssu")).len(), &game.state.troupe), (3, &troupe(&SIX)));
}

#[test]
fn riders_can_be_put_in_another_order_or_let_go() {
    let after = |keys| offered(Mime, &SIX[..3]).keys(keys).state.troupe.clone();
    assert_eq!(after("dslllls"), troupe(&[Magician, Glutton, Juggler]));
    assert_eq!(after("dlsds"), troupe(&[Juggler, Glutton]));
    assert_eq!(after("dlsdddu"), troupe(&SIX[..3]));
}

#[test]
fn fruit_buys_other_cards_or_a_heart_and_each_costs_more_the_next_time() {
    let mut game = offered(Mime, &[]);
    let before = cards(&game);
    assert!(cards(game.keys("ds")).iter().all(|card| !before.contains(card)));
    assert_eq!(game.keys("s").state.purse, Fruit(70));
    assert_eq!((game.keys("rs").state.purse, game.state.hearts), (Fruit(20), 3));
    assert!(game.keys("ls").wait(Ticks(1)).contains(&Event::CannotAfford));
    game.state.purse = Fruit(999);
    assert_eq!(game.keys("rs").state.hearts, 3);
    game.state.hearts = 1;
    assert_eq!(game.keys("s").state.purse, Fruit(899));
}

#[test]
fn the_player_may_hire_nobody() {
    let mut game = offered(Mime, &[]);
    game.keys("drrs");
    assert_eq!((game.phase, game.state.troupe), (Phase::Ready, troupe(&[])));
}

#[test]
fn a_shop_offers_three_acts_of_the_pool_that_would_all_be_of_use() {
    let dealt = |acts: &[ActId]| {
        let runs = (0..200).map(|seed| RunState {
            seed: Seed(seed),
            pool: RULES.acts[20..].iter().collect(),
            ..state_at(2, acts)
        });
        let offers = Vec::from_iter(runs.map(|mut run| ids(&Shop::new(&mut run).cards)));
        assert!(offers.iter().all(|cards| BTreeSet::from_iter(cards).len() == 3));
        offers.concat()
    };
    let times = |cards: &[ActId], act| cards.iter().filter(|&&card| card == act).count();
    assert_eq!([Mime, Coach, Juggler].map(|act| times(&dealt(&[]), act)), [0; 3]);
    let cards = dealt(&[Glutton, Glutton, Glutton, Elephant]);
    assert!(times(&cards, Glutton) == 0 && times(&cards, Elephant) > 2 * times(&cards, Mime));
}

#[test]
fn hammering_the_key_that_spits_hires_nobody() {
    let mut game = ParadeGame::of(state_at(1, &[]));
    game.win_round(9);
    for _ in 0..40 {
        game.keys("s").wait(Ticks::millis(400));
    }
    assert!(cards(&game).is_empty() && cards(game.tally()).len() == 3);
}
