game-gold = 金币：{ $gold }
game-diamonds = 钻石：{ $count }
game-large-amount = { $figures }{ $power ->
    [4] 万
    [8] 亿
   *[12] 万亿
}
game-invite = 揽客
game-foods = 菜品
game-furniture = 家具
game-customers = 顾客
game-achievements = 成就
game-daily-tasks = 每日任务
game-waiting = { $panel }：有奖励可领
game-close = 返回餐厅
game-empty = 这里还空着
game-welcome = 欢迎光临！

game-go-to = 前往{ $room }
game-room = 房间：{ $room }
game-collect = 收取 { $gold } 金币
game-hurry = 加速：{ $dish }
game-wanted = 菜单上没有：{ $dish }
game-customer = { $kind } #{ $number }
game-look-at = 查看{ $name }

game-buy = 购买{ $name }
game-free = 免费
game-owned = 已拥有
game-per-meal = 每份收入 { $gold }
game-tip = 每餐小费 { $gold }
game-no-tip = 没有小费
game-per-visit = 每次参观收入 { $gold }

game-claim = 领取
game-claim-award = 领取“{ $name }”的奖励
game-claimed = 已领取
game-own-item = 获得{ $name }
game-own-count = 拥有 { $count } { $shop ->
    [foods] 道菜
    [furniture] 件家具
    [skins] 种顾客
   *[all] 件物品
}
game-serve = 招待 { $count } 位顾客
game-serve-guest = 招待{ $guest } { $count } 次
game-earn = 累计收取 { $gold } 金币
game-invite-count = 揽客 { $count } 次
game-reached = 达成：{ $name }！

game-full = 餐厅已经客满了
game-cooling-down = 稍等一会儿再揽客吧
game-short-of-gold = 还差 { $gold } 金币
game-short-of-diamonds = 还差 { $count } 颗钻石
game-not-reached = 还没有达成，继续加油！
game-refused = 现在还不能这样做

play-opening = 餐厅正在开门……
play-broken = 这个游戏无法运行
play-content-only = 这是一个纯内容项目
    .text = 表格、房间和美术照常检查与导出，但 bistro.toml 没有指定游戏，所以没有可以试玩的内容。
play-go-on = 开始游戏
play-changed = 游戏内容有变化
    .text = 金币和进度都已保留，但存档里有些内容已经不存在了。
play-damaged = 存档已损坏
    .text = 将开始新游戏。损坏的存档已保留为 { $file }
play-unread = 无法读取存档
    .text = 存档原样保留。你可以玩一局新游戏，但它不会被保存。
play-in-use = 这个游戏已在另一个窗口中打开
    .text = 存档由那个窗口保存。你也可以在这里玩，但这里的进度不会被保存。
play-unsaved = 游戏未能保存
    .text = 你可以继续玩，游戏每隔几秒会再次尝试保存。
