"""The campaigns at full size: python tests/campaign.py [cuts] [play] [keys] [slips]"""

import sys

import conftest  # noqa: F401  (sets the path)

if __name__ == "__main__":
    import campaigns
    from table import STORIES

    wanted = sys.argv[1:] or ("cuts", "play", "keys", "slips")
    if "cuts" in wanted:
        counts = campaigns.cuts(rounds=150)
        print(f"{sum(counts.values())} cuts in changes, nothing lost: {dict(counts)}")
    if "play" in wanted:
        print(f"{campaigns.cuts_in_play(STORIES)} cuts in play, nothing lost")
    if "keys" in wanted:
        for seed in range(100):
            campaigns.random_keys(seed, 500)
        print("50000 random inputs, no fault")
    if "slips" in wanted:
        outcomes, silent = campaigns.slips(1000)
        for page, counts in sorted(outcomes.items()):
            print(page, dict(sorted(counts.items())))
        print(*silent, sep="\n")
