## Problems

bad-scenario = this scenario is wrong: { $cause }
    .help = “Save this moment as a scenario” in the preview writes one to start from
    .explain = A scenario is a TOML file that says where a game starts. Each game has its own keys, which its page of the manual lists.
unknown-player = there is no player named `{ $name }`
    .help = the players are { $known }
    .explain = Each game has a few built-in players. Each row of the `players` table adds one more.
unknown-scenario = there is no scenario named `{ $name }`
    .help = { $count ->
        [0] a scenario is a file scenarios/NAME.toml, and this project has none
       *[other] the scenarios are { $known }
    }
    .explain = A scenario is a file scenarios/NAME.toml, and is named without the folder or the extension. A game with stages has one for each.
too-many-players = this game takes { $sides ->
        [one] one player
       *[other] at most { $sides } players, one for each side
    }
    .explain = Computer players are given once a side, in the order of the game's sides.
nothing-to-own = this game has nothing to buy
    .help = leave out --own
    .explain = `--own all` starts each run with everything bought, in a game that has shops.
bad-goal = this goal has no time
    .help = give it `within`, `not_before` or both, such as within = "5m"
    .explain = A pacing goal in bistro.toml cannot be judged as it is written. Only `bistro check`, `bistro tune` and the Balance panel look at goals.
bad-goal_window = `not_before` is later than `within`
bad-goal_percent = `percent` must be above 0 and at most 100
bad-goal_max-percent = `max_percent` must be from `percent` to 100
bad-goal_runs = `runs` must be from 1 to { $most }
bad-goal_id = this goal waits for { $table } { $id }, which does not exist
goal-missed = the goal “{ $goal }” is missed: { $how }
    .help = `bistro tune` looks for numbers that meet it, and `bistro simulate --runs 50`, with the goal's --player, shows the pacing
    .explain = Simulated players played the game, and too few of them got there within the goal's window. A missed goal fails `bistro check`, but never a build or the preview.
goal-missed_untuned = the goal “{ $goal }” is missed: { $how }
    .help = `bistro simulate --runs 50`, with the goal's --player and --scenario, shows how the runs go
nothing-to-tune = this project has no pacing goals
    .help = `bistro tune --help` shows what to add to bistro.toml
    .explain = Tuning needs at least one [[goals]] entry to aim for, and a [[tune.cells]] or [[tune.prices]] entry that says which numbers may change.
nothing-to-tune_numbers = no number may be changed
    .help = list some under [[tune.cells]] or [[tune.prices]]; `bistro tune --help` shows how
bad-tune-rule = no multiple of `round_to` that its cell can hold lies between this rule's `min` and `max`
    .explain = A [[tune.cells]] or [[tune.prices]] entry in bistro.toml names something that is not a number, or leaves no number to choose.
bad-tune-rule_number = `{ $name }` holds no number to tune
bad-tune-rule_id = this rule names { $table } { $id }, which does not exist
bad-tune-rule_table = the game sells nothing from `{ $table }`
bad-tune-rule_first = this rule names the first row of { $table }, which a game starts with and never buys
price-not-tuned = this number is left as it is, since its cell cannot be written
    .help = if it is a formula, name a cell that it reads under [[tune.cells]]
    .explain = Tuning never replaces a formula, and cannot write to .xls, .xlsb or .ods files.
goals-conflict = the goal “{ $goal }” conflicts with “{ $other }”: too many of the runs that meet one must miss the other, whatever the numbers are
    .help = change one of their windows or shares
    .explain = Both goals are about the same players, and getting to one's milestone means having got to the other's. Their windows, or their shares, exclude each other.
tune-none-found = none found: the closest numbers that were tried still miss { $goals }
    .help = start from other numbers, let more of them change or widen their limits, or widen a window
    .explain = The search found no numbers, within the limits under [tune], that meet every goal. It tries only some, so such numbers may still exist.
tune-none-found_luck = none found: numbers that meet every goal on its own seeds miss { $goals } on fresh ones
    .help = runs vary more than the goal allows: widen it, or give it more `runs`
recording-too-long = a recording can hold at most { $limit } of play
    .help = shorten --for, or leave out --record
    .explain = A recording keeps a hash for every second in which something happened, so its length is limited.

## Durations

balance-not-a-span = expected a duration such as 90s, 15m, 2h or 7d, of at most 3650d
balance-days = { $count }d
balance-hours = { $count }h
balance-minutes = { $count }m
balance-seconds = { $count }s
balance-never = never

## The lab

balance-progress-runs = Playing
balance-progress-tuning = Tuning
balance-wrote = Wrote { $file }
balance-headline = { $runs ->
        [one] One run
       *[other] { $runs } runs
    } of { $length }, played by { $player }.
balance-headline-closed = { $runs ->
        [one] One run
       *[other] { $runs } runs
    } of { $length }, played by { $player }, who has the game open for { $open }.
balance-headline-matches = { $runs ->
        [one] One match
       *[other] { $runs } matches
    } of at most { $length }, played by { $player }.
balance-run = Seed { $seed }: { $how }. Hash { $hash }.
balance-run-won = { $side } won after { $time }
balance-run-lasted = it lasted { $time }
balance-run-undecided = nobody had won after { $time }
balance-wins = Wins: { $shares }.
balance-wins-of = Wins of { $side }
balance-level = Level
balance-level-wins = Wins
balance-by-level = How often each level beats { $rival }, in { $runs } matches each
balance-match-length = Length of a match
balance-chart = { $title }, over the time played
balance-figures = Figures
balance-when = when
balance-payback = pays back in
balance-no-gain = no gain
balance-pays-offline = pays while away
balance-lowers-income = lowers income
balance-losing = These purchases lower the income: { $names }.
balance-day = Day
balance-day-means = { $title } and its sources are means, so that they add up. The rest are medians.
balance-day-chart = { $title }, day by day
    .seconds = { $title } in seconds, day by day
balance-unreached = { $count } not reached in any run.
balance-report-title = { $project } balance report
balance-report-legend = Bands and bars run from p10 to p90; lines and dots are the median; stacked sources are means.

## Goals

balance-goal = { $share } of { $player } players { $reach } { $window }
balance-goal-against = { $goal }, against { $others }
balance-share-between = { $least } to { $most }%
balance-share-at-most = at most { $most }%
balance-window-within = within { $last }
balance-window-not-before = no sooner than { $first }
balance-window-both = within { $last }, and not before { $first }
balance-met = { $share } of runs are in time, and the median takes { $median }
balance-met-later = { $share } of runs are in time, and the median takes more than { $time }
balance-met-at-all = { $share } of runs get there
balance-missed-few = only { $share } of runs get there, and it asks for { $percent }%
balance-missed-many = { $share } of runs get there, and it allows { $most }%
balance-missed-late = { $share } of runs are in time; for { $percent }% to get there takes { $by } longer than the limit of { $time }
balance-missed-early = { $share } of runs are in time; { $percent }% take at least { $time }, which is { $by } too soon
balance-missed-never = { $share } of runs are in time; even after { $time }, fewer than { $percent }% have got there
balance-missed-scattered = { $share } of runs are in time, not { $percent }%; they spread from { $first } to { $last }

## Tuning

balance-tune-before = At the present numbers:
balance-tune-changes = New numbers:
balance-tune-after = At the new numbers, on fresh seeds:
balance-tune-closest = The best numbers so far:
    .after = At those numbers:
balance-tune-nothing = Every goal is met, so no number needs to change.
balance-tune-hint = Nothing was changed. `bistro tune --write` saves these numbers.
balance-tune-stopped = The search was stopped. Its numbers are not confirmed, and nothing was changed.
balance-tune-saved = Saved { $count ->
        [one] 1 number
       *[other] { $count } numbers
    }.

## Replays

balance-replay-same = Every hash matches for { $length }. Hash { $hash }.
balance-replay-both-same = The recordings are the same for all { $length }.
balance-replay-unverified = Played { $length }, unverified: it was recorded under another version of the rules. Hash { $hash }.
balance-replay-differs = The games first differ at second { $second } ({ $time }), in: { $fields }
balance-replay-content-changed = The gameplay content has changed since this was recorded.
balance-replay-other-rules = They were recorded under different rules, so their hashes cannot be compared.
balance-replay-other-content = They were recorded on different gameplay content.

side-left = left
side-right = right
side-player = player
side-players = players
side-enemies = enemies
side-red = red
side-blue = blue
