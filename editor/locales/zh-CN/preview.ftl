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
    .text = 场景记录游戏的进度，不记录每个正在移动的对象。预览和数值模拟都可以从它开始。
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

preview-log = 事件日志
preview-log-empty = 还没有发生任何事件。
