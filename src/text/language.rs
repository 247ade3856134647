//! The languages that the window can speak: English, and one for each `.po` file in `assets/text/`.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use super::Message;

/// From this count on, the plural forms repeat every hundred.
const REPEATS_FROM: u64 = 100;

/// A language as `build/languages.rs` bakes it.
struct Translation {
    code: &'static str,
    name: &'static str,
    /// The place of each count's plural form.
    forms: &'static [u8; 2 * REPEATS_FROM as usize],
    /// Its compressed lines. A browser's build has none, as the page fetches those that it needs.
    packed: &'static [u8],
    /// A line for each message, with tabs between its plural forms. An empty one is left in English.
    lines: OnceLock<Vec<&'static str>>,
}

// `TRANSLATIONS`, of which the first is English.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English in Cyrillic letters and 40% longer, which shows what would not fit or be translated.
    #[cfg(test)]
    pub const MADE_UP: Self = Self(u8::MAX);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len() as u8).map(Self)
    }

    pub fn all_codes() -> String {
        Vec::from_iter(Self::all().map(Self::code)).join(", ")
    }

    /// The language with a code such as `pt-BR`, which may be written as `pt_br` too.
    pub fn with_code(code: &str) -> Option<Self> {
        let code = code.replace('_', "-");
        Self::all().find(|language| language.code().eq_ignore_ascii_case(&code))
    }

    /// The first that the game has of the languages that a player prefers, given as BCP 47 tags.
    pub fn best_for(preferred: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let primary = |tag: &str| tag.split('-').next().unwrap_or(tag).to_ascii_lowercase();
        let nearest = |tag: &str| match primary(tag).as_str() {
            // These locales ask for no translation.
            "c" | "posix" => Some(Self::ENGLISH),
            wanted => {
                Self::with_code(tag).or_else(|| Self::all().find(|it| primary(it.code()) == wanted))
            }
        };
        preferred.into_iter().find_map(|tag| nearest(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    fn translation(self) -> &'static Translation {
        TRANSLATIONS.get(usize::from(self.0)).unwrap_or(&TRANSLATIONS[0])
    }

    pub fn code(self) -> &'static str {
        self.translation().code
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        self.translation().name
    }

    /// Unpacks the language's lines for the rest of the program's life, and says whether they are whole.
    pub fn install(self, packed: &[u8]) -> bool {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(packed).ok();
        let Some(text) = bytes.and_then(|bytes| String::from_utf8(bytes).ok()) else {
            return false;
        };
        self.translation()
            .lines
            .get_or_init(|| Box::<str>::leak(text.into()).split('\n').collect());
        true
    }

    pub fn lines(self) -> &'static [&'static str] {
        let Translation { packed, lines, .. } = self.translation();
        if lines.get().is_none() && !packed.is_empty() {
            self.install(packed);
        }
        lines.get().map_or(&[], Vec::as_slice)
    }

    /// A message's words for a count, with the names of its values in braces.
    pub(super) fn pattern(self, message: Message, count: Option<i64>) -> Cow<'static, str> {
        #[cfg(test)]
        if self == Self::MADE_UP {
            return super::tests::made_up(message.pattern(count)).into();
        }
        let Some(line) = self.lines().get(message.place()).filter(|line| !line.is_empty()) else {
            return message.pattern(count).into();
        };
        let like = match count.map_or(1, i64::unsigned_abs) {
            small @ ..REPEATS_FROM => small,
            large => REPEATS_FROM + large % REPEATS_FROM,
        };
        let form = self.translation().forms[like as usize];
        line.split('\t').nth(form.into()).unwrap_or(line).into()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(test)]
        if *self == Self::MADE_UP {
            return formatter.write_str("made-up");
        }
        formatter.write_str(self.code())
    }
}
