negative-price = `{ $column }` 是 { $value }，价格不能为负
    .help = 免费的东西请填 0
    .explain = 价格必须大于等于 0。想在购买时给玩家奖励，请用 award_diamond 或成就。
number-out-of-range = `{ $column }` 是 { $value }，应在 { $min } 到 { $max } 之间
    .help = 请填这个范围内的数
    .explain = 数额的范围是 0 到 10^15，JavaScript 客户端能精确读取。次数、等级和尺寸从 1 开始，停留时间最长一天。
setting-out-of-range = `{ $column }` 是 { $value }，应在 { $min } 到 { $max } 之间
    .help = 请填这个范围内的数，或删掉这一行以使用默认值
    .explain = 每项设置都有范围，超出后游戏无法运行，例如至少要能容纳一位顾客、到店之间要有间隔。
unknown-reference_target = `{ $table }` 里没有 id { $id }
    .help = 请填那张表里的 id，或修改 `category`
unplayable = 此处的内容使游戏无法运行
    .explain = 游戏自身的检查拒绝了这些内容。资源包在导出后被改动可能导致此问题，请重新导出。
unplayable_id = 前面的行或房间已经使用了这个 id
bundle-for-another-client = 这个资源包完好，但它是为其他客户端导出的：导出配置改变了它的结构，或者它的项目没有指定游戏
    .help = 请改为运行项目文件夹，或去掉 bistro.toml 中的 [export] 后重新导出
    .explain = Bistro 自带的游戏只能读取按默认结构导出的资源包。bistro.toml 中的 [export] 会为其他客户端改变文件的名称和结构。
unused-art = 没有任何地方用到图片 `{ $sprite }`
    .help = 请使用或删除它；如果是客户端代码直接使用，请在 [checks] 下设置 `unused-art = "allow"`
    .explain = 表格、设置和房间都没有引用这张图片，但它仍然占用资源包的空间。
damaged-game-file = 文件已损坏，或类型不对：{ $cause }
    .explain = 存档、录像或资源包中的文件无法读取。Bistro 不会改动它。
damaged-game-file_impossible = 文件已损坏：`{ $key }` 的内容不可能由游戏写出
newer-game-file = 文件格式为 { $found }，而此版本的 Bistro 最高支持格式 { $known }
    .help = 请安装新版 Bistro
    .explain = 存档、录像或资源包由更新版本的 Bistro 生成。此版本不会改动它。
gone-from-content = { $table } { $id } 已不存在，游戏将在没有它的情况下继续
    .explain = 存档之后内容有改动。仍然存在的内容都会保留。
gone-from-content_other = 存档中的某些内容已不存在

other-game-file = 这个文件属于游戏 `{ $found }`，而不是 `{ $expected }`
    .help = 请在 bistro.toml 写有 game = "{ $found }" 的项目中打开它
    .explain = 存档、录像和资源包只能由写出它的游戏运行。Bistro 不会改动它。
unknown-game = Bistro 没有名为 `{ $name }` 的游戏；现有的游戏：{ $known }
    .help = 纯内容项目的 bistro.toml 不写 `game`
    .explain = bistro.toml 中的 `game` 指定用哪套规则来检查和运行项目。不写时，表格、房间和美术照常检查和构建，但不运行游戏。
