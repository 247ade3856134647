//! The level picker: every set, with a preview of each level, to play or to edit.

mod listing;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::listing::{Contents, Listing, Source};
use super::editor::EditorScene;
use super::menu::{self, Press};
use super::play::PlayScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Game;
use crate::core::{Background, Direction, Order};
use crate::gfx::{DrawList, Rect};
use crate::keys::Key;
use crate::store::read_levels;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, List, MINIATURE};

const OTHER_GAME: Key = Key::at('V');
const SETS: List = List::new(14, Bands::Every).spaced().scrolling(13);

pub struct PickerScene {
    listings: Vec<Listing>,
    search: Background<Listing>,
    chosen: usize,
    level: usize,
    /// The file that the editor has open. On the way back, the files are read again.
    editing: Option<PathBuf>,
    /// The file to choose when the search comes to it.
    awaited: Option<PathBuf>,
}

impl PickerScene {
    pub const EDIT: Key = Key::at('E');

    pub fn for_editing(context: &Context) -> Self {
        Self {
            search: listing::search(&context.host, context.games),
            listings: listing::built_in(context.games),
            chosen: 0,
            level: 0,
            editing: None,
            awaited: None,
        }
    }

    /// Opens on a game's first set, or on the first set there is.
    pub fn for_playing(game: &Game, context: &Context) -> Self {
        let picker = Self::for_editing(context);
        let games = || picker.listings.iter().map(|listing| listing.playable().map(|it| it.game));
        let chosen =
            games().position(|own| own == Some(game)).or(games().position(|own| own.is_some()));
        Self { chosen: chosen.unwrap_or(0), ..picker }
    }

    /// Opens on a file that was dropped on the window.
    pub fn on_file(path: &Path, context: &Context) -> Result<Self> {
        read_levels(&context.host.files, path, &context.games.level_formats())?;
        let mut picker = Self::for_editing(context);
        picker.chosen = picker.listings.len();
        picker.listings.push(Listing::of_file(path, true, &context.host.files, context.games));
        Ok(picker)
    }

    fn listing(&self) -> &Listing {
        &self.listings[self.chosen]
    }

    fn is_locked(&self, context: &Context) -> bool {
        self.listing().reached(&context.progress).is_some_and(|furthest| self.level > furthest)
    }

    fn other_game(&self, context: &Context) -> Option<&'static Game> {
        self.listing().playable()?.other_game(self.level, context.games)
    }

    fn choose(&mut self, chosen: usize, context: &Context) {
        self.listings[self.chosen].unload();
        (self.chosen, self.level) = (chosen, 0);
        self.listings[self.chosen].load(&context.host.files, context.games);
    }

    /// In the set's own game, unless `other` names one.
    fn play(&mut self, other: Option<&'static Game>, context: &mut Context) -> Transition {
        let playable = self.listing().playable();
        match playable
            .and_then(|playable| playable.plan(other.unwrap_or(playable.game), self.level))
        {
            Some(_) if self.is_locked(context) => {
                context.refuse("Reach this level in its set, and you can practise it.");
                Transition::Stay
            }
            Some(plan) => Transition::replace(PlayScene::chosen(plan, context)),
            None => self.edit(context),
        }
    }

    fn edit(&mut self, context: &mut Context) -> Transition {
        let files = context.level_opener();
        let opened = match (self.listing().editable_copy(), &self.listing().path) {
            (Some(set), _) => Ok(files.begin(set)),
            (None, Some(path)) => files.open(path, files.formats[0]),
            (None, None) => return Transition::Stay,
        };
        let Some(opened) = context.or_refuse(opened) else { return Transition::Stay };
        self.editing = Some(opened.0.path().into());
        Transition::push(EditorScene::new(opened, self.level, context))
    }

    fn draw_list(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let count = self.listings.len();
        SETS.draw(
            list,
            area.column(0, area.w - 4),
            count,
            Some(self.chosen),
            |list, index, row| {
                let listing = &self.listings[index];
                let style = if listing.source == Source::New { CAPTION } else { BODY };
                list.text(row.column(12, row.w - 66), style, &listing.name);
                let tag = match (listing.source, &listing.contents) {
                    (_, Contents::Unreadable(_)) => "Unplayable",
                    (Source::New, _) => "",
                    (Source::BuiltIn, _) => "Built in",
                    (Source::Own, _) => "Yours",
                    (Source::Imported(program), _) => program,
                };
                let reached = listing.reached(&context.progress);
                let progress = reached.map(|level| format!("{} of {}", level + 1, listing.count()));
                list.text(row.inset(4, 0), QUIET.right(), progress.as_deref().unwrap_or(tag));
            },
        );
        SETS.draw_scroll_bar(list, area, count, self.chosen);
    }

    fn draw_preview(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let listing = self.listing();
        let frame =
            Rect::new(area.centre().x - MINIATURE.x / 2, area.y + 1, MINIATURE.x, MINIATURE.y);
        widgets::plaque(list, frame.inset(-2, -2));
        let Some(playable) = listing.playable() else {
            let text = match &listing.contents {
                Contents::Unreadable(cause) => cause,
                _ => "Draw levels of your own, try them, and save them in your levels folder.",
            };
            return widgets::paragraph(list, frame.inset(8, 10), BODY, text);
        };
        let (level, locked) = (&playable.set.levels[self.level], self.is_locked(context));
        list.dim_if(locked, |list| {
            playable.levels.kind.tools.draw_miniature(list, level, frame.corner())
        });
        let caption = format!("{} of {}: {}", self.level + 1, listing.count(), level.name);
        menu::tabs(list, area.row(frame.h + 7, 11), &caption);
        let note = match (&playable.warnings[..], self.level) {
            _ if locked => "Not reached yet.".into(),
            ([], 1..) if playable.order == Order::InTurn => {
                "Practice: a start from here is not scored.".into()
            }
            ([], _) if level.author.is_empty() => String::new(),
            ([], _) => format!("By {}", level.author),
            (warnings, _) => format!("Approximated: {}.", warnings.join("; ")),
        };
        widgets::paragraph(list, area.row(frame.h + 20, 40), QUIET, &note);
    }
}

impl Scene for PickerScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Choose) => return self.play(None, context),
            Some(Press::Other(OTHER_GAME)) if self.other_game(context).is_some() => {
                return self.play(self.other_game(context), context);
            }
            Some(Press::Other(Self::EDIT)) => return self.edit(context),
            Some(Press::Move(way @ (Direction::Up | Direction::Down))) => {
                self.choose(menu::step(self.chosen, self.listings.len(), way), context);
            }
            Some(Press::Move(way)) => {
                self.level = menu::step(self.level, self.listing().count().max(1), way)
            }
            Some(Press::Other(key)) => {
                match menu::leap(self.chosen, self.listings.len(), SETS, key) {
                    Some(landing) => self.choose(landing, context),
                    None => return Transition::Stay,
                }
            }
            None => return Transition::Stay,
        }
        context.play_sound(Sound::MenuMove);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if let Some(edited) = self.editing.take() {
            *self = Self { awaited: Some(edited), ..Self::for_editing(context) };
        }
        while let Some(found) = self.search.poll() {
            if self.listings.iter().all(|listed| listed.path != found.path) {
                let path = found.path.as_ref().map(|path| context.host.files.full_path(path));
                self.listings.push(found);
                if path == self.awaited {
                    self.choose(self.listings.len() - 1, context);
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let listing = self.listing();
        let mut hints = vec![Hint::new(["↑", "↓"], "Set")];
        if listing.count() > 0 {
            hints.extend([Hint::new(["←", "→"], "Level"), Hint::new(["Enter"], "Play")]);
            hints.push(context.hint(
                Self::EDIT,
                if listing.source == Source::Own { "Edit" } else { "Edit a copy" },
            ));
        } else {
            hints.push(Hint::new(["Enter"], "Edit"));
        }
        hints.extend(
            self.other_game(context)
                .map(|game| context.hint(OTHER_GAME, format!("{} here", game.booth.name))),
        );
        hints.push(Hint::new(["Esc"], "Back"));
        let heading = if self.search.has_ended() { "Levels" } else { "Levels…" };
        let area = menu::page(list, context, heading, &hints);
        self.draw_list(list, context, area.column(0, 190));
        self.draw_preview(list, context, area.after(198));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Levels"),
            music: Some(Music::of(Tune::Title)),
            ..Behaviour::default()
        }
    }
}
