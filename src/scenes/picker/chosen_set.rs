//! What is done with the picker's chosen set: it is played, edited, kept, shared or deleted.

use super::listing::{Listing, Playable, Source};
use super::{Mode, PickerScene};
use crate::audio::Sound;
use crate::catalogue::Game;
use crate::keys::{Action, ActionId, Offer};
use crate::scenes::editor::EditorScene;
use crate::scenes::end_run::EndRunScene;
use crate::scenes::sharing::{self, COPY_CODE};
use crate::scenes::{Context, Transition};
use crate::text::{Text, text};

const KEEP: ActionId = ActionId::Own("keep");
const FAVOURITE: ActionId = ActionId::Own("favourite");
pub(super) const EDIT: ActionId = ActionId::Own("edit");
pub(super) const PLAY: ActionId = ActionId::Own("play");
const FROM_FIRST: ActionId = ActionId::Own("from first");
const IN_OTHER_GAME: ActionId = ActionId::Own("in other game");
const DELETE: ActionId = ActionId::Own("delete");

impl PickerScene {
    /// What else can be done with the chosen set.
    pub(super) fn other_actions(&self, listing: &Listing, context: &Context) -> Vec<Action> {
        let mut all = Vec::new();
        if let Some(playable) = listing.playable() {
            if listing.source == Source::Elsewhere {
                all.push(Action::keyless(KEEP, text!("Keep it in your levels")));
            }
            all.push(Action::keyless(
                FAVOURITE,
                match listing.is_favourite(context.progress()) {
                    true => text!("Take it off the favourites"),
                    false => text!("Make it a favourite"),
                },
            ));
            all.push(match self.mode {
                Mode::Playing => Action::keyless(EDIT, edit_label(listing)),
                Mode::Editing => Action::keyless(PLAY, text!("Play")),
            });
            if self.level > 0 {
                all.push(Action::keyless(FROM_FIRST, text!("Play from level 1")));
            }
            if let Some(game) = playable.other_game(self.level, context.games()) {
                all.push(Action::keyless(
                    IN_OTHER_GAME,
                    text!("Play {game} here", game = game.booth.name),
                ));
            }
            all.push(Action::keyless(COPY_CODE, text!("Copy its code")).or_shortcut('C', false));
        }
        if listing.source == Source::Own {
            let question =
                text!("{set} will be deleted for good. Its scores stay.", set = &listing.title);
            all.push(Action::keyless(DELETE, text!("Delete it")).discarding(question));
        }
        all.into_iter().map(|action| action.offered(Offer::UnderMore)).collect()
    }

    pub(super) fn act(&mut self, action: ActionId, context: &mut Context) -> Transition {
        let Some(listing) = self.listing() else { return Transition::Stay };
        match (action, listing.playable()) {
            (COPY_CODE, _) => sharing::copy_levels(listing.file(&context.player), context),
            (DELETE, _) => self.delete(context),
            (EDIT, _) | (PLAY, None) => return self.edit(context),
            (PLAY | FROM_FIRST, Some(&Playable { game, .. })) => {
                self.level = if action == PLAY { self.level } else { 0 };
                return self.play(game, context);
            }
            (IN_OTHER_GAME, Some(playable)) => {
                let other = playable.other_game(self.level, context.games());
                return other.map_or(Transition::Stay, |game| self.play(game, context));
            }
            (FAVOURITE, _) => {
                if let Some(set) = listing.key() {
                    context.player.switch_favourite(&set);
                }
                context.play_sound(Sound::Saved);
            }
            (KEEP, _) => self.keep(context),
            _ => {}
        }
        self.arrange(context);
        Transition::Stay
    }

    fn delete(&mut self, context: &mut Context) {
        let Some(path) = &self.listings[self.chosen].path else { return };
        if context.or_refuse(context.player.delete_levels(path)).is_some() {
            *self = Self::new(self.mode, None, context);
        }
    }

    fn keep(&mut self, context: &mut Context) {
        let source = self.listings[self.chosen].file(&context.player);
        let kept = source.and_then(|source| context.player.keep_levels(&source));
        if let Some((copy, _)) = context.or_refuse(kept) {
            context.play_sound(Sound::Saved);
            context.notices.remark(text!("It is now among your levels."));
            *self = Self {
                awaited: Some(context.player.host.files.full_path(&copy)),
                ..Self::new(self.mode, None, context)
            };
        }
    }

    fn play(&mut self, game: &'static Game, context: &mut Context) -> Transition {
        let listing = &self.listings[self.chosen];
        let Some(playable) = listing.playable() else { return self.edit(context) };
        match playable.plan(game, self.level) {
            Some(_) if self.is_locked(context) => {
                context.refuse(text!("Reach this level in its set, and you can start from it."));
                Transition::Stay
            }
            Some(plan) => {
                if let Some(set) = listing.key() {
                    context.player.note_played(&set);
                }
                EndRunScene::before_new_run(plan, context)
            }
            None => self.edit(context),
        }
    }

    fn edit(&mut self, context: &mut Context) -> Transition {
        let (player, listing) = (&context.player, &self.listings[self.chosen]);
        let opened = match (listing.editable_copy(), &listing.path) {
            (Some(set), _) => Ok(player.edit_new(set)),
            (None, Some(path)) => player.edit_file(path, player.games.level_formats()[0]),
            (None, None) => return Transition::Stay,
        };
        let Some(opened) = context.or_refuse(opened) else { return Transition::Stay };
        // The editor has the unfinished levels too, and opens on the first of them.
        let level = listing.unfinished.first().map_or(self.level, |number| number - 1);
        self.editing = Some(opened.0.path().into());
        Transition::push(EditorScene::new(opened, level, context))
    }
}

pub(super) fn edit_label(listing: &Listing) -> Text {
    if listing.is_edited_in_place() || listing.source == Source::New {
        text!("Edit")
    } else {
        text!("Edit a copy")
    }
}
