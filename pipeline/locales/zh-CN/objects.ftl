## 房间文件中的图层与对象

key-in-use = 这个房间文件中的 `{ $key }` 存有别的内容，继续操作会使其丢失
    .help = 请先修正它；如果是你自己的内容，请给它改名
    .explain = 房间的图层和对象保存在 `layers` 和 `objects` 这两个键下。如果键里的内容无法读取，Bistro 不会往这个房间里添加图层或对象。

## 图层与自动拼接

bad-terrain_joins = 地形 `{ $symbol }` 要与 `{ $other }` 相连，但没有地形使用这个符号
bad-terrain_no-sprite = 地形 `{ $symbol }` 设置了 `{ $key }`，却没有 `sprite`
    .help = 请给它一个 `sprite`，作为各张图片名称的开头
missing-sprite_autotile = 地形 `{ $symbol }` 需要 { $total } 张图片，还缺 { $count } 张：{ $names }
    .help = 请把它们放到 art/ 下；名称中的数字表示格子与哪些邻格相连
missing-sprite_terrain-variant = 地形 `{ $symbol }` 的第 { $variant } 种变体没有任何图片，例如 `{ $sprite }`
    .help = 添加 art/{ $sprite }.png，或调低 `variants`
missing-sprite_unshipped-room = 房间 `{ $room }` 用到了图片 `{ $sprite }`，但它所在的图集不会导出
    .help = 把图片移到 art/ 下的其他文件夹，或去掉该图集的 `ship = false`
unknown-terrain_layer = 图层 `{ $layer }` 中的 `{ $found }` 不是已知的地形
    .help = 改用 { $known } 之一（`.` 表示空格子），或在 bistro.toml 的 [[terrains]] 中添加它
layer-name-taken = 这个房间已经有名为 `{ $layer }` 的图层了
    .help = 给每个图层一个不同的名称
    .explain = 客户端、合并和 Tiled 都靠名称来区分一个房间的各个图层。
layer-size = 图层 `{ $layer }` 是 { $across } × { $down } 格，房间却是 { $width } × { $height } 格
    .help = 在编辑器里往这个图层上画一笔，它就会自动对齐
    .explain = 图层从左上角开始铺在房间上。缺少的部分视为空，超出的部分不会绘制。
layer-size_row = 图层 `{ $layer }` 的第 { $row } 行有 { $length } 格，房间却是 { $width } × { $height } 格
    .help = 让图层 `grid` 的每一行都与房间同宽；行号从 0 数起

## 对象

bad-object-type = `{ $type }` 的每条边必须是 1 到 { $limit } 格
    .help = 写出横向和纵向的格数，例如 `size = [2, 1]`
    .explain = bistro.toml 中 [objects] 下的某一节提出了无法满足的要求。
bad-object-type_count = `{ $type }` 的 `min` 是 { $min }，比 `max`（{ $max }）还大
bad-object-type_untyped = `{ $type }` 的字段 `{ $field }` 没有类型
    .help = 请给它一个类型，例如 `type = "int"`
missing-sprite_object = `{ $type }` 类型的对象用 `{ $sprite }` 绘制，但没有这张图片
    .help = 添加 art/{ $sprite }.png
unknown-object-type = 没有名为 `{ $type }` 的对象类型
    .help = 请在 bistro.toml 中用 [objects.{ $type }] 声明它
    .explain = 房间里的每个对象都有 `type`，它必须是 bistro.toml 中 [objects] 下某一节的名称。
unknown-field = `{ $type }` 没有字段 `{ $field }`
    .help = 删除这个值，或在 bistro.toml 的 [objects.{ $type }.fields] 下声明这个字段
    .explain = 对象填写了它的类型没有声明的字段，这个值不会被导出。
missing-value_field = 这个 `{ $type }` 的 `{ $column }` 必须有值
    .help = 请填一个值，或者给字段设置默认值、在类型后加 `?`
repeated-key_field = 另一个 `{ $type }` 的 `{ $column }` 已经是 `{ $found }` 了
    .help = 这个字段是 `unique` 的，所以无论在哪个房间，同类型的对象都不能取相同的值
object-count = 房间 `{ $room }` 有 { $count } 个 `{ $type }`，但最多只能有 { $limit } 个
    .explain = 对象类型的 `min` 和 `max` 对每个房间都适用。被标签关闭的对象不计入。
object-count_few = 房间 `{ $room }` 有 { $count } 个 `{ $type }`，但至少需要 { $limit } 个
off-grid_object = 这个 `{ $name }` 从这里起占 { $across } × { $down } 格，超出了房间（{ $width } × { $height } 格）
    .help = 请移动它；格子从左上角的 [0, 0] 数起
object-overlap = 这个 `{ $type }` 与 `{ $other }` 重叠
    .help = 请移动其中一个
    .explain = 阻挡通行的对象不能与家具或其他阻挡通行的对象占用同一格。不阻挡的对象可以放在任何位置。
stacked-objects = 有两个 `{ $type }` 在同一格上
    .help = 请移动或删除其中一个
    .explain = 其中一个被另一个挡住了，多半是不小心放了两次。
bad-placement_object = `{ $type }` 会与另一个阻挡通行的对象重叠
bad-placement_count = 一个房间最多只能有 { $limit } 个 `{ $type }`
not-pasted_object = 没有粘贴 `{ $type }`，因为这个项目没有这种对象类型

## 差异

diff-object-placed = { $kind } 放在了 { $at }
diff-object-removed = 移除了 { $at } 处的 { $kind }
diff-layer-added = 新增图层 { $layer }
diff-layer-removed = 删除图层 { $layer }
diff-layer-repainted = 图层 { $layer } 有 { $count } 格改画

## 其他工具的地图

inexact-map_looks = 图层 `{ $name }` 的格数与网格不同，无法铺在上面
    .help = 请不要导入它，或把它改成与网格一样大
inexact-map_turned = 对象 { $id } 被旋转过，无法确定它左上角的格子
    .help = 请在 Tiled 里把它的旋转角度设为 0
room-import-layers = { $summary }；{ $count } 个图层
room-import-objects = { $summary }；{ $count } 个对象
room-import-things = { $summary }；门、家具、标记和路线不会从地图读回
room-import-left-out = { $summary }；以下属性不是字段，未导入：{ $names }
