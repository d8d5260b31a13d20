from decimal import Decimal

DAILY_RATE = Decimal("0.01")


def late_fee(amount: Decimal, days_late: int) -> Decimal:
    return amount * DAILY_RATE * days_late
