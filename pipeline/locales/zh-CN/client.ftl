bad-export = 导出配置有误
    .explain = bistro.toml 的 [export] 提到了不存在的表或列，或者会让资源包里出现重名。
bad-export_table = 导出配置提到的 `{ $name }` 不是一张表
bad-export_column = 导出配置提到了列 `{ $column }`，但 `{ $table }` 没有这一列
bad-export_door = [export.doors] 的 row 提到了 `{ $name }`，但没有哪扇门有这个值
bad-export_no-key = `{ $table }` 没有主键，不能导出为按 id 索引的对象
    .help = 请加一个 `id` 列，或在 [tables.{ $table }] 下设置 `key`
bad-export_server-key = `{ $table }` 的主键 `{ $column }` 仅供服务端使用，所以不能导出为映射
    .help = 请在 [export.files.{ $table }] 下设置 `shape = "array"`
bad-export_same-key = `{ $table }` 有两项都会导出为 `{ $key }`
    .help = 请在 [export.files.{ $table }] 下给其中一列改名
bad-export_path = `{ $name }` 不能导出为 `{ $path }`
    .help = 路径必须在资源包之内，并且不在 atlas/ 和 assets/ 下
bad-export_same-path = `{ $name }` 和 `{ $other }` 都会导出为 `{ $path }`
    .help = 请在 [export.files.{ $name }] 下另设 `file`
