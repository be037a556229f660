## Tools

map-move = 选择和移动
    .tip = 单击或框选门、家具、标记和路点；拖动标题可移动整个房间。
map-brush = 画笔
    .tip = 绘制选中的地形。Shift+单击画直线。
map-eraser = 橡皮擦
    .tip = 把格子恢复成地面；按住右键拖动也可以。
map-fill = 填充
    .tip = 用选中的地形填满一片相连的同种地形。
map-rectangle = 矩形
    .tip = 拖出一块矩形地形；按住 Shift 只画边框。
map-picker = 吸取地形
    .tip = 单击格子，选用它的地形。
map-select = 框选格子
    .tip = 选中格子及其上的所有东西，可移动、翻转或复制到任何房间。
map-door = 门
    .tip = 单击两次，建立一对门。
map-furniture = 家具
    .tip = 摆放家具表中的家具，或它的副本。
map-marker = 标记
    .tip = 给格子标上名称，例如服务员站的位置。
map-route = 路线
    .tip = 用路点连出一条有名称的路线，例如排队路线。
map-probe = 探测走法
    .tip = 显示顾客在两格之间会怎么走；绘制时也会保留并随之更新。

## Commands

map-cut = 剪切所选内容
map-copy = 复制所选内容
map-paste = 粘贴到地图
map-delete = 删除所选内容
map-select-all = 全选房间内容
map-flip-horizontally = 水平翻转
map-flip-vertically = 垂直翻转
map-add-room = 添加房间…
map-duplicate-room = 复制房间
    .tip = 把房间复制到最近的空页面，为其中的家具新增行，并为顾客开一扇门。
map-rename-room = 重命名房间…
map-resize-room = 调整房间大小…
map-delete-room = 删除房间
    .tip = 它的门会一并删除。
map-add-terrain = 添加地形…
map-art = 显示美术
map-grid = 显示网格
map-rulers = 显示坐标
map-cut-off = 标出到不了的格子
    .tip = 顾客到不了的格子标红，去了回不来的标黄。
map-walk-time = 距入口的秒数
    .tip = 步行时间的热力图。入口是 queue 路线的起点。
    .steps = 距入口的步数
map-heat = 显示热力图
    .tip = 数值面板的模拟中各处发生的情况，需先从该面板发送过来。
map-heat-here = { $what }：{ $count }
map-inspector = 显示属性栏
map-fit-world = 显示全部房间
map-fit-room = 显示当前房间
map-zoom-in = 放大地图
map-zoom-out = 缩小地图

## The status line

map-hint-move = 单击或框选 · 双击放大到房间 · 滚轮缩放，空格+拖动平移
map-hint-move-room = 把房间放到某个页面上 · Esc 取消
map-hint-brush = 拖动绘制 · 右键拖动擦除 · Shift+单击画直线 · Alt+单击吸取
map-hint-eraser = 拖动擦除 · Shift+单击擦除一条直线
map-hint-fill = 单击填充一片区域 · 右键拖动擦除 · Alt+单击吸取
map-hint-rectangle = 拖出矩形 · 按住 Shift 只画边框 · Esc 取消
map-hint-picker = 单击格子，用它的地形来绘制
map-hint-select = 拖动以框选格子及其上的东西 · Shift 加选，Ctrl 减选
map-hint-selected = 拖动移动，按住 Alt 复制 · Shift 加选 · 方向键微移 · X、Y 翻转
map-hint-paste = 单击放下，按住 Shift 可连续放置 · X、Y 翻转 · Esc 取消
map-hint-door = 单击新门的一端 · 拖动可移动门的一端 · 右键删除
map-hint-door-second = 单击门通向的格子 · 按住 Shift 为单向门 · Esc 取消
map-hint-choose-furniture = 请先在属性栏选择家具
map-hint-furniture = 单击摆放{ $name }，继续拖动可指定站位 · 右键移除
map-hint-furniture-copy = 单击再摆一件{ $name }，并在家具表中为它新增行 · 右键移除
map-hint-spot = 拖到顾客坐或站的位置
map-hint-name-first = 请先在属性栏输入名称
map-hint-marker = 单击添加“{ $name }”标记 · 拖动移动 · 右键删除
map-hint-route = 单击延长“{ $name }”，单击线段可插入路点 · 拖动路点 · 右键删除
map-hint-probe = 单击起点 · Esc 清除
map-hint-probe-second = 单击终点，可以在任何房间
map-walk = { $steps } 步，{ $seconds } 秒，代价 { $cost }
    .untimed = { $steps } 步，代价 { $cost }
map-no-walk = 走不通
map-seconds-away = 距入口 { $seconds } 秒
map-steps-away = 距入口 { $steps } 步
map-is-cut-off = 到不了
map-no-way-back = 回不去

## The canvas

map-canvas = 地图画布
map-empty = 还没有房间
map-empty-hint = 房间是一张网格，占游戏中的一屏。
map-first-room = 添加房间
map-add-beside = 在 { $room } 的{ $side ->
        [left] 左边
        [right] 右边
        [above] 上方
       *[below] 下方
    }添加房间
map-show-problems = 查看问题
map-switched-off = 已关闭
map-no-page = 无页面
map-entrance = 入口
map-swap-with = 与{ $room }互换
map-move-to-page = 把 { $room } 移到页面 { $x }, { $y }
map-door-to = 通往 { $room } 的门
map-spot-of = { $name }的站位
map-marker-named = 标记“{ $name }”
map-waypoint-of = “{ $name }”的第 { $number } 个路点
map-nothing-to-paste = 剪贴板里没有可以放到地图上的内容。
map-room-deleted = 已删除{ $room }及其门，可以撤销。

## The inspector

map-terrains = 地形
map-walkable = 可通行
map-blocks = 阻挡
map-terrain-tip = 符号 { $symbol }，导出为 { $value }。双击可修改。
map-not-placed = 尚未摆放
map-place-a-copy = 再摆一件
map-group-tip = { $name }（{ $group }），占 { $width } × { $height } 格
map-delete-group = 从表中删除
    .tip = 从家具表中删除 { $group } 的所有等级。
map-markers = 标记
map-marker-name = 添加到
map-routes = 路线
map-route-name = 添加到
map-room = 房间
map-name = 名称
map-id = id
    .tip = id 是房间的文件名，门、表格和资源包都用它来指代房间。
map-size = 大小
map-drawn-in = 来源
map-open-sheet = 工作簿
map-background = 背景
map-no-background = 无
map-tags = 标签
map-has-page = 在世界中占一个页面
map-page = 页面
map-aligned = 手动对齐网格与美术
map-cell-size = 格子边长
map-origin = 原点
map-cells-at = 从 { $at } 起，{ $width } × { $height } 格
map-cell = 格子
map-door-from = 从
map-door-into = 到
map-one-way = 单向
map-reverse = 反向
map-group = 组
map-footprint = 占地
map-spot = 站位
map-offset = 图片偏移
map-show-rows = 在表中查看

## Dialogs

map-new-room = 新房间
map-width = 宽
map-height = 高
map-walled = 四周加墙
map-add = 添加
map-rename = 重命名
map-resize-title = 调整房间大小
map-resize = 调整
map-resize-note = 门、家具和标记会跟着所在的格子移动；会落到房间外的，改放到最近的格子。
map-stays-on-art = 保持格子在美术上的位置不变
map-anchor = 固定
map-anchor-at = 固定{ $side ->
        [top-left] 左上角
        [top] 上边
        [top-right] 右上角
        [left] 左边
        [right] 右边
        [bottom-left] 左下角
        [bottom] 下边
        [bottom-right] 右下角
       *[middle] 中心
    }
map-new-terrain = 新地形
map-change-terrain = 修改地形
map-apply = 应用
map-symbol = 符号
map-value = 值
map-colour = 颜色
map-is-walkable = 可以通行
map-terrain-note = 房间文件里存的是符号，资源包里存的是值。

## Steps in the history

map-step-paint = 绘制{ $terrain }
map-step-erase = 擦除
map-step-fill = 填充{ $terrain }
map-step-rectangle = 绘制{ $terrain }矩形
map-step-cut = 剪切{ map-thing }
map-step-paste = 粘贴{ map-thing }
map-step-flip = 翻转{ map-thing }
map-thing = { $thing ->
        [door] 门
        [furniture] 家具
        [spot] 站位
        [object] 对象
        [layer] 图层
        [cells] 格子
        [selection] 所选内容
        [marker] 标记
       *[waypoint] 路点
    }
map-step-add = 添加{ map-thing }
map-step-move = 移动{ map-thing }
map-step-change = 修改{ map-thing }
map-step-remove = 移除{ map-thing }
map-step-delete-group = 删除家具 { $group }
map-step-add-room = 添加房间 { $room }
map-step-duplicate-room = 复制房间 { $room }
map-step-resize-room = 调整房间 { $room } 的大小
map-step-move-room = 移动房间 { $room }
map-step-change-room = 修改房间 { $room }
map-step-delete-room = 删除房间 { $room }
map-step-terrain = 定义地形{ $terrain }
