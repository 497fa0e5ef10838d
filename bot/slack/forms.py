"""More, and the form that teaches. A modal must open within 3 seconds, so these work in the listener."""

import time

from msgspec.structs import replace
from slack_bolt import Ack, App

from bot.service import LessonForm
from bot.slack import posts, turns, views
from bot.slack.buttons import OpenedHome
from bot.slack.context import Bot
from bot.slack.messages import Reconsider
from bot.slack.posts import Payload, person_in
from bot.storage import cases, lessons
from bot.storage.cases import Case

_NO_FAILURE = 'I found no failure in this thread. Choose "Save as fix" on a reply to a pasted failure.'
_REMOVED = "This answer has been removed."
_SAVED_FOR_ALL = "Saved. From now on I give this answer in every channel."
_SAVED_FOR_CHANNEL = (
    "Saved. From now on I give this answer in the channel where it was taught, and nowhere else."
)


def register(app: App, bot: Bot) -> None:
    database, service = bot.database, bot.service

    def show(body: Payload, view: views.View) -> None:
        if body.get("view", {}).get("type") == "modal":
            bot.client.views_update(view_id=body["view"]["id"], view=view)
        else:
            bot.client.views_open(trigger_id=body["trigger_id"], view=view)

    def refresh_home(body: Payload) -> None:
        bot.jobs.submit(f"home:{body['trigger_id']}", OpenedHome(user=body["user"]["id"]))

    @app.action("more")
    def more(ack: Ack, body: Payload, action: Payload) -> None:
        case = cases.get(database, action["value"])
        if case and case.diagnosis and case.diagnosis.findings:
            show(body, views.more(case.diagnosis.findings, service.lessons_in(case)))
        else:
            show(body, views.note(views.EXPIRED))
        ack()

    @app.action("teach")
    def teach(ack: Ack, body: Payload, action: Payload) -> None:
        case = cases.get(database, action["value"])
        if case and (draft := service.draft_lesson(case, person_in(body))):
            show(body, views.form(draft, case=case.key))
        else:
            show(body, views.note(views.EXPIRED))
        ack()

    @app.shortcut("save_fix")
    def save_fix(ack: Ack, body: Payload) -> None:
        fix = posts.read(body["message"], body["channel"]["id"])
        case = Case(key=f"fix:{body['trigger_id']}", channel=fix.channel, at=time.time())
        # A fix may quote the failure, so the thread is read without it, unless it opens the thread.
        source = replace(fix, text="", files=[]) if fix.is_in_thread else fix
        case = turns.diagnose_post(bot, source, case, with_thread=True)
        if draft := service.draft_lesson(case, person_in(body)):
            cases.save(database, replace(case.without_content(), diagnosis=case.diagnosis))
            answer = posts.as_typed(fix.text) if fix.is_in_thread else ""
            show(body, views.form(replace(draft, answer=answer), case=case.key))
        else:
            show(body, views.note(_NO_FAILURE))
        ack()

    @app.action("edit_lesson")
    def edit(ack: Ack, body: Payload, action: Payload) -> None:
        if lesson := lessons.get(database, action["value"]):
            show(body, views.form(lesson, may_share=lesson.author == body["user"]["id"]))
        else:
            show(body, views.note(_REMOVED))
        ack()

    @app.action("remove_lesson")
    def remove(ack: Ack, body: Payload, action: Payload) -> None:
        lessons.remove(database, action["value"])
        refresh_home(body)
        if body["view"]["type"] == "modal":
            show(body, views.note(_REMOVED))
        ack()

    @app.view("lesson")
    def save(ack: Ack, body: Payload, view: Payload) -> None:
        kind, _, key = view["private_metadata"].partition(" ")
        person = person_in(body)
        if kind == "lesson":
            draft = lessons.get(database, key)
        elif case := cases.get(database, key):
            # Named after the form, so that a form sent twice makes one lesson.
            draft = service.draft_lesson(case, person, f"team-{view['id'].lower()}")
        else:
            draft = None
        if draft is None:
            ack(response_action="errors", errors={"answer": _REMOVED if kind == "lesson" else views.EXPIRED})
            return
        saved = service.teach(draft, _read_form(view), person)
        if isinstance(saved, dict):
            ack(response_action="errors", errors=saved)
            return
        if kind == "lesson":
            refresh_home(body)
        else:
            bot.jobs.submit(f"taught:{saved.id}", Reconsider(case=key))
        ack(response_action="update", view=views.note(_SAVED_FOR_ALL if saved.shared else _SAVED_FOR_CHANNEL))


def _read_form(view: Payload) -> LessonForm:
    fields = {name: block[name] for name, block in view["state"]["values"].items()}
    return LessonForm(
        pattern=posts.sanitize(fields["pattern"].get("value") or ""),
        answer=posts.sanitize(fields["answer"].get("value") or ""),
        shared=bool(fields.get("share", {}).get("selected_options")),
    )
