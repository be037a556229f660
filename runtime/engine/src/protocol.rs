//! What the relay and its clients say to each other in a match, each message as one JSON text.
//! `docs/programmers/game-commands.md` describes the exchange.

use serde::{Deserialize, Serialize};

use crate::format::Hex;
use crate::simulation::Simulation;
use crate::simulation::seats::Act;
use crate::time::TickRate;

/// The relay's ticks, whatever the game's own are. Tick 0 holds the seating.
pub const TICKS: TickRate = TickRate(60);
/// The most commands in one [`Input`](FromClient::Input).
pub const MAX_COMMANDS: usize = 8;
/// The longest command, in bytes.
pub const MAX_COMMAND_BYTES: usize = 240;

/// Says whether a command's text is a seat's to give. It is all that the relay knows of a game.
pub type CommandCheck = fn(seat: u8, command: &str) -> Result<(), Reason>;

/// The [`CommandCheck`] of a game, if it has seats.
pub fn command_check<G: Simulation>() -> Option<CommandCheck> {
    G::SEATING.and(Some(|seat, text| {
        let command = serde_json::from_slice(text.as_bytes()).or(Err(Reason::Malformed))?;
        let giver = G::SEATING.and_then(|seating| (seating.seat_of)(&command));
        if giver == Some(seat) { Ok(()) } else { Err(Reason::OtherSeat) }
    }))
}

/// What a client says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum FromClient {
    /// Its first message, and no other.
    Join {
        /// The key that this page was given, which brings it back to its seat.
        key: Option<String>,
        /// One that another page of its browser was given. It counts only if that page has gone.
        other_key: Option<String>,
        /// The seat that a newcomer would like.
        seat: Option<u8>,
        /// The first tick that it lacks.
        from: u32,
    },
    /// The host chooses what to play.
    Choose(Setup),
    /// Before the start, moves to a free seat.
    Sit(u8),
    /// The host starts the match.
    Start,
    /// Whether its person can see the match as it is now. It says so twice a second.
    Here(bool),
    /// Its person's commands, for the next tick.
    Input {
        /// Its own.
        seat: u8,
        /// Each as JSON text.
        commands: Vec<String>,
    },
    /// The hash of its game at a whole second.
    Hash {
        /// Which.
        second: u32,
        /// As `simulate` prints it.
        hash: Hex,
        /// Whether the game had its outcome by then.
        is_last: bool,
    },
    /// After a difference, a piece of its recording.
    Recording {
        /// How many bytes came before. With 0 it begins again.
        at: usize,
        /// The next ones.
        text: String,
        /// Whether that is all.
        is_last: bool,
    },
    /// Asks for the match that follows this one.
    Again,
    /// Goes. Before the start, that frees its seat.
    Leave,
}

/// What is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Which of the game's [scenarios](crate::seats::Seating::scenarios), counting from 0.
    pub scenario: usize,
    /// For each seat, the number of its side.
    pub sides: Vec<u8>,
}

/// What the relay says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromRelay {
    /// The answer to a join.
    Welcome {
        /// The secret that holds this client's seat.
        key: String,
        /// How others join.
        invitation: Invitation,
    },
    /// Sent after a join, and whenever it changes.
    State(State),
    /// Sent with each tick, and twice a second while there is none.
    Ticks(Ticks),
    /// The id of a new match, which was asked for.
    Match(String),
    /// No new match can be made just now.
    Busy,
    /// The last message on a socket, after which a client should not come back by itself.
    Dropped(Reason),
}

/// How others join a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// The address of its page.
    pub link: String,
    /// That as the rows of a QR code, with `#` for dark. It has none if no other device can connect.
    pub code: Vec<String>,
}

/// All of a match but its ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// What is played.
    pub setup: Setup,
    /// For the game.
    pub seed: Hex,
    /// This client's.
    pub seat: u8,
    /// In the order that they joined. The first is the host.
    pub people: Vec<Person>,
    /// Once the host has started it, the milliseconds left of the countdown.
    pub starts_in: Option<u32>,
    /// With this the match has stopped.
    pub difference: Option<Difference>,
}

/// Somebody who has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// From 1, in the order of joining.
    pub number: u32,
    /// Which.
    pub seat: u8,
    /// While they are not, the computer plays for them.
    pub is_here: bool,
}

/// Two hashes that were not the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// Of which second.
    pub second: u32,
    /// Whose. Both are to send their recordings.
    pub seats: [u8; 2],
    /// What has become of those.
    pub recordings: [Kept; 2],
}

/// What has become of a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kept {
    /// It has not all come.
    Awaited,
    /// It is in this file, from the project's folder.
    At(String),
    /// It could not be written.
    Failed,
}

/// The ticks since those that a client was last sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticks {
    /// With these it has all ticks before this one.
    pub until: u32,
    /// How many the relay has.
    pub total: u32,
    /// Each with its tick and its seat, in the order in which they are applied.
    pub acts: Vec<(u32, u8, Act<String>)>,
}

/// Why a client was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// Its message could not be read, or could not be true.
    Malformed,
    /// It spoke for another seat or for the host, or gave a command that is not its seat's.
    OtherSeat,
    /// It has sent more than a match keeps for one seat.
    TooMuch,
    /// Every seat is taken.
    Full,
    /// Another page has come with its key.
    Replaced,
    /// The match is no more.
    Gone,
}
