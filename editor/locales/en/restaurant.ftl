preview-give-gold = Give gold
    .tip = Doubles the gold, and gives at least 10,000.
preview-give-diamonds = Give 100 diamonds
preview-own-everything = Own everything
preview-next-day = Next day
    .tip = Draws new daily tasks and a new guest of the day.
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
