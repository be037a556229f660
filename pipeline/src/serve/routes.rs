//! Answers one request: with a file of the site or of a match, with a socket, or with a refusal.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpStream};

use bistro_base::disk::Blob;
use bistro_engine::protocol::Invitation;
use percent_encoding::percent_decode_str;
use tungstenite::http::StatusCode;

use super::access::Verdict;
use super::connections::Connection;
use super::http::{Request, Response};
use super::{QrCode, Shared, socket};
use crate::site::PAGE_FILE;

const SOCKET_PATH: &str = "live";
/// Each match has a folder in it, and a socket to the folder itself makes one.
const MATCH_FOLDER: &str = "match/";
/// The lobby's script, which no build has.
const TOGETHER_FILE: &str = "together.js";
/// The page says so, when its address ends in this.
const MATCH_GONE: &str = "match-gone";

/// An error here means only that the other side has gone.
pub(super) fn answer(connection: &Connection, shared: &Shared) -> io::Result<()> {
    let stream = &*connection.stream;
    let request = match Request::read(stream) {
        Ok(request) => request,
        Err(Some(status)) => return refusal(status).send(stream, b"", false),
        Err(None) => return Ok(()),
    };
    let with_body = request.method != "HEAD";
    let refuse = |status: StatusCode| {
        refusal(status).send(stream, format!("{status}\n").as_bytes(), with_body)
    };
    if !connection.may_ask() {
        return refuse(StatusCode::TOO_MANY_REQUESTS);
    }
    let path = match shared.access.judge(&request, stream.local_addr()?) {
        Verdict::Allowed(path) => percent_decode_str(path).decode_utf8_lossy(),
        Verdict::LacksSlash => return redirect(stream, shared.access.prefix()),
        Verdict::Refused => return refuse(StatusCode::FORBIDDEN),
    };
    if !["GET", "HEAD"].contains(&request.method.as_str()) {
        return refuse(StatusCode::METHOD_NOT_ALLOWED);
    }
    if request.has_body() {
        return refuse(StatusCode::PAYLOAD_TOO_LARGE);
    }
    connection.mark_allowed();
    match route(connection, shared, &request, &path) {
        Ok(sent) => sent,
        Err(status) => refuse(status),
    }
}

/// Answers a request that is allowed, or gives the status to refuse it with.
fn route(
    connection: &Connection,
    shared: &Shared,
    request: &Request,
    path: &str,
) -> Result<io::Result<()>, StatusCode> {
    let stream = &*connection.stream;
    let greeting = || socket::handshake(request).ok_or(StatusCode::BAD_REQUEST);
    let in_match = path.strip_prefix(MATCH_FOLDER).map(|it| it.split_once('/').ok_or(it));
    let (hosted, path) = match in_match {
        None => (None, path),
        Some(Err("")) => {
            return Ok(greeting()?.begin(stream).and_then(|()| shared.relay.run_request(stream)));
        }
        // A chat program may cut the slash off a link.
        Some(Err(id)) if shared.relay.find(id).is_some() => {
            return Ok(redirect(stream, &format!("{id}/")));
        }
        Some(Ok((id, path))) if let Some(hosted) = shared.relay.find(id) => {
            (Some((id, hosted)), path)
        }
        Some(Err(_) | Ok((_, ""))) => {
            return Ok(redirect(stream, &format!("{}#{MATCH_GONE}", shared.access.prefix())));
        }
        Some(Ok(_)) => return Err(StatusCode::NOT_FOUND),
    };
    let path = if path.is_empty() { PAGE_FILE } else { path };
    let file = match (hosted, path) {
        (Some((id, hosted)), SOCKET_PATH) => {
            return Ok(greeting()?.begin(stream).and_then(|()| {
                let invitation = invitation(shared, stream.local_addr()?.ip(), id);
                shared.relay.run_client(stream, &hosted, &invitation)
            }));
        }
        (None, SOCKET_PATH) => {
            let greeting = greeting()?;
            let (page, outbox) =
                shared.publisher.add_page().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
            return Ok(greeting.begin(stream).and_then(|()| {
                socket::run(stream, outbox, |messages| {
                    // Nothing that a page says is used.
                    messages.for_each(drop);
                    drop(page);
                })
            }));
        }
        (_, TOGETHER_FILE) => Some(Blob::new(bistro_web::TOGETHER)),
        (Some((_, hosted)), _) => hosted.file(path),
        (None, _) => shared.publisher.file(path),
    };
    Ok(send_file(connection, request, path, &file.ok_or(StatusCode::NOT_FOUND)?))
}

/// Its link is on the network that this client came by, or else on the likeliest.
fn invitation(shared: &Shared, own: IpAddr, id: &str) -> Invitation {
    let host = shared.hosts.iter().find(|host| **host == own).or(shared.hosts.first());
    let site = shared.address_at(host.copied().unwrap_or(Ipv4Addr::LOCALHOST));
    let link = format!("{site}{MATCH_FOLDER}{id}/");
    let code = host.and_then(|_| QrCode::of(&link)).map(|code| code.rows());
    Invitation { link, code: code.unwrap_or_default() }
}

fn redirect(stream: &TcpStream, to: &str) -> io::Result<()> {
    Response::new(StatusCode::FOUND).header("Location", to).send(stream, b"", false)
}

fn refusal(status: StatusCode) -> Response {
    let response = Response::new(status).header("Content-Type", "text/plain");
    match status {
        StatusCode::METHOD_NOT_ALLOWED => response.header("Allow", "GET, HEAD"),
        StatusCode::TOO_MANY_REQUESTS => response.header("Retry-After", 1),
        _ => response,
    }
}

fn send_file(
    connection: &Connection,
    request: &Request,
    path: &str,
    file: &Blob,
) -> io::Result<()> {
    let (bytes, tag) = (file.read(), format!("\"{:032x}\"", file.hash()));
    let is_cached = request.header("if-none-match") == Some(&tag);
    let is_same_file = request.header("if-range").is_none_or(|own| own == tag);
    let (response, body) = match request.range(bytes.len()).filter(|_| is_same_file) {
        _ if is_cached => (Response::new(StatusCode::NOT_MODIFIED), &bytes[..]),
        Some(range) => {
            let part = format!("bytes {}-{}/{}", range.start, range.end - 1, bytes.len());
            (
                Response::new(StatusCode::PARTIAL_CONTENT).header("Content-Range", part),
                &bytes[range],
            )
        }
        None => (Response::new(StatusCode::OK), &bytes[..]),
    };
    response
        .header("Content-Type", content_type(path))
        .header("Cache-Control", "no-cache")
        .header("ETag", tag)
        .header("Accept-Ranges", "bytes")
        .send(&connection.stream, body, request.method != "HEAD" && !is_cached)
}

/// An asset is never given a type that a browser would run.
fn content_type(path: &str) -> &'static str {
    let extension = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    match (extension.as_str(), path.contains('/')) {
        ("html", false) => "text/html; charset=utf-8",
        ("js", false) => "text/javascript; charset=utf-8",
        ("wasm", false) => "application/wasm",
        ("json", _) => "application/json",
        ("png", _) => "image/png",
        ("mp3", _) => "audio/mpeg",
        ("m4a", _) => "audio/mp4",
        ("aac", _) => "audio/aac",
        ("wav", _) => "audio/wav",
        _ => "application/octet-stream",
    }
}
