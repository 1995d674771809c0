"""A puzzle or a report as HTML, for notebooks."""

from collections.abc import Iterable

from padcheck.converter.render.svg import render_svg
from padcheck.converter.render.svg_tags import escaped
from padcheck.schemas.messages.plain_words import layer_in_words
from padcheck.schemas.messages.text import counted
from padcheck.schemas.puzzle.model import Puzzle, Unrecognized, gathered
from padcheck.schemas.results.report import Report

_MOST_LISTED = 12


def show(subject: Puzzle | Report) -> str:
    """The picture, beside the puzzle's rules or the report's findings."""
    if isinstance(subject, Report):
        picture, words = render_svg(subject.puzzle, subject), _findings(subject)
    else:
        picture, words = render_svg(subject), _rules(subject)
    picture = picture.replace("<svg ", '<svg style="width:100%;height:auto" ', 1)
    # The classes keep MathJax from typesetting a setter's dollar signs and backslashes.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="display:flex;flex-wrap:wrap;gap:1.5em;align-items:start">'
        f'<div style="flex:0 1 26em">{picture}</div><div style="flex:1 1 18em">{words}</div></div>'
    )


def _rules(puzzle: Puzzle) -> str:
    credit = f" by {escaped(puzzle.author)}" if puzzle.author else ""
    state = "Understood." if puzzle.understood else f"{counted(len(puzzle.unrecognized), 'thing')} not understood:"
    return (
        f"<p><strong>{escaped(puzzle.title or 'Untitled')}</strong>{credit}</p>"
        f'<p style="white-space:pre-line">{escaped(puzzle.rules_text)}</p>'
        f"<p>{state}</p>{_items(map(_unread, gathered(puzzle.unrecognized)))}"
    )


def _findings(report: Report) -> str:
    findings = [
        *(violation.message for violation in report.violations),
        *(f"Suspected: {violation.message}" for violation in report.suspected),
        *(f"Not checked: {_unread(item)}" for item in gathered(report.unchecked)),
        *(f"Not checked: the {layer_in_words(name)}" for name in report.unchecked_layers),
        *(f"Warning: {warning}" for warning in report.warnings),
    ]
    html = f"<p><strong>{report.verdict}</strong>: {escaped(report.reason)}</p>{_items(findings)}"
    if report.code:
        html += (
            f"<p>Code: <code>{escaped(report.code.text)}</code>{'' if report.code_confirmed else ' (unconfirmed)'}</p>"
        )
    return html + (f"<p>{escaped(report.code_note)}</p>" if report.code_note else "")


def _unread(item: Unrecognized) -> str:
    return f"{item.text if item.type == 'sentence' else item.named()} ({item.reason})"


def _items(texts: Iterable[str]) -> str:
    items = list(texts)
    if len(items) > _MOST_LISTED:
        items[_MOST_LISTED:] = [f"and {len(items) - _MOST_LISTED} more"]
    return f"<ul>{''.join(f'<li>{escaped(item)}</li>' for item in items)}</ul>" if items else ""
