//! A game's entry: all that the arcade knows of it.

use std::fmt;

use super::{
    DailyChallenge, Engine, GameLevels, GameOption, HelpPage, OptionPage, PartyEvent, Results,
    Rewards,
};
use crate::audio::Tune;
use crate::core::{
    Control, Course, Direction, GameId, Options, Order, PilotName, RulesVersion, Seat, Seed, Setup,
    TableId, Ticks, Variant,
};
use crate::gfx::Sprite;
use crate::keys::ButtonKey;
use crate::text::{Message, Text, text};
use crate::ui::words;

/// The first word of a table for which no option has one.
const NORMAL: &str = "normal";

pub struct Game {
    pub id: GameId,
    pub booth: Booth,
    pub help: &'static [&'static HelpPage],
    /// The newest rules, which new runs play under. `start` takes every earlier one too.
    pub rules_version: RulesVersion,
    /// Joins the game's rules, view, judge and pilots, by way of [`super::assemble`].
    pub start: fn(&Setup, Seed) -> Box<dyn Engine>,
    pub controls: Controls,
    /// The options, in the order of their words in a table's name, so a new one goes at the end.
    pub options: &'static [GameOption],
    pub option_pages: &'static [OptionPage],
    /// The game's pilots besides the expert and the fallible one.
    pub more_pilots: &'static [PilotName],
    pub levels: Option<GameLevels>,
    pub results: Results,
    pub rewards: Rewards,
    pub daily: Option<DailyChallenge>,
    pub party: &'static [PartyEvent],
}

/// How the title presents a game.
pub struct Booth {
    pub name: Message,
    /// What a narrow sign says.
    pub short_name: Message,
    /// Whether the title points a newcomer to this game.
    pub is_main_attraction: bool,
    /// One line that says what the game is.
    pub blurb: Message,
    pub stall: Sprite,
    /// The moving picture in the stall's window.
    pub picture: Sprite,
    pub tune: Tune,
    pub demo: Demo,
}

/// The autopilot's game that an idle title shows.
pub struct Demo {
    /// Games with lower numbers are shown first.
    pub order: u8,
    /// How much is skipped to reach the good part.
    pub skip: Ticks,
}

pub struct Controls {
    pub seats: u8,
    /// What each seat is called, in a game whose [`super::Figure::WINNER`] is tallied from match to match.
    pub seat_names: &'static [Message],
    /// The seats that people take.
    pub people: fn(&Options) -> Vec<Seat>,
    /// Changes the options to seat one more person, and gives that seat, if there is room.
    pub add_person: fn(&mut Options) -> Option<Seat>,
    /// Whether several seats play on one side, for one score.
    pub is_team: fn(&Options) -> bool,
    pub directions: &'static [Direction],
    /// The buttons, each with a word for its prompt.
    /// While the game waits, Enter presses the first too.
    pub buttons: &'static [(&'static ButtonKey, Message)],
    /// Whether the buttons do more than start the game.
    pub has_buttons_in_play: bool,
}

impl Controls {
    pub const ONE_PLAYER_STEERING: Self = Self {
        seats: 1,
        seat_names: &[],
        people: |_| vec![Seat::FIRST],
        add_person: |_| None,
        is_team: |_| false,
        directions: &Direction::ALL,
        buttons: &[],
        has_buttons_in_play: true,
    };

    /// The button that a click or a tap presses.
    pub fn main_button(&self) -> Option<(&'static ButtonKey, Message)> {
        self.buttons.last().copied()
    }
}

impl Game {
    /// The setup that a launch first offers.
    pub fn standard_setup(&self) -> Setup {
        self.setup_with(self.levels.as_ref().map(|levels| levels.standard.course()))
    }

    /// A setup for these levels, with every option at its default.
    pub fn setup_with(&self, course: Option<Course>) -> Setup {
        let mut options = Options::default();
        for option in self.options {
            option.reset(&mut options);
        }
        Setup { rules_version: self.rules_version, options, course, is_rematch: false }
    }

    /// Whether a setup is the standard one with at most its options changed.
    pub fn is_standard(&self, setup: &Setup) -> bool {
        setup.set_id() == self.levels.as_ref().map(|levels| levels.standard.id)
            && !setup.is_partial()
    }

    pub fn option(&self, name: &str) -> Option<&'static GameOption> {
        self.options.iter().find(|option| option.name.0 == name)
    }

    /// The event that a setup with these options is played as at a party.
    pub fn party_event(&self, options: &Options) -> Option<&'static PartyEvent> {
        self.party.iter().find(|event| (event.suits)(options))
    }

    pub fn pilots(&self) -> impl Iterator<Item = PilotName> {
        [PilotName::EXPERT, PilotName::FALLIBLE].into_iter().chain(self.more_pilots.iter().copied())
    }

    /// Every control that the game answers to.
    pub fn all_controls(&self) -> impl Iterator<Item = Control> {
        let steering = self.controls.directions.iter().copied().map(Control::Steer);
        let buttons = self.controls.buttons.iter().map(|(key, _)| Control::Press(key.button));
        let keyed = self.options.iter().filter(|option| option.key.is_some());
        steering.chain(buttons).chain(keyed.map(|option| Control::Change(option.name)))
    }

    /// The words of a setup's table, such as `hard`, `wrap` and `pillars`.
    ///
    /// The first is the set that is played through, or else the first option's word, or `normal`.
    /// Then come the other options that are not at their defaults, and the level that was chosen.
    pub fn table_words(&self, setup: &Setup) -> Vec<String> {
        let course = setup.course.as_ref();
        let (mut words, rest) = match (course, self.options) {
            (Some(course), all) if course.order == Order::InTurn => {
                (vec![course.set.id.clone()], all)
            }
            (_, [first, rest @ ..]) => (Vec::from_iter(first.word(&setup.options)), rest),
            (_, none) => (Vec::new(), none),
        };
        if words.is_empty() {
            words.push(NORMAL.into());
        }
        let changed = rest.iter().filter(|option| !option.is_at_default(&setup.options));
        words.extend(changed.filter_map(|option| self.later_word(option, &setup.options)));
        match course.filter(|course| course.order == Order::OneChosen) {
            Some(course) if !self.is_standard(setup) => {
                words.extend([course.set.id.clone(), (course.first() + 1).to_string()]);
            }
            Some(course) if course.first() > 0 => {
                words.push(course.first_level().name.to_lowercase())
            }
            _ => {}
        }
        words
    }

    /// An option's word in a table's name, if it applies.
    /// A value that two options have goes with its name.
    fn later_word(&self, option: &GameOption, options: &Options) -> Option<String> {
        let mut pages = self.option_pages.iter().filter(|page| page.options.contains(&option.name));
        if !pages.all(|page| (page.applies)(option.name, options)) {
            return None;
        }
        let word = option.word(options)?;
        let sharing = self.options.iter().filter(|other| other.names().contains(&word.as_str()));
        Some(if sharing.count() > 1 { format!("{} {word}", option.name.0) } else { word })
    }

    /// What is shown for one of the words that [`Self::table_words`] gives.
    pub fn word_label(&self, word: &str, is_first: bool) -> Text {
        if let Some(set) = self.levels.as_ref().and_then(|levels| levels.built_in(word)) {
            return set.table_title.into();
        }
        if let Some(label) = self.options.iter().find_map(|it| it.word_label(word, is_first)) {
            return label;
        }
        let as_written =
            |name: String| Text::verbatim(if is_first { words::capitalised(&name) } else { name });
        match (word, word.split_once('#'), word.parse::<u32>()) {
            (NORMAL, ..) => text!("Normal"),
            (Variant::DAILY, ..) => text!("Daily"),
            (.., Ok(number)) => text!("level {number}", number = number),
            (_, Some(("", _)), _) => text!("Untitled"),
            // A table keeps only the id of a player's set: its name with hyphens, and a checksum.
            (_, Some((stem, _)), _) => as_written(stem.replace('-', " ")),
            // A built-in level's name, or else a board's size or a newer version's word.
            _ => Message::of_level(&words::capitalised(word))
                .map_or_else(|| as_written(word.into()), Text::from),
        }
    }

    /// The table that a variant has under some version of the rules.
    pub fn table(&self, variant: Variant, rules: RulesVersion) -> TableId {
        TableId { game: self.id.clone(), edition: (self.results.edition)(&variant, rules), variant }
    }

    /// Whether a newer edition has taken a table's place.
    pub fn is_classic(&self, table: &TableId) -> bool {
        table.edition < (self.results.edition)(&table.variant, self.rules_version)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id.slug())
    }
}
