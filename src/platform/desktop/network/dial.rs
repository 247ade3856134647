//! A guest's WebSocket. A thread connects it, and after that it is read and written without waiting.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};

use super::floods::Rationed;
use crate::party::{Arrival, Line};
use crate::store::MOST_MESSAGE_BYTES;

const PATIENCE: Duration = Duration::from_secs(5);
const READ_BUFFER: usize = 4 << 10;
const MOST_UNWRITTEN: usize = 1 << 20;

type Socket = Box<WebSocket<MaybeTlsStream<Rationed>>>;

pub enum SocketLine {
    /// With the messages that wait for it to open.
    Dialling(Receiver<Result<Socket>>, Vec<Vec<u8>>),
    Open(Socket),
    Ended(Arrival),
}

impl SocketLine {
    pub fn dial(address: &str) -> Self {
        let ((sender, receiver), address) = (channel(), address.to_owned());
        match std::thread::Builder::new().spawn(move || sender.send(connect(&address))) {
            Ok(_) => Self::Dialling(receiver, Vec::new()),
            Err(error) => Self::Ended(Arrival::Broken(error.to_string())),
        }
    }

    fn finish_dialling(&mut self) {
        let Self::Dialling(receiver, waiting) = self else { return };
        let waiting = match receiver.try_recv() {
            Err(TryRecvError::Empty) => return,
            Err(error) => return *self = Self::Ended(Arrival::Broken(error.to_string())),
            Ok(Err(error)) => return *self = Self::Ended(Arrival::Broken(format!("{error:#}"))),
            Ok(Ok(socket)) => {
                let waiting = std::mem::take(waiting);
                *self = Self::Open(socket);
                waiting
            }
        };
        for message in waiting {
            self.send(message);
        }
    }
}

fn connect(address: &str) -> Result<Socket> {
    let request = address.into_client_request()?;
    let host = request.uri().host().context("the link names no host")?.trim_matches(['[', ']']);
    let usual_port = if address.starts_with("wss:") { 443 } else { 80 };
    let mut stream = Err(anyhow!("{host} has no address"));
    for address in (host, request.uri().port_u16().unwrap_or(usual_port)).to_socket_addrs()? {
        stream = stream.or_else(|_| Ok(TcpStream::connect_timeout(&address, PATIENCE)?));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .max_write_buffer_size(MOST_UNWRITTEN)
        .max_message_size(Some(MOST_MESSAGE_BYTES))
        .max_frame_size(Some(MOST_MESSAGE_BYTES));
    let stream = Rationed::new(stream);
    let (socket, _) = tungstenite::client_tls_with_config(request, stream, Some(config), None)
        .map_err(|error| anyhow!("{error}"))?;
    match socket.get_ref() {
        MaybeTlsStream::Rustls(tls) => tls.get_ref().stream.set_nonblocking(true)?,
        MaybeTlsStream::Plain(plain) => plain.stream.set_nonblocking(true)?,
        _ => {}
    }
    Ok(socket.into())
}

impl Line for SocketLine {
    fn send(&mut self, message: Vec<u8>) {
        match self {
            Self::Dialling(_, waiting) => waiting.push(message),
            // What cannot be written yet stays queued. Any other failure shows in reading, which
            // may first find the host's reason for closing.
            Self::Open(socket) => {
                if let Err(error @ Error::WriteBufferFull(_)) = socket.send(message.into()) {
                    *self = Self::Ended(Arrival::Broken(error.to_string()));
                }
            }
            Self::Ended(_) => {}
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.finish_dialling();
        let socket = match self {
            Self::Dialling(..) => return None,
            Self::Ended(arrival) => return Some(arrival.clone()),
            Self::Open(socket) => socket,
        };
        match socket.read() {
            Ok(Message::Close(frame)) => {
                Some(Arrival::Closed(frame.map_or(0, |it| it.code.into())))
            }
            Ok(Message::Ping(_) | Message::Pong(_)) => None,
            Ok(message) => Some(Arrival::Message(message.into_data().into())),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                let _ = socket.flush();
                None
            }
            Err(error) => Some(Arrival::Broken(error.to_string())),
        }
    }
}
