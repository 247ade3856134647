//! What every release stored still reads as it did.

use super::*;

const FORMATS: [&str; 2] = ["v1", "v2"];

#[test]
fn the_scores_of_every_format_are_listed_whole() {
    for format in FORMATS {
        let (shell, scores) = (Shell::new(), fixture(&format!("{format}/scores.bin")));
        assert_eq!(
            (shell.run("scores").out.as_str(), shell.json("scores")),
            ("No scores yet.\n", vec![])
        );
        shell.write("data/scores.bin", &scores).write("data/scores.bin.spare", &scores);
        assert_eq!(shell.json("scores"), expected(&format!("{format}/scores.jsonl")));
        assert!(shell.run("scores").out.contains("bricks, carnival\n Place  Name"));
    }
}

#[test]
fn the_tables_of_parade_and_of_twists_are_listed_whole() {
    let (shell, scores) = (Shell::new(), fixture("v2/scores-parade-twists.bin"));
    shell.write("data/scores.bin", &scores).write("data/scores.bin.spare", &scores);
    assert_eq!(shell.json("scores"), expected("v2/scores-parade-twists.jsonl"));
}

#[test]
fn the_tables_of_challenges_and_of_pairs_come_out_of_an_export_whole_with_their_recordings() {
    let shell = Shell::new();
    shell.write("all.export", fixture("v2/challenges-and-pairs.export"));
    assert_eq!(shell.run("import all.export").status, 0);
    let mut scores = shell.json("scores");
    for score in &mut scores {
        score["recording"] = score["recording"].is_string().into();
    }
    assert_eq!(scores, expected("v2/challenges-and-pairs.jsonl"));
}

#[test]
fn the_codes_of_later_rules_give_the_results_of_their_recordings() {
    let (shell, runs) = (Shell::new(), expected("v2/recordings.jsonl"));
    let codes = String::from_utf8(fixture("v2/codes-later-rules.txt")).unwrap();
    let names = ["parade2-all-stars", "parade2-daily", "duel3-four", "bricks3-pair", "party-duel"];
    assert_eq!(codes.lines().count(), names.len());
    for (code, name) in codes.lines().zip(names) {
        let mut run = shell.write("code.txt", code).json("verify code.txt").remove(0);
        run["file"] = format!("recordings/{name}.rec").into();
        assert!(runs.contains(&run), "{run}");
    }
}

#[test]
fn the_recordings_of_every_format_still_give_their_results() {
    for format in FORMATS {
        let (shell, expected) = (Shell::new(), expected(&format!("{format}/recordings.jsonl")));
        let files: Vec<&str> = expected.iter().map(|run| run["file"].as_str().unwrap()).collect();
        for file in &files {
            shell.write(file, fixture(&format!("{format}/{file}")));
        }
        assert_eq!(shell.json(&format!("verify {}", files.join(" "))), expected);
    }
}

#[test]
fn the_level_files_of_every_format_read_as_they_did() {
    let shell = Shell::new();
    for (file, game, variant) in [
        ("v1/bricks", "bricks", "sampler#c7607879"),
        ("v1/snake", "snake", "sampler#54f6b216"),
        ("v2/bricks", "bricks", "every-piece#e8a69233"),
        ("v2/snake", "snake", "starts#cee5447e"),
        ("v2/twists", "snake", "twists#5e3fd1f9"),
    ] {
        shell.write("set.toml", fixture(&format!("{file}.toml")));
        assert_eq!(
            shell.json(&format!("simulate {game} --levels set.toml"))[0]["variant"],
            variant
        );
    }
}
