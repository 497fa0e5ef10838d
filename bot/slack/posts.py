"""From a Slack message to what burnerr keeps of it: its words, redacted, and where its files are."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from bot.ci.posts import links_in
from bot.service import Person
from index.internal import redact

Payload = dict[str, Any]
_MARKUP = re.compile(r"<((?:[@#!]|https?://|mailto:)[^<>|\s]{1,3000})(?:\|([^<>]{0,3000}))?>")


class File(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    mimetype: str = ""
    size: int = 0
    # None when Slack sent only the id, and empty when the file is kept outside Slack.
    url: str | None = None


class Post(Struct, frozen=True, kw_only=True, omit_defaults=True):
    channel: str
    ts: str
    thread: str
    author: str
    # As Slack escapes it. Reading it undoes that.
    text: str
    files: list[File] = []
    # Those that may lead to a CI run.
    links: list[str] = []

    @property
    def key(self) -> str:
        return f"{self.channel}:{self.ts}"

    @property
    def is_in_thread(self) -> bool:
        return self.thread != self.ts


def person_in(body: Payload) -> Person:
    """Who pressed a button. They are shown by name, as a mention would notify them at every reply."""
    user = body["user"]
    return Person(user["id"], str(user.get("name") or user.get("username") or user["id"]))


def read(message: Payload, channel: str) -> Post:
    return Post(
        channel=channel,
        ts=message["ts"],
        thread=message.get("thread_ts") or message["ts"],
        author=message.get("user") or message.get("bot_id") or "",
        text=sanitize(_words(message)),
        files=list(_files(message)),
        links=[sanitize(link) for link in links_in(message)],
    )


def read_file(file: Payload) -> File:
    url = "" if file.get("is_external") else file.get("url_private_download") or file.get("url_private")
    return File(
        file["id"], sanitize(file.get("name") or ""), file.get("mimetype") or "", file.get("size") or 0, url
    )


def sanitize(text: str) -> str:
    """Redacted, and without what JSON allows but a database does not."""
    return redact(text.encode(errors="replace").decode().replace("\0", ""))


def as_typed(text: str) -> str:
    """Slack's markup as plain words. A link keeps its address, unless Slack made it up from a file name."""

    def unwrap(markup: re.Match[str]) -> str:
        target, label = markup.groups()
        if target[0] in "@#!":
            return label or {"@": "@someone", "#": "#channel"}.get(target[0], f"@{target[1:]}")
        if not label:
            return target
        return label if target.endswith(label) else f"{label} ({target})"

    return _MARKUP.sub(unwrap, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _files(message: Payload) -> Iterator[File]:
    for holder in [message, *_attachments(message)]:
        for file in holder.get("files") or []:
            if file.get("mode") != "tombstone":
                yield read_file(file)


def _attachments(message: Payload) -> Iterator[Payload]:
    """A message that was forwarded or linked counts as said again. A web page's preview does not."""
    for attachment in message.get("attachments") or []:
        is_message = attachment.get("is_share") or attachment.get("is_msg_unfurl")
        is_preview = any(map(attachment.get, ("from_url", "is_app_unfurl", "app_unfurl_url")))
        if is_message or not is_preview:
            yield attachment


def _words(message: Payload) -> str:
    """A person's blocks only repeat their text. An app's hold its content, and its text may repeat them."""
    text = message.get("text") or ""
    is_app = bool(message.get("bot_id"))
    parts = list(_in_blocks(message.get("blocks"))) if is_app or not text else []
    for attachment in _attachments(message):
        parts += _in_attachment(attachment)
    rest = "\n\n".join(dict.fromkeys(filter(None, parts)))
    if not rest:
        return text
    return rest if _letters(text) in _letters(rest) else f"{text}\n\n{rest}"


def _letters(text: str) -> str:
    """Slack makes an app's text from its blocks, with other spacing and escaping."""
    return "".join(re.findall(r"\w+", as_typed(text)))


def _in_attachment(attachment: Payload) -> list[str]:
    fields = [field.get("value") for field in attachment.get("fields") or []]
    parts = [
        *map(attachment.get, ("pretext", "title", "text")),
        *fields,
        *_in_blocks(attachment.get("blocks")),
    ]
    return [str(part) for part in parts if part] or [attachment.get("fallback") or ""]


def _in_blocks(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for child in node:
            yield from _in_blocks(child)
    elif isinstance(node, dict) and node.get("type") != "actions":
        if node.get("type") in ("rich_text_section", "rich_text_preformatted", "rich_text_quote"):
            yield "".join(map(_leaf, node.get("elements") or []))
        else:
            yield from _in_blocks([node.get("text"), node.get("fields"), node.get("elements")])


def _leaf(leaf: Payload) -> str:
    if leaf.get("type") == "emoji":  # the :x: in a Rust path
        return f":{leaf.get('name')}:"
    if leaf.get("type") == "user":
        return f"<@{leaf.get('user_id')}>"
    return str(leaf.get("text") or leaf.get("url") or "")
