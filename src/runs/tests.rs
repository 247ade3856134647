use proptest::prelude::*;

use super::*;
use crate::games::snake::duel::{self, Opponent, Strength};
use crate::games::{Button, GameId, Input, Seed, Setup, Summary, Ticks, snake};
use crate::gfx::DrawList;
use crate::keys::Layout;
use crate::store::{Origin, Recording, Settings};
use crate::testing::{any_button, seeded};
use crate::view::Look;

fn any_setup() -> impl Strategy<Value = Setup> {
    let wrapping = snake::Setup { wrap: true, ..snake::Setup::classic() };
    let tour = snake::Setup::new(snake::Mode::Tour(crate::games::levels::Course::whole(
        crate::games::levels::snake_tour(),
    )));
    let rival =
        duel::Setup { opponent: Opponent::Computer(Strength::Fair), ..duel::Setup::standard() };
    let more = [Setup::Snake(wrapping), Setup::Snake(tour), Setup::Duel(rival)];
    prop::sample::select([&GameId::ALL.map(Setup::standard)[..], &more].concat())
}

/// For each tick, the button that is held through it, if any.
fn any_hands() -> impl Strategy<Value = Vec<Option<Button>>> {
    let holds = prop::collection::vec(
        (prop::option::of(prop_oneof![3 => any_button(), 1 => Just(Button::Release)]), 1..50_usize),
        60,
    );
    holds.prop_map(|holds| {
        holds.into_iter().flat_map(|(button, ticks)| std::iter::repeat_n(button, ticks)).collect()
    })
}

/// Plays on, with every key let go at the end as a pause does.
fn play(take: &mut Take, hands: &[Option<Button>], mut watch: impl FnMut(&Take)) {
    for hold in hands.chunk_by(|one, other| one == other) {
        hold[0].into_iter().for_each(|button| take.input(Input::Down(button)));
        for _ in hold {
            take.tick(Some(&mut Vec::new()));
            watch(take);
        }
        hold[0].into_iter().for_each(|button| take.input(Input::Up(button)));
    }
}

/// All that can be seen of a run.
fn frame(run: &dyn Run) -> DrawList {
    let mut list = DrawList::default();
    run.draw(&Look::watching(&Settings::default(), &Layout::default(), Vec::new()), &mut list);
    list
}

/// The result so far, and where the player's piece is.
fn state(run: &dyn Run) -> (Summary, DrawList) {
    let mut piece = DrawList::default();
    run.draw_ghost(&mut piece);
    (run.standing().summary(), piece)
}

fn through_a_file(recording: &Recording) -> Recording {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("run.rec");
    recording.write(&path).and_then(|()| Recording::read(&path)).unwrap()
}

proptest! {
    #![proptest_config(seeded(42))]

    #[test]
    fn live_play_and_its_replay_agree_at_every_tick(setup in any_setup(), seed: u32, hands in any_hands()) {
        let (mut take, mut live) = (Take::new(setup, Seed(seed), Origin::Player, None), Vec::new());
        play(&mut take, &hands, |take| live.push(state(take.run())));
        let mut playback = Playback::open(through_a_file(&take.recording()).into()).unwrap();
        playback.seek(Ticks::ZERO);
        for (tick, live) in live.iter().enumerate().take(take.recording().length.0 as usize) {
            playback.tick(&mut Vec::new());
            prop_assert!(state(playback.run()) == *live, "they part at tick {}", tick);
        }
    }

    #[test]
    fn suspending_at_any_tick_and_resuming_equals_never_having_stopped(
        setup in any_setup(), seed: u32, hands in any_hands(), stop: prop::sample::Index,
    ) {
        let (before, after) = hands.split_at(stop.index(hands.len()));
        let mut unbroken = Take::new(setup, Seed(seed), Origin::Player, None);
        play(&mut unbroken, before, |_| {});
        let mut resumed = Take::resume(through_a_file(&unbroken.recording())).unwrap();
        play(&mut unbroken, after, |_| {});
        play(&mut resumed, after, |_| {});
        prop_assert_eq!(resumed.recording(), unbroken.recording());
    }

    #[test]
    fn a_seek_lands_where_playing_on_would_have(seed in 0..20_u32, from in 0..20_000_u32, to in 0..20_000_u32) {
        let mut take = Take::by_autopilot(Setup::standard(GameId::Bricks), Seed(seed), Skill::Fallible);
        (0..to).for_each(|_| take.tick(None));
        let expected = frame(take.run().fork().as_ref());
        (to..20_000).for_each(|_| take.tick(None));
        prop_assume!(Ticks(to) < take.recording().length);
        let mut playback = Playback::open(take.recording().into()).unwrap();
        playback.seek(Ticks(from));
        playback.seek(Ticks(to));
        prop_assert!(frame(playback.run().fork().as_ref()) == expected);
    }
}
