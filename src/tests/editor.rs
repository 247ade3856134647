use proptest::prelude::*;

use super::*;
use crate::core::Cell;
use crate::games;
use crate::levels::{Document, Place};
use crate::store::read_levels;
use crate::testing::{disk, seeded, set_in};

const BY_HAND: &str = "# My first set.\ngame = \"bricks\"  # not snake\nname = 'Hand'\n\n\
    # Easy.\n[[level]]\ngrid = \"\"\"\n  gg\n\"\"\"\nname   = \"One\" # for now\n\n\
    # Hard.\n[[level]]\nname = \"Two\"\ngrid = 'RR'\n";

fn document(text: &str) -> Document {
    Document::parse(text, &games::ALL.level_formats()).unwrap()
}

pub fn grid(visit: &mut Visit) -> String {
    visit
        .tap("S")
        .home
        .read("new.toml")
        .split("\"\"\"")
        .nth(1)
        .unwrap()
        .trim_start_matches(['\n', '.'])
        .replace('.', " ")
        .lines()
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("/")
}

#[test]
fn a_brick_level_is_made_by_keys_saved_loaded_and_played() {
    let mut visit = launch("");
    visit.tap("E Enter").is_titled("Editor").shows("nothing to break");
    visit.tap("Tab Space Right 2 2 2 B Space").lacks("Not playable");
    visit
        .tap("Enter Enter")
        .type_text("Émile's")
        .tap("Enter Down Down Right Esc Esc")
        .shows("Save your changes?")
        .tap("S");
    visit.until(|visit| visit.sees("|My bricks|1 level|"));
    let blank = "..............\n".repeat(3);
    let expected = format!(
        "game = \"bricks\"\nname = \"My bricks\"\n\n[[level]]\nname = \"Émile's\"\ntime-attack = 10\n\
         grid = \"\"\"\n{blank}...YG.........\n\"\"\"\ndrops = \"\"\"\n{blank}....S.........\n\"\"\"\n"
    );
    assert_eq!(visit.home.read("levels/my-bricks-1.toml"), expected);
    visit.tap("Enter").is_titled("Brick Carnival").shows("Émile's");
}

#[test]
fn a_maze_is_made_by_keys_and_its_faults_show_as_it_is_drawn() {
    let mut visit = launch("edit ~/new.toml --game snake");
    visit.shows("no start").tap("P").is_titled("Editor");
    visit.tap("Tab Space Right Space").lacks("Not playable");
    visit
        .tap("Tab Right Right Space")
        .shows("portal A has no twin")
        .tap("Down Space")
        .lacks("Not playable");
    assert_eq!(grid(&mut visit), "@ A/A");
    visit.close().launch("play snake --levels ~/new.toml").shows("Eat 10");
}

#[test]
fn a_fault_with_a_place_is_marked_on_its_cell() {
    let document = document("game = 'snake'\n[[level]]\nname = 'a = b'\ngrid = '''\n@\n\n...B'''");
    let problem = (document.set().format.check)(&document.set().levels[0].level).unwrap_err();
    assert_eq!(problem.place, Place::Cell { grid: 0, cell: Cell::new(3, 2) });
}

#[test]
fn lines_boxes_mirrors_and_a_held_brush_paint_what_they_show() {
    let cases = [
        ("L Right Right Down Down Space", "G/G/G"),
        ("R Right Right Down Down Space", "GGG/G G/GGG"),
        ("R R Right Right Down Down Enter Up Left X", "GGG/G G/GGG"),
        ("V Space", "G      G"),
        ("Space L Right Esc", "G"),
    ];
    for (keys, expected) in cases {
        assert_eq!(grid(launch("edit ~/new.toml").tap(keys)), expected, "{keys}");
    }
    assert_eq!(
        grid(launch("edit ~/new.toml").down("Space").tap("Right Right").up("Space").tap("Right")),
        "GGG"
    );
}

#[test]
fn one_key_plays_the_level_and_comes_back_with_nothing_scored() {
    let mut visit = launch("edit ~/new.toml");
    visit
        .tap("Space P")
        .is_titled("Brick Carnival")
        .tap("P")
        .wait(1500)
        .tap("Esc")
        .is_titled("Editor");
    visit.tap("P P").send(Event::FocusLost).lacks("Title").tap("Enter");
    while visit.title() != "Editor" {
        visit.tap("P").wait(1000);
        if visit.title() != "Editor" {
            visit.wait(3000);
        }
    }
    let home = visit.close();
    assert!(home.scores().is_empty() && !home.path("recordings").exists());
}

#[test]
fn the_autopilot_reports_on_a_level_while_the_editor_goes_on() {
    let mut visit = launch("edit ~/new.toml");
    visit
        .tap("Space A Right")
        .until(|visit| visit.sees("It can be won: the autopilot won 5 of 5, in about"));
    visit.shows("a fallible pilot won").tap("Space").lacks("It can be won");

    let home = Home::new();
    let mut visit = home
        .write("m.toml", "game = 'snake'\n[[level]]\ngrid = '''\n.@.....#\n########'''")
        .launch("edit ~/m.toml");
    visit.tap("A").until(|visit| visit.sees("It may not be winnable"));
}

#[test]
fn saving_keeps_the_comments_and_order_of_a_file_written_by_hand() {
    for line_end in ["\n", "\r\n"] {
        let (home, text) = (Home::new(), BY_HAND.replace('\n', line_end));
        let mut visit = home.write("h.toml", &text).launch("edit ~/h.toml");
        assert_eq!(visit.tap("S").home.read("h.toml"), text);
        visit.tap("Enter Enter").type_text("!").tap("Enter Esc S");
        assert_eq!(home.read("h.toml"), text.replace("\"One\"", "\"One!\""));
    }
}

#[test]
fn levels_are_added_copied_reordered_and_deleted_with_their_comments() {
    let home = Home::new();
    let mut visit = home.write("h.toml", BY_HAND).launch("edit ~/h.toml");
    visit.tap("Enter Up Up Up Up Right Esc").shows("Level 2 of 2 · One");
    visit
        .tap("Enter Up Up Enter")
        .shows("Level 3 of 3 · One")
        .tap("Enter Up Up Up Enter")
        .shows("Level 4 of 4");
    visit.tap("Enter Up Enter X S").shows("Level 3 of 3");
    let set = set_in(&home.read("h.toml"));
    assert_eq!(
        set.levels.iter().map(|level| level.name.as_str()).collect::<Vec<_>>(),
        ["Two", "One", "One"]
    );
    let text = home.read("h.toml");
    assert!(
        text.find("# Hard.").unwrap() < text.find("# Easy.").unwrap()
            && text.matches("# Easy.").count() == 1
    );
}

#[test]
fn an_unfinished_level_can_be_saved_and_opened_again() {
    let home = launch("edit ~/new.toml --game snake").tap("Space S").close();
    assert!(read_levels(&disk(), &home.path("new.toml"), &games::ALL.level_formats()).is_err());
    home.launch("edit ~/new.toml").shows("no start").lacks("Unsaved");
}

#[test]
fn a_built_in_or_lbreakout_set_opens_as_a_copy_in_the_levels_folder() {
    let (home, theirs) = (Home::new(), super::levels::lbreakout_set());
    home.write("Theirs", &theirs).launch("edit ~/Theirs").tap("Space S");
    home.launch("edit carnival").tap("S");
    assert_eq!(home.read("Theirs"), theirs);
    assert_eq!(set_in(&home.read("levels/theirs-1.toml")).levels[0].name, "Healing");
    let copy = set_in(&home.read("levels/my-carnival-1.toml"));
    assert_eq!(copy.levels, games::bricks::CARNIVAL.read().levels);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_left_alone() {
    let (home, text) = (Home::new(), "game = 'bricks'\n[[level]]\ngrid = 'GZ'");
    let error = home.write("bad.toml", text).try_launch("edit ~/bad.toml", NEW_YEAR).err().unwrap();
    assert!(format!("{error:#}").contains("bad.toml: line 3, column 10: unknown cell"));
    assert_eq!(home.read("bad.toml"), text);
}

#[test]
fn leaving_asks_first() {
    let mut visit = launch("edit ~/new.toml");
    visit.tap("Space Esc Esc").shows("Unsaved").tap("Esc D").is_titled("Pixel Carnival");
    assert!(!visit.home.path("new.toml").exists());
    visit.tap("E").is_titled("Levels");
}

#[test]
fn after_a_kill_or_a_closed_window_the_draft_is_offered_again() {
    let mut killed = launch("edit ~/new.toml");
    killed.tap("Space Right Space").wait(600);
    for home in [killed.kill(), launch("edit ~/new.toml").tap("Space Right Space").close()] {
        home.launch("edit ~/new.toml").shows("There is an unsaved draft").tap("Esc").close();
        let mut visit = home.launch("");
        assert_eq!(grid(visit.tap("E").shows("There is an unsaved draft").tap("Enter")), "GG");
        visit.close().launch("edit ~/new.toml").lacks("unsaved draft");
    }
}

#[test]
fn a_change_from_outside_is_kept_when_the_editor_saves() {
    let home = Home::new();
    let mut visit = home.write("h.toml", BY_HAND).launch("edit ~/h.toml");
    home.write("h.toml", "theirs");
    visit.tap("Space S");
    assert_eq!(home.read("h.toml.1~"), "theirs");
}

fn any_edits() -> impl Strategy<Value = Vec<&'static str>> {
    let edits = "Space,Space,X,Right,Down,Left,Up,Tab,Tab,B,L,R,V,PgDn,Z,Y".split(',');
    let menus = [
        "Up Up Up Enter",
        "Up Up Enter",
        "Up Enter X",
        "Up Up Up Up Right Esc",
        "Down Down Right Esc",
        "Down Down Down Right Esc",
    ];
    prop::collection::vec(prop::sample::select(edits.chain(menus).collect::<Vec<_>>()), 0..60)
}

fn apply(visit: &mut Visit, edits: &[&str]) {
    for edit in edits {
        if edit.contains(' ') {
            // Space ends any shape, so that Enter opens the menu.
            visit.tap("Space Enter");
        }
        visit.tap(edit);
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn undo_restores_any_run_of_edits_and_redo_repeats_it(edits in any_edits()) {
        let home = Home::new();
        let mut visit = home.write("h.toml", BY_HAND).launch("edit ~/h.toml");
        apply(&mut visit, &edits);
        let (undo, redo) = ("Z ".repeat(130), "Y ".repeat(130));
        let edited = visit.tap(&redo).tap("S").home.read("h.toml");
        prop_assert_eq!(visit.tap(&undo).tap("S").home.read("h.toml"), BY_HAND);
        prop_assert_eq!(visit.tap(&redo).tap("S").home.read("h.toml"), edited);
    }

    #[test]
    fn saving_then_loading_changes_nothing_whatever_a_name_holds(
        edits in any_edits(), snake: bool, names in prop::array::uniform3(any_name()),
    ) {
        let mut visit = launch(if snake { "edit ~/new.toml --game snake" } else { "edit ~/new.toml" });
        apply(&mut visit, &edits);
        let saved = document(&visit.tap("S").home.read("new.toml"));
        let mut set = saved.set().clone();
        let first = std::sync::Arc::make_mut(&mut set.levels[0].level);
        [set.name, first.name, first.author] = names;
        let text = saved.render(&set);
        let loaded = document(&crate::levels::decode(text.as_bytes()));
        prop_assert_eq!(loaded.set(), &set);
        prop_assert_eq!(loaded.render(&set), text);
    }
}

fn any_name() -> impl Strategy<Value = String> {
    let awkward =
        prop::sample::select("\"'\\\n\r\t\0#=[\u{7f}\u{a0}\u{feff}é".chars().collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![awkward, any::<char>()], 0..12).prop_map(String::from_iter)
}

#[test]
fn every_piece_of_a_wall_has_a_brush() {
    let kind = games::bricks::levels::BRICK_LEVELS;
    for (index, grid) in kind.format.grids.iter().enumerate() {
        let brushes = kind.tools.brushes().into_iter().filter(|brush| brush.grid == index);
        let painted = std::collections::BTreeSet::from_iter(brushes.map(|brush| brush.symbol));
        assert_eq!(painted, grid.symbols.iter().copied().collect());
    }
}
