use super::*;
use ActId::*;

/// The shop after round 2, with this much fruit. The middle card, where the cursor is, shows `card`.
fn offered(card: ActId, acts: &[ActId], purse: u32) -> ParadeGame {
    let mut game = ParadeGame::of(RunState { purse: Fruit(purse), ..state_at(2, acts) });
    let Phase::Shop(shop) = &mut game.miss_round().tally().phase else { panic!("no shop") };
    shop.cards[1] = RULES.act(card);
    game
}

impl ParadeGame {
    fn shop(&self) -> &Shop {
        let Phase::Shop(shop) = &self.phase else { panic!("no shop: {:?}", self.phase) };
        shop
    }

    /// Moves the cursor to a place, and presses there.
    fn press_at(&mut self, place: Cursor) -> &mut Self {
        let routes = self.shop().cursor.routes(self.state.troupe.riders.len(), &self.shop().items);
        for way in routes.into_iter().find(|(end, _)| *end == place).expect("no way there").1 {
            self.tap(Control::Steer(way));
        }
        self.keys("s")
    }

    fn buy(&mut self, item: ShopItem) -> &mut Self {
        self.press_at(Cursor::Item(item))
    }
}

#[test]
fn the_shop_grows_as_fruit_can_pay_for_it() {
    use ShopItem::*;
    let mut first = ParadeGame::of(RunState { purse: Fruit(99), ..state_at(1, &[]) });
    assert_eq!(first.win().shop().items, [Reroll, Leave]);
    let items = |purse| offered(Dragon, &[Juggler], purse).shop().items.clone();
    assert_eq!(
        [items(1), items(10)],
        [vec![Reroll, Heart, Leave], vec![Reroll, Hold, Star, Heart, Leave]]
    );
    assert_eq!(items(12), [Reroll, Hold, Ball, Star, Heart, Leave]);
}

#[test]
fn the_first_hire_is_free_and_each_after_it_costs_more() {
    let mut game = offered(Dragon, &[], 30);
    assert_eq!(
        (game.keys("s").shop().cursor, game.state.purse),
        (Cursor::Item(ShopItem::Leave), Fruit(30))
    );
    assert!(game.shop().cards.iter().all(|card| card.id != Dragon));
    let purses = [(); 3].map(|()| game.press_at(Cursor::Card(0)).state.purse.0);
    assert_eq!((purses, game.state.troupe.riders.len()), ([22, 6, 6], 3));
}

#[test]
fn a_new_act_sits_ahead_of_those_at_the_back_that_work_on_others() {
    let mut game = offered(Dragon, &[Coach, Elephant, Bandleader, Mime], 0);
    assert_eq!(ids(&game.keys("s").state.troupe), [Coach, Elephant, Dragon, Bandleader, Mime]);
}

#[test]
fn a_star_goes_to_a_chosen_act_up_to_three_and_backing_out_costs_nothing() {
    let mut game = offered(Dragon, &[Juggler, Dragon, Dragon], 99);
    assert_eq!(game.buy(ShopItem::Star).keys("d").state.purse, Fruit(99));
    game.buy(ShopItem::Star).press_at(Cursor::Starring(1));
    assert_eq!((game.state.troupe.riders[1].stars, game.state.purse), (Stars::MOST, Fruit(69)));
    assert!(game.shop().cards.iter().all(|card| card.id != Dragon));
    assert_eq!(game.buy(ShopItem::Star).press_at(Cursor::Starring(1)).state.purse, Fruit(69));
    assert_eq!(game.press_at(Cursor::Starring(0)).state.purse, Fruit(49));
}

#[test]
fn a_third_star_is_never_the_free_hire() {
    for (purse, stars, left) in [(19, 2, 19), (20, 3, 0)] {
        let mut game = offered(Dragon, &[Dragon, Dragon], purse);
        assert_eq!(
            (game.keys("s").state.troupe.riders[0].stars, game.state.purse),
            (Stars(stars), Fruit(left))
        );
    }
}

#[test]
fn a_held_card_stays_through_new_cards_and_is_in_the_next_shop() {
    let mut game = offered(Dragon, &[Juggler], 9);
    let before = game.buy(ShopItem::Hold).keys("s").shop().cards.clone();
    let after = game.buy(ShopItem::Reroll).shop().cards.clone();
    assert_eq!([0, 1, 2].map(|card| before[card] == after[card]), [false, true, false]);
    assert_eq!(game.state.purse, Fruit(4));
    assert_eq!(game.buy(ShopItem::Leave).keys("s").win().shop().cards[0].id, Dragon);
}

#[test]
fn a_special_ball_takes_a_plain_ones_place_until_there_is_none() {
    let mut game = offered(Dragon, &[Elephant], 99);
    let make = game.shop().ball.unwrap();
    game.buy(ShopItem::Ball).buy(ShopItem::Ball);
    assert_eq!(
        (&game.state.balls[..], game.state.purse),
        (&[BallMake::Plain, make][..], Fruit(87))
    );
    game.state.balls = vec![BallMake::Iron];
    game.state.add_ball(BallMake::Beach);
    assert_eq!(game.state.balls, [BallMake::Iron, BallMake::Beach]);
}

#[test]
fn each_reward_is_one_thing_free_even_for_a_player_with_no_fruit() {
    let mut game = ParadeGame::of(state_at(2, &[Juggler]));
    game.state.vouchers = vec![Reward::Hire, Reward::Star, Reward::Ball];
    game.miss_round().tally().buy(ShopItem::Ball).buy(ShopItem::Star).keys("s");
    for _ in 0..3 {
        game.press_at(Cursor::Card(0));
    }
    let stars: usize = game.state.troupe.riders.iter().map(|rider| rider.stars.0).sum();
    assert!(stars == 4 && game.state.balls[1] != BallMake::Plain && game.state.vouchers.is_empty());
}

#[test]
fn after_a_boss_partners_may_fuse_into_a_headliner_which_frees_a_seat() {
    let acts = [Dragon, Elephant, Juggler, FireEater, FireEater, Glutton];
    let mut game = ParadeGame::of(state_at(4, &acts));
    assert!(matches!(game.win().phase, Phase::Fusion { headliner, .. } if headliner.id == Inferno));
    assert_eq!(ids(&game.keys("sls").state.troupe), [Inferno, Elephant, Juggler, Glutton]);
    assert_eq!((game.state.troupe.riders[0].stars, game.shop().hires), (Stars(2), 0));

    ParadeGame::of(state_at(3, &acts)).win().shop();
    ParadeGame::of(state_at(4, &acts)).miss_round().tally().shop();
}

#[test]
fn a_newcomer_keeps_up_to_two_stars_of_the_act_that_it_replaces() {
    for (stars, kept) in [(1, 1), (2, 2), (3, 2)] {
        let mut game = offered(Dragon, &[Juggler, Elephant, Mime, Barker, Drummer, Tumbler], 0);
        game.state.troupe.riders[1].stars = Stars(stars);
        game.keys("s").press_at(Cursor::Replacing { card: 1, rider: 1 });
        assert_eq!(game.state.troupe.riders[1], Rider::new(RULES.act(Dragon), Stars(kept)));
    }
}

#[test]
fn the_partners_in_a_headliner_are_dealt_no_more() {
    let pool = [Dragon, FireEater, Juggler, Elephant, Barker].map(|id| RULES.act(id));
    let mut game = ParadeGame::of(RunState { pool: pool.into(), ..state_at(2, &[Inferno]) });
    let mut dealt = Vec::from_iter(game.win().shop().cards.iter().map(|card| card.id));
    dealt.sort_by_key(|id| id.stored());
    assert_eq!(dealt, [Barker, Elephant, Juggler]);
}
