bad-map = this map cannot be read: { $cause }
    .explain = The file is not a whole Tiled map, LDtk project, Ogmo level, grid in a sheet or JSON array of numbers.
bad-map_empty = this file holds no grid
    .help = a room comes from a layer of Tiled, LDtk or Ogmo Editor 3, a sheet, or a JSON array of numbers
bad-map_count = this grid has { $found } values, which is not { $width } × { $height }
bad-map_ragged = row { $row } of this grid does not have { $width } values, as the first has
bad-map_value = `{ $found }` is not a whole number
bad-map_compression = this layer is compressed with `{ $found }`
    .help = in Tiled, set the map's tile layer format to CSV
bad-map_cut-short = this map stops before its end
bad-map_outside = this is outside the one element that holds the map
bad-map_deep = this map nests deeper than the limit of { $limit }
bad-map_old-ldtk = this IntGrid was saved by an LDtk older than 0.8
    .help = open the project in a newer LDtk, and save it
bad-map_ldtk-export = this is LDtk's simple export of a level, which has its cells in other files
    .help = import the .ldtk project, or the layer's .csv file beside this one
bad-map_no-level = this LDtk project has no level
bad-map_level = the level `{ $level }` has no `layerInstances`, which is its list of layers
    .help = open the project in LDtk, and save it
bad-map_no-cells = this map has no layer of cells, and a room cannot be made of entities or decals
    .help = paint the walls in a tile layer, an IntGrid or a grid layer
bad-map_key = in this layer `{ $key }` is missing, or is not what its editor writes
    .help = open the map in its editor, and save it again
bad-map_cell = the cell at { $at } has `{ $found }`, which is not a whole number
bad-map_link = this map uses the file `{ $file }`, which is not there
    .help = copy it along with the map; its path counts from the map's folder
bad-map_ogmo-project = this is an Ogmo project, which has no cells of its own
    .help = import one of its levels, which are .json files
bad-map_ogmo-coordinates = this Ogmo layer gives its tiles as coordinates in the tileset
    .help = in the Ogmo project, set the layer's tile export mode to IDs, and save the level again
bad-map_ogmo-legend = the cell at { $at } has `{ $found }`, and Bistro reads only digits in an Ogmo grid
    .help = use digits in the layer's legend, with 0 for floor
inexact-map = this map is { $orientation }, so its cells do not lie in the rows and columns that a room has
    .help = draw it as an orthogonal map
    .explain = A room is a grid of square cells, each wholly blocked or free. A map that is staggered or hexagonal, or that has collisions between the cells, could be imported only by guessing.
inexact-map_object = object { $id } is not a rectangle of whole cells
    .help = in Tiled, draw collisions as unturned rectangles that snap to the grid, or paint them in a tile layer
inexact-map_tile = the collision shape of tile { $id } does not plainly block that tile's one cell
    .help = in Tiled, paint the blocked cells in a tile layer, and name that with --layer
inexact-map_offset = this layer is offset by part of a cell
    .help = set its offset, and those of its groups, to 0 or to whole cells
inexact-map_outside = this layer has filled cells outside the map
    .help = set its offset, and those of its groups, to 0, or make the map larger
ambiguous-layer = more than one { $what } could be meant: { $names }
    .help = name one with --{ $what }
    .explain = Bistro takes a layer or a level by itself only if it is the only one, is named like the room, or is the one that holds collisions. A layer in a group is named as Group/Layer.
ambiguous-layer_tileset = a tileset may say which tiles collide, and it cannot be read: { $cause }
    .help = mend that, or name the layer with --layer
ambiguous-empty-cell = -1 may be an empty cell here, or a wall
    .help = if it is empty, import the map itself or Tiled's CSV export of it; if it is a value of your own, add --keep-values
    .explain = Map editors write -1 for an empty cell and 0 for their first tile, while a room has 0 for its floor. Taking one for the other would swap walls and floor.
unknown-width = { $count } values could be a room of several shapes
    .help = say how many make a row: in the dialog, or with --width
    .explain = A flat array does not say how wide its room is. 273 values are taken as 13 × 21, and a room that already has as many cells keeps its shape.
unknown-layer = this file has nothing named `{ $name }`
    .help = it has { $names }
    .explain = --layer and --level name a tile layer, an LDtk layer or level, a sheet, or one array among several.
too-many-terrains = this layer would make more than { $limit } terrains
    .help = import it without keeping its values, or choose its collision layer
    .explain = A layer with this many different values holds a picture's tiles rather than kinds of ground.
cannot-export-room = the room cannot be exported: { $cause }
    .explain = A room is exported as .tmx, .xlsx or .png, once its grid has no errors.
cannot-export-room_format = a room cannot be exported as this kind of file
    .help = end the name with .tmx, .xlsx or .png
cannot-export-room_value = Tiled has no tile for the terrain value { $value }
    .help = export it as .xlsx instead

room-layer-guessed = Took { $layer }. Choose another with --layer or --level: { $all }
room-import-summary = { $width } × { $height }, { $blocked } blocked; { $change }{ $terrains ->
        [0] {""}
        [one] ; 1 new terrain in bistro.toml
       *[other] ; { $terrains } new terrains in bistro.toml
    }
room-import-tiled-csv = { $summary }; read as Tiled's CSV, where -1 is empty and 0 is a tile
room-import-new = a new room
room-import-changed = { $count ->
        [0] no cell changed
        [one] 1 cell changed
       *[other] { $count } cells changed
    }
room-import-resized = it was { $width } × { $height }
room-dry-run = Nothing was written.
room-exported = Wrote { $file }
