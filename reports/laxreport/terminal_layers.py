"""The layers of a model, or typed cases, as a run prints them."""

from itertools import groupby

from rich.console import Console

from laxreport import layers
from laxreport.model import Layer, Result, Workload
from laxreport.screen import heading, say
from laxreport.text import counted, listed, one_line

_LISTED_WHOLE = 30
_MOST_LINES = 60
_NEEDS_SHOWN = 8
_STYLES = {"wrong": "bold red", "unsupported": "yellow", "right": "green"}


def print_answer(workload: Workload, console: Console) -> None:
    label = "Model    " if workload.kind == "model" else "Cases    "
    sentence = f"{one_line(workload.name)}{' ' if workload.kind == 'model' else ': '}{layers.answer(workload)}."
    say(console, label, (sentence, f"bold {_STYLES.get(layers.state_of(workload), 'yellow')}"))


def print_layers(workload: Workload, result: Result, console: Console, every_one: bool) -> None:
    """Of a long list, the layers in a row that are right take one line."""
    is_whole, noun = every_one or len(workload.layers) <= _LISTED_WHOLE, layers.NOUNS[workload.kind]
    runs: list[list[Layer]] = []
    for state, group in groupby(workload.layers, lambda layer: layer.state):
        run = list(group)
        runs += [run] if state == "right" and not is_whole else [[layer] for layer in run]
    # However many others there are, no wrong one is left out for them.
    first = sorted(range(len(runs)), key=lambda at: runs[at][0].state != "wrong")[: None if every_one else _MOST_LINES]
    shown = [runs[at] for at in sorted(first)]
    width = min(max((len(run[0].name) for run in shown if not run[1:]), default=0), 40)
    say(console)
    for layer, *others in shown:
        state = (layers.WORDS[layer.state].ljust(15), _STYLES.get(layer.state, "yellow"))
        if others:
            ends = " to ".join(one_line(each.name or each.source) for each in (layer, others[-1]))
            say(console, state, (f"{counted(len(others) + 1, noun)}, {ends}", "dim"), indent=2)
            continue
        words = [one_line(layer.name).ljust(width), one_line(layer.source), listed(layers.ops_of(layer), 3)]
        remarks = one_line("; ".join(layers.remarks(layer, result)), 140)
        say(console, state, "  ".join(filter(None, words)), (f"  ({remarks})" if remarks else "", "dim"), indent=2)
    if rest := len(workload.layers) - sum(map(len, shown)):
        say(console, (f"{rest:,} more are in the report. --every-op gives each {noun} a line.", "dim"), indent=2)


def print_needs(workload: Workload, result: Result, console: Console) -> None:
    needs = layers.needs(workload, result)
    if needs:
        heading(console, "What to build next")
    for need in needs[:_NEEDS_SHOWN]:
        count = counted(need.layers, layers.NOUNS[workload.kind])
        say(console, f"{count:>12}  ", (one_line(need.op), "bold"), f"  {need.reason}")
        say(console, (f"such as {one_line(need.example, 160)}", "dim"), indent=14)
    if rest := needs[_NEEDS_SHOWN:]:
        say(console, f"And {listed(list(dict.fromkeys(one_line(each.op) for each in rest)), 12)}.", indent=2)
