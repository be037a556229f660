bad-export = the export profile is wrong
    .explain = [export] in bistro.toml names a table or column that does not exist, or would give two things the same name in the bundle.
bad-export_table = the export profile names `{ $name }`, which is not a table
bad-export_column = the export profile names the column `{ $column }`, which `{ $table }` does not have
bad-export_door = the row under [export.doors] names `{ $name }`, which no door has
bad-export_no-key = `{ $table }` has no key, so it cannot be exported as a map
    .help = give it an `id` column, or set `key` under [tables.{ $table }]
bad-export_server-key = `{ $table }` cannot be exported as a map, since its key `{ $column }` is server-only
    .help = set `shape = "array"` under [export.files.{ $table }]
bad-export_same-key = two things in `{ $table }` would both be exported as `{ $key }`
    .help = rename one of them under [export.files.{ $table }]
bad-export_path = `{ $name }` cannot be exported as `{ $path }`
    .help = the path must stay inside the bundle, and outside atlas/ and assets/
bad-export_same-path = `{ $name }` and `{ $other }` would both be exported as `{ $path }`
    .help = set another `file` under [export.files.{ $name }]
