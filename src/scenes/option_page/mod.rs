//! A page of a game's options, opened before the start. Leaving it lays the game out afresh.

mod drawing;
mod wheel;

use self::wheel::Wheel;
use super::{Behaviour, Context, Event, Scene, Start, Transition, menu, page};
use crate::audio::Sound;
use crate::catalogue::{GameOption, Mix, OptionPage, Values};
use crate::core::{Direction, Options, Seed};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Binding, Key, Offer, PadButton};
use crate::runs::RunPlan;
use crate::text::{Text, text};
use crate::ui::top_bar::TopBar;

const PICTURES_IN_A_ROW: usize = 4;
const SPIN: ActionId = ActionId::Own("spin");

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
                for _ in 0..notches {
                    option.advance(&mut self.plan.setup);
                }
                context.play_sound(Sound::Option);
            }
            _ => {
                let lengths = Vec::from_iter(self.rows().iter().map(Vec::len));
                self.chosen = menu::step_in_rows(self.chosen, &lengths, way);
            }
        }
    }

    fn leave(&mut self, context: &mut Context) -> Transition {
        // What is out of sight must not name the table.
        for option in self.options() {
            let options = &mut self.plan.setup.options;
            if !(self.page.applies)(option.name, options) {
                option.reset(options);
            }
        }
        if self.plan.setup.options == self.at_first {
            return Transition::Pop;
        }
        context.player.since_launch.remember(&self.plan);
        Transition::Play(Start::Chosen(self.plan.clone()))
    }
}

impl Scene for OptionPageScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        use Direction::*;
        if self.wheel.is_some() {
            let any = [
                Action::back(),
                Action::arrows(&[Up], Text::NONE),
                Action::new(SPIN, Key::letter('R'), Text::NONE),
            ];
            return any
                .map(|it| it.offered(Offer::Shortcut))
                .into_iter()
                .chain([Action::main(text!("Skip"))])
                .collect();
        }
        let mut actions = match self.mix() {
            Some(_) => vec![
                Action::arrows(&Direction::AS_ARROWS, text!("Move")),
                Action::main(text!("On or off")).offered(Offer::KeysOnly),
                Action::new(SPIN, Key::letter('R'), text!("Spin the wheel"))
                    .on_pad(&[PadButton::X])
                    .offered(Offer::KeysOnly),
            ],
            None => vec![
                Action::arrows(&[Up, Down], text!("Move")),
                Action::arrows(&[Left, Right], text!("Change")),
                Action::main(Text::NONE).offered(Offer::Shortcut),
            ],
        };
        // The key that opened the page closes it, unless it is one that moves here.
        let own_key = context.settings().keys.key(Binding::Press(self.page.key));
        let done = Action::leave(text!("Done"));
        actions.push(if super::keyboard::is_a_move(own_key) { done } else { done.or(own_key) });
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event.action() {
            Some(_) if self.wheel.is_some() => self.stop_wheel(),
            Some(ActionId::Back) => return self.leave(context),
            Some(SPIN) => self.press(Item::Spin, context),
            Some(ActionId::Choose) => self.press(self.item(), context),
            Some(ActionId::Open(item)) => {
                self.chosen = item;
                self.press(self.item(), context);
            }
            Some(ActionId::Move(way)) => self.go(way, context),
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
        if let Some(wheel) = &self.wheel {
            page::draw_dialog(
                self,
                context,
                list,
                (text!("Spin the wheel"), 330),
                wheel.node(list.look),
            );
        }
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            restful: self.mix().is_none(),
            music: None,
            ..Behaviour::page(self.page.heading)
        }
    }

    fn top_bar(&self) -> Option<TopBar> {
        Some(TopBar::Words(self.plan.game.booth.name.into()))
    }
}
