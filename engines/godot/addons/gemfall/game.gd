class_name GemfallGame
extends GemfallEvents
## One game of a level. The level, the seed and the moves decide it exactly.
##
## Cells are numbered from 0, row by row from the top left. A move is played at once, and sends its events as
## signals, in order, before [method play] returns. A view turns those into animations.

## A move or a booster was played, and all its events have been sent.
signal played(move: String)
## The rules refused a move, for a [param reason] such as [code]"no_match"[/code].
signal refused(move: String, reason: String)

## Why [method start] or [method restore] last gave null.
static var error := ""

var level: GemfallLevel
## Where the game stands: its [code]cells[/code], [code]status[/code], [code]score[/code], [code]goals[/code],
## [code]moves_left[/code], [code]legal[/code] moves and more.
var state: Dictionary

var _native: GemfallNativeGame


## Deals a level, with its own seed unless another is given. Gives null if it cannot be dealt.
static func start(of: GemfallLevel, game_seed: Variant = null) -> GemfallGame:
	if of == null or not of.is_valid():
		return _made(of, "the level is missing or wrong")
	return _made(of, of._native.start(of.info.seed if game_seed == null else game_seed))


## The game that gave this [method record]. Gives null if the record is false, or of another level.
static func restore(of: GemfallLevel, saved: String) -> GemfallGame:
	if of == null or not of.is_valid():
		return _made(of, "the level is missing or wrong")
	return _made(of, of._native.restore(saved))


## Plays a swap such as [code]"10-11"[/code], a tap such as [code]"10"[/code], or a booster such as
## [code]"hit:10"[/code], and says whether the rules allowed it.
func play(move: String) -> bool:
	var step: Variant = _native.play(move)
	if step is String:
		push_error(step)
		return false
	state = _native.state()
	if step.refused:
		refused.emit(move, step.refused)
		return false
	for event: Dictionary in step.events:
		_emit(event)
	played.emit(move)
	return true


## A good move, chosen without seeing future refills. It is empty if none can be played.
func hint() -> String:
	return _native.hint()


## An independent game in the same position, with no signal connected.
func copy() -> GemfallGame:
	return _made(level, _native.copy())


## The game so far as one line of text, for [method restore] and [code]gemfall verify[/code].
func record() -> String:
	var answer: Variant = _native.record()
	if answer is String:
		push_error(answer)
		return ""
	return answer[0]


static func _made(of: GemfallLevel, answer: Variant) -> GemfallGame:
	if answer is String:
		error = answer
		return null
	var game := GemfallGame.new()
	game.level = of
	game._native = answer
	game.state = answer.state()
	return game
