## 文件

sheet-too-large_table = 这张表的行数乘以列数超过了 4000 万的上限
sheet-too-large_items = 这张表的列表和 JSON 中的元素总数超过了 1000 万的上限
    .help = 请拆成几张表
guessed-encoding = 文件不是 Unicode 编码，已按 { $encoding } 读取
    .help = 如果出现乱码，请另存为“CSV UTF-8”，或用 [tables.NAME] 下的 `encoding` 或 `--encoding` 写明编码
    .explain = CSV 文件不记录自己的编码，Bistro 只能根据内容推测。存为 UTF-8 就不必再猜。

## 查找数据表

no-table = 没有找到数据表：所有工作表都是空的、隐藏的，或名称以 `#` 开头
    .explain = 隐藏的、空的和名称以 # 开头的工作表会被跳过，除此之外没有别的工作表。
unknown-sheet = 没有名为 `{ $sheet }` 的工作表
    .help = 现有的工作表：{ $sheets }
    .explain = 命令或 bistro.toml 指定的工作表在工作簿中不存在。
unknown-sheet_text = CSV 文件没有工作表，所以找不到 `{ $sheet }`
unnamed-sheet = `{ $file }` 中有多张表，无法确定哪一张是 `{ $table }`
    .help = 请在 `file` 旁边加上 `sheet`；工作表有：{ $sheets }
    .explain = 没有 `sheet` 时，表取同名的工作表，或唯一含有表的工作表。否则，插到最前面的工作表会顶替它。
skipped-sheet = 这个工作表没有列名行，已跳过
    .help = 如果它不是数据表，请在名称前加 `#`
    .explain = 在有多个工作表的工作簿中，没有表头或只有一列备注的工作表不算数据表。
missing-table = 缺少数据表 `{ $table }`
    .help = 请添加 `tables/{ $table }.xlsx` 或 `.csv`；若工作簿里有多张表，请把工作表命名为 `{ $table }`
    .explain = 游戏或 bistro.toml 需要的数据表不在 tables/ 下。文件里只有一张表时以文件名为表名，有多张时以各自的工作表名为表名。
missing-table_misspelt = 缺少数据表 `{ $table }`，但有一张名为 `{ $found }` 的表
    .help = 请把它的文件或工作表改名为 `{ $table }`
missing-table_source = 数据表 `{ $table }` 被指定在 `{ $source }` 中，但它不存在
misspelt-table = 数据表 `{ $found }` 像是 `{ $table }` 的误拼
    .help = 只有命名为 `{ $table }`，游戏才会用到它
    .explain = 项目缺少一张可选的数据表，却有另一张名字几乎相同的表。
repeated-table = 数据表 `{ $table }` 已经在 { $first } 中
    .help = 请给其中一个改名，或在 bistro.toml 的 [tables.{ $table }] 下用 `join` 合并
    .explain = 两个文件或工作表会得到同名的数据表（不区分大小写、空格、连字符和下划线）。
repeated-table_section = [tables.{ $first }] 和 [tables.{ $table }] 指的是同一张表
    .help = 请把它们合并成一节
bad-table-name = `{ $table }` 不能用作表名
    .help = 请给它的文件或工作表改名
    .explain = 数据表会导出为 config/表名.json，所以表名必须在各个系统上都能作文件名，且不能是 `world` 或 `position`。
bad-table-config = [tables.{ $table }] 的 `{ $option }` 指定了列 `{ $found }`，但表中没有这一列
    .explain = bistro.toml 中数据表的配置提到了不存在的列或取值，或者该列不适用于这个选项。
bad-table-config_choice = [tables.{ $table }] 提到了 `{ $found }`，但它不是 `{ $column }` 的枚举值
bad-table-config_sum = [tables.{ $table }] 要对 `{ $found }` 求和，但它不是数字列

## 表头

no-header = 第一行含有数字或日期，不能作为列名
    .help = 请在上方加一行列名；如果它就是列名，请在 bistro.toml 中写明 `header = ["names"]`
    .explain = 数据上方需要有一行列名。含有数字的行会被当作数据。
no-header_pinned = bistro.toml 的 `header` 没有把 "names" 指到有列名的那一行
    .help = `header` 从第 1 行起逐行列出各行的用途，标题行和空行写 "skip"
no-header_moved = 列名在第 { $row } 行，而 bistro.toml 的 `header` 把它们指到了第 { $pinned } 行
    .help = 请删除列名上方的行，或在 `header` 开头为其中每一行写一个 "skip"
no-header_pairs = 键值表需要 `key` 和 `value` 两列
header-row = 第 { $row } 行被当作说明，而不是数据
    .explain = 这一行没有标记，Bistro 是根据内容判断的。判断正确就无需处理；在 bistro.toml 中为该表写明 `header`，就不再推测，也不再提示。
header-row_title = 第 { $row } 行被当作标题
doubtful-header = 第 { $row } 行被当作说明，唯一的依据是数字列中出现了文字 `{ $found }`
    .help = 如果这一行是数据，请修正这个单元格；否则请在 bistro.toml 中写明 `header`
    .explain = 列名下面的一行既可能是说明也可能是数据，判断依据很少。在 A 列用 ## 标记各行，或在 bistro.toml 中写明 `header`，即可确定。
doubtful-header_types = 第 { $row } 行被当作类型行，但这张表全是文本
    .help = 如果它是数据，请在 bistro.toml 中写明 `header = ["names"]`；否则请把第一个类型写成 `string`
doubtful-header_rooms = 第 { $row } 行没有被当作类型行，因为 `room` 也可能是一个值
    .help = 如果它是类型行，请在 bistro.toml 中写 `header = ["names", "types"]`；如果是数据，请写 `header = ["names"]`
doubtful-header_data = 第 { $row } 行被当作数据，但 `{ $found }` 看起来像说明
    .help = 如果它是说明，请移到列名上方，或在 bistro.toml 中写明 `header`
repeated-header = 这一行重复了列名，已跳过
    .explain = 数据中间又出现一行列名，通常是把两张表粘贴到一起造成的。
unsupported-layout = 这里无法读取这种表格布局
    .explain = 只有记录表才能横向排列，或使用多级、多行、多列的列名。此时标记必须从 A1 单元格开始，而且它不能是游戏自带的表或键值表。
unsupported-layout_sideways = 这张表是横向排列的，只有记录表才能这样
    .help = 请在 A1 单元格写 `##var#column`；游戏自带的表必须自上而下排列
unsupported-layout_levels = 只有记录表才能有第二行列名
    .help = 请让标记从 A1 单元格开始，或把嵌套的列写在同一行，如 `shoot.chance`
unsupported-layout_merged = `{ $found }` 上方的列名横跨了多列
    .help = 请给每一列单独命名；多个名为 `tag[]` 的列会合成一个列表
unsupported-layout_spanning = “{ $found }”跨了多行或多列，只有记录表的字段才能这样
    .help = 请让标记从 A1 单元格开始，或把列表写在一个单元格里、写在多个名为 `tag[]` 的列里
bad-column-name = 这一列的列名是出错或未计算的公式
    .explain = 列名必须是文字，或是已保存了结果的公式。
repeated-column = 列 `{ $found }` 已在 { $first } 出现过
    .help = 请给其中一列改名；若想把多列合成列表，请在每个列名后加 `[]`
    .explain = 两列同名，其中一列会覆盖另一列。
repeated-column_nested = 列 `{ $found }` 与另一列冲突：同一个名字不能既是值又是对象或列表
unnamed-column = `{ $found }` 所在的列没有列名，已跳过
    .help = 请给这一列命名；如果只是备注，列名以 `#` 开头
    .explain = 只有带列名的列才会被读取。这通常是写在表格旁边的备注。
unnamed-column_text = `{ $found }` 在最后一个有名字的列之后，已跳过
    .help = 如果这一行有值含分隔符，请给它加引号；如果只是备注，请把列命名为 `#notes`
merged-across = 这个单元格横跨多列合并，只有第一列得到它的值
    .help = 请取消合并，并逐列填写
    .explain = 纵向合并的单元格会把值给每一行。横向合并则不会，因为各列的含义不同。
missing-column = 数据表 `{ $table }` 缺少列 `{ $column }`
    .help = 请添加这一列；在项目中，也可以在 bistro.toml 的 [tables.{ $table }] 下用 `rename` 或 `default` 代替
    .explain = 游戏或 bistro.toml 要求的列在工作表中不存在。列名不区分大小写、空格、连字符和下划线。
missing-column_misspelt = 数据表 `{ $table }` 缺少列 `{ $column }`，却有一列 `{ $found }`
misspelt-column = `{ $found }` 不是 `{ $table }` 的已知项，将原样导出
    .explain = 工作表缺少某个可选的列或设置项，却有一个名字几乎相同的未知项。
misspelt-column_setting = 游戏不认识设置项 `{ $found }`：它会导出，但不参与游戏
unknown-type = 列 `{ $column }` 的 `{ $found }` 不是有效的类型
    .help = 可用类型有 int、float、bool、string、date、sprite、asset、room、any、enum(a,b)、ref(表名) 和 bistro.toml 中声明的类型，加 [] 表示列表
    .explain = 类型行或 bistro.toml 给出了 Bistro 不认识的类型，或 # 后面不认识的约束。
unknown-type_attribute = 列“{ $column }”的名称以“{ $found }”结尾，Bistro 不支持这种写法
    .help = 列名后可以接 #default=、#sep=、#min=、#max=、#range=、#ref= 或 #unique
conflicting-type = `{ $column }` 已经是 { $kind } 类型，不能改为 { $found }
    .explain = 游戏自带的列不能改类型；合并成一张表的各个工作表，类型也必须一致。
unknown-flag = 从 `{ $found }` 看不出这一列给谁用
    .help = 客户端写 `c`，服务端写 `s`，两者都要写 `c,s`
    .explain = 标记行中可以写 c 和 s，或者 client、client_no、server 和 serve_no。
unknown-flag_words = 从 `{ $found }` 看不出这一列给谁用
    .help = 客户端写 `client` 或 `client_no`，服务端写 `server` 或 `serve_no`
unclear-flags = 第 { $row } 行像是客户端和服务端的标记，但没有被当作标记行
    .help = 请把它放在列名下面，或在 bistro.toml 中写明每一行是什么，例如 `header = ["names", "types", "flags"]`
    .explain = 表里有些内容看起来是要让某些列不进客户端，却没有说清是哪些列。说清之前，Bistro 不会导出。
unclear-flags_whole = 第 { $row } 行似乎表示所有列都不给客户端，但没有被当作标记行
    .help = 如果整张表只属于服务器，请在 bistro.toml 的 [tables.表名] 下设置 `server_only = true`；否则请在那里说明每一行的内容，例如 `header = ["names", "types", "descriptions"]`
unclear-flags_mark = `{ $found }` 没有被当作标记行
    .help = 请准确写成 `##group`，紧挨着 `##var` 行，并放在同一列
unclear-flags_alone = 这些标记只说明了服务端要哪些，没有说明客户端要哪些
    .help = 请加一行 `client` 和 `client_no`；如果整张表只属于服务器，请在 bistro.toml 的 [tables.表名] 下设置 `server_only = true`
unclear-flags_both = 一个标记说要给客户端，另一个标记说不给
    .help = 请把两者改成一致
unclear-flags_blank = 这里标了给服务端，客户端的标记却是空的
    .help = 请在那里写上 `client` 或 `client_no`
unclear-flags_name = `{ $found }` 像是在说明给谁用，但 Bistro 不认识这种写法
    .help = 如果仅供服务端使用，请改为以 `#group=s` 结尾；否则请换一种写法
unclear-flags_answer = 这一列说明哪些键给客户端，但这个键没有填
    .help = 请给每个键填上 1 或 0；如果这一列另有含义，请改个列名
server-only-unmatched = [tables.{ $table }] 把 `{ $column }` 设为仅服务器，但表里没有这一列或这个键
    .help = 如果表里改了名，请把这里也改掉；如果已经删除，请删掉这一行
    .explain = 匹配不到任何内容的 `server_only` 什么也挡不住，本想挡住的那一列会进入客户端。
server-only-unmatched_room = `{ $key }` 对房间、门和家具不起作用
    .help = 请给它加一个标签，并在构建客户端时关闭这个标签
server-only-doubt = `{ $column }` 设置了 `server_only = false`，但表里的标记说它不给客户端
    .help = 请修改其中一处
    .explain = 某一列仅供服务端使用，但同样的数据似乎会从别的途径进入客户端。
server-only-doubt_tier = `{ $column }` 仅供服务端使用，但它替代的 `{ $found }` 不是
    .help = 请把两列都设为仅服务器，或者都不设
server-only-doubt_item = `{ $column }` 仅供服务端使用，但没有说明 `{ $found }` 是不是
    .help = 请给列表的每一项都写上标记，或者在 bistro.toml 中省去序号
server-only-doubt_join = 这张工作表有 `{ $found }`，却没有与它合并的工作表中仅供服务端的 `{ $column }`
    .help = 如果是同一列，请统一名称；如果不是，请在 bistro.toml 中这张表的 `columns` 下声明 `{ $found }`
needed-by-client = 游戏需要 `{ $column }`，不能不给客户端
    .explain = 游戏自带的列总会进入客户端资源包。只有你自己添加的列才能设为仅服务器。
needed-by-client_import = 这张工作表标明 `{ $column }` 不给客户端，但项目中的表 `{ $table }` 会把它导出给客户端
    .help = 请先在 bistro.toml 的 [tables.{ $table }.columns] 下为它设置 `server_only = true`，或在项目自己的工作表中加上标记
bad-tier-column = 列 `{ $column }` 对应的画质档位 `{ $found }` 不存在
    .help = 现有的档位：{ $tiers }。如果是译文，需要在 bistro.toml 中写上 `format = 2` 和 `languages`
    .explain = 名为 particles@low 的列会在构建 low 档位时代替 particles 列。档位和被代替的列都必须存在。
bad-tier-column_language = 列 `{ $column }` 对应的 `{ $found }` 既不是画质档位，也不是语言
    .help = 请把它加入 bistro.toml 的 `languages`，或使用现有的档位：{ $tiers }
bad-tier-column_base = 列 `{ $column }` 用来代替 `{ $found }`，但表中没有那一列
    .help = 请添加那一列，或去掉这个列名中的 `@`
bad-reference-column = `{ $column }` 引用的数据表 `{ $target }` 不存在
    .explain = 类型为 ref(表名) 的列，要求那张表存在并且有主键。
bad-reference-column_keyless = `{ $column }` 引用的数据表 `{ $target }` 没有主键
    .help = 请把它的一列命名为 `id`，或用 `$` 标记一列

## 单元格

wrong-type = `{ $found }` 不符合 `{ $column }` 的类型
    .explain = 单元格的值与列的类型不符。类型来自游戏、bistro.toml 或工作表的类型行。
wrong-type_int = `{ $column }` 需要整数，而不是 `{ $found }`
wrong-type_float = `{ $column }` 需要数字，而不是 `{ $found }`
wrong-type_bool = `{ $column }` 需要“是”或“否”，而不是 `{ $found }`
    .help = 请写 TRUE、yes、1、是，或 FALSE、no、0、否
wrong-type_date = `{ $column }` 需要日期，而不是 `{ $found }`
    .help = 请把年份写在最前面，如 2026-03-04
wrong-type_day = “{ $column }”的这个单元格里是数字 { $found }，却被设成了日期格式，而各表格软件对这个日期的解释不一致
    .help = 如果是数字，请把格式设为“常规”；如果是时长，请设为 [h]:mm:ss
wrong-type_json = `{ $column }` 需要 JSON，但 `{ $found }` 不合法：{ $cause }
cell-too-deep = `{ $column }` 的这个单元格嵌套超过了 { $limit } 层的上限
    .explain = 单元格中的列表和对象最多嵌套 64 层。
unknown-choice = `{ $column }` 不能是 `{ $found }`，只能是 { $choices } 之一
    .help = 可以在 bistro.toml 的 `aliases` 下为它们添加别名
    .explain = 这一列是枚举，单元格里既不是它的取值，也不是别名。
out-of-range = `{ $column }` 是 { $found }，但最大只能是 { $limit }
    .explain = 数字超出了游戏、bistro.toml 或类型行为这一列规定的范围。
out-of-range_low = `{ $column }` 是 { $found }，但至少要是 { $limit }
ambiguous-number = `{ $column }` 中的 `{ $found }` 有两种读法
    .help = 小数请用小数点，不要加千位分隔符，列表请用 `|` 分隔
    .explain = 逗号或点既可能是小数点，也可能是千位分隔符或列表分隔符，从这一列的其他值也看不出是哪一种。
too-many-digits = `{ $column }` 的这个数字超过 15 位，已被表格软件舍入为 { $found }
    .help = 请把单元格设为文本格式后重新输入
    .explain = 表格软件只保留数字的前 15 位。更长的整数只能存为文本，最大为 9,223,372,036,854,775,807。
too-many-digits_text = `{ $column }` 中的 `{ $found }` 已被舍入，或超出了整数的范围
    .help = 请以文本形式写出每一位数字
too-many-digits_exponent = “{ $column }”中的“{ $found }”是表格软件对长数字的缩写，末尾几位已经丢失
    .help = 请把这一列设为文本格式，并写出每一位数字；如果末尾几位无关紧要，请把列类型设为 float
too-many-digits_json = `{ $column }` 中的 `{ $found }` 含有超过 64 位的整数，会被四舍五入
    .help = 请给它加上英文双引号，作为文本保存
became-date = `{ $column }` 的这个单元格被表格软件变成了日期 { $found }
    .help = 1-2、1/2 这样的文字会被自动转成日期；请把这一列设为文本格式后重新输入
    .explain = Excel 和 WPS 会把像日期的文字转成日期，原来输入的内容就丢了。只有 date 类型的列才接受日期。
became-date_time = “{ $column }”的这个单元格里是时间 { $found }，但这一列的类型不是 date
    .help = 请把列类型设为 date；如果本意是数字或文本，请修改单元格格式后重新输入
list-became-number = `{ $column }` 的这个列表被表格软件变成了一个数字 { $found }
    .help = 逗号被当成了千位分隔符；请改用 `|` 分隔，如果本来就是一个数字，请清除单元格格式
    .explain = 在单元格中输入 100,200，会变成带千位分隔符显示的数字 100200。在列表列中，这几乎一定不是本意。
ambiguous-list = “{ $column }”中的列表“{ $found }”有两种拆分方式
    .help = 请用 `|` 分隔各项，或声明分隔符，如 `string[]#sep=;`
    .explain = 文本列表中同时出现了换行、分号和逗号中的几种。它们可能是分隔符，也可能只是文字中的标点。
empty-list-item = `{ $column }` 的列表 `{ $found }` 中有空项
    .help = 请删掉多余的分隔符
    .explain = 连续两个分隔符可能意味着漏填了一项。末尾多一个分隔符则没有关系。
formula-not-saved = `{ $column }` 的这个公式没有可信的计算结果
    .help = 请用表格软件打开，重新计算后保存
    .explain = 脚本生成的文件里，公式的结果是 0 或空；手动计算的文件里可能是旧值。对认识的公式，Bistro 会替换这样的 0 或旧值；其余的需要表格软件。
error-value = `{ $column }` 的这个单元格显示错误 { $found }
    .help = 请修正它的公式
    .explain = 公式计算出错，单元格没有可导出的值。
picture-in-cell = `{ $column }` 的这个单元格里是一张图片
    .help = 请把图片放到 `art/` 下，在这里填写它的名字
    .explain = WPS 把嵌入单元格的图片存为 DISPIMG 公式。数据表里只写图片的名字，不放图片本身。
mixed-column = `{ $column }` 中数字和文字混用（如 `{ $found }`），整列将导出为文字
    .help = 请修正这个单元格，或给这一列指定类型
    .explain = 没有声明类型的列，会采用第一个适合其所有值的类型。一处笔误就可能让整列数字变成文字。
doubtful-number = `{ $column }` 中的 `{ $found }` 被读成了一个带千位分隔符的数字
    .help = 如果它是列表，请给这一列指定 int[] 之类的类型
    .explain = 列表类型不会被自动推断，所以在没有声明类型的列中，100,200 就是数字 100200。
doubtful-number_point = `{ $column }` 中的 `{ $found }` 被读成了小数，但其他数字都是整数
    .help = 如果这个点是千位分隔符，请去掉它；否则请把这一列指定为 float 类型

## 行

missing-value = `{ $column }` 必须填写，不能留空
    .explain = 这一列是必填的。你自己声明的列，可以在类型后加 ? 设为可选，或给它一个默认值。
missing-value_variant = `{ $variant }` 类的行必须填写 `{ $column }`
not-in-variant = `{ $variant }` 类的行没有 `{ $column }`
    .help = 请清空这个单元格，或把这一行改为：{ $variants }
    .explain = 在分种类的数据表中，有些列只属于某些种类的行。
repeated-key = `{ $column }` { $found } 已在 { $first } 用过
    .explain = 启用的行之间，主键和唯一列的值都不能重复。
wrong-sum = `{ $column }` 的总和是 { $sum }，但必须是 { $total }
    .explain = bistro.toml 的 `sums` 规定了这一列在所有启用的行中的总和。
wrong-sum_per = `{ $per }` 为 `{ $found }` 的行中，`{ $column }` 的总和是 { $sum }，但必须是 { $total }
unknown-reference = { $owner } 的 `{ $column }` 填了 `{ $found }`，但 { $target } 中没有它
    .explain = 单元格用主键引用另一张表的行，但启用的行里没有这个主键。
unknown-reference_numbered = { $owner } 的 `{ $column }` 填了 `{ $found }`，但 { $target } 中没有它
    .help = { $target } 的编号从 { $low } 到 { $high }
unknown-reference_off = { $owner } 的 `{ $column }` 填了 `{ $found }`，但 { $target } 的那一行未启用
    .help = 请给这两行加上相同的标签
missing-sprite = { $owner } 的 `{ $column }` 填了图片 `{ $found }`，但它不存在
    .help = 图片名是它在 `art/` 下的路径，不带扩展名
    .explain = 数据表提到的图片不在 art/ 下。预览会画一个占位图，但无法构建资源包。
missing-asset = { $owner } 的 `{ $column }` 填了文件 `{ $found }`，但它不存在
    .help = 请写出它在 `assets/` 下的路径，带上扩展名
    .explain = asset 类型的列提到的文件不在 assets/ 下。
