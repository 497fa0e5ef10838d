"""The two ways in: a Socket Mode connection, or signed HTTP requests."""

import logging
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.wsgi import SlackRequestHandler

from bot.slack import api, forms, listeners
from bot.slack.checks import scopes, socket_url
from bot.slack.context import Bot

logger = logging.getLogger(__name__)


class SlackTransport:
    def __init__(self, bot: Bot) -> None:
        settings = bot.settings
        if not (check := scopes(bot.me)).ok:
            logger.warning("%s", check.detail)
        with api.explained("SLACK_BOT_TOKEN", "Run `burnerr doctor`."):
            self._app = App(
                client=bot.client,
                signing_secret=settings.slack_signing_secret or None,
                request_verification_enabled=not settings.slack_app_token,
                # A listener that fails is then not acknowledged, and Slack sends its event again.
                process_before_response=True,
                logger=logging.getLogger("slack_bolt"),
            )
        listeners.register(self._app, bot)
        forms.register(self._app, bot)
        self._signed = SlackRequestHandler(self._app)
        self._socket = None
        self._is_open = False
        if settings.slack_app_token:
            self._socket = SocketModeHandler(self._app, settings.slack_app_token, receive_buffer_size=65_536)
            self._socket.client.wss_uri = socket_url(bot.client, settings)

    def __str__(self) -> str:
        if self._socket:
            return "in Socket Mode, with /healthz and /metrics"
        return "/slack/events, /healthz and /metrics"

    def open(self) -> None:
        self._is_open = True
        if self._socket:
            self._socket.client.connect()

    def close(self) -> None:
        self._is_open = False
        if self._socket:
            self._socket.client.close()

    def trouble(self) -> str | None:
        if not self._is_open:
            return "stopping"
        if self._socket and not self._socket.client.is_connected():
            return "not connected to Slack"
        return None

    def http(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        if self._socket or not self._is_open:
            respond("404 Not Found" if self._socket else "503 Service Unavailable", [])
            return []
        return self._signed(environ, respond)
