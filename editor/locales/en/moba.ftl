moba-same-match = Set the match up again
moba-next-match = Go to the next match
moba-log =
    .who = { $side ->
        [blue] Blue { $name }
        [red] Red { $name }
       *[other] { $name }
    }
    .began = “{ $map }” begins
    .computer = The computer plays { $hero }
    .person = A person plays { $hero }
    .wave = Wave { $number } sets out
    .struck = { $hero } strikes
    .cast = { $hero } casts { $skill }
    .slain = { $by } kills { $victim }
    .fell = { $by } kills { $hero } at { $at }
    .tower = { $by } destroys the tower at { $at }
    .returned = { $hero } returns
    .levelled = { $hero } reaches level { $level }
    .bought = { $hero } buys { $item }
    .sold = { $hero } sells { $item }
    .found = { $hero } finds { $item }
    .ended = { $winner ->
        [blue] Blue wins
        [red] Red wins
       *[other] Nobody wins
    }
