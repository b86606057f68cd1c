"""Checks that the topics of `common` use each other only as the table in its `lib.rs` says."""

import re
import sys
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "common" / "src"
# Comments and unit tests.
IGNORED = re.compile(r"//[^\n]*|#\[cfg\(test\)\]\nmod tests .*", re.DOTALL)


def names_after(prefix: str, code: str) -> list[str]:
    """The first word of each path that follows `prefix`, alone or in braces."""
    paths = ",".join(re.findall(prefix + r"(\{[^;]*\}|\w+)", code))
    return re.findall(r"(?:^|[,{])\s*(\w+)", paths)


def main() -> int:
    root = (SOURCE / "lib.rs").read_text(encoding="utf-8")
    rows = re.findall(r"^//! \| \d \|(.*)", root, re.MULTILINE)
    order = [topic for row in reversed(rows) for topic in re.findall(r"`(\w+)`", row)]
    homes = {name: topic for topic in order for name in names_after(f"pub use {topic}::", root)}
    faults = []
    for file in sorted(set(SOURCE.rglob("*.rs")) - {SOURCE / "lib.rs"}):
        topic = Path(file.relative_to(SOURCE).parts[0]).stem
        if topic not in order:
            faults.append(f"{file}: `{topic}` has no layer in the table")
            continue
        code = IGNORED.sub("", file.read_text(encoding="utf-8"))
        for used in sorted({homes.get(name, name) for name in names_after("crate::", code)}):
            if used in order[order.index(topic) + 1 :]:
                faults.append(f"{file}: `{topic}` may not use `{used}`")
    print(*faults, f"{len(order)} topics, {len(faults)} faults", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
