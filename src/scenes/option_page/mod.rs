//! A page of a game's options, opened before the start. Leaving it lays the game out afresh.

mod drawing;
mod wheel;

use self::wheel::Wheel;
use super::menu::{self, Press};
use super::play::PlayScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::Sound;
use crate::catalogue::{GameOption, Mix, OptionPage, Values};
use crate::core::{Direction, Options, Seed};
use crate::gfx::DrawList;
use crate::keys::{Action, Key};
use crate::runs::RunPlan;
use crate::ui::hud::TopBar;

const PICTURES_IN_A_ROW: usize = 4;
const SPIN: Key = Key::letter('R');

#[derive(Clone, Copy)]
enum Item {
    /// One of the mix's names.
    Picture(&'static str),
    Spin,
    Clear,
    Option(&'static GameOption),
}

pub struct OptionPageScene {
    plan: RunPlan,
    page: &'static OptionPage,
    at_first: Options,
    /// Counted through all the rows.
    chosen: usize,
    wheel: Option<Wheel>,
}

impl OptionPageScene {
    pub fn new(plan: RunPlan, page: &'static OptionPage) -> Self {
        Self { at_first: plan.setup.options.clone(), plan, page, chosen: 0, wheel: None }
    }

    fn options(&self) -> impl Iterator<Item = &'static GameOption> + use<> {
        let game = self.plan.game;
        self.page.options.iter().filter_map(move |name| game.option(name.0))
    }

    fn mix(&self) -> Option<(&'static GameOption, &'static Mix)> {
        let option = self.options().next()?;
        if let Values::Mix(mix) = &option.values { Some((option, mix)) } else { None }
    }

    /// Pictures with a row of buttons under them, or else a row for each option.
    fn rows(&self) -> Vec<Vec<Item>> {
        let applies =
            |option: &&GameOption| (self.page.applies)(option.name, &self.plan.setup.options);
        let options = self.options().filter(applies).map(Item::Option);
        let Some((_, mix)) = self.mix() else { return options.map(|it| vec![it]).collect() };
        let pictures = mix.names.chunks(PICTURES_IN_A_ROW);
        let pictures = pictures.map(|row| row.iter().copied().map(Item::Picture).collect());
        pictures
            .chain([[Item::Spin, Item::Clear].into_iter().chain(options.skip(1)).collect()])
            .collect()
    }

    fn item(&self) -> Item {
        self.rows().concat()[self.chosen]
    }

    fn is_in_mix(&self, name: &str) -> bool {
        self.mix().is_some_and(|(it, _)| self.plan.setup.options.list(it.name).any(|it| it == name))
    }

    fn set_mix(&mut self, is_chosen: impl Fn(&Self, &str) -> bool) {
        if let Some((option, mix)) = self.mix() {
            let value = mix.value(|name| is_chosen(self, name));
            self.plan.setup.options.set(option.name, value);
        }
    }

    fn press(&mut self, item: Item, context: &mut Context) {
        match item {
            Item::Picture(own) => {
                self.set_mix(|scene, name| scene.is_in_mix(name) != (name == own))
            }
            Item::Clear => self.set_mix(|_, _| false),
            Item::Option(option) => option.advance(&mut self.plan.setup),
            Item::Spin => {
                self.wheel = self.mix().map(|(_, mix)| Wheel::spun(mix, Seed(rand::random())));
                if context.settings().reduced_motion {
                    self.stop_wheel();
                }
            }
        }
        context.play_sound(Sound::Option);
    }

    fn stop_wheel(&mut self) {
        if let Some(wheel) = self.wheel.take() {
            self.set_mix(|_, name| wheel.picks().any(|picked| picked == name));
        }
    }

    fn go(&mut self, way: Direction, context: &mut Context) {
        match (self.item(), way, self.mix()) {
            (Item::Option(option), Direction::Left | Direction::Right, None) => {
                // Going back by one is going on by all the rest.
                let notches = if way == Direction::Right {
                    1
                } else {
                    option.names().len().saturating_sub(1)
                };
                (0..notches).for_each(|_| option.advance(&mut self.plan.setup));
                context.play_sound(Sound::Option);
            }
            _ => {
                let lengths = Vec::from_iter(self.rows().iter().map(Vec::len));
                let from = menu::place_in_rows(self.chosen, &lengths);
                let (row, place) = menu::step_in_rows(from, &lengths, way);
                self.chosen = lengths[..row].iter().sum::<usize>() + place;
                context.play_sound(Sound::MenuMove);
            }
        }
    }

    fn leave(&mut self, context: &mut Context) -> Transition {
        // What is out of sight must not name the table.
        for option in self.options() {
            let options = &mut self.plan.setup.options;
            if let Some(default) =
                option.default().filter(|_| !(self.page.applies)(option.name, options))
            {
                options.set(option.name, default);
            }
        }
        context.play_sound(Sound::MenuBack);
        if self.plan.setup.options == self.at_first {
            return Transition::Pop;
        }
        context.player.since_launch.remember(&self.plan);
        Transition::replace(PlayScene::new(self.plan.clone(), context))
    }
}

impl Scene for OptionPageScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let own_key = context.settings().keys.key(Action::Press(self.page.key));
        match Press::of(event) {
            Some(_) if self.wheel.is_some() => self.stop_wheel(),
            Some(Press::Back) => return self.leave(context),
            Some(Press::Other(key)) if key == own_key => return self.leave(context),
            Some(Press::Other(SPIN)) if self.mix().is_some() => self.press(Item::Spin, context),
            Some(Press::Choose) => self.press(self.item(), context),
            Some(Press::Select(item)) => self.chosen = item.min(self.rows().concat().len() - 1),
            Some(Press::Move(way)) => self.go(way, context),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if let Some(wheel) = &mut self.wheel {
            context.cues.extend(wheel.tick());
            if wheel.is_done() {
                self.stop_wheel();
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        list.dim_if(self.wheel.is_some(), |list| self.draw_page(list, context));
        self.wheel.iter().for_each(|wheel| wheel.draw(list, context.age));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some(self.page.heading.english()),
            letters: &[SPIN],
            restful: self.mix().is_none(),
            ..Behaviour::default()
        }
    }

    fn top_bar(&self) -> Option<TopBar> {
        Some(TopBar::Words(self.plan.game.booth.name.into()))
    }
}
