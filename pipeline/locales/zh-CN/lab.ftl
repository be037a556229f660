## 单元格

unknown-cell = `{ $name }` 不是单元格的名称
    .help = 请写成 表.键.列，例如 foods.12.price；或 settings.键；或 [文件]工作表!B2
    .explain = 单元格的名称是 表.键.列，用 * 表示所有行；键值表中是 表.键；也可以像 Excel 那样写成 [foods.xlsx]params!B2。
unknown-cell_table = 没有单元格 `{ $name }`：没有名为 `{ $table }` 的表
unknown-cell_key = 没有单元格 `{ $name }`：{ $table } 中没有键 `{ $key }`
unknown-cell_column = 没有单元格 `{ $name }`：{ $table } 中没有 `{ $column }` 列
unknown-cell_file = 没有单元格 `{ $name }`：项目中没有工作簿 `{ $file }`
unknown-cell_sheet = 没有单元格 `{ $name }`：{ $file } 中没有工作表 `{ $sheet }`
unknown-cell_empty = 没有单元格 `{ $name }`：工作表的这一部分是空的
bad-change = `{ $text }` 没有给出值
    .help = 请写成 单元格=值，例如 settings.eat_seconds=8
    .explain = `--set` 的写法是 单元格=值。值就是要填入单元格的内容，也可以用 *1.2 缩放现有的数。依赖该单元格的公式会在内存中重新计算；无法计算时，改动会被拒绝。
bad-change_factor = `{ $text }` 不是倍数
    .help = 请在 * 后面写一个数，例如 *1.2
bad-change_not-a-number = `{ $name }` 中没有可以缩放的数
bad-change_size = `{ $name }` 的结果太大
bad-change_format = 这种文件中的公式无法重新计算，因此不能改动其中的单元格
    .help = 请另存为 .xlsx
bad-change_circle = 这个工作簿与它链接的工作簿不断地互相改变
