//! Flags, errors and output, as a terminal or a desktop meets them.

use super::*;

#[test]
fn wrong_usage_is_status_2_and_names_the_cause() {
    let cases = [
        ("--frobnicate", "--frobnicate"),
        ("play chess", "snake, sprint, duel, bricks"),
        ("play", "<GAME>"),
        ("--scale 0", "1..=8"),
        ("--renderer paper", "software"),
        ("games --language elvish", "pt-BR"),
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

#[test]
fn the_command_line_and_its_files_are_the_same_in_every_language() {
    let all_of = |language| {
        let shell = Shell::new();
        shell.write("a.rec", fixture("v1/recordings/sprint.rec"));
        let commands = ["games", "simulate sprint --seed 1", "share a.rec", "verify b.rec"];
        let answers =
            commands.map(|command| shell.run(&format!("{command} --language {language}")));
        answers.map(|answer| (answer.status, answer.out, answer.err))
    };
    assert_eq!(all_of("en").map(|answer| answer.0), [0, 0, 0, 1]);
    assert_eq!([all_of("ru"), all_of("pt_br")], [all_of("en"), all_of("en")]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line() {
    let answer = Shell::new().run("play snake");
    assert_eq!((answer.status, answer.err.lines().count()), (1, 1), "{}", answer.err);
    assert!(answer.err.starts_with("carnival: no display"));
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
fn the_manual_gives_the_limits_that_the_flags_have() {
    let (manual, shell) = (include_str!("../../docs/command-line.md"), Shell::new());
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

#[cfg(windows)]
#[test]
fn wildcards_work_though_the_shell_does_not_expand_them() {
    let (shell, recording) = (Shell::new(), fixture("v1/recordings/sprint.rec"));
    assert_eq!(
        shell.write("a.rec", &recording).write("b.rec", &recording).json("verify *.rec").len(),
        2
    );
}
