//! Visits a served game as its page would, for the tests of both programs.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::Value;
use tungstenite::{Message, WebSocket};

/// Only a hung server comes near this, even on a crowded machine.
const PATIENCE: Duration = Duration::from_secs(90);

/// It always connects over loopback, whichever of this computer's addresses it was given.
pub struct Visitor {
    pub port: u16,
    /// `/`, or `/<token>/`.
    pub prefix: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Visitor {
    #[track_caller]
    pub fn of(address: &str) -> Self {
        let parts = address.trim().strip_prefix("http://").and_then(|it| it.split_once(':'));
        let (_, rest) = parts.unwrap_or_else(|| panic!("{address:?} is no address"));
        let (port, prefix) = rest.split_at(rest.find('/').unwrap());
        Self { port: port.parse().unwrap(), prefix: prefix.to_owned() }
    }

    pub fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.host()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn send(&self, request: &str) -> Reply {
        let (mut stream, mut reply) = (self.connect(), Vec::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let end = reply.windows(4).position(|it| it == b"\r\n\r\n").expect("a whole head") + 4;
        let head = String::from_utf8(reply[..end].to_vec()).unwrap();
        Reply { status: head[9..12].parse().unwrap(), head, body: reply[end..].to_vec() }
    }

    /// Each of `headers` ends with its line break.
    pub fn get_with(&self, url: &str, headers: &str) -> Reply {
        let (prefix, host) = (&self.prefix, self.host());
        self.send(&format!("GET {prefix}{url} HTTP/1.1\r\nHost: {host}\r\n{headers}\r\n"))
    }

    #[track_caller]
    pub fn text(&self, url: &str) -> String {
        let reply = self.get_with(url, "");
        assert_eq!(reply.status, 200, "{url}: {}", reply.head);
        String::from_utf8_lossy(&reply.body).into_owned()
    }

    /// A file of the bundle, from where this `player.json` says that it is.
    #[track_caller]
    pub fn file(&self, player: &Value, path: &str) -> String {
        self.text(player["files"][path]["url"].as_str().unwrap())
    }

    pub fn socket(&self) -> Socket {
        self.socket_at("live")
    }

    pub fn socket_at(&self, path: &str) -> Socket {
        let url = format!("ws://{}{}{path}", self.host(), self.prefix);
        Socket(tungstenite::client(url, self.connect()).unwrap().0)
    }
}

impl Socket {
    pub fn say(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// `None` once the server has closed it.
    pub fn next(&mut self) -> Option<Value> {
        let start = Instant::now();
        loop {
            // The server's pings would keep a read from ever timing out.
            assert!(start.elapsed() < PATIENCE, "no message came");
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(_) => {}
                Err(_) => return None,
            }
        }
    }

    /// The next of this kind, such as `site`. A save that was seen half done may have sent others first.
    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        let found =
            std::iter::from_fn(|| self.next()).find_map(|mut it| it.get_mut(kind).map(Value::take));
        found.expect("the socket stays open")
    }
}
