//! Two hosts behind Caddy with TLS, by the Caddyfile that is shipped. `scripts/test` runs it.
#![cfg(unix)]

use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use super::party::{Running, first_line};
use super::*;

/// Rooms fall to the hosts by chance. With so many, all fall to one once in eight million tries.
const ROOMS: usize = 24;
/// Caddy fetches no certificate, and listens on loopback alone.
const TEST_OPTIONS: &str = "{\n admin off\n auto_https off\n servers {\n protocols h1 h2\n }\n}\n";
const TEST_SITE: &str = "bind 127.0.0.1\n tls cert.pem key.pem\n reverse_proxy";

fn make_certificate(shell: &Shell) {
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 \
        -keyout key.pem -out cert.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost \
        -addext basicConstraints=critical,CA:FALSE";
    let mut openssl = Command::new("openssl");
    openssl.args(arguments.split_whitespace()).current_dir(shell.0.path());
    assert!(openssl.output().unwrap().status.success());
}

#[test]
#[ignore = "needs caddy and openssl"]
fn each_rooms_guests_meet_on_one_of_two_hosts_behind_a_proxy() {
    let shell = Shell::new();
    make_certificate(&shell);
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let site = format!("https://localhost:{port}");
    let mut hosts = [(); 2].map(|()| shell.host(&format!("--open --public-url {site}")));
    let shipped = include_str!("../../packaging/Caddyfile").replace("reverse_proxy", TEST_SITE);
    shell.write("Caddyfile", format!("{TEST_OPTIONS}{shipped}"));
    let mut caddy = Command::new("caddy");
    caddy.arg("run").current_dir(shell.0.path()).env("CARNIVAL_ADDRESS", &site);
    caddy.env("CARNIVAL_HOSTS", format!("127.0.0.1:{} 127.0.0.1:{}", hosts[0].port, hosts[1].port));
    for name in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        caddy.env(name, shell.0.path());
    }
    let _caddy = Running(caddy.stderr(Stdio::null()).spawn().unwrap());
    let is_up = |_| {
        std::thread::sleep(Duration::from_millis(100));
        TcpStream::connect(("127.0.0.1", port)).is_ok()
    };
    assert!((0..200).any(is_up), "Caddy did not start");

    let mut untrusting = Running::of(&mut shell.command(&format!("join {site} --pilot expert")));
    assert!(untrusting.answer().err.contains("certificate"));
    let join = |link: &str, flags: &str| {
        let mut command = shell.command(&format!("join {link} --json --pilot expert {flags}"));
        Running::of(command.env("SSL_CERT_FILE", "cert.pem"))
    };
    // The link that a host prints works, whichever of the two the proxy picks for it.
    let race = "--start sprint --players 2 --limit 2";
    for mut pair in hosts.each_ref().map(|host| [race, ""].map(|flags| join(&host.link, flags))) {
        assert_eq!(pair[0].result()["seed"], pair[1].result()["seed"]);
    }

    let mut rooms = Vec::new();
    for _ in 0..ROOMS {
        let mut opener = join(&site, race);
        let said = first_line(opener.0.stderr.as_mut().unwrap());
        rooms.push((opener, said.rsplit(' ').next().unwrap().to_owned()));
    }
    // Quitting one host shows which rooms were on it, and the other's must notice nothing.
    assert!(
        Command::new("kill").arg(hosts[0].process.0.id().to_string()).status().unwrap().success()
    );
    assert_eq!(hosts[0].process.answer().status, 0);
    let (mut played, mut ended) = (0, 0);
    let mut friends = Vec::from_iter(rooms.iter().map(|(_, link)| join(link, "")));
    for ((opener, _), friend) in rooms.iter_mut().zip(&mut friends) {
        let answer = opener.answer();
        if answer.status == 0 {
            assert_eq!(lines(&answer.out)[0]["seed"], friend.result()["seed"]);
            played += 1;
        } else {
            assert!(answer.err.contains("The host has ended the party"), "{}", answer.err);
            ended += 1;
        }
    }
    assert!(played > 0 && ended > 0, "{played} rooms on one host, and {ended} on the other");
}
