"""Checks `just new --dry-run` against a folder of statements, each form with its expected.json."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[{}]|[^\s,{}]+""", re.DOTALL)


def meaning(literal: str, of: str) -> list[str | int | float]:
    """A literal's tokens as values, so that two spellings of it compare equal."""

    def value(token: str) -> str | int | float:
        if token[0] in "\"'":
            return re.sub(r"\\(.)", r"\1", token, flags=re.DOTALL)
        if token in ("{", "}", "true", "false"):
            return token
        return float(token) if of.startswith("double") else int(token)

    return [value(token) for token in TOKEN.findall(literal)]


def normalised(problem: dict[str, Any]) -> dict[str, Any]:
    if "error" in problem:
        return problem
    types = [of for _, of in problem["params"]] + [problem["returns"]]
    examples = [
        [meaning(*pair) for pair in zip(example["args"] + [example["expected"]], types, strict=True)]
        for example in problem["examples"]
    ]
    return {**problem, "examples": examples}


def main(folder: Path) -> int:
    expected = {
        index.parent / name: problem
        for index in sorted(folder.glob("*/expected.json"))
        for name, problem in json.loads(index.read_text(encoding="utf-8")).items()
    }
    run = subprocess.run(["just", "new", "--dry-run", *expected], stdout=subprocess.PIPE, check=False)
    read = zip(expected.items(), run.stdout.splitlines(), strict=True)
    wrong = [(path, line) for (path, problem), line in read if normalised(json.loads(line)) != normalised(problem)]
    for path, line in wrong:
        print(f"{path}: read as {line[:300]!r}")
    print(f"statements: {len(expected) - len(wrong)} passed, {len(wrong)} failed")
    return int(bool(wrong) or not expected)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
