extends RefCounted
## Lays one move's animations out in time. Those of one phase run together, and a new phase waits for them.

var tween: Tween

var _phase := ""
var _start := 0.0
var _end := 0.0
## When each node that moves in this phase comes to rest.
var _rests := {}


func _init(owner: Node) -> void:
	tween = owner.create_tween().set_parallel()
	tween.tween_interval(0.01)


func enter(phase: String) -> void:
	if phase != _phase:
		_phase = phase
		_start = _end
		_rests.clear()


## Calls an action as the phase starts, or after the node's moves so far.
func call_back(action: Callable, after: Node = null) -> void:
	tween.tween_callback(action).set_delay(_rests.get(after, _start))


## Changes a node's property, after its earlier changes of this phase.
func change(node: Node, property: String, from: Variant, to: Variant, seconds: float) -> PropertyTweener:
	var begins: float = _rests.get(node, _start)
	_rests[node] = begins + seconds
	_end = maxf(_end, begins + seconds)
	return tween.tween_property(node, property, to, seconds).from(from).set_delay(begins)
