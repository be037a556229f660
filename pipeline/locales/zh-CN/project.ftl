severity-error = 错误
severity-warning = 警告
severity-note = 提示
problem-help = 建议
problem-see-also = 另见

unreadable-file_loop = 这个链接指回了它所在的文件夹
    .help = 请删除这个链接
file-too-large = 文件超过了 { $limit } MiB 的上限
    .explain = Bistro 会把项目文件读入内存，所以单个文件最大 512 MiB。
unsupported-file = Bistro 不读取这种文件
    .help = { $folder ->
        [art] 请另存为 PNG、JPEG 或 WebP
        [tables] 请另存为 .xlsx 或 .csv
        [rooms] 房间文件是 rooms/<id>.json：不能放在子文件夹里，扩展名要小写
       *[scenarios] 场景文件是 scenarios/<名称>.toml：不能放在子文件夹里，扩展名要小写
    }
    .explain = 这个文件看起来属于项目，但 Bistro 不读取这种格式。报告出来，是为了避免资源包悄悄漏掉内容。
bad-file-name = 项目里不能有这个名字的文件
    .help = 名字里不要有 \ / : * ? " < > |，首尾不要有点号
    .explain = 项目文件必须位于项目自己的文件夹内，而且名字在 Windows、macOS 和 Linux 上都可用。
bad-file-name_case = Windows 和 macOS 会把这个文件当成 { $other }
    .help = 请换一个名字，不要只有大小写不同
bad-file-name_capitals = Windows 和 macOS 会把它当作 `{ $own }` 读取，而当前系统不会
    .help = 请把它重命名为 `{ $own }`
outside-game = 这个路径超出了游戏文件夹（即项目文件夹的上一级）
    .help = 请把工作簿移到游戏文件夹里，或移到 tables/ 下
    .explain = 表可以放在项目所在游戏的工作簿里，例如 ../excel/foods.xlsx。无论 bistro.toml 或链接怎么写，Bistro 都不会读写更外面的文件。
outside-game_repository = 这个项目是独立的 git 仓库，所以它的上一级文件夹不算它的游戏
    .help = 请把工作簿移到 tables/ 下，或把项目并入游戏的仓库
outside-game_copy = 这个文件属于游戏，所以项目不能另存到别处
    .help = 请保存项目，再复制整个游戏文件夹
outside-game_own = 这个路径又绕回了项目内部
    .help = 请从项目文件夹写起，例如 tables/foods.xlsx
not-saved-over = 这个文件加载失败，所以不会被覆盖
    .help = 请修复或移走这个文件
    .explain = 覆盖一个读不了的文件会丢掉其中的内容。
not-saved-over_link = 这个文件通过链接与 { $other } 是同一个文件，而两者都被修改了
    .help = 请撤销对其中一个的修改，或把链接换成一份副本
not-saved-over_source = 这是项目自己的源文件，所以不会被覆盖
    .help = 请换一个名字
open-elsewhere = 这个文件正在 Excel、WPS 或 LibreOffice 中打开
    .help = 请先关闭它，再保存
    .explain = 工作簿旁边的锁文件表明它正被表格软件打开。如果并没有打开，请删除以 ~$ 或 .~ 开头的锁文件。
check-crashed = Bistro 在检查这个项目时出错了
    .help = 请撤销上一步；你的修改仍然可以保存
    .explain = 这是 Bistro 自身的缺陷，不是项目的问题。`bistro check` 会显示出错的位置。
cannot-watch_stopped = 已无法及时察觉其他程序所做的修改
    .help = 请重新打开项目
missing-sprite_unshipped = `{ $sprite }` 所在的图集不会发布
    .help = 请把它移到别的图集，或去掉这个图集的 `ship = false`
private-asset = 这个文件里有私钥，而 assets/ 下的所有内容都会发给玩家
    .help = 请把它移出项目；如果以前发布过，请更换这把密钥
    .explain = assets/ 会被复制到客户端资源包里。其中不能有私钥、指向它之外的链接，也不能有客户端只该得到一部分内容的工作簿的副本。
private-asset_pem = 这个 .pem 文件里没有证书或公钥，可能是私钥
    .help = 请把它移出项目；如果它不是密钥，请换一个扩展名
private-asset_table = 这个文件里有 { $file } 的副本或其他版本，其中有仅供服务端或未启用的内容
    .help = 请把它从 assets/ 中删除
private-asset_link = 这个链接指向 { $target }，那不是本项目 assets/ 里的资源
    .help = 请把链接换成要发布的文件的副本
lfs-pointer = 这只是 Git LFS 指针，不是文件本身
    .help = 请运行 `git lfs pull`
    .explain = 在 Git LFS 取回大文件之前，Git 只用几行文字代替它。在 CI 中，请在检出步骤里开启 LFS。
cannot-watch = 无法察觉其他程序所做的修改：{ $cause }
    .explain = 系统拒绝报告项目文件夹的变化。

no-project = 这个文件夹里没有 bistro.toml
    .help = 用 `bistro new DIR` 新建项目
    .explain = 项目就是含有 bistro.toml 的文件夹。命令会从当前文件夹向上查找，也可以用 --project DIR 指定。
no-project_above = 这里和所有上级文件夹里都没有 bistro.toml
    .help = 用 --project DIR 指定项目，或用 `bistro new DIR` 新建一个
folder-not-empty = 这个文件夹不是空的
    .help = 请换一个新文件夹
    .explain = 新项目需要新的或空的文件夹，以免覆盖任何内容。
unknown-sample = 没有名为 `{ $name }` 的示例
    .help = 示例有 { $samples }
    .explain = `bistro new --help` 会列出所有示例。
content-only = 这个项目只有内容，没有可运行的游戏
    .help = 要运行游戏，请在 bistro.toml 里写上 `game`
    .explain = bistro.toml 里没有 `game` 时，表格、房间和美术照常检查和构建，但不运行游戏。

bad-config = `{ $key }` 有误：{ $cause }
    .explain = bistro.toml 不是合法的 TOML，或者某个键的值类型不对。
bad-config_syntax = 这不是合法的 TOML：{ $cause }
bad-config_lookalike = 这一行里有 { $found }，TOML 不接受这个字符
    .help = 请用英文输入法输入引号、括号、逗号和空格
bad-config_no-format = 没有写明项目格式
    .help = 请在文件开头写上 `format = 2`
bad-config_format = `format` 必须是从 1 开始的整数，而不是“{ $found }”
    .help = 请写成 `format = 2`，不要加引号
newer-project = 这个项目的格式是 { $found }，而当前的 Bistro 最高只能读取格式 { $known }
    .help = 请安装更新的 Bistro
    .explain = 项目是用更新版本的 Bistro 创建的，当前版本不会改动它。
unknown-config-key = Bistro 不认识 `{ $key }` 这个键
    .explain = 这个键不起作用。Bistro 保存 bistro.toml 时会保留它。
unknown-config-key_withholding = Bistro 不认识 `{ $key }` 这个键，它本想排除的内容会被导出
    .help = 标签的开关写在 [tags] 下，`server_only` 写在 [tables.表名] 或它的某一列下
unknown-code = 没有代码为 `{ $code }` 的问题
    .help = `bistro explain` 会列出所有代码
    .explain = 代码是“错误”或“警告”后面方括号里的词。
unknown-tag = 没有任何内容带有标签 `{ $tag }`
    .explain = --with 和 --without 接受房间或行上的标签，以及 bistro.toml 的 [tags] 里列出的标签。
unknown-tag_both = `{ $tag }` 同时出现在 --with 和 --without 里
misspelt-tag = 标签 `{ $tag }` 与 `{ $meant }` 几乎一样，却不会随它一起开关
    .help = 请统一写法；如果确实是两个标签，请把它们都列在 bistro.toml 的 [tags] 下
    .explain = 某个标签与 [tags] 或 --without 中的标签只有大小写、全半角、标点或笔误之差。后者关闭时，带前者的内容仍会被导出。
idle-tag = 标签 `{ $tag }` 在这里不起作用，因为这一列不是标签列
    .help = 请把这一列命名为 `tags`；如果它另有用途，请把 [tables.{ $table }] 下的 `tags` 设为正确的列名或 ""
    .explain = 名称很像 `tags` 的列或键里填了一个可以关闭的标签。带有它的内容仍会被导出。
idle-tag_key = 标签 `{ $tag }` 写在这个 `{ $key }` 下不起作用
    .help = 请写成 "tags"，并写在房间、家具或整对门上
unused-tag = `{ $tag }` 已关闭，但没有任何内容带有这个标签
    .help = 如果内容用的是别的名称，那些内容会被导出
    .explain = [tags] 下的某个标签已关闭，却没有排除任何内容，而房间或行上还有未列在那里的标签。

progress-reading = 正在读取
progress-checking = 正在检查
progress-playing = 正在模拟
check-clean = 没有问题。
check-tally = { $errors } 个错误，{ $warnings } 个警告。用 `bistro explain 代码` 查看详细说明。
new-done =
    已用 { $sample } 示例创建 { $folder }。接下来：
      cd { $folder }
      bistro-editor .
      bistro serve
      bistro build

needs-format-2 = `{ $name }` 在格式 1 的项目中不起作用
    .help = 要让它生效，请在 bistro.toml 中写上 `format = 2`；如果它是你自己的内容，请先改名
    .explain = 格式 2 为一些新的数据表、列、设置项和键赋予了含义。格式 1 的项目可能已经把这些名字用于别处，所以在那里它们仍归项目自己所有，照旧导出。
needs-format-2_table = 在格式 1 的项目中，`{ $name }` 是你自己的数据表：会导出，但不参与游戏
    .help = 要让它参与游戏，请在 bistro.toml 中写上 `format = 2`；如果它是你自己的内容，请先改名
needs-format-2_column = 在格式 1 的项目中，`{ $name }` 是你自己的列：会导出，但不参与游戏
    .help = 要让它参与游戏，请在 bistro.toml 中写上 `format = 2`；如果它是你自己的内容，请先改名
needs-format-2_setting = 在格式 1 的项目中，`{ $name }` 是你自己的设置项：会导出，但不参与游戏
    .help = 要让它参与游戏，请在 bistro.toml 中写上 `format = 2`；如果它是你自己的内容，请先改名
unplayed-setting = 游戏不认识设置项 `{ $name }`：它会导出，但不参与游戏
    .help = 如果只有你自己的客户端读取它，请在 [checks] 下写上 `unplayed-setting = "allow"`
    .explain = 这个设置项会和其他设置项一起导出，但预览和数值模拟都不会用到它。
bad-language = `{ $name }` 不是语言的名称
    .help = 请写成 `en` 或 `zh-CN` 这样的语言标签
    .explain = `languages` 中的每一项都对应资源包 text/ 下的一个文件，也可以像画质档位那样写在列名的 `@` 之后。所以它必须是普通的语言标签，只出现一次，且不与档位同名。
bad-language_twice = 语言 `{ $name }` 出现了两次
bad-language_tier = `{ $name }` 既是语言又是画质档位，无法判断 `@{ $name }` 指哪一个
    .help = 请给其中一个改名
bad-translation = `{ $column }` 是 `{ $found }` 的译文，但那一列不是文本
    .help = 只有 string 类型的列可以翻译
    .explain = 名为 name@zh-CN 的列或房间的键是 name 的译文，其语言必须是 bistro.toml 的 `languages` 中除第一项以外的一项。
bad-translation_plain = `{ $column }` 对应的 `{ $found }` 正是原文的语言
    .help = bistro.toml 的 `languages` 中的第一项不需要 `@`
bad-translation_room = `{ $name }` 对应的 `{ $found }` 不是项目要翻译成的语言
    .help = 请把它加入 bistro.toml 的 `languages`，写在原文的语言之后
bad-translation_room-text = `{ $name }` 必须是加了引号的文本
bad-translation_clash = 数据表 `rooms` 和房间 `{ $room }` 给出了不同的译名
    .help = 请只保留其中一个，或给数据表改名
missing-translation = `{ $table }` 的 `{ $column }` 缺少 { $count } 条译文，将显示原文
    .explain = 译文留空的地方，使用该语言的玩家会看到原文。警告指向第一处空缺。
missing-translation_rooms = 有 { $count } 个房间没有 `name@{ $language }`，将显示原名
about-translation = { $language } 的名称。留空则显示原名。
