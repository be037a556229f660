//! The rules of all versions of a sheet, numbered so that those which do the same have one number.

use std::collections::HashMap;

use bistro_base::problems::CellRef;
use bistro_workbook::extras::{Rule, Style};
use bistro_workbook::formulas::area::{Area, LAST_COLUMN, LAST_ROW};
use bistro_workbook::formulas::tokens::copied;

use super::CellMap;
use super::rule_grid::Set;
use super::styles::in_words;
use crate::review::matching::{Formula, Pair, Reference};

/// Far enough from each edge of a sheet for any reference to be written relative to it.
pub(super) const MIDDLE: CellRef = CellRef { row: LAST_ROW / 2, column: LAST_COLUMN / 2 };

/// A rule apart from its cells, as it reads in the result.
#[derive(Clone)]
struct Known<'a> {
    rule: &'a Rule,
    style: Style,
    /// Those of the first version that says. One that does not say is like any.
    bar_options: Option<String>,
    /// Written for [`MIDDLE`]. Nothing if they read cells that the result lacks.
    formulas: Option<Vec<String>>,
}

/// A rule's wording and its formulas. One that compares its cells with each other is not the same
/// as its like in another column, so it also has its first column, and a count.
type Identity = (String, Option<Vec<Formula>>, Option<[u32; 2]>);

pub(super) struct KnownRules<'a> {
    /// The number of their sheet.
    sheet: usize,
    known: Vec<Known<'a>>,
    numbers: HashMap<Identity, Vec<usize>>,
}

impl<'a> KnownRules<'a> {
    pub fn new(sheet: usize) -> Self {
        Self { sheet, known: Vec::new(), numbers: HashMap::new() }
    }

    pub fn is_extension(&self, number: usize) -> bool {
        self.known[number].rule.is_extension
    }

    pub fn count(&self) -> usize {
        self.known.len()
    }

    /// Each rule's number, with each area that it has in the result.
    pub fn place(&mut self, rules: &'a [Rule], pair: &Pair, map: &CellMap) -> Vec<(usize, Area)> {
        let (mut placed, mut counts) = (Vec::new(), HashMap::<_, u32>::new());
        for rule in rules {
            let pieces = rule
                .areas
                .iter()
                .flat_map(|area| map.columns.pieces(area.columns).map(move |it| (area, it)));
            let pieces: Vec<_> = pieces.collect();
            let left = pieces.iter().map(|(_, columns)| columns[0]).min().unwrap_or(0);
            let group = rule.compares_cells().then(|| {
                let count = counts.entry((rule.wording(), left)).or_default();
                [left, std::mem::replace(count, *count + 1)]
            });
            for (area, columns) in pieces {
                let from =
                    CellRef { column: map.columns.origin(columns[0]).unwrap_or(0), ..MIDDLE };
                let carried = |formula: &String| {
                    let there =
                        Formula::rewrite(&copied(formula, rule.first_cell(), from), |it| {
                            self.carry(pair, it)
                        })?;
                    Some(
                        copied(&there, CellRef { column: columns[0], ..MIDDLE }, MIDDLE)
                            .into_owned(),
                    )
                };
                let formulas = rule.formulas().iter().map(carried).collect();
                let (style, bar_options) = (rule.style(), rule.bar_options());
                let number = self.number(Known { rule, style, bar_options, formulas }, group);
                placed.extend(
                    map.rows.pieces(area.rows).map(|rows| (number, Area::block(rows, columns))),
                );
            }
        }
        placed
    }

    /// A row with no `$` is as far from each of the rule's cells, wherever they go.
    fn carry(&self, pair: &Pair, reference: &Reference) -> Option<Reference> {
        let (own, area) = (Some(self.sheet), reference.area);
        let Some(sheet) =
            pair.from.target(reference, own).filter(|_| area.fixed_rows() != [true; 2])
        else {
            return pair.carry(own, reference);
        };
        let axes = pair.axes(sheet);
        let end = |at: usize| {
            if area.fixed_rows()[at] {
                axes.rows.image(area.rows[at]).unwrap_or(area.rows[at])
            } else {
                area.rows[at]
            }
        };
        let area = area
            .with_rows(|_| Some([end(0), end(1)]))?
            .with_columns(|it| axes.columns.carry(it))?;
        Some(Reference { area, ..reference.clone() })
    }

    fn number(&mut self, new: Known<'a>, group: Option<[u32; 2]>) -> usize {
        let formulas =
            new.formulas.as_ref().map(|all| all.iter().map(|it| Formula::parse(it)).collect());
        let alike = self.numbers.entry((new.rule.wording(), formulas, group)).or_default();
        let is_like = |known: &Known| {
            let bars = known.bar_options.as_ref().zip(new.bar_options.as_ref());
            known.style.is_like(&new.style) && bars.is_none_or(|(one, other)| one == other)
        };
        let Some(number) = alike.iter().copied().find(|it| is_like(&self.known[*it])) else {
            self.known.push(new);
            return *alike.push_mut(self.known.len() - 1);
        };
        let options = &mut self.known[number].bar_options;
        *options = options.take().or(new.bar_options);
        number
    }

    /// The one rule that each of these holds, if the sides only stretched its ranges over new rows.
    pub fn joined(&mut self, sets: [&Set; 3]) -> Option<usize> {
        let [base, ours, theirs] =
            sets.map(|set| set.first().filter(|_| set.len() == 1).map(|it| &self.known[*it]));
        let (base, ours, theirs) = (base?, ours?, theirs?);
        let parsed = |it: &Known| {
            Some(it.formulas.as_ref()?.iter().map(|it| Formula::parse(it)).collect::<Vec<_>>())
        };
        let is_stretched = |side: &Known| {
            let covers = |(new, old): (&Reference, &Reference)| *new == old.clone().spanning(new);
            let is_same = |(new, old): (&Formula, &Formula)| {
                new.wording == old.wording && new.references.iter().zip(&old.references).all(covers)
            };
            side.rule.wording() == base.rule.wording()
                && side.style.is_like(&base.style)
                && parsed(side)
                    .zip(parsed(base))
                    .is_some_and(|(new, old)| new.iter().zip(&old).all(is_same))
        };
        (is_stretched(ours) && is_stretched(theirs)).then_some(())?;
        let mut others = parsed(theirs)?.into_iter().flat_map(|it| it.references);
        let formulas =
            ours.formulas.as_ref()?.iter().map(|text| {
                Formula::rewrite(text, |it| Some(it.clone().spanning(&others.next()?)))
            });
        let joined = Known { formulas: formulas.collect(), ..ours.clone() };
        Some(self.number(joined, None))
    }

    /// As it reads in this cell.
    pub fn words(&self, number: usize, cell: CellRef) -> String {
        let Known { rule, style, formulas, .. } = &self.known[number];
        let formulas = formulas.iter().flatten().map(|it| copied(it, MIDDLE, cell).into_owned());
        let style = style.0.iter().map(|(property, value)| in_words(property, value));
        let words: Vec<_> = [rule.kind()]
            .into_iter()
            .chain(formulas)
            .chain(style)
            .chain([rule.messages()])
            .collect();
        words.join(" ").trim().to_owned()
    }

    /// The rule over these cells, or its first cell if it reads some that the result lacks.
    pub fn written(&self, number: usize, areas: Vec<Area>) -> Result<Rule, CellRef> {
        let Known { rule, formulas, .. } = &self.known[number];
        let mut rule = Rule::clone(rule);
        rule.areas = areas;
        let first = rule.first_cell();
        let formulas = formulas.as_ref().ok_or(first)?;
        rule.set_formulas(
            &formulas.iter().map(|it| copied(it, MIDDLE, first).into_owned()).collect::<Vec<_>>(),
        );
        Ok(rule)
    }
}
