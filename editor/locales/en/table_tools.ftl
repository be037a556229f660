tables-formula-bar = Formula bar
tables-working = Editing the table…
tables-note-sheet = A sheet for formulas to read. It is not exported.
tables-column-note = For formulas and notes. It is not exported.
tables-column-server-only = Server only: it stays out of the client's bundle.
tables-add-translation = Add { $column }
    .tip = The project lists this language, and the table has no column for it.

tables-new-table = New table…
    .title = New table
    .name = Table name
    .parameters = With a #params sheet, for numbers that formulas share
    .hint = It is a workbook under tables/, and starts with the columns id and name.
    .confirm = Create
tables-delete-table = Delete table…
    .title = Delete the table { $table }?
    .hint = Its sections in bistro.toml go too, and so does every sheet of its files. Undo brings it all back.
    .uses = { $count ->
        [0] Nothing refers to it.
        [one] This refers to it, and will have to be changed:
       *[other] These refer to it, and will have to be changed:
    }
    .confirm = Delete
tables-add-column = Add column…
    .title = Add a column
    .hint = It goes to the right of { $after }. A name that starts with # is for formulas and notes, and is not exported.
    .confirm = Add
tables-rename-column = Rename column…
    .title = Rename { $column }
    .hint = Its translations and its entries in bistro.toml follow. The exported JSON gets the new name too.
    .confirm = Rename
tables-move-left = Move column left
tables-move-right = Move column right
tables-delete-column = Delete column
    .tip = Its translations and its entries in bistro.toml go with it.
tables-column-name = Column name
tables-column-type = Type
tables-column-list = A list
tables-column-choices = Choices

tables-edit-list = Edit list in order
tables-item = Item
    .new = Type an item, then Enter
    .earlier = Move item { $item } up
    .later = Move item { $item } down
    .repeat = Repeat item { $item }
    .remove = Remove item { $item }
tables-paste-values = Paste values only
tables-select-column = Select the column
tables-fill-down = Fill down
    .tip = Copies the selection's top row into the others, or the row above into a single one.
tables-fill-series = Fill a series…
    .tip = Goes on from the selection's top row, by a step or a factor.
    .title = Fill a series
    .each = Each row
    .add = Adds the step
    .multiply = Multiplies by it
    .step = Step
    .confirm = Fill
tables-scale = Scale numbers…
    .tip = Multiplies the selected numbers, adds to them, or rounds them.
    .title = Scale numbers
    .factor = Multiply by
    .example = 1.1, or 110%
    .offset = Then add
    .round = Round to
    .formulas = Formulas stay formulas, with this written round them.
    .confirm = Scale
tables-replace = Find and replace
    .find = Find what
    .with = Replace with
    .case = Match case
    .whole = Match the whole cell
    .formulas = Look in formulas too
    .selection = Only in the selection
    .next = Find next
    .one = Replace
    .all = Replace all
    .close = Close the search
    .count = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
tables-plot = Plot the column
    .log = Logarithmic
    .curve = Plot of { $column }: { $count } points
    .none = No numbers to plot
    .hint = Select a cell in a column of numbers, or cells across several.

tables-step-fill = Fill down in { $table }
tables-step-series = Fill a series in { $table }
tables-step-scale = Scale numbers in { $table }
tables-step-replace = Replace “{ $text }” in { $table }
tables-step-add-column = Add the column { $column } to { $table }
tables-step-rename-column = Rename { $old } to { $new } in { $table }
tables-step-move-column = Move the column { $column } in { $table }
tables-step-delete-column = Delete the column { $column } from { $table }
tables-step-delete-table = Delete the table { $table }
tables-step-new-table = Make the table { $table }
tables-no-numbers = The selection has no numbers to scale.
tables-replaced = Replaced in { $count } cells.
tables-formulas-replaced = { $count ->
        [one] A formula was
       *[other] { $count } formulas were
    } typed over. Undo brings { $count ->
        [one] it
       *[other] them
    } back.
