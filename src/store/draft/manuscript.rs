//! A level file's own text. Writing a draft back changes only the values that were edited.

use std::sync::Arc;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::{BLANK, Craft, Draft, Sheet};
use crate::games::bricks::{Brick, PowerUp};
use crate::games::levels::MOST_LEVELS;

pub struct Manuscript {
    document: DocumentMut,
    tables: Vec<Table>,
    /// What the text says.
    draft: Draft,
    crlf: bool,
}

impl Manuscript {
    /// For a file that is not written yet.
    pub fn new(craft: Craft) -> Self {
        let mut document = DocumentMut::new();
        document.insert("game", craft.slug().into());
        Self {
            document,
            tables: Vec::new(),
            draft: Draft::blank(craft, String::new()),
            crlf: false,
        }
    }

    /// Takes an unfinished set too, but nothing that a draft could not hold.
    pub fn parse(text: &str) -> Option<Self> {
        let document: DocumentMut = text.replace("\r\n", "\n").parse().ok()?;
        let game = document.get("game")?.as_str()?.trim();
        let craft = [Craft::Bricks, Craft::Snake]
            .into_iter()
            .find(|craft| game.eq_ignore_ascii_case(craft.slug()))?;
        let mut draft = Draft::blank(craft, String::new());
        let mut tables = Vec::new();
        for (key, item) in document.iter() {
            match key {
                "game" => {}
                "name" => draft.name = item.as_str()?.into(),
                "level" => tables = item.clone().into_array_of_tables().ok()?.into_iter().collect(),
                _ => return None,
            }
        }
        if tables.len() > MOST_LEVELS {
            return None;
        } else if !tables.is_empty() {
            let read = |(index, table)| {
                Some(Arc::new(Sheet { origin: Some(index), ..read_sheet(table, craft)? }))
            };
            draft.sheets = tables.iter().enumerate().map(read).collect::<Option<_>>()?;
        }
        Some(Self { document, tables, draft, crlf: text.contains("\r\n") })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn render(&self, draft: &Draft) -> String {
        let mut document = self.document.clone();
        if draft.name != self.draft.name {
            set(&mut document, "name", Some(draft.name.as_str().into()));
        }
        let mut tables = ArrayOfTables::new();
        for (position, sheet) in (1..).zip(&draft.sheets) {
            let source = sheet
                .origin
                .and_then(|index| self.tables.get(index).zip(self.draft.sheets.get(index)));
            let mut table = source.map_or_else(Table::new, |(table, _)| table.clone());
            let before = source.map(|(_, old)| fields(old, draft.craft));
            for (index, (key, value)) in fields(sheet, draft.craft).into_iter().enumerate() {
                let text = |value: &Option<Value>| value.as_ref().map(Value::to_string);
                if before.as_ref().is_none_or(|before| text(&before[index].1) != text(&value)) {
                    set(&mut table, key, value);
                }
            }
            table.set_position(position);
            tables.push(table);
        }
        document.insert("level", Item::ArrayOfTables(tables));
        let text = document.to_string();
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }
}

/// Keeps the spacing and the comment of the value that it replaces.
fn set(table: &mut Table, key: &str, value: Option<Value>) {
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
fn fields(sheet: &Sheet, craft: Craft) -> Vec<(&'static str, Option<Value>)> {
    let words = |text: &str| (!text.is_empty()).then(|| text.into());
    let unless = |usual: bool, value: bool| (value != usual).then(|| value.into());
    let mut fields = vec![("name", words(&sheet.name)), ("author", words(&sheet.author))];
    match craft {
        Craft::Bricks => fields.extend([
            ("time-attack", sheet.time_attack.map(|seconds| i64::from(seconds).into())),
            ("power-ups", unless(true, sheet.power_ups)),
            ("ufo", unless(false, sheet.ufo)),
            ("extra-life", unless(false, sheet.extra_life)),
        ]),
        Craft::Snake => fields.extend([
            ("goal", Some(i64::from(sheet.goal).into())),
            ("wrap", unless(false, sheet.wrap)),
        ]),
    }
    let has_drops = sheet.drops.iter().any(|&cell| cell != BLANK);
    fields.extend([
        ("grid", Some(picture(&sheet.cells, craft))),
        ("drops", has_drops.then(|| picture(&sheet.drops, craft))),
    ]);
    fields
}

/// The rows down to the last that has anything in it.
fn picture(cells: &[u8], craft: Craft) -> Value {
    let columns = craft.size().0 as usize;
    let rows = cells.iter().rposition(|&cell| cell != BLANK).unwrap_or(0) / columns + 1;
    cells
        .chunks(columns)
        .take(rows)
        .map(|row| String::from_utf8_lossy(row).into_owned() + "\n")
        .collect::<String>()
        .into()
}

fn read_sheet(table: &Table, craft: Craft) -> Option<Sheet> {
    let mut sheet = Sheet::blank(craft);
    let number = |item: &Item| u32::try_from(item.as_integer()?).ok();
    let known_cell = |cell: u8| match craft {
        Craft::Bricks => Brick::from_symbol(cell).is_some(),
        Craft::Snake => matches!(cell, b'#' | b'@' | b'A'..=b'Z'),
    };
    for (key, item) in table {
        match (key, craft) {
            ("name", _) => sheet.name = item.as_str()?.into(),
            ("author", _) => sheet.author = item.as_str()?.into(),
            ("grid", _) => sheet.cells = read_picture(item.as_str()?, craft, known_cell)?,
            ("drops", Craft::Bricks) => {
                sheet.drops = read_picture(item.as_str()?, craft, |cell| {
                    PowerUp::from_letter(cell.into()).is_some()
                })?;
            }
            ("time-attack", Craft::Bricks) => sheet.time_attack = Some(number(item)?),
            ("power-ups", Craft::Bricks) => sheet.power_ups = item.as_bool()?,
            ("ufo", Craft::Bricks) => sheet.ufo = item.as_bool()?,
            ("extra-life", Craft::Bricks) => sheet.extra_life = item.as_bool()?,
            ("goal", Craft::Snake) => sheet.goal = number(item)?,
            ("wrap", Craft::Snake) => sheet.wrap = item.as_bool()?,
            _ => return None,
        }
    }
    Some(sheet)
}

fn read_picture(text: &str, craft: Craft, known: impl Fn(u8) -> bool) -> Option<Vec<u8>> {
    let mut cells = Sheet::blank(craft).cells;
    let mut rows = cells.chunks_mut(craft.size().0 as usize);
    for line in text.trim_end().lines().map(|line| line.trim().to_ascii_uppercase()) {
        let valid = line.bytes().all(|cell| cell == BLANK || known(cell));
        rows.next().filter(|_| valid)?.get_mut(..line.len())?.copy_from_slice(line.as_bytes());
    }
    Some(cells)
}
