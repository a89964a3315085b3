extends Node2D
## Shows a game, and animates its signals. It knows no rule.

## The animations of a move have ended.
signal settled

const Ground := preload("ground.gd")
const Piece := preload("piece.gd")
const Timeline := preload("timeline.gd")
const SECONDS_PER_CELL := 0.06

var ground := Ground.new()
## Each cell's piece and cover, or null, as they will be once the animations have ended.
var pieces: Array = []
var covers: Array = []

var _game: GemfallGame
var _time: Timeline


func _init() -> void:
	add_child(ground)


func is_busy() -> bool:
	return _time != null


func show_game(game: GemfallGame) -> void:
	if _time:
		_time.tween.kill()
		_time = null
	for child in get_children():
		if child != ground:
			child.free()
	if _game:
		_game.on_event.disconnect(_animate)
	_game = game
	_game.on_event.connect(_animate)
	ground.show_game(game)
	pieces.clear()
	covers.clear()
	for cell: int in game.state.cells.size():
		pieces.append(_create(game.state.cells[cell].piece, ground.middle(cell)))
		covers.append(_create(game.state.cells[cell].cover, ground.middle(cell)))


## The cell at a point of the screen, or -1.
func cell_at(point: Vector2) -> int:
	var place := Vector2i((to_local(point) / Piece.SIDE).floor())
	var size := Vector2i(_game.level.info.width, _game.level.info.height)
	return place.y * size.x + place.x if Rect2i(Vector2i.ZERO, size).has_point(place) else -1


## Says no to a move of these cells.
func shake(cells: Array) -> void:
	for cell: int in cells:
		if pieces[cell]:
			var tween: Tween = pieces[cell].create_tween()
			for angle: float in [0.25, -0.25, 0.0]:
				tween.tween_property(pieces[cell], "rotation", angle, 0.06)


func _animate(event: Dictionary) -> void:
	if _time == null:
		_time = Timeline.new(self)
		_time.tween.finished.connect(_settle)
	match event.type:
		"swap":
			_rotate([event.from, event.to], "swap")
		"convey":
			_rotate(event.cells, "belts")
		"wave":
			_time.enter("wave")
		"fire", "blast", "seek", "boost":
			_flash(event.hits)
		"remove", "leave":
			_replace(pieces, event.cell, null)
		"chip", "light", "place", "tick":
			_replace(pieces, event.cell, event.piece)
		"make":
			_replace(pieces, event.cell, event.special)
		"crack":
			_replace(pieces, event.cell, [null, "X", "X2"][event.layers])
		"unchain":
			_replace(pieces, event.cell, pieces[event.cell].token.trim_suffix("!"))
		"shuffle":
			for place: int in event.cells.size():
				_replace(pieces, event.cells[place], event.gems[place])
		"peel":
			_replace(covers, event.cell, event.left)
		"cover":
			_replace(covers, event.cell, event.cover)
		"melt":
			_time.call_back(ground.melt.bind(event.cell, event.layers))
		"breach":
			_time.call_back(ground.breach.bind(event.cell, event.other, event.layers))
		"fall", "slide", "collapse":
			_follow(_take(event.from), [event.to], [])
		"travel":
			_follow(_take(event.path[0]), event.path, event.portals)
		"enter":
			_follow(_bring_in(event.gem, event.cell % _game.level.info.width), [event.cell], [])
		"spawn":
			_follow(_bring_in(event.piece, event.path[0]), event.path, event.portals)


func _settle() -> void:
	_time = null
	settled.emit()


func _create(token: Variant, at: Vector2) -> Piece:
	if token == null or _game.level.piece(token).is_empty():
		return null
	var piece := Piece.new(_game.level, token, at)
	add_child(piece)
	return piece


func _replace(layer: Array, cell: int, token: Variant) -> void:
	_time.enter("change")
	var old: Piece = layer[cell]
	if old:
		_time.change(old, "scale", Vector2.ONE, Vector2.ZERO, 0.18).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
		_time.call_back(old.queue_free, old)
	layer[cell] = _create(token, ground.middle(cell))
	if layer[cell]:
		layer[cell].scale = Vector2.ZERO
		_time.change(layer[cell], "scale", Vector2.ZERO, Vector2.ONE, 0.18)


func _flash(cells: Array) -> void:
	_time.enter("flash")
	for cell: int in cells:
		if pieces[cell]:
			_time.change(pieces[cell], "modulate", Color(3, 3, 3), Color.WHITE, 0.12)


func _take(cell: int) -> Piece:
	var piece: Piece = pieces[cell]
	pieces[cell] = null
	return piece


## A new piece, which grows where it comes in.
func _bring_in(token: String, cell: int) -> Piece:
	_time.enter("fall")
	var piece := _create(token, ground.middle(cell))
	piece.scale = Vector2.ZERO
	_time.change(piece, "scale", Vector2.ZERO, Vector2.ONE, 0.1)
	return piece


func _follow(piece: Piece, path: Array, portals: Array) -> void:
	_time.enter("fall")
	for place in path.size():
		var jumps: bool = place > 0 and path[place - 1] in portals
		var cells := piece.bound_for.distance_to(ground.middle(path[place])) / Piece.SIDE
		_glide(piece, path[place], 0.01 if jumps else cells * SECONDS_PER_CELL + 0.01)
	pieces[path.back()] = piece


## Each cell passes its piece and cover to the next, and the last to the first.
func _rotate(cells: Array, phase: String) -> void:
	_time.enter(phase)
	for layer: Array in [pieces, covers]:
		var held := cells.map(func(cell: int) -> Piece: return layer[cell])
		for place in cells.size():
			layer[cells[place]] = held[place - 1]
			if held[place - 1]:
				_glide(held[place - 1], cells[place], 0.16)


func _glide(piece: Piece, cell: int, seconds: float) -> void:
	_time.change(piece, "position", piece.bound_for, ground.middle(cell), seconds)
	piece.bound_for = ground.middle(cell)
