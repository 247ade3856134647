//! Sending a run or a set to a friend, and what the friend sees.

use super::pilots::daily_plan;
use super::*;
use crate::core::{Chance, Control, Input, PilotName, Purpose, Score, Seed};
use crate::runs::{Captioned, LiveRun, RunPlan, Simulation};
use crate::scenes::{Chord, Request};
use crate::testing::{game, in_project};

const GIFT: &str = "game = 'bricks'\nname = '<b>Gift</b>'\n[[level]]\nname = 'One'\ngrid = 'GG'\n";

impl Visit {
    #[track_caller]
    pub(super) fn copied(&mut self) -> String {
        match &self.arcade.take_requests()[..] {
            [Request::Copy(text)] => {
                self.arcade.context().note_copied();
                text.clone()
            }
            other => panic!("{other:?}; on screen: {}", self.screen()),
        }
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.arcade.paste(text.into());
        self.until(|visit| visit.title() != "Checking")
    }

    pub(super) fn control(&mut self, name: &str) -> &mut Self {
        let key = key(name);
        self.send(Event::Chord(Chord {
            key,
            with_system_key: false,
            with_shift: false,
            is_repeat: false,
        }))
    }
}

fn code_in(text: &str) -> &str {
    &text[text.find("PXC").unwrap()..]
}

#[test]
fn a_run_is_copied_from_three_screens_and_a_friend_races_or_watches_it() {
    let mut visit = launch("play snake --seed 1 --hard");
    let text = visit.crash().tap("J O Enter C").lacks("Copied").copied();
    visit.shows("Copied as a code");
    assert!(
        text.starts_with("Pixel Carnival · Snake · Hard · 0 in 0.") && text.contains("s by JO\n"),
        "{text}"
    );
    assert_eq!(visit.tap("V").control("C").copied(), text);
    assert_eq!(visit.tap("Esc Tab C").copied(), text);

    let mut friend = launch("");
    assert_eq!(friend.control("V").arcade.take_requests(), [Request::Paste]);
    friend.paste(&text).shows("JO challenges you").shows("|Snake|Hard|");
    friend.tap("V").is_titled("Replay").tap("Esc Enter").is_titled("Snake").shows("TO BEAT");
    friend.crash().shows("A dead heat with the ghost");
}

#[test]
fn a_browser_copies_a_link_and_a_link_opens_even_in_play_which_is_kept() {
    let text = Home::in_a_browser().launch("play sprint").crash().tap("Enter C").copied();
    assert!(text.contains("\nhttps://fair.example/play/#PXC1R"), "{text}");
    let mut friend = launch("play snake --wrap");
    friend.tap("D").wait(1000).paste(&text).is_titled("Snake");
    friend.arcade.receive(Opening::Text(text));
    friend.wait(100).is_titled("A challenge").close().launch("").shows("Paused");
}

#[test]
fn the_dailys_line_has_its_day_medal_and_streak_and_can_be_copied_again_later() {
    let home = Home::new();
    home.save_scores([super::daily::old_score("snake", 20_261_231, 9)]);
    home.launch("").tap("T").lacks("Copy").tap("Right C").shows("Play today's challenge first");
    let mut visit = home.launch("play snake --daily");
    let text = visit.play_well(daily_plan("snake")).until_game_over().tap("C").copied();
    let line = text.lines().next().unwrap();
    assert!(line.starts_with("Pixel Carnival · Snake · Daily 2027-01-01 · "), "{line}");
    assert!(line.ends_with("🥇 Gold · 2-day streak") && line.chars().count() < 100, "{line}");
    assert_eq!(visit.close().launch("").tap("T").shows("Copy result").tap("C").copied(), text);
}

#[test]
fn a_result_is_not_shown_until_it_has_played_back() {
    let honest = crate::runs::tests::recording_of("bricks", 1);
    let mut boast = honest.clone();
    boast.result.summary.score = Score(987_654);
    let mut visit = launch("");
    visit.arcade.paste(Captioned::run(&boast, 0).unwrap().code);
    visit.ticks(3).is_titled("Checking").lacks("987654").tap("Enter").is_titled("Checking");
    visit.until(|visit| visit.title() != "Checking").shows("does not play back");
    visit.tap("Enter").is_titled("Pixel Carnival");
    visit.arcade.paste(Captioned::run(&honest, 0).unwrap().code);
    visit.ticks(3).tap("Esc").is_titled("Pixel Carnival").ticks(2);
    assert!(!visit.runner.step(), "the check has stopped");
}

#[test]
fn a_bad_paste_says_why_and_stays_until_it_is_read() {
    let code = Captioned::run(&crate::runs::tests::recording_of("sprint", 1), 0).unwrap().code;
    for (text, cause) in
        [("hello", "no code in it"), (&code[..80], "cut short"), ("PXC9R", "newer")]
    {
        launch("").paste(text).wait(20_000).shows(cause).tap("Esc").shows("TOP FIVE");
    }
}

#[test]
fn a_set_is_copied_from_the_editor_and_the_picker_and_a_friend_plays_and_keeps_it() {
    let home = Home::new();
    let text =
        home.write("levels/gift.toml", GIFT).launch("edit ~/levels/gift.toml").tap("C").copied();
    assert!(text.starts_with("Pixel Carnival · <b>Gift</b> · 1 level for Brick Carnival\n"));
    let mut visit = home.launch("");
    visit.tap("L").until(|it| it.sees("Gift")).type_text("gift");
    assert_eq!(visit.control("C").copied(), text);
    assert_eq!(visit.tap("Tab Up Up Enter").copied(), text);

    launch("").paste(&text).shows("Not kept yet").tap("Enter").is_titled("Brick Carnival");
    launch("").paste(&text).tap("Tab Down Down Enter").is_titled("Editor").shows("My <b>Gift</b>");
    let friend = Home::new();
    for _ in 0..2 {
        friend.launch("").paste(&text).tap("Tab Enter").until(|it| it.sees("Yours"));
    }
    assert_eq!(friend.read("levels/gift.toml"), GIFT);
    assert_eq!(disk().list(&friend.path("levels")).len(), 1);
    launch("edit ~/empty.toml").tap("C").shows("Not copied");
}

#[test]
fn a_code_opens_wherever_a_file_does() {
    let home = Home::new();
    let run = home.launch("play sprint").crash().tap("Enter C").copied();
    let set = home.write("gift.toml", GIFT).launch("edit ~/gift.toml").tap("C").copied();
    let (run, set) = (code_in(&run), code_in(&set));
    home.launch(&format!("replay {run}")).is_titled("Replay");
    home.launch(&format!("play --ghost https://fair.example/#{run}")).shows("TO BEAT");
    home.launch(&format!("play bricks --levels {set}")).shows("One");
    home.launch(&format!("edit {set}")).is_titled("Editor").shows("<b>Gift</b>");
    home.write("run.txt", run).launch("").drop_file("run.txt").wait(100).is_titled("A challenge");
}

#[test]
fn each_fixture_code_opens() {
    let codes = std::fs::read_to_string(in_project("tests/fixtures/v2/codes.txt")).unwrap();
    let titles = codes.lines().map(|line| launch("").paste(line).title());
    let (runs, sets) = titles.partition::<Vec<_>, _>(|title| title == "A challenge");
    assert_eq!(
        (runs.len(), &sets[..]),
        (games::ALL.games().len() + 1, &["Levels"; 3].map(String::from)[..])
    );
}

/// The pilot's turns, pressed as unevenly as a person's: early by some ticks, and held for a while.
fn two_minutes_by_hand(plan: &RunPlan) -> Recording {
    let length = Ticks::seconds(120);
    let piloted = Simulation::new(plan, PilotName::EXPERT, Seed(1)).play_out();
    let mut chance = Chance::new(Seed(1), Purpose::DECORATION, &[]);
    let turns = piloted.inputs.iter().filter(|(tick, it)| it.is_down && *tick < length);
    let mut inputs = Vec::new();
    for &(tick, input) in turns.filter(|(_, it)| matches!(it.control, Control::Steer(_))) {
        let down = tick + Ticks(chance.below(14));
        inputs.extend([
            (down, input),
            (down + Ticks(14 + chance.below(24)), Input::up(input.control)),
        ]);
    }
    inputs.sort_by_key(|&(tick, _)| tick);
    Recording { inputs, total_ticks: length, ..LiveRun::new(plan).recording() }
}

#[test]
fn two_minutes_of_snake_fit_in_2000_characters_however_it_is_set_up() {
    let snake = game("snake");
    let mut hard = snake.standard_setup();
    hard.options.set(snake.option("hard").unwrap().name, "on");
    for setup in [snake.standard_setup(), hard, snake.setup_with(Some(games::snake::TOUR.course()))]
    {
        let run = two_minutes_by_hand(&RunPlan::new(snake, setup));
        let Captioned { caption, code } = Captioned::run(&run, 0).unwrap();
        // The rest is for the caption and a site's address.
        assert!(run.inputs.len() > 300 && code.len() <= 1850, "{caption}: {}", code.len());
    }
}

#[test]
fn a_key_in_a_replay_saves_a_gif_even_if_the_player_moves_on() {
    let frames =
        |bytes: &[u8]| gif::DecodeOptions::new().read_info(bytes).unwrap().into_iter().count();
    let mut visit = launch("play snake --seed 1");
    visit.crash().tap("Enter V F").shows("Making a GIF").tap("F").shows("still being made");
    visit.tap("Esc").until(|visit| visit.sees("GIF saved as"));
    let saved = frames(&std::fs::read(visit.home.path("screenshots/carnival-1.gif")).unwrap());
    assert!((40..60).contains(&saved), "{saved}");

    let mut visit = Home::in_a_browser().launch("play snake --seed 1");
    visit
        .crash()
        .tap("Enter V F")
        .until(|visit| visit.sees("GIF saved as carnival-2027-01-01.gif"));
    let [Request::Download { bytes, .. }] = &visit.arcade.take_requests()[..] else { panic!() };
    assert_eq!(frames(bytes), saved);
}

#[test]
fn a_code_opens_from_any_text_file_that_holds_it() {
    let message = launch("play snake --seed 1").crash().tap("J O Enter C").copied();
    let in_utf16 = format!("\u{feff}{message}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_chat = format!("[12:04] Jo: beat this\r\n{message}\r\nlol").into_bytes();
    for bytes in [message.clone().into_bytes(), in_utf16, with_chat] {
        let home = Home::new();
        home.write("message.txt", &bytes).launch("replay ~/message.txt").is_titled("Replay");
        home.launch("").drop_file("message.txt").until(|it| it.sees("JO challenges you"));
        home.launch("").import(&bytes).until(|it| it.sees("JO challenges you"));
    }
    let quoting = format!("# Beat {}\n{GIFT}", code_in(&message));
    launch("").import(quoting.as_bytes()).is_titled("Levels").shows("Gift");
}

#[test]
fn a_file_that_is_none_of_ours_is_called_that() {
    let picture = std::fs::read(in_project("packaging/pixel-carnival.png")).unwrap();
    let others =
        [&picture[..], b"<svg></svg>", b"Dear diary"].map(|bytes| (bytes, "it is not an export"));
    for (bytes, cause) in
        [(&b""[..], "it is empty"), (b" \n", "it is empty")].into_iter().chain(others)
    {
        launch("").import(bytes).shows(cause).lacks("TOML");
        Home::new()
            .write("a", bytes)
            .launch("")
            .drop_file("a")
            .shows("That cannot be")
            .lacks("TOML");
    }
    launch("").import(b"game = 'bricks'\n[[level]\n").shows("line 2");
}
