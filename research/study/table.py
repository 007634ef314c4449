"""A study's comparisons as text: a table for each pair of arms."""

from collections.abc import Iterator, Sequence

from research.study.results import Comparison


def lines(comparisons: Sequence[Comparison]) -> Iterator[str]:
    if not comparisons:
        yield "Nobody has finished two arms yet, so there is nothing to compare."
    for arms in dict.fromkeys(each.arms for each in comparisons):
        rows = [["measure", "n", *arms, "diff", "95% interval", "d", "p", "Holm", "Wilcoxon"]]
        rows += [_row(each) for each in comparisons if each.arms == arms]
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        yield ""
        for name, *figures in rows:
            yield "  ".join([name.ljust(first), *map(str.rjust, figures, widths)])


def _row(each: Comparison) -> list[str]:
    interval = " to ".join(f"{end:.2f}" for end in each.interval or ()) or "-"
    means = (f"{value:.2f}" for value in (*each.means, each.difference))
    effect = "-" if each.effect is None else f"{each.effect:.2f}"
    chances = (
        "-" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"
        for p in (each.p, each.p_holm, each.p_wilcoxon)
    )
    return [each.measure, str(each.pairs), *means, interval, effect, *chances]
