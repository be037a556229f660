## Tools

map-move = Select and move
    .tip = Click or drag a box to select doors, furniture, markers and waypoints. Drag a room by its title.
map-brush = Brush
    .tip = Paints the chosen terrain. Shift+click draws a line.
map-eraser = Eraser
    .tip = Turns cells back into floor, as dragging with the right button does.
map-fill = Fill
    .tip = Fills a patch of one terrain with the chosen one.
map-rectangle = Rectangle
    .tip = Drag out a block of terrain, or with Shift only its border.
map-picker = Pick terrain
    .tip = Chooses the terrain of the cell that you click.
map-select = Select cells
    .tip = Selects cells with all that stands on them, to move, flip or copy into any room.
map-door = Door
    .tip = Two clicks make a door pair.
map-furniture = Furniture
    .tip = Places a piece from the furniture table, or a copy of one.
map-marker = Marker
    .tip = Marks cells with a name, such as where waiters stand.
map-route = Route
    .tip = Draws a named line through waypoints, such as the queue.
map-probe = Probe a walk
    .tip = Shows the way a customer would take between two cells. It stays while you paint.

## Commands

map-cut = Cut selection
map-copy = Copy selection
map-paste = Paste into the map
map-delete = Delete selection
map-select-all = Select all in the room
map-flip-horizontally = Flip horizontally
map-flip-vertically = Flip vertically
map-add-room = Add room…
map-duplicate-room = Duplicate room
    .tip = Copies the room to the nearest free page. Its furniture gets new rows, and visitors a door.
map-rename-room = Rename room…
map-resize-room = Resize room…
map-delete-room = Delete room
    .tip = Its doors go with it.
map-add-terrain = Add terrain…
map-art = Show art
map-grid = Show grid
map-rulers = Show coordinates
map-cut-off = Shade cut-off cells
    .tip = Red where customers cannot get to, and amber where they cannot get back from.
map-walk-time = Seconds from the entrance
    .tip = A heat map of walking time. The entrance is the start of the route named queue.
    .steps = Steps from the entrance
map-heat = Show the heat map
    .tip = Where things happened in the Balance panel's runs. Send it here from that panel.
map-heat-here = { $what }: { $count }
map-inspector = Show inspector
map-fit-world = Fit all rooms
map-fit-room = Fit room
map-zoom-in = Zoom map in
map-zoom-out = Zoom map out

## The status line

map-hint-move = Click or drag a box to select · Double-click zooms to a room · Wheel zooms, Space+drag pans
map-hint-move-room = Drop the room on a page · Esc cancels
map-hint-brush = Drag to paint · Right-drag erases · Shift+click draws a line · Alt+click picks
map-hint-eraser = Drag to erase · Shift+click erases a line
map-hint-fill = Click a patch to fill it · Right-drag erases · Alt+click picks
map-hint-rectangle = Drag out a rectangle · Shift paints only its border · Esc cancels
map-hint-picker = Click a cell to paint with its terrain
map-hint-select = Drag to select cells and what stands on them · Shift adds, Ctrl takes out
map-hint-selected = Drag to move, with Alt to copy · Shift adds · Arrows nudge · X and Y flip
map-hint-paste = Click to put it down, with Shift to keep going · X and Y flip · Esc cancels
map-hint-door = Click one end of a new door · Drag an end to move it · Right-click deletes
map-hint-door-second = Click where it leads · Shift makes it one-way · Esc cancels
map-hint-choose-furniture = Choose furniture in the inspector
map-hint-furniture = Click to place { $name }, and drag on to its spot · Right-click removes
map-hint-furniture-copy = Click to place another { $name }, with its own rows in the furniture table · Right-click removes
map-hint-spot = Drag to where the customer sits or stands
map-hint-name-first = Type a name in the inspector first
map-hint-marker = Click to add a “{ $name }” marker · Drag to move · Right-click deletes
map-hint-route = Click to extend “{ $name }”, or on a leg to split it · Drag a waypoint · Right-click deletes
map-hint-probe = Click where a walk starts · Esc clears it
map-hint-probe-second = Click where it ends, in any room
map-walk = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, { $seconds } s, cost { $cost }
    .untimed = { $steps ->
            [one] 1 step
           *[other] { $steps } steps
        }, cost { $cost }
map-no-walk = No way through
map-seconds-away = { $seconds } s from the entrance
map-steps-away = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } from the entrance
map-is-cut-off = cut off
map-no-way-back = no way back

## The canvas

map-canvas = Map canvas
map-empty = No rooms yet
map-empty-hint = A room is a grid of cells that fills one screen of the game.
map-first-room = Add a room
map-add-beside = Add a room { $side ->
        [left] to the left of
        [right] to the right of
        [above] above
       *[below] below
    } { $room }
map-show-problems = Show problems
map-switched-off = switched off
map-no-page = no page
map-entrance = entrance
map-swap-with = Swap with { $room }
map-move-to-page = { $room } to page { $x }, { $y }
map-door-to = Door to { $room }
map-spot-of = Spot of { $name }
map-marker-named = Marker “{ $name }”
map-waypoint-of = Waypoint { $number } of “{ $name }”
map-nothing-to-paste = The clipboard holds nothing that can go on a map.
map-room-deleted = Deleted { $room } and its doors. Undo brings them back.

## The inspector

map-terrains = Terrain
map-walkable = walkable
map-blocks = blocks
map-terrain-tip = Symbol { $symbol }, exported as { $value }. Double-click to change it.
map-not-placed = Not placed yet
map-place-a-copy = Place another
map-group-tip = { $name } ({ $group }), { $width } × { $height } cells
map-delete-group = Delete from the table
    .tip = Deletes every level of { $group } from the furniture table.
map-markers = Markers
map-marker-name = Add to
map-routes = Routes
map-route-name = Add to
map-room = Room
map-name = Name
map-id = Id
    .tip = The id names the room's file, and is what doors, tables and the bundle call it.
map-size = Size
map-drawn-in = Drawn in
map-open-sheet = a workbook
map-background = Background
map-no-background = None
map-tags = Tags
map-has-page = Has a page in the world
map-page = Page
map-aligned = Line the grid up with the art
map-cell-size = Cell size
map-origin = Origin
map-cells-at = { $width } × { $height } from { $at }
map-cell = Cell
map-door-from = From
map-door-into = To
map-one-way = One-way
map-reverse = Reverse
map-group = Group
map-footprint = Footprint
map-spot = Spot
map-offset = Art offset
map-show-rows = Show in the table

## Dialogs

map-new-room = New room
map-width = Width
map-height = Height
map-walled = Put a wall round it
map-add = Add
map-rename = Rename
map-resize-title = Resize room
map-resize = Resize
map-resize-note = Doors, furniture and markers move with their cells. Any that would fall off go to the nearest cell.
map-stays-on-art = Keep the cells where they are on the art
map-anchor = Keep
map-anchor-at = Keep the { $side ->
        [top-left] top left corner
        [top] top side
        [top-right] top right corner
        [left] left side
        [right] right side
        [bottom-left] bottom left corner
        [bottom] bottom side
        [bottom-right] bottom right corner
       *[middle] middle
    }
map-new-terrain = New terrain
map-change-terrain = Change terrain
map-apply = Apply
map-symbol = Symbol
map-value = Value
map-colour = Colour
map-is-walkable = Can be walked on
map-terrain-note = Room files hold the symbol, and the bundle holds the value.

## Steps in the history

map-step-paint = Paint { $terrain }
map-step-erase = Erase
map-step-fill = Fill with { $terrain }
map-step-rectangle = Rectangle of { $terrain }
map-step-cut = Cut { map-thing }
map-step-paste = Paste { map-thing }
map-step-flip = Flip { map-thing }
map-thing = { $thing ->
        [door] door
        [furniture] furniture
        [spot] spot
        [object] object
        [layer] layer
        [cells] cells
        [selection] selection
        [marker] marker
       *[waypoint] waypoint
    }
map-step-add = Add { map-thing }
map-step-move = Move { map-thing }
map-step-change = Change { map-thing }
map-step-remove = Remove { map-thing }
map-step-delete-group = Delete furniture { $group }
map-step-add-room = Add room { $room }
map-step-duplicate-room = Duplicate room { $room }
map-step-resize-room = Resize room { $room }
map-step-move-room = Move room { $room }
map-step-change-room = Change room { $room }
map-step-delete-room = Delete room { $room }
map-step-terrain = Define terrain { $terrain }
