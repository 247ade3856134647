//! The catalogue's messages, which are looked up while the game is compiled.

/// One entry of the catalogue.
struct Entry {
    context: &'static str,
    english: &'static str,
    /// The English for any count but one. Empty for a message that has no plural.
    plural: &'static str,
}

// `ENTRIES`, in order of their English and then of their context.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The place of an entry in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message(u16, #[cfg(test)] Option<&'static str>);

impl Message {
    /// The name of a built-in level or board, if one has this name in English.
    pub fn of_level(name: &str) -> Option<Self> {
        Self::look_up("level name", name)
    }

    /// Stops the build if the catalogue lacks the message, or if `names` are not just its values.
    pub const fn find(context: &str, english: &str, names: &[&str]) -> Self {
        let Some(message) = Self::look_up(context, english) else {
            panic!("the catalogue lacks this message: run build/messages.py")
        };
        let entry = &ENTRIES[message.0 as usize];
        let fullest = if entry.plural.is_empty() { english } else { entry.plural };
        assert!(has_just(fullest, names), "the values are not those of the message");
        message
    }

    const fn look_up(context: &str, english: &str) -> Option<Self> {
        let (mut from, mut to) = (0, ENTRIES.len());
        while from < to {
            let (middle, entry) = ((from + to) / 2, &ENTRIES[(from + to) / 2]);
            let order = match compare(english, entry.english) {
                0 => compare(context, entry.context),
                order => order,
            };
            match order {
                ..0 => to = middle,
                1.. => from = middle + 1,
                0 => {
                    return Some(Self(
                        middle as u16,
                        #[cfg(test)]
                        None,
                    ));
                }
            }
        }
        None
    }

    /// A message that the catalogue lacks, for a game that exists only in the tests.
    #[cfg(test)]
    pub const fn unlisted(english: &'static str) -> Self {
        Self(u16::MAX, Some(english))
    }

    pub(super) fn place(self) -> usize {
        self.0.into()
    }

    /// The English, with the names of its values in braces.
    pub(super) fn pattern(self, count: Option<i64>) -> &'static str {
        #[cfg(test)]
        if let Some(english) = self.1 {
            return english;
        }
        let entry = &ENTRIES[self.place()];
        if entry.plural.is_empty() || count == Some(1) { entry.english } else { entry.plural }
    }

    /// The English of a message that has no values.
    pub fn english(self) -> &'static str {
        self.pattern(None)
    }
}

/// Below zero if `one` comes first. The standard library's comparison cannot run in a constant.
const fn compare(one: &str, other: &str) -> i32 {
    let (one, other, mut at) = (one.as_bytes(), other.as_bytes(), 0);
    while at < one.len() && at < other.len() {
        if one[at] != other[at] {
            return one[at] as i32 - other[at] as i32;
        }
        at += 1;
    }
    one.len() as i32 - other.len() as i32
}

/// Whether a pattern has each of these values once, and no other.
const fn has_just(pattern: &str, names: &[&str]) -> bool {
    let (mut at, mut start, mut found) = (0, 0, 0);
    while at < pattern.len() {
        if pattern.as_bytes()[at] == b'{' {
            start = at + 1;
        } else if pattern.as_bytes()[at] == b'}' {
            let (name, mut place) = (pattern.split_at(at).0.split_at(start).1, 0);
            while place < names.len() && compare(name, names[place]) != 0 {
                place += 1;
            }
            if place == names.len() {
                return false;
            }
            found += 1;
        }
        at += 1;
    }
    found == names.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_in_its_place() {
        for (place, entry) in ENTRIES.iter().enumerate() {
            let fullest = if entry.plural.is_empty() { entry.english } else { entry.plural };
            let names = fullest.split('{').skip(1).map(|rest| rest.split('}').next().unwrap());
            let found = Message::find(entry.context, entry.english, &Vec::from_iter(names));
            assert_eq!(found, Message(place as u16, None));
        }
    }

    #[test]
    fn a_value_that_is_missing_misspelt_or_spare_is_noticed() {
        assert!(has_just("{won} of {all}", &["all", "won"]));
        for names in [&["won"][..], &["won", "al"], &["won", "all", "more"]] {
            assert!(!has_just("{won} of {all}", names));
        }
    }
}
