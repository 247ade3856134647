//! A set's id follows how it plays, and not how its file looks.

use super::*;

/// Stored score tables are named by these.
#[test]
fn ids_never_change_between_versions() {
    assert_eq!(bricks_in(BRICKS).id, "café-set#a32e1f50");
    assert_eq!(mazes_in(SNAKE).id, "café-mazes#f0ab4838");
    assert_eq!(bricks_in(&lbreakout_set()).id, "untitled#b36e225d");
}

#[test]
fn any_edit_that_affects_play_changes_the_id() {
    for (old, new) in [
        ("RRYY", "RYYY"),
        (".18.", ".17."),
        ("..E", "..M"),
        ("= 10", "= 11"),
        ("power-ups = false", ""),
        ("ufo = true", ""),
        ("extra-life = true", ""),
        ("ufo = true", "boss = 'phantom'"),
        ("# optional", "\npace = 'wild'"),
        ("# optional", "\nlbreakout = true"),
        (".18.", ".1O."),
    ] {
        assert_ne!(bricks_in(&edited(BRICKS, old, new)).id, bricks_in(BRICKS).id, "{old}");
    }
    for (old, new) in [("###", "##."), (".@.", "..@"), ("= 7", "= 8"), ("wrap = true", "")] {
        assert_ne!(mazes_in(&edited(SNAKE, old, new)).id, mazes_in(SNAKE).id, "{old}");
    }
    assert_ne!(bricks_in(&edited(&lbreakout_set(), "+?", "+.")).id, bricks_in(&lbreakout_set()).id);
}

#[test]
fn reformatting_a_file_or_renaming_a_level_keeps_the_id() {
    for (old, new) in [
        ("# optional", "\n\n# A comment."),
        ("time-attack = 10", "time-attack=10\nufo = false"),
        ("..RRYYGGYYRR..", "  ..rryyggyyrr"),
        ("Big top", "Tent"),
        ("# optional", "\nworld = 'moon'"),
    ] {
        assert_eq!(bricks_in(&edited(BRICKS, old, new)).id, bricks_in(BRICKS).id, "{old}");
    }
}

#[test]
fn a_players_set_cannot_take_the_id_of_a_built_in_one() {
    assert_ne!(bricks_in(&edited(BRICKS, "Café set", "carnival")).id, games::bricks::CARNIVAL.id);
}
