def portfolio_value(holdings, previous_close):
    totals, failed = {}, []
    for ticker, shares in holdings.items():
        try:
            close = previous_close(ticker)
        except ServiceError:
            failed.append(ticker)
        else:
            totals[close.currency] = totals.get(close.currency, 0) + shares * close.price
    return totals, failed
