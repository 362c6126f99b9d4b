//! Serves a [`Party`](wordhoard_core::play::Party) over HTTP and WebSocket, on one thread.
//!
//! A browser is one more front end: it sends input, and paints the frames that come back. All that
//! it knows is on the server, so one that returns is simply sent its page.

#![forbid(unsafe_code)]

mod address;
mod door;
mod gate;
mod hub;
mod link;
mod rooms;
mod server;

pub use link::Tongues;
pub use server::{OnJudged, Server};
