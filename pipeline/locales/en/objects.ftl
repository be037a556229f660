## Layers and objects in a room's file

key-in-use = `{ $key }` in this room's file holds something else, which would be lost
    .help = mend it, or give it another name if it is your own
    .explain = A room's layers and objects are kept under the keys `layers` and `objects`. Bistro adds none to a room whose key holds something that it cannot read.

## Layers and auto-tiling

bad-terrain_joins = terrain `{ $symbol }` joins `{ $other }`, which is no terrain's symbol
bad-terrain_no-sprite = terrain `{ $symbol }` has `{ $key }`, but no `sprite`
    .help = give it a `sprite`, which its pictures' names start with
missing-sprite_autotile = terrain `{ $symbol }` lacks { $count } of its { $total } sprites: { $names }
    .help = add them under art/; the number in a name says which neighbours the cell joins
missing-sprite_terrain-variant = terrain `{ $symbol }` has no sprite for its variant { $variant }, such as `{ $sprite }`
    .help = add art/{ $sprite }.png, or lower `variants`
missing-sprite_unshipped-room = room `{ $room }` shows the sprite `{ $sprite }`, whose atlas does not ship
    .help = move the picture to another folder under art/, or take `ship = false` off its atlas
unknown-terrain_layer = `{ $found }` in layer `{ $layer }` is not a terrain
    .help = use one of { $known }, where `.` is an empty cell, or add it to [[terrains]] in bistro.toml
layer-name-taken = the room already has a layer called `{ $layer }`
    .help = give each layer a name of its own
    .explain = Clients, merges and Tiled tell a room's layers apart by their names.
layer-size = layer `{ $layer }` is { $across } × { $down } cells, but its room is { $width } × { $height }
    .help = paint on the layer in the editor, which makes it fit
    .explain = A layer lies on its room from the top left. What it lacks is empty, and what sticks out is not drawn.
layer-size_row = row { $row } of layer `{ $layer }` is { $length } long, but its room is { $width } × { $height } cells
    .help = make every row of the layer's `grid` as long as the room is wide; rows count from 0

## Objects

bad-object-type = each side of `{ $type }` must be from 1 to { $limit } cells
    .help = write its cells across and down, as in `size = [2, 1]`
    .explain = A section under [objects] in bistro.toml asks for something that cannot be.
bad-object-type_count = `{ $type }` has a `min` of { $min }, which is more than its `max` of { $max }
bad-object-type_untyped = the field `{ $field }` of `{ $type }` has no type
    .help = give it one, as in `type = "int"`
missing-sprite_object = objects of type `{ $type }` are drawn with `{ $sprite }`, but there is no such sprite
    .help = add art/{ $sprite }.png
unknown-object-type = there is no type of object called `{ $type }`
    .help = declare it in bistro.toml, as [objects.{ $type }]
    .explain = Each object in a room has a `type`, which must be the name of a section under [objects] in bistro.toml.
unknown-field = `{ $type }` has no field `{ $field }`
    .help = remove the value, or declare the field under [objects.{ $type }.fields] in bistro.toml
    .explain = An object has a value for a field that its type does not declare, so the value would not be exported.
missing-value_field = this `{ $type }` needs a value for `{ $column }`
    .help = give it one, or give the field a default or a `?` after its type
repeated-key_field = another `{ $type }` already has `{ $found }` in `{ $column }`
    .help = the field is `unique`, so no two objects of the type may share a value, in any room
object-count = room `{ $room }` has { $count } of `{ $type }`, but may have at most { $limit }
    .explain = The `min` and `max` of a type of object hold for each room. Objects that are switched off do not count.
object-count_few = room `{ $room }` has { $count } of `{ $type }`, but needs at least { $limit }
off-grid_object = this `{ $name }` takes up { $across } × { $down } cells from here, and so sticks out of the { $width } × { $height } room
    .help = move it; cells count from [0, 0] at the top left
object-overlap = this `{ $type }` overlaps `{ $other }`
    .help = move one of them
    .explain = An object that blocks the way may not share a cell with furniture, or with another that does. Objects that do not block may lie anywhere.
stacked-objects = two of `{ $type }` are on the same cell
    .help = move or delete one of them
    .explain = One hides the other, so it was probably placed twice by mistake.
bad-placement_object = `{ $type }` would overlap another object that blocks the way
bad-placement_count = a room may have at most { $limit } of `{ $type }`
not-pasted_object = `{ $type }` is left out, because this project has no such type of object

## Differences

diff-object-placed = { $kind } placed at { $at }
diff-object-removed = { $kind } at { $at } removed
diff-layer-added = layer { $layer } added
diff-layer-removed = layer { $layer } removed
diff-layer-repainted = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } of layer { $layer } repainted

## Other tools' maps

inexact-map_looks = layer `{ $name }` does not have as many cells as the grid, so it cannot lie on it
    .help = leave it out, or give it the grid's size
inexact-map_turned = object { $id } is turned, so it has no top left cell
    .help = in Tiled, set its rotation to 0
room-import-layers = { $summary }; { $count ->
        [one] 1 layer
       *[other] { $count } layers
    }
room-import-objects = { $summary }; { $count ->
        [one] 1 object
       *[other] { $count } objects
    }
room-import-things = { $summary }; doors, furniture, markers and routes are not read from a map
room-import-left-out = { $summary }; left out, since they are no fields: { $names }
