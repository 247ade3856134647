//! How an event ended, with the tally.

use super::room::RoomScene;
use super::{leads, members};
use crate::audio::Sound;
use crate::core::sort_by_key;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Offer};
use crate::party::messages::{Closure, MemberCard, Order, Verdict};
use crate::party::{Following, Guest};
use crate::runs::describe_result;
use crate::scenes::{Behaviour, Context, Entrance, Event, Scene, Transition, page, sharing};
use crate::text::{Text, message, text};
use crate::ui::layout::{Node, column, grid, label, row, spacer};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{fairground, parts};

pub struct ResultsScene {
    headline: Text,
    cause: Text,
    /// Each guest, with their place and their result if they raced.
    rows: Vec<(MemberCard, Option<(usize, Text)>)>,
    has_won: bool,
}

impl ResultsScene {
    pub fn new(guest: &Guest, contest: &Following, verdict: &Verdict) -> Self {
        // One who has left keeps the name that they played under.
        let latest = |card: &MemberCard| {
            *guest.roster.members.iter().find(|it| it.id == card.id).unwrap_or(card)
        };
        let mut rows = Vec::new();
        if contest.pick.event.is_race() {
            for standing in contest.standings() {
                let result = describe_result(contest.pick.game(), &standing.result);
                rows.push((
                    latest(&contest.entrants[standing.entrant]),
                    Some((standing.place, result)),
                ));
            }
        } else {
            rows.extend(guest.roster.members.iter().map(|&card| (card, None)));
            for card in &contest.entrants {
                if rows.iter().all(|(stayer, _)| stayer.id != card.id) {
                    let wins = card.wins + u32::from(verdict.winners.contains(&card.id));
                    rows.push((MemberCard { wins, ..*card }, None));
                }
            }
            sort_by_key(&mut rows, |(card, _)| u32::MAX - card.wins);
        }
        let winners = contest.entrants.iter().filter(|card| verdict.winners.contains(&card.id));
        let winners = Vec::from_iter(winners.map(latest));
        let has_won = guest.own_card().is_some_and(|own| verdict.winners.contains(&own.id));
        let is_played_out = !contest.pick.event.is_race() && contest.shown().summary().is_over();
        let ending = is_played_out.then(|| contest.shown().ending());
        let headline = match (&winners[..], &ending, verdict.closure) {
            ([_], ..) if has_won => text!("YOU WIN!"),
            ([only], ..) => text!("{name} WINS!", name = members::name(only)),
            (_, Some(ending), _) => ending.headline.clone(),
            ([_, _, ..], ..) => text!("A TIE!"),
            (_, _, Closure::Stopped) => text!("STOPPED"),
            (_, _, Closure::TimeUp) => text!("TIME IS UP"),
            (_, _, Closure::PlayedOut) => text!("FINISHED"),
        };
        let cause = ending.map_or(contest.pick.event.name.into(), |ending| ending.cause);
        Self { headline, cause, rows, has_won }
    }

    pub fn sound(&self) -> Sound {
        if self.has_won { Sound::VerdictWon } else { Sound::Applause }
    }
}

fn line<'a>((card, raced): &(MemberCard, Option<(usize, Text)>)) -> Node<'a> {
    let (place, result) = match raced {
        Some((place, result)) => (label(CAPTION, *place).wide(9), label(BODY, result).cut()),
        None => Default::default(),
    };
    parts::card(row([place, members::badge(card), result, spacer(), members::wins(card)]).gap(4))
        .pad(4, 1)
}

impl Scene for ResultsScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let copy = sharing::copy_action(text!("Copy recording"));
        match leads(context) {
            true => {
                vec![Action::main(text!("Play again")), Action::leave(text!("To the room")), copy]
            }
            false => {
                let back = Action::back().offered(Offer::Shortcut);
                vec![Action::main(text!("To the room")), copy, back]
            }
        }
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (event.action(), &mut context.guest) {
            (Some(ActionId::Choose), Some(guest)) if guest.leads() => {
                guest.order(Order::Start(None))
            }
            (Some(ActionId::Choose | ActionId::Back), _) => {
                return Transition::replace(RoomScene::default());
            }
            (Some(sharing::COPY_CODE), Some(guest)) => {
                if let Some(recording) = guest.own_recording() {
                    sharing::copy_run(&recording, context);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let look = list.look;
        if self.has_won && !context.settings().reduced_motion && !look.is_tall() {
            fairground::confetti(list, context.age);
        }
        let is_a_race = self.rows.iter().any(|(_, raced)| raced.is_some());
        let across = if is_a_race { 1 } else { 2 };
        let table = grid(across, 2, self.rows.iter().map(line)).scrolling();
        let body = column([label(QUIET.centred(), &self.cause), table]).gap(4);
        page::draw_dialog(self, context, list, (&self.headline, 310), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some(message!("Results")),
            entrance: Entrance::Sudden,
            restful: !self.has_won,
            ..Behaviour::DIALOG
        }
    }
}
