"""What `burnerr doctor` says about Slack."""

import json
from collections.abc import Iterator
from importlib.resources import files

from slack_sdk import WebClient

from bot.checks import Check
from bot.settings import load
from bot.slack import api
from bot.slack.settings import SlackSettings
from index import BurnerrError


def checks() -> Iterator[Check]:
    try:
        settings = load(SlackSettings)
        settings.require_tokens()
        client = api.connect(settings)
        me = api.sign_in(client)
    except BurnerrError as error:
        yield Check("Slack tokens", False, str(error))
        return
    yield Check("Slack tokens", True, f"Signed in to {me.team}.")
    yield scopes(me)
    if not settings.slack_app_token:
        yield Check("Slack events", True, "By HTTP. Only a request from Slack can try SLACK_SIGNING_SECRET.")
        return
    try:
        socket_url(client, settings)
    except BurnerrError as error:
        yield Check("Slack events", False, str(error))
    else:
        yield Check("Slack events", True, "By Socket Mode.")


def scopes(me: api.BotUser) -> Check:
    """An app with no history scope at all is a mention-only one."""
    reads_history = any(scope.endswith(":history") for scope in me.scopes)
    manifest = files("bot.slack") / "manifests" / ("full.json" if reads_history else "mention-only.json")
    wanted = json.loads(manifest.read_bytes())["oauth_config"]["scopes"]["bot"]
    if missing := [scope for scope in wanted if scope not in me.scopes]:
        advice = "Add each on the app's OAuth & Permissions page, then install the app again."
        return Check("Slack scopes", False, f"Missing scopes: {', '.join(missing)}. {advice}")
    reach = (
        "reads the channels that it is in" if reads_history else "is mention-only, and never speaks unasked"
    )
    return Check("Slack scopes", True, f"The app {reach}.")


def socket_url(client: WebClient, settings: SlackSettings) -> str:
    advice = (
        "Switch Socket Mode on, and make a token with connections:write on the app's Basic Information page."
    )
    with api.explained("SLACK_APP_TOKEN", advice):
        return str(client.apps_connections_open(app_token=settings.slack_app_token)["url"])
