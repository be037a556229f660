//! Text patterns, in which `*` is any text, `?` any character, and `~` makes either plain.

pub(super) struct Wildcards(Vec<Piece>);

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Plain(char),
    AnyCharacter,
    AnyText,
}

impl Wildcards {
    /// Nothing for text that stands only for itself.
    pub fn new(pattern: &str) -> Option<Self> {
        pattern.contains(['*', '?', '~']).then_some(())?;
        let pattern = pattern.to_lowercase();
        let (mut pieces, mut rest) = (Vec::new(), pattern.chars().peekable());
        while let Some(c) = rest.next() {
            pieces.push(match c {
                '*' => Piece::AnyText,
                '?' => Piece::AnyCharacter,
                '~' => Piece::Plain(rest.next_if(|next| "*?~".contains(*next)).unwrap_or('~')),
                _ => Piece::Plain(c),
            });
        }
        Some(Self(pieces))
    }

    /// Whether it matches all of the text, in any case.
    pub fn matches(&self, text: &str) -> bool {
        let text: Vec<_> = text.to_lowercase().chars().collect();
        let (mut piece, mut at, mut retry) = (0, 0, None);
        while at < text.len() {
            (piece, at) = match (self.0.get(piece), retry) {
                (Some(Piece::AnyText), _) => *retry.insert((piece + 1, at)),
                (Some(Piece::AnyCharacter), _) => (piece + 1, at + 1),
                (Some(Piece::Plain(c)), _) if *c == text[at] => (piece + 1, at + 1),
                (_, Some((piece, at))) => *retry.insert((piece, at + 1)),
                (_, None) => return false,
            };
        }
        self.0[piece..].iter().all(|piece| *piece == Piece::AnyText)
    }
}
