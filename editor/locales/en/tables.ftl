tables-reading = Reading the tables…
tables-none = No tables yet
tables-none-hint = Make one with the button above, or drop a workbook or a CSV file on the window.
tables-empty = No rows yet
tables-empty-hint = Add one with +, paste cells from Excel, or drop a workbook on the window.
tables-no-match = No row matches
tables-no-match-hint = Clear the filter to see every row.
tables-no-row = No row is selected
tables-no-row-hint = Click a cell to edit its row here.
tables-choose = Table
tables-tab = Table { $table }
tables-grid = Rows of { $table }
tables-filter = Filter rows
tables-count = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
tables-count-filtered = { $shown } of { $count } rows
tables-sort-by = Sort by { $column }
tables-row = Row { $row }
tables-row-off = This row's tags switch it off in this variant.
tables-cell = { $column }, row { $row }
tables-editing = Editing { $column }
tables-field = Field { $column }
tables-origin = { $file }, row { $row }
tables-show-sprite = Show in the art panel
tables-uses = { $count ->
        [0] Nothing refers to this row
        [one] Used in 1 place
       *[other] Used in { $count } places
    }
tables-use = { $table } { $row } · { $column }
tables-more = … and { $count } more
tables-menu = Cell menu
tables-dismiss = Dismiss this notice
tables-open-in-excel = Open in Excel

tables-pick = Choices
tables-pick-search = Search the choices
tables-pick-none = (none)
tables-pick-nothing = No choice matches.
tables-pick-count = { $count } chosen · Esc when done

tables-add-row = Add row
tables-duplicate = Duplicate rows
tables-duplicate-tip = Each copy gets a free id, and its formulas follow it.
tables-delete-rows = Delete rows
tables-add-record = Add record
tables-duplicate-records = Duplicate records
tables-delete-records = Delete records
tables-edit-text = Edit cell as text
tables-clear = Clear cells
tables-cut = Cut cells
tables-copy = Copy cells
tables-paste = Paste cells
tables-paste-tip = Takes cells copied from Excel or WPS too. Lines past the last row become new rows.
tables-select-all = Select all cells
tables-find = Find in table
tables-only-problems = Only rows with problems
tables-show-uses = Where is this used?
tables-go-to-target = Go to the row referred to
tables-show-form = Show the row's form
tables-open-outside = Open the table's file
tables-open-outside-tip = Opens it in Excel or WPS. What you save there shows here at once.

tables-step-set = Set { $column } in { $table }
tables-step-paste = Paste into { $table }
tables-step-clear = Clear cells in { $table }
tables-step-add = Add a row to { $table }
tables-step-duplicate = Duplicate { $count ->
        [one] a row
       *[other] { $count } rows
    } in { $table }
tables-step-delete = Delete { $count ->
        [one] a row
       *[other] { $count } rows
    } from { $table }
tables-step-add-record = Add a record to { $table }
tables-step-duplicate-records = Duplicate records in { $table }
tables-step-delete-records = Delete records from { $table }
tables-step-import = Import { $table }
tables-references-followed = { $count ->
        [one] The cell that referred to an old id has
       *[other] The { $count } cells that referred to an old id have
    } the new one too.
tables-left-dangling = { $count ->
        [one] A cell still refers
       *[other] { $count } cells still refer
    } to what was deleted.
tables-pasted-ids = Rows were pasted over, and { $count ->
        [one] a cell still refers
       *[other] { $count } cells still refer
    } to their old ids. To have references follow, undo and paste the ids alone.
tables-pasted-too-wide = { $count ->
        [one] 1 column was
       *[other] { $count } columns were
    } past the table's last, and left out.
tables-reloaded = The table's file changed outside, so the edit in progress was not made.
tables-pasted-rows = { $count ->
        [one] 1 row was
       *[other] { $count } rows were
    } added at the end.

tables-import-title = Import a table
tables-import-file = Workbook, CSV or JSON file
tables-import-hint = Choose a file or drop one here. You will see what changes before anything does.
tables-import-sheet = From sheet
tables-import-into = Into table
tables-import-new-table = A new table
tables-import-new-name = new_table
tables-import-name = Name of the new table
tables-import-columns = The sheet's columns
tables-import-words = Words to translate
tables-import-defaults = Columns that the sheet lacks
tables-import-leave-out = Leave out
tables-import-add-column = Add as a new column
tables-import-match = Column for { $heading }
tables-import-meaning = Meaning of { $word }
tables-import-choose = Choose…
tables-import-default = Default for { $column }
tables-import-default-hint = value for new rows
tables-import-blocked = To mend before importing
tables-import-same = The table already holds exactly these rows.
tables-import-confirm = Import
