"""A run in words, and as a web page on which each attempt opens to its transcript."""

import json
from collections.abc import Iterator, Sequence
from html import escape
from statistics import mean, median

from skillgraph.evaluation.runs import Attempt
from skillgraph.evaluation.scores import Comparison, score

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Evaluation</title>
<style>
  :root {{ color-scheme: light dark; font: 16px/1.5 system-ui }}
  body {{ max-width: 60rem; margin: 2rem auto; padding: 0 1rem }}
  p, dd {{ white-space: pre-wrap; overflow-wrap: anywhere }}
  details {{ border-top: 1px solid #8884; padding: 0.4rem 0 }}
  summary {{ cursor: pointer }}
  dt {{ font-weight: 600 }}
</style>
<h1>Evaluation</h1>
<p>{summary}</p>
<h2>Failed</h2>
{failed}
<h2>Passed</h2>
{passed}
</html>
"""


def summary(attempts: Sequence[Attempt], comparison: Comparison | None = None) -> str:
    lines = [str(score(attempts))]
    kinds = sorted({attempt.kind for attempt in attempts})
    for kind in kinds if len(kinds) > 1 else ():
        passes = [attempt.passed for attempt in attempts if attempt.kind == kind]
        lines.append(f"  {kind or 'no kind'}: {sum(passes)} of {len(passes)} attempts")
    turns = [turn for attempt in attempts for turn in attempt.turns]
    lines.append(
        f"A turn took {mean(turn.model_calls for turn in turns):.1f} model calls, "
        f"{mean(turn.prompt_tokens for turn in turns):,.0f} prompt tokens and "
        f"{mean(turn.reply_tokens for turn in turns):,.0f} reply tokens on average."
    )
    if seconds := [turn.seconds for turn in turns if turn.seconds is not None]:
        lines.append(f"The median turn took {median(seconds):.1f} s.")
    return "\n".join([*lines, str(comparison)] if comparison else lines)


def web_page(attempts: Sequence[Attempt], comparison: Comparison | None = None) -> str:
    return _PAGE.format(
        summary=escape(summary(attempts, comparison)),
        failed="\n".join(_details(each) for each in attempts if not each.passed) or "None.",
        passed="\n".join(_details(each) for each in attempts if each.passed) or "None.",
    )


def _details(attempt: Attempt) -> str:
    rows = "".join(f"<dt>{escape(who)}<dd>{escape(said)}" for who, said in _transcript(attempt))
    title = f"<b>{escape(attempt.task)}</b> {escape('; '.join(attempt.problems))}"
    return f"<details><summary>{title}</summary><dl>{rows}</dl></details>"


def _transcript(attempt: Attempt) -> Iterator[tuple[str, str]]:
    for turn in attempt.turns:
        yield "User", turn.message
        yield "Skills", ", ".join(turn.skills) or "none"
        for call in turn.calls:
            arguments = json.dumps(call.args, ensure_ascii=False)
            yield f"Call of {call.tool}", f"{arguments}\n→ {call.result or 'no result'}"
        yield "Reply", turn.reply
