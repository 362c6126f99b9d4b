//! The listeners, the clock and the end.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    pin::pin,
    time::Duration,
};

use anyhow::{Context, Result};
use futures_util::{StreamExt, future::select, stream};
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::{Builder, Runtime},
    task::yield_now,
    time::{sleep, timeout},
};
use wordhoard_core::play::{Party, Stage};
use wordhoard_wire::{Front, markup};

use crate::{
    address::{private_addresses, reachable, usual},
    door::Door,
    gate::Gate,
    hub::Hub,
    link::{Shared, Tongues, converse},
    rooms::{Room, Rooms},
};

/// How long the phones have to hear that the party is over.
const FAREWELL: Duration = Duration::from_secs(1);
/// How often to see who is in touch, while no clock runs.
const ROLL_CALL_MS: u32 = 1000;
/// After a failure to accept, as when files have run out.
const BREATHER: Duration = Duration::from_millis(50);

/// Takes a party whose round has just been judged. Everybody waits for it.
pub type OnJudged<'j> = dyn FnMut(&Party<'_>) + 'j;

/// A server that is listening, and has yet to be [run](Self::run).
pub struct Server {
    /// For the host alone.
    pub screen_address: String,
    /// For the phones.
    pub join_address: String,
    /// Where it listens.
    pub listening: Vec<SocketAddr>,
    /// The machine's private addresses that the join address is not on.
    pub passed_over: Vec<Ipv4Addr>,
    listeners: Vec<TcpListener>,
    gate: Gate,
    runtime: Runtime,
}

impl Server {
    /// Listens at `chosen`, or else on loopback and the machine's private address.
    pub fn bind(chosen: Option<SocketAddr>) -> Result<Self> {
        let mut private = match chosen {
            Some(chosen) if !chosen.ip().is_unspecified() => Vec::new(),
            _ => private_addresses().context("cannot find this machine's address")?,
        };
        let nearest = (!private.is_empty()).then(|| private.remove(0));
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let bind = |address| {
            (runtime.block_on(TcpListener::bind(address))).with_context(|| {
                format!("cannot listen on {address} (--listen ADDRESS:PORT chooses another port)")
            })
        };
        let wanted = chosen.map_or_else(|| usual(nearest), |chosen| vec![chosen]);
        let listeners: Vec<TcpListener> = wanted.into_iter().map(bind).collect::<Result<_>>()?;
        let listening: Vec<SocketAddr> =
            (listeners.iter().map(TcpListener::local_addr)).collect::<io::Result<_>>()?;
        let (first, last, gate) = (listening[0], listening[listening.len() - 1], Gate::new()?);
        Ok(Self {
            screen_address: format!("http://{}/{}", reachable(first, None), gate.screen_key),
            join_address: format!("http://{}/{}", reachable(last, nearest), gate.join_key),
            listening,
            passed_over: private,
            listeners,
            gate,
            runtime,
        })
    }

    /// Serves `party` until Ctrl-C, and then tells everybody that it is over. It calls `on_ready`
    /// once it will hear that.
    pub fn run(
        self,
        party: Party<'_>,
        tongues: Tongues,
        on_ready: impl FnOnce(&Self) -> Result<()>,
        on_judged: &mut OnJudged<'_>,
    ) -> Result<()> {
        let _context = self.runtime.enter();
        let stop = pin!(stop_signal()?);
        on_ready(&self)?;
        let door = Door {
            gate: self.gate,
            page: markup(Front::Party).into(),
        };
        // The party's own lifetime cannot be shortened to a local's.
        let shared = Shared {
            hub: Hub::new(party, self.join_address.leak()).into(),
            rooms: Rooms::default(),
            changed: Default::default(),
            tongues,
        };
        self.runtime.block_on(async {
            let mut serving = pin!(accept_all(&self.listeners, &door, &shared));
            let keeping = pin!(keep_time(&shared, on_judged));
            select(select(keeping, stop), &mut serving).await;
            shared.hub.borrow_mut().party.close();
            let farewell = pin!(async {
                tell_all(&shared.rooms).await;
                while !shared.rooms.inside(|room| room != Room::Porch).is_empty() {
                    sleep(BREATHER).await;
                }
            });
            let _ = timeout(FAREWELL, select(serving, farewell)).await;
        });
        Ok(())
    }
}

/// Never ends.
async fn accept_all(listeners: &[TcpListener], door: &Door, shared: &Shared<'_>) {
    let arrivals = listeners.iter().map(|listener| {
        stream::unfold(listener, async |listener| {
            Some((accept(listener).await, listener))
        })
        .boxed()
    });
    let serve = |(stream, from)| serve(stream, from, door, shared);
    stream::select_all(arrivals)
        .for_each_concurrent(None, serve)
        .await
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        // A flood of connections must leave time for those that are open.
        yield_now().await;
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(_) => sleep(BREATHER).await,
        }
    }
}

async fn serve(stream: TcpStream, from: SocketAddr, door: &Door, shared: &Shared<'_>) {
    let visitor = shared.rooms.admit(from.ip());
    let visit = async { converse(shared, &visitor, door.answer(stream, &visitor).await?).await };
    // However it ends, that is this visitor's affair alone.
    select(pin!(visitor.turned_out.notified()), pin!(visit)).await;
}

/// Runs the clock, and has every page repainted when it or anything else has changed.
async fn keep_time(shared: &Shared<'_>, on_judged: &mut OnJudged<'_>) {
    loop {
        let wait = advance(shared, on_judged);
        let tick = pin!(sleep(Duration::from_millis(wait.into())));
        tell_all(&shared.rooms).await;
        select(tick, pin!(shared.changed.notified())).await;
    }
}

/// Returns the milliseconds until it is next needed.
fn advance(shared: &Shared<'_>, on_judged: &mut OnJudged<'_>) -> u32 {
    let mut hub = shared.hub.borrow_mut();
    let (now, party) = (hub.now(), &mut hub.party);
    let was_judged = party.stage() == Stage::Judged;
    party.tick(now);
    if party.stage() == Stage::Judged && !was_judged {
        on_judged(party);
    }
    let seated = shared.rooms.inside(|room| matches!(room, Room::Seat(_)));
    party.call_roll(|token| seated.iter().any(|it| it.room() == Some(Room::Seat(token))));
    party.next_tick_in(now).unwrap_or(ROLL_CALL_MS)
}

async fn tell_all(rooms: &Rooms) {
    for visitor in rooms.inside(|room| room != Room::Porch) {
        visitor.news.notify_one();
        // One at a time, so that no word waits for them all to be painted.
        yield_now().await;
    }
}

/// Ctrl-C, `kill`, or the terminal's window being closed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use futures_util::{FutureExt, future::select_all};
    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [
        SignalKind::interrupt(),
        SignalKind::terminate(),
        SignalKind::hangup(),
    ];
    let mut signals: Vec<_> = kinds.into_iter().map(signal).collect::<io::Result<_>>()?;
    Ok(async move { drop(select_all(signals.iter_mut().map(|it| it.recv().boxed())).await) })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future> {
    let mut ctrl_c = tokio::signal::windows::ctrl_c()?;
    Ok(async move { ctrl_c.recv().await })
}
