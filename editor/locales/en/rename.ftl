## The dialog that renames anything.

rename-dialog = Rename { $kind } { $name }
    .plain = Rename { $name }
    .open = Rename…
    .confirm = Rename
    .id = Id
    .new-name = New name
    .saves = The old id is recorded, so players' saves keep what they own.
    .go = Go there
    .sprite = Rename sprite…
    .group = Rename group…
