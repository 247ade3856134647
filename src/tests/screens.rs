//! Every screen at a set moment, for the golden pictures and the checks on text.

use super::*;
use crate::core::Ticks;
use crate::testing::score;

/// Each screen's name, its arguments, and a script of keys and waits in milliseconds.
const SCREENS: [(&str, &str, &str); 30] = [
    ("title", "", "1500"),
    ("scores", "", "Tab Down 300"),
    ("help-snake", "", "H 300"),
    ("help-bricks", "", "H Right 300"),
    ("help-power-ups", "", "H Left 300"),
    ("settings", "", "O Tab 300"),
    ("picker", "", "Left L ready 300"),
    ("attract", "", "34000"),
    ("snake-ready", "play snake --seed 1", "300"),
    ("snake-options", "play snake --seed 1", "T O O H 300"),
    ("snake-play", "play snake --seed 1 --autopilot --levels ring", "60000"),
    ("snake-tour", "play snake --seed 1 --levels tour --level 20", "300"),
    ("snake-crash", "play snake --seed 1", "W 1500"),
    ("sprint-play", "play sprint --seed 1 --autopilot", "2500"),
    ("duel-lobby", "play duel --seed 1", "O 300"),
    ("duel-countdown", "play duel --seed 1 --rival fierce", "Space 300"),
    ("duel-round", "play duel --seed 1", "Space Right 3500"),
    ("duel-walls", "play duel --seed 1 --autopilot --rival fierce", "44100"),
    ("bricks-ready", "play bricks --seed 1", "1000"),
    ("bricks-play", "play bricks --seed 3 --autopilot --level 2", "12000"),
    ("bricks-ufo", "play bricks --seed 1 --autopilot --level 3", "6000"),
    ("pause", "play bricks --seed 1", "P 1000 Esc"),
    ("quit", "play snake --seed 1", "Q"),
    ("game-over", "play snake --seed 1", "W 3000 J"),
    ("saved", "play snake --seed 1", "W 3000 J Enter"),
    ("victory", "play sprint --seed 1 --autopilot", "15000"),
    ("replay", "play snake --seed 1", "W 3000 Enter V 400"),
    ("editor-bricks", "edit carnival", "V L Right Down"),
    ("editor-maze", "edit tour --game snake", "PgUp Tab Tab Space"),
    ("editor-menu", "edit carnival", "Enter Down Down"),
];

pub fn ordinary_home() -> Home {
    let home = Home::new();
    let rows = [("AB", 48), ("ZED", 31), ("MO", 17), ("K9", 12), ("AB", 9), ("JO", 4)];
    home.save_scores(rows.map(|(initials, points)| score("snake", "normal", initials, points)));
    home
}

pub fn each_screen(home: fn() -> Home, mut check: impl FnMut(&str, &Visit)) {
    for (name, arguments, script) in SCREENS {
        let mut visit = home().launch(arguments);
        for step in script.split(' ') {
            match (step, step.parse()) {
                ("ready", _) => visit.until(|visit| visit.sees("|Levels|")).rewind_animation(),
                (_, Ok(millis)) => visit.wait(millis),
                (keys, _) => visit.tap(keys),
            };
        }
        check(name, &visit);
    }
}

impl Visit {
    /// How long the search took must not show in a picture.
    fn rewind_animation(&mut self) -> &mut Self {
        self.arcade.context().age = Ticks::ZERO;
        self
    }
}
