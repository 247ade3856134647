use super::*;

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
