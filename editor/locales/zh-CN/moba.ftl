moba-same-match = 重新布置本局
moba-next-match = 前往下一个对局
moba-log =
    .who = { $side ->
        [blue] 蓝方{ $name }
        [red] 红方{ $name }
       *[other] { $name }
    }
    .began = “{ $map }”开始
    .computer = 电脑操作{ $hero }
    .person = 玩家操作{ $hero }
    .wave = 第 { $number } 波小兵出发
    .struck = { $hero }发起攻击
    .cast = { $hero }施放{ $skill }
    .slain = { $by }击杀{ $victim }
    .fell = { $by }在 { $at } 击杀{ $hero }
    .tower = { $by }摧毁了 { $at } 的防御塔
    .returned = { $hero }复活
    .levelled = { $hero }升到 { $level } 级
    .bought = { $hero }购买{ $item }
    .sold = { $hero }出售{ $item }
    .found = { $hero }获得{ $item }
    .ended = { $winner ->
        [blue] 蓝方获胜
        [red] 红方获胜
       *[other] 平局
    }
