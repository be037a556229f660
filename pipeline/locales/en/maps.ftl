## JSON files

misspelt-json-key = `{ $key }` means nothing to Bistro
    .explain = Keys that Bistro does not know are kept but have no effect. This one is so like a key that it does know that it is probably a slip. If it is your own, give it a name that is less alike.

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
ragged-grid = row { $row } has { $length ->
        [one] 1 cell
       *[other] { $length } cells
    }, but the others have { $width }
    .help = make every row of `grid` the same length; rows count from 0
    .explain = A room is a rectangle: each string of its grid has one symbol for each cell of a row.
unknown-terrain = `{ $found }` is not a terrain{ $count ->
        [one] {""}
       *[other] {" "}({ $count } cells have it)
    }
    .help = use one of { $known }, or add it to [[terrains]] in bistro.toml
    .explain = In a grid `.` is floor and `#` is wall. Any other symbol needs a [[terrains]] entry in bistro.toml. In a sheet, a cell may also hold a terrain's value or name, and a blank cell is floor.
unknown-terrain_sheet = `{ $found }` is not a terrain's symbol, value or name{ $count ->
        [one] {""}
       *[other] {" "}({ $count } cells have it)
    }
    .help = use one of { $known }, add it to [[terrains]] in bistro.toml, or leave it out with a `range` in the room's `grid_from`
missing-room-sheet = the room is drawn in { $file }, which is not a workbook of this project
    .help = keep the workbook under rooms/, and give its path from the project's folder
    .explain = A room's `grid_from` names a workbook or a sheet that does not exist.
missing-room-sheet_sheet = the room is drawn in sheet `{ $sheet }`, which { $file } does not have
sheet-in-the-way = the room cannot grow, because this cell of its sheet is in use
    .help = make space in the workbook first
    .explain = A room that is drawn in a sheet grows to the right and downward, and never over cells that hold something else.

## Rooms

too-many-rooms = there are { $count } rooms; the limit is { $limit }
    .explain = A project may have 1,000 rooms.
unknown-room = there is no room `{ $room }`
    .help = a room's id is the name of its file under rooms/, without .json
    .explain = A door, a table or a command names a room that has no file under rooms/, or that is switched off.
unknown-room_cell = { $owner } has the room `{ $found }` in `{ $column }`, which does not exist
    .help = a room's id is the name of its file under rooms/, without .json
unknown-room_off = { $owner } has the room `{ $found }` in `{ $column }`, but that room is switched off
    .help = give the row the same tags as the room
unknown-room_door = a door leads to room `{ $room }`, which does not exist
    .help = add that room under rooms/, or delete the door
bad-room-id = `{ $id }` cannot be a room's id
    .help = an id names a file, so it has none of / \ : * ? " < > |
    .explain = A room's id is the name of its file, so it must be one that Windows, macOS and Linux can all store, and differ from the others by more than case.
bad-room-id_taken = there is already a room `{ $id }`
page-taken = rooms `{ $other }` and `{ $room }` are both on page { $page }
    .help = move one of them to a free page
    .explain = A page is one screen of the world, and shows one room.
unreachable-room = no door leads to room `{ $room }` from the entrance
    .help = join it to another room with a door pair
    .explain = Customers start at the first cell of the `queue` route and change rooms only through doors, so none will ever visit this room.
missing-sprite_background = the background of room `{ $room }` is `{ $sprite }`, but there is no such sprite
    .help = add art/{ $sprite }.png
missing-sprite_terrain = terrain `{ $symbol }` is drawn with `{ $sprite }`, but there is no such sprite
    .help = add art/{ $sprite }.png
off-grid = marker `{ $name }` is outside the room, which is { $width } × { $height } cells
    .help = cells count from [0, 0] at the top left
    .explain = Markers, waypoints, spots and the whole footprint of each piece of furniture must be inside their room.
off-grid_route = route `{ $name }` leaves the room, which is { $width } × { $height } cells
    .help = cells count from [0, 0] at the top left
off-grid_spot = the spot of `{ $name }` is outside the room, which is { $width } × { $height } cells
    .help = cells count from [0, 0] at the top left
off-grid_furniture = `{ $name }` takes up { $across } × { $down } cells from here, and so sticks out of the { $width } × { $height } room
    .help = move it; its footprint is the largest `width` and `height` among its levels
furniture-overlap = `{ $group }` overlaps `{ $other }`
    .help = move one of them; a footprint is the largest `width` and `height` among a group's levels
    .explain = Two pieces of furniture take up the same cell. A piece takes up the space of its largest level, whether or not that is bought yet.

## Doors and routes

door-off-grid = a door is outside room `{ $room }`, which is { $width } × { $height } cells
    .help = cells count from [0, 0] at the top left
    .explain = Both ends of a door must be cells of their rooms.
door-blocked = a door in room `{ $room }` is on a wall or under furniture
    .help = make the cell walkable, or move the door
    .explain = Both ends of a door must be cells that can be stood on.
route-blocked = route `{ $route }` is blocked here, between { $from } and { $to }
    .help = clear the cell, or add a waypoint that goes round it
    .explain = bistro.toml says that this route must be walkable. Every cell on the straight line between two waypoints must be free, and so must both cells beside each diagonal step.
unused-route-rule = no room has a route that matches `{ $route }`
    .explain = A [routes] entry of bistro.toml applies to the routes whose name is its key, or fits it as a pattern such as "lane_*". This one applies to none, so it checks nothing.
no-route = there is no walk from { $from } to { $to }
    .help = look for walls or furniture in the way, and for a missing or one-way door
    .explain = No steps and doors join the two cells. A diagonal step needs both cells beside it free.
no-route_blocked = there is no walk: { $cell } is a wall or under furniture
no-route_off-grid = there is no walk: { $cell } is outside its room
    .help = cells count from 0,0 at the top left
route-bad-cell = write a room and a cell, such as mid:6,18
route-length = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, cost { $cost }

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
