## 网页版和微信小游戏

content-only_site = 这个项目没有指定游戏，因此没有可玩的内容
    .help = 请在 bistro.toml 里写上 `game`，或用 `bistro build` 只构建内容
no-web-rules = 此版本的 Bistro 无法在浏览器或微信中运行 `{ $game }`
    .explain = 游戏在编辑器之外运行，靠的是编译成 WebAssembly 的规则，而 Bistro 没有这个游戏的规则。
no-save-key = 玩家的存档按项目名称保存，如果改了名又换了网址，就会找不到
    .help = 请在 bistro.toml 的 `name` 下加上 `save_key = { $key }`
    .explain = 玩家的存档按项目的 `save_key` 保存；没有它时按项目名称保存。有了它，项目就可以随意改名。
no-save-key_moved = 上一次构建把玩家的存档存在另一个名称下，换了网址后这次构建会找不到它们
    .help = 如果只是改了项目名称，请在 bistro.toml 的 `name` 下加上 `save_key = { $key }`；否则请删除上一次的构建
not-uploaded = 微信不会上传 `{ $path }` 这种后缀的文件
    .help = 请转换格式，例如 .png、.mp3 或 .ttf，或把它列在 [packages] 的 `remote` 下
    .explain = 微信只上传后缀在白名单里的文件。其他文件在开发者工具里可用，到了手机上就会缺失。
bad-wechat-id = `appid` 不是小游戏的 AppID
    .help = AppID 是 `wx` 加 16 个字符；AppSecret 绝不能写进项目
    .explain = bistro.toml 的 [wechat] 填写微信公众平台分配给小游戏的 ID。只想在开发者工具里试玩，可以不填。
bad-wechat-id_ad = `ad_unit` 不是广告位 ID
    .help = 它形如 `adunit-0123456789abcdef`
over-budget_wechat = 主包连同播放器和规则为 { $size }，比微信 { $budget } 的限制多出 { $excess }；最大的文件是 { $largest }
    .help = 请在 [packages] 下把文件移到分包，为图集设置 `colors`，或去掉 `--fast` 再构建
over-budget_wechat-total = 总包体为 { $size }，比微信 { $budget } 的限制多出 { $excess }；最大的文件是 { $largest }
    .help = 请为图集设置 `colors`，构建更低的画质档，或缩短音乐

## 本地服务

cannot-serve = 无法监听端口 { $port }：{ $cause }
    .help = 请用 `--port` 另选一个端口
    .explain = 游戏通过这台电脑的一个端口提供，这个端口必须空闲。
cannot-serve_in-use = 端口 { $port } 已被其他程序占用，可能是另一个 Bistro
    .help = 请关闭那个程序，或用 `--port` 另选一个端口
match-differs = 联机对局中，两台设备的游戏在第 { $second } 秒不一致，对局已停止
    .help = 要查看分歧所在，请在项目文件夹中运行：bistro replay { $first } { $other }
    .explain = 联机对局中，每台设备按相同的规则执行相同的指令，并且每秒比对一次哈希。不一致说明规则有缺陷，或页面被改动过。双方的录像都会保留。
match-differs_no-room = 联机对局出现不一致，但本次服务保留的录像已经太多
    .help = 请停止服务后重新开始
serve-for-a-phone = 要在手机上玩，请加上 --lan。
serve-scan = 请用同一网络中的手机扫码。任何知道这个地址的人都可以玩。
serve-no-network = 这台电脑没有连接网络，手机无法访问。
serve-also-at = 在这台电脑的另一个网络上：{ $address }
serve-updated =
    { $pages ->
        [0] 已更新。没有打开的页面。
       *[other] 已更新 { $pages } 个打开的页面。
    }
serve-more-errors = ……还有 { $count } 个。
serve-details-withheld = 详情请在运行 Bistro 的电脑上查看。
