severity-error = error
severity-warning = warning
severity-note = note
problem-help = help
problem-see-also = see also

unreadable-file_loop = this link leads back to a folder that holds it
    .help = remove the link
file-too-large = this file is over the limit of { $limit } MiB
    .explain = Bistro holds a project's files in memory, so one file may be at most 512 MiB.
unsupported-file = Bistro does not read this kind of file
    .help = { $folder ->
        [art] save it as PNG, JPEG or WebP
        [tables] save it as .xlsx or .csv
        [rooms] a room is rooms/<id>.json: in no subfolder, and with the extension in lower case
       *[scenarios] a scenario is scenarios/<name>.toml: in no subfolder, and with the extension in lower case
    }
    .explain = The file looks like part of the project, but is in a form that Bistro does not read. It is reported so that nothing is left out of the bundle unnoticed.
bad-file-name = a project cannot hold a file of this name
    .help = leave out \ / : * ? " < > | and dots at either end
    .explain = A project's files must have names that Windows, macOS and Linux can all store, inside the project's own folders.
bad-file-name_case = Windows and macOS would take this file for { $other }
    .help = choose a name that differs by more than capital letters
bad-file-name_capitals = Windows and macOS read this as `{ $own }`, and this system does not
    .help = rename it to `{ $own }`
outside-game = this path leads out of the game, which is the folder that holds the project's own
    .help = move the workbook into the game, or under tables/
    .explain = A table may be in a workbook of the game around the project, such as ../excel/foods.xlsx. Bistro reads and writes nothing further out, whatever bistro.toml or a link says.
outside-game_repository = the project is a git repository of its own, so the folder around it is not taken for its game
    .help = move the workbook under tables/, or make the project a part of the game's repository
outside-game_copy = this file is the game's, so the project cannot be saved as a copy elsewhere
    .help = save the project, and copy the game's whole folder
outside-game_own = this path leads back into the project
    .help = write it from the project's folder, as in tables/foods.xlsx
not-saved-over = this file failed to load, so it is not saved over
    .help = mend the file, or move it away
    .explain = Saving over a file that could not be read would lose whatever it holds.
not-saved-over_link = a link makes this the same file as { $other }, and both have been edited
    .help = undo the edits to one of them, or replace the link with a copy
not-saved-over_source = this is one of the project's own files, so it is not written over
    .help = choose another name
open-elsewhere = this file is open in Excel, WPS or LibreOffice
    .help = close it there, then save again
    .explain = A lock file beside the workbook says that a spreadsheet has it open. If none has, delete the lock file, whose name starts with ~$ or .~ .
check-crashed = Bistro failed while checking this project
    .help = undo the last edit; your work can still be saved
    .explain = This is a fault in Bistro, not in the project. `bistro check` prints where it happened.
cannot-watch_stopped = changes made by other programs are no longer noticed as they happen
    .help = open the project again
missing-sprite_unshipped = `{ $sprite }` is in an atlas that does not ship
    .help = move it to another atlas, or remove `ship = false` from this one
private-asset = this file holds a private key, and everything under assets/ goes to the players
    .help = move it out of the project; if it has been shipped before, replace the key
    .explain = assets/ is copied into the client's bundle. It may hold no private key, no link to anything outside itself, and no copy of a workbook of which the client gets only a part.
private-asset_pem = this .pem file holds no certificate or public key, so it may be a private key
    .help = move it out of the project, or give it another extension if it is no key
private-asset_table = this file holds a copy, or another version, of { $file }, which has server-only or switched-off content
    .help = remove it from assets/
private-asset_link = this link leads to { $target }, which is not one of the project's assets
    .help = replace the link with a copy of what is to ship
lfs-pointer = this is a Git LFS pointer, not the file itself
    .help = run `git lfs pull`
    .explain = Git keeps a few lines of text in place of a large file until Git LFS fetches it. In CI, turn on LFS in the checkout step.
cannot-watch = changes made by other programs will not be noticed: { $cause }
    .explain = The system refused to report changes to the project's folder.

no-project = this folder has no bistro.toml
    .help = start a project with `bistro new DIR`
    .explain = A project is a folder with a bistro.toml. Commands look for it from the current folder upward, or take --project DIR.
no-project_above = there is no bistro.toml here or in any folder above
    .help = name a project with --project DIR, or start one with `bistro new DIR`
folder-not-empty = this folder is not empty
    .help = name a new folder
    .explain = A new project needs a new or empty folder, so that nothing is overwritten.
unknown-sample = there is no sample named `{ $name }`
    .help = the samples are { $samples }
    .explain = `bistro new --help` lists the samples.
content-only = this project is content only, so there is no game to play
    .help = a project that is played names its `game` in bistro.toml
    .explain = Without `game` in bistro.toml, tables, rooms and art are checked and built, and nothing is played.

bad-config = `{ $key }` is wrong: { $cause }
    .explain = bistro.toml is not valid TOML, or one of its keys has a value of the wrong kind.
bad-config_syntax = this is not valid TOML: { $cause }
bad-config_lookalike = this line has { $found }, which TOML does not accept
    .help = type quotes, brackets, commas and spaces with an English keyboard
bad-config_no-format = the project's format is not given
    .help = begin the file with `format = 2`
bad-config_format = `format` must be a whole number from 1, not `{ $found }`
    .help = write `format = 2`, with no quotes
newer-project = this project has format { $found }, and this Bistro reads up to format { $known }
    .help = install a newer Bistro
    .explain = The project was made by a later version of Bistro. This version leaves it alone.
unknown-config-key = `{ $key }` is not a key that Bistro knows
    .explain = The key has no effect. It is kept when Bistro saves bistro.toml.
unknown-config-key_withholding = `{ $key }` is not a key that Bistro knows, so what it was meant to leave out would ship
    .help = tags are switched under [tags], and `server_only` goes under [tables.NAME] or one of its columns
unknown-code = no problem has the code `{ $code }`
    .help = `bistro explain` lists the codes
    .explain = A code is the word in brackets after "error" or "warning".
unknown-tag = nothing has the tag `{ $tag }`
    .explain = --with and --without take tags that a room or a row has, or that bistro.toml lists under [tags].
unknown-tag_both = `{ $tag }` is given to both --with and --without
misspelt-tag = the tag `{ $tag }` is nearly `{ $meant }`, but is not switched with it
    .help = spell both alike; if they are different tags, list both under [tags] in bistro.toml
    .explain = A tag differs from one under [tags], or one given to --without, only by case, width, punctuation or a typing slip. What has it would ship while the other is off.
idle-tag = the tag `{ $tag }` switches nothing here, since this is not the column of tags
    .help = name the column `tags`; if it holds something else, set `tags` under [tables.{ $table }] to the right column, or to ""
    .explain = A column or a key with a name much like `tags` holds a tag that can be switched off. What has it would ship all the same.
idle-tag_key = the tag `{ $tag }` switches nothing under this `{ $key }`
    .help = write "tags", on the room, the piece of furniture or the whole pair of doors
unused-tag = `{ $tag }` is switched off, but nothing has that tag
    .help = if the content has it under another name, that content ships
    .explain = A tag under [tags] is off and leaves nothing out, while rooms or rows have tags that are not listed there.

progress-reading = Reading
progress-checking = Checking
progress-playing = Playing
check-clean = No problems.
check-tally = { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }. `bistro explain CODE` says more about each.
new-done =
    Made { $folder } from the { $sample } sample. Next:
      cd { $folder }
      bistro-editor .
      bistro serve
      bistro build

needs-format-2 = `{ $name }` does nothing in a format 1 project
    .help = to give it Bistro's meaning, write `format = 2` in bistro.toml; if it is your own, rename it first
    .explain = Format 2 gives a meaning to some new tables, columns, settings and keys. A format 1 project may have its own use for those names, so there they stay its own, and are exported as before.
needs-format-2_table = in a format 1 project `{ $name }` is your own table: it is shipped and not played
    .help = to play it, write `format = 2` in bistro.toml; if it is your own, rename it first
needs-format-2_column = in a format 1 project `{ $name }` is your own column: it is shipped and not played
    .help = to play it, write `format = 2` in bistro.toml; if it is your own, rename it first
needs-format-2_setting = in a format 1 project `{ $name }` is your own setting: it is shipped and not played
    .help = to play it, write `format = 2` in bistro.toml; if it is your own, rename it first
unplayed-setting = the game does not know the setting `{ $name }`: it is shipped and not played
    .help = if only your own client reads it, write `unplayed-setting = "allow"` under [checks]
    .explain = The setting is exported with the others, but neither the preview nor a balance run takes any notice of it.
bad-language = `{ $name }` is not the name of a language
    .help = write a tag such as `en` or `zh-CN`
    .explain = Each of `languages` names a file in the bundle's text/ and may follow `@` in a column's name, as a tier may. So it must be a plain tag, listed once, that no tier has.
bad-language_twice = the language `{ $name }` is listed twice
bad-language_tier = `{ $name }` is both a language and a tier, so `@{ $name }` could mean either
    .help = rename one of the two
bad-translation = `{ $column }` translates `{ $found }`, which is not text
    .help = only a column of type string can be translated
    .explain = A column or a room's key named like name@zh-CN translates the text in name, into one of `languages` in bistro.toml other than the first.
bad-translation_plain = `{ $column }` is for `{ $found }`, which is the language of the plain column
    .help = the first of `languages` in bistro.toml needs no `@`
bad-translation_room = `{ $name }` is for `{ $found }`, which the project is not translated into
    .help = add it to `languages` in bistro.toml, after the language of the plain text
bad-translation_room-text = `{ $name }` must be text, in quotes
bad-translation_clash = the table `rooms` and the room `{ $room }` translate its name differently
    .help = keep one of the two, or rename the table
missing-translation = `{ $column }` in `{ $table }` lacks { $count ->
        [one] one translation
       *[other] { $count } translations
    }, so the plain text stands in
    .explain = A player of that language sees the plain text wherever a translation is blank. The warning is at the first gap.
missing-translation_rooms = { $count ->
        [one] one room has
       *[other] { $count } rooms have
    } no `name@{ $language }`, so the plain name stands in
about-translation = The name in { $language }. If blank, the plain name stands in.
