## Files

sheet-too-large_table = this table's rows times its columns exceed the limit of 40 million
sheet-too-large_items = this table's lists and JSON have more items than the limit of 10 million
    .help = split it into several tables
guessed-encoding = this file is not Unicode, and was read as { $encoding }
    .help = if its text looks wrong, save it as "CSV UTF-8", or name its encoding with `encoding` under [tables.NAME] or `--encoding`
    .explain = A CSV file does not say which encoding it has, so Bistro guesses from its text. Saving as UTF-8 removes the doubt.

## Finding tables

no-table = there is no table here: every sheet is empty, hidden or named with `#`
    .explain = Hidden sheets, empty sheets and sheets whose name starts with # are skipped, and nothing else was found.
unknown-sheet = there is no sheet named `{ $sheet }`
    .help = the sheets are: { $sheets }
    .explain = A command or bistro.toml names a sheet that the workbook does not have.
unknown-sheet_text = a CSV file has no sheets, so none is named `{ $sheet }`
unnamed-sheet = `{ $file }` has several tables, and nothing says which is `{ $table }`
    .help = add `sheet` beside `file`; the sheets are: { $sheets }
    .explain = With no `sheet`, a table is the sheet of its own name, or the only one that holds a table. Otherwise a sheet that is put in front would take its place.
skipped-sheet = this sheet was skipped, because it has no row of column names
    .help = start its name with `#` if it is not a table
    .explain = In a workbook of several sheets, one with no header, or with only a column of notes, is not taken for a table.
missing-table = the table `{ $table }` is missing
    .help = add `tables/{ $table }.xlsx` or `.csv`; in a workbook with several tables, name its sheet `{ $table }`
    .explain = The game or bistro.toml needs a table that is not under tables/. A file with one table gives it the file's name; with several, each has its sheet's name.
missing-table_misspelt = the table `{ $table }` is missing, but there is one named `{ $found }`
    .help = rename its file or sheet to `{ $table }`
missing-table_source = the table `{ $table }` is said to be in `{ $source }`, which does not exist
misspelt-table = the table `{ $found }` looks like a misspelling of `{ $table }`
    .help = the game uses it only under the name `{ $table }`
    .explain = The project lacks an optional table, and has another with nearly the same name.
repeated-table = the table `{ $table }` is already in { $first }
    .help = rename one of them, or make them one table with `join` under [tables.{ $table }] in bistro.toml
    .explain = Two files or sheets would give tables of the same name, whatever its case, spaces, dashes or underscores.
repeated-table_section = [tables.{ $first }] and [tables.{ $table }] are about the same table
    .help = make them one section
bad-table-name = `{ $table }` cannot be the name of a table
    .help = rename its file or sheet
    .explain = A table is exported as config/NAME.json, so its name must be a file name on every system, and cannot be `world` or `position`.
bad-table-config = `{ $option }` of [tables.{ $table }] names the column `{ $found }`, which the table does not have
    .explain = A table's section in bistro.toml names a column or a value that does not exist, or does not suit the option.
bad-table-config_choice = [tables.{ $table }] names `{ $found }`, which is not a value of an enum in `{ $column }`
bad-table-config_sum = [tables.{ $table }] adds up `{ $found }`, which is not a column of numbers

## Headers

no-header = the first row holds numbers or dates, so it cannot be the column names
    .help = add a row of names above it; if it is the names, pin it with `header = ["names"]` in bistro.toml
    .explain = A table needs a row of column names above its data. A row with a number in it is taken for data.
no-header_pinned = `header` in bistro.toml does not put "names" on a row that has any
    .help = `header` lists what each row holds from row 1, with "skip" for a title or a blank row
no-header_moved = the column names are in row { $row }, and `header` in bistro.toml puts them in row { $pinned }
    .help = delete the rows above the names, or start `header` with a "skip" for each
no-header_pairs = this table of keys and values needs the columns `key` and `value`
header-row = row { $row } was taken for descriptions, not data
    .explain = Nothing marks this row, so Bistro judged it by its contents. If that is right there is nothing to do; pinning `header` for the table in bistro.toml ends the guessing and this note.
header-row_title = row { $row } was taken for a title
doubtful-header = row { $row } was taken for descriptions, only because `{ $found }` is text in a column of numbers
    .help = if the row is data, mend this cell; if not, pin `header` in bistro.toml
    .explain = The row under the names could be descriptions or data, and there is little to tell which. Marking the rows with ## in column A, or pinning `header` in bistro.toml, settles it.
doubtful-header_types = row { $row } was taken for types, in a table that is all text
    .help = if it is data, pin `header = ["names"]` in bistro.toml; if not, write the first type as `string`
doubtful-header_rooms = row { $row } was not taken for types, since `room` may be a value
    .help = pin `header = ["names", "types"]` in bistro.toml if it is types, and `header = ["names"]` if it is data
doubtful-header_data = row { $row } was taken for data, although `{ $found }` looks like a description
    .help = if it is one, move it above the names, or pin `header` in bistro.toml
repeated-header = this row repeats the column names, and was skipped
    .explain = A copy of the names in the middle of the data usually comes from pasting two tables together.
unsupported-layout = this layout cannot be read here
    .explain = A sheet may run sideways, or have names of several levels, rows or columns, only as a table of records. Its marks must then start in cell A1, and it cannot be one of the game's own tables or a table of keys and values.
unsupported-layout_sideways = this table runs sideways, which only a table of records can
    .help = put `##var#column` in cell A1; one of the game's own tables must run downwards
unsupported-layout_levels = only a table of records can have a second row of names
    .help = start the marks in cell A1, or name nested columns in one row, such as `shoot.chance`
unsupported-layout_merged = `{ $found }` is under a name that is merged over several columns
    .help = give each column its own name; several named `tag[]` make one list
unsupported-layout_spanning = `{ $found }` spans several rows or columns, which only a field of a table of records can
    .help = start the marks in cell A1, or put the list in one cell or in several columns named `tag[]`
bad-column-name = this column's name is a formula that failed or was never calculated
    .explain = A column's name must be text, or a formula with a saved value.
repeated-column = the column `{ $found }` is already at { $first }
    .help = rename one of them; to make one list of several columns, end each name with `[]`
    .explain = Two columns have the same name, so one would overwrite the other.
repeated-column_nested = the column `{ $found }` clashes with another that makes the same name a value, an object or a list
unnamed-column = `{ $found }` is in a column with no name, which was skipped
    .help = name the column, starting with `#` if it is for notes
    .explain = Only columns with names are read. This is usually a note typed beside the table.
unnamed-column_text = `{ $found }` is past the last named column, and was skipped
    .help = if a value in this row contains the separator, put it in quotes; for notes, name the column `#notes`
merged-across = this cell is merged across several columns, and only the first gets its value
    .help = unmerge it, and fill in each column
    .explain = A cell merged downwards gives its value to every row. One merged sideways does not, since its columns mean different things.
missing-column = the table `{ $table }` needs a column `{ $column }`
    .help = add it; in a project, `rename` or a `default` under [tables.{ $table }] in bistro.toml can stand in for it
    .explain = The game or bistro.toml requires a column that the sheet does not have. Names match whatever their case, spaces, dashes or underscores.
missing-column_misspelt = the table `{ $table }` needs a column `{ $column }`, but has `{ $found }`
misspelt-column = `{ $found }` is not known in `{ $table }`, and is exported as it is
    .explain = The sheet lacks an optional column or setting, and has an unknown one with nearly the same name.
misspelt-column_setting = the game does not know the setting `{ $found }`: it is shipped and not played
unknown-type = `{ $found }` is not a type, in the column `{ $column }`
    .help = the types are int, float, bool, string, date, sprite, asset, room, any, enum(a,b), ref(table) and those that bistro.toml declares, with [] for a list
    .explain = A type row or bistro.toml gives a type, or a constraint after #, that Bistro does not have.
unknown-type_attribute = the name of the column `{ $column }` ends in `{ $found }`, which Bistro cannot follow
    .help = a name may end in #default=, #sep=, #min=, #max=, #range=, #ref= or #unique
conflicting-type = `{ $column }` is already of type { $kind }, and cannot become { $found }
    .explain = The game's own columns keep their types, and the sheets of a joined table must agree on theirs.
unknown-flag = `{ $found }` does not say who gets this column
    .help = write `c` for the client, `s` for the server or `c,s` for both
    .explain = A row of flags holds c and s, or client, client_no, server and serve_no.
unknown-flag_words = `{ $found }` does not say who gets this column
    .help = write `client` or `client_no` for the client, and `server` or `serve_no` for the server
unclear-flags = row { $row } looks like flags for the client and the server, but was not read as flags
    .help = put it under the column names, or say what each row holds in bistro.toml, as in `header = ["names", "types", "flags"]`
    .explain = Something in the sheet seems meant to keep columns from the client, and does not clearly say which. Bistro ships nothing until it does.
unclear-flags_whole = row { $row } seems to keep every column from the client, but was not read as flags
    .help = if the whole table is the server's, set `server_only = true` under [tables.NAME] in bistro.toml; if not, say there what each row holds, as in `header = ["names", "types", "descriptions"]`
unclear-flags_mark = `{ $found }` was not read as the row of flags
    .help = write exactly `##group`, next to the `##var` row and in the same column
unclear-flags_alone = these flags say what the server gets, and none say what the client gets
    .help = add a row of `client` and `client_no`; if the whole table is the server's, set `server_only = true` under [tables.NAME] in bistro.toml
unclear-flags_both = one flag gives this to the client, and another keeps it from the client
    .help = make them agree
unclear-flags_blank = this is flagged for the server, and its flag for the client is blank
    .help = write `client` or `client_no` there
unclear-flags_name = `{ $found }` seems to say who gets this, but not in a way that Bistro reads
    .help = end it with `#group=s` if only the server gets it; otherwise reword it
unclear-flags_answer = this column says which keys the client gets, and is blank for this one
    .help = write 1 or 0 for each key, or rename the column if it means something else
server-only-unmatched = `{ $column }` is server-only in [tables.{ $table }], but the table has no such column or key
    .help = if the sheet has renamed it, rename it here too; if it is gone, remove this line
    .explain = A `server_only` that matches nothing keeps nothing from the client, so the column that it was meant for would ship.
server-only-unmatched_room = `{ $key }` has no effect on a room, a door or furniture
    .help = give it a tag, and switch that tag off for the client's build
server-only-doubt = `{ $column }` has `server_only = false`, but its flag in the sheet keeps it from the client
    .help = change one of the two
    .explain = A column is server-only, and the same values seem about to reach the client by another way.
server-only-doubt_tier = `{ $column }` is server-only, but stands in for `{ $found }`, which is not
    .help = make both server-only, or neither
server-only-doubt_item = `{ $column }` is server-only, but nothing says whether `{ $found }` is
    .help = give each item of the list its own flag, or leave the number out in bistro.toml
server-only-doubt_join = this sheet has `{ $found }`, and lacks the server-only `{ $column }` of the sheets that it is joined to
    .help = if they are one column, give them one name; if not, declare `{ $found }` under the table's `columns` in bistro.toml
needed-by-client = the game needs `{ $column }`, so it cannot be kept from the client
    .explain = The game's own columns are always in the client's bundle. Only columns that you add can be server-only.
needed-by-client_import = this sheet keeps `{ $column }` from the client, but the project's table `{ $table }` would ship it
    .help = first set `server_only = true` for it under [tables.{ $table }.columns] in bistro.toml, or flag it in the project's own sheet
bad-tier-column = the column `{ $column }` is for the tier `{ $found }`, which does not exist
    .help = the tiers are: { $tiers }. A translation needs `format = 2` and `languages` in bistro.toml
    .explain = A column named like particles@low stands in for the column particles when the tier low is built. Both must exist.
bad-tier-column_language = the column `{ $column }` is for `{ $found }`, which is neither a tier nor a language
    .help = add it to `languages` in bistro.toml, or use one of the tiers: { $tiers }
bad-tier-column_base = the column `{ $column }` stands in for `{ $found }`, which the table does not have
    .help = add that column, or rename this one without `@`
bad-reference-column = `{ $column }` refers to the table `{ $target }`, which does not exist
    .explain = A column of type ref(NAME) needs a table of that name, with a key.
bad-reference-column_keyless = `{ $column }` refers to the table `{ $target }`, which has no key
    .help = name one of its columns `id`, or mark one with `$`

## Cells

wrong-type = `{ $found }` does not fit `{ $column }`
    .explain = A cell's value is not of its column's type. The type comes from the game, bistro.toml or the sheet's type row.
wrong-type_int = `{ $column }` needs a whole number, not `{ $found }`
wrong-type_float = `{ $column }` needs a number, not `{ $found }`
wrong-type_bool = `{ $column }` needs yes or no, not `{ $found }`
    .help = write TRUE, yes, 1 or 是, or FALSE, no, 0 or 否
wrong-type_date = `{ $column }` needs a date, not `{ $found }`
    .help = write it with the year first, as in 2026-03-04
wrong-type_day = this cell of `{ $column }` holds the number { $found }, but is formatted as a date that spreadsheets do not agree on
    .help = give it the format General for a number, or [h]:mm:ss for a length of time
wrong-type_json = `{ $column }` needs JSON, and `{ $found }` is not: { $cause }
cell-too-deep = this cell of `{ $column }` nests deeper than the limit of { $limit }
    .explain = Lists and objects in a cell may nest 64 deep.
unknown-choice = `{ $column }` cannot be `{ $found }`; it is one of { $choices }
    .help = another word for one of them can be added under `aliases` in bistro.toml
    .explain = The column is an enum, and the cell holds none of its values or their aliases.
out-of-range = `{ $column }` is { $found }, but may be at most { $limit }
    .explain = A number is outside the range that the game, bistro.toml or the type row sets for its column.
out-of-range_low = `{ $column }` is { $found }, but must be at least { $limit }
ambiguous-number = `{ $found }` in `{ $column }` can be read in two ways
    .help = write numbers with a decimal point and no thousands separator, and separate a list with `|`
    .explain = A comma or a point may mark decimals, group thousands or separate a list, and the rest of the column does not say which.
too-many-digits = this number in `{ $column }` has more than 15 digits, so the spreadsheet has rounded it to { $found }
    .help = format the cell as text, and type the number again
    .explain = Spreadsheets keep only 15 digits of a number. A longer one survives only as text, up to 9,223,372,036,854,775,807.
too-many-digits_text = `{ $found }` in `{ $column }` has been rounded, or is too large for a whole number
    .help = write out every digit, as text
too-many-digits_exponent = `{ $found }` in `{ $column }` is how a spreadsheet shortens a long number, so its last digits are lost
    .help = format the column as text and write out every digit; if the digits do not matter, give the column the type float
too-many-digits_json = `{ $found }` in `{ $column }` has a whole number of more than 64 bits, which would be rounded
    .help = put it in double quotes, to keep it as text
became-date = the spreadsheet has turned this cell of `{ $column }` into the date { $found }
    .help = text such as 1-2 or 1/2 becomes a date; format the column as text, and type it again
    .explain = Excel and WPS turn text that looks like a date into one, and forget what was typed. Only a column of type date takes dates.
became-date_time = this cell of `{ $column }` holds the time { $found }, but the column is not of type date
    .help = give the column the type date; if a number or a text is meant, change the cell's format and type it again
list-became-number = the spreadsheet has turned this list in `{ $column }` into the single number { $found }
    .help = it took the commas for thousands separators; type the list with `|`, or clear the cell's format if one number is meant
    .explain = Typed into a cell, 100,200 becomes the number 100200, shown with a separator. In a list column that is almost surely a mistake.
ambiguous-list = the list `{ $found }` in `{ $column }` can be split in two ways
    .help = put `|` between its items, or declare the separator, as in `string[]#sep=;`
    .explain = A list of texts has more than one of line breaks, semicolons and commas. Some may separate its items, and some may be punctuation inside them.
empty-list-item = the list `{ $found }` in `{ $column }` has an empty item
    .help = remove the extra separator
    .explain = Two separators in a row may hide a forgotten item. One at the end is fine.
formula-not-saved = this formula in `{ $column }` has no saved value that can be trusted
    .help = open the file in a spreadsheet program, calculate it and save it
    .explain = A file written by a script has 0 or nothing for each formula, and one with manual calculation may have old values. Bistro replaces such a 0 or an old value if it knows the formula; the rest need a spreadsheet program.
error-value = this cell of `{ $column }` shows the error { $found }
    .help = mend its formula
    .explain = A formula failed, so the cell has no value to export.
picture-in-cell = this cell of `{ $column }` holds a picture
    .help = put the picture under `art/`, and write its name here
    .explain = WPS stores a picture in a cell as a DISPIMG formula. Tables name sprites; they do not hold them.
mixed-column = `{ $column }` mixes numbers with text, as in `{ $found }`, so all of it is exported as text
    .help = mend the cell, or give the column a type
    .explain = A column with no declared type gets the first type that fits all of its values. One typing slip can turn a column of numbers into text.
doubtful-number = `{ $found }` in `{ $column }` was read as one number, with a thousands separator
    .help = if it is a list, give the column a type such as int[]
    .explain = Lists are never inferred, so in a column with no declared type 100,200 is the number 100200.
doubtful-number_point = `{ $found }` in `{ $column }` was read as a fraction, although the other numbers are whole
    .help = if the point separates thousands, remove it; if not, give the column the type float

## Rows

missing-value = `{ $column }` is blank, but needs a value
    .explain = The column is required. A column that you declare can be made optional with ? after its type, or given a default.
missing-value_variant = `{ $column }` is blank, but a `{ $variant }` row needs it
not-in-variant = a `{ $variant }` row has no `{ $column }`
    .help = clear the cell, or change the row to one of: { $variants }
    .explain = In a table with variants, some columns belong only to some kinds of row.
repeated-key = `{ $column }` { $found } is already used at { $first }
    .explain = No two rows that are switched on may share a key, or a value in a unique column.
wrong-sum = `{ $column }` adds up to { $sum }, but must add up to { $total }
    .explain = A rule under `sums` in bistro.toml sets this column's total, over the rows that are switched on.
wrong-sum_per = `{ $column }` adds up to { $sum } where `{ $per }` is `{ $found }`, but must add up to { $total }
unknown-reference = { $owner } has `{ $found }` in `{ $column }`, which does not exist in { $target }
    .explain = A cell names a row of another table by its key, and no row that is switched on has that key.
unknown-reference_numbered = { $owner } has `{ $found }` in `{ $column }`, which does not exist in { $target }
    .help = { $target } has ids { $low } to { $high }
unknown-reference_off = { $owner } has `{ $found }` in `{ $column }`, but that row of { $target } is switched off
    .help = give both rows the same tags
missing-sprite = { $owner } has the sprite `{ $found }` in `{ $column }`, which does not exist
    .help = a sprite's name is its path under `art/`, without the extension
    .explain = A table names a sprite that is not under art/. The preview draws a placeholder for it, but the bundle cannot be built.
missing-asset = { $owner } has the file `{ $found }` in `{ $column }`, which does not exist
    .help = write its path under `assets/`, with the extension
    .explain = A column of type asset names a file that is not under assets/.
