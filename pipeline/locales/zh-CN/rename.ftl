## 重命名，以及列出引用。

rename-kind =
    .room = 房间
    .group = 组
    .sprite = 精灵图
    .tag = 标签
    .row = { $table } 表的行
    .object = 对象类型
    .field = { $kind } 的字段
rename-use =
    .row = { $table } 表的一行
    .default = { $column } 的类型或默认值
    .room = 房间 { $room }
    .background = { $room } 的背景
    .piece = 家具 { $group }
    .marker = 标记 { $marker }
    .door = 从 { $from } 到 { $to } 的门
    .object = 对象 { $kind }
    .layer = 图层 { $layer }
    .tile = 地形 { $terrain } 的图块
    .stamp = 图章 { $stamp }
    .scenario = 场景 { $scenario } 的 `{ $key }`
    .unreadable = 无法读取的文件，可能用到了它
rename-uses = { $count ->
        [0] 没有地方引用 { $name }。
       *[other] { $name } 有 { $count } 处引用。
    }
rename-done = 已将 { $old } 重命名为 { $new }。{ $count ->
        [0] 没有地方引用它。
       *[other] { $count } 处引用已随之更新。
    }
    .dry-run = { $old } 可以改为 { $new }，{ $count } 处引用会随之更新。未作任何改动。
rename-finished = 上一次重命名被中断，现已补完。没有再重命名其他内容。

nothing-named = 没有名为 `{ $name }` 的{ $kind }
    .explain = `bistro rename` 和 `bistro uses` 接受房间 id、组名、精灵图在 art/ 下不带扩展名的路径、标签，或者表名加 id（如 foods.12）。
nothing-named_table = `{ $name }` 不是以表名开头的
    .help = 请写表名、一个点和 id，如 foods.12
name-taken = 已经有名为 `{ $name }` 的{ $kind }
    .help = 请换一个没用过的名字；要互换两个名字，可先借用第三个
    .explain = 两样东西同名之后，它们的引用就再也分不清了。房间和精灵图是文件，所以名字不能只有大小写之差。
name-taken_marker = 这个房间已有标记 `{ $name }`，改名后该组会站到那里
    .help = 请换一个名字，或删除那个标记
bad-name = { $kind }不能叫 `{ $name }`
    .explain = 名字不能为空，两端不能有空格。标签不能含逗号等分隔符，行的 id 必须符合该列的类型。
cannot-rename = 未重命名 `{ $name }`，因为这处引用无法随之更新：{ $cause }
    .explain = 重命名要么更新全部引用，要么一处也不改。所示位置是无法写入的引用，或可能藏有引用的文件。
cannot-rename_formula = 未重命名 `{ $name }`，因为这个公式得不出新名字
    .help = 请在单元格里直接填值，或让公式引用被改名的那个单元格
cannot-rename_other-id = 未重命名 `{ $name }`，因为这个公式会让另一行的 id 也跟着变
    .help = 请把该单元格的公式换成值
cannot-rename_invalid = 未重命名 `{ $name }`，因为这个单元格引用了它，但有错误
    .help = 请先修正该单元格
cannot-rename_unreadable = 未重命名 `{ $name }`，因为此处无法读取，而其中可能引用了它
    .help = 请先修正它
cannot-rename_default = 未重命名 `{ $name }`，因为`{ $column }` 的声明里用到了它，而该声明无法修改
cannot-rename_layer = 未重命名 `{ $name }`，因为这个单元格把它用作合成精灵图的图层，却拼不出新名字
    .help = 请只改名字里由该单元格填入的部分，或修改合成规则
cannot-rename_tile = 未重命名 `{ $name }`，因为这个地形是按名字查找图块的
    .help = 请重命名 `{ $set }`，它的所有图块会一并改名
cannot-rename_composed = `{ $name }` 是合成的精灵图，没有可改名的文件
    .help = 请重命名它所在的行，或修改规则里的名字
cannot-rename_unrecorded = 未重命名 `{ $name }`，因为 bistro.toml 里的 `renames` 不是有效的重命名列表，无法记录
    .help = 请修正它；如果这是你自己的键，请换个名字
cannot-rename_breaks = 未重命名 `{ $name }`，因为改名后项目会出现这个错误：{ $cause }
changed-on-disk_interrupted = 上一次重命名被中断，而此文件在那之后又被改过
    .help = 还原此文件即可补完那次重命名；或者修正 `bistro check` 报告的问题，再删除 { $journal }
