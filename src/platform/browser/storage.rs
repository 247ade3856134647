//! Files in the browser's `localStorage`, whose writes are done before a closing tab is gone.
//!
//! An item is the time of its writing, a space, and the file deflated, with a character for each byte.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use wasm_bindgen::prelude::*;

use super::page::wall_millis;
use crate::store::{ListedFile, Lock, Storage};
use crate::text::text;

/// Other sites may share the host, and so the storage.
const PREFIX: &str = "pixel-carnival/";
/// A run is saved every second, between two frames.
const QUICK_COMPRESSION: u8 = 2;

#[wasm_bindgen]
extern "C" {
    type Refusal;
    #[wasm_bindgen(method, getter)]
    fn name(refusal: &Refusal) -> Option<String>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, Refusal>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), Refusal>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), Refusal>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, Refusal>;
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(match refusal.name().as_deref() {
            Some("QuotaExceededError") => {
                text!("this browser's storage is full. Export, in the settings, keeps your work")
            }
            _ => text!("this browser allows no storage. Export, in the settings, keeps your work"),
        })
    }
}

pub struct LocalStorage;

impl LocalStorage {
    pub fn is_allowed() -> bool {
        key_at(0).is_ok()
    }

    pub fn path_of(key: &str) -> Option<&Path> {
        key.strip_prefix(PREFIX).map(Path::new)
    }
}

fn key_of(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

/// The item for a file. Storage that is denied holds nothing.
fn item(path: &Path) -> io::Result<String> {
    get_item(&key_of(path)).ok().flatten().ok_or(io::ErrorKind::NotFound.into())
}

impl Storage for LocalStorage {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let item = item(path)?;
        let letters = item.split_once(' ').map_or("", |(_, letters)| letters);
        let deflated: Vec<u8> = letters.chars().map(|letter| letter as u8).collect();
        Ok(match decompress_to_vec_with_limit(&deflated, most) {
            Ok(bytes) => bytes,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => error.output,
            // The file's owner then finds it damaged, and moves it aside.
            Err(_) => item.bytes().take(most).collect(),
        })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let letters: String =
            compress_to_vec(bytes, QUICK_COMPRESSION).into_iter().map(char::from).collect();
        Ok(set_item(&key_of(path), &format!("{} {letters}", wall_millis() as u64))?)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        set_item(&key_of(to), &item(from)?)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        item(path).and_then(|_| Ok(remove_item(&key_of(path))?))
    }

    fn exists(&self, path: &Path) -> bool {
        item(path).is_ok()
    }

    fn is_read_only(&self, _path: &Path) -> bool {
        false
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let listed = |key: String| {
            let path = Self::path_of(&key).filter(|path| path.parent() == Some(folder))?;
            let millis = item(path).ok()?.split(' ').next().and_then(|it| it.parse().ok());
            Some(ListedFile {
                path: path.into(),
                written: Duration::from_millis(millis.unwrap_or(0)),
            })
        };
        (0..).map_while(|index| key_at(index).ok().flatten()).filter_map(listed).collect()
    }

    /// A page cannot wait for a lock. Instead each tab hears of the others' saves, and puts back
    /// whatever they have written over.
    fn lock(&self, _path: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        path.into()
    }
}
