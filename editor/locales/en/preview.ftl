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
preview-give-gold = Give gold
    .tip = Doubles the gold, and gives at least 10,000.
preview-give-diamonds = Give 100 diamonds
preview-own-everything = Own everything
preview-next-day = Next day
    .tip = Draws new daily tasks and a new guest of the day.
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
    .text = A scenario keeps the gold, what is owned and how long the game has run. The preview and balance runs can start from it.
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

preview-queueing = { $ahead ->
    [0] First in the queue
   *[other] In the queue, behind { $ahead }
}
preview-walking = Walking to { $to }
preview-leaving = Going home
preview-eating = Eating { $dish } at { $table }
preview-refusing = Wanted { $dish }, which is not owned
preview-visiting = Looking at { $decor }
preview-at = At { $here }
preview-way = At { $here }, on a { $steps }-step walk to { $to }
preview-time-left = { $seconds } s to go
preview-time-waited = Has waited { $seconds } s

preview-log = Event log
preview-log-empty = Nothing has happened yet.
preview-log-arrived = #{ $who } arrives: { $kind }
preview-log-invited = #{ $who } is invited: { $kind }
preview-log-skipped = The restaurant is full, so an arrival is lost
preview-log-queued = #{ $who } joins the queue
preview-log-took-table = #{ $who } takes { $table }
preview-log-set-off = #{ $who } sets off for { $to }
preview-log-ordered = #{ $who } orders { $dish }
preview-log-tapped = #{ $who } is hurried along
preview-log-served = #{ $who } pays { $gold }, and { $tips } in tips
preview-log-refused = #{ $who } cannot have { $dish }
preview-log-visited = #{ $who } pays { $gold } at { $decor }
preview-log-left = #{ $who } goes home
preview-log-lifted = A pile of { $gold } is picked up
preview-log-collected = { $gold } gold lands on the counter
preview-log-bought = Bought { $name }
preview-log-reached = Reached “{ $name }”
preview-log-claimed = Claimed “{ $name }”: { $gold } gold, { $diamonds } diamonds
preview-log-new-day = A new day, with new tasks
