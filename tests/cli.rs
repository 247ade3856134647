//! The real program's commands that need no window, and what it says about bad input.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Shell(TempDir);

struct Answer {
    status: i32,
    out: String,
    err: String,
}

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| fs::write(path, contents))
            .unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Runs in the scratch folder, with no display and with its data in `data/`.
    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_carnival"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("CARNIVAL_DATA_DIR", "data");
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"] {
            command.env_remove(name);
        }
        command
    }

    fn run(&self, arguments: &str) -> Answer {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Answer {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Vec<Value> {
        let answer = self.run(&format!("{arguments} --json"));
        assert_eq!((answer.status, answer.err.as_str()), (0, ""));
        lines(&answer.out)
    }

    #[track_caller]
    fn fails(&self, arguments: &str, status: i32, cause: &str) {
        let answer = self.run(arguments);
        assert!(
            answer.status == status && answer.err.contains(cause),
            "{arguments}: {} {}",
            answer.status,
            answer.err
        );
    }
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn expected(name: &str) -> Vec<Value> {
    lines(str::from_utf8(&fixture(name)).unwrap())
}

#[test]
fn wrong_usage_is_status_2_and_names_the_cause() {
    let cases = [
        ("--frobnicate", "--frobnicate"),
        ("play chess", "snake, sprint, duel, bricks"),
        ("play", "<GAME>"),
        ("--scale 0", "1..=8"),
        ("--renderer paper", "software"),
        ("play snake --seed 4294967296", "--seed"),
        ("play snake --seed 1 --daily", "cannot be used with"),
        ("play sprint --hard", "--hard does not apply to sprint"),
        ("play bricks --level 4", "there is no level 4: Carnival has 3"),
        ("simulate snake --board 1x99", "each side from 2 to 64"),
        ("simulate bricks --games 2 --record a.rec", "--games must be 1"),
        ("simulate duel --rival human", "rival cannot be human"),
        ("simulate snake --pilot easy", "--pilot easy does not apply to snake"),
        ("simulate bricks --board 6x6", "--board does not apply to bricks"),
        ("simulate snake --level 2", "--level needs a set of mazes"),
        ("simulate duel --daily", "--daily does not apply to duel"),
    ];
    cases.into_iter().for_each(|(arguments, cause)| Shell::new().fails(arguments, 2, cause));
    assert_eq!(
        Shell::new().run("--version").out,
        format!("carnival {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line() {
    let answer = Shell::new().run("play snake");
    assert_eq!((answer.status, answer.err.lines().count()), (1, 1), "{}", answer.err);
    assert!(answer.err.starts_with("carnival: no display"));
}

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
fn games_lists_each_game_and_each_option_that_it_lists_names_a_table() {
    let shell = Shell::new();
    let games = shell.json("games");
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    assert_eq!(
        games.iter().map(|game| text(&game["game"])).collect::<Vec<_>>(),
        ["snake", "sprint", "duel", "bricks", "parade"]
    );
    assert_eq!(
        games[2]["options"][0],
        json!({"name": "rival", "flag": "--rival", "about": "who steers the second snake", "kind": "choice",
            "values": ["human", "easy", "fair", "fierce"], "default": "human"})
    );
    assert!(shell.run("games").out.contains("  --hard    twice as fast\n"));
    for (game, option) in games
        .iter()
        .flat_map(|game| game["options"].as_array().unwrap().iter().map(move |it| (game, it)))
    {
        // The second value is the first that is not the default, unless that is a range's far end.
        let (kind, flag) = (text(&option["kind"]), text(&option["flag"]));
        let (value, word) = match kind.as_str() {
            "switch" => (String::new(), text(&option["name"])),
            "size" => (text(&option["values"][0]), text(&option["values"][0])),
            "mix" => ("walls".into(), "twist:walls".into()),
            _ if flag == "--snakes" => ("3".into(), "snakes 3".into()),
            _ if flag.starts_with("--seat") => {
                ("easy --snakes 4".into(), format!("{} easy", text(&option["name"])))
            }
            // What a player has opened makes no table of its own.
            "list" => (text(&option["values"][1]), "difficulty 0".into()),
            _ if flag == "--difficulty" => ("1".into(), "difficulty 1".into()),
            _ => (text(&option["values"][1]), text(&option["values"][1])),
        };
        let run = shell.json(&format!(
            "simulate {} --seed 1 --pilot fallible {flag} {value}",
            text(&game["game"])
        ));
        assert!(
            text(&run[0]["variant"]).split('+').any(|part| part == word),
            "{flag} {value}: {run:?}"
        );
    }
}

#[test]
fn a_seat_that_is_empty_makes_no_table_of_its_own() {
    let run = &Shell::new().json("simulate duel --seed 1 --snakes 3 --seat3 easy --seat4 easy")[0];
    assert_eq!(run["variant"], "fair+snakes 3+seat3 easy");
}

#[test]
fn a_simulated_parade_gives_its_round_and_its_acts_and_an_unknown_prize_is_refused() {
    let shell = Shell::new();
    let run = &shell.json("simulate parade --pilot circling --seed 1 --prizes none")[0];
    assert_eq!((&run["outcome"], &run["round"]), (&json!("lost"), &json!(3)));
    assert!(run["acts"][0].is_string() && run["stars"][0].is_number(), "{run}");
    shell.fails("simulate parade --prizes rally,nonsense", 2, "give all, none, or some of");
    shell.fails("simulate snake --difficulty 1", 2, "does not apply to snake");
}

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
fn simulate_counts_seeds_up_and_plays_a_level_alone() {
    let runs = Shell::new().json("simulate bricks --seed 7 --games 2 --level 2");
    let facts: Vec<Value> = runs
        .iter()
        .map(|run| json!([run["game"], run["variant"], run["seed"], run["outcome"], run["level"]]))
        .collect();
    assert_eq!(
        facts,
        [json!(["bricks", "carnival", 7, "won", 2]), json!(["bricks", "carnival", 8, "won", 2])]
    );
    let run = &Shell::new().json("simulate snake --board 6x6 --seed 1")[0];
    assert_eq!(
        json!([run["variant"], run["outcome"], run["length"]]),
        json!(["normal+6x6", "won", 36])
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

#[test]
fn a_closed_pipe_is_no_error() {
    let shell = Shell::new();
    let mut child = shell
        .command("simulate sprint --games 100000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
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
fn a_simulated_sprint_is_on_fair_seeds_unless_one_is_given() {
    let editions = |arguments| -> Vec<Value> {
        Shell::new().json(arguments).iter().map(|run| run["edition"].clone()).collect()
    };
    assert_eq!(editions("simulate sprint --games 5"), vec![json!(2); 5]);
    assert_eq!(editions("simulate sprint --games 500 --seed 1"), vec![Value::Null; 500]);
}

#[test]
fn the_manual_gives_the_limits_that_the_flags_have() {
    let (manual, shell) = (include_str!("../docs/command-line.md"), Shell::new());
    let runs = shell.json("simulate sprint --seed 4294967295 --games 2");
    assert_eq!([&runs[0]["seed"], &runs[1]["seed"]], [u32::MAX, 0]);
    shell.json("simulate sprint --seed 1 --record a.rec");
    let limits = [
        ("| `--seconds` | 1 to 600 |", "replay a.rec --gif a.gif --seconds 601", 2, "1..=600"),
        ("| `--from` | The end of", "replay a.rec --gif a.gif --from 7", 1, "only 5 s long"),
        ("| `--games` | 1 to 4,294,967,295", "simulate sprint --games 0", 2, "1..=4294967295"),
        ("| `--board` | Each side from 2 to 64 |", "simulate snake --board 65x2", 2, "2 to 64"),
    ];
    for (row, arguments, status, cause) in limits {
        assert!(manual.contains(row), "{row}");
        shell.fails(arguments, status, cause);
    }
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

#[cfg(unix)]
#[test]
fn escape_codes_in_names_are_printed_as_text() {
    let (shell, name) = (Shell::new(), "a\u{1b}]0;x\u{7}\u{9b}2J\u{202e}");
    shell.write(&format!("{name}.toml"), "game = 'snake'\n[[level]]\ngrid = '@'");
    shell.write(&format!("{name}.bad"), "game =");
    for arguments in [
        "check NAME.toml",
        "check NAME.bad",
        "check NAME.missing",
        "simulate snake --levels NAME",
        "simulate bricks --levels NAME.toml",
        "simulate snake --board NAME",
        "replay NAME.bad",
        "replay one NAME",
        "verify NAME.rec",
        "replay NAME.rec --seconds 1 --gif NAME.gif",
        "scores --data-dir NAME.bad",
    ] {
        shell.write(&format!("{name}.rec"), fixture("v2/recordings/sprint.rec"));
        let Answer { out, err, .. } = shell.run(&arguments.replace("NAME", name));
        let printed = out + &err;
        assert!(!printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{printed:?}");
        assert!(printed.contains(r"a\u{1b}]0;x\u{7}\u{9b}2J\u{202e}"), "{arguments}: {printed}");
    }
    let json = shell.run(&format!("check {name}.toml --json")).out;
    assert!(json.is_ascii(), "{json:?}");
    assert_eq!(lines(&json)[0]["file"], format!("{name}.toml"));
}

/// SDL takes the app id on Wayland, and the class on X11, from the program's name.
#[test]
fn the_desktop_entry_is_named_for_the_program() {
    let program = Path::new(env!("CARGO_BIN_EXE_carnival")).file_stem().unwrap().display();
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |name: &str| fs::read_to_string(project.join(name)).unwrap();
    let entry = format!("packaging/{program}.desktop");
    assert!(read(&entry).lines().any(|line| line == format!("StartupWMClass={program}")));
    assert!(read("Cargo.toml").contains(&format!("[\"{entry}\", \"usr/share/applications/\"")));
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

#[cfg(windows)]
#[test]
fn wildcards_work_though_the_shell_does_not_expand_them() {
    let (shell, recording) = (Shell::new(), fixture("v1/recordings/sprint.rec"));
    assert_eq!(
        shell.write("a.rec", &recording).write("b.rec", &recording).json("verify *.rec").len(),
        2
    );
}
