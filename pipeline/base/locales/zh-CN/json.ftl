invalid-json = 第 { $column } 列不是有效的 JSON：{ $cause }
    .help = 检查这一行或上一行是否漏了逗号、引号或括号
    .explain = 房间文件和 doors.json 都是 JSON：键和文本用英文双引号括起，各项之间用逗号分隔，最后一项之后没有逗号，也不能写注释。
invalid-json_empty = 文件是空的
invalid-json_cut-short = 括号或引号还没闭合，文件就结束了
invalid-json_trailing-comma = 最后一项之后多了一个逗号
    .help = 删掉这个括号前面的逗号
invalid-json_comment = JSON 不支持注释
    .help = 把备注写进自定义的键，例如 "note": "…"，Bistro 会保留它
invalid-json_punctuation = `{ $mark }` 不是 JSON 使用的标点
    .help = 切换到英文输入法，重新输入半角的 , : " 或括号
invalid-json_word = `{ $word }` 不是 JSON 的值
    .help = 请写数字、true、false，或用双引号括起的文本
invalid-json_space = 这里有全角空格或不换行空格
    .help = 改成普通的半角空格
json-too-deep = 列表和对象的嵌套超过了 { $limit } 层
    .explain = JSON 文件中的列表和对象最多嵌套 64 层。
repeated-json-key = `{ $key }` 出现了两次
    .help = 只保留其中一个
    .explain = 同一个对象里有两个相同的键，其中一个值会丢失。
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
