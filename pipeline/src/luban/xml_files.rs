//! Definitions in XML: `<module>`, `<enum>`, `<bean>`, `<table>` and a few more.

use bistro_base::problems::{Place, Problem, nearest};
use bistro_base::{MAX_NESTING, disk};

use super::definitions::{Declaration, Definitions, add, full_name, items, mistake};
use crate::xml::{self, Node};

#[derive(Clone, Copy)]
struct Element<'a> {
    file: &'a str,
    node: &'a Node,
    known: Known,
}

/// The attributes and the children that an element may have.
#[derive(Clone, Copy, Default)]
struct Known(&'static str, &'static str);

const ENUM: Known = Known("name flags comment tags unique group", "var mapper");
const VALUE: Known = Known("name value alias comment tags", "");
const BEAN: Known =
    Known("name parent valueType value_type alias sep comment tags group", "var bean mapper");
const FIELD: Known = Known("name type alias group comment tags variants ref path range", "");
const TABLE: Known = Known(
    "name value input index mode group comment output tags readSchemaFromFile define_from_file",
    "",
);

impl Declaration for Element<'_> {
    fn get(&self, attribute: &str) -> String {
        let older = || self.node.attribute("define_from_file").filter(|_| attribute == OWN_FIELDS);
        let value = self.node.attribute(attribute).or_else(older).unwrap_or_default();
        // A space may be the separator.
        if attribute == "sep" { value } else { value.trim() }.to_owned()
    }

    fn place(&self, _: &str) -> Place {
        Place::file(self.file).line(self.node.line)
    }

    /// A misspelt `group` would ship what is the server's, so nothing unknown is passed over.
    fn mistakes(&self) -> Vec<Problem> {
        let (own, Known(attributes, children)) = (self.node, self.known);
        let attributes = own.attributes.iter().map(|(name, _)| (name, attributes, own));
        let children = own.children.iter().map(|node| (&node.name, children, node));
        let all = attributes.chain(children);
        let unknown = all.filter(|(name, known, _)| known.split(' ').all(|own| own != *name));
        let problem = |(name, known, node): (&String, &str, _)| {
            let problem = mistake("unknown").arg("name", name).arg("element", &own.name);
            problem.suggest(nearest(name, known.split(' '))).at(Element { node, ..*self }.place(""))
        };
        unknown.map(problem).collect()
    }
}

const OWN_FIELDS: &str = "readSchemaFromFile";

impl Element<'_> {
    fn children(self, name: &str, known: Known) -> Vec<Self> {
        self.node.children_named(name).map(|node| Self { node, known, ..self }).collect()
    }
}

impl Definitions {
    pub(super) fn read_xml(&mut self, file: &str, bytes: &[u8]) -> Result<(), Problem> {
        let text = disk::text(file, bytes)?;
        let root = Node::parse(&text).map_err(|error| {
            let (problem, offset) = match error {
                xml::Error::Malformed { cause, offset } => {
                    (mistake("xml").arg("cause", cause), offset)
                }
                xml::Error::TooDeep => (mistake("deep").arg("limit", MAX_NESTING), 0),
                xml::Error::OutsideRoot { offset } => (mistake("outside"), offset),
                xml::Error::CutShort => (mistake("cut-short"), text.trim_end().len()),
            };
            problem.at(Place::file(file).offset_in(&text, offset))
        })?;
        self.read_module("", Element { file, node: &root, known: Known::default() });
        Ok(())
    }

    fn read_module(&mut self, outer: &str, module: Element) {
        let name = full_name(outer, &module.get("name"));
        for node in &module.node.children {
            let problem = self.read_element(&name, Element { node, ..module }).err();
            self.problems.extend(problem);
        }
    }

    fn read_element(&mut self, module: &str, it: Element) -> Result<(), Problem> {
        match it.node.name.as_str() {
            "module" => self.read_module(module, it),
            "bean" => self.read_bean(module, None, Element { known: BEAN, ..it })?,
            "enum" => {
                self.add_enum(module, &Element { known: ENUM, ..it }, &it.children("var", VALUE))?
            }
            "table" => self.add_table(module, &Element { known: TABLE, ..it })?,
            "refgroup" => {
                let tables = items(&it.required("ref")?, &[',']);
                add(&mut self.ref_groups, &it.required("name")?, tables, &it)?;
            }
            "constalias" => {
                add(&mut self.constants, &it.required("name")?, it.required("value")?, &it)?
            }
            // Only generated code knows of these.
            "externaltype" | "externalselector" => {}
            other => {
                let problem = mistake("unknown").arg("name", other).arg("element", "module");
                let known = ["module", "bean", "enum", "table", "refgroup", "constalias"];
                return Err(problem.suggest(nearest(other, known)).at(it.place("")));
            }
        }
        Ok(())
    }

    fn read_bean(&mut self, module: &str, outer: Option<&str>, it: Element) -> Result<(), Problem> {
        self.add_structure(module, outer, &it, &it.children("var", FIELD))?;
        let name = full_name(module, &it.get("name"));
        it.children("bean", BEAN)
            .into_iter()
            .try_for_each(|child| self.read_bean(module, Some(&name), child))
    }
}
