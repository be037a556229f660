read-only-workbook = Bistro reads this format but does not write it
    .help = save the file as .xlsx to edit it here
    .explain = Bistro edits .xlsx, .xlsm, CSV and TSV files. It only reads .xls, .xlsb and .ods.
unpatchable-workbook = this workbook is laid out in a way that Bistro cannot change safely
    .help = open it in Excel or WPS and save it again
    .explain = Bistro changes only the edited cells of a workbook. Part of this file is damaged or unusual, so it is left as it is.
sheets-changed = Bistro does not add, remove, rename or hide sheets, or merge cells
    .help = make that change in Excel or WPS
    .explain = Bistro edits the cells and rows of a workbook. Its sheets stay as they are.
formula-cell = this cell is the formula ={ $formula }
    .help = change the cells that it reads, or edit the formula in Excel or WPS
    .explain = A formula is never replaced by a value. Bistro recalculates it when a cell that it reads is edited.
formula-cell_array = this cell is filled by an array formula, a what-if table or a pivot table
    .help = edit it in Excel or WPS
row-in-use = the formula ={ $formula } would lose a row that it refers to
    .help = change the formula in Excel or WPS first
    .explain = Deleting this row would turn a formula into #REF!, so the row stays.
broken-chain = this column's formula ={ $formula } builds on the next or the previous row, and new rows would go beyond the cell that it starts from
    .help = add the rows elsewhere in the table, or in Excel or WPS
    .explain = Where each row's formula reads its neighbour, a new row must become a link of that chain. Where Bistro cannot tell how, the edit is refused.
broken-chain_order = the formula ={ $formula } builds on a neighbouring row, and the edit both parts the two and adds a row there
    .help = add the rows first, and change the order afterwards
broken-chain_merge = the formula ={ $formula } builds on the row above, and after the merge another row would be there
    .help = add their rows to our file instead, and fill the formula down
totals-row = this row adds up others with ={ $formula }, but it is read as data, so the import would delete it
    .help = make it an Excel table's Total Row, or move its cells to a column or a sheet whose name starts with #
    .explain = An import removes the rows that its file lacks. It does not remove a total: keep that out of the table's data, or delete it yourself.
rows-held = rows cannot be added, deleted or moved inside { $range }, which is an array formula, a what-if table or a pivot table
    .help = make the change in Excel or WPS
    .explain = Some ranges of a sheet work only as a whole. Bistro moves them, but does not cut through them.
rows-held_table = the Excel table at { $range } must keep its header, its totals and at least one row
    .help = add the new rows before you delete the last old one
range-scattered = in the new order other rows come between those of { $range }, which the formula ={ $formula } reads
    .help = make the range cover all of the table's rows, or sort in Excel or WPS
    .explain = When rows change order, every range keeps its rows. A range over only some of them cannot do that once they lie apart, so the order is refused.
range-scattered_running = the formula ={ $formula } counts from its own place, and its row would go where the column has no such formula
    .help = fill the column with one formula, or sort in Excel or WPS
range-scattered_merged = the new order would rearrange the merged cell { $range }, on which the formula ={ $formula } depends
    .help = unmerge the cell and fill each of its rows, or sort in Excel or WPS
range-scattered_setting = in the new order other rows come between those of { $range }, in `{ $owner }`: a name, a rule, a link, a chart or an Excel table
    .help = make the range cover all of the table's rows, or sort in Excel or WPS
row-changes-sheet = the new order would take this row to another sheet of its table, without its formulas, notes and formats
    .help = list the rows sheet by sheet, or move this one in Excel or WPS
    .explain = A table that is joined from several sheets has their rows one sheet after another. An import reorders the rows within each sheet.
table-heading = this cell heads a column of an Excel table
    .help = rename the column in Excel or WPS
    .explain = Formulas name the columns of an Excel table by their headings, so Bistro leaves those cells alone.
does-not-fit = a sheet holds at most 1,048,576 rows and 16,384 columns
    .explain = The edit would make a file that a spreadsheet cannot open.
does-not-fit_text = a cell holds at most 32,767 characters
does-not-fit_number = a cell cannot hold an infinite number
not-in-encoding = this file is in { $encoding }, which has no `{ $character }`
    .help = save the file as UTF-8 or as .xlsx
    .explain = A CSV file keeps its encoding when Bistro edits it, so it can hold only the characters of that encoding.
not-in-encoding_guess = with these changes, this file would no longer be recognised as { $encoding }
    .help = save the file as UTF-8 or as .xlsx, or name its encoding with `encoding` under [tables.NAME] in bistro.toml
would-be-misread = with these changes, this text file would not read back as the same table
    .help = save the file as .xlsx, or begin it with a line such as `sep=;`
    .explain = A text file's separator is guessed from its rows. Bistro reads back what it is about to write, and refuses if that fails or is split another way.
would-differ = once saved, this cell would hold { $held } instead of { $wanted }, so nothing is saved
    .help = open the file in Excel or WPS and save it again, or make the change there
    .explain = Bistro reads back every file that it is about to save. It compares the values, formulas, formats, comments, links, rules and names with what was meant, and leaves the file as it is if any differs.
would-differ_format = once saved, this cell or its row would not look as it did, so nothing is saved
    .help = open the file in Excel or WPS and save it again, or make the change there
would-differ_part = saving would lose or misplace something in the workbook's `{ $part }`, such as a comment, a link, a rule or a name, so nothing is saved
    .help = open the file in Excel or WPS and save it again, or make the change there
would-differ_file = once saved, this workbook would not read back with its sheets, so nothing is saved
    .help = open the file in Excel or WPS and save it again, or make the change there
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
import-blank = (blank)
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
