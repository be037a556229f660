read-only-workbook = Bistro 只能读取这种格式，不能写入
    .help = 另存为 .xlsx 后即可在这里编辑
    .explain = Bistro 可以编辑 .xlsx、.xlsm、CSV 和 TSV 文件；.xls、.xlsb 和 .ods 只能读取。
unpatchable-workbook = 这个工作簿的内部结构特殊，Bistro 无法安全地修改
    .help = 请用 Excel 或 WPS 打开并重新保存
    .explain = Bistro 只改动工作簿里被编辑的单元格。这个文件有部分损坏或结构异常，因此保持原样。
sheets-changed = Bistro 不会添加、删除、重命名或隐藏工作表，也不会合并单元格
    .help = 请在 Excel 或 WPS 中做这项修改
    .explain = Bistro 只编辑工作簿的单元格和行，工作表本身保持不变。
formula-cell = 这个单元格是公式 ={ $formula }
    .help = 请修改它引用的单元格，或在 Excel 或 WPS 中编辑公式
    .explain = 公式不会被数值覆盖。它引用的单元格被编辑后，Bistro 会重新计算。
formula-cell_array = 这个单元格由数组公式、模拟运算表或数据透视表填充
    .help = 请在 Excel 或 WPS 中编辑
row-in-use = 公式 ={ $formula } 引用的行会丢失
    .help = 请先在 Excel 或 WPS 中修改公式
    .explain = 删除这一行会让公式变成 #REF!，因此这一行被保留。
broken-chain = 这一列的公式 ={ $formula } 逐行引用相邻的行，而新行会加在它的起始单元格之外
    .help = 请把新行加在表中的其他位置，或在 Excel 或 WPS 中添加
    .explain = 每一行的公式都引用相邻行时，新行必须接入这条链。Bistro 无法确定如何接入时，会拒绝这次修改。
broken-chain_order = 公式 ={ $formula } 引用相邻的行，而这次修改既把两行分开，又在那里添加了新行
    .help = 请先添加新行，再调整顺序
broken-chain_merge = 公式 ={ $formula } 引用上一行，而合并后它的上一行会变成别的行
    .help = 请改为把对方的行加到我方文件中，再向下填充公式
totals-row = 这一行用 ={ $formula } 汇总其他行，但它被当作数据读取，导入会删除它
    .help = 请把它设为 Excel 表格的汇总行，或把这些单元格移到名称以 # 开头的列或工作表中
    .explain = 导入会删除文件中没有的行，但不会删除合计行：请把它放在表的数据之外，或自行删除。
rows-held = { $range } 是数组公式、模拟运算表或数据透视表，不能在其中增删或移动行
    .help = 请在 Excel 或 WPS 中修改
    .explain = 工作表中有些区域只能作为整体使用。Bistro 会整体移动它们，但不会把它们拆开。
rows-held_table = { $range } 处的 Excel 表格必须保留标题行、汇总行和至少一行数据
    .help = 请先添加新行，再删除最后一行旧数据
range-scattered = 按新的顺序，{ $range } 的各行之间会夹入其他行，而公式 ={ $formula } 引用了这个区域
    .help = 请让该区域覆盖表的所有行，或在 Excel 或 WPS 中排序
    .explain = 行的顺序改变时，每个区域仍然包含原来的那些行。只覆盖部分行的区域在这些行分散后无法做到这一点，所以这个顺序会被拒绝。
range-scattered_running = 公式 ={ $formula } 依赖自己所在的位置，而这一行要移去的位置上，该列没有同样的公式
    .help = 请用同一个公式填满这一列，或在 Excel 或 WPS 中排序
range-scattered_merged = 新的顺序会打乱合并单元格 { $range }，而公式 ={ $formula } 依赖它
    .help = 请取消合并并填好每一行，或在 Excel 或 WPS 中排序
range-scattered_setting = 按新的顺序，{ $range } 的各行之间会夹入其他行，而 `{ $owner }`（名称、规则、链接、图表或 Excel 表格）用到了这个区域
    .help = 请让该区域覆盖表的所有行，或在 Excel 或 WPS 中排序
row-changes-sheet = 新的顺序会把这一行移到同一张表的另一个工作表，它的公式、备注和格式都会丢失
    .help = 请按工作表依次排列各行，或在 Excel 或 WPS 中移动这一行
    .explain = 由多个工作表拼成的表，各行按工作表依次排列。导入只在每个工作表内部调整顺序。
table-heading = 这个单元格是 Excel 表格的列标题
    .help = 请在 Excel 或 WPS 中重命名这一列
    .explain = 公式通过列标题引用 Excel 表格的列，所以 Bistro 不改动这些单元格。
does-not-fit = 一张工作表最多有 1,048,576 行、16,384 列
    .explain = 这次修改会生成电子表格软件打不开的文件。
does-not-fit_text = 一个单元格最多容纳 32,767 个字符
does-not-fit_number = 单元格不能存放无穷大的数
not-in-encoding = 这个文件使用 { $encoding } 编码，其中没有“{ $character }”
    .help = 请把文件另存为 UTF-8 或 .xlsx
    .explain = Bistro 编辑 CSV 文件时保留原有编码，因此只能写入该编码包含的字符。
not-in-encoding_guess = 这样修改之后，这个文件将无法再被识别为 { $encoding }
    .help = 请把文件另存为 UTF-8 或 .xlsx，或在 bistro.toml 的 [tables.NAME] 下用 `encoding` 写明编码
would-be-misread = 这样修改之后，这个文本文件将无法再读成同一张表
    .help = 请把文件另存为 .xlsx，或在开头加一行 `sep=;` 之类的说明
    .explain = 文本文件的分隔符是根据各行内容推测的。Bistro 写入前会先读一遍，如果读取失败或分列方式不同，就拒绝写入。
would-differ = 保存之后，这个单元格会是 { $held } 而不是 { $wanted }，所以没有保存
    .help = 请用 Excel 或 WPS 打开文件并重新保存，或直接在那里修改
    .explain = Bistro 保存每个文件之前都会先读一遍，把值、公式、格式、批注、链接、规则和名称与预期逐一比较，只要有不同，就保持文件原样。
would-differ_format = 保存之后，这个单元格或它所在行的格式会改变，所以没有保存
    .help = 请用 Excel 或 WPS 打开文件并重新保存，或直接在那里修改
would-differ_part = 保存会使工作簿的 `{ $part }` 中的批注、链接、规则或名称等内容丢失或错位，所以没有保存
    .help = 请用 Excel 或 WPS 打开文件并重新保存，或直接在那里修改
would-differ_file = 保存之后，这个工作簿将无法连同它的工作表一起读出，所以没有保存
    .help = 请用 Excel 或 WPS 打开文件并重新保存，或直接在那里修改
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
import-blank = （空）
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
