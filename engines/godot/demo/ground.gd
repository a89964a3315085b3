extends Node2D
## What never moves: the tiles, their ice, the belts, portals and walls.

const Piece := preload("piece.gd")
const TILE := Color("2d2452")
const ICE := Color("96d6f5")
const BELT := Color("8f7fd6")
const TRIM := Color("e2daff")

var ice: Array = []
## The layers of each wall that stands, by its two cells. One that stands for good has 0.
var walls := {}
var marked: Array = []:
	set(cells):
		marked = cells
		queue_redraw()

var _info: Dictionary
var _holes: Array


func show_game(game: GemfallGame) -> void:
	_info = game.level.info
	_holes = game.state.cells.map(func(cell: Dictionary) -> bool: return cell.piece == "#")
	ice = game.state.cells.map(func(cell: Dictionary) -> int: return cell.ice)
	walls.clear()
	for wall: String in game.state.get("walls", []):
		var numbers := wall.replace(":", "-").split("-")
		walls[Vector2i(int(numbers[0]), int(numbers[1]))] = int(numbers[2]) if numbers.size() > 2 else 0
	marked = []


func middle(cell: int) -> Vector2:
	@warning_ignore("integer_division")
	return Vector2(cell % _info.width + 0.5, cell / _info.width + 0.5) * Piece.SIDE


func melt(cell: int, layers: int) -> void:
	ice[cell] = layers
	queue_redraw()


func breach(cell: int, other: int, layers: int) -> void:
	walls[Vector2i(cell, other)] = layers
	if layers == 0:
		walls.erase(Vector2i(cell, other))
	queue_redraw()


func _draw() -> void:
	if _info.is_empty():
		return
	for cell in ice.size():
		if not _holes[cell]:
			var tile := TILE.lerp(ICE, ice[cell] * 0.28)
			_draw_tile(cell, tile.lerp(Color.WHITE, 0.4) if cell in marked else tile)
	for belt: Array in _info.belts:
		for place in belt.size() - 1:
			_draw_belt(middle(belt[place]), middle(belt[place + 1]))
	for portal: Array in _info.portals:
		for cell: int in portal:
			draw_arc(middle(cell), 30, 0, TAU, 32, Color("ff60c8"), 2, true)
	for cells: Vector2i in walls:
		var between := (middle(cells.x) + middle(cells.y)) / 2
		var along := (middle(cells.y) - middle(cells.x)).orthogonal() / 2
		draw_line(between - along, between + along, TRIM if walls[cells] == 0 else Color("d6a060"), 5)


func _draw_belt(from: Vector2, to: Vector2) -> void:
	if from.distance_to(to) > Piece.SIDE * 1.1:
		return
	var ahead := from.direction_to(to) * 4
	var between := (from + to) / 2
	for aside: Vector2 in [ahead.orthogonal(), -ahead.orthogonal()]:
		draw_line(from + aside * 7.5 - ahead * 8, to + aside * 7.5 + ahead * 8, BELT, 3)
		var tip := between + aside * 5 + ahead
		draw_polyline([tip - ahead * 1.5 + aside * 1.2, tip, tip - ahead * 1.5 - aside * 1.2], BELT, 2, true)


func _draw_tile(cell: int, color: Color) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = color
	box.set_corner_radius_all(8)
	draw_style_box(box, Rect2(middle(cell) - Vector2(31, 31), Vector2(62, 62)))
