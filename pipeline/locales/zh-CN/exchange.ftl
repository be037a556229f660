bad-map = 无法读取这张地图：{ $cause }
    .explain = 这个文件不是完整的 Tiled 地图、LDtk 项目、表格中的网格或 JSON 数字数组。
bad-map_empty = 这个文件里没有网格
    .help = 房间可以来自 Tiled 图块层、LDtk 图层、工作表或 JSON 数字数组
bad-map_count = 这个网格有 { $found } 个值，不是 { $width } × { $height }
bad-map_ragged = 网格第 { $row } 行的值不是 { $width } 个，与第一行不同
bad-map_value = `{ $found }` 不是整数
bad-map_compression = 这个图层用 `{ $found }` 压缩
    .help = 请在 Tiled 里把图块层格式设为 CSV
bad-map_deep = 这张地图的嵌套超过了 { $limit } 层的上限
unknown-width = { $count } 个值可以排成多种形状的房间
    .help = 请用 --width 说明每行有几个值
    .explain = 一维数组没有说明房间有多宽。273 个值按 13 × 21 处理；已有房间的格子数相同时，沿用它的形状。
unknown-layer = 这个文件里没有名为 `{ $name }` 的内容
    .help = 文件里有 { $names }
    .explain = --layer 和 --level 指定图块层、LDtk 图层或关卡、工作表，或多个数组中的一个。
too-many-terrains = 这个图层会产生超过 { $limit } 种地形
    .help = 请不保留原值导入，或改选碰撞层
    .explain = 不同的值这么多，说明它是画面图块，而不是地形种类。
cannot-export-room = 无法导出房间：{ $cause }
    .explain = 房间的网格没有错误时，可以导出为 .tmx、.xlsx 或 .png。
cannot-export-room_format = 房间不能导出为这种文件
    .help = 文件名请以 .tmx、.xlsx 或 .png 结尾
cannot-export-room_value = Tiled 无法表示地形值 { $value }
    .help = 请改为导出 .xlsx

room-layer-guessed = 已选用 { $layer }。可用 --layer 或 --level 另选：{ $all }
room-import-summary = { $width } × { $height }，{ $blocked } 格阻挡；{ $change }{ $terrains ->
        [0] {""}
       *[other] ；bistro.toml 新增 { $terrains } 种地形
    }
room-import-new = 新房间
room-import-changed = { $count } 格有变化
room-import-resized = 原为 { $width } × { $height }
room-dry-run = 没有写入任何文件。
room-exported = 已写入 { $file }
