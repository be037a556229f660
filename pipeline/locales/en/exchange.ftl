bad-map = this map cannot be read: { $cause }
    .explain = The file is not a whole Tiled map, LDtk project, grid in a sheet or JSON array of numbers.
bad-map_empty = this file holds no grid
    .help = a room comes from a Tiled tile layer, an LDtk layer, a sheet, or a JSON array of numbers
bad-map_count = this grid has { $found } values, which is not { $width } × { $height }
bad-map_ragged = row { $row } of this grid does not have { $width } values, as the first has
bad-map_value = `{ $found }` is not a whole number
bad-map_compression = this layer is compressed with `{ $found }`
    .help = in Tiled, set the map's tile layer format to CSV
bad-map_deep = this map nests deeper than the limit of { $limit }
unknown-width = { $count } values could be a room of several shapes
    .help = say how many make a row, with --width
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
room-import-new = a new room
room-import-changed = { $count ->
        [0] no cell changed
        [one] 1 cell changed
       *[other] { $count } cells changed
    }
room-import-resized = it was { $width } × { $height }
room-dry-run = Nothing was written.
room-exported = Wrote { $file }
