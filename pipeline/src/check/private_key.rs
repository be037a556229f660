//! Knows a private key by its content, whatever its file is called.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use memchr::memmem;

const BEGIN: &str = "-----BEGIN ";

/// Each with how much of a key must follow it. A library that reads keys has the label alone.
const LABELS: [(&str, usize); 4] = [
    ("PRIVATE KEY----", 40),
    ("PRIVATE KEY ----", 40),
    ("PRIVATE KEY BLOCK-----", 40),
    ("AGE-SECRET-KEY-", 50),
];

/// The object identifier under which Java's keystores keep a private key: 1.3.6.1.4.1.42.2.
const SUN: [u8; 7] = [0x2B, 0x06, 0x01, 0x04, 0x01, 0x2A, 0x02];

pub(super) fn is_in(bytes: &[u8]) -> bool {
    // Windows PowerShell writes UTF-16 when a command's output is sent to a file.
    if let Some((encoding, mark)) = encoding_rs::Encoding::for_bom(bytes) {
        return is_in_text(encoding.decode_without_bom_handling(&bytes[mark..]).0.as_bytes());
    }
    is_der(bytes) || is_keystore(bytes) || is_in_text(bytes)
}

pub(super) fn has_public_block(bytes: &[u8]) -> bool {
    memmem::find(bytes, BEGIN.as_bytes()).is_some()
}

fn is_in_text(text: &[u8]) -> bool {
    let has = |part: &str| memmem::find(text, part.as_bytes()).is_some();
    let is_labelled = |(label, least): &(&str, usize)| {
        after(text, label).any(|rest| starts_with_key(rest, *least))
    };
    LABELS.iter().any(is_labelled)
        || after(text, BEGIN).any(|rest| opens_a_key(text, rest))
        || text.starts_with(b"PuTTY-User-Key-File-")
        || (has("KeyValue>") && after(text, "<D>").any(|rest| run_of_base64(rest) >= 40))
        || (has("\"kty\"") && after(text, "\"d\"").any(is_long_json_string))
        || has_base64_key(text)
        || has_hex_key(text)
}

/// Whether the `BEGIN` before `rest` is a private key's, on a line of its own. Code has it in quotes.
fn opens_a_key(text: &[u8], rest: &[u8]) -> bool {
    let before = &text[..text.len() - rest.len() - BEGIN.len()];
    let label = rest.split(|byte| *byte == b'-').next().unwrap_or_default();
    matches!(before.last(), None | Some(b'\n')) && memmem::find(label, b"PRIVATE KEY").is_some()
}

fn after<'a>(text: &'a [u8], label: &'a str) -> impl Iterator<Item = &'a [u8]> {
    memmem::find_iter(text, label.as_bytes()).map(move |at| &text[at + label.len()..])
}

/// Headers such as `Proc-Type: 4,ENCRYPTED` may come first, and line ends may be written `\n`.
fn starts_with_key(rest: &[u8], least: usize) -> bool {
    let near = &rest[..rest.len().min(400)];
    let body = &near[..memmem::find(near, b"---- END")
        .or(memmem::find(near, b"-----END"))
        .unwrap_or(near.len())];
    let looks_random = |run: &[u8]| run.len() >= least && run.iter().any(u8::is_ascii_digit);
    body.split(|byte| !is_base64(*byte)).any(looks_random)
}

fn is_long_json_string(after_key: &[u8]) -> bool {
    let value = after_key.trim_ascii_start().strip_prefix(b":").map(<[u8]>::trim_ascii_start);
    let string = value.and_then(|value| value.strip_prefix(b"\"")).unwrap_or_default();
    string.iter().take_while(|byte| is_base64(**byte) || b"-_".contains(byte)).take(40).count()
        == 40
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}

fn run_of_base64(text: &[u8]) -> usize {
    text.iter().take_while(|byte| is_base64(**byte)).count()
}

/// A key without its `BEGIN` line, as payment platforms hand them out, or a whole PEM file in base64.
fn has_base64_key(text: &[u8]) -> bool {
    // How base64 starts a DER sequence of a key's length, and a row of dashes.
    let starts = ["MC", "MD", "ME", "MF", "MG", "MH", "MI", "LS0t"];
    let found = starts.into_iter().flat_map(|start| memmem::find_iter(text, start.as_bytes()));
    let is_pem = |bytes: &[u8]| {
        bytes.starts_with(BEGIN.as_bytes()) && memmem::find(bytes, b"PRIVATE KEY").is_some()
    };
    found
        .filter_map(|at| BASE64_STANDARD.decode(text.get(at..at + 48)?).ok())
        .any(|bytes| is_der(&bytes) || is_pem(&bytes))
}

fn has_hex_key(text: &[u8]) -> bool {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let decoded = |at: usize| {
        let pairs = text.get(at..at + 48)?.chunks(2);
        pairs.map(|it| Some((digit(it[0])? << 4 | digit(it[1])?) as u8)).collect::<Option<Vec<_>>>()
    };
    // A key starts its run of digits. Within a long one, some bytes are bound to look like it.
    let starts = memmem::find_iter(text, b"30");
    let starts = starts.filter(|at| !text[..*at].last().is_some_and(u8::is_ascii_hexdigit));
    starts.filter_map(decoded).any(|bytes| is_der(&bytes))
}

/// PKCS #1, SEC 1, PKCS #8 and PKCS #12 are each a sequence with a telling start. A certificate
/// and a public key start with no version.
fn is_der(bytes: &[u8]) -> bool {
    const PKCS: [u8; 8] = [0x06, 0x09, 0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D];
    let algorithm = |bytes| sequence(bytes).and_then(|inside| inside.strip_prefix(&PKCS));
    match sequence(bytes) {
        Some([0x02, 0x01, 0x00, 0x02, 0x41 | 0x81 | 0x82, ..]) => true,
        Some([0x02, 0x01, 0x01, 0x04, 0x1C..=0x42, ..]) => true,
        Some([0x02, 0x01, 0x00 | 0x01 | 0x03, rest @ ..]) => {
            matches!(sequence(rest), Some([0x06, ..]))
        }
        // Encrypted PKCS #8 starts with a cipher of PKCS #5.
        Some(inside) => matches!(algorithm(inside), Some([0x01, 0x05, ..])),
        None => false,
    }
}

/// What follows the tag and the length of a DER sequence.
fn sequence(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [0x30, 0..=0x80, rest @ ..]
        | [0x30, 0x81, _, rest @ ..]
        | [0x30, 0x82, _, _, rest @ ..] => Some(rest),
        _ => None,
    }
}

/// One that has only certificates is not private.
fn is_keystore(bytes: &[u8]) -> bool {
    let is_java = bytes.starts_with(&[0xFE, 0xED, 0xFE, 0xED]) || bytes.starts_with(&[0xCE; 4]);
    is_java && memmem::find(bytes, &SUN).is_some()
}
