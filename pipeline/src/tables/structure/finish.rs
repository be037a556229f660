//! Finishes a schema: infers the types that nothing declares, and checks the columns as a whole.

use bistro_base::json::unquoted;
use bistro_base::problems::{Cause, CellRef, Place, Problem, nearest};
use bistro_workbook::Raw;
use rayon::prelude::*;

use super::Part;
use super::draft::{Draft, Drafts, Slot};
use super::headings::{KEY_HEADINGS, VALUE_HEADINGS};
use crate::config::HeaderRow;
use crate::tables::capped_problems::CappedProblems;
use crate::tables::cells::{Doubt, Inference, Notation, Numeral, about};
use crate::tables::{Column, Kind, Schema, Shape, parse_cell};

/// Each absent column is compared with this many of the unknown ones, at most.
const MAX_MISSPELT: usize = 64;

impl Drafts<'_> {
    pub fn finish(mut self, parts: &mut [Part]) -> (Schema, CappedProblems) {
        let declaration = self.declaration;
        let stand_ins = self.find_stand_ins();
        self.decide_server_only(parts, &stand_ins);
        self.declare_tags();
        parts.iter_mut().for_each(|part| self.learn_notations(part));
        self.infer_kinds(parts, &stand_ins);
        for draft in &mut self.list {
            draft.read_default().unwrap_or_else(|problem| self.problems.push(problem));
        }
        let (mut key, indexes) = (self.choose_key(), self.choose_indexes());
        for (index, base) in stand_ins {
            self.model_on(index, base);
        }
        self.report_absent_columns(parts);
        let mut schema = declaration.built_in.clone().unwrap_or_default();
        (schema.name, schema.shape) = (declaration.name.clone(), declaration.shape());
        schema.key = if key.len() == 1 { key.pop() } else { None };
        (schema.joint_key, schema.indexes) = (key, indexes);
        (schema.single, schema.types) = (declaration.config.single, declaration.types.clone());
        schema.server_only |= declaration.config.server_only;
        schema.client_only = declaration.config.client_only;
        schema.variant =
            self.variant_column().and_then(|name| self.name_of(name)).or(schema.variant);
        for sum in &declaration.config.sums {
            if self.can_sum(&sum.column, sum.per.as_deref()) && !schema.sums.contains(sum) {
                schema.sums.push(sum.clone());
            }
        }
        schema.columns = self.list.iter().map(|draft| draft.column.clone()).collect();
        for index in schema.nest(|_| true).1 {
            let problem = Problem::error("repeated-column").form("nested");
            let name = &schema.columns[index].name;
            self.problems.push(about(problem, name).in_column(name).at(self.list[index].place()));
        }
        (schema, self.problems)
    }

    fn name_of(&self, column: &str) -> Option<String> {
        Some(self.list[self.find(column)?].column.name.clone())
    }

    fn declare_tags(&mut self) {
        let name = self.declaration.tags();
        let index = match name {
            Some(name) if self.declaration.config.tags.is_some() && !self.has_tags => {
                self.expect(name, "tags")
            }
            name => name.and_then(|name| self.find(name)),
        };
        let index = index.filter(|_| self.declaration.shape() == Shape::Rows);
        if let Some(draft) =
            index.map(|index| &mut self.list[index]).filter(|draft| !draft.has_kind)
        {
            (draft.column.kind, draft.has_kind) = (Kind::Text.list(), true);
        }
    }

    fn learn_notations(&self, part: &mut Part) {
        let learn = |(index, draft): (usize, &Draft)| {
            let mut notation = part.notations[index];
            if !draft.has_kind || matches!(draft.column.kind, Kind::Int | Kind::Float) {
                for (_, entry) in part.column(index) {
                    if let Raw::Text(text) = &entry.value
                        && text.contains([',', '.', '，', '．'])
                    {
                        Numeral::read(text).inspect(|numeral| notation.learn(numeral));
                    }
                }
            }
            notation
        };
        let notations: Vec<Notation> = self.list.par_iter().enumerate().map(learn).collect();
        part.notations = notations;
    }

    fn infer_kinds(&mut self, parts: &[Part], stand_ins: &[(usize, usize)]) {
        let mut by_base: Vec<_> = stand_ins.iter().map(|(own, base)| (*base, *own)).collect();
        by_base.sort_unstable();
        let of_many_types = self.values_beside_keys();
        let infer = |(index, draft): (usize, &mut Draft)| {
            let mut doubt = None;
            if !draft.has_kind && stand_ins.binary_search_by_key(&index, |(own, _)| *own).is_err() {
                let others = by_base[by_base.partition_point(|(base, _)| *base < index)..].iter();
                let others = others.take_while(|(base, _)| *base == index).map(|(_, own)| *own);
                doubt = draft.infer_kind(parts, std::iter::once(index).chain(others));
                doubt.take_if(|_| of_many_types == Some(index) && draft.column.kind == Kind::Text);
            }
            let is_list = draft.has_kind && matches!(draft.column.kind, Kind::List(_));
            if draft.slots.iter().any(|slot| slot.is_spread) && !is_list {
                draft.column.kind = draft.column.kind.clone().list();
            }
            doubt
        };
        let doubts: Vec<_> = self.list.par_iter_mut().enumerate().filter_map(infer).collect();
        doubts.into_iter().for_each(|doubt| self.problems.push(doubt));
    }

    /// With no project to say that a sheet is of keys and values, it is read as rows. This is its
    /// column of values, in which numbers are meant to stand among words.
    fn values_beside_keys(&self) -> Option<usize> {
        let [keys, values] = [KEY_HEADINGS, VALUE_HEADINGS]
            .map(|names| names.iter().find_map(|name| self.find(name)));
        keys.and(values).filter(|_| self.declaration.suffixes.is_none())
    }

    /// Its columns: none, one, or several that name the rows together.
    fn choose_key(&mut self) -> Vec<String> {
        let declaration = self.declaration;
        let built_in = declaration.built_in.as_ref().and_then(|schema| schema.key.as_deref());
        let joint = declaration.built_in.as_ref().map_or(&[][..], |schema| &schema.joint_key);
        let indices = match built_in.or(declaration.config.key.as_deref()) {
            _ if declaration.shape() == Shape::KeyValue => Vec::new(),
            Some("") => Vec::new(),
            Some(name) if self.find(name).is_some() => Vec::from_iter(self.find(name)),
            Some(names) => {
                names.split('+').filter_map(|name| self.expect(name.trim(), "key")).collect()
            }
            None if !joint.is_empty() => joint.iter().filter_map(|name| self.find(name)).collect(),
            None if self.marked_keys.is_empty() => Vec::from_iter(self.find("id")),
            None => self.marked_keys.clone(),
        };
        indices.into_iter().map(|index| self.require(index)).collect()
    }

    fn choose_indexes(&mut self) -> Vec<String> {
        let names = &self.declaration.config.indexes;
        let index = |name: &String| {
            let index = self.expect(name, "indexes")?;
            self.list[index].column.unique = true;
            Some(self.require(index))
        };
        names.iter().filter_map(index).collect()
    }

    /// Returns the column's name.
    fn require(&mut self, index: usize) -> String {
        let column = &mut self.list[index].column;
        column.optional = column.default.is_some();
        column.name.clone()
    }

    /// A column that a sheet lacks is an error if it is required, and worth a warning if the sheet
    /// seems to have it misspelt.
    fn report_absent_columns(&mut self, parts: &[Part]) {
        let is_rows = self.declaration.shape() == Shape::Rows;
        for (index, part) in parts.iter().enumerate().filter(|(index, _)| is_rows || *index == 0) {
            let slot = |draft| Draft::slot_in(draft, is_rows.then_some(index));
            let is_known = |draft: &Draft| {
                draft.is_built_in
                    || self.declaration.config.columns.contains_key(&draft.column.name)
            };
            let is_extra = |d: &&Draft| !is_known(d) && d.column.suffix().is_none();
            let extra = self.list.iter().filter(|d| slot(d).is_some()).filter(is_extra);
            let extra: Vec<_> = extra.take(MAX_MISSPELT).collect();
            let extra = || extra.iter().copied();
            for draft in self.list.iter().filter(|draft| slot(draft).is_none()) {
                let Column { name, optional, variants, .. } = &draft.column;
                let typed =
                    is_known(draft).then(|| nearest(name, extra().map(|d| d.column.name.as_str())));
                let typed =
                    typed.flatten().and_then(|name| extra().find(|d| d.column.name == name));
                if draft.column.server_only && draft.slots.is_empty() && !draft.is_built_in {
                    // That is for `decide_server_only` to judge.
                    continue;
                }
                // Of several joined sheets, each may hold only some of the variants.
                let is_needed = !optional && (variants.is_empty() || draft.slots.is_empty());
                let problem = match typed.and_then(|typed| Some((&typed.column.name, slot(typed)?)))
                {
                    Some((typed, slot)) => {
                        let problem = match is_needed {
                            true => Problem::error("missing-column")
                                .because(Cause::MissingColumn)
                                .form("misspelt"),
                            false if draft.is_built_in && !is_rows => {
                                Problem::warning("misspelt-column").form("setting")
                            }
                            false => Problem::warning("misspelt-column"),
                        };
                        about(problem, typed).suggest(Some(name)).at(slot.name_place.clone())
                    }
                    // The rows of a variant that needs it each say so, and there may be none.
                    None if is_needed && variants.is_empty() => Problem::error("missing-column")
                        .because(Cause::MissingColumn)
                        .at(names_place(part)),
                    None => continue,
                };
                self.problems.push(problem.arg("table", &self.declaration.name).in_column(name));
            }
        }
    }

    fn can_sum(&mut self, column: &str, per: Option<&str>) -> bool {
        let Some(index) = self.expect(column, "sums") else { return false };
        let draft = &self.list[index];
        if !draft.column.kind.holds_numbers() {
            let problem = Problem::error("bad-table-config")
                .form("sum")
                .because(Cause::TableOption("sums".into()))
                .arg("option", "sums");
            self.problems
                .push(self.declaration.in_config(about(problem, &column)).also_at(draft.place()));
            return false;
        }
        per.is_none_or(|per| self.expect(per, "sums").is_some())
    }
}

impl Draft {
    /// In that part, or in any.
    fn slot_in(&self, part: Option<usize>) -> Option<&Slot> {
        self.slots.iter().find(|slot| part.is_none_or(|part| slot.part == part))
    }

    fn infer_kind(
        &mut self,
        parts: &[Part],
        columns: impl Iterator<Item = usize>,
    ) -> Option<Problem> {
        let default = self.default.as_ref().map(|(json, _)| raw(json)).unwrap_or_default();
        let mut inference = Inference::new();
        for (column, part) in
            columns.flat_map(|column| parts.iter().map(move |part| (column, part)))
        {
            for (cell, entry) in part.column(column) {
                inference.see(Some((part, cell)), &entry.value, part.notations[column]);
            }
        }
        inference.see(None, &default, Notation::default());
        let (kind, doubt) = inference.finish();
        self.column.kind = kind;
        let (problem, at, found) = match doubt? {
            Doubt::Mixed(at @ Some((part, cell)), found) if is_total(part, cell.row, found) => {
                (Problem::error("totals-row").form("label"), at, found)
            }
            Doubt::Mixed(at, found) => (Problem::warning("mixed-column"), at, found),
            Doubt::Point(at, found) => {
                (Problem::warning("doubtful-number").form("point"), at, found)
            }
            Doubt::Comma(at, found) => (Problem::warning("doubtful-number"), at, found),
        };
        let place = at.map_or_else(|| self.place(), |(part, cell)| part.layout.place().cell(cell));
        Some(about(problem, found).in_column(&self.column.name).at(place))
    }

    fn read_default(&mut self) -> Result<(), Problem> {
        let Some((json, place)) = self.default.take() else { return Ok(()) };
        let default = match (&self.column.kind, json.as_str()) {
            (Kind::Text, Some(text)) => text.into(),
            _ => parse_cell(&self.column, &raw(&json)).map_err(|problem| problem.at(place))?,
        };
        self.column.default = Some(default).filter(|value| value.is_present());
        Ok(())
    }
}

fn raw(json: &serde_json::Value) -> Raw {
    // TOML hands over a date as an object with one odd key.
    let json = json.get("$__toml_private_datetime").unwrap_or(json);
    Raw::Text(unquoted(json).into())
}

fn names_place(part: &Part) -> Place {
    let row = part.layout.row_of(HeaderRow::Names).filter(|_| part.layout.pairs.is_none());
    let column = part.layout.columns.iter().flatten().min().copied().unwrap_or(0);
    let sheet = part.layout.place();
    row.map_or(sheet.clone(), |row| sheet.cell(CellRef::new(row, column)))
}

/// Whether this word, in a column of numbers, heads a last row that adds up the others.
fn is_total(part: &Part, row: u32, word: &Raw) -> bool {
    const WORDS: [&str; 6] = ["total", "合计", "总计", "汇总", "合計", "總計"];
    let word = word.to_string().to_lowercase();
    WORDS.contains(&word.trim().trim_end_matches([':', '：']))
        && part.layout.sheet.rows.last().is_some_and(|last| last.index == row)
}
