//! The terminal that the program was started from: what is safe to print on it, and its closing.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether a terminal would obey a character, or reorder the line for it, and not show it.
fn is_command(character: char) -> bool {
    character.is_control() && character != '\t'
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line, with each character that a terminal would obey spelled out, as in `\u{1b}`.
pub fn as_text(line: impl Display) -> String {
    escape_commands(&line.to_string(), |character| character.escape_default().collect())
}

/// Replaces each character that a terminal would obey with what `escape` makes of it.
pub fn escape_commands(text: &str, escape: fn(char) -> String) -> String {
    text.chars().map(|it| if is_command(it) { escape(it) } else { it.into() }).collect()
}

/// On Windows the program has no console of its own, so it borrows that of the terminal, if any.
pub fn attach() {
    // Attaching could take the place of a file or a pipe that the output is sent to.
    #[cfg(windows)]
    if is_absent() {
        let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}

/// Whether there is no terminal, as after a double click on Windows.
pub(super) fn is_absent() -> bool {
    #[cfg(windows)]
    return std::os::windows::io::AsRawHandle::as_raw_handle(&io::stdout()).is_null();
    #[cfg(not(windows))]
    false
}

/// Prints a warning, which may have several lines.
pub fn warn(message: impl Display) {
    let lines: Vec<String> = message.to_string().lines().map(as_text).collect();
    // With nowhere to complain to, there is nothing left to do.
    let _ = writeln!(io::stderr(), "carnival: {}", lines.join("\n"));
}

/// SDL turns SIGINT and SIGTERM into a request to quit, and leaves SIGHUP to kill the process.
#[derive(Default)]
pub(super) struct HangUp(Arc<AtomicBool>);

impl HangUp {
    pub fn watch() -> Self {
        let hang_up = Self::default();
        #[cfg(unix)]
        if !is_under_nohup() {
            // The game is worth playing even if this fails.
            let _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, hang_up.0.clone());
        }
        hang_up
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Linux says which signals are ignored. Elsewhere the sign is that `nohup` redirects the output.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (signal_hook::consts::SIGHUP - 1)) != 0,
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}
