//! `host` and `join --pilot`, over real sockets on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use tungstenite::Message;
use tungstenite::client::IntoClientRequest;

use super::*;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    pub fn of(command: &mut std::process::Command) -> Self {
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    pub fn answer(&mut self) -> Answer {
        let (mut out, mut err) = Default::default();
        self.0.stdout.take().unwrap().read_to_string(&mut out).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        Answer { status: self.0.wait().unwrap().code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn result(&mut self) -> Value {
        let answer = self.answer();
        assert_eq!(answer.status, 0, "{}", answer.err);
        lines(&answer.out).remove(0)
    }
}

pub struct Host {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can ask a process to quit"))]
    pub process: Running,
    pub link: String,
    pub port: u16,
}

pub fn first_line(from: &mut impl Read) -> String {
    BufReader::with_capacity(1, from).lines().next().unwrap().unwrap()
}

impl Shell {
    pub fn host(&self, flags: &str) -> Host {
        let mut process = Running::of(&mut self.command(&format!("host --port 0 --json {flags}")));
        let first = lines(&first_line(process.0.stdout.as_mut().unwrap())).remove(0);
        let (link, port) =
            (first["link"].as_str().unwrap().into(), first["port"].as_u64().unwrap());
        Host { process, link, port: port as u16 }
    }

    fn join(&self, host: &Host, flags: &str) -> Running {
        Running::of(&mut self.command(&format!("join {} --json {flags}", host.link)))
    }
}

impl Host {
    fn ask(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
        first_line(&mut stream)
    }

    /// The code and the words with which a socket that says this is closed.
    fn parting_for(&self, message: Message) -> (u16, String) {
        let address = format!("ws://127.0.0.1:{}/party/0000", self.port);
        let (mut socket, _) = tungstenite::connect(address).unwrap();
        socket.send(message).unwrap();
        let Message::Close(Some(frame)) = socket.read().unwrap() else { panic!("no cause came") };
        (frame.code.into(), frame.reason.to_string())
    }
}

#[test]
fn pilots_on_one_board_print_and_record_the_same_result_while_strangers_knock() {
    let (shell, start) = (Shell::new(), "--start duel --players 2 --levels tight.toml --seed 3");
    // In so small a pen, a round is soon over.
    let mut grid = vec!["#".repeat(24); 18];
    grid[8] = "#########@.....#########".into();
    grid[9] = "#########......#########".into();
    grid[10] = "#########.....@#########".into();
    shell.write(
        "tight.toml",
        format!("game = 'snake'\n[[level]]\ngrid = '''\n{}\n'''\n", grid.join("\n")),
    );
    let host = shell.host("");
    assert!(host.link.starts_with(&format!("http://127.0.0.1:{}/#", host.port)));
    let mut guests = [
        shell.join(&host, &format!("--pilot fierce --record a.rec {start}")),
        shell.join(&host, "--pilot easy --name bo --record b.rec"),
    ];
    assert_eq!(host.parting_for(Message::text("hello")).0, 4012);
    assert_eq!(host.parting_for(vec![7; 20].into()).0, 4012);
    assert!(host.parting_for(vec![7; 70_000].into()).1.contains("64 KiB"));
    assert!(host.parting_for(b"PXCP\0\0\0\0\0\x01".to_vec().into()).1.contains("Update yours"));
    assert!(host.parting_for(b"PXCP\x09\0\0\0\0\x01".to_vec().into()).1.contains("older version"));

    let [first, second] = [0, 1].map(|place| guests[place].result());
    assert!(first == second && first["winner"].is_number(), "{first} {second}");
    for mut verified in shell.json("verify a.rec b.rec") {
        verified.as_object_mut().unwrap().remove("file");
        assert_eq!(verified, first);
    }
    assert!(!shell.0.path().join("data").exists());
}

#[test]
fn racers_each_print_their_own_run_on_one_seed() {
    let shell = Shell::new();
    let host = shell.host("");
    let mut other = shell.join(&host, "--pilot plain");
    let mut leader =
        shell.join(&host, "--pilot fallible --start parade --players 2 --limit 3 --seed 5");
    for result in [leader.result(), other.result()] {
        assert_eq!((&result["game"], &result["seed"]), (&json!("parade"), &json!(5)));
        assert!(result["seconds"].as_f64().unwrap() > 1.0, "{result}");
    }
}

#[test]
fn bad_links_ports_and_flags_are_named() {
    let shell = Shell::new();
    let host = shell.host("");
    let (site, _) = host.link.split_once('#').unwrap();
    shell.fails(&format!("host --port {}", host.port), 1, "is in use");
    shell.fails(
        &format!("join {site}#0000-00000-00000 --pilot expert"),
        1,
        "No party has this link",
    );
    shell.fails(&format!("join {site} --pilot expert"), 1, "opens no more rooms");
    shell.fails(&format!("join {site}#0000 --pilot expert"), 1, "not a party's link");
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    shell.fails(&format!("join {closed}#0000-00000-00000 --pilot expert"), 1, "cannot be reached");
    for (flags, cause) in [
        ("--start duel", "--pilot"),
        ("--pilot expert --players 2", "--start"),
        ("--pilot expert --seed 2", "--start"),
        ("--pilot expert --hard", "--start"),
        ("--pilot expert --start duel --players 9", "1..=8"),
        ("--pilot plain --start duel", "--pilot plain does not apply to duel"),
        ("--pilot expert --start duel --limit 5", "--limit does not apply to duel"),
        ("--pilot expert --start snake --daily", "does not apply to a party"),
        ("--name ABCD", "one to three letters"),
    ] {
        shell.fails(&format!("join {} {flags}", host.link), 2, cause);
    }
    shell.fails("host --public-url fair.example", 2, "https://");
}

#[test]
fn the_host_serves_no_file_of_the_disks_and_no_other_sites_page() {
    let shell = Shell::new();
    shell.write("secret.txt", "mine");
    let host = shell.host("");
    for path in ["/secret.txt", "/../secret.txt", "//etc/passwd", "/%2e%2e/secret.txt"] {
        assert!(host.ask(&format!("GET {path}")).contains("404"), "{path}");
    }
    assert!(host.ask("PUT /index.html").contains("405"));
    let mut request =
        format!("ws://127.0.0.1:{}/party/0000", host.port).into_client_request().unwrap();
    request.headers_mut().insert("origin", "http://elsewhere.example".parse().unwrap());
    let refusal = tungstenite::connect(request).unwrap_err();
    assert!(refusal.to_string().contains("403"), "{refusal}");
}

#[test]
fn frames_that_never_make_a_message_count_against_their_sender() {
    let shell = Shell::new();
    let host = shell.host("");
    let address = format!("ws://127.0.0.1:{}/party/0000", host.port);
    let (mut socket, _) = tungstenite::connect(address).unwrap();
    // A binary message is begun, and continued with nothing.
    let frames = [vec![2, 0x80, 0, 0, 0, 0], [0, 0x80, 0, 0, 0, 0].repeat(300_000)].concat();
    socket.get_mut().write_all(&frames).ok();
    let Message::Close(Some(frame)) = socket.read().unwrap() else { panic!("no cause came") };
    assert_eq!(u16::from(frame.code), 4014);
}

#[cfg(unix)]
#[test]
fn a_host_that_is_told_to_quit_tells_its_guests_who_keep_what_was_played() {
    let shell = Shell::new();
    let mut host = shell.host("--open");
    let (site, _) = host.link.split_once('#').unwrap();
    let opening = format!("join {site} --pilot expert --start bricks --paddles 2 --record a.rec");
    let mut guest = Running::of(&mut shell.command(&opening));
    assert!(first_line(guest.0.stderr.as_mut().unwrap()).contains("the room is at"));
    std::thread::sleep(std::time::Duration::from_secs(4));
    let id = host.process.0.id().to_string();
    assert!(std::process::Command::new("kill").arg(id).status().unwrap().success());
    assert_eq!(host.process.answer().status, 0);
    let answer = guest.answer();
    assert!(
        answer.status == 1 && answer.err.contains("The host has ended the party"),
        "{}",
        answer.err
    );
    assert_eq!(shell.json("verify a.rec")[0]["outcome"], "unfinished");
}
