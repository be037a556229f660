## Builds for the web and for WeChat

content-only_site = this project names no game, so there is nothing to play
    .help = name its `game` in bistro.toml, or build only its content with `bistro build`
no-web-rules = this version of Bistro cannot play `{ $game }` in a browser or in WeChat
    .explain = A game is played outside the editor by its rules compiled to WebAssembly, and Bistro has none for this game.
no-save-key = players' saves are kept under the project's name, so a new name at a new address would lose them
    .help = add `save_key = { $key }` under `name` in bistro.toml
    .explain = A player's save is kept under the project's `save_key`, or under its name if it has none. With a key, the name is free to change.
no-save-key_moved = the last build kept players' saves under another name, and at a new address this one would not find them
    .help = if that was the name of the project, add `save_key = { $key }` under `name` in bistro.toml; otherwise delete that build
not-uploaded = WeChat does not upload a file with the suffix of `{ $path }`
    .help = convert it, for example to .png, .mp3 or .ttf, or list it under `remote` in [packages]
    .explain = WeChat uploads only files whose suffix is on its list. Any other works in the developer tools, and is missing on a phone.
bad-wechat-id = `appid` is not a mini game's AppID
    .help = an AppID is `wx` and 16 more characters; the AppSecret never belongs in a project
    .explain = [wechat] in bistro.toml has the ids that WeChat's console gives a mini game. Leave them out to try the game in the developer tools.
bad-wechat-id_ad = `ad_unit` is not the id of an advertisement unit
    .help = it looks like `adunit-0123456789abcdef`
over-budget_wechat = the main package is { $size } with the player and the rules, { $excess } over WeChat's limit of { $budget }; its largest files are { $largest }
    .help = move files to a sub-package under [packages], give atlases `colors`, or build without `--fast`
over-budget_wechat-total = the packages come to { $size }, { $excess } over WeChat's limit of { $budget }; the largest files are { $largest }
    .help = give atlases `colors`, build a lower tier, or shorten the music

## Serving

cannot-serve = cannot listen on port { $port }: { $cause }
    .help = choose another port with `--port`
    .explain = The game is served on one port of this computer, which must be free.
cannot-serve_in-use = port { $port } is in use by another program, perhaps another Bistro
    .help = stop that program, or choose another port with `--port`
match-differs = two devices in a match had different games at second { $second }, so it has stopped
    .help = to see where they part, run this in the project's folder: bistro replay { $first } { $other }
    .explain = In a match each device plays the same commands by the same rules, and they compare a hash each second. A difference means a fault in the rules, or a page that was tampered with. Both recordings are kept.
match-differs_no-room = a match went two ways, but too many recordings have been kept since serving began
    .help = stop serving, and start again
serve-for-a-phone = To play on a phone, add --lan.
serve-scan = Scan the code with a phone on the same network. Anyone who has this address can play.
serve-no-network = This computer is on no network, so a phone cannot reach it.
serve-also-at = On another of this computer's networks: { $address }
serve-updated =
    { $pages ->
        [0] Updated. No page is open.
        [one] Updated 1 open page.
       *[other] Updated { $pages } open pages.
    }
serve-more-errors = …and { $count } more.
serve-details-withheld = The details are on the computer that runs Bistro.
