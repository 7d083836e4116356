from dataclasses import astuple

import pytest

from tools.fit_agreement import agreement, first_labelling, main

HEADER = "package\tcategory\trating"


def rows(rate):
    return ["\t".join([*pair, str(rate(rating))]) for pair, rating in first_labelling().items()]


def compare(tmp_path, lines):
    path = tmp_path / "second.tsv"
    path.write_text("\n".join(["# A note.", *lines]), encoding="utf-8")
    main([str(path)])


def test_the_blank_sample_has_400_pairs_and_gives_no_rating_away(capsys):
    main(["--blank"])
    header, *lines = capsys.readouterr().out.splitlines()
    assert header == HEADER
    assert lines == rows(lambda _: "")
    assert len(set(lines)) == 400


def test_agreement_on_a_worked_example():
    first = {"a": 0, "b": 0, "c": 9, "d": 9}
    second = {"d": 5, "c": 9, "b": 2, "a": 0}
    assert astuple(agreement(first, second)) == pytest.approx((6 / 46**0.5, 1.5, 0.5, 0.75))


def test_an_opposite_labelling_is_reported_as_opposite(tmp_path, capsys):
    compare(tmp_path, [HEADER, *rows(lambda rating: 9 - rating)])
    assert "Pearson correlation: -1.00" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda lines: lines[1:], "its columns must be"),
        (lambda lines: lines[:-1], "lacks 1 of the sample's pairs"),
        (lambda lines: [*lines, lines[-1]], "rated twice"),
        (lambda lines: [*lines, "yeti\tBig\t7"], "not in the sample"),
        (lambda lines: [*lines[:-1], lines[-1][:-1]], "needs a rating from 0 to 9"),
    ],
)
def test_a_faulty_labelling_is_refused(tmp_path, capsys, spoil, cause):
    with pytest.raises(SystemExit, match="2"):
        compare(tmp_path, spoil([HEADER, *rows(int)]))
    assert cause in capsys.readouterr().err
