nothing-to-adopt = 在这个文件夹里没有找到表格、position.json 或图集
    .help = 请指定存放游戏资源和工作簿的文件夹
    .explain = 导入游戏时会查找工作簿、JSON 表格、position.json 以及 plist 或 JSON 图集，不包括 Cocos Creator 自动生成的文件夹。
nothing-to-adopt_file = 找到的文件里没有 `{ $file }`
not-adopted = 这个文件没有导入
    .help = 如果游戏需要原样使用它，请复制到 assets/ 下
    .explain = 原有游戏的一部分没有导入项目，需要人工看一下。
not-adopted_json = 这不是合法的 JSON，没有导入：{ $cause }
not-adopted_image = 这张图片不在任何图集里，没有导入
    .help = 请把游戏用到的图片复制到 art/ 下的文件夹里
not-adopted_sprite = 帧 `{ $name }` 没有导入：名字已被占用，或不能用作文件名
not-adopted_door = 这一行没有给出两个房间和格子，没有生成门
    .help = 请用地图的门工具添加
not-adopted_far-end = 这一行没有说明门在 `{ $room }` 的哪一格出来
    .help = 请用地图的门工具添加
not-adopted_taken = 游戏的两个文件都会变成这个文件，因此第二个没有导入
    .help = 请给其中一张表另取名字
export-differs = 构建结果在 `{ $at }` 处是 { $new }，而游戏原文件是 { $old }
    .help = 请修改表格，或 bistro.toml 中 [export] 下对应的配置
    .explain = 项目导出的这个文件与游戏原有的还不一致。这里显示的是第一处不同。
export-differs_page = 构建会把帧 `{ $frame }` 放在 { $page } 里，而不是同名的文件里
    .help = 请让客户端加载每一页，或调大 [art.atlases.{ $atlas }] 下的 `max_size`，直到一页放得下
export-differs_scale = 这个图集的缩放是 { $scale }，而构建结果是 1
    .help = 请把原尺寸的图片放进 art/{ $atlas }，并在 [art.atlases.{ $atlas }] 下设置 `scale = { $scale }`
next-step = 想在 Bistro 里试玩，请在 `name` 下面加上 `game = "restaurant"`；之后还需要处理下面这些
    .explain = 导入游戏之后还要做的一步。
next-step_sheet = 这张工作表随工作簿一起复制了过来，但没有用到
    .help = 请删除它，以及 bistro.toml 中 [tables] 下对应的 `unused_` 配置
next-step_pages = 各个房间在世界里还没有位置
    .help = 请在地图里把它们拖到各自的页面，并设置背景

adopt-role-table = 表格 { $name }
adopt-role-rooms = 房间
adopt-role-doors = 门
adopt-role-atlas = 图集
adopt-role-skip = 不导入
adopt-ask = 按回车继续，或输入“序号=用途”来更正（用途是表名、rooms、doors、atlas 或 skip）。
adopt-done = 已创建 { $folder }
adopt-dry-run = 没有写入任何文件。
adopt-brought = 工作簿 { $workbooks } 个，房间 { $rooms } 个，门 { $doors } 对，图片 { $sprites } 张。
adopt-reproduced = 游戏的 { $files } 个 JSON 文件中，有 { $same } 个可以逐值一致地重新构建出来。
adopt-left = { $count ->
        [0] 没有待办事项。
       *[other] 待办事项：
    }
