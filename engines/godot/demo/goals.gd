extends HBoxContainer
## A game's goals, each as a picture and a count.

const Piece := preload("piece.gd")
const PICTURE_SIDE := 40.0
const OPEN := Color("ffd447")
const MET := Color("6fe3a0")


func show_game(game: GemfallGame) -> void:
	for child in get_children():
		child.free()
	for goal: Dictionary in game.state.goals:
		var thing: String = goal.get("of", goal.kind)
		var picture := _picture(game.level, thing)
		var count := Label.new()
		count.text = "%s%d/%d    " % ["" if picture else thing + " ", mini(goal.has, goal.needs), goal.needs]
		count.add_theme_font_size_override("font_size", 22)
		count.add_theme_color_override("font_color", MET if goal.has >= goal.needs else OPEN)
		if picture:
			add_child(picture)
		add_child(count)


## Null for what has no picture, such as a score.
func _picture(level: GemfallLevel, thing: String) -> Control:
	var texture := Piece.art(thing)
	if texture == null and level.piece(thing).is_empty():
		return null
	var frame := TextureRect.new()
	frame.custom_minimum_size = Vector2.ONE * PICTURE_SIDE
	frame.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	frame.texture = texture
	if texture == null:
		var piece := Piece.new(level, thing, frame.custom_minimum_size / 2)
		piece.scale = Vector2.ONE * PICTURE_SIDE / Piece.SIDE
		frame.add_child(piece)
	return frame
