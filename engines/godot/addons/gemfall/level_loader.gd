@tool
class_name GemfallLevelLoader
extends ResourceFormatLoader
## Makes a [code].toml[/code] level file a [GemfallLevel], in the editor and in an exported game.


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == "toml" else ""


func _get_resource_script_class(path: String) -> String:
	return "GemfallLevel" if _get_resource_type(path) else ""


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var level := GemfallLevel.from_file(path)
	for problem: Dictionary in level.problems:
		var file := path.get_base_dir().path_join(problem.file) if problem.has("file") else path
		var place := "%s:%d" % [file, problem.line] if problem.line else file
		var words := "%s: %s%s" % [place, problem.message, "; " + problem.help if problem.help else ""]
		if level.is_valid():
			push_warning(words)
		else:
			push_error(words)
	if not level.is_valid():
		return ERR_PARSE_ERROR
	return level
