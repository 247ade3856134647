//! Every screen in every layout, with each device's prompts, in English and in a longer language.
//!
//! With `SHOW_SCREENS=1` it leaves a picture of each in `target/screens/`.

use std::collections::BTreeSet;

use super::accessibility::contrast;
use super::screens::{crowded_home, each_screen, ordinary_home};
use super::*;
use crate::gfx::{Canvas, DrawList, Font, Label, Look, Palette, Rect, Spot};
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

/// The screens that show a file's name, an error's cause or a level in the editor, as they stand.
const WITH_OWN_TEXT: [&str; 2] = ["editor-", "bad-code"];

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
        let lacks_glyph = |it| Font::Small.lacks(it) || Font::Large.lacks(it);
        let checks = [
            (label.text.chars().any(lacks_glyph), "has a missing glyph"),
            (label.text.ends_with('…') && list.language == Language::English, "is cut"),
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

/// The made-up language has no Latin letters. Initials are capitals, and keys have their own names.
/// A party's link is the same in every language.
fn words_outside_the_catalogue(list: &DrawList) -> Vec<String> {
    let is_english = |word: &&str| {
        word.chars().any(|it| it.is_ascii_lowercase()) && Key::from_us_name(word).is_none()
            || word.len() > 3 && word.chars().all(|it| it.is_ascii_uppercase())
    };
    let mut labels = readable(list);
    labels.retain(|label| !["party.test:7777/", "#k7m2-x9q4t-w3bde"].contains(&&*label.text));
    let words = labels.iter().flat_map(|it| it.text.split(|it: char| !it.is_alphanumeric()));
    words.filter(is_english).map(|word| format!("{word:?} is not from the catalogue")).collect()
}

fn faults_in(home: fn() -> Home, languages: &[Language]) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    each_screen(home, |screen, visit| {
        for (layout, room, device) in LAYOUTS {
            // The editor asks for a keyboard.
            if device.pad_style().is_some() && screen.starts_with("editor") {
                continue;
            }
            for &language in languages {
                visit.on(room, device).arcade.context().language = language;
                let (list, actions) = (visit.arcade.draw(), visit.arcade.actions());
                let mut found = faults_of_text(&list, visit.arcade.palette());
                found.extend(faults_of_targets(&list, room));
                let ends = [0, i32::MAX].map(|offset| visit.arcade.draw_scrolled(Some(offset)));
                let spots = [ends[0].spots(), ends[1].spots()].concat();
                let missed =
                    actions.iter().filter(|it| !is_in_reach(it, &actions, &spots, list.look));
                found.extend(missed.map(|action| format!("{:?} is out of reach", action.id)));
                if language == Language::MadeUp
                    && !WITH_OWN_TEXT.iter().any(|it| screen.starts_with(it))
                {
                    found.extend(words_outside_the_catalogue(&list));
                }
                let name = format!("{layout}-{language:?}/{screen}");
                faults.extend(found.iter().map(|fault| format!("{name}: {fault}")));
                if std::env::var_os("SHOW_SCREENS").is_some() && languages.len() > 1 {
                    let picture = Canvas::of(&list).to_png(visit.arcade.palette(), 1).unwrap();
                    let path = crate::testing::in_project(&format!("target/screens/{name}.png"));
                    disk().write(&path, &picture).unwrap();
                }
            }
        }
    });
    faults
}

#[test]
fn every_screen_fits_and_can_be_worked_in_each_layout_and_language() {
    let faults = faults_in(ordinary_home, &[Language::English, Language::MadeUp]);
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn every_screen_holds_the_widest_scores_and_names_of_keys() {
    let faults = faults_in(crowded_home, &[Language::English]);
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}
