//! What a party adds to a game's own picture: names, standings, a ghost, and word of the line.

use super::{ContestScene, contest_in, is_spectating, nearest_rival, steered};
use crate::core::{Direction, Outcome, Seat, Ticks};
use crate::gfx::{Colour, DrawList, Look, Style};
use crate::keys::ActionId;
use crate::party::{Following, Guest, Standing};
use crate::scenes::party::{CUT_OFF, members};
use crate::scenes::{Context, Scene, page};
use crate::text::{Text, text};
use crate::ui::booth::{Card, Panels};
use crate::ui::layout::{Node, column, grid, label, row};
use crate::ui::top_bar::TopBar;
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{FIELD, ViewContext, parts, plaques, words};

const STANDINGS_SHOWN: usize = 4;
const BEAT: Ticks = Ticks::millis(400);
const BEATS: u32 = 3;
const HURRY: Ticks = Ticks::seconds(10);

/// What a race's countdown shows, if it is under way. A shared board has its own.
pub fn beats_left(contest: &Following) -> u32 {
    let beats = contest.countdown().0.div_ceil(BEAT.0);
    if contest.pick.event.is_race() && beats <= BEATS { beats } else { 0 }
}

pub fn top_bar(contest: &Following) -> TopBar {
    let (summary, game) = (contest.shown().summary(), contest.pick.game());
    if !contest.pick.event.is_race() && !game.controls.seat_names.is_empty() {
        return TopBar::Words(match contest.own_place {
            Some(place) => text!("You are {name}", name = game.controls.seat_names[place]),
            None => text!("You are watching"),
        });
    }
    let lead = nearest_rival(contest).map(|rival| {
        let theirs = contest.lane_of(rival).engine().summary().score;
        summary.score.lead_over(theirs)
    });
    game.results.top_bar(summary, lead)
}

impl ContestScene {
    pub(super) fn draw_contest(&self, context: &Context, list: &mut DrawList) {
        let (Some(guest), Some(contest)) = (&context.guest, contest_in(context)) else {
            page::draw_backdrop(list, context);
            page::draw_dialog(self, context, list, (text!("Catching up"), 220), Node::default());
            return;
        };
        let (is_in_front, engine) = (!list.is_dimming(), contest.shown());
        let is_steering = contest.is_playing() && !is_spectating(contest);
        let rival = nearest_rival(contest).map(|rival| contest.lane_of(rival));
        let ghost = rival.filter(|it| !it.is_over() && it.engine().level() == engine.level());
        let view = ViewContext {
            guests: &seat_names(contest),
            own_seat: contest.own_place.map(|_| contest.own_seat()),
            prompting: is_in_front && is_steering && contest.countdown() == Ticks::ZERO,
            has_prize: &|feat| context.progress().has_prize(feat),
            ghost: &|list| {
                if let Some(ghost) = ghost {
                    ghost.engine().draw_ghost(list);
                }
            },
            ..context.view(list.look)
        };
        engine.draw(&view, list, &|panels| {
            self.add_controls(panels, is_steering.then_some(contest), &view, context);
            if contest.pick.event.is_race() {
                panels.news = standings(contest, view.look);
            } else if contest.own_place.is_none() {
                panels.news = plaques::lines(text!("WATCHING"), [text!("Seats go by turns.")]);
            }
            if is_in_front {
                panels.cards.extend(card(guest, contest, view.look));
            }
        });
    }

    fn add_controls(
        &self,
        panels: &mut Panels,
        steering: Option<&Following>,
        view: &ViewContext,
        context: &Context,
    ) {
        let (look, steered) = (view.look, steering.map(steered));
        let own = page::prompts_for(&self.actions(context), context);
        if look.is_roomy() {
            if let Some(steered) = steered.filter(|it| look.is_touch() && it.engine.has_field()) {
                steered.add_thumb_controls(panels, look, false, context);
            }
            panels.corner = column(own.iter().map(|prompt| prompt.node(look)));
            return;
        }
        let steered = steered.filter(|it| it.engine.menu().is_none());
        let mut keys = steered.map_or(Vec::new(), |it| it.key_prompts(view));
        let kept = own.len();
        keys.extend(own);
        panels.right_foot = plaques::keys(look, &keys, kept).gap(3);
    }
}

fn seat_names(contest: &Following) -> Vec<(Seat, Text)> {
    let seated = (0..).map(Seat).zip(&contest.entrants).filter(|_| !contest.pick.event.is_race());
    let name = |(seat, card): (Seat, _)| match contest.stand_ins.contains(&seat) {
        _ if contest.own_place == Some(seat.index()) => (seat, text!("You")),
        true => (seat, text!("{name}, away", name = members::name(card))),
        false => (seat, members::name(card)),
    };
    seated.map(name).collect()
}

/// The first few, of which the last gives way to the one who is shown.
fn standings<'a>(contest: &Following, look: Look) -> Node<'a> {
    let mut all = contest.standings();
    let shown = all.iter().position(|it| it.entrant == contest.watched()).unwrap_or(0);
    if shown >= STANDINGS_SHOWN {
        all.swap(shown, STANDINGS_SHOWN - 1);
    }
    let line = |Standing { entrant, place, result }: &Standing| {
        let (card, is_out) = (&contest.entrants[*entrant], result.summary.is_over());
        let figure = match (contest.pick.game().results.brief)(result) {
            points if points == result.summary.score.into() => Text::short(result.summary.score.0),
            _ if result.summary.outcome == Outcome::Won => {
                (contest.pick.game().results.clock)(result.summary.time)
            }
            _ => contest.pick.game().results.main_figure.of(result).into(),
        };
        let is_shown = *entrant == contest.watched();
        let cells = [
            label(QUIET, *place),
            label(Style::small(members::colour(card)), members::name(card)).grow(),
            label(if is_out { QUIET } else { BODY }.right(), figure),
        ];
        row(cells).gap(4).on(move |list, area| {
            if is_shown {
                list.fill(area.inset(-1, 0), Colour::Indigo);
            }
        })
    };
    let left = contest.time_left();
    let colour = if left <= HURRY { Colour::Orange } else { Colour::Gold };
    let clock = words::clock(Ticks::seconds(left.seconds_left()));
    let clock = label(Style::small(colour).centred(), text!("{time} left", time = clock));
    let lines = all.iter().take(STANDINGS_SHOWN).map(line);
    if look.is_tall() {
        let lines = grid(2, 0, lines.map(|line| row([line.grow()]).pad(6, 0))).grow();
        return parts::plaque(row([clock, lines]).gap(4)).pad(6, 3).wide(FIELD.w - 2);
    }
    parts::plaque(column([clock, column(lines)]).gap(1)).pad(3, 3)
}

/// The one thing that the player most needs to be told.
fn card<'a>(guest: &Guest, contest: &Following, look: Look) -> Option<Card<'a>> {
    let strip = |words: Text| Some(Card::advice(0, plaques::strip(look, words, &[])));
    let has_stand_in = contest.is_playing() && contest.stand_ins.contains(&contest.own_seat());
    let event = contest.pick.event;
    let names_seats = !contest.pick.game().controls.seat_names.is_empty();
    match beats_left(contest) {
        _ if contest.verdict().is_some() => None,
        _ if guest.is_cut_off() => strip(CUT_OFF.into()),
        _ if contest.is_paused() => strip(text!("Your run waits. Steer to go on.")),
        beats @ 1.. => Some(Card::at(FIELD.h * 7 / 10, plaques::countdown(beats))),
        // A game that names its seats is showing who has which, and a banner would hide that.
        _ if contest.countdown() > Ticks::ZERO && names_seats => None,
        _ if contest.countdown() > Ticks::ZERO => Some(Card::at(
            FIELD.h * 3 / 4,
            plaques::banner(event.name, event.blurb, Node::default()),
        )),
        _ if has_stand_in => strip(text!("A pilot is steering for you. Steer to take over.")),
        _ if is_spectating(contest) => {
            let name = members::name(&contest.entrants[contest.watched()]);
            let [left, right] = [Direction::Left, Direction::Right]
                .map(|way| parts::arrow(way, ActionId::Move(way)));
            let words = label(CAPTION.centred(), text!("Watching {name}", name = name));
            Some(Card::advice(0, parts::plaque(row([left, words, right]).gap(4).centred())))
        }
        _ => None,
    }
}
