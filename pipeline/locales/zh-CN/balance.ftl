## 问题

bad-scenario = 场景有误：{ $cause }
    .help = 可用的键有 gold、diamonds、foods、furniture、skins 和 running_for
    .explain = 场景是一个 TOML 文件。`gold` 和 `diamonds` 是整数；`foods`、`furniture` 和 `skins` 是 id 列表或 "all"；`running_for` 是时长，例如 "20m"。
stale-scenario = 场景拥有 { $table } { $ids }，但表中没有这些行
    .help = 删去该 id，或在预览中重新保存场景
    .explain = 场景引用了已不存在的行。场景仍可运行，只是不含该行。
unknown-player = 没有名为 `{ $name }` 的模拟玩家
    .help = 现有的玩家：{ $known }
    .explain = 内置玩家有 idle、active 和 casual。`players` 表的每一行再添加一个。
unknown-scenario = 没有名为 `{ $name }` 的场景
    .help = { $count ->
        [0] 场景是 scenarios/名称.toml 文件，本项目还没有
       *[other] 现有的场景：{ $known }
    }
    .explain = 场景是 scenarios/名称.toml 文件，引用时不写文件夹和扩展名。
bad-goal = 这个目标没有写时间
    .help = 请写上 `within` 或 `not_before`，例如 within = "5m"
    .explain = bistro.toml 中的节奏目标写法有误，无法判定。只有 `bistro check`、`bistro tune` 和数值面板会查看目标。
bad-goal_window = `not_before` 晚于 `within`
bad-goal_percent = `percent` 必须大于 0 且不超过 100
bad-goal_runs = `runs` 必须在 1 到 { $most } 之间
bad-goal_id = 目标要求 { $table } { $id }，但它不存在
bad-goal_count = 目标要求 { $count } 个，但游戏里只有 { $most } 个
goal-missed = 未达成目标“{ $goal }”：{ $how }
    .help = `bistro tune` 可寻找能达标的价格，`bistro simulate --runs 50` 可查看节奏
    .explain = 模拟玩家试玩后，在目标时间范围内达成的人数不足。未达成的目标会让 `bistro check` 失败，但不影响构建和预览。
nothing-to-tune = 本项目没有节奏目标
    .help = `bistro tune --help` 给出了 bistro.toml 的写法
    .explain = 调价至少需要一个 [[goals]] 作为目标，以及一个 [[tune.prices]] 说明哪些价格可以改。
nothing-to-tune_prices = 没有允许修改的价格
    .help = 请在 [[tune.prices]] 下列出，例如 table = "furniture"
bad-tune-rule = 这条规则的 `min` 和 `max` 之间没有 `round_to` 的倍数
    .explain = bistro.toml 中的 [[tune.prices]] 引用了不存在的行，或没有留下可选的价格。
bad-tune-rule_id = 这条规则引用了 { $table } { $id }，但它不存在
bad-tune-rule_first = 这条规则引用了 { $table } 的第一行，而它开局即拥有，不会被购买
scenario-too-long = 这段时间里会有超过 { $limit } 位顾客到店
    .help = 请缩短 `running_for`
    .explain = 每次运行之前都会真正模拟场景已经过去的时间，所以最多只能有三百万次到店。
price-not-tuned = 这个单元格无法写入，价格保持不变
    .explain = 调价不会覆盖公式，也无法写入 .xls、.xlsb 或 .ods 文件。
goals-conflict = 目标“{ $goal }”与{ $others }冲突：在允许的范围内找不到能同时达成它们的价格
    .help = 放宽其中一个的时间范围，或允许修改更多价格
    .explain = 在 [[tune.prices]] 的范围内，没有找到能让所有目标成立的价格。这里列出的是互相冲突的最少几个目标。
goals-conflict_alone = 即使只看目标“{ $goal }”，在允许的范围内也找不到能达成它的价格
    .help = 放宽它的时间范围或 [[tune.prices]] 的上下限，或者调整收入
goals-conflict_luck = 目标“{ $goal }”在原有种子上可以达成，换新种子后却不行
    .help = 各局的差异超出了时间范围：请放宽范围，或降低 `percent`
recording-too-long = 录像最长只能记录 { $limit } 的游戏
    .help = 缩短 --for，或去掉 --record
    .explain = 录像会为每个有事发生的秒保存一个哈希，因此长度有上限。
damaged-game-file = 文件已损坏，或类型不对：{ $cause }
    .explain = 存档、录像或资源包中的文件无法读取。Bistro 不会改动它。
damaged-game-file_impossible = 文件已损坏：`{ $key }` 的内容不可能由游戏写出
newer-game-file = 文件格式为 { $found }，而此版本的 Bistro 最高支持格式 { $known }
    .help = 请安装新版 Bistro
    .explain = 存档、录像或资源包由更新版本的 Bistro 生成。此版本不会改动它。
gone-from-content = { $table } { $id } 已不存在，游戏将在没有它的情况下继续
    .explain = 存档之后内容有改动。金币以及仍然存在的已购物品和成就都会保留。
gone-from-content_room = 房间 { $room } 已不存在，其中的金币已移到入口
gone-from-content_other = 存档中的某些内容已不存在

## players 表

about-players =
    .name = 玩家名称，供目标和 --player 引用
    .look_seconds = 每隔多少秒看一次游戏；0 表示从不看
    .open_minutes = 每次在线多少分钟；0 表示一直在线
    .closed_minutes = 两次在线之间离线多少分钟
    .strategy = 攒钱策略：cheapest（最便宜）、payback（回本最快）或 random（随机）
    .chance = 每次查看时{ $action }的概率（0 到 1）
    .seconds = { $action }所需的秒数
    .claim = 领取奖励
    .collect = 收取金币
    .buy = 购买
    .tap = 点击气泡
    .invite = 招揽顾客

## 时长

balance-not-a-span = 应为时长，例如 90s、15m、2h 或 7d，最长 3650d
balance-scenario-too-long = `running_for` 最长为 { $limit }
balance-days = { $count }天
balance-hours = { $count }小时
balance-minutes = { $count }分
balance-seconds = { $count }秒
balance-never = 未达成
balance-not-yet = 尚未回本

## 数值实验

balance-progress-runs = 正在模拟
balance-progress-tuning = 正在试价
balance-wrote = 已写入 { $file }
balance-headline = 玩家 { $player }，共 { $runs } 局，每局 { $length }。
balance-headline-closed = 玩家 { $player }，共 { $runs } 局，每局 { $length }，其中在线 { $open }。
balance-run = 种子 { $seed }：{ $counts }；{ $gold }。哈希 { $hash }。
balance-run-counts = 到店 { $arrived } 人，用餐 { $served } 人，缺菜 { $refused } 人
balance-run-gold = 持有 { $wallet } 金币，未收取 { $uncollected }
balance-figures = 指标
balance-purchases = 购买
balance-achievements = 成就
balance-when = 时间
balance-payback = 回本用时
balance-unreached = 有 { $count } 项在任何一局中都未达成。
balance-source-dishes = 菜品
balance-source-tables = 餐桌
balance-source-tips = 小费
balance-source-decor = 装饰
balance-source-awards = 奖励
balance-served = 用餐人次
balance-gold-per-minute = 每分钟金币
balance-gold-from = 每分钟金币（{ $source }）
balance-table-use = 餐桌使用率
balance-queue-time = 平均排队时间
balance-refusals = 缺菜比例
balance-lost-arrivals = 因满员流失的顾客
balance-longest-wait = 无物可买的最长等待
balance-owns-everything = 全部买齐用时
balance-bottleneck-menu = 瓶颈在菜单：{ $refused } 的点单是玩家还没有的菜。
balance-bottleneck-tables = 瓶颈在餐桌：{ $used } 的时间都有人占用，顾客平均排队 { $wait }。
balance-bottleneck-cap = 瓶颈在人数上限：{ $lost } 的顾客进不了门，而餐桌只有 { $used } 的时间在用。
balance-bottleneck-arrivals = 瓶颈在客流：来的顾客几乎都能进店，餐桌有 { $used } 的时间在用。
balance-report-title = { $project } 数值报告
balance-report-legend = 色带和横条表示 p10 到 p90，折线和圆点表示中位数。
balance-chart-income = 每分钟金币的来源（按在线时间）
balance-chart-purchases = 累计购买数（按在线时间）
balance-chart-wallet = 持有金币（按在线时间）
balance-chart-achievements = 各成就的达成时间
balance-chart-unlocks = 各物品的购买时间

## 目标

balance-goal = { $percent }% 的 { $player } 玩家{ $window }{ $reach }
balance-window-within = 在 { $last }内
balance-window-not-before = 不早于 { $first }
balance-window-both = 在 { $first }到 { $last }之间
balance-reach-tables = 拥有 { $count } 张餐桌
balance-reach-decor = 拥有 { $count } 件装饰
balance-reach-foods = 拥有 { $count } 道菜
balance-reach-skins = 拥有 { $count } 种顾客
balance-reach-served = 招待 { $count } 位顾客
balance-reach-earned = 收取 { $count } 金币
balance-reach-everything = 买齐所有物品
balance-reach-achievement = 达成{ $name }
balance-reach-item = 拥有{ $name }
balance-met = { $share } 的对局达标，中位用时 { $median }
balance-met-later = { $share } 的对局达标，中位用时超过 { $time }
balance-missed-late = { $share } 的对局达标；{ $percent }% 的对局达成需要 { $time }，晚了 { $by }
balance-missed-early = { $share } 的对局达标；{ $percent }% 的对局用时不少于 { $time }，早了 { $by }
balance-missed-never = { $share } 的对局达标；即使过了 { $time }，达成的也不到 { $percent }%
balance-missed-scattered = { $share } 的对局达标，不足 { $percent }%；用时分布在 { $first }到 { $last }之间

## 调价

balance-tune-before = 按当前价格：
balance-tune-changes = 新价格：
balance-tune-after = 按新价格，用新种子验证：
balance-tune-nothing = 所有目标都已达成，无需改价。
balance-tune-hint = 尚未做任何改动。`bistro tune --write` 会保存这些价格。
balance-tune-saved = 已保存 { $count } 个价格。

## 回放

balance-replay-same = { $length }内的哈希全部一致。哈希 { $hash }。
balance-replay-both-same = 两段录像在 { $length }内完全一致。
balance-replay-unverified = 已回放 { $length }，但未经校验：它录制于另一版本的规则。哈希 { $hash }。
balance-replay-differs = 两局游戏在第 { $second } 秒（{ $time }）首次出现差异：{ $fields }
balance-replay-content-changed = 录制之后，玩法内容有过改动。
balance-replay-other-rules = 两段录像的规则版本不同，哈希无法比较。
balance-replay-other-content = 两段录像录制于不同的玩法内容。
