## Cells

unknown-cell = `{ $name }` does not name a cell
    .help = write TABLE.KEY.COLUMN, such as foods.12.price; or settings.KEY; or [FILE]SHEET!B2
    .explain = A cell is named TABLE.KEY.COLUMN, with * for every row; TABLE.KEY in a table of keys and values; or as Excel does, [foods.xlsx]params!B2.
unknown-cell_table = there is no cell `{ $name }`: no table is named `{ $table }`
unknown-cell_key = there is no cell `{ $name }`: { $table } has no key `{ $key }`
unknown-cell_column = there is no cell `{ $name }`: { $table } has no column `{ $column }`
unknown-cell_file = there is no cell `{ $name }`: the project has no workbook `{ $file }`
unknown-cell_sheet = there is no cell `{ $name }`: { $file } has no sheet `{ $sheet }`
unknown-cell_empty = there is no cell `{ $name }`: that part of the sheet is empty
bad-change = `{ $text }` gives no value
    .help = write CELL=VALUE, such as settings.eat_seconds=8
    .explain = `--set` takes CELL=VALUE, where the value is what you would type into the cell, or *1.2 to scale the number that is there. Formulas that depend on the cell are recalculated in memory, and the change is refused if they cannot be.
bad-change_factor = `{ $text }` is not a factor
    .help = write * and a number, such as *1.2
bad-change_not-a-number = `{ $name }` holds no number to scale
bad-change_size = `{ $name }` would be too large
bad-change_format = the formulas in this kind of file cannot be recalculated, so its cells cannot be changed
    .help = save it as .xlsx
bad-change_circle = this workbook and those that it links to go on changing each other
