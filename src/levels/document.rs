//! A level file's own text. Writing a set back changes only the values that were edited.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::{EditableLevel, EditableSet, LevelFormat, SettingKind, picture, reader, text};
use crate::core::Level;

pub struct Document {
    toml: DocumentMut,
    tables: Vec<Table>,
    /// What the text says.
    set: EditableSet,
    crlf: bool,
}

impl Document {
    /// The document of a file that is not written yet.
    pub fn new(format: &'static LevelFormat) -> Self {
        let mut toml = DocumentMut::new();
        toml.insert("game", format.game.into());
        let set = EditableSet::blank(format, String::new());
        Self { toml, tables: Vec::new(), set, crlf: false }
    }

    /// Reads a set, even an unfinished one. `None` for another program's file, or one with a fault.
    pub fn parse(text: &str, formats: &[&'static LevelFormat]) -> Option<Self> {
        let plain = text::plain(text);
        let parsed = reader::parse(&plain, formats).ok()?;
        let mut set = EditableSet::blank(parsed.format, parsed.name);
        if !parsed.levels.is_empty() {
            let from_table = |(index, (level, _))| EditableLevel {
                table: Some(index),
                ..EditableLevel::from(level)
            };
            set.levels = parsed.levels.into_iter().enumerate().map(from_table).collect();
        }
        // No-break spaces stay as they were typed, unless one stands where TOML allows none.
        let toml: DocumentMut =
            text::with_plain_line_ends(text).parse().or_else(|_| plain.parse()).ok()?;
        let array = toml.get("level").and_then(|item| item.clone().into_array_of_tables().ok());
        let tables = array.into_iter().flatten().collect();
        Some(Self { toml, tables, set, crlf: text.contains("\r\n") })
    }

    pub fn set(&self) -> &EditableSet {
        &self.set
    }

    pub fn render(&self, set: &EditableSet) -> String {
        let mut toml = self.toml.clone();
        if set.name != self.set.name {
            put(&mut toml, "name", Some(quoted(&set.name)));
        }
        let mut tables = ArrayOfTables::new();
        for (position, level) in (1..).zip(&set.levels) {
            let mut table = self.table_for(level, set.format);
            table.set_position(position);
            tables.push(table);
        }
        toml.insert("level", Item::ArrayOfTables(tables));
        let text = toml.to_string();
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }

    fn table_for(&self, edited: &EditableLevel, format: &LevelFormat) -> Table {
        let source = edited.table.and_then(|at| self.tables.get(at).zip(self.set.levels.get(at)));
        let mut table = source.map_or_else(Table::new, |(table, _)| table.clone());
        let before = source.map(|(_, old)| values(&old.level, format));
        for (index, (key, value)) in values(&edited.level, format).into_iter().enumerate() {
            let text = |value: &Option<Value>| value.as_ref().map(Value::to_string);
            if before.as_ref().is_none_or(|before| text(&before[index].1) != text(&value)) {
                put(&mut table, key, value);
            }
        }
        table
    }
}

/// Sets or removes a key, and keeps the spacing and the comment of the value that it replaces.
fn put(table: &mut Table, key: &str, value: Option<Value>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => drop(table.insert(key, Item::Value(new))),
        (_, None) => drop(table.remove(key)),
    }
}

/// Every key in the order of writing, with `None` where the default will do.
fn values(level: &Level, format: &LevelFormat) -> Vec<(&'static str, Option<Value>)> {
    let words = |text: &str| (!text.is_empty()).then(|| quoted(text));
    let settings = format.settings.iter().map(|setting| {
        let value = match setting.kind {
            SettingKind::Switch { default } if setting.is_on(level) != default => {
                Some((!default).into())
            }
            SettingKind::Count { .. } | SettingKind::Delay => {
                setting.get(level).map(|number| i64::from(number).into())
            }
            SettingKind::Mix(_) if setting.is_on(level) => {
                Some(Value::from_iter(setting.mixed(level)))
            }
            SettingKind::Choice(_) if setting.is_on(level) => {
                setting.chosen(level).map(Value::from)
            }
            _ => None,
        };
        (setting.key, value)
    });
    let grids = format.grids.iter().zip(&level.grids).enumerate().map(|(index, (format, grid))| {
        (format.key, (index == 0 || !grid.is_blank()).then(|| picture::draw(grid).into()))
    });
    let names = [("name", words(&level.name)), ("author", words(&level.author))];
    names.into_iter().chain(settings).chain(grids).collect()
}

/// Text as a TOML string. A no-break space is escaped, as the reader would make it plain.
fn quoted(text: &str) -> Value {
    if !text.contains('\u{a0}') {
        return text.into();
    }
    let escape = |character| match character {
        '\u{a0}' | '"' | '\\' | '\0'..' ' | '\u{7f}' => format!("\\u{:04X}", u32::from(character)),
        _ => character.into(),
    };
    let escaped: String = text.chars().map(escape).collect();
    format!("\"{escaped}\"").parse().unwrap_or_else(|_| text.into())
}
