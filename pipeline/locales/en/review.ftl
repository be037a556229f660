merge-conflict = { $what }: ours is `{ $ours }`, theirs is `{ $theirs }`
    .help = our file is unchanged; pick a side in the editor, or merge with --ours or --theirs
    .explain = Both sides changed the same thing, differently. Nothing was merged, and our file is as it was. In the middle of a git merge, the editor lists each conflict and lets you pick.
merge-conflict_column-order = both sides reordered the columns, differently
    .help = our file is unchanged; pick a side in the editor, or merge with --ours or --theirs
merge-conflict_no-ids = both sides changed this sheet, its size changed, and its rows have no ids to match them by
    .help = our file is unchanged; give the sheet an `id` column, or take one side's sheet with --ours or --theirs
merge-conflict_order = both sides reordered the rows, differently
    .help = our file is unchanged; pick a side in the editor, or merge with --ours or --theirs
merge-conflict_list-order = both sides reordered { $what }, differently
    .help = our file is unchanged; pick a side in the editor, or merge with --ours or --theirs
merge-conflict_resized = one side resized the room, and the other changed what is in it: ours is { $ours }, theirs is { $theirs }
    .help = our file is unchanged; make the other side's changes again in the resized room
merge-conflict_bases = both branches have already merged the same conflict, and settled it differently
    .help = our file is unchanged; `bistro diff HEAD MERGE_HEAD` shows how they differ
conflict-settled = { $what }: kept `{ $kept }`, and dropped `{ $dropped }`
    .explain = Both sides changed the same thing, and the merge was told whose change stands.
formula-not-filled = one side gave every row the formula `{ $formula }`, and this row, which the other side added, does not have it
    .help = if it should, fill the formula down
    .explain = A new row arrives as its author typed it. The merge does not guess that a formula is meant for it too.
not-carried-over = their change cannot be carried over: { $cause }
    .explain = A merge carries over cells, rows, columns, sheets, formulas, comments, rules, names and formatting. Rather than lose another kind of change, such as a new chart or macro, it leaves our file as it was.
merge-conflict_same-id = both sides added a row with this id; { $what }: ours is `{ $ours }`, theirs is `{ $theirs }`
    .help = our file is unchanged; to keep both rows, give ours another id and merge again
not-carried-over_sheet = one version is a text file, which cannot hold this sheet
    .help = our file is unchanged; save all three versions as .xlsx, and merge again
not-carried-over_formula = their formula `{ $held }` cannot be carried over
    .help = our file is unchanged; make the same change in it, and merge again
not-carried-over_extra = their changes to { $what } cannot be carried over
    .help = our file is unchanged; make the same change in it, or merge ours into theirs instead
not-carried-over_our-extra = deleting or moving rows as they did would undo our changes to { $what }
    .help = our file is unchanged; delete or move the same rows in it, and merge again
not-carried-over_their-cell = they have `{ $held }` here, and the merged file would have `{ $merged }`
    .help = our file is unchanged; make the same change in it, and merge again
not-carried-over_our-cell = we have `{ $held }` here, and the merged file would have `{ $merged }`
    .help = our file is unchanged; add, delete or move the same rows in it as they did, and merge again
not-carried-over_date = their formula `{ $held }` would not be read as theirs is: one is shown as a date, and the other as a number
    .help = our file is unchanged; give the cell their format in it, and merge again
not-carried-over_unsure = our formula `{ $held }` reads a sheet whose size they changed, and whose rows have no ids to follow them by
    .help = our file is unchanged; give that sheet an `id` column, or join the two in Excel
not-carried-over_same-id = two rows would have the id { $id }
    .help = our file is unchanged; give our new rows ids that theirs do not have, and merge again
not-carried-over_row-place = this row would not stay under the row that one side put it under
    .help = our file is unchanged; add, delete or move the same rows in it as they did, and merge again
not-carried-over_format = one version is an .xls, .xlsb or .ods file, in which only changes to values can be seen
    .help = our file is unchanged; save all three versions as .xlsx, and merge again
not-carried-over_decimal = their file is separated by semicolons, so its `{ $found }` could mean something else in ours
    .help = our file is unchanged; save both files with the same separator and decimal mark, and merge again
not-carried-over_missing = { $what }: the merged file would not have `{ $held }`
    .help = our file is unchanged; make the same change in both files, and merge again
formatting-kept = { $kind ->
        [sizes] both sides changed a width or a height
        [panes] both sides changed the frozen rows or columns
        [filter] both sides changed the filter
        [tab] both sides changed the tab's colour
        [print] both sides changed the print settings
        [protection] both sides changed the protection
        [format] they changed the file's format, encoding or separator
       *[drawings] they changed a page break, a sparkline, or the look or place of a chart, picture or Excel table
    }, and ours was kept
    .explain = Where only the look differs and no value is at stake, a merge keeps ours and says so, rather than stop.
different-kinds = this and { $other } are not the same kind of file
    .explain = diff and merge take workbooks or CSV files, rooms, or door lists, and all of one kind.
different-kinds_one-file = name a second file to compare this one with
    .help = `bistro diff HEAD` compares the whole project with its last commit
different-kinds_balance = --balance compares whole projects, not files
git-failed = git failed: { $cause }
    .help = check that git is installed, and that the project is in a repository
    .explain = Comparing with a revision and setting up the drivers both run git in the project's folder.
git-failed_lfs = this file is kept in Git LFS, which failed: { $cause }
    .help = check that Git LFS is installed, and run `git lfs fetch --all`
git-failed_revision = `{ $name }` is not a file, a folder or a git revision of this project

merge-row-and-column = row { $id }, column `{ $column }`
merge-row-and-item = row { $id }, column `{ $column }` of item { $item }
merge-items = the items of row { $id }
merge-extra = { $kind ->
        [comments] comments
        [links] links
        [validation] data validation
        [conditional] conditional formats
        [names] named ranges
        [pictures] pictures
        [charts] charts or pivot tables
        [shapes] text boxes or shapes
        [macros] macros
        [tables] Excel tables
        [arrays] array formulas
        [merges] merged cells
        [hidden] hidden rows, which a subtotal leaves out,
        [protection] protection
        [settings] calculation settings
        [workbooks] linked workbooks
       *[unknown] a part of the file that Bistro does not know
    }
merge-extra-named = { $what } (`{ $name }`)
merge-on-cell = { $kind ->
        [comments] the comment on { $cell }
        [links] the link on { $cell }
        [validation] the validation of { $cell }
        [conditional] the conditional format of { $cell }
       *[styles] the format of { $cell }
    }
merge-style = { $kind ->
        [format] number format
        [font-name] font
        [font-sz] font size
        [font-color] text colour
       *[other] { $property }
    } { $value }
merge-whole-file = the whole file
merge-whole-sheet = the whole sheet
merge-sheet-name = the sheet's name
merge-sheet-order = the order of the sheets
merge-row-order = the order of the rows
merge-column-order = the order of the columns
merge-as-it-was = (as it was)
merge-as-ours = (as we have it)
merge-as-theirs = (as they have it)
merge-sheet-changed = (sheet changed)
merge-sheet-deleted = (sheet deleted)
merge-row-deleted = (row deleted)
merge-column-deleted = (column deleted)
merge-done = Merged { $file }
git-setup-done = git now compares and merges tables, rooms and doors by meaning. Commit .gitattributes; each teammate runs `bistro git-setup` once.

diff-none = No changes.
diff-comma = {", "}
diff-blank = (blank)
diff-added = added
diff-removed = removed
diff-changed = changed
diff-row-added = added ({ $values })
diff-formula = the formula of { $field } { $old } → { $new }
diff-no-formula = (none)
diff-first-row = the first row is now { $new }, not { $old }
diff-column-added = column { $column } added
diff-column-removed = column { $column } removed
diff-resized = resized { $old } → { $new }
diff-blocked = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } blocked
diff-opened = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } opened
diff-repainted = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } repainted
diff-placed = { $group } placed at { $at }
diff-unplaced = { $group } removed
diff-door-added = door to { $to } added
diff-door-removed = door to { $to } removed
diff-door-moved = door to { $to } moved
diff-door-turned = door to { $to } now { $direction ->
        [out] only leads there
        [in] only leads here
       *[both] leads both ways
    }
diff-pacing = Pacing (medians of { $played }):
diff-pacing-same = The pacing is as it was, in { $played }.
diff-pacing-runs = { $runs } runs of { $hours } hours by the { $player } player
diff-pacing-matches = { $runs } matches of each stage by the { $player } player
diff-goal-met = this goal is now met
diff-goal-missed = this goal is now missed
