## Renaming, and listing a thing's uses.

rename-kind =
    .room = room
    .group = group
    .sprite = sprite
    .tag = tag
    .row = row of { $table }
    .object = type of object
    .field = field of { $kind }
rename-use =
    .row = a row of { $table }
    .default = the type or the default of { $column }
    .room = the room { $room }
    .background = the background of { $room }
    .piece = the furniture { $group }
    .marker = the marker { $marker }
    .door = the door from { $from } to { $to }
    .object = the object { $kind }
    .layer = the layer { $layer }
    .tile = a tile of the terrain { $terrain }
    .stamp = the stamp { $stamp }
    .scenario = `{ $key }` in the scenario { $scenario }
    .unreadable = a file that cannot be read, and may use it
rename-uses = { $count ->
        [0] Nothing uses { $name }.
        [one] { $name } has one use.
       *[other] { $name } has { $count } uses.
    }
rename-done = Renamed { $old } to { $new }. { $count ->
        [0] Nothing used it.
        [one] One use followed.
       *[other] { $count } uses followed.
    }
    .dry-run = { $old } can become { $new }, with { $count ->
        [one] one use
       *[other] { $count } uses
    } following. Nothing was changed.
rename-finished = An earlier rename was cut short, and has now been finished. Nothing else was renamed.

nothing-named = there is no { $kind } `{ $name }`
    .explain = `bistro rename` and `bistro uses` take a room's id, a group, a sprite's path under art/ without its extension, a tag, or a table and an id such as foods.12.
nothing-named_table = `{ $name }` does not begin with a table's name
    .help = write the table, a dot and the id, as in foods.12
name-taken = there is already a { $kind } `{ $name }`
    .help = choose a free name; to swap two, go by way of a third
    .explain = If two things had one name, their uses could never be told apart again. Rooms and sprites are files, so their names must differ by more than case.
name-taken_marker = this room already has a marker `{ $name }`, at which the group would then stand
    .help = choose another name, or delete that marker
bad-name = a { $kind } cannot be called `{ $name }`
    .explain = A name is not blank and has no spaces around it. A tag has no commas or other separators, and a row's id must suit the type of its column.
cannot-rename = `{ $name }` is not renamed, since this use of it cannot follow: { $cause }
    .explain = A rename changes every use or none. The place is that of a use that cannot be written, or of a file that may hide one.
cannot-rename_formula = `{ $name }` is not renamed, since this formula would not give the new name
    .help = put a value in the cell, or make the formula refer to the cell that is being renamed
cannot-rename_other-id = `{ $name }` is not renamed, since this formula would then give another row a new id too
    .help = put a value in the cell in place of the formula
cannot-rename_invalid = `{ $name }` is not renamed, since this cell names it but has an error
    .help = mend the cell first
cannot-rename_unreadable = `{ $name }` is not renamed, since this cannot be read and may use it
    .help = mend it first
cannot-rename_default = `{ $name }` is not renamed, since the declaration of `{ $column }` has it, and cannot be changed
cannot-rename_layer = `{ $name }` is not renamed, since this cell makes it a layer of a composed sprite and cannot give the new name
    .help = change only the part of the name that the cell fills in, or change the rule
cannot-rename_tile = `{ $name }` is not renamed, since this terrain finds its tiles by their names
    .help = rename `{ $set }`, and all of its tiles will follow
cannot-rename_composed = `{ $name }` is a composed sprite, and has no file to rename
    .help = rename its row, or change the name in its rule
cannot-rename_unrecorded = `{ $name }` is not renamed, since `renames` in bistro.toml is not a list of renames to which it could be added
    .help = mend it, or if the key is your own give it another name
cannot-rename_breaks = `{ $name }` is not renamed, since the project would then have this error: { $cause }
changed-on-disk_interrupted = an earlier rename was cut short, and this file has been changed since
    .help = put the file back to finish that rename; or mend what `bistro check` reports, and delete { $journal }
