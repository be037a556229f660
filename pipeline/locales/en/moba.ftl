## Errors

no-matches = `matches` has no rows
    .help = add one, with its room, heroes, buildings and wave
    .explain = A lane battle is fought as a row of matches says: in which room, and with which units.
room-of-no-match = no match is fought in `{ $room }`, so it is neither checked nor played
    .help = add a row to `matches` with this room
    .explain = The room has a base, but no row of matches names it.
wrong-list-length = this list has { $count }, and must have from { $min } to { $max }
    .help = add or remove some
    .explain = A side has 1 to 5 heroes, and a wave 1 to 32 minions. A unit has at most 4 skills and 4 states, a state 4 passive skills, and a recipe 4 parts.
wrong-unit-kind = the `kind` of unit { $id } is not `{ $kind }`
    .help = choose a unit of that kind
    .explain = A match's blue and red are heroes, and its base and tower are buildings. Waves, camps, lairs and summons are minions.
unit-cannot-walk = this unit has no speed, and could never leave its base
    .help = give it a `stats.speed`, in cells a second
    .explain = Every hero, and every minion of a wave, must be able to walk.
useless-skill = without `{ $column }`, the skill does nothing
    .help = give a `summon` its `unit`, and an `enchant` its `effect.state`
    .explain = A summon needs a unit, and an enchant a state. A skill for enemies needs a range to aim within, or a radius round its caster.
useless-skill_reach = this skill is for enemies, and reaches none
    .help = give it a `range` or, unless it is a `leap`, a `radius`
summon-loop = what this skill summons comes to cast this skill too
    .help = take the skill from that unit, from what it summons, or from the `passives` of their states
    .explain = Summoned units cast their skills by themselves. If that leads back to the skill that called them, they multiply until the field is full and no more waves can come.
recipe-loop = this item is a part of itself: { $path }
    .help = each id is in the `recipe` of the one before it; remove one of them from there
    .explain = An item is made from the items of its recipe, and those from theirs. If that leads back to the item, it could never be made.
recipe-too-large = this item has more than { $max } parts, with the parts of its parts
    .help = make it from fewer or simpler items
    .explain = The shop goes through every part of an item to price it, so their number is limited.
cheaper-than-parts = this item costs less than its parts, which come to { $cost }
    .help = `price` is the whole price, so make it { $cost } or more
    .explain = The prices of the parts that a hero holds are taken off an item's price, which must therefore cover them all.
map-too-large = this map has more than { $max } { $what ->
        [cells] cells along a side
        [lanes] lanes
        [waypoints] waypoints in one lane
       *[other] `{ $what }` markers
    }
    .help = remove some
    .explain = A lane battle's map has at most 128 cells a side, 16 lanes of 64 waypoints, and 64 cells of each marker.
no-base_lanes = this map has no `{ $marker }` marker
    .help = place one on open ground, with the map's marker tool
extra-base_lanes = this map already has a `{ $marker }` marker
    .help = remove one of them
marker-blocked = this `{ $marker }` marker is not on open ground
    .help = move it, or clear its cell
    .explain = Bases, towers, camps and lairs stand on cells that can be walked on.
marker-blocked_taken = this `{ $marker }` marker is on another building
    .help = move one of them
misspelt-marker = the game does not know the marker `{ $marker }`, so nothing stands here
    .explain = A lane battle reads blue_base, blue_tower, red_base, red_tower, camp and lair. This name is close to one of those.
skill-never-cast = this unit could never cast skill { $id }
    .help = lower the skill's `level` or `mana`, or raise `max_level` or the unit's `stats.mana`
    .explain = The skill needs a higher level than a hero can reach, or more mana than the unit could have at any level and with any items.
marker-cut-off = no hero can walk to this `{ $marker }` marker
    .help = open a way to it; a diagonal step needs both cells beside it free
    .explain = Heroes find their own routes, so a walk must lead from the bases to every tower, camp and lair.
no-lane = this map has no lane
    .help = draw a route from one base to the other, with a name that starts with `lane`
    .explain = Waves follow the routes whose names start with lane, such as lane_top. A map needs at least one.
lane-misses-base = `{ $lane }` ends here, and misses `{ $marker }`
    .help = end it on that base, or within two cells of it
    .explain = Minions walk a lane from their own base to the enemy's, so it must have one end at each. It may be drawn in either direction.
lane-blocked = `{ $lane }` is blocked here
    .help = clear the cell, or add a waypoint that leads round it
    .explain = Minions walk straight from one waypoint to the next, so nothing may stand between them.
tower-off-lane = this `{ $marker }` is too far from every lane
    .help = move it to within the setting `leash` of one
    .explain = A tower guards the nearest lane, and shields what is behind it there. Minions would never attack one that is further from their lane than leash.
bad-scenario_match = `matches` has no id { $id }
    .help = give the id of a match that is switched on
gone-from-content_hero = the computer player `{ $name }` no longer exists, so `average` plays its heroes

## Columns

moba-about-any-table =
    .id = Never changes once shipped
    .name = What it is called
    .icon = Its small picture
    .missile = What it throws, flying right
    .missile_speed = Cells a second; at 0 it lands at once
moba-about-units =
    .kind = What it can be used as
    .frames = Facing right: standing, striding, striking; or standing and ruined
    .red_frames = In place of frames, on the red side
    .height = How tall it is drawn, in cells
    .stats-health = At level 1
    .stats-mana = What its skills are paid from
    .stats-attack = The damage of one blow
    .stats-armour = 100 halves the damage that it takes
    .stats-speed = Cells a second
    .stats-range = From its edge to its target's, in cells
    .stats-attack_seconds = Between blows
    .stats-radius = The room that it takes, in cells
    .growth = The share of health, mana, attack and skill power that each level adds
    .skills = What it can cast
    .states = What it is always in
    .gold = For killing it
    .experience = For being near when it dies
    .drop-item = What its killer may find
    .drop-chance = From 0 to 1
    .reward-state = Given to every hero of its killer's side
    .reward-seconds = How long that lasts
    .build = The items that the computer buys and advises, in order
moba-about-skills =
    .type = Its variant
    .cooldown = Seconds between uses
    .mana = What a use costs
    .level = The level from which it can be cast
    .range = How far off its target may be, in cells; at 0 it happens at its caster
    .radius = How far it spreads, in cells
    .target = Whom it is for
    .amount = Health taken or given
    .unit = What is summoned
    .count = How many
    .seconds = How long they stay
    .effect-state = Given to all that it reaches
    .effect-seconds = How long that lasts
    .burst = Shown where it lands
moba-about-states =
    .stacks = How many times over it can count; at 1 it is only renewed
    .speed = Multiplies walking speed
    .attack = Multiplies attack
    .haste = Multiplies the rate of blows
    .armour = Is added to armour
    .stuns = Whether its bearer can do nothing
    .passives = Cast by themselves while the state lasts
moba-about-items =
    .price = The whole price, parts included
    .recipe = Items used up in making it
    .bonus-attack = Is added to attack
    .bonus-health = Is added to health
    .bonus-mana = Is added to mana
    .bonus-armour = Is added to armour
    .bonus-speed = Cells a second
    .bonus-haste = A share of the rate of blows
    .bonus-power = A share of each skill's amount
    .bonus-state = What its hero is always in
moba-about-matches =
    .room = Where it is fought
    .blue = Blue's heroes
    .red = Red's heroes
    .base = Each side's base
    .tower = Each tower
    .wave = What leaves by each lane, in order
    .wave_seconds = Between waves
    .siege = Joins a wave once the enemy has no tower on its lane
    .camp = What lives at each camp marker
    .camp_seconds = Until a cleared camp returns
    .lair = What lives at each lair marker
    .lair_seconds = Until a lair first fills, and until it returns
    .gold = What each hero starts with
moba-about-players =
    .reaction_seconds = Between its looks round
    .casting = The share of its chances to cast that it takes
    .nerve = It attacks if its side's strength, times this, matches the enemy's
    .retreat = The share of its health at which it goes home
    .teamwork = How often it joins its side on one lane, from 0 to 1
    .hunting = How readily it clears a camp, from 0 to 1
moba-about-settings =
    .time_limit_seconds = When a battle in which both bases stand is a draw
    .first_wave_seconds = Until the first wave
    .minion_seconds = Between the minions of a wave
    .growth_seconds = In which new minions and monsters gain a level
    .sight = How far a unit looks for an enemy, in cells
    .leash = How far a minion leaves its lane, or a monster its camp, in cells
    .luck = How far a blow may be above or below its attack, as a share
    .gold_per_second = Each hero's pay
    .share_range = How near a death a hero shares in it, in cells
    .assist_share = The share of a unit's gold for each hero nearby
    .sell_share = The share of its price that an item sells for
    .level_experience = From level 1 to 2; each level takes half of this more
    .max_level = A hero's highest level
    .respawn_seconds = How long a hero of level 1 stays dead
    .respawn_level_seconds = What each level adds to that
    .recall_seconds = How long a hero stands still to go home
    .health_regain = The share of a hero's health that comes back each second
    .mana_regain = The share of mana that comes back each second
    .base_regain = The share of both that comes back each second at the base
    .base_range = How near the base that is, in cells
    .gather_seconds = Until computer players begin to gather on one lane
sounds-of-moba =
    .strike = The sound of the player's blow
    .cast = The sound of the player's skill
    .coin = The sound of the player killing a minion
    .level = The sound of a new level
    .buy = The sound of an item bought, sold or found
    .kill = The sound of an enemy hero's death
    .death = The sound of the player's death
    .tower = The sound of a tower falling
    .win = The sound of a victory
    .lose = The sound of a defeat

## Balance

moba-figure =
    .towers_lost = Towers lost by { $side ->
        [blue] blue
       *[red] red
    }
    .kills = Kills by { $side ->
        [blue] blue
       *[red] red
    }
    .first_tower = First tower falls
    .top_level = Highest level
moba-heat = Where heroes die
    .legend = Deaths
moba-heroes = Kills/deaths a match. Blue: { $blue }. Red: { $red }.
moba-milestone =
    .win = Win as blue
    .end = See a base fall
    .kills = Kill this many heroes
    .towers = Destroy this many towers
moba-reach =
    .win = win “{ $map }” as blue
    .end = finish “{ $map }”
    .kills = kill { $count ->
        [one] a hero
       *[other] { $count } heroes
    } in “{ $map }”
    .towers = destroy { $count ->
        [one] a tower
       *[other] { $count } towers
    } in “{ $map }”
