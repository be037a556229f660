game-gold = Gold: { $gold }
game-diamonds = Diamonds: { $count }
game-large-amount = { $figures }{ $power ->
    [6] M
    [9] B
   *[12] T
}
game-invite = Invite
game-foods = Foods
game-furniture = Furniture
game-customers = Customers
game-achievements = Achievements
game-daily-tasks = Daily tasks
game-waiting = { $panel }: something to claim
game-close = Back to the restaurant
game-empty = Nothing here yet
game-welcome = Welcome!

game-go-to = Go to { $room }
game-room = Room: { $room }
game-collect = Collect { $gold } gold
game-hurry = Hurry { $dish }
game-wanted = Not on the menu: { $dish }
game-customer = { $kind } #{ $number }
game-look-at = Look at { $name }

game-buy = Buy { $name }
game-free = Free
game-owned = Owned
game-per-meal = Earns { $gold } a meal
game-tip = { $gold } in tips a meal
game-no-tip = No tip
game-per-visit = Earns { $gold } a visit

game-claim = Claim
game-claim-award = Claim { $name }
game-claimed = Claimed
game-own-item = Get { $name }
game-own-count = { $shop ->
    [foods] Dishes on the menu
    [furniture] Furniture bought
    [skins] Kinds of customer
   *[all] Things owned
}: { $count }
game-serve = Serve { $count ->
    [one] a customer
   *[other] { $count } customers
}
game-serve-guest = Serve { $guest } { $count ->
    [one] once
   *[other] { $count } times
}
game-earn = Collect { $gold } gold in all
game-invite-count = Invite { $count ->
    [one] a customer
   *[other] { $count } customers
}
game-reached = Done: { $name }!

game-full = The restaurant is full
game-cooling-down = Wait a moment before inviting again
game-short-of-gold = You need { $gold } more gold
game-short-of-diamonds = You need { $count ->
    [one] one more diamond
   *[other] { $count } more diamonds
}
game-not-reached = Not there yet. Keep going!
game-refused = That cannot be done now

play-opening = Opening the restaurant…
play-broken = This game cannot be played
play-content-only = This project is content only
    .text = Its tables, rooms and art are checked and exported, but there is no game to play: bistro.toml names none.
play-go-on = Play
play-changed = The game has changed
    .text = Your gold and progress are kept, but not everything in your save still exists.
play-damaged = Your save is damaged
    .text = A new game will start. The damaged save is kept as { $file }
play-unread = Your save cannot be read
    .text = It has been left as it is. You can play a new game, but it will not be saved.
play-in-use = This game is open in another window
    .text = That window keeps the save. You can play here too, but what you do here will not be saved.
play-unsaved = The game could not be saved
    .text = You can play on, and saving will be tried again every few seconds.
