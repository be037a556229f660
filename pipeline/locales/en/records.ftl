## Declarations

bad-declaration = the type `{ $name }` is declared twice
    .explain = A named enum or structure cannot be made out. Tables that use it are not read.
bad-declaration_number = `{ $found }` cannot be the number of a value of `{ $name }`
    .help = write a whole number, such as 4 or 0x10; flags may join the names before them with `|`
bad-declaration_repeated = `{ $name }` has `{ $found }` twice
bad-declaration_parent = the parent of `{ $name }` is `{ $found }`, which is not a structure
bad-declaration_circle = the parents of `{ $name }` go round in a circle
bad-type = `{ $found }` is not a type, in the field `{ $column }`
    .help = declare it under [enums] or [structures] in bistro.toml, or use bool, int, long, float, double, string, text, datetime, list, set or map
    .explain = A field of a structure has a type that is neither built in nor declared, or an attribute that does not suit it.
bad-type_item = `{ $found }` is inside a list, a set or a map in `{ $column }`, so it cannot be optional
bad-type_attribute = `{ $found }` cannot be said of the type { $kind }, in `{ $column }`
    .help = a type may end in #sep=, #ref=, #range=, #size=, #set=, #index= or #escape=1; groups follow `&`
bad-type_old = `{ $found }` cannot follow `&` in the type of `{ $column }`
    .help = only group=, comment= and tags= follow `&`; put `#` before the rest
bad-type_broken = `{ $column }` cannot be read, since the declaration of `{ $found }` has an error
bad-table-config_record = the records of `{ $table }` are said to be of `{ $found }`, which is not a structure
bad-table-config_broken = the table `{ $table }` is not read, since the declaration of `{ $found }` has an error
bad-table-config_game = `{ $table }` is one of the game's own tables, so it cannot be a table of records
bad-table-config_of-records = `{ $table }` is a table of records, so it cannot have `{ $option }`
    .help = say it in the fields of its structure, or in the sheet's header
server-only-doubt_field = the structures of `{ $table }` disagree on who gets their field `{ $column }`
    .help = give it the same groups in each, or different names
server-only-doubt_flag = the sheet keeps `{ $column }` from the client, but its structure does not, and that decides
    .help = make the field server-only where the structure is declared, or clear the flag

## Headers

no-header_marked = none of the marked rows of this sheet has the names of columns
    .help = mark the row of names `##var`
no-header_types = this layout needs the types of its fields
    .help = add a row marked `##type`, or name a structure with `record` under [tables.NAME] in bistro.toml
bad-heading = a column's name cannot end in `#{ $found }`
    .help = in a table of records, a name may end in #sep=, #default=, #format=, #multi_rows=1 or #non_empty=1
    .explain = The names over a table of records say which cells hold each field. One of them cannot be read, or does not suit its field's type.
bad-heading_name = `{ $found }` cannot be the name of a field
    .help = use only letters, digits and `_`
bad-heading_old = `{ $found }` has `&` before an attribute
    .help = write `#` in its place
bad-heading_unclosed = the next name after `{ $found }` must be `{ $name }]`
bad-heading_repeated = the name `{ $found }` is used twice at this level
bad-heading_rows = `{ $column }` is marked as taking several rows, but { $kind } is not a list, a set or a map
bad-heading_levels = the names under `{ $column }` cannot be parts of { $kind }
missing-column_field = there is no column `{ $found }`, which `{ $column }` needs
missing-column_own-field = there is no column for the field `{ $found }`
merged-across_records = this cell is merged over several records, and only the first gets its value
    .help = unmerge it, and fill in each record

## Values

unread-value = `{ $found }` is left over after all of `{ $column }` was read
    .help = remove it; if it holds a separator, choose another with `sep=`
    .explain = A sheet has more than its structure has fields for, so a part of it would be lost.
unread-value_key = `{ $found }` is not a field of `{ $name }`, so its value would be lost
    .help = remove it, or add the field
unread-value_column = the column `{ $found }` is not a field of `{ $name }`, and was skipped
    .help = start its name with `#` if it is for notes
missing-value_piece = the values end before there is one for `{ $column }`
    .help = give each field a value, with `null` for none and `""` for empty text; to split one cell, declare `sep=`
missing-value_zero = `{ $column }` cannot be zero, false or empty
wrong-type_null = `{ $column }` is not optional, so it cannot be `null`
wrong-type_escape = `{ $found }` in `{ $column }` has a backslash that starts no known escape
wrong-type_literal = `{ $column }` needs { $kind } in the format { $format }, and `{ $found }` is not that
wrong-type_zone = `{ $column }` cannot be read, since `{ $zone }` is not a time zone
    .help = `time_zone` is a name such as UTC or Asia/Shanghai
wrong-type_skipped-time = the clocks of { $zone } skipped `{ $found }`, in `{ $column }`
unknown-choice_named = `{ $column }` cannot be `{ $found }`; it is one of { $choices }
out-of-range_few = the number of items in `{ $column }` is { $count }, but must be at least { $limit }
out-of-range_many = the number of items in `{ $column }` is { $count }, but may be at most { $limit }
pattern-mismatch = `{ $found }` in `{ $column }` does not match `{ $pattern }`
    .explain = A text's type has regex=, which each value must match somewhere.
pattern-mismatch_unchecked = `{ $column }` is not checked, since `{ $pattern }` is not a pattern that Bistro reads
    .help = a pattern cannot look ahead, behind or back; in a type, write each backslash twice
not-single = `{ $table }` must have exactly one record, and has { $count }
    .explain = The table is declared to be a single record.

## Edits

record-edit = `{ $table }` is a table of records, whose rows cannot be changed this way
    .help = edit its cells in the editor or in a spreadsheet
    .explain = In a table of records, the place of a cell says which record and field it belongs to. Bistro refuses an edit that would change that for other cells, or that it cannot spell.
record-edit_sideways = `{ $table }` runs sideways, so its rows are fields and cannot be added, removed or imported here
    .help = add or delete a record instead; fields are changed in a spreadsheet
record-edit_keyless = `{ $table }` has no one key for a new record to start with
    .help = duplicate a record, or type into the last column
record-edit_columns = the columns of `{ $table }` are the fields of its structure, and cannot be changed here
    .help = change its header in a spreadsheet, and its structure where that is declared
record-edit_template = `{ $table }` is a table of records, which has no template
    .help = copy its workbook, and delete the rows under the header
record-edit_source = this sheet is laid out as a table of records, which cannot be imported
    .help = put its file under `tables/` instead
record-edit_value = `{ $column }` of `{ $table }` has a named type, and can only be changed by typing in its cells
record-edit_absent = this sheet of `{ $table }` has no column `{ $column }`
record-edit_later-row = a value in `{ $column }` here would split the record of rows { $first } to { $last }
    .help = only a record's first row has this field
record-edit_first-cell = without `{ $column }`, rows { $first } to { $last } could become part of the record above
    .help = to remove the record, delete its rows
record-edit_part = rows { $first } to { $last } belong together, so the first cannot be deleted alone
    .help = select all of them, or clear the cells that are not wanted
cannot-rename_inside = `{ $name }` is not renamed, since the new name cannot safely be written into this value
    .help = change this cell by hand: the name may come from a default, a constant or a format, may be another table's too, or the new one may hold a separator
