//! One browser's WebSocket: input comes in, and frames go out. `script/line.js` is the other end.

use std::{
    cell::RefCell,
    pin::pin,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures_util::{
    SinkExt, StreamExt,
    future::{Either, select},
};
use hyper_tungstenite::{
    HyperWebsocket, HyperWebsocketStream,
    tungstenite::{
        Message,
        protocol::{CloseFrame, frame::coding::CloseCode},
    },
};
use serde::{Deserialize, Serialize};
use tokio::{sync::Notify, task::yield_now, time::timeout};
use wordhoard_core::{
    alphabet::Language,
    pages::describe_cut_off,
    play::{Stage, Token},
};
use wordhoard_wire::{Frame, Input};

use crate::{
    gate::Role,
    hub::{Caller, Hub, Numbered, Status},
    rooms::{Room, Rooms, Visitor},
};

/// A browser that hears nothing for a few of these knows that it is cut off.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// After so long with no word from a browser it is pinged, and after so long dropped.
const QUIET: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(10);
/// In keys, tiles and pasted characters. A phone that comes back sends a round's worth at once.
const BURST: f32 = 4000.0;
const PER_SECOND: f32 = 100.0;

/// The language of the messages.
#[derive(Clone, Copy, Debug)]
pub struct Tongues {
    /// Everybody's, whatever their browser's is.
    pub chosen: Option<Language>,
    /// For a browser whose own the game does not speak.
    pub fallback: Language,
}

/// The script's first message.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Hello {
    token: [u8; 16],
    tab: u32,
    locales: Vec<String>,
    can_type: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Update<'a, F> {
    frame: F,
    #[serde(flatten)]
    status: Status,
    /// Only in a link's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<&'a Frame>,
}

/// What every link is given.
pub(crate) struct Shared<'a> {
    pub(crate) hub: RefCell<Hub<'a>>,
    pub(crate) rooms: Rooms,
    /// Told when an input has changed what others see.
    pub(crate) changed: Notify,
    pub(crate) tongues: Tongues,
}

struct Link<'l, 'a> {
    shared: &'l Shared<'a>,
    visitor: &'l Visitor,
    socket: HyperWebsocketStream,
    caller: Caller,
    /// What the browser has, if anything.
    shown: Option<Frame>,
    heard: Instant,
    /// How much more input it may send at once.
    allowance: f32,
}

/// Serves a browser until it goes, is refused, or has been told that the party is over.
pub(crate) async fn converse(
    shared: &Shared<'_>,
    visitor: &Visitor,
    (role, opening): (Role, HyperWebsocket),
) -> Result<()> {
    let mut socket = opening.await?;
    let hello = timeout(PATIENCE, socket.next())
        .await?
        .context("no hello")??;
    let hello: Hello = serde_json::from_slice(&hello.into_data())?;
    let Tongues { chosen, fallback } = shared.tongues;
    let own = hello
        .locales
        .iter()
        .find_map(|locale| Language::of_locale(locale));
    let caller = Caller {
        token: (role == Role::Phone).then_some(Token(u128::from_le_bytes(hello.token))),
        tab: hello.tab,
        language: chosen.or(own).unwrap_or(fallback),
        can_type: hello.can_type,
    };
    let (shown, heard, allowance) = (None, Instant::now(), BURST);
    Link {
        shared,
        visitor,
        socket,
        caller,
        shown,
        heard,
        allowance,
    }
    .run()
    .await
}

impl Link<'_, '_> {
    async fn run(mut self) -> Result<()> {
        loop {
            let (update, steady_for) = self.update()?;
            self.send(Message::text(update)).await?;
            let Some(steady_for) = steady_for else {
                return self.close(CloseCode::Normal).await;
            };
            // However much this one has sent, the others get their turn.
            yield_now().await;
            let news = pin!(timeout(steady_for, self.visitor.news.notified()));
            match select(self.socket.next(), news).await {
                Either::Left((None, _)) => return Ok(()),
                Either::Left((Some(message), _)) => {
                    if !message.is_ok_and(|message| self.take(message).is_ok()) {
                        return self.close(CloseCode::Policy).await;
                    }
                }
                Either::Right(_) if self.heard.elapsed() > QUIET => {
                    ensure!(self.heard.elapsed() < PATIENCE, "it has gone");
                    self.send(Message::Ping(Default::default())).await?;
                }
                Either::Right(_) => {}
            }
        }
    }

    /// What to send, and how long until the next. There is none once the party is over.
    fn update(&mut self) -> Result<(String, Option<Duration>)> {
        let mut hub = self.shared.hub.borrow_mut();
        (self.shared.rooms).enter(self.visitor, hub.room_of(self.caller));
        let (frame, steady_for) = hub.describe(self.caller);
        let cut_off = self.shown.is_none().then(|| {
            let mut spare = Frame::new(0, self.caller.language, hub.party.kit());
            describe_cut_off(&mut |node| spare.add(node));
            spare
        });
        let update = serde_json::to_string(&Update {
            frame: frame.since(self.shown.as_ref()),
            status: hub.status(self.caller),
            cut_off: cut_off.as_ref(),
        })?;
        self.shown = Some(frame);
        let wait = steady_for.map_or(HEARTBEAT, |ms| Duration::from_millis(ms.into()));
        Ok((update, (hub.party.stage() != Stage::Over).then_some(wait)))
    }

    fn take(&mut self, message: Message) -> Result<()> {
        let earned = PER_SECOND * self.heard.elapsed().as_secs_f32();
        (self.allowance, self.heard) = ((self.allowance + earned).min(BURST), Instant::now());
        let numbered = match message {
            Message::Text(text) => Some(serde_json::from_str::<Numbered>(&text)?),
            _ => None,
        };
        self.allowance -= match numbered.as_ref().map(|numbered| &numbered.input) {
            Some(Input::Paste(text) | Input::Fill(text)) => 1 + text.chars().count(),
            _ => 1,
        } as f32;
        ensure!(self.allowance >= 0.0, "it sends too fast");

        if let Some((numbered, shown)) = numbered.zip(self.shown.as_ref()) {
            let mut hub = self.shared.hub.borrow_mut();
            let before = hub.outline();
            hub.take(self.caller, numbered, shown);
            if hub.outline() != before || hub.room_of(self.caller) == Room::Screen {
                self.shared.changed.notify_one();
            }
        }
        Ok(())
    }

    /// A browser that does not read holds up only its own link, and not for long.
    async fn send(&mut self, message: Message) -> Result<()> {
        Ok(timeout(PATIENCE, self.socket.send(message)).await??)
    }

    async fn close(&mut self, code: CloseCode) -> Result<()> {
        let reason = Default::default();
        self.send(Message::Close(Some(CloseFrame { code, reason })))
            .await?;
        // To close with input unread would reset the connection, and lose the last frames.
        let unread = async {
            while let Some(Ok(_)) = self.socket.next().await {
                yield_now().await
            }
        };
        Ok(timeout(HEARTBEAT, unread).await?)
    }
}
