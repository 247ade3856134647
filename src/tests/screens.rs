//! Every screen at a set moment, for the golden pictures and the checks on text.

use super::parade::paused_at;
use super::*;
use crate::core::{Score, Ticks};
use crate::games::parade::rules::{ParadeGame, Phase};
use crate::runs::{ClearedLevel, TourRoute};
use crate::testing::score;

/// Each screen's name, its arguments, and a script of keys and waits in milliseconds.
const SCREENS: &[(&str, &str, &str)] = &[
    ("title-more", "", "/ 300"),
    ("title-parade", "", "Left 1500"),
    ("title", "", "1500"),
    ("scores", "", "Tab Down 300"),
    ("help-snake", "", "H 300"),
    ("help-bricks", "", "H Right Right 300"),
    ("help-power-ups", "", "H Right Right Right 300"),
    ("help-special-pieces", "", "H Right Right Right Right 300"),
    ("help-gifts", "", "H Right Right Right Right Right 300"),
    ("help-curses", "", "H Right Right Right Right Right Right 300"),
    ("settings", "", "O Tab 300"),
    ("languages", "", "O Down Down Down Down Down Down Down Down Down Enter 300"),
    ("picker", "", "Left Left L ready 300"),
    ("attract", "", "34000"),
    ("snake-ready", "play snake --seed 1", "300"),
    ("snake-options", "play snake --seed 1", "T O O H 300"),
    ("snake-play", "play snake --seed 1 --autopilot --levels ring", "60000"),
    ("snake-tour", "play snake --seed 1 --levels tour --level 30", "300"),
    ("snake-crash", "play snake --seed 1", "W 1500"),
    ("twists", "play snake --seed 1 --twist hoops,gaps,dark", "X Right 950"),
    ("twists-later", "play snake --seed 1 --gentle", "X Up 1600"),
    ("twists-all", "play snake --seed 1 --twist all", "300"),
    (
        "twists-play",
        "play snake --seed 2 --autopilot --twist walls,hoops,runaway,mirror,keys,feast,dodgems",
        "30000",
    ),
    ("twists-dark", "play snake --seed 1 --autopilot --twist dark,gaps,statues,walls", "40000"),
    ("snake-garden", "play snake --seed 1 --levels tour --level 8", "300"),
    ("snake-circus", "play snake --seed 1 --levels tour --level 20 --autopilot", "20000"),
    ("snake-ice", "play snake --seed 1 --levels tour --level 24 --autopilot", "12000"),
    ("duel-seats", "play duel --seed 1 --snakes 4 --seat4 fierce", "Y Down 300"),
    ("duel-twists", "play duel --seed 1", "X Enter 950"),
    ("duel-party-lobby", "play duel --seed 1 --snakes 4 --levels crossroads --twist all", "300"),
    (
        "duel-party",
        "play duel --seed 1 --snakes 4 --autopilot --rival fierce --twist feast",
        "15000",
    ),
    ("settings-party-keys", "", "O Up Up Up Up 300"),
    ("sprint-play", "play sprint --seed 1 --autopilot", "2500"),
    ("duel-lobby", "play duel --seed 1", "O 300"),
    ("duel-countdown", "play duel --seed 1 --rival fierce", "Space 300"),
    ("duel-round", "play duel --seed 1", "Space Right 3500"),
    ("duel-walls", "play duel --seed 1 --autopilot --rival fierce", "44100"),
    ("duel-pick-ups", "play duel --seed 3 --snakes 4 --autopilot --rival fierce", "11000"),
    ("duel-replay", "play duel --seed 1", "Space Right 4300"),
    ("duel-hurried", "play duel --seed 1 --snakes 4 --rival fierce", "Space 6000"),
    ("help-pick-ups", "", "Right Right H 300"),
    ("bricks-pair-ready", "play bricks --seed 1", "C 1000"),
    ("bricks-pair", "play bricks --seed 1 --levels tour --level 4 --paddles 2 --autopilot", "6000"),
    ("bricks-partner", "play bricks --seed 1 --paddles computer --level 3", "Space 4000"),
    ("bricks-ready", "play bricks --seed 1", "1000"),
    ("bricks-play", "play bricks --seed 3 --autopilot --level 2", "12000"),
    ("bricks-ufo", "play bricks --seed 1 --autopilot --level 3", "6000"),
    ("bricks-new-piece", "play bricks --seed 1 --levels tour --level 21", "1500"),
    ("bricks-crab", "play bricks --seed 1 --autopilot --levels tour --level 10", "5000"),
    ("bricks-phantom", "play bricks --seed 1 --autopilot --levels tour --level 20", "5000"),
    ("bricks-mothership", "play bricks --seed 1 --autopilot --levels tour --level 30", "5000"),
    ("parade-ready", "play parade --seed 1 --snake viper --difficulty 3", "300"),
    ("parade-spit", "play parade --seed 1", "W 200 Space 700"),
    ("daily-parade", "", "Left T 300"),
    ("help-parade", "", "Left H 300"),
    ("help-parade-bricks", "", "Left H Right 300"),
    ("help-parade-acts", "", "Left H Right Right 300"),
    ("help-parade-balls", "", "H Left Left Left 300"),
    ("help-parade-bosses", "", "H Left Left 300"),
    ("help-parade-house-rules", "", "H Left 300"),
    ("parade-challenge", "play parade --seed 1 --challenge all-stars", "300"),
    ("parade-lights-out", "play parade --seed 1 --house lights-out", "W 200 Space 700"),
    ("pause", "play bricks --seed 1", "P 1000 Esc"),
    ("end-run", "play snake --seed 1 --wrap", "D 12000 Esc Down Enter"),
    ("quit", "play snake --seed 1", "Q"),
    ("game-over", "play snake --seed 1", "W 3000 I J"),
    ("saved", "play snake --seed 1", "W 3000"),
    ("game-over-more", "play snake --seed 1", "W 3000 Down"),
    ("victory", "play sprint --seed 1 --autopilot", "15000"),
    ("replay", "play snake --seed 1", "W 3000 V 400"),
    ("editor-bricks", "edit carnival", "V L Right Down"),
    ("editor-special-pieces", "edit tour", "PgUp PgUp 3"),
    ("editor-gifts", "edit tour", "PgDn 4"),
    ("editor-maze", "edit tour --game snake", "PgUp Tab Tab Space"),
    ("editor-empty", "edit ~/new.toml", "300"),
    ("editor-leaving", "edit carnival", "X Space Down Space Esc"),
    ("editor-delete", "edit carnival", "Enter Up Enter"),
    ("editor-naming", "edit carnival", "Enter Enter"),
    ("editor-menu", "edit carnival", "Enter Down Down"),
];

type Staging = fn(&Home) -> Visit;

/// Screens that take a player with a past, and play that no script of keys can give.
const STAGED: [(&str, Staging); 31] = [
    ("title-tickets", |home| staged(home, "", |visit| visit.tap("Down").wait(1500))),
    ("tour-map-snake", |home| staged(home, "", |visit| visit.tap("Down Enter Up").wait(500))),
    ("tour-map-bricks", |home| {
        staged(home, "", |visit| visit.tap("Left Left Down Enter Down").wait(500))
    }),
    ("daily", |home| staged(home, "", |visit| visit.tap("T").wait(300))),
    ("prizes", |home| staged(home, "", |visit| visit.tap("P Left Left Left Enter").wait(300))),
    ("picker-menu", |home| {
        staged(home, "", |visit| {
            visit
                .tap("L")
                .until(|it| it.sees("|Levels|"))
                .rewind_animation()
                .type_text("tour")
                .tap("Tab")
                .wait(300)
        })
    }),
    ("tour-cleared", |home| {
        let plan = seeded_plan("snake", games::snake::TOUR.course().ending_at(0), 1);
        staged(home, TOUR, |visit| visit.play_well(plan).wait(600))
    }),
    ("tour-medals", |home| staged(home, TOUR, |visit| visit.clear_mazes(0, 1))),
    ("tour-loss", |home| staged(home, TOUR, |visit| visit.clear_mazes(0, 3).lose_every_life())),
    ("tour-replay", |home| {
        staged(home, TOUR, |visit| {
            visit.clear_mazes(0, 2).lose_every_life().tap("V Right Right").wait(300)
        })
    }),
    ("bricks-tally", |home| {
        let mut visit = home.launch("play bricks --seed 1 --autopilot --levels tour");
        visit.until(|visit| visit.sees("LEVEL CLEARED!")).wait(1500);
        visit
    }),
    ("bricks-blackout", |home| {
        let mut visit = blacked_out(home);
        visit.wait(900);
        visit
    }),
    ("bricks-sealed", |home| {
        home.write("a.toml", "game = 'bricks'\n[[level]]\ngrid = '''GGX\nXX'''");
        let mut visit = home.launch("play bricks --seed 1 --levels ~/a.toml");
        visit.tap("P").wait(1000);
        visit
    }),
    ("finale", |home| {
        staged(home, &format!("{TOUR} --level 30"), |visit| visit.clear_mazes(29, 1).wait(3000))
    }),
    ("programme", |home| {
        staged(home, "", |visit| visit.tap("Left Down Right Enter Up Right").wait(300))
    }),
    ("parade-first-shop", |home| parade(home, |visit| visit.parade_until("Hire an act"))),
    ("parade-takings", |home| {
        resumed(home, |game| is_full(game) && matches!(game.phase(), Phase::Tally { .. }), 600)
    }),
    ("parade-offer", |home| {
        resumed(
            home,
            |game| matches!(game.phase(), Phase::Shop(it) if it.items.len() == 6) && is_full(game),
            0,
        )
    }),
    ("parade-boards", |home| {
        resumed(home, |game| matches!(game.phase(), Phase::BoardChoice { .. }), 0)
    }),
    ("parade-fusion", |home| resumed(home, |game| matches!(game.phase(), Phase::Fusion { .. }), 0)),
    ("parade-boss-ready", |home| resumed(home, |game| game.state().round.0 == 7, 0)),
    ("parade-pause", |home| paused_at(home, "shopping", is_full)),
    ("parade-curtain-call", |home| {
        resumed(home, |game| matches!(game.phase(), Phase::CurtainCall { .. }), 300)
    }),
    ("parade-game-over", |home| {
        let is_ending =
            |game: &ParadeGame| game.state().hearts == 1 && game.ring().time_left() == Ticks(1);
        let mut visit = paused_at(home, "lost", is_ending);
        visit.tap("Enter").until_game_over().wait(300);
        visit
    }),
    ("parade-boss", |home| parade(home, |visit| visit.parade_until("off the stripes"))),
    ("parade-wildest", |home| {
        let mut visit = wildest_parade(home);
        visit.wait(WILDEST_PICTURE);
        visit
    }),
    ("parade-classic", |home| {
        let recording =
            include_bytes!("../../tests/fixtures/v2/recordings/parade-offer-suspended.rec");
        let mut visit = home.write("recordings/suspended-parade.rec", recording).launch("resume");
        visit.tap("Enter");
        visit
    }),
    ("challenge", |home| {
        let code = include_str!("../../tests/fixtures/v2/codes.txt").lines().next().unwrap();
        opened(home, Opening::Text(code.into()), |visit| visit.title() == "A challenge")
    }),
    ("bad-code", |home| opened(home, Opening::Text("PXC1R0123456789a0".into()), |_| true)),
    ("imported", |home| {
        let export = include_bytes!("../../tests/fixtures/v2/everything.export");
        opened(home, Opening::Upload(String::new(), export.into()), |_| true)
    }),
    ("verdict", |home| {
        staged(home, "play sprint --daily", |visit| {
            visit.crash().down("G").play_well(daily_plan("sprint")).until_game_over()
        })
    }),
];
const TOUR: &str = "play snake --levels tour --seed 1";

fn opened(home: &Home, opening: Opening, is_ready: fn(&Visit) -> bool) -> Visit {
    let mut visit = home.launch("");
    visit.arcade.receive(opening);
    visit.until(is_ready).wait(4000);
    visit
}

fn parade(home: &Home, play: impl FnOnce(&mut Visit) -> &mut Visit) -> Visit {
    let mut visit = home.launch(super::parade::ON_SEED_1);
    play(&mut visit);
    visit
}

/// A player who has just caught the first of many curses, and of many balls.
pub fn blacked_out(home: &Home) -> Visit {
    let [grid, drops] = [["55RR11YY11RR55"; 18], ["DDM!DDDDDD!MDD"; 18]].map(|it| it.join("\n"));
    let level = format!("grid = '''{grid}'''\ndrops = '''{drops}'''");
    home.write("dark.toml", format!("game = 'bricks'\n[[level]]\n{level}"));
    let mut visit = home.launch("play bricks --levels ~/dark.toml --autopilot --seed 1");
    visit.until(|visit| visit.sees("Blackout"));
    visit
}

fn is_full(game: &ParadeGame) -> bool {
    game.state().troupe.riders.len() == 6
}

/// A player's Parade from some moment of a recording, so many milliseconds on.
fn resumed(home: &Home, is_wanted: impl Fn(&ParadeGame) -> bool, millis: u32) -> Visit {
    let mut visit = paused_at(home, "shopping", is_wanted);
    visit.tap("Enter").wait(millis + if millis > 0 { 1500 } else { 0 });
    visit
}

/// How long after [`wildest_parade`] the picture is taken, in milliseconds.
const WILDEST_PICTURE: u32 = 6000;

/// A replay, early in the wildest of ovations.
pub fn wildest_parade(home: &Home) -> Visit {
    let recording = include_bytes!("../../tests/fixtures/v2/recordings/parade2-wildest.rec");
    let mut visit = home.write("wildest.rec", recording).launch("replay ~/wildest.rec");
    visit.tap("End Left Left");
    visit
}

pub fn staged(home: &Home, arguments: &str, play: impl FnOnce(&mut Visit) -> &mut Visit) -> Visit {
    let days = [
        (20_261_214, 1),
        (20_261_220, 0),
        (20_261_221, 2),
        (20_261_230, 3),
        (20_261_231, 1),
        (20_270_101, 2),
    ];
    home.save_scores(days.map(|(date, targets_met): (u32, u32)| {
        let (table, entry) = super::daily::old_score("snake", date, 31 * targets_met);
        (table, Entry { notes: [("targets", targets_met)].into(), ..entry })
    }));
    home.reach("snake", 29).reach("bricks", 12).change_progress(|progress| {
        for route in games::ALL.iter().filter_map(TourRoute::of) {
            for (level, stop) in route.stops[..route.reached(progress)].iter().enumerate() {
                let (time, lives_lost) = (Ticks::seconds(15 + level as u32), level as u32 % 3);
                let record =
                    stop.record_of(ClearedLevel { level, score: Score(1240), time, lives_lost });
                progress.add_record(&route.game.id, stop.id, record);
            }
        }
        let feats = games::ALL.iter().flat_map(|game| game.rewards.feats);
        feats
            .enumerate()
            .filter(|(place, _)| place % 3 != 0)
            .for_each(|(_, it)| progress.win_prize(it.id));
    });
    let mut visit = home.launch(arguments);
    play(&mut visit);
    visit
}

pub fn ordinary_home() -> Home {
    let home = Home::new();
    let rows = [("AB", 48), ("ZED", 31), ("MO", 17), ("K9", 12), ("AB", 9), ("JO", 4)];
    home.save_scores(rows.map(|(initials, points)| score("snake", "normal", initials, points)));
    home
}

/// The widest initials, figures, table names and key names that play can give.
pub fn crowded_home() -> Home {
    let home = Home::in_a_browser();
    let widest = |game, variant| {
        let (table, mut entry) = score(game, variant, "WMW", 9_999_999);
        entry.result.summary.time = Ticks::seconds(86_399);
        entry.result.figures = [("length", 432), ("level", 1000)].into();
        (table, entry)
    };
    let rows = (0..12).flat_map(|_| [widest("snake", "normal"), widest("bricks", "carnival")]);
    // The keys that the screens' scripts press stay as they are.
    let keys = [
        "left Insert",
        "down Delete",
        "right LSuper",
        "up-2 RSuper",
        "left-2 RShift",
        "down-2 LShift",
        "release Scroll",
    ];
    let settings: String =
        keys.map(|binding| format!("key-{}\n", binding.replace(' ', " = "))).concat();
    home.save_scores(rows).write(
        "settings.toml",
        settings + "colour-blind = true\ntouch-cross = true\nleft-handed = true",
    );
    home
}

pub fn each_screen(home: fn() -> Home, mut check: impl FnMut(&str, &mut Visit)) {
    for (name, arguments, script) in SCREENS.iter().copied() {
        let mut visit = home().launch(arguments);
        for step in script.split(' ') {
            match (step, step.parse()) {
                ("ready", _) => visit.until(|visit| visit.sees("|Levels|")).rewind_animation(),
                (_, Ok(millis @ 10..)) => visit.wait(millis),
                (keys, _) => visit.tap(keys),
            };
        }
        check(name, &mut visit);
    }
    STAGED.into_iter().for_each(|(name, stage)| check(name, &mut stage(&home())));
    for (name, stage) in party::SCREENS {
        let mut party = party::AtParty::with(home());
        stage(&mut party);
        check(name, &mut party.visit);
    }
}

impl Visit {
    /// How long the search took must not show in a picture.
    fn rewind_animation(&mut self) -> &mut Self {
        self.arcade.context().age = Ticks::ZERO;
        self
    }
}
