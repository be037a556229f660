balance-player = Simulated player
balance-scenario = Runs start from
balance-length = Length of a run
balance-how-many = Number of runs
balance-run-count = { $count } runs
balance-playing = Simulated players are at it…
balance-heat = Heat map of these runs
    .tip = Shades each cell of the map by how often this happens there in these runs, and keeps up as you paint.
balance-no-charts = This game has no charts
balance-column-winner = Winner
balance-page-charts = Charts
balance-page-runs = Runs

balance-medians = Medians
balance-medians-against-saved = Medians: saved → now
balance-spread = p10 { $first }, p90 { $last }
balance-band = The line is the median run, and the band runs from p10 to p90.
balance-saved = as saved
balance-total = in all
balance-median = median

balance-column-name = Name
balance-column-when = When, within { $length }
balance-column-median = Median
balance-column-change = Since saved
balance-column-never = Never
balance-column-payback = Pays back
balance-none-left = These runs have nothing of this kind to wait for
balance-later = { $by } later
balance-sooner = { $by } sooner
balance-was = was { $time }
balance-new = new
balance-watch = Watch seed { $seed } in the preview

balance-goals = Goals
balance-goals-met = Goals: { $met } of { $count } met
balance-no-goals = None yet. A goal says what share of players get how far, and how soon. It is a [[goals]] entry in bistro.toml.
balance-add-goal = Open bistro.toml
balance-goal-met = Met
balance-goal-missed = Missed
balance-goal-was-met = The saved project meets it.
balance-goal-was-missed = The saved project misses it.

balance-tune = Tune prices…
    .tip = Searches the prices that bistro.toml lets it change until the goals hold, and shows you the changes first.
    .title = Tune prices
balance-tune-searching = Trying prices…
balance-tune-broken = Mend the project's errors first.
balance-tune-not-needed = Every goal is met already, so no price needs to change.
balance-tune-found = These prices meet every goal. Undo takes them all back.
balance-tune-confirmed = Confirmed on fresh seeds
balance-tune-apply = Apply these prices
balance-tune-close = Close
balance-tune-step = Tune { $count ->
    [one] a price
   *[other] { $count } prices
}
