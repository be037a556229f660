negative-price = `{ $column }` is { $value }, and a price cannot be negative
    .help = use 0 for something free
    .explain = Prices are 0 or more. To pay the player for a purchase, use award_diamond or an achievement.
number-out-of-range = `{ $column }` is { $value }, and must be from { $min } to { $max }
    .help = choose a number in that range
    .explain = Amounts run from 0 to 10^15, which a JavaScript client still reads exactly. Counts, levels and sizes start at 1, and a stay lasts a day at most.
setting-out-of-range = `{ $column }` is { $value }, and must be from { $min } to { $max }
    .help = choose a number in that range, or delete the row to use the default
    .explain = Each setting has a range outside which the game cannot run, such as at least one customer, and arrivals that are some time apart.
unknown-reference_target = `{ $table }` has no id { $id }
    .help = give an id from that table, or change `category`
unplayable = the game cannot run with this
    .explain = The game's own check refused the content. A bundle that was changed after its export can cause this; export it again.
unplayable_id = an earlier row or room has this id too
bundle-for-another-client = this bundle is undamaged, but was exported for another client: an export profile has reshaped it, or its project names no game
    .help = play the project's folder instead, or export without [export] in bistro.toml
    .explain = Bistro's own games read only the default layout of a bundle. [export] in bistro.toml renames and reshapes the files for another client.
unused-art = nothing shows the sprite `{ $sprite }`
    .help = use it or delete it; if the client's own code draws it, set `unused-art = "allow"` under [checks]
    .explain = No table, setting or room names this image, and it still takes up room in the bundle.
damaged-game-file = this file is damaged, or is not the right kind: { $cause }
    .explain = A save, a recording or a file of a bundle could not be read. Bistro leaves it as it is.
damaged-game-file_impossible = this file is damaged: no game could have written what it has under `{ $key }`
newer-game-file = this file has format { $found }, and this Bistro reads up to format { $known }
    .help = install a newer Bistro
    .explain = The save, recording or bundle was made by a later version of Bistro. This version leaves it alone.
gone-from-content = { $table } { $id } no longer exists, so the game goes on without it
    .explain = The content has changed since the game was saved. All that still exists is kept.
gone-from-content_other = something in the saved game no longer exists

other-game-file = this file belongs to the game `{ $found }`, and not to `{ $expected }`
    .help = open it in a project whose bistro.toml has game = "{ $found }"
    .explain = A save, a recording or a bundle can be played only by the game that wrote it. Bistro leaves it as it is.
unknown-game = Bistro knows no game named `{ $name }`; its games are { $known }
    .help = leave `game` out of bistro.toml for a project that is content only
    .explain = `game` in bistro.toml names the rules that check and play the project. Without it, tables, rooms and art are checked and built, and nothing is played.
