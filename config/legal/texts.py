"""The owner's Markdown. A marker such as [[cookies]] stands for a list that the site keeps true."""

import re

from django.template.loader import select_template
from django.utils.safestring import SafeString

from config.legal import facts

_MARKER = re.compile(rf"\[\[({'|'.join(facts.LISTS)})\]\]")


def privacy_draft(language: str) -> str:
    names = [f"legal/privacy_draft.{code}.md" for code in (language, "en")]
    return select_template(names).render().strip()


def render(text: str) -> SafeString:
    from markdown_it import MarkdownIt  # noqa: PLC0415 - most processes never need it

    # With `breaks`, an address keeps its lines. The content security policy would block images.
    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True})
    markdown.enable("table").disable("image")
    tokens = markdown.parse(_MARKER.sub(_list_for, text))
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    highest = min((int(token.tag[1]) for token in headings), default=2)
    for token in headings:  # The page's own title is its only h1.
        token.tag = f"h{min(6, int(token.tag[1]) - highest + 2)}"
    return SafeString(markdown.renderer.render(tokens, markdown.options, {}))


def _list_for(marker: re.Match[str]) -> str:
    return "\n" + "".join(f"- {line}\n" for line in facts.LISTS[marker[1]]()) + "\n"
