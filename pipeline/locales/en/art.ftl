atlas-progress = Packing
atlas-packed =
    Packed { $sprites ->
        [one] 1 sprite
       *[other] { $sprites } sprites
    } on { $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }, { $occupancy }% full.

## Sprites

sprite-name-clash_key = `{ $sprite }` and `{ $other }` would both be the frame `{ $key }`
    .help = change the `key` of one of them
animation-split_atlases = the frames `{ $first }` and `{ $second }` are in different atlases
    .help = move both into one folder under art/, so that they share a page
frame-size-mismatch = the frames `{ $first }` ({ $first_size }) and `{ $second }` ({ $second_size }) differ in size
    .help = export both from the same canvas
    .explain = The two frames of an animation are drawn in turn at one spot. If their sizes differ, the character seems to jump.

## Options

bad-art-option = `{ $key }` is { $value }, but must be from { $least } to { $most }
    .explain = An option under [art] or [tiers] in bistro.toml is out of range. A page, for one, is at most 8,192 pixels a side.
unknown-art = there is no atlas named `{ $name }`
    .help = an atlas is named after its folder under art/
    .explain = bistro.toml has settings for an atlas or a sprite that does not exist, so they do nothing. It may have been renamed.
unknown-art_withheld = there is no atlas named `{ $name }`, so what `ship = false` was meant to leave out would ship
    .help = give it the name of its folder under art/, or remove it
unknown-art_sprite = there is no sprite named `{ $name }`
    .help = a sprite's name is its path under art/, without the extension
missing-frame = `{ $key }` lists `{ $name }`, which is not a sprite of this atlas
    .help = add its image, or take it off the list
    .explain = An atlas's `order` and `animations` list sprites by their full names. Without one of them, an animation would skip a frame, and tags that count frames would name the wrong ones.
missing-frame_left-out = `{ $name }` is left out of the bundle, but an animation or a frame tag that ships depends on it
    .help = take it off the atlas's `animations`, or off its `order` and number the tags again
unknown-tier = there is no tier named `{ $tier }`; the tiers are { $known }
    .explain = Every project has the tiers high, medium and low, and can change them or add others under [tiers] in bistro.toml.

## Layers

bad-compose = a brace is not closed in `{ $text }`
    .explain = An [[art.compose]] rule names a table, the new sprite and its layers. In the names, a column in braces stands for that column's value in each row.
bad-compose_table = there is no table named `{ $table }`
bad-compose_column = `{ $text }` uses the column `{ $column }`, which { $table } does not have
bad-compose_empty = a composed sprite needs at least one layer
missing-layer = the layer `{ $layer }` does not exist
    .help = add its image under art/, or leave the cell blank for no layer
    .explain = A row asks for a sprite made from layers, and one of them has no image. A composed sprite cannot itself be a layer.
layer-size-mismatch = the layer `{ $layer }` is { $size }, but `{ $base }` under it is { $base_size }
    .help = export every layer from the same canvas, without trimming
    .explain = Layers are stacked corner to corner, so they line up only if they all have one size.
