totals-row = 这一行用 ={ $formula } 汇总其他行，但它被当作数据读取，导入会删除它
    .help = 请把它设为 Excel 表格的汇总行，或把这些单元格移到名称以 # 开头的列或工作表中
    .explain = 表头下面的每一行都是数据，合计行也不例外。导入会删除文件中没有的行，但不会删除合计行：请把它放在表的数据之外，或自行删除。
totals-row_label = `{ $found }` 所在的是合计行，它会被当作数据导出，还会让 `{ $column }` 整列变成文本
    .help = 请删除这一行，或把它设为 Excel 表格的汇总行；如果它确实是数据，请把这一列的类型写成 `string`
row-changes-sheet = 新的顺序会把这一行移到同一张表的另一个工作表，它的公式、备注和格式都会丢失
    .help = 请按工作表依次排列各行，或在 Excel 或 WPS 中移动这一行
    .explain = 由多个工作表拼成的表，各行按工作表依次排列。导入只在每个工作表内部调整顺序。
row-gone = 这一行已不在工作表中
    .explain = 修改生效之前，这一行已被删除，或它所在的文件已被替换。
key-taken = 已有另一行使用 id { $key }
    .help = 请换一个未被使用的 id；要互换两个 id，可以借助第三个
    .explain = 修改 id 会同时更新引用它的单元格，所以新 id 必须有效且未被使用。
key-taken_invalid = 有 { $count } 个单元格引用这一行，它的 id 不能改成“{ $key }”

not-a-json-table = 这个 JSON 不是一张表
    .help = 表应是对象的数组，或以 id 为键、每个值都是对象的映射
    .explain = 可导入的 JSON 形如 [{ "{" }"id": 1, …{ "}" }, …] 或 { "{" }"1": { "{" }…{ "}" }, …{ "}" }。settings 则是一个键值对象。
missing-column_import = 表“{ $table }”需要“{ $column }”列
    .help = 请把工作表中的某一列对应到它，或为它指定默认值
bad-mapping = 映射中的列“{ $column }”在表中不存在
    .explain = `bistro import` 的 --value、--default 以及 bistro.toml 中的 [import.表名]，填写的都是项目表中的列及其取值。
bad-mapping_value = 映射中的“{ $value }”不是“{ $column }”的可选值
import-differs = 这里的“{ $column }”是 { $wanted }，但导入后项目中的表会是 { $held }
    .help = 请在表的工作表或 bistro.toml 中为这一列指定类型
    .explain = 导入后 Bistro 会重新读取这张表。只要结果与导入的值不完全一致，就不会保存。
import-differs_formula = 这里的“{ $column }”是 { $wanted }，但项目中它是公式 ={ $formula }，结果为 { $held }
    .help = 请不要导入这一列，或在 Excel 或 WPS 中修改公式
import-differs_layout = 项目无法把这些行重新读成“{ $table }”
    .help = 请检查 bistro.toml 中 [tables.{ $table }] 的 file、sheet 和 header
table-in-the-way = 这个文件与表“{ $table }”同名，但读不出这张表
    .help = 请先修复、重命名或删除这个文件
    .explain = 如果 Bistro 无法把某个文件读成对应的表，导入就不会覆盖它。
import-advice = 可用 --default { $column }=值 为新行指定取值；表中已有的行保持原值
    .explain = 这些参数告诉 `bistro import` 工作表的表头和用词如何对应到表，并会记在 bistro.toml 中。
import-advice_columns = 可用 --column 表头={ $column } 对应 { $headings } 中的一列，或用 --default { $column }=值 为新行指定取值
import-advice_words = 可用 --value { $column }:{ $word }=值 说明这个词的含义
no-such-table = 没有名为“{ $table }”的表
    .help = 现有的表：{ $tables }
    .explain = 模板根据表的结构生成，所以这张表必须是内置的、项目中已有的，或在 bistro.toml 中描述过的。
template-exists = 这个文件已存在
    .help = 请用 --out 另选文件，或用 --force 覆盖
    .explain = 模板是空的，所以不会擅自覆盖已有文件。
import-json-row = 第 { $row } 条
import-matched = 列 { $heading } → { $column }
import-left-out = 不导入列 { $heading }
import-new-column = { $column } 是表中新增的列
import-more = ……还有 { $count } 行
import-summary = 新增 { $added } 行，修改 { $changed } 行，删除 { $removed } 行{ $moved ->
        [0] { "" }
       *[other] ，移动 { $moved } 行
    }
import-dry-run = 这只是试运行，没有写入任何文件。
import-refused = 没有导入任何内容。
import-wrote = 已写入 { $file }
