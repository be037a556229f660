moles-none = `moles` 表没有任何行
    .help = 添加一种地鼠
    .explain = 每只冒出来的地鼠都是 moles 表中的一行。
moles-no-holes = 第一个房间没有 `hole` 标记
    .help = 用地图的标记工具放置几个
    .explain = 游戏在第一个房间进行，地鼠从其中的 hole 标记处冒出。
moles-hole-blocked = 这个地洞不在空地上
    .help = 移动它，或清空它所在的格子
    .explain = 地鼠无法从墙里冒出来。

moles-about-moles =
    .points = 打中一次的得分，可以为负。
    .stay_seconds = 冒出后停留多久。
    .weight = 与其他行相比，出现得有多频繁。
moles-about-settings =
    .round_seconds = 一局持续多久。
    .gap_seconds = 一局结束时地鼠出现的间隔，开局时是它的两倍。

moles-score = 得分
moles-escapes = 逃脱次数
moles-heat = 地鼠逃脱的位置
moles-reach = 至少得 { $score } 分

moles-whacked = 打中了{ $name }
moles-escaped = { $name }逃脱了
moles-ended = 本局结束，得 { $score } 分
