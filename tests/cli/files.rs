//! The commands that read and write recordings, levels, codes and exports.

use super::*;

#[test]
fn a_bad_data_folder_or_score_file_is_named_and_nothing_is_lost() {
    let shell = Shell::new();
    shell.write("file", "mine").fails("scores --data-dir file", 1, "file");
    shell.write("data/scores.bin", "").write("data/scores.bin.spare", fixture("v1/scores.bin"));
    let answer = shell.run("scores --json");
    assert!(answer.status == 0 && answer.err.contains("scores.bin was damaged"));
    assert_eq!(
        (lines(&answer.out), shell.read("file")),
        (expected("v1/scores.jsonl"), b"mine".into())
    );
}

#[test]
fn a_recorded_game_verifies_without_its_level_file_and_a_bad_one_does_not_hide_it() {
    let shell = Shell::new();
    shell.write("set.toml", "game = 'bricks'\n[[level]]\ngrid = 'GG'");
    let mut played = shell.json("simulate bricks --levels set.toml --record a.rec").remove(0);
    shell.write("set.toml", "").write("cut.rec", &shell.read("a.rec")[..40]);
    played["file"] = "a.rec".into();
    let answer = shell.run("verify cut.rec a.rec --json");
    let cut = json!({"file": "cut.rec", "error": "cut.rec: it is cut short or altered: its checksum is wrong"});
    assert_eq!((answer.status, lines(&answer.out)), (1, vec![cut, played]));
    shell.fails("replay cut.rec", 1, "cut.rec: it is cut short");
    shell.fails("play --ghost nowhere.rec", 1, "cannot read nowhere.rec");
    shell.fails("check a.rec", 1, "a.rec is a recording");
}

#[test]
fn replay_writes_an_animation_with_no_display_and_replaces_no_other_kind_of_file() {
    let shell = Shell::new();
    shell.write("mine.toml", "mine").json("simulate sprint --seed 1 --record a.rec");
    assert_eq!(shell.run("replay a.rec --gif a.gif --seconds 2").status, 0);
    let gif = shell.read("a.gif");
    let decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (480, 270));
    assert_eq!(decoder.into_iter().map(|frame| frame.unwrap().delay).sum::<u16>(), 200);
    shell.fails("replay a.rec --gif a.rec", 1, "another kind of file");
    shell.fails("simulate sprint --record mine.toml", 1, "another kind of file");
}

#[test]
fn check_reports_on_each_file_with_line_and_column() {
    let shell = Shell::new();
    shell
        .write("good.toml", "game = 'snake'\n[[level]]\ngrid = '@'")
        .write("bad.toml", "game = 'snake'\n[[level]]\ngrid = '@A'");
    let answer = shell.run("check bad.toml good.toml --json");
    let bad =
        json!({"file": "bad.toml", "error": "bad.toml: line 3, column 10: portal A has no twin"});
    let good =
        json!({"file": "good.toml", "game": "snake", "levels": 1, "skipped": 0, "warnings": []});
    assert_eq!((answer.status, lines(&answer.out)), (1, vec![bad, good]));
    shell.fails("play bricks --levels good.toml", 1, "holds mazes for snake");
    shell.fails("play bricks --levels nowhere", 1, "no file or set called nowhere");
}

#[test]
fn check_warns_of_a_start_that_is_walled_in() {
    let shell = Shell::new();
    shell.write("a.toml", "game = 'snake'\n[[level]]\ngrid = '''\n@.#@#\n..###'''");
    let report = &shell.json("check a.toml")[0];
    assert_eq!(report["levels"], 1);
    assert_eq!(report["warnings"], json!(["level 1: Duel skips this maze: a start is walled in"]));
}

#[test]
fn an_enlarged_animation_has_the_same_pixels_as_squares() {
    let shell = Shell::new();
    shell.json("simulate bricks --seed 1 --level 1 --record a.rec");
    let [small, large] = [1, 8].map(|scale| {
        let arguments = format!("replay a.rec --gif a.gif --from 5 --seconds 1 --scale {scale}");
        assert_eq!(shell.run(&arguments).status, 0);
        let gif = std::io::Cursor::new(shell.read("a.gif"));
        gif::DecodeOptions::new().read_info(gif).unwrap().into_iter().map(Result::unwrap)
    });
    let same = small.zip(large).filter(|(small, large)| {
        let widen = |row: &[u8]| row.iter().flat_map(|&pixel| [pixel; 8]).collect::<Vec<u8>>();
        let rows: Vec<_> = small.buffer.chunks(480).map(|row| widen(row).repeat(8)).collect();
        large.buffer == rows.concat() && large.transparent == small.transparent
    });
    assert_eq!(same.count(), 20);
}

#[test]
fn a_shared_code_is_taken_wherever_its_file_is_and_a_bad_one_names_its_fault() {
    let shell = Shell::new();
    shell.write("a.rec", fixture("v1/recordings/sprint.rec"));
    shell.write("set.toml", "game = 'snake'\n[[level]]\ngrid = '@'");
    let [run, set] = ["a.rec", "set.toml"].map(|file| shell.run(&format!("share {file}")).out);
    let (run, set) = (run.trim_end(), set.trim_end());
    shell.write("run.txt", format!("{}\n{}\n", &run[..30], &run[30..]));
    let without_file = |arguments: &str| {
        let mut line = shell.json(arguments).remove(0);
        line.as_object_mut().unwrap().remove("file");
        line
    };
    for same in [run, "run.txt", &format!("https://fair.example/#{run}")] {
        assert_eq!(without_file(&format!("verify {same}")), without_file("verify a.rec"));
        assert_eq!(shell.json(&format!("share {same}"))[0]["code"], run);
    }
    assert!(
        shell
            .run(&format!("verify {run}"))
            .out
            .starts_with(&format!("the code {}…: verified", &run[..12]))
    );
    assert_eq!(without_file(&format!("check {set}")), without_file("check set.toml"));
    let simulated =
        |levels: &str| shell.json(&format!("simulate snake --seed 1 --levels {levels}"));
    assert_eq!(simulated(set), simulated("set.toml"));
    assert_eq!(shell.run(&format!("replay {run} --gif a.gif --seconds 1")).status, 0);

    shell.fails(&format!("verify {}", &run[..60]), 1, "cut short");
    shell.fails(&format!("verify {set}"), 1, "is a level set, not a recording");
    shell.fails(&format!("check {run}"), 1, "is a recording, not a level file");
    shell.fails("verify https://fair.example/#none", 1, "has no code");
    shell.write("bad.toml", "game = 'chess'").fails("share bad.toml", 1, "unknown game");
}

#[test]
fn an_export_is_imported_into_another_folder_once() {
    let shell = Shell::new();
    shell.write("data/scores.bin", fixture("v1/scores.bin")).write("mine", "text");
    assert_eq!(shell.run("export all.export").status, 0);
    assert!(shell.run("import all.export --data-dir other").out.starts_with("Added "));
    assert_eq!(
        shell.run("import all.export --data-dir other").out,
        "All of it was here already.\n"
    );
    assert_eq!(shell.json("scores --data-dir other"), shell.json("scores"));
    shell.fails("export mine", 1, "another kind of file");
    shell.fails("import mine", 1, "not a Pixel Carnival export");
}

#[test]
fn a_code_opens_from_a_chat_message_that_was_saved_as_a_file() {
    let shell = Shell::new();
    let code = shell.write("run.rec", fixture("v1/recordings/sprint.rec")).run("share run.rec").out;
    shell.write("message.txt", format!("\u{feff}Beat this!\r\nPaste it on the title: {code}"));
    assert_eq!(
        shell.json("verify message.txt")[0]["score"],
        shell.json("verify run.rec")[0]["score"]
    );
    assert!(shell.run("import message.txt").out.starts_with("Added 1 recording."));
}

#[test]
fn an_import_into_a_folder_that_takes_nothing_claims_nothing() {
    let shell = Shell::new();
    shell.write("all.export", fixture("v2/everything.export")).write("data", "a file");
    let answer = shell.run("import all.export");
    assert_eq!((answer.status, answer.out.as_str()), (1, "Nothing was added.\n"));
    assert!(answer.err.contains("progress.bin was left out: "), "{}", answer.err);
}
