preview-give-gold = 赠送金币
    .tip = 金币翻倍，至少赠送 10,000。
preview-give-diamonds = 赠送 100 钻石
preview-own-everything = 拥有全部物品
preview-next-day = 进入下一天
    .tip = 重新抽取每日任务和今日贵宾。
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
