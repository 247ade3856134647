//! Every screen in every layout and language, with each device's prompts.
//!
//! With `SHOW_SCREENS=de` it checks only that language, and leaves its pictures in `target/screens/`.

use std::collections::{BTreeSet, HashSet};

use super::accessibility::contrast;
use super::screens::{crowded_home, each_screen, ordinary_home};
use super::*;
use crate::gfx::{Canvas, DrawList, Label, Look, Palette, Rect, Spot, can_show};
use crate::keys::{Action, ActionId, Kind, Offer, PadStyle};
use crate::text::Language;

const LAYOUTS: [(&str, Point, Device); 8] = [
    ("keys", DESKTOP, Device::Keyboard),
    ("mouse", DESKTOP, Device::Mouse),
    ("pad", DESKTOP, Device::Pad(PadStyle::PlayStation)),
    ("sideways", SIDEWAYS, Device::Touch),
    ("phone", PHONE, Device::Touch),
    ("small-phone", SMALL_PHONE, Device::Touch),
    ("phone-with-bars", Point::new(390, 664), Device::Touch),
    ("tall-keys", Point::new(600, 1000), Device::Keyboard),
];

/// The screens that show a file's name, a level in the editor or a language's name, as they stand.
const WITH_OWN_TEXT: [&str; 2] = ["editor-", "languages"];
/// Screens that are to show whole on a desktop, though they would scroll sooner than overflow.
const NEVER_SCROLLED: [&str; 5] = ["shop", "offer", "brushes", "editor-bricks", "editor-empty"];

fn readable(list: &DrawList) -> Vec<&Label> {
    list.labels().iter().filter(|it| !it.dimmed && !it.text.trim().is_empty()).collect()
}

fn overlap(one: Rect, other: Rect) -> bool {
    !one.intersection(other).is_empty()
}

/// Text that runs over a panel's edge or the scenery lacks contrast too.
fn faults_of_text(list: &DrawList, palette: Palette) -> Vec<String> {
    let (canvas, mut labels, screen) = (Canvas::of(list), readable(list), list.look.area);
    labels.retain(|label| !label.is_in_field);
    let rgb = |at: Point| canvas.pixels()[(at.y * screen.w + at.x) as usize].rgb(palette);
    let mut faults = Vec::new();
    for area in list.overflows() {
        let inside = labels.iter().find(|label| overlap(label.place, *area));
        faults.push(format!("{area:?} overflows, at {:?}", inside.map(|label| &label.text)));
    }
    for (index, label) in labels.iter().enumerate() {
        let (ink, Rect { x, y, w, h }) = (label.colour.rgb(palette), label.place);
        let pixels = (y..y + h).flat_map(|y| (x..x + w).map(move |x| Point::new(x, y)));
        let scrolled = list.scrolled().map(|it| it.window).filter(|&it| overlap(it, label.place));
        let window = scrolled.unwrap_or(screen);
        let mut beside = pixels
            .filter(|&at| rgb(at) == ink)
            .flat_map(|at| [at.moved(-1, 0), at.moved(1, 0), at.moved(0, -1), at.moved(0, 1)])
            .filter(|&at| window.contains(at) && !label.is_outlined);
        let checks = [
            (!can_show(&label.text), "has a missing glyph"),
            (label.text.ends_with('…') && list.look.language != Language::MADE_UP, "is cut"),
            (labels[..index].iter().any(|other| overlap(other.place, label.place)), "overlaps"),
            (beside.any(|at| rgb(at) != ink && contrast(ink, rgb(at)) < 4.5), "lacks contrast"),
            (label.is_clipped && list.scrolled().is_none(), "is clipped"),
        ];
        faults
            .extend(checks.iter().filter(|it| it.0).map(|it| format!("{:?} {}", label.text, it.1)));
    }
    faults
}

fn faults_of_targets(list: &DrawList, room: Point) -> Vec<String> {
    let (mut faults, spots) = (Vec::new(), list.spots());
    for (index, spot) in spots.iter().enumerate() {
        let least_side = spot.area.w.min(spot.area.h) * room.x / list.look.area.w;
        let checks = [
            (list.look.is_touch() && !spot.is_clipped && least_side < 44, "is too small"),
            (spot.is_clipped && list.scrolled().is_none(), "is out of sight"),
            (spots[..index].iter().any(|other| overlap(other.area, spot.area)), "covers another"),
            (spot.name.is_empty() && !spot.is_clipped, "has no name"),
        ];
        let name =
            if spot.name.is_empty() { format!("{:?}", spot.action) } else { spot.name.clone() };
        faults.extend(checks.iter().filter(|it| it.0).map(|it| format!("button {name} {}", it.1)));
    }
    faults
}

/// `spots` are those of the screen, scrolled to each end.
fn is_in_reach(action: &Action, all: &[Action], spots: &[Spot], look: Look) -> bool {
    let has_spot = |id| spots.iter().any(|spot| spot.action == id);
    let is_item = |id| {
        matches!(id, ActionId::Select(_) | ActionId::Open(_) | ActionId::Move(_))
            || all.iter().any(|it| it.id == id && it.offer == Offer::Drawn)
    };
    let by_more =
        || all.iter().any(|it| it.id == ActionId::More && is_in_reach(it, all, spots, look));
    match (look.device, action.offer) {
        (_, Offer::UnderMore) => by_more(),
        (_, Offer::Shortcut) => true,
        (Device::Keyboard | Device::Pad(_), Offer::Drawn) => all.iter().any(Action::is_arrows),
        (Device::Keyboard, _) => action.all_keys().next().is_some(),
        (Device::Pad(_), _) => {
            let first = |button| all.iter().find(|it| it.pad_buttons.contains(button));
            action.is_arrows() || action.pad_buttons.first().and_then(first) == Some(action)
        }
        (_, Offer::Prompt | Offer::Drawn) => has_spot(action.id),
        // A finger taps the items themselves, or works on the field.
        (_, Offer::KeysOnly) if action.kind != Kind::Back => {
            spots.iter().any(|spot| spot.action == action.id || is_item(spot.action))
                || look.has_field
        }
        (_, Offer::KeysOnly) => has_spot(action.id) || has_spot(ActionId::Open(0)),
    }
}

fn actions_out_of_reach(visit: &Visit, list: &DrawList) -> Vec<String> {
    let (actions, mut spots) = (visit.arcade.actions(), list.spots().to_vec());
    for end in [0, i32::MAX].into_iter().filter(|_| list.scrolled().is_some()) {
        spots.extend_from_slice(visit.arcade.draw_scrolled(Some(end)).spots());
    }
    let missed = actions.iter().filter(|it| !is_in_reach(it, &actions, &spots, list.look));
    missed.map(|action| format!("{:?} is out of reach", action.id)).collect()
}

/// The made-up language has no Latin letters. Initials are capitals, and keys have their own names.
/// A party's link is the same in every language.
fn words_outside_the_catalogue(list: &DrawList) -> Vec<String> {
    let is_english = |word: &&str| {
        word.chars().any(|it| it.is_ascii_lowercase()) && Key::from_us_name(word).is_none()
            || word.len() > 3 && word.chars().all(|it| it.is_ascii_uppercase())
    };
    let mut labels = readable(list);
    let as_they_stand = ["party.test:7777/", "#k7m2-x9q4t-w3bde", Language::MADE_UP.name()];
    labels.retain(|label| !as_they_stand.contains(&&*label.text));
    let words = labels.iter().flat_map(|it| it.text.split(|it: char| !it.is_alphanumeric()));
    words.filter(is_english).map(|word| format!("{word:?} is not from the catalogue")).collect()
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}

/// A piece of a word is neither one of the language's, nor a player's own text, which `english` shows too.
fn broken_words(list: &DrawList, vocabulary: &HashSet<&str>, english: &str) -> Vec<String> {
    let labels = readable(list).into_iter().filter(|it| !it.is_in_field);
    let words = labels.flat_map(|label| words_in(&label.text));
    let is_piece = |word: &&str| {
        !vocabulary.is_empty() && !vocabulary.contains(word) && !english.contains(word)
    };
    words.filter(is_piece).map(|it| format!("a word is broken, at {it:?}")).collect()
}

fn unwanted_scrolling(list: &DrawList, screen: &str, layout: &str) -> Option<String> {
    let must_fit = layout == "keys"
        && list.look.language != Language::MADE_UP
        && NEVER_SCROLLED.iter().any(|it| screen.contains(it));
    (must_fit && list.scrolled().is_some()).then(|| "it scrolls".into())
}

fn leave_picture(name: &str, list: &DrawList, palette: Palette) {
    let path = crate::testing::in_project(&format!("target/screens/{name}.png"));
    disk().write(&path, &Canvas::of(list).to_png(palette, 1).unwrap()).unwrap();
}

/// Checks screens in some languages, and gathers their faults.
struct Inspection {
    /// Each language, with all the words of its messages.
    languages: Vec<(Language, HashSet<&'static str>)>,
    leaves_pictures: bool,
    faults: BTreeSet<String>,
}

impl Inspection {
    fn new(languages: impl Iterator<Item = Language>) -> Self {
        let shown = std::env::var("SHOW_SCREENS").ok();
        let mut languages = Vec::from_iter(languages);
        if let Some(code) = &shown {
            let is_shown = |language: &Language| *code == format!("{language:?}");
            let is_known = Language::all().chain([Language::MADE_UP]).any(|it| is_shown(&it));
            assert!(is_known, "SHOW_SCREENS names no language: {code}");
            languages.retain(is_shown);
        }
        let words =
            |language: Language| language.lines().iter().flat_map(|it| words_in(it)).collect();
        let languages = languages.into_iter().map(|it| (it, words(it))).collect();
        Self { languages, leaves_pictures: shown.is_some(), faults: BTreeSet::new() }
    }

    fn check(&mut self, screen: &str, visit: &mut Visit, layouts: &[(&str, Point, Device)]) {
        let has_own_text = WITH_OWN_TEXT.iter().any(|it| screen.contains(it));
        for &(layout, room, device) in layouts {
            // The editor asks for a keyboard.
            if device.pad_style().is_some() && screen.starts_with("editor") {
                continue;
            }
            let english = visit.on(room, device).arcade.draw().words_since(0);
            for (language, vocabulary) in &self.languages {
                visit.arcade.context().language_override = Some(*language);
                let (list, palette) = (visit.arcade.draw(), visit.arcade.palette());
                let mut found = faults_of_text(&list, palette);
                found.extend(faults_of_targets(&list, room));
                found.extend(actions_out_of_reach(visit, &list));
                if *language == Language::MADE_UP && !has_own_text {
                    found.extend(words_outside_the_catalogue(&list));
                }
                found.extend(unwanted_scrolling(&list, screen, layout));
                found.extend(broken_words(&list, vocabulary, &english));
                let name = format!("{language:?}/{layout}/{screen}");
                self.faults.extend(found.iter().map(|fault| format!("{name}: {fault}")));
                if self.leaves_pictures {
                    leave_picture(&name, &list, palette);
                }
            }
            visit.arcade.context().language_override = None;
        }
    }

    fn finds_nothing(self) {
        assert!(self.faults.is_empty(), "\n{}", Vec::from_iter(self.faults).join("\n"));
    }
}

#[test]
fn every_screen_fits_and_can_be_worked_in_each_layout_and_language() {
    let mut inspection = Inspection::new(Language::all().chain([Language::MADE_UP]));
    each_screen(ordinary_home, |screen, visit| inspection.check(screen, visit, &LAYOUTS));
    inspection.finds_nothing();
}

#[test]
fn every_screen_holds_the_widest_scores_and_names_of_keys() {
    let mut inspection = Inspection::new([Language::ENGLISH].into_iter());
    inspection.leaves_pictures = false;
    each_screen(crowded_home, |screen, visit| inspection.check(screen, visit, &LAYOUTS));
    inspection.finds_nothing();
}

/// A step is checked if it shows words that none before it has, in the layouts with the least room.
#[test]
fn every_prize_act_brush_and_level_fits_its_screen_in_each_language() {
    let (mut inspection, mut seen) = (Inspection::new(Language::all()), HashSet::new());
    let (layouts, mut steps) = ([LAYOUTS[0], LAYOUTS[3], LAYOUTS[5]], 0);
    walks::each_step(|walk, visit| {
        let (list, known) = (visit.arcade.draw(), seen.len());
        let labels = readable(&list).into_iter().filter(|label| !label.is_in_field);
        seen.extend(labels.map(|it| {
            (
                walk.to_owned(),
                it.text.replace(|it: char| it.is_ascii_digit() || ".,kMB".contains(it), ""),
            )
        }));
        if seen.len() > known {
            steps += 1;
            inspection.check(&format!("walks/{steps:03}-{walk}"), visit, &layouts);
            visit.on(DESKTOP, Device::Keyboard);
        }
    });
    inspection.finds_nothing();
}
