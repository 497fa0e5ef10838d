"""The words with which Rust, Cargo and the system begin a failure, and those that end its message."""

import re

KNOCK_ON = re.compile(
    r"\b(?:PoisonError|RecvError|SendError|CallError)\b|poisoned lock|previously been poisoned"
    r"|(?:sending|receiving) on (?:a|an empty and) closed channel|Ordering is bigger than operations"
    r"|panic in a (?:destructor during cleanup|function that cannot unwind)"
    r"|(?:thread|join|Err` value)[^\n]{0,40}: Any \{ \.\. \}"
    r"|a scoped thread panicked|JoinError::Panic|failed to run custom build command"
)
CRASH = re.compile(
    r"has overflowed its stack|fatal runtime error: |memory allocation of \d+ bytes failed|\(signal: \d"
    r"|\bSTATUS_[A-Z]{3,}_[A-Z_]+|RuntimeError: unreachable|wasm trap: "
    r"|Segmentation fault|Illegal instruction"
)
_PANIC = r"panicked\s{1,3}at\b|The application panicked \(crashed\)"
START = re.compile(
    rf"(?P<panic>{_PANIC})|(?P<crash>{CRASH.pattern})"
    r"|(?P<compile>^[ `]{0,8}error(?:\[E\d{4}\])?: |error\[E\d{4}\]: )"
    r"|(?P<exception>PanicException[:(] ?)|(?P<error>(?:^ {0,8}|(?<= \.\.\. ))Error: )"
    r"|(?P<headless>=== Tensor Operation Error ===|wgpu error: |called `?(?:Result|Option)::unwrap\(\)"
    r"|assertion (?:failed: |`?left [!=]= right))"
    rf"|(?P<knock_on>{KNOCK_ON.pattern})",
    re.MULTILINE,
)
CARGO_SUMMARY = re.compile(
    r"could not compile|aborting due to|(?:test|doctest|bench|test run) failed|\d+ targets? failed"
    r"|process didn't exit successfully|[Rr]ecipe "
)

# Rust prints this straight after a panic's message, so all before it is the message.
BACKTRACE = re.compile(r"(?:note: run with `?RUST_BACKTRACE|stack backtrace:)")
ANOTHER_FAILURE = re.compile(rf"{_PANIC}|{CRASH.pattern}")
OTHER_OUTPUT = re.compile(
    r"error(?:\[E\d{4}\])?: |warning: |\s*(?:```|thread '[^\n]{0,300}'(?: \(\d+\))?$"
    r"|note: (?:run with|Some details)|[Ss]tack(?: backtrace)?:$|Backtrace"
    r"|\d+: +(?:0x[0-9a-f]+ - |_*rust|std::|core::)|=== PANIC|-{3,} ?\w|─{4}|\[Source\]|##\["
    # Cargo, a test runner, or a logger.
    r"|For more information|(?:Compiling|Checking|Running|Finished) [\w`]"
    r"|test \S+ (?:- should panic )?\.\.\.|test result:|failures:$|FAILED$|ok$"
    r"|(?:PASS|FAIL|Summary) \[|[A-Z][A-Z\d /+-]{2,20}\[[ >\d.s]{8,16}\] "
    r"|(?:stdout|stderr|output) ─|── std|\(test (?:aborted|timed out|failed)"
    r"|(?:\[[^\]\n]{0,40}?)?\b(?:TRACE|DEBUG|INFO|WARN|ERROR)\b[ \]])"
)
COULD_BE_MESSAGE = re.compile(r"error: |\s*(?:Compiling|Checking|Running|Finished|Backtrace|ERROR)\b")
NEXT_PARAGRAPH = re.compile(
    r"\s*(?:Caused by|Shader |Operation:|Reason:|Hint:|\d{1,2}\. |left:|right:|=>"
    # Cargo's resolver.
    r"|(?:the )?package `?[\w-]+`? (?:depends on|links to) |all possible versions conflict)"
)
