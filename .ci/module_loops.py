"""Fails if the top-level modules of any crate in the workspace import each other in a loop.

python3 .ci/module_loops.py [--order] [--manifest-path Cargo.toml]
"""

import argparse
import json
import re
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

# For each module, the modules that it imports and the first place where it does.
Arrows = dict[str, dict[str, str]]

LEXEME = re.compile(
    r"""//[^\n]* | /\*.*?\*/
    | [bc]?r(?P<hashes>\#*)".*?"(?P=hashes) | [bc]?"(?:\\.|[^"\\])*" | b?'(?:\\.[^']*|[^'\\])'
    | (?P<token>\w+|::|\S)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    text: str
    line: int


class Mention(NamedTuple):
    """A path from the crate's root, and the name that a `use` gives it."""

    path: list[str]
    name: str
    line: int


def tokens_of(file: Path) -> list[Token]:
    """A file's words and punctuation, without its comments and literals."""
    text = file.read_text(encoding="utf-8")
    tokens, line, counted = [], 1, 0
    for match in LEXEME.finditer(text):
        if match["token"]:
            line += text.count("\n", counted, match.start())
            counted = match.start()
            tokens.append(Token(match["token"], line))
    return [*tokens, Token("", line), Token("", line)]


def read_tree(tokens: list[Token], at: int, base: list[str]) -> tuple[list[Mention], int]:
    """The paths in `a::{b, c::d as e}`, which starts at `at` and within `base`; and its end."""
    text, line = tokens[at]
    if text == "{":
        found: list[Mention] = []
        at += 1
        while tokens[at].text not in ("}", ""):
            more, at = read_tree(tokens, at, base)
            found += more
            at += tokens[at].text == ","
        return found, at + 1
    path = {"crate": [], "super": base[:-1], "self": base}.get(text, [*base, text])
    if tokens[at + 1].text == "::":
        return read_tree(tokens, at + 2, path)
    if tokens[at + 1].text == "as":
        return [Mention(path, tokens[at + 2].text, line)], at + 3
    return [Mention(path, path[-1] if path else "", line)], at + 1


def mentions(tokens: list[Token], module: list[str]) -> Iterator[Mention]:
    """Each path that starts with `crate` or `super` in the file of this module."""
    # The module that each open brace is in, since `mod tests {` moves `super`.
    scopes, at = [module], 0
    while tokens[at].text:
        text = tokens[at].text
        if text in ("crate", "super") and tokens[at + 1].text == "::":
            found, at = read_tree(tokens, at, scopes[-1])
            yield from found
            continue
        if text == "{":
            opens_module = tokens[at - 2].text == "mod"
            scopes.append([*scopes[-1], tokens[at - 1].text] if opens_module else scopes[-1])
        elif text == "}":
            scopes.pop()
        at += 1


def files_of(folder: Path, module: str) -> Iterator[tuple[Path, list[str]]]:
    """The files of a top-level module, each with its own module's path."""
    for file in [*folder.glob(f"{module}.rs"), *sorted(folder.glob(f"{module}/**/*.rs"))]:
        path = list(file.relative_to(folder).with_suffix("").parts)
        yield file, path[:-1] if path[-1] == "mod" else path


def words_after(tokens: list[Token], *start: str) -> set[str]:
    texts = [token.text for token in tokens]
    ends = range(len(start), len(texts))
    return {texts[end] for end in ends if tuple(texts[end - len(start) : end]) == start}


def owners_of(root: Path) -> dict[str, str]:
    """For each name at the crate's root, the top-level module that it comes from."""
    tokens = tokens_of(root)
    modules = {name: list(files_of(root.parent, name)) for name in words_after(tokens, "mod")}
    owners = {name: name for name, files in modules.items() if files}
    exported: dict[str, str] = {}
    for module, files in modules.items():
        for file, _ in files:
            macros = words_after(tokens_of(file), "macro_export", "]", "macro_rules", "!")
            exported |= dict.fromkeys(macros, module)
    for at in (at for at, token in enumerate(tokens) if token.text == "use"):
        for path, name, _ in read_tree(tokens, at + 1, [])[0]:
            if not path or path[0] not in owners:
                continue
            if name == "*":
                files = modules[path[0]]
                exported |= {it: path[0] for file, _ in files for it in public_names(file)}
            else:
                exported[name] = path[0]
    return exported | owners


def public_names(file: Path) -> set[str]:
    """The items that `use module::*` may bring from a file."""
    item = r"^pub\S* (?:const fn|fn|struct|enum|trait|type|const|static|mod) (\w+)"
    return set(re.findall(item, file.read_text(encoding="utf-8"), re.MULTILINE))


def arrows_of(root: Path, workspace: Path) -> Arrows:
    owners = owners_of(root)
    arrows: Arrows = {}
    for module in sorted(set(owners.values())):
        own = arrows[module] = {}
        for file, file_module in files_of(root.parent, module):
            for path, _, line in mentions(tokens_of(file), file_module):
                target = owners.get(path[0], module) if path else module
                if target != module:
                    own.setdefault(target, f"{file.relative_to(workspace).as_posix()}:{line}")
    return arrows


def shortest_loop(arrows: Arrows, start: str) -> list[str]:
    """The modules on the shortest way from `start` back to it, or none."""
    ways, seen = deque([[start]]), set[str]()
    while ways:
        way = ways.popleft()
        for target in sorted(arrows[way[-1]].keys() - seen):
            if target == start:
                return way
            seen.add(target)
            ways.append([*way, target])
    return []


def loops_in(arrows: Arrows) -> list[list[str]]:
    """Enough loops to take in every module that is on one."""
    loops = (shortest_loop(arrows, module) for module in arrows)
    return list({frozenset(loop): loop for loop in loops if loop}.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--manifest-path", default="Cargo.toml")
    parser.add_argument("--order", action="store_true", help="list the modules, lowest first")
    options = parser.parse_args()
    command = ["cargo", "metadata", "--no-deps", "--format-version", "1"]
    metadata = json.loads(
        subprocess.check_output([*command, "--manifest-path", options.manifest_path])
    )
    failed = False
    for package in metadata["packages"]:
        for target in package["targets"]:
            if {"test", "bench", "example", "custom-build"} & set(target["kind"]):
                continue
            arrows = arrows_of(Path(target["src_path"]), Path(metadata["workspace_root"]))
            loops = loops_in(arrows)
            for loop in loops:
                failed = True
                print(f"{package['name']} has a loop: {' -> '.join([*loop, loop[0]])}")
                for source, imported in zip(loop, [*loop[1:], loop[0]], strict=True):
                    print(f"  {arrows[source][imported]}: {source} imports {imported}")
            if options.order and arrows and not loops:
                print(f"{package['name']}: {', '.join(TopologicalSorter(arrows).static_order())}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
