//! Turns what a run does into levels reached, medals and prizes, and shows each as it is won.

use std::collections::VecDeque;

use super::Context;
use crate::audio::Sound;
use crate::catalogue::Feat;
use crate::core::{Course, LevelRecord, Medal, Medals, Order, Ticks, Variant};
use crate::gfx::{Colour, DrawList, Rect};
use crate::runs::{ClearedLevel, Run, RunPlan, Stop, TourRoute, fair_feats};
use crate::ui::widgets::{self, BODY, CAPTION, LINE, QUIET};
use crate::ui::{FIELD, medals, words};

/// Over the foot of the left panel, where it hides nothing of the field.
const CARD: Rect = Rect::new(3, 215, 63, 53);
const CARD_TIME: Ticks = Ticks::seconds(4);
const SLIDE_TIME: Ticks = Ticks::millis(150);

enum Card {
    Prize(&'static Feat),
    /// With its level, counted from 0.
    Medals(usize, LevelRecord),
}

pub struct Awards {
    /// For each level of the run's set if that is a Tour, and otherwise empty.
    stops: Vec<Option<Stop>>,
    /// How much of the logbook has been dealt with.
    levels_seen: usize,
    feats_seen: usize,
    /// New in this run.
    pub prizes: Vec<&'static Feat>,
    cards: VecDeque<Card>,
    first_shown_for: Ticks,
}

impl Awards {
    pub fn for_plan(plan: &RunPlan) -> Self {
        let route = TourRoute::of_plan(plan);
        let stops = route.iter().flat_map(|route| {
            plan.setup.course().set.levels.iter().map(|level| route.stop_at(level))
        });
        Self {
            stops: stops.collect(),
            levels_seen: 0,
            feats_seen: 0,
            prizes: Vec::new(),
            cards: VecDeque::new(),
            first_shown_for: Ticks::ZERO,
        }
    }

    pub fn is_in_a_tour(&self) -> bool {
        !self.stops.is_empty()
    }

    pub fn par(&self, level: usize) -> Option<Ticks> {
        Some(self.stops.get(level).copied()??.par)
    }

    /// Follows a tick of a run that is the player's own.
    pub fn follow(&mut self, plan: &RunPlan, run: &Run, context: &mut Context) {
        let logbook = run.logbook();
        let cleared =
            &logbook.cleared[std::mem::replace(&mut self.levels_seen, logbook.cleared.len())..];
        let feats = &logbook.feats[std::mem::replace(&mut self.feats_seen, logbook.feats.len())..];
        for &level in cleared {
            self.clear(level, plan, context);
        }
        for feat in feats {
            if plan.earns_rewards(&context.progress) {
                self.award(feat, context);
            }
        }
        self.first_shown_for += Ticks(u32::from(!self.cards.is_empty()));
        if self.first_shown_for >= CARD_TIME {
            self.cards.pop_front();
            self.first_shown_for = Ticks::ZERO;
        }
    }

    /// Catches up with a resumed run, whose rewards a kill may have cost. Old news is not shown again.
    pub fn catch_up(&mut self, plan: &RunPlan, run: &Run, context: &mut Context) {
        let heard = context.cues.len();
        self.follow(plan, run, context);
        self.cards.clear();
        context.cues.truncate(heard);
    }

    pub fn award(&mut self, feat: &'static Feat, context: &mut Context) {
        if context.progress.win_prize(feat.id) {
            self.prizes.push(feat);
            self.cards.push_back(Card::Prize(feat));
            context.play_sound(Sound::Prize);
        }
    }

    fn clear(&mut self, cleared: ClearedLevel, plan: &RunPlan, context: &mut Context) {
        let (game, earns) = (plan.game, plan.earns_rewards(&context.progress));
        let Some(course) = plan.setup.course.as_ref().filter(|it| is_remembered(it)) else {
            return;
        };
        if earns || !plan.is_on_built_in_levels() {
            let next = (cleared.level + 1).min(course.set.levels.len() - 1);
            context.progress.reach(&game.id, &course.set.id, next);
        }
        let Some(stop) = self.stops.get(cleared.level).copied().flatten().filter(|_| earns) else {
            return;
        };
        context.progress.add_record(&game.id, stop.id, stop.record_of(cleared));
        // They show between two levels, which is when there is time to look.
        self.cards.push_front(Card::Medals(cleared.level, stop.record_of(cleared)));
        self.first_shown_for = Ticks::ZERO;
        context.play_sound(Sound::Medal);
        let held = context.progress.record(&game.id, stop.id).map(|record| record.medals.count());
        if held == Some(Medal::ALL.len()) {
            self.award(&fair_feats::HAT_TRICK, context);
        }
    }

    /// `level` is the one that is on screen.
    pub fn draw(&self, list: &mut DrawList, level: usize, context: &Context) {
        let Some(card) = self.cards.front() else { return };
        if let Card::Medals(cleared, record) = *card
            && cleared == level
        {
            return draw_named_medals(list, record.medals);
        }
        let is_calm = context.settings.reduced_motion;
        let out = if is_calm {
            0
        } else {
            (SLIDE_TIME - self.first_shown_for).share(SLIDE_TIME, CARD.right())
        };
        let area = CARD.moved(-out, 0);
        list.rounded(area.inset(-1, -1), Colour::Cream);
        list.fill(area, widgets::PAPER);
        let (caption, middle, foot) =
            (area.row(2, LINE), area.row(12, 20), area.inset(2, 0).row(32, 2 * LINE));
        match *card {
            Card::Prize(feat) => {
                list.text(caption, CAPTION.centred(), "PRIZE!");
                list.centred(feat.picture, 0, middle.centre());
                widgets::paragraph(list, foot, BODY, feat.name);
            }
            Card::Medals(cleared, record) => {
                list.text(caption, CAPTION.centred(), &format!("LEVEL {}", cleared + 1));
                medals::row(list, middle.centre(), record.medals);
                list.text(
                    foot.row(-1, LINE),
                    BODY.centred(),
                    &words::counted(record.medals.count() as u64, "medal"),
                );
                list.text(
                    foot.row(9, LINE),
                    QUIET.centred(),
                    &format!("in {}", words::clock(record.time)),
                );
            }
        }
    }
}

/// Over the field, while play rests after a level.
fn draw_named_medals(list: &mut DrawList, earned: Medals) {
    let area = Rect::around(FIELD.centre().moved(0, 26), 216, 34);
    widgets::plaque(list, area);
    for (index, medal) in (0..).zip(Medal::ALL) {
        let cell = area.column(index * area.w / 3, area.w / 3);
        list.centred(medals::sprite(medal, earned), 0, cell.row(4, 14).centre());
        list.text(
            cell.row(20, LINE),
            if earned.has(medal) { CAPTION } else { QUIET }.centred(),
            medals::name(medal),
        );
    }
}

/// Whether the furthest level reached in it is worth keeping.
fn is_remembered(course: &Course) -> bool {
    course.order == Order::InTurn && course.set.id != Variant::DAILY
}
