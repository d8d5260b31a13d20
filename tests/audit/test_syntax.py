"""Formatting and comments are no change to a file's syntax, and any change of logic is one."""

import subprocess
import sys
from pathlib import Path

import pytest

from sift_workers.audit.patches.syntax import syntax_of

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        (
            "a.py",
            "def f(a,b):\n  return a+b",
            'def f(\n    a,\n    b,\n):\n    """Adds."""\n    return (a + b)  # sum\n',
        ),
        ("a.py", "x = 'it\\'s'; y = 0XFF", 'x = "it\'s"\r\ny = 0xff'),
        ("a.py", "a, b = 1, \\\n  2", "(a, b) = (1, 2)"),
        ("a.py", "class A():\n\tif x: pass", "class A:\n    if x:\n        pass"),
        ("a.py", "from m import a, b\nf'{a!r:>4}'.x", 'from m import (\n    a,\n    b,\n)\nf"{a!r:>4}".x'),
        ("a.ts", "const f = x => {return 'a'}", 'const f = (x) => {\n  /* why */\n  return "a";\n};'),
        (
            "a.ts",
            "type A = 'x'|'y'; interface B {a: 1, b: 2}",
            'type A =\n  | "x"\n  | "y";\ninterface B {\n  a: 1;\n  b: 2;\n}',
        ),
        ("a.py", "x: list[int] | None", "x: (\n    list[int,]\n    | None\n)"),
        ("a.py", "match a, b:\n  case 1: pass", "match (a, b):\n  case 1: pass"),
        ("a.py", "x = 1, *a.b[0]", "x = (1, *a.b[0])"),
        ("a.ts", "f([1,2],{a})", "f([1, 2,], { a, },);"),
        ("a.tsx", "const a = <p>Hello there</p>", "const a = (\n  <p>\n    Hello\n    there\n  </p>\n);"),
        ("a.md", "One\nTwo", "One  \r\n\r\nTwo\r\n"),
    ],
)
def test_reformatting_changes_nothing(name, one, other):
    assert syntax_of(name, one) == syntax_of(name, other)


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("a.py", "a < b", "a <= b"),
        ("a.py", "x = 1", "x = 2"),
        ("a.py", "(a + b) * c", "a + b * c"),
        ("a.py", "if a:\n    f()\n    g()", "if a:\n    f()\ng()"),
        ("a.py", "x = (1,)", "x = (1)"),
        ("a.py", "x[1,]", "x[1]"),
        ("a.py", "x[1:]", "x[:1]"),
        ("a.py", "f()", "f"),
        ("a.py", "f(*a)", "f(a)"),
        ("a.py", "x: list[int]", "x: list[str]"),
        ("a.py", "x = 'a b'", "x = 'a  b'"),
        ("a.py", "x = '# a'", "x = '# b'"),
        ("a.py", "x = f'{a:.2f}'", "x = f'{a:.3f}'"),
        ("a.py", "x = f'{a}'", "x = '{a}'"),
        ("a.py", "def f(:", "def g(:"),
        ("a.ts", "a == b", "a === b"),
        ("a.ts", "let a: string", "let a: number"),
        ("a.ts", "x = [1, , 2]", "x = [1, 2]"),
        ("a.ts", "x = `a ${b}`", "x = `a  ${b}`"),
        ("a.ts", "for (;a;) {}", "for (a;;) {}"),
        ("a.ts", "function f() { return\n1 }", "function f() { return 1 }"),
        ("a.yaml", "a:\n  b: 1", "a:\nb: 1"),
    ],
)
def test_changing_logic_changes_it(name, one, other):
    assert syntax_of(name, one) != syntax_of(name, other)


@pytest.mark.parametrize("path", sorted((ROOT / "workers/sift_workers/audit").glob("*.py")), ids=lambda it: it.name)
def test_a_real_formatter_changes_nothing(path):
    style = ("line-length = 40", "format.quote-style = 'single'", "format.indent-style = 'tab'")
    command = [sys.executable, "-m", "ruff", "format", *(f"--config={it}" for it in style), "-"]
    text = path.read_text("utf-8")
    narrow = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout
    assert syntax_of(path.name, narrow) == syntax_of(path.name, text)
