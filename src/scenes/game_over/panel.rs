//! How the game-over panel looks.

use super::{GameOverScene, INITIALS};
use crate::catalogue::{BuildDetail, Figure};
use crate::core::Ticks;
use crate::gfx::{DrawList, Look, Sprite};
use crate::keys::Key;
use crate::player::{Placing, SaveState, Unranked};
use crate::scenes::daily::medal_sprite;
use crate::scenes::{Behaviour, Context, keyboard, page};
use crate::text::{Text, plural, text};
use crate::ui::layout::{Node, column, flow, grid, label, nodes, row, spacer, sprite};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{fairground, frame_at, parts, words};

pub const TABLE_ROWS: usize = 4;
const TABLE_WIDTH: i32 = 140;
const BUILD_WIDTH: i32 = 140;
/// The most prizes whose pictures are shown.
const MOST_PICTURES: usize = 3;

impl GameOverScene {
    pub(super) fn draw_panel(&self, list: &mut DrawList, context: &Context) {
        let (look, has_confetti) =
            (list.look, self.is_celebrated && !context.settings().reduced_motion);
        if has_confetti && !look.is_tall() {
            fairground::confetti(list, context.age);
        }
        let news =
            column(self.news.iter().map(|(style, words)| label(style.centred(), words))).gap(1);
        let status = label(BODY.centred(), self.status(context));
        let (cause, middle) =
            (label(QUIET.centred(), &self.ending.cause), self.middle(context, look));
        let ([left, right], run) = (self.winnings(), &self.report.run);
        let build = (run.game.results.build)(&run.result.figures, look, BuildDetail::WithLosses);
        let width = if build.is_nothing() { 304 } else { 440 };
        let body = if look.is_tall() {
            // The initials come before the news, so that a phone's keyboard does not cover them.
            let winnings = flow([left, right]).gap(24).centred();
            column([cause, self.figures(), status, middle, build, news, winnings]).gap(8)
        } else {
            let wing = |side: Node<'static>| if side.is_nothing() { spacer() } else { side.grow() };
            let stage = row([wing(left), middle, wing(right)]).gap(4).at_least(48);
            let result = column(nodes![self.figures(), news, status, stage]).gap(2);
            let beside = if build.is_nothing() {
                result
            } else {
                row([result.grow(), build.wide(BUILD_WIDTH)]).gap(6)
            };
            column(nodes![cause, beside, self.way_on(context)]).gap(2)
        };
        let body = column([body.scrolling()]);
        let board = page::draw_dialog(self, context, list, (&self.ending.headline, width), body);
        if has_confetti && look.is_tall() {
            let sky = look.area.row(0, board.y);
            list.within(sky, sky.corner(), |list| fairground::confetti(list, context.age));
        }
    }

    fn figures<'a>(&self) -> Node<'a> {
        let (result, results) = (&self.report.run.result, &self.report.run.game.results);
        let figure = |figure: Figure| parts::figure(figure.label, figure.of(result));
        let mut figures = vec![
            parts::figure(results.score_label, result.summary.score),
            figure(results.main_figure),
        ];
        figures.extend(results.second_figure.map(figure));
        if results.shows_time {
            figures.push(parts::figure(text!("Seconds"), words::seconds(result.summary.time)));
        }
        grid(figures.len(), 4, figures.into_iter().map(parts::card))
    }

    /// While letters are being typed, no prompt can name the key that restarts, so a line does.
    fn way_on<'a>(&self, context: &Context) -> Option<Node<'a>> {
        if self.naming.is_none() || !context.has_keys() {
            return None;
        }
        let letters = keyboard::place_letters(&self.ways_on(context), Behaviour::PLAIN, context);
        let key = Text::verbatim(letters.name(Key::letter('R'), &context.layout));
        let line = text!("Then Enter plays again, and {key} restarts from the title.", key = key);
        Some(label(QUIET.centred(), line))
    }

    fn status(&self, context: &Context) -> Text {
        let run = &self.report.run;
        match (self.report.placing, run.initials) {
            _ if self.naming.is_some() && context.is_touch() && !self.is_typing => {
                text!("Tap the letters to give your initials.")
            }
            _ if self.naming.is_some() && context.has_pad() => {
                text!("Choose your initials with up and down.")
            }
            _ if self.naming.is_some() => text!("Type your initials."),
            (Placing::Unranked(reason), _) => self.why_unranked(reason),
            (_, None) => Text::NONE,
            (_, Some(initials)) => match context.player.save_state_of(run.id) {
                SaveState::Failed(_) => text!("Not on disk yet. The game will try again."),
                SaveState::Saving => text!("Saving…"),
                SaveState::Saved => {
                    text!("Saved as {initials}.", initials = Text::verbatim(initials.to_string()))
                }
            },
        }
    }

    fn why_unranked(&self, reason: Unranked) -> Text {
        match reason {
            Unranked::Autopilot => text!("The autopilot's runs do not enter the tables."),
            Unranked::BetweenPeople if self.report.again.people().len() == 2 => {
                text!("Well played, both.")
            }
            Unranked::BetweenPeople => text!("Well played, all."),
            Unranked::NotFromLevelOne => text!("Only a run from level 1 enters the table."),
            Unranked::OtherLevels => {
                text!("These levels are not the table's own, so this was practice.")
            }
            Unranked::NotOpened => {
                text!("This uses what you have yet to open, so it was practice.")
            }
            Unranked::Practice => text!("Practice does not enter the tables."),
            Unranked::ByTheGame(words) => words.into(),
            Unranked::ScoredAlready => text!("This run has been scored already."),
            Unranked::Declined if self.rows.is_empty() => {
                text!("Not saved. Initials, under More, still saves it.")
            }
            Unranked::Declined => text!("The win stays in the table, without what followed it."),
        }
    }

    /// The box for initials, the table around the run, or else the booth's picture.
    fn middle<'a>(&self, context: &Context, look: Look) -> Node<'a> {
        let run = &self.report.run;
        if let Some(field) = &self.naming {
            return field.node(context, INITIALS);
        }
        if self.report.placing != Placing::Listed {
            return sprite(run.game.booth.picture, frame_at(context.age, Ticks::millis(220)));
        }
        let rows = self.rows.iter().map(|(place, entry)| {
            let style = if entry.id == run.id { BODY } else { QUIET };
            let cells = nodes![
                label(CAPTION.right(), place + 1).wide(24),
                label(style, Text::verbatim(entry.initials.to_string())).pad(4, 0),
                label(style.right(), (run.game.results.brief)(&entry.result)).grow(),
            ];
            parts::marked_row(entry.id == run.id, cells).pad(4, if look.is_tall() { 3 } else { 1 })
        });
        let table = column(rows).gap(i32::from(look.is_tall())).centred();
        if look.is_tall() { table.pad(24, 0) } else { table.wide(TABLE_WIDTH) }
    }

    /// A medal or a trophy, and the run's prizes.
    fn winnings(&self) -> [Node<'static>; 2] {
        let captioned = |picture, words: Text| {
            column([picture, label(CAPTION.centred(), words)]).gap(3).centred()
        };
        let honour = if self.medal.is_some() {
            let streak = plural!("{count}-day streak", "{count}-day streak", count = self.streak);
            captioned(
                sprite(medal_sprite(self.medal), 0),
                if self.streak > 0 { streak } else { Text::NONE },
            )
        } else if self.report.run.ghost.is_some() {
            let verdict =
                if self.report.has_beaten_ghost { text!("Race won") } else { text!("Race over") };
            captioned(sprite(Sprite::ChequeredFlag, 0), verdict)
        } else {
            let is_ranked = !matches!(self.report.placing, Placing::Unranked(_));
            (self.is_celebrated && is_ranked).then(|| sprite(Sprite::Trophy, 0)).into()
        };
        let prizes = &self.report.prizes;
        let shown = &prizes[prizes.len().saturating_sub(MOST_PICTURES)..];
        let pictures = flow(shown.iter().map(|feat| sprite(feat.picture, 0))).gap(1).centred();
        let caption = match prizes[..] {
            [] => Text::NONE,
            [only] => text!("Prize: {prize}", prize = only.name),
            _ => plural!("{count} new prize", "{count} new prizes", count = prizes.len()),
        };
        [honour, captioned(pictures, caption)]
    }
}
