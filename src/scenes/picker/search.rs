//! The search of the player's levels folder, and of other programs' folders, for sets to list.

use super::listing::Listing;
use crate::catalogue::Catalogue;
use crate::core::Background;
use crate::player::Host;
use crate::store::level_files_in;

/// Reads the player's sets and then the imported ones, a file in each step.
pub fn start(host: &Host, games: Catalogue) -> Background<Listing> {
    let imports = host.folders.imports.iter().map(|folder| (folder.clone(), false));
    let folders: Vec<_> = [(host.folders.levels(), true)].into_iter().chain(imports).collect();
    let (finder, reader) = (host.files.clone(), host.files.clone());
    let paths = folders.into_iter().flat_map(move |(folder, is_own)| {
        level_files_in(&finder, &folder).into_iter().map(move |path| (path, is_own))
    });
    let steps = paths.map(move |(path, is_own)| {
        let mut listing = Listing::of_file(&path, is_own, &reader, games);
        // The player can mend their own files. Another program's folder may hold anything.
        let is_worth_listing = is_own || listing.playable().is_some();
        listing.unload();
        is_worth_listing.then_some(listing)
    });
    Background::start(host.runner.as_ref(), steps)
}
