import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index.reading.cleaning import clean
from index.records.guides import read_guides
from index.text.redaction import MASK, redact
from index.text.templates import flatten
from tests.support import first, panic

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
    'Hub {{ token: Some("{}"), retries: 3 }}',
    *(f'{name}: Some("{{}}")' for name in ("db_pass", "pwd", "pass", "wandb_key", "secret_key_base")),
    'api_keys: ["{}"]',
    'Credentials("ada", "{}")',
    'Command {{ args: ["--api-key", "{}"] }}',
    '{{"name":"DB_PASSWORD","value":"{}"}}',
    '7 |     let client = Client::new().password("{}");',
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
    "missing tensor cls_token: encoder.embeddings.cls_token.weight, register_token: blocks.0.attn2.weight",
    'TOP_LEVEL_KEY="state_dict", top_level_key: Some("model_state_dict"), render_pass: "shadow2048"',
    'eos_token: Some("end_of_the_assistants_long_turn"), pass: "conv2d_forward"',
    "fn login(password: &str, secret: String) { if password == other {} }",
    "12: vault::secret::load::h0123456789abcdef",
    "hf_hub::api::sync::ApiRepo::download_with_progress",
    "git+ssh://git@git.example/org/burn?rev=4c1d9e07#4c1d9e07",
    "<https://ci.example:8443/job/a/1|dev@example.com>",
    "grep -c -e '-----BEGIN PRIVATE KEY-----' *.pem\nthread 'main' panicked at src/main.rs:2:5:",
    'Tokenizer { pad_token: Some(0), eos_token: Some("</s>"), unk_token: Some(Token("[UNK]")) }',
    'const EOS_TOKEN: &str = "</s>"; PAD_TOKEN=0, BOS_TOKEN: Some("<s>")',
    'TensorNotFound { key: Some("encoder.attention.key.weight") }, {"key": String("weight")}',
    'Login { password: None, api_key: Some(None), secret: "" } password=None',
    "fn open(api_key: SecretString, secret: Option<String>, credentials: Credentials) -> Secret<[u8; 32]>",
    "pub api_key: Option&lt;String&gt;, password: &amp;str, secret: [u8; 32], private_key: PathBuf,",
    "missing field `password`, expected one of `secret`, `api_key`; set `password=` in `app.toml`",
    'print!("Enter your password: ");',
    "<@U123> see <http://main.rs|main.rs> &amp; <#C1|ml>:\r\n\x1b[31m  a &lt; b\u200b\x1b[0m \u201cso\u201d  \n\n",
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


@pytest.mark.parametrize(
    "form",
    [
        'password: Some("@")',
        'api_key: ApiKey("@"), epochs: 3',
        '"password": String("@")',
        "password: `@` was refused",
        "password=@ was refused",
        "\x1b[3mpassword\x1b[0m\x1b[2m=\x1b[0m@ user=ada",
        'Err(ApiKey("@"))',
        '[("password", "@"), ("user", "ada")]',
        'let password: &str = "@";',
        'password = """@"""',
        'invalid type: string "@", expected u32 for key `db.password`',
        '{"message":"password\\u003d@"}',
        "<@U123> &lt;b&gt; password=@ <https://ci.example/1|the run>",
        "<https://ci.example/1?password=@&amp;page=2|the run>",
        "<https://ci.example/1?token=@>",
    ],
)
def test_only_the_secret_is_masked(form):
    before, _, after = form.rpartition("@")
    assert redact(f"{before}Zq7{after}") == before + MASK + after


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("secret: Some([104, 117, 110]), n: 3", f"secret: Some([{MASK}]), n: 3"),
        ("password: Some(123456), n: 3", f"password: Some({MASK}), n: 3"),
        ("password=Zq\x1b[1m7Zq\x1b[0m7 now", f"password={MASK} now"),
        ("password=<mailto:Zq7@b.io|Zq7@b.io> now", f"password={MASK} now"),
        (" INFO app: login password=Zq7 and Zq7 user=ada", f" INFO app: login password={MASK} user=ada"),
        (f'token: Some("{FILLER}")', f'token: Some("{MASK}")'),
        ('password: Some("Zq7\nnote: run with "a"', f'password: Some("{MASK}\nnote: run with "a"'),
    ],
)
def test_a_value_is_masked_to_its_end(text, expected):
    assert redact(text) == expected


def debug(text):
    """As Rust's `{:?}` prints a string."""
    return re.sub(r"\\u0*([0-9a-f]{2,4})", r"\\u{\1}", json.dumps(text, ensure_ascii=False))


def pretty(wrappers, literal):
    for wrapper in wrappers:
        opening, closing = wrapper.split("@")
        literal = opening + f"\n{literal},".replace("\n", "\n    ") + "\n" + closing.strip()
    return literal


def through_slack(text):
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace("Zq7.io", "<http://Zq7.io|Zq7.io>")


def curled(text):
    return re.sub(r'(?<=[\s(=])"', "\u201c", text).replace('"', "\u201d")


NAMES = st.sampled_from(["password", "db_password", "api_key", "clientSecret", "access_token", "HF_TOKEN"])
# Every stretch of a value has the filler, so no part can leak unseen.
VALUES = st.lists(
    st.sampled_from([" ", '" ', "\\", "'", "&", "<", ">", "), ", "\n", ".io ", "é", "`"]), max_size=3
).map(lambda marks: "Zq7" + "".join(f"{mark}Zq7" for mark in marks))
WRAPPERS = st.lists(
    st.sampled_from(["Some(@)", "ApiKey(@)", "String(@)", "Key { inner: @ }", "[@]"]), max_size=3
)
NOISE = ["\x1b[1;31m", "[0m", "\\u001b[3m", "\\u{1b}[2m", "^[[0m", "\x1b[m", "\u200b", "\u200d", "\ufeff"]
LINE_PREFIXES = ["", "10:00:00 ", "2026-01-02T03:04:05.1234567Z ", "[10:00:00] ", "web-1  | ", "> "]


@st.composite
def printed_secrets(draw):
    name, value, wrappers = draw(NAMES), draw(VALUES), draw(WRAPPERS)
    cut = draw(st.integers(0, len(name)))
    name = name[:cut] + draw(st.sampled_from(["", *NOISE])) + name[cut:]
    literal = compact = draw(st.sampled_from(["", "b"])) + debug(value)
    for wrapper in wrappers:
        compact = wrapper.replace("@", compact)
    forms = [
        f"Config {{ {name}: {compact}, epochs: 3 }}",
        f"Config {{\n    {name}: {pretty(wrappers, literal)},\n    epochs: 3,\n}}",
        f'Object {{"{name}": {compact}, "epochs": Number(3)}}',
        json.dumps({"fields": {name: value, "epochs": 3}}, indent=draw(st.sampled_from([None, 2]))),
        f"{name} = {json.dumps(value)}\nepochs = 3",
        f"{name}: invalid type: string {debug(value)}, expected epochs",
        f" INFO app: login \x1b[3m{name}\x1b[0m\x1b[2m=\x1b[0m{compact} epochs=3",
    ]
    text = draw(st.sampled_from(forms))
    for escape in draw(st.lists(st.sampled_from([debug, json.dumps]), max_size=2)):
        text = f'{{"message":{escape(text)}}}'
    prefix = draw(st.sampled_from(LINE_PREFIXES))
    text = prefix + text.replace("\n", f"\n{prefix}")
    return draw(st.sampled_from([str, through_slack, curled]))(text)


@settings(max_examples=400)
@given(printed_secrets())
def test_a_secret_is_masked_however_rust_prints_it(text):
    redacted = redact(text)
    assert "Zq7" not in redacted
    assert "epochs" in flatten(clean(redacted))
    assert redact(redacted) == redacted


@pytest.mark.parametrize("width", range(20, 80, 3))
def test_a_wrapped_secret_is_masked(width):
    lines = panic(f'no login for Db {{ user: "ada", password: Some("{FILLER}"), port: 1 }}').split("\n")
    text = "\n".join(line[at : at + width] for line in lines for at in range(0, len(line), width))
    assert not re.search("Z|q7", redact(text))


def test_the_guides_messages_are_left_alone():
    messages = [message.text for guide in read_guides() for message in guide.messages]
    assert len(messages) > 1_000
    assert [message for message in messages if redact(message) != message] == []


@pytest.mark.usefixtures("home")
def test_an_answer_holds_no_secret():
    finding = first(panic('no login for Db { pass\x1b[0mword: Some("Zq7") }', "src/main.rs:3"))
    assert finding["message"] == f'no login for Db {{ password: Some("{MASK}") }}'
