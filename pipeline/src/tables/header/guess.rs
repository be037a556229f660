//! Works out a header that nothing marks. In doubt, a row is data.

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Entry, Row};

use super::row_features::{
    identifiers, is_identifier, likeness, may_be_room_types, starts_with_type, types, width,
};
use super::{Header, Hints, Likeness, filled, first_cell, text};
use crate::config::HeaderRow;
use crate::tables::capped_problems::CappedProblems;
use crate::tables::cells::{about, looks_like_data};
use crate::tables::type_syntax;

const MAX_TITLES: usize = 12;
/// Labels, names, types, descriptions and two rows of flags.
const MAX_ROWS: usize = 6;

/// `rows` are the first that are not blank.
pub(super) fn find(
    rows: &[&Row],
    place: &Place,
    hints: &Hints,
    problems: &mut CappedProblems,
) -> Result<Header, Problem> {
    let at = |row: &Row| place.clone().cell(first_cell(row));
    let (titles, rows) = rows.split_at(count_titles(rows, hints));
    let first = *rows.first().ok_or_else(|| Problem::error("no-table").at(place.clone()))?;
    let mut roles: Vec<_> = titles.iter().map(|row| (row.index, HeaderRow::Skip)).collect();
    if hints.is_data(first) && hints.known_names(first) == 0 && !hints.has_known_key(first) {
        return Err(Problem::error("no-header").at(at(first)));
    }
    let mut guess = Guess { rows, hints, roles: Vec::new() };
    if !hints.has_known_key(first) {
        guess.assign_roles();
        guess.weigh_next_row(place, problems);
    }
    let is_explicit = guess.roles.contains(&HeaderRow::Flags);
    let noted = |problem: Problem, row: &Row| problem.arg("row", row.index + 1).at(at(row));
    if let Some(row) = guess.doubtful_types().filter(|_| rows.len() > guess.roles.len()) {
        problems.push(noted(Problem::warning("doubtful-header").form("types"), row));
    }
    if let Some(row) = guess.doubtful_room_types() {
        problems.push(noted(Problem::warning("doubtful-header").form("rooms"), row));
    }
    for row in titles {
        problems.push(noted(Problem::note("header-row").form("title"), row));
    }
    for (row, role) in rows.iter().zip(guess.roles) {
        if role == HeaderRow::Descriptions && !is_explicit {
            problems.push(noted(Problem::note("header-row"), row));
        }
        roles.push((row.index, role));
    }
    Ok(Header::of(roles, None))
}

/// Titles are the rows, clearly narrower than it, that come before the first row of a header.
fn count_titles(rows: &[&Row], hints: &Hints) -> usize {
    let starts_header = |index: &usize| {
        let (row, wide) = (rows[*index], width(rows[*index]));
        let is_title = |title: &&Row| match width(title) {
            1 => hints.known_names(title) == 0 || hints.known_names(row) > 0,
            _ if hints.known_names(title) > 0 || hints.has_known_key(title) => false,
            narrow if hints.known_names(row) > 0 => narrow < wide && types(title) < 100,
            narrow if hints.is_data(title) => 3 * narrow <= wide,
            narrow => 2 * narrow <= wide,
        };
        let is_header = !hints.is_data(row) || hints.known_names(row) > 0;
        wide > 1 && (is_header || hints.has_known_key(row)) && rows[..*index].iter().all(is_title)
    };
    (0..rows.len().min(MAX_TITLES)).rfind(starts_header).unwrap_or(0)
}

struct Guess<'a> {
    /// From the first row of the header on.
    rows: &'a [&'a Row],
    hints: &'a Hints<'a>,
    roles: Vec<HeaderRow>,
}

impl Guess<'_> {
    /// Gives a role to each row up to the last of the names, the types and the flags.
    fn assign_roles(&mut self) {
        let is_words = |index: &usize| {
            let it = self.likeness(*index);
            !self.hints.is_data(self.rows[*index]) || (it.is_all() && it.has_word)
        };
        let searched = 1 + (1..self.rows.len().min(MAX_ROWS)).take_while(is_words).count();
        let sure: Vec<_> = (1..searched).filter(|index| self.is_flags(*index)).collect();
        // The other half of the five-row layout needs less to show for it.
        let is_other_half = |index: usize| {
            let it = self.likeness(index);
            let is_beside = sure == [index + 1] || (sure == [index - 1] && it.has_word);
            is_beside && it.is_most() && self.hints.known_names(self.rows[index]) == 0
        };
        let is_flags = |index: &usize| sure.contains(index) || is_other_half(*index);
        let mut flags: Vec<_> = (1..searched).filter(is_flags).collect();
        // Among rows of text, `server, Server` is a translation unless there are types above it.
        if let [only] = flags[..]
            && !self.likeness(only).is_unmistakable
            && self.type_row(only).is_none()
            && self.is_all_text()
        {
            flags.clear();
        }
        let candidates = flags.first().copied().unwrap_or(searched);
        let under_flags = (candidates..searched).find(|index| !flags.contains(index));
        let under_flags = under_flags.filter(|index| types(self.rows[*index]) == 100);
        let types = self.type_row(candidates).filter(|_| candidates > 1).or(under_flags);
        let last_sure = flags.last().copied().max(types);
        let names =
            self.names_row((0..candidates).filter(|index| Some(*index) != types), last_sure);
        let role = |index| match index {
            _ if index == names => HeaderRow::Names,
            _ if Some(index) == types => HeaderRow::Types,
            _ if flags.contains(&index) => HeaderRow::Flags,
            _ => HeaderRow::Descriptions,
        };
        self.roles = (0..=names.max(last_sure.unwrap_or(0))).map(role).collect();
    }

    fn likeness(&self, index: usize) -> Likeness {
        likeness(self.rows[index], &self.rows[..index])
    }

    /// Some of its words may be misspelt. A row that may as well be something else is not taken
    /// for flags, and is reported as stray.
    fn is_flags(&self, index: usize) -> bool {
        let (row, it) = (self.rows[index], self.likeness(index));
        if it.is_five_row() {
            return true;
        } else if !it.is_any() || self.hints.known_names(row) > 0 {
            return false;
        } else if it.is_unmistakable {
            return it.is_most() || self.hints.keys.is_none();
        }
        let (above, below) = (&self.rows[..index], &self.rows[index + 1..]);
        let is_over_numbers = filled(row).any(|entry| {
            Likeness::of(text(&entry.value)).is_any() && is_mostly_numbers(entry.column, below)
        });
        let is_over_types = below.first().is_some_and(|next| types(next) == 100);
        // `s, e` under a row of labels are the names.
        let has_names = above.iter().any(|row| identifiers(row) > 0 && types(row) < 100);
        let is_no_data = is_over_numbers
            || is_over_types
            || (it.has_word && it.is_all() && self.type_row(index).is_some());
        (it.is_foreign || it.is_most() && it.is_varied())
            && (it.has_word || has_names)
            && is_no_data
    }

    fn is_all_text(&self) -> bool {
        !self.rows[1..].iter().any(|row| self.hints.is_data(row))
    }

    /// A type row that a table of translations could have as a row of its own: `text, Text`.
    fn doubtful_types(&self) -> Option<&Row> {
        let row = self.rows[self.roles.iter().position(|role| *role == HeaderRow::Types)?];
        let first = filled(row).next().and_then(|entry| text(&entry.value))?.to_lowercase();
        (self.is_all_text() && !first.starts_with("str")).then_some(row)
    }

    fn doubtful_room_types(&self) -> Option<&Row> {
        let names = self.roles.iter().position(|role| *role == HeaderRow::Names)?;
        let next = self.rows.get(names + 1).filter(|_| !self.roles.contains(&HeaderRow::Types));
        next.copied().filter(|row| may_be_room_types(row))
    }

    /// A few of its words may be misspelt, or types that Bistro does not have.
    fn type_row(&self, candidates: usize) -> Option<usize> {
        let may_be_types = |index: &usize| {
            let row = self.rows[*index];
            match (*index, types(row)) {
                (0, share) => {
                    share == 100
                        && self.rows[1..candidates].iter().take(2).any(|r| identifiers(r) > 0)
                }
                (_, 100) => true,
                (3, _) => false,
                (_, share) => {
                    share >= 50 && starts_with_type(row) && self.hints.known_names(row) == 0
                }
            }
        };
        (0..candidates.min(4)).filter(may_be_types).max_by_key(|index| types(self.rows[*index]))
    }

    /// Of the first two, the one that is more like names; but only if the second cannot be data.
    fn names_row(
        &self,
        mut others: impl Iterator<Item = usize>,
        last_sure: Option<usize>,
    ) -> usize {
        let first = others.next().unwrap_or(0);
        let Some(second) = others.next() else { return first };
        let merit = |at: usize| (self.hints.known_names(self.rows[at]), identifiers(self.rows[at]));
        let (row, below) = (self.rows[second], &self.rows[second + 1..]);
        let (is_known, is_as_wide) = (merit(second).0 > 0, width(row) >= width(self.rows[first]));
        let may_be_header = last_sure > Some(second)
            || if filled(row).any(|entry| is_mostly_numbers(entry.column, below)) {
                is_known || is_as_wide
            } else {
                is_known && is_as_wide && identifiers(row) == width(row)
            };
        if may_be_header && merit(second) > merit(first) { second } else { first }
    }

    /// The row after those is a description if it has text where the columns hold numbers.
    fn weigh_next_row(&mut self, place: &Place, problems: &mut CappedProblems) {
        let is_complete =
            |role: &HeaderRow| matches!(role, HeaderRow::Descriptions | HeaderRow::Flags);
        let Some((row, below)) = self.rows[self.roles.len()..].split_first() else { return };
        if self.roles.iter().any(is_complete)
            || self.hints.is_data(row)
            || self.starts_with_key(row)
        {
            return;
        }
        let at = |entry: &Entry| place.clone().cell(CellRef::new(row.index, entry.column));
        let over_numbers: Vec<_> =
            filled(row).filter(|e| self.holds_numbers(e.column, below)).collect();
        let doubt = match over_numbers[..] {
            [] => odd_one_out(row, below)
                .map(|entry| (Problem::warning("doubtful-header").form("data"), entry)),
            [only] => Some((Problem::warning("doubtful-header"), only)),
            _ => None,
        };
        if let Some((problem, entry)) = doubt {
            problems.push(about(problem, &entry.value).arg("row", row.index + 1).at(at(entry)));
        }
        if !over_numbers.is_empty() {
            self.roles.push(HeaderRow::Descriptions);
        }
    }

    /// In a table of keys and values, text beside a key such as `title` is just its value.
    fn starts_with_key(&self, row: &Row) -> bool {
        let first = filled(row).next().and_then(|entry| text(&entry.value)).unwrap_or_default();
        self.hints.keys.is_some() && is_identifier(first) && first.starts_with(char::is_lowercase)
    }

    fn holds_numbers(&self, column: u32, below: &[&Row]) -> bool {
        let word = |role| {
            let row = self.rows[self.roles.iter().position(|own| *own == role)?];
            text(&row.entry(column)?.value)
        };
        let Some(name) = word(HeaderRow::Names).filter(|name| !name.starts_with('#')) else {
            return false;
        };
        let typed = || Some(type_syntax::parse(word(HeaderRow::Types)?)?.0.holds_numbers());
        let declared = self.hints.holds_numbers(name.trim_start_matches('$')).or_else(typed);
        declared
            .filter(|_| self.hints.keys.is_none())
            .unwrap_or_else(|| is_mostly_numbers(column, below))
    }
}

fn is_mostly_numbers(column: u32, rows: &[&Row]) -> bool {
    let cells = || rows.iter().filter_map(|row| row.entry(column)).filter(|e| e.is_filled());
    2 * cells().filter(|entry| looks_like_data(entry)).count() > cells().count()
}

/// The first cell of a row that is all Chinese, or the like, above rows that start in ASCII.
fn odd_one_out<'a>(row: &'a Row, below: &[&Row]) -> Option<&'a Entry> {
    let is_ascii = |entry: &Entry| text(&entry.value).is_none_or(str::is_ascii);
    let first = filled(row).next().filter(|_| !below.is_empty() && !filled(row).any(is_ascii))?;
    below.iter().all(|other| other.entry(first.column).is_some_and(is_ascii)).then_some(first)
}
