//! The sockets of a live duel. It carries out the orders of `live`, and brings back its news.

mod caller;
mod connection;
mod dialler;
mod interfaces;
mod listener;
mod secure;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::domain::live::{News, Order, Trouble};
use connection::{Connection, Report, Reporter};
pub use interfaces::interfaces;
use listener::Listener;

/// Beyond this many unread messages the reading stops, so that a flood cannot pile up in memory.
const BACKLOG: usize = 64;

pub struct Network {
    /// Tells the front end that there is news. It must never wait.
    wake: Arc<dyn Fn() + Send + Sync>,
    link: Option<Link>,
}

/// Dropping it ends its threads.
struct Link {
    reports: Receiver<Report>,
    connection: Option<Connection>,

    /// The threads stop once they find this gone.
    _wanted: Arc<()>,
    _listener: Option<Listener>,
}

impl Network {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            link: None,
        }
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Listen {
                address,
                may_move,
                door,
            } => {
                let (listener, run) = Listener::new(address, may_move, door);
                self.open(Some(listener), run);
            }
            Order::Dial { address, visit } => self.open(None, move |reporter| dialler::run(&address, visit, reporter)),
            Order::Send(text) => {
                if let Some(connection) = self.link.as_ref().and_then(|link| link.connection.as_ref()) {
                    connection.send(text);
                }
            }
            Order::Close => self.close(),
        }
    }

    fn open(&mut self, listener: Option<Listener>, run: impl FnOnce(&Reporter) + Send + 'static) {
        self.close();
        let (sender, reports) = mpsc::sync_channel(BACKLOG);
        let wanted = Arc::new(());
        let reporter = Reporter::new(sender, Arc::clone(&self.wake), &wanted);
        let for_thread = reporter.clone();
        if let Err(error) = thread::Builder::new().spawn(move || run(&for_thread)) {
            reporter.tell(News::Trouble(Trouble::CannotListen(error.to_string())));
        }
        self.link = Some(Link {
            reports,
            connection: None,

            _wanted: wanted,
            _listener: listener,
        });
    }

    fn close(&mut self) {
        if let Some(connection) = self.link.take().and_then(|link| link.connection) {
            connection.finish();
        }
    }

    /// The next piece of news. Its orders must be carried out before more is asked for, since a message that is sent goes
    /// to the connection of the latest news.
    pub fn news(&mut self) -> Option<News> {
        let link = self.link.as_mut()?;
        while let Ok(report) = link.reports.try_recv() {
            match report {
                Report::General(news) => return Some(news),
                Report::Connected(connection, greeting) => {
                    link.connection = Some(connection);
                    return Some(greeting);
                }
                Report::From(id, _) if link.connection.as_ref().map(|current| current.id) != Some(id) => {}
                Report::From(_, Some(text)) => return Some(News::Said(text)),
                Report::From(_, None) => {
                    link.connection = None;

                    return Some(News::Trouble(Trouble::Dropped));
                }
            }
        }
        None
    }
}
