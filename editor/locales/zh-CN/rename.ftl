## 重命名对话框。

rename-dialog = 重命名{ $kind } { $name }
    .plain = 重命名 { $name }
    .open = 重命名…
    .confirm = 重命名
    .id = id
    .new-name = 新名字
    .saves = 旧 id 会被记录下来，玩家存档里已拥有的内容不会丢失。
    .go = 前往该处
    .sprite = 重命名精灵图…
    .group = 重命名组…
