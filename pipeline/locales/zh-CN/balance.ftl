## 问题

bad-scenario = 场景有误：{ $cause }
    .help = 预览中的“将此刻存为场景”可以生成一个作为起点
    .explain = 场景是一个 TOML 文件，说明游戏从哪里开始。每个游戏有自己的键，见手册中该游戏的页面。
unknown-player = 没有名为 `{ $name }` 的模拟玩家
    .help = 现有的玩家：{ $known }
    .explain = 每个游戏都有几个内置玩家。`players` 表的每一行再添加一个。
unknown-scenario = 没有名为 `{ $name }` 的场景
    .help = { $count ->
        [0] 场景是 scenarios/名称.toml 文件，本项目还没有
       *[other] 现有的场景：{ $known }
    }
    .explain = 场景是 scenarios/名称.toml 文件，引用时不写文件夹和扩展名。有关卡的游戏，每一关也是一个场景。
too-many-players = 这个游戏最多只能指定 { $sides } 个玩家，每方一个
    .explain = 电脑玩家按游戏各方的顺序指定，每方一个。
nothing-to-own = 这个游戏没有可购买的内容
    .help = 请去掉 --own
    .explain = 在有商店的游戏里，`--own all` 让每局开始时就拥有全部物品。
bad-goal = 这个目标没有写时间
    .help = 请写上 `within` 或 `not_before`，例如 within = "5m"
    .explain = bistro.toml 中的节奏目标写法有误，无法判定。只有 `bistro check`、`bistro tune` 和数值面板会查看目标。
bad-goal_window = `not_before` 晚于 `within`
bad-goal_percent = `percent` 必须大于 0 且不超过 100
bad-goal_max-percent = `max_percent` 必须在 `percent` 到 100 之间
bad-goal_runs = `runs` 必须在 1 到 { $most } 之间
bad-goal_id = 目标要求 { $table } { $id }，但它不存在
goal-missed = 未达成目标“{ $goal }”：{ $how }
    .help = `bistro tune` 可寻找能达标的数值，`bistro simulate --runs 50` 加上该目标的 --player 可查看节奏
    .explain = 模拟玩家试玩后，在目标时间范围内达成的人数不足。未达成的目标会让 `bistro check` 失败，但不影响构建和预览。
goal-missed_untuned = 未达成目标“{ $goal }”：{ $how }
    .help = 用 `bistro simulate --runs 50` 加上该目标的 --player 和 --scenario，可查看各局的情况
nothing-to-tune = 本项目没有节奏目标
    .help = `bistro tune --help` 给出了 bistro.toml 的写法
    .explain = 调参至少需要一个 [[goals]] 作为目标，以及一个 [[tune.cells]] 或 [[tune.prices]] 说明哪些数值可以改。
nothing-to-tune_numbers = 没有允许修改的数值
    .help = 请在 [[tune.cells]] 或 [[tune.prices]] 下列出，写法见 `bistro tune --help`
bad-tune-rule = 这条规则的 `min` 和 `max` 之间没有该单元格可用的 `round_to` 的倍数
    .explain = bistro.toml 中的 [[tune.cells]] 或 [[tune.prices]] 引用的不是数，或没有留下可选的数值。
bad-tune-rule_number = `{ $name }` 中没有可以调整的数
bad-tune-rule_id = 这条规则引用了 { $table } { $id }，但它不存在
bad-tune-rule_table = 游戏不出售 `{ $table }` 表中的内容
bad-tune-rule_first = 这条规则引用了 { $table } 的第一行，而它开局即拥有，不会被购买
price-not-tuned = 这个单元格无法写入，数值保持不变
    .help = 如果它是公式，请在 [[tune.cells]] 下列出它读取的单元格
    .explain = 调参不会覆盖公式，也无法写入 .xls、.xlsb 或 .ods 文件。
goals-conflict = 目标“{ $goal }”与“{ $other }”冲突：无论数值如何，达成其中一个的对局都有太多无法达成另一个
    .help = 请修改其中一个的时间范围或比例
    .explain = 两个目标针对同一种玩家，而且到达一个里程碑就意味着已经到达另一个。它们的时间范围或比例互相排斥。
tune-none-found = 未找到：试过的最接近的数值仍未达成{ $goals }
    .help = 换一组初始数值，允许修改更多数值或放宽上下限，或者放宽时间范围
    .explain = 在 [tune] 的范围内，没有找到能让所有目标成立的数值。搜索只尝试了一部分，这样的数值仍可能存在。
tune-none-found_luck = 未找到：在原有种子上达成所有目标的数值，换新种子后未达成{ $goals }
    .help = 各局的差异超出了目标的范围：请放宽范围，或增加 `runs`
recording-too-long = 录像最长只能记录 { $limit } 的游戏
    .help = 缩短 --for，或去掉 --record
    .explain = 录像会为每个有事发生的秒保存一个哈希，因此长度有上限。

## 时长

balance-not-a-span = 应为时长，例如 90s、15m、2h 或 7d，最长 3650d
balance-days = { $count }天
balance-hours = { $count }小时
balance-minutes = { $count }分
balance-seconds = { $count }秒
balance-never = 未达成

## 数值实验

balance-progress-runs = 正在模拟
balance-progress-tuning = 正在调参
balance-wrote = 已写入 { $file }
balance-headline = 玩家 { $player }，共 { $runs } 局，每局 { $length }。
balance-headline-closed = 玩家 { $player }，共 { $runs } 局，每局 { $length }，其中在线 { $open }。
balance-headline-matches = 玩家 { $player }，共 { $runs } 局，每局最长 { $length }。
balance-run = 种子 { $seed }：{ $how }。哈希 { $hash }。
balance-run-won = { $side }用时 { $time }获胜
balance-run-lasted = 用时 { $time }
balance-run-undecided = { $time }后仍无胜者
balance-wins = 胜率：{ $shares }。
balance-wins-of = { $side }的胜率
balance-level = 等级
balance-level-wins = 胜率
balance-by-level = 各等级对 { $rival } 的胜率，每级 { $runs } 局
balance-match-length = 每局用时
balance-chart = { $title }（按在线时间）
balance-figures = 指标
balance-when = 时间
balance-payback = 回本用时
balance-no-gain = 没有增益
balance-pays-offline = 离线时有收益
balance-lowers-income = 收入反降
balance-losing = 这些购买会让收入下降：{ $names }。
balance-day = 天
balance-day-means = { $title }及其各项来源取平均值，因此可以相加；其余各列取中位数。
balance-day-chart = { $title }（逐日）
    .seconds = { $title }（逐日，单位为秒）
balance-unreached = 有 { $count } 项在任何一局中都未达成。
balance-report-title = { $project } 数值报告
balance-report-legend = 色带和横条表示 p10 到 p90，折线和圆点表示中位数，堆叠的各项来源表示平均值。

## 目标

balance-goal = { $share } 的 { $player } 玩家{ $window }{ $reach }
balance-goal-against = { $goal }（对手为 { $others }）
balance-share-between = { $least }% 到 { $most }%
balance-share-at-most = 至多 { $most }%
balance-window-within = 在 { $last }内
balance-window-not-before = 不早于 { $first }
balance-window-both = 在 { $first }到 { $last }之间
balance-met = { $share } 的对局达标，中位用时 { $median }
balance-met-later = { $share } 的对局达标，中位用时超过 { $time }
balance-met-at-all = { $share } 的对局达成
balance-missed-few = 只有 { $share } 的对局达成，而目标要求 { $percent }%
balance-missed-many = { $share } 的对局达成，而目标最多允许 { $most }%
balance-missed-late = 按时达成的对局占 { $share }（要求 { $percent }%）；期限为 { $time }，还需再多 { $by }
balance-missed-early = { $share } 的对局达标；{ $percent }% 的对局用时不少于 { $time }，早了 { $by }
balance-missed-never = 按时达成的对局占 { $share }；模拟 { $time } 后，达成率仍不足 { $percent }%
balance-missed-scattered = { $share } 的对局达标，不足 { $percent }%；用时分布在 { $first }到 { $last }之间

## 调价

balance-tune-before = 按当前数值：
balance-tune-changes = 新数值：
balance-tune-after = 按新数值，用新种子验证：
balance-tune-closest = 目前最好的数值：
    .after = 按这些数值：
balance-tune-nothing = 所有目标都已达成，无需修改数值。
balance-tune-hint = 尚未做任何改动。`bistro tune --write` 会保存这些数值。
balance-tune-stopped = 搜索已中止。这些数值未经验证，也没有做任何改动。
balance-tune-saved = 已保存 { $count } 个数值。

## 回放

balance-replay-same = { $length }内的哈希全部一致。哈希 { $hash }。
balance-replay-both-same = 两段录像在 { $length }内完全一致。
balance-replay-unverified = 已回放 { $length }，但未经校验：它录制于另一版本的规则。哈希 { $hash }。
balance-replay-differs = 两局游戏在第 { $second } 秒（{ $time }）首次出现差异：{ $fields }
balance-replay-content-changed = 录制之后，玩法内容有过改动。
balance-replay-other-rules = 两段录像的规则版本不同，哈希无法比较。
balance-replay-other-content = 两段录像录制于不同的玩法内容。

side-left = 左方
side-right = 右方
side-player = 玩家
side-players = 玩家
side-enemies = 敌人
side-red = 红方
side-blue = 蓝方
