## Menus and panels

shell-menu-file = 文件
shell-menu-edit = 编辑
shell-menu-view = 视图
shell-menu-help = 帮助
shell-tab-map = 地图
shell-tab-tables = 表格
shell-tab-art = 美术
shell-tab-preview = 预览
shell-tab-balance = 数值
shell-tab-problems = 问题
shell-tab-history = 历史

## Buttons

shell-apply = 应用
shell-browse = 浏览…
shell-cancel = 取消
shell-close = 关闭
shell-dismiss = 知道了
shell-folder = 文件夹
shell-show-folder = 打开所在文件夹
shell-try-again = 重试
shell-and-more = 另有 { $count } 项

## Projects

shell-new = 新建项目…
    .title = 新建项目
    .sample = 选择示例
    .confirm = 创建
shell-new-folder-name = 我的游戏
shell-samples =
    .restaurant = 四个布置好的房间和完整菜单，可直接试玩
    .blank = 能玩起来的最小餐厅
    .tanks = 坦克大战：三个关卡和一个竞技场，用 Excel 绘制
    .fishing = 大鱼吃小鱼：四种模式，与电脑对手较量
    .basketball = 篮球单挑：一棵行为树、100 个等级，以及由图层合成的球员
    .moba = 兵线之战：英雄、防御塔、技能和装备
shell-open = 打开项目…
    .title = 打开项目
    .hint = 请选择 bistro.toml 所在的文件夹，也可以把它拖到窗口里。
    .confirm = 打开
shell-open-sample = 打开示例餐厅
shell-recent = 最近的项目
shell-recent-none = 暂无
shell-open-folder = 打开项目文件夹
shell-cannot-open = 无法打开 { $path }：{ $cause }
shell-settings = 项目设置…
shell-quit = 退出
shell-no-window = Bistro 无法打开窗口：{ $cause }
# Shown when there is no font for Chinese, so it stays in English.
shell-no-chinese-font = Chinese text needs a font. Install fonts-noto-cjk (Debian, Ubuntu), google-noto-sans-cjk-fonts (Fedora) or noto-fonts-cjk (Arch), and restart.

## Importing and exporting

shell-import-table = 导入表格…
shell-import-room = 导入房间…
shell-adopt = 接入现有游戏…
shell-export-room = 导出房间…
shell-export = 导出给游戏
    .tip = 把资源包写入项目的 build 文件夹；如果项目在游戏文件夹里，则更新游戏自己的文件。包含尚未保存的修改。
shell-export-button = 导出
shell-export-to = 导出资源包到…
    .title = 导出资源包
    .hint = 请选择新文件夹、空文件夹，或存有旧资源包的文件夹（旧资源包会被替换）。
    .confirm = 导出到这里
shell-exported = 已导出 { $files } 个文件，共 { $size }
shell-exported-into = { $written ->
        [0] 游戏已是最新
       *[other] 已更新游戏里的 { $written } 个文件
    }
shell-export-warnings = 已导出，但有几处需要看一下
shell-not-exported = 未能导出
    .body = 以前导出的内容没有改动。请修正以下问题后重新导出。
shell-drop = 拖入图片、工作簿、地图或项目
shell-drop-unknown = { $file } 不是图片、工作簿、地图或项目。

## Saving

shell-save = 保存
shell-save-as = 另存为新项目…
    .title = 另存为新项目
    .hint = 项目会连同你的修改复制到一个新文件夹或空文件夹，之后在那里继续编辑。
    .confirm = 保存到这里
shell-saved =
    { $files ->
        [0] 没有需要保存的修改
       *[other] 已保存 { $files } 个文件
    }
shell-not-saved = 项目未能保存
    .body = 你的修改都还在。
shell-save-anyway = 仍然保存
shell-revert = 还原到已保存的版本
    .tip = 放弃所有未保存的修改，此操作可以撤销。
shell-leave = 要保存对“{ $project }”的修改吗？
    .body = 以下文件有未保存的修改：
shell-answer-first = 请先处理这个对话框。
shell-overtaken = 你开始编辑后，其他程序修改了此文件。应用会覆盖对方的修改。
    .confirm = 仍然应用
shell-leave-discard = 不保存
shell-reloaded =
    { $others ->
        [0] 已重新载入 { $file }
       *[other] 已重新载入 { $file } 及另外 { $others } 个文件
    }
shell-conflict = 文件在编辑器之外被修改
    .body = 其他程序修改了以下文件，而它们在这里也有未保存的修改：
    .hint = 重新载入后可以撤销。如果保留自己的修改，下次保存会覆盖对方的修改。
    .broken = 磁盘上的文件现在无法载入。如果保留自己的修改，必须先用其他程序修好它才能保存。
shell-conflict-theirs = 重新载入
shell-conflict-ours = 保留我的修改
shell-recover = 要恢复未保存的修改吗？
    .body = 编辑器上次退出时，以下文件尚未保存：
    .outdated = 以下文件此后在磁盘上有过改动，保存恢复的内容会覆盖这些改动：
shell-recover-restore = 恢复
shell-recover-discard = 丢弃
shell-not-journalled = 无法备份未保存的修改，崩溃后将无法恢复，请勤保存。{ $cause }
shell-unreadable-journal = { $file } 中有此版本无法读取的未保存内容，文件已原样保留。

## History

shell-undo = 撤销
shell-undo-step = 撤销：{ $step }
shell-redo = 重做
shell-redo-step = 重做：{ $step }
shell-history-empty = 还没有修改
    .hint = 每一步修改都会列在这里，点击即可回到那一步。
shell-history-opened = 打开项目
shell-step-reload =
    { $others ->
        [0] 重新载入 { $file }
       *[other] 重新载入 { $file } 及另外 { $others } 个文件
    }
shell-step-recover = 恢复未保存的修改
shell-step-revert = 还原到已保存的版本
shell-step-edit-text = 编辑 { $file }

## The view

shell-show = 显示{ $panel }
shell-maximise = 最大化当前面板
    .tip = 也可以双击标签页。
shell-reset-layout = 重置布局
shell-larger = 放大界面
shell-smaller = 缩小界面
shell-theme-system = 主题跟随系统
shell-theme-light = 浅色主题
shell-theme-dark = 深色主题
shell-language-system = 语言跟随系统
# Each language has an English name too, so that either reader can find the way back.
shell-language-english = English
shell-language-chinese = 简体中文
shell-palette = 查找命令…
shell-palette-hint = 输入命令、房间或表格的名称
shell-palette-nothing = 没有匹配项。
shell-go-to = 转到 { $name }
shell-shortcuts = 键盘快捷键
    .hint = 点击某个面板后，它的快捷键即可使用。按 Esc 可取消拖动。

## Variants

shell-variant = 变体
    .tip = 选择用于检查、试玩和导出的标签与画质档位。
shell-variant-everything = 全部内容
shell-variant-without =
    { $count ->
        [1] 不含 { $tag }
       *[other] 已关闭 { $count } 个标签
    }
shell-variant-tags = 标签
shell-variant-no-tags = 给房间或行加上标签（如“festival”），就能在这里开关它们。
shell-variant-tier = 画质档位
shell-variant-no-tier = 项目默认

## The status bar

shell-unsaved = { $files } 个文件未保存
shell-scratch = 示例的草稿副本，可以随意修改
shell-folder-tip = 点击打开 { $folder }
shell-ready = 可以导出
shell-warnings = { $count } 个警告
shell-errors = { $count } 个错误
shell-opening = 正在打开项目…
shell-checking = 正在检查和打包…
shell-saving = 正在保存…
shell-exporting = 正在导出…

## Problems

shell-problems-none = 没有问题
    .hint = 每次修改后都会自动检查。
shell-problems-next = 下一个问题
shell-problems-previous = 上一个问题
shell-problems-copy = 复制问题列表
shell-problems-copied = 已复制 { $count } 个问题
shell-problems-errors = 显示错误
shell-problems-warnings = 显示警告
shell-problems-notes = 显示提示
shell-problems-filter = 筛选问题
shell-problems-also = 另见 { $place }
shell-problems-open = 用其他程序打开
shell-crashed = Bistro 计算这部分时出错了
    .text = 你的修改不受影响。下次编辑后会再试一次。
