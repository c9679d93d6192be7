from collections import Counter

from games.rules.chance import Chance


def test_a_stream_does_not_depend_on_earlier_draws():
    used = Chance("seed")
    used.below(10)
    assert used.stream("a").shuffled(range(20)) == Chance("seed").stream("a").shuffled(range(20))


def test_seeds_and_labels_give_different_draws():
    orders = {
        tuple(Chance(seed).stream(label).shuffled(range(20))) for seed in "ab" for label in (1, 2)
    }
    assert len(orders) == 4


def test_every_order_is_about_as_likely():
    chance = Chance("seed")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
