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
not-adopted_atlas = this atlas was left out, because { $other } has the same name
    .help = rename one of them and bring the game in again
not-adopted_table = the table `{ $table }` was left out, for the error that follows
    .help = mend it and bring the game in again; until then, export it as you did before
not-adopted_textures = this atlas was left out, because it is a multi-atlas, which cannot be built in place
    .help = export a JSON file for each page, and bring the game in again
not-adopted_shared-image = this atlas was left out, because { $other } has other frames on the same image
    .help = give each of them an image of its own, and bring the game in again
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
export-differs_atlas = a build does not give this atlas again: at `{ $at }` it has { $new }, where the game's file has { $old }
    .help = set it under [art.atlases.{ $atlas }] or [art.sprites] in bistro.toml, or have the client do without it
export-differs_name = a bundle has another file of this name, so a build calls this one { $new }
    .help = have the client load that name
export-differs_new = the game lacks this file, and a build will write it
    .help = if the game is not to have it, set `server_only = true` for its table in bistro.toml
export-differs_picture = a build gives the frame `{ $frame }` another picture or another trim
    .help = look at its image under art/{ $atlas }, and at its entry under [art.sprites] in bistro.toml
export-differs_added = a build adds the frame `{ $frame }`
    .help = remove its image from art/{ $atlas }
export-differs_absent = a build lacks the frame `{ $frame }`
    .help = mend what is reported of its image under art/{ $atlas }
export-differs_image = a build gives this atlas the image { $new }, beside it, in place of { $old }
    .help = have the client load the new image
export-differs_textures = this is a Phaser multi-atlas, and a build gives a JSON hash for each page instead
    .help = have the client load each page with `load.atlas`
atlas-to-check = the frame `{ $frame }` has `{ $key }`, which Bistro does not know and writes again unchanged
    .help = if it is about a place on the page, remove it from `data` under [art.sprites], since a build moves the frames
    .explain = The atlas was brought in, and something that came with it needs a look.
atlas-to-check_polygon = frames such as `{ $frame }` were cut out along their polygons, and a build gives rectangles that look the same
    .help = nothing is needed unless the client reads the polygons itself
atlas-to-check_glow = this premultiplied atlas has colours brighter than their alpha, so its sprites were left premultiplied
    .help = premultiply any image that you put in art/{ $atlas }
atlas-to-check_normal-map = this atlas has a normal map, which no longer lines up once a build has moved the frames
    .help = keep the atlas and its normal map as they are, under assets/
atlas-to-check_meta = the borders or pivots of frames such as `{ $frame }` are in this file, which a build does not make
    .help = keep it beside the built atlas; every frame has its old trim, so they still fit
next-step = to play it in Bistro, add `game = "{ $game }"` under `name`; it will then need what follows
    .explain = A step that is left after bringing a game in.
next-step_sheet = this sheet came with its workbook, and is not used
    .help = delete it, and its `unused_` entry under [tables] in bistro.toml
next-step_no-json = the game has no JSON file for these tables, so a build into it writes none: { $tables }
    .help = if it has one after all, bring the game in again with `--as FILE.json=TABLE`; for a new one, give its path under [into.tables] in bistro.toml
next-step_withheld = the game has no JSON for `{ $table }`, so it is kept from the client
    .help = if the client is to get it, remove `server_only` under [tables.{ $table }] in bistro.toml
next-step_doors = these doors are now in doors.json, and this sheet is no longer read
    .help = edit them in the map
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
adopt-atlases = A build gives { $same } of the game's { $files } atlases again, pixel for pixel.
adopt-build-into = After a change, run `bistro build --into .` in the game's folder, or click Export in the editor.
adopt-left = { $count ->
        [0] Nothing is left to do.
       *[other] Left to do:
    }
newly-shipped = the game has no JSON for `{ $table }`, and a build will give its client this table
    .help = if it is the server's, set `server_only = true` under [tables.{ $table }]
    .explain = Every workbook that is adopted becomes a table, and every table ships unless it is server-only. This one did not ship before.
