extends SceneTree
## Wins the demo's levels with the mouse, and holds the view to the engine after every move.

const SAVE := "user://test-save.cfg"
const SEED := 1

var _faults := 0


func _initialize() -> void:
	DirAccess.remove_absolute(SAVE)
	_test_the_addon()
	var main := await _open()
	for level: GemfallLevel in main.levels:
		main._begin(GemfallGame.start(level, SEED))
		await _win(main)
		main._on_again()

	await _drag(main, main.game.hint())
	var reopened := await _open()
	_check(reopened.game.state == main.game.state and main.game.state.moves == 1, "a game in hand is restored")
	DirAccess.remove_absolute(SAVE)
	if _faults == 0:
		print("All is well.")
	quit(_faults)


func _check(holds: bool, claim: String) -> void:
	if not holds:
		_faults += 1
		printerr("It is not so that ", claim)


func _open() -> Control:
	var main: Control = load("res://demo/main.tscn").instantiate()
	main.save_path = SAVE
	root.add_child(main)
	await process_frame
	await process_frame
	return main


func _test_the_addon() -> void:
	var wrong := GemfallLevel.new()
	wrong.text = "size = '8x8'\nmvoes = 1"
	_check(not wrong.is_valid() and wrong.problems[0].line == 2, "a wrong level has its problems")
	_check(GemfallGame.start(wrong) == null and not GemfallLevel.from_file("res://none.toml").is_valid(), "it has no game")

	var game := GemfallGame.start(GemfallLevel.builtin("jewel-match"))
	var heard := []
	game.refused.connect(func(_move: String, reason: String) -> void: heard.append(reason))
	game.on_match.connect(func(gem: String, cells: Array) -> void: heard.append([gem, cells]))
	game.copy().play("10-11")
	_check(not game.play("0-1") and game.play("10-11"), "a move is refused or played")
	_check(heard == ["no_match", ["R", [2, 6, 10]]], "events come as signals: %s" % [heard])
	_check(GemfallGame.restore(GemfallLevel.builtin("classic"), game.record()) == null, "a record fits one level")
	_check("another level" in GemfallGame.error, "a false record says why")


func _win(main: Control) -> void:
	var seen := {}
	main.game.on_event.connect(func(event: Dictionary) -> void: seen[event.type] = true)
	main.get_node("%Hammer").button_pressed = true
	await _drag(main, "10")
	while main.game.state.status == "playing" and _faults == 0:
		var before: int = main.game.state.moves
		await _drag(main, main.game.hint())
		_check(main.game.state.moves == before + 1, "a drag plays its move")
	var state: Dictionary = main.game.state
	_check(state.status == "won" and state.boosters == 1, "%s is won, with a booster" % main.game.level.info.name)
	print("%s: %s in %d moves, with %d kinds of event" % [main.game.level.info.name, state.status, state.moves, seen.size()])


func _drag(main: Control, move: String) -> void:
	var cells := move.split("-")
	for is_pressed: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = is_pressed
		click.position = main.board.to_global(main.board.ground.middle(int(cells[0 if is_pressed else -1])))
		root.push_input(click, true)
	if main.board.is_busy():
		await main.board.settled
	await process_frame
	await process_frame
	_check(_shown(main.board) == _wanted(main.game.state), "the view is in step after " + move)
	_check(main.board.ground.walls.size() == main.game.state.get("walls", []).size(), "the walls are in step")


## What is drawn on each cell, taken from the nodes themselves.
func _shown(board: Node2D) -> Array:
	var cells: Array = board.ground.ice.map(func(layers: int) -> Array: return [str(layers)])
	for node in board.get_children():
		if node != board.ground:
			var cell: int = board.cell_at(node.global_position)
			var is_at_rest: bool = node.position.is_equal_approx(board.ground.middle(cell)) and node.scale.is_equal_approx(Vector2.ONE)
			cells[cell].append(node.token if is_at_rest else "astray")
	return cells.map(_sorted)


func _wanted(state: Dictionary) -> Array:
	var names := func(cell: Dictionary) -> Array:
		return [str(cell.ice), cell.piece, cell.cover].filter(func(name: Variant) -> bool: return name not in [null, ".", "#"])
	return state.cells.map(names).map(_sorted)


func _sorted(names: Array) -> Array:
	names.sort()
	return names
