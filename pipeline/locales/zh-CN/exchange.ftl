bad-map = 无法读取这张地图：{ $cause }
    .explain = 这个文件不是完整的 Tiled 地图、LDtk 项目、Ogmo 关卡、表格中的网格或 JSON 数字数组。
bad-map_empty = 这个文件里没有网格
    .help = 房间可以来自 Tiled、LDtk 或 Ogmo Editor 3 的图层、工作表或 JSON 数字数组
bad-map_count = 这个网格有 { $found } 个值，不是 { $width } × { $height }
bad-map_ragged = 网格第 { $row } 行的值不是 { $width } 个，与第一行不同
bad-map_value = `{ $found }` 不是整数
bad-map_compression = 这个图层用 `{ $found }` 压缩
    .help = 请在 Tiled 里把图块层格式设为 CSV
bad-map_cut-short = 这个地图没有写完就中断了
bad-map_outside = 这里的内容在地图的根元素之外
bad-map_deep = 这张地图的嵌套超过了 { $limit } 层的上限
bad-map_old-ldtk = 这个 IntGrid 是 0.8 之前的 LDtk 保存的
    .help = 请用较新的 LDtk 打开项目并保存
bad-map_ogmo = 这个 Ogmo 图层不是数字数组
    .help = 请在 Ogmo 项目里把图块导出为一维或二维的 ID 数组，网格图例只用数字
inexact-map = 这张地图的方向是 { $orientation }，格子不像房间那样按行列排布
    .help = 请改用正交地图绘制
    .explain = 房间由方格组成，每格要么阻挡，要么可走。交错或六边形地图，以及落在格子之间的碰撞，只能靠猜测导入。
inexact-map_object = 对象 { $id } 不是由整格组成的矩形
    .help = 请在 Tiled 里用对齐网格、未旋转的矩形画碰撞，或把碰撞画在图块层里
inexact-map_tile = 图块 { $id } 的碰撞形状并非恰好挡住它所在的那一格
    .help = 请在 Tiled 里把阻挡的格子画在一个图块层里，并用 --layer 指定它
inexact-map_offset = 这个图层的偏移不是整格
    .help = 请把它和所在分组的偏移设为 0 或整格
inexact-map_outside = 这个图层有格子落在地图之外
    .help = 请把它和所在分组的偏移设为 0，或扩大地图
ambiguous-layer = 有多个{ $what ->
        [level] 关卡
       *[layer] 图层
    }都有可能：{ $names }
    .help = 请用 --{ $what } 指定一个
    .explain = 只有当图层或关卡是唯一的、与房间同名，或是唯一存放碰撞的那个时，Bistro 才会自行选用。分组里的图层写作“分组/图层”。
ambiguous-empty-cell = 这里的 -1 可能是空格，也可能是墙
    .help = 如果是空格，请导入地图本身或 Tiled 导出的 CSV；如果是你自己的值，请加上 --keep-values
    .explain = 地图编辑器用 -1 表示空格、用 0 表示第一个图块，而房间用 0 表示地面。弄混了会把墙和地面对调。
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
room-import-tiled-csv = { $summary }；按 Tiled 的 CSV 读取：-1 是空格，0 是图块
room-import-new = 新房间
room-import-changed = { $count } 格有变化
room-import-resized = 原为 { $width } × { $height }
room-dry-run = 没有写入任何文件。
room-exported = 已写入 { $file }
