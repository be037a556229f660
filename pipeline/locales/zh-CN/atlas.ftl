atlas-progress = 正在打包图集
atlas-packed = 已将 { $sprites } 张精灵图打包为 { $pages } 页，利用率 { $occupancy }%。

## 图片

unreadable-image = 图片已损坏：{ $cause }
    .help = 请重新导出为 PNG、JPEG 或 WebP
    .explain = 图片无法解码。Bistro 不会跳过它，否则游戏里会缺图。
unreadable-image_kind = 这个文件的内容不是 PNG、JPEG 或 WebP 图片
    .help = 请重新导出为 PNG、JPEG 或 WebP
unreadable-image_cut = 图片文件不完整
    .help = 请重新复制或导出
unreadable-image_lfs = 这是 Git LFS 指针文件，不是图片本身
    .help = 请运行 `git lfs pull`
image-too-large = 图片尺寸为 { $size }；上限是单边 { $side } 像素、总计 { $megapixels } 百万像素
    .help = 请缩小图片，或切成几张
    .explain = 图片单边最多 16,384 像素，总计最多 64 百万像素。更大的图片在解码之前就会被拒绝。
image-too-large_unmeasured = 图片过大，无法解码；上限是单边 { $side } 像素、总计 { $megapixels } 百万像素
    .help = 请缩小图片，或切成几张
no-images = 这个文件夹里没有 PNG、JPEG 或 WebP 图片
    .explain = `bistro pack` 会打包文件夹及其子文件夹中的图片，但一张也没有找到。隐藏文件和输出文件夹不算在内。
picture-not-packed = 这张图不是 PNG、JPEG 或 WebP，未被打包
    .help = 请导出为 PNG
    .explain = 只有 PNG、JPEG 和 WebP 图片会成为精灵图。

## 精灵图

sprite-name-clash = 已经有名为 `{ $sprite }` 的精灵图
    .help = 请重命名或删除其中一个
    .explain = 精灵图以去掉扩展名的路径命名，所以 `cat.png` 和 `cat.jpg` 会冲突。仅大小写不同的名称也会冲突，因为 Windows 和 macOS 无法区分。
sprite-name-clash_case = `{ $sprite }` 和 `{ $other }` 仅大小写不同
    .help = 请重命名其中一个：Windows 和 macOS 会把它们当作同一个文件
sprite-name-clash_key = `{ $sprite }` 和 `{ $other }` 都会导出为帧 `{ $key }`
    .help = 请修改其中一个的 `key`
bad-sprite-name = `{ $sprite }` 不能用作精灵图的名称
    .help = 请使用 `heroes/knight` 这样的路径，不要包含 `..` 以及 \ : * ? " < > |
    .explain = 精灵图的名称必须是在各个系统上都能用作文件名的相对路径。
blank-sprite = `{ $sprite }` 是全透明的
    .help = 请确认导出时图层处于可见状态
    .explain = 没有可见像素的图片会打包成 1×1 的帧，并保留原始尺寸。
sprite-too-large = `{ $sprite }` 需要 { $size } 像素，但图集页单边最多 { $side }
    .help = 请缩小图片，或调高图集的 `max_size`（`--max-size`），最大 8192
    .explain = 经过缩放、裁剪和扩边之后，每张精灵图都必须能放进一页。
sprite-too-large_animation = `{ $sprite }` 的各帧共用 { $size } 像素的裁剪框，但图集页单边最多 { $side }
    .help = 请调高图集的 `max_size`（`--max-size`），或把 `trim` 设为 `each`
animation-split = `{ $animation }` 的各帧放不进单边 { $side } 像素的一页，已拆到多页
    .help = 请调高图集的 `max_size`（`--max-size`）；如果它们不是动画，请重命名，或把 `trim` 设为 `each`
    .explain = 尺寸相同、名称仅末尾数字不同的图片视为一个动画，表格中成对的两帧也是。引擎从同一页播放动画；拆分之后，每页只列出自己的帧。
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

## 其他工具的图集

bad-atlas = Bistro 无法读取这个图集：{ $cause }
    .explain = Bistro 能读取格式 0 到 3 的 Cocos plist，以及 hash 和 array 两种 JSON 图集；图集的图片须放在同一文件夹。
bad-atlas_plist = 这不是格式正确的 plist 文件（{ $cause }）
bad-atlas_no-frames = 这不是图集：其中没有 `frames`
bad-atlas_frame = 帧 `{ $frame }` 的尺寸或位置无效
bad-atlas_polygon = 帧 `{ $frame }` 的多边形不完整，或与帧的位置不符
    .help = 请改用矩形重新导出图集，或把原图放进 art/
bad-atlas_off-page = 帧 `{ $frame }` 超出了图片范围
    .help = 旁边的图片可能来自另一次导出
