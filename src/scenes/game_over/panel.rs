//! How the game-over panel looks.

use super::{FIRST_LEVEL, GameOverScene, INITIALS, MAP, RESTART};
use crate::core::Ticks;
use crate::gfx::{Align, Colour, DrawList, Rect, Sprite};
use crate::keys::Key;
use crate::player::{Placing, SaveState, Unranked};
use crate::runs::RunKind;
use crate::scenes::Context;
use crate::scenes::daily::medal_sprite;
use crate::scenes::initials::InitialsField;
use crate::scenes::replay::ReplayScene;
use crate::scenes::sharing::COPY;
use crate::store::Entry;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, LINE, QUIET};
use crate::ui::{Bands, Columns, List, fairground, frame_at, hud, words};

pub const TABLE_ROWS: usize = 4;
const TABLE: List = List::new(12, Bands::None);
const COLUMNS: Columns<3> =
    Columns([(8, 32, Align::Right), (48, 28, Align::Left), (76, 60, Align::Right)]);
/// What is left at each side of the table, for medals and prizes.
const WING: i32 = 66;
const NEWS_LINE: i32 = 11;
const HINT_LINE: i32 = 15;
/// The heading, the cause and the figures.
const RESULT_HEIGHT: i32 = 63;
/// The table or the box for initials, under a line of words.
const MIDDLE_HEIGHT: i32 = 64;

impl GameOverScene {
    pub(super) fn draw_panel(&self, list: &mut DrawList, context: &Context) {
        if self.is_celebrated && !context.settings().reduced_motion {
            fairground::confetti(list, context.age);
        }
        let hints = self.hints(context);
        let (news, foot) = (NEWS_LINE * self.news.len() as i32, HINT_LINE * hints.len() as i32);
        let size = (304, RESULT_HEIGHT + news + MIDDLE_HEIGHT + foot + 31);
        let inside = widgets::dialog(list, size, 15, &self.ending.headline, context.age);
        self.draw_result(list, inside);
        for (index, (style, words)) in (0..).zip(&self.news) {
            list.text(inside.row(RESULT_HEIGHT + NEWS_LINE * index, LINE), style.centred(), words);
        }
        let middle = inside.row(RESULT_HEIGHT + news, MIDDLE_HEIGHT);
        list.text(middle.row(0, LINE), BODY.centred(), self.status(context));
        let stage = middle.inset(WING, 0).row(13, 48);
        match (&self.naming, self.report.placing) {
            (Some(field), _) => self.draw_naming(list, context, stage, field),
            (None, Placing::Listed) => self.draw_table(list, stage, &self.rows),
            (None, _) => {
                let frame = frame_at(context.age, Ticks::millis(220));
                list.centred(self.report.run.game.booth.picture, frame, stage.centre());
            }
        }
        self.draw_winnings(
            list,
            stage.column(-WING, WING - 4),
            stage.column(stage.w + 4, WING - 4),
        );
        for (index, line) in (0..).zip(&hints) {
            widgets::hints(list, inside.foot(foot).row(HINT_LINE * index, HINT_LINE), line);
        }
    }

    fn draw_result(&self, list: &mut DrawList, area: Rect) {
        let (result, results) = (&self.report.run.result, &self.report.run.game.results);
        list.text(area.row(15, LINE), QUIET.centred(), &self.ending.cause);
        let figures = [
            (results.score_label.english(), result.summary.score.to_string()),
            (results.main_figure.label.english(), results.main_figure.of(result).to_string()),
            ("Seconds", words::seconds(result.summary.time)),
        ];
        for (index, (name, value)) in (0..).zip(figures) {
            let cell = area.column(index * area.w / 3, area.w / 3).inset(2, 0).row(28, 30);
            list.rounded(cell, Colour::Dusk);
            list.text(cell.row(3, LINE), CAPTION.centred(), name);
            hud::figure(list, cell.inset(2, 0).row(15, 12), &value);
        }
    }

    fn status(&self, context: &Context) -> String {
        let run = &self.report.run;
        let Placing::Unranked(reason) = self.report.placing else {
            return match (context.player.save_state_of(run.id), run.initials) {
                (_, None) => "Type your initials.".into(),
                _ if self.naming.is_some() => "Type your initials.".into(),
                (SaveState::Failed(_), _) => "Not on disk yet. The game will try again.".into(),
                (SaveState::Saving, _) => "Saving…".into(),
                (SaveState::Saved, Some(initials)) => format!("Saved as {initials}."),
            };
        };
        match reason {
            Unranked::Autopilot => "The autopilot's runs do not enter the tables.",
            Unranked::BetweenPeople if self.report.again.people().len() == 2 => {
                "Well played, both."
            }
            Unranked::BetweenPeople => "Well played, all.",
            Unranked::NotFromLevelOne => "Only a run from level 1 enters the table.",
            Unranked::OtherLevels => "These levels are not the table's own, so this was practice.",
            Unranked::NotOpened => "This uses what you have yet to open, so it was practice.",
            Unranked::Practice => "Practice does not enter the tables.",
            Unranked::ByTheGame(words) => words.english(),
            Unranked::ScoredAlready => "This run has been scored already.",
            Unranked::Declined if self.rows.is_empty() => "Not saved.",
            Unranked::Declined => "The win stays in the table, without what followed it.",
        }
        .into()
    }

    fn draw_naming(
        &self,
        list: &mut DrawList,
        context: &Context,
        area: Rect,
        field: &InitialsField,
    ) {
        list.dim_if(self.deaf_for > Ticks::ZERO, |list| {
            field.draw(list, area.centre(), context.age)
        });
    }

    fn draw_table(&self, list: &mut DrawList, area: Rect, rows: &[(usize, Entry)]) {
        let run = &self.report.run;
        let own = rows.iter().position(|(_, entry)| entry.id == run.id);
        TABLE.draw(list, area, rows.len(), own, |list, index, row| {
            let ((place, entry), style) =
                (&rows[index], if Some(index) == own { BODY } else { QUIET });
            let brief = (run.game.results.brief)(&entry.result);
            let cells = [
                (CAPTION, (place + 1).to_string()),
                (style, entry.initials.to_string()),
                (style, brief.to_string()),
            ];
            COLUMNS.draw(list, row, cells);
        });
    }

    /// A medal or a trophy to the left, and the run's prizes to the right.
    fn draw_winnings(&self, list: &mut DrawList, left: Rect, right: Rect) {
        let picture = |wing: Rect| wing.row(2, 22).centre();
        let caption = |list: &mut DrawList, wing: Rect, words: &str| {
            widgets::paragraph(list, wing.row(27, 2 * LINE), CAPTION, words);
        };
        if self.medal.is_some() {
            list.centred(medal_sprite(self.medal), 0, picture(left));
            if self.streak > 0 {
                caption(list, left, &format!("{}-day streak", self.streak));
            }
        } else if self.report.run.ghost.is_some() {
            list.centred(Sprite::ChequeredFlag, 0, picture(left));
            caption(
                list,
                left,
                if self.report.has_beaten_ghost { "Race won" } else { "Race over" },
            );
        } else if self.is_celebrated && !matches!(self.report.placing, Placing::Unranked(_)) {
            list.centred(Sprite::Trophy, 0, left.centre());
        }
        let shown = &self.report.prizes[self.report.prizes.len().saturating_sub(3)..];
        for (index, feat) in (0..).zip(shown) {
            list.centred(
                feat.picture,
                0,
                picture(right).moved(20 * index - 10 * (shown.len() as i32 - 1), 0),
            );
        }
        match self.report.prizes[..] {
            [] => {}
            [only] => caption(list, right, &format!("Prize: {}", only.name)),
            _ => caption(list, right, &format!("{} new prizes", self.report.prizes.len())),
        }
    }

    fn again_label(&self, context: &Context) -> String {
        let next = self.plan_for_enter();
        match &next.setup.course {
            _ if context.player.today().has_overtaken(next) => "The new day's challenge".into(),
            Some(course) if course.is_partial() && self.report.continuation.is_some() => {
                format!("Continue at level {}", course.first() + 1)
            }
            _ if next.ghost.is_some() => "Race again".into(),
            _ => next.game.results.again_label.to_string(),
        }
    }

    /// The prompts, in lines.
    fn hints(&self, context: &Context) -> Vec<Vec<Hint>> {
        let hint = |key, label: &str| context.hint(key, label);
        if self.naming.is_some() {
            let leave = if self.can_be_signed_again() { "Cancel" } else { "Skip saving" };
            let restart = context.letters.name(RESTART, &context.layout);
            let then = Hint::new(
                [Key::ENTER; 0],
                format!("Then Enter plays again, and {restart} restarts from the title."),
            );
            return vec![vec![hint(Key::ENTER, "Save"), hint(Key::ESCAPE, leave)], vec![then]];
        }
        let playing =
            vec![hint(Key::ENTER, &self.again_label(context)), hint(RESTART, "Restart from title")];
        let onward = [
            self.fresh_start().map(|_| hint(FIRST_LEVEL, "From level 1")),
            self.report.is_in_a_tour.then(|| hint(MAP, "Tour map")),
            Some(hint(
                COPY,
                if self.report.run.kind == RunKind::Daily {
                    "Copy result"
                } else {
                    "Challenge a friend"
                },
            )),
        ];
        let initials = self.can_be_signed_again().then(|| hint(INITIALS, "Initials"));
        let others = [
            hint(Key::TAB, "Scores"),
            hint(ReplayScene::WATCH, "Replay"),
            hint(
                ReplayScene::RACE,
                if self.report.run.ghost.is_some() { "Race this run" } else { "Race its ghost" },
            ),
        ];
        let lines = [
            playing,
            onward.into_iter().flatten().collect(),
            initials.into_iter().chain(others).collect(),
        ];
        lines.into_iter().filter(|line: &Vec<Hint>| !line.is_empty()).collect()
    }
}
