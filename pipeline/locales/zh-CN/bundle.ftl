bundle-progress = 正在构建
bundle-watching = 正在监视文件变化。按 Ctrl+C 停止。
bundle-built = 已构建版本 { $version }，位于 { $folder }
bundle-main = 主包
bundle-sub = 分包 { $name }
bundle-remote = 远程资源
bundle-total = 总包体
bundle-files = { $count } 个文件
bundle-files-of-budget = { bundle-files }，占 { $budget } 的 { $percent }%
bundle-largest = 最大的文件：{ $path }，{ $size }
bundle-left-out = 因已关闭或仅供服务端而未打包：{ $sprites } 张图片，{ $assets } 个资源文件
bundle-downloads =
    { $count ->
        [0] 玩家无需下载任何文件。
       *[other] 玩家需要下载 { bundle-files }，共 { $size }：
    }
bundle-verified = 版本 { $version } 完好：{ bundle-files }，共 { $size }。

## 构建

bad-output = 这个文件夹不是空的，里面也不是资源包，因此不会被替换
    .help = 请自行清空，或用 `--out` 另选一个文件夹
    .explain = 构建会替换整个输出文件夹。为避免丢失文件，它必须不存在、为空或是旧的资源包，并且不能与项目的源文件重叠。
bad-output_sources = 资源包不能放在项目自己的文件当中
    .help = 请用 `--out` 另选一个文件夹
bad-output_file = 这是文件，不是文件夹
bad-output_holds = 这个文件夹里有 `{ $name }`，因此不会被替换
    .help = 请构建到它的子文件夹中
bad-output_newer = 这个文件夹里是更新格式的资源包，因此不会被替换
    .help = 请升级 Bistro，或用 `--out` 另选一个文件夹
bad-output_client = 类型和 Schema 不能放在资源包里面
    .help = 请选择资源包旁边的文件夹
bad-output_own-file = 这个文件不是 Bistro 生成的，因此不会被替换
    .help = 请将它改名，或为生成的代码另选一个文件夹
bad-bundle-path = 有些系统无法保存名为 `{ $path }` 的文件
    .help = 请重命名：不要包含 \ : * ? " < > |，也不要以点或空格结尾
    .explain = 资源包会被复制到服务器和手机上，所以每个文件名都必须在所有系统上合法且互不冲突。
bad-bundle-path_clash = `{ $path }` 和 `{ $other }` 在 Windows 和 macOS 上是同一个文件
    .help = 请重命名其中一个
version-not-raised = 自版本 { $earlier } 以来有 { $count } 个文件变化，但本次构建的版本是 { $version }：{ $files }
    .help = 请在 bistro.toml 中设置 `version = { $next }`，或使用 `--version { $next }`
    .explain = 玩家的客户端只会更新到更高的版本。内容变了而版本号不变，玩家就收不到更新。
version-not-raised_lower = 本次构建的版本是 { $version }，低于旧资源包的 { $earlier }
    .help = 请在 bistro.toml 中设置 `version = { $earlier }`，或使用 `--version { $earlier }`

## 分包

over-budget = 主包为 { $size }，比 { $budget } 的上限多出 { $excess }；最大的文件是 { $largest }
    .help = 请在 [packages] 下把文件移到分包或 `remote`，为图集设置 `colors`，或去掉 `--fast` 再构建
    .explain = 主包、各个分包和总包体都有大小上限，在 bistro.toml 的 [packages] 下设置。默认采用微信小游戏的限制：主包 4 MB，总计 20 MB。远程资源不计入。
over-budget_sub = 分包 { $name } 为 { $size }，比 { $budget } 的上限多出 { $excess }；最大的文件是 { $largest }
    .help = 请把文件移到其他包或 `remote`，或为图集设置 `colors`
over-budget_total = 总包体为 { $size }，比 { $budget } 的上限多出 { $excess }；最大的文件是 { $largest }
    .help = 请把文件列入 [packages] 的 `remote`，或为图集设置 `colors`
bad-package = `{ $pattern }` 不是有效的匹配模式：{ $cause }
    .explain = bistro.toml 的 [packages] 用 `assets/music/**` 这样的模式把每个文件分到一个包里，并用 "4 MB" 这样的写法设置上限。
bad-package_size = `{ $text }` 不是有效的大小
    .help = 请写成 "4 MB" 或 "512 KB" 这样
bad-package_name = `{ $name }` 不能用作分包的名称
bad-package_overlap = `{ $path }` 同时匹配 { $first } 和 { $second } 的模式
    .help = 请缩小模式的范围，使每个文件只属于一个包
unused-pattern = 资源包中没有文件匹配 `{ $pattern }`
    .help = 模式匹配的是资源包内的路径，例如 `atlas/rooms-*` 或 `assets/music/**`
    .explain = [packages] 下的某个模式没有匹配到任何文件，本想分出去的文件仍在主包里。

## 读取资源包

bad-manifest = 这不是资源包的清单：{ $cause }
    .explain = manifest.json 记录资源包的格式和版本，并逐一列出其余文件在包内的路径、大小和 MD5。
bad-manifest_path = `{ $path }` 不是资源包内部的路径
bad-manifest_twice = `{ $path }` 被列出了两次，或者就是清单本身
bad-manifest_md5 = `{ $path }` 的 MD5 不是 32 位十六进制数
newer-bundle = 这个资源包的格式是 { $found }，而当前版本的 Bistro 只能读取格式 { $known }
    .help = 请升级 Bistro
    .explain = 这个资源包由更新版本的 Bistro 构建，当前版本不会改动它。
bundle-mismatch = 文件的 MD5 是 { $found }，但清单中是 { $listed }
    .help = 请重新构建或复制资源包；会转换换行符的工具也会造成这种情况
    .explain = 资源包里的文件必须与清单完全一致，大小和 MD5 也要相符。
bundle-mismatch_size = 文件有 { $found } 字节，但清单中是 { $listed }
    .help = 请重新构建或复制资源包；会转换换行符的工具也会造成这种情况
bundle-mismatch_missing = 清单列出了这个文件，但它不存在
bundle-mismatch_link = 这是链接或设备，不是资源包中的文件
bundle-mismatch_unlisted = 清单中没有这个文件
