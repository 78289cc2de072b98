"""Mending the slips that older programs and people leave in XML, where the meaning is beyond doubt."""

import re
from html.entities import html5

from all_labeller.files.recipes import in_xml as recipes

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LATE_ENCODING = re.compile(r"""\A(\s*<\?xml[^>]{0,50}?)( standalone=["']\w+["'])( +encoding[^>?]*)""")
_SIGNS = re.compile(
    r"(?P<literal><!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z))"
    r"|&(?P<reference>#\d{1,7};|#x[0-9A-Fa-f]{1,6};|[^\W\d][\w.:-]{0,60};)?"
    r"|<(?=[\s\d=])",
    re.DOTALL,
)
_PREDEFINED = ("amp;", "lt;", "gt;", "quot;", "apos;")


def mended(text: str) -> tuple[str, list[str]]:
    """The text, with as many lines as before, and the kinds of slip that it had."""
    slips: dict[str, None] = {}
    declared = {f"{name};" for name in re.findall(r"<!ENTITY\s+([^\s%]+)", text)}

    def sign(found: re.Match[str]) -> str:
        reference = found["reference"]
        if found["literal"] or reference in _PREDEFINED or reference in declared:
            return found[0]
        if reference is None:
            slips[f"a bare {found[0]}"] = None
            return "&amp;" if found[0] == "&" else "&lt;"
        if reference in html5:
            slips["HTML entities"] = None
            return "".join(f"&#{ord(letter)};" for letter in html5[reference])
        if reference.startswith("#"):
            code = int(reference[2:-1], 16) if reference[1] == "x" else int(reference[1:-1])
            if code < 32 and _CONTROL.match(chr(code)):
                slips["control characters"] = None
                return " "
        return found[0]

    for slip, mend in (
        ("control characters", lambda text: _CONTROL.sub(" ", text)),
        ("the declaration", lambda text: _LATE_ENCODING.sub(r"\1\3\2", text)),
        ("quotes in attributes", recipes.with_mastercook_quotes_escaped),
    ):
        if text != (text := mend(text)):
            slips[slip] = None
    return _SIGNS.sub(sign, text), list(slips)
