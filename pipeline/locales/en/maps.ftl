## JSON files

invalid-json = this is not valid JSON at column { $column }: { $cause }
    .help = look for a missing comma, quote or bracket on this line or the one above
    .explain = Rooms and doors.json are JSON: keys and text in plain double quotes, commas between items but not after the last, and no comments.
invalid-json_empty = the file is empty
invalid-json_cut-short = the file ends before its last bracket or quote is closed
invalid-json_trailing-comma = there is a comma after the last item
    .help = delete the comma before this bracket
invalid-json_comment = JSON has no comments
    .help = put the note in a key of your own, such as "note": "…", which Bistro keeps
invalid-json_punctuation = `{ $mark }` is not JSON's punctuation
    .help = retype it as a plain , : " or bracket, with the input method set to English
invalid-json_space = there is a full-width or non-breaking space here
    .help = retype it as a plain space
json-too-deep = lists and objects are nested more than { $limit } deep
    .explain = A JSON file may nest lists and objects 64 deep.
repeated-json-key = `{ $key }` is given twice
    .help = keep one of the two
    .explain = An object has the same key twice, so one of the two values would be lost.
missing-json-key = `{ $key }` is missing here
    .explain = A room needs `grid` (or `grid_from`); furniture needs `group`, `at` and `spot`; a door needs `a` and `b`, each with `room` and `at`.
missing-json-key_misspelt = `{ $key }` is missing here
    .help = change `{ $slip }` to `{ $key }`
wrong-json-value = `{ $key }` is { $found }, but should be { $expected ->
        [text] text in double quotes
        [flag] true or false
        [positive] a number above 0, up to 1,000,000
        [pixels] two numbers within ±1,000,000, such as [0, -12.5]
        [pair] two whole numbers within ±1,000,000, such as [3, 5]
        [cells] a list of cells, such as [[3, 5], [4, 5]]
        [row] a row of symbols, such as "#..#"
        [range] a range of cells, such as "B2:N22"
        [list] a list in [ ]
       *[object] an object in {"{"} {"}"}
    }
    .explain = A value in a room or in doors.json has the wrong shape. A cell is [x, y], counted from 0 at the top left.
wrong-json-value_file = the file holds { $found }, but should hold { $expected ->
        [list] a list of door pairs in [ ]
       *[object] a room in {"{"} {"}"}
    }
misspelt-json-key = `{ $key }` means nothing to Bistro
    .explain = Keys that Bistro does not know are kept but have no effect. This one is so like a key that it does know that it is probably a slip.

## Grids and terrains

terrain-floor = Floor
terrain-wall = Wall
terrain-bad-color = `{ $found }` is not a colour such as "#4aa3df"
bad-terrain = two terrains have the symbol `{ $symbol }`
    .help = give each terrain a symbol of its own
    .explain = Each terrain needs its own symbol. Terrains may share a value only if all or none of them are walkable; 0 is always walkable and 1 never is.
bad-terrain_value = terrains `{ $other }` and `{ $symbol }` both have the value { $value }, but only one of them is walkable
    .help = give `{ $symbol }` a value of its own
bad-terrain_reserved = terrain `{ $symbol }` cannot have the value { $value }: 0 always means walkable, and 1 blocked
    .help = give it a value of 2 or more, or change `walkable`
empty-grid = the grid has no cells
    .explain = A room is at least one cell wide and one cell high.
two-grids = the room has both `grid` and `grid_from`
    .help = keep one of them
    .explain = A room's cells are either written in its file, as `grid`, or drawn in the sheet that `grid_from` names.
room-too-large = the room is { $width } × { $height } cells; the limit is { $limit } × { $limit }
    .help = split it into rooms joined by doors
    .explain = A room may have 1,024 cells a side.
room-too-large_file = the file is over { $megabytes } MB, far more than a room at the limit of { $limit } × { $limit } cells needs
    .help = split it into rooms joined by doors
