"""A file as its syntax tree, written out in order, less whatever a formatter may change."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath

import tree_sitter_python
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

_GRAMMARS = {
    **dict.fromkeys((".py", ".pyi"), tree_sitter_python.language),
    **dict.fromkeys((".ts", ".mts", ".cts"), tree_sitter_typescript.language_typescript),
    ".tsx": tree_sitter_typescript.language_tsx,
}
_END = "end"
_LAYOUT = {"comment", "line_continuation", "string_end", "(", ")", ";"}
_STARRED = {"list_splat", "list_splat_pattern"}
_WRAPPERS = {*_STARRED, "parenthesized_expression", "parenthesized_type", "formal_parameters", "required_parameter"}
_ALIKE = dict.fromkeys(("expression_list", "pattern_list", "tuple_pattern"), "tuple")
_NUMBERS = {"integer", "float", "number"}


@lru_cache(maxsize=1_024)
def syntax_of(name: str, text: str) -> tuple[str, ...]:
    """A file in any other language is its lines."""
    if (grammar := _GRAMMARS.get(PurePosixPath(name).suffix)) is None:
        return tuple(it.rstrip() for it in text.splitlines() if it.strip())
    source = text.encode(errors="replace")
    written: list[str] = []
    waiting = _parts(Parser(Language(grammar())).parse(source).root_node, source)[::-1]
    while waiting:
        if isinstance(it := waiting.pop(), str):
            written.insert(_place_for(it, written), it)
        else:
            waiting += _written(it, source)[::-1]
    return tuple(written)


def _place_for(part: str, written: list[str]) -> int:
    """The end, but for a star: outside brackets, Python's grammar reads `*a.b` as if it were `(*a).b`."""
    at = len(written)
    while part == "* *" and at and written[at - 1] in ("attribute", "subscript", "call"):
        at -= 1
    return at


def _written(node: Node, source: bytes) -> list[Node | str]:
    kind, text = node.type, source[node.start_byte : node.end_byte].decode(errors="replace")
    if _is_layout(node):
        return []
    if kind == "string_start":
        return ["prefix " + text.lower().rstrip("'\"")]
    if kind == "string_content" or (kind == "string" and node.child_count and node.children[0].type in "'\""):
        return ["text " + re.sub(r"\\(['\"])", r"\1", text if kind == "string_content" else text[1:-1])]
    if kind == "jsx_text":
        return [f"text {it}" for it in text.split()]
    if not node.child_count:
        return [f"{kind} {text.lower() if kind in _NUMBERS else text}"]
    if kind == "union_type" and node.children[0].type == "|":
        return list(node.children[1:])
    if kind == "type":  # Python's grammar reads an annotation in another way once it is in brackets
        return list(_leaves(node))
    if _only_wraps(node):
        return _parts(node, source)
    return [_ALIKE.get(kind, kind), *_parts(node, source), _END]


def _leaves(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.child_count and child.type != "string":
            yield from _leaves(child)
        elif child.type != ",":
            yield child


def _only_wraps(node: Node) -> bool:
    """As the brackets do in `for (x) in` and in `match (a, b):`."""
    if node.type == "tuple_pattern":
        return all(it.type != "," for it in node.children)
    is_matched = node.type == "tuple" and node.parent is not None and node.parent.type == "match_statement"
    return is_matched or node.type in _WRAPPERS


def _parts(node: Node, source: bytes) -> list[Node | str]:
    """Its children, and any text between them that the grammar gives no node, such as a format's `.2f`."""
    parts: list[Node | str] = []
    at = node.start_byte
    for child in (*node.children, None):
        between = source[at : child.start_byte if child else node.end_byte].strip(b"\\ \t\r\n\f")
        parts += [*([f"text {between.decode(errors='replace')}"] if between else []), *([child] if child else [])]
        at = child.end_byte if child else at
    return parts


def _is_layout(node: Node) -> bool:
    parent = node.parent.type if node.parent else ""
    if node.type == ",":
        return not _comma_matters(node, parent)
    is_docstring = node.type == "expression_statement" and [it.type for it in node.children] == ["string"]
    is_empty_bases = node.type == "argument_list" and parent == "class_definition" and not node.named_child_count
    return node.type in _LAYOUT or is_empty_bases or (is_docstring and parent in ("module", "block"))


def _comma_matters(comma: Node, parent: str) -> bool:
    """As in `table[1,]`, whose key is a tuple, and in the hole of `[1, , 2]`."""
    before = comma.prev_sibling.type if comma.prev_sibling else ""
    if parent == "subscript" and comma.parent:
        return len(comma.parent.children_by_field_name("subscript")) == 1
    return parent in ("array", "array_pattern") and before in (",", "[")
