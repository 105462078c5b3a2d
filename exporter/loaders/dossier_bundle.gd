# The types of bundle.json, and a loader. `dossier export` writes this file.
class_name DossierBundle
extends RefCounted

const FORMAT := 1


## Reads a bundle's file. On a fault it reports an error, and returns null.
static func load_file(path: String) -> BundleRecord:
	var data: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	if not data is Dictionary or not data.has("content"):
		push_error("%s is not a bundle" % path)
		return null
	if int(data.get("format", 0)) != FORMAT:
		push_error("%s is not in format %d; export it and these types together" % [path, FORMAT])
		return null
	return BundleRecord.new(data)


class Reading:
	static func list(items: Array, read: Callable) -> Array:
		var result := []
		for item in items:
			result.append(null if item == null else read.call(item))
		return result

	static func map(items: Dictionary, read: Callable) -> Dictionary:
		var result := {}
		for key in items:
			result[key] = null if items[key] == null else read.call(items[key])
		return result


## A parsed expression: a plain value, a name, or an operator with its arguments.
class ExpressionRecord:
	## A whole number or a flag, or else null.
	var value: Variant
	var name: String
	var op: String
	var args: Array[ExpressionRecord]

	func _init(data: Variant) -> void:
		if data is Dictionary:
			name = data.get("name", "")
			op = data.get("op", "")
			for argument in data.get("args", []):
				args.append(ExpressionRecord.new(argument))
		elif data is bool:
			value = data
		else:
			value = int(data)
