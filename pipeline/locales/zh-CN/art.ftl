atlas-progress = 正在打包图集
atlas-packed = 已将 { $sprites } 张精灵图打包为 { $pages } 页，利用率 { $occupancy }%。

## 精灵图

sprite-name-clash_key = `{ $sprite }` 和 `{ $other }` 都会导出为帧 `{ $key }`
    .help = 请修改其中一个的 `key`
animation-split_atlases = `{ $first }` 和 `{ $second }` 这两帧不在同一个图集里
    .help = 请把它们放进 art/ 下的同一个文件夹，使其位于同一页
frame-size-mismatch = `{ $first }`（{ $first_size }）和 `{ $second }`（{ $second_size }）两帧尺寸不同
    .help = 请用同一画布导出这两帧
    .explain = 动画的两帧在同一位置交替绘制。尺寸不同时，角色看起来会跳动。

## 选项

bad-art-option = `{ $key }` 为 { $value }，但必须在 { $least } 到 { $most } 之间
    .explain = bistro.toml 中 [art] 或 [tiers] 下的某个选项超出了范围。例如，图集页单边最多 8,192 像素。
unknown-art = 没有名为 `{ $name }` 的图集
    .help = 图集以 art/ 下的文件夹命名
    .explain = bistro.toml 为不存在的图集或精灵图做了设置，这些设置不起作用。它可能已被改名。
unknown-art_withheld = 没有名为 `{ $name }` 的图集，所以 `ship = false` 本想排除的内容会被发布
    .help = 请改成它在 art/ 下的文件夹名，或删去这项设置
unknown-art_sprite = 没有名为 `{ $name }` 的精灵图
    .help = 精灵图的名称是它在 art/ 下的路径，不含扩展名
missing-frame = `{ $key }` 里列出了 `{ $name }`，但这个图集里没有这张图片
    .help = 请添加这张图片，或把它从列表里去掉
    .explain = 图集的 `order` 和 `animations` 用完整名称列出图片。缺少其中一张，动画就会少一帧，按序号指定帧的标签也会指错。
missing-frame_left-out = `{ $name }` 不会进入资源包，但要发布的动画或帧标签依赖它
    .help = 请把它从图集的 `animations` 中去掉，或从 `order` 中去掉并重新给标签编号
unknown-tier = 没有名为 `{ $tier }` 的画质档位；现有档位：{ $known }
    .explain = 每个项目都有 high、medium、low 三个档位，可以在 bistro.toml 的 [tiers] 下修改或添加。

## 图层

bad-compose = `{ $text }` 中的花括号没有闭合
    .explain = 一条 [[art.compose]] 规则指定表格、新精灵图的名称和它的图层。名称中花括号里的列名代表每一行中该列的值。
bad-compose_table = 没有名为 `{ $table }` 的表格
bad-compose_column = `{ $text }` 用到了列 `{ $column }`，但 { $table } 中没有这一列
bad-compose_empty = 合成的精灵图至少需要一个图层
missing-layer = 图层 `{ $layer }` 不存在
    .help = 请在 art/ 下添加这张图片；不需要该图层时，把单元格留空
    .explain = 某一行要求用图层合成精灵图，但其中一个图层没有图片。合成出的精灵图不能再用作图层。
layer-size-mismatch = 图层 `{ $layer }` 为 { $size }，而它下面的 `{ $base }` 为 { $base_size }
    .help = 请用同一画布导出所有图层，不要裁剪
    .explain = 图层按角对齐叠放，只有尺寸完全相同才能对得上。
