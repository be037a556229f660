atlas-progress = Packing
atlas-packed =
    Packed { $sprites ->
        [one] 1 sprite
       *[other] { $sprites } sprites
    } on { $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }, { $occupancy }% full.

## Images

unreadable-image = this image is damaged: { $cause }
    .help = export it again as PNG, JPEG or WebP
    .explain = An image could not be decoded. It is never skipped, because the game would then lack a sprite.
unreadable-image_kind = this is not a PNG, JPEG or WebP image, whatever its name says
    .help = export it again as PNG, JPEG or WebP
unreadable-image_cut = this image is cut short
    .help = copy or export it again
unreadable-image_lfs = this is a Git LFS pointer, not the image itself
    .help = run `git lfs pull`
image-too-large = the image is { $size }; the limit is { $side } pixels a side and { $megapixels } megapixels
    .help = shrink it, or cut it into several images
    .explain = An image may have at most 16,384 pixels a side and 64 megapixels. A larger one is refused before it is decoded.
image-too-large_unmeasured = the image is too large to decode; the limit is { $side } pixels a side and { $megapixels } megapixels
    .help = shrink it, or cut it into several images
no-images = there is no PNG, JPEG or WebP image in this folder
    .explain = `bistro pack` packs the images in a folder and its subfolders, and found none. Hidden files and the output folder do not count.
picture-not-packed = this picture is not packed, because it is not PNG, JPEG or WebP
    .help = export it as PNG
    .explain = Only PNG, JPEG and WebP images become sprites.

## Sprites

sprite-name-clash = there is already a sprite named `{ $sprite }`
    .help = rename or remove one of them
    .explain = A sprite is named by its path without the extension, so `cat.png` and `cat.jpg` clash. So do names that differ only by case, which Windows and macOS cannot keep apart.
sprite-name-clash_case = `{ $sprite }` and `{ $other }` differ only by case
    .help = rename one of them: Windows and macOS take them for one file
sprite-name-clash_key = `{ $sprite }` and `{ $other }` would both be the frame `{ $key }`
    .help = change the `key` of one of them
bad-sprite-name = `{ $sprite }` cannot be the name of a sprite
    .help = use a path such as `heroes/knight`, with no `..` and none of \ : * ? " < > |
    .explain = A sprite's name is a relative path that a file could have on any system.
blank-sprite = `{ $sprite }` is fully transparent
    .help = check that its layers were visible when it was exported
    .explain = An image with no visible pixel is packed as a 1×1 frame that keeps its source size.
sprite-too-large = `{ $sprite }` needs { $size } pixels, but a page is at most { $side } a side
    .help = shrink the image, or raise the atlas's `max_size` (`--max-size`), up to 8192
    .explain = After it is scaled, trimmed and extruded, every sprite must fit on one page.
sprite-too-large_animation = the frames of `{ $sprite }` share a trim box of { $size } pixels, but a page is at most { $side } a side
    .help = raise the atlas's `max_size` (`--max-size`), or set its `trim` to `each`
animation-split = the frames of `{ $animation }` do not fit on one page of { $side } pixels a side, so they are split
    .help = raise the atlas's `max_size` (`--max-size`); if they are not an animation, rename them or set `trim` to `each`
    .explain = Images of one size whose names differ only by a trailing number are an animation, as are two frames that a table pairs. Engines play an animation from one page; when it is split, each page lists only its own frames.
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

## Other tools' atlases

bad-atlas = this is not an atlas that Bistro can read: { $cause }
    .explain = Bistro reads Cocos plists of formats 0 to 3, and JSON atlases in the hash and array forms, with their page beside them.
bad-atlas_plist = this is not a well-formed property list ({ $cause })
bad-atlas_no-frames = this is not an atlas: it has no `frames`
bad-atlas_frame = the frame `{ $frame }` has no usable size or position
bad-atlas_polygon = the polygon of the frame `{ $frame }` is incomplete, or does not lie where the frame does
    .help = export the atlas again with rectangles, or put its source images under art/
bad-atlas_off-page = the frame `{ $frame }` reaches outside its page
    .help = the image beside this file may be from another export
