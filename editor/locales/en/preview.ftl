preview-play-or-pause = Pause or play
preview-play = Play
preview-pause = Pause
preview-step-back = Step back
    .tip = Goes back to the last thing that happened.
preview-step = Step forward
    .tip = Plays up to the next thing that happens.
preview-slower = Play slower
preview-faster = Play faster
preview-speed = Speed
preview-timeline = Timeline
preview-in-the-past = Replaying what was played, up to { $end }. Do anything in the game to go another way from here.
preview-restart = Restart the game
    .tip = Starts again from the chosen scenario and seed.
preview-scenario = Start from
preview-new-game = New game
preview-seed = Seed
    .tip = The seed. With the same seed and the same taps, the game goes the same way.
preview-player = Who plays
preview-you = You
preview-cheats = Shortcuts for testing
preview-files = Scenarios and recordings

preview-last-good = Playing the last good build: the project has { $count ->
    [one] an error
   *[other] { $count } errors
}.
preview-not-yet = Nothing to play yet
    .text = The game starts by itself once { $count ->
        [one] the error is
       *[other] the { $count } errors are
    } mended.
preview-show-problems = Show problems
preview-news = Preview: { $first }{ $more ->
    [0] { "" }
   *[other] { " " }(and { $more } more)
}

preview-save = Save
preview-open = Open
preview-replaces = This replaces { $file }.
preview-save-scenario = Save this moment as a scenario…
    .title = Save as a scenario
    .text = A scenario keeps how far the game has come, and not each thing that is moving. The preview and balance runs can start from it.
preview-scenario-name = Scenario name
preview-scenario-bad-name = That cannot be the name of a file on every system.
preview-scenario-step = Save scenario { $name }
preview-save-recording = Save a recording…
    .title = Save a recording
    .text = It holds the whole timeline, from the last restart or edit. “bistro replay” plays it again and checks it.
preview-open-recording = Open a recording…
    .title = Open a recording
preview-recording-file = Recording file
preview-recording-saved = Saved the recording to { $file }
preview-recording-differs = on this content the recording goes another way at { $time } ({ $fields })
preview-recording-unverified = the recording was made under other rules, so it plays unverified

preview-log = Event log
preview-log-empty = Nothing has happened yet.
