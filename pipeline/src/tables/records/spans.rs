//! Follows a type and a heading down together, as far as the sheet names the parts of a value.

use std::sync::Arc;

use bistro_base::problems::{Cause, CellRef, Problem};
use bistro_workbook::{Row, trim};

use super::headings::{Format, Heading, entries_in, is_empty};
use super::reader::{Reader, Reading};
use super::stream::{PRESENT, Stream};
use super::words::{NULL, Word};
use crate::tables::Value;
use crate::tables::cells::about;
use crate::tables::types::{Base, EnumType, StructField, StructType, TYPE_KEY, Type};

/// The cells of one value: those under a heading, in some rows.
#[derive(Clone, Copy)]
pub(super) struct Span<'s> {
    heading: &'s Heading,
    /// There is at least one.
    rows: &'s [&'s Row],
    /// Whether it is one item of a `*name`, rather than all of them.
    is_item: bool,
}

pub(super) fn heading_of<'h>(parent: &'h Heading, field: &StructField) -> Option<&'h Heading> {
    parent.child(&field.name).or_else(|| parent.child(field.alias.as_ref()?))
}

impl Heading {
    pub(super) fn type_heading(&self) -> Option<&Self> {
        self.child(TYPE_KEY).or_else(|| self.child("__type__"))
    }
}

impl<'s> Span<'s> {
    pub fn new(heading: &'s Heading, rows: &'s [&'s Row]) -> Self {
        Self { heading, rows, is_item: false }
    }

    fn under(self, heading: &'s Heading) -> Self {
        Self::new(heading, self.rows)
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.heading.children.iter().map(move |child| self.under(child))
    }

    fn has_items(self) -> bool {
        self.heading.has_rows && !self.is_item
    }

    fn is_leaf(self) -> bool {
        !self.has_items() && self.heading.children.is_empty()
    }

    fn is_blank(self) -> bool {
        match () {
            _ if self.has_items() => self.rows.iter().all(|row| self.heading.has_no_value_in(row)),
            _ if self.is_leaf() => self.heading.is_blank_in(self.rows[0]),
            _ => self.children().all(Self::is_blank),
        }
    }
}

impl<'a> Reader<'a> {
    fn first_cell(&self, span: Span) -> CellRef {
        self.cell(span.rows[0].index, span.heading.first_column())
    }

    fn misfit(&self, kind: &Type, span: Span) -> Problem {
        let problem = match span.has_items() {
            true => Problem::error("bad-heading").form("rows"),
            false => Problem::error("bad-heading").form("levels"),
        };
        let cell = self.cell(span.heading.row, span.heading.first_column());
        self.placed(problem.arg("kind", kind.to_string()), cell)
    }

    fn lacks(&self, name: &str, parent: &Heading) -> Problem {
        let form = if self.path == [name] { "own-field" } else { "field" };
        let problem = Problem::error("missing-column").form(form).because(Cause::MissingColumn);
        self.placed(about(problem, &name), self.cell(parent.row, parent.first_column()))
    }

    /// What the span's first cell holds, or else the heading's default.
    fn first_word<'s>(&self, span: Span<'s>) -> Result<Option<Word<'s>>, Problem> {
        match span.rows[0].entry(span.heading.first_column()).filter(|entry| !is_empty(entry)) {
            Some(entry) => self.word(span.rows[0].index, entry).map(Some),
            None => Ok(span.heading.default().map(|it| Word::implied(it, self.first_cell(span)))),
        }
    }

    fn stream_of<'s>(&mut self, span: Span<'s>) -> Result<Stream<'s>, Problem> {
        let (Span { heading, .. }, row, mut words) = (span, span.rows[0], Vec::new());
        for column in heading.columns.clone() {
            match (row.entry(column).filter(|entry| !is_empty(entry)), &heading.sep) {
                (Some(entry), Some(sep)) => {
                    words.extend(self.split(self.word(row.index, entry)?, sep))
                }
                (Some(entry), None) => words.push(self.word(row.index, entry)?),
                (None, _) => {
                    let cell = self.cell(row.index, column);
                    words.extend(heading.default().map(|it| Word::implied(it, cell)));
                }
            }
        }
        Ok(Stream::new(words, self.first_cell(span)))
    }

    /// The text of a span whose heading names a format.
    fn text_of(&self, span: Span) -> Result<String, Problem> {
        let entries =
            entries_in(span.rows[0], &span.heading.columns).iter().filter(|it| !is_empty(it));
        entries.map(|entry| Ok(self.word(span.rows[0].index, entry)?.text())).collect()
    }

    pub(super) fn spanned(&mut self, kind: &'a Type, span: Span) -> Reading {
        match &kind.base {
            _ if span.is_leaf() && kind.is_single() => self.in_first_cell(kind, span),
            _ if span.is_leaf() => self.in_cells(kind, span, span.heading.format),
            Base::Map(key, value) => self.spanned_map(kind, (key, value), span),
            Base::Array(item) | Base::List(item) | Base::Set(item) => {
                let items =
                    self.each_part(span, |reader, part| match part.is_item || !part.is_blank() {
                        true => Ok(Some((reader.spanned(item, part)?, reader.first_cell(part)))),
                        false => Ok(None),
                    })?;
                self.collection(kind, items, Vec::new(), self.first_cell(span))
            }
            Base::Enum(own) if !span.has_items() => self.ticked(own, kind, span),
            Base::Struct(name) if !span.has_items() => {
                let (base, cell) =
                    (self.structure(name, self.first_cell(span))?, self.first_cell(span));
                let Some(own) = self.structure_in(kind, base, span)? else {
                    return Ok(Value::Blank);
                };
                match span.heading.child("$value").filter(|_| !base.children.is_empty()) {
                    Some(cells) => self.fields_in_cells((base, own), span.under(cells)),
                    None => {
                        self.fields((base, own), cell, |reader, field| reader.field(field, span))
                    }
                }
            }
            _ => Err(self.misfit(kind, span)),
        }
    }

    pub(super) fn field(&mut self, field: &'a StructField, parent: Span) -> Reading {
        let heading = heading_of(parent.heading, field);
        let heading = heading.ok_or_else(|| self.lacks(&field.name, parent.heading))?;
        self.spanned(&field.kind, parent.under(heading))
    }

    /// Reads each item of a `*name`, or else what is under each name of the next level.
    fn each_part<T>(
        &mut self,
        span: Span,
        mut read: impl FnMut(&mut Self, Span) -> Result<Option<T>, Problem>,
    ) -> Result<Vec<T>, Problem> {
        if !span.has_items() {
            return span.children().filter_map(|child| read(self, child).transpose()).collect();
        }
        let items = span.heading.split(span.rows.iter().copied());
        let items = items.iter().map(|rows| Span { heading: span.heading, rows, is_item: true });
        items.filter_map(|item| read(self, item).transpose()).collect()
    }

    fn in_first_cell(&mut self, kind: &Type, span: Span) -> Reading {
        let (cell, is_text) =
            (self.first_cell(span), matches!(kind.base, Base::String | Base::Text));
        // For Luban, empty text is not a blank cell, unless a formula gives it.
        let entry = span.rows[0].entry(span.heading.first_column());
        let is_zero = self.types.settings.follows_luban()
            && !is_text
            && kind.base != Base::DateTime
            && (span.heading.default.is_some() || entry.is_some_and(|it| it.formula.is_none()));
        match self.first_word(span)?.filter(|word| is_text || !trim(&word.text()).is_empty()) {
            Some(word) => self.in_cell(kind, word),
            None if kind.optional && !is_zero => Ok(Value::Blank),
            None if span.heading.is_required
                && !matches!(kind.base, Base::Enum(_) | Base::Byte) =>
            {
                Err(self.missing(cell))
            }
            None => self.zero(kind, cell),
        }
    }

    fn in_cells(&mut self, kind: &'a Type, span: Span, format: Option<Format>) -> Reading {
        if let Some(format) = format {
            return self.literal(kind, format, &self.text_of(span)?, self.first_cell(span));
        }
        let mut stream = self.stream_of(span)?;
        if kind.optional && matches!(kind.base, Base::Struct(_)) && stream.is_at_end() {
            return Ok(Value::Blank);
        }
        let value = self.streamed(kind, &mut stream)?;
        self.note_unread(stream);
        Ok(value)
    }

    /// Under `$value`, beside the `$type` that says which structure they are of.
    fn fields_in_cells(
        &mut self,
        (base, own): (&StructType, &'a Arc<StructType>),
        span: Span,
    ) -> Reading {
        let cell = self.first_cell(span);
        if !span.is_leaf() || span.heading.format.is_some() {
            return Err(self.misfit(&Type::new(Base::Struct(own.name.clone())), span));
        }
        let mut stream = self.stream_of(span)?;
        if let Some(sep) = &own.sep {
            stream = self.first_split(stream, sep)?;
        }
        let value =
            self.fields((base, own), cell, |it, field| it.streamed(&field.kind, &mut stream))?;
        self.note_unread(stream);
        Ok(value)
    }

    /// The structure that `$type` names, or none if it says that there is no value.
    pub(super) fn structure_in(
        &self,
        kind: &Type,
        base: &'a Arc<StructType>,
        span: Span,
    ) -> Result<Option<&'a Arc<StructType>>, Problem> {
        if base.children.is_empty() && !kind.optional {
            return Ok(Some(base));
        }
        let heading =
            span.heading.type_heading().ok_or_else(|| self.lacks(TYPE_KEY, span.heading))?;
        let word = self.first_word(span.under(heading))?;
        match word.filter(|word| !["", NULL].contains(&trim(&word.text()))) {
            None if kind.optional => Ok(None),
            None => Err(self.missing(self.first_cell(span.under(heading)))),
            Some(word) if base.children.is_empty() && trim(&word.text()) == PRESENT => {
                Ok(Some(base))
            }
            Some(word) => self.descendant(base, &word).map(Some),
        }
    }

    /// An enum with a column for each of its values.
    fn ticked(&mut self, own: &EnumType, kind: &Type, span: Span) -> Reading {
        let mut all = None;
        for child in span.children() {
            let heading = child.heading;
            let name = Word::implied(&heading.name, self.cell(heading.row, heading.first_column()));
            let number = self.choice(own, kind, &name)?;
            let word = self.first_word(child)?.filter(|_| !child.is_blank());
            let is_ticked = word.map_or(Ok(false), |word| self.is_tick(word))?;
            all = if is_ticked { Some(all.unwrap_or(0) | number) } else { all };
        }
        let cell = self.first_cell(span);
        match all {
            Some(all) => Ok(self.checked(kind, Value::Int(all), Word::implied("", cell))),
            None if kind.optional => Ok(Value::Blank),
            None => self.zero(kind, cell),
        }
    }

    fn is_tick(&mut self, word: Word) -> Result<bool, Problem> {
        let for_luban = !matches!(&*word.text().to_lowercase(), "0" | "false");
        if self.types.settings.lenient {
            return Ok(for_luban);
        }
        match self.single(&Type::new(Base::Bool), word)? == Value::Bool(true) {
            false if for_luban && self.types.settings.follows_luban() => {
                Err(self.wrong(Problem::error("luban-differs").form("tick"), &word))
            }
            is_ticked => Ok(is_ticked),
        }
    }

    /// Each row is an entry, or each name of the next level is a key.
    fn spanned_map(
        &mut self,
        kind: &'a Type,
        (key, value): (&'a Type, &'a Type),
        span: Span,
    ) -> Reading {
        let pairs = self.each_part(span, |reader, part| {
            let (heading, cell) = (part.heading, reader.first_cell(part));
            let (key, value) = match (part.is_item, part.is_leaf(), heading.format) {
                (true, true, Some(format)) => {
                    reader.literal_entry((key, value), format, &reader.text_of(part)?, cell)?
                }
                (true, true, None) => {
                    let mut stream = reader.stream_of(part)?;
                    let pair =
                        (reader.streamed(key, &mut stream)?, reader.streamed(value, &mut stream)?);
                    reader.note_unread(stream);
                    pair
                }
                (true, false, _) => {
                    let keys =
                        heading.child("$key").ok_or_else(|| reader.lacks("$key", heading))?;
                    (reader.spanned(key, part.under(keys))?, reader.spanned(value, part)?)
                }
                (false, true, _) if part.is_blank() => return Ok(None),
                // The format of a map's values is that of its own name.
                (false, true, Some(_)) if heading.format != span.heading.format => {
                    return Err(reader.misfit(kind, span));
                }
                (false, is_leaf, _) => {
                    let name = Word::implied(
                        &heading.name,
                        reader.cell(heading.row, heading.first_column()),
                    );
                    let value = if is_leaf {
                        reader.in_cells(value, part, span.heading.format)?
                    } else {
                        reader.spanned(value, part)?
                    };
                    (reader.single(key, name)?, value)
                }
            };
            Ok(Some((key, value, cell)))
        })?;
        self.collection(kind, Vec::new(), pairs, self.first_cell(span))
    }
}
