//! What `scripts/setup` asks each package manager for, on a machine that has nothing else.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

/// The arguments that a stand-in for the manager was given.
fn asked_of(manager: &str, system: &str) -> Vec<String> {
    let tools = TempDir::new().unwrap();
    for (name, says) in [(manager, "\"$@\""), ("uname", system), ("id", "0"), ("cargo", "")] {
        let path = tools.path().join(name);
        fs::write(&path, format!("#!/bin/sh\necho {says}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/setup");
    let with_only_those = r#"PATH=$1 exec "$BASH" "$0" lint"#;
    let output =
        Command::new("bash").args(["-c", with_only_those, script]).arg(tools.path()).output();
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    printed.lines().last().unwrap().split(' ').map(String::from).collect()
}

#[test]
fn each_manager_is_asked_for_what_a_whole_build_needs() {
    for (manager, system, packages) in [
        ("dnf", "Linux", ["install", "dbus-devel", "libdecor-devel", "python3-pyflakes"]),
        ("pacman", "Linux", ["-S", "dbus", "libdecor", "python-pyflakes"]),
        ("brew", "Darwin", ["install", "cmake", "shellcheck", "flake8"]),
    ] {
        let asked = asked_of(manager, system);
        assert!(packages.iter().all(|package| asked.contains(&package.to_string())), "{asked:?}");
        assert!(!asked.contains(&"pyflakes".into()), "{asked:?}");
    }
}
