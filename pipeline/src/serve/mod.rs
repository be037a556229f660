//! The web build, served from memory to pages that follow the project as it changes, and
//! that play matches together.

mod access;
mod address;
mod connections;
mod http;
mod problem_lines;
mod publisher;
mod rate;
pub mod relay;
mod routes;
mod socket;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use bistro_base::problems::Problem;

pub use address::{QrCode, likeliest_first};
pub use publisher::Publisher;

use access::Access;
use connections::Connections;
use relay::Relay;

/// A browser keeps saves by port, so it is the same from one run to the next.
pub const DEFAULT_PORT: u16 = 7420;

/// Who can connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    /// Anyone on the network who has the address, with its token.
    Network,
}

/// What a server tells whoever runs it, from any of its threads.
pub enum News {
    /// A page has come or gone.
    Pages,
    /// A match has gone two ways, or its recordings could not be kept.
    Problem(Problem),
}

type OnNews = Arc<dyn Fn(News) + Send + Sync>;

/// Serves until it is dropped.
pub struct Server {
    shared: Arc<Shared>,
}

/// What the threads of one server have in common.
struct Shared {
    access: Access,
    connections: Connections,
    publisher: Publisher,
    relay: Relay,
    port: u16,
    /// This computer's addresses on the network, the likeliest first.
    hosts: Vec<Ipv4Addr>,
}

impl Shared {
    fn address_at(&self, host: Ipv4Addr) -> String {
        format!("http://{host}:{}{}", self.port, self.access.prefix())
    }
}

impl Server {
    /// Listens on this port, or with 0 on any. `root` is the project's folder.
    pub fn start(
        root: &Path,
        reach: Reach,
        port: u16,
        on_news: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<Self, Problem> {
        let refused = |error: std::io::Error| {
            let problem = match error.kind() {
                ErrorKind::AddrInUse => Problem::error("cannot-serve").form("in-use"),
                _ => Problem::error("cannot-serve").arg("cause", error.to_string()),
            };
            problem.arg("port", port.to_string())
        };
        let (interface, hosts) = match reach {
            Reach::ThisComputer => (Ipv4Addr::LOCALHOST, Vec::new()),
            Reach::Network => (Ipv4Addr::UNSPECIFIED, address::on_network()),
        };
        let listener = TcpListener::bind((interface, port)).map_err(refused)?;
        let port = listener.local_addr().map_err(refused)?.port();
        let on_news: OnNews = Arc::new(on_news);
        let publisher = Publisher::new(root, Arc::clone(&on_news));
        let shared = Arc::new(Shared {
            access: Access::new(reach).map_err(refused)?,
            connections: Connections::default(),
            relay: Relay::new(root, publisher.clone(), on_news),
            publisher,
            port,
            hosts,
        });
        let in_thread = Arc::clone(&shared);
        thread::Builder::new().spawn(move || accept(&listener, &in_thread)).map_err(refused)?;
        Ok(Self { shared })
    }

    /// The address that is most likely to work.
    pub fn address(&self) -> String {
        self.shared.address_at(self.shared.hosts.first().copied().unwrap_or(Ipv4Addr::LOCALHOST))
    }

    /// One for each network that this computer is on, the likeliest first.
    pub fn network_addresses(&self) -> Vec<String> {
        self.shared.hosts.iter().map(|host| self.shared.address_at(*host)).collect()
    }

    /// The address for a browser on this computer.
    pub fn local_address(&self) -> String {
        self.shared.address_at(Ipv4Addr::LOCALHOST)
    }

    /// How many pages are connected, those in matches included.
    pub fn pages(&self) -> usize {
        self.shared.publisher.pages() + self.shared.relay.pages()
    }

    pub fn publisher(&self) -> &Publisher {
        &self.shared.publisher
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.connections.close_all();
        // Nothing else wakes a thread that waits for a connection.
        let own = SocketAddr::from((Ipv4Addr::LOCALHOST, self.shared.port));
        let _ = TcpStream::connect_timeout(&own, Duration::from_millis(50));
    }
}

fn accept(listener: &TcpListener, shared: &Arc<Shared>) {
    for stream in listener.incoming().take_while(|_| !shared.connections.is_closed()) {
        // With no file handle left, this would fail again at once.
        let Ok(stream) = stream else {
            thread::sleep(Duration::from_millis(50));
            continue;
        };
        let Some(connection) = shared.connections.admit(stream) else { continue };
        let shared = Arc::clone(shared);
        // If there is no thread to be had, dropping the connection closes it.
        let _ = thread::Builder::new().spawn(move || routes::answer(&connection, &shared));
    }
}

/// No panic can leave what these locks guard half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
