//! Limits on a connection's bytes. They hold for what never makes a message, such as empty frames.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use tokio::io::{AsyncRead, ReadBuf};

use crate::party::limits::{Allowance, ticks_in};

/// The error that a host reads from a connection that has passed its limit.
pub const FLOOD: ErrorKind = ErrorKind::QuotaExceeded;
/// A connection may bring this much in each tick, and so many ticks' worth at once.
/// Both are twice what a room allows, which so speaks first.
const BYTES_PER_TICK: usize = 512;
const BURST: u32 = 2400;
/// A guest reads this much at most between two frames.
const BYTES_AT_ONCE: usize = 256 << 10;

/// What a host reads from a connection.
pub struct Metered<R> {
    reader: R,
    allowance: Allowance,
    began: Instant,
}

impl<R> Metered<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, allowance: Allowance::new(BURST), began: Instant::now() }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Metered<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        let cost = (buffer.filled().len() - before).div_ceil(BYTES_PER_TICK);
        let now = ticks_in(self.began.elapsed());
        Poll::Ready(self.allowance.spend(cost as u32, now).then_some(()).ok_or(FLOOD.into()))
    }
}

/// A guest's connection, which now and then says that nothing has come, so that every read ends.
pub struct Rationed {
    pub stream: TcpStream,
    read: usize,
}

impl Rationed {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, read: 0 }
    }
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read >= BYTES_AT_ONCE {
            self.read = 0;
            return Err(ErrorKind::WouldBlock.into());
        }
        self.stream.read(buffer).inspect(|count| self.read += count)
    }
}

impl Write for Rationed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
