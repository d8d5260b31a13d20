Range = tuple[int, int]


def merge(ranges: list[Range]) -> list[Range]:
    """Joins the ranges that touch or overlap."""
    merged: list[Range] = []
    for start, end in ranges:
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], end)
        else:
            merged.append((start, end))
    return merged
