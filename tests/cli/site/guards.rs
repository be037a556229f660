//! What `serve` refuses.

use tungstenite::Message;

use super::Served;
use crate::harness::Folder;
use crate::visitor::Visitor;

const UPGRADE: &str = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

#[test]
fn no_path_leads_to_a_source_file() {
    let folder = Folder::tiny();
    let served = Served::start(&folder, &[]);
    let paths = [
        "bistro.toml",
        "tables/foods.csv",
        "../bistro.toml",
        "bundle/%2e%2e/bistro.toml",
        "%ff",
        "bundle/",
    ];
    for path in paths {
        assert_eq!(served.visitor.get_with(path, "").status, 404, "{path}");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let folder = Folder::tiny();
    let Served { visitor, .. } = &Served::start(&folder, &[]);
    let (own, port) = (visitor.host(), visitor.port);
    let with_host = |host: &str| visitor.send(&format!("GET / HTTP/1.1\r\n{host}\r\n")).status;
    assert_eq!(with_host(&format!("Host: localhost:{port}\r\n")), 200);
    assert_eq!(with_host(&format!("Host: game.example:{port}\r\n")), 403);
    assert_eq!(with_host(&format!("Host: {own}\r\nHost: game.example\r\n")), 403);
    assert_eq!(with_host(""), 403);
    assert_eq!(visitor.get_with("", &format!("Origin: http://{own}\r\n")).status, 200);
    for origin in ["http://game.example", "null", "http://127.0.0.1"] {
        let origin = format!("Origin: {origin}\r\n");
        assert_eq!(visitor.get_with("player.json", &origin).status, 403);
        assert_eq!(visitor.get_with("live", &(origin + UPGRADE)).status, 403);
    }
}

#[test]
fn on_the_network_every_request_and_socket_needs_the_token() {
    let folder = Folder::tiny();
    let (served, other) = (Served::start(&folder, &["--lan"]), Served::start(&folder, &["--lan"]));
    let Visitor { port, prefix } = &served.visitor;
    assert!(prefix.len() > 32 && served.visitor.socket().next().is_some());
    for prefix in ["/", &other.visitor.prefix, &prefix[..20]] {
        let stranger = Visitor { port: *port, prefix: prefix.to_owned() };
        for (path, headers) in [("", ""), ("player.json", ""), ("live", UPGRADE)] {
            assert_eq!(stranger.get_with(path, headers).status, 403, "{prefix}{path}");
        }
    }
    let bare = Visitor { port: *port, prefix: prefix.trim_end_matches('/').to_owned() };
    assert!(bare.get_with("", "").head.contains(&format!("Location: {prefix}\r\n")));
}

#[test]
fn requests_are_bounded_in_kind_size_and_rate() {
    let folder = Folder::tiny();
    let Served { visitor, .. } = &Served::start(&folder, &[]);
    assert_eq!(visitor.send("\0\0\0\r\n\r\n").status, 400);
    let put = format!("PUT /player.json HTTP/1.1\r\nHost: {}\r\n\r\n", visitor.host());
    assert_eq!(visitor.send(&put).status, 405);
    assert_eq!(visitor.get_with("", "Content-Length: 99999999999\r\n").status, 413);
    assert_eq!(visitor.get_with("", &format!("Cookie: {}\r\n", "a".repeat(20_000))).status, 431);
    assert!((0..20_000).any(|_| visitor.get_with("none", "").status == 429));
}

#[test]
fn connections_that_say_nothing_do_not_keep_a_page_out() {
    let folder = Folder::tiny();
    let Served { visitor, .. } = &Served::start(&folder, &[]);
    let mut page = visitor.socket();
    page.next_of("site");
    let _silent: Vec<_> = (0..180).map(|_| visitor.connect()).collect();
    assert!(visitor.text("").contains("player.js"));
    folder.replace("tables/foods.csv", "Noodles", "Ramen");
    assert!(visitor.file(&page.next_of("site"), "config/foods.json").contains("Ramen"));
}

#[test]
fn a_socket_that_says_too_much_is_closed_and_sockets_are_counted() {
    let folder = Folder::tiny();
    let Served { visitor, .. } = &Served::start(&folder, &[]);
    for (size, count) in [(5_000, 1), (1, 5_000)] {
        let mut socket = visitor.socket();
        socket.next_of("site");
        let _ = (0..count).try_for_each(|_| socket.0.send(Message::text("a".repeat(size))).ok());
        assert_eq!(socket.next(), None);
    }
    let _open: Vec<_> = (0..64).map(|_| visitor.socket()).collect();
    assert_eq!(visitor.get_with("live", UPGRADE).status, 503);
}
