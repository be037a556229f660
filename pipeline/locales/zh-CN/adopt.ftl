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
not-adopted_atlas = 这个图集没有导入，因为 { $other } 与它同名
    .help = 请给其中一个改名，再重新导入游戏
not-adopted_table = 表 `{ $table }` 没有导入，原因是下面这个错误
    .help = 请修正后重新导入游戏；在此之前，仍按原来的方式导出它
not-adopted_textures = 这个图集没有导入：它是 multi-atlas，无法就地构建
    .help = 请为每一页导出一个 JSON 文件，再重新导入游戏
not-adopted_shared-image = 这个图集没有导入：{ $other } 在同一张图片上有别的帧
    .help = 请让它们各用各的图片，再重新导入游戏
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
export-differs_atlas = 构建结果与这个图集不一致：在 `{ $at }` 处是 { $new }，而游戏原文件是 { $old }
    .help = 请在 bistro.toml 的 [art.atlases.{ $atlas }] 或 [art.sprites] 下设置，或让客户端不再依赖它
export-differs_name = 资源包里已有同名文件，所以构建会把它命名为 { $new }
    .help = 请让客户端加载这个名字
export-differs_new = 游戏里没有这个文件，构建时会写入
    .help = 如果游戏不该有它，请在 bistro.toml 里为它的表设置 `server_only = true`
export-differs_picture = 构建出的帧 `{ $frame }` 图像或裁剪与原来不同
    .help = 请检查它在 art/{ $atlas } 下的图片，以及 bistro.toml 中 [art.sprites] 下的对应项
export-differs_added = 构建会多出帧 `{ $frame }`
    .help = 请从 art/{ $atlas } 中删除它的图片
export-differs_absent = 构建结果里没有帧 `{ $frame }`
    .help = 请先处理 art/{ $atlas } 下对应图片的问题
export-differs_image = 构建会在这个图集旁边生成图片 { $new }，而不是 { $old }
    .help = 请让客户端加载新的图片
export-differs_textures = 这是 Phaser 的多页图集（multi-atlas），而构建会为每一页生成一个 JSON hash 文件
    .help = 请让客户端用 `load.atlas` 加载每一页
atlas-to-check = 帧 `{ $frame }` 带有 `{ $key }`，Bistro 不认识它，会原样写回
    .help = 构建会移动各帧；如果它记录的是页面上的位置，请从 [art.sprites] 下的 `data` 中删除
    .explain = 图集已经导入，但随它而来的某些内容需要人工看一下。
atlas-to-check_polygon = `{ $frame }` 等帧已沿多边形切出，构建结果是外观相同的矩形帧
    .help = 除非客户端自己读取多边形，否则不用处理
atlas-to-check_glow = 这个预乘图集里有比 alpha 更亮的颜色，因此图片保持预乘状态
    .help = 放进 art/{ $atlas } 的图片请先预乘 alpha
atlas-to-check_normal-map = 这个图集带有法线贴图；构建移动各帧之后，两者就对不上了
    .help = 请把图集和法线贴图原样放在 assets/ 下
atlas-to-check_meta = `{ $frame }` 等帧的九宫格边距或锚点保存在这个文件里，而构建不会生成它
    .help = 请把它留在构建出的图集旁边；每一帧的裁剪都没有变，所以仍然适用
next-step = 想在 Bistro 里试玩，请在 `name` 下面加上 `game = "{ $game }"`；之后还需要处理下面这些
    .explain = 导入游戏之后还要做的一步。
next-step_sheet = 这张工作表随工作簿一起复制了过来，但没有用到
    .help = 请删除它，以及 bistro.toml 中 [tables] 下对应的 `unused_` 配置
next-step_no-json = 游戏里没有这些表的 JSON 文件，所以构建到游戏里时不会写它们：{ $tables }
    .help = 如果其实有，请加上 `--as 文件.json=表名` 重新导入；要新建一个，请在 bistro.toml 的 [into.tables] 下写上路径
next-step_withheld = 游戏里没有 `{ $table }` 的 JSON，所以不会把它发给客户端
    .help = 如果客户端需要它，请删除 bistro.toml 中 [tables.{ $table }] 下的 `server_only`
next-step_doors = 这些门现在保存在 doors.json 里，这张工作表不再被读取
    .help = 请在地图里编辑它们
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
adopt-atlases = 游戏的 { $files } 个图集中，有 { $same } 个可以逐像素地原样构建出来。
adopt-build-into = 修改之后，请在游戏文件夹里运行 `bistro build --into .`，或在编辑器里点“导出”。
adopt-left = { $count ->
        [0] 没有待办事项。
       *[other] 待办事项：
    }
newly-shipped = 游戏里没有 `{ $table }` 的 JSON，而构建会把这张表发给客户端
    .help = 如果它只属于服务端，请在 [tables.{ $table }] 下设置 `server_only = true`
    .explain = 接入的每个工作簿都会成为一张表，除非标为仅服务器，否则都会发布。这张表原先并未发布。
