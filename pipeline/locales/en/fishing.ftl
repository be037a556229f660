## Errors

fishing-no-rows = `{ $table }` has no rows
    .help = add one
    .explain = The fishing game needs at least one mode to play, one spawn to eat and one personality for its computer swimmers.
fishing-repeated-name = an earlier row is called `{ $name }` too
    .help = give each its own
    .explain = `--player` and goals know a personality by its `name`, and `--scenario` and goals know a mode by its `scenario`.
too-many-rivals = this mode has { $count } rivals, and may have { $max }
    .help = shorten the list
    .explain = Each id in a mode's `rivals` is one computer swimmer.
too-many-fish = this mode's room holds at most { $max } fish
    .help = lower `fish`, or give the room more water
    .explain = A room holds two fish for each cell of water that the player can swim to.
no-swimmer-start = this room has no `{ $marker }` marker
    .help = place at least one in the water, with the map's marker tool
    .explain = The player starts at a player_start marker, and the rivals at the rival_start markers, in turn.
swimmer-start-blocked = this `{ $marker }` marker is not in the water
    .help = move it, or clear its cell
    .explain = A swimmer starts on a cell that is walkable, and under no object that blocks.
swimmer-start-cut-off = no way leads from the player's start to this `{ $marker }` marker
    .help = open a way through the rock, or move the marker
    .explain = A round is played in the water that the player can swim to. A swimmer that started outside it could never be met.
bad-scenario_fishing-mode = `modes` has no id { $id }
    .help = give the id of a mode that is switched on
bad-goal_endless = “{ $mode }” never ends, so nobody wins it
    .help = choose another `scenario`, or ask for a score

## Columns

fishing-about-any-table =
    .id = Never changes once shipped
    .name = What it is called
fishing-about-modes =
    .scenario = What --scenario and goals call it
    .room = Where it is played
    .rivals = One computer swimmer each
    .fish = How many spawns are kept in the water
    .join_seconds = Between rivals on the joining screen; 0 is no such screen
    .limit_seconds = When the largest wins; 0 is no limit
    .few_left = The countdown starts when so many are left
    .return_seconds = The dead come back this often; 0 is never
    .revival = Whether an advertisement revives the player
    .growth = Cells of radius for each unit of the score's square root
    .hunger = The share of its score that a swimmer loses each second
    .tail = The most eaten fish that follow as a tail
    .followers = The followers of each swimmer
fishing-about-spawns =
    .icons = Its pictures, facing right; each school has one
    .chance = Percent of all spawns; the column adds up to 100
    .effect = What eating it does, besides its size
    .size = Added to the eater's score; below 0 it is harmful
    .speed = What a boost multiplies speed by
    .seconds = How long a boost or a shield lasts
    .stay_seconds = When it vanishes; 0 is never
    .radius = In cells
    .swim_speed = Cells a second
    .school = The chance that it joins a school, from 0 to 1
fishing-about-rivals =
    .personality = How it swims
    .skin = How it looks
fishing-about-personalities =
    .name = What --player and goals call it
    .kind = What it does while nothing threatens it
    .sight = How many cells away it sees food and prey
    .fear = It flees from a larger swimmer within so many cells
    .reaction_seconds = Between its looks round
    .flee_seconds = How long it keeps fleeing
    .chase_seconds = When it gives up a chase
    .rest_seconds = How long it then starts no other
    .effort = Its share of a person's speed, from 0 to 1
    .care = How often it minds harmful fish and tails, from 0 to 1
fishing-about-skins =
    .frames = Its pictures as it swims, facing right
    .bite = Its picture as it eats
    .follower = The small picture of its followers
fishing-about-settings =
    .start_score = A new swimmer's score
    .start_shield_seconds = The shield on a swimmer that starts or comes back
    .min_radius = A swimmer's radius at a score of 0, in cells
    .max_radius = The radius at which it stops growing
    .speed = Cells a second, for the smallest swimmer
    .large_speed = Cells a second, for the largest
    .turn_seconds = From rest to full speed
    .eater_share = The share of the loser's score that its eater gains
    .gold_share = The share of it that scatters as gold fish
    .gold_fish = The most gold fish from one loser
    .gold_seconds = When gold fish vanish
    .countdown_seconds = The length of the countdown
    .revival_share = The share of its score that a revived player keeps
    .tail_gap = Cells between the fish of a tail
    .follower_radius = A follower's radius, in cells
    .follower_speed = Its top speed, as a multiple of its leader's
    .follower_sight = How many cells away it sees
    .follower_range = How many cells from its leader it still goes for food and prey
    .follower_score = The score that changes sides when one is caught
    .seek = The weight of making for food
    .flee = The weight of keeping from larger crowds and harmful fish
    .arrive = The weight of coming to rest behind the leader
    .wander = The weight of drifting at random
    .pursuit = The weight of chasing a smaller crowd
    .alignment = The weight of swimming as the neighbours do
    .cohesion = The weight of making for their middle
    .separation = The weight of keeping from them
    .max_force = The cap on the forces' sum, in cells a second each second
    .lead_seconds = The most time by which a pursuer aims ahead
    .gold_sprite = A gold fish, facing right

## Balance

fishing-score = Score
fishing-rank = Rank
fishing-kills = Rivals beaten
fishing-deaths = Deaths
fishing-spawned = Spawned
    .one = Spawned: { $name }
fishing-heat = Where swimmers die
    .legend = Deaths
fishing-death =
    .eaten = In { $share } of its deaths, the player is eaten.
    .tail = In { $share } of its deaths, the player hits a tail.
    .harm = In { $share } of its deaths, harmful fish take the player's last points.
fishing-milestone =
    .win = Win the round
    .score = Have this score
    .kills = Beat this many rivals
    .deaths = Die this many times
fishing-reach =
    .win = win “{ $mode }”
    .score = score { $count } in “{ $mode }”
    .kills = beat { $count ->
        [one] a rival
       *[other] { $count } rivals
    } in “{ $mode }”
    .deaths = die { $count ->
        [one] once
       *[other] { $count } times
    } in “{ $mode }”

## Sounds

sounds-of-fishing =
    .eat = Played when the player eats a fish
    .gold = Played when the player eats a gold fish, or catches a follower
    .hurt = Played when the player touches a harmful fish, or loses a follower
    .powerup = Played when the player takes a boost or a shield
    .gulp = Played when the player beats a rival
    .tick = Played as each rival joins, and at each second of the countdown
    .win = Played when the player wins
    .lose = Played when the player dies or loses
