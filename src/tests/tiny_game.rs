//! A whole game in one file, which exists only in the tests: throw at a coconut until time is up.

use crate::audio::{Cue, Tune};
use crate::catalogue::{
    Booth, Choice, Controls, DailyChallenge, Deed, Demo, Feat, Figure, Game, GameOption, HelpItem,
    HelpPage, Judge, OptionKey, Results, Rewards, Target, Values, assemble,
};
use crate::core::{
    Button, Control, Edition, Fields, GameId, Input, OptionName, Outcome, Pilot, PilotName, Pilots,
    Rules, RulesVersion, Score, Seat, Seed, Setup, Summary, Ticks, Value,
};
use crate::gfx::{Colour, DrawList, Sprite};
use crate::keys::{ButtonKey, Key, PadButton};
use crate::kit::keys::{DIFFICULTY_KEY, OBSTACLES_KEY};
use crate::text::{Message, Text};
use crate::ui::booth::{BoothColours, Panels};
use crate::ui::{Ending, FIELD, View, ViewContext};

const LONG: OptionName = OptionName("long");
const NUT: OptionName = OptionName("nut");
const THROW: Button = Button("throw");
const THROW_KEY: ButtonKey = ButtonKey {
    button: THROW,
    label: Message::unlisted("Throw"),
    default: Key::at('Z'),
    on_pad: PadButton::A,
};

/// A throw is 1 point under rules 1, and 10 under rules 2.
pub static GAME: Game = entry(RulesVersion(2));
/// The same game in the version before.
pub static UNDER_RULES_1: Game = entry(RulesVersion(1));

const fn entry(rules: RulesVersion) -> Game {
    Game {
        id: GameId::new("coconut"),
        booth: Booth {
            name: Message::unlisted("Coconut Shy"),
            short_name: Message::unlisted("Coconut Shy"),
            is_main_attraction: false,
            blurb: Message::unlisted("Throw as often as you can."),
            stall: Sprite::Booth,
            picture: Sprite::ShowBricks,
            tune: Tune::Title,
            demo: Demo { order: 9, skip: Ticks::ZERO },
        },
        help: &[&HELP],
        rules_version: rules,
        start: |setup, seed| assemble::<_, ShyView, ShyJudge>(Shy::new, pilots, setup, seed),
        controls: Controls {
            directions: &[],
            buttons: &[(&THROW_KEY, THROW_KEY.label)],
            ..Controls::ONE_PLAYER_STEERING
        },
        options: &OPTIONS,
        option_pages: &[],
        more_pilots: &[],
        levels: None,
        results: Results {
            edition: |_, rules| Edition(rules.0),
            ..Results::by_score(
                Figure { name: "throws", label: Message::unlisted("Throws") },
                |_| "thrown".into(),
            )
        },
        rewards: Rewards { feats: &FEATS, ..Rewards::FOR_WINS },
        daily: Some(DailyChallenge {
            setup: |setup, _| setup,
            describe: |_, _| Text::verbatim("The usual nuts"),
            targets: |_, _| [10, 50, 100].map(|score| Target::Score(Score(score))),
        }),
        party: &[],
    }
}

static FEATS: [&Feat; 1] = [&FIRST_THROW];
static FIRST_THROW: Feat = Feat::new(
    "first-throw",
    Message::unlisted("First Throw"),
    Sprite::Ball,
    Message::unlisted("Throw."),
);

#[derive(Clone, Default)]
struct ShyJudge;

impl Judge<Shy> for ShyJudge {
    fn watch(&mut self, game: &Shy, _: &[<Shy as Rules>::Event], deeds: &mut Vec<Deed>) {
        deeds.extend(Deed::feats_among([(&FIRST_THROW, game.summary().score > Score(0))]));
    }
}

const HELP: HelpPage = HelpPage {
    name: Message::unlisted("Coconuts"),
    items: || {
        vec![HelpItem::of_sprite(
            Message::unlisted("Coconut"),
            Message::unlisted("Hit it."),
            Sprite::Ball,
        )]
    },
    tip: Message::unlisted("Keep throwing."),
};

const OPTIONS: [GameOption; 2] = [
    GameOption {
        name: LONG,
        label: Message::unlisted("Long"),
        about: "four seconds in place of two",
        help: None,
        term: None,
        values: Values::Switch,
        key: Some(OptionKey::InLobby(&DIFFICULTY_KEY)),
    },
    GameOption {
        name: NUT,
        label: Message::unlisted("Nut"),
        about: "what to throw at",
        help: None,
        term: None,
        values: Values::OneOf {
            choices: &[
                Choice::new("big", Message::unlisted("Big")),
                Choice::new("small", Message::unlisted("Small"))
                    .in_titles(Message::unlisted("small")),
            ],
            default: "big",
            for_autopilot: None,
        },
        key: Some(OptionKey::InLobby(&OBSTACLES_KEY)),
    },
];

#[derive(Clone)]
struct Shy {
    worth: u64,
    length: Ticks,
    time: Ticks,
    /// The tick of each.
    throws: Vec<i64>,
}

impl Shy {
    fn new(setup: &Setup, _: Seed) -> Self {
        let worth = if setup.rules_version == RulesVersion(1) { 1 } else { 10 };
        let length = Ticks::seconds(if setup.options.is_on(LONG) { 4 } else { 2 });
        Self { worth, length, time: Ticks::ZERO, throws: Vec::new() }
    }
}

impl Rules for Shy {
    type Event = ();

    fn input(&mut self, input: Input) {
        if input == Input::down(Control::Press(THROW)) {
            self.throws.push(self.time.0.into());
        }
    }

    fn tick(&mut self, _: &mut Vec<()>) {
        if !self.is_waiting() && self.time < self.length {
            self.time.advance();
        }
    }

    fn summary(&self) -> Summary {
        let outcome = if self.time < self.length { Outcome::Unfinished } else { Outcome::Won };
        Summary { outcome, score: Score(self.worth * self.throws.len() as u64), time: self.time }
    }

    fn figures(&self) -> Fields {
        let count = Value::from(self.throws.len() as u32);
        [("throws", count), ("at", Value::Numbers(self.throws.clone().into()))].into()
    }

    fn is_waiting(&self) -> bool {
        self.throws.is_empty()
    }
}

#[derive(Default)]
struct ShyView;

impl View<Shy> for ShyView {
    fn react(&mut self, _: &Shy, _: &[()], _: &mut Vec<Cue>) {}

    fn age(&self) -> Ticks {
        Ticks::ZERO
    }

    fn draw_field(&self, _: &Shy, _: &ViewContext, list: &mut DrawList) {
        list.fill(FIELD, Colour::Night);
    }

    fn panels<'a>(&'a self, _: &'a Shy, context: &'a ViewContext) -> Panels<'a> {
        Panels {
            colours: BoothColours::BLUE,
            left: vec![context.record_plaque()],
            ..Panels::default()
        }
    }

    fn draw_ghost(_: &Shy, _: &mut DrawList) {}

    fn ending(&self, _: &Shy) -> Ending {
        Ending {
            headline: Message::unlisted("TIME!").into(),
            cause: Text::NONE,
            hold: Ticks::millis(100),
        }
    }
}

/// Throws once a second.
struct Thrower;

impl Pilot<Shy> for Thrower {
    fn act(&mut self, game: &Shy, inputs: &mut Vec<Input>) {
        if game.time.0.is_multiple_of(Ticks::PER_SECOND) {
            inputs.extend(Input::tap(Seat::FIRST, Control::Press(THROW)));
        }
    }
}

fn pilots(_: &Setup, autopilot: Option<PilotName>, _: Seed) -> Pilots<Shy> {
    if autopilot.is_some() { vec![Box::new(Thrower)] } else { Vec::new() }
}
