merge-conflict = { $what }：我方是 `{ $ours }`，对方是 `{ $theirs }`
    .help = 我方文件没有改动；请在编辑器中选择一方，或加上 --ours 或 --theirs 再合并
    .explain = 双方对同一处做了不同的修改。没有合并任何内容，我方文件保持原样。git 合并进行到一半时，编辑器会列出每处冲突供你选择。
merge-conflict_column-order = 双方都调整了列的顺序，而且不一致
    .help = 我方文件没有改动；请在编辑器中选择一方，或加上 --ours 或 --theirs 再合并
merge-conflict_no-ids = 双方都改了这张工作表，它的大小变了，而且各行没有可供对应的 id
    .help = 我方文件没有改动；请给它加一个 `id` 列，或用 --ours 或 --theirs 整张采用一方的
merge-conflict_order = 双方都调整了行的顺序，而且不一致
    .help = 我方文件没有改动；请在编辑器中选择一方，或加上 --ours 或 --theirs 再合并
merge-conflict_list-order = 双方都调整了 { $what } 的顺序，而且不一致
    .help = 我方文件没有改动；请在编辑器中选择一方，或加上 --ours 或 --theirs 再合并
merge-conflict_resized = 一方改了房间尺寸，另一方改了房间里的内容：我方是 { $ours }，对方是 { $theirs }
    .help = 我方文件没有改动；请在改过尺寸的房间里重做另一方的修改
merge-conflict_bases = 两个分支都合并过同一处冲突，但处理结果不同
    .help = 我方文件没有改动；`bistro diff HEAD MERGE_HEAD` 会列出两者的差别
conflict-settled = { $what }：保留了 `{ $kept }`，舍弃了 `{ $dropped }`
    .explain = 双方修改了同一处，合并按指定的一方做了取舍。
formula-not-filled = 一方给每一行都填了公式 `{ $formula }`，而另一方新增的这一行没有它
    .help = 如果这一行也需要，请把公式向下填充
    .explain = 新增的行会按作者输入的样子带过来。合并不会猜测某个公式是否也适用于它。
not-carried-over = 对方的修改无法带过来：{ $cause }
    .explain = 合并会带入单元格、行、列、工作表、公式、批注、规则、名称和格式。遇到新图表或宏等其他修改时，为了不丢失内容，我方文件会保持原样。
merge-conflict_same-id = 双方都新增了这个 id 的行；{ $what }：我方是 `{ $ours }`，对方是 `{ $theirs }`
    .help = 我方文件没有改动；要两行都保留，请给我方的行换一个 id 后再合并
not-carried-over_sheet = 有一个版本是文本文件，放不下这张工作表
    .help = 我方文件没有改动；请把三个版本都另存为 .xlsx 后再合并
not-carried-over_formula = 对方的公式 `{ $held }` 无法带过来
    .help = 我方文件没有改动；请在其中做同样的修改后再合并
not-carried-over_extra = 对方对{ $what }的修改无法带过来
    .help = 我方文件没有改动；请在其中做同样的修改，或者反过来把我方合并到对方
not-carried-over_our-extra = 照对方那样删除或移动行，会丢掉我方对{ $what }的修改
    .help = 我方文件没有改动；请在其中删除或移动同样的行后再合并
not-carried-over_their-cell = 对方这里是 `{ $held }`，合并后却会是 `{ $merged }`
    .help = 我方文件没有改动；请在其中做同样的修改后再合并
not-carried-over_our-cell = 我方这里是 `{ $held }`，合并后却会是 `{ $merged }`
    .help = 我方文件没有改动；请在其中照对方那样新增、删除或移动行后再合并
not-carried-over_date = 对方的公式 `{ $held }` 合并后的读法会不同：一边显示为日期，另一边显示为数字
    .help = 我方文件没有改动；请在其中把这个单元格设成对方的格式后再合并
not-carried-over_unsure = 我方的公式 `{ $held }` 引用了一张被对方改了大小的工作表，而它的各行没有可供对应的 id
    .help = 我方文件没有改动；请给那张表加一个 `id` 列，或在 Excel 里手动合并
not-carried-over_same-id = 合并后会有两行的 id 都是 { $id }
    .help = 我方文件没有改动；请给我方新增的行换上对方没有用到的 id 后再合并
not-carried-over_row-place = 有一方把这一行放在某一行下面，合并后它会离开那一行
    .help = 我方文件没有改动；请在其中照对方那样新增、删除或移动行后再合并
not-carried-over_format = 有一个版本是 .xls、.xlsb 或 .ods 文件，在其中只能看出值的修改
    .help = 我方文件没有改动；请把三个版本都另存为 .xlsx 后再合并
not-carried-over_decimal = 对方文件用分号分隔，其中的 `{ $found }` 到了我方文件里可能是另一个意思
    .help = 我方文件没有改动；请把两个文件存成相同的分隔符和小数点后再合并
not-carried-over_missing = { $what }：合并后的文件里不会有 `{ $held }`
    .help = 我方文件没有改动；请在两个文件里做同样的修改后再合并
formatting-kept = { $kind ->
        [sizes] 双方都改了列宽或行高
        [panes] 双方都改了冻结窗格
        [filter] 双方都改了筛选
        [tab] 双方都改了标签颜色
        [print] 双方都改了打印设置
        [protection] 双方都改了保护设置
        [format] 对方改了文件的格式、编码或分隔符
       *[drawings] 对方改了分页符、迷你图，或图表、图片、Excel 表格的外观或位置
    }，保留的是我方的
    .explain = 只有外观不同、不涉及任何值时，合并会保留我方的并加以说明，而不会中止。
different-kinds = 这个文件和 { $other } 不是同一类文件
    .explain = diff 和 merge 接受工作簿或 CSV、房间、门列表，而且必须是同一类。
different-kinds_one-file = 请再指定一个要比较的文件
    .help = `bistro diff HEAD` 会把整个项目与上一次提交比较
different-kinds_balance = --balance 比较的是整个项目，不是单个文件
git-failed = git 运行失败：{ $cause }
    .help = 请确认已安装 git，并且项目位于仓库中
    .explain = 与某个版本比较、设置驱动，都会在项目文件夹里运行 git。
git-failed_lfs = 这个文件存放在 Git LFS 中，而 Git LFS 运行失败：{ $cause }
    .help = 请确认已安装 Git LFS，并运行 `git lfs fetch --all`
git-failed_revision = `{ $name }` 不是文件、文件夹，也不是这个项目的 git 版本

merge-row-and-column = id 为 { $id } 的行，`{ $column }` 列
merge-row-and-item = id 为 { $id } 的行，第 { $item } 项的 `{ $column }` 列
merge-items = id 为 { $id } 的行的各项
merge-extra = { $kind ->
        [comments] 批注
        [links] 超链接
        [validation] 数据验证
        [conditional] 条件格式
        [names] 命名区域
        [pictures] 图片
        [charts] 图表或数据透视表
        [shapes] 文本框或形状
        [macros] 宏
        [tables] Excel 表格
        [arrays] 数组公式
        [merges] 合并单元格
        [hidden] 隐藏行（分类汇总不计入它们）
        [protection] 保护设置
        [settings] 计算设置
        [workbooks] 链接的工作簿
       *[unknown] 文件中 Bistro 不认识的部分
    }
merge-extra-named = { $what }（`{ $name }`）
merge-on-cell = { $kind ->
        [comments] { $cell } 的批注
        [links] { $cell } 的超链接
        [validation] { $cell } 的数据验证
        [conditional] { $cell } 的条件格式
       *[styles] { $cell } 的格式
    }
merge-style = { $kind ->
        [format] 数字格式
        [fill] 填充
        [font-name] 字体
        [font-sz] 字号
        [font-color] 文字颜色
       *[other] { $property }
    } { $value }
merge-whole-file = 整个文件
merge-whole-sheet = 整张工作表
merge-sheet-name = 工作表的名称
merge-sheet-order = 工作表的顺序
merge-row-order = 行的顺序
merge-column-order = 列的顺序
merge-as-it-was = （原样）
merge-as-ours = （按我方的）
merge-as-theirs = （按对方的）
merge-sheet-changed = （工作表有修改）
merge-sheet-deleted = （工作表已删除）
merge-row-deleted = （整行已删除）
merge-column-deleted = （整列已删除）
merge-done = 已合并 { $file }
git-setup-done = git 现在会按内容比较和合并表格、房间和门。请提交 .gitattributes；每位同事各运行一次 `bistro git-setup`。

diff-none = 没有变化。
diff-comma = ，
diff-blank = （空）
diff-added = 新增
diff-removed = 删除
diff-changed = 有修改
diff-row-added = 新增（{ $values }）
diff-formula = { $field } 的公式 { $old } → { $new }
diff-no-formula = （无）
diff-first-row = 第一行由 { $old } 变为 { $new }
diff-column-added = 新增列 { $column }
diff-column-removed = 删除列 { $column }
diff-resized = 尺寸 { $old } → { $new }
diff-blocked = { $count } 格变为阻挡
diff-opened = { $count } 格变为可走
diff-repainted = { $count } 格换了地形
diff-placed = { $group } 摆在了 { $at }
diff-unplaced = 移除了 { $group }
diff-door-added = 新增通往 { $to } 的门
diff-door-removed = 删除通往 { $to } 的门
diff-door-moved = 通往 { $to } 的门移动了
diff-door-turned = 通往 { $to } 的门现在{ $direction ->
        [out] 只能过去
        [in] 只能过来
       *[both] 可以双向通行
    }
diff-pacing = 节奏（{ $played }的中位数）：
diff-pacing-same = 节奏没有变化（{ $played }）。
diff-pacing-runs = { $player } 玩家玩 { $hours } 小时，共 { $runs } 局
diff-pacing-matches = { $player } 玩家每关玩 { $runs } 局
diff-goal-met = 这个目标现在达成了
diff-goal-missed = 这个目标现在达不到了
