from typing import ClassVar

from tests.ci.fakes.base import REPO, TOKEN, Fake, coloured


class CircleCI(Fake):
    name, server, credential = "circleci", "https://circleci.example", ("Circle-Token", TOKEN)
    workflow = "0a1b2c3d-0000-4000-8000-00000000410"
    link = f"https://app.circleci.example/pipelines/github/{REPO}/31/workflows/{workflow}0/jobs/100"
    button: ClassVar = {
        "type": "button",
        "text": {"type": "plain_text", "text": "View Job"},
        "url": f"{server}/gh/{REPO}/100",
    }
    post: ClassVar = {"text": "CircleCI job failed.", "blocks": [{"type": "actions", "elements": [button]}]}
    pipeline = "0a1b2c3d-0000-4000-8000-000000000031"
    pipeline_state = "created"
    slug = f"gh/{REPO}"

    def job_link(self, number):
        return f"{self.server}/gh/{REPO}/{number + 100}"

    def routes(self):
        return {
            "/v2/me": lambda _: {"login": "dev"},
            rf"/v2/workflow/{self.workflow}\d/job": self.listed,
            f"/v2/pipeline/{self.pipeline}": lambda _: {
                "project_slug": self.slug,
                "state": self.pipeline_state,
            },
            f"/v2/pipeline/{self.pipeline}/workflow": self.workflows,
            rf"/v1.1/project/(?:github/{REPO}|circleci/[\w-]+/[\w-]+)/1(\d\d)": self.details,
        }

    def workflows(self, query):
        """Newest first. A rerun is one more workflow of the same name."""
        statuses = ["failed"] * self.retries + [self.state.replace("passed", "success")]
        tries = [
            {
                "id": f"{self.workflow}{n}",
                "name": "test",
                "status": status,
                "created_at": f"2026-01-02T03:0{n}:00Z",
            }
            for n, status in enumerate(statuses)
        ]
        lint = {
            "id": f"{self.workflow}9",
            "name": "lint",
            "status": "success",
            "created_at": "2026-01-02T03:00:00Z",
        }
        workflows = [lint, *reversed(tries)] if self.pipeline_state == "created" else []
        items, following = self.page(workflows, query, "page-token")
        return {"items": items, "next_page_token": following and str(following)}

    def status(self, job):
        statuses = {
            "failed": "failed",
            "running": "running",
            "timed out": "timedout",
            "cancelled": "canceled",
        }
        return statuses.get(job.state, "success")

    def listed(self, query):
        slug = self.slug
        jobs = [
            {"job_number": n + 100, "name": job.name, "status": self.status(job), "project_slug": slug}
            for n, job in enumerate(self.jobs)
        ]
        jobs.append({"name": "approve", "type": "approval", "status": "on_hold", "project_slug": slug})
        items, following = self.page(jobs, query, "page-token")
        return {"items": items, "next_page_token": following and str(following)}

    def details(self, _, number):
        status = self.status(self.jobs[int(number)])
        checkout = {"status": "success", "failed": None, "output_url": f"{self.blobs.url}/not-wanted"}
        test = {
            "status": status,
            "failed": status == "failed" or None,
            "output_url": self.signed(int(number)),
        }
        steps = [{"name": "Checkout code", "actions": [checkout]}, {"name": "Test", "actions": [test]}]
        return {"workflows": {"workflow_id": f"{self.workflow}{self.retries}"}, "steps": steps}

    def noisy(self, job):
        text = "\r\n".join([*coloured(job.output), "", "Exited with code exit status 101"])
        return [{"type": "out", "message": text[at : at + 999]} for at in range(0, len(text), 999)]
