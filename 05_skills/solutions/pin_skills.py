def pin(selected, pinned, disabled):
    return sorted({*selected, *pinned} - set(disabled))
