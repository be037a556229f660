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
invalid-json_word = `{ $word }` is not a JSON value
    .help = write a number, true, false, or text in double quotes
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
    .help = change `{ $typo }` to `{ $key }`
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
