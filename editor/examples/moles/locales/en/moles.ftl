moles-none = `moles` has no rows
    .help = add a kind of mole
    .explain = Each mole that comes up is one of the rows of moles.
moles-no-holes = the first room has no `hole` marker
    .help = place some with the map's marker tool
    .explain = The game is played in the first room, and moles come up at its hole markers.
moles-hole-blocked = this hole is not on open ground
    .help = move it, or clear its cell
    .explain = A mole cannot come up through a wall.

moles-about-moles =
    .points = What a whack adds to the score. It may be negative.
    .stay_seconds = How long it stays up.
    .weight = How often it comes, compared with the other rows.
moles-about-settings =
    .round_seconds = How long a round lasts.
    .gap_seconds = The time between moles at the end of a round. At the start it is twice this.

moles-score = Score
moles-escapes = Escapes
moles-heat = Where moles escape
moles-reach = score { $score } or more

moles-whacked = { $name } is whacked
moles-escaped = { $name } escapes
moles-ended = The round ends with a score of { $score }
