totals-row = this row adds up others with ={ $formula }, but it is read as data, so the import would delete it
    .help = make it an Excel table's Total Row, or move its cells to a column or a sheet whose name starts with #
    .explain = Each row under the header is data, a row of totals too. An import removes the rows that its file lacks. It does not remove a total: keep that out of the table's data, or delete it yourself.
totals-row_label = `{ $found }` heads a row of totals, which would be exported as data and turn `{ $column }` into text
    .help = delete the row, or make it an Excel table's Total Row; if it is data, give the column the type `string`
row-changes-sheet = the new order would take this row to another sheet of its table, without its formulas, notes and formats
    .help = list the rows sheet by sheet, or move this one in Excel or WPS
    .explain = A table that is joined from several sheets has their rows one sheet after another. An import reorders the rows within each sheet.
row-gone = the row is no longer in this sheet
    .explain = The row was deleted, or its file was replaced, before the edit could be made.
key-taken = another row already has the id { $key }
    .help = choose a free id; to swap two ids, go by way of a third
    .explain = Changing an id also changes the cells that refer to it, so the new id must be valid and free.
key-taken_invalid = { $count ->
        [one] a cell refers
       *[other] { $count } cells refer
    } to this row, so its id cannot become `{ $key }`

not-a-json-table = this JSON is not a table
    .help = a table is a list of objects, or an object that has one under each id
    .explain = A JSON file can be imported if it is [{ "{" }"id": 1, …{ "}" }, …] or { "{" }"1": { "{" }…{ "}" }, …{ "}" }. For settings it is one object of keys and values.
missing-column_import = the table `{ $table }` needs a column `{ $column }`
    .help = match one of the sheet's columns to it, or give it a default
bad-mapping = the mapping names the column `{ $column }`, which the table does not have
    .explain = The --value and --default flags of `bistro import`, and [import.TABLE] in bistro.toml, name columns of the project's table and their values.
bad-mapping_value = the mapping names `{ $value }`, which is not a value of `{ $column }`
import-differs = `{ $column }` is { $wanted } here, but the project's table would hold { $held }
    .help = give the column a type in the table's sheet or in bistro.toml
    .explain = After an import Bistro reads the table again. If it does not hold exactly the imported values, nothing is saved.
import-differs_formula = `{ $column }` is { $wanted } here, but in the project it is the formula ={ $formula }, which gives { $held }
    .help = leave the column out of the import, or change the formula in Excel or WPS
import-differs_layout = the project would not read these rows back as `{ $table }`
    .help = check what [tables.{ $table }] in bistro.toml says of its file, sheet and header
table-in-the-way = this file has the name of the table `{ $table }`, but does not hold it
    .help = mend, rename or delete the file first
    .explain = An import never replaces a file that Bistro could not read as that table.
import-advice = give new rows a value with --default { $column }=VALUE; rows that the table has keep theirs
    .explain = Flags tell `bistro import` how a sheet's headings and words match the table. They are remembered in bistro.toml.
import-advice_columns = match one of { $headings } with --column HEADING={ $column }, or give new rows a value with --default { $column }=VALUE
import-advice_words = say what the word means with --value { $column }:{ $word }=VALUE
no-such-table = there is no table `{ $table }`
    .help = the tables are { $tables }
    .explain = A template is made from a table's schema, so the table must be built in, in the project, or described in bistro.toml.
template-exists = this file already exists
    .help = choose another with --out, or replace it with --force
    .explain = A template is empty, so it is never written over a file unasked.
import-json-row = row { $row }
import-matched = column { $heading } → { $column }
import-left-out = column { $heading } is left out
import-new-column = column { $column } is new to the table
import-more = … and { $count } more
import-summary = { $added } added, { $changed } changed, { $removed } removed{ $moved ->
        [0] { "" }
       *[other] , { $moved } moved
    }
import-dry-run = This was a dry run: nothing was written.
import-refused = Nothing was imported.
import-wrote = Wrote { $file }
