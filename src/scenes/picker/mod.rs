//! The level picker: every set, with a preview of each level, to play or to edit.

mod shelves;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};

use anyhow::Result;

use self::shelves::{Contents, Listing, Source};
use super::editor::EditorScene;
use super::menu::{self, Press};
use super::play::PlayScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::games::{Direction, GameId, Setup};
use crate::gfx::{Colour, DrawList, Font, Rect, Style};
use crate::keys::Key;
use crate::store;
use crate::store::draft::{Craft, WorkFile};
use crate::view::sheet;
use crate::view::widgets::{self, BODY, CAPTION, Hint, QUIET};

const DUEL: Key = Key::at('V');
const ROWS: usize = 13;
const ROW_HEIGHT: i32 = 14;

pub struct PickerScene {
    listings: Vec<Listing>,
    /// The search for more, while it lasts.
    search: Option<Receiver<Listing>>,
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
        let search = Some(shelves::search(context.keeper.folders()));
        Self {
            listings: shelves::built_in(),
            search,
            chosen: 0,
            level: 0,
            editing: None,
            awaited: None,
        }
    }

    /// Opens on the chosen game's Tour.
    pub fn for_playing(context: &Context) -> Self {
        let picker = Self::for_editing(context);
        let tour = |game| picker.listings.iter().position(|listing| listing.game() == Some(game));
        Self { chosen: tour(context.game).or(tour(GameId::Snake)).unwrap_or(0), ..picker }
    }

    /// Opens on a file that was dropped on the window.
    pub fn on_file(path: &Path, context: &Context) -> Result<Self> {
        store::read_levels(path)?;
        let mut picker = Self::for_editing(context);
        picker.chosen = picker.listings.len();
        picker.listings.push(Listing::of_file(path, Source::Own));
        Ok(picker)
    }

    fn listing(&self) -> &Listing {
        &self.listings[self.chosen]
    }

    fn is_locked(&self, context: &Context) -> bool {
        Self::reached(self.listing(), context).is_some_and(|furthest| self.level > furthest)
    }

    /// The furthest level reached, in a set whose levels open one by one.
    fn reached(listing: &Listing, context: &Context) -> Option<usize> {
        let setup = listing.setup(0).filter(|_| listing.source == Source::BuiltIn);
        let reached =
            |setup: Setup| Some(context.keeper.progress().reached(setup.game(), setup.course()?.0));
        setup.and_then(reached)
    }

    fn choose(&mut self, chosen: usize) {
        self.listings[self.chosen].shelve();
        (self.chosen, self.level) = (chosen.min(self.listings.len() - 1), 0);
        self.listings[self.chosen].unshelve();
    }

    fn play(&mut self, setup: Option<Setup>, context: &mut Context) -> Transition {
        match setup {
            Some(_) if self.is_locked(context) => {
                context.refuse("Reach this level in its set, and you can practise it.")
            }
            Some(setup) => {
                return Transition::replace(PlayScene::chosen(Ticket::new(setup), context));
            }
            None => return self.edit(context),
        }
        Transition::Stay
    }

    fn edit(&mut self, context: &mut Context) -> Transition {
        let folders = context.keeper.folders();
        let work = match (self.listing().draft(), &self.listing().path) {
            (Some(draft), _) => Ok(WorkFile::copy(draft, folders)),
            (None, Some(path)) => WorkFile::open(path, Craft::Bricks, folders),
            (None, None) => return Transition::Stay,
        };
        let Some(work) = context.or_refuse(work) else { return Transition::Stay };
        self.editing = Some(work.0.path().into());
        Transition::push(EditorScene::new(work, self.level))
    }

    fn draw_list(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let first =
            self.chosen.saturating_sub(ROWS / 2).min(self.listings.len().saturating_sub(ROWS));
        for (index, listing) in self.listings.iter().enumerate().skip(first).take(ROWS) {
            let row = area
                .inset(2, 0)
                .moved(-2, 0)
                .row((index - first) as i32 * ROW_HEIGHT, ROW_HEIGHT - 1);
            if index == self.chosen {
                widgets::highlight(list, row)
            } else {
                widgets::stripe(list, row)
            }
            list.text(
                row.column(12, row.w - 66),
                if listing.source == Source::New { CAPTION } else { BODY },
                &listing.name,
            );
            let tag = match (listing.source, &listing.contents) {
                (_, Contents::Unreadable(_)) => "Unplayable",
                (Source::New, _) => "",
                (Source::BuiltIn, _) => "Built in",
                (Source::Own, _) => "Yours",
                (Source::Imported, _) => "LBreakout",
            };
            let progress = Self::reached(listing, context)
                .map(|level| format!("{} of {}", level + 1, listing.count()));
            list.text(row.inset(4, 0), QUIET.right(), progress.as_deref().unwrap_or(tag));
        }
        if self.listings.len() > ROWS {
            let (track, count) = (
                area.after(area.w - 2).row(0, ROWS as i32 * ROW_HEIGHT - 1),
                self.listings.len() as i32,
            );
            list.fill(track, Colour::Dusk);
            list.fill(
                track.row(first as i32 * track.h / count, (ROWS as i32 * track.h / count).max(4)),
                Colour::Gold,
            );
        }
    }

    fn draw_preview(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let listing = self.listing();
        let frame = Rect::new(
            area.centre().x - sheet::MINIATURE.x / 2,
            area.y + 1,
            sheet::MINIATURE.x,
            sheet::MINIATURE.y,
        );
        widgets::plaque(list, frame.inset(-2, -2));
        let Some((craft, level)) = listing.sheet(self.level) else {
            let text = match &listing.contents {
                Contents::Unreadable(cause) => cause,
                _ => "Draw levels of your own, try them, and save them in your levels folder.",
            };
            return paragraph(list, frame.inset(8, 10), BODY, text);
        };
        let locked = self.is_locked(context);
        list.dim_if(locked, |list| sheet::draw_miniature(list, frame.corner(), craft, &level));
        let caption = format!("{} of {}: {}", self.level + 1, listing.count(), level.name);
        menu::tabs(list, area.row(frame.h + 7, 11), &caption);
        let note = match (listing.warnings(), self.level) {
            _ if locked => "Not reached yet.".into(),
            ([], 1..) if listing.game() != Some(GameId::Duel) => {
                "Practice: a start from here is not scored.".into()
            }
            ([], _) if level.author.is_empty() => String::new(),
            ([], _) => format!("By {}", level.author),
            (warnings, _) => format!("Approximated: {}.", warnings.join("; ")),
        };
        paragraph(list, area.row(frame.h + 20, 40), QUIET, &note);
    }
}

/// As many lines as fit, the last of them cut if there is more.
fn paragraph(list: &mut DrawList, area: Rect, style: Style, text: &str) {
    let mut lines = Font::Small.wrap(text, area.w);
    let most = (area.h / 10) as usize;
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(rest);
    }
    for (index, line) in (0..).zip(&lines) {
        list.text(area.row(10 * index, 10), style.centred(), line);
    }
}

impl Scene for PickerScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Back) => {
                context.play(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Choose) => return self.play(self.listing().setup(self.level), context),
            Some(Press::Other(DUEL)) if self.listing().duel(self.level).is_some() => {
                return self.play(self.listing().duel(self.level), context);
            }
            Some(Press::Other(Self::EDIT)) => return self.edit(context),
            Some(Press::Move(way @ (Direction::Up | Direction::Down))) => {
                self.choose(menu::step(self.chosen, self.listings.len(), way));
            }
            Some(Press::Move(way)) => {
                self.level = menu::step(self.level, self.listing().count().max(1), way)
            }
            Some(Press::Other(Key::PAGE_UP)) => self.choose(self.chosen.saturating_sub(ROWS)),
            Some(Press::Other(Key::PAGE_DOWN)) => self.choose(self.chosen + ROWS),
            _ => return Transition::Stay,
        }
        context.play(Sound::MenuMove);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if let Some(edited) = self.editing.take() {
            *self = Self { awaited: Some(edited), ..Self::for_editing(context) };
        }
        while let Some(search) = &self.search {
            match search.try_recv() {
                Ok(found) if self.listings.iter().any(|listed| listed.path == found.path) => {}
                Ok(found) => {
                    let path = found.path.as_ref().and_then(|path| std::path::absolute(path).ok());
                    self.listings.push(found);
                    if path == self.awaited {
                        self.choose(self.listings.len() - 1);
                    }
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.search = None,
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
        if listing.game() == Some(GameId::Snake) && listing.duel(self.level).is_some() {
            hints.push(context.hint(DUEL, "Duel here"));
        }
        hints.push(Hint::new(["Esc"], "Back"));
        let area = menu::page(
            list,
            context,
            if self.search.is_some() { "Levels…" } else { "Levels" },
            &hints,
        );
        self.draw_list(list, context, area.column(0, 190));
        self.draw_preview(list, context, area.after(198));
    }

    fn manner(&self) -> Manner {
        Manner { title: Some("Levels"), music: Some(Music::of(Tune::Title)), ..Manner::default() }
    }
}
