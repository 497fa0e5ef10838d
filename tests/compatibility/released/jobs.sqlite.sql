CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO dbos_migrations VALUES (142);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO workflow_status VALUES ('watch:CJOBWATCH:1798558628.005401:0.0:0:24.0', 'DELAYED', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558653000, 1798558653000, '1', '', NULL, NULL, 0, 'ci', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', 1798558677755, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '18b8c886-773c-446f-87cd-0f93ce4181a6', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('watch:CJOBWATCHMORE:1798558628.005501:0.0:0:24.0', 'DELAYED', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558657000, 1798558657000, '1', '', NULL, NULL, 0, 'ci', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', 1798558681741, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'dbb1d43d-e625-43e2-9f5d-b6190c7c62ab', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBPOSTED:1798558628.005701:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558660000, 1798558660000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'c9cc9713-600a-4883-9830-33156b2fb645', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'c9cc9713-600a-4883-9830-33156b2fb645', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBBEGUN:1798558628.005901:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558660000, 1798558660000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'e23c1c64-4d68-4b81-a89a-3ecd6c7add50', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'e23c1c64-4d68-4b81-a89a-3ecd6c7add50', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBSINGLE:1798558628.006001:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558661000, 1798558661000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'f83dbeb5-ef13-46b6-8225-1a1f10627b4e', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'f83dbeb5-ef13-46b6-8225-1a1f10627b4e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('app_mention:CJOBMENTION:1798558628.006101:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '09cdcaf5-61d3-4200-947d-7f311375ea66', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '09cdcaf5-61d3-4200-947d-7f311375ea66', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBMENTION:1798558628.006101:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '626588a4-d09c-4c1e-80ee-2ba0ad0f374b', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '626588a4-d09c-4c1e-80ee-2ba0ad0f374b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBBURST1:1798558628.006201:0
message:CJOBBURST3:1798558628.006401:0
message:CJOBBURST2:1798558628.006301:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '482e344b-7ea2-4fcd-9aec-106ddf6324f1', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '482e344b-7ea2-4fcd-9aec-106ddf6324f1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBBURST4:1798558628.006501:0', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '34720ee8-ea5e-4916-8173-6a3ee44b038b', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '34720ee8-ea5e-4916-8173-6a3ee44b038b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('private:trigger900096', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'b772567e-60b3-4dd6-b905-42c803897485', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'b772567e-60b3-4dd6-b905-42c803897485', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('vote:trigger900099', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '2becbaaf-812e-4bc0-be78-20fbd793b807', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '2becbaaf-812e-4bc0-be78-20fbd793b807', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('share:private:trigger900078', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'bd58b081-d004-46cd-8260-e848fcc45a44', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'bd58b081-d004-46cd-8260-e848fcc45a44', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('message:CJOBEDIT:1798551467.003901:1798558628.006801', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '673e98b1-a78d-4206-89e9-7029a89fdb45', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '673e98b1-a78d-4206-89e9-7029a89fdb45', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('deleted:CJOBDELETE:1798551469.004101', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'c5f893af-1352-4c02-804f-5f89115d72c8', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'c5f893af-1352-4c02-804f-5f89115d72c8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('taught:team-v900106', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '65f501b4-6502-4d8e-b047-a9babb48e0b1', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', '65f501b4-6502-4d8e-b047-a9babb48e0b1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO workflow_status VALUES ('home:Ev900108', 'PENDING', 'jobs', NULL, NULL, NULL, NULL, NULL, NULL, 'local', 1798558662000, 1798558662000, '1', '', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'c7a31cf1-6c33-40a9-ab8d-928389c2a119', NULL, 'portable_json', NULL, 0, 0, NULL, 'null', NULL, NULL, 0, 'burnerr', 'c7a31cf1-6c33-40a9-ab8d-928389c2a119', NULL, NULL, NULL, NULL, NULL);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO application_versions VALUES ('ea89a0cc-6cc6-4a9c-8e3c-fcf38aa5ac7c', '1', 1798558631000, 1798558631000, 'burnerr');
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO queues VALUES ('DAA3A9A5261892AC6DB6BA201D90B326', 'catalog', NULL, 1, NULL, NULL, 1, 0, 1.0, 1798558631000, 1798558631155, 'burnerr', NULL, NULL, NULL, NULL);
INSERT INTO queues VALUES ('42CFA8609211AAF7E41317F95BDEE8E1', 'ci', NULL, 4, NULL, NULL, 1, 0, 1.0, 1798558631000, 1798558631184, 'burnerr', NULL, NULL, NULL, NULL);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO workflow_input VALUES ('watch:CJOBWATCH:1798558628.005401:0.0:0:24.0', '{"namedArgs":{},"positionalArgs":[[{"type":"watch","request":{"key":"CJOBWATCH:1798558628.005401","channel":"CJOBWATCH","thread":"1798558628.005401","author":"BCI","at":1798558628.005401,"version":0.0},"place":"0","run_ids":{"system":"github","repo":"acme/trainer","id":"4100"},"waited":24.0}],true]}', 1798558653000);
INSERT INTO workflow_input VALUES ('watch:CJOBWATCHMORE:1798558628.005501:0.0:0:24.0', '{"namedArgs":{},"positionalArgs":[[{"type":"watch","request":{"key":"CJOBWATCHMORE:1798558628.005501","channel":"CJOBWATCHMORE","thread":"1798558628.005501","author":"BCI","at":1798558628.005501,"version":0.0},"place":"0","run_ids":{"system":"github","repo":"acme/trainer","id":"4100"},"waited":24.0,"earlier":{"type":"Report","key":"github/acme/trainer/4100/1","title":"CI #12","url":"https://github.example/acme/trainer/actions/runs/4100/attempts/1","groups":[{"jobs":[{"id":"0","name":"wgpu","url":"https://github.example/acme/trainer/actions/runs/4100/job/0","ending":"failed","failing_since":"2026-01-02T03:04:05"}],"tests":["ledger::balances"],"finding":{"tier":"unknown","source":null,"id":null,"title":"the census of wombats came up short","kind":"panic","message":"the census of wombats came up short","location":{"crate":null,"version":null,"commit":null,"path":"src/ledger.rs","line":41},"test":"ledger::balances","own_frame":null,"knock_on":false,"identity":"63724df2c1349a94","scope":null,"templates":[],"captures":[],"values":{},"function":null,"source_line":null,"code":null,"supported_dtypes":[],"releases":[],"link":null,"cause":null,"solutions":[],"taught":[],"example":null,"validation":null,"prevention":[],"references":[],"verified":[],"origin":null,"notes":[]}}],"seen":["0"],"unread":0,"problems":[],"is_running":true}}],true]}', 1798558657000);
INSERT INTO workflow_input VALUES ('message:CJOBPOSTED:1798558628.005701:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBPOSTED","ts":"1798558628.005701","thread":"1798558628.005701","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"}],false]}', 1798558660000);
INSERT INTO workflow_input VALUES ('message:CJOBBEGUN:1798558628.005901:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBBEGUN","ts":"1798558628.005901","thread":"1798558628.005901","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"}],false]}', 1798558660000);
INSERT INTO workflow_input VALUES ('message:CJOBSINGLE:1798558628.006001:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBSINGLE","ts":"1798558628.006001","thread":"1798558628.006001","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"}],false]}', 1798558661000);
INSERT INTO workflow_input VALUES ('app_mention:CJOBMENTION:1798558628.006101:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBMENTION","ts":"1798558628.006101","thread":"1798558628.006101","author":"UADA","text":"<@UBURNERR> thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"asked":true,"version":0.0}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('message:CJOBMENTION:1798558628.006101:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBMENTION","ts":"1798558628.006101","thread":"1798558628.006101","author":"UADA","text":"<@UBURNERR> thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"asked":true,"version":0.0,"visibility":"public"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('message:CJOBBURST1:1798558628.006201:0
message:CJOBBURST3:1798558628.006401:0
message:CJOBBURST2:1798558628.006301:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBBURST1","ts":"1798558628.006201","thread":"1798558628.006201","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"},{"type":"heard","post":{"channel":"CJOBBURST3","ts":"1798558628.006401","thread":"1798558628.006401","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"},{"type":"heard","post":{"channel":"CJOBBURST2","ts":"1798558628.006301","thread":"1798558628.006301","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('message:CJOBBURST4:1798558628.006501:0', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBBURST4","ts":"1798558628.006501","thread":"1798558628.006501","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":0.0,"visibility":"public"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('private:trigger900096', '{"namedArgs":{},"positionalArgs":[[{"type":"asked_privately","case":{"key":"private:trigger900096","channel":"CJOBPRIVATE","author":"UADA","at":1798558662.5768802,"asked":true,"text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/numeric.rs:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace","response_url":"http://slack.example/respond/R900097"}}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('vote:trigger900099', '{"namedArgs":{},"positionalArgs":[[{"type":"voted","vote":{"identity":"f5ead2bf9750c6ec","answer":"conv-input-channels","voter":"UADA","channel":"CJOBVOTE","is_wrong":true,"at":1798558628.006601},"thread":"1798551475.004701","response_url":"http://slack.example/respond/R900098"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('share:private:trigger900078', '{"namedArgs":{},"positionalArgs":[[{"type":"shared","case":"private:trigger900078","name":"ada","response_url":"http://slack.example/respond/R900100"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('message:CJOBEDIT:1798551467.003901:1798558628.006801', '{"namedArgs":{},"positionalArgs":[[{"type":"heard","post":{"channel":"CJOBEDIT","ts":"1798551467.003901","thread":"1798551467.003901","author":"UADA","text":"thread ''main'' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/tensor/api/<http://numeric.rs|numeric.rs>:900:9:\n=== Tensor Operation Error ===\n  Operation: ''Matmul''\n  Reason:\n    1. The inner dimension of matmul should be the same, but got 7 and 9. Lhs shape [2, 7], rhs shape [9, 5].\n\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"},"version":1798558628.006801,"visibility":"public"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('deleted:CJOBDELETE:1798551469.004101', '{"namedArgs":{},"positionalArgs":[[{"type":"deleted","post":{"channel":"CJOBDELETE","ts":"1798551469.004101","thread":"1798551469.004101","author":"UADA","text":""}}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('taught:team-v900106', '{"namedArgs":{},"positionalArgs":[[{"type":"reconsider","case":"CJOBTEACH:1798551473.004501"}],false]}', 1798558662000);
INSERT INTO workflow_input VALUES ('home:Ev900108', '{"namedArgs":{},"positionalArgs":[[{"type":"opened_home","user":"UDEE"}],false]}', 1798558662000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
