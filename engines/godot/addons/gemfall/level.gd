@tool
class_name GemfallLevel
extends Resource
## A Gemfall level. Loading a [code].toml[/code] level file gives one.

const _MAX_BYTES := 1_000_000

## The level as one text, with the files that it includes resolved.
@export_multiline var text := "":
	set(value):
		text = value
		_read(value.to_utf8_buffer(), func(_path: String) -> String: return "only a level in a file can include others")

## What the level says: its size, its [code]kinds[/code] of piece and its flow. It is empty if the level is wrong.
var info := {}
## A wrong level's errors, or a sound one's warnings. Each has a [code]message[/code] and a [code]line[/code].
var problems: Array = []

var _native: GemfallNativeLevel


## A level that ships with Gemfall, such as [code]"jewel-match"[/code], or null if there is none of that name.
static func builtin(name: String) -> GemfallLevel:
	var level := GemfallLevel.new()
	level.text = GemfallNativeLevel.builtin_text(name)
	return level if level.is_valid() else null


## Reads a level file, TOML or JSON, and those that it includes. Ask [method is_valid] before playing it.
static func from_file(path: String) -> GemfallLevel:
	var level := GemfallLevel.new()
	var bytes: Variant = _contents(path)
	if bytes is String:
		level.problems = [{"message": "the file cannot be read: " + bytes, "help": null, "line": null}]
		return level
	level._read(bytes, func(included: String) -> Variant: return _contents(path.get_base_dir().path_join(included)))
	if level.is_valid():
		var warnings := level.problems
		level.text = level._native.to_toml()
		level.problems = warnings
	return level


func is_valid() -> bool:
	return _native != null


## What a token stands for: its [code]kind[/code], [code]color[/code], [code]count[/code] and [code]line[/code].
## A hole or an empty cell gives an empty dictionary.
func piece(token: String) -> Dictionary:
	var parts: Variant = _native.piece(token)
	return parts if parts else {}


## The traits of the kind with this name, such as its [code]label[/code] and whether it is [code]loose[/code].
func kind(name: String) -> Dictionary:
	for traits: Dictionary in info.kinds:
		if traits.name == name:
			return traits
	return {}


func _read(bytes: PackedByteArray, load_included: Callable) -> void:
	var answer := GemfallNativeLevel.read(bytes, load_included)
	_native = answer[0]
	problems = answer[1]
	info = _native.describe() if _native else {}
	emit_changed()


## A file's bytes, or why there are none. One byte past the limit is enough to refuse a file of any size.
static func _contents(path: String) -> Variant:
	var file := FileAccess.open(path.simplify_path(), FileAccess.READ)
	if file == null:
		return error_string(FileAccess.get_open_error()).to_lower()
	return file.get_buffer(mini(file.get_length(), _MAX_BYTES + 1))
