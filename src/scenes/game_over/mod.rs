//! The end of a run. Its score is saved at once if the initials are known, and Enter plays again.

mod news;
mod panel;

use std::sync::Arc;

use self::news::{Standing, Verdict};
use super::awards::Awards;
use super::finale::FinaleScene;
use super::initials::InitialsField;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::scores::ScoresScene;
use super::sharing::{COPY, copy_shortcut};
use super::title::TitleScene;
use super::tour_map::TourMapScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Cue, Music, Sound};
use crate::catalogue::Feat;
use crate::core::{Outcome, Ticks};
use crate::gfx::{DrawList, Style};
use crate::keys::Key;
use crate::runs::daily::{DailyMedal, History, Targets};
use crate::runs::{Recording, RunPlan, Unranked, fair_feats, tables};
use crate::store::{Entry, Initials};
use crate::ui::Ending;
use crate::ui::widgets::{BODY, CAPTION, QUIET};

/// Keys that were meant for the game must not land here. Enter is heard as soon as this has passed.
const DEAF_TIME: Ticks = Ticks::millis(400);
/// Any other key that is being hammered is not heard until it has rested this long.
const HAMMER_REST: Ticks = Ticks::millis(450);
const RESTART: Key = Key::letter('R');
const INITIALS: Key = Key::letter('I');
const FIRST_LEVEL: Key = Key::letter('N');
const MAP: Key = Key::letter('T');
const SCORED_ALREADY: &str = "This run has been scored already.";

/// How a run ended.
pub struct Finish {
    pub run: Arc<Recording>,
    pub ending: Ending,
    /// The one that it ended in, counted from 0.
    pub level: usize,
    pub again: RunPlan,
    /// Whether Enter has been pressed too soon to be heard.
    pub is_impatient: bool,
}

enum Listing {
    /// Until initials are given.
    Awaited,
    /// The rows around the run's own, each with its place from 0.
    Listed(Vec<(usize, Entry)>),
    /// With the reason.
    Unlisted(&'static str),
}

pub struct GameOverScene {
    finish: Finish,
    /// What Enter leads to in a set that is played through, after a loss.
    continuation: Option<RunPlan>,
    is_in_a_tour: bool,
    listing: Listing,
    naming: Option<InitialsField>,
    news: Vec<(Style, String)>,
    targets: Option<Targets>,
    streak: usize,
    prizes: Vec<&'static Feat>,
    is_celebrated: bool,
    has_beaten_ghost: bool,
    owes_finale: bool,
    age: Ticks,
    deaf_for: Ticks,
}

/// Why a run is not offered a place in the tables, if it is not.
fn why_unlisted(finish: &Finish, context: &Context) -> Option<&'static str> {
    match finish.again.unranked(finish.run.result.summary.outcome) {
        Some(Unranked::Autopilot) => Some("The autopilot's runs do not enter the tables."),
        Some(Unranked::BetweenPeople) if finish.again.people().len() == 2 => {
            Some("Well played, both.")
        }
        Some(Unranked::BetweenPeople) => Some("Well played, all."),
        Some(Unranked::Practice) if finish.run.setup.is_partial() => {
            Some("Only a run from level 1 enters the table.")
        }
        Some(Unranked::Practice) => Some("Practice does not enter the tables."),
        Some(Unranked::Loss(advice)) => Some(advice),
        None => context.book().find(finish.run.id).map(|_| SCORED_ALREADY),
    }
}

impl GameOverScene {
    pub fn new(finish: Finish, awards: &mut Awards, context: &mut Context) -> Self {
        let (run, unlisted) = (Arc::clone(&finish.run), why_unlisted(&finish, context));
        let is_won = run.result.summary.outcome == Outcome::Won;
        let standing = unlisted.is_none().then(|| Standing::of(&run, context.book()));
        let is_record = standing.as_ref().is_some_and(|it| it.is_celebrated);
        let verdict = run.ghost.as_ref().map(|ghost| Verdict::of(&run, ghost, context.book()));
        let (beat_ghost, targets) =
            (verdict.as_ref().map(|it| it.is_won), Targets::of(&finish.again));
        let earns_rewards = finish.again.earns_rewards(&context.progress);
        let is_notable = (run.game.rewards.is_notable)(&run.result);
        if beat_ghost == Some(true) && is_notable && earns_rewards {
            awards.award(&fair_feats::GHOST_BUSTER, context);
        }
        let news = verdict.into_iter().flat_map(|it| [CAPTION, BODY].into_iter().zip(it.words));
        let news = news.chain(targets.map(|targets| (CAPTION, news::daily_medal(&run, targets))));
        let news =
            news.chain(news::opened_by(&awards.prizes, run.game).map(|words| (CAPTION, words)));
        let tally = context.matches.count(&run, &finish.again.setup);
        let news = news.chain(tally.map(|words| (CAPTION, words)));
        let style = if is_record { CAPTION } else { QUIET };
        let mut scene = Self {
            continuation: finish.again.continued_at(finish.level).filter(|_| !is_won),
            is_in_a_tour: awards.is_in_a_tour() && run.kind.is_kept(),
            owes_finale: earns_rewards
                && awards.is_in_a_tour()
                && is_won
                && finish.level + 1 == run.setup.course().set.levels.len(),
            listing: Listing::Awaited,
            naming: None,
            news: news.chain(standing.and_then(|it| Some((style, it.words?)))).collect(),
            targets,
            streak: 0,
            has_beaten_ghost: beat_ghost == Some(true),
            prizes: awards.prizes.clone(),
            is_celebrated: is_record
                || beat_ghost
                    .map_or(is_won || finish.again.is_between_people(), |won| won && is_notable),
            age: Ticks::ZERO,
            deaf_for: DEAF_TIME,
            finish,
        };
        match (unlisted, context.book().last_initials()) {
            (Some(reason), _) => scene.settle(Listing::Unlisted(reason), None, context),
            (None, Some(initials)) => scene.sign(initials, context),
            (None, None) => scene.naming = Some(InitialsField::offering(None)),
        }
        context.play_sound(match (beat_ghost, is_record, scene.is_celebrated) {
            _ if scene.owes_finale => Sound::Finale,
            (Some(true), ..) => Sound::VerdictWon,
            (_, true, _) => Sound::Record,
            (Some(false), ..) => Sound::VerdictLost,
            (None, _, true) => Sound::Victory,
            (None, _, false) => Sound::GameOver,
        });
        scene
    }

    fn settle(&mut self, listing: Listing, initials: Option<Initials>, context: &mut Context) {
        self.listing = listing;
        let run = &mut self.finish.run;
        let usual = context.book().last_initials().filter(|_| run.kind.is_kept());
        Arc::make_mut(run).initials = initials.or(usual);
        context.runs.archive(run, !context.scores.is_only_in_memory(run.id), &context.writes);
    }

    /// Saves the score, or puts other initials on it if it is saved.
    fn sign(&mut self, initials: Initials, context: &mut Context) {
        let run = Arc::clone(&self.finish.run);
        let ranking = run.game.results.ranking;
        if let Listing::Listed(_) = self.listing {
            context.scores.sign(run.id, initials, ranking);
        } else {
            let notes = self.targets.map(|it| it.notes_for(&run)).unwrap_or_default();
            let entry = Entry {
                id: run.id,
                initials,
                date: context.now(),
                seed: run.seed,
                result: run.result.clone(),
                notes,
            };
            context.scores.add(run.table(), entry, ranking);
        }
        context.save_scores();
        // Another copy of the game may have scored this run since it was resumed.
        let listing =
            neighbours(&run, context).map_or(Listing::Unlisted(SCORED_ALREADY), Listing::Listed);
        self.settle(listing, Some(initials), context);
        if self.medal().is_some() {
            self.streak = History::of(context.book(), run.game).streak(context.today());
        }
        if self.streak >= fair_feats::REGULARS_STREAK
            && context.progress.win_prize(fair_feats::REGULAR.id)
        {
            self.prizes.push(&fair_feats::REGULAR);
        }
    }

    /// Takes a key while the box for initials is open.
    fn name(&mut self, key: Key, mut field: InitialsField, context: &mut Context) {
        if key.is_enter() {
            self.sign(field.initials(), context);
            context.play_sound(if context.scores.has_unsaved() {
                Sound::MenuRefuse
            } else {
                Sound::Saved
            });
        } else if key == Key::ESCAPE {
            if let Listing::Awaited = self.listing {
                self.settle(Listing::Unlisted("Not saved."), None, context);
            }
            context.play_sound(Sound::MenuBack);
        } else {
            let typed = field.press(key, &context.layout);
            context.cues.extend(typed.then_some(Cue::from(Sound::Letter)));
            self.naming = Some(field);
        }
    }

    /// Whether a player who never reads the panel misses nothing.
    fn has_nothing_to_show(&self) -> bool {
        let has_news =
            self.is_celebrated || self.medal().is_some() || self.finish.run.ghost.is_some();
        self.naming.is_none() && self.prizes.is_empty() && !has_news
    }

    fn medal(&self) -> Option<DailyMedal> {
        self.targets?.medal_for(self.finish.run.result.summary)
    }

    fn plan_for_enter(&self) -> &RunPlan {
        self.continuation.as_ref().unwrap_or(&self.finish.again)
    }

    fn can_be_signed_again(&self) -> bool {
        matches!(self.listing, Listing::Listed(_))
    }

    /// In a set that is played through, a run from its first level, unless Enter gives that.
    fn fresh_start(&self) -> Option<RunPlan> {
        let by_enter = self.plan_for_enter();
        by_enter.continued_at(0).filter(|_| by_enter.setup.is_partial())
    }

    fn go_on(&mut self, key: Key, context: &mut Context) -> Transition {
        let (run, fresh_start) = (Arc::clone(&self.finish.run), self.fresh_start());
        let transition = match (key, fresh_start) {
            (Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE, _) => {
                Transition::replace(match self.continuation.clone() {
                    Some(plan) => PlayScene::chosen(plan, context),
                    None => PlayScene::again(self.finish.again.clone().rematch(), context),
                })
            }
            (FIRST_LEVEL, Some(plan)) => Transition::replace(PlayScene::chosen(plan, context)),
            (MAP, _) if self.is_in_a_tour => {
                TourMapScene::of(run.game, context).map_or(Transition::Stay, Transition::replace)
            }
            (INITIALS, _) if self.can_be_signed_again() => {
                self.naming = Some(InitialsField::offering(run.initials));
                Transition::Stay
            }
            (RESTART | Key::ESCAPE, _) => Transition::replace(TitleScene::on(run.game)),
            (COPY, _) => {
                context.copy_run(&run);
                return Transition::Stay;
            }
            (Key::TAB, _) => Transition::push(ScoresScene::showing(&run, context)),
            (ReplayScene::WATCH | ReplayScene::RACE, _) => ReplayScene::answer(key, run, context),
            _ => return Transition::Stay,
        };
        context.play_sound(Sound::MenuChoose);
        transition
    }
}

/// `None` if the run is not listed with this result.
fn neighbours(run: &Recording, context: &Context) -> Option<Vec<(usize, Entry)>> {
    let (table, _) = context.book().find(run.id)?;
    let rivals: Vec<&Entry> = tables::rivals(table, run.seed).collect();
    let place =
        rivals.iter().position(|entry| (entry.id, &entry.result) == (run.id, &run.result))?;
    let shown = crate::ui::in_sight(rivals.len(), place, panel::TABLE_ROWS);
    Some(shown.map(|place| (place, rivals[place].clone())).collect())
}

impl Scene for GameOverScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event {
            Event::Closing => {
                if let Some(field) = self.naming.take() {
                    self.sign(field.initials(), context);
                }
            }
            Event::KeyDown(key) if key.is_enter() && self.age < DEAF_TIME => {
                self.finish.is_impatient = true
            }
            Event::KeyDown(key) if !key.is_enter() && self.deaf_for > Ticks::ZERO => {
                self.deaf_for = HAMMER_REST
            }
            Event::Select(slot) => self.naming.iter_mut().for_each(|field| field.select(slot)),
            Event::KeyDown(key) => match self.naming.take() {
                Some(field) => self.name(key, field, context),
                None => return self.go_on(key, context),
            },
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.owes_finale) {
            return FinaleScene::of(self.finish.run.game)
                .map_or(Transition::Stay, Transition::push);
        }
        self.age.advance();
        self.deaf_for.count_down();
        if self.age == DEAF_TIME && self.finish.is_impatient && self.has_nothing_to_show() {
            return self.go_on(Key::ENTER, context);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_panel(list, context);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Game over"),
            overlay: true,
            restful: self.deaf_for == Ticks::ZERO && !self.is_celebrated,
            typing: self.naming.is_some(),
            letters: &[
                RESTART,
                INITIALS,
                FIRST_LEVEL,
                MAP,
                COPY,
                ReplayScene::WATCH,
                ReplayScene::RACE,
            ],
            shortcuts: self.naming.is_none().then_some(copy_shortcut),
            music: Some(Music::default()),
            ..Behaviour::default()
        }
    }
}
