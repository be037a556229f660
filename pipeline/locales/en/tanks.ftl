## Errors

no-stages = `stages` has no rows
    .help = add one, with the room where it is fought
    .explain = A tank battle is fought on a stage. Each row of stages names a room, and the enemies that come.
no-player-tank = no row of `tanks` has the side `player`
    .help = add a tank for the players to drive
    .explain = A seat starts with its stage's `tank`, or else with the first tank whose side is player.
wrong-tank-side = tank { $id } is a player's, and cannot come as an enemy
    .help = list only tanks whose side is `enemy`
    .explain = A stage's `enemies` are tanks whose side is enemy. A stage's `tank` and a tank's `upgrade` are tanks whose side is player.
wrong-tank-side_enemy = tank { $id } is an enemy, and a player cannot drive it
    .help = choose a tank whose side is `player`
no-enemies = this stage has no enemies
    .help = list them in order of arrival, or give its room red and blue markers to make it an arena
    .explain = A stage is won when its enemies are gone, so it needs at least one. Only an arena, where red fights blue, has none.
repeated-player = an earlier row has the same name or id
    .help = give each its own
    .explain = `--player`, goals and saves know a computer player by name, so each row of players needs one of its own.
repeated-player_blank = this computer player has no name
    .help = give it one
wrong-field-size = this room is { $width } × { $height } cells, and a stage is { $cells } × { $cells }
    .help = resize the room
    .explain = Every battle is fought on a field of 26 × 26 cells. A tank covers 2 × 2 of them.
stray-marker = the marker `{ $marker }` belongs to the other kind of stage
    .help = remove it
    .explain = An ordinary stage has base, player_spawn and enemy_spawn. An arena has red_base, red_spawn, blue_base and blue_spawn. No room has both kinds.
no-base = this stage has no `{ $marker }` marker
    .help = place one on open ground, with the map's marker tool
    .explain = The players defend exactly one base. In an arena, red and blue have one each.
extra-base = this stage already has a `{ $marker }` marker
    .help = remove one of them
    .explain = The players defend exactly one base. In an arena, red and blue have one each.
base-blocked = a base does not fit at this `{ $marker }` marker
    .help = clear the 2 × 2 cells of which it is the top left, or move it
    .explain = A base covers 2 × 2 cells of open ground, all on the field.
no-spawn = this stage has no `{ $marker }` marker
    .help = place at least one on open ground, with the map's marker tool
    .explain = Each side's tanks appear at its spawn markers, so each side needs at least one.
spawn-blocked = a tank does not fit at this `{ $marker }` marker
    .help = clear the 2 × 2 cells of which it is the top left, or move it
    .explain = A tank covers 2 × 2 cells. At a spawn, all four must be on the field and free of brick, steel, water, walls and bases.
base-unreachable = no tank from `{ $spawn }` could ever reach or shoot this base
    .help = open a way two cells wide, or a line of fire; brick can be shot away, and shells fly over water
    .explain = Walls, and steel unless the attackers start with the top power, shut the base off from every place that they can drive to. It could never fall.
bad-scenario_stage = `stages` has no id { $id }
    .help = give the id of a stage that is switched on
gone-from-content_driver = the computer player `{ $name }` no longer exists, so another drives in its place

## Columns

tanks-about-any-table =
    .id = Never changes once shipped
    .name = What it is called
tanks-about-stages =
    .room = Where it is fought
    .base = The picture of a base
    .base_armour = The hits that destroy a base
    .enemies = In order of arrival
    .powerups = What may drop
    .tank = What each seat starts with
    .lives = Tanks for each seat
    .respawn_seconds = The wait for a seat's next tank
    .wave_size = Enemies in a wave
    .wave_seconds = The most time between waves
    .max_enemies = On the field at once
    .enemy_player = Who drives the enemies
    .carrier_every = One enemy in so many carries a power-up
    .drop_seconds = Between power-ups that drop by themselves; 0 is never
tanks-about-tanks =
    .side = Who drives it
    .frames = Its tracks rolling, facing up
    .paint = Drawn over it in its seat's colour
    .shell = What it fires, flying up
    .armour = The hits that destroy it
    .speed = Cells a second
    .reload_seconds = The least time between shots
    .shell_speed = Cells a second
    .shells = In flight at once
    .power = From the setting top_power up, it breaks steel
    .upgrade = What a star turns it into
    .score = For destroying it
    .death = Played when it is destroyed
tanks-about-powerups =
    .icon = Its picture
    .effect = What it does
    .seconds = How long it lasts
    .weight = A higher one drops more often
tanks-about-players =
    .reaction_seconds = Between its looks round
    .aim = How well it takes and leads its shots, from 0 to 1
    .dodge = The share of shells that it tries to avoid
    .guard = How readily it goes back to its base, from 0 to 1
    .attack = How often it goes for the other base, from 0 to 1
    .greed = How far it goes for a power-up, from 0 to 1
    .wander = How often it drives with no plan, from 0 to 1
tanks-about-effects =
    .frames = Its pictures, in order
    .seconds = Its whole length
    .particles = The sparks that it throws
tanks-about-settings =
    .time_limit_seconds = When a battle that nobody has won is decided
    .spawn_seconds = The flash before an enemy appears
    .shield_seconds = The shield on a seat's new tank
    .wave_pause_seconds = The wait for a wave when the field is clear
    .slide_cells = How far a tank slides on ice
    .top_power = The power that breaks steel
    .powerup_seconds = How long a power-up lies on the field
    .powerup_score = For taking one
    .ground_sprite = Open ground, two cells across
    .wall_sprite = A cell of wall
    .brick_sprite = A cell of brick
    .steel_sprite = A cell of steel
    .water_sprite = A cell of water
    .grass_sprite = A cell of grass, drawn over the tanks
    .ice_sprite = A cell of ice
    .ruin_sprite = A base that has fallen
    .spawn_effect = Played where a tank is about to appear
    .hit_effect = Played where a shell ends
    .base_effect = Played when a base falls

## Balance

tanks-kills = Kills
tanks-lives-lost = Lives lost
tanks-bricks = Bricks broken
tanks-powerups = Power-ups taken
tanks-heat = Where tanks die
    .legend = Tanks destroyed
tanks-defeat =
    .base = In { $share } of defeats, the base falls.
    .lives = In { $share } of defeats, the last life is lost.
    .time = In { $share } of defeats, the time runs out.
    .killer = { $before } “{ $name }” takes { $share } of the lives that are lost.
tanks-milestone =
    .win = Win the battle
    .kills = Destroy this many tanks
    .lives_lost = Lose this many lives
tanks-reach-win = win “{ $stage }”
tanks-reach-kills = destroy { $count ->
    [one] a tank
   *[other] { $count } tanks
} in “{ $stage }”
tanks-reach-lives-lost = lose { $count ->
    [one] a life
   *[other] { $count } lives
} in “{ $stage }”
