//! What the play scene adds to a game's panels: the lobby's options, and the keys or the buttons.

use super::PlayScene;
use crate::catalogue::{GameOption, OptionPage, Values};
use crate::core::Setup;
use crate::gfx::Colour;
use crate::scenes::{Context, Scene, page};
use crate::ui::booth::Panels;
use crate::ui::layout::{Node, art, column, flow, label};
use crate::ui::prompt::Prompt;
use crate::ui::widgets::CAPTION;
use crate::ui::{ViewContext, parts, plaques};

/// The most room that a level's name takes in the lobby.
const WIDEST_VALUE: i32 = 110;

impl PlayScene {
    pub(super) fn add_controls(&self, panels: &mut Panels, view: &ViewContext, context: &Context) {
        let look = view.look;
        let lobby =
            Node::from((view.prompting && self.engine().is_in_lobby()).then(|| self.lobby(view)));
        let leaving = page::prompts_for(&self.actions(context), context);
        if look.is_roomy() {
            let pause = Node::from(leaving.first().map(|pause| pause.node(look)));
            if !self.is_watched() && look.is_touch() && self.engine().has_field() {
                self.steered().add_thumb_controls(panels, look, !lobby.is_nothing(), context);
            }
            // On its side, a phone has the lobby's buttons beside the field and not over it.
            if look.is_tall() {
                panels.lobby = lobby;
            } else {
                panels.corner = column([pause, lobby]).gap(4);
            }
            return;
        }
        panels.lobby = lobby;
        // Under the game over, whose keys do other things.
        if self.is_over() && !view.prompting {
            return;
        }
        let is_steered = !self.is_watched() && self.engine().menu().is_none() && !self.is_over();
        let mut keys = if is_steered { self.keys(view) } else { Vec::new() };
        let kept = leaving.len();
        keys.extend(leaving);
        panels.right_foot = plaques::keys(look, &keys, kept).gap(3);
    }

    fn keys(&self, view: &ViewContext) -> Vec<Prompt> {
        let mut keys = self.steered().key_prompts(view);
        if !self.engine().is_in_lobby() {
            keys.extend(self.open_options().map(|(option, key)| view.button(key, option.label)));
        }
        keys
    }

    fn lobby<'a>(&self, view: &ViewContext) -> Node<'a> {
        let (look, setup) = (view.look, self.run.live().run().setup());
        let options = self.open_options().map(|(option, key)| {
            let value = label(CAPTION, option.value_label(setup)).cut().at_most(WIDEST_VALUE);
            view.button(key, option.label).node_with(look, value)
        });
        let pages = self.open_pages().iter().map(|page| {
            view.button(page.key, page.key.label).node_with(look, self.page_summary(page, setup))
        });
        if look.is_roomy() {
            return flow(options.chain(pages).map(Node::grow)).gap(4);
        }
        let chips = flow(options.chain(pages)).gap(8).centred();
        if chips.is_nothing() { chips } else { parts::plaque(chips).pad(6, 3) }
    }

    /// A page at a glance: a mix's icons, with those that are off in shadow, or its first value.
    fn page_summary<'a>(&self, page: &'static OptionPage, setup: &Setup) -> Node<'a> {
        let applying = page.options.iter().filter(|&&name| (page.applies)(name, &setup.options));
        let options = Vec::from_iter(applying.filter_map(|name| self.plan().game.option(name.0)));
        let Some(GameOption { name: option, values: Values::Mix(mix), .. }) =
            options.first().copied()
        else {
            return options.first().map(|it| label(CAPTION, it.value_label(setup))).into();
        };
        flow(mix.names.iter().map(|&name| {
            let is_on = setup.options.list(*option).any(|chosen| chosen == name);
            art(14, 13, move |list, area| {
                if is_on {
                    list.fill(area.row(area.h / 2 + 7, 1).inset(1, 0), Colour::Gold);
                }
                list.dim_if(!is_on, |list| (mix.draw_icon)(list, name, area.centre()));
            })
        }))
        .centred()
    }
}
