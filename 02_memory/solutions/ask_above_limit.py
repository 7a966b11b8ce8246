def make_pay_node(transfer):
    def pay(state):
        amount = state["amount"]
        if amount <= 100 or interrupt(f"Pay {amount} yuan?") is True:
            transfer(amount)

    return pay
