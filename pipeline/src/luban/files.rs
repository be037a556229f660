//! Finds the files that Luban's definitions name, and the tables that files' names define.

use bistro_base::problems::{Place, Problem};
use regex_automata::meta::Regex;

use super::definitions::{TableDefinition, full_name, split_name};
use crate::project::{LubanConf, Sources};

const PATTERN_OPTION: &str = "tableImporter.filePattern";
/// The name follows a `#`, up to the end or to a `-` that starts a comment.
const USUAL_PATTERN: &str = "#([-a-zA-Z0-9._]+)(-.*)?$";

/// The file at this path, or the files in this folder. Windows finds either in any case.
pub(super) fn at<'a>(sources: &'a Sources, path: &str) -> Vec<&'a str> {
    let matching = |is_same: &dyn Fn(&str) -> bool| -> Vec<_> {
        let is_there = |own: &&str| match own.split_at_checked(path.len()) {
            Some((start, rest)) if rest.is_empty() || rest.starts_with('/') => {
                is_same(start) && !rest.split('/').any(|step| step.starts_with(['.', '_', '~']))
            }
            _ => false,
        };
        sources.paths().filter(is_there).collect()
    };
    let mut found = match matching(&|start| start == path) {
        none if none.is_empty() => matching(&|start| start.eq_ignore_ascii_case(path)),
        found => found,
    };
    // Luban's order, which is that of a table's records.
    found.sort_by(|one, other| one.encode_utf16().cmp(other.encode_utf16()));
    found
}

pub(super) fn is_workbook(path: &str) -> bool {
    let extension = path.rsplit_once('.').unwrap_or_default().1;
    ["xlsx", "xls", "xlsm", "csv"].iter().any(|own| own.eq_ignore_ascii_case(extension))
}

/// `item/#shop.Goods-商品.xlsx` is the table `item.shop.TbGoods`.
pub(super) fn named_tables(
    sources: &Sources,
    conf: &LubanConf,
    data_folder: &str,
) -> Result<Vec<(String, TableDefinition)>, Problem> {
    let option = |name: &str| conf.options().find(|(own, _)| *own == name).map(|(_, value)| value);
    if matches!(option("tableImporter.name"), Some("none" | "")) {
        return Ok(Vec::new());
    }
    let pattern = option(PATTERN_OPTION).unwrap_or(USUAL_PATTERN);
    let regex = Regex::new(pattern).ok().filter(|it| it.captures_len() > 1).ok_or_else(|| {
        let problem = Problem::error("bad-luban-config").form("pattern").arg("pattern", pattern);
        problem.at(conf.place_of(PATTERN_OPTION))
    })?;
    let formatted = |name, usual, word: &str| option(name).unwrap_or(usual).replace("{0}", word);
    let table = |path: &'_ str| {
        let input = path.get(data_folder.len() + 1..)?;
        let (folders, file) = input.rsplit_once('/').unwrap_or(("", input));
        // Luban passes over `#Item.XLSX`.
        let (stem, _) = file.rsplit_once('.').filter(|it| !it.1.contains(char::is_uppercase))?;
        let name = regex.captures_iter(stem).next()?.get_group(1)?;
        let (module, name) = split_name(&stem[name.range()]);
        let module = formatted("tableImporter.tableNamespaceFormat", "{0}", module);
        let module = full_name(&folders.replace('/', "."), &module);
        let table = TableDefinition {
            record: full_name(
                &module,
                &formatted("tableImporter.valueTypeNameFormat", "{0}", name),
            ),
            has_own_fields: true,
            inputs: vec![input.to_owned()],
            place: Place::file(path),
            ..TableDefinition::default()
        };
        Some((
            full_name(&module, &formatted("tableImporter.tableNameFormat", "Tb{0}", name)),
            table,
        ))
    };
    let workbooks = at(sources, data_folder).into_iter().filter(|path| is_workbook(path));
    Ok(workbooks.filter_map(table).collect())
}
