## Menus and panels

shell-menu-file = File
shell-menu-edit = Edit
shell-menu-view = View
shell-menu-help = Help
shell-tab-map = Map
shell-tab-tables = Tables
shell-tab-art = Art
shell-tab-preview = Preview
shell-tab-balance = Balance
shell-tab-problems = Problems
shell-tab-history = History

## Buttons

shell-apply = Apply
shell-browse = Browse…
shell-cancel = Cancel
shell-close = Close
shell-dismiss = Dismiss
shell-folder = Folder
shell-show-folder = Show the folder
shell-try-again = Try again
shell-and-more = and { $count } more

## Projects

shell-new = New project…
    .title = New project
    .sample = Start from
    .confirm = Create
shell-new-folder-name = my-game
shell-samples =
    .restaurant = Four furnished rooms and a full menu, ready to play
    .blank = The least restaurant that plays
    .tanks = A tank battle: three stages and an arena, drawn in Excel
    .fishing = Big fish eat small ones: four modes, against computer rivals
    .basketball = Basketball, one against one: a behaviour tree, 100 levels, and players composed from layers
    .moba = A lane battle: heroes, towers, skills and items
shell-open = Open project…
    .title = Open a project
    .hint = Choose the folder that holds bistro.toml. You can also drop it on this window.
    .confirm = Open
shell-open-sample = Open the sample restaurant
shell-recent = Recent projects
shell-recent-none = None yet
shell-open-folder = Show the project's folder
shell-cannot-open = Could not open { $path }: { $cause }
shell-settings = Project settings…
shell-quit = Quit
shell-no-window = Bistro could not open a window: { $cause }
# Shown when there is no font for Chinese, so it stays in English.
shell-no-chinese-font = Chinese text needs a font. Install fonts-noto-cjk (Debian, Ubuntu), google-noto-sans-cjk-fonts (Fedora) or noto-fonts-cjk (Arch), and restart.

## Importing and exporting

shell-import-table = Import a table…
shell-import-room = Import a room…
shell-adopt = Bring in an existing game…
shell-export-room = Export a room…
shell-export = Export for the game
    .tip = Writes the bundle to the project's build folder or, if the project lies in a game, updates that game's own files. Unsaved edits are included.
shell-export-button = Export
shell-export-to = Export the bundle to…
    .title = Export the bundle
    .hint = The folder must be new, empty, or hold an earlier bundle, which is replaced.
    .confirm = Export here
shell-exported = Exported { $files } files, { $size }
shell-exported-into = { $written ->
        [0] The game is up to date
        [one] Updated 1 file in the game
       *[other] Updated { $written } files in the game
    }
shell-export-warnings = Exported, with something to look at
shell-not-exported = Nothing was exported
    .body = Any earlier export is as it was. Mend these, and export again.
shell-drop = Drop images, a workbook, a map or a project
shell-drop-unknown = { $file } is not an image, a workbook, a map or a project.

## Saving

shell-save = Save
shell-save-as = Save as a new project…
    .title = Save as a new project
    .hint = The project is copied, with your edits, into a new or empty folder, and you go on there.
    .confirm = Save there
shell-saved =
    { $files ->
        [0] Everything is already saved
        [one] Saved 1 file
       *[other] Saved { $files } files
    }
shell-not-saved = The project was not saved
    .body = Your edits are still here.
shell-save-anyway = Save anyway
shell-revert = Go back to what is saved
    .tip = Drops every unsaved edit. You can undo this.
shell-leave = Save your changes to { $project }?
    .body = These files have unsaved edits:
shell-answer-first = Finish with this dialog first.
shell-overtaken = Another program has changed this file since you began. Applying replaces its changes.
    .confirm = Apply anyway
shell-leave-discard = Don't save
shell-reloaded =
    { $others ->
        [0] Reloaded { $file }
       *[other] Reloaded { $file } and { $others } more
    }
shell-conflict = Changed outside the editor
    .body = Another program changed these files, which also have unsaved edits here:
    .hint = Reloading can be undone. If you keep your edits, the next save replaces the other changes.
    .broken = What is on disk now does not load. If you keep your edits, nothing can be saved until you mend it in another program.
shell-conflict-theirs = Reload
shell-conflict-ours = Keep my edits
shell-recover = Recover unsaved work?
    .body = The editor stopped before these files were saved:
    .outdated = These have changed on disk since. Saving the recovered work would replace those changes:
shell-recover-restore = Recover
shell-recover-discard = Discard
shell-not-journalled = Unsaved edits would not survive a crash, so save often. { $cause }
shell-unreadable-journal = { $file } holds unsaved work that this version cannot read. It was left as it is.

## History

shell-undo = Undo
shell-undo-step = Undo: { $step }
shell-redo = Redo
shell-redo-step = Redo: { $step }
shell-history-empty = No edits yet
    .hint = Every edit is listed here. Click one to go back to it.
shell-history-opened = Open the project
shell-step-reload =
    { $others ->
        [0] Reload { $file }
       *[other] Reload { $file } and { $others } more
    }
shell-step-recover = Recover unsaved work
shell-step-revert = Go back to what is saved
shell-step-edit-text = Edit { $file }

## The view

shell-show = Show { $panel }
shell-maximise = Fill the window with this panel
    .tip = Double-clicking a tab does the same.
shell-reset-layout = Reset the layout
shell-larger = Larger interface
shell-smaller = Smaller interface
shell-theme-system = System theme
shell-theme-light = Light theme
shell-theme-dark = Dark theme
shell-language-system = System language
# Each language has an English name too, so that either reader can find the way back.
shell-language-english = English
shell-language-chinese = Simplified Chinese
shell-palette = Find a command…
shell-palette-hint = Type a command, a room or a table
shell-palette-nothing = Nothing matches.
shell-go-to = Go to { $name }
shell-shortcuts = Keyboard shortcuts
    .hint = A panel's keys work once you have clicked in it. Escape cancels a drag.

## Variants

shell-variant = Variant
    .tip = Choose the tags and the quality tier to check, play and export.
shell-variant-everything = All content
shell-variant-without =
    { $count ->
        [one] Without { $tag }
       *[other] Without { $count } tags
    }
shell-variant-tags = Tags
shell-variant-no-tags = Give rooms or rows a tag, such as “festival”, to switch them on and off here.
shell-variant-tier = Quality tier
shell-variant-no-tier = The project's own

## The status bar

shell-unsaved =
    { $files ->
        [one] 1 unsaved file
       *[other] { $files } unsaved files
    }
shell-scratch = A scratch copy of the sample, yours to change
shell-folder-tip = Click to show { $folder }
shell-ready = Ready to export
shell-warnings =
    { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
shell-errors =
    { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
shell-opening = Opening the project…
shell-checking = Checking and packing…
shell-saving = Saving…
shell-exporting = Exporting…

## Problems

shell-problems-none = No problems
    .hint = The project is checked after every edit.
shell-problems-next = Next problem
shell-problems-previous = Previous problem
shell-problems-copy = Copy the list of problems
shell-problems-copied =
    { $count ->
        [one] Copied 1 problem
       *[other] Copied { $count } problems
    }
shell-problems-errors = Show errors
shell-problems-warnings = Show warnings
shell-problems-notes = Show notes
shell-problems-filter = Filter problems
shell-problems-also = Also at { $place }
shell-problems-open = Open in another program
shell-crashed = Bistro failed to work this out
    .text = Your work is safe. It will be tried again after your next edit.
