nothing-to-adopt = no table, position.json or atlas was found in this folder
    .help = name the folder that holds the game's assets and its workbooks
    .explain = Bringing a game in looks for workbooks, JSON tables, position.json and plist or JSON atlases, outside the folders that Cocos Creator generates.
nothing-to-adopt_file = `{ $file }` is not among the files that were found
not-adopted = this file was left out
    .help = if the game needs it as it is, copy it under assets/
    .explain = Part of the existing game was not brought into the project, and needs a look.
not-adopted_json = this is not valid JSON, so it was left out: { $cause }
not-adopted_image = this image is in no atlas, so it was left out
    .help = copy the images that the game uses into a folder under art/
not-adopted_sprite = the frame `{ $name }` was left out: its name is taken, or cannot be a file's
not-adopted_door = this row does not give two rooms and a cell, so it made no door
    .help = add it with the map's door tool
not-adopted_far-end = this row does not say where the door comes out in `{ $room }`
    .help = add it with the map's door tool
not-adopted_taken = two of the game's files would both become this one, so the second was left out
    .help = give one of the two tables another name
export-differs = a build gives { $new } at `{ $at }`, where the game's file has { $old }
    .help = change the table, or its entry under [export] in bistro.toml
    .explain = The project's export of this file is not yet the same as the game's own. The first value that differs is shown.
export-differs_page = a build puts the frame `{ $frame }` in { $page }, not in a file of this name
    .help = have the client load every page, or raise `max_size` under [art.atlases.{ $atlas }] until one page is enough
export-differs_scale = this atlas has the scale { $scale }, and a build gives it 1
    .help = put the full-size images in art/{ $atlas }, and set `scale = { $scale }` under [art.atlases.{ $atlas }]
next-step = to play it in Bistro, add `game = "restaurant"` under `name`; it will then need what follows
    .explain = A step that is left after bringing a game in.
next-step_sheet = this sheet came with its workbook, and is not used
    .help = delete it, and its `unused_` entry under [tables] in bistro.toml
next-step_pages = the rooms have no places in the world yet
    .help = drag each to its page in the map, and give it its background

adopt-role-table = table { $name }
adopt-role-rooms = rooms
adopt-role-doors = doors
adopt-role-atlas = atlas
adopt-role-skip = left out
adopt-ask = Press Enter to go on, or correct one as NUMBER=ROLE (a table's name, rooms, doors, atlas or skip).
adopt-done = Made { $folder }
adopt-dry-run = Nothing was written.
adopt-brought = Workbooks: { $workbooks }, rooms: { $rooms }, door pairs: { $doors }, sprites: { $sprites }.
adopt-reproduced = A build gives { $same } of the game's { $files } JSON files again, value for value.
adopt-left = { $count ->
        [0] Nothing is left to do.
       *[other] Left to do:
    }
