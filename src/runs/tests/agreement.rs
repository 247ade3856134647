//! Play, its replay, a seek and a resumed run all give the same game.

use proptest::prelude::*;

use super::*;
use crate::audio::Cue;
use crate::core::{Control, Input, OptionName, PilotName, Score, Seed, Ticks};
use crate::games;
use crate::gfx::DrawList;
use crate::keys::Layout;
use crate::kit::buttons::RELEASE;
use crate::testing::{any_press, game, seeded};
use crate::tests::traces::state_of;
use crate::ui::ViewContext;

fn plans() -> Vec<RunPlan> {
    let with = |slug, name, value| {
        let mut setup = game(slug).standard_setup();
        setup.options.set(OptionName(name), value);
        RunPlan::new(game(slug), setup)
    };
    let tour =
        RunPlan::new(game("snake"), game("snake").setup_with(Some(games::snake::TOUR.course())));
    let more = [with("snake", "wrap", "on"), tour, with("duel", "rival", "fair").rematch()];
    games::ALL.iter().map(|game| RunPlan::new(game, game.standard_setup())).chain(more).collect()
}

/// A plan with its seed and, for each tick, the key that is held through it, if any.
fn any_play() -> impl Strategy<Value = (RunPlan, Vec<Option<Input>>)> {
    (prop::sample::select(plans()), any::<u32>()).prop_flat_map(|(plan, seed)| {
        let holds =
            prop::collection::vec((prop::option::of(any_press(plan.game)), 1..50_usize), 60);
        let each_tick = |(input, ticks)| std::iter::repeat_n(input, ticks);
        let hands = holds.prop_map(move |holds| holds.into_iter().flat_map(each_tick).collect());
        (Just(RunPlan { seed: Some(Seed(seed)), ..plan }), hands)
    })
}

/// Plays on, with every key let go at the end as a pause does.
fn play(live: &mut LiveRun, hands: &[Option<Input>], mut watch: impl FnMut(&Run, Vec<Cue>)) {
    for hold in hands.chunk_by(|one, other| one == other) {
        hold[0].into_iter().for_each(|input| live.input(input));
        for _ in hold {
            let mut cues = Vec::new();
            live.tick(Some(&mut cues));
            watch(live.run(), cues);
        }
        hold[0].into_iter().for_each(|input| live.input(Input { is_down: false, ..input }));
    }
}

/// All that can be seen of a run.
fn frame(run: &Run) -> DrawList {
    let mut list = DrawList::default();
    run.engine().draw(
        &ViewContext::watching(list.look, &games::ALL.bindings(), &Layout::default()),
        &mut list,
        &|_| {},
    );
    run.engine().draw_ghost(&mut list);
    list
}

fn through_a_file(recording: &Recording) -> Recording {
    decode(&encode(recording)).unwrap()
}

proptest! {
    #![proptest_config(seeded(42))]

    #[test]
    fn live_play_and_its_replay_agree_in_state_picture_and_sound_at_every_tick((plan, hands) in any_play()) {
        let mut first = LiveRun::new(&plan);
        play(&mut first, &hands, |_, _| {});
        let mut playback = Playback::open(through_a_file(&first.recording()).into()).unwrap();
        playback.seek(Ticks::ZERO);
        // Played a second time beside its replay, as the frames of a whole run would not fit in memory.
        let mut tick = 0;
        play(&mut LiveRun::new(&plan), &hands, |live, cues| {
            let mut replayed_cues = Vec::new();
            playback.tick(&mut replayed_cues);
            let all_of = |run: &Run| (state_of(run.engine()), run.result(), run.table_words());
            assert_eq!((all_of(playback.run()), replayed_cues), (all_of(live), cues), "tick {tick}");
            assert!(frame(playback.run()) == frame(live), "the pictures part at tick {tick}");
            tick += 1;
        });
    }

    /// The plain pilot hires at random, and so brings the run to a random build.
    #[test]
    fn a_parade_with_any_build_agrees_with_its_replay_at_every_tick(
        seed: u32,
        start in 0..60_000_u32,
        hands in prop::collection::vec(prop::option::weighted(0.05, any_press(game("parade"))), 1500),
    ) {
        let plan = RunPlan { seed: Some(Seed(seed)), ..RunPlan::new(game("parade"), game("parade").standard_setup()) };
        let mut piloted = LiveRun::with_pilot(&plan, Some(games::parade::pilot::PLAIN));
        (0..start).for_each(|_| piloted.tick(None));
        let (so_far, mut states) = (piloted.recording(), Vec::new());
        let mut live = LiveRun::resume(so_far.clone()).unwrap();
        play(&mut live, &hands, |run, _| states.push(state_of(run.engine())));
        let mut playback = Playback::open(through_a_file(&live.recording()).into()).unwrap();
        playback.seek(so_far.total_ticks);
        for state in states {
            playback.tick(&mut Vec::new());
            prop_assert_eq!(state_of(playback.run().engine()), state);
        }
    }

    #[test]
    fn suspending_at_any_tick_and_resuming_equals_never_having_stopped(
        (plan, hands) in any_play(), stop: prop::sample::Index,
    ) {
        let (before, after) = hands.split_at(stop.index(hands.len()));
        let mut unbroken = LiveRun::new(&plan);
        play(&mut unbroken, before, |_, _| {});
        let mut resumed = LiveRun::resume(through_a_file(&unbroken.recording())).unwrap();
        play(&mut unbroken, after, |_, _| {});
        play(&mut resumed, after, |_, _| {});
        prop_assert_eq!(resumed.recording(), unbroken.recording());
    }

    #[test]
    fn a_seek_lands_where_playing_on_would_have(seed in 0..20_u32, from in 0..20_000_u32, to in 0..20_000_u32) {
        let plan = RunPlan { seed: Some(Seed(seed)), ..RunPlan::new(game("bricks"), game("bricks").standard_setup()) };
        let mut live = LiveRun::with_pilot(&plan, Some(PilotName::FALLIBLE));
        (0..to).for_each(|_| live.tick(None));
        let expected = frame(&live.run().fork());
        (to..20_000).for_each(|_| live.tick(None));
        prop_assume!(Ticks(to) < live.recording().total_ticks);
        let mut playback = Playback::open(live.recording().into()).unwrap();
        playback.seek(Ticks(from));
        playback.seek(Ticks(to));
        prop_assert!(frame(&playback.run().fork()) == expected);
    }
}

#[test]
fn a_ready_screen_left_open_for_a_day_costs_the_recording_nothing_and_changes_no_brick() {
    let rainbows = games::bricks::CARNIVAL.course().starting_at(1);
    let plan = RunPlan {
        seed: Some(Seed(1)),
        ..RunPlan::new(game("bricks"), game("bricks").setup_with(rainbows))
    };
    let (mut live, mut uncut) = (LiveRun::new(&plan), (plan.game.start)(&plan.setup, Seed(1)));
    for _ in 0..Recording::LONGEST.0 + 50 {
        live.tick(None);
        uncut.tick(None);
    }
    assert_eq!(state_of(live.run().engine()), state_of(uncut.as_ref()));
    live.input(Input::down(Control::Press(RELEASE)));
    (0..2000).for_each(|_| live.tick(None));
    let recording = through_a_file(&live.recording());
    assert!(
        recording.result.summary.score > Score(0) && recording.total_ticks < Ticks::seconds(70)
    );
    Playback::finish(&recording).unwrap();
}
