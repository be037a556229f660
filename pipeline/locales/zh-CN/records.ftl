## 声明

bad-declaration = 类型 `{ $name }` 被声明了两次
    .explain = 某个具名枚举或结构的声明有误，用到它的表不会被读取。
bad-declaration_number = `{ $found }` 不能作为 `{ $name }` 中枚举项的值
    .help = 请写整数，如 4 或 0x10；位标志还可以用 `|` 连接前面已有的名字
bad-declaration_repeated = `{ $name }` 中有两个 `{ $found }`
bad-declaration_parent = `{ $name }` 的父类型 `{ $found }` 不是结构
bad-declaration_circle = `{ $name }` 的继承关系形成了循环
bad-type = 字段 `{ $column }` 的 `{ $found }` 不是有效的类型
    .help = 请在 bistro.toml 的 [enums] 或 [structures] 中声明它，或使用 bool、int、long、float、double、string、text、datetime、list、set、map
    .explain = 结构中某个字段的类型既不是内置的，也没有声明过，或者带有不适用的属性。
bad-type_item = `{ $column }` 中的 `{ $found }` 位于列表、集合或映射之内，不能是可空的
bad-type_attribute = `{ $column }` 的类型 { $kind } 不能带 `{ $found }`
    .help = 类型后可以写 #sep=、#ref=、#range=、#size=、#set=、#index= 或 #escape=1；分组写在 `&` 之后
bad-type_old = `{ $column }` 的类型中，`&` 后面不能写 `{ $found }`
    .help = `&` 后面只能写 group=、comment= 和 tags=，其余的请用 `#`
bad-type_broken = `{ $found }` 的声明有错误，因此无法读取 `{ $column }`
bad-table-config_record = 表 `{ $table }` 的记录类型 `{ $found }` 不是已声明的结构
bad-table-config_broken = `{ $found }` 的声明有错误，因此没有读取表 `{ $table }`
bad-table-config_game = `{ $table }` 是游戏自带的表，不能是记录表
bad-table-config_of-records = `{ $table }` 是记录表，不能设置 `{ $option }`
    .help = 请写在其结构的字段里，或写在表头里
server-only-doubt_field = 表 `{ $table }` 的各个结构对字段 `{ $column }` 导出给谁的设置不一致
    .help = 请为它们设置相同的分组，或使用不同的名字
server-only-doubt_flag = 工作表标明 `{ $column }` 不给客户端，但起决定作用的结构声明并非如此
    .help = 请在声明结构的地方把该字段设为仅服务器，或清除这个标记

## 表头

no-header_marked = 这张工作表带标记的行中没有列名
    .help = 请把列名所在的行标为 `##var`
no-header_types = 这种布局需要知道各字段的类型
    .help = 请添加标为 `##type` 的一行，或在 bistro.toml 的 [tables.NAME] 中用 `record` 指定结构
bad-heading = 列名不能以 `#{ $found }` 结尾
    .help = 记录表的列名后可以写 #sep=、#default=、#format=、#multi_rows=1 或 #non_empty=1
    .explain = 记录表的列名决定每个字段位于哪些单元格。其中某个列名无法读取，或与字段的类型不符。
bad-heading_name = `{ $found }` 不能作为字段名
    .help = 只能使用字母、汉字、数字和 `_`
bad-heading_old = `{ $found }` 在属性前用了 `&`
    .help = 请改用 `#`
bad-heading_unclosed = `{ $found }` 之后的第一个列名必须是 `{ $name }]`
bad-heading_repeated = 列名 `{ $found }` 在同一级中出现了两次
bad-heading_rows = `{ $column }` 被标为多行，但 { $kind } 不是列表、集合或映射
bad-heading_levels = `{ $column }` 下一级的列名不能作为 { $kind } 的组成部分
missing-column_field = 缺少 `{ $column }` 所需的列 `{ $found }`
missing-column_own-field = 字段 `{ $found }` 没有对应的列
merged-across_records = 这个单元格跨了多条记录，只有第一条能得到它的值
    .help = 请取消合并，并为每条记录填值

## 值

unread-value = 读完 `{ $column }` 后还多出 `{ $found }`
    .help = 请删除它；如果内容里含有分隔符，请用 `sep=` 另选一个
    .explain = 工作表里的内容比结构的字段多，多出的部分会丢失。
unread-value_key = `{ $found }` 不是 `{ $name }` 的字段，它的值会丢失
    .help = 请删除它，或添加这个字段
unread-value_column = 列 `{ $found }` 不是 `{ $name }` 的字段，已跳过
    .help = 如果它是备注，请在列名前加 `#`
missing-value_piece = 数据不足，`{ $column }` 没有对应的值
    .help = 请为每个字段填值，空值写 `null`，空文本写 `""`；要拆分一个单元格，请声明 `sep=`
missing-value_zero = `{ $column }` 不能是零、假或空
wrong-type_null = `{ $column }` 不是可空的，不能写 `null`
wrong-type_escape = `{ $column }` 的 `{ $found }` 中有无法识别的转义
wrong-type_literal = `{ $column }` 需要 { $format } 格式的 { $kind }，而 `{ $found }` 不是
wrong-type_zone = `{ $zone }` 不是有效的时区，因此无法读取 `{ $column }`
    .help = `time_zone` 应是 UTC 或 Asia/Shanghai 这样的名字
wrong-type_skipped-time = `{ $column }` 的 `{ $found }` 在 { $zone } 时区因调整时钟而不存在
unknown-choice_named = `{ $column }` 不能是 `{ $found }`，只能是 { $choices } 之一
out-of-range_few = `{ $column }` 有 { $count } 项，但至少要有 { $limit } 项
out-of-range_many = `{ $column }` 有 { $count } 项，但最多只能有 { $limit } 项
pattern-mismatch = `{ $column }` 中的 `{ $found }` 不符合 `{ $pattern }`
    .explain = 文本的类型带有 regex=，每个值都必须有一处与它匹配。
pattern-mismatch_unchecked = 未检查 `{ $column }`，因为 Bistro 读不懂正则表达式 `{ $pattern }`
    .help = 不支持前瞻、后顾和反向引用；在类型中，每个反斜杠要写两次
not-single = 表 `{ $table }` 必须恰好有一条记录，现在有 { $count } 条
    .explain = 这张表被声明为只有一条记录。

## 修改

record-edit = `{ $table }` 是记录表，不能这样修改它的行
    .help = 请在编辑器或电子表格软件中修改它的单元格
    .explain = 在记录表中，单元格的位置决定它属于哪条记录的哪个字段。会改变其他单元格归属的修改，或无法写成单元格内容的修改，都会被拒绝。
record-edit_sideways = `{ $table }` 是纵向表，它的行是字段，不能在这里添加、删除或导入
    .help = 请改为添加或删除记录；字段请在表格软件中修改
record-edit_keyless = `{ $table }` 没有单一的主键，无法据此新建记录
    .help = 请复制一条记录，或直接在最后一列输入
record-edit_columns = `{ $table }` 的列是其结构的字段，不能在这里修改
    .help = 请在电子表格软件中修改表头，并在声明处修改结构
record-edit_template = `{ $table }` 是记录表，没有模板
    .help = 请复制它的工作簿，再删除表头以下的行
record-edit_source = 这张工作表是记录表的布局，无法导入
    .help = 请直接把文件放到 `tables/` 下
record-edit_value = `{ $table }` 的 `{ $column }` 是具名类型，只能直接在单元格里修改
record-edit_absent = `{ $table }` 的这张工作表没有 `{ $column }` 列
record-edit_later-row = 在这里填写 `{ $column }` 会拆开第 { $first } 到 { $last } 行的记录
    .help = 这个字段只写在记录的第一行
record-edit_first-cell = 清空 `{ $column }` 后，第 { $first } 到 { $last } 行可能并入上一条记录
    .help = 要去掉这条记录，请删除它的各行
record-edit_part = 第 { $first } 到 { $last } 行是一个整体，不能只删除第一行
    .help = 请选中全部这些行，或只清空不需要的单元格
cannot-rename_inside = 未重命名 `{ $name }`，因为无法把新名字安全地写入这个值
    .help = 请手动修改这个单元格：该名字可能来自默认值、常量或某种格式，可能同时属于另一张表，或者新名字里含有分隔符
