//! Decides whether a request is answered: by its `Host`, its `Origin` and the token in its path.

use std::io;
use std::net::SocketAddr;

use super::Reach;
use super::http::Request;

pub(super) struct Access {
    /// `/`, or `/<token>/`.
    prefix: String,
}

pub(super) enum Verdict<'a> {
    /// With the rest of its path.
    Allowed(&'a str),
    /// The page's own addresses are relative, so they need the slash after the token.
    LacksSlash,
    Refused,
}

impl Access {
    pub fn new(reach: Reach) -> io::Result<Self> {
        let prefix = match reach {
            Reach::ThisComputer => "/".to_owned(),
            Reach::Network => format!("/{:032x}/", secret()?),
        };
        Ok(Self { prefix })
    }

    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    /// `own` is the address at which the request arrived.
    pub fn judge<'a>(&self, request: &'a Request, own: SocketAddr) -> Verdict<'a> {
        // Any other name may be another site's, which that site has pointed at this computer.
        let [host] = request.headers("host")[..] else { return Verdict::Refused };
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        let is_own = (name == own.ip().to_string() || name.eq_ignore_ascii_case("localhost"))
            && port == own.port().to_string();
        let origin = format!("http://{host}");
        if !is_own || !request.headers("origin").iter().all(|it| it.eq_ignore_ascii_case(&origin)) {
            return Verdict::Refused;
        }
        let path = request.path();
        match path.split_at_checked(self.prefix.len()) {
            Some((start, rest)) if equal_in_constant_time(start, &self.prefix) => {
                Verdict::Allowed(rest)
            }
            None if equal_in_constant_time(&format!("{path}/"), &self.prefix) => {
                Verdict::LacksSlash
            }
            _ => Verdict::Refused,
        }
    }
}

/// A number that nobody can guess.
pub(super) fn secret() -> io::Result<u128> {
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(u128::from_le_bytes(random))
}

/// Takes as long wherever the two differ, so that its time tells nothing of a secret.
pub(super) fn equal_in_constant_time(one: &str, other: &str) -> bool {
    let difference = one.bytes().zip(other.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
    one.len() == other.len() && std::hint::black_box(difference) == 0
}
