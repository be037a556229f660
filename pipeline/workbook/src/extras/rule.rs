//! A validation or a conditional format, over its cells.

use bistro_base::problems::CellRef;

use super::{Markup, Style, plain_text};
use crate::formulas::area::Area;

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub areas: Vec<Area>,
    /// Its `<dataValidation>` or `<cfRule>`, without its cells, its priority or its look.
    pub(crate) markup: Markup,
    /// The `<dxf>` that a conditional format gives its cells.
    pub(crate) look: Option<Markup>,
    /// Whether it is among the sheet's extensions, where Excel puts one that reads another sheet.
    pub is_extension: bool,
    /// The part of a data bar that is there.
    pub(crate) extended_part: Option<Markup>,
}

impl Rule {
    /// The cell that its formulas are written for.
    pub fn first_cell(&self) -> CellRef {
        let least = |end: fn(&Area) -> u32| self.areas.iter().map(end).min().unwrap_or(0);
        CellRef::new(least(|area| area.rows[0]), least(|area| area.columns[0]))
    }

    pub fn formulas(&self) -> Vec<String> {
        self.markup.texts(&["formula", "formula1", "formula2", "f"])
    }

    pub fn set_formulas(&mut self, formulas: &[String]) {
        let mut formulas = formulas.iter();
        self.markup.visit(&mut |it| {
            let is_formula = matches!(&*it.name, "formula" | "formula1" | "formula2" | "f");
            if is_formula && it.children.is_empty() {
                it.text = formulas.next().cloned().unwrap_or_default();
            }
        });
    }

    /// Its type and its operator, in the format's own words.
    pub fn kind(&self) -> String {
        let operator = match (self.markup.get("type"), self.markup.get("operator")) {
            ("" | "none" | "list" | "custom", _) => "",
            (_, "") if self.markup.name == "dataValidation" => "between",
            (kind, operator) if kind == "cellIs" || self.markup.name != "cfRule" => operator,
            _ => "",
        };
        format!("{} {operator}", self.markup.get("type")).trim_start_matches("none").trim().into()
    }

    /// Whether what it does to one cell depends on its other cells, as with a colour scale.
    pub fn compares_cells(&self) -> bool {
        const KINDS: [&str; 7] = [
            "colorScale",
            "dataBar",
            "iconSet",
            "top10",
            "aboveAverage",
            "duplicateValues",
            "uniqueValues",
        ];
        KINDS.contains(&self.markup.get("type"))
    }

    /// What it says to someone who selects or mistypes a cell.
    pub fn messages(&self) -> String {
        let texts = ["promptTitle", "prompt", "errorTitle", "error"].map(|it| self.markup.get(it));
        plain_text(&texts.join(" "))
    }

    /// What a conditional format does to a cell. Its font and its size cannot change.
    pub fn style(&self) -> Style {
        let Some(look) = &self.look else { return Style::default() };
        let mut style = Style::of(look.children.iter());
        style.0.retain(|key, _| !matches!(&**key, "font.name" | "font.sz" | "fill"));
        // Here a plain fill has its colour behind the pattern.
        let fills = look.find(&["bgColor"]).into_iter().chain(look.find(&["fgColor"]));
        let fill = fills.filter_map(|it| it.get("rgb").get(2..)).next();
        style.0.extend(fill.map(|colour| ("fill".into(), format!("solid #{colour}"))));
        style
    }

    /// All that it does but its formulas and its style, spelt one way whichever program saved it.
    pub fn wording(&self) -> String {
        let rule = &self.markup;
        let flags =
            ["allowBlank", "showDropDown", "showErrorMessage", "stopIfTrue", "percent", "bottom"]
                .map(|name| rule.is_on(name));
        let shows_prompt = rule.is_on("showInputMessage") && !rule.get("prompt").is_empty();
        let is_below =
            rule.get("type") == "aboveAverage" && rule.flag("aboveAverage") == Some(false);
        let given = ["errorStyle", "rank", "text", "timePeriod"]
            .map(|name| Some(rule.get(name)).filter(|it| !matches!(*it, "stop" | "0" | "")));
        let scale =
            rule.find(&["colorScale", "dataBar", "iconSet"]).into_iter().flat_map(|scale| {
                let steps = scale.children.iter().map(|step| match step.get("type") {
                    end @ ("min" | "max") => end.to_owned(),
                    kind => {
                        let above = if step.flag("gte") == Some(false) { ">" } else { "" };
                        [above, kind, step.get("val"), step.get("rgb")].concat()
                    }
                });
                let flags = [scale.is_on("reverse"), scale.flag("showValue") == Some(false)];
                steps.chain([format!("{} {flags:?}", scale.get("iconSet"))])
            });
        let scale: Vec<_> = scale.collect();
        let (kind, messages) = (self.kind(), self.messages());
        format!("{kind} {flags:?} {shows_prompt} {is_below} {given:?} {scale:?} {messages}")
    }

    /// A data bar's fill, border, axis and direction, spelt one way. Nothing if the program that
    /// saved it leaves them out, as openpyxl does.
    pub fn bar_options(&self) -> Option<String> {
        let bar = self.extended_part.as_ref()?.child("dataBar")?;
        let flags = [
            bar.flag("gradient") == Some(false),
            bar.is_on("border"),
            bar.is_on("negativeBarColorSameAsPositive"),
        ];
        let given = ["direction", "axisPosition"].map(|name| {
            Some(bar.get(name)).filter(|it| !matches!(*it, "context" | "automatic" | ""))
        });
        let colours = ["borderColor", "negativeFillColor", "negativeBorderColor", "axisColor"]
            .map(|name| bar.child(name).map(|it| it.get("rgb")));
        Some(format!("{flags:?} {given:?} {colours:?}"))
    }

    /// Nothing for one that checks nothing and says nothing. LibreOffice writes those, and bounds
    /// that do not apply.
    pub(super) fn validation(markup: &Markup, is_extension: bool) -> Option<Self> {
        let mut rule = Self::on(markup, markup.clone(), is_extension)?;
        let kind = rule.kind();
        let bounds = if kind.to_lowercase().ends_with("between") {
            2
        } else {
            usize::from(!kind.is_empty())
        };
        rule.markup.children.retain(|it| ["formula1", "formula2"][..bounds].contains(&&*it.name));
        rule.markup.unset("sqref");
        (!kind.is_empty() || !rule.messages().is_empty()).then_some(rule)
    }

    /// `holder` is the element that names the cells. Newer ones do so in a child.
    pub(super) fn on(holder: &Markup, markup: Markup, is_extension: bool) -> Option<Self> {
        let cells = holder.child("sqref").map_or(holder.get("sqref"), |it| &it.text);
        let areas: Vec<_> = cells.split_whitespace().filter_map(Area::parse).collect();
        let rule = Self { areas, markup, look: None, is_extension, extended_part: None };
        (!rule.areas.is_empty()).then_some(rule)
    }
}
