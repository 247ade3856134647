//! A guest's WebSocket on the host, from its first message to the cause of its closing.

use std::error::Error as _;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::floods::FLOOD;
use super::rooms::{Inbox, RoomEvent, Shared, lock};
use crate::party::host::{Caller, LineId, Outgoing};
use crate::party::limits::{MOST_QUEUED, SILENCE};
use crate::party::messages::Hello;
use crate::party::{Invitation, Parting, RoomId, Site};
use crate::store::MOST_MESSAGE_BYTES;

const READ_BUFFER: usize = 2 << 10;
const HELLO_WAIT: Duration = Duration::from_secs(10);
/// How long a link waits for its turn behind wrong ones from the same address.
const DOOR_WAIT: Duration = Duration::from_secs(8);
/// Closing with bytes unread resets a connection, which can lose the cause on its way.
const LINGER: Duration = Duration::from_millis(500);

static NEXT_LINE: AtomicU64 = AtomicU64::new(0);

/// A browser says which page has opened a socket. Only the host's own may.
fn is_own_page(headers: &HeaderMap, public_site: Option<&Site>) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text(header::ORIGIN) else { return true };
    let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    let is_the_host =
        authority.zip(text(header::HOST)).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
    is_the_host || public_site.is_some_and(|site| site.origin().eq_ignore_ascii_case(origin))
}

/// A proxy on this machine is believed about whom it speaks for. It writes the header's last address.
fn caller_of(peer: SocketAddr, headers: &HeaderMap, is_behind_proxy: bool) -> Caller {
    let last_header = headers.get_all("x-forwarded-for").iter().next_back();
    let forwarded: Option<IpAddr> =
        last_header.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    let is_believed = is_behind_proxy && Caller::at(peer.ip()).is_local();
    Caller::at(forwarded.filter(|_| is_believed).unwrap_or(peer.ip()))
}

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<SocketAddr>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_page(&headers, shared.public_site.as_ref()) {
        return (StatusCode::FORBIDDEN, "Only this host's own page may join it.").into_response();
    }
    let caller = caller_of(peer, &headers, shared.public_site.is_some());
    // A socket that is one too many is still opened, as only so can a page be told why.
    let Some(place) = Place::take(&shared, caller) else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The host has too many guests.").into_response();
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.on_upgrade(move |mut socket| async move {
        let is_welcome = lock(&shared.lines).is_within_limits(caller);
        let parting = match is_welcome {
            true => attend(&mut socket, &shared, caller, RoomId::parse(&room)).await,
            false => Parting::Busy,
        };
        say_goodbye(socket, parting).await;
        drop(place);
    })
}

/// A socket's place in the count of open ones.
struct Place(Arc<Shared>, Caller);

impl Place {
    fn take(shared: &Arc<Shared>, caller: Caller) -> Option<Self> {
        let has_entered = lock(&shared.lines).enter(caller);
        has_entered.then(|| Self(Arc::clone(shared), caller))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        lock(&self.0.lines).leave(self.1);
    }
}

/// The game sends nothing but binary messages. The socket itself answers a ping.
async fn next_message(socket: &mut WebSocket) -> Result<Bytes, Parting> {
    loop {
        return match socket.recv().await {
            Some(Ok(Message::Binary(bytes))) => Ok(bytes),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
            Some(Ok(Message::Text(_))) => Err(Parting::Garbled),
            Some(Err(error)) => Err(match error.source().and_then(|it| it.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => Parting::TooLarge,
                Some(tungstenite::Error::Io(cause)) if cause.kind() == FLOOD => Parting::TooMany,
                Some(tungstenite::Error::Io(_)) => Parting::Silent,
                _ => Parting::Garbled,
            }),
            Some(Ok(Message::Close(_))) | None => Err(Parting::Silent),
        };
    }
}

async fn attend(
    socket: &mut WebSocket,
    shared: &Arc<Shared>,
    caller: Caller,
    room: Option<RoomId>,
) -> Parting {
    let (line, (outbox, outgoing)) =
        (LineId(NEXT_LINE.fetch_add(1, Ordering::Relaxed)), mpsc::channel(MOST_QUEUED + 1));
    let knocking = async {
        let first = timeout(HELLO_WAIT, next_message(socket)).await.or(Err(Parting::Silent))??;
        let hello = Hello::decode(&first, shared.games)?;
        let invitation = Invitation { room: room.ok_or(Parting::WrongLink)?, secret: hello.secret };
        let entering = async {
            // A room may close just as it is found. It is then off the door's list.
            loop {
                let inbox = shared.find_room(caller, invitation, hello.opens).await?;
                let arrival = RoomEvent::Arrived(line, hello.clone(), outbox.clone());
                if inbox.send(arrival).await.is_ok() {
                    return Ok(inbox);
                }
                tokio::task::yield_now().await;
            }
        };
        timeout(DOOR_WAIT, entering).await.or(Err(Parting::Guessing))?
    };
    let inbox = match knocking.await {
        Ok(inbox) => inbox,
        Err(parting) => return parting,
    };
    // The room now has the only sender, so the queue ends if the room does.
    drop(outbox);
    let parting = relay(socket, line, &inbox, outgoing).await;
    let _ = inbox.send(RoomEvent::Lost(line, parting)).await;
    parting
}

/// Passes messages both ways, until either end has had enough.
async fn relay(
    socket: &mut WebSocket,
    line: LineId,
    inbox: &Inbox,
    mut outgoing: mpsc::Receiver<Outgoing>,
) -> Parting {
    loop {
        tokio::select! {
            biased;
            outgoing = outgoing.recv() => match outgoing {
                Some(Outgoing::Message(bytes)) => {
                    let message = Message::Binary(Bytes::from_owner(bytes));
                    match timeout(SILENCE, socket.send(message)).await {
                        Ok(Ok(())) => {}
                        Ok(Err(_)) => return Parting::Silent,
                        Err(_) => return Parting::SlowReader,
                    }
                }
                Some(Outgoing::Close(parting)) => return parting,
                None => return Parting::RoomFault,
            },
            incoming = next_message(socket) => match incoming {
                Ok(bytes) => {
                    let _ = inbox.send(RoomEvent::Heard(line, bytes)).await;
                }
                Err(parting) => return parting,
            },
        }
    }
}

async fn say_goodbye(mut socket: WebSocket, parting: Parting) {
    let frame = CloseFrame { code: parting.code(), reason: parting.cause().to_string().into() };
    let _ = timeout(LINGER, socket.send(Message::Close(Some(frame)))).await;
    sleep(LINGER).await;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &'static str)]) -> HeaderMap {
        pairs.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_the_hosts_own_page_and_programs_may_open_a_socket() {
        let public = Site::parse("https://Fair.example:443/party");
        let from = |origin| {
            is_own_page(
                &headers(&[("host", "home.test:7777"), ("origin", origin)]),
                public.as_ref(),
            )
        };
        assert!(is_own_page(&headers(&[("host", "home.test:7777")]), None));
        assert!(from("http://home.test:7777") && from("https://fair.example"));
        for other in
            ["http://home.test", "http://fair.example", "https://fair.example.test", "null"]
        {
            assert!(!from(other), "{other}");
        }
    }

    #[test]
    fn only_a_proxy_on_this_machine_may_speak_for_another_address() {
        let forwarded = headers(&[("x-forwarded-for", "127.0.0.1, 203.0.113.9")]);
        let at = |address: &str| Caller::at(address.parse().unwrap());
        let (local, remote) = ("127.0.0.1:9".parse().unwrap(), "198.51.100.2:9".parse().unwrap());
        assert_eq!(caller_of(local, &forwarded, true), at("203.0.113.9"));
        assert_eq!(caller_of(local, &forwarded, false), at("127.0.0.1"));
        assert_eq!(caller_of(remote, &forwarded, true), at("198.51.100.2"));
    }
}
