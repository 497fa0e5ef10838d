import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index.text.redaction import MASK, redact

# Assembled at run time, so that secret scanners find nothing in this file.
FILLER = "Zq7" * 12
TOKENS = [
    *(
        prefix + FILLER
        for prefix in ("xoxb-12-", "xapp-1-", "ghp_", "ghs_", "github_pat_", "glpat-", "glcbt-")
    ),
    *(prefix + FILLER for prefix in ("bkua_", "CCIPAT_", "hf_", "npm_", "AIza", "sk-proj-", "sk_live_")),
    "AKIA" + "Z7" * 8,
    f"eyJ{FILLER}.eyJ{FILLER}.{FILLER}",
]
SETTINGS = [
    "postgres://app:{}@db.example/x",
    "https://{}@git.example/org/repo",
    "https://hooks.slack.com/services/T1/B1/{}",
    "https://blobs.example/log?sv=1&sig={}&se=2",
    "https://blobs.example/log?a=1&amp;X-Amz-Signature={}",
    "Authorization: Bearer {}",
    "authorization: basic {}",
    '{{"Authorization": "token {}"}}',
    "PRIVATE-TOKEN: {}",
    "Cookie: session={}",
    "curl -sS -u dev:{} https://ci.example",
    "password={}",
    "DB_PASSWORD: {}",
    "export DEPLOY_TOKEN={}",
    "AWS_SECRET_ACCESS_KEY='{}'",
    'Config {{ api_key: "{}", epochs: 3 }}',
    '{{\\"client_secret\\":\\"{}\\"}}',
    "cargo publish --token {}",
    'token = "{}"',
    "-----BEGIN OPENSSH PRIVATE KEY-----\n{}\n-----END OPENSSH PRIVATE KEY-----",
    "-----BEGIN PRIVATE KEY-----\n{}",
]
HARMLESS = [
    "thread 'main' panicked at /home/dev/.cargo/registry/src/registry.example-0123abcd/burn-tensor-0.21.0/src/a.rs:1:5:",
    "at /rustc/4c1d9e07b2a35f68d0c47e91ab3f5d2860e7c1a9/library/core/src/panicking.rs:75:14",
    "Running unittests src/lib.rs (target/debug/deps/trainer-9f2c41d07b3e5a68)",
    'token: 5, key: "weight", pad_token=0, eos_token="</s>", max_tokens=512',
    "const PAD_TOKEN: usize = 0;",
    "fn login(password: &str, secret: String) { if password == other {} }",
    "12: vault::secret::load::h0123456789abcdef",
    "hf_hub::api::sync::ApiRepo::download_with_progress",
    "git+ssh://git@git.example/org/burn?rev=4c1d9e07#4c1d9e07",
    "<https://ci.example:8443/job/a/1|dev@example.com>",
    "grep -c -e '-----BEGIN PRIVATE KEY-----' *.pem\nthread 'main' panicked at src/main.rs:2:5:",
    "größe ≠ 4 \ud83d",
]


@pytest.mark.parametrize("token", TOKENS)
@pytest.mark.parametrize("around", ["failed with {} today", "\x1b[31m{}\x1b[0m", '"line\\n{}"'])
def test_vendor_tokens(token, around):
    """A token with a vendor's prefix is masked wherever it stands, and the rest is kept."""
    assert redact(around.format(token)) == around.format(MASK)


@pytest.mark.parametrize("setting", SETTINGS)
def test_named_secrets(setting):
    """A value without a prefix is masked when what precedes it says that it is a secret."""
    redacted = redact("before\n" + setting.format(FILLER))
    assert "Zq7" not in redacted
    assert MASK in redacted
    assert redacted.startswith("before\n")


@pytest.mark.parametrize("text", HARMLESS)
def test_panics_are_left_alone(text):
    """Hashes, commit ids and a language model's tokens are not secrets."""
    assert redact(text) == text


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*TOKENS, *HARMLESS, *(s.format(FILLER) for s in SETTINGS)]) | st.text()))
def test_idempotent(pieces):
    """Text passes several layers that each redact it, so a second pass changes nothing."""
    once = redact(" ".join(pieces))
    assert redact(once) == once
    assert "Zq7" not in once
