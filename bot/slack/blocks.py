"""Draws sections as Block Kit, within Slack's limits.

Words go only into rich text and plain text, where Slack reads no markup, so nothing can ping or forge a link.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.present.sections import (
    Button,
    Buttons,
    Code,
    Divider,
    Heading,
    Links,
    Listing,
    Paragraph,
    Prose,
    Reply,
    Section,
    SmallPrint,
)

Block = dict[str, Any]
_CODE_OR_LINK = re.compile(r"(?P<code>`[^`\n]+`)|(?P<link>https://[^\s<>`|]*[^\s<>`|.,;:)])")
_MOST_MARKED = 60
_MOST_FENCES = 8


class SlackMessage(NamedTuple):
    """`text` is for notifications, and stands in for blocks that Slack refuses. It is already escaped."""

    text: str
    blocks: list[Block]


def message(reply: Reply) -> SlackMessage:
    return SlackMessage(_escape(reply.summary), render(reply.sections))


def render(sections: Iterable[Section]) -> list[Block]:
    blocks: list[Block] = []
    for section in sections:
        match section:
            case Heading(text):
                blocks.append({"type": "header", "text": plain(text, 150)})
            case SmallPrint():
                blocks.append(_context(section))
            case Buttons(buttons):
                blocks.append({"type": "actions", "elements": [_button(button) for button in buttons]})
            case Divider():
                blocks.append({"type": "divider"})
            case _:
                # Text runs on in one block, and a bold line begins the next.
                is_bold = isinstance(section, Paragraph) and section.style == "bold"
                if is_bold or not blocks or blocks[-1]["type"] != "rich_text":
                    blocks.append({"type": "rich_text", "elements": []})
                blocks[-1]["elements"] += _rich_text(section)
    return blocks


def plain(text: str, limit: int) -> Block:
    return {"type": "plain_text", "text": clip(text, limit), "emoji": False}


def clip(text: str, limit: int) -> str:
    """Slack counts UTF-16 units."""
    units = text.encode("utf-16-le", errors="replace")
    if len(units) <= limit * 2:
        return text
    return units[: limit * 2 - 2].decode("utf-16-le", errors="ignore") + "…"


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _rich_text(section: Paragraph | Prose | Code | Listing | Links) -> list[Block]:
    match section:
        case Paragraph(text, limit, style, has_links):
            return [_paragraph(clip(text, limit), is_bold=style == "bold", has_links=has_links)]
        case Code(text, limit):
            return [_code(clip(text.strip("\n"), limit))]
        case Listing(items, limit, is_numbered, has_links):
            elements = [_paragraph(clip(item, limit), has_links=has_links) for item in items]
            style_name = "ordered" if is_numbered else "bullet"
            return [{"type": "rich_text_list", "style": style_name, "elements": elements}]
        case Prose(text, limit):
            return _prose(clip(text, limit))
        case Links():
            return [_links(section)]


def _paragraph(text: str, *, is_bold: bool = False, has_links: bool = False) -> Block:
    """Backticks mark code. A link always shows its own address."""
    leaves: list[Block] = []

    def add_text(words: str, *, is_code: bool = False) -> None:
        style = {name: True for name, is_on in (("bold", is_bold), ("code", is_code)) if is_on}
        if words and style:
            leaves.append({"type": "text", "text": words, "style": style})
        elif words:
            leaves.append({"type": "text", "text": words})

    position = 0
    for marked in list(_CODE_OR_LINK.finditer(text))[:_MOST_MARKED]:
        add_text(text[position : marked.start()])
        position = marked.end()
        if marked["code"]:
            add_text(marked["code"].strip("`"), is_code=True)
        elif has_links:
            leaves.append({"type": "link", "url": marked["link"]})
        else:
            add_text(marked["link"])
    add_text(text[position:])
    return {"type": "rich_text_section", "elements": leaves or [{"type": "text", "text": " "}]}


def _code(text: str) -> Block:
    return {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": text or " "}]}


def _prose(text: str) -> list[Block]:
    elements = []
    is_code = False
    for piece in text.split("```", maxsplit=_MOST_FENCES):
        if piece.strip() and is_code:
            elements.append(_code(piece.strip("\n")))
        elif piece.strip():
            elements.append(_paragraph(piece.strip(), has_links=True))
        is_code = not is_code
    return elements or [_paragraph("")]


def _links(section: Links) -> Block:
    leaves: list[Block] = []
    for link in section.links:
        leaves.append({"type": "text", "text": ", " if leaves else section.before})
        leaves.append({"type": "link", "url": link.url, "text": link.label})
    if section.after:
        leaves.append({"type": "text", "text": section.after})
    return {"type": "rich_text_section", "elements": leaves}


def _context(section: SmallPrint) -> Block:
    elements = [plain(" · ".join(section.facts), 700)]
    if link := section.link:
        markup = f"<{_escape(link.url)}|{_escape(link.label)}>"
        elements.append({"type": "mrkdwn", "text": markup, "verbatim": True})
    return {"type": "context", "elements": elements}


def _button(button: Button) -> Block:
    block: Block = {
        "type": "button",
        "text": plain(button.label, 75),
        "action_id": button.action,
        "value": clip(button.value, 2_000),
    }
    if button.style:
        block["style"] = button.style
    if button.confirmation:
        question, explanation = button.confirmation
        block["confirm"] = {
            "title": plain(question, 100),
            "text": plain(explanation, 300),
            "confirm": plain(button.label, 30),
            "deny": plain("Keep", 30),
        }
    return block
