//! Which language the arcade speaks, and what stays the same in all of them.

use super::*;
use crate::core::Ticks;
use crate::gfx::can_show;
use crate::text::{Language, Text, plural, text};
use crate::ui::words;

fn language(code: &str) -> Language {
    Language::with_code(code).unwrap()
}

impl Visit {
    fn language(&mut self) -> &'static str {
        self.arcade.context().language().code()
    }

    fn on_a_system_in(&mut self, code: &str) -> &mut Self {
        self.arcade.context().system_language = language(code);
        self
    }
}

#[test]
fn every_language_has_every_message_and_both_fonts_have_its_letters() {
    for code in "en es pt-BR fr de it pl ru tr".split(' ') {
        assert_eq!(language(code).code(), code);
    }
    for language in Language::all().skip(1) {
        let missing = language.lines().iter().filter(|line| line.is_empty()).count();
        assert_eq!((language.lines().is_empty(), missing), (false, 0), "{language:?}");
        for form in language.lines().iter().flat_map(|line| line.split('\t')) {
            assert!(can_show(form), "{form:?}");
        }
    }
}

#[test]
fn the_first_preferred_language_that_the_game_has_is_taken() {
    for (preferred, code) in [
        ("de-AT", "de"),
        ("ja-JP ru en", "ru"),
        ("en-GB de", "en"),
        ("pt-PT", "pt-BR"),
        ("PT-br", "pt-BR"),
        ("es-419", "es"),
        ("C de-DE", "en"),
        ("POSIX fr", "en"),
        ("ja zh-Hans", "en"),
        ("", "en"),
    ] {
        assert_eq!(Language::best_for(preferred.split(' ')).code(), code, "{preferred}");
    }
}

#[test]
fn the_flag_overrides_the_setting_which_overrides_the_system_and_is_not_saved() {
    let home = Home::new();
    assert_eq!(home.launch("").on_a_system_in("pl").language(), "pl");
    home.write("settings.toml", "language = \"PT_br\"\n");
    assert_eq!(home.launch("").on_a_system_in("pl").language(), "pt-BR");
    let mut visit = home.launch("play snake --language tr");
    assert_eq!(visit.on_a_system_in("pl").language(), "tr");
    visit.close();
    assert_eq!(home.launch("").language(), "pt-BR");
}

#[test]
fn an_unknown_language_in_the_file_costs_only_that_setting() {
    let home = Home::new();
    let mut visit = home.write("settings.toml", "language = \"elvish\"\nspeed = 50\n").launch("");
    visit.wait(100).shows("line 1: language must be");
    assert_eq!((visit.language(), visit.arcade.settings().speed.percent()), ("en", 50));
}

#[test]
fn a_choice_in_the_settings_applies_at_once_is_kept_and_can_go_back_to_the_system() {
    const TO_THE_LIST: &str = "O Down Down Down Down Down Down Down Down Down Enter";
    let home = Home::new();
    let mut visit = home.launch("--language en");
    visit.tap(TO_THE_LIST).shows("model-translated").tap("Down Left Enter");
    visit.is_titled("Einstellungen").close();
    let mut visit = home.launch("");
    assert_eq!(visit.on_a_system_in("it").language(), "de");
    assert_eq!(visit.tap(TO_THE_LIST).tap("Up Enter").language(), "it");
}

#[test]
fn plurals_follow_the_language() {
    let forms = |code, counts: &[u32]| {
        let form = |&count| {
            let points = plural!("{count} point", "{count} points", count = count);
            points
                .in_language(language(code))
                .trim_start_matches(|it: char| !it.is_alphabetic())
                .to_owned()
        };
        Vec::from_iter(counts.iter().map(form)).join(" ")
    };
    assert_eq!(
        forms("ru", &[1, 2, 5, 11, 21, 112, 1001, 1022]),
        "очко очка очков очков очко очков очко очка"
    );
    assert_eq!(
        forms("pl", &[1, 2, 5, 12, 21, 22, 101]),
        "punkt punkty punktów punktów punktów punkty punktów"
    );
    assert_eq!(forms("fr", &[0, 1, 2, 101]), "point point points points");
    assert_eq!(forms("es", &[0, 1, 2]), "puntos punto puntos");
}

#[test]
fn numbers_and_dates_follow_the_language() {
    let values =
        [words::seconds(Ticks::millis(67_250)), words::date(jiff::civil::date(2027, 1, 2))];
    for (code, wanted) in [
        ("en", "67.25 2027-01-02"),
        ("de", "67,25 02.01.2027"),
        ("fr", "67,25 02/01/2027"),
        ("tr", "67,25 02.01.2027"),
    ] {
        assert_eq!(Text::joined(values.clone(), " ").in_language(language(code)), wanted);
    }
}

#[test]
fn the_first_of_a_month_is_an_ordinal_where_the_language_has_it_so() {
    for (code, wanted) in [("fr", " 1er janvier "), ("it", " 1º gennaio "), ("pl", " 1 stycznia ")]
    {
        launch(&format!("--language {code}")).tap("T").shows(wanted);
    }
}

#[test]
fn a_screen_reader_can_tell_the_arrow_to_the_page_before_from_the_way_out() {
    for language in Language::all() {
        assert_ne!(text!("Previous").in_language(language), text!("Back").in_language(language));
    }
}

#[test]
fn a_download_that_is_not_a_whole_language_is_refused() {
    let whole = miniz_oxide::deflate::compress_to_vec_zlib(b"eins\nzwei", 6);
    for bytes in [&b"<h1>Not found</h1>"[..], b"", &whole[..whole.len() - 1]] {
        assert!(!language("de").install(bytes));
    }
}

#[test]
fn a_built_in_levels_name_is_translated_and_a_players_own_of_the_same_name_is_not() {
    let home = Home::new();
    home.launch("play bricks --language de").wait(300).lacks("Big Top");
    home.write("a.toml", "game = 'bricks'\n[[level]]\nname = 'Big Top'\ngrid = 'GG'");
    home.launch("play bricks --language de --levels ~/a.toml").wait(300).shows("|Big Top|");
}
