from tests.ci.fakes.base import REPO, TOKEN, Fake, coloured, red


class GitLab(Fake):
    name, server, credential = "gitlab", "https://gitlab.example", ("PRIVATE-TOKEN", TOKEN)
    link = f"{server}/{REPO}/-/pipelines/4100"
    post = red(title="Pipeline #4100 has failed in 02:10", title_link=f"{link}/failures")
    triggers_route = "trigger_jobs"
    failure_reason = "script_failure"
    in_child_of_project = None  # the jobs run in a pipeline that 4100 triggers

    def job_link(self, number):
        return f"{self.server}/{REPO}/-/jobs/{number + 100}"

    def routes(self):
        project = "/projects/acme%2Ftrainer"
        return {
            f"{project}/pipelines": lambda query: [self.pipeline(query)],
            f"{project}/pipelines/4100": self.pipeline,
            rf"{project}/pipelines/(\d+)/jobs": self.listed,
            rf"{project}/pipelines/(\d+)/{self.triggers_route}": self.triggers,
            rf"{project}/jobs/\d+": lambda query: {"pipeline": self.pipeline(query)},
            rf"{project}/jobs/1(\d\d)/trace": self.log,
        }

    def pipeline(self, _):
        return {"id": 4100, "project_id": 7, "status": self.state.replace("passed", "success")}

    def triggers(self, _, pipeline):
        child = {"id": 4101, "project_id": self.in_child_of_project, "status": "failed"}
        return [{"downstream_pipeline": child}] if self.in_child_of_project and pipeline == "4100" else []

    def listed(self, query, pipeline):
        statuses = {"passed": "success", "running": "running", "cancelled": "canceled"}
        jobs = [
            {
                "id": number + 100,
                "name": job.name,
                "status": statuses.get(job.state, "failed"),
                "allow_failure": job.state == "tolerated",
                "failure_reason": "job_execution_timeout"
                if job.state == "timed out"
                else self.failure_reason,
            }
            for number, job in enumerate(self.jobs)
        ]
        if query.get("include_retried") == ["true"]:
            jobs += [{**jobs[0], "id": n, "status": "failed"} for n in range(self.retries)]
        return self.linked([] if self.in_child_of_project and pipeline == "4100" else jobs[::-1], query)

    def noisy(self, job):
        lines = [
            'section_start:1790000000:step_script\r\x1b[0K\x1b[36;1mExecuting "step_script" stage of the job script\x1b[0;m',
            "\x1b[32;1m$ make check\x1b[0;m",
            *coloured(job.output),
            "section_end:1790000090:step_script\r\x1b[0K",
            "\x1b[31;1mERROR: Job failed: exit code 1\x1b[0;m",
        ]
        # The runner stamps what it has read so far, and marks the rest of that line with a plus.
        stamp = "2026-01-02T03:04:05.123456Z 01O"
        parts = (f"{stamp} {line[:100]}\n" + (line[100:] and f"{stamp}+{line[100:]}\n") for line in lines)
        return "".join(parts).encode()
