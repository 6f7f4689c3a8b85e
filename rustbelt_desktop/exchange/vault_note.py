"""One file of an Obsidian vault: its front matter, its text, and what in it is secret."""

import re

import yaml
from msgspec import Struct

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.prose.markdown import AS_WRITTEN, without_needless_escapes
from rustbelt_desktop.prose.syntax import LINK
from rustbelt_desktop.world.markdown import WANTS

FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
SECRET_PIECE = re.compile(
    rf"{AS_WRITTEN}|%%(?P<comment>[\s\S]*?)(?:%%|\Z)"
    # In Markdown a quotation runs on to the next blank line, with its marks or without.
    r"|^[ \t]*(?:[-*+] +)?(?P<marks>(?:>[ \t]*)+)\[!secret\][+-]?(?P<title>.*)"
    r"(?P<callout>(?:\n[ \t]*\S.*)*)",
    re.M | re.I,
)
TAG = re.compile(rf"{AS_WRITTEN}|{LINK.pattern}|(?<!\S)#(?P<tag>[\w/-]*[^\W\d][\w/-]*)", re.M)
YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0", "")


class VaultNote(Struct, frozen=True):
    """Its texts are still as the vault has them."""

    name: str
    properties: dict[str, list[str]]
    """By key, in lower case. A single value is a list of one."""
    text: str
    secret_text: str
    wants: str

    def values(self, *keys: str) -> list[str]:
        return [value for key in keys for value in self.properties.get(key, ()) if value]

    def says(self, key: str) -> bool:
        """What is neither yes nor no is refused, since a secret may hang on it."""
        value = " ".join(self.values(key)).lower()
        if value not in (*YES, *NO):
            raise InputError(f"front matter: {key} must be true or false, not {quoted(value)}")
        return value in YES

    @property
    def tags(self) -> list[str]:
        """One in a secret part stays there."""
        listed = self.values("tags", "tag")
        inline = (found["tag"] for found in TAG.finditer(self.text) if found["tag"])
        return [*(tag.lstrip("#") for tag in listed), *inline]


def read_vault_note(text: str, file_stem: str) -> VaultNote:
    text = re.sub(r"\r\n?", "\n", text)
    front = FRONT_MATTER.match(text)
    properties = _properties(front[1]) if front else {}
    name = " ".join(properties.get("title", ())) or file_stem
    secret: list[str] = []
    wants: list[str] = []

    def take_out(piece: re.Match[str]) -> str:
        if piece["comment"] is not None:
            secret.append(piece["comment"].strip())
        elif piece["marks"]:
            marks = rf"(?m)^[ \t]*(?:> ?){{1,{piece['marks'].count('>')}}}"
            title, body = piece["title"].strip(), re.sub(marks, "", piece["callout"])
            wants.append(body.strip()) if title == WANTS else secret.append((title + body).strip())
        else:
            return piece[0]
        return ""

    public = SECRET_PIECE.sub(take_out, text[front.end() :] if front else text).strip()
    first, _, rest = public.partition("\n")
    if first.startswith("# ") and _is_same(first.removeprefix("# "), name):
        public = rest.strip()
    return VaultNote(name, properties, public, "\n\n".join(filter(None, secret)), "\n".join(wants))


def _is_same(heading: str, name: str) -> bool:
    words = without_needless_escapes(heading).replace("\\", "")
    return words.casefold().split() == name.replace("\\", "").casefold().split()


def _properties(front_matter: str) -> dict[str, list[str]]:
    try:
        read = yaml.load(front_matter, yaml.BaseLoader) or {}  # which makes nothing but texts
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        raise InputError(f"line {line}: the front matter is not YAML ({error.problem})") from None
    except (yaml.YAMLError, RecursionError, ValueError):
        raise InputError("the front matter is not YAML") from None
    if not isinstance(read, dict):
        raise InputError("the front matter is not a list of keys and values")
    return {key.lower(): _values(key.lower(), value) for key, value in read.items()}


def _values(key: str, value: object) -> list[str]:
    if isinstance(value, str) and key in ("tags", "tag", "aliases", "alias"):
        return [it.strip() for it in re.split(r"[,\s]" if "tag" in key else ",", value)]
    if isinstance(value, dict):
        return [f"{inner}: {_one_value(it)}" for inner, it in value.items()]
    return list(map(_one_value, value if isinstance(value, list) else [value]))


def _one_value(value: object) -> str:
    """YAML reads a bare [[link]] as a list in a list. Anything deeper is marked as left out."""
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return f"[[{value[0]}]]"
    return whole_text(value).strip() if isinstance(value, str) else "…"
