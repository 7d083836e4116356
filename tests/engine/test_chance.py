from collections import Counter
from statistics import fmean, stdev

from boxgames.engine.chance import noise, shuffled, stream, unseen_first


def test_a_seed_shuffles_the_same_way_for_good():
    assert shuffled(range(8), stream(7, "cards")) == (5, 1, 2, 4, 6, 3, 0, 7)


def test_every_order_is_as_likely():
    chance = stream(1)
    orders = Counter(shuffled("abc", chance) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_noise_has_the_deviation_asked_for():
    chance = stream(1)
    samples = [noise(0.22, chance) for _ in range(5000)]
    assert abs(fmean(samples)) < 0.01
    assert abs(stdev(samples) - 0.22) < 0.01


def test_one_copy_goes_to_the_back_for_each_one_seen():
    assert unseen_first("abac", "a", str) == tuple("baca")
