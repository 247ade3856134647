//! Duel: each side's panel, the countdown, the closing walls and how a round ended.

use super::body::Pose;
use super::pit::PitView;
use super::{centre_of, steering};
use crate::audio::Cue;
use crate::games::snake::duel::{
    COUNTDOWN_BEAT, DuelGame, Opponent, Phase, RING_WARNING, ROUNDS_TO_WIN, Strength, Verdict,
};
use crate::games::snake::{CELL_SIZE, Event, Hazard, Player};
use crate::games::{Button, Ticks};
use crate::gfx::{Colour, DrawList, Font, Paint, Point, Rect, Sprite, Style};
use crate::keys::Action;
use crate::view::hud::{self, Column, Livery};
use crate::view::widgets::{self, BODY, HEADING, Hint, QUIET};
use crate::view::{COURT, Ending, Look, View, blink};

#[derive(Default)]
pub struct DuelView(PitView);

/// Each snake is named for its pattern, which needs no colour to tell.
fn snake_name(player: Player) -> &'static str {
    match player {
        Player::First => "Spots",
        Player::Second => "Stripes",
    }
}

fn who_steers(game: &DuelGame, player: Player) -> &'static str {
    match (player, game.opponent()) {
        (Player::First, Opponent::Human) => "Player 1",
        (Player::First, _) => "You",
        (_, Opponent::Human) => "Player 2",
        (_, Opponent::Computer(Strength::Easy)) => "Easy rival",
        (_, Opponent::Computer(Strength::Fair)) => "Fair rival",
        (_, Opponent::Computer(Strength::Fierce)) => "Fierce rival",
    }
}

/// Against the computer the player is addressed. Otherwise each snake is named.
fn subject(game: &DuelGame, player: Player) -> &'static str {
    match (player, game.opponent()) {
        (_, Opponent::Human) => snake_name(player),
        (Player::First, _) => "You",
        (Player::Second, _) => "Your rival",
    }
}

fn wins(game: &DuelGame, winner: Player, what: &str) -> String {
    let who = subject(game, winner);
    format!("{who} {} the {what}", if who == "You" { "win" } else { "wins" })
}

fn cause(game: &DuelGame, verdict: &Verdict) -> String {
    let outcome =
        if verdict.winner.is_some() { "The longer snake wins." } else { "The lengths are equal." };
    match verdict.crashes[..] {
        [crash] => {
            let deed = match crash.hazard {
                Hazard::Wall => "ran into a wall",
                Hazard::ClosingWall => "got caught by the closing walls",
                Hazard::OwnBody => "ran out of room",
                Hazard::OtherBody | Hazard::HeadOn => "ran into the other snake",
            };
            format!("{} {deed}.", subject(game, crash.player))
        }
        [crash, _] if crash.hazard == Hazard::HeadOn => format!("Head on! {outcome}"),
        _ => format!("Both crashed. {outcome}"),
    }
}

impl View<DuelGame> for DuelView {
    fn react(&mut self, _: &DuelGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.0.react(events, cues);
    }

    fn draw(&self, game: &DuelGame, look: &Look, list: &mut DrawList) {
        let age = self.0.effects.now();
        draw_panels(list, game, look, age);
        let messages = |list: &mut DrawList| match (game.phase(), game.verdict()) {
            (Phase::Lobby, _) if look.prompting => draw_lobby(list, game, look),
            (Phase::Countdown(left), _) => draw_countdown(list, game, left),
            (Phase::Review(_), Some(verdict)) => draw_verdict(list, game, verdict),
            _ => {}
        };
        self.0.draw(list, game.pit(), look, |list| draw_ring_warning(list, game, age), messages);
    }

    fn draw_ghost(game: &DuelGame, list: &mut DrawList) {
        Pose::of(game.pit(), Player::First, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &DuelGame) -> Ending {
        let winner = game.verdict().and_then(|verdict| verdict.winner).unwrap_or(Player::First);
        Ending {
            headline: wins(game, winner, "match!").to_uppercase(),
            cause: game.verdict().map(|verdict| cause(game, verdict)).unwrap_or_default(),
            hold: Ticks::millis(1200),
        }
    }

    fn is_urgent(&self, game: &DuelGame) -> bool {
        game.until_ring() <= Ticks::seconds(3)
    }
}

fn draw_side(list: &mut DrawList, column: &mut Column, game: &DuelGame, player: Player) {
    let area = column.plaque(list, &snake_name(player).to_uppercase(), 53);
    Pose::draw_portrait(list, player, area.row(0, 16).centre());
    list.text(area.row(18, 10), BODY.centred(), who_steers(game, player));
    list.text(
        area.row(28, 10),
        QUIET.centred(),
        &format!("Length {}", game.pit().snake_of(player).length()),
    );
    for round in 0..ROUNDS_TO_WIN {
        let paint =
            if round < game.wins(player) { Paint::Own } else { Paint::Solid(Colour::Indigo) };
        list.painted(
            Sprite::BonusStar,
            0,
            area.row(39, 14).centre().moved(17 * (round as i32 - 1), 0),
            paint,
        );
    }
}

fn draw_panels(list: &mut DrawList, game: &DuelGame, look: &Look, age: Ticks) {
    let (mut left, mut right) = hud::booth(list, Livery::Purple, age);
    draw_side(list, &mut left, game, Player::First);
    draw_side(list, &mut right, game, Player::Second);
    left.figure(list, "ROUND", &(game.round() + 1).to_string());
    left.lines(list, "WALLS", &[&format!("in {} s", game.until_ring().seconds_left())]);
    let steer = |set| Hint::new(steering(look, set), "Steer");
    if look.keys.is_none() {
        left.hints(list, &[steer(Action::steer)]);
    }
    right.keys(
        list,
        look,
        (game.opponent() == Opponent::Human)
            .then(|| steer(Action::AlsoSteer))
            .into_iter()
            .collect(),
    );
}

fn draw_lobby(list: &mut DrawList, game: &DuelGame, look: &Look) {
    hud::strip(
        list,
        3,
        "Outlast the other snake. Win three rounds.",
        &[Hint::new(["Enter"], "to start")],
    );
    if !look.options_fixed {
        let against =
            look.hint(Button::Hard, &format!("Against: {}", who_steers(game, Player::Second)));
        let arena = look.hint(
            Button::Obstacles,
            &format!("Arena: {}", Font::Small.fit(&game.pit().maze().name, 120)),
        );
        hud::strip(list, COURT.h - hud::STRIP_HEIGHT - 3, "", &[against, arena]);
    }
}

fn draw_countdown(list: &mut DrawList, game: &DuelGame, left: Ticks) {
    hud::countdown(list, COURT.centre(), left.0.div_ceil(COUNTDOWN_BEAT.0));
    for player in Player::BOTH {
        let snake = game.pit().snake_of(player);
        let (head, way) = (centre_of(snake.head()), snake.next_heading());
        if let Some((way, (dx, dy))) = way.map(|way| (way, way.delta())) {
            list.centred(Sprite::Pointer, way as usize, head + Point::new(dx * 17, dy * 17));
        }
        let mut tag = Rect::around(head.moved(0, if head.y < 36 { 28 } else { -28 }), 60, 8);
        tag.x = tag.x.clamp(0, COURT.w - tag.w);
        list.text(tag, Style::small(Colour::Cream).centred().outlined(), who_steers(game, player));
    }
}

/// Stands clear of the crash, which is what the players want to see.
fn draw_verdict(list: &mut DrawList, game: &DuelGame, verdict: &Verdict) {
    let crash_is_high = verdict.crashes.iter().any(|crash| centre_of(crash.from).y < COURT.h / 2);
    let area = Rect::around(COURT.centre().moved(0, if crash_is_high { 84 } else { -84 }), 230, 38);
    widgets::plaque(list, area);
    let headline = verdict.winner.map_or("A draw".into(), |winner| wins(game, winner, "round"));
    list.text(area.row(6, 12), HEADING.centred(), &headline);
    list.text(area.row(23, 10), BODY.centred(), &cause(game, verdict));
}

fn draw_ring_warning(list: &mut DrawList, game: &DuelGame, age: Ticks) {
    if game.phase() == Phase::Running && game.until_ring() <= RING_WARNING {
        let colour = if blink(age) { Colour::Red } else { Colour::Crimson };
        for cell in game.pit().maze().cells().filter(|&cell| game.rings_before(cell) == 0) {
            list.fill(Rect::around(centre_of(cell), CELL_SIZE, CELL_SIZE), Colour::Cocoa);
            list.painted(Sprite::Hatching, 0, centre_of(cell), Paint::Solid(colour));
        }
    }
}
