//! A connection's one request: for the page, or for a WebSocket.

use std::{cell::Cell, convert::Infallible, time::Duration};

use anyhow::{Context, Result};
use http_body_util::Full;
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderName, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_tungstenite::{HyperWebsocket, tungstenite::protocol::WebSocketConfig};
use hyper_util::rt::TokioIo;
use tokio::{net::TcpStream, time};

use crate::{
    gate::{Gate, Role, is_foreign},
    rooms::Visitor,
};

/// In bytes, for a request's head and for a message. A paste of 2,000 characters fits.
const LONGEST: usize = 16 << 10;
/// For a request and its answer, over a poor network.
const PATIENCE: Duration = Duration::from_secs(15);
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONNECTION, "close"),
    (header::CACHE_CONTROL, "no-store"),
    (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
    (header::CONTENT_TYPE, "text/html; charset=utf-8"),
    // The address holds the key.
    (header::REFERRER_POLICY, "same-origin"),
];

pub(crate) struct Door {
    pub(crate) gate: Gate,
    pub(crate) page: Bytes,
}

impl Door {
    /// Answers the request. An error is anything but a WebSocket with a right key.
    pub(crate) async fn answer(
        &self,
        stream: TcpStream,
        visitor: &Visitor,
    ) -> Result<(Role, HyperWebsocket)> {
        stream.set_nodelay(true)?;
        let opened = &Cell::new(None);
        let service = service_fn(move |request| async move {
            Ok::<_, Infallible>(self.respond(request, visitor, opened).await)
        });
        let mut http = http1::Builder::new();
        let connection = http
            .max_buf_size(LONGEST)
            .serve_connection(TokioIo::new(stream), service);
        time::timeout(PATIENCE, connection.with_upgrades()).await??;
        opened.take().context("no WebSocket was opened")
    }

    async fn respond(
        &self,
        request: Request<Incoming>,
        visitor: &Visitor,
        opened: &Cell<Option<(Role, HyperWebsocket)>>,
    ) -> Response<Full<Bytes>> {
        // Before the key, so that another site can learn nothing of that.
        if is_foreign(request.headers()) {
            return response(StatusCode::FORBIDDEN, Bytes::new());
        }
        let (role, delay) = self.gate.try_key(request.uri().path(), visitor.from);
        time::sleep(delay).await;
        let Some(role) = role.filter(|_| request.method() == Method::GET) else {
            return response(StatusCode::NOT_FOUND, Bytes::new());
        };
        if !hyper_tungstenite::is_upgrade_request(&request) {
            return response(StatusCode::OK, self.page.clone());
        }
        let limits = WebSocketConfig::default()
            .read_buffer_size(1 << 10)
            .write_buffer_size(0)
            .max_frame_size(Some(LONGEST))
            .max_message_size(Some(LONGEST));
        let Ok((accepted, socket)) = hyper_tungstenite::upgrade(request, Some(limits)) else {
            return response(StatusCode::BAD_REQUEST, Bytes::new());
        };
        opened.set(Some((role, socket)));
        accepted
    }
}

fn response(status: StatusCode, body: Bytes) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}
