use super::*;

pub(super) fn made_up(english: &str) -> String {
    // Each letter is about as wide as the Latin one in its place.
    const SMALL: &str = "аьсбегдніјкімпорчгѕтцчмхуз";
    const CAPITALS: &str = "АВСБЕГЭНІЈКГМИОРЄЯЅТЦУШХЧЗ";
    let (mut words, mut is_in_a_name, mut owed) = (String::new(), false, 0);
    for character in english.chars() {
        is_in_a_name = character == '{' || (is_in_a_name && character != '}');
        if is_in_a_name || !character.is_ascii_alphabetic() {
            words.push(character);
            owed += if character == ' ' { 40 } else { 0 };
            continue;
        }
        let letters = if character.is_ascii_lowercase() { SMALL } else { CAPITALS };
        let place = usize::from(character.to_ascii_lowercase() as u8 - b'a');
        owed += 40;
        words.extend(std::iter::repeat_n(letters.chars().nth(place).unwrap(), 1 + owed / 100));
        owed %= 100;
    }
    words
}

fn points(count: u32) -> Text {
    plural!("{count} point", "{count} points", count = count)
}

#[test]
fn a_plural_follows_its_count() {
    assert_eq!(
        [0, 1, 2].map(|count| points(count).to_string()),
        ["0 points", "1 point", "2 points"]
    );
}

#[test]
fn braces_in_a_players_text_stay_as_they_are() {
    let text = text!("{won} of {all}", won = Text::verbatim("{all}"), all = points(3));
    assert_eq!(text.to_string(), "{all} of 3 points");
}

#[test]
fn a_list_leaves_out_what_is_empty() {
    assert_eq!(Text::joined([points(1), Text::NONE, 7.into()], ", ").to_string(), "1 point, 7");
    assert!(Text::joined([Text::NONE], ", ").is_empty());
}

#[test]
fn the_made_up_language_is_longer_and_has_no_latin_but_for_values() {
    let text = text!("{won} of {all}", won = Text::verbatim("JO"), all = points(3));
    assert_eq!(text.in_language(Language::MADE_UP), "JO огг 3 рооіпптѕ");
}

#[test]
fn a_score_is_whole_below_a_billion_and_has_three_places_from_there() {
    let scores = [999_999_999, 1_000_000_000, 1_011_788_035, 999_999_999_999, u64::MAX];
    assert_eq!(
        scores.map(|points| Text::from(crate::core::Score(points)).to_string()),
        ["999999999", "1.000B", "1.011B", "999.999B", "18.446E"]
    );
}
