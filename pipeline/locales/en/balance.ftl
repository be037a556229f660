## Problems

bad-scenario = this scenario is wrong: { $cause }
    .help = its keys are gold, diamonds, foods, furniture, skins and running_for
    .explain = A scenario is a TOML file. `gold` and `diamonds` are whole numbers; `foods`, `furniture` and `skins` are lists of ids or "all"; `running_for` is a duration such as "20m".
stale-scenario = this scenario owns { $table } { $ids }, which that table does not have
    .help = remove the id, or save the scenario again from the preview
    .explain = The scenario names a row that no longer exists. It still plays, without that row.
unknown-player = there is no player named `{ $name }`
    .help = the players are { $known }
    .explain = The built-in players are idle, active and casual. Each row of the `players` table adds one more.
unknown-scenario = there is no scenario named `{ $name }`
    .help = { $count ->
        [0] a scenario is a file scenarios/NAME.toml, and this project has none
       *[other] the scenarios are { $known }
    }
    .explain = A scenario is a file scenarios/NAME.toml, and is named without the folder or the extension.
bad-goal = this goal has no time
    .help = give it `within`, `not_before` or both, such as within = "5m"
    .explain = A pacing goal in bistro.toml cannot be judged as it is written. Only `bistro check`, `bistro tune` and the Balance panel look at goals.
bad-goal_window = `not_before` is later than `within`
bad-goal_percent = `percent` must be above 0 and at most 100
bad-goal_runs = `runs` must be from 1 to { $most }
bad-goal_id = this goal waits for { $table } { $id }, which does not exist
bad-goal_count = this goal waits for { $count }, and the game has only { $most }
goal-missed = the goal “{ $goal }” is missed: { $how }
    .help = `bistro tune` looks for prices that meet it, and `bistro simulate --runs 50` shows the pacing
    .explain = Simulated players played the game, and too few of them got there within the goal's window. A missed goal fails `bistro check`, but never a build or the preview.
nothing-to-tune = this project has no pacing goals
    .help = `bistro tune --help` shows what to add to bistro.toml
    .explain = Tuning needs at least one [[goals]] entry to aim for, and a [[tune.prices]] entry that says which prices may change.
nothing-to-tune_prices = no price may be changed
    .help = list some under [[tune.prices]], such as table = "furniture"
bad-tune-rule = no multiple of `round_to` lies between this rule's `min` and `max`
    .explain = A [[tune.prices]] entry in bistro.toml names a row that does not exist, or leaves no price to choose.
bad-tune-rule_id = this rule names { $table } { $id }, which does not exist
bad-tune-rule_first = this rule names the first row of { $table }, which a game starts with and never buys
scenario-too-long = more than { $limit } customers would arrive in this time
    .help = shorten `running_for`
    .explain = A scenario's past is really played, before every run, so it is limited to three million arrivals.
price-not-tuned = this price is left as it is, since its cell cannot be written
    .explain = Tuning never replaces a formula, and cannot write to .xls, .xlsb or .ods files.
goals-conflict = the goal “{ $goal }” conflicts with { $others }: no allowed prices were found that meet them together
    .help = widen one of their windows, or allow more prices to change
    .explain = The search found no prices, within the limits of [[tune.prices]], under which all the goals hold. It names the fewest goals that stand in each other's way.
goals-conflict_alone = no allowed prices were found that meet the goal “{ $goal }”, even on its own
    .help = widen its window or the limits under [[tune.prices]], or change incomes
goals-conflict_luck = the goal “{ $goal }” can be met on its own seeds, but not on fresh ones
    .help = runs vary more than its window allows: widen it, or lower `percent`
recording-too-long = a recording can hold at most { $limit } of play
    .help = shorten --for, or leave out --record
    .explain = A recording keeps a hash for every second in which something happened, so its length is limited.
damaged-game-file = this file is damaged, or is not the right kind: { $cause }
    .explain = A save, a recording or a file of a bundle could not be read. Bistro leaves it as it is.
damaged-game-file_impossible = this file is damaged: no game could have written what it has under `{ $key }`
newer-game-file = this file has format { $found }, and this Bistro reads up to format { $known }
    .help = install a newer Bistro
    .explain = The save, recording or bundle was made by a later version of Bistro. This version leaves it alone.
gone-from-content = { $table } { $id } no longer exists, so the game goes on without it
    .explain = The content has changed since the game was saved. Gold, and every purchase and achievement that still exists, are kept.
gone-from-content_room = the room { $room } no longer exists; its gold is at the entrance
gone-from-content_other = something in the saved game no longer exists

## The players table

about-players =
    .name = What goals and --player call this player
    .look_seconds = Seconds between looks at the game; 0 never looks
    .open_minutes = Minutes the game stays open at a time; 0 is never closed
    .closed_minutes = Minutes it is closed in between
    .strategy = What to save up for: cheapest, payback or random
    .chance = At each look, the chance (0 to 1) to { $action }
    .seconds = Seconds it takes to { $action }
    .claim = claim an award
    .collect = collect a pile
    .buy = buy
    .tap = tap a bubble
    .invite = invite a customer

## Durations

balance-not-a-span = expected a duration such as 90s, 15m, 2h or 7d, of at most 3650d
balance-scenario-too-long = `running_for` may be at most { $limit }
balance-days = { $count }d
balance-hours = { $count }h
balance-minutes = { $count }m
balance-seconds = { $count }s
balance-never = never
balance-not-yet = not yet

## The lab

balance-progress-runs = Playing
balance-progress-tuning = Trying prices
balance-wrote = Wrote { $file }
balance-headline = { $runs ->
        [one] One run
       *[other] { $runs } runs
    } of { $length }, played by { $player }.
balance-headline-closed = { $runs ->
        [one] One run
       *[other] { $runs } runs
    } of { $length }, played by { $player }, who has the game open for { $open }.
balance-run = Seed { $seed }: { $counts }; { $gold }. Hash { $hash }.
balance-run-counts = { $arrived } arrived, { $served } served, { $refused } refused
balance-run-gold = { $wallet } gold in hand, { $uncollected } uncollected
balance-figures = Figures
balance-purchases = Purchases
balance-achievements = Achievements
balance-when = when
balance-payback = pays back in
balance-unreached = { $count } not reached in any run.
balance-source-dishes = dishes
balance-source-tables = tables
balance-source-tips = tips
balance-source-decor = decor
balance-source-awards = awards
balance-served = Meals served
balance-gold-per-minute = Gold a minute
balance-gold-from = Gold a minute from { $source }
balance-table-use = Table use
balance-queue-time = Mean time in the queue
balance-refusals = Orders refused
balance-lost-arrivals = Arrivals lost to the cap
balance-longest-wait = Longest wait with nothing to buy
balance-owns-everything = Owns everything after
balance-bottleneck-menu = The menu is the bottleneck: { $refused } of orders are for dishes that the player does not own.
balance-bottleneck-tables = Tables are the bottleneck: they are taken { $used } of the time, and a customer queues for { $wait }.
balance-bottleneck-cap = The customer cap is the bottleneck: { $lost } of arrivals are turned away, while tables are taken only { $used } of the time.
balance-bottleneck-arrivals = Arrivals are the bottleneck: almost everyone who comes gets in, and tables are taken { $used } of the time.
balance-report-title = { $project } balance report
balance-report-legend = Bands and bars run from p10 to p90; lines and dots are the median.
balance-chart-income = Gold a minute by source, over the time played
balance-chart-purchases = Purchases made, over the time played
balance-chart-wallet = Gold in hand, over the time played
balance-chart-achievements = When each achievement is reached
balance-chart-unlocks = When each item is bought

## Goals

balance-goal = { $percent }% of { $player } players { $reach } { $window }
balance-window-within = within { $last }
balance-window-not-before = no sooner than { $first }
balance-window-both = within { $last }, and not before { $first }
balance-reach-tables = own { $count ->
        [one] a table
       *[other] { $count } tables
    }
balance-reach-decor = own { $count ->
        [one] a piece
       *[other] { $count } pieces
    } of decor
balance-reach-foods = own { $count ->
        [one] a dish
       *[other] { $count } dishes
    }
balance-reach-skins = own { $count ->
        [one] one kind
       *[other] { $count } kinds
    } of customer
balance-reach-served = serve { $count ->
        [one] a meal
       *[other] { $count } meals
    }
balance-reach-earned = collect { $count } gold
balance-reach-everything = own everything
balance-reach-achievement = reach { $name }
balance-reach-item = own { $name }
balance-met = { $share } of runs are in time, and the median takes { $median }
balance-met-later = { $share } of runs are in time, and the median takes more than { $time }
balance-missed-late = { $share } of runs are in time; it takes { $time } for { $percent }% to get there, which is { $by } too late
balance-missed-early = { $share } of runs are in time; { $percent }% take at least { $time }, which is { $by } too soon
balance-missed-never = { $share } of runs are in time; even after { $time }, fewer than { $percent }% have got there
balance-missed-scattered = { $share } of runs are in time, not { $percent }%; they spread from { $first } to { $last }

## Tuning

balance-tune-before = At the present prices:
balance-tune-changes = New prices:
balance-tune-after = At the new prices, on fresh seeds:
balance-tune-nothing = Every goal is met, so no price needs to change.
balance-tune-hint = Nothing was changed. `bistro tune --write` saves these prices.
balance-tune-saved = Saved { $count ->
        [one] 1 price
       *[other] { $count } prices
    }.

## Replays

balance-replay-same = Every hash matches for { $length }. Hash { $hash }.
balance-replay-both-same = The recordings are the same for all { $length }.
balance-replay-unverified = Played { $length }, unverified: it was recorded under another version of the rules. Hash { $hash }.
balance-replay-differs = The games first differ at second { $second } ({ $time }), in: { $fields }
balance-replay-content-changed = The gameplay content has changed since this was recorded.
balance-replay-other-rules = They were recorded under different rules, so their hashes cannot be compared.
balance-replay-other-content = They were recorded on different gameplay content.
