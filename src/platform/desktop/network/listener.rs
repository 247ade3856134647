//! Taking connections, and speaking HTTP on each for no longer than a page needs.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use super::floods::Metered;
use super::rooms::{Shared, lock};
use super::{site, socket};
use crate::party::host::{Caller, Turnstile};

const REQUEST_WAIT: Duration = Duration::from_secs(10);
/// A WebSocket outlives this, as it leaves HTTP behind.
const CONNECTION_TIME: Duration = Duration::from_secs(120);
const MOST_REQUEST_BYTES: usize = 16 << 10;
/// Accepting fails while the process has no file descriptor to spare.
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);

/// It never returns. `axum::serve` would do, but that it sets no limit on a silent connection.
pub async fn listen(listener: TcpListener, shared: Arc<Shared>) {
    let router = Router::new()
        .route("/party/{room}", get(socket::upgrade))
        .fallback_service(get(site::serve))
        .with_state(shared);
    let connections = Arc::new(Mutex::new(Turnstile::default()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(ACCEPT_AGAIN_AFTER).await;
            continue;
        };
        let caller = Caller::at(peer.ip());
        if stream.set_nodelay(true).is_err() || !lock(&connections).enter(caller) {
            continue;
        }
        let service = TowerToHyperService::new(router.clone().layer(Extension(peer)));
        let (reader, writer) = stream.into_split();
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_WAIT)
            .max_buf_size(MOST_REQUEST_BYTES)
            .serve_connection(TokioIo::new(tokio::io::join(Metered::new(reader), writer)), service)
            .with_upgrades();
        let connections = Arc::clone(&connections);
        tokio::spawn(async move {
            let _ = timeout(CONNECTION_TIME, connection).await;
            lock(&connections).leave(caller);
        });
    }
}
