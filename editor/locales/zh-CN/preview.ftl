preview-play-or-pause = 暂停或播放
preview-play = 播放
preview-pause = 暂停
preview-step-back = 后退一步
    .tip = 回到上一个事件发生的时刻。
preview-step = 前进一步
    .tip = 运行到下一个事件发生的时刻。
preview-slower = 减速
preview-faster = 加速
preview-speed = 速度
preview-timeline = 时间轴
preview-in-the-past = 正在重放已玩过的部分，直到 { $end }。在游戏里做任何操作，就会从这里走上另一条路。
preview-restart = 重新开始游戏
    .tip = 按所选的场景和种子重新开始。
preview-scenario = 起始场景
preview-new-game = 新游戏
preview-seed = 随机种子
    .tip = 随机种子。种子相同、操作相同，游戏的过程就相同。
preview-player = 由谁来玩
preview-you = 自己
preview-cheats = 测试捷径
preview-give-gold = 赠送金币
    .tip = 金币翻倍，至少赠送 10,000。
preview-give-diamonds = 赠送 100 钻石
preview-own-everything = 拥有全部物品
preview-next-day = 进入下一天
    .tip = 重新抽取每日任务和今日贵宾。
preview-files = 场景与录像

preview-last-good = 项目有 { $count } 个错误，正在运行上一个正常的版本。
preview-not-yet = 暂时还不能试玩
    .text = 修正 { $count } 个错误后，游戏会自动开始。
preview-show-problems = 查看问题
preview-news = 预览：{ $first }{ $more ->
    [0] { "" }
   *[other] （另有 { $more } 项）
}

preview-save = 保存
preview-open = 打开
preview-replaces = 这会替换 { $file }。
preview-save-scenario = 将此刻存为场景…
    .title = 存为场景
    .text = 场景记录金币、已拥有的物品和游戏已运行的时长。预览和数值模拟都可以从它开始。
preview-scenario-name = 场景名称
preview-scenario-bad-name = 这个名称不能在所有系统上用作文件名。
preview-scenario-step = 保存场景 { $name }
preview-save-recording = 保存录像…
    .title = 保存录像
    .text = 录像包含自上次重新开始或修改以来的整条时间轴。可以用“bistro replay”重放并校验。
preview-open-recording = 打开录像…
    .title = 打开录像
preview-recording-file = 录像文件
preview-recording-saved = 录像已保存到 { $file }
preview-recording-differs = 在当前内容下，录像从 { $time } 起出现不同（{ $fields }）
preview-recording-unverified = 这段录像是在另一版规则下录制的，可以播放，但无法校验

preview-queueing = { $ahead ->
    [0] 排在队首
   *[other] 正在排队，前面有 { $ahead } 位
}
preview-walking = 正走向{ $to }
preview-leaving = 正在离开
preview-eating = 正在{ $table }吃{ $dish }
preview-refusing = 想吃{ $dish }，但还没有这道菜
preview-visiting = 正在参观{ $decor }
preview-at = 位于 { $here }
preview-way = 位于 { $here }，前往 { $to }，全程 { $steps } 步
preview-time-left = 还剩 { $seconds } 秒
preview-time-waited = 已等待 { $seconds } 秒

preview-log = 事件日志
preview-log-empty = 还没有发生任何事件。
preview-log-arrived = #{ $who } 到店：{ $kind }
preview-log-invited = #{ $who } 应邀到店：{ $kind }
preview-log-skipped = 餐厅客满，流失一位顾客
preview-log-queued = #{ $who } 开始排队
preview-log-took-table = #{ $who } 分到{ $table }
preview-log-set-off = #{ $who } 出发前往 { $to }
preview-log-ordered = #{ $who } 点了{ $dish }
preview-log-tapped = #{ $who } 的用餐被加速
preview-log-served = #{ $who } 付款 { $gold }，小费 { $tips }
preview-log-refused = #{ $who } 没吃到{ $dish }
preview-log-visited = #{ $who } 参观{ $decor }，付款 { $gold }
preview-log-left = #{ $who } 离开了
preview-log-lifted = 拾起一堆金币，共 { $gold }
preview-log-collected = { $gold } 金币入账
preview-log-bought = 购买了{ $name }
preview-log-reached = 达成“{ $name }”
preview-log-claimed = 领取“{ $name }”：{ $gold } 金币，{ $diamonds } 钻石
preview-log-new-day = 新的一天，任务已刷新
