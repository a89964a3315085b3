extends Control
## A small game: levels in a row, a hint, a hammer, and a save that outlasts the window.

const Board := preload("board.gd")
const ENDINGS := {
	"won": "You won!", "out_of_moves": "Out of moves", "stuck": "No move is left",
	"locked": "Too many mistakes", "exploded": "A timer ran out",
}
const HAMMERS := 2

@export var levels: Array[GemfallLevel]
@export var save_path := "user://save.cfg"

var game: GemfallGame
var number := 0

var _pressed := -1

@onready var board: Board = %Board


func _ready() -> void:
	var saved := ConfigFile.new()
	saved.load(save_path)
	number = posmod(saved.get_value("game", "level", 0), levels.size())
	# A record of a level that has changed since is refused, and the level starts afresh.
	var restored := GemfallGame.restore(levels[number], saved.get_value("game", "record", ""))
	_begin(restored if restored else GemfallGame.start(levels[number]))


func _begin(begun: GemfallGame) -> void:
	game = begun
	board.show_game(game)
	_fit()
	_save()
	_show_counts()


func _fit() -> void:
	if game:
		var cells := Vector2(game.level.info.width, game.level.info.height) * Board.Piece.SIDE
		board.scale = Vector2.ONE * minf(%Table.size.x / cells.x, %Table.size.y / cells.y)
		board.position = (%Table.size - cells * board.scale) / 2


func _save() -> void:
	var saved := ConfigFile.new()
	saved.set_value("game", "level", number)
	saved.set_value("game", "record", game.record())
	if saved.save(save_path + ".new") == OK:
		DirAccess.rename_absolute(save_path + ".new", save_path)


func _show_counts() -> void:
	var state := game.state
	var moves := "%d moves" % state.moves if state.moves_left == null else "%d moves left" % state.moves_left
	%Title.text = ENDINGS.get(state.status, game.level.info.name)
	%Counts.text = "%s    ·    score %d" % [moves, state.score]
	%Goals.show_game(game)
	%Hammer.text = "Hammer (%d)" % (HAMMERS - state.boosters)
	%Hammer.disabled = state.boosters >= HAMMERS or state.status != "playing"
	%Table.modulate = Color.WHITE if state.status == "playing" else Color(0.5, 0.5, 0.6)
	%Hint.disabled = state.status != "playing"
	%Again.text = "Next level" if state.status == "won" else "Restart"


## A drag to a neighbour swaps. So does a click on one cell and then on another, where a tap does nothing.
func _on_table_input(event: InputEvent) -> void:
	if board.is_busy() or not event is InputEventMouseButton or event.button_index != MOUSE_BUTTON_LEFT:
		return
	var cell := board.cell_at(%Table.global_position + event.position)
	var from := _pressed
	_pressed = cell if event.pressed else -1
	if event.pressed or from < 0 or cell < 0:
		return
	if from != cell:
		_play("%d-%d" % [from, cell])
	elif %Hammer.button_pressed:
		_play("hit:%d" % cell)
	elif board.ground.marked.size() == 1 and board.ground.marked[0] != cell:
		_play("%d-%d" % [board.ground.marked[0], cell])
	elif game.level.info.mode == "tap" or str(cell) in game.state.legal:
		_play(str(cell))
	else:
		board.ground.marked = [] if board.ground.marked == [cell] else [cell]


func _play(move: String) -> void:
	board.ground.marked = []
	%Hammer.button_pressed = false
	if not game.play(move):
		board.shake(_cells_of(move))
	_save()
	if not board.is_busy():
		_show_counts()


func _on_hint() -> void:
	if not board.is_busy():
		board.ground.marked = _cells_of(game.hint())


func _cells_of(move: String) -> Array:
	return Array(move.split("-", false)).map(func(cell: String) -> int: return int(cell))


func _on_again() -> void:
	if game.state.status == "won":
		number = (number + 1) % levels.size()
	_begin(GemfallGame.start(levels[number], randi()))
