//! The settings, which apply at once. With keys in hand, they are in a column beside the options.

mod items;
mod languages;

use self::items::Item;
use self::languages::LanguageScene;
use super::{Behaviour, Context, Event, Request, Scene, Transition, menu, page, sharing};
use crate::audio::Sound;
use crate::core::Direction;
use crate::gfx::{Colour, DrawList, Look, Sprite};
use crate::keys::{Action, ActionId, Binding, Bindings, Key, Offer};
use crate::text::{Text, message, text};
use crate::ui::layout::{Node, column, grid, label, nodes, row, sprite};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{parts, prompt, words};

const OTHER_COLUMN: ActionId = ActionId::Own("column");

pub struct SettingsScene {
    chosen: Item,
    /// The control whose new key is awaited.
    listening: Option<Binding>,
    /// What the last change did, shown in place of the line about the chosen item.
    remark: Option<Text>,
}

impl Default for SettingsScene {
    fn default() -> Self {
        Self { chosen: Item::Music, listening: None, remark: None }
    }
}

impl SettingsScene {
    fn bind(&mut self, binding: Binding, key: Key, context: &mut Context) {
        let name = |key, context: &Context| words::key(&context.layout.name(key));
        if context.is_in_browser() && Key::KEPT_BY_BROWSERS.contains(&key) {
            self.remark = Some(text!(
                "The browser keeps {key} for itself. Press another key.",
                key = name(key, context)
            ));
            context.play_sound(Sound::MenuRefuse);
        } else if Bindings::allows(key) {
            self.remark = context.player.settings.keys.bind(binding, key).map(|other| {
                let (old, new) =
                    (name(key, context), name(context.settings().keys.key(other), context));
                text!(
                    "{control} had {old}, and now has {new}.",
                    control = other.label(),
                    old = old,
                    new = new
                )
            });
            self.listening = None;
            context.play_sound(Sound::Saved);
        } else {
            self.remark =
                Some(text!("{key} has a fixed job. Press another key.", key = name(key, context)));
            context.play_sound(Sound::MenuRefuse);
        }
    }

    fn choose(&mut self, context: &mut Context) -> Transition {
        match self.chosen {
            Item::Language => return Transition::push(LanguageScene::new(context)),
            Item::Key(binding) => self.listening = Some(binding),
            Item::ResetKeys => {
                context.player.settings.keys = context.settings().keys.defaults();
                self.remark = Some(text!("The keys are reset."));
            }
            Item::Export => {
                sharing::hand_over_export(context);
                return Transition::Stay;
            }
            Item::Import if context.is_in_browser() => context.requests.push(Request::Upload),
            Item::Import => {
                let command = Text::verbatim("carnival import FILE");
                self.remark = Some(text!(
                    "Drop the exported file on this window, or run: {command}",
                    command = command
                ))
            }
            option => option.adjust(&mut context.player.settings, 1),
        }
        context.play_sound(Sound::Option);
        Transition::Stay
    }

    fn row<'a>(&self, look: Look, index: usize, item: Item, context: &Context) -> Node<'a> {
        let (is_chosen, settings) = (item == self.chosen, context.settings());
        let mut cells = nodes![label(BODY, item.words().0).grow()];
        let value = label(CAPTION.right(), item.value(settings).unwrap_or(Text::NONE));
        if let Some(volume) = item.volume(settings) {
            let [less, more] =
                [(Direction::Left, text!("Quieter")), (Direction::Right, text!("Louder"))]
                    .map(|(way, name)| parts::arrow(way, ActionId::Nudge(index, way)).named(name));
            let gauge = parts::gauge(40, volume.into(), 100, Colour::Gold);
            cells.push(row([less, gauge, more, value.wide(24)]));
            return parts::list_row(look, is_chosen, cells)
                .pad(4, if look.is_roomy() { 0 } else { 2 });
        }
        cells.push(match item {
            Item::Key(_) if is_chosen && self.listening.is_some() => {
                label(CAPTION, Text::verbatim("?"))
            }
            Item::Key(it) => {
                prompt::keycap(look, &context.layout.name(settings.keys.key(it)), false)
            }
            Item::Language => row([
                sprite(Sprite::Globe, 0),
                label(CAPTION, Text::verbatim(look.language.name())),
            ])
            .gap(3),
            _ => value,
        });
        cells.extend(item.is_on(settings).filter(|_| look.is_roomy()).map(parts::switch));
        let row = parts::list_row(look, is_chosen, cells).pad(4, 1).at_least(14);
        // A click would end the wait for a key, and begin another.
        if self.listening.is_some() { row } else { row.target(ActionId::Open(index)) }
    }
}

impl Scene for SettingsScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        use Direction::*;
        if self.listening.is_some() {
            return vec![Action::leave(text!("Cancel"))];
        }
        let to_the_keys = if context.has_keys() { Offer::KeysOnly } else { Offer::Shortcut };
        vec![
            Action::arrows(&[Up, Down], text!("Move")),
            Action::arrows(&[Left, Right], text!("Change")),
            Action::main(text!("Choose")).offered(Offer::Shortcut),
            Action::new(OTHER_COLUMN, Key::TAB, text!("Options, keys")).offered(to_the_keys),
            Action::back(),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if let (Some(binding), Event::KeyDown(key)) = (self.listening, event) {
            self.bind(binding, key, context);
        }
        let Some(action) = event.action() else { return Transition::Stay };
        let (items, has_keys) = (items::all(context), context.has_keys());
        let settings = &mut context.player.settings;
        let place = items.iter().position(|&item| item == self.chosen).unwrap_or(0);
        let first_key = items.iter().position(|item| matches!(item, Item::Key(_))).unwrap_or(0);
        self.remark = None;
        match action {
            ActionId::Back if self.listening.take().is_none() => return Transition::Pop,
            ActionId::Choose => return self.choose(context),
            ActionId::Open(index) => {
                self.chosen = items[index];
                return self.choose(context);
            }
            ActionId::Nudge(index, way) => {
                self.chosen = items[index];
                self.chosen.adjust(settings, way.delta().0);
            }
            ActionId::Move(way @ (Direction::Up | Direction::Down)) => {
                self.chosen = items[menu::step(place, items.len(), way)]
            }
            // A held key slides a volume, but must not make a switch flicker or run on.
            ActionId::Move(_)
                if event == Event::Again(action) && self.chosen.volume(settings).is_none() => {}
            ActionId::Move(_) if self.chosen == Item::Language => return self.choose(context),
            ActionId::Move(way) if self.chosen.value(settings).is_some() => {
                self.chosen.adjust(settings, way.delta().0);
                context.play_sound(Sound::Option);
            }
            ActionId::Move(_) | OTHER_COLUMN if has_keys => {
                self.chosen = items[if place < first_key { first_key } else { 0 }]
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (look, items) = (list.look, items::all(context));
        let rows = |is_wanted: fn(Item) -> bool| {
            let wanted = items.iter().enumerate().filter(move |&(_, &item)| is_wanted(item));
            wanted.map(|(index, &item)| self.row(look, index, item, context))
        };
        let settings = if look.is_roomy() || context.has_pad() {
            grid(if look.is_touch() && !look.is_tall() { 2 } else { 1 }, 2, rows(|_| true))
                .scrolling()
                .pad(if look.is_roomy() { 0 } else { 70 }, 0)
        } else {
            let options = rows(|item| {
                !matches!(item, Item::Key(_) | Item::ResetKeys | Item::Export | Item::Import)
            });
            let keys = column([
                label(QUIET, text!("KEYS")),
                column(rows(|item| matches!(item, Item::Key(_) | Item::ResetKeys)))
                    .gap(1)
                    .scrolling(),
                label(QUIET, text!("ALL YOUR SCORES AND LEVELS")),
                grid(2, 2, rows(|item| matches!(item, Item::Export | Item::Import))),
            ]);
            let options = column([label(QUIET, text!("OPTIONS")), column(options)]);
            row([options.gap(2).grow(), keys.gap(2).grow()]).gap(12)
        };
        let asking = self
            .listening
            .map(|it| text!("Press the new key for {control}.", control = it.label()));
        let note = match self.remark.clone().or(asking) {
            Some(remark) => label(CAPTION.centred(), remark),
            None if items.contains(&self.chosen) => label(QUIET.centred(), self.chosen.words().1),
            None => Node::default(),
        };
        let note = if look.is_tall() { note.at_least(20) } else { note };
        page::draw_page(
            self,
            context,
            list,
            text!("Settings"),
            column([settings.grow(), note]).gap(3),
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            typing: self.listening.is_some(),
            music: None,
            ..Behaviour::page(message!("Settings"))
        }
    }
}
