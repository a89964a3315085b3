extends Node2D
## One piece or cover. It shows the picture in `art/` that has its kind's name, or else is drawn from its traits.

const SIDE := 64.0
const COLORS := {
	"R": Color("e8304a"), "S": Color("387af5"), "E": Color("20be70"), "T": Color("fab828"),
	"A": Color("aa58ec"), "P": Color("f0dee2"), "O": Color("686c80"), "D": Color("80e6f4"),
}
## Each colour has a shape too, for players who do not tell the colours apart.
const CORNERS := {"R": 8, "S": 4, "E": 6, "T": 3, "A": 5, "P": 24, "O": 7, "D": 10}

var token: String
var kind: Dictionary
## Where it will be when its animations so far have ended.
var bound_for: Vector2

var _parts: Dictionary
var _picture: Texture2D


## The picture of this name, or null.
static func art(called: String) -> Texture2D:
	for ending: String in ["png", "webp", "svg"]:
		var path := "res://demo/art/%s.%s" % [called, ending]
		if ResourceLoader.exists(path):
			return load(path)
	return null


func _init(level: GemfallLevel, of: String, at: Vector2) -> void:
	token = of
	_parts = level.piece(token)
	kind = level.kind(_parts.kind)
	_picture = art(_parts.color if kind.name == "gems" else kind.name)
	position = at
	bound_for = at
	z_index = 2 if kind.role == "cover" else 1


func _draw() -> void:
	if _picture:
		_draw_picture()
	else:
		_draw_traits()
	if _parts.count > 1 or kind.fuse:
		draw_circle(Vector2(20, 20), 11, Color("130d29"), true, -1, true)
		_write(str(_parts.count), Vector2(20, 25), 14)


## A coloured kind's picture lies over a gem, and turns with the line that it fires along.
func _draw_picture() -> void:
	if _parts.color and kind.name != "gems":
		_draw_gem(COLORS[_parts.color])
	draw_set_transform(Vector2.ZERO, PI / 2 if _parts.direction == "column" else 0.0)
	draw_texture_rect(_picture, Rect2(-Vector2.ONE * SIDE / 2, Vector2.ONE * SIDE), false)
	draw_set_transform(Vector2.ZERO)


func _draw_traits() -> void:
	var color: Color = COLORS.get(_parts.color, Color.from_hsv(kind.name.hash() % 360 / 360.0, 0.4, 0.9))
	if kind.role == "cover":
		_draw_box(Color(color, 0.55), color)
	elif kind.role == "special":
		_draw_special(color)
	elif _parts.color:
		_draw_gem(color)
	elif kind.loose:
		draw_circle(Vector2.ZERO, 25, color.darkened(0.3), true, -1, true)
		draw_circle(Vector2(0, -2), 22, color, true, -1, true)
	else:
		_draw_box(color.darkened(0.15), color.darkened(0.45))
	if kind.name != "gems" and kind.role != "special":
		_write(kind.name, Vector2(0, -14 if kind.role == "cover" else 5), 14)


func _draw_gem(color: Color) -> void:
	var corners: int = CORNERS[_parts.color]
	var outline := _polygon(corners, 24 + 20.0 / corners)
	var table := _polygon(corners, 13 + 8.0 / corners)
	for corner in corners:
		var light := -(outline[corner] + outline[corner - 1]).normalized().dot(Vector2(0.15, 0.3))
		var facet := [outline[corner - 1], outline[corner], table[corner], table[corner - 1]]
		draw_colored_polygon(facet, color.lightened(light) if light > 0 else color.darkened(-light))
	draw_colored_polygon(table, color.lightened(0.15))
	draw_polyline(outline + outline.slice(0, 1), color.darkened(0.35), 1.2, true)


func _draw_special(color: Color) -> void:
	var star := _polygon(16, 29)
	for corner in range(1, 16, 2):
		star[corner] *= 0.66
	draw_colored_polygon(star, color)
	draw_polyline(star + star.slice(0, 1), Color.WHITE, 1.5, true)
	if _parts.direction:
		var reach := Vector2(20, 0) if _parts.direction == "row" else Vector2(0, 20)
		draw_line(-reach, reach, Color.WHITE, 7, true)
	else:
		draw_circle(Vector2.ZERO, 9, Color.WHITE, true, -1, true)


func _draw_box(fill: Color, rim: Color) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = fill
	box.border_color = rim
	box.set_border_width_all(3)
	box.set_corner_radius_all(10)
	draw_style_box(box, Rect2(-30, -30, 60, 60))


func _write(words: String, middle: Vector2, size: int) -> void:
	var at := middle - Vector2(SIDE / 2, 0)
	draw_string_outline(ThemeDB.fallback_font, at, words, HORIZONTAL_ALIGNMENT_CENTER, SIDE, size, 5, Color("130d29"))
	draw_string(ThemeDB.fallback_font, at, words, HORIZONTAL_ALIGNMENT_CENTER, SIDE, size)


static func _polygon(corners: int, radius: float) -> PackedVector2Array:
	var points := PackedVector2Array()
	for corner in corners:
		points.append(Vector2.UP.rotated(TAU * corner / corners) * radius + Vector2(0, 5 if corners == 3 else 0))
	return points
