## JSON files

misspelt-json-key = Bistro 不认识 `{ $key }`
    .explain = Bistro 不认识的键会被保留，但不起作用。这个键与某个已知的键很像，多半是笔误。如果它是你自己的键，请换一个不那么像的名字。

## Grids and terrains

terrain-floor = 地面
terrain-wall = 墙
terrain-bad-color = `{ $found }` 不是 "#4aa3df" 这样的颜色
bad-terrain = 有两种地形使用了符号 `{ $symbol }`
    .help = 给每种地形一个不同的符号
    .explain = 每种地形都要有自己的符号。只有同为可通行或同为不可通行的地形才能共用一个值；0 总是可通行，1 总是不可通行。
bad-terrain_value = 地形 `{ $other }` 和 `{ $symbol }` 的值都是 { $value }，但只有一种可以通行
    .help = 给 `{ $symbol }` 换一个值
bad-terrain_reserved = 地形 `{ $symbol }` 的值不能是 { $value }：0 总是表示可通行，1 总是表示阻挡
    .help = 改用 2 或更大的值，或者修改 `walkable`
empty-grid = 网格里没有格子
    .explain = 房间的宽和高都至少是一格。
two-grids = 房间同时有 `grid` 和 `grid_from`
    .help = 只保留其中一个
    .explain = 房间的格子要么用 `grid` 写在房间文件里，要么画在 `grid_from` 指定的工作表里。
room-too-large = 房间有 { $width } × { $height } 格，上限是 { $limit } × { $limit }
    .help = 把它拆成几个用门相连的房间
    .explain = 房间每边最多 1,024 格。
room-too-large_file = 文件超过 { $megabytes } MB，远大于 { $limit } × { $limit } 格（上限）的房间所需
    .help = 把它拆成几个用门相连的房间
ragged-grid = 第 { $row } 行有 { $length } 格，其他行却有 { $width } 格
    .help = 让 `grid` 的每一行一样长；行号从 0 数起
    .explain = 房间是矩形的：网格中每个字符串是一行，每个符号是一格。
unknown-terrain = `{ $found }` 不是已知的地形（共 { $count } 格）
    .help = 改用 { $known } 之一，或在 bistro.toml 的 [[terrains]] 中添加它
    .explain = 网格中 `.` 是地面，`#` 是墙，其他符号都要在 bistro.toml 的 [[terrains]] 中定义。在工作表里，单元格也可以填地形的值或名称，空白单元格是地面。
unknown-terrain_sheet = `{ $found }` 不是任何地形的符号、值或名称（共 { $count } 格）
    .help = 改用 { $known } 之一，在 bistro.toml 的 [[terrains]] 中添加它，或用房间 `grid_from` 的 `range` 把它排除在外
missing-room-sheet = 房间画在 { $file } 里，但项目中没有这个工作簿
    .help = 把工作簿放在 rooms/ 下，并写出它相对于项目文件夹的路径
    .explain = 房间的 `grid_from` 指向了不存在的工作簿或工作表。
missing-room-sheet_sheet = 房间画在工作表 `{ $sheet }` 里，但 { $file } 没有这个工作表
sheet-in-the-way = 房间无法扩大，因为工作表的这个单元格已有内容
    .help = 先在工作簿里腾出位置
    .explain = 画在工作表里的房间向右、向下扩大，不会覆盖已有其他内容的单元格。

## Rooms

too-many-rooms = 共有 { $count } 个房间，上限是 { $limit } 个
    .explain = 一个项目最多有 1,000 个房间。
unknown-room = 没有房间 `{ $room }`
    .help = 房间的 id 就是 rooms/ 下的文件名，不含 .json
    .explain = 门、表格或命令提到的房间在 rooms/ 下没有文件，或者已被标签关闭。
unknown-room_cell = { $owner } 的 `{ $column }` 填了房间 `{ $found }`，但它不存在
    .help = 房间的 id 就是 rooms/ 下的文件名，不含 .json
unknown-room_off = { $owner } 的 `{ $column }` 填了房间 `{ $found }`，但这个房间未启用
    .help = 请给这一行加上与房间相同的标签
unknown-room_door = 有一扇门通向房间 `{ $room }`，但这个房间不存在
    .help = 在 rooms/ 下添加这个房间，或删除这扇门
bad-room-id = `{ $id }` 不能用作房间的 id
    .help = id 会用作文件名，不能含有 / \ : * ? " < > |
    .explain = 房间的 id 就是它的文件名，必须在 Windows、macOS 和 Linux 上都能保存，而且不能与其他房间只有大小写之差。
bad-room-id_taken = 已经有房间 `{ $id }` 了
page-taken = 房间 `{ $other }` 和 `{ $room }` 都在页面 { $page } 上
    .help = 把其中一个移到空的页面
    .explain = 一个页面就是世界中的一屏，只能显示一个房间。
unreachable-room = 从入口出发，没有门通向房间 `{ $room }`
    .help = 用一对门把它和其他房间连起来
    .explain = 顾客从 `queue` 路线的第一格出发，只能通过门去别的房间，所以不会有人来到这个房间。
missing-sprite_background = 房间 `{ $room }` 的背景是 `{ $sprite }`，但没有这张图片
    .help = 添加 art/{ $sprite }.png
missing-sprite_terrain = 地形 `{ $symbol }` 用 `{ $sprite }` 绘制，但没有这张图片
    .help = 添加 art/{ $sprite }.png
off-grid = 标记 `{ $name }` 在房间（{ $width } × { $height } 格）之外
    .help = 格子从左上角的 [0, 0] 数起
    .explain = 标记、路点、站位以及每件家具的全部占地，都必须在所在房间之内。
off-grid_route = 路线 `{ $name }` 超出了房间（{ $width } × { $height } 格）
    .help = 格子从左上角的 [0, 0] 数起
off-grid_spot = `{ $name }` 的站位在房间（{ $width } × { $height } 格）之外
    .help = 格子从左上角的 [0, 0] 数起
off-grid_furniture = `{ $name }` 从这里起占 { $across } × { $down } 格，超出了 { $width } × { $height } 的房间
    .help = 移动它；占地取各等级中最大的 `width` 和 `height`
furniture-overlap = `{ $group }` 与 `{ $other }` 重叠
    .help = 移动其中一件；占地取该组各等级中最大的 `width` 和 `height`
    .explain = 两件家具占了同一格。无论是否已经购买，家具都按最大的那个等级占地。

## Doors and routes

door-off-grid = 有一扇门在房间 `{ $room }`（{ $width } × { $height } 格）之外
    .help = 格子从左上角的 [0, 0] 数起
    .explain = 门的两端都必须是各自房间里的格子。
door-blocked = 房间 `{ $room }` 有一扇门在墙上或被家具压住
    .help = 把这一格改成可通行，或移动这扇门
    .explain = 门的两端都必须是可以站人的格子。
route-blocked = 路线 `{ $route }` 在 { $from } 和 { $to } 之间的这一格被挡住了
    .help = 清空这一格，或加一个路点绕过它
    .explain = bistro.toml 要求这条路线可以通行。两个路点之间直线上的每一格都必须空着，每个斜向步两侧的格子也一样。
unused-route-rule = 没有哪个房间有与 `{ $route }` 匹配的路线
    .explain = bistro.toml 中 [routes] 的每一项，作用于与键同名或符合其通配模式（如 "lane_*"）的路线。这一项没有匹配到任何路线，所以什么也没检查。
no-route = 从 { $from } 走不到 { $to }
    .help = 看看是否有墙或家具挡路，是否缺了门，或者门是单向的
    .explain = 这两格之间没有可走的路和门。斜着走时，两侧的格子都必须空着。
no-route_blocked = 走不通：{ $cell } 是墙或被家具占着
no-route_off-grid = 走不通：{ $cell } 在房间之外
    .help = 格子从左上角的 0,0 数起
route-bad-cell = 请写出房间和格子，例如 mid:6,18
route-length = { $steps } 步，代价 { $cost }

missing-json-key = 这里缺少 `{ $key }`
    .explain = 房间必须有 `grid`（或 `grid_from`）；家具必须有 `group`、`at` 和 `spot`；门必须有 `a` 和 `b`，各自带 `room` 和 `at`。
missing-json-key_misspelt = 这里缺少 `{ $key }`
    .help = 把 `{ $typo }` 改成 `{ $key }`
wrong-json-value = `{ $key }` 是 { $found }，但应当是{ $expected ->
        [text] 用双引号括起的文本
        [flag] 布尔值 true 或 false
        [positive] 一个大于 0、不超过 1,000,000 的数
        [pixels] 两个 ±1,000,000 以内的数，例如 [0, -12.5]
        [pair] 两个 ±1,000,000 以内的整数，例如 [3, 5]
        [cells] 格子的列表，例如 [[3, 5], [4, 5]]
        [row] 一行符号，例如 "#..#"
        [range] 单元格区域，例如 "B2:N22"
        [list] 用 [ ] 括起的列表
       *[object] 用 {"{"} {"}"} 括起的对象
    }
    .explain = 房间文件或 doors.json 中某个值的格式不对。格子写作 [x, y]，从左上角的 0 数起。
wrong-json-value_file = 文件内容是 { $found }，但应当是{ $expected ->
        [list] 用 [ ] 括起的门列表
       *[object] 用 {"{"} {"}"} 括起的房间
    }
