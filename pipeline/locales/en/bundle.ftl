bundle-progress = Building
bundle-watching = Watching for changes. Press Ctrl+C to stop.
bundle-built = Built version { $version } in { $folder }
bundle-main = main package
bundle-sub = sub-package { $name }
bundle-remote = remote
bundle-total = all packages
bundle-files =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    }
bundle-files-of-budget = { bundle-files }, { $percent }% of { $budget }
bundle-largest = Largest file: { $path }, { $size }
bundle-left-out =
    Left out as switched off or server-only: { $sprites ->
        [one] 1 sprite
       *[other] { $sprites } sprites
    } and { $assets ->
        [one] 1 asset
       *[other] { $assets } assets
    }
bundle-downloads =
    { $count ->
        [0] Players would download nothing.
       *[other] Players would download { bundle-files }, { $size }:
    }
bundle-verified = Version { $version } is whole: { bundle-files }, { $size }.

## Building

bad-output = this folder is not empty and holds no bundle, so it is not replaced
    .help = empty it yourself, or choose another folder with `--out`
    .explain = A build replaces its whole output folder. So that nothing is lost, that folder must be absent, empty or an earlier bundle, and apart from the project's sources.
bad-output_sources = the bundle cannot go here, among the project's own files
    .help = choose another folder with `--out`
bad-output_file = this is a file, not a folder
bad-output_holds = this folder holds `{ $name }`, so it is not replaced
    .help = build into a folder inside it
bad-output_newer = this folder holds a bundle of a newer format, so it is not replaced
    .help = update Bistro, or choose another folder with `--out`
bad-output_client = types and schemas cannot go inside the bundle
    .help = choose a folder beside it
bad-output_own-file = Bistro did not write this file, so it is not replaced
    .help = rename it, or choose another folder for the generated code
bad-bundle-path = `{ $path }` is a name that some systems cannot store
    .help = rename it without \ : * ? " < > |, and with no dot or space at its end
    .explain = A bundle is copied to servers and phones, so each of its files needs a name that is valid, and distinct, on every system.
bad-bundle-path_clash = `{ $path }` and `{ $other }` would be one file on Windows and macOS
    .help = rename one of them
version-not-raised =
    { $count ->
        [one] 1 file has
       *[other] { $count } files have
    } changed since version { $earlier }, but this build is version { $version }: { $files }
    .help = set `version = { $next }` in bistro.toml, or pass `--version { $next }`
    .explain = Players' clients update only to a higher version. A changed bundle under the old number would never reach them.
version-not-raised_lower = this build is version { $version }, lower than the earlier bundle's { $earlier }
    .help = set `version = { $earlier }` in bistro.toml, or pass `--version { $earlier }`

## Packages

over-budget = the main package is { $size }, { $excess } over its budget of { $budget }; its largest files are { $largest }
    .help = move files to a sub-package or to `remote` under [packages], give atlases `colors`, or build without `--fast`
    .explain = The main package, each sub-package and all of them together have budgets, set under [packages] in bistro.toml. The defaults are WeChat's: 4 MB for the main package and 20 MB in all. Remote files count against none.
over-budget_sub = the sub-package { $name } is { $size }, { $excess } over its budget of { $budget }; its largest files are { $largest }
    .help = move files to another package or to `remote`, or give atlases `colors`
over-budget_total = the packages come to { $size }, { $excess } over their budget of { $budget }; the largest files are { $largest }
    .help = list files under `remote` in [packages], or give atlases `colors`
bad-package = `{ $pattern }` is not a pattern: { $cause }
    .explain = [packages] in bistro.toml puts each of the bundle's files in one package, by patterns such as `assets/music/**`, and gives packages budgets such as "4 MB".
bad-package_size = `{ $text }` is not a size
    .help = write it like "4 MB" or "512 KB"
bad-package_name = `{ $name }` cannot be the name of a sub-package
bad-package_overlap = `{ $path }` matches patterns of both { $first } and { $second }
    .help = narrow the patterns, so that each file is in one package
unused-pattern = no file of the bundle matches `{ $pattern }`
    .help = patterns match paths in the bundle, such as `atlas/rooms-*` or `assets/music/**`
    .explain = A pattern under [packages] matches nothing, so the files that it was meant for are in the main package.

## Reading a bundle

bad-manifest = this is not a bundle's manifest: { $cause }
    .explain = manifest.json gives the bundle's format and version, and lists each other file once, by a path inside the bundle, with its size and MD5.
bad-manifest_path = `{ $path }` is not a path inside the bundle
bad-manifest_twice = `{ $path }` is listed twice, or is the manifest itself
bad-manifest_md5 = the MD5 of `{ $path }` is not 32 hexadecimal digits
newer-bundle = this bundle is of format { $found }, and this version of Bistro reads format { $known }
    .help = update Bistro
    .explain = The bundle was built by a later version of Bistro, so this one leaves it alone.
bundle-mismatch = its MD5 is { $found }, but the manifest says { $listed }
    .help = build or copy the bundle again; a tool that changes line ends also does this
    .explain = A bundle must hold exactly the files that its manifest lists, each with the listed size and MD5.
bundle-mismatch_size = it has { $found } bytes, but the manifest says { $listed }
    .help = build or copy the bundle again; a tool that changes line ends also does this
bundle-mismatch_missing = the manifest lists this file, but it is not there
bundle-mismatch_link = this is a link or a device, not a file of the bundle
bundle-mismatch_unlisted = the manifest does not list this file
